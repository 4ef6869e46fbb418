//! The tables that the Atari ST games keep among their pictures, and DOS keeps in its program.

use std::collections::BTreeMap;

use super::{Graphics, Rect, Zone, names};
use crate::bytes::Reader;
use crate::{ByteOrder, ColourDepth, Palette, Result};

const VIEW: u16 = 558;
const OBJECTS_AND_CREATURES: u16 = 559;
const ACTIONS_AND_SPELLS: u16 = 560;
const COLOURS: u16 = 562;

const VIEW_LENGTH: usize = 4720;
const ACTION_NAMES: usize = 372;
const ACTIONS: usize = 44;
/// The translations have more room.
const ENGLISH_ACTION_NAMES_LENGTH: usize = 300;

const CENTRE: u16 = 0;
const TOP_LEFT: u16 = 1;
const TOP_CENTRE: u16 = 5;
const BOTTOM_CENTRE: u16 = 7;
const WHOLE_VIEW: Rect = Rect {
    x: 0,
    y: 0,
    width: 224,
    height: 136,
};

/// Where things go in the dungeon view, and how creatures are coloured.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AtariView {
    /// By the numbers of the DOS layout. Three runs are the Atari's alone: further sets of floor
    /// ornaments from 1511, low objects from 2600, and objects in flight from 2700.
    pub zones: BTreeMap<u16, Zone>,
    /// Which set of zones each wall ornament uses.
    pub wall_ornament_sets: [u8; 60],
    /// The same for floor ornaments.
    pub floor_ornament_sets: [u8; 9],
    /// The same for door ornaments.
    pub door_ornament_sets: [u8; 12],
    /// By creature type.
    pub creatures: [CreatureLook; 27],
    /// The colours that creatures may ask for.
    pub creature_colours: [CreatureColours; 13],
}

/// How a type of creature is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CreatureLook {
    /// Which set of zones it stands in.
    pub set: u8,
    /// The colour that its pictures leave undrawn.
    pub key: u8,
    /// Which of [`AtariView::creature_colours`] it wants for colours 9 and 10.
    pub colours: [Option<u8>; 2],
}

/// One colour that creatures may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CreatureColours {
    /// From full light to the darkest.
    pub by_darkness: [[u8; 3]; 6],
    /// The index that stands in for it two squares away, and three.
    pub dimmed: [u8; 2],
}

/// The colours of the screens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AtariPalettes {
    /// The dungeon, from full light to the darkest.
    pub by_darkness: [Palette; 6],
    /// The entrance.
    pub entrance: Palette,
    /// The credits.
    pub credits: Palette,
}

impl Graphics {
    /// The Atari's table of the dungeon view.
    pub fn atari_view(&self) -> Result<AtariView> {
        let bytes = self.bytes(VIEW)?;
        let mut reader = Reader::new(&bytes, ByteOrder::Big, format_args!("item {VIEW}"));
        let table = Table(reader.take(VIEW_LENGTH)?);
        let look = |index: usize| {
            let [set_and_key, colours] = table.array(842 + 12 * index);
            CreatureLook {
                set: set_and_key >> 4,
                key: set_and_key & 15,
                colours: [colours & 15, colours >> 4].map(|ordinal| ordinal.checked_sub(1)),
            }
        };
        let colours = |index: usize| CreatureColours {
            by_darkness: std::array::from_fn(|darkness| {
                let [red, rest] = table.array(650 + 14 * index + 2 * darkness);
                [red, rest >> 4, rest].map(|level| ColourDepth::Three.widen(level))
            }),
            dimmed: table
                .array(662 + 14 * index)
                .map(|tenfold| tenfold / 10 % 16),
        };
        let mut zones = BTreeMap::new();
        table.masonry(&mut zones);
        table.ornaments(&mut zones);
        table.things(&mut zones);
        table.explosions(&mut zones);
        Ok(AtariView {
            zones,
            wall_ornament_sets: table.array(3146),
            floor_ornament_sets: table.array(3136),
            door_ornament_sets: table.array(3124),
            creatures: std::array::from_fn(look),
            creature_colours: std::array::from_fn(colours),
        })
    }

