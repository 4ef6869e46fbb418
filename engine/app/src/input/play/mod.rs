//! Input during play: what each press comes to, and in what order the commands go out.
//!
//! Moves and clicks pass through a queue, as in the original. The shortcuts go round it, so that a
//! blow or a rune is never kept waiting by a step.

mod aims;
mod clicks;
mod cursor;
mod fight;
mod guide;
mod packing;
mod presses;
mod queue;
mod shortcuts;
mod spells;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Fate, Game, Place};
use torchlit_screen::interface::hotspots::Deed;
use torchlit_screen::interface::{hotspots, position_of};
use torchlit_screen::view::{Ahead, Targets};

use super::{Control, Layer, Request, Source};
pub use clicks::Quick;
use cursor::Cursor;
use fight::Fight;
pub use presses::Press;
use queue::{Queue, Wish};
use shortcuts::{Awaited, Fighter, MagicButton};
use spells::{LastSpells, Spelling};

const REMARK_TIME: Duration = Duration::from_secs(2);

/// What the player wants done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Command(Command),
    Request(Request),
}

/// The game, and its view as it was last drawn.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub targets: &'a Targets,
}

/// What keeps the eye or the mouth down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    Mouse,
    Press(Source),
}

#[derive(Debug, Default)]
pub struct Play {
    /// The shortcut that is under way, if any.
    shortcut: Option<Layer>,
    /// The commands that a shortcut came to.
    plan: VecDeque<Command>,
    queue: Queue,
    fight: Fight,
    spells: LastSpells,
    cursor: Cursor,
    holder: Option<Holder>,
    /// The hand has gone into an imaginary wall, and is not seen until it is let go.
    pub hand_is_in_wall: bool,
    awaited: Option<Awaited>,
    fighter: Option<Fighter>,
    magic_button: Option<MagicButton>,
    spelling: Spelling,
    /// Why a shortcut did nothing, and until when to say so.
    remark: Option<(&'static str, Duration)>,
    /// When any of this changes, the original throws away the presses that are waiting.
    setting: (Option<ChampionIndex>, bool, bool, u8),
    stepped_from: Option<Place>,
    polled_at: Duration,
}

impl Play {
    pub fn layer(&self, game: &Game) -> Layer {
        let (party, panels) = (game.party(), game.panels());
        match self.shortcut {
            _ if panels.frozen => Layer::Frozen,
            _ if party.asleep => Layer::Asleep,
            _ if panels.renaming.is_some() => Layer::Renaming,
            _ if panels.inventory.is_some() => Layer::Inventory,
            Some(layer) => layer,
            None if party.hand.is_some() => Layer::Carrying,
            None => Layer::Dungeon,
        }
    }

    pub fn is_in_shortcut(&self) -> bool {
        self.shortcut.is_some_and(Layer::is_shortcut)
    }

    /// Whether a player who presses the key that erases has runes in mind.
    pub fn is_spelling(&self, game: &Game, now: Duration) -> bool {
        self.shortcut == Some(Layer::Casters) || self.spelling.is_under_way(game, now)
    }

    /// Forgets what is under way, but not the last actions and spells.
    pub fn clear(&mut self) {
        self.plan.clear();
        self.remark = None;
        self.queue = Queue::default();
        self.drop_presses();
    }

    fn drop_presses(&mut self) {
        self.queue.discard_waiting();
        self.fight.discard_waiting();
        (self.shortcut, self.awaited, self.magic_button) = (None, None, None);
    }

    /// Follows what the last command or tick has changed.
    pub fn catch_up(&mut self, game: &Game, now: Duration) {
        let (party, panels) = (game.party(), game.panels());
        let setting = (
            panels.inventory,
            party.asleep,
            panels.frozen,
            party.place.map,
        );
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.drop_presses();
        }
        if self.stepped_from.take() == Some(party.place) {
            self.queue.discard_waiting();
        }
        (self.shortcut).take_if(|layer| *layer == Layer::Hand && party.hand.is_none());
        self.follow_fighter(game);
        self.cursor.catch_up(game);
        self.remark.take_if(|(_, until)| now >= *until);
        self.polled_at = now;
    }

