//! What the one button for using things can be aimed at.

use torchlit_game::{Command, Game, Side, Spot, WallOrnament};
use torchlit_screen::interface::hotspots;
use torchlit_screen::interface::hotspots::{BARE_WALL, DROP_AREAS, Deed, Hotspot, hotspot};
use torchlit_screen::view::{Ahead, Targets};

use crate::explored::{MIRROR, is_lock};

/// The targets, the most obvious first.
///
/// A wall with no plain fixture is one unmarked target, whether it is bare, false, decorated or
/// hides a switch. Only pressing it tells them apart.
pub fn aims(game: &Game, targets: &Targets) -> Vec<Hotspot> {
    let party = game.party();
    if targets.ahead == Ahead::Door && party.leader.is_none() {
        return Vec::new();
    }
    let (mut fixture, mut wall) = (hotspots::ornament(game, targets), None);
    if let Ahead::Wall { ornament, .. } = targets.ahead
        && !ornament.is_some_and(is_plain_to_see)
    {
        let bare = if party.hand.is_some() {
            Deed::Nothing
        } else {
            Deed::Command(Command::Knock)
        };
        wall = Some(Hotspot {
            area: BARE_WALL,
            deed: fixture.take().map_or(bare, |spot| spot.deed),
        });
    }
    let fixture = fixture
        .filter(|spot| spot.deed != Deed::Nothing)
        .into_iter();
    if party.hand.is_none() {
        let mut piles = hotspots::piles(targets);
        piles.sort_by_key(|pile| pile.deed != Deed::Command(Command::Take(Spot::Alcove)));
        return fixture.chain(piles).chain(wall).collect();
    }
    let reach = if faces_wall(targets) {
        2
    } else {
        DROP_AREAS.len()
    };
    let drops = DROP_AREAS[..reach]
        .iter()
        .map(|&(spot, area)| hotspot(area, Command::Drop(spot)));
    fixture.chain(wall).chain(drops).collect()
}

pub fn is_marked(aim: &Hotspot) -> bool {
    aim.area != BARE_WALL
}

/// Whether it looks so. A false wall does.
pub fn faces_wall(targets: &Targets) -> bool {
    matches!(targets.ahead, Ahead::Wall { .. })
}

/// As with the mouse, there is no throwing at a wall, unless it is imaginary.
pub fn throw(game: &Game, targets: &Targets, side: Side) -> Option<Command> {
    let is_solid = matches!(
        targets.ahead,
        Ahead::Wall {
            imaginary: false,
            ..
        }
    );
    (game.party().hand.is_some() && !is_solid).then_some(Command::Throw(side))
}

/// Whether a wall ornament asks to be used. This goes by its picture and never by what it is wired
/// to, so a dummy lever is marked like any other.
fn is_plain_to_see(ornament: u8) -> bool {
    let kind = WallOrnament(ornament);
    // The coloured ones. Those of the wall's own stone are for the player to spot.
    let is_button = matches!(ornament, 15 | 16 | 47 | 51..=53);
    let is_lever = matches!(ornament, 44 | 45);
    let is_sconce = matches!(ornament, 38 | 46);
    let is_amalgam = matches!(ornament, 56..=58);
    let is_landmark = [MIRROR, WallOrnament::FOUNTAIN].contains(&kind) || kind.is_alcove();
    is_lock(kind) || is_button || is_lever || is_sconce || is_amalgam || is_landmark
}
