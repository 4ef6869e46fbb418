//! Casting a spell again. The runes are entered and paid for one by one.

use torchlit_game::{ChampionIndex, Command, Game, Rune};

/// The runes that each champion cast last.
#[derive(Debug, Default)]
pub struct LastSpells([Vec<Rune>; 4]);

impl LastSpells {
    /// Takes note of the runes that are about to be cast. One rune alone is never a spell.
    pub fn note(&mut self, game: &Game) {
        let party = game.party();
        if let Some(who) = party
            .caster
            .filter(|&who| party[who].runes.entered().len() > 1)
        {
            self.0[who.index()] = party[who].runes.entered().to_vec();
        }
    }

    /// Finishes the last spell if the runes entered so far begin it, so that a champion who ran out
    /// of mana halfway can go on later. Any other runes are a prepared spell, and are cast as they are.
    pub fn again(&self, game: &Game, who: ChampionIndex) -> Vec<Command> {
        let entered = game.party()[who].runes.entered();
        let missing = self.0[who.index()]
            .strip_prefix(entered)
            .unwrap_or_default();
        if entered.is_empty() && missing.is_empty() {
            return Vec::new();
        }
        missing
            .iter()
            .map(|rune| Command::Rune(rune.column()))
            .chain([Command::Cast])
            .collect()
    }
}

/// Whether the caster has the mana for the rune in this column.
pub fn can_pay(game: &Game, column: u8) -> bool {
    game.party().caster.is_some_and(|who| {
        let caster = &game.party()[who];
        caster
            .runes
            .cost(caster.runes.on_offer()[usize::from(column)])
            <= caster.mana.current
    })
}
