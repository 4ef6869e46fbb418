//! The events that wait in the timeline.

use crate::bytes::{Reader, Stored, Writer};
use crate::dungeon::{Link, SensorEffect};
use crate::packed::{Field, packed};
use crate::{ByteOrder, Result};

/// One event slot. The default is a free one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Event {
    /// The tick when it is due. It is stored in 24 bits.
    pub due: u32,
    /// The index of its map.
    pub map: u8,
    /// Orders events of one tick and type. For those about a champion, the champion's index.
    pub priority: u8,
    /// What happens.
    pub kind: EventKind,
    /// The payload bytes that its kind does not use, in place.
    pub leftovers: [u8; 4],
}

/// The kinds of square that can be signalled. The discriminant is the event's type number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SignalTarget {
    /// Texts and generators on a corridor.
    Corridor = 5,
    /// Texts and sensors in a wall.
    Wall,
    /// A false wall.
    FalseWall,
    /// A teleporter.
    Teleporter,
    /// A pit.
    Pit,
    /// A door.
    Door,
}

packed! {
    /// Where a projectile is, and how it flies.
    pub struct Flight[1] {
        /// The column.
        x: u8 = 0[0..=4],
        /// The row.
        y: u8 = 0[5..=9],
        /// The way it is heading.
        direction: u8 = 0[10..=11],
        /// The energy that it loses at each step.
        step_energy: u8 = 0[12..=15],
    }
}

/// What an event does. `x` and `y` are a square on the event's map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its own fields")]
pub enum EventKind {
    /// The slot is free.
    #[default]
    Free,
    /// A door moves a step: `Set` opens and `Clear` closes.
    DoorMoves { x: u8, y: u8, effect: SensorEffect },
    /// A door breaks.
    DoorDestroyed { x: u8, y: u8 },
    /// A sensor's signal reaches a square.
    Signal {
        target: SignalTarget,
        x: u8,
        y: u8,
        cell: u8,
        effect: SensorEffect,
    },
    /// A champion may act again. `slot` is the ordinal of an inventory slot, or 0.
    ChampionReady { slot: u8 },
    /// A champion's damage figure goes away.
    HideDamage,
    /// A step of a rebirth at an altar, counting down from 2.
    Rebirth { x: u8, y: u8, cell: u8, step: u8 },
    /// A delayed sound. Its number differs between editions.
    Sound { x: u8, y: u8, sound: u16 },
    /// A fluxcage ends.
    FluxcageEnds { x: u8, y: u8, explosion: Link },
    /// An explosion acts.
    Explosion { x: u8, y: u8, explosion: Link },
    /// A group reacts to danger on its square.
    GroupInDanger { x: u8, y: u8 },
    /// A group reacts to a projectile.
    GroupHit { x: u8, y: u8 },
    /// A group reacts to the party's being next to it.
    GroupBumped { x: u8, y: u8 },
    /// A group, or one `creature` of it, changes its look. Its behaviour follows in `ticks`.
    GroupLook {
        creature: Option<u8>,
        x: u8,
        y: u8,
        ticks: u8,
    },
    /// A group, or one `creature` of it, acts. Its look changes in `ticks`.
    GroupBehaviour {
        creature: Option<u8>,
        x: u8,
        y: u8,
        ticks: u8,
    },
    /// A projectile moves. A `first` move hits nothing.
    Projectile {
        first: bool,
        projectile: Link,
        flight: Flight,
    },
    /// The Atari game's check that its timeline runs.
    Watchdog,
    /// A group that is on no square tries again to arrive at one.
    GroupArrives {
        audible: bool,
        x: u8,
        y: u8,
        group: Link,
    },
    /// A generator is ready again.
    GeneratorReady { x: u8, y: u8 },
    /// Light or darkness fades. A negative `power` takes light away.
    Light { power: i16 },
    /// Invisibility ends.
    InvisibilityEnds,
    /// One champion's shield ends.
    ChampionShieldEnds { defence: i16 },
    /// Seeing through walls ends.
    SeeThroughWallsEnds,
    /// The party's shield ends.
    PartyShieldEnds { defence: i16 },
    /// Poison acts on a champion.
    Poison { strength: i16 },
    /// The spell shield ends.
    SpellShieldEnds { defence: i16 },
    /// The fire shield ends.
    FireShieldEnds { defence: i16 },
    /// Footprints end.
    FootprintsEnd,
    /// Any other type number, or a payload that its type cannot have. It is kept as leftovers.
    Other(u8),
}

