//! Working the screens before and after play by mouse, keys or controller.

use std::time::Duration;

use torchlit_assets::label::Label;
use torchlit_assets::sound::Cue;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::sequences::{Choice, Sequence};

use crate::input::{MenuInput, Nav, Request, nearest};
use crate::menu::{Menu, Picked};
use crate::pages::Intent;

pub struct Interlude {
    sequence: Sequence,
    /// What follows if it ends with nothing chosen but to leave.
    pub afterwards: Intent,
    /// The start menu. It lies over the entrance's doors, and leaves the gems in reach.
    menu: Option<Menu<Intent>>,
    menu_is_open: bool,
    focus: usize,
    started: bool,
}

impl Interlude {
    pub fn new(sequence: Sequence, afterwards: Intent) -> Self {
        Self {
            sequence,
            afterwards,
            menu: None,
            menu_is_open: false,
            focus: 0,
            started: false,
        }
    }

    pub fn with_menu(self, menu: Menu<Intent>, menu_is_open: bool) -> Self {
        Self {
            menu: Some(menu),
            menu_is_open,
            ..self
        }
    }

    pub fn is_at_entrance(&self) -> bool {
        let buttons = self.sequence.buttons();
        self.started && buttons.iter().any(|button| button.choice == Choice::Enter)
    }

    pub fn enter(&mut self) {
        self.sequence.press(Some(Choice::Enter));
    }

    pub fn hover(&mut self, at: Point) {
        if self.shown_menu().is_some()
            && let Some(menu) = &mut self.menu
        {
            menu.hover(at);
        }
    }

    pub fn take(&mut self, press: &MenuInput) -> Option<Intent> {
        let click = press.click.map(|(x, y)| Point::new(x, y));
        let letter = match press.typed.map(|letter| letter.to_ascii_uppercase()) {
            Some('E') => Some(Choice::Enter),
            Some('R') => Some(Choice::Resume),
            Some('Q') => Some(Choice::Quit),
            _ => None,
        };
        // The letters are the entrance's alone: in a fight, Q turns the party.
        let letter = letter.filter(|_| self.is_at_entrance());
        let opens_menu = press.nav == Some(Nav::Back) && !self.menu_is_open;
        if self.is_at_entrance() && (opens_menu || press.request == Some(Request::Menu)) {
            self.menu_is_open = !self.menu_is_open;
        } else if self
            .shown_menu()
            .is_some_and(|menu| letter.is_none() && click.is_none_or(|at| menu.covers(at)))
        {
            match self.menu.as_mut()?.take(press)? {
                Picked::Row(intent) => return Some(intent),
                Picked::Back => self.menu_is_open = false,
                Picked::Nudged(..) => {}
            }
        } else if let Some(at) = click {
            self.sequence.click(at);
        } else {
            let focused = self.sequence.buttons().get(self.focus).copied();
            let accepted = focused.filter(|_| press.nav == Some(Nav::Accept));
            self.sequence
                .press(letter.or(accepted.map(|button| button.choice)));
            if let (Some(from), Some(nav)) = (focused, press.nav) {
                let areas: Vec<Rect> = self.sequence.buttons().iter().map(|it| it.area).collect();
                self.focus = nearest(from.area, nav, &areas).unwrap_or(self.focus);
            }
        }
        None
    }

    pub fn advance(&mut self, now: Duration, art: &Art, cues: &mut Vec<Cue>) -> Option<Choice> {
        self.started = true;
        self.sequence.advance(now, art, cues)
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.sequence.next_change()
    }

    pub fn focus(&self) -> Option<Rect> {
        let button = self.sequence.buttons().get(self.focus);
        button
            .filter(|_| self.shown_menu().is_none())
            .map(|button| button.area)
    }

    pub fn shows_pointer(&self) -> bool {
        self.sequence.shows_pointer()
    }

    pub fn draw(&self, art: &Art, label: &Label, frame: &mut Frame) {
        self.sequence.draw(art, frame);
        self.sequence.draw_label(label, art, frame);
        self.shown_menu()
            .into_iter()
            .for_each(|menu| menu.draw(art, frame));
    }

    fn shown_menu(&self) -> Option<&Menu<Intent>> {
        self.menu
            .as_ref()
            .filter(|_| self.menu_is_open && self.is_at_entrance())
    }
}
