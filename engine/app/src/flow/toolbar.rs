//! The mouse's way to the menu: buttons that show only while the pointer is in their corner.

use torchlit_screen::art::Art;
use torchlit_screen::frame::{Picture, Point, Rect};
use torchlit_screen::look;

use crate::input::Request;
use crate::settings::Aids;

const CORNER: Rect = Rect::new(160, 176, 159, 23);
const RIGHTMOST: Rect = Rect::new(266, 186, 52, 12);

fn buttons(aids: Aids) -> impl Iterator<Item = (Rect, &'static str, Request)> {
    let offered = [
        Some(("MENU", Request::Menu)),
        aids.journal.then_some(("JOURNAL", Request::Journal)),
        aids.map.then_some(("MAP", Request::Map)),
    ];
    let areas = (0..).map(|place| RIGHTMOST.moved(-place * (RIGHTMOST.width + 1), 0));
    (areas.zip(offered.into_iter().flatten())).map(|(area, (name, request))| (area, name, request))
}

pub fn request_at(at: Point, aids: Aids) -> Option<Request> {
    buttons(aids).find_map(|(area, _, request)| area.contains(at).then_some(request))
}

pub fn draw(pointer: Point, aids: Aids, art: &Art, canvas: &mut Picture) {
    for (area, name, _) in buttons(aids).filter(|_| CORNER.contains(pointer)) {
        look::button(art, canvas, area, [name, ""], area.contains(pointer));
    }
}
