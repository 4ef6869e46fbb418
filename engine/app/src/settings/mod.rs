//! The player's choices, and the text of the file that keeps them.

mod editing;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Deserializer, Serialize, de};
use torchlit_assets::edition::Language;
use torchlit_assets::failure::Failure;

pub use editing::{TEMPLATE, edited};

use crate::input::Bindings;

/// Raised only when a setting changes its meaning.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "version")]
    version: u32,
    /// None until the player has been asked.
    pub language: Option<Language>,
    pub picture: PictureSettings,
    pub sound: SoundSettings,
    pub aids: Aids,
    pub controls: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PictureSettings {
    pub scaling: Scaling,
    pub full_screen: bool,
    pub view: View,
    /// Whether steps, turns, creatures and doors glide in the smooth view.
    pub motion: bool,
    /// Whether its flames flicker.
    pub flicker: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// The original's, to the pixel.
    #[default]
    Classic,
    /// In true perspective, at the window's resolution.
    Smooth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scaling {
    /// As large as fits, in the shape of the monitors of the time.
    #[default]
    #[serde(rename = "4:3")]
    FourByThree,
    /// Square pixels, at the largest whole multiple that fits.
    #[serde(rename = "square")]
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub effects: Percent<0, 100>,
    pub music: Percent<0, 100>,
}

/// What the original did not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aids {
    /// Without this, the others count for nothing.
    pub enabled: bool,
    pub map: bool,
    pub walking_map: WalkingMap,
    pub names: bool,
    pub journal: bool,
    /// The hints for Chaos Strikes Back.
    pub oracle: bool,
    pub rewind: bool,
    pub captions: bool,
    pub speed: Percent<25, 200>,
}

/// Where the map is shown during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WalkingMap {
    Off,
    /// In the margin, if the window has one.
    Margin,
    /// In the margin, or else over the view.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl Settings {
    /// What a file leaves out has its default. Letter case never matters.
    pub fn parse(text: &str) -> Result<Self, Failure> {
        toml::from_str(&text.to_ascii_lowercase()).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count();
            let written = text.lines().nth(line).unwrap_or_default().trim();
            let cause = error.message().replace("field", "setting");
            Failure::new(cause.replace("variant", "choice"))
                .on_line(line + 1)
                .with_detail(Failure::new(format!("{written:.60}")))
        })
    }

    /// The aids that are in force.
    pub fn aids(&self) -> Aids {
        let none = Aids {
            enabled: false,
            map: false,
            walking_map: WalkingMap::Off,
            names: false,
            journal: false,
            oracle: false,
            rewind: false,
            captions: false,
            speed: Percent(100),
        };
        if self.aids.enabled { self.aids } else { none }
    }

    /// The bindings that are in force. Their hints and quick clicks are aids.
    pub fn bindings(&self) -> Bindings {
        Bindings {
            hints: self.controls.hints && self.aids.enabled,
            quick_clicks: self.controls.quick_clicks && self.aids.enabled,
            ..self.controls.clone()
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            picture: PictureSettings::default(),
            sound: SoundSettings::default(),
            aids: Aids::default(),
            controls: Bindings::default(),
        }
    }
}

impl Default for PictureSettings {
    fn default() -> Self {
        Self {
            scaling: Scaling::default(),
            full_screen: false,
            view: View::default(),
            motion: true,
            flicker: true,
        }
    }
}

impl View {
    pub fn other(self) -> Self {
        match self {
            Self::Classic => Self::Smooth,
            Self::Smooth => Self::Classic,
        }
    }
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self {
            effects: Percent(100),
            music: Percent(100),
        }
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            enabled: true,
            map: true,
            walking_map: WalkingMap::Margin,
            names: true,
            journal: true,
            oracle: true,
            rewind: true,
            captions: false,
            speed: Percent(100),
        }
    }
}

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    /// The nearest to `percent` that is allowed.
    pub fn new(percent: i32) -> Self {
        Self(percent.clamp(LEAST.into(), MOST.into()) as u8)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<'de, const LEAST: u8, const MOST: u8> Deserialize<'de> for Percent<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let percent = u8::deserialize(deserializer).ok();
        let allowed = percent.filter(|percent| (LEAST..=MOST).contains(percent));
        allowed.map(Self).ok_or_else(|| {
            de::Error::custom(format!(
                "this must be a whole number from {LEAST} to {MOST}"
            ))
        })
    }
}

fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        ..=VERSION => Ok(VERSION),
        _ => Err(de::Error::custom("these settings are for a newer Torchlit")),
    }
}
