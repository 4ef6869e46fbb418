//! Which item of the DOS GRAPHICS.DAT holds each sound effect.

use torchlit_game::Sound;

pub fn item(sound: Sound) -> u16 {
    match sound {
        Sound::MetallicThud => 671,
        Sound::Switch => 672,
        Sound::DoorRattle | Sound::EntranceRattle => 673,
        Sound::WoodenThud => 674,
        Sound::StrongExplosion | Sound::WeakExplosion => 675,
        Sound::Scream => 677,
        Sound::Swallow => 678,
        Sound::Champion0Hurt => 679,
        Sound::Champion1Hurt => 680,
        Sound::Champion2Hurt => 681,
        Sound::Champion3Hurt => 682,
        Sound::Spell => 683,
        Sound::WeaponSwing => 684,
        Sound::Buzz => 685,
        Sound::Bump => 687,
        Sound::AttackRatDragon => 688,
        Sound::AttackMummyGhost => 689,
        Sound::AttackScreamer => 690,
        Sound::AttackScorpion => 691,
        Sound::AttackWorm => 692,
        Sound::AttackGiggler => 693,
        Sound::MoveArmour => 701,
        Sound::MoveWings => 702,
        Sound::MoveFootsteps => 703,
        Sound::Horn => 704,
        Sound::MoveScuttle => 705,
        Sound::MoveSlime => 706,
        Sound::WarCry => 707,
        Sound::AttackRockpile => 708,
        Sound::AttackWaterElemental => 709,
        Sound::AttackCouatl => 710,
        Sound::MoveDragon => 711,
        Sound::MoveSkeleton => 712,
    }
}
