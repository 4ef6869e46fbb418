//! Sensors that notice things coming and going: plates in floors, and alcoves in walls.

use super::Round;
use crate::rules::sound;
use crate::state::effect::Message;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::ObjectKind;
use crate::state::sensor::{FloorSensor, Sensor, WallSensor};
use crate::state::sound::Sound;
use crate::state::world::{Placed, Thing, World};

/// Someone or something entering or leaving a square.
#[derive(Clone, Copy)]
struct Visit {
    /// `None` is the party.
    visitor: Option<Placed>,
    place: Place,
    arriving: bool,
    /// The party stands there before and after.
    party_stays: bool,
}

/// What else is on the square, or on the visitor's side of a wall.
#[derive(Default)]
struct Company {
    group: bool,
    same_kind: bool,
    other_kind: bool,
}

impl Company {
    fn any_object(&self) -> bool {
        self.same_kind || self.other_kind
    }
}

/// `stays` is for a party that only turns on the spot.
pub(crate) fn party_leaves(game: &mut Game, place: Place, stays: bool) {
    Visit {
        visitor: None,
        place,
        arriving: false,
        party_stays: stays,
    }
    .notice(game);
}

pub(crate) fn party_arrives(game: &mut Game, place: Place, stays: bool) {
    if !stays && !game.world.square(place).is_wall() {
        let texts = game
            .world
            .texts_at(place)
            .filter(|&id| game.world.texts[id].visible);
        for text in texts.collect::<Vec<_>>() {
            game.say(Message::Text(text));
        }
    }
    Visit {
        visitor: None,
        place,
        arriving: true,
        party_stays: stays,
    }
    .notice(game);
}

/// Takes a thing off a square.
pub(crate) fn leave(game: &mut Game, thing: Thing, place: Place) {
    if let Some(placed) = game.world.unlink(thing, place) {
        let party_stays = game.party.place == place;
        Visit {
            visitor: Some(placed),
            place,
            arriving: false,
            party_stays,
        }
        .notice(game);
    }
}

/// Puts a thing on a square.
pub(crate) fn arrive(game: &mut Game, placed: Placed, place: Place) {
    game.world.link(placed, place);
    let party_stays = game.party.place == place;
    Visit {
        visitor: Some(placed),
        place,
        arriving: true,
        party_stays,
    }
    .notice(game);
}

fn kind_of(world: &World, thing: Thing) -> Option<ObjectKind> {
    match thing {
        Thing::Object(id) => Some(world.objects[id].kind),
        _ => None,
    }
}

impl Visit {
    fn notice(self, game: &mut Game) {
        if game.world.sensors_at(self.place).next().is_some() {
            self.work_sensors(game);
        }
    }

    fn work_sensors(self, game: &mut Game) {
        let sensors: Vec<_> = game.world.sensors_at(self.place).collect();
        let in_wall = game.world.square(self.place).is_wall();
        if in_wall && self.visitor.is_none() && game.licence.walks_through_walls {
            return;
        }
        let side = in_wall.then(|| self.visitor.map_or(Cell::SouthWest, |placed| placed.cell));
        let company = self.survey(&game.world, side);
        let mut round = Round::new(self.place, None);
        for (id, cell) in sensors {
            let sensor = game.world.sensors[id];
            let state = match side {
                None => self.floor_state(game, &sensor, &company),
                Some(side) => self
                    .alcove_state(game, &sensor, &company)
                    .filter(|_| cell == side),
            };
            if let Some(signal) = state.and_then(|on| sensor.response(on != sensor.inverted)) {
                if sensor.audible {
                    sound::play(game, Sound::Switch, self.place);
                }
                round.fire(game, id, signal);
            }
        }
        round.finish(game);
    }

    fn kind(self, world: &World) -> Option<ObjectKind> {
        kind_of(world, self.visitor?.thing)
    }

    fn survey(self, world: &World, side: Option<Cell>) -> Company {
        let mut company = Company::default();
        let visitor = self.visitor.map(|placed| placed.thing);
        for &Placed { thing, cell } in world.list(self.place) {
            let counts = match thing {
                _ if Some(thing) == visitor => false,
                Thing::Group(_) => {
                    company.group = true;
                    false
                }
                Thing::Object(_) => side.is_none_or(|side| side == cell),
                Thing::Missile(_) | Thing::Explosion(_) => side == Some(cell),
                _ => false,
            };
            let is_same = kind_of(world, thing) == self.kind(world);
            company.same_kind |= counts && is_same;
            company.other_kind |= counts && !is_same;
        }
        company
    }

    /// Whether the sensor is now on, if it takes any notice.
    fn floor_state(self, game: &Game, sensor: &Sensor, company: &Company) -> Option<bool> {
        let (party, rules) = (&game.party, &game.rules);
        let thing = self.visitor.map(|placed| placed.thing);
        let is_party = thing.is_none();
        let is_group = matches!(thing, Some(Thing::Group(_)));
        let has_members = is_party && !party.champions.is_empty();
        let is_vacant = !self.party_stays && !company.group;
        let mut on = self.arriving;
        let notices = match sensor.on_floor()? {
            FloorSensor::Anything => {
                let is_weightless =
                    rules.explosions_fall && matches!(thing, Some(Thing::Explosion(_)));
                is_vacant && !company.any_object() && !is_weightless
            }
            FloorSensor::PartyOrCreature => (is_party || is_group) && is_vacant,
            FloorSensor::Party => has_members && !self.party_stays,
            FloorSensor::PartyFacing => {
                on &= sensor.data == party.facing as u16 + 1;
                has_members
            }
            FloorSensor::Object => sensor.wants(self.kind(&game.world)) && !company.same_kind,
            FloorSensor::PartyOnStairs => {
                is_party
                    && game.world.square(self.place).is_stairs()
                    && !rules.stairs_sensors_are_dead
            }
            FloorSensor::Generator => false,
            FloorSensor::Creature => is_group && !company.group,
            FloorSensor::PartyCarrying => {
                let wanted = ObjectKind::from_icon(sensor.data);
                on =
                    is_party && wanted.is_some_and(|kind| party.carries(kind, &game.world.objects));
                is_party
            }
            FloorSensor::Version => {
                on = sensor.data <= if rules.older_version { 20 } else { 34 };
                is_party && self.arriving && !self.party_stays
            }
        };
        notices.then_some(on)
    }

    /// The three plainest wall sensors double as alcove sensors.
    fn alcove_state(self, game: &Game, sensor: &Sensor, company: &Company) -> Option<bool> {
        let is_wanted = sensor.wants(self.kind(&game.world));
        let notices = match sensor.on_wall()? {
            WallSensor::Button => !company.any_object(),
            WallSensor::AnyObject => is_wanted && !company.same_kind,
            WallSensor::Show => !is_wanted && !company.other_kind,
            _ => false,
        };
        notices.then_some(self.arriving)
    }
}
