//! One place in which a champion can carry something.

use torchlit_assets::roles::Role;
use torchlit_game::{ChampionIndex, Game, ObjectKind, Slot};

use super::painter::Painter;
use crate::frame::Rect;

const OPEN_CHEST_ICON: u8 = 145;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotLook {
    frame: Option<Role>,
    icon: u8,
}

impl SlotLook {
    pub fn of(game: &Game, who: ChampionIndex, slot: Slot) -> Self {
        let champion = &game.party()[who];
        let wields = slot == Slot::ACTION_HAND;
        let frame = if wields && game.action_area().acting() == Some(who) {
            Some(Role::ActingSlotFrame)
        } else {
            (Slot::BODY.contains(&slot)).then(|| frame(champion.is_wounded(slot)))
        };
        let is_shown = wields && game.panels().inventory == Some(who);
        let icon = match champion.slot(slot) {
            Some(id) if is_shown && game.object(id).kind == ObjectKind::Chest => OPEN_CHEST_ICON,
            Some(id) => game.icon(id),
            None => empty_icon(slot, champion.is_wounded(slot)),
        };
        Self { frame, icon }
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        if let Some(frame) = self.frame {
            painter.frame(frame, area);
        }
        painter.icon(self.icon, area.corner());
    }
}

/// It is red when something is wrong.
pub fn frame(is_alarming: bool) -> Role {
    if is_alarming {
        Role::WoundedSlotFrame
    } else {
        Role::SlotFrame
    }
}

fn empty_icon(slot: Slot, is_wounded: bool) -> u8 {
    match slot.index() as u8 {
        body_part @ 0..=5 => 212 + 2 * body_part + u8::from(is_wounded),
        first_of_its_kind @ 10..=13 => 198 + first_of_its_kind,
        _ => 204,
    }
}
