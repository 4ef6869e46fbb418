//! What is wrong with a dungeon as a whole, beyond the settings of each thing.

mod doubts;
mod mistakes;
mod puzzles;
mod reach;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Dungeon, Map, Square};

use super::entry::Entry;
use super::level::Level;
use super::scope::Address;
use super::vocabulary::Names;

pub use mistakes::mistakes;

#[derive(Debug, Default)]
pub struct Verdict {
    /// What its text compiles to, if that has no mistake.
    pub dungeon: Option<Dungeon>,
    /// What keeps it from being packed or played.
    pub mistakes: Vec<Failure>,
    /// What is allowed, but was most likely not meant.
    pub doubts: Vec<Failure>,
}

/// A mistake or a doubt, before it is known which file it is in.
pub struct Finding {
    /// None for the dungeon as a whole.
    pub place: Option<Address>,
    /// The line of the thing to blame, unless the square itself is.
    pub line: Option<usize>,
    /// It is the `start` that is to blame, and not the square.
    pub is_of_start: bool,
    pub failure: Failure,
}

impl Finding {
    fn new(place: Option<Address>, cause: String, cure: impl std::fmt::Display) -> Self {
        Self {
            place,
            line: None,
            is_of_start: false,
            failure: Failure::new(cause).advise(cure),
        }
    }
}

/// The dungeon that is being checked.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub levels: &'a [Level],
    pub names: &'a Names,
    /// None if that was a mistake.
    pub start: Option<Address>,
    /// Its champions come from elsewhere.
    pub brings_party: bool,
    /// No mistake has left anything out, so what is not found is really not there.
    pub is_whole: bool,
}

/// One square, and what is on it.
#[derive(Clone, Copy)]
struct Site<'a> {
    place: Address,
    level: &'a Level,
    square: Square,
    entries: &'a [Entry],
}

impl<'a> Survey<'a> {
    pub fn new(levels: &'a [Level], start: Address, names: &'a Names) -> Self {
        Self {
            levels,
            names,
            start: Some(start),
            brings_party: false,
            is_whole: true,
        }
    }

    fn site(self, place @ Address { level, at: [x, y] }: Address) -> Option<Site<'a>> {
        let level = self.levels.get(usize::from(level))?;
        Some(Site {
            place,
            level,
            square: level.map.tile(x, y)?.square,
            entries: level.entries([x, y]),
        })
    }

    fn sites(self) -> impl Iterator<Item = Site<'a>> {
        (0..=u8::MAX).zip(self.levels).flat_map(move |(level, it)| {
            let places = it.map.positions();
            places.filter_map(move |(x, y, _)| self.site(Address { level, at: [x, y] }))
        })
    }

    /// The square straight above or below, on the first map of that depth that covers it.
    fn beyond(self, site: Site, step: i8) -> Option<Site<'a>> {
        let (map, [x, y]) = (&site.level.map, site.place.at);
        let depth = map.level.checked_add_signed(step)?;
        let shifted = |at: u8, from: u8, to: u8| {
            u8::try_from(i16::from(at) + i16::from(from) - i16::from(to)).ok()
        };
        let maps = (0..=u8::MAX).zip(self.levels.iter().map(|level| &level.map));
        let on = |(level, other): (u8, &Map)| {
            let at = [
                shifted(x, map.origin_x, other.origin_x)?,
                shifted(y, map.origin_y, other.origin_y)?,
            ];
            self.site(Address { level, at })
        };
        maps.filter(|(_, other)| other.level == depth).find_map(on)
    }
}

impl Site<'_> {
    /// Its author has asked for silence, or a mistake has been reported on it already.
    fn is_exempt(self) -> bool {
        let details = self.level.squares.get(&self.place.at);
        details.is_some_and(|it| it.unchecked) || self.level.marred.contains(&self.place.at)
    }

    fn blame(self, cause: String, cure: impl std::fmt::Display) -> Finding {
        Finding::new(Some(self.place), cause, cure)
    }

    fn blame_entry(self, entry: &Entry, cause: String, cure: impl std::fmt::Display) -> Finding {
        Finding {
            line: Some(entry.line),
            ..self.blame(cause, cure)
        }
    }
}

pub fn doubts(survey: &Survey) -> Vec<Finding> {
    let mut found = doubts::of_each_thing(*survey);
    if survey.is_whole {
        found.extend(puzzles::dead_ones(*survey));
    }
    found.sort_by_key(|it| (it.place.map(|place| place.level), it.line));
    found
}
