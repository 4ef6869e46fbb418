//! What every part of the play screen draws with.

use std::fmt::{self, Display};

use torchlit_game::{ChampionIndex, Game, ObjectId, ObjectKind, Slot};

use super::layout::ICON_BACKGROUND;
use crate::screen::art::{Art, Role};
use crate::screen::frame::colour::{BLUE, GOLD, GREEN, RED, YELLOW};
use crate::screen::frame::{Picture, Point, Rect};

const OPEN_CHEST_ICON: u8 = 145;

pub struct Painter<'a> {
    pub game: &'a Game,
    pub art: &'a Art,
    pub canvas: &'a mut Picture,
}

impl<'a> Painter<'a> {
    pub fn write(&mut self, at: Point, text: impl Display, ink: u8, paper: u8) {
        self.art.font().write(self.canvas, at, text, ink, paper);
    }

    pub fn write_centred(&mut self, at: Point, text: impl Display, ink: u8, paper: u8) {
        self.art
            .font()
            .write_centred(self.canvas, at, text, ink, paper);
    }

    pub fn picture(&mut self, role: Role, at: Point) {
        self.canvas.blit(self.art.picture(role), at);
    }

    pub fn keyed(&mut self, role: Role, at: Point, key: u8) {
        self.canvas.blit_keyed(self.art.picture(role), at, key);
    }

    pub fn icon(&mut self, icon: u8, at: Point) {
        self.canvas.blit(self.art.icon(icon), at);
    }

    /// Bones are named after their owner, with `gap` in between.
    pub fn name_of(&self, object: ObjectId, gap: &'a str) -> impl Display + use<'a> {
        let name = self.art.object_name(self.game.icon(object));
        let owner = self
            .game
            .object(object)
            .owner
            .and_then(|who| self.game.party().get(who));
        fmt::from_fn(move |f| match owner {
            Some(owner) => write!(f, "{}{gap}{name}", owner.name),
            None => f.write_str(name),
        })
    }

    pub fn name_ink(&self, who: ChampionIndex) -> u8 {
        if self.game.party().leader == Some(who) {
            YELLOW
        } else {
            GOLD
        }
    }

    /// The frame round an icon, which is red when something is wrong.
    pub fn frame(&mut self, area: Rect, is_alarming: bool) {
        let role = if is_alarming {
            Role::WoundedSlotFrame
        } else {
            Role::SlotFrame
        };
        self.keyed(role, area.corner().moved(-1, -1), ICON_BACKGROUND);
    }

    pub fn slot(&mut self, who: ChampionIndex, slot: Slot, area: Rect) {
        let champion = &self.game.party()[who];
        let wields = slot == Slot::ACTION_HAND;
        if wields && self.game.action_area().acting() == Some(who) {
            self.keyed(
                Role::ActingSlotFrame,
                area.corner().moved(-1, -1),
                ICON_BACKGROUND,
            );
        } else if Slot::BODY.contains(&slot) {
            self.frame(area, champion.is_wounded(slot));
        }
        let is_shown = wields && self.game.panels().inventory == Some(who);
        let icon = match champion.slot(slot) {
            Some(id) if is_shown && self.game.object(id).kind == ObjectKind::Chest => {
                OPEN_CHEST_ICON
            }
            Some(id) => self.game.icon(id),
            None => empty_icon(slot, champion.is_wounded(slot)),
        };
        self.icon(icon, area.corner());
    }
}

fn empty_icon(slot: Slot, is_wounded: bool) -> u8 {
    match slot.index() as u8 {
        body_part @ 0..=5 => 212 + 2 * body_part + u8::from(is_wounded),
        first_of_its_kind @ 10..=13 => 198 + first_of_its_kind,
        _ => 204,
    }
}

pub fn champion_colour(who: ChampionIndex) -> u8 {
    [GREEN, YELLOW, RED, BLUE][who.index()]
}

/// Padded to three characters. Thousands are lost.
pub fn three_places(number: i32) -> impl Display {
    fmt::from_fn(move |f| match number {
        -99..1000 => write!(f, "{number:>3}"),
        _ => write!(f, "{:03}", number.unsigned_abs() % 1000),
    })
}
