//! What has been read, and the spells that have worked.

use serde::{Deserialize, Serialize};
use torchlit_formats::dungeon::Text;
use torchlit_game::{
    Effect, Game, Message, ObjectKind, Place, Pressed, Slot, Spell, TextId, WallOrnament,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    Inscription,
    /// Words that the dungeon printed in the message area.
    Message,
    Scroll,
    Spell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub medium: Medium,
    /// As a dungeon's source spells it. For a spell, the names of its runes.
    words: String,
    /// The map, column and row of an inscription's wall, or else of the party at the time.
    at: (u8, i16, i16),
}

impl Entry {
    fn new(medium: Medium, words: String, place: Place) -> Self {
        Self {
            medium,
            words,
            at: (place.map, place.x, place.y),
        }
    }

    fn read(game: &Game, medium: Medium, text: TextId, place: Place) -> Option<Self> {
        let words = game.text(text)?.to_string();
        (!words.trim().is_empty()).then(|| Self::new(medium, words, place))
    }

    pub fn place(&self) -> Place {
        Place::new(self.at.0, self.at.1, self.at.2)
    }

    /// In the characters of the game's font, which has the runes among them.
    pub fn text(&self) -> String {
        let text = self.words.parse().map(|text: Text| text.scroll());
        text.unwrap_or_default().trim_matches('\n').to_owned()
    }

    pub fn spell(&self) -> Option<Spell> {
        let mut spells = Spell::ALL.into_iter();
        spells.find(|&spell| self.medium == Medium::Spell && incantation(spell) == self.words)
    }
}

/// From the oldest entry to the newest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal(Vec<Entry>);

impl Journal {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// Tells whether it was new. The same words on another wall are.
    pub(super) fn add(&mut self, entry: Entry) -> bool {
        let is_new = !self.0.iter().any(|old| {
            (old.medium, &old.words) == (entry.medium, &entry.words)
                && (old.medium != Medium::Inscription || old.at == entry.at)
        });
        self.0.extend(is_new.then_some(entry));
        is_new
    }

    pub(super) fn take_back(&mut self) {
        self.0.pop();
    }
}

/// An inscription can be read only from the square in front of it.
pub(super) fn inscription_ahead(game: &Game) -> Option<Entry> {
    let party = game.party();
    let face = game.wall_face(party.ahead(), party.facing.opposite());
    let is_shown = face.ornament == Some(WallOrnament::INSCRIPTION);
    let text = face.text.filter(|_| is_shown)?;
    Entry::read(game, Medium::Inscription, text, party.ahead())
}

/// The scroll that the inventory shows: held to the eye, or else in the action hand.
pub(super) fn open_scroll(game: &Game) -> Option<Entry> {
    let (party, panels) = (game.party(), game.panels());
    let reader = party.get(panels.inventory?)?;
    let shown = match panels.pressed {
        Some(Pressed::Eye) => party.hand,
        None if party.candidate().is_none() => reader.slot(Slot::ACTION_HAND),
        _ => None,
    };
    let scroll = Some(game.object(shown?)).filter(|it| it.kind == ObjectKind::Scroll)?;
    Entry::read(game, Medium::Scroll, scroll.text?, party.place)
}

pub(super) fn told_by(game: &Game, effect: Effect) -> Option<Entry> {
    let here = game.party().place;
    match effect {
        // That of the prison is not shown.
        Effect::Message(Message::Text(text)) if !game.is_prison() => {
            Entry::read(game, Medium::Message, text, here)
        }
        Effect::SpellCast { spell, .. } => {
            Some(Entry::new(Medium::Spell, incantation(spell), here))
        }
        _ => None,
    }
}

fn incantation(spell: Spell) -> String {
    let names: Vec<_> = spell.runes().iter().map(|rune| rune.name()).collect();
    names.join(" ")
}
