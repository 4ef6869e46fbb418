//! What a player without a mouse is shown: the focus, and what the buttons do.

use torchlit_assets::colour::{BLACK, LIGHT_GREY, WHITE, YELLOW};

use super::text::{self, CHARACTER_WIDTH};
use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, SCREEN, VIEW_BOX};

const LABEL_HEIGHT: i32 = 7;
const HINT_GAP: i32 = 7;
const ROW_HEIGHT: i32 = LABEL_HEIGHT + 1;

/// Where the hints go in play, as far down as there is no message.
const UNDER_VIEW: Rect = Rect::new(0, VIEW_BOX.bottom(), SCREEN.width, 3 * ROW_HEIGHT + 1);
const ABOVE_MESSAGES: i32 = 4;
const BOTTOM_LINE: Rect = Rect::new(0, 191, SCREEN.width, ROW_HEIGHT);

/// The signs on buttons that the game's font lacks, a row to a byte.
const SIGNS: [(char, [u8; 5]); 10] = [
    ('✕', [0b10001, 0b01010, 0b00100, 0b01010, 0b10001]),
    ('○', [0b01110, 0b10001, 0b10001, 0b10001, 0b01110]),
    ('□', [0b11111, 0b10001, 0b10001, 0b10001, 0b11111]),
    ('△', [0b00100, 0b01010, 0b01010, 0b10001, 0b11111]),
    ('↑', [0b00000, 0b00100, 0b01110, 0b11111, 0b00000]),
    ('↓', [0b00000, 0b11111, 0b01110, 0b00100, 0b00000]),
    ('←', [0b00010, 0b00110, 0b01110, 0b00110, 0b00010]),
    ('→', [0b01000, 0b01100, 0b01110, 0b01100, 0b01000]),
    ('+', [0b00100, 0b00100, 0b11111, 0b00100, 0b00100]),
    ('-', [0b00000, 0b00000, 0b11111, 0b00000, 0b00000]),
];

/// A key or a button, as it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    pub colour: u8,
}

/// What some buttons do. With no buttons it is a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub labels: Vec<Label>,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// What a press would act on.
    pub mark: Option<Rect>,
    /// Labels to put beside the things that they choose, each by the middle of its top edge.
    pub badges: Vec<(Point, Label)>,
    pub hints: Vec<Hint>,
    /// The icon of the object in the hand and where it goes, as no pointer shows it.
    pub held: Option<(u8, Point)>,
    /// Where a page fills the screen, the hints go on its bottom line.
    pub over_menu: bool,
    /// The name of what is pointed at.
    pub name: Option<String>,
}

impl Guide {
    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        let canvas = &mut frame.canvas;
        self.draw_hints(art, canvas);
        if let Some(area) = self.mark {
            draw_mark(canvas, area);
        }
        if let Some((icon, at)) = self.held {
            super::pointer::draw_object(art, icon, at, canvas);
        }
        for (at, label) in &self.badges {
            label.draw(art, canvas, at.moved(-label.width() / 2, 0));
        }
    }

    fn draw_hints(&self, art: &Art, canvas: &mut Picture) {
        if self.name.is_none() && self.hints.is_empty() {
            return;
        }
        let is_black = |row: &&[u8]| row.iter().all(|&it| it == BLACK);
        let free = canvas.part(UNDER_VIEW).rows().take_while(is_black).count() as i32;
        // A menu in the place of the view leaves the messages in sight.
        let is_over_page = self.over_menu && free < ABOVE_MESSAGES;
        let mut band = match is_over_page {
            true => BOTTOM_LINE,
            false => Rect {
                height: (free - 1) / ROW_HEIGHT * ROW_HEIGHT,
                ..UNDER_VIEW
            },
        };
        if let Some(name) = self.name.as_ref().filter(|_| band.height >= ROW_HEIGHT) {
            // Under the hints, so that they keep still as it comes and goes.
            let rows = if self.hints.is_empty() {
                ROW_HEIGHT
            } else {
                band.height
            };
            band.height = rows - ROW_HEIGHT;
            (art.font()).write(canvas, Point::new(2, band.bottom() + 2), name, WHITE, BLACK);
        }
        for (hint, at) in self.placed_hints(band).filter(|_| is_over_page) {
            let right = at.x + hint.width();
            canvas.fill(Rect::new(0, at.y - 1, right + 1, ROW_HEIGHT + 1), BLACK);
        }
        for (hint, at) in self.placed_hints(band) {
            hint.draw(art, canvas, at);
        }
    }

    /// As many of the hints as `band` has room for, each with its top left corner.
    fn placed_hints(&self, band: Rect) -> impl Iterator<Item = (&Hint, Point)> {
        let mut next = Point::new(1, band.y + 1);
        self.hints.iter().map_while(move |hint| {
            let fits = |at: Point| at.x + hint.width() < band.width && at.y < band.bottom();
            let next_row = Point::new(1, next.y + ROW_HEIGHT);
            let at = [next, next_row].into_iter().find(|&at| fits(at))?;
            next = at.moved(hint.width() + HINT_GAP, 0);
            Some((hint, at))
        })
    }
}

