//! The map, with a cursor that reads squares and writes notes on them.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, WHITE, YELLOW};
use torchlit_game::{Direction, Place};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Point, Rect, SCREEN};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::inset;

use super::note::{Ending, NoteEditor};
use super::{Context, Intent, Page, notice};
use crate::explored::{Explored, Medium};
use crate::input::{Control, InputState, MenuInput, Nav, Request};
use crate::map;
use crate::map::Sheet;
use crate::menu::{Menu, Picked};
use crate::play::Session;

const LEVEL: Rect = Rect::new(217, 17, 96, 12);
const LEVEL_BUTTONS: [(Rect, &str, Nav); 2] = [
    (Rect::new(217, 17, 15, 12), "<", Nav::Previous),
    (Rect::new(298, 17, 15, 12), ">", Nav::Next),
];
const ZOOM_BUTTONS: [(Rect, &str, i32); 2] = [
    (Rect::new(7, 3, 28, 11), "OUT", -1),
    (Rect::new(37, 3, 28, 11), "IN", 1),
];
const READING: Rect = Rect::new(217, 32, 96, 69);
const LEGEND: Rect = Rect::new(217, 105, 96, 86);

struct Map {
    frame: Menu<()>,
    cursor: Place,
    sheet: Sheet,
    /// The zoom has been chosen, and so holds for every level.
    is_zoomed: bool,
    editor: Option<NoteEditor>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    match context.session {
        Some(session) => Box::new(Map {
            frame: Menu::new("MAP", Vec::new()).full_screen(SCREEN),
            cursor: session.game.party().place,
            sheet: Sheet::new(&session.explored.chart, session.game.party().place.map),
            is_zoomed: false,
            editor: None,
        }),
        None => notice("MAP", "NO GAME IS ON.", [("OK", Intent::Back)]),
    }
}

impl Map {
    /// The square under the cursor stays where it is, so the mouse keeps pointing at it.
    fn zoom(&mut self, by: i32) {
        let at = self.sheet.square(self.cursor).centre();
        self.sheet = self.sheet.zoomed(self.sheet.zoom + by, self.cursor, at);
        self.is_zoomed = true;
    }

    fn step(&mut self, direction: Direction) {
        self.cursor = self.sheet.nearest(self.cursor.step(direction));
        self.sheet = self.sheet.showing(self.cursor);
    }

    fn point_at(&mut self, at: Point) -> bool {
        let square = self.sheet.square_at(at);
        self.cursor = square.unwrap_or(self.cursor);
        square.is_some()
    }

    fn turn_to(&mut self, nav: Nav, session: &Session) {
        let (chart, party) = (&session.explored.chart, session.game.party().place);
        if let Some(map) = self.neighbour(nav, session) {
            let start = if map == party.map { party } else { self.cursor };
            let sheet = Sheet::new(chart, map);
            let zoom = if self.is_zoomed {
                self.sheet.zoom
            } else {
                sheet.zoom
            };
            self.cursor = sheet.nearest(start);
            self.sheet = sheet.zoomed(zoom, self.cursor, map::AREA.centre());
        }
    }

    /// The visited map before or after this one.
    fn neighbour(&self, nav: Nav, session: &Session) -> Option<u8> {
        let mut maps = session.explored.chart.maps().into_iter();
        match nav {
            Nav::Previous => maps.rfind(|&map| map < self.cursor.map),
            _ => maps.find(|&map| map > self.cursor.map),
        }
    }

    /// What there is to say about the square under the cursor, and in which colours.
    fn reading(&self, Explored { chart, journal, .. }: &Explored, art: &Art) -> Vec<(String, u8)> {
        let name = chart.mark(self.cursor).map_or("NOT SEEN", |mark| {
            let fixture = mark.fixtures().map(|(_, it)| map::fixture_name(it)).next();
            fixture.unwrap_or(map::ground_name(mark.ground))
        });
        let mut said = vec![(name.to_owned(), WHITE)];
        let left = chart.mark(self.cursor).and_then(|mark| mark.left);
        said.extend(left.map(|icon| (format!("LEFT: {}", art.object_name(icon)), WHITE)));
        said.extend(chart.note(self.cursor).map(|it| (it.to_owned(), YELLOW)));
        for entry in journal.entries() {
            if entry.medium == Medium::Inscription && entry.place() == self.cursor {
                said.push((super::journal::in_words(entry), CYAN));
            }
        }
        said
    }
}

