//! How far a party could ever get, and what it could set off.
//!
//! It errs on the side of hope: whatever can be opened stays open, a key can be used any number of
//! times, and the order of things does not matter. So what it cannot reach, no player can.

use std::collections::{HashMap, HashSet};

use torchlit_formats::dungeon::{DoorState, Sensor, SensorEffect, Square, TeleporterScope, Thing};
use torchlit_game::{Category, ObjectKind, Species};

use super::{Site, Survey};
use crate::dungeon_text::entry::Entry;
use crate::dungeon_text::grid::is_wall;
use crate::dungeon_text::scope::Address;
use crate::dungeon_text::sensor::{self, COUNTER, DISPENSER, Doing, GATE, SHOW_OBJECT};
use crate::names::object_kind;

/// The doors that missiles pass: the portcullis and the Ra door.
const GRATINGS: [u8; 2] = [0, 3];

/// Something that can come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The party tries to enter a square.
    Tries(Address),
    Stands(Address),
    /// A creature or an object tries to enter it.
    Strays(Address),
    /// The party can click this side of a wall.
    Faces(Address, u8),
    /// The object with this icon can be had.
    Has(u16),
    /// A signal that sets, or else one that clears, comes to a square.
    Signal(Address, bool),
    /// A signal of either kind comes to this side of it.
    Input(Address, u8),
}

pub struct Reach<'a> {
    survey: Survey<'a>,
    known: HashSet<Fact>,
    fresh: Vec<Fact>,
    /// The sensors that would fire, but for the object that they want.
    waiting: HashMap<u16, Vec<(Site<'a>, Sensor)>>,
    /// Squares that are taken to let the party through, whatever their state.
    forced: &'a [Address],
}

impl<'a> Reach<'a> {
    pub fn new(survey: Survey<'a>, start: Address, forced: &'a [Address]) -> Self {
        let mut reach = Self {
            survey,
            known: HashSet::new(),
            fresh: Vec::new(),
            waiting: HashMap::new(),
            forced,
        };
        reach.learn(Fact::Tries(start));
        reach.learn(Fact::Stands(start));
        for icon in icons_always_to_be_had(survey) {
            reach.learn(Fact::Has(icon));
        }
        for site in survey.sites() {
            reach.begin(site);
        }
        while let Some(fact) = reach.fresh.pop() {
            reach.follow(fact);
        }
        reach
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.known.contains(&fact)
    }

    fn learn(&mut self, fact: Fact) {
        if self.known.insert(fact) {
            self.fresh.push(fact);
        }
    }

    /// Creatures roam from the start, and what lies on a pit or a teleporter may be sent anywhere.
    fn begin(&mut self, site: Site<'a>) {
        let is_chute = matches!(site.square, Square::Pit { .. } | Square::Teleporter { .. });
        for entry in site.entries {
            let is_group = matches!(entry.thing, Thing::Group(_));
            if is_group || is_chute && entry.thing.kind().is_object() {
                self.learn(Fact::Strays(site.place));
                self.take(entry);
            }
        }
    }

    fn take(&mut self, entry: &Entry) {
        if let Some(kind) = object_kind(entry.thing) {
            self.learn(Fact::Has(kind.icon().into()));
        }
        entry.inside.iter().for_each(|held| self.take(held));
    }

    fn take_all(&mut self, site: Site<'a>) {
        site.entries.iter().for_each(|entry| self.take(entry));
    }

    fn follow(&mut self, fact: Fact) {
        use Fact::*;
        let place = match fact {
            Has(icon) => {
                let woken = self.waiting.remove(&icon).unwrap_or_default();
                return woken.iter().for_each(|(site, it)| self.fire(*site, it));
            }
            Tries(place) | Stands(place) | Strays(place) => place,
            Faces(place, _) | Signal(place, _) | Input(place, _) => place,
        };
        let Some(site) = self.survey.site(place) else {
            return;
        };
        match fact {
            Tries(_) => self.enter(site),
            Stands(_) => self.stand(site),
            Strays(_) => self.stray(site),
            Faces(_, side) => self.click(site, side),
            Input(_, side) => self.signal(site, side),
            // It may let through what it stopped before.
            _ => self.fresh.extend(
                [Tries(place), Strays(place)]
                    .into_iter()
                    .filter(|it| self.known.contains(it)),
            ),
        }
    }

