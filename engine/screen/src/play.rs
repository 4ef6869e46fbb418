//! The picture of a game in play, and the one order in which a tick is run and drawn.

use std::time::Duration;

use torchlit_game::recording::Input;
use torchlit_game::{Command, Effect, Game, Pace};

use crate::art::Art;
use crate::frame::Frame;
use crate::interface::Interface;
use crate::smooth::{SmoothView, Style};
use crate::view::{Targets, View};

/// Whoever else follows the game as it is played: a map, the loudspeakers, a trace.
pub trait Witness {
    /// What came of a command, or of half a tick.
    fn notice(&mut self, _game: &Game, _command: Option<Command>, _effects: &[Effect]) {}

    /// The moment between the halves of a tick, which is the one that the view shows.
    fn look(&mut self, _game: &Game) {}

    /// A trace takes its row in the course of this.
    fn finish_tick(&mut self, game: &mut Game) {
        game.finish_tick();
    }
}

/// Nobody.
impl Witness for () {}

/// The dungeon view, and the interface round it.
#[derive(Default)]
pub struct PlayScreen {
    view: View,
    /// While the player has it on, with the classic view's targets moved to where it draws them.
    smooth: Option<Box<(SmoothView, Targets)>>,
    interface: Interface,
    effects: Vec<Effect>,
    /// It will never be drawn, so the interface need not follow the game.
    pub is_unseen: bool,
}

impl PlayScreen {
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs a tick. The view is painted between its halves, and stays as it is until the next.
    /// Without `art` it is left as it was.
    pub fn tick(
        &mut self,
        game: &mut Game,
        art: Option<&Art>,
        now: Duration,
        witness: &mut impl Witness,
    ) {
        game.run_events();
        self.observe(game, None, now, witness);
        if let Some(art) = art.filter(|_| game.view_is_visible()) {
            self.view.refresh(game, art);
            self.update_smooth(|smooth| smooth.look(game, art, now));
        }
        witness.look(game);
        witness.finish_tick(game);
        self.observe(game, None, now, witness);
    }

    pub fn obey(
        &mut self,
        game: &mut Game,
        input: Input,
        now: Duration,
        witness: &mut impl Witness,
    ) -> Pace {
        let pace = input.apply(game);
        let command = match input {
            Input::Command(command) => Some(command),
            _ => None,
        };
        self.observe(game, command, now, witness);
        pace
    }

    /// Paints the view of a game that has come to where it is by no tick, as after rewinding.
    pub fn paint(&mut self, game: &Game, art: &Art) {
        self.view.paint(game, art);
        self.update_smooth(|smooth| smooth.jump(game, art));
    }

    /// Forgets all that went before, as for a game that has been rewound.
    pub fn start_afresh(&mut self, game: &Game, art: &Art) {
        *self = Self {
            smooth: self.smooth.take(),
            ..Self::default()
        };
        self.paint(game, art);
    }

    /// Keeps a smooth view in this style beside the classic one, or none.
    pub fn set_smooth(&mut self, style: Option<Style>, game: &Game, art: &Art) {
        match (style, self.smooth_mut()) {
            (None, _) => self.smooth = None,
            (Some(style), Some(smooth)) => smooth.style = style,
            (Some(style), None) => {
                let smooth = SmoothView::new(style, game, art);
                self.smooth = Some(Box::new((smooth, Targets::default())));
                self.update_smooth(|_| {});
            }
        }
    }

    pub fn smooth(&self) -> Option<&SmoothView> {
        self.smooth.as_deref().map(|(smooth, _)| smooth)
    }

    pub fn smooth_mut(&mut self) -> Option<&mut SmoothView> {
        self.smooth.as_deref_mut().map(|(smooth, _)| smooth)
    }

    pub fn targets(&self) -> &Targets {
        (self.smooth.as_deref()).map_or(self.view.targets(), |(_, targets)| targets)
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.interface.next_change(now)
    }

    /// The whole screen, but for the pointer.
    pub fn draw(&mut self, game: &Game, art: &Art, now: Duration) -> &Frame {
        self.interface.draw(game, art, &mut self.view, now)
    }

    #[cfg(test)]
    pub fn seed_flicker(&mut self, state: u32) {
        self.view.seed(state);
    }

    fn update_smooth(&mut self, update: impl FnOnce(&mut SmoothView)) {
        if let Some((smooth, targets)) = self.smooth.as_deref_mut() {
            update(smooth);
            *targets = smooth.placed(*self.view.targets());
        }
    }

    fn observe(
        &mut self,
        game: &mut Game,
        command: Option<Command>,
        now: Duration,
        witness: &mut impl Witness,
    ) {
        self.effects.clear();
        self.effects.extend(game.effects());
        if !self.is_unseen {
            self.interface.observe(game, command, &self.effects, now);
        }
        if let Some(smooth) = self.smooth_mut() {
            smooth.observe(game, command);
        }
        witness.notice(game, command, &self.effects);
    }
}