impl Page for Map {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        let session = context.session?;
        if let Some(editor) = &mut self.editor {
            let ending = editor.take(press)?;
            self.editor = None;
            return match ending {
                Ending::Kept(text) => Some(Intent::Note(self.cursor, text)),
                Ending::Cancelled => None,
            };
        }
        if press.request == Some(Request::Map) || self.frame.take(press) == Some(Picked::Back) {
            return Some(Intent::Back);
        }
        let click = press.click.map(|(x, y)| Point::new(x, y));
        let clicked = ZOOM_BUTTONS
            .iter()
            .find(|it| click.is_some_and(|at| it.0.contains(at)));
        match (press.control, clicked) {
            (Some(Control::ZoomIn), _) => self.zoom(1),
            (Some(Control::ZoomOut), _) => self.zoom(-1),
            (_, Some(&(.., by))) => self.zoom(by),
            _ => {}
        }
        let nav = match click {
            Some(at) if self.point_at(at) => Nav::Accept,
            Some(at) => LEVEL_BUTTONS.iter().find(|it| it.0.contains(at))?.2,
            None => press.nav?,
        };
        match nav {
            Nav::Up => self.step(Direction::North),
            Nav::Right => self.step(Direction::East),
            Nav::Down => self.step(Direction::South),
            Nav::Left => self.step(Direction::West),
            Nav::Previous | Nav::Next => self.turn_to(nav, session),
            Nav::Accept | Nav::Back => {
                let note = session.explored.chart.note(self.cursor);
                self.editor = Some(NoteEditor::new(note.unwrap_or_default()));
            }
        }
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let (art, Some(session)) = (&context.setup.art, context.session) else {
            return;
        };
        self.frame.draw(art, frame);
        let (chart, canvas) = (&session.explored.chart, &mut frame.canvas);
        (self.sheet).draw(chart, &session.game, Some(self.cursor), canvas);
        for (area, name, by) in ZOOM_BUTTONS {
            if (1..=map::MOST_ZOOM).contains(&(self.sheet.zoom + by)) {
                look::button(art, canvas, area, [name, ""], false);
            }
        }
        let level = map::level_name(&session.game, self.cursor.map);
        look::centred(art, canvas, LEVEL.moved(0, 4), &level, WHITE, DARK_GREY);
        for (area, sign, nav) in LEVEL_BUTTONS {
            if self.neighbour(nav, session).is_some() {
                look::button(art, canvas, area, [sign, ""], false);
            }
        }
        look::well(canvas, READING);
        let mut room = inset(READING, 3);
        for (text, ink) in self.reading(&session.explored, art) {
            room = look::paragraph(art, canvas, room, &text, ink, BLACK);
        }
        map::draw_legend(chart, self.cursor.map, LEGEND, art, canvas);
        if let Some(editor) = &self.editor {
            editor.draw(art, canvas);
        }
    }

    fn hover(&mut self, at: Point, _: &Context) {
        match &mut self.editor {
            Some(editor) => drop(editor.hover(at)),
            None => drop(self.point_at(at)),
        }
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        if self.editor.is_none() && lines_down != 0 {
            self.zoom(-lines_down.signum());
        }
    }

    fn takes_every_press(&self) -> bool {
        self.editor.is_some()
    }

    fn guide(&self, input: &InputState) -> Guide {
        match self.editor {
            Some(_) => NoteEditor::guide(input),
            None => input.screen_guide(&[
                (&[Control::Accept], "NOTE"),
                (&[Control::ZoomOut, Control::ZoomIn], "ZOOM"),
                (&[Control::Previous, Control::Next], "LEVEL"),
                (&[Control::Back], "BACK"),
            ]),
        }
    }
}