    /// Whether a square that begins open, or not, is ever as `wanted`.
    fn can_be(&self, site: Site, begins: bool, wanted: bool) -> bool {
        begins == wanted || self.knows(Fact::Signal(site.place, wanted))
    }

    /// Whether one can be on the square, and where else it leads.
    fn ways(&self, site: Site, is_party: bool) -> (bool, Option<Address>) {
        let beyond = |step| self.survey.beyond(site, step).map(|other| other.place);
        let first = site.entries.first().map(|entry| entry.thing);
        let (stays, onward) = match (site.square, first) {
            (Square::Wall { .. }, _) => (false, None),
            (Square::Door { state, .. }, Some(Thing::Door(door))) => {
                let yields = door.button || door.magic_destroys || door.blows_destroy;
                let style = site.level.map.door_sets[usize::from(door.set & 1)];
                let lets_by = yields || !is_party && GRATINGS.contains(&style);
                let is_open = !matches!(
                    state,
                    DoorState::Closed | DoorState::ThreeQuarters | DoorState::Half
                );
                (lets_by || self.can_be(site, is_open, true), None)
            }
            (
                Square::FalseWall {
                    imaginary, open, ..
                },
                _,
            ) => (imaginary || self.can_be(site, open, true), None),
            (Square::Stairs { up, .. }, _) => (true, beyond(if up { -1 } else { 1 })),
            (
                Square::Pit {
                    imaginary, open, ..
                },
                _,
            ) => (
                imaginary || !is_party || self.can_be(site, open, false),
                beyond(1).filter(|_| self.can_be(site, open, true)),
            ),
            (Square::Teleporter { active, .. }, Some(Thing::Teleporter(to))) => {
                let there = Address {
                    level: to.map,
                    at: [to.x, to.y],
                };
                let takes_party = matches!(
                    to.scope,
                    TeleporterScope::ObjectsAndParty | TeleporterScope::Everything
                );
                let stays = !is_party || !takes_party || there == site.place;
                let sends = (takes_party || !is_party) && self.can_be(site, active, true);
                (
                    stays || self.can_be(site, active, false),
                    sends.then_some(there),
                )
            }
            _ => (true, None),
        };
        (stays || self.forced.contains(&site.place), onward)
    }

    fn enter(&mut self, site: Site<'a>) {
        let (stays, onward) = self.ways(site, true);
        if stays {
            self.learn(Fact::Stands(site.place));
        }
        if let Some(there) = onward {
            self.notice(site, |_| true);
            self.learn(Fact::Tries(there));
            // A party that is put into a wall or a shut door can walk out of it.
            let is_chute =
                |it: Site| matches!(it.square, Square::Pit { .. } | Square::Teleporter { .. });
            if !self.survey.site(there).is_some_and(is_chute) {
                self.learn(Fact::Stands(there));
            }
        }
    }

    fn stand(&mut self, site: Site<'a>) {
        self.take_all(site);
        self.notice(site, |_| true);
        self.learn(Fact::Strays(site.place));
        for (side, next) in self.neighbours(site) {
            self.learn(Fact::Tries(next.place));
            match is_wall(next.square) {
                true => self.learn(Fact::Faces(next.place, side ^ 2)),
                // The near half of the square ahead is within reach.
                false => self.take_all(next),
            }
        }
    }

    fn stray(&mut self, site: Site<'a>) {
        let (stays, onward) = self.ways(site, false);
        if let Some(there) = onward {
            self.learn(Fact::Strays(there));
        }
        if is_wall(site.square) {
            // Only a teleporter or a pit puts a thing here.
            self.notice(site, |it| it.kind <= SHOW_OBJECT);
        } else if stays {
            self.notice(site, sensor::notices_things);
            self.spread(site);
        }
    }

    fn spread(&mut self, site: Site<'a>) {
        for (_, next) in self.neighbours(site).filter(|(_, it)| !is_wall(it.square)) {
            self.learn(Fact::Strays(next.place));
        }
    }

