//! A plan of each level, to look at beside its text.

use torchlit_formats::dungeon::{ChampionText, Dungeon, Square, Thing};
use torchlit_formats::graphics::Font;

use super::grid::{self, LEGEND};
use super::level_name;
use super::wires::{Wire, wires};
use crate::folder::Files;
use crate::pictures::Drawing;

const SQUARE: usize = 20;
const MARK: usize = 7;
/// In squares, like all that follows: the margin holds the numbering.
const MARGIN: usize = 1;
const LEGEND_WIDTH: usize = 7;

const PAPER: u8 = 0;
const INK: u8 = 1;
/// After those, a colour for each entry of [`LEGEND`] and then for each of [`MARKS`], and the wires.
#[rustfmt::skip]
const COLOURS: [[u8; 3]; 16] = [
    [250, 248, 242], [20, 20, 24],
    [84, 86, 98], [228, 222, 206], [206, 158, 98], [170, 150, 200],
    [140, 200, 240], [156, 158, 170], [170, 220, 160], [170, 220, 160],
    [224, 40, 40], [250, 190, 20], [0, 190, 120], [255, 255, 255], [210, 70, 230],
    [255, 110, 0],
];
const FIRST_SQUARE: u8 = 2;
const FIRST_MARK: u8 = FIRST_SQUARE + LEGEND.len() as u8;

const WIRE: u8 = FIRST_MARK + MARKS.len() as u8;

#[derive(Clone, Copy)]
enum Mark {
    Creatures,
    Objects,
    Sensor,
    Text,
    Champion,
}

const MARKS: [Mark; 5] = [
    Mark::Creatures,
    Mark::Objects,
    Mark::Sensor,
    Mark::Text,
    Mark::Champion,
];

impl Mark {
    /// Doors and teleporters have none: they show as their squares.
    fn of(thing: Thing, dungeon: &Dungeon) -> Option<Self> {
        match thing {
            Thing::Group(_) => Some(Self::Creatures),
            Thing::Sensor(_) => Some(Self::Sensor),
            Thing::Text(text) => {
                let champion = ChampionText::parse(&dungeon.text_at(text.offset)?).is_ok();
                Some(if champion { Self::Champion } else { Self::Text })
            }
            _ => thing.kind().is_object().then_some(Self::Objects),
        }
    }

    /// Its name, and the corner of the square that it takes.
    fn look(self) -> (&'static str, [usize; 2]) {
        match self {
            Self::Creatures => ("creatures", [0, 0]),
            Self::Objects => ("objects", [1, 1]),
            Self::Sensor => ("sensor", [1, 0]),
            Self::Text => ("text", [0, 1]),
            Self::Champion => ("champion", [0, 1]),
        }
    }
}

pub fn plans(dungeon: &Dungeon, font: &Font) -> Files {
    let plan = |level| {
        (
            format!("{}.png", level_name(level)),
            draw(dungeon, level, font).to_png(&COLOURS),
        )
    };
    (0..dungeon.maps.len()).map(plan).collect()
}

fn draw(dungeon: &Dungeon, level: usize, font: &Font) -> Drawing {
    let map = &dungeon.maps[level];
    let [columns, rows] = [map.width, map.height].map(usize::from);
    let width = MARGIN + columns + LEGEND_WIDTH;
    let height = 2 * MARGIN + rows.max(LEGEND.len() + MARKS.len() + 2);
    let mut plan = Plan {
        chart: Drawing::new(width * SQUARE, height * SQUARE, PAPER),
        font,
    };
    for x in 0..columns {
        plan.centre([MARGIN + x, 0], &x.to_string());
    }
    for y in 0..rows {
        plan.centre([0, MARGIN + y], &y.to_string());
    }
    for (x, y, tile) in map.positions() {
        let at = [x, y].map(|place| MARGIN + usize::from(place));
        plan.square(at, tile.square);
        if (level, x, y) == (0, dungeon.start.x, dungeon.start.y) {
            plan.centre(at, "S");
        }
        let things = dungeon
            .things(level, x, y)
            .filter_map(|thing| dungeon.records.get(thing));
        things
            .filter_map(|thing| Mark::of(thing, dungeon))
            .for_each(|mark| plan.mark(at, mark));
    }
    let place = |at: [u8; 2]| at.map(|it| MARGIN + usize::from(it));
    for Wire { from, to, .. } in wires(dungeon, level) {
        if let Some(to) = to.filter(|&[x, y]| map.tile(x, y).is_some() && [x, y] != from) {
            plan.wire(place(from), place(to));
        }
    }
    plan.legend(MARGIN + columns + 1, map.level, level == 0);
    plan.chart
}

struct Plan<'a> {
    chart: Drawing,
    font: &'a Font,
}

impl Plan<'_> {
    fn write(&mut self, [x, y]: [usize; 2], indent: usize, text: &str) {
        let top = y * SQUARE + (SQUARE - Font::HEIGHT) / 2;
        self.chart
            .label(self.font, x * SQUARE + indent, top, text, INK);
    }

    fn centre(&mut self, at: [usize; 2], text: &str) {
        self.write(at, (SQUARE - text.len() * Drawing::LETTER) / 2, text);
    }

    fn square(&mut self, at @ [x, y]: [usize; 2], square: Square) {
        let (letter, ..) = grid::legend(square);
        let entry = LEGEND
            .iter()
            .position(|entry| entry.0 == letter)
            .unwrap_or_default();
        self.chart.fill(
            x * SQUARE,
            y * SQUARE,
            SQUARE - 1,
            SQUARE - 1,
            FIRST_SQUARE + entry as u8,
        );
        if !matches!(square, Square::Wall { .. } | Square::Corridor { .. }) {
            self.centre(at, &letter.to_string());
        }
    }

    fn mark(&mut self, at: [usize; 2], mark: Mark) {
        let (_, corner) = mark.look();
        let [x, y] = [0, 1].map(|axis| at[axis] * SQUARE + corner[axis] * (SQUARE - 1 - MARK));
        self.chart.fill(x, y, MARK, MARK, INK);
        self.chart
            .fill(x + 1, y + 1, MARK - 2, MARK - 2, FIRST_MARK + mark as u8);
    }

    /// From a sensor's mark to a spot on the square that it signals.
    fn wire(&mut self, [x, y]: [usize; 2], to: [usize; 2]) {
        let from = [(x + 1) * SQUARE - 2 - MARK / 2, y * SQUARE + MARK / 2];
        let to @ [x, y] = to.map(|it| it * SQUARE + SQUARE / 2 - 1);
        self.chart.line(from, to, WIRE);
        self.chart.fill(x - 2, y - 2, 5, 5, WIRE);
    }

    fn legend(&mut self, x: usize, depth: u8, has_start: bool) {
        self.write([x, 0], 0, &format!("depth {depth}"));
        let mut y = 0;
        let mut entry = |plan: &mut Self, name: &str, square: Square| {
            y += 1;
            plan.square([x, y], square);
            plan.write([x + 1, y], Drawing::LETTER, name);
            [x, y]
        };
        for (_, name, square) in LEGEND {
            entry(self, name, square);
        }
        let floor = Square::Corridor { ornament: false };
        for mark in MARKS {
            let at = entry(self, mark.look().0, floor);
            self.mark(at, mark);
        }
        let at = entry(self, "wire's target", floor);
        self.wire(at, at);
        if has_start {
            let at = entry(self, "start", floor);
            self.centre(at, "S");
        }
    }
}
