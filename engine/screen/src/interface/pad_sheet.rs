//! The screen that shows what the controllers are doing.

use torchlit_assets::colour::{
    BLACK, CYAN, DARK_GREY, DARKEST_GREY, GOLD, GREEN, INTERFACE, LIGHT_GREY, WHITE, YELLOW,
};

use super::guide::Label;
use super::pad_picture::{PadPart, PadPicture};
use super::text;
use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, SCREEN};

const ROW_HEIGHT: i32 = 41;
/// Characters to a line beside the sticks, and under them.
const ROOM: usize = 43;
const WIDE_ROOM: usize = 53;
const STICK_REACH: i32 = 12;

/// One controller as it is now.
#[derive(Clone, Debug, PartialEq)]
pub struct PadReport {
    pub name: String,
    pub mapping: String,
    /// Each with whether it is down.
    pub buttons: Vec<(Label, bool)>,
    /// From -1 to 1, with right and up positive.
    pub sticks: [(f32, f32); 2],
    /// The controls that the last press is bound to.
    pub last_press: String,
}

/// A step in putting a controller right.
#[derive(Clone, Debug, PartialEq)]
pub struct PadQuestion {
    /// None while a button has still to be let go.
    pub asked: Option<(PadPart, &'static str)>,
    pub learnt: Vec<PadPart>,
    pub may_skip: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadSheet {
    pub pads: Vec<PadReport>,
    pub dead_zone: f32,
    /// What came of the last attempt to put one right.
    pub remark: &'static str,
    /// Takes the place of all the rest.
    pub question: Option<PadQuestion>,
}

fn centred(art: &Art, canvas: &mut Picture, lines: &[(i32, &str, u8)]) {
    for &(y, text, ink) in lines {
        let at = Point::new(SCREEN.centre().x, y);
        art.font().write_centred(canvas, at, text, ink, BLACK);
    }
}

impl PadQuestion {
    fn draw(&self, art: &Art, canvas: &mut Picture) {
        let corner = Point::new((SCREEN.width - PadPicture::WIDTH) / 2, 40);
        PadPicture(corner).draw(canvas, |part| {
            Some(match self.asked {
                Some((asked, _)) if asked == part => YELLOW,
                _ if self.learnt.contains(&part) => GREEN,
                _ => DARK_GREY,
            })
        });
        let Some((_, name)) = self.asked else {
            return centred(art, canvas, &[(130, "LET GO OF THE BUTTON", YELLOW)]);
        };
        let way_out = match self.may_skip {
            true => "IF THERE IS NONE, PRESS THE LOWEST BUTTON OR WAIT",
            false => "WAIT, OR PRESS ESC, TO CHANGE NOTHING",
        };
        let lines = [
            (120, "PRESS AND LET GO OF", LIGHT_GREY),
            (130, name, YELLOW),
            (193, way_out, LIGHT_GREY),
        ];
        centred(art, canvas, &lines);
    }
}

impl PadSheet {
    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        frame.clear(INTERFACE);
        let canvas = &mut frame.canvas;
        centred(art, canvas, &[(3, "CONTROLLERS", GOLD)]);
        if let Some(question) = &self.question {
            return question.draw(art, canvas);
        }
        let advice = match self.pads.is_empty() {
            true => (96, "NONE FOUND. PLUG ONE IN AT ANY TIME.", WHITE),
            false => (
                193,
                "IS IT WRONG? HOLD ANY OTHER BUTTON, OR PRESS ENTER",
                LIGHT_GREY,
            ),
        };
        let leaving = (
            185,
            "TO LEAVE, HOLD THE RIGHTMOST BUTTON OR PRESS ESC",
            LIGHT_GREY,
        );
        centred(art, canvas, &[(177, self.remark, YELLOW), advice, leaving]);
        for (pad, top) in self
            .pads
            .iter()
            .take(4)
            .zip((12_i32..).step_by(ROW_HEIGHT as usize))
        {
            pad.draw(art, &mut frame.canvas, top);
            for (&stick, x) in pad.sticks.iter().zip([277, 305]) {
                self.draw_stick(&mut frame.canvas, Point::new(x, top + STICK_REACH), stick);
            }
        }
    }

    fn draw_stick(&self, canvas: &mut Picture, centre: Point, (x, y): (f32, f32)) {
        let square = |at: Point, reach: i32| {
            Rect::at(at.moved(-reach, -reach), 2 * reach + 1, 2 * reach + 1)
        };
        let reach = STICK_REACH as f32;
        canvas.recolour(square(centre, STICK_REACH), |at, _| {
            let Point { x, y } = at - centre;
            match (x as f32).hypot(y as f32) / reach {
                distance if distance < self.dead_zone => DARKEST_GREY,
                distance if distance <= 1.04 => DARK_GREY,
                _ => BLACK,
            }
        });
        canvas.fill(
            square(centre.moved((x * reach) as i32, (-y * reach) as i32), 1),
            YELLOW,
        );
    }
}

impl PadReport {
    fn draw(&self, art: &Art, canvas: &mut Picture, top: i32) {
        let mapping = format!("MAPPING: {}", self.mapping);
        let heading = [(0, &self.name, WHITE), (7, &mapping, LIGHT_GREY)];
        let heading = heading.map(|(y, line, ink)| (y, text::break_line(line, ROOM).0, ink));
        let meaning = text::wrap(&self.last_press, WIDE_ROOM).zip([26, 33]);
        for (y, line, ink) in heading
            .into_iter()
            .chain(meaning.map(|(line, y)| (y, line, CYAN)))
        {
            let line = line.to_uppercase();
            art.font()
                .write(canvas, Point::new(2, top + y), &line, ink, BLACK);
        }
        let mut at = Point::new(2, top + 15);
        for (label, is_down) in &self.buttons {
            let colour = if *is_down { YELLOW } else { DARK_GREY };
            Label {
                colour,
                ..label.clone()
            }
            .draw(art, canvas, at);
            at.x += label.width() + 1;
        }
    }
}
