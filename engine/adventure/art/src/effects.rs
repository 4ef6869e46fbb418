//! Fire, magic and poison: in flight, bursting, and filling the view.

use crate::Result;
use crate::catalogue::Item;
use crate::noise::{clouds, hash};
use crate::palette::{BLACK, BLUE, CLEAR, CYAN, GOLD, GREEN, MOSS, RED, UMBER, WHITE, YELLOW};
use crate::picture::Picture;
use crate::raster::{self, Shade};
use crate::vector::{mix, vector};

const FIRE: &[u8] = &[CLEAR, UMBER, RED, GOLD, YELLOW, WHITE];
const MAGIC: &[u8] = &[CLEAR, CLEAR, BLUE, CYAN, CYAN, WHITE];
/// No colours but the two greens, because the engine turns those grey to make smoke.
const POISON: &[u8] = &[CLEAR, BLACK, MOSS, MOSS, GREEN, GREEN];
const SLIME: &[u8] = &[CLEAR, BLACK, MOSS, MOSS, GREEN, YELLOW];

/// Turning by this each time spreads points evenly over a disc.
const GOLDEN_ANGLE: f64 = 2.399_963;

pub fn paint(item: &Item) -> Result<Picture> {
    Ok(match item.subject.as_str() {
        "flying_fireball" => burst(item, FIRE, 0.4, |x, y, heat| {
            heat * 1.7 + rays(x, y, 2.5) * 0.3
        }),
        "flying_spell" => burst(item, MAGIC, 0.3, |_, _, heat| 0.3 + heat),
        "flying_slime" => burst(item, SLIME, 0.2, |x, y, heat| {
            (heat + rays(x, y, 1.6) * 0.4 - 0.15) * (2.0 - x - y)
        }),
        "flying_poison" => cloud(item, 9),
        "explosion_fire" => burst(item, FIRE, 0.6, |x, y, heat| {
            billows(x, y, heat) * 0.58 + heat * (0.62 + rays(x, y, 5.0) * 0.4)
        }),
        "explosion_spell" => burst(item, MAGIC, 0.9, |x, y, heat| {
            let ring = (0.65 - (heat - 0.16).abs() * 7.0).max(0.0);
            (heat * heat * 1.5 + heat * rays(x, y, 7.0) * 1.1).max(ring + rays(x, y, 3.0) * ring)
        }),
        "explosion_poison" => cloud(item, 34),
        "lightning" => lightning(item),
        "engulf_fire" => sparks(item, &[RED, RED, GOLD, YELLOW]),
        "engulf_spell" => sparks(item, &[BLUE, BLUE, CYAN, WHITE]),
        "engulf_poison" => sparks(item, &[MOSS, MOSS, GREEN]),
        "teleporter_pattern" => sparks(item, &[BLUE, CYAN, CYAN, WHITE]),
        "fluxcage_pattern" => sparks(item, &[MOSS, GREEN, YELLOW]),
        "see_through_hole" => see_through_hole(item),
        other => return Err(format!("there is no effect called {other}").into()),
    })
}

/// Something round. `brightness` gets a point from -1 to 1 each way, and a heat that falls from 1 in
/// the middle to 0 at the rim.
fn burst(
    item: &Item,
    ramp: &'static [u8],
    dither: f64,
    brightness: impl Fn(f64, f64, f64) -> f64,
) -> Picture {
    let (width, height) = item.size();
    raster::paint(item.width, item.height, 1, |x, y| {
        let (x, y) = (x / width * 2.0 - 1.0, y / height * 2.0 - 1.0);
        let heat = 1.0 - vector(x, y, 0.0).length();
        (heat > 0.0).then(|| {
            Shade::new(
                ramp,
                brightness(x, y, heat) * (ramp.len() - 1) as f64,
                dither,
            )
        })
    })
}

