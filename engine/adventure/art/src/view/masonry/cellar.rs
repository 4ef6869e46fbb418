//! Limewash that is flaking from brick, in a timber frame, over a floor of setts.

use super::{Face, STONE, TIMBER, in_bond};
use crate::noise::{clouds, hash};
use crate::raster::Shade;
use crate::vector::progress;

const BRICK: (f64, f64) = (20.0, 8.0);
const POST: f64 = 6.0;
const BEAM: f64 = 9.0;

pub fn wall(face: Face) -> Shade<'static> {
    let Face { u, v, seed, .. } = face;
    let timber = (POST - face.from_corner).max(BEAM - v);
    if timber > 0.0 {
        let grain = match face.from_corner < POST {
            true => clouds(u / 1.6, v / 22.0, seed),
            false => clouds(u / 22.0, v / 1.6, seed),
        };
        let tone = if timber < 1.0 { 0.0 } else { 1.75 + grain };
        return Shade::new(TIMBER, tone, 0.3);
    }

    // Damp takes the wash off from the floor up, and along the frame. Inscriptions need the middle.
    let decay = |v: f64| {
        progress(66.0, 92.0, v)
            + progress(34.0, 6.0, face.from_corner) * 0.45
            + clouds(u / 17.0, v / 11.0, seed + 3) * 0.7
    };
    let brick = in_bond(u + 5.0, v + 0.5, BRICK, face.foreshortening);
    if decay(v) > 0.6 {
        let shadow = if decay(v - 1.6) > 0.6 { 1.0 } else { 0.4 };
        if brick.margin < 0.6 {
            return Shade::new(STONE, 1.3 * shadow, 0.2);
        }
        let own = 1.35 + hash(brick.number, seed, 0) * 0.9 - brick.down * 0.2;
        return Shade::new(
            TIMBER,
            (own + clouds(u / 2.5, v / 2.0, seed) * 0.4) * shadow,
            0.5,
        );
    }

    let joint_shows = brick.margin < 0.6 && decay(v) + clouds(u / 6.0, v / 6.0, seed + 5) > 0.3;
    let stain = clouds(u / 9.0, v / 26.0, seed + 7) * 0.55;
    let shadow = progress(-4.0, 0.0, timber) * 1.1;
    let tone = 3.75 + stain - shadow - if joint_shows { 0.9 } else { 0.0 };
    Shade::new(STONE, tone, 0.3)
}

pub fn floor(u: f64, v: f64, seed: i32) -> Shade<'static> {
    let sett = in_bond(u, v / 3.5, (20.0, 160.0 / 6.0 / 3.5), 1.0);
    if sett.margin < 0.75 + clouds(u / 5.0, v / 12.0, seed) * 0.6 {
        return Shade::new(
            TIMBER,
            0.6 + clouds(u / 20.0, v / 40.0, seed + 1) * 1.6,
            0.3,
        );
    }
    let own = 1.7 + hash(sett.number, seed, 1) * 0.9;
    Shade::new(STONE, own - sett.down * 0.45, 0.3)
}
