//! The screen that shows what the controllers are doing.

use torchlit_assets::colour::{
    BLACK, CYAN, DARK_GREY, DARKEST_GREY, GOLD, INTERFACE, LIGHT_GREY, WHITE, YELLOW,
};

use super::guide::Label;
use super::text;
use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, SCREEN};

const ROW_HEIGHT: i32 = 44;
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

#[derive(Clone, Debug, PartialEq)]
pub struct PadSheet {
    pub pads: Vec<PadReport>,
    pub dead_zone: f32,
}

impl PadSheet {
    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        frame.clear(INTERFACE);
        let mut centred = |y, text, ink| {
            let at = Point::new(SCREEN.centre().x, y);
            art.font()
                .write_centred(&mut frame.canvas, at, text, ink, BLACK);
        };
        centred(3, "CONTROLLERS", GOLD);
        centred(
            193,
            "TO LEAVE, PRESS ESC OR HOLD THE RIGHTMOST BUTTON",
            LIGHT_GREY,
        );
        if self.pads.is_empty() {
            centred(96, "NONE FOUND. PLUG ONE IN AT ANY TIME.", WHITE);
        }
        for (pad, top) in self
            .pads
            .iter()
            .take(4)
            .zip((14_i32..).step_by(ROW_HEIGHT as usize))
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
