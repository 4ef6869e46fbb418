//! One row of figures for each tick, to lay beside the original's.

use std::fmt;

use crate::records::checksums::Checksums;
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};

/// The state of a game just before its clock moves on. It displays as a row of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    tick: u32,
    random: u32,
    draws: u32,
    place: Place,
    facing: Direction,
    vitals: [Option<[i32; 3]>; 4],
    events: usize,
    squares: u32,
    things: u32,
}

impl Row {
    /// The first line of a trace.
    pub const HEADER: &str = "tick\trng\tdraws\tmap\tx\ty\tfacing\t\
        health0\tstamina0\tmana0\thealth1\tstamina1\tmana1\t\
        health2\tstamina2\tmana2\thealth3\tstamina3\tmana3\t\
        timers\tsquares_crc\tthings_crc";
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            tick,
            random,
            draws,
            place: Place { map, x, y },
            ..
        } = self;
        write!(
            f,
            "{tick}\t{random:08x}\t{draws}\t{map}\t{x}\t{y}\t{}",
            self.facing as u8
        )?;
        for vitals in self.vitals {
            match vitals {
                Some([health, stamina, mana]) => write!(f, "\t{health}\t{stamina}\t{mana}")?,
                None => f.write_str("\t-\t-\t-")?,
            }
        }
        write!(
            f,
            "\t{}\t{:08x}\t{:08x}",
            self.events, self.squares, self.things
        )
    }
}

/// Takes the rows of one unbroken run of one game.
#[derive(Clone, Debug, Default)]
pub struct Tracer {
    checksums: Checksums,
    draws: u32,
}

impl Tracer {
    /// Does [`Game::finish_tick`], and gives that tick's row.
    pub fn finish_tick(&mut self, game: &mut Game) -> Row {
        game.settle();
        let draws = game.random.draws();
        let vitals = |who| {
            game.party
                .get(who)
                .map(|it| [it.health, it.stamina, it.mana].map(|reserve| reserve.current))
        };
        let row = Row {
            tick: game.now,
            random: game.random.state(),
            draws: draws.wrapping_sub(std::mem::replace(&mut self.draws, draws)),
            place: game.party.place,
            facing: game.party.facing,
            vitals: ChampionIndex::ALL.map(vitals),
            events: game.timeline.len(),
            squares: self.checksums.squares(&game.world),
            things: self.checksums.things(&game.world),
        };
        game.advance_clock();
        row
    }
}
