//! The ways into Chaos Strikes Back: its prison, or a party from elsewhere.

use std::time::Duration;

use torchlit_screen::frame::{Frame, Point, Rect};

use super::{Context, Intent, Page};
use crate::input::MenuInput;
use crate::library::{FoundParty, Pending};
use crate::menu::{Menu, Row};

pub const TITLE: &str = "WHO WILL FACE CHAOS?";
const BODY: Rect = Rect::new(7, 17, 306, 172);
const TEXT: &str = "CHOOSE CHAMPIONS IN THE PRISON, OR BRING A PARTY FROM DUNGEON MASTER. \
    ANY SAVE OF IT CAN BE DROPPED ON THIS PAGE.";
const REFRESH: Duration = Duration::from_millis(50);
/// As much of a file's name as leaves room for four champions' names.
const LONGEST_ORIGIN: usize = 16;

struct Parties {
    menu: Menu<Intent>,
    /// Those that are still being looked for, and when to look in on that.
    more: Option<(Pending<Vec<FoundParty>>, Duration)>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let has_prison = context.setup.first_save.is_none();
    let prison = has_prison.then(|| Row::new("CHOOSE CHAMPIONS IN THE PRISON", Intent::Enter));
    let rows = prison.into_iter().chain([Row::new("BACK", Intent::Back)]);
    let mut page = Parties {
        menu: Menu::new(TITLE, rows.collect())
            .full_screen(BODY)
            .with_text(TEXT),
        more: Some((
            FoundParty::with_known_games(context.host),
            context.now + REFRESH,
        )),
    };
    page.add(FoundParty::at_hand(context.host, context.setup));
    Box::new(page)
}

impl Parties {
    fn add(&mut self, parties: Vec<FoundParty>) {
        let rows = &mut self.menu.rows;
        for FoundParty { roster, origin } in parties {
            if rows
                .iter()
                .any(|row| matches!(&row.choice, Intent::Muster(listed) if **listed == roster))
            {
                continue;
            }
            let names = Vec::from_iter(roster.champions.iter().map(|it| it.name.to_string()));
            let row = Row {
                label: names.join(" "),
                value: shortened(&origin.to_uppercase()),
                choice: Intent::Muster(roster.into()),
            };
            rows.insert(rows.len() - 1, row);
        }
    }
}

/// Saves' names most often differ at their ends, so it is the middle that goes.
fn shortened(origin: &str) -> String {
    let letters = Vec::from_iter(origin.chars());
    if letters.len() <= LONGEST_ORIGIN {
        return origin.to_owned();
    }
    let kept = LONGEST_ORIGIN / 2 - 1;
    let (start, end) = (&letters[..kept], &letters[letters.len() - kept..]);
    String::from_iter(start.iter().chain(&['.', '.']).chain(end))
}

impl Page for Parties {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        Page::take(&mut self.menu, press, context)
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.menu.draw(&context.setup.art, frame);
    }

    fn title(&self) -> Option<&str> {
        Some(TITLE)
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu.hover(at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.menu.scroll(lines_down);
    }

    fn finished(&mut self, now: Duration) -> Option<Intent> {
        let (search, _) = self.more.take()?;
        match search.is_over() {
            true => self.add(search.take().unwrap_or_default()),
            false => self.more = Some((search, now + REFRESH)),
        }
        None
    }

    fn next_change(&self) -> Option<Duration> {
        self.more.as_ref().map(|&(_, due)| due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_both_its_ends() {
        assert_eq!(shortened("BEFORE THE DRAGON 2.DAT"), "BEFORE ..N 2.DAT");
        assert_eq!(shortened("SIXTEEN LETTERS."), "SIXTEEN LETTERS.");
    }
}
