//! The pages that are only a list of things to do.

use torchlit_screen::frame::{Frame, Point, Rect};

use super::{
    Context, Intent, Page, backup, controls, games, help, journal, map, muster, oracle, parties,
    rewind, saves, settings,
};
use crate::input::MenuInput;
use crate::menu::{Menu, Picked, Row};
use crate::saves::{SaveKind, is_worth_saving};

const WELCOME: &str = "WELCOME.\nIF YOU ARE NEW TO THE DUNGEON, START WITH HOW TO PLAY.";
const WELCOME_TO_ADVENTURE: &str = "NEW HERE? SEE HOW TO PLAY.\nTHIS IS OUR OWN ADVENTURE. \
    FOR DUNGEON MASTER, DROP YOUR COPY ON THIS WINDOW.";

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

    fn title(&self) -> Option<&str> {
        Some(&self.title)
    }

    fn hover(&mut self, at: Point, _: &Context) {
        Menu::hover(self, at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        Menu::scroll(self, lines_down);
    }
}

pub fn start(context: &Context) -> Menu<Intent> {
    let latest = context.setup.newest_save();
    let is_welcome = context.preferences.is_first_run && latest.is_none();
    let rows = [
        latest.map(|slot| ("CONTINUE", Intent::Load(slot))),
        Some(match context.setup.chaos {
            Some(_) => ("NEW GAME", Intent::Open(parties::open)),
            None => ("NEW GAME", Intent::Enter),
        }),
        Some(("HOW TO PLAY", Intent::Open(help::open))),
        Some(("CHOOSE A GAME", Intent::Open(games::open))),
        Some(("SAVED GAMES", Intent::Open(saves::open))),
        Some(("SETTINGS", Intent::Open(settings::open))),
        Some(("CONTROLS", Intent::Open(controls::open))),
        Some(("BACK UP", Intent::Open(backup::open))),
        quit(context),
    ];
    let menu = menu("TORCHLIT", rows.into_iter().flatten());
    let welcome = match context.setup.source {
        _ if !is_welcome => return menu,
        _ if context.setup.has_other_dungeon => WELCOME,
        Some(_) => WELCOME,
        None => WELCOME_TO_ADVENTURE,
    };
    menu.in_two_columns().with_text(welcome)
}

/// Its rows follow the settings, which can be changed from it.
struct Pause(Menu<Intent>, &'static str);

pub fn pause(context: &Context) -> Box<dyn Page> {
    paused(context, "GAME FROZEN")
}

pub fn pad_lost(context: &Context) -> Box<dyn Page> {
    paused(context, "CONTROLLER UNPLUGGED")
}

fn paused(context: &Context, why: &'static str) -> Box<dyn Page> {
    log::debug!("{why}");
    Box::new(Pause(pause_menu(context, why), why))
}

impl Pause {
    fn current(&self, context: &Context) -> Menu<Intent> {
        let mut menu = pause_menu(context, self.1);
        let focused = &self.0.rows[self.0.focus()].label;
        menu.set_focus(
            menu.rows
                .iter()
                .position(|row| row.label == *focused)
                .unwrap_or(0),
        );
        menu
    }
}

impl Page for Pause {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        self.0 = self.current(context);
        Page::take(&mut self.0, press, context)
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.current(context).draw(&context.setup.art, frame);
    }

    fn hover(&mut self, at: Point, context: &Context) {
        self.0 = self.current(context);
        self.0.hover(at);
    }
}

fn pause_menu(context: &Context, why: &str) -> Menu<Intent> {
    let aids = context.settings().aids();
    let game = context.session.map(|session| &session.game);
    let over = game.is_none_or(|game| game.fate().is_over());
    let can_leave_prison = context.setup.chaos.is_some()
        && game.is_some_and(|game| game.is_prison() && game.can_save());
    let rows = [
        (!over).then_some(("CONTINUE", Intent::Play)),
        can_leave_prison.then_some(("BEGIN ADVENTURE", Intent::Open(muster::from_prison))),
        (oracle::hints(context).filter(|_| !over))
            .map(|_| ("HINT ORACLE", Intent::Open(oracle::open))),
        game.is_some_and(is_worth_saving)
            .then_some(("SAVE GAME", Intent::Save(SaveKind::Manual))),
        Some(("SAVED GAMES", Intent::Open(saves::open))),
        (context.setup.workbench.is_some())
            .then_some(("MAKER'S MAP", Intent::Open(super::makers_map))),
        aids.map.then_some(("MAP", Intent::Open(map::open))),
        aids.journal
            .then_some(("JOURNAL", Intent::Open(journal::open))),
        aids.rewind
            .then_some(("REWIND", Intent::Open(rewind::open))),
        Some(("HOW TO PLAY", Intent::Open(help::open))),
        Some(("SETTINGS", Intent::Open(settings::open))),
        Some(("CONTROLS", Intent::Open(controls::open))),
        Some(("CHOOSE A GAME", Intent::Open(games::open))),
        Some(("TO THE ENTRANCE", Intent::Entrance)),
        (context.left.filter(|slot| context.setup.saves.has(slot)))
            .map(|slot| ("GAME YOU LEFT", Intent::Load(slot.clone()))),
        Some(("BACK UP", Intent::Open(backup::open))),
        quit(context),
    ];
    let title = if over { "THE END" } else { why };
    menu(title, rows.into_iter().flatten()).in_two_columns()
}

fn quit(context: &Context) -> Option<(&'static str, Intent)> {
    (context.host.browser().is_none()).then_some(("QUIT", Intent::Quit))
}

pub fn notice<'a>(
    title: &str,
    text: &str,
    rows: impl IntoIterator<Item = (&'a str, Intent)>,
) -> Box<dyn Page> {
    Box::new(menu(title, rows).with_text(text))
}

/// For more than fits in the place of the view.
pub fn long_notice(title: &str, text: &str) -> Box<dyn Page> {
    let menu = menu(title, [("OK", Intent::Back)]).full_screen(Rect::new(7, 17, 306, 172));
    Box::new(menu.with_text(text))
}

fn menu<'a>(title: &str, rows: impl IntoIterator<Item = (&'a str, Intent)>) -> Menu<Intent> {
    let rows = rows
        .into_iter()
        .map(|(label, intent)| Row::new(label, intent));
    Menu::new(title, rows.collect())
}
