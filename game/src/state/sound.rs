//! What can be heard, and how loudly.

use crate::state::catalogue::catalogue;
use crate::state::geometry::Place;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SoundInfo {
    pub priority: u8,
    /// It is at its loudest up to this many squares away.
    near: i32,
    /// It is not heard from further than this.
    far: i32,
}

catalogue! {
    /// A sound effect.
    pub enum Sound: SoundInfo {
        MetallicThud { priority: 11, near: 3, far: 6 },
        Switch { priority: 15, near: 0, far: 3 },
        DoorRattle { priority: 72, near: 3, far: 6 },
        EntranceRattle { priority: 72, near: 3, far: 6 },
        WoodenThud { priority: 10, near: 3, far: 6 },
        StrongExplosion { priority: 99, near: 3, far: 7 },
        WeakExplosion { priority: 98, near: 0, far: 4 },
        Scream { priority: 110, near: 3, far: 6 },
        Swallow { priority: 2, near: 3, far: 6 },
        Champion0Hurt { priority: 80, near: 3, far: 6 },
        Champion1Hurt { priority: 82, near: 3, far: 6 },
        Champion2Hurt { priority: 84, near: 3, far: 6 },
        Champion3Hurt { priority: 86, near: 3, far: 6 },
        WeaponSwing { priority: 40, near: 2, far: 4 },
        Buzz { priority: 70, near: 1, far: 4 },
        Bump { priority: 75, near: 3, far: 6 },
        Spell { priority: 95, near: 3, far: 6 },
        WarCry { priority: 106, near: 0, far: 4 },
        Horn { priority: 105, near: 0, far: 4 },
        AttackScreamer { priority: 57, near: 3, far: 5 },
        AttackScorpion { priority: 52, near: 3, far: 5 },
        AttackWorm { priority: 50, near: 3, far: 5 },
        AttackGiggler { priority: 96, near: 2, far: 4 },
        AttackRatDragon { priority: 60, near: 3, far: 5 },
        AttackRockpile { priority: 56, near: 0, far: 4 },
        AttackMummyGhost { priority: 55, near: 3, far: 5 },
        AttackWaterElemental { priority: 58, near: 0, far: 4 },
        AttackCouatl { priority: 53, near: 0, far: 4 },
        MoveArmour { priority: 24, near: 0, far: 4 },
        MoveWings { priority: 21, near: 0, far: 4 },
        MoveFootsteps { priority: 23, near: 0, far: 4 },
        MoveScuttle { priority: 27, near: 0, far: 4 },
        MoveSlime { priority: 28, near: 0, far: 4 },
        MoveDragon { priority: 29, near: 0, far: 4 },
        MoveSkeleton { priority: 22, near: 0, far: 4 },
    }
}

impl Sound {
    /// The sound of something landing.
    pub(crate) fn thud(metallic: bool) -> Self {
        if metallic {
            Self::MetallicThud
        } else {
            Self::WoodenThud
        }
    }
}

/// A sound that reaches the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heard {
    /// Which one.
    pub sound: Sound,
    /// 3 is the loudest, and each step down halves the amplitude. It can go below 0.
    pub volume: i32,
    /// Where it was made.
    pub source: Place,
}

impl Heard {
    pub(crate) fn by(listener: Place, sound: Sound, source: Place) -> Option<Self> {
        let SoundInfo { near, far, .. } = *sound.info();
        let distance = listener.distance(source);
        (distance <= far).then(|| Self {
            sound,
            volume: 3 - (distance - near).max(0),
            source,
        })
    }

    pub(crate) fn rank(self) -> (i32, u8) {
        (self.volume, self.sound.info().priority)
    }
}
