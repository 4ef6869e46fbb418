//! Whether a group may enter a neighbouring square.

use super::Mind;
use crate::state::creatures::{Species, SpeciesInfo, Traits};
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::world::{Scope, Square};

/// What a group has found out about its surroundings in this event.
#[derive(Default)]
pub(super) struct Probes {
    tried: [bool; 4],
    pub caged: [bool; 4],
    pub cages_met: u32,
}

impl Probes {
    /// A `bold` group ignores illusions. A wary one asks whether a creature of the kind `wary_as`
    /// could live where a teleporter leads.
    pub fn allow(
        &mut self,
        game: &mut Game,
        info: &SpeciesInfo,
        wary_as: Option<Species>,
        from: Place,
        direction: Direction,
        bold: bool,
    ) -> bool {
        self.tried[direction as usize] = true;
        game.creatures.probe_met_party = false;
        let (to, world) = (from.step(direction), &game.world);
        let square = world.square(to);
        let has_footing = match square {
            Square::Wall { .. } | Square::Stairs { .. } => false,
            Square::Pit {
                open: true,
                imaginary,
                ..
            } => info.is(Traits::LEVITATES) || (imaginary && bold),
            Square::FalseWall {
                open: false,
                imaginary,
                ..
            } => imaginary && bold,
            _ => true,
        };
        if !info.can_move() || !has_footing {
            return false;
        }
        if info.is(Traits::ARCHENEMY) && world.has_fluxcage(to) {
            self.caged[direction as usize] = true;
            self.cages_met += 1;
            return false;
        }
        if info.wariness >= 10 && is_deadly_teleporter(game, to, wary_as) {
            return false;
        }
        if game.party.place == to {
            game.creatures.probe_met_party = true;
            return false;
        }
        let height = if game.rules.no_ducking_under_doors {
            1
        } else {
            info.height
        };
        let is_barred = square
            .door_state()
            .is_some_and(|state| state.quarters_shut() > world.headroom(to, height));
        (!is_barred || info.is(Traits::NON_MATERIAL)) && world.group_at(to).is_none()
    }
}

fn is_deadly_teleporter(game: &Game, place: Place, species: Option<Species>) -> bool {
    game.world
        .open_teleporter_at(place)
        .is_some_and(|teleporter| {
            let scope = teleporter.scope;
            let matters = scope.takes_creatures()
                || (game.rules.wary_of_all_teleporters && scope != Scope::Objects);
            let natives = &game.world.plan(teleporter.target.map).species;
            matters && !species.is_some_and(|species| natives.contains(&species))
        })
}

impl Mind<'_> {
    pub(super) fn probe_from(&mut self, from: Place, direction: Direction, bold: bool) -> bool {
        let species = self.group().species;
        self.probes
            .allow(self.game, self.info, Some(species), from, direction, bold)
    }

    pub(super) fn probe(&mut self, direction: Direction, bold: bool) -> bool {
        self.probe_from(self.origin, direction, bold)
    }

    /// Whether any direction that it has not yet tried is open.
    pub(super) fn has_way_out(&mut self) -> bool {
        Direction::ALL
            .into_iter()
            .any(|way| !self.probes.tried[way as usize] && self.probe(way, false))
    }
}
