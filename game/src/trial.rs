//! Trying a dungeon out: starting anywhere, with any party, and out of harm's way.

use torchlit_formats::dungeon::ChampionText;

use crate::rules::dungeon::supply;
use crate::rules::inventory;
use crate::rules::movement::party::{enter_map, vanish};
use crate::rules::party::mirror;
use crate::state::champion_index::{ChampionIndex, PARTY_SIZE};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::licence::Licence;
use crate::state::objects::{Object, ObjectId, ObjectKind};
use crate::state::party::{Champion, FULL_BELLY, Party, Reserve, Slot};
use crate::state::sensor::WallSensor;
use crate::state::text::TextId;

const FRESH_TORCH: u8 = 15;

/// For the maker of a dungeon. None of this is in the original, and a recording holds none of it.
impl Game {
    /// What the party may do beyond the rules.
    pub fn licence(&self) -> Licence {
        self.licence
    }

    /// Changes that.
    pub fn set_licence(&mut self, licence: Licence) {
        self.licence = licence;
    }

    /// Puts the party on a square, as a teleporter would. False if there is no such square.
    pub fn jump_to(&mut self, place: Place) -> bool {
        if !self.world.contains(place) {
            return false;
        }
        inventory::close(self);
        if self.party.candidate.is_some() {
            inventory::let_go(self);
            mirror::cancel(self);
        }
        vanish(self);
        self.party.place = place.on_map(self.party.place.map);
        enter_map(self, place.map);
        true
    }

    /// Wakes the dungeon's first champions, or a stand-in if it has none, and gives them a torch.
    /// A party that has members is left as it is.
    pub fn ready_party(&mut self) {
        if !self.party.champions.is_empty() {
            return;
        }
        let start = self.party.place;
        for (wall, side, portrait) in self.mirrors() {
            self.party.place = wall.step(side.wall_side());
            mirror::offer(self, wall, side, portrait);
            mirror::resurrect(self);
        }
        self.party.place = start;
        if self.party.champions.is_empty() {
            let stand_in = self.stand_in();
            self.enlist(stand_in);
        }
        let torch = Object {
            charges: FRESH_TORCH,
            ..Object::new(ObjectKind::Torch)
        };
        let empty_handed = self
            .party
            .members()
            .rfind(|&who| self.party[who].slot(Slot::HANDS[0]).is_none());
        if let Some(who) = empty_handed
            && let Some(torch) = supply::new_object(self, torch)
        {
            inventory::put_in(self, who, Slot::HANDS[0], torch);
        }
        self.effects.clear();
    }

    /// Gives this game the champions of another, with copies of their things, in place of its own.
    /// The dead come alive, and spells and poison stay behind.
    pub fn take_party(&mut self, other: &Self) {
        // The other's things are taken off, so that their weights and bonuses are counted anew.
        let other = &mut other.clone();
        let held = inventory::let_go(other);
        mirror::cancel(other);
        for who in self.party.members() {
            for slot in Slot::all() {
                let own = inventory::take_out(self, who, slot);
                own.into_iter().for_each(|it| self.world.objects.free(it));
            }
        }
        self.party = Party::new(self.party.place, self.party.facing);
        other.party.face(self.party.facing);
        for who in other.party.members() {
            let things =
                Slot::all().map(|slot| Some((slot, inventory::take_out(other, who, slot)?)));
            let things = Vec::from_iter(things.flatten());
            self.enlist(other.party[who].clone());
            for (slot, thing) in things {
                if let Some(copy) = self.copy_of(thing, other) {
                    inventory::put_in(self, who, slot, copy);
                }
            }
        }
        self.party.leader = other.party.leader.or(self.party.leader);
        self.party.caster = other.party.caster.or(self.party.caster);
        if let Some(copy) = held.and_then(|thing| self.copy_of(thing, other)) {
            inventory::hold(self, copy);
        }
    }

