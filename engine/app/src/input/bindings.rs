//! Which keys and buttons give which controls: the `[controls]` table of the settings.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::control::{Control, Layer};
use super::key::{Key, Modifiers};
use super::source::{Chord, PadInput, Source};

/// The player's choices about input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    /// How far a stick must be pushed before it counts, in percent.
    #[serde(deserialize_with = "dead_zone")]
    pub dead_zone: u8,
    pub rumble: bool,
    /// Whether to show what the buttons do.
    pub hints: bool,
    /// Whether a click with Shift or Ctrl, or with the middle button, is a shortcut.
    pub quick_clicks: bool,
    /// Only the controls that the player has changed, here and in `pad`.
    pub keys: BTreeMap<Control, Vec<Chord>>,
    pub pad: BTreeMap<Control, Vec<PadInput>>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            dead_zone: 50,
            rumble: true,
            hints: true,
            quick_clicks: true,
            keys: BTreeMap::new(),
            pad: BTreeMap::new(),
        }
    }
}

static DEFAULT_KEYS: LazyLock<Vec<Vec<Chord>>> = LazyLock::new(|| defaults(Control::default_keys));
static DEFAULT_PAD: LazyLock<Vec<Vec<PadInput>>> = LazyLock::new(|| defaults(Control::default_pad));

fn defaults<T: FromStr<Err = String>>(names: fn(Control) -> &'static str) -> Vec<Vec<T>> {
    let parse = |name: &str| name.parse().expect("the default bindings have valid names");
    Control::all()
        .map(|control| names(control).split_whitespace().map(parse).collect())
        .collect()
}

impl Bindings {
    pub fn keys_for(&self, control: Control) -> &[Chord] {
        self.keys
            .get(&control)
            .unwrap_or(&DEFAULT_KEYS[control as usize])
    }

    pub fn buttons_for(&self, control: Control) -> &[PadInput] {
        self.pad
            .get(&control)
            .unwrap_or(&DEFAULT_PAD[control as usize])
    }

    /// What a press does in `layer`.
    pub fn resolve(&self, source: Source, layer: Layer) -> Option<Control> {
        let exactly = |source| {
            let live = self.controls(source).find(|control| control.is_live(layer));
            live.or_else(|| self.controls(source).find(|&it| Some(it) == layer.opener()))
        };
        exactly(source).or_else(|| {
            // Shift changes nothing unless it is part of a binding. The original's arrow keys
            // work only with it.
            let Source::Key(mut chord) = source else {
                return None;
            };
            chord.modifiers.shift = false;
            exactly(Source::Key(chord))
        })
    }

    /// Whether the key, with just these modifiers, gives any control anywhere.
    pub fn binds(&self, key: Key, modifiers: Modifiers) -> bool {
        let source = Source::Key(Chord { key, modifiers });
        self.controls(source).next().is_some()
    }

    /// The controls that `source` is bound to, the one with the best claim first.
    ///
    /// Those that the player gave it come before the defaults, so that a new binding works without
    /// the old one having to be taken away. But however the d-pad is made to walk, it stays free to
    /// choose champions and runes.
    pub fn controls(&self, source: Source) -> impl Iterator<Item = Control> {
        let mut bound = Vec::from_iter(Control::all().filter(|&control| match source {
            Source::Key(chord) => self.keys_for(control).contains(&chord),
            Source::Pad(input) => self.buttons_for(control).contains(&input),
            Source::Touch(own) => own == control,
        }));
        bound.sort_by_key(|&control| match source {
            Source::Key(chord) => (false, DEFAULT_KEYS[control as usize].contains(&chord)),
            Source::Pad(input) => (
                input.is_dpad() && control.is_walking(),
                DEFAULT_PAD[control as usize].contains(&input),
            ),
            Source::Touch(_) => (false, false),
        });
        bound.into_iter()
    }
}

fn dead_zone<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match i64::deserialize(deserializer)? {
        percent @ 5..=95 => Ok(percent as u8),
        _ => Err(de::Error::custom(
            "the dead zone is a percentage from 5 to 95",
        )),
    }
}

impl Display for Control {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Control {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all()
            .find(|control| control.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| format!("no control is called \"{name}\"; docs/controls.md lists them"))
    }
}

macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

stored_as_text!(Control, Chord, PadInput);

#[cfg(test)]
mod tests {
    use super::*;

    fn key(bindings: &Bindings, name: &str) -> Option<Control> {
        bindings.resolve(Source::Key(name.parse().unwrap()), Layer::Dungeon)
    }

