//! The saves that lie on the way to the present moment of a game.

use torchlit_game::Game;

use super::{Condition, SaveSlot, Standing};

/// Going back by no more than this, two minutes, is trying again: what is left behind is thinned
/// out in time like any other save. Going back further leaves a line of play, whose end is kept.
pub const RETRY_TICKS: u32 = 546;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// From the oldest to the newest.
    saves: Vec<Waypoint>,
    /// The ends of tries that were given up since the last save.
    given_up: Vec<Waypoint>,
}

#[derive(Clone, Debug)]
struct Waypoint {
    slot: SaveSlot,
    tick: u32,
    map: u8,
    /// The last save in which the party was whole, which may be this one.
    refuge: Option<String>,
}

impl Trail {
    /// The game was saved as `slot`, or loaded from it.
    pub fn add(&mut self, slot: SaveSlot, game: &Game, standing: Option<&Standing>) {
        let refuge = standing.and_then(|standing| match standing.condition {
            Condition::Whole => slot.id(),
            _ => standing.refuge.clone(),
        });
        self.given_up.clear();
        self.saves.push(Waypoint {
            slot,
            tick: game.now(),
            map: game.party().place.map,
            refuge,
        });
    }

    pub fn go_back_to(&mut self, tick: u32) {
        let left = self.saves.last().filter(|last| last.tick > tick);
        self.given_up.extend(left.cloned());
        (self.given_up).retain(|end| end.tick.saturating_sub(tick) <= RETRY_TICKS);
        self.saves.retain(|save| save.tick <= tick);
    }

    /// What is left of it after loading a save that lies on it.
    pub fn up_to(&self, slot: &SaveSlot) -> Option<Self> {
        let at = self
            .saves
            .iter()
            .rposition(|it| it.slot.path == slot.path)?;
        let mut trail = self.clone();
        trail.go_back_to(self.saves[at].tick);
        trail.saves.truncate(at + 1);
        Some(trail)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &SaveSlot> {
        self.saves.iter().rev().map(|save| &save.slot)
    }

    /// Where a save of this game would stand.
    pub fn standing(&self, game: &Game) -> Standing {
        let (last, map) = (self.saves.last(), game.party().place.map);
        let condition = Condition::of(game);
        let passed = last.into_iter().chain(&self.given_up);
        Standing {
            tick: game.now(),
            arrived_on: last.is_none_or(|last| last.map != map).then_some(map),
            condition,
            refuge: (last.filter(|_| condition != Condition::Whole))
                .and_then(|it| it.refuge.clone()),
            passes: passed.filter_map(|save| save.slot.id()).collect(),
            after: Vec::new(),
        }
    }
}
