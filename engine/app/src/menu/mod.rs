//! A titled list of buttons in the game's look, worked by mouse, keys or controller.

mod tabs;

use std::ops::Range;

use torchlit_assets::colour;
use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, LIGHT_GREY, YELLOW};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Point, Rect, SCREEN, VIEW_BOX};
use torchlit_screen::look::{self, LINE, inset};

use crate::input::{MenuInput, Nav};
pub use tabs::Tabs;

const MARGIN: i32 = 7;
const HEADING: i32 = 17;
/// The distance between rows shrinks through this range before the list starts to scroll.
const PITCH: Range<i32> = 12..20;
const SCROLL_BAR: i32 = 6;
const GAP: i32 = 2;

#[derive(Clone, Debug)]
pub struct Row<T> {
    pub label: String,
    /// Shown at the right, if it is not empty.
    pub value: String,
    pub choice: T,
}

impl<T> Row<T> {
    pub fn new(label: impl Into<String>, choice: T) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            choice,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked<T> {
    Row(T),
    /// Left (-1) or right (1) was pressed on a row.
    Nudged(T, i32),
    Back,
}

#[derive(Clone, Debug)]
pub struct Menu<T> {
    pub title: String,
    text: Vec<String>,
    /// Labels and values may be changed at any time.
    pub rows: Vec<Row<T>>,
    panel: Rect,
    /// The room for the text and, under it, the rows.
    body: Rect,
    focus: usize,
    first_shown: usize,
    columns: usize,
    is_flush_left: bool,
}

impl<T: Clone> Menu<T> {
    /// A menu in the place of the dungeon view.
    pub fn new(title: &str, rows: Vec<Row<T>>) -> Self {
        let inside = inset(VIEW_BOX, MARGIN);
        let top = VIEW_BOX.y + HEADING;
        Self {
            title: title.to_owned(),
            text: Vec::new(),
            rows,
            panel: VIEW_BOX,
            body: Rect::new(inside.x, top, inside.width, inside.bottom() + 2 - top),
            focus: 0,
            first_shown: 0,
            columns: 1,
            is_flush_left: false,
        }
    }

    /// Takes the whole screen, with the rows in `body`. The rest is the caller's to draw on.
    pub fn full_screen(self, body: Rect) -> Self {
        Self {
            panel: SCREEN,
            body,
            ..self
        }
    }

    /// For a list of names, which are easier to look through than if they were centred.
    pub fn flush_left(self) -> Self {
        Self {
            is_flush_left: true,
            ..self
        }
    }

    /// For more short rows than fit in one column. They run down the left, then down the right.
    pub fn in_two_columns(self) -> Self {
        Self { columns: 2, ..self }
    }

    /// Puts a message above the rows. The end is cut off if it would crowd them out.
    pub fn with_text(self, text: &str) -> Self {
        let room = self.body.height - LINE - PITCH.start * self.rows.len().min(4) as i32;
        let mut text = look::wrap(text, self.body.width - LINE);
        text.truncate((room / LINE).max(0) as usize);
        Self { text, ..self }
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn set_focus(&mut self, row: usize) {
        self.focus = row.min(self.rows.len().saturating_sub(1));
        let lowest = (self.focus + 1).saturating_sub(self.capacity());
        self.first_shown = self.first_shown.clamp(lowest, self.focus);
    }

    pub fn scroll(&mut self, rows_down: i32) {
        let last = self.rows.len().saturating_sub(self.capacity());
        self.first_shown = self
            .first_shown
            .saturating_add_signed(rows_down as isize)
            .min(last);
        self.focus = self
            .focus
            .clamp(self.first_shown, self.first_shown + self.capacity() - 1);
    }

    /// The rows that are on the screen.
    pub fn shown(&self) -> Range<usize> {
        self.first_shown..self.rows.len().min(self.first_shown + self.capacity())
    }

    pub fn covers(&self, at: Point) -> bool {
        self.panel.contains(at)
    }

    /// The focus follows the mouse. Tells whether it is over a row.
    pub fn hover(&mut self, at: Point) -> bool {
        let row = self.shown().find(|&row| self.area(row).contains(at));
        self.focus = row.unwrap_or(self.focus);
        row.is_some()
    }

    pub fn take(&mut self, input: &MenuInput) -> Option<Picked<T>> {
        let nav = match input.click {
            Some((x, y)) => self.click(Point::new(x, y)),
            None => input.nav,
        };
        let (count, page) = (self.rows.len().max(1), self.capacity());
        let choice = self.rows.get(self.focus).map(|row| row.choice.clone());
        self.set_focus(match nav? {
            Nav::Accept => return choice.map(Picked::Row),
            Nav::Left | Nav::Right if self.columns > 1 => {
                match self.focus.checked_sub(self.lines()) {
                    Some(left) => left,
                    None => self.focus + self.lines(),
                }
            }
            Nav::Left => return Some(Picked::Nudged(choice?, -1)),
            Nav::Right => return Some(Picked::Nudged(choice?, 1)),
            Nav::Back => return Some(Picked::Back),
            Nav::Up => (self.focus + count - 1) % count,
            Nav::Down => (self.focus + 1) % count,
            Nav::Previous => self.focus.saturating_sub(page),
            Nav::Next => self.focus + page,
        });
        log::debug!("focus on {}", self.rows.get(self.focus)?.label);
        None
    }

    fn click(&mut self, at: Point) -> Option<Nav> {
        if let Some(bar) = self.scroll_bar().filter(|bar| bar.contains(at)) {
            self.set_focus(self.rows.len() * (at.y - bar.y) as usize / (bar.height - 1) as usize);
            return None;
        }
        let closed = self.close_box().contains(at).then_some(Nav::Back);
        self.hover(at).then_some(Nav::Accept).or(closed)
    }

    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        let canvas = &mut frame.canvas;
        look::panel(canvas, self.panel);
        look::centred(
            art,
            canvas,
            inset(self.panel, 6),
            &self.title,
            YELLOW,
            DARK_GREY,
        );
        look::button(art, canvas, self.close_box(), ["X", ""], false);
        if !self.text.is_empty() {
            let well = Rect::at(
                self.body.corner(),
                self.body.width,
                self.list().y - self.body.y - 3,
            );
            look::well(canvas, well);
            for (line, row) in self.text.iter().zip(0..) {
                look::centred(
                    art,
                    canvas,
                    inset(well, 4).moved(0, row * LINE),
                    line,
                    CYAN,
                    BLACK,
                );
            }
        }
        for index in self.shown() {
            let Row { label, value, .. } = &self.rows[index];
            let value = if self.is_flush_left && value.is_empty() {
                " "
            } else {
                value
            };
            look::button(
                art,
                canvas,
                self.area(index),
                [label, value],
                index == self.focus,
            );
        }
        if let Some(bar) = self.scroll_bar() {
            let along = |row: usize| (row * (bar.height - 3) as usize / self.rows.len()) as i32;
            let (top, bottom) = (along(self.shown().start), along(self.shown().end));
            canvas.fill(bar, BLACK);
            canvas.fill(
                Rect::new(bar.x + 1, bar.y + 1 + top, bar.width - 2, bottom - top + 1),
                LIGHT_GREY,
            );
        }
        if self.panel == SCREEN {
            frame.palette = colour::INTERFACE;
        } else {
            // The view has a palette of its own, so the menu keeps its colours at the entrance.
            let panel = frame.canvas.part(VIEW_BOX).to_picture();
            frame.show_view(&panel, &colour::INTERFACE);
        }
    }

