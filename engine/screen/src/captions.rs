//! Words for the sounds, with where they come from.

use std::time::Duration;

use torchlit_assets::colour::{BLACK, LIGHT_GREY, WHITE};
use torchlit_game::{Direction, Game, Heard, Place, Sound};

use crate::art::Art;
use crate::frame::{Frame, Point, Rect, VIEW_BOX};
use crate::interface::text;

const SHOWN_FOR: Duration = Duration::from_millis(2500);
const MOST: usize = 3;
const HEIGHT: i32 = 8;
/// The volume of a sound that has lost nothing to distance.
const LOUD: i32 = 3;

/// The latest sounds, each with when it goes.
#[derive(Clone, Debug, Default)]
pub struct Captions(Vec<(Heard, Duration)>);

impl Captions {
    pub fn hear(&mut self, heard: Heard, now: Duration) {
        // A sound that goes on, or moves by a step, keeps its line.
        let same = self.0.iter_mut().find(|(old, _)| {
            words(old.sound) == words(heard.sound) && old.source.distance(heard.source) <= 1
        });
        match same {
            Some(line) => *line = (heard, now + SHOWN_FOR),
            None => self.0.push((heard, now + SHOWN_FOR)),
        }
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn expire(&mut self, now: Duration) {
        self.0.retain(|&(_, until)| now < until);
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.0.iter().map(|&(_, until)| until).min()
    }

    /// Directions follow the party as it turns.
    pub fn lines(&self, game: &Game) -> impl Iterator<Item = (String, bool)> {
        let party = game.party();
        self.0.iter().map(|(heard, _)| {
            let line = format!(
                "{} {}",
                words(heard.sound),
                bearing(party.place, party.facing, heard.source)
            );
            (line.trim_end().to_owned(), heard.volume >= LOUD)
        })
    }

    /// In the ceiling of the view, where they hide nothing that can be picked up.
    pub fn draw(&self, game: &Game, art: &Art, frame: &mut Frame) {
        for ((line, is_loud), row) in self.lines(game).zip(0..) {
            let top = Point::new(VIEW_BOX.x, VIEW_BOX.y + row * HEIGHT);
            let area = Rect::at(top, text::width(&line) + 3, HEIGHT + 1);
            frame.canvas.fill(area, BLACK);
            let ink = if is_loud { WHITE } else { LIGHT_GREY };
            (art.font()).write(&mut frame.canvas, top.moved(2, 2), &line, ink, BLACK);
        }
    }
}

fn bearing(listener: Place, facing: Direction, source: Place) -> &'static str {
    let (ahead, right) = listener.locate(source, facing);
    // The lesser of the two counts only if it is at least half the greater.
    let part = |this: i32, other: i32| this.signum() * i32::from(2 * this.abs() >= other.abs());
    match (part(ahead, right), part(right, ahead)) {
        _ if listener.map != source.map => "",
        (1, 0) => "AHEAD",
        (1, 1) => "AHEAD RIGHT",
        (0, 1) => "TO THE RIGHT",
        (-1, 1) => "BEHIND RIGHT",
        (-1, 0) => "BEHIND",
        (-1, -1) => "BEHIND LEFT",
        (0, -1) => "TO THE LEFT",
        (1, -1) => "AHEAD LEFT",
        _ => "",
    }
}

/// They tell what is heard, and not what made it.
fn words(sound: Sound) -> &'static str {
    use Sound::*;
    match sound {
        MetallicThud => "CLANG",
        Switch => "CLICK",
        DoorRattle | EntranceRattle => "DOOR RATTLES",
        WoodenThud => "THUD",
        StrongExplosion => "EXPLOSION",
        WeakExplosion => "SMALL BLAST",
        Scream => "SCREAM",
        Swallow => "GULP",
        Champion0Hurt | Champion1Hurt | Champion2Hurt | Champion3Hurt => "CRY OF PAIN",
        WeaponSwing => "SWISH",
        Buzz => "BUZZ",
        Bump => "BUMP",
        Spell => "MAGIC CRACKLES",
        WarCry => "WAR CRY",
        Horn => "HORN",
        AttackScreamer => "SHRIEK",
        AttackScorpion => "SNAPPING",
        AttackWorm => "GROWL",
        AttackGiggler => "GIGGLE",
        AttackRatDragon => "ROAR",
        AttackRockpile => "GRINDING",
        AttackMummyGhost => "WAIL",
        AttackWaterElemental => "SPLASH",
        AttackCouatl => "HISS",
        MoveArmour => "CLANKING",
        MoveWings => "WINGBEATS",
        MoveFootsteps => "FOOTSTEPS",
        MoveScuttle => "SCUTTLING",
        MoveSlime => "SQUELCHING",
        MoveDragon => "HEAVY STEPS",
        MoveSkeleton => "BONES RATTLE",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_told_from_where_the_party_looks() {
        let from = |facing, x, y| bearing(Place::new(0, 5, 5), facing, Place::new(0, x, y));
        assert_eq!(from(Direction::North, 5, 2), "AHEAD");
        assert_eq!(from(Direction::East, 5, 2), "TO THE LEFT");
        assert_eq!(from(Direction::North, 6, 9), "BEHIND");
        assert_eq!(from(Direction::West, 3, 4), "AHEAD RIGHT");
        assert_eq!(from(Direction::South, 5, 5), "");
    }
}