    fn neighbours(&self, site: Site<'a>) -> impl Iterator<Item = (u8, Site<'a>)> + use<'a> {
        let (survey, [x, y]) = (self.survey, site.place.at);
        let around = [
            [x, y.wrapping_sub(1)],
            [x + 1, y],
            [x, y + 1],
            [x.wrapping_sub(1), y],
        ];
        let there = move |(side, at)| Some((side, survey.site(Address { at, ..site.place })?));
        (0..4).zip(around).filter_map(there)
    }

    fn notice(&mut self, site: Site<'a>, is_moved: impl Fn(&Sensor) -> bool) {
        for sensor in site
            .entries
            .iter()
            .filter_map(Entry::sensor)
            .filter(is_moved)
        {
            self.arm(site, sensor);
        }
    }

    fn click(&mut self, site: Site<'a>, side: u8) {
        for entry in site.entries {
            match entry.sensor().filter(|_| entry.cell == side) {
                Some(sensor) if sensor::is_clicked(&sensor) => self.arm(site, sensor),
                // An exchanger hands out what lies on any side.
                _ => self.take(entry),
            }
        }
    }

    fn arm(&mut self, site: Site<'a>, sensor: Sensor) {
        let on_wall = is_wall(site.square);
        let lacking = sensor::wanted(&sensor, on_wall).filter(|&it| !self.knows(Fact::Has(it)));
        match lacking {
            Some(icon) => {
                self.waiting.entry(icon).or_default().push((site, sensor));
                if sensor.effect == SensorEffect::Hold {
                    self.send(site, &sensor, &[false]);
                }
            }
            None => self.fire(site, &sensor),
        }
    }

    fn fire(&mut self, site: Site<'a>, sensor: &Sensor) {
        if is_wall(site.square) && sensor.kind == DISPENSER {
            self.learn(Fact::Has(sensor.data));
        }
        let sets: &[bool] = match sensor.effect {
            SensorEffect::Set => &[true],
            SensorEffect::Clear => &[false],
            SensorEffect::Toggle | SensorEffect::Hold => &[true, false],
        };
        self.send(site, sensor, sets);
    }

    fn send(&mut self, site: Site<'a>, sensor: &Sensor, sets: &[bool]) {
        if let Some(at) = sensor::target(sensor, is_wall(site.square)) {
            let target = Address { at, ..site.place };
            sets.iter()
                .for_each(|&set| self.learn(Fact::Signal(target, set)));
            self.learn(Fact::Input(target, sensor.remote_target().cell));
        }
    }

    fn signal(&mut self, site: Site<'a>, side: u8) {
        let on_wall = is_wall(site.square);
        for (entry, sensor) in site
            .entries
            .iter()
            .filter_map(|it| Some((it, it.sensor()?)))
        {
            match sensor::kind_of(&sensor, on_wall).action {
                Doing::Generate => self.learn(Fact::Strays(site.place)),
                Doing::Launch if entry.cell == side => {
                    self.spread(site);
                    self.take_all(site);
                    sensor::given(&sensor, on_wall)
                        .into_iter()
                        .for_each(|icon| self.learn(Fact::Has(icon)));
                }
                _ if on_wall && sensor.kind == COUNTER => self.fire(site, &sensor),
                _ if on_wall && sensor.kind == GATE => {
                    let differs = |side: &u8| (sensor.data ^ sensor.data >> 4) >> side & 1 == 1;
                    let is_worked = |side| self.knows(Fact::Input(site.place, side));
                    if sensor.inverted || (0..4).filter(differs).all(is_worked) {
                        self.fire(site, &sensor);
                    } else if sensor.effect == SensorEffect::Hold {
                        self.send(site, &sensor, &[false]);
                    }
                }
                _ => {}
            }
        }
    }
}

/// What play makes: potions, a dead champion's bones, and the remains of the dungeon's creatures.
pub fn icons_always_to_be_had(survey: Survey) -> impl Iterator<Item = u16> {
    let numbers = survey.levels.iter().flat_map(|level| &level.map.creatures);
    let species = numbers.filter_map(|&number| Species::ALL.get(usize::from(number)));
    let made = ObjectKind::ALL.into_iter().filter(|&kind| {
        kind.category() == Category::Potion
            || matches!(kind, ObjectKind::ChampionBones | ObjectKind::Zokathra)
    });
    let kinds = made.chain(species.flat_map(|species| species.remains()));
    kinds.map(|kind| kind.icon().into())
}
