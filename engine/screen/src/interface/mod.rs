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
use torchlit_game::{Command, Effect, Game, Message, Pressed};

pub use dialog::Dialog;
pub use formation::position_of;
pub use guide::{Guide, Hint, Label};
pub use inventory::full_name;
pub use names::name_at;
pub use pad_picture::{PadPart, PadPicture};
pub use pad_sheet::{PadQuestion, PadReport, PadSheet};

use crate::art::Art;
use crate::frame::{Frame, Picture};
use crate::view::View;
use marks::Marks;
use messages::Messages;
use moments::Moments;
use painter::Painter;
use surround::Surround;

#[derive(Clone, Debug, Default)]
pub struct Interface {
    messages: Messages,
    moments: Moments,
    champions: [Marks; 4],
    was_pressed: Option<Pressed>,
    surround: Surround,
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
        let (panels, canvas) = (game.panels(), &mut self.frame.canvas);
        let painter = &mut Painter { art, canvas };
        (self.surround).refresh(painter, game, &self.champions, &self.messages);
        if surround::notice(game).is_some() {
            view.cover();
        } else if let Some(who) = panels.inventory {
            view.cover();
            inventory::draw(painter, game, who);
            self.moments.draw_face(painter, game, now);
            let pressed = panels.pressed.filter(|_| !self.moments.eye_is_opening(now));
            let new_ranks = self.champions[who.index()].new_ranks;
            panel::draw(painter, game, who, pressed, new_ranks);
            // A long scroll reaches beyond the view box.
            self.surround.spoil();
        } else {
            view.show(&mut self.frame);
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
