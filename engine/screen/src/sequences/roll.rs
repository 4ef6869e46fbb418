//! The roll of champions.

use torchlit_assets::colour;
use torchlit_assets::colour::{DARK_GREY, DARKEST_GREY, FLESH, GOLD, LIGHT_GREY};
use torchlit_assets::roles::Role;
use torchlit_game::{Class, Game};

use crate::art::{Art, scroll_lettering};
use crate::frame::{Frame, Picture, Point, SCREEN};
use crate::interface::{full_name, rank_line};
use crate::view::MIRROR;

const ENTRY_HEIGHT: usize = 48;

/// Every member of the party, dead or alive.
pub struct Roll(Vec<Entry>);

struct Entry {
    portrait: Picture,
    name: String,
    ranks: Vec<String>,
}

impl Roll {
    pub fn of(game: &Game) -> Self {
        let party = game.party();
        let entries = party
            .members()
            .zip(&party.champions)
            .map(|(who, champion)| {
                let rank = |class| rank_line(class, game.abilities(who).bare_level(class));
                Entry {
                    portrait: Picture::new(32, 29, champion.portrait().to_vec()),
                    name: full_name(champion).to_string(),
                    ranks: Class::ALL
                        .into_iter()
                        .filter_map(rank)
                        .map(|line| line.to_string())
                        .collect(),
                }
            });
        Self(entries.collect())
    }

    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        frame.clear(colour::INTERFACE);
        let canvas = &mut frame.canvas;
        canvas.fill(SCREEN, DARKEST_GREY);
        for (entry, top) in self.0.iter().zip((0..).step_by(ENTRY_HEIGHT)) {
            canvas.blit_keyed(
                art.picture(Role::WallOrnamentFront(MIRROR)),
                Point::new(19, top + 7),
                FLESH,
            );
            canvas.blit_keyed(&entry.portrait, Point::new(27, top + 13), DARK_GREY);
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
            for (rank, y) in entry.ranks.iter().zip((top + 19..).step_by(8)) {
                write(Point::new(105, y), rank, LIGHT_GREY);
            }
        }
    }
}