impl Hint {
    pub fn width(&self) -> i32 {
        self.labels
            .iter()
            .map(|label| label.width() + 1)
            .sum::<i32>()
            + 1
            + text::width(&self.text)
    }

    pub fn draw(&self, art: &Art, canvas: &mut Picture, mut at: Point) {
        for label in &self.labels {
            label.draw(art, canvas, at);
            at.x += label.width() + 1;
        }
        let ink = if self.labels.is_empty() {
            YELLOW
        } else {
            LIGHT_GREY
        };
        art.font()
            .write(canvas, at.moved(1, 1), &self.text, ink, BLACK);
    }
}

impl Label {
    pub fn width(&self) -> i32 {
        text::width(&self.text) + 3
    }

    pub fn draw(&self, art: &Art, canvas: &mut Picture, at: Point) {
        let area = Rect::at(at, self.width(), LABEL_HEIGHT);
        canvas.fill(area, self.colour);
        self.draw_text(art, canvas, at);
        for corner in corners(area) {
            canvas.set(corner, BLACK);
        }
    }

    /// On a key or a button that has been drawn already, in its colour.
    pub fn draw_text(&self, art: &Art, canvas: &mut Picture, at: Point) {
        for (character, x) in self
            .text
            .chars()
            .zip((at.x + 2..).step_by(CHARACTER_WIDTH as usize))
        {
            let corner = Point::new(x, at.y + 1);
            match SIGNS.iter().find(|(sign, _)| *sign == character) {
                Some((_, rows)) => canvas.recolour(Rect::at(corner, 5, 5), |at, paper| {
                    let Point { x, y } = at - corner;
                    if rows[y as usize] << x & 0b10000 == 0 {
                        paper
                    } else {
                        BLACK
                    }
                }),
                None => art
                    .font()
                    .write(canvas, corner, character, BLACK, self.colour),
            }
        }
    }
}

/// Brackets at the four corners, edged in black so that they show on anything.
fn draw_mark(canvas: &mut Picture, area: Rect) {
    const ARM: i32 = 4;
    let around = Rect::new(area.x - 2, area.y - 2, area.width + 4, area.height + 4);
    let around = around.intersection(SCREEN).unwrap_or_default();
    let arms = corners(around).map(|Point { x, y }| {
        let left = if x == around.x { x } else { x + 1 - ARM };
        let top = if y == around.y { y } else { y + 1 - ARM };
        [Rect::new(left, y, ARM, 1), Rect::new(x, top, 1, ARM)]
    });
    for arm in arms.as_flattened() {
        canvas.fill(
            Rect::new(arm.x - 1, arm.y - 1, arm.width + 2, arm.height + 2),
            BLACK,
        );
    }
    for &arm in arms.as_flattened() {
        canvas.fill(arm, WHITE);
    }
}

fn corners(area: Rect) -> [Point; 4] {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    [
        (area.x, area.y),
        (right, area.y),
        (area.x, bottom),
        (right, bottom),
    ]
    .map(|(x, y)| Point::new(x, y))
}