    /// The Atari's palettes. That of the title is in its program.
    pub fn atari_palettes(&self) -> Result<AtariPalettes> {
        let bytes = self.bytes(COLOURS)?;
        let mut reader = Reader::new(&bytes, ByteOrder::Big, format_args!("item {COLOURS}"));
        reader.take(1278)?;
        let mut palettes = [Palette::default(); 8];
        for palette in &mut palettes {
            *palette = ColourDepth::Three.read_palette(reader.take(32)?)?;
        }
        let [by_darkness @ .., entrance, credits] = palettes;
        Ok(AtariPalettes {
            by_darkness,
            entrance,
            credits,
        })
    }

    /// The Atari's names of the actions, in their order.
    pub fn atari_action_names(&self) -> Result<Vec<String>> {
        let bytes = self.bytes(ACTIONS_AND_SPELLS)?;
        let names = bytes.get(ACTION_NAMES..).unwrap_or_default();
        let ended = names.split_inclusive(|&byte| byte == 0).take(ACTIONS);
        names::decode_ended(&names[..ended.map(<[u8]>::len).sum()])
    }

    /// The SHA-256 of the figures by which the Atari plays: those of objects, creatures, actions
    /// and spells. It is the same for files that differ only in pictures or English names.
    pub fn atari_rules_hash(&self) -> Result<String> {
        let mut figures = self.bytes(ACTIONS_AND_SPELLS)?.into_owned();
        if let Some(names) =
            figures.get_mut(ACTION_NAMES..ACTION_NAMES + ENGLISH_ACTION_NAMES_LENGTH)
        {
            names.fill(0);
        }
        figures.extend(self.bytes(OBJECTS_AND_CREATURES)?.iter());
        Ok(crate::sha256(&figures))
    }
}

/// The whole table of the view, so that every offset below lies inside it.
struct Table<'a>(&'a [u8]);

type Zones = BTreeMap<u16, Zone>;