    #[test]
    fn the_originals_keys_work_beside_wasd() {
        let bindings = Bindings::default();
        for (names, control) in [
            ("Numpad4 Shift+Left Left Q", Control::TurnLeft),
            ("Numpad5 Shift+Up Up W", Control::Forward),
            ("Numpad6 Shift+Right Right E", Control::TurnRight),
            ("Numpad1 A", Control::StepLeft),
            ("Numpad2 Shift+Down Down S", Control::Backward),
            ("Numpad3 D", Control::StepRight),
            ("3", Control::Inventory3),
            ("Alt+S", Control::SaveDialog),
            ("Escape", Control::Menu),
            ("Pause", Control::Freeze),
            ("Ctrl+Q", Control::Quit),
        ] {
            for name in names.split(' ') {
                assert_eq!(key(&bindings, name), Some(control), "{name}");
            }
        }
        assert_eq!(key(&bindings, "Ctrl+W"), None);
    }

    #[test]
    fn a_new_binding_replaces_the_old_and_wins_over_a_default() {
        let text = "[keys]\nStrike = [\"w\", \"ctrl + k\"]\n[pad]\nmap = [\"north\"]";
        let bindings: Bindings = toml::from_str(text).unwrap();
        assert_eq!(key(&bindings, "W"), Some(Control::Strike));
        assert_eq!(key(&bindings, "Ctrl+K"), Some(Control::Strike));
        assert_eq!(key(&bindings, "F"), None);
        let north = Source::Pad("North".parse().unwrap());
        assert_eq!(bindings.resolve(north, Layer::Dungeon), Some(Control::Map));
        assert_eq!(
            toml::from_str(&toml::to_string(&bindings).unwrap()),
            Ok(bindings)
        );
    }

    #[test]
    fn bindings_written_for_the_first_scheme_keep_their_meaning_and_hide_no_control() {
        let text = "[pad]\nturn_left = ['Left']\nstep_left = ['LeftShoulder']\n\
            choice_4 = ['LeftStick']\nmagic = ['West']\nactions = ['LeftTrigger']\n\
            cast = ['Start']\ncancel = ['RightStick']";
        let bindings: Bindings = toml::from_str(text).unwrap();
        for (button, layer, control) in [
            ("Left", Layer::Dungeon, Control::TurnLeft),
            ("Left", Layer::Fighters, Control::Champion1),
            ("Left", Layer::Runes, Control::Rune1),
            ("LeftShoulder", Layer::Runes, Control::StepLeft),
            ("LeftStick", Layer::Casters, Control::Choice4),
            ("LeftStick", Layer::Actions, Control::Choice4),
            ("West", Layer::Dungeon, Control::Magic),
            ("West", Layer::Runes, Control::Rune4),
            ("LeftTrigger", Layer::Actions, Control::Actions),
            ("Start", Layer::Runes, Control::Cast),
            ("RightStick", Layer::Runes, Control::Cancel),
        ] {
            let given = bindings.resolve(Source::Pad(button.parse().unwrap()), layer);
            assert_eq!(given, Some(control), "{button} in {layer:?}");
        }
    }

    #[test]
    fn the_manual_names_every_control_and_its_example_is_sound() {
        #[derive(Deserialize)]
        struct Settings {
            controls: Bindings,
        }
        let manual = std::fs::read_to_string(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../docs/controls.md"
        ))
        .unwrap();
        for control in Control::all() {
            let name = control.name().replace(|it: char| it.is_ascii_digit(), "1");
            assert!(manual.contains(&format!("`{name}`")), "{name}");
        }
        let example = manual
            .split("```")
            .find_map(|part| part.strip_prefix("toml"))
            .unwrap();
        let Settings { controls } = toml::from_str(example).unwrap();
        assert_eq!(key(&controls, "Ctrl+S"), Some(Control::QuickSave));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, cause) in [
            ("[keys]\nfly = []", "no control is called \"fly\""),
            (
                "[keys]\nuse = [\"Spacebar\"]",
                "no key is called \"Spacebar\"",
            ),
            (
                "[keys]\nuse = [\"Meta+A\"]",
                "\"Meta\" is not Shift, Ctrl or Alt",
            ),
            ("[pad]\nuse = [\"A\"]", "the names are South, East"),
            ("\ndead_zone = 100", "from 5 to 95"),
        ] {
            let message = toml::from_str::<Bindings>(text).unwrap_err().to_string();
            assert!(
                message.contains(cause) && message.contains("line 2"),
                "{message}"
            );
        }
    }
}
