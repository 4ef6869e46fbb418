//! The play screen round the dungeon view, the dialogs and the pointer.
//!
//! The original repaints each part when a rule tells it to. Here the screen follows from the game
//! and from the little that [`Interface`] remembers of what went before.

mod column;
mod description;
mod dialog;
mod formation;
mod guide;
pub mod hotspots;
mod inventory;
pub mod layout;
mod marks;
mod messages;
mod moments;
mod names;
mod pad_picture;
mod pad_sheet;
mod painter;
mod panel;
pub mod pointer;
mod slot;
mod status;
mod surround;
#[cfg(test)]
mod tests;
pub mod text;

use std::time::Duration;

use torchlit_assets::colour::CYAN;
use torchlit_game::{ChampionIndex, Command, Effect, Game, Message, Pressed};

pub use dialog::Dialog;
pub use formation::position_of;
pub use guide::{Guide, Hint, Label};
pub use inventory::full_name;
pub use names::name_at;
pub use pad_picture::{PadPart, PadPicture};
pub use pad_sheet::{PadQuestion, PadReport, PadSheet};

use crate::art::Art;
use crate::frame::{Frame, Picture, Point};
use crate::view::View;
use inventory::Sheet;
use marks::Marks;
use messages::Messages;
use moments::Moments;
use painter::Painter;
use panel::Panel;
use surround::Surround;

#[derive(Clone, Debug, Default)]
pub struct Interface {
    messages: Messages,
    moments: Moments,
    champions: [Marks; 4],
    was_pressed: Option<Pressed>,
    surround: Surround,
    /// What the view box holds: this, or one of the view's pictures.
    inventory: Option<Inventory>,
    picture: Option<u64>,
    frame: Frame,
}

impl Interface {
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes note of a command that has been obeyed, or with `None` of a part of a tick.
    pub fn observe(
        &mut self,
        game: &Game,
        command: Option<Command>,
        effects: &[Effect],
        now: Duration,
    ) {
        let (party, panels) = (game.party(), game.panels());
        let has_looked = self.was_pressed == Some(Pressed::Eye) && panels.pressed.is_none();
        self.was_pressed = panels.pressed;
        for (who, marks) in party.members().zip(&mut self.champions) {
            marks.follow(game, who, command);
            if panels.inventory == Some(who) && has_looked && party.hand.is_none() {
                marks.new_ranks = Default::default();
            }
        }
        for &effect in effects {
            self.take_in(game, effect);
        }
        self.messages.expire(game.now());
        self.moments.observe(game, command, effects, now);
    }

    fn take_in(&mut self, game: &Game, effect: Effect) {
        match effect {
            Effect::Message(message) => {
                if let Message::GainedLevel(who, class) = message {
                    self.champions[who.index()].new_ranks[class as usize] = true;
                }
                self.messages.add(game, message);
            }
            Effect::Damaged { champion, amount } => {
                self.champions[champion.index()].show_blow(amount);
            }
            Effect::DamageHidden(who) => self.champions[who.index()].hide_blows(),
            _ => {}
        }
    }

    /// When the picture will next change by itself.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.moments.next_change(now)
    }

    /// Brings the whole screen up to date, but for the pointer.
    pub fn draw(&mut self, game: &Game, art: &Art, view: &mut View, now: Duration) -> &Frame {
        let open = game
            .panels()
            .inventory
            .filter(|_| surround::notice(game).is_none());
        let inventory = open.map(|who| self.inventory(game, who, now));
        let is_known =
            inventory == self.inventory && inventory.iter().all(|it| it.panel.is_complete());
        if !is_known && self.inventory.iter().any(|it| it.panel.may_overflow()) {
            self.surround.spoil();
        }
        let canvas = &mut self.frame.canvas;
        let painter = &mut Painter { art, canvas };
        let is_wiped = (self.surround).refresh(painter, game, &self.champions, &self.messages);
        if is_wiped || !is_known {
            self.inventory = inventory;
            self.inventory.iter().for_each(|it| it.draw(painter, game));
        }
        let picture = self.picture.take().filter(|_| !is_wiped);
        if open.is_some() || surround::notice(game).is_some() {
            view.cover();
        } else {
            self.picture = Some(view.show_over(picture, &mut self.frame));
            if art.catalogue().light.darkens_whole_rows {
                self.frame.light_rows_as_view();
            }
        }
        if let Some(area) = self.moments.highlight(now) {
            self.frame.canvas.recolour(area, |_, colour| colour ^ CYAN);
            if controls_are_disabled(game) {
                disable_controls(&mut self.frame.canvas);
            }
            self.surround.spoil();
        }
        &self.frame
    }

    fn inventory(&self, game: &Game, who: ChampionIndex, now: Duration) -> Inventory {
        let pressed = (game.panels().pressed).filter(|_| !self.moments.eye_is_opening(now));
        Inventory {
            who,
            sheet: Sheet::of(game, who),
            face: self.moments.face(game, now),
            panel: Panel::of(game, who, pressed, self.champions[who.index()].new_ranks),
        }
    }
}

/// What takes the place of the dungeon view. Like what surrounds it, it is painted when it changes.
#[derive(Clone, Debug, PartialEq)]
struct Inventory {
    who: ChampionIndex,
    sheet: Sheet,
    face: [Option<(u8, Point)>; 2],
    panel: Panel,
}

impl Inventory {
    fn draw(&self, painter: &mut Painter, game: &Game) {
        self.sheet.draw(painter);
        for &(icon, at) in self.face.iter().flatten() {
            painter.icon(icon, at);
        }
        self.panel.draw(painter, game, self.who);
    }
}

fn controls_are_disabled(game: &Game) -> bool {
    game.party().asleep || game.panels().frozen || game.party().candidate().is_some()
}

/// Greys out the arrows, the spells and the actions.
pub fn disable_controls(canvas: &mut Picture) {
    for area in [layout::ARROWS, layout::SPELL_AREA, layout::ACTION_AREA] {
        canvas.hatch(area);
    }
}
