//! The still screens: THE END, the offer to restart, and the credits.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY};
use torchlit_assets::roles::Role;
use torchlit_assets::words::{Phrase, Words};

use super::{Button, Choice};
use crate::art::Art;
use crate::frame::{Frame, Point, Rect, SCREEN};
use crate::interface::text;

const OFFER: [(Choice, Phrase, i32); 2] = [
    (Choice::Restart, Phrase::Restart, 140),
    (Choice::Quit, Phrase::Quit, 165),
];
/// From a button's corner to its label.
const MARGIN: Point = Point::new(7, 5);

/// Each is as wide as its label.
pub fn buttons(words: &Words) -> [Button; 2] {
    OFFER.map(|(choice, label, top)| {
        let width = text::width(words.phrase(label)) + 2 * MARGIN.x - 1;
        Button {
            area: Rect::new(SCREEN.centre().x - width / 2, top, width, 15),
            choice,
        }
    })
}

/// Fills the screen with a picture in the colours of the credits.
pub fn draw_plate(art: &Art, role: Role, frame: &mut Frame) {
    frame.clear(art.catalogue().screens.credits);
    frame.canvas.blit(art.picture(role), Point::ORIGIN);
}

pub fn draw_the_end(art: &Art, frame: &mut Frame) {
    let screens = &art.catalogue().screens;
    frame.clear(screens.the_end);
    frame.canvas.blit(
        art.picture(Role::TheEnd),
        Point::new(120, screens.the_end_top),
    );
}

pub fn draw_offer(art: &Art, frame: &mut Frame) {
    draw_the_end(art, frame);
    for (Button { area, .. }, (_, label, _)) in buttons(art.words()).into_iter().zip(OFFER) {
        let inside = Rect::at(area.corner().moved(2, 2), area.width - 4, area.height - 4);
        frame.canvas.fill(area, DARK_GREY);
        frame.canvas.fill(inside, BLACK);
        let label = art.words().phrase(label);
        art.font().write(
            &mut frame.canvas,
            area.corner() + MARGIN,
            label,
            CYAN,
            BLACK,
        );
    }
}
