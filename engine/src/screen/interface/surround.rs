//! All that lies round the dungeon view. It seldom changes, and is painted only when it does.

use torchlit_game::{ChampionIndex, Game};

use super::column::Column;
use super::formation::Figure;
use super::marks::Marks;
use super::messages::Messages;
use super::painter::Painter;
use super::status::{BoxLook, Face};
use crate::screen::art::Art;
use crate::screen::frame::colour::BLACK;
use crate::screen::frame::{Picture, SCREEN};

/// Everything that is shown. Painting sees nothing else of the game, so it cannot go stale.
#[derive(Clone, Debug, PartialEq)]
struct Look {
    boxes: [Option<BoxLook>; 4],
    face: Face,
    figures: [Option<Figure>; 4],
    column: Column,
    messages: Messages,
}

impl Look {
    fn of(game: &Game, marks: &[Marks; 4], messages: &Messages) -> Self {
        let (party, panels) = (game.party(), game.panels());
        let box_of = |who| {
            party
                .get(who)
                .map(|_| BoxLook::of(game, who, &marks[who.index()]))
        };
        let stands = |who| party.is_alive(who) && panels.lifted != Some(who);
        let portrait = panels.inventory.map(|who| party[who].portrait());
        Self {
            boxes: ChampionIndex::ALL.map(box_of),
            face: portrait
                .and_then(|it| it.try_into().ok())
                .unwrap_or_default(),
            figures: ChampionIndex::ALL.map(|who| stands(who).then(|| Figure::of(game, who))),
            column: Column::of(game),
            messages: messages.clone(),
        }
    }

    fn draw(&self, painter: &mut Painter) {
        painter.canvas.fill(SCREEN, BLACK);
        for status in self.boxes.iter().flatten() {
            status.draw(painter, &self.face);
        }
        for figure in self.figures.iter().flatten() {
            figure.draw(painter);
        }
        self.column.draw(painter);
        self.messages.draw(painter);
    }
}

#[derive(Clone, Debug)]
pub struct Surround {
    shown: Option<Look>,
    picture: Picture,
}

impl Default for Surround {
    fn default() -> Self {
        Self {
            shown: None,
            picture: Picture::filled(SCREEN.width, SCREEN.height, BLACK),
        }
    }
}

impl Surround {
    /// The whole screen, with a black view box. `art` must be the same each time.
    pub fn picture(
        &mut self,
        game: &Game,
        marks: &[Marks; 4],
        messages: &Messages,
        art: &Art,
    ) -> &Picture {
        let look = Look::of(game, marks, messages);
        if self.shown.as_ref() != Some(&look) {
            let canvas = &mut self.picture;
            self.shown.insert(look).draw(&mut Painter { art, canvas });
        }
        &self.picture
    }
}
