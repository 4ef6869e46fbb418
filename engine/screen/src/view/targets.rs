//! What can be clicked in the view.

use torchlit_game::{Game, Look, Square};

use super::walls;
use crate::frame::Rect;

/// What the last picture showed within the party's reach, in the coordinates of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Targets {
    pub ahead: Ahead,
    /// The ornament on the wall ahead, or the button of the door.
    pub ornament: Option<Rect>,
    /// In the order of [`Spot::ALL`](torchlit_game::Spot::ALL).
    pub piles: [Option<Pile>; 5],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ahead {
    #[default]
    Open,
    /// A door that is seen face on, shut or not.
    Door,
    Wall {
        ornament: Option<u8>,
        imaginary: bool,
    },
}

/// The objects that lie in one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub area: Rect,
}

impl Targets {
    /// With no boxes yet: those are found in painting.
    pub(super) fn facing(game: &Game) -> Self {
        let place = game.party().ahead();
        let ahead = match game.look(place) {
            Look::Wall => Ahead::Wall {
                ornament: game
                    .wall_face(place, game.party().facing.opposite())
                    .ornament
                    .map(|it| it.0),
                imaginary: matches!(
                    game.square(place),
                    Square::FalseWall {
                        imaginary: true,
                        ..
                    }
                ),
            },
            Look::Door { face_on: true, .. } => Ahead::Door,
            _ => Ahead::Open,
        };
        Self {
            ahead,
            ..Self::default()
        }
    }
}

impl Ahead {
    pub fn is_alcove(self) -> bool {
        matches!(self, Self::Wall { ornament: Some(ornament), .. } if walls::is_alcove(ornament))
    }

    pub fn is_fountain(self) -> bool {
        matches!(
            self,
            Self::Wall {
                ornament: Some(walls::FOUNTAIN),
                ..
            }
        )
    }
}
