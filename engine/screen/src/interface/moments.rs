//! What lasts only a few frames: a pressed button's highlight, the eye opening, the mouth chewing.
//!
//! The original stands still for these. Here play goes on while they are seen.

use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Effect, Game, Pressed, Showing};

use super::layout::{self, EYE, MOUTH};
use crate::frame::{Point, Rect};

/// One frame of a VGA monitor.
const FRAME: Duration = Duration::from_micros(14_286);

const HIGHLIGHT_FRAMES: u32 = 3;
const EYE_FRAMES: u32 = 8;
const BITE_FRAMES: u32 = 8;

const RESTING_EYE: u8 = 202;
const LOOKING_EYE: u8 = 203;
const CLOSED_MOUTH: u8 = 205;
const OPEN_MOUTH: u8 = 206;

#[derive(Clone, Debug, Default)]
pub struct Moments {
    /// A box, and until when.
    highlight: Option<(Rect, Duration)>,
    /// Whose inventory the next two belong to.
    inventory: Option<ChampionIndex>,
    eye_opens_at: Option<Duration>,
    chewing_since: Option<Duration>,
    had_runes: bool,
}

impl Moments {
    pub fn observe(
        &mut self,
        game: &Game,
        command: Option<Command>,
        effects: &[Effect],
        now: Duration,
    ) {
        let (party, panels) = (game.party(), game.panels());
        if self.inventory != panels.inventory {
            (self.inventory, self.eye_opens_at, self.chewing_since) =
                (panels.inventory, None, None);
        }
        if command == Some(Command::Look) && panels.pressed == Some(Pressed::Eye) {
            self.eye_opens_at = Some(now + EYE_FRAMES * FRAME);
        }
        if effects.contains(&Effect::Chewed) {
            self.chewing_since = Some(now);
        }
        if let Some(area) = command.and_then(|command| self.button(game, command)) {
            self.highlight = Some((area, now + HIGHLIGHT_FRAMES * FRAME));
        } else if !matches!(game.action_area().showing(), Showing::Menu(_)) {
            self.highlight
                .take_if(|(area, _)| layout::ACTION_AREA.contains(area.corner()));
        }
        self.had_runes = party
            .caster
            .is_some_and(|who| !party[who].runes.entered().is_empty());
    }

    fn button(&self, game: &Game, command: Command) -> Option<Rect> {
        let lines = match game.action_area().showing() {
            Showing::Menu(menu) => menu.actions.len(),
            _ => 0,
        };
        match command {
            Command::Rune(column) => Some(layout::rune(column)),
            Command::DeleteRune => Some(layout::DELETE_RUNE),
            Command::Cast if self.had_runes => Some(layout::CAST),
            Command::Pass if lines > 0 => Some(layout::PASS),
            Command::Action(line) if usize::from(line) < lines => Some(layout::action_line(line)),
            _ => layout::ARROW_BUTTONS
                .iter()
                .find(|(arrow, _)| *arrow == command)
                .map(|&(_, area)| area),
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let ends = self
            .highlight
            .map(|(_, until)| until)
            .into_iter()
            .chain(self.eye_opens_at);
        ends.chain(self.bites()).filter(|&at| at > now).min()
    }

    /// The moments at which the chewing mouth changes.
    fn bites(&self) -> impl Iterator<Item = Duration> {
        let since = self.chewing_since.into_iter();
        since.flat_map(|since| (1..=3).map(move |bite| since + bite * BITE_FRAMES * FRAME))
    }

    pub fn eye_is_opening(&self, now: Duration) -> bool {
        self.eye_opens_at.is_some_and(|at| now < at)
    }

    /// The icons that go over the eye and the mouth, once they have been used.
    pub fn face(&self, game: &Game, now: Duration) -> [Option<(u8, Point)>; 2] {
        let is_looking = game.panels().pressed == Some(Pressed::Eye) && !self.eye_is_opening(now);
        let eye = if is_looking { LOOKING_EYE } else { RESTING_EYE };
        let is_open = self.bites().filter(|&at| at <= now).count() % 2 == 0;
        let mouth = if is_open { OPEN_MOUTH } else { CLOSED_MOUTH };
        [
            self.eye_opens_at.map(|_| (eye, EYE.corner())),
            self.chewing_since.map(|_| (mouth, MOUTH.corner())),
        ]
    }

    /// The box that is shown inverted.
    pub fn highlight(&self, now: Duration) -> Option<Rect> {
        let (area, until) = self.highlight?;
        (now < until).then_some(area)
    }
}
