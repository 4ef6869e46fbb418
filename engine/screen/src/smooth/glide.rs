//! How the eye catches up with the party.
//!
//! The game has moved already, and the picture is of where the party now is. Only the eye lags, by
//! what the player *asked* for: one step back, or a quarter turn. So a step onto a silent teleporter
//! or a spinner looks like any other step, and the jump itself is never seen to happen.

use std::time::Duration;

use arrayvec::ArrayVec;
use torchlit_game::{Command, Direction, Game, Look, Place, Side, Square, Step};

use super::camera::Camera;
use super::space::{UP, Vector, ease, ramp};
use crate::scene::{Structure, Surroundings};

/// The first frame after a command already shows something of it.
const HEAD_START: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Step(Direction),
    /// Clockwise, in quarters.
    Turn(f32),
    Bump(Direction),
    Fall,
    /// The last of a flight of stairs, out of the dark.
    Arrive,
}

impl Move {
    fn lasts(self) -> Duration {
        Duration::from_millis(match self {
            Self::Step(_) => 230,
            Self::Turn(_) => 210,
            Self::Bump(_) => 160,
            Self::Fall => 480,
            Self::Arrive => 320,
        })
    }
}

/// A command that the picture has yet to follow.
#[derive(Clone, Copy, Debug)]
enum Asked {
    Step(Step),
    Turn(Side),
    Bump(Step),
}

#[derive(Clone, Debug, Default)]
pub struct Glide {
    asked: ArrayVec<Asked, 4>,
    /// Each with the time at which it began. They overlap when the player is quick.
    moves: ArrayVec<(Move, Duration), 4>,
    /// Where the party was after the last command or tick.
    standing: Option<(Place, Direction)>,
}

impl Glide {
    /// Takes note of a command that has been obeyed.
    pub fn observe(&mut self, game: &Game, command: Option<Command>) {
        let party = game.party();
        let before = self.standing.replace((party.place, party.facing));
        let has_stayed = before == self.standing;
        let asked = match command {
            Some(Command::Step(step)) if has_stayed && is_barred(game, step) => Asked::Bump(step),
            Some(Command::Step(step)) => Asked::Step(step),
            Some(Command::Turn(side)) => Asked::Turn(side),
            _ => return,
        };
        if self.asked.try_push(asked).is_err() {
            self.asked.clear();
        }
    }

    /// Sets off after the party, which was in `before` at the last look.
    pub fn follow(&mut self, before: &Surroundings, after: &Surroundings, now: Duration) {
        let began = now.saturating_sub(HEAD_START);
        self.moves
            .retain(|(kind, began)| now < *began + kind.lasts());
        let asked = self.asked.take();
        let (mut place, mut facing) = (after.place, after.facing);
        if before.place.map != place.map {
            self.moves.clear();
            if let Some(kind) = arrival(after) {
                return self.moves.push((kind, began));
            }
        }

        // From the last to the first, retracing the way to where it should have begun.
        let earlier = self.moves.take();
        for asked in asked.into_iter().rev() {
            let kind = match asked {
                Asked::Bump(step) => Move::Bump(step.direction(facing)),
                Asked::Step(step) => {
                    place = place.step(step.direction(facing).opposite());
                    Move::Step(step.direction(facing))
                }
                Asked::Turn(side) => {
                    let quarters = if side == Side::Right { 1 } else { -1 };
                    facing = facing - quarters;
                    Move::Turn(quarters as f32)
                }
            };
            // The eye may come out of a wall that the party was really in, but out of no other.
            if after.is_wall(place) && place != before.place {
                return;
            }
            self.moves.push((kind, began));
        }
        if (place, facing) == (before.place, before.facing) {
            let room = self.moves.remaining_capacity();
            self.moves.extend(earlier.into_iter().take(room));
        }
    }

    pub fn stop(&mut self) {
        self.asked.clear();
        self.moves.clear();
    }

    /// When the eye will have caught up.
    pub fn ends(&self) -> Duration {
        let ends = self.moves.iter().map(|&(kind, began)| began + kind.lasts());
        ends.max().unwrap_or_default()
    }

    /// The eye, and how much of the light reaches it.
    pub fn camera(&self, around: &Surroundings, now: Duration) -> (Camera, f32) {
        let (mut lag, mut turn, mut light) = (Vector::default(), 0.0, 1.0);
        for &(kind, began) in &self.moves {
            let done = now.saturating_sub(began).div_duration_f32(kind.lasts());
            if done >= 1.0 {
                continue;
            }
            // Brisk from the start, and coming softly to rest.
            let left = (1.0 - done) * (1.0 - done) * (1.0 + 0.8 * done);
            let swell = 4.0 * left * (1.0 - left);
            match kind {
                Move::Step(way) => lag = lag - Vector::from(way) * left - UP * (0.008 * swell),
                Move::Turn(quarters) => turn -= quarters * left,
                Move::Bump(way) => lag = lag + Vector::from(way) * (0.06 * swell),
                Move::Fall => {
                    let (fallen, risen) = (ramp(0.0, 0.55, done), ramp(0.55, 1.0, done));
                    let crouch = 0.5 * risen * (1.0 - risen) * (1.0 - risen);
                    lag = lag + UP * (0.75 * (1.0 - fallen * fallen) - crouch);
                }
                Move::Arrive => {
                    lag = lag - Vector::from(around.facing) * (0.25 * left);
                    light = ease(-0.15, 0.8, done);
                }
            }
        }
        let at = Vector::from(around.place) + lag * (1.2 / lag.length()).min(1.0);
        (Camera::new(at, around.facing, turn), light)
    }
}

/// How the party is seen to come to another level, if not by a teleporter.
fn arrival(around: &Surroundings) -> Option<Move> {
    let here = around.plot(around.place)?;
    match here.structure {
        Structure::Stairs { .. } => Some(Move::Arrive),
        _ => here.under_pit.then_some(Move::Fall),
    }
}

/// Whether something stands in the way. If not, a party that has stayed was sent back unawares.
fn is_barred(game: &Game, step: Step) -> bool {
    let party = game.party();
    let place = party.place.step(step.direction(party.facing));
    let is_imaginary = matches!(
        game.square(place),
        Square::FalseWall {
            imaginary: true,
            ..
        }
    );
    game.group(place).is_some()
        || match game.look(place) {
            Look::Wall => !is_imaginary,
            Look::Door { .. } => true,
            _ => false,
        }
}
