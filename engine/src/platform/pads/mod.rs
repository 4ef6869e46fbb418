//! The controllers, through gilrs.

mod readings;

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
use torchlit_app::input::{PadEvent, PadId};
use torchlit_assets::failure::Failure;

const RUMBLE_MILLISECONDS: u32 = 150;
/// gilrs can miss one of two controllers that come or go together, so this long after any change
/// they are all counted again.
const RECOUNT_AFTER: Duration = Duration::from_millis(300);
/// Between a controller's going and the news of it, gilrs would wake us without end.
const BREATH: Duration = Duration::from_millis(2);
const SDL_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";

pub enum PadNews {
    Event(PadId, PadEvent),
    /// Follows its connection, if it has one.
    Motor(PadId, Motor),
}

pub struct Motor(Effect);

impl Motor {
    /// The strength is from 0 to 1.
    pub fn jolt(&self, strength: f32) {
        if let Err(cause) = self.0.set_gain(strength).and_then(|()| self.0.play()) {
            log::debug!("no rumble: {cause}");
        }
    }
}

/// Waits for the controllers, and passes on what they do for as long as `tell` says true.
pub fn watch(mut tell: impl FnMut(PadNews) -> bool) -> Result<(), Failure> {
    let mut pads = Pads {
        gilrs: open()?,
        known: BTreeMap::new(),
        gone: Vec::new(),
        recount_at: None,
        news: Vec::new(),
    };
    pads.announce_all();
    while pads.news.drain(..).all(&mut tell) {
        pads.wait()?;
    }
    Ok(())
}

struct Pads {
    gilrs: Gilrs,
    /// By device. Ours is a number that lasts when gilrs is opened again, and its own is not.
    known: BTreeMap<String, (PadId, GamepadId)>,
    /// The devices that have gone since the last count.
    gone: Vec<String>,
    recount_at: Option<Instant>,
    news: Vec<PadNews>,
}

fn open() -> Result<Gilrs, Failure> {
    let mappings = std::env::var(SDL_VARIABLE).unwrap_or_default();
    // Its filters lose the hats of some controllers. It drops any mapping that has a checksum.
    let builder = GilrsBuilder::new()
        .with_default_filters(false)
        .add_env_mappings(!mappings.contains(",crc:"))
        .add_mappings(&without_checksums(&mappings));
    builder.build().map_err(|cause| {
        log::debug!("{cause}");
        Failure::new("controllers cannot be read on this system")
    })
}

/// SDL puts a checksum of the name into a field, and into the second pair of the GUID's bytes.
fn without_checksums(mappings: &str) -> String {
    let lines = mappings.lines().filter_map(|line| {
        let line = format!("{}0000{}", line.get(..4)?, line.get(8..)?);
        Some(Vec::from_iter(line.split(',').filter(|it| !it.starts_with("crc:"))).join(","))
    });
    Vec::from_iter(lines).join("\n")
}

impl Pads {
    fn wait(&mut self) -> Result<(), Failure> {
        let patience = (self.recount_at).map(|at| at.saturating_duration_since(Instant::now()));
        match self.gilrs.next_event_blocking(patience) {
            Some(gilrs::Event { id, event, .. }) => self.take(id, event),
            None => thread::sleep(BREATH),
        }
        if self
            .recount_at
            .take_if(|at| *at <= Instant::now())
            .is_some()
            && self.has_missed_one()
        {
            self.gilrs = open()?;
            self.announce_all();
        }
        Ok(())
    }

    fn take(&mut self, id: GamepadId, event: EventType) {
        let known = self.known.iter().find(|(_, it)| it.1 == id);
        match (event, known) {
            (EventType::Connected, _) => self.announce(id),
            (EventType::Disconnected, Some((device, _))) => self.forget(device.clone()),
            (_, Some((_, &(ours, _)))) => {
                let reading = readings::reading(self.gilrs.gamepad(id), event);
                return (self.news)
                    .extend(reading.map(|it| PadNews::Event(ours, PadEvent::Changed(it))));
            }
            (_, None) => return,
        }
        self.recount_at = Some(Instant::now() + RECOUNT_AFTER);
    }

    /// gilrs announces only the controllers that come after it was opened.
    fn announce_all(&mut self) {
        let present = Vec::from_iter(self.gilrs.gamepads().map(|(id, _)| id));
        for device in Vec::from_iter(self.known.keys().cloned()) {
            if !present.iter().any(|&id| self.device(id) == device) {
                self.forget(device);
            }
        }
        present.into_iter().for_each(|id| self.announce(id));
    }

    fn announce(&mut self, id: GamepadId) {
        let (device, mut ours) = (self.device(id), PadId(0));
        while self.known.values().any(|it| it.0 == ours) {
            ours.0 += 1;
        }
        if !self.known.contains_key(&device) {
            let event = PadEvent::Connected(readings::info(self.gilrs.gamepad(id)));
            log::debug!("controller {}: {event:?}", ours.0);
            self.news.push(PadNews::Event(ours, event));
        }
        let ours = self.known.get(&device).map_or(ours, |it| it.0);
        self.known.insert(device, (ours, id));
        let motor = self.motor(id);
        self.news.extend(motor.map(|it| PadNews::Motor(ours, it)));
    }

    fn forget(&mut self, device: String) {
        let id = self.known.remove(&device);
        (self.news).extend(id.map(|(id, _)| PadNews::Event(id, PadEvent::Disconnected)));
        self.gone.push(device);
    }

    fn motor(&mut self, id: GamepadId) -> Option<Motor> {
        self.gilrs.gamepad(id).is_ff_supported().then_some(())?;
        let jolt = BaseEffect {
            kind: BaseEffectType::Strong {
                magnitude: u16::MAX,
            },
            ..Default::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(jolt)
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLISECONDS)))
            .gamepads(&[id])
            .finish(&mut self.gilrs);
        effect.ok().map(Motor)
    }

    #[cfg(target_os = "linux")]
    fn device(&self, id: GamepadId) -> String {
        gilrs::LinuxGamepadExt::devpath(&self.gilrs.gamepad(id))
            .display()
            .to_string()
    }

    #[cfg(not(target_os = "linux"))]
    fn device(&self, id: GamepadId) -> String {
        id.to_string()
    }

    #[cfg(target_os = "linux")]
    fn has_missed_one(&mut self) -> bool {
        let gone = std::mem::take(&mut self.gone);
        let Ok(afresh) = gilrs_core::Gilrs::new() else {
            return false;
        };
        let pads = (0..afresh.last_gamepad_hint()).filter_map(|id| afresh.gamepad(id));
        let present = Vec::from_iter(pads.map(|it| {
            gilrs_core::LinuxGamepadExt::devpath(it)
                .display()
                .to_string()
        }));
        self.known.keys().any(|it| !present.contains(it))
            || (present.iter()).any(|it| !self.known.contains_key(it) && !gone.contains(it))
    }

    #[cfg(not(target_os = "linux"))]
    fn has_missed_one(&mut self) -> bool {
        self.gone.clear();
        false
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mapping_from_a_recent_sdl_loses_both_its_checksums() {
        let written = "0300a1b25e0400008e02000014010000,Pad,crc:b2a1,a:b0,\né";
        let read = "030000005e0400008e02000014010000,Pad,a:b0,";
        assert_eq!(super::without_checksums(written), read);
    }
}
