//! Whether a wall or a shut door stands between two points.

use super::space::{Site, Vector, nearest};
use crate::scene::{Door, Structure, Surroundings};

pub fn is_clear(around: &Surroundings, from: Vector, to: Vector) -> bool {
    const STRIDE: f32 = 0.2;
    let steps = ((to - from).length() / STRIDE) as u32 + 1;
    let step = (to - from) * (steps as f32).recip();
    (1..steps).all(|steps| {
        let point = from + step * steps as f32;
        let plot = around.index(nearest(point.x), nearest(point.y));
        match plot.map(|index| &around.plots[index]) {
            Some(plot) => match plot.structure {
                Structure::Wall(_) => false,
                Structure::Door { door, along } if is_opaque(door) => {
                    let side = |point| Site::new(plot.place, along).locate(point).1;
                    side(from) * side(to) >= 0.0
                }
                _ => true,
            },
            None => false,
        }
    })
}

/// Whether the party, at rest, may see some part of the square whose middle is `square`.
pub fn may_see(around: &Surroundings, square: Vector) -> bool {
    let party = Site::new(around.place, around.facing);
    let (right, ahead) = party.locate(square);
    let corners = [
        (0.0, 0.0),
        (-0.45, -0.45),
        (0.45, -0.45),
        (-0.45, 0.45),
        (0.45, 0.45),
    ];
    let is_open = |(x, y)| {
        is_clear(
            around,
            party.at(0.0, -0.45, 0.0),
            square + Vector::new(x, y, 0.0),
        )
    };
    (-0.5..4.5).contains(&ahead)
        && right.abs() < 2.5
        && (around.sees_through_walls || corners.into_iter().any(is_open))
}

/// Those of wood and iron are, unless they have a window.
fn is_opaque(door: Door) -> bool {
    const WINDOWS: [u8; 2] = [0, 1];
    let has_window = door.ornament.is_some_and(|it| WINDOWS.contains(&it));
    matches!(door.style, 1 | 2) && door.quarters_shut == 4 && !door.broken && !has_window
}
