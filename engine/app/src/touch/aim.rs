//! What a finger meant, which is wider than much of what it can touch in the picture.

use torchlit_game::{Command, Game};
use torchlit_screen::frame::Point;
use torchlit_screen::interface::hotspots::{self, Deed};
use torchlit_screen::view::Targets;

/// How far a finger may miss, in the frame's pixels.
const REACH: i32 = 8;

/// The nearest place in the frame to `at` where a click does something in particular.
pub fn meant(game: &Game, targets: &Targets, at: Point) -> Option<Point> {
    let deed = |place| hotspots::left_click(game, targets, place);
    // Beside a keyhole the key would be thrown, and beside a button the wall knocked on.
    let is_vague = |deed| {
        use Command::{Freeze, Knock, Throw};
        matches!(deed, Deed::Command(Knock | Throw(_) | Freeze))
    };
    let steps = (-REACH..=REACH).step_by(2);
    let mut near = Vec::from_iter(
        steps
            .clone()
            .flat_map(|x| steps.clone().map(move |y| (x, y))),
    );
    near.sort_by_key(|(x, y)| x * x + y * y);
    let mut places = near.into_iter().map(|(x, y)| at.moved(x, y));
    let is_plain_hit = deed(at).is_some_and(|it| it != Deed::Command(Command::Freeze));
    let is_particular = |place: &Point| match deed(*place) {
        // What lands on the floor by a near miss was meant for the wall, or to be thrown.
        Some(Deed::Command(Command::Drop(_))) if is_plain_hit => *place == at,
        deed => deed.is_some_and(|it| !is_vague(it)),
    };
    places.find(is_particular).or(is_plain_hit.then_some(at))
}
