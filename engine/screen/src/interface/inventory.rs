//! A champion's inventory, which takes the place of the dungeon view.

use std::fmt::{self, Display};

use arrayvec::{ArrayString, ArrayVec};
use torchlit_assets::colour::{DARKEST_GREY, LIGHT_GREY, RED, YELLOW};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;
use torchlit_game::{Champion, ChampionIndex, Game, Reserve, Slot, Statistic};

use super::layout::{self, CLOSE, EYE, MOUTH, MUSIC, SAVE, SLEEP};
use super::painter::{Painter, name_ink, three_places};
use super::slot::{self, SlotLook};
use crate::frame::{Point, VIEW_BOX};

pub const INK: u8 = LIGHT_GREY;
pub const PAPER: u8 = DARKEST_GREY;

/// Everything but the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    is_at_mirror: bool,
    slots: ArrayVec<SlotLook, { Slot::COUNT }>,
    /// The name and the title, unless they are being typed.
    heading: Option<[Heading; 2]>,
    heading_ink: u8,
    reserves: [Reserve; 3],
    is_ailing: bool,
    is_weakened: bool,
    load: (i32, i32),
}

/// A title has at most 19 characters.
type Heading = ArrayString<80>;

impl Sheet {
    pub fn of(game: &Game, who: ChampionIndex) -> Self {
        let champion = &game.party()[who];
        let heading = [&champion.name, &champion.title];
        let mut ratings = (Statistic::ALL[1..].iter()).map(|&it| champion.rating(it));
        Self {
            is_at_mirror: game.party().candidate().is_some(),
            slots: Slot::all().map(|it| SlotLook::of(game, who, it)).collect(),
            heading: (game.panels().renaming.is_none())
                .then(|| heading.map(|it| Heading::from(it).unwrap_or_default())),
            heading_ink: name_ink(game, who),
            reserves: [champion.health, champion.stamina, champion.mana],
            is_ailing: champion.food < 0 || champion.water < 0 || champion.is_poisoned(),
            is_weakened: ratings.any(|rating| rating.current < rating.maximum),
            load: (champion.load.into(), game.abilities(who).maximum_load()),
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.picture(Role::Inventory, VIEW_BOX.corner());
        painter.canvas.fill(MUSIC, PAPER);
        if self.is_at_mirror {
            for button in [SAVE, SLEEP, CLOSE] {
                painter.canvas.fill(button, PAPER);
            }
        }
        for (look, slot) in self.slots.iter().zip(Slot::all()) {
            look.draw(painter, layout::slot(slot));
        }
        if let Some([name, title]) = &self.heading {
            painter.write(
                Point::new(3, 36),
                titled(name, title),
                self.heading_ink,
                PAPER,
            );
        }
        let rows = [
            (Phrase::Health, 1, 145),
            (Phrase::Stamina, 10, 153),
            (Phrase::Mana, 1, 161),
        ];
        for ((label, unit, y), reserve) in rows.into_iter().zip(self.reserves) {
            let [current, maximum] =
                [reserve.current, reserve.maximum].map(|n| three_places(n / unit));
            painter.write(Point::new(5, y), painter.phrase(label), INK, PAPER);
            painter.write(
                Point::new(55, y),
                format_args!("{current}/{maximum}"),
                INK,
                PAPER,
            );
        }
        painter.frame(slot::frame(self.is_ailing), MOUTH);
        painter.frame(slot::frame(self.is_weakened), EYE);
        draw_load(painter, self.load);
    }
}

fn draw_load(painter: &mut Painter, (load, maximum): (i32, i32)) {
    let ink = match load {
        _ if load > maximum => RED,
        _ if 8 * load > 5 * maximum => YELLOW,
        _ => INK,
    };
    let (kilograms, most) = (three_places(load / 10), three_places((maximum + 5) / 10));
    let [label, mark, unit] =
        [Phrase::Load, Phrase::DecimalMark, Phrase::Kilograms].map(|it| painter.phrase(it));
    painter.write(Point::new(104, 161), label, ink, PAPER);
    painter.write(
        Point::new(148, 161),
        format_args!("{kilograms}{mark}{}/{most}{unit}", load % 10),
        ink,
        PAPER,
    );
}

/// The name and the title.
pub fn full_name(Champion { name, title, .. }: &Champion) -> impl Display {
    titled(name, title)
}

fn titled(name: &str, title: &str) -> impl Display {
    let gap = if title.starts_with([',', ';', '-']) {
        ""
    } else {
        " "
    };
    fmt::from_fn(move |f| write!(f, "{name}{gap}{title}"))
}
