//! The champions' status boxes at the top of the screen.

use arrayvec::ArrayVec;
use torchlit_assets::catalogue::keys;
use torchlit_assets::colour::{DARK_GREY, DARKEST_GREY, LIGHT_GREY, RED, WHITE};
use torchlit_assets::roles::Role;
use torchlit_game::{ChampionIndex, Game, Reserve, Slot};

use super::layout::StatusBox;
use super::marks::{Blows, Marks};
use super::painter::{Name, Painter, champion_colour, name, name_ink};
use super::slot::SlotLook;
use crate::frame::{Rect, Sprite};

const BAR_HEIGHT: i32 = 25;
const PORTRAIT: Rect = Rect::new(7, 0, 32, 29);

/// The borders round a champion's box, from the bottom one up.
pub fn shields(game: &Game, who: ChampionIndex) -> [Option<Role>; 3] {
    let charms = &game.party().charms;
    let has_own = game
        .party()
        .get(who)
        .is_some_and(|champion| champion.shield != 0);
    [
        (charms.shield > 0 || has_own).then_some(Role::ShieldBorder),
        (charms.spell_shield > 0).then_some(Role::SpellShieldBorder),
        (charms.fire_shield > 0).then_some(Role::FireShieldBorder),
    ]
}

/// The pixels of the portrait in the box whose inventory is open.
pub type Face = ArrayVec<u8, { (PORTRAIT.width * PORTRAIT.height) as usize }>;

#[derive(Clone, Debug, PartialEq)]
pub struct BoxLook {
    who: ChampionIndex,
    name: Name,
    name_ink: u8,
    is_alive: bool,
    is_open: bool,
    is_invisible: bool,
    shields: [Option<Role>; 3],
    hands: [SlotLook; 2],
    /// The heights of health, stamina and mana.
    bars: [i32; 3],
    blows: Blows,
}

impl BoxLook {
    pub fn of(game: &Game, who: ChampionIndex, marks: &Marks) -> Self {
        let champion = &game.party()[who];
        let stamina = marks.stale_stamina.unwrap_or(champion.stamina);
        Self {
            who,
            name: name(game, who).unwrap_or_default(),
            name_ink: name_ink(game, who),
            is_alive: champion.is_alive(),
            is_open: game.panels().inventory == Some(who),
            is_invisible: game.party().charms.invisibility > 0,
            shields: shields(game, who),
            hands: Slot::HANDS.map(|hand| SlotLook::of(game, who, hand)),
            bars: [champion.health, stamina, champion.mana].map(bar_height),
            blows: marks.blows.clone(),
        }
    }

    pub fn draw(&self, painter: &mut Painter, face: &Face) {
        let place = StatusBox::of(self.who);
        if !self.is_alive {
            painter.picture(Role::StatusBoxDead, place.at(0, 0));
            painter.write(place.at(1, 1), self.name, LIGHT_GREY, DARK_GREY);
            return;
        }
        painter.canvas.fill(place.0, DARKEST_GREY);
        for border in self.shields.into_iter().flatten() {
            painter.picture(border, place.at(0, 0));
        }
        let portrait = PORTRAIT.moved(place.0.x, 0);
        if self.is_open {
            let face = Sprite::of_rows(face, portrait.width);
            painter.canvas.blit(face, portrait.corner());
            if self.is_invisible {
                painter.canvas.hatch(portrait);
            }
        } else {
            painter.canvas.fill(place.name(), DARK_GREY);
            painter.write(place.at(1, 1), self.name, self.name_ink, DARK_GREY);
            for (look, hand) in self.hands.into_iter().zip(Slot::HANDS) {
                look.draw(painter, place.hand(hand));
            }
        }
        for (height, x) in self.bars.into_iter().zip([46, 53, 60]) {
            let empty = Rect::at(place.at(x, 2), 4, BAR_HEIGHT - height);
            painter.canvas.fill(empty, DARKEST_GREY);
            let full = Rect::new(empty.x, empty.bottom(), 4, height);
            painter.canvas.fill(full, champion_colour(self.who));
        }
        let (role, area, skipped, centre) = if self.is_open {
            (Role::DamageLarge, portrait, 0, place.at(23, 12))
        } else {
            (Role::DamageSmall, place.name(), 1, place.at(22, 1))
        };
        for amount in &self.blows {
            let splash = painter.art.picture(role);
            let splash = splash.part(Rect::new(skipped, 0, area.width, area.height));
            painter.canvas.blit_keyed(splash, area.corner(), keys::VIEW);
            painter.write_centred(centre, amount, WHITE, RED);
        }
    }
}

fn bar_height(Reserve { current, maximum }: Reserve) -> i32 {
    match current {
        ..=0 => 0,
        _ if current >= maximum => BAR_HEIGHT,
        _ => (BAR_HEIGHT * current / maximum).max(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_empty_only_at_nothing_and_never_more_than_full() {
        let height = |current, maximum| bar_height(Reserve { current, maximum });
        assert_eq!(
            [height(0, 0), height(1, 900), height(99, 100), height(7, 0)],
            [0, 1, 24, 25]
        );
    }
}