    fn list(&self) -> Rect {
        let text = match self.text.len() as i32 {
            0 => 0,
            lines => LINE * (lines + 1),
        };
        Rect {
            y: self.body.y + text,
            height: self.body.height - text,
            ..self.body
        }
    }

    fn lines(&self) -> usize {
        self.rows.len().div_ceil(self.columns).max(1)
    }

    fn pitch(&self) -> i32 {
        let even = self.list().height / self.lines() as i32;
        let most = if self.panel == SCREEN {
            PITCH.start + 2
        } else {
            PITCH.end
        };
        even.clamp(PITCH.start, most)
    }

    fn capacity(&self) -> usize {
        (self.list().height / self.pitch()).max(1) as usize * self.columns
    }

    pub fn area(&self, row: usize) -> Rect {
        let (list, pitch) = (self.list(), self.pitch());
        let width = list.width - self.scroll_bar().map_or(0, |bar| bar.width + 2);
        let (place, stride) = (row - self.first_shown, (width + GAP) / self.columns as i32);
        let left = list.x + stride * (place / self.lines()) as i32;
        let top = list.y + pitch * (place % self.lines()) as i32;
        Rect::new(left, top, stride - GAP, pitch - pitch / 7)
    }

    fn scroll_bar(&self) -> Option<Rect> {
        let list = self.list();
        let bar = Rect::new(
            list.right() - SCROLL_BAR,
            list.y,
            SCROLL_BAR,
            list.height - 1,
        );
        (self.rows.len() > self.capacity()).then_some(bar)
    }

    fn close_box(&self) -> Rect {
        Rect::new(self.panel.right() - MARGIN - 13, self.panel.y + 3, 13, 11)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> Menu<usize> {
        Menu::new(
            "NUMBERS",
            (0..count).map(|row| Row::new("ROW", row)).collect(),
        )
    }

    fn press(menu: &mut Menu<usize>, nav: Nav) -> Option<Picked<usize>> {
        menu.take(&MenuInput {
            nav: Some(nav),
            ..MenuInput::default()
        })
    }

    fn click(menu: &mut Menu<usize>, at: Point) -> Option<Picked<usize>> {
        menu.take(&MenuInput {
            click: Some((at.x, at.y)),
            ..MenuInput::default()
        })
    }

    #[test]
    fn the_focus_wraps_round_and_stays_in_sight() {
        let mut menu = numbers(100);
        press(&mut menu, Nav::Up);
        assert_eq!(press(&mut menu, Nav::Accept), Some(Picked::Row(99)));
        assert_eq!(menu.shown(), 91..100);
        press(&mut menu, Nav::Previous);
        assert_eq!(press(&mut menu, Nav::Right), Some(Picked::Nudged(90, 1)));
        assert_eq!(menu.shown(), 90..99);
    }

    #[test]
    fn the_mouse_scrolls_chooses_and_closes() {
        let mut menu = numbers(100);
        let (bar, top_row) = (menu.scroll_bar().unwrap(), menu.area(0).centre());
        assert_eq!(click(&mut menu, Point::new(bar.x, bar.bottom() - 1)), None);
        assert_eq!(click(&mut menu, top_row), Some(Picked::Row(91)));
        assert_eq!(click(&mut menu, Point::new(300, 100)), None);
        let close = menu.close_box().centre();
        assert_eq!(click(&mut menu, close), Some(Picked::Back));
    }

    #[test]
    fn an_empty_menu_can_only_be_left() {
        let mut menu = numbers(0);
        for nav in [Nav::Up, Nav::Down, Nav::Next, Nav::Left, Nav::Accept] {
            assert_eq!(press(&mut menu, nav), None);
        }
        assert_eq!(press(&mut menu, Nav::Back), Some(Picked::Back));
    }
}