/// Noise that depends only on the direction from the middle.
fn rays(x: f64, y: f64, frequency: f64) -> f64 {
    let direction = vector(x, y, 0.0).unit() * frequency;
    clouds(direction.x, direction.y, 3)
}

/// Rounded puffs with creases between them.
fn billows(x: f64, y: f64, heat: f64) -> f64 {
    let puff = clouds(x * 3.0, y * 2.6, 8).abs();
    ((heat - 0.25 + puff * 0.45) * 4.0).min(0.42 + puff * 1.1 + heat * 0.15)
}

/// Round puffs, each lit from above, that overlap toward the middle and thin out at the edge.
fn cloud(item: &Item, puffs: i32) -> Picture {
    let (width, height) = item.size();
    raster::paint(item.width, item.height, 1, |x, y| {
        let ragged = clouds(x / 5.0, y / 5.0, 1) * 0.16;
        (0..puffs).find_map(|puff| {
            let outward = (f64::from(puff) / f64::from(puffs)).sqrt();
            let radius = height * mix(0.25, 0.1, outward) * mix(0.8, 1.15, hash(puff, 0, 0));
            let (sin, cos) = libm::sincos(f64::from(puff) * GOLDEN_ANGLE);
            let across = x - width / 2.0 - cos * outward * (width / 2.0 - radius * 1.2);
            let down = y - height / 2.0 - sin * outward * (height / 2.0 - radius * 1.2);
            let within = vector(across, down, 0.0) * radius.recip();
            let sheer = outward > 0.8 && (x + y) as i32 % 2 == 0;
            let tone = 3.2 - within.y * 1.5 - within.x * 0.6 + ragged * 3.0;
            (within.length() + ragged < 1.0 && !sheer).then(|| Shade::new(POISON, tone, 1.0))
        })
    })
}

fn lightning(item: &Item) -> Picture {
    let (width, height) = item.size();
    let zigzag = |x: f64, fork: i32| {
        let (step, share) = ((x / 5.0) as i32, (x / 5.0).fract());
        let corner = |step: i32| {
            (0.3 + hash(step, fork, 2) * 0.7) * if (step + fork) % 2 == 0 { 1.0 } else { -1.0 }
        };
        mix(corner(step), corner(step + 1), share)
    };
    raster::paint(item.width, item.height, 2, |x, y| {
        let taper = (x.min(width - x) / 12.0).min(1.0).sqrt();
        let bolt = |fork, swing: f64, glow: f64| {
            glow * taper - (y - height / 2.0 - zigzag(x, fork) * swing * taper).abs() * 1.7
        };
        Some(Shade::new(
            MAGIC,
            bolt(0, 3.5, 6.5).max(bolt(1, 6.0, 3.6)).max(0.0),
            0.0,
        ))
    })
}

/// The engine reads these as one long run of pixels, so only streaks along a row survive.
fn sparks(item: &Item, colours: &[u8]) -> Picture {
    let density = match item.view.as_str() {
        "weak" => 0.2,
        "medium" => 0.42,
        "strong" => 0.68,
        _ => 0.17,
    };
    let streak = if item.view == "-" { 1 } else { 2 };
    Picture::from_fn(item.width, item.height, |x, y| {
        let lit = hash(x / streak, y, item.number.into()) < density;
        if lit {
            colours[(hash(x, y, 1) * colours.len() as f64) as usize]
        } else {
            CLEAR
        }
    })
}

/// Clear where the wall opens. The engine keeps the wall wherever this has gold.
fn see_through_hole(item: &Item) -> Picture {
    let (width, height) = item.size();
    raster::paint(item.width, item.height, 1, |x, y| {
        let (x, y) = (x / width * 2.0 - 1.0, y / height * 2.0 - 1.0);
        let inward = 0.9 - vector(x, y, 0.0).length() + rays(x, y, 2.0) * 0.08;
        Some(Shade::new(&[GOLD, BLUE, CYAN, CLEAR], inward * 27.0, 1.0))
    })
}
