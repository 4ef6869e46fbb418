//! Which squares the party can make out from where it stands.

use torchlit_game::{Direction, Game, Look, Place};

/// The view is drawn as if from this far behind the middle of the party's square, in squares.
const EYE: f32 = 1.5;
/// How far the edge of the view leans from its middle. The wall ahead, two squares from the eye,
/// fills 160 of its 224 pixels.
const SPREAD: f32 = 112.0 / 320.0;
/// To each side of the middle. A square that none of them meets shows as a sliver at most.
const RAYS: i16 = 8;
const PORTCULLIS: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glimpse {
    pub place: Place,
    /// The side of a wall that is seen well enough to tell what is on it.
    pub face: Option<Direction>,
}

/// How many squares ahead there is light enough for.
pub fn reach(game: &Game) -> i16 {
    (5 - i16::from(game.party().darkness)).clamp(0, 3)
}

/// Every square in sight but the party's own, some of them more than once.
pub fn glimpses(game: &Game) -> Vec<Glimpse> {
    let mut seen = Vec::new();
    if reach(game) > 0 {
        for ray in -RAYS..=RAYS {
            follow(game, ray, &mut seen);
        }
    }
    seen
}

fn follow(game: &Game, ray: i16, seen: &mut Vec<Glimpse>) {
    let party = game.party();
    let outward = party.facing + i32::from(ray.signum());
    let slope = SPREAD * f32::from(ray.abs()) / f32::from(RAYS);
    let (mut depth, mut lane) = (0, 0);
    loop {
        let leaves_sideways = slope * (EYE + f32::from(depth) + 0.5) > f32::from(lane) + 0.5;
        let heading = if leaves_sideways {
            lane += 1;
            outward
        } else {
            depth += 1;
            party.facing
        };
        let place = party.place.ahead(party.facing, depth).ahead(outward, lane);
        let look = game.look(place);
        if depth > reach(game) {
            return;
        }
        let shows_ornament = matches!(
            (depth, lane, leaves_sideways),
            (1, 0, _) | (1, 1, true) | (2.., ..=1, _)
        );
        seen.push(Glimpse {
            place,
            face: (shows_ornament && look == Look::Wall).then(|| heading.opposite()),
        });
        if blocks_sight(look) {
            return;
        }
    }
}

fn blocks_sight(look: Look) -> bool {
    match look {
        Look::Wall | Look::Stairs { .. } => true,
        Look::Door { door, .. } => door.state.quarters_shut() > 1 && door.material != PORTCULLIS,
        Look::Corridor | Look::Pit { .. } | Look::Teleporter => false,
    }
}
