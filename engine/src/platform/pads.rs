//! The controllers, through gilrs.

use std::collections::VecDeque;
use std::time::Duration;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{EventType, Gamepad, Gilrs, GilrsBuilder, MappingSource};
use torchlit_app::input::{Axis, Button, Event, PadEvent, PadId, PadInfo, PadKind};

const RUMBLE_MILLISECONDS: u32 = 150;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Pads {
    gilrs: Option<Gilrs>,
    /// gilrs announces only the controllers that come later.
    found_at_start: VecDeque<Event>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// Where controllers cannot be read, there simply are none.
    pub fn open() -> Self {
        // The triggers are buttons here, and should answer before they are pulled all the way.
        let gilrs = GilrsBuilder::new().set_axis_to_btn(0.4, 0.25).build();
        let gilrs = gilrs
            .inspect_err(|cause| log::warn!("cannot read controllers: {cause}"))
            .ok();
        let found_at_start = gilrs
            .iter()
            .flat_map(Gilrs::gamepads)
            .map(|(id, pad)| Event::Pad(PadId(id.into()), connected(pad)))
            .collect();
        Self {
            gilrs,
            found_at_start,
            rumbling: None,
        }
    }

    pub fn poll(&mut self) -> Option<Event> {
        self.wait(None)
    }

    /// The next event, if one comes within `patience`.
    pub fn wait(&mut self, patience: Option<Duration>) -> Option<Event> {
        if let Some(event) = self.found_at_start.pop_front() {
            return Some(event);
        }
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let gilrs::Event { id, event, .. } = match patience {
                Some(_) => gilrs.next_event_blocking(patience),
                None => gilrs.next_event(),
            }?;
            let event = match event {
                EventType::Connected => Some(connected(gilrs.gamepad(id))),
                EventType::Disconnected => Some(PadEvent::Disconnected),
                EventType::ButtonPressed(which, _) => button(which).map(PadEvent::Down),
                EventType::ButtonReleased(which, _) => button(which).map(PadEvent::Up),
                EventType::AxisChanged(which, value, _) => {
                    axis(which).map(|axis| PadEvent::Moved(axis, value))
                }
                _ => None,
            };
            if let Some(event) = event {
                log::debug!("controller {id}: {event:?}");
                return Some(Event::Pad(PadId(id.into()), event));
            }
        }
    }

    /// Whether this system can read controllers at all.
    pub fn are_readable(&self) -> bool {
        self.gilrs.is_some()
    }

    /// Gives a controller a jolt, of a strength from 0 to 1, if it has a motor.
    pub fn rumble(&mut self, pad: PadId, strength: f32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let found = gilrs.gamepads().find(|&(id, _)| PadId(id.into()) == pad);
        let Some((id, _)) = found.filter(|(_, pad)| pad.is_ff_supported()) else {
            return;
        };
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let jolt = BaseEffect {
            kind: BaseEffectType::Strong { magnitude },
            ..Default::default()
        };
        self.rumbling = EffectBuilder::new()
            .add_effect(jolt)
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLISECONDS)))
            .gamepads(&[id])
            .finish(gilrs)
            .and_then(|effect| effect.play().map(|()| effect))
            .inspect_err(|cause| log::debug!("no rumble: {cause}"))
            .ok();
    }
}

fn connected(pad: Gamepad) -> PadEvent {
    let mapping = match pad.mapping_source() {
        MappingSource::SdlMappings => format!("SDL, {}", pad.map_name().unwrap_or("unnamed")),
        MappingSource::Driver => "the driver's".to_owned(),
        MappingSource::None => "none".to_owned(),
    };
    let kind = match pad.vendor_id() {
        Some(SONY) => PadKind::PlayStation,
        Some(NINTENDO) => PadKind::Nintendo,
        _ => PadKind::Xbox,
    };
    PadEvent::Connected(PadInfo {
        name: pad.os_name().to_owned(),
        mapping,
        kind,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        LeftTrigger2 => Button::LeftTrigger,
        RightTrigger2 => Button::RightTrigger,
        Select => Button::Select,
        Start => Button::Start,
        LeftThumb => Button::LeftStick,
        RightThumb => Button::RightStick,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        C | Z | Mode | Unknown => return None,
    })
}

fn axis(axis: gilrs::Axis) -> Option<Axis> {
    Some(match axis {
        gilrs::Axis::LeftStickX => Axis::LeftX,
        gilrs::Axis::LeftStickY => Axis::LeftY,
        gilrs::Axis::RightStickX => Axis::RightX,
        gilrs::Axis::RightStickY => Axis::RightY,
        _ => return None,
    })
}
