//! Which actions each object offers.

use crate::state::actions::Action::{self, *};
use crate::state::campaign::Figures;
use crate::state::party::{Abilities, Slot};

/// An action, and what it takes to be listed.
#[derive(Clone, Copy, Debug)]
struct Offer {
    pub action: Action,
    pub level: i32,
    pub needs_charge: bool,
}

const fn at_level(action: Action, level: i32) -> Offer {
    Offer {
        action,
        level,
        needs_charge: false,
    }
}

const fn charged(action: Action, level: i32) -> Offer {
    Offer {
        action,
        level,
        needs_charge: true,
    }
}

const EMPTY_HAND: usize = 2;

#[rustfmt::skip]
const SETS: [&[Offer]; 44] = [
    &[], // 0
    &[at_level(Invoke, 0), at_level(Fuse, 0), at_level(Fluxcage, 0)], // 1
    &[at_level(Punch, 0), at_level(Kick, 0), at_level(WarCry, 0)], // 2
    &[at_level(Unused0, 0), at_level(Unused0, 0), at_level(Unused0, 0)], // 3
    &[at_level(Unused0, 0), at_level(Unused0, 0), at_level(Unused0, 0)], // 4
    &[at_level(Swing, 0)], // 5
    &[at_level(Swing, 0), charged(Fireball, 7)], // 6
    &[at_level(Swing, 0), charged(Lightning, 3)], // 7
    &[at_level(Slash, 0), at_level(Brandish, 2), charged(Confuse, 3)], // 8
    &[at_level(Jab, 0), at_level(Chop, 0), charged(Lightning, 4)], // 9
    &[at_level(Chop, 0), at_level(Melee, 2), charged(Fireball, 6)], // 10
    &[at_level(Parry, 0), at_level(Brandish, 3), at_level(Fireshield, 5)], // 11
    &[at_level(Throw, 0), at_level(Stab, 0), at_level(Slash, 2)], // 12
    &[at_level(Swing, 0), at_level(Parry, 2), at_level(Chop, 3)], // 13
    &[at_level(Jab, 0), at_level(Parry, 1), at_level(Thrust, 5)], // 14
    &[at_level(Slash, 0), at_level(Parry, 1), at_level(Melee, 5)], // 15
    &[at_level(Chop, 0), at_level(Melee, 5), at_level(Thrust, 6)], // 16
    &[at_level(Stab, 0), at_level(Chop, 2), at_level(Cleave, 5)], // 17
    &[at_level(Jab, 0), at_level(Cleave, 2), at_level(Disrupt, 4)], // 18
    &[at_level(Swing, 0), at_level(Thrust, 5), at_level(Berserk, 7)], // 19
    &[at_level(Swing, 0), at_level(Chop, 0), at_level(Melee, 5)], // 20
    &[at_level(Chop, 0), at_level(Cleave, 3), at_level(Berserk, 8)], // 21
    &[at_level(Swing, 0), at_level(Bash, 2), at_level(Stun, 4)], // 22
    &[at_level(Swing, 0), at_level(Stun, 3), at_level(Melee, 6)], // 23
    &[at_level(Throw, 0), at_level(Bash, 0)], // 24
    &[at_level(Unused0, 0), at_level(Unused0, 0), at_level(Unused0, 0)], // 25
    &[at_level(Throw, 0), at_level(Stab, 0)], // 26
    &[at_level(Shoot, 0)], // 27
    &[at_level(Calm, 0), charged(Spellshield, 2), at_level(Heal, 3)], // 28
    &[at_level(Calm, 0), charged(Spellshield, 3), charged(Fireshield, 4)], // 29
    &[at_level(Parry, 0), charged(Light, 0), charged(Dispel, 3)], // 30
    &[at_level(Swing, 0), charged(Dispel, 3), charged(Fireshield, 4)], // 31
    &[at_level(Heal, 0), at_level(Calm, 2), at_level(Brandish, 3)], // 32
    &[at_level(Swing, 0), charged(Lightning, 2), charged(Window, 4)], // 33
    &[at_level(Swing, 0), at_level(Parry, 0), charged(Spit, 3)], // 34
    &[at_level(Parry, 0), at_level(Heal, 3), charged(Light, 4)], // 35
    &[at_level(BlowHorn, 0)], // 36
    &[at_level(Flip, 0)], // 37
    &[at_level(FreezeLife, 0)], // 38
    &[at_level(ClimbDown, 0)], // 39
    &[at_level(Throw, 0), at_level(Stab, 0)], // 40
    &[at_level(Block, 0), at_level(Hit, 2)], // 41
    &[at_level(Throw, 0)], // 42
    &[at_level(Punch, 0), charged(FreezeLife, 0)], // 43
];

/// The first action of an object is always offered. The others take skill, or a charge.
pub(crate) fn offered(abilities: Abilities, figures: &Figures) -> Vec<Action> {
    let wielded = abilities
        .champion
        .slot(Slot::ACTION_HAND)
        .map(|id| &abilities.objects[id]);
    let set = SETS[wielded.map_or(EMPTY_HAND, |object| object.kind.info().action_set)];
    let has_charge = wielded.is_none_or(|object| object.has_charge());
    let listed = set.iter().enumerate().filter(|&(line, offer)| {
        let is_skilled = abilities.level(figures.action(offer.action).skill) >= offer.level;
        line == 0 || (is_skilled && (has_charge || !offer.needs_charge))
    });
    listed.map(|(_, offer)| offer.action).collect()
}
