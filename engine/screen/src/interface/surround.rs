//! All that lies round the dungeon view. It seldom changes, and is painted only when it does.

use torchlit_assets::colour::{BLACK, CYAN};
use torchlit_assets::edition::Language;
use torchlit_assets::words::Phrase;
use torchlit_game::{ChampionIndex, Game};

use super::column::Column;
use super::formation::Figure;
use super::marks::Marks;
use super::messages::Messages;
use super::painter::Painter;
use super::status::{BoxLook, Face};
use crate::frame::{Point, SCREEN, VIEW_BOX};

/// Everything that is shown. Painting sees nothing else of the game, so it cannot go stale.
#[derive(Clone, Debug, PartialEq)]
struct Look {
    boxes: [Option<BoxLook>; 4],
    face: Face,
    figures: [Option<Figure>; 4],
    column: Column,
    messages: Messages,
    notice: Option<Phrase>,
    is_disabled: bool,
    language: Language,
}

impl Look {
    fn of(game: &Game, marks: &[Marks; 4], messages: &Messages, language: Language) -> Self {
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
            notice: notice(game),
            is_disabled: super::controls_are_disabled(game),
            language,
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
        if let Some(notice) = self.notice {
            painter.write_centred(
                Point::new(VIEW_BOX.centre().x, 98),
                painter.phrase(notice),
                CYAN,
                BLACK,
            );
        }
        if self.is_disabled {
            super::disable_controls(painter.canvas);
        }
    }
}

/// Knows what one canvas shows.
#[derive(Clone, Debug, Default)]
pub struct Surround(Option<Look>);

impl Surround {
    /// If anything has changed, paints the whole canvas anew and says so. Its edition must stay the
    /// same.
    pub fn refresh(
        &mut self,
        painter: &mut Painter,
        game: &Game,
        marks: &[Marks; 4],
        messages: &Messages,
    ) -> bool {
        let look = Look::of(game, marks, messages, painter.art.words().language());
        let has_changed = self.0.as_ref() != Some(&look);
        if has_changed {
            self.0.insert(look).draw(painter);
        }
        has_changed
    }

    /// Notes that something has been drawn over it.
    pub fn spoil(&mut self) {
        self.0 = None;
    }
}

/// What is written in the view box in place of the dungeon.
pub fn notice(game: &Game) -> Option<Phrase> {
    match (game.panels().frozen, game.party().asleep) {
        (true, _) => Some(Phrase::GameFrozen),
        (_, true) => Some(Phrase::WakeUp),
        _ => None,
    }
}
