//! The still screens: THE END, the offer to restart, and the credits.

use torchlit_assets::colour;
use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY};
use torchlit_assets::roles::Role;

use super::{Button, Choice};
use crate::art::Art;
use crate::frame::{Frame, Point, Rect};

pub const BUTTONS: [Button; 2] = [
    Button {
        area: Rect::new(103, 140, 115, 15),
        choice: Choice::Restart,
    },
    Button {
        area: Rect::new(127, 165, 67, 15),
        choice: Choice::Quit,
    },
];
const LABELS: [&str; 2] = ["RESTART THIS GAME", "QUIT GAME"];

/// Fills the screen with a picture in the colours of the credits.
pub fn draw_plate(art: &Art, role: Role, frame: &mut Frame) {
    frame.clear(colour::CREDITS);
    frame.canvas.blit(art.picture(role), Point::ORIGIN);
}

pub fn draw_the_end(art: &Art, frame: &mut Frame) {
    frame.clear(colour::INTERFACE);
    frame
        .canvas
        .blit(art.picture(Role::TheEnd), Point::new(120, 93));
}

pub fn draw_offer(art: &Art, frame: &mut Frame) {
    draw_the_end(art, frame);
    for (Button { area, .. }, label) in BUTTONS.into_iter().zip(LABELS) {
        let inside = Rect::at(area.corner().moved(2, 2), area.width - 4, area.height - 4);
        frame.canvas.fill(area, DARK_GREY);
        frame.canvas.fill(inside, BLACK);
        art.font().write(
            &mut frame.canvas,
            area.corner().moved(7, 5),
            label,
            CYAN,
            BLACK,
        );
    }
}
