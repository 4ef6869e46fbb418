//! Small dungeons drawn as text, and a party to play them with.

use torchlit_formats::dungeon::{
    Armour, ChampionText, Container, Door, DoorState, Dungeon, Group, GroupState, Junk, Map,
    Potion, RemoteTarget, Scroll, Sensor, SensorEffect, Square, Start, Teleporter, TeleporterScope,
    TextRecord, Thing, ThingRef, Weapon,
};
use torchlit_formats::save::{Champion, Gauge, Name, Save, Statistic};
use torchlit_game::{
    Action, Category, Cell, ChampionIndex, Command, Content, Direction, Effect, Game, Message,
    ObjectKind, Place, Rules, Rune, Slot, Sound, Species,
};

pub const HERO: ChampionIndex = ChampionIndex::ALL[0];
pub const SECOND: ChampionIndex = ChampionIndex::ALL[1];

/// The party starts facing east, so this is the side of a wall that it sees.
pub const WEST_SIDE: u8 = Direction::West as u8;

/// Wall ornaments, as a sensor counts them.
pub const ALCOVE: u8 = 1;
pub const ALTAR: u8 = 2;
pub const FOUNTAIN: u8 = 3;
pub const SWITCH: u8 = 4;

pub fn at(x: i16, y: i16) -> Place {
    Place::new(0, x, y)
}

pub fn below(x: i16, y: i16) -> Place {
    Place::new(1, x, y)
}

pub struct Scene {
    pub save: Save,
    pub rules: Rules,
}

impl Scene {
    /// One drawing for each level. `@` is the party, `#` a wall, `D` a shut door with a button,
    /// `O` and `o` an open and a closed pit, `<` and `>` stairs, `F` a false wall and `I` an
    /// imaginary one. The party is one sturdy champion of no training.
    pub fn new(levels: &[&str]) -> Self {
        let mut scene = Self {
            save: Save::new(Dungeon::default()),
            rules: Rules::DOS,
        };
        for (level, drawing) in levels.iter().enumerate() {
            scene.draw(level as u8, drawing);
        }
        scene.join();
        scene
    }

    fn draw(&mut self, level: u8, drawing: &str) {
        let rows: Vec<&str> = drawing.split_whitespace().collect();
        self.save.dungeon.maps.push(Map {
            level,
            difficulty: 1,
            door_sets: [1, 0],
            wall_ornaments: vec![1, 2, 35, 7],
            ..Map::new(rows[0].len() as u8, rows.len() as u8)
        });
        for (y, row) in rows.iter().enumerate() {
            for (x, mark) in row.chars().enumerate() {
                let place = Place::new(level, x as i16, y as i16);
                *self.square(place) = match mark {
                    '#' => Square::default(),
                    'D' => Square::Door {
                        state: DoorState::Closed,
                        north_south: false,
                    },
                    'O' | 'o' => Square::Pit {
                        imaginary: false,
                        invisible: false,
                        open: mark == 'O',
                    },
                    '<' | '>' => Square::Stairs {
                        up: mark == '<',
                        north_south: false,
                    },
                    'F' | 'I' => Square::FalseWall {
                        imaginary: mark == 'I',
                        open: false,
                        ornament: false,
                    },
                    _ => Square::Corridor { ornament: false },
                };
                if mark == 'D' {
                    let door = Door {
                        button: true,
                        vertical: true,
                        magic_destroys: true,
                        blows_destroy: true,
                        ..Door::default()
                    };
                    self.put(place, 0, Thing::Door(door));
                }
                if mark == '@' {
                    self.save.dungeon.start = Start {
                        x: x as u8,
                        y: y as u8,
                        direction: 1,
                        ..Start::default()
                    };
                }
            }
        }
    }

    pub fn square(&mut self, place: Place) -> &mut Square {
        &mut self.save.dungeon.maps[usize::from(place.map)]
            .tile_mut(place.x as u8, place.y as u8)
            .unwrap()
            .square
    }

    pub fn put(&mut self, place: Place, cell: u8, thing: Thing) -> &mut Self {
        let (dungeon, map, x, y) = (
            &mut self.save.dungeon,
            place.map.into(),
            place.x as u8,
            place.y as u8,
        );
        let mut things: Vec<_> = dungeon.things(map, x, y).collect();
        things.push(dungeon.records.add(thing).unwrap().in_cell(cell));
        dungeon.set_things(map, x, y, &things).unwrap();
        self
    }

    pub fn sensor(&mut self, place: Place, sensor: Sensor) -> &mut Self {
        self.put(place, WEST_SIDE, Thing::Sensor(sensor))
    }

