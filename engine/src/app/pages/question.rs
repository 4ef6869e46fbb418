//! One of the original's dialogs, and what each of its buttons leads to.

use std::time::Duration;

use super::{Context, Page};
use crate::app::intents::Intent;
use crate::input::{Input, MenuInput};
use crate::screen::frame::Frame;
use crate::screen::interface::{Dialog, Guide};

pub struct Question {
    dialog: Dialog,
    answers: Vec<Intent>,
    /// A dialog without buttons gives its only answer at this time.
    until: Option<Duration>,
}

impl Question {
    pub fn new(dialog: Dialog, answers: impl Into<Vec<Intent>>) -> Self {
        Self {
            dialog,
            answers: answers.into(),
            until: None,
        }
    }

    /// Its button only uncovers what is beneath.
    pub fn told(dialog: Dialog) -> Self {
        Self::new(dialog, [Intent::Nothing])
    }

    pub fn passing(dialog: Dialog, until: Duration, then: Intent) -> Self {
        Self {
            until: Some(until),
            ..Self::new(dialog, [then])
        }
    }
}

impl Page for Question {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        self.dialog.take(press, context.now);
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.dialog.draw(&context.setup.art, frame);
    }

    fn finished(&mut self, now: Duration) -> Option<Intent> {
        let timed_out = self.until.filter(|&until| until <= now).map(|_| 0);
        self.answers
            .get(self.dialog.chosen(now).or(timed_out)?)
            .cloned()
    }

    fn next_change(&self) -> Option<Duration> {
        self.dialog.next_change().or(self.until)
    }

    fn is_menu(&self) -> bool {
        false
    }

    fn guide(&self, input: &Input) -> Guide {
        input.menu_guide(self.dialog.focus())
    }
}
