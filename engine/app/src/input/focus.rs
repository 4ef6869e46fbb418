//! Moving a focus from one box to the next.

use std::time::Duration;

use torchlit_screen::frame::Rect;

use super::event::Nav;
use super::source::Source;

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

/// Repeats the direction that is being held.
#[derive(Debug, Default)]
pub struct Repeater(Option<(Source, Nav, Duration)>);

impl Repeater {
    pub fn press(&mut self, source: Source, nav: Nav, at: Duration) {
        let repeats = matches!(nav, Nav::Up | Nav::Down | Nav::Left | Nav::Right);
        self.0 = repeats.then_some((source, nav, at + FIRST_REPEAT));
    }

    pub fn release(&mut self, source: Source) {
        self.0.take_if(|(held, ..)| *held == source);
    }

    pub fn poll(&mut self, now: Duration) -> Option<Nav> {
        let (_, nav, due) = self.0.as_mut().filter(|(.., due)| now >= *due)?;
        *due = now + NEXT_REPEAT;
        Some(*nav)
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.0.map(|(.., due)| due)
    }
}

/// The box that a player who presses `nav` at `from` most likely means.
pub fn nearest(from: Rect, nav: Nav, boxes: &[Rect]) -> Option<usize> {
    // Turns a box so that the move is always to the right.
    let turned = |area: Rect| {
        let Rect {
            x,
            y,
            width,
            height,
        } = area;
        match nav {
            Nav::Right => Some(area),
            Nav::Left => Some(Rect::new(-area.right(), y, width, height)),
            Nav::Down => Some(Rect::new(y, x, height, width)),
            Nav::Up => Some(Rect::new(-area.bottom(), x, height, width)),
            _ => None,
        }
    };
    let from = turned(from)?;
    let cost = |to: Rect| {
        let gap = (to.x - from.right()).max(0);
        let aside = (to.y - from.bottom() + 1)
            .max(from.y - to.bottom() + 1)
            .max(0);
        let off_centre = (to.centre().y - from.centre().y).abs();
        let is_ahead = to.centre().x >= from.right() && to.x > from.x;
        is_ahead.then_some(2 * gap + 6 * aside + off_centre)
    };
    let costs = boxes.iter().enumerate();
    let costs = costs.filter_map(|(index, &to)| Some((cost(turned(to)?)?, index)));
    costs.min().map(|(_, index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_keeps_to_its_row_and_stops_at_the_edge() {
        let boxes = [(0, 0), (40, 0), (18, 30)].map(|(x, y)| Rect::new(x, y, 16, 16));
        assert_eq!(nearest(boxes[0], Nav::Right, &boxes), Some(1));
        assert_eq!(nearest(boxes[0], Nav::Down, &boxes), Some(2));
        assert_eq!(nearest(boxes[2], Nav::Up, &boxes), Some(0));
        assert_eq!(nearest(boxes[0], Nav::Left, &boxes), None);
    }
}
