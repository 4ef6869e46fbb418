//! Tiny dungeons crammed with things that no designer would put together.

use torchlit_formats::dungeon::{
    Armour, ChampionText, Container, Door, Dungeon, Explosion, Group, GroupState, Junk, Link, Map,
    Potion, Projectile, RemoteTarget, Scroll, Sensor, Square, Teleporter, Text, TextRecord, Thing,
    ThingRef, Weapon,
};

use crate::{Rng, pick};

const SPECIES: u8 = 27;

pub fn dungeon(rng: &mut Rng) -> Dungeon {
    let mut dungeon = Dungeon {
        maps: (0..rng.u8(1..4)).map(|_| map(rng)).collect(),
        ornament_seed: rng.u16(..),
        ..Dungeon::default()
    };
    let crowd = rng.u8(2..7);
    for map in 0..dungeon.maps.len() {
        let tiles = dungeon.maps[map].positions();
        let squares: Vec<_> = tiles.map(|(x, y, tile)| (x, y, tile.square)).collect();
        for (x, y, square) in squares {
            let mut jumble = Jumble {
                dungeon: &mut dungeon,
                rng,
            };
            let things = jumble.things(square, crowd);
            dungeon.set_things(map, x, y, &things).unwrap();
        }
    }
    dungeon
}

fn map(rng: &mut Rng) -> Map {
    let mut some = |below: u8| -> Vec<u8> {
        let below = if rng.u8(..8) == 0 { u8::MAX } else { below };
        (0..rng.u8(..16)).map(|_| rng.u8(..below)).collect()
    };
    let mut map = Map {
        creatures: some(SPECIES),
        wall_ornaments: some(60),
        floor_ornaments: some(9),
        door_ornaments: some(12),
        level: rng.u8(..3),
        origin_x: *pick(&[0, 0, 0, 1, 255], rng),
        origin_y: rng.u8(..2),
        difficulty: rng.u8(..16),
        door_sets: [rng.u8(..5), rng.u8(..16)],
        random_wall_ornaments: rng.u8(..16),
        random_floor_ornaments: rng.u8(..16),
        ..Map::new(rng.u8(1..7), rng.u8(1..7))
    };
    for tile in &mut map.tiles {
        let any = Square::from_byte(rng.u8(..) & !0x10).filter(|_| rng.bool());
        *tile = any.unwrap_or(Square::Corridor { ornament: true }).into();
    }
    map
}

struct Jumble<'a> {
    dungeon: &'a mut Dungeon,
    rng: &'a mut Rng,
}