    /// Makes this new game the continuation of one in an earlier version of its dungeon. The party
    /// keeps its clock and its place, or gets the nearest that is not inside a new wall.
    pub fn carry_on_from(&mut self, earlier: &Self) {
        self.take_party(earlier);
        (self.id, self.now, self.licence) = (earlier.id, earlier.now, earlier.licence);
        self.party.face(earlier.party.facing);
        let was = earlier
            .party
            .place
            .on_map(earlier.party.next_map.unwrap_or(earlier.party.place.map));
        let was_in_wall = earlier.world.square(was).is_wall();
        let squares = (0..32).flat_map(|y| (0..32).map(move |x| Place::new(was.map, x, y)));
        let is_free = |&place: &Place| {
            self.world.contains(place)
                && self.world.group_at(place).is_none()
                && (was_in_wall || !self.world.square(place).is_wall())
        };
        let distance = |place: &Place| place.x.abs_diff(was.x) + place.y.abs_diff(was.y);
        let nearest = squares.filter(is_free).min_by_key(distance);
        self.jump_to(nearest.unwrap_or(self.party.place));
    }

    fn mirrors(&self) -> Vec<(Place, Cell, u16)> {
        let world = &self.world;
        let walls = world
            .lists()
            .filter(|&(place, _)| world.square(place).is_wall());
        let mirrors = walls.flat_map(|(wall, _)| {
            let sensors = world
                .sensors_at(wall)
                .map(|(id, side)| (world.sensors[id], side));
            let mirrors = sensors.filter(|(it, _)| it.on_wall() == Some(WallSensor::Mirror));
            mirrors.map(move |(it, side)| (wall, side, it.data))
        });
        mirrors.take(PARTY_SIZE).collect()
    }

    fn stand_in(&self) -> Champion {
        let figures = ChampionText {
            name: "TESTER".into(),
            health: 200,
            stamina: 2000,
            mana: 100,
            statistics: [50; 7],
            skills: [4; 16],
            ..ChampionText::default()
        };
        Champion {
            portrait: self.portraits.first().cloned().unwrap_or_default(),
            food: FULL_BELLY,
            water: FULL_BELLY,
            ..mirror::described(figures, &self.rules)
        }
    }

    /// Adds a champion who carries nothing, free of all that an event would have to end.
    fn enlist(&mut self, champion: Champion) {
        let party = &mut self.party;
        let mut cells = (0..4).map(|turns| champion.cell + turns);
        let cell = cells.find(|&cell| party.champion_in(cell).is_none());
        party.champions.push(Champion {
            cell: cell.unwrap_or_default(),
            facing: party.facing,
            health: match champion.is_alive() {
                true => champion.health,
                false => Reserve::full(champion.health.maximum.max(1)),
            },
            load: 0,
            busy: false,
            shield: 0,
            poisonings: 0,
            action_defence: 0,
            ..champion
        });
        let first = ChampionIndex::new(0);
        (party.leader, party.caster) = (first, first);
    }

    /// None if there is no room for it, or it is a scroll whose words this dungeon lacks.
    fn copy_of(&mut self, thing: ObjectId, other: &Self) -> Option<ObjectId> {
        let mut copy = other.world.objects[thing].clone();
        if let Some(text) = copy.text {
            copy.text = Some(self.text_like(text, other)?);
        }
        copy.contents = (copy
            .contents
            .iter()
            .filter_map(|&it| self.copy_of(it, other)))
        .collect();
        supply::new_object(self, copy)
    }

    /// The text with the same words or, since those may have been edited, a scroll's in its place.
    fn text_like(&self, text: TextId, other: &Self) -> Option<TextId> {
        let same = self.texts().find(|&it| self.text(it) == other.text(text));
        let is_a_scrolls = || self.objects().any(|it| self.object(it).text == Some(text));
        same.or_else(|| is_a_scrolls().then_some(text))
    }
}
