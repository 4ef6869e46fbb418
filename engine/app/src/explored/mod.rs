//! What the party has found out: its map, the player's notes and the journal.
//!
//! It only ever looks at the game, and holds nothing that the player was not shown.

mod belongings;
mod chart;
mod journal;
mod sight;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use torchlit_game::{Command, Direction, Effect, Game, Look, Place, Sound, Square};

use belongings::Belongings;
pub use chart::{Chart, Fixture, Ground, MIRROR, Mark, NOTE_LENGTH, is_lock};
pub use journal::{Entry, Journal, Medium};

/// Far more than are made in the time that can be rewound.
const CHANGES_KEPT: usize = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Explored {
    #[serde(rename = "map")]
    pub chart: Chart,
    pub journal: Journal,
    /// What was learned, each with the first tick that began with it known.
    #[serde(skip)]
    changes: VecDeque<(u32, Change)>,
    /// Where the party was when it was last watched.
    #[serde(skip)]
    stood: Option<(Place, Direction)>,
    #[serde(skip)]
    belongings: Belongings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Marked { place: Place, was: Option<Mark> },
    Written,
}

impl Explored {
    /// Takes in the view. Call it when that is painted, between the halves of a tick.
    pub fn look(&mut self, game: &Game) {
        if !game.view_is_visible() {
            return;
        }
        for glimpse in sight::glimpses(game) {
            let known = self.chart.mark(glimpse.place);
            let mut mark = known.unwrap_or_default();
            mark.ground = seeming(game, glimpse.place, known.map(|it| it.ground));
            if let Some(side) = glimpse.face {
                let fixture = &mut mark.fixtures[side as usize];
                *fixture = Fixture::of(game.wall_face(glimpse.place, side), *fixture);
            }
            let alcove =
                (glimpse.face).filter(|&side| game.wall_face(glimpse.place, side).is_alcove());
            if alcove.is_some() || game.look(glimpse.place) != Look::Wall {
                let cell = alcove.map(Direction::wall_cell);
                mark.left = (self.belongings).left_on(game, glimpse.place, cell, mark.left);
            }
            self.mark(game, glimpse.place, mark);
        }
        let inscription = journal::inscription_ahead(game).filter(|_| sight::reach(game) > 0);
        self.write(game, inscription);
    }

    /// Takes in all else that came of `command`, or of half a tick.
    pub fn watch(&mut self, game: &Game, command: Option<Command>, effects: &[Effect]) {
        let party = game.party();
        let stands = (!party.is_between_maps()).then_some((party.place, party.facing));
        let left = std::mem::replace(&mut self.stood, stands);
        let has_gone = |(from, _): &(Place, _)| stands.is_none_or(|(to, _)| to.map != from.map);
        if let Some((from, facing)) = left.filter(has_gone) {
            let through = match command {
                Some(Command::Step(step)) => from.step(step.direction(facing)),
                _ => from,
            };
            let took_stairs = matches!(game.square(from), Square::Stairs { .. });
            if !took_stairs && matches!(game.look(through), Look::Pit { .. }) {
                self.mark(game, through, Ground::Pit.into());
            }
        }
        // Standing on a square gives its secret away, even in the dark.
        let underfoot = match game.square(party.place) {
            Square::FalseWall { open: false, .. } => Ground::FalseWall,
            Square::Pit {
                open: true,
                imaginary: true,
                invisible: false,
            } => Ground::FalsePit,
            _ => seeming(game, party.place, None),
        };
        let has_parted = self.belongings.follow(game);
        let known = self.chart.mark(party.place).and_then(|mark| mark.left);
        let mark = Mark {
            left: self.belongings.left_on(game, party.place, None, known),
            ..underfoot.into()
        };
        if stands.is_some() {
            self.mark(game, party.place, mark);
        }
        let has_clicked = (effects.iter())
            .any(|it| matches!(it, Effect::Sound(heard) if heard.sound == Sound::Switch));
        if command == Some(Command::TouchWall) && (has_parted || has_clicked) {
            self.open_lock(game);
        }

        self.write(game, journal::open_scroll(game));
        for &effect in effects {
            self.write(game, journal::told_by(game, effect));
        }
    }

    /// Forgets what was found since the input phase of `tick` began. The player's notes stay.
    pub fn rewind(&mut self, tick: u32) {
        while let Some((_, change)) = self.changes.pop_back_if(|(known, _)| *known > tick) {
            match change {
                Change::Marked { place, was } => self.chart.set_mark(place, was),
                Change::Written => self.journal.take_back(),
            }
        }
        (self.stood, self.belongings) = Default::default();
    }

    /// A copy for a saved game, which cannot be rewound.
    pub fn to_keep(&self) -> Self {
        Self {
            chart: self.chart.clone(),
            journal: self.journal.clone(),
            ..Self::default()
        }
    }

    /// The wall ahead has taken a key, or has answered to one.
    fn open_lock(&mut self, game: &Game) {
        let (wall, side) = (game.party().ahead(), game.party().facing.opposite());
        if game.wall_face(wall, side).ornament.is_some_and(is_lock) {
            let mut mark = self.chart.mark(wall).unwrap_or(Ground::Wall.into());
            mark.fixtures[side as usize] = Some(Fixture::OpenedLock);
            self.mark(game, wall, mark);
        }
    }

    fn mark(&mut self, game: &Game, place: Place, mark: Mark) {
        let was = self.chart.mark(place);
        if was != Some(mark) {
            self.chart.set_mark(place, Some(mark));
            self.remember(game, Change::Marked { place, was });
        }
    }

    fn write(&mut self, game: &Game, entry: Option<Entry>) {
        if entry.is_some_and(|entry| self.journal.add(entry)) {
            self.remember(game, Change::Written);
        }
    }

    fn remember(&mut self, game: &Game, change: Change) {
        if self.changes.len() == CHANGES_KEPT {
            self.changes.pop_front();
        }
        self.changes.push_back((game.now() + 1, change));
    }
}

/// What a square looks like to a party that has `known` it as something.
fn seeming(game: &Game, place: Place, known: Option<Ground>) -> Ground {
    match (game.look(place), known) {
        (Look::Wall, Some(Ground::FalseWall)) => Ground::FalseWall,
        (Look::Wall, _) => Ground::Wall,
        (Look::Pit { .. }, Some(found @ (Ground::Pit | Ground::FalsePit))) => found,
        (Look::Pit { invisible: false }, _) => Ground::Pit,
        (Look::Corridor | Look::Pit { invisible: true }, _) => Ground::Floor,
        (Look::Teleporter, _) => Ground::Teleporter,
        (Look::Stairs { up, .. }, _) => Ground::Stairs { up },
        (Look::Door { door, face_on }, _) => Ground::Door {
            north_south: face_on == game.party().facing.is_north_south(),
            open: door.state.quarters_shut() <= 1,
        },
    }
}
