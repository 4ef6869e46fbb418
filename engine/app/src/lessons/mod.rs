//! What the built-in adventure teaches as it goes.
//!
//! A lesson is a hint under the view while its subject is in sight. If the player goes on looking
//! at that and does nothing, it says what to do, in the words of the device in use. It only watches
//! the game, so recordings and saves know nothing of it.

mod syllabus;
#[cfg(test)]
mod tests;

use torchlit_game::{Command, Game};
use torchlit_screen::interface::Hint;

use crate::input::{Control, InputState, Layer};
use syllabus::LESSONS;

struct Lesson {
    /// Whether its subject is in sight.
    is_due: fn(&Game) -> bool,
    /// Whether a command, which has just been obeyed, shows that the player has no more need of it.
    is_learnt: fn(&Game, Command) -> bool,
    hint: &'static str,
    /// For how many ticks there is only the hint.
    patience: u32,
    /// What to do with a pointer. A finger reads `CLICK` as `TAP`.
    by_pointer: &'static str,
    /// Ways to do it with keys or buttons. The first that the device has is told.
    by_buttons: &'static [&'static [Press]],
}

/// Controls, where they are pressed, and what that does.
type Press = (&'static [Control], Layer, &'static str);

#[derive(Default)]
pub struct Lessons {
    learnt: [bool; LESSONS.len()],
    ticks_shown: [u32; LESSONS.len()],
}

impl Lessons {
    pub fn notice(&mut self, game: &Game, command: Command) {
        for (lesson, learnt) in LESSONS.iter().zip(&mut self.learnt) {
            *learnt |= (lesson.is_learnt)(game, command);
        }
    }

    /// Call once a tick.
    pub fn look(&mut self, game: &Game) {
        if let Some(number) = self.due(game) {
            self.ticks_shown[number] += 1;
        }
    }

    pub fn hints(&self, game: &Game, input: &InputState) -> Vec<Hint> {
        let Some(number) = self.due(game).filter(|_| input.has_room_for_lessons(game)) else {
            return Vec::new();
        };
        let lesson = &LESSONS[number];
        let mut hints = vec![remark(lesson.hint.to_owned())];
        if self.ticks_shown[number] > lesson.patience {
            hints.extend(lesson.answer(input));
        }
        hints
    }

    fn due(&self, game: &Game) -> Option<usize> {
        (0..LESSONS.len()).find(|&number| !self.learnt[number] && (LESSONS[number].is_due)(game))
    }
}

impl Lesson {
    fn answer(&self, input: &InputState) -> Vec<Hint> {
        match input.pointing_verb() {
            Some(verb) => vec![remark(self.by_pointer.replace("CLICK", verb))],
            None => self.presses(input),
        }
    }

    fn presses(&self, input: &InputState) -> Vec<Hint> {
        let named = |&(controls, layer, text): &Press| input.hint_in(layer, controls, text);
        let mut ways = self.by_buttons.iter();
        ways.find_map(|presses| presses.iter().map(named).collect())
            .unwrap_or_default()
    }
}

fn remark(text: String) -> Hint {
    Hint {
        labels: Vec::new(),
        text,
    }
}