impl Table<'_> {
    fn array<const N: usize>(&self, offset: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[offset + index])
    }

    fn numbers<const N: usize>(&self, offset: usize) -> [i32; N] {
        self.array(offset).map(i32::from)
    }

    /// A record begins with its left, right, top and bottom pixels.
    fn boxed(&self, offset: usize) -> Zone {
        let [x, right, y, bottom] = self.numbers(offset);
        let (width, height) = (right + 1 - x, bottom + 1 - y);
        Zone::new(
            TOP_LEFT,
            [x, y],
            Rect {
                x,
                y,
                width,
                height,
            },
        )
    }

    fn sized(&self, offset: usize) -> Zone {
        let (zone, [.., height]) = (self.boxed(offset), self.numbers::<6>(offset));
        Zone {
            size: Some([zone.clip.width, height]),
            ..zone
        }
    }

    fn masonry(&self, zones: &mut Zones) {
        let mut run = |first: usize, numbers: &mut dyn Iterator<Item = u16>| {
            zones.extend(numbers.zip((first..).step_by(8).map(|at| self.boxed(at))));
        };
        run(4052, &mut (721..=734).rev().chain([718]));
        run(4172, &mut (704..=706).chain(709..=717).chain([703, 702]));
        run(4292, &mut (864..=872).rev());
        run(4364, &mut (852..=863).rev());
        run(4460, &mut (826..=833).rev());
        run(4524, &mut (815..=825).rev());
        run(4612, &mut (802..=812).rev());
        zones.extend(
            [(735, 3054), (737, 4700), (736, 4704)].map(|(zone, at)| (zone, self.boxed(at))),
        );
        zones.extend(
            [(700, 0), (701, 66)].map(|(zone, y)| (zone, Zone::new(TOP_LEFT, [0, y], WHOLE_VIEW))),
        );

        for (record, at) in (0..90).zip((3332..).step_by(8)) {
            let (mut zone, [.., half_width, _, skip_x, skip_y]) =
                (self.boxed(at), self.numbers::<8>(at));
            let is_right_leaf = record % 10 >= 7;
            zone.point[0] += if is_right_leaf { half_width } else { 0 } - skip_x;
            zone.point[1] -= skip_y;
            if half_width != 0 {
                zones.insert(3800 - record / 10 * 10 + record % 10, zone);
            }
        }
    }

    fn ornaments(&self, zones: &mut Zones) {
        let records = |first: usize, count: u16| (0..count).zip((first..).step_by(6));
        zones.extend(records(2152, 4).map(|(index, at)| (1950 + index, self.sized(at))));
        zones.extend(records(2176, 12).map(|(index, at)| (2000 + index, self.sized(at))));
        for (index, at) in records(2248, 3 * 9) {
            zones.insert(1502 + index / 9 * 11 + index % 9, self.boxed(at));
        }
        for (index, at) in records(2410, 8 * 13) {
            let mut zone = self.sized(at);
            // Two squares ahead, the fronts on either side are cut by the edge of the view.
            match (index % 13, &mut zone.size) {
                (7, Some([width, _])) => {
                    *width = self.boxed(at + 6).clip.width;
                    zone.point[0] += zone.clip.width - *width;
                }
                (9, Some([width, _])) => *width = self.boxed(at - 6).clip.width,
                _ => {}
            }
            zones.insert(1006 + index / 13 * 15 + index % 13, zone);
        }
        for (zone, bottom) in (1000..).zip(self.numbers::<4>(3050)) {
            zones.insert(zone, Zone::new(TOP_CENTRE, [112, bottom - 7], WHOLE_VIEW));
        }
    }

    /// Objects, things in flight and creatures. Each square has five points.
    fn things(&self, zones: &mut Zones) {
        // DOS has rows for the outer lanes too.
        let dos_row = |row: u16| if row < 3 { row } else { row + 2 };
        let points = |first: usize, rows: u16| {
            let all = (0..3 * rows * 5).zip((first..).step_by(2));
            all.map(move |(index, at)| {
                (
                    index / 5 / rows,
                    index / 5 % rows,
                    index % 5,
                    self.numbers(at),
                )
            })
            .filter(|&(.., [_, y])| y != 0)
        };
        let mut add =
            |number, anchor, point| zones.insert(number, Zone::new(anchor, point, WHOLE_VIEW));
        for (set, row, spot, [x, y]) in points(1156, 10) {
            let cell = 4 * dos_row(row) + spot;
            match (set, spot) {
                (_, 4) if row < 7 => add(2548 + 7 * set + row, BOTTOM_CENTRE, [x + 1, y]),
                (0, 0..4) => {
                    add(2500 + cell, BOTTOM_CENTRE, [x + 1, y]);
                    add(2700 + cell, BOTTOM_CENTRE, [x + 1, 47]);
                    add(2900 + cell, CENTRE, [x + 1, 48])
                }
                (2, 0..4) => add(2600 + cell, BOTTOM_CENTRE, [x + 1, y]),
                _ => None,
            };
        }
        for (set, row, spot, [x, y]) in points(264, 11) {
            // The last two rows are beside the party, whose own square has none.
            let lane = [0, -1, 1][usize::from(if row < 9 { row % 3 } else { row - 8 })];
            let number = 3200 + 65 * set + 5 * dos_row(row) + spot;
            add(number, BOTTOM_CENTRE, [x + 1 + 100 * lane, y]);
        }
    }

    fn explosions(&self, zones: &mut Zones) {
        let centre = |at: usize| {
            let point = [at, at + 2].map(|at| i32::from(i16::from_be_bytes(self.array(at))) + 1);
            Zone::new(CENTRE, point, WHOLE_VIEW)
        };
        zones.extend((3000..3014).zip((0..).step_by(6).map(centre)));
        for (row, index) in (0..6).chain(8..17).zip(0..) {
            zones.insert(3014 + row, centre(204 + 4 * index));
            zones.insert(3031 + 2 * row, centre(84 + 8 * index));
            zones.insert(3032 + 2 * row, centre(88 + 8 * index));
        }
    }
}