    pub fn text(&mut self, place: Place, words: &str, visible: bool) -> &mut Self {
        let offset = self.save.dungeon.add_text(&words.parse().unwrap()).unwrap();
        self.put(
            place,
            WEST_SIDE,
            Thing::Text(TextRecord {
                visible,
                offset,
                ..Default::default()
            }),
        )
    }

    /// A mirror in the wall east of `place`.
    pub fn mirror(&mut self, place: Place, name: &str) -> &mut Self {
        let (name, statistics) = (name.into(), [40; 7]);
        let champion = ChampionText {
            name,
            health: 60,
            stamina: 500,
            mana: 10,
            statistics,
            skills: [2; 16],
            ..Default::default()
        };
        self.text(place, &champion.to_text().unwrap().to_string(), false);
        self.sensor(
            place.step(Direction::East),
            Sensor {
                kind: 127,
                ornament: SWITCH,
                ..Sensor::default()
            },
        )
    }

    pub fn teleporter(&mut self, place: Place, to: Place, rotation: u8) -> &mut Self {
        *self.square(place) = Square::Teleporter {
            visible: true,
            active: true,
        };
        let (map, x, y, scope) = (to.map, to.x as u8, to.y as u8, TeleporterScope::Everything);
        self.put(
            place,
            0,
            Thing::Teleporter(Teleporter {
                map,
                x,
                y,
                rotation,
                scope,
                ..Default::default()
            }),
        )
    }

    /// Creatures that face west, one for each entry of `health`.
    pub fn group(&mut self, place: Place, species: Species, health: &[u16]) -> &mut Self {
        self.allow(place.map, species);
        let mut group = Group {
            kind: species as u8,
            cells: if health.len() == 1 {
                Group::CENTRED
            } else {
                Group::join([0, 2, 1, 3])
            },
            state: GroupState {
                last_creature: health.len() as u8 - 1,
                direction: 3,
                ..Default::default()
            },
            ..Group::default()
        };
        group.health[..health.len()].copy_from_slice(health);
        self.put(place, 0, Thing::Group(group))
    }

    pub fn allow(&mut self, map: u8, species: Species) -> &mut Self {
        self.save.dungeon.maps[usize::from(map)]
            .creatures
            .push(species as u8);
        self
    }

    /// Adds a champion: the first stands front left, and the rest follow clockwise.
    pub fn join(&mut self) -> &mut Self {
        let index = self.save.globals.champion_count;
        let full = |maximum| Gauge {
            current: maximum,
            maximum,
        };
        self.save.champions[usize::from(index)] = Champion {
            name: Name::new(format!("HERO{index}")),
            direction: 1,
            cell: (1 + index as u8) % 4,
            health: full(900),
            stamina: full(2000),
            mana: full(800),
            food: 1000,
            water: 1000,
            statistics: [Statistic {
                maximum: 60,
                current: 60,
                minimum: 30,
            }; 7],
            ..Champion::default()
        };
        self.save.globals.champion_count += 1;
        self
    }

    pub fn hero(&mut self) -> &mut Champion {
        &mut self.save.champions[0]
    }

    /// Makes the first champion a master of everything.
    pub fn master(&mut self) -> &mut Self {
        self.hero()
            .skills
            .iter_mut()
            .for_each(|skill| skill.experience = 2_000_000);
        self
    }

    pub fn record(&mut self, kind: ObjectKind) -> ThingRef {
        self.save.dungeon.records.add(object(kind)).unwrap()
    }

    pub fn give(&mut self, slot: Slot, kind: ObjectKind) -> &mut Self {
        self.hero().inventory[slot.index()] = self.record(kind).into();
        self.hero().load += 60;
        self
    }

    pub fn hold(&mut self, kind: ObjectKind) -> &mut Self {
        self.save.globals.hand = self.record(kind).into();
        self
    }

    pub fn seed(&mut self, seed: u32) -> &mut Self {
        self.save.globals.random = seed;
        self
    }

    /// The scene as a saved game, with the spare records that a new game adds.
    pub fn to_save(&self) -> Save {
        let mut empty = self.save.dungeon.clone();
        // Nothing may happen to the dungeon on the way, so the party is kept out of it.
        empty
            .maps
            .iter_mut()
            .flat_map(|map| &mut map.tiles)
            .for_each(|tile| *tile = Square::default().into());
        let spares = Game::new(&empty, Rules::DOS, 0)
            .unwrap()
            .to_save()
            .dungeon
            .records;
        let mut save = self.save.clone();
        for kind in torchlit_formats::dungeon::ThingKind::ALL {
            save.dungeon
                .records
                .add_free(kind, spares.count(kind) - empty.records.count(kind));
        }
        let (globals, start) = (&mut save.globals, save.dungeon.start);
        (globals.x, globals.y, globals.direction) =
            (start.x.into(), start.y.into(), start.direction.into());
        (globals.leader, globals.caster) = (0, 0);
        save
    }

