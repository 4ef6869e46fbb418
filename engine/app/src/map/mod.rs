//! The picture of one level as far as it has been explored.

mod signs;
pub mod walking;
pub mod wiring;

use torchlit_assets::colour::{BLACK, DARK_GREY, LIGHT_GREY, YELLOW};
use torchlit_game::{Direction, Game, Place};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Picture, Point, Rect};
use torchlit_screen::look;
use torchlit_screen::look::LINE;

use self::signs::{HEIGHT, Sign, WIDTH};
use crate::explored::{Chart, Fixture, Ground};

/// It has room for the largest level, with the rock around it.
pub const AREA: Rect = Rect::new(8, 18, 34 * WIDTH, 34 * HEIGHT);
pub const MOST_ZOOM: i32 = 4;
/// A level of which little is known is not made larger than this unasked.
const MOST_ZOOM_AT_FIRST: i32 = 2;

/// Where the squares of one map are on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    map: u8,
    /// The columns and rows that are known. Nothing tells of the level's true size.
    known: Rect,
    pub zoom: i32,
    area: Rect,
    /// The corner of the square in column 0 and row 0.
    origin: Point,
}

impl Sheet {
    /// All that is known of a map, in the large map's place.
    pub fn new(chart: &Chart, map: u8) -> Self {
        let marked = chart.marks(map).map(|(place, _)| place);
        let places = marked.chain(chart.notes(map).map(|(place, _)| place));
        let squares = places.map(|place| Rect::new(place.x.into(), place.y.into(), 1, 1));
        let known = squares.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let zoom = AREA.width / WIDTH / known.width.max(known.height);
        let sheet = Self {
            map,
            known,
            zoom: 1,
            area: AREA,
            origin: Point::ORIGIN,
        };
        sheet.zoomed(
            zoom.min(MOST_ZOOM_AT_FIRST),
            Place::default(),
            AREA.centre(),
        )
    }

    /// At another size, with the middle of a square as near to `at` as leaves no room unused.
    pub fn zoomed(self, zoom: i32, place: Place, at: Point) -> Self {
        let sheet = self.placed(zoom.clamp(1, MOST_ZOOM), place, at);
        let (width, height) = (WIDTH * sheet.zoom, HEIGHT * sheet.zoom);
        let along = |origin: i32, (from, room): (i32, i32), (first, length): (i32, i32)| match room
            - length
        {
            spare @ 0.. => from + spare / 2 - first,
            lack => origin.clamp(from + lack - first, from - first),
        };
        let Self {
            known,
            area,
            origin,
            ..
        } = sheet;
        let x = along(
            origin.x,
            (area.x, area.width),
            (known.x * width, known.width * width),
        );
        let y = along(
            origin.y,
            (area.y, area.height),
            (known.y * height, known.height * height),
        );
        Self {
            origin: Point::new(x, y),
            ..sheet
        }
    }

    /// Moved just enough to show a square and its neighbours.
    pub fn showing(self, place: Place) -> Self {
        let square = self.square(place);
        let room = look::inset(self.area, 2 * square.width);
        let Point { x, y } = square.centre();
        let at = Point::new(
            x.clamp(room.x, room.right()),
            y.clamp(room.y, room.bottom()),
        );
        self.zoomed(self.zoom, place, at)
    }

    fn placed(self, zoom: i32, place: Place, at: Point) -> Self {
        let (width, height) = (WIDTH * zoom, HEIGHT * zoom);
        let origin = at.moved(
            -i32::from(place.x) * width - width / 2,
            -i32::from(place.y) * height - height / 2,
        );
        Self {
            zoom,
            origin,
            ..self
        }
    }

    /// The square of this sheet that is nearest to a column and row.
    pub fn nearest(self, place: Place) -> Place {
        let within = |at: i16, from: i32, to: i32| i32::from(at).clamp(from, to - 1) as i16;
        Place::new(
            self.map,
            within(place.x, self.known.x, self.known.right()),
            within(place.y, self.known.y, self.known.bottom()),
        )
    }

    pub fn square_at(self, at: Point) -> Option<Place> {
        let first = self.square(Place::new(self.map, 0, 0));
        let x = (at.x - first.x).div_euclid(first.width);
        let y = (at.y - first.y).div_euclid(first.height);
        let is_known = self.known.contains(Point::new(x, y)) && self.area.contains(at);
        is_known.then(|| Place::new(self.map, x as i16, y as i16))
    }

    pub fn square(self, place: Place) -> Rect {
        let (width, height) = (WIDTH * self.zoom, HEIGHT * self.zoom);
        let corner = (self.origin).moved(i32::from(place.x) * width, i32::from(place.y) * height);
        Rect::at(corner, width, height)
    }

    pub fn draw(self, chart: &Chart, game: &Game, cursor: Option<Place>, canvas: &mut Picture) {
        let Self { area, origin, .. } = self;
        let mut paper = Picture::filled(area.width, area.height, BLACK);
        let origin = origin - area.corner();
        Self { origin, ..self }.draw_squares(chart, game, cursor, &mut paper);
        look::well(canvas, look::inset(area, -1));
        canvas.blit(&paper, area.corner());
    }

