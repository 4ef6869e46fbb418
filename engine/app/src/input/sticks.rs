//! Makes four buttons of a stick.

use super::source::Tilt;

/// A pushed stick lets go only inside this share of the dead zone, and changes direction only when
/// the old one has less than this share of the new. A trembling thumb then presses once.
const SLACK: f32 = 0.7;

/// Where a stick is, from -1 to 1 with right and up positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StickState {
    pub x: f32,
    pub y: f32,
    pub tilt: Option<Tilt>,
}

impl StickState {
    /// Works out `tilt` again after a move.
    pub fn settle(&mut self, dead_zone: f32) {
        let toward = |tilt| match tilt {
            Tilt::Up => self.y,
            Tilt::Down => -self.y,
            Tilt::Left => -self.x,
            Tilt::Right => self.x,
        };
        let strongest = [Tilt::Left, Tilt::Right, Tilt::Down, Tilt::Up]
            .into_iter()
            .max_by(|&a, &b| toward(a).total_cmp(&toward(b)));
        let most = self.x.abs().max(self.y.abs());
        let kept = self
            .tilt
            .filter(|&tilt| toward(tilt) >= SLACK * dead_zone.max(most));
        self.tilt = kept.or(strongest.filter(|_| self.x.hypot(self.y) >= dead_zone));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follow(path: &[(f32, f32)]) -> Vec<Option<Tilt>> {
        let mut stick = StickState::default();
        let mut tilts = Vec::new();
        for &(x, y) in path {
            (stick.x, stick.y) = (x, y);
            stick.settle(0.5);
            tilts.push(stick.tilt);
        }
        tilts.dedup();
        tilts
    }

    #[test]
    fn trembling_at_the_edge_of_the_dead_zone_presses_once() {
        let path = [
            (0.0, 0.3),
            (0.0, 0.52),
            (0.0, 0.47),
            (0.0, 0.51),
            (0.0, 0.1),
        ];
        assert_eq!(follow(&path), [None, Some(Tilt::Up), None]);
    }

    #[test]
    fn a_diagonal_keeps_its_direction_until_the_other_is_clear() {
        let path = [
            (0.0, 1.0),
            (0.72, 0.69),
            (0.69, 0.72),
            (0.9, 0.4),
            (0.69, 0.72),
        ];
        assert_eq!(follow(&path), [Some(Tilt::Up), Some(Tilt::Right)]);
    }
}
