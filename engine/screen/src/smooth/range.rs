//! How far the party sees each kind of thing. It is what the classic view shows and no more, faded
//! from one square to the next while the party is between them.

use super::space::{Site, Vector, ease, mix, ramp};

/// For each depth from 0, how many lanes to either side show. `None` is not even the middle one.
#[derive(Clone, Copy)]
pub struct Range([Option<u8>; 5]);

/// Walls, floors and teleporters.
pub const MASONRY: Range = Range([Some(1), Some(1), Some(2), Some(2), None]);
/// Pits, ornaments and creatures.
pub const FITTINGS: Range = Range([Some(1), Some(1), Some(1), Some(2), None]);
/// Hidden pits, and pits overhead.
pub const FAINT: Range = Range([Some(1), Some(1), Some(1), None, None]);
pub const OBJECTS: Range = Range([Some(0), Some(1), Some(1), Some(2), None]);
pub const EXPLOSIONS: Range = Range([Some(1), Some(1), Some(1), Some(2), Some(1)]);

impl Range {
    /// How much is seen of what is on the square whose middle is `square`, from 0 to 1.
    pub fn presence(self, party: Site, square: Vector) -> f32 {
        let (right, ahead) = party.locate(square);
        // A depth of -1 is the first row here, so that what is left behind fades too.
        let row = ahead + 1.0;
        if row <= 0.0 {
            return 0.0;
        }
        let in_row = |row: usize| match self.0.get(row.wrapping_sub(1)) {
            Some(&Some(lanes)) => (f32::from(lanes) + 1.0 - right.abs()).clamp(0.0, 1.0),
            _ => 0.0,
        };
        let nearer = row as usize;
        mix(in_row(nearer), in_row(nearer + 1), row - nearer as f32)
    }
}

/// Of objects and missiles, neither those at the party's heels show, nor those of the last half square.
pub fn small_things(party: Site, square: Vector, at: Vector) -> f32 {
    let (_, ahead) = party.locate(at);
    OBJECTS.presence(party, square) * ramp(-0.15, 0.1, ahead) * ramp(3.2, 2.85, ahead)
}

/// What reaches the eye from a point of the masonry. It comes to 0 before [`MASONRY`] ends, so
/// that the edge of what is drawn is never seen.
pub fn clearness(party: Site, point: Vector) -> f32 {
    let (right, ahead) = party.locate(point);
    let widest = mix(1.5, 2.5, ramp(1.3, 2.3, ahead));
    ease(3.5, 2.75, ahead) * ease(widest, widest - 0.75, right.abs())
}

#[cfg(test)]
mod tests {
    use torchlit_assets::roles::ViewPlace;
    use torchlit_game::Direction;

    use super::*;

    #[test]
    fn at_rest_the_squares_in_range_are_those_of_the_classic_view() {
        let party = Site::new(Vector::new(7.0, 7.0, 0.0), Direction::East);
        for (depth, lane) in (-3..7i8).flat_map(|depth| (-4..5).map(move |lane| (depth, lane))) {
            let square = party.at(lane.into(), depth.into(), 0.0);
            let seen = [MASONRY, EXPLOSIONS].map(|range| range.presence(party, square));
            let is_classic =
                depth >= 0 && ViewPlace::ALL.contains(&ViewPlace::new(depth as u8, lane));
            assert_eq!(
                seen[0].max(seen[1]),
                f32::from(is_classic),
                "{depth}, {lane}"
            );
        }
    }
}
