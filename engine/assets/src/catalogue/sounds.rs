//! Which item holds each sound effect.

use torchlit_formats::graphics::{Edition, Graphics};
use torchlit_game::Sound;

use super::items;

/// The DOS number and the name of each item, and the sounds that it makes.
#[rustfmt::skip]
const ITEMS: [(u16, &str, &[Sound]); 33] = [
    (671, "clang", &[Sound::MetallicThud]),
    (672, "click", &[Sound::Switch]),
    (673, "door-rattle", &[Sound::DoorRattle, Sound::EntranceRattle]),
    (674, "thud", &[Sound::WoodenThud]),
    (675, "explosion", &[Sound::StrongExplosion, Sound::WeakExplosion]),
    (677, "scream", &[Sound::Scream]),
    (678, "swallow", &[Sound::Swallow]),
    (679, "hurt-1", &[Sound::Champion0Hurt]),
    (680, "hurt-2", &[Sound::Champion1Hurt]),
    (681, "hurt-3", &[Sound::Champion2Hurt]),
    (682, "hurt-4", &[Sound::Champion3Hurt]),
    (683, "spell", &[Sound::Spell]),
    (684, "swing", &[Sound::WeaponSwing]),
    (685, "buzz", &[Sound::Buzz]),
    (687, "bump", &[Sound::Bump]),
    (688, "rat-attack", &[Sound::AttackRatDragon]),
    (689, "mummy-attack", &[Sound::AttackMummyGhost]),
    (690, "screamer-attack", &[Sound::AttackScreamer]),
    (691, "scorpion-attack", &[Sound::AttackScorpion]),
    (692, "worm-attack", &[Sound::AttackWorm]),
    (693, "giggler-attack", &[Sound::AttackGiggler]),
    (701, "armour-steps", &[Sound::MoveArmour]),
    (702, "wings", &[Sound::MoveWings]),
    (703, "footsteps", &[Sound::MoveFootsteps]),
    (704, "horn", &[Sound::Horn]),
    (705, "scuttle", &[Sound::MoveScuttle]),
    (706, "slither", &[Sound::MoveSlime]),
    (707, "war-cry", &[Sound::WarCry]),
    (708, "rockpile-attack", &[Sound::AttackRockpile]),
    (709, "elemental-attack", &[Sound::AttackWaterElemental]),
    (710, "couatl-attack", &[Sound::AttackCouatl]),
    (711, "dragon-steps", &[Sound::MoveDragon]),
    (712, "skeleton-steps", &[Sound::MoveSkeleton]),
];

/// The Atari plays its doors' rattle slower at the entrance.
const ATARI_ENTRANCE_RATE: u32 = 4237;

pub(super) fn name(item: u16) -> Option<&'static str> {
    ITEMS.iter().find(|row| row.0 == item).map(|row| row.1)
}

/// The Atari has none for creatures' steps, and for a few more.
pub fn effect(graphics: &Graphics, sound: Sound) -> Option<torchlit_formats::Sound> {
    let &(item, ..) = ITEMS.iter().find(|row| row.2.contains(&sound))?;
    let mut effect = numbered(graphics, item)?;
    if (graphics.edition(), sound) == (Edition::Atari, Sound::EntranceRattle) {
        effect.rate = ATARI_ENTRANCE_RATE;
    }
    Some(effect)
}

/// The sound that DOS has under `number`.
pub fn numbered(graphics: &Graphics, number: u16) -> Option<torchlit_formats::Sound> {
    graphics
        .sound(items::in_edition(graphics.edition(), number)?)
        .ok()
}
