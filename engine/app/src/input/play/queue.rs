//! Presses that wait their turn behind a step, and the steps and turns of a held direction.

use std::collections::VecDeque;
use std::time::Duration;

use torchlit_game::{Command, DoorState, Game, Look, Step};
use torchlit_screen::frame::Point;

use super::clicks::Quick;
use crate::input::{MouseButton, Source};

/// As many as the original keeps.
const LENGTH: usize = 5;

/// A shorter press is a tap, and makes one step.
const FIRST_STEP_REPEAT: Duration = Duration::from_millis(260);
/// The party's load sets the pace. But each step ends its tick, so a party that need not wait at
/// all would cross the level in an instant.
const NEXT_STEP_REPEAT: Duration = Duration::from_millis(200);
const TURN_REPEAT: Duration = Duration::from_millis(400);

/// What a press asked for. Like the original's, it gets its meaning only when its turn comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Command(Command),
    /// A step or a turn, with what was pressed for it and when.
    Move(Command, Source, Duration),
    LeftClick(Point),
    RightClick(Point),
    /// With the button that made it.
    QuickClick(Point, Quick, MouseButton),
    /// Puts away whatever is in the hand by then.
    PutAway(Quick),
    Use,
}

#[derive(Debug, Default)]
pub struct Queue {
    waiting: VecDeque<Wish>,
    steps: Held,
    turns: Held,
}

/// Of several directions that are down, the latest counts.
#[derive(Debug, Default)]
struct Held {
    down: Vec<(Source, Command)>,
    repeat_at: Duration,
}

impl Held {
    fn due(&self, now: Duration) -> Option<Command> {
        self.down
            .last()
            .filter(|_| now >= self.repeat_at)
            .map(|&(_, command)| command)
    }
}

impl Queue {
    pub fn push(&mut self, intent: Wish) {
        if let Wish::Move(command, source, at) = intent {
            let (held, delay) = match command {
                Command::Step(_) => (&mut self.steps, FIRST_STEP_REPEAT),
                _ => (&mut self.turns, TURN_REPEAT),
            };
            held.down.push((source, command));
            held.repeat_at = at + delay;
        }
        if self.waiting.len() < LENGTH {
            self.waiting.push_back(intent);
        }
    }

    /// A tap is carried out however long it has to wait. A hold ends when it is let go.
    pub fn release(&mut self, source: Source, at: Duration) {
        self.steps.down.retain(|&(held, _)| held != source);
        self.turns.down.retain(|&(held, _)| held != source);
        let latest = self
            .waiting
            .iter()
            .rposition(|intent| matches!(*intent, Wish::Move(_, held, _) if held == source));
        if let Some(place) = latest
            && let Wish::Move(Command::Step(_), _, since) = self.waiting[place]
            && at >= since + FIRST_STEP_REPEAT
        {
            self.waiting.remove(place);
        }
    }

    /// Goes before all that is waiting.
    pub fn push_first(&mut self, wish: Wish) {
        self.waiting.push_front(wish);
    }

    pub fn pop(&mut self) -> Option<Wish> {
        self.waiting.pop_front()
    }

    pub fn discard_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Takes note of a step or a turn that is being made, whatever asked for it.
    pub fn note(&mut self, command: Command, now: Duration) {
        let (held, delay) = match command {
            Command::Step(_) => (&mut self.steps, NEXT_STEP_REPEAT),
            Command::Turn(_) => (&mut self.turns, TURN_REPEAT),
            _ => return,
        };
        held.repeat_at = held.repeat_at.max(now + delay);
    }

    /// The move that a held direction makes now. It is never queued.
    pub fn repeat(&self, game: &Game, now: Duration) -> Option<Command> {
        let can_walk = |command: &Command| match *command {
            Command::Step(step) => !game.must_wait(step) && looks_open(game, step),
            _ => false,
        };
        let command = self.turns.due(now).or(self.steps.due(now).filter(can_walk));
        command.filter(|_| self.waiting.is_empty())
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let held = [&self.steps, &self.turns]
            .into_iter()
            .filter(|held| !held.down.is_empty());
        held.map(|held| held.repeat_at).filter(|&at| at > now).min()
    }
}

/// Walking into a wall hurts, so a held direction stops short of one. It goes by looks, and so
/// gives no false wall away.
fn looks_open(game: &Game, step: Step) -> bool {
    let party = game.party();
    match game.look(party.place.step(step.direction(party.facing))) {
        Look::Wall => false,
        Look::Door { door, .. } => {
            matches!(
                door.state,
                DoorState::Open | DoorState::QuarterShut | DoorState::Destroyed
            )
        }
        _ => true,
    }
}
