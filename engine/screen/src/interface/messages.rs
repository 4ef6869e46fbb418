//! The four rows of messages at the bottom of the screen.

use std::rc::Rc;

use torchlit_assets::colour::{BLACK, CYAN, WHITE};
use torchlit_game::{ChampionIndex, Game, Message};

use super::painter::{Painter, champion_colour};
use super::ranks::class_name;
use super::text::{self, CHARACTER_WIDTH, LINE_HEIGHT};
use crate::frame::Point;

const TOP: i32 = 173;
const ROOM: usize = 53;
const INDENT: usize = 2;
const LIFE_IN_TICKS: u32 = 70;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    indent: usize,
    text: Rc<str>,
    ink: u8,
    wiped_at: u32,
}

/// From the oldest to the newest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Messages([Option<Row>; 4]);

impl Messages {
    pub fn add(&mut self, game: &Game, message: Message) {
        let name = |who: ChampionIndex| game.party().get(who).map_or("", |champion| &champion.name);
        let words = |id| game.text(id).map(|text| text.message()).unwrap_or_default();
        let (text, ink) = match message {
            Message::Resurrected(who) => {
                (format!("{} RESURRECTED.", name(who)), champion_colour(who))
            }
            Message::Reincarnated(who) => {
                (format!("{} REINCARNATED.", name(who)), champion_colour(who))
            }
            Message::GainedLevel(who, class) => {
                let text = format!("{} JUST GAINED A {} LEVEL!", name(who), class_name(class));
                (text, champion_colour(who))
            }
            Message::NeedsPractice(who, class) => {
                let class = class_name(class);
                (
                    format!("{} NEEDS MORE PRACTICE WITH THIS {class} SPELL.", name(who)),
                    CYAN,
                )
            }
            Message::MeaninglessSpell(who) => {
                (format!("{} MUMBLES A MEANINGLESS SPELL.", name(who)), CYAN)
            }
            Message::NeedsFlask(who) => (
                format!("{} NEEDS AN EMPTY FLASK IN HAND FOR POTION.", name(who)),
                CYAN,
            ),
            Message::Coin { heads: true } => ("IT COMES UP HEADS.".to_owned(), CYAN),
            Message::Coin { heads: false } => ("IT COMES UP TAILS.".to_owned(), CYAN),
            Message::Text(text) => (words(text), WHITE),
            Message::Speech(text) => {
                *self = Self::default();
                (words(text).chars().skip(1).collect(), WHITE)
            }
        };
        self.print(&text, ink, game.now());
    }

    fn print(&mut self, text: &str, ink: u8, tick: u32) {
        let (first, rest) = text::break_line(text, ROOM);
        let further = text::wrap(rest, ROOM - INDENT).map(|line| (INDENT, line));
        for (indent, line) in [(0, first)].into_iter().chain(further) {
            let wiped_at = tick.saturating_add(LIFE_IN_TICKS);
            self.0[0] = Some(Row {
                indent,
                text: line.into(),
                ink,
                wiped_at,
            });
            self.0.rotate_left(1);
        }
    }

    pub fn expire(&mut self, tick: u32) {
        for row in &mut self.0 {
            row.take_if(|row| tick >= row.wiped_at);
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        for (row, line) in self.0.iter().zip(0..) {
            if let Some(Row {
                indent, text, ink, ..
            }) = row
            {
                let at = Point::new(CHARACTER_WIDTH * *indent as i32, TOP + LINE_HEIGHT * line);
                painter.write(at, text, *ink, BLACK);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(messages: &Messages) -> [Option<(usize, &str)>; 4] {
        messages
            .0
            .each_ref()
            .map(|row| row.as_ref().map(|row| (row.indent, &*row.text)))
    }

    #[test]
    fn a_long_message_wraps_and_each_row_expires_in_its_place() {
        let mut messages = Messages::default();
        let full_row = "A".repeat(53);
        messages.print("FIRST", WHITE, 10);
        messages.print(&format!("{full_row} END"), WHITE, 20);
        messages.expire(79);
        let long = [Some((0, full_row.as_str())), Some((2, "END"))];
        assert_eq!(
            rows(&messages),
            [None, Some((0, "FIRST")), long[0], long[1]]
        );
        messages.expire(80);
        assert_eq!(rows(&messages), [None, None, long[0], long[1]]);
    }
}
