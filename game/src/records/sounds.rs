//! The numbers that waiting sounds have in a save.

use torchlit_formats::save::Edition;

use crate::state::sound::Sound::{self, *};

/// The order before version 3. Later the numbers are those of [`Sound::ALL`].
const EARLY: [Sound; 22] = [
    MetallicThud,
    Switch,
    DoorRattle,
    AttackRatDragon,
    WoodenThud,
    StrongExplosion,
    Scream,
    AttackMummyGhost,
    Swallow,
    Champion0Hurt,
    Champion1Hurt,
    Champion2Hurt,
    Champion3Hurt,
    Spell,
    AttackScreamer,
    AttackScorpion,
    WeaponSwing,
    Buzz,
    Bump,
    AttackWorm,
    WeakExplosion,
    AttackGiggler,
];

fn numbered(edition: Edition) -> &'static [Sound] {
    if edition.is_early() {
        &EARLY
    } else {
        &Sound::ALL
    }
}

pub(super) fn read(number: u16, edition: Edition) -> Option<Sound> {
    numbered(edition).get(usize::from(number)).copied()
}

/// `None` if the edition lacks the sound.
pub(super) fn write(sound: Sound, edition: Edition) -> Option<u16> {
    let number = numbered(edition).iter().position(|&it| it == sound)?;
    Some(number as u16)
}
