//! The roll of champions.

use torchlit_assets::catalogue::keys;
use torchlit_assets::colour;
use torchlit_assets::colour::{DARKEST_GREY, GOLD, LIGHT_GREY};
use torchlit_assets::roles::Role;
use torchlit_game::{Class, Game};

use crate::art::{Art, scroll_lettering};
use crate::frame::{Frame, Picture, Point, SCREEN};
use crate::interface::full_name;
use crate::view::MIRROR;

const ENTRY_HEIGHT: usize = 48;

/// Every member of the party, dead or alive.
pub struct Roll(Vec<Entry>);

struct Entry {
    portrait: Picture,
    name: String,
    levels: [(Class, i32); 4],
}

impl Roll {
    pub fn of(game: &Game) -> Self {
        let party = game.party();
        let entries = party
            .members()
            .zip(&party.champions)
            .map(|(who, champion)| Entry {
                portrait: Picture::new(32, 29, champion.portrait().to_vec()),
                name: full_name(champion).to_string(),
                levels: Class::ALL.map(|class| (class, game.abilities(who).bare_level(class))),
            });
        Self(entries.collect())
    }

    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        frame.clear(colour::INTERFACE);
        let canvas = &mut frame.canvas;
        canvas.fill(SCREEN, DARKEST_GREY);
        for (entry, top) in self.0.iter().zip((0..).step_by(ENTRY_HEIGHT)) {
            let mirror = art.picture(Role::WallOrnamentFront(MIRROR));
            canvas.blit_keyed(
                mirror,
                Point::new(43 - mirror.width() / 2, top + 7),
                keys::VIEW,
            );
            canvas.blit_keyed(&entry.portrait, Point::new(27, top + 13), keys::PORTRAIT);
            let mut write = |at, text: &str, ink| {
                art.font().write(
                    canvas,
                    at,
                    scroll_lettering(text.chars()),
                    ink,
                    DARKEST_GREY,
                )
            };
            write(Point::new(87, top + 10), &entry.name, GOLD);
            let ranks = entry
                .levels
                .iter()
                .filter_map(|&(class, level)| art.words().rank(class, level));
            for (rank, y) in ranks.zip((top + 19..).step_by(8)) {
                write(Point::new(105, y), &rank.to_string(), LIGHT_GREY);
            }
        }
    }
}
