//! Which game this is, for which machine, and in which language.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{self, Graphics};
use torchlit_game::Campaign;

use crate::failure::Failure;

/// What a set of pictures belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    #[serde(with = "StoredCampaign")]
    pub title: Campaign,
    pub machine: Machine,
}

/// How the list of games spells each.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Campaign", rename_all = "kebab-case")]
pub(crate) enum StoredCampaign {
    DungeonMaster,
    ChaosStrikesBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Machine {
    Dos,
    Amiga,
    Atari,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
}

impl Edition {
    /// The error says why these pictures cannot be played with.
    pub fn of(graphics: &Graphics) -> Result<Self, Failure> {
        graphics.check().map_err(Failure::new)?;
        if graphics.edition() == graphics::Edition::Atari {
            graphics.atari_view().map_err(Failure::new)?;
            graphics.atari_palettes().map_err(Failure::new)?;
        }
        Ok(Self::unchecked(graphics))
    }

    /// The same without decoding every item.
    pub fn unchecked(graphics: &Graphics) -> Self {
        // Both games' files have the same form, but the Bolt Blade was renamed.
        const BOLT_BLADE: usize = 23;
        let names = graphics.names().unwrap_or_default();
        let machine = match graphics.edition() {
            graphics::Edition::Atari => Machine::Atari,
            graphics::Edition::Amiga2 | graphics::Edition::Amiga3 => Machine::Amiga,
            _ => Machine::Dos,
        };
        // Fans have ported its dungeon to DOS, but those are custom dungeons of the first game.
        let title = match names.get(BOLT_BLADE) {
            Some(name) if name == "STORM" && machine == Machine::Atari => {
                Campaign::ChaosStrikesBack
            }
            _ => Campaign::DungeonMaster,
        };
        Self { title, machine }
    }
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::German];

    /// What the command line and the settings call it.
    pub fn code(self) -> &'static str {
        ["en", "fr", "de"][self as usize]
    }

    /// The language of a dungeon's texts, if they have enough words to tell.
    pub fn of(dungeon: &Dungeon) -> Option<Self> {
        const COMMON: [[&str; 6]; 3] = [
            ["THE", "OF", "YOU", "IS", "TO", "AND"],
            ["LE", "LA", "DE", "VOUS", "EST", "ET"],
            ["DER", "DIE", "DAS", "UND", "IST", "ZU"],
        ];
        // Enough to tell, however many a damaged file has and however long they are.
        const SAMPLE: usize = 300;
        let mut counts = [0; 3];
        let records = dungeon.records.texts.iter().filter(|it| !it.is_free());
        for text in records
            .take(SAMPLE)
            .filter_map(|it| dungeon.text_at(it.thing.offset))
        {
            for word in text.message().split(|c: char| !c.is_ascii_uppercase()) {
                for (count, common) in counts.iter_mut().zip(&COMMON) {
                    *count += usize::from(common.contains(&word));
                }
            }
        }
        let all: usize = counts.iter().sum();
        Self::ALL
            .into_iter()
            .find(|&it| 2 * counts[it as usize] > all)
    }

    /// The languages of a file's names and panels. The Atari had a disk for each.
    pub fn of_pictures(graphics: &Graphics) -> Vec<Self> {
        if graphics.edition().is_multilingual() {
            return Self::ALL.into();
        }
        let names = graphics.names().unwrap_or_default();
        vec![match names.first().map(String::as_str) {
            Some("BOUSSOLE") => Self::French,
            Some("KOMPASS") => Self::German,
            _ => Self::English,
        }]
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL
            .into_iter()
            .find(|it| it.code().eq_ignore_ascii_case(code));
        found.ok_or("the languages are en, fr and de")
    }
}

impl Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["DOS", "Amiga", "Atari ST"][*self as usize])
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["English", "French", "German"][*self as usize])
    }
}
