//! Casting a spell again, and taking runes back. The runes are entered and paid for one by one.

use std::time::Duration;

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

    /// Makes these the last spell even now, so that it can be finished if the mana runs out.
    pub fn intend(&mut self, who: ChampionIndex, runes: &[Rune]) {
        self.0[who.index()] = runes.to_vec();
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
        spell_out(missing).collect()
    }
}

pub fn spell_out(runes: &[Rune]) -> impl Iterator<Item = Command> {
    let runes = runes.iter().map(|rune| Command::Rune(rune.column()));
    runes.chain([Command::Cast])
}

/// Tells runes that are being entered from those of a spell that has been put by for later.
#[derive(Debug, Default)]
pub struct Spelling {
    last_rune_at: Option<Duration>,
    has_moved_on: bool,
}

impl Spelling {
    /// A caster may dodge between two runes.
    const DODGE: Duration = Duration::from_secs(5);
    /// And may take back one more rune than there are.
    const OVERSHOOT: Duration = Duration::from_secs(1);

    pub fn note(&mut self, command: Command, now: Duration) {
        let is_rune = matches!(command, Command::Rune(_) | Command::DeleteRune);
        self.has_moved_on = !is_rune;
        self.last_rune_at = is_rune.then_some(now).or(self.last_rune_at);
    }

    pub fn is_under_way(&self, game: &Game, now: Duration) -> bool {
        let (party, within) = (game.party(), |time| {
            self.last_rune_at.is_some_and(|at| now < at + time)
        });
        match party
            .caster
            .is_some_and(|who| !party[who].runes.entered().is_empty())
        {
            true => within(Self::DODGE) || (self.last_rune_at.is_some() && !self.has_moved_on),
            false => within(Self::OVERSHOOT) && !self.has_moved_on,
        }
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
