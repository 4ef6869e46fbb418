//! The pages that are only a list of things to do.

use super::{Context, Page, saves};
use crate::app::intents::Intent;
use crate::app::play::ticks_in;
use crate::app::saves::{Kind, is_worth_saving};
use crate::input::MenuInput;
use crate::screen::frame::{Frame, Point};
use crate::screen::menu::{Menu, Picked, Row};

impl Page for Menu<Intent> {
    fn take(&mut self, press: &MenuInput, _: &Context) -> Option<Intent> {
        match Menu::take(self, press)? {
            Picked::Row(intent) => Some(intent),
            Picked::Back => Some(Intent::Back),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        Menu::draw(self, &context.setup.art, frame);
    }

    fn hover(&mut self, at: Point, _: &Context) {
        Menu::hover(self, at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        Menu::scroll(self, lines_down);
    }
}

pub fn start(context: &Context) -> Menu<Intent> {
    let latest = context.setup.shelf.slots().into_iter().next();
    let rows = [
        latest.map(|slot| ("CONTINUE", Intent::Load(slot))),
        Some(("NEW GAME", Intent::Enter)),
        Some(("SAVED GAMES", Intent::Open(saves::open))),
        Some(("QUIT", Intent::Quit)),
    ];
    menu("TORCHLIT", rows.into_iter().flatten())
}

pub fn pause(context: &Context) -> Box<dyn Page> {
    let game = context.session.map(|session| &session.game);
    let over = game.is_none_or(|game| game.fate().is_over());
    let rows = [
        (!over).then_some(("CONTINUE", Intent::Play)),
        game.is_some_and(is_worth_saving)
            .then_some(("SAVE GAME", Intent::Save(Kind::Manual))),
        Some(("SAVED GAMES", Intent::Open(saves::open))),
        context
            .may_rewind
            .then_some(("REWIND", Intent::Open(rewind))),
        Some(("TEST CONTROLLERS", Intent::TestPads)),
        Some(("TO THE ENTRANCE", Intent::Entrance)),
        Some(("QUIT", Intent::Quit)),
    ];
    Box::new(menu(
        if over { "THE END" } else { "GAME FROZEN" },
        rows.into_iter().flatten(),
    ))
}

fn rewind(_: &Context) -> Box<dyn Page> {
    let spans = [
        ("10 SECONDS", 10),
        ("30 SECONDS", 30),
        ("2 MINUTES", 120),
        ("10 MINUTES", 600),
    ];
    let rows = spans.map(|(label, seconds)| {
        (
            label,
            Intent::Rewind {
                ticks: ticks_in(seconds),
            },
        )
    });
    Box::new(menu("GO BACK", rows))
}

pub fn notice<'a>(
    title: &str,
    text: &str,
    rows: impl IntoIterator<Item = (&'a str, Intent)>,
) -> Box<dyn Page> {
    Box::new(menu(title, rows).with_text(text))
}

fn menu<'a>(title: &str, rows: impl IntoIterator<Item = (&'a str, Intent)>) -> Menu<Intent> {
    let rows = rows
        .into_iter()
        .map(|(label, intent)| Row::new(label, intent));
    Menu::new(title, rows.collect())
}