    /// The next order that is already due, before any further press is looked at.
    pub fn due(&mut self, situation: Situation, now: Duration) -> Option<Order> {
        let game = situation.game;
        if game.fate() != Fate::Playing {
            self.clear();
        } else if game.panels().pressed.is_some()
            && self.holder.is_none()
            && !game.clock_is_stopped()
        {
            return Some(Order::Command(Command::Release));
        }
        if matches!(self.plan.front(), Some(&Command::Rune(column)) if !spells::can_pay(game, column))
        {
            self.plan.clear();
            self.say("NOT ENOUGH MANA", now);
        }
        let deed = match self.plan.pop_front().or_else(|| self.fight.next(game)) {
            Some(command) => Deed::Command(command),
            None => match self.next_in_queue(situation)? {
                Deed::Nothing => return self.due(situation, now),
                deed => deed,
            },
        };
        let is_imaginary = matches!(
            situation.targets.ahead,
            Ahead::Wall {
                imaginary: true,
                ..
            }
        );
        self.hand_is_in_wall =
            deed == Deed::Command(Command::Knock) && is_imaginary && self.holder.is_some();
        Some(match deed {
            Deed::Command(command) => self.issue(game, command, now),
            _ => Order::Request(Request::SaveDialog),
        })
    }

    /// None if the queue is empty, or its head must wait.
    fn next_in_queue(&mut self, situation: Situation) -> Option<Deed> {
        let Situation { game, targets } = situation;
        let wish = self.queue.pop()?;
        let deed = match wish {
            Wish::Command(command) | Wish::Move(command, ..) => Some(Deed::Command(command)),
            Wish::LeftClick(at) => hotspots::left_click(game, targets, at),
            Wish::RightClick(at) => hotspots::right_click(game, at).map(Deed::Command),
            Wish::QuickClick(at, quick, button) => self.quick_click(situation, at, quick, button),
            Wish::PutAway(quick) => {
                self.pack(game, None, quick.control());
                None
            }
            Wish::Use => self.cursor.aim(situation).map(|aim| aim.deed),
        };
        if matches!(deed, Some(Deed::Command(Command::Step(step))) if game.must_wait(step)) {
            self.queue.push_first(wish);
            return None;
        }
        Some(deed.unwrap_or(Deed::Nothing))
    }

    /// The step or turn of a direction that is being held.
    pub fn repeat(&mut self, game: &Game, now: Duration) -> Option<Order> {
        let can_walk = Control::Forward.is_live(self.layer(game));
        let command = self.queue.repeat(game, now).filter(|_| can_walk)?;
        Some(self.issue(game, command, now))
    }

    fn issue(&mut self, game: &Game, command: Command, now: Duration) -> Order {
        match command {
            Command::Step(_) => self.stepped_from = Some(game.party().place),
            Command::Action(line) => self.fight.note(game, line),
            Command::Cast => self.spells.note(game),
            _ => {}
        }
        self.queue.note(command, now);
        self.spelling.note(command, now);
        Order::Command(command)
    }

    fn put_icon_back(&mut self, game: &Game) {
        self.plan.extend(
            game.panels()
                .lifted
                .map(|who| Command::FormationDrop(position_of(game, who))),
        );
    }

    /// It may be called outside play too, since a release can come while a menu is up.
    pub fn release(&mut self, holder: Holder, at: Duration) {
        self.holder.take_if(|held| *held == holder);
        self.hand_is_in_wall &= self.holder.is_some();
        if let Holder::Press(source) = holder {
            self.queue.release(source, at);
            self.end_press(source, at);
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        let (long_press, remark) = (
            self.awaited.map(|awaited| awaited.due),
            self.remark.map(|(_, until)| until),
        );
        let times = [self.queue.next_change(self.polled_at), long_press, remark];
        times.into_iter().flatten().min()
    }

    fn say(&mut self, remark: &'static str, now: Duration) {
        self.remark = Some((remark, now + REMARK_TIME));
    }
}
