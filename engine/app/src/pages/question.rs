//! One of the original's dialogs, and what each of its buttons leads to.

use std::time::Duration;

use torchlit_screen::frame::{Frame, Point};
use torchlit_screen::interface::{Dialog, Guide};

use super::{Context, Intent, Page};
use crate::input::{InputState, MenuInput, Nav, nearest};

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

fn work(dialog: &mut Dialog, press: &MenuInput, now: Duration) {
    let (buttons, Some(focus)) = (dialog.buttons(), dialog.focus()) else {
        return;
    };
    let under = |at: Point| buttons.iter().position(|area| area.contains(at));
    let pressed = match (press.click, press.nav) {
        (Some((x, y)), _) => under(Point::new(x, y)),
        (_, Some(Nav::Accept)) => under(focus.centre()),
        (_, Some(Nav::Back)) => dialog.way_out(),
        (_, Some(nav)) => {
            let next = nearest(focus, nav, &buttons);
            return next.into_iter().for_each(|it| dialog.set_focus(it));
        }
        _ => None,
    };
    pressed.into_iter().for_each(|it| dialog.press(it, now));
}

impl Page for Question {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        work(&mut self.dialog, press, context.now);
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

    fn guide(&self, input: &InputState) -> Guide {
        input.menu_guide(self.dialog.focus())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_is_answered_by_moving_the_focus_or_by_going_back() {
        let answer = |mut dialog: Dialog, navs: &[Nav]| {
            for &nav in navs {
                work(
                    &mut dialog,
                    &MenuInput {
                        nav: Some(nav),
                        ..MenuInput::default()
                    },
                    Duration::ZERO,
                );
            }
            dialog.chosen(Duration::from_secs(1))
        };
        assert_eq!(
            answer(Dialog::disk(), &[Nav::Down, Nav::Right, Nav::Accept]),
            Some(2)
        );
        assert_eq!(answer(Dialog::disk(), &[Nav::Down]), None);
        assert_eq!(answer(Dialog::not_saved(), &[Nav::Up, Nav::Back]), Some(1));
        let mut clicked = Dialog::disk();
        let click = MenuInput {
            click: Some((50, 145)),
            ..MenuInput::default()
        };
        work(&mut clicked, &click, Duration::ZERO);
        assert_eq!(clicked.chosen(Duration::from_secs(1)), Some(1));
        assert_eq!(answer(Dialog::saving(), &[Nav::Accept]), None);
    }
}
