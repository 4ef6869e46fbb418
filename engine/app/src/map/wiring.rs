//! A whole level as its maker sees it: every square, sensor, wire and creature.

use torchlit_assets::colour::{CYAN, GOLD, GREEN, RED, WHITE};
use torchlit_game::{Game, Place, Square};
use torchlit_screen::frame::{Picture, Point, Rect};
use torchlit_workshop::dungeon_text::{Wire, wires};

use super::Sheet;
use crate::explored::{Chart, Ground};

/// The colours of the marks, for a legend.
pub const LEGEND: [(u8, &str); 4] = [
    (GOLD, "SENSOR"),
    (CYAN, "WIRE"),
    (GREEN, "JUST FIRED"),
    (RED, "CREATURES"),
];

/// One level at one moment.
pub struct Wiring {
    map: u8,
    pub chart: Chart,
    pub sheet: Sheet,
    wires: Vec<Wire>,
}

impl Wiring {
    pub fn of(game: &Game, map: u8) -> Self {
        let mut chart = Chart::default();
        for place in squares(game, map) {
            chart.set_mark(place, Some(ground(game.square(place)).into()));
        }
        Self {
            map,
            sheet: Sheet::new(&chart, map),
            chart,
            wires: wires(&game.to_save().dungeon, map.into()),
        }
    }

    /// Each sensor with its square, and the square that it signals.
    pub fn sensors(&self) -> impl Iterator<Item = (&'static str, Place, Option<Place>)> {
        let place = |[x, y]: [u8; 2]| Place::new(self.map, x.into(), y.into());
        (self.wires.iter()).map(move |it| (it.sensor, place(it.from), it.to.map(place)))
    }

    /// The wires of the square under the cursor stand out, and more so those that have `fired`.
    pub fn draw(&self, game: &Game, cursor: Place, fired: &[Place], canvas: &mut Picture) {
        self.sheet.draw(&self.chart, game, Some(cursor), canvas);
        let middle = |place| self.sheet.square(place).centre();
        let mut sensors = Vec::from_iter(self.sensors());
        let rank = |from, to| (fired.contains(&from), from == cursor || to == Some(cursor));
        sensors.sort_by_key(|&(_, from, to)| rank(from, to));
        for &(_, from, to) in &sensors {
            let (colour, step) = match rank(from, to) {
                (true, _) => (GREEN, 1),
                (_, true) => (WHITE, 1),
                _ => (CYAN, 2),
            };
            if let Some(to) = to.filter(|&to| self.sheet.nearest(to) == to) {
                draw_line(canvas, middle(from), middle(to), step, colour);
            }
        }
        let dot = |canvas: &mut Picture, place, colour| {
            let side = self.sheet.square(place).height / 2;
            canvas.fill(
                Rect::at(middle(place).moved(-side / 2, -side / 2), side, side),
                colour,
            );
        };
        for (_, from, _) in sensors.into_iter().filter(|it| it.1 != game.party().place) {
            dot(
                canvas,
                from,
                if fired.contains(&from) { GREEN } else { GOLD },
            );
        }
        for place in squares(game, self.map).filter(|&it| game.group(it).is_some()) {
            canvas.fill(
                torchlit_screen::look::inset(self.sheet.square(place), 1),
                RED,
            );
        }
    }
}

fn squares(game: &Game, map: u8) -> impl Iterator<Item = Place> + use<> {
    let size = game.maps().nth(map.into()).map(|it| (it.width, it.height));
    let (width, height) = size.unwrap_or_default();
    (0..height).flat_map(move |y| (0..width).map(move |x| Place::new(map, x, y)))
}

fn ground(square: Square) -> Ground {
    match square {
        Square::Wall { .. } => Ground::Wall,
        Square::FalseWall { open: false, .. } => Ground::FalseWall,
        Square::Pit {
            open: true,
            imaginary: false,
            ..
        } => Ground::Pit,
        Square::Pit { .. } => Ground::FalsePit,
        Square::Teleporter { .. } => Ground::Teleporter,
        Square::Stairs { up, .. } => Ground::Stairs { up },
        Square::Door { north_south, .. } => Ground::Door {
            north_south,
            open: !square.blocks_party(),
        },
        Square::Corridor { .. } | Square::FalseWall { .. } => Ground::Floor,
    }
}

/// With a `step` of 2 it is dotted.
fn draw_line(canvas: &mut Picture, from: Point, to: Point, step: usize, colour: u8) {
    let Point { x, y } = to - from;
    let length = x.abs().max(y.abs()).max(1);
    for along in (0..=length).step_by(step) {
        canvas.fill(
            Rect::at(from.moved(x * along / length, y * along / length), 1, 1),
            colour,
        );
    }
}