impl EventKind {
    /// Decodes a type number and its four payload bytes.
    pub fn decode(number: u8, payload: [u8; 4], order: ByteOrder) -> Self {
        use SignalTarget::{Corridor, Door, FalseWall, Pit, Teleporter, Wall};
        let [x, y, third, fourth] = payload;
        let (first_word, word) = (order.word([x, y]), order.word([third, fourth]));
        let (amount, effect) = (first_word as i16, SensorEffect::from_bits(fourth.into()));
        match number {
            0 => Self::Free,
            1 if fourth < 4 => Self::DoorMoves { x, y, effect },
            2 => Self::DoorDestroyed { x, y },
            5..=10 if fourth < 4 => {
                let target =
                    [Corridor, Wall, FalseWall, Teleporter, Pit, Door][usize::from(number - 5)];
                Self::Signal {
                    target,
                    x,
                    y,
                    cell: third,
                    effect,
                }
            }
            11 => Self::ChampionReady { slot: x },
            12 => Self::HideDamage,
            13 => Self::Rebirth {
                x,
                y,
                cell: third,
                step: fourth,
            },
            20 => Self::Sound { x, y, sound: word },
            24 => Self::FluxcageEnds {
                x,
                y,
                explosion: Link(word),
            },
            25 => Self::Explosion {
                x,
                y,
                explosion: Link(word),
            },
            29 => Self::GroupInDanger { x, y },
            30 => Self::GroupHit { x, y },
            31 => Self::GroupBumped { x, y },
            32..=36 => Self::GroupLook {
                creature: number.checked_sub(33),
                x,
                y,
                ticks: third,
            },
            37..=41 => Self::GroupBehaviour {
                creature: number.checked_sub(38),
                x,
                y,
                ticks: third,
            },
            48 | 49 => Self::Projectile {
                first: number == 48,
                projectile: Link(first_word),
                flight: Flight::from_words([word]),
            },
            53 => Self::Watchdog,
            60 | 61 => Self::GroupArrives {
                audible: number == 61,
                x,
                y,
                group: Link(word),
            },
            65 => Self::GeneratorReady { x, y },
            70 => Self::Light { power: amount },
            71 => Self::InvisibilityEnds,
            72 => Self::ChampionShieldEnds { defence: amount },
            73 => Self::SeeThroughWallsEnds,
            74 => Self::PartyShieldEnds { defence: amount },
            75 => Self::Poison { strength: amount },
            77 => Self::SpellShieldEnds { defence: amount },
            78 => Self::FireShieldEnds { defence: amount },
            79 => Self::FootprintsEnd,
            _ => Self::Other(number),
        }
    }

    /// Its type number, and its payload laid over `leftovers`.
    pub fn encode(self, leftovers: [u8; 4], order: ByteOrder) -> (u8, [u8; 4]) {
        let [_, second, third, fourth] = leftovers;
        let square = |x, y| [x, y, third, fourth];
        let with_word = |[x, y]: [u8; 2], word| {
            let [third, fourth] = order.word_bytes(word);
            [x, y, third, fourth]
        };
        let amount = |amount: i16| {
            let [first, second] = order.word_bytes(amount as u16);
            square(first, second)
        };
        let ordinal = |creature: Option<u8>| creature.map_or(0, |index| (index & 3) + 1);
        match self {
            Self::Free => (0, leftovers),
            Self::DoorMoves { x, y, effect } => (1, [x, y, third, effect as u8]),
            Self::DoorDestroyed { x, y } => (2, square(x, y)),
            Self::Signal {
                target,
                x,
                y,
                cell,
                effect,
            } => (target as u8, [x, y, cell, effect as u8]),
            Self::ChampionReady { slot } => (11, square(slot, second)),
            Self::HideDamage => (12, leftovers),
            Self::Rebirth { x, y, cell, step } => (13, [x, y, cell, step]),
            Self::Sound { x, y, sound } => (20, with_word([x, y], sound)),
            Self::FluxcageEnds { x, y, explosion } => (24, with_word([x, y], explosion.0)),
            Self::Explosion { x, y, explosion } => (25, with_word([x, y], explosion.0)),
            Self::GroupInDanger { x, y } => (29, square(x, y)),
            Self::GroupHit { x, y } => (30, square(x, y)),
            Self::GroupBumped { x, y } => (31, square(x, y)),
            Self::GroupLook {
                creature,
                x,
                y,
                ticks,
            } => (32 + ordinal(creature), [x, y, ticks, fourth]),
            Self::GroupBehaviour {
                creature,
                x,
                y,
                ticks,
            } => (37 + ordinal(creature), [x, y, ticks, fourth]),
            Self::Projectile {
                first,
                projectile,
                flight,
            } => (
                49 - u8::from(first),
                with_word(order.word_bytes(projectile.0), flight.words()[0]),
            ),
            Self::Watchdog => (53, leftovers),
            Self::GroupArrives {
                audible,
                x,
                y,
                group,
            } => (60 + u8::from(audible), with_word([x, y], group.0)),
            Self::GeneratorReady { x, y } => (65, square(x, y)),
            Self::Light { power } => (70, amount(power)),
            Self::InvisibilityEnds => (71, leftovers),
            Self::ChampionShieldEnds { defence } => (72, amount(defence)),
            Self::SeeThroughWallsEnds => (73, leftovers),
            Self::PartyShieldEnds { defence } => (74, amount(defence)),
            Self::Poison { strength } => (75, amount(strength)),
            Self::SpellShieldEnds { defence } => (77, amount(defence)),
            Self::FireShieldEnds { defence } => (78, amount(defence)),
            Self::FootprintsEnd => (79, leftovers),
            Self::Other(number) => (number, leftovers),
        }
    }

    /// Its type number. Of two events due in one tick, the higher number runs first.
    pub fn number(self) -> u8 {
        self.encode([0; 4], ByteOrder::Little).0
    }
}

impl Stored for Event {
    fn get(reader: &mut Reader) -> Result<Self> {
        let when = reader.u32()?;
        let [number, priority] = reader.array()?;
        let payload = reader.array()?;
        let kind = EventKind::decode(number, payload, reader.order);
        let (_, used) = kind.encode([0; 4], reader.order);
        Ok(Self {
            due: when & 0xFF_FFFF,
            map: (when >> 24) as u8,
            priority,
            kind,
            leftovers: std::array::from_fn(|i| payload[i] ^ used[i]),
        })
    }

    fn put(&self, writer: &mut Writer) {
        let (number, payload) = self.kind.encode(self.leftovers, writer.order);
        writer.u32(u32::from(self.map) << 24 | self.due & 0xFF_FFFF);
        writer.raw(&[number, self.priority]);
        writer.raw(&payload);
    }
}