    pub fn play(&self) -> Play {
        Play::new(Game::load(&self.to_save(), self.rules).unwrap())
    }
}

/// A weapon has 15 charges, a waterskin 3, and a potion a power of 200.
pub fn object(kind: ObjectKind) -> Thing {
    let number = kind.number();
    match kind.category() {
        Category::Weapon => Thing::Weapon(Weapon {
            kind: number,
            charges: 15,
            ..Default::default()
        }),
        Category::Armour => Thing::Armour(Armour {
            kind: number,
            ..Default::default()
        }),
        Category::Potion => Thing::Potion(Potion {
            kind: number,
            power: 200,
            ..Default::default()
        }),
        Category::Scroll => Thing::Scroll(Scroll {
            closed: 1,
            ..Default::default()
        }),
        Category::Container => Thing::Container(Container::default()),
        Category::Junk => {
            let charges = if kind == ObjectKind::Waterskin { 3 } else { 0 };
            Thing::Junk(Junk {
                kind: number,
                charges,
                ..Default::default()
            })
        }
    }
}

/// A sensor that signals the west side of `target`.
pub fn sensor(kind: u8, effect: SensorEffect, target: Place) -> Sensor {
    let target = RemoteTarget {
        x: target.x as u8,
        y: target.y as u8,
        cell: WEST_SIDE,
        ..Default::default()
    };
    Sensor {
        kind,
        effect,
        action: target.word(),
        ornament: SWITCH,
        ..Sensor::default()
    }
}

/// A game in an input phase, and all the effects that it has had.
pub struct Play {
    pub game: Game,
    pub effects: Vec<Effect>,
}

impl std::ops::Deref for Play {
    type Target = Game;
    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Play {
    pub fn new(game: Game) -> Self {
        let mut play = Self {
            game,
            effects: Vec::new(),
        };
        play.wait(1);
        play
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.tick();
            self.effects.extend(self.game.effects());
        }
        self
    }

    /// True if it came to pass within that many ticks.
    pub fn wait_for(&mut self, ticks: u32, condition: impl Fn(&Self) -> bool) -> bool {
        (0..ticks).any(|_| condition(self.wait(1)))
    }

    /// Gives each command a tick.
    pub fn obey(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            self.game.obey(command);
            self.wait(1);
        }
        self
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        while self.party()[HERO].busy
            || *self.action_area().showing() != torchlit_game::Showing::Icons
        {
            self.wait(1);
        }
        let line = self
            .actions_of(HERO)
            .iter()
            .position(|&offered| offered == action)
            .unwrap();
        self.game.obey(Command::ActionMenu(HERO));
        self.obey(&[Command::Action(line as u8)])
    }

    pub fn cast(&mut self, power: Rune, runes: &[Rune]) -> &mut Self {
        for rune in [power].iter().chain(runes) {
            self.game.obey(Command::Rune(rune.column()));
        }
        self.obey(&[Command::Cast])
    }

    pub fn hero(&self) -> &torchlit_game::Champion {
        &self.party()[HERO]
    }

    pub fn is_hurt(&self) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Damaged { .. } | Effect::Died(_)))
    }

    pub fn held(&self) -> Option<ObjectKind> {
        self.party().hand.map(|id| self.object(id).kind)
    }

    pub fn in_slot(&self, slot: Slot) -> Option<ObjectKind> {
        self.hero().slot(slot).map(|id| self.object(id).kind)
    }

    pub fn lying(&self, place: Place) -> Vec<ObjectKind> {
        let kind = |(_, content): (Cell, Content)| match content {
            Content::Object(id) => Some(self.object(id).kind),
            _ => None,
        };
        self.contents(place).filter_map(kind).collect()
    }

    /// For a door, whether it is fully open.
    pub fn is_open(&self, place: Place) -> bool {
        use torchlit_game::Square::*;
        match self.square(place) {
            Door { state, .. } => state == torchlit_game::DoorState::Open,
            Pit { open, .. } | Teleporter { open, .. } | FalseWall { open, .. } => open,
            square => panic!("{square:?} does not open"),
        }
    }

    pub fn heard(&self, sound: Sound) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound(heard) if heard.sound == sound))
    }

    pub fn was_told(&self, message: Message) -> bool {
        self.effects.contains(&Effect::Message(message))
    }
}
