//! The game's dialog box: up to two messages and up to four buttons.

use std::time::Duration;

use torchlit_assets::colour::{
    BLACK, BROWN, DARK_GREY, DARKEST_GREY, GREY, INTERFACE, LIGHT_GREY, WHITE, YELLOW,
};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;

use super::text::{self, break_line};
use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, VIEW_BOX};

/// How long a button is seen to be down, and then to be up again.
const DOWN_TIME: Duration = Duration::from_millis(71);
const UP_TIME: Duration = Duration::from_millis(14);

const CENTRE: i32 = 112;
const WIDEST_UNBROKEN: i32 = 165;
const TEXT_WIDTH: i32 = 188;

const UPPER: Rect = Rect::new(16, 67, 192, 17);
const UPPER_LEFT: Rect = Rect::new(16, 67, 86, 17);
const UPPER_RIGHT: Rect = Rect::new(123, 67, 86, 17);
const LOWER: Rect = UPPER.moved(0, 37);
const LOWER_LEFT: Rect = UPPER_LEFT.moved(0, 37);
const LOWER_RIGHT: Rect = UPPER_RIGHT.moved(0, 37);

/// The picture has three buttons. Other numbers are made by copying part of it over itself.
struct Layout {
    patch: (Rect, Point),
    text_top: i32,
    text_height: i32,
    buttons: &'static [Rect],
}

const fn layout(buttons: &'static [Rect], from: Rect, to: Point) -> Layout {
    let (text_top, text_height) = if buttons.len() == 1 {
        (12, 73)
    } else {
        (14, 36)
    };
    Layout {
        patch: (from, to),
        text_top,
        text_height,
        buttons,
    }
}

