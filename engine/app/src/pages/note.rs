//! Writing a note: by typing, or on a board of letters for the mouse and the controller.

use torchlit_assets::colour::{BLACK, DARK_GREY, WHITE, YELLOW};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Picture, Point, Rect, SCREEN};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::{LETTER, LINE, inset};

use crate::explored::NOTE_LENGTH;
use crate::input::{Control, Device, InputState, Key, MenuInput, Nav, Request, nearest};

const PANEL: Rect = Rect::new(53, 36, 214, 128);
const FIELD: Rect = Rect::new(60, 52, 200, 24);
const LETTERS_IN_A_LINE: usize = NOTE_LENGTH / 2;
const BOARD: [&str; 4] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.,?!", "1234567890"];
const KEY: Rect = Rect::new(60, 80, 20, 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Letter(char),
    Erase,
    Clear,
    Keep,
    Cancel,
}

const WIDE_KEYS: [(&str, Stroke); 5] = [
    ("SPACE", Stroke::Letter(' ')),
    ("ERASE", Stroke::Erase),
    ("CLEAR", Stroke::Clear),
    ("BACK", Stroke::Cancel),
    ("OK", Stroke::Keep),
];

pub enum Ending {
    Kept(String),
    Cancelled,
}

pub struct NoteEditor {
    text: Vec<char>,
    focus: usize,
    title: &'static str,
    longest: usize,
}

fn board() -> Vec<(Rect, String, Stroke)> {
    let area = |column: i32, row: i32, span: i32| {
        let corner = KEY.corner().moved(column * KEY.width, row * KEY.height);
        Rect::at(corner, span * KEY.width - 1, KEY.height - 1)
    };
    let letters = BOARD.iter().zip(0..).flat_map(|(letters, row)| {
        let keys = letters.chars().zip(0..);
        keys.map(move |(it, column)| (area(column, row, 1), it.into(), Stroke::Letter(it)))
    });
    let wide = WIDE_KEYS.into_iter().zip((0..).step_by(2));
    let wide = wide.map(|((name, stroke), column)| (area(column, 4, 2), name.into(), stroke));
    letters.chain(wide).collect()
}

impl NoteEditor {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.chars().take(NOTE_LENGTH).collect(),
            focus: 0,
            title: "YOUR NOTE",
            longest: NOTE_LENGTH,
        }
    }

    pub fn for_name(self, longest: usize) -> Self {
        Self {
            title: "ITS NAME",
            longest,
            ..self
        }
    }

    pub fn titled(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    pub fn hover(&mut self, at: Point) -> bool {
        let key = board().iter().position(|(area, ..)| area.contains(at));
        self.focus = key.unwrap_or(self.focus);
        key.is_some()
    }

    pub fn take(&mut self, press: &MenuInput) -> Option<Ending> {
        match self.stroke(press)? {
            Stroke::Letter(letter) if self.text.len() < self.longest => self.text.push(letter),
            Stroke::Letter(_) => {}
            Stroke::Erase => drop(self.text.pop()),
            Stroke::Clear => self.text.clear(),
            Stroke::Keep => return Some(Ending::Kept(self.text.iter().collect())),
            Stroke::Cancel => return Some(Ending::Cancelled),
        }
        None
    }

    fn stroke(&mut self, press: &MenuInput) -> Option<Stroke> {
        let board = board();
        if let Some((x, y)) = press.click {
            return self.hover(Point::new(x, y)).then(|| board[self.focus].2);
        }
        match (press.typed, press.key, press.nav) {
            (Some(letter), ..) => Some(Stroke::Letter(letter)),
            (_, Some(Key::Backspace), _) | (.., Some(Nav::Previous)) => Some(Stroke::Erase),
            (_, Some(_), Some(Nav::Accept)) => Some(Stroke::Keep),
            (.., Some(Nav::Accept)) => Some(board[self.focus].2),
            (.., Some(Nav::Next)) => Some(Stroke::Letter(' ')),
            (.., Some(Nav::Back)) => Some(Stroke::Cancel),
            (.., Some(nav)) => {
                let areas: Vec<Rect> = board.iter().map(|&(area, ..)| area).collect();
                self.focus = nearest(areas[self.focus], nav, &areas).unwrap_or(self.focus);
                None
            }
            _ => (press.request == Some(Request::Menu)).then_some(Stroke::Keep),
        }
    }

    pub fn draw(&self, art: &Art, canvas: &mut Picture) {
        canvas.hatch(SCREEN);
        look::panel(canvas, PANEL);
        look::centred(art, canvas, inset(PANEL, 6), self.title, YELLOW, DARK_GREY);
        look::well(canvas, FIELD);
        let cell = |index: usize| {
            let row = (index / LETTERS_IN_A_LINE).min(1);
            let (column, row) = ((index - row * LETTERS_IN_A_LINE) as i32, row as i32);
            let corner = FIELD.corner().moved(8 + column * LETTER, 5 + row * LINE);
            Rect::at(corner, LETTER, LETTER)
        };
        for (index, letter) in self.text.iter().enumerate() {
            look::write(art, canvas, cell(index), &letter.to_string(), YELLOW, BLACK);
        }
        let caret = cell(self.text.len()).corner().moved(0, 4);
        canvas.fill(Rect::at(caret, LETTER - 1, 1), WHITE);
        for (index, (area, name, _)) in board().iter().enumerate() {
            look::button(art, canvas, *area, [name, ""], index == self.focus);
        }
    }

    pub fn guide(input: &InputState) -> Guide {
        use Control::{Accept, Back, Menu, Next, Previous};
        input.screen_guide(match input.device() {
            Device::Keyboard => &[(&[Accept], "KEEP IT"), (&[Back], "BACK")],
            Device::Pad => &[
                (&[Accept], "PRESS"),
                (&[Previous], "ERASE"),
                (&[Next], "SPACE"),
                (&[Menu], "OK"),
                (&[Back], "BACK"),
            ],
        })
    }
}
