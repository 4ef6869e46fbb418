//! Showing and changing what gives each control.

use std::collections::BTreeSet;

use torchlit_screen::interface::{Guide, Label};

use super::labels::Labels;
use super::{Bindings, Control, InputState, Layer, Source};

/// Without these the player could not come back to put a mistake right.
const ESSENTIAL: [(Control, Layer); 7] = [
    (Control::Menu, Layer::Dungeon),
    (Control::Up, Layer::Menu),
    (Control::Down, Layer::Menu),
    (Control::Left, Layer::Menu),
    (Control::Right, Layer::Menu),
    (Control::Accept, Layer::Menu),
    (Control::Back, Layer::Menu),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Source {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Touch(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }
}

impl Bindings {
    /// What gives `control` at least some of the time, since no other control has taken it.
    pub fn working(&self, control: Control, device: Device) -> Vec<Source> {
        let mut sources = self.sources(control, device);
        let gives = |source, &layer| self.resolve(source, layer) == Some(control);
        sources.retain(|&source| control.layers().iter().any(|layer| gives(source, layer)));
        sources
    }

    /// The other controls that a press gave somewhere in `before`, and now gives to `taker`.
    pub fn robbed_by(&self, taker: Control, device: Device, before: &Self) -> BTreeSet<Control> {
        let mut robbed = BTreeSet::new();
        for source in self.sources(taker, device) {
            let layers = taker.layers().iter();
            let taken = layers.filter(|&&layer| self.resolve(source, layer) == Some(taker));
            robbed.extend(taken.filter_map(|&layer| before.resolve(source, layer)));
        }
        robbed.remove(&taker);
        robbed
    }

    /// With `control` given by `sources`. The error is an essential control that would be lost.
    pub fn rebound(
        &self,
        control: Control,
        device: Device,
        sources: &[Source],
    ) -> Result<Self, Control> {
        let mut changed = self.clone();
        let clashes = |other: &Control| control.layers().iter().any(|&it| other.is_live(it));
        for other in Control::all().filter(clashes) {
            // A default yields by itself, and so comes back when the key is free again.
            let defaults = Self::default().sources(other, device);
            let mut kept = self.sources(other, device);
            kept.retain(|source| defaults.contains(source) || !sources.contains(source));
            changed.set(other, device, &kept);
        }
        changed.set(control, device, sources);
        let is_lost = |&(essential, layer): &(Control, Layer)| {
            let works = |bindings: &Self| {
                let mut sources = bindings.sources(essential, device).into_iter();
                sources.any(|source| bindings.resolve(source, layer) == Some(essential))
            };
            works(self) && !works(&changed)
        };
        match ESSENTIAL.into_iter().find(is_lost) {
            Some((essential, _)) => Err(essential),
            None => Ok(changed),
        }
    }

    pub fn sources(&self, control: Control, device: Device) -> Vec<Source> {
        let (keys, buttons) = (self.keys_for(control), self.buttons_for(control));
        match device {
            Device::Keyboard => keys.iter().copied().map(Source::Key).collect(),
            Device::Pad => buttons.iter().copied().map(Source::Pad).collect(),
        }
    }

    fn set(&mut self, control: Control, device: Device, sources: &[Source]) {
        match device {
            Device::Keyboard => drop(self.keys.remove(&control)),
            Device::Pad => drop(self.pad.remove(&control)),
        }
        if self.sources(control, device) == sources {
            return;
        }
        let (mut keys, mut buttons) = (Vec::new(), Vec::new());
        for &source in sources {
            match source {
                Source::Key(chord) => keys.push(chord),
                Source::Pad(button) => buttons.push(button),
                Source::Touch(_) => {}
            }
        }
        match device {
            Device::Keyboard => drop(self.keys.insert(control, keys)),
            Device::Pad => drop(self.pad.insert(control, buttons)),
        }
    }
}

impl InputState {
    /// The one that was touched last. The mouse counts as the keyboard.
    pub fn device(&self) -> Device {
        (self.devices.in_use()).map_or(Device::Keyboard, |_| Device::Pad)
    }

    /// What is printed on each key or button that gives `control`.
    pub fn labels_of(&self, control: Control, device: Device) -> Vec<Label> {
        let labels = self.pad_labels(Layer::Menu);
        let sources = self.bindings.working(control, device).into_iter();
        sources.map(|source| labels.printed_on(source)).collect()
    }

    /// The names of the controls on the controller in use, or on any, or on a usual one.
    pub fn pad_labels(&self, layer: Layer) -> Labels<'_> {
        let pad = self.devices.in_use().or(self.devices.pads().next());
        Labels {
            pad: Some(
                pad.map(|(_, pad)| self.devices.build(pad))
                    .unwrap_or_default(),
            ),
            ..self.labels(layer)
        }
    }

    /// Hints for a screen whose keys cannot be guessed, so that the keyboard gets them too.
    pub fn screen_guide(&self, hints: &[(&[Control], &str)]) -> Guide {
        let labels = self.labels(Layer::Menu);
        let hints = hints.iter().filter(|_| self.bindings.hints);
        Guide {
            hints: (hints.filter_map(|&(controls, text)| labels.hint(controls, text))).collect(),
            over_menu: true,
            ..Guide::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Source {
        Source::Key(name.parse().unwrap())
    }

    #[test]
    fn a_key_goes_to_the_control_that_was_given_it_last() {
        let give = |from: &Bindings, control| from.rebound(control, Device::Keyboard, &[key("F")]);
        let first = give(&Bindings::default(), Control::Forward).unwrap();
        assert_eq!(first.working(Control::Strike, Device::Keyboard), []);
        assert_eq!(first.working(Control::Eat, Device::Keyboard), [key("F")]);
        let second = give(&first, Control::Backward).unwrap();
        let walks = second.resolve(key("F"), Layer::Dungeon);
        assert_eq!(walks, Some(Control::Backward));
        assert_eq!(second.keys.len(), 2);
    }

    #[test]
    fn the_menus_cannot_be_made_unusable() {
        let (bindings, south) = (Bindings::default(), Source::Pad("South".parse().unwrap()));
        let taken = bindings.rebound(Control::Map, Device::Pad, &[south]);
        assert_eq!(taken, Err(Control::Accept));
        let removed = bindings.rebound(Control::Menu, Device::Keyboard, &[]);
        assert_eq!(removed, Err(Control::Menu));
    }
}