const LAYOUTS: [Layout; 4] = [
    layout(&[LOWER], Rect::new(0, 14, 224, 75), Point::new(0, 51)),
    layout(
        &[UPPER, LOWER],
        Rect::new(102, 52, 21, 37),
        Point::new(102, 89),
    ),
    layout(
        &[UPPER, LOWER_LEFT, LOWER_RIGHT],
        Rect::new(0, 0, 0, 0),
        Point::ORIGIN,
    ),
    layout(
        &[UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT],
        Rect::new(102, 99, 21, 36),
        Point::new(102, 62),
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    /// In the view box, over the play screen.
    View,
    /// Alone on a black screen.
    FullScreen,
}

#[derive(Clone, Debug)]
pub struct Dialog {
    place: Place,
    messages: [Option<Phrase>; 2],
    choices: &'static [Phrase],
    focus: usize,
    /// When the button that has the focus was pressed.
    pressed: Option<Duration>,
    is_up_again: bool,
}

impl Dialog {
    /// The first message is yellow and the second white.
    fn new(place: Place, messages: [Option<Phrase>; 2], choices: &'static [Phrase]) -> Self {
        Self {
            place,
            messages,
            choices,
            focus: 0,
            pressed: None,
            is_up_again: false,
        }
    }

    pub fn disk() -> Self {
        let choices = &[Phrase::Cancel, Phrase::Save, Phrase::Quit];
        Self::new(Place::View, [None, Some(Phrase::InsertSaveDisk)], choices)
    }

    pub fn saving() -> Self {
        Self::new(Place::View, [None, Some(Phrase::Saving)], &[])
    }

    pub fn save_failed() -> Self {
        Self::new(Place::View, [Some(Phrase::SaveFailed), None], &[Phrase::Ok])
    }

    pub fn not_saved() -> Self {
        let dialog = Self::new(
            Place::View,
            [None, Some(Phrase::NotSaved)],
            &[Phrase::Quit, Phrase::Cancel],
        );
        Self { focus: 1, ..dialog }
    }

    pub fn loading() -> Self {
        Self::new(Place::FullScreen, [None, Some(Phrase::Loading)], &[])
    }

    pub fn ready() -> Self {
        Self::new(
            Place::FullScreen,
            [None, Some(Phrase::Ready)],
            &[Phrase::Ok],
        )
    }

    pub fn no_save() -> Self {
        Self::new(
            Place::FullScreen,
            [Some(Phrase::NoSave), None],
            &[Phrase::Ok],
        )
    }

    pub fn damaged() -> Self {
        Self::new(
            Place::FullScreen,
            [Some(Phrase::Damaged), None],
            &[Phrase::Ok],
        )
    }

    /// Puts the focus on a button, unless one has been pressed.
    pub fn set_focus(&mut self, button: usize) {
        if self.pressed.is_none() && button < self.choices.len() {
            self.focus = button;
        }
    }

    /// Pushes a button down, unless one has been pressed.
    pub fn press(&mut self, button: usize, now: Duration) {
        if self.pressed.is_none() && button < self.choices.len() {
            (self.focus, self.pressed) = (button, Some(now));
        }
    }

    /// The button that backs out: CANCEL, or the only one.
    pub fn way_out(&self) -> Option<usize> {
        let cancel = self.choices.iter().position(|&it| it == Phrase::Cancel);
        cancel.or((self.choices.len() == 1).then_some(0))
    }

    /// The choice, once its button has gone down and come up again.
    pub fn chosen(&mut self, now: Duration) -> Option<usize> {
        let pressed = self.pressed?;
        self.is_up_again = now >= pressed + DOWN_TIME;
        (now >= pressed + DOWN_TIME + UP_TIME).then_some(self.focus)
    }

    pub fn next_change(&self) -> Option<Duration> {
        let up = self.pressed? + DOWN_TIME;
        Some(if self.is_up_again { up + UP_TIME } else { up })
    }

    pub fn focus(&self) -> Option<Rect> {
        self.buttons().get(self.focus).copied()
    }

    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        let background = art.picture(Role::DialogBox);
        let Layout {
            patch: (from, to),
            buttons,
            ..
        } = *self.layout();
        let mut picture = background.clone();
        picture.blit(background.part(from), to);
        art.font().write(
            &mut picture,
            Point::new(192, 3),
            art.catalogue().screens.version,
            GREY,
            DARK_GREY,
        );
        for (&choice, button) in self.choices.iter().zip(buttons) {
            let at = Point::new(button.centre().x, button.y + 6);
            art.font()
                .write_centred(&mut picture, at, art.words().phrase(choice), WHITE, BROWN);
        }
        self.write_messages(art, &mut picture);
        if self.pressed.is_some() {
            press(&mut picture, buttons[self.focus], self.is_up_again);
        }
        match self.place {
            Place::View => super::disable_controls(&mut frame.canvas),
            Place::FullScreen => frame.clear(INTERFACE),
        }
        frame.canvas.blit(&picture, self.corner());
    }

    fn write_messages(&self, art: &Art, picture: &mut Picture) {
        let mut lines = Vec::new();
        for (message, ink) in self.messages.iter().zip([YELLOW, WHITE]) {
            let Some(message) = message.map(|it| art.words().phrase(it)) else {
                continue;
            };
            let width = text::width(message) - 1;
            if width <= WIDEST_UNBROKEN {
                lines.push((message, CENTRE, ink));
                continue;
            }
            let room = ((TEXT_WIDTH.min(width - width / 8) - 1) / text::CHARACTER_WIDTH) as usize;
            let (first, rest) = break_line(message, room);
            lines.push((first, CENTRE, ink));
            // The original sets the rest of a broken message a little to the left.
            lines.extend(text::wrap(rest, room).map(|line| (line, CENTRE - 2, ink)));
        }
        let Layout {
            text_top,
            text_height,
            ..
        } = *self.layout();
        lines.truncate((text_height / 8) as usize);
        let top = text_top + (text_height - text::LINE_HEIGHT * lines.len() as i32 + 2) / 2 + 1;
        for ((line, centre, ink), y) in lines.into_iter().zip((top..).step_by(8)) {
            art.font()
                .write_centred(picture, Point::new(centre, y), line, ink, BROWN);
        }
    }

    fn layout(&self) -> &'static Layout {
        &LAYOUTS[self.choices.len().saturating_sub(1)]
    }

    fn corner(&self) -> Point {
        match self.place {
            Place::View => VIEW_BOX.corner(),
            Place::FullScreen => Point::new(48, 32),
        }
    }

    pub fn buttons(&self) -> Vec<Rect> {
        let Point { x, y } = self.corner();
        let buttons = self.layout().buttons.iter().take(self.choices.len());
        buttons.map(|button| button.moved(x, y)).collect()
    }
}

/// Repaints the edges of a button so that it seems to sink, and then to rise.
fn press(picture: &mut Picture, button: Rect, is_up_again: bool) {
    let width = button.width;
    let down = [
        (-2, -2, width + 5, 1, BROWN),
        (width + 2, -2, 1, 21, BLACK),
        (-4, 18, width + 7, 2, BLACK),
        (-3, -2, 1, 20, BROWN),
        (-4, 21, width + 9, 1, LIGHT_GREY),
        (width + 5, -3, 1, 25, LIGHT_GREY),
    ];
    let up = [
        (-1, -1, width + 3, 1, BROWN),
        (-2, -2, 1, 20, BROWN),
        (width + 1, -2, 1, 20, DARKEST_GREY),
        (-3, 17, width + 5, 1, DARKEST_GREY),
        (-3, 20, width + 7, 1, DARK_GREY),
        (width + 4, -2, 1, 23, DARK_GREY),
    ];
    for &(x, y, width, height, colour) in down.iter().chain(up.iter().filter(|_| is_up_again)) {
        picture.fill(Rect::new(button.x + x, button.y + y, width, height), colour);
    }
}
