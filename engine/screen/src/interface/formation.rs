//! The little figures in the top right corner, which show how the champions stand.

use torchlit_assets::colour::{BLACK, BROWN, DARK_BROWN, DARK_GREY, FLESH};
use torchlit_assets::roles::Role;
use torchlit_game::{ChampionIndex, Game};

use super::layout::{ICON_BACKGROUND, POSITIONS};
use super::painter::{Painter, champion_colour};
use crate::art::Art;
use crate::frame::{Rect, Sprite};

/// 0 is front left, and the rest follow clockwise.
pub fn position_of(game: &Game, who: ChampionIndex) -> u8 {
    game.party()[who].cell.seen_along(game.party().facing) as u8
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    who: ChampionIndex,
    position: u8,
    turned_by: i32,
    is_invisible: bool,
}

impl Figure {
    pub fn of(game: &Game, who: ChampionIndex) -> Self {
        let party = game.party();
        Self {
            who,
            position: position_of(game, who),
            turned_by: party[who].facing.turns_from(party.facing),
            is_invisible: party.charms.invisibility > 0,
        }
    }

    pub fn icon(self, art: &Art) -> Sprite<'_> {
        let Rect { width, height, .. } = POSITIONS[0];
        art.picture(Role::FormationIcons)
            .part(Rect::new(width * self.turned_by, 0, width, height))
    }

    /// What a colour of the icon is shown as.
    pub fn shade(self, colour: u8) -> u8 {
        match colour {
            ICON_BACKGROUND if self.is_invisible => DARK_GREY,
            ICON_BACKGROUND => champion_colour(self.who),
            DARK_BROWN | BROWN | FLESH if self.is_invisible => BLACK,
            _ => colour,
        }
    }

    pub fn draw(self, painter: &mut Painter) {
        let (icon, at) = (
            self.icon(painter.art),
            POSITIONS[usize::from(self.position)].corner(),
        );
        (painter.canvas).combine(icon, at, |_, colour| self.shade(colour));
    }
}
