//! A champion's inventory, which takes the place of the dungeon view.

use std::fmt::{self, Display};

use torchlit_assets::colour::{DARKEST_GREY, LIGHT_GREY, RED, YELLOW};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;
use torchlit_game::{Champion, ChampionIndex, Game, Slot, Statistic};

use super::layout::{self, CLOSE, EYE, MOUTH, MUSIC, SAVE, SLEEP};
use super::painter::{Painter, name_ink, three_places};
use super::slot::{self, SlotLook};
use crate::frame::{Point, VIEW_BOX};

pub const INK: u8 = LIGHT_GREY;
pub const PAPER: u8 = DARKEST_GREY;

/// Everything but the panel.
pub fn draw(painter: &mut Painter, game: &Game, who: ChampionIndex) {
    let champion = &game.party()[who];
    painter.picture(Role::Inventory, VIEW_BOX.corner());
    painter.canvas.fill(MUSIC, PAPER);
    if game.party().candidate().is_some() {
        for button in [SAVE, SLEEP, CLOSE] {
            painter.canvas.fill(button, PAPER);
        }
    }
    for slot in Slot::all() {
        SlotLook::of(game, who, slot).draw(painter, layout::slot(slot));
    }
    if game.panels().renaming.is_none() {
        painter.write(
            Point::new(3, 36),
            full_name(champion),
            name_ink(game, who),
            PAPER,
        );
    }
    for (label, reserve, unit, y) in [
        (Phrase::Health, champion.health, 1, 145),
        (Phrase::Stamina, champion.stamina, 10, 153),
        (Phrase::Mana, champion.mana, 1, 161),
    ] {
        let [current, maximum] = [reserve.current, reserve.maximum].map(|n| three_places(n / unit));
        painter.write(Point::new(5, y), painter.phrase(label), INK, PAPER);
        painter.write(
            Point::new(55, y),
            format_args!("{current}/{maximum}"),
            INK,
            PAPER,
        );
    }
    painter.frame(
        slot::frame(champion.food < 0 || champion.water < 0 || champion.is_poisoned()),
        MOUTH,
    );
    let mut ratings = Statistic::ALL[1..]
        .iter()
        .map(|&statistic| champion.rating(statistic));
    let is_weakened = ratings.any(|rating| rating.current < rating.maximum);
    painter.frame(slot::frame(is_weakened), EYE);
    draw_load(
        painter,
        champion.load.into(),
        game.abilities(who).maximum_load(),
    );
}

fn draw_load(painter: &mut Painter, load: i32, maximum: i32) {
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
    let gap = if title.starts_with([',', ';', '-']) {
        ""
    } else {
        " "
    };
    fmt::from_fn(move |f| write!(f, "{name}{gap}{title}"))
}
