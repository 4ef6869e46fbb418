//! The four rows of messages at the bottom of the screen.

use std::rc::Rc;

use arrayvec::ArrayString;
use torchlit_assets::colour::{BLACK, CYAN, WHITE};
use torchlit_assets::words::{Phrase, Words};
use torchlit_game::{ChampionIndex, Class, Game, Message};

use super::painter::{Painter, champion_colour};
use super::text::{self, CHARACTER_WIDTH, LINE_HEIGHT};
use crate::frame::Point;

const TOP: i32 = 173;
const ROOM: usize = 53;
const INDENT: usize = 2;
const LIFE_IN_TICKS: u32 = 70;

const ROWS: usize = 4;

/// A message is put into words only when it is drawn, so the language can change under it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Said {
    /// A champion's name, or a text of the dungeon.
    start: Rc<str>,
    end: Option<Phrase>,
    ink: u8,
    wiped_at: u32,
}

/// In place of the prison's only message, which sends the player to the utility disk.
const PRISON_ADVICE: &str =
    "FIRST CHOOSE YOUR CHAMPIONS. THEN OPEN THE MENU AND CHOOSE BEGIN ADVENTURE.";

/// From the oldest to the newest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Messages([Option<Said>; ROWS]);

impl Messages {
    pub fn add(&mut self, game: &Game, message: Message) {
        use Phrase::*;
        let about = |who: ChampionIndex, phrase, ink| {
            let name = game.party().get(who).map_or("", |champion| &champion.name);
            (name.to_owned(), Some(phrase), ink)
        };
        let words = |id| game.text(id).map(|text| text.message()).unwrap_or_default();
        let (start, end, ink) = match message {
            Message::Resurrected(who) => about(who, Resurrected, champion_colour(who)),
            Message::Reincarnated(who) => about(who, Reincarnated, champion_colour(who)),
            Message::GainedLevel(who, class) => {
                let gains = [
                    GainedFighterLevel,
                    GainedNinjaLevel,
                    GainedPriestLevel,
                    GainedWizardLevel,
                ];
                about(who, gains[class as usize], champion_colour(who))
            }
            Message::NeedsPractice(who, Class::Priest) => about(who, NeedsPriestPractice, CYAN),
            Message::NeedsPractice(who, _) => about(who, NeedsWizardPractice, CYAN),
            Message::MeaninglessSpell(who) => about(who, MeaninglessSpell, CYAN),
            Message::NeedsFlask(who) => about(who, NeedsFlask, CYAN),
            Message::Coin { heads } => {
                (String::new(), Some(if heads { Heads } else { Tails }), CYAN)
            }
            Message::Text(_) if game.is_prison() => (PRISON_ADVICE.to_owned(), None, WHITE),
            Message::Text(text) => (words(text), None, WHITE),
            Message::Speech(text) => {
                *self = Self::default();
                (words(text).chars().skip(1).collect(), None, WHITE)
            }
        };
        self.print(&start, end, ink, game.now());
    }

    fn print(&mut self, start: &str, end: Option<Phrase>, ink: u8, tick: u32) {
        self.0[0] = Some(Said {
            start: start.into(),
            end,
            ink,
            wiped_at: tick.saturating_add(LIFE_IN_TICKS),
        });
        self.0.rotate_left(1);
    }

    pub fn expire(&mut self, tick: u32) {
        for said in &mut self.0 {
            said.take_if(|said| tick >= said.wiped_at);
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        self.each_row(painter.art.words(), |row, indent, line, ink| {
            let at = Point::new(
                CHARACTER_WIDTH * indent as i32,
                TOP + LINE_HEIGHT * row as i32,
            );
            painter.write(at, line, ink, BLACK);
        });
    }

    /// Gives each row that shows its number from the top, indent, text and ink.
    fn each_row(&self, words: &Words, mut visit: impl FnMut(usize, usize, &str, u8)) {
        let mut free = ROWS;
        for said in self.0.iter().rev().flatten() {
            let mut sentence = ArrayString::<160>::new();
            let text = said.end.map_or(&*said.start, |end| {
                _ = sentence.try_push_str(&said.start);
                _ = sentence.try_push_str(words.phrase(end));
                sentence.as_str()
            });
            let (first, rest) = text::break_line(text, ROOM);
            let lines = || {
                let further = text::wrap(rest, ROOM - INDENT).map(|line| (INDENT, line));
                [(0, first)].into_iter().chain(further)
            };
            let count = lines().count();
            let shown = count.min(free);
            for ((indent, line), row) in lines().skip(count - shown).zip(free - shown..) {
                visit(row, indent, line, said.ink);
            }
            free -= shown;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(messages: &Messages) -> [String; ROWS] {
        let mut rows = <[String; ROWS]>::default();
        messages.each_row(Words::ENGLISH, |row, indent, line, _| {
            rows[row] = " ".repeat(indent) + line;
        });
        rows
    }

    #[test]
    fn a_long_message_wraps_and_each_row_expires_in_its_place() {
        let mut messages = Messages::default();
        let full_row = &*"A".repeat(53);
        messages.print("FIRST", None, WHITE, 10);
        messages.print(&format!("{full_row} END"), None, WHITE, 20);
        messages.expire(79);
        assert_eq!(rows(&messages), ["", "FIRST", full_row, "  END"]);
        messages.expire(80);
        assert_eq!(rows(&messages), ["", "", full_row, "  END"]);
        for name in ["A", "B", "C"] {
            messages.print(name, Some(Phrase::Resurrected), WHITE, 80);
        }
        assert_eq!(rows(&messages)[..2], ["  END", "A RESURRECTED."]);
    }
}
