//! Walls, floor and ceiling: the masonry put into perspective and dimmed with distance.

use super::masonry::Style;
use super::perspective::{
    CENTRE, HALF_SIDE, HORIZON, SIDE, Square, WALL_HEIGHT, ceiling_and_floor, ceiling_span,
    torchlight,
};
use crate::Result;
use crate::catalogue::Item;
use crate::palette::{BLACK, CLEAR};
use crate::picture::Picture;
use crate::raster::{self, Shade};
use crate::vector::{mix, progress};

pub fn wall(item: &Item) -> Result<Picture> {
    let square = Square::named(&item.view)?;
    // The wall ahead is painted at its own scale, where one look a pixel keeps it crisp.
    let samples = if item.view == "D1C" { 1 } else { 3 };
    Ok(in_view(item, samples, |x, y| {
        front_face(item.style, square, x, y).or_else(|| side_face(item.style, square, x, y))
    }))
}

/// A field shimmers where a wall would stand.
pub fn field_mask(item: &Item) -> Result<Picture> {
    let wall = wall(item)?;
    Ok(Picture::from_fn(item.width, item.height, |x, y| {
        if wall.get(x, y) == CLEAR {
            BLACK
        } else {
            CLEAR
        }
    }))
}

pub fn floor(item: &Item) -> Picture {
    in_view(item, 3, |x, y| {
        Some(level_surface(x, y - HORIZON, |u, v, depth| {
            item.style.floor(u, SIDE - v, depth)
        }))
    })
}

pub fn ceiling(item: &Item) -> Picture {
    // Timber has so few shades that it must fade by giving way to black.
    in_view(item, 3, |x, y| {
        let timber = level_surface(x, ceiling_span(y), |u, v, _| item.style.ceiling(u, v));
        Some(timber.dimmed(mix(1.05, 0.7, progress(20.0, 112.0, (x - CENTRE).abs()))))
    })
}

/// Paints from coordinates of the view, in the party's light.
fn in_view(
    item: &Item,
    samples: i32,
    look: impl Fn(f64, f64) -> Option<Shade<'static>>,
) -> Picture {
    raster::paint(item.width, item.height, samples, |x, y| {
        let (x, y) = (x + item.left, y + item.top);
        Some(look(x, y)?.dimmed(torchlight(x, y)))
    })
}

fn level_surface(
    x: f64,
    span: f64,
    surface: impl Fn(f64, f64, i32) -> Shade<'static>,
) -> Shade<'static> {
    let span = span.max(1.0);
    let square = Square::at_span(span);
    let share = square.share(span);
    let u = (x - CENTRE) * HALF_SIDE / span + HALF_SIDE;
    surface(u, share.min(1.0) * SIDE, square.depth as i32).dimmed(square.light(share))
}

fn front_face(style: Style, square: Square, x: f64, y: f64) -> Option<Shade<'static>> {
    let span = square.near_span();
    let across = (x - CENTRE) / span - 2.0 * square.lane;
    let (top, bottom) = ceiling_and_floor(span);
    let v = progress(top, bottom, y) * WALL_HEIGHT;
    (across.abs() <= 1.0).then(|| {
        style
            .wall((across + 1.0) * HALF_SIDE, v, 0)
            .dimmed(square.light(0.0) * grounding(v))
    })
}

fn side_face(style: Style, square: Square, x: f64, y: f64) -> Option<Shade<'static>> {
    let span = (x - CENTRE).abs() / (2.0 * square.lane.abs() - 1.0);
    let (top, bottom) = ceiling_and_floor(span);
    let share = square.share(span);
    let v = progress(top, bottom, y) * WALL_HEIGHT;
    // The engine swaps the two sides at each step, so they must differ for movement to show.
    let along = square.depth as f64 + share;
    let (u, seed) = if square.lane < 0.0 {
        (along, 1)
    } else {
        (4.7 - along, 2)
    };
    let light = square.light(share) * grounding(v);
    (top..bottom)
        .contains(&y)
        .then(|| style.receding_wall(u * SIDE, v, seed, share).dimmed(light))
}

/// The shadow in the angles where a wall meets the ceiling and the floor.
fn grounding(v: f64) -> f64 {
    mix(0.4, 1.0, progress(0.0, 9.0, v)) * progress(WALL_HEIGHT - 1.0, WALL_HEIGHT - 6.5, v)
}
