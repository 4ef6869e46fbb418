//! The 24 runes, and putting a spell together from them.

use super::spellbook::Spell;
use crate::state::catalogue::catalogue;

const COLUMNS: usize = 6;
const ROWS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RuneInfo {
    cost: i32,
}

catalogue! {
    /// A magical syllable. The four rows of six give a spell's power, element, form and class.
    pub enum Rune: RuneInfo {
        Lo { cost: 1 }, Um { cost: 2 }, On { cost: 3 }, Ee { cost: 4 }, Pal { cost: 5 }, Mon { cost: 6 },
        Ya { cost: 2 }, Vi { cost: 3 }, Oh { cost: 4 }, Ful { cost: 5 }, Des { cost: 6 }, Zo { cost: 7 },
        Ven { cost: 4 }, Ew { cost: 5 }, Kath { cost: 6 }, Ir { cost: 7 }, Bro { cost: 7 }, Gor { cost: 9 },
        Ku { cost: 2 }, Ros { cost: 2 }, Dain { cost: 3 }, Neta { cost: 4 }, Ra { cost: 6 }, Sar { cost: 7 },
    }
}

impl Rune {
    /// Its row, from 0 to 3.
    pub fn row(self) -> u8 {
        self as u8 / COLUMNS as u8
    }

    /// Its column, from 0 to 5.
    pub fn column(self) -> u8 {
        self as u8 % COLUMNS as u8
    }

    /// The character that the game's font draws as this rune.
    pub fn character(self) -> char {
        char::from(96 + self as u8)
    }

    /// What a power rune multiplies by, from 1 to 6.
    pub(crate) fn power(self) -> i32 {
        i32::from(self.column()) + 1
    }
}

/// The runes that one champion has entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Runes(Vec<Rune>);

impl Runes {
    pub(crate) fn new(entered: impl IntoIterator<Item = Rune>) -> Self {
        Self(entered.into_iter().take(ROWS).collect())
    }

    /// Up to four, the power first.
    pub fn entered(&self) -> &[Rune] {
        &self.0
    }

    /// The row from which the next is taken. After the fourth rune a new spell starts.
    pub fn row(&self) -> u8 {
        (self.0.len() % ROWS) as u8
    }

    /// The six runes of that row.
    pub fn on_offer(&self) -> &'static [Rune] {
        &Rune::ALL[usize::from(self.row()) * COLUMNS..][..COLUMNS]
    }

    /// The mana that a rune on offer costs.
    pub fn cost(&self, rune: Rune) -> i32 {
        match self.0.first() {
            Some(power) if self.row() > 0 => rune.info().cost * (power.power() + 1) / 2,
            _ => rune.info().cost,
        }
    }

    pub(crate) fn add(&mut self, rune: Rune) {
        self.0.truncate(self.row().into());
        self.0.push(rune);
    }

    pub(crate) fn take_back(&mut self) {
        self.0.pop();
    }

    /// The power rune, and the spell that the others name.
    pub(crate) fn spell(&self) -> Option<(Rune, Spell)> {
        let (&power, rest) = self.0.split_first()?;
        Some((
            power,
            Spell::ALL.into_iter().find(|spell| spell.runes() == rest)?,
        ))
    }
}
