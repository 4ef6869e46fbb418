//! Two checksums that stand for the whole dungeon in a trace. They are made from its records as
//! the original holds them, but leave out how those are numbered.

use torchlit_formats::dungeon::{self as stored, Link};

use super::fixtures::{sensor_record, square_record};
use super::references::plain_reference;
use super::things::{explosion_record, object_record};
use crate::state::objects::ObjectId;
use crate::state::projectiles::Payload;
use crate::state::world::{Placed, Thing, World};

/// Works out both checksums, tick after tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Checksums {
    /// The count of changes to squares at which the checksum was taken, and the checksum.
    squares: Option<(u32, u32)>,
    buffer: Vec<u8>,
}

impl Checksums {
    pub fn squares(&mut self, world: &World) -> u32 {
        if let Some((edits, checksum)) = self.squares
            && edits == world.square_edits
        {
            return checksum;
        }
        self.buffer.clear();
        for map in &world.maps {
            self.buffer.extend(
                map.squares()
                    .iter()
                    .map(|&square| square_record(square).to_byte()),
            );
        }
        self.squares
            .insert((world.square_edits, crc32fast::hash(&self.buffer)))
            .1
    }

    pub fn things(&mut self, world: &World) -> u32 {
        self.buffer.clear();
        let mut stream = Stream {
            world,
            bytes: &mut self.buffer,
        };
        for (place, list) in world.lists() {
            for &Placed { thing, cell } in list {
                let has_cell = !matches!(
                    thing,
                    Thing::Door(_) | Thing::Teleporter(_) | Thing::Group(_)
                );
                let cell = if has_cell { cell as u8 } else { 0 };
                stream.bytes.extend_from_slice(&[
                    0,
                    place.map,
                    0,
                    place.x as u8,
                    0,
                    place.y as u8,
                    0,
                    cell,
                ]);
                stream.describe(thing);
            }
        }
        crc32fast::hash(&self.buffer)
    }
}

struct Stream<'a> {
    world: &'a World,
    bytes: &'a mut Vec<u8>,
}

impl Stream<'_> {
    fn word(&mut self, word: u16) {
        self.bytes.extend_from_slice(&word.to_be_bytes());
    }

    fn describe(&mut self, thing: Thing) {
        let (world, original) = (self.world, &self.world.source.dungeon.records);
        self.word(plain_reference(thing).kind as u16);
        match thing {
            Thing::Door(id) => self.word(original.doors[id.index()].thing.word()),
            Thing::Teleporter(id) => self.word(original.teleporters[id.index()].thing.word()),
            Thing::Text(id) => self.word(world.texts[id].visible.into()),
            Thing::Sensor(id) => self
                .word(sensor_record(&world.sensors[id], original.sensors[id.index()].thing).word()),
            Thing::Explosion(id) => self.word(explosion_record(&world.explosions[id]).word()),
            Thing::Object(id) => match object_record(&world.objects[id], id.category) {
                stored::Thing::Weapon(record) => self.word(record.word()),
                stored::Thing::Armour(record) => self.word(record.word()),
                stored::Thing::Potion(record) => self.word(record.word()),
                stored::Thing::Junk(record) => self.word(record.word()),
                stored::Thing::Container(_) => self.list(&world.objects[id].contents),
                _ => {}
            },
            Thing::Group(id) => {
                let group = &world.groups[id];
                self.word(group.species as u16);
                self.word(group.count as u16);
                group.health[..group.count]
                    .iter()
                    .for_each(|&health| self.word(health));
                self.list(&group.carried);
            }
            Thing::Missile(id) => {
                let missile = world.missiles[id];
                match missile.payload {
                    Payload::Object(object) => self.describe(Thing::Object(object)),
                    Payload::Spell(kind) => self.word(Link::from_spell(kind.number()).0),
                }
                self.word(missile.energy.into());
                self.word(missile.accuracy.into());
            }
        }
    }

    fn list(&mut self, objects: &[ObjectId]) {
        objects
            .iter()
            .for_each(|&object| self.describe(Thing::Object(object)));
        self.word(Link::END.0);
    }
}
