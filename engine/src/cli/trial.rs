//! `--at`, and `--party` for a dungeon under test: starting in the middle of things.

use std::path::Path;
use std::str::FromStr;

use torchlit_app::map::level_name;
use torchlit_app::play::Start;
use torchlit_app::saves::decode;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::{Game, Place, Square};
use torchlit_screen::art::Art;

use super::arguments::StartOptions;
use crate::storage::read_file;
use crate::tools::terminal::warn;

/// A square, with its level as the map names it: `3`, or `3B` for a second part.
#[derive(Clone, Debug)]
pub struct Spot {
    level: String,
    x: u8,
    y: u8,
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const WANTED: &str = "give a level, a column and a row, as in 1,4,2";
        let [level, x, y] = Vec::from_iter(typed.split(',').map(str::trim))[..] else {
            return Err(WANTED);
        };
        Ok(Self {
            level: level.to_uppercase(),
            x: x.parse().or(Err(WANTED))?,
            y: y.parse().or(Err(WANTED))?,
        })
    }
}

impl Spot {
    fn find(&self, game: &Game) -> Result<Place, Failure> {
        let Self { level, x, y } = self;
        let name = |map| level_name(game, map).replace("LEVEL ", "");
        let names = Vec::from_iter((0..=u8::MAX).take(game.maps().len()).map(name));
        let Some((map, plan)) = (0..=u8::MAX)
            .zip(game.maps())
            .find(|&(map, _)| name(map) == *level)
        else {
            let failure = Failure::new(format!("there is no level {level} to start on"));
            return Err(failure.advise(format!("The levels are: {}.", names.join(", "))));
        };
        let place = Place::new(map, (*x).into(), (*y).into());
        let fault = match game.square(place) {
            _ if place.x >= plan.width || place.y >= plan.height => {
                format!(
                    "outside it, which ends at [{}, {}]",
                    plan.width - 1,
                    plan.height - 1
                )
            }
            Square::Wall { .. } => "inside a wall".to_owned(),
            _ => return Ok(place),
        };
        let failure = Failure::new(format!("[{x}, {y}] of level {level} is {fault}"));
        Err(failure.advise("Levels count from 1, and columns and rows from 0."))
    }
}

impl StartOptions {
    /// Whether play begins with no title and no entrance.
    pub fn skips_entrance(&self) -> bool {
        self.load.is_some() || self.inputs.is_some() || self.at.is_some() || self.guests().is_some()
    }

    /// The save whose champions come as they are, with their things.
    fn guests(&self) -> Option<&Path> {
        self.party.as_deref().filter(|_| self.keeps_party_whole())
    }

    /// Otherwise `--party` is for Chaos Strikes Back, which takes champions without their things.
    pub fn keeps_party_whole(&self) -> bool {
        self.dungeon.is_some() || self.at.is_some()
    }

    /// Applies `--party` and `--at`, and the edits to a dungeon's text since `--load` was saved.
    pub fn tried(&self, start: Start, dungeon: &Dungeon, art: &Art) -> Result<Start, Failure> {
        let mut start = match &self.load {
            Some(path) => with_edits(start, path, dungeon, art)?,
            None => start,
        };
        if self.at.is_none() && self.guests().is_none() {
            return Ok(start);
        }
        // In Chaos Strikes Back they have come already.
        let has_come = self.load.is_none() && !start.game.party().champions.is_empty();
        if let Some(path) = self.guests().filter(|_| !has_come) {
            start
                .game
                .take_party(&decode(&read_file(path)?, self.rules()).in_file(path)?);
        }
        start.game.ready_party();
        let place = self
            .at
            .as_ref()
            .map(|at| at.find(&start.game))
            .transpose()?;
        start
            .game
            .jump_to(place.unwrap_or(start.game.party().place));
        Ok(Start {
            companion: start.companion,
            ..Start::resuming(&start.game, art)?
        })
    }
}

fn with_edits(start: Start, save: &Path, dungeon: &Dungeon, art: &Art) -> Result<Start, Failure> {
    if start.revision().is_empty() && !Label::of(dungeon).revision.is_empty() {
        let remark = Failure::in_file(save, "it plays the dungeon that it holds, and not the text");
        warn(remark.advise("To bring its champions into the text, name it with --party."));
    }
    let edited = start.brought_up_to_date(dungeon, art)?;
    if edited.is_some() {
        let remark = "the dungeon has changed since, so its party goes on in the new one";
        warn(Failure::in_file(save, remark));
    }
    Ok(edited.unwrap_or(start))
}