    fn draw_squares(self, chart: &Chart, game: &Game, cursor: Option<Place>, canvas: &mut Picture) {
        let corner = |place| self.square(place).corner();
        for (place, mark) in chart.marks(self.map) {
            Sign::ground(mark.ground).draw(canvas, corner(place), self.zoom);
            if mark.ground == Ground::Wall {
                self.light_faces(chart, place, canvas);
            }
        }
        for (place, mark) in chart.marks(self.map) {
            for (side, fixture) in mark.fixtures() {
                // It leans toward the square from which it is reached.
                let Place { x, y, .. } = Place::default().ahead(side, self.zoom as i16);
                Sign::fixture(fixture).draw(
                    canvas,
                    corner(place).moved(x.into(), y.into()),
                    self.zoom,
                );
            }
        }
        for (place, _) in chart
            .marks(self.map)
            .filter(|(_, mark)| mark.left.is_some())
        {
            Sign::LEFT.draw(canvas, corner(place), self.zoom);
        }
        for (place, _) in chart.notes(self.map) {
            Sign::NOTE.draw(canvas, corner(place), self.zoom);
        }
        let party = game.party();
        if party.place.map == self.map && self.nearest(party.place) == party.place {
            let area = look::inset(self.square(party.place), self.zoom - 1);
            signs::draw_party(canvas, area, party.facing);
        }
        if let Some(around) = cursor.map(|it| look::inset(self.square(it), -1)) {
            for side in Direction::ALL {
                canvas.fill(edge(around, side), YELLOW);
            }
        }
    }

    /// Draws a line along the sides of a wall that border on known ground.
    fn light_faces(self, chart: &Chart, wall: Place, canvas: &mut Picture) {
        for side in Direction::ALL {
            if (chart.mark(wall.step(side))).is_some_and(|it| it.ground != Ground::Wall) {
                canvas.fill(edge(self.square(wall), side), LIGHT_GREY);
            }
        }
    }
}

fn edge(area: Rect, side: Direction) -> Rect {
    match side {
        Direction::North => Rect::new(area.x, area.y, area.width, 1),
        Direction::East => Rect::new(area.right() - 1, area.y, 1, area.height),
        Direction::South => Rect::new(area.x, area.bottom() - 1, area.width, 1),
        Direction::West => Rect::new(area.x, area.y, 1, area.height),
    }
}

pub fn ground_name(ground: Ground) -> &'static str {
    match ground {
        Ground::Floor => "FLOOR",
        Ground::Wall => "WALL",
        Ground::FalseWall => "FALSE WALL",
        Ground::Pit => "PIT",
        Ground::FalsePit => "FALSE PIT",
        Ground::Teleporter => "TELEPORTER",
        Ground::Stairs { up: true } => "STAIRS UP",
        Ground::Stairs { up: false } => "STAIRS DOWN",
        Ground::Door { open: true, .. } => "OPEN DOOR",
        Ground::Door { open: false, .. } => "DOOR",
    }
}

pub fn fixture_name(fixture: Fixture) -> &'static str {
    match fixture {
        Fixture::Fountain => "FOUNTAIN",
        Fixture::Altar => "ALTAR",
        Fixture::Alcove => "ALCOVE",
        Fixture::Inscription => "INSCRIPTION",
        Fixture::Mirror => "MIRROR",
        Fixture::Lock => "LOCK",
        Fixture::OpenedLock => "OPENED LOCK",
    }
}

/// Explains only the signs that this map has.
pub fn draw_legend(chart: &Chart, map: u8, area: Rect, art: &Art, canvas: &mut Picture) {
    let mut legend = std::collections::BTreeMap::new();
    for (_, mark) in chart.marks(map) {
        let ground = Sign::ground(mark.ground);
        if !matches!(mark.ground, Ground::Floor | Ground::Wall) {
            legend.insert(ground_name(mark.ground), [ground; 2]);
        }
        if mark.left.is_some() {
            legend.insert("LEFT BEHIND", [Sign::ground(Ground::Floor), Sign::LEFT]);
        }
        for (_, fixture) in mark.fixtures().filter(|&(_, it)| it != Fixture::OpenedLock) {
            legend.insert(fixture_name(fixture), [ground, Sign::fixture(fixture)]);
        }
    }
    if chart.notes(map).next().is_some() {
        legend.insert("YOUR NOTE", [Sign::ground(Ground::Floor), Sign::NOTE]);
    }
    let pitch = (area.height / legend.len().max(1) as i32).clamp(LINE - 2, LINE + 1);
    for ((name, signs), row) in legend.into_iter().zip(0..=area.height / pitch - 1) {
        let line = area.moved(0, row * pitch);
        canvas.fill(Rect::new(line.x, line.y - 1, WIDTH + 2, HEIGHT + 2), BLACK);
        for sign in signs {
            sign.draw(canvas, line.corner().moved(1, 0), 1);
        }
        let words = line.moved(WIDTH + 6, 0);
        look::write(art, canvas, words, name, LIGHT_GREY, DARK_GREY);
    }
}

/// Levels count from 1. Those that have several maps, as some fan dungeons do, are lettered.
pub fn level_name(game: &Game, map: u8) -> String {
    let levels: Vec<_> = game.maps().map(|plan| plan.level).collect();
    let level = levels.get(usize::from(map)).copied().unwrap_or(map);
    let earlier = levels.iter().take(map.into()).filter(|&&it| it == level);
    let letter = earlier.zip('B'..='Z').map(|(_, letter)| letter).last();
    format!(
        "LEVEL {}{}",
        u32::from(level) + 1,
        String::from_iter(letter)
    )
}
