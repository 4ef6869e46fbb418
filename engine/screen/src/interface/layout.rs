//! Where the parts of the play screen are. Drawing and clicking share these.

use torchlit_assets::catalogue::keys;
use torchlit_game::{ChampionIndex, Command, Side, Slot, Step};

use crate::frame::{Point, Rect};

pub const ICON_SIZE: i32 = 16;
pub const ICON_BACKGROUND: u8 = keys::ICON;

pub const ARROWS: Rect = Rect::new(233, 124, 87, 45);
pub const ARROW_BUTTONS: [(Command, Rect); 6] = [
    (Command::Turn(Side::Left), Rect::new(234, 125, 28, 21)),
    (Command::Step(Step::Forward), Rect::new(263, 125, 27, 21)),
    (Command::Turn(Side::Right), Rect::new(291, 125, 28, 21)),
    (Command::Step(Step::Left), Rect::new(234, 147, 28, 21)),
    (Command::Step(Step::Back), Rect::new(263, 147, 27, 21)),
    (Command::Step(Step::Right), Rect::new(291, 147, 28, 21)),
];

pub const SPELL_AREA: Rect = Rect::new(233, 42, 87, 33);
pub const CAST: Rect = Rect::new(234, 63, 70, 11);
pub const DELETE_RUNE: Rect = Rect::new(305, 63, 14, 11);

pub const ACTION_AREA: Rect = Rect::new(233, 77, 87, 45);
pub const PASS: Rect = Rect::new(285, 77, 35, 7);

/// Front left, then clockwise.
pub const POSITIONS: [Rect; 4] = [
    Rect::new(281, 0, 19, 14),
    Rect::new(301, 0, 19, 14),
    Rect::new(301, 15, 19, 14),
    Rect::new(281, 15, 19, 14),
];
/// A position icon that is carried out of here falls back into its place.
pub const FORMATION: Rect = Rect::new(274, 0, 46, 29);

pub const PANEL: Rect = Rect::new(80, 85, 144, 73);
pub const EYE: Rect = icon_box(12, 46);
pub const MOUTH: Rect = icon_box(56, 46);
pub const MUSIC: Rect = Rect::new(168, 36, 9, 9);
pub const SAVE: Rect = Rect::new(179, 35, 11, 11);
pub const SLEEP: Rect = Rect::new(190, 35, 19, 11);
pub const CLOSE: Rect = Rect::new(209, 35, 11, 11);

pub const CHEST_SLOTS: [Rect; 8] = [
    icon_box(117, 92),
    icon_box(106, 109),
    icon_box(111, 126),
    icon_box(128, 131),
    icon_box(145, 134),
    icon_box(162, 136),
    icon_box(179, 137),
    icon_box(196, 138),
];

/// The slots up to the first of the backpack, whose others lie in two rows.
#[rustfmt::skip]
const BODY_SLOTS: [(i32, i32); 14] = [
    (6, 86), (62, 86), (34, 59), (34, 79), (34, 99), (34, 119), (6, 123),
    (79, 106), (62, 123), (79, 123), (6, 66), (6, 106), (62, 106), (66, 66),
];

const fn icon_box(x: i32, y: i32) -> Rect {
    Rect::new(x, y, ICON_SIZE, ICON_SIZE)
}

pub fn slot(slot: Slot) -> Rect {
    match BODY_SLOTS.get(slot.index()) {
        Some(&(x, y)) => icon_box(x, y),
        None => {
            let place = (slot.index() - BODY_SLOTS.len()) as i32;
            icon_box(83 + 17 * (place % 8), 49 + 17 * (place / 8))
        }
    }
}

/// One champion's box at the top of the screen.
#[derive(Clone, Copy)]
pub struct StatusBox(pub Rect);

impl StatusBox {
    pub fn of(who: ChampionIndex) -> Self {
        Self(Rect::new(69 * who.index() as i32, 0, 67, 29))
    }

    pub fn at(self, x: i32, y: i32) -> Point {
        self.0.corner().moved(x, y)
    }

    pub fn name(self) -> Rect {
        Rect::at(self.at(0, 0), 43, 7)
    }

    pub fn hand(self, hand: Slot) -> Rect {
        icon_box(self.0.x + 4 + 20 * hand.index() as i32, 10)
    }

    /// All that is left of the bars.
    pub fn face(self) -> Rect {
        Rect::at(self.at(0, 0), 43, self.0.height)
    }

    pub fn bars(self) -> Rect {
        Rect::at(self.at(43, 0), 24, self.0.height)
    }
}

/// The caster's tab is wide enough for a name, and pushes the later ones aside.
pub fn caster_tab(who: ChampionIndex, caster: ChampionIndex) -> Rect {
    let x = SPELL_AREA.x + 14 * who.index() as i32;
    match who.cmp(&caster) {
        std::cmp::Ordering::Less => Rect::new(x, SPELL_AREA.y, 12, 7),
        std::cmp::Ordering::Equal => Rect::new(x, SPELL_AREA.y, 45, 8),
        std::cmp::Ordering::Greater => Rect::new(x + 33, SPELL_AREA.y, 12, 7),
    }
}

pub fn rune(column: u8) -> Rect {
    Rect::new(235 + 14 * i32::from(column), 51, 13, 11)
}

pub fn action_button(who: ChampionIndex) -> Rect {
    Rect::new(233 + 22 * who.index() as i32, 86, 20, 35)
}

pub fn action_line(line: u8) -> Rect {
    Rect::new(234, 86 + 12 * i32::from(line), 85, 11)
}
