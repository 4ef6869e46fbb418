//! Taking a party into Chaos Strikes Back, as its utility disk does.

use torchlit_formats::dungeon::Link;
use torchlit_formats::save::{Champion, Gauge, Name, Roster, Save};

use super::recognise::ADVENTURE_ID;
use crate::state::champion_index::PARTY_SIZE;
use crate::state::party::Statistic;
use crate::state::random::Random;

/// The mark of a save that the utility made.
const MADE_BY_UTILITY: u8 = 2;

/// Why a party cannot set out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PartyError {
    /// It has no members.
    #[error("the party has no champions")]
    Empty,
    /// A member has no name.
    #[error("a champion has no name")]
    Nameless,
    /// Two members have this name.
    #[error("two champions are called {0}")]
    Namesakes(String),
}

/// The save with which `party` begins Chaos Strikes Back. `start` is `MINI.DAT`, or any save for
/// which [`is_new_adventure`](super::is_new_adventure) holds. `seed` decides their food and water.
///
/// The champions keep their skills and maxima. They arrive rested, healed, alive and naked.
pub fn new_adventure(start: &Save, party: &Roster, seed: u32) -> Result<Save, PartyError> {
    let members = &party.champions[..party.champions.len().min(PARTY_SIZE)];
    check_names(members)?;
    let mut save = start.clone();
    save.header.marker = MADE_BY_UTILITY;
    save.header.game_id = party.game_id.wrapping_add(1);
    save.header.dungeon_id = ADVENTURE_ID;
    save.globals.champion_count = members.len() as u16;
    save.champions = Default::default();

    let turns = (save.globals.direction as u8).wrapping_sub(party.direction);
    let mut random = Random::new(seed);
    for (record, member) in save.champions.iter_mut().zip(members) {
        *record = renewed(member, turns, &mut random);
    }
    spread_out(&mut save.champions[..members.len()]);
    Ok(save)
}

fn check_names(members: &[Champion]) -> Result<(), PartyError> {
    for (index, Champion { name, .. }) in members.iter().enumerate() {
        if name.codes().is_empty() {
            return Err(PartyError::Nameless);
        }
        if members[..index]
            .iter()
            .any(|other| other.name.codes() == name.codes())
        {
            return Err(PartyError::Namesakes(name.to_string()));
        }
    }
    members.first().map(drop).ok_or(PartyError::Empty)
}

fn renewed(old: &Champion, turns: u8, random: &mut Random) -> Champion {
    let full = |maximum: i16| Gauge {
        current: maximum,
        maximum,
    };
    let mut new = Champion {
        name: Name::new(old.name.codes()),
        title: Name::new(old.title.codes()),
        direction: old.direction.wrapping_add(turns) % 4,
        cell: old.cell.wrapping_add(turns) % 4,
        flags: old.flags & Champion::MALE,
        health: full(old.health.maximum.max(1)),
        stamina: full(old.stamina.maximum.max(0)),
        mana: full(old.mana.maximum),
        food: 1500 + random.below(256) as i16,
        water: 1500 + random.below(256) as i16,
        statistics: old.statistics,
        skills: old.skills,
        // ORIGINAL BUG: nothing is taken off first, so bonuses and curses become permanent.
        inventory: [Link::NONE; 30],
        portrait: old.portrait.clone(),
        ..Champion::default()
    };
    // Only the first rune is cleared, which ends the spell.
    new.runes.0[1..].copy_from_slice(&old.runes.0[1..]);
    new.unused[..2].copy_from_slice(&[1, 2]);
    for (statistic, rating) in Statistic::ALL.into_iter().zip(&mut new.statistics) {
        rating.current = rating.maximum;
        rating.minimum = if statistic == Statistic::Luck { 10 } else { 30 };
    }
    new.skills.iter_mut().for_each(|skill| skill.temporary = 0);
    new
}

/// The living may have stepped into the cells of the dead. The Atari leaves that, the Amiga does not.
fn spread_out(members: &mut [Champion]) {
    for index in 0..members.len() {
        let is_taken = |by: &[Champion], cell: u8| by.iter().any(|other| other.cell == cell);
        if is_taken(&members[..index], members[index].cell)
            && let Some(free) = (0..4).find(|&cell| !is_taken(members, cell))
        {
            members[index].cell = free;
        }
    }
}
