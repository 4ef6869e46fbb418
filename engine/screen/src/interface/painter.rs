//! What every part of the play screen draws with.

use std::fmt::{self, Display};

use arrayvec::ArrayString;
use torchlit_assets::colour::{BLUE, GOLD, GREEN, RED, YELLOW};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;
use torchlit_game::{ChampionIndex, Game, ObjectId};

use crate::art::Art;
use crate::frame::{Picture, Point, Rect};

/// A champion's name, copied without allocating. It has at most eight characters.
pub type Name = ArrayString<32>;

pub struct Painter<'a> {
    pub art: &'a Art,
    pub canvas: &'a mut Picture,
}

impl<'a> Painter<'a> {
    pub fn phrase(&self, phrase: Phrase) -> &'a str {
        self.art.words().phrase(phrase)
    }

    pub fn write(&mut self, at: Point, text: impl Display, ink: u8, paper: u8) {
        self.art.font().write(self.canvas, at, text, ink, paper);
    }

    pub fn write_centred(&mut self, at: Point, text: impl Display, ink: u8, paper: u8) {
        self.art
            .font()
            .write_centred(self.canvas, at, text, ink, paper);
    }

    pub fn picture(&mut self, role: Role, at: Point) {
        match role.usual_key() {
            Some(key) => self.canvas.blit_keyed(self.art.picture(role), at, key),
            None => self.canvas.blit(self.art.picture(role), at),
        }
    }

    pub fn icon(&mut self, icon: u8, at: Point) {
        self.canvas.blit(self.art.icon(icon), at);
    }

    /// Draws a frame round the icon in `area`.
    pub fn frame(&mut self, role: Role, area: Rect) {
        self.picture(role, area.corner().moved(-1, -1));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ObjectName {
    icon: u8,
    owner: Option<Name>,
}

impl ObjectName {
    pub fn of(game: &Game, object: ObjectId) -> Self {
        let owner = game.object(object).owner;
        Self {
            icon: game.icon(object),
            owner: owner.and_then(|who| name(game, who)),
        }
    }

    /// Bones are named after their owner, with `gap` in between.
    pub fn spelled<'a>(self, art: &'a Art, gap: &'a str) -> impl Display {
        fmt::from_fn(move |f| match self.owner {
            Some(owner) => art.words().owned(self.icon, owner, gap).fmt(f),
            None => f.write_str(art.object_name(self.icon)),
        })
    }
}

pub fn name(game: &Game, who: ChampionIndex) -> Option<Name> {
    Name::from(&game.party().get(who)?.name).ok()
}

pub fn name_ink(game: &Game, who: ChampionIndex) -> u8 {
    if game.party().leader == Some(who) {
        YELLOW
    } else {
        GOLD
    }
}

pub fn champion_colour(who: ChampionIndex) -> u8 {
    [GREEN, YELLOW, RED, BLUE][who.index()]
}

/// Padded to three characters. Thousands are lost.
pub fn three_places(number: i32) -> impl Display {
    fmt::from_fn(move |f| match number {
        -99..1000 => write!(f, "{number:>3}"),
        _ => write!(f, "{:03}", number.unsigned_abs() % 1000),
    })
}
