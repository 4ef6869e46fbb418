//! Where a mover really ends up: the chain of teleporters, pits and stairs that starts at its
//! destination. Sensors notice none of the squares along the way.

use crate::state::game::Game;
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::switches::Rules;
use crate::state::world::{Scope, Square, Teleporter};

/// Which links of the chain act on a mover.
#[derive(Clone, Copy)]
pub(super) struct Traveller {
    pub is_taken_by: fn(Scope) -> bool,
    pub falls: bool,
    pub tumbles: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Leg {
    Teleport(Teleporter),
    Fall,
    /// Off the end of a flight of stairs, in this direction.
    Tumble(Direction),
}

pub(super) struct Route {
    /// Where the mover has got to.
    pub spot: Place,
    traveller: Traveller,
    legs_left: u32,
}

impl Route {
    pub fn new(start: Place, traveller: Traveller, rules: &Rules) -> Self {
        Self {
            spot: start,
            traveller,
            legs_left: if rules.long_chains { 1000 } else { 99 },
        }
    }

    /// Takes the next leg, if there is one.
    pub fn advance(&mut self, game: &Game) -> Option<Leg> {
        let world = &game.world;
        self.legs_left = self.legs_left.checked_sub(1)?;
        let Traveller {
            is_taken_by,
            falls,
            tumbles,
        } = self.traveller;
        let (leg, spot) = match world.square(self.spot) {
            Square::Teleporter { .. } => {
                let teleporter = world
                    .open_teleporter_at(self.spot)
                    .filter(|it| is_taken_by(it.scope))?;
                // One that is aimed at itself is a spinner, and acts once.
                if teleporter.target == self.spot {
                    self.legs_left = 0;
                }
                (Leg::Teleport(teleporter), teleporter.target)
            }
            Square::Pit {
                open: true,
                imaginary: false,
                ..
            } if falls => (Leg::Fall, world.beneath(self.spot, 1)?),
            Square::Stairs { up, .. } if tumbles => {
                let foot = if up {
                    self.spot
                } else {
                    world.beneath(self.spot, 1)?
                };
                let exit = world.stairs_exit(foot, game.party.facing, &game.rules);
                (Leg::Tumble(exit), foot.step(exit))
            }
            _ => return None,
        };
        world.contains(spot).then(|| {
            self.spot = spot;
            leg
        })
    }
}

/// What tumbles off stairs lands right beside them.
pub(super) fn landing_cell(cell: Cell, exit: Direction) -> Cell {
    cell.side(exit.opposite()).front_cell(exit.opposite())
}
