//! The Hint Oracle of Chaos Strikes Back. It shows no page that was not asked for.

use torchlit_formats::hints::{Hint, Hints};
use torchlit_screen::frame::{Frame, Point, Rect};

use super::{Context, Intent, Page};
use crate::input::MenuInput;
use crate::menu::{Menu, Picked, Row};

const TITLE: &str = "THE HINT ORACLE";
const BODY: Rect = Rect::new(27, 27, 266, 160);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Read {
        hint: usize,
        page: usize,
    },
    /// Go back to the list, where this one is.
    Done {
        hint: usize,
    },
    Leave,
}

struct Oracle {
    hints: Vec<Hint>,
    menu: Menu<Choice>,
}

/// The hints, if they are wanted and fit the game in progress.
pub fn hints<'a>(context: &Context<'a>) -> Option<&'a Hints> {
    let fits = context.session?.game.is_chaos_dungeon() && context.settings().aids().oracle;
    context
        .setup
        .chaos
        .as_ref()
        .filter(|_| fits)?
        .hints
        .as_ref()
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let here = hints(context).zip(context.session).map(|(hints, session)| {
        let place = session.game.party().place;
        hints.at(place.map, place.x as u8, place.y as u8)
    });
    let hints = Vec::from_iter(here.into_iter().flatten().cloned());
    Box::new(Oracle {
        menu: list(&hints),
        hints,
    })
}

fn list(hints: &[Hint]) -> Menu<Choice> {
    let rows = hints
        .iter()
        .enumerate()
        .map(|(hint, it)| Row::new(&it.title, Choice::Read { hint, page: 0 }));
    let text = match hints {
        [] => "THE ORACLE HAS NO CLUES FOR THIS PLACE.",
        _ => "WHAT WOULD YOU ASK ABOUT THIS PLACE?",
    };
    let rows = rows.chain([Row::new("BACK", Choice::Leave)]);
    Menu::new(TITLE, rows.collect())
        .full_screen(BODY)
        .with_text(text)
}

/// DONE comes first, so that one press too many spoils nothing.
fn reading(Hint { title, pages }: &Hint, hint: usize, page: usize) -> Menu<Choice> {
    let turn = |label, page: usize| {
        (page < pages.len()).then(|| Row::new(label, Choice::Read { hint, page }))
    };
    let rows = [
        Some(Row::new("DONE", Choice::Done { hint })),
        turn("TELL ME MORE", page + 1),
        page.checked_sub(1)
            .and_then(|page| turn("THE PAGE BEFORE", page)),
    ];
    let heading = format!("{title}, PAGE {} OF {}", page + 1, pages.len().max(1));
    let text = pages.get(page).map_or(String::new(), |text| {
        text.to_ascii_uppercase().replace('/', "\n")
    });
    Menu::new(&heading, rows.into_iter().flatten().collect())
        .full_screen(BODY)
        .with_text(&text)
}

impl Page for Oracle {
    fn take(&mut self, press: &MenuInput, _: &Context) -> Option<Intent> {
        let choice = match self.menu.take(press)? {
            Picked::Row(choice) => choice,
            Picked::Back => match self.menu.rows[0].choice {
                done @ Choice::Done { .. } => done,
                _ => Choice::Leave,
            },
            Picked::Nudged(..) => return None,
        };
        match choice {
            Choice::Read { hint, page } => self.menu = reading(&self.hints[hint], hint, page),
            Choice::Done { hint } => {
                self.menu = list(&self.hints);
                self.menu.set_focus(hint);
            }
            Choice::Leave => return Some(Intent::Back),
        }
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.menu.draw(&context.setup.art, frame);
    }

    fn title(&self) -> Option<&str> {
        Some(&self.menu.title)
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu.hover(at);
    }
}