impl Jumble<'_> {
    fn things(&mut self, square: Square, crowd: u8) -> Vec<ThingRef> {
        let mut things = Vec::new();
        match square {
            _ if self.rng.u8(..12) == 0 => {}
            Square::Door { .. } => things.push(self.door()),
            Square::Teleporter { .. } => things.push(self.teleporter()),
            _ => {}
        }
        for _ in 0..self.rng.u8(..crowd) {
            things.push(match self.rng.u8(..40) {
                0 => self.door(),
                1 => self.teleporter(),
                2 => Thing::Explosion(Explosion::from_words([self.rng.u16(..)])),
                3 => self.projectile(),
                4..=7 => self.text(),
                8..=25 => self.sensor(),
                _ => self.object(),
            });
        }
        if self.rng.u8(..10) == 0 {
            things.push(self.group());
        }
        things.into_iter().map(|thing| self.add(thing)).collect()
    }

    fn add(&mut self, thing: Thing) -> ThingRef {
        let added = self.dungeon.records.add(thing).unwrap();
        added.in_cell(self.rng.u8(..4))
    }

    fn door(&mut self) -> Thing {
        Thing::Door(Door::from_words([self.rng.u16(..)]))
    }

    fn teleporter(&mut self) -> Thing {
        let (maps, rng) = (&self.dungeon.maps, &mut self.rng);
        let map = rng.usize(..maps.len());
        Thing::Teleporter(Teleporter {
            map: map as u8,
            x: rng.u8(..maps[map].width),
            y: rng.u8(..maps[map].height),
            ..Teleporter::from_words([rng.u16(..), 0])
        })
    }

    fn sensor(&mut self) -> Thing {
        let rng = &mut *self.rng;
        let target = RemoteTarget {
            x: rng.u8(..6),
            y: rng.u8(..6),
            ..RemoteTarget::from_words([rng.u16(..)])
        };
        let (usual, any) = (rng.u8(..19), rng.u8(..128));
        Thing::Sensor(Sensor {
            kind: *pick(&[usual, usual, usual, usual, usual, 127, any], rng),
            data: rng.u16(..512) >> rng.u8(..10),
            delay: rng.u8(..16) >> rng.u8(..4),
            local: rng.u8(..5) == 0,
            action: *pick(&[target.word(), target.word(), rng.u16(..) >> 8], rng),
            ..Sensor::from_words([0, rng.u16(..), 0])
        })
    }

    fn text(&mut self) -> Thing {
        let rng = &mut *self.rng;
        let champion = ChampionText {
            name: "ODD".into(),
            health: rng.u16(..) >> rng.u8(..16),
            stamina: rng.u16(..) >> rng.u8(..16),
            mana: rng.u16(..) >> rng.u8(..16),
            statistics: std::array::from_fn(|_| rng.u8(..)),
            skills: std::array::from_fn(|_| rng.u8(..16)),
            ..ChampionText::default()
        };
        let length = rng.u8(..) >> rng.u8(..6);
        let letters = (0..length).map(|_| *pick(&['W', 'P', 'A', 'M', ' ', '\n'], rng));
        let babble: Text = String::from_iter(letters).parse().unwrap();
        let text = champion.to_text().ok().filter(|_| rng.bool());
        Thing::Text(TextRecord {
            offset: self.dungeon.add_text(&text.unwrap_or(babble)).unwrap_or(0),
            visible: rng.bool(),
            ..TextRecord::default()
        })
    }

    fn object(&mut self) -> Thing {
        let bits = [self.rng.u16(..)];
        match self.rng.u8(..12) {
            0 => {
                let text = self.text();
                Thing::Scroll(Scroll {
                    text: self.add(text).index,
                    ..Scroll::from_words(bits)
                })
            }
            1 => Thing::Container(Container {
                contents: self.objects(11),
                ..Container::default()
            }),
            2..=3 => Thing::Potion(Potion {
                kind: self.rng.u8(..21),
                ..Potion::from_words(bits)
            }),
            4..=5 => Thing::Armour(Armour {
                kind: self.rng.u8(..58),
                ..Armour::from_words(bits)
            }),
            6..=7 => Thing::Junk(Junk {
                kind: self.rng.u8(..53),
                ..Junk::from_words(bits)
            }),
            _ => Thing::Weapon(Weapon {
                kind: self.rng.u8(..46),
                ..Weapon::from_words(bits)
            }),
        }
    }

    fn objects(&mut self, below: u8) -> Link {
        let mut objects = Vec::new();
        for _ in 0..self.rng.u8(..below) {
            let object = self.object();
            objects.push(self.add(object));
        }
        self.dungeon.records.link(&objects)
    }

    fn projectile(&mut self) -> Thing {
        Thing::Projectile(Projectile {
            carried: Link::from_spell(self.rng.u8(..10)),
            energy: self.rng.u8(..),
            attack: self.rng.u8(..),
            event: self.rng.u16(..20),
        })
    }

    fn group(&mut self) -> Thing {
        Thing::Group(Group {
            possessions: self.objects(3),
            kind: self.rng.u8(..SPECIES),
            cells: self.rng.u8(..) | *pick(&[0, Group::CENTRED], self.rng),
            health: std::array::from_fn(|_| self.rng.u16(..) >> self.rng.u8(..16)),
            state: GroupState::from_words([self.rng.u16(..)]),
        })
    }
}
