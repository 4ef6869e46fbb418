//! What is true of every creature of one kind.

use super::bestiary::Species;
use crate::state::damage::DamageKind;
use crate::state::objects::ObjectKind;
use crate::state::random::Random;
use crate::state::sound::Sound;

/// The resistance that nothing overcomes.
pub(crate) const IMMUNE: i32 = 15;

/// As ticks to move or to attack, it means never. As a defence, it cannot be hurt.
const NEVER: u8 = 255;

/// How much of a square one creature takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Up to four stand on a square.
    Quarter,
    /// Up to two.
    Half,
    /// One.
    Full,
}

impl Size {
    /// The most that a group should have.
    pub fn most_in_group(self) -> usize {
        4 >> self as usize
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Traits: u16 {
        /// Sees and attacks in every direction without turning.
        const ALL_ROUND = 1;
        const PREFERS_BACK_ROW = 1 << 1;
        /// Reaches the back row too.
        const HITS_ANY_CHAMPION = 1 << 2;
        /// Passes over pits and plates.
        const LEVITATES = 1 << 3;
        /// Passes doors, and most weapons and spells pass through it.
        const NON_MATERIAL = 1 << 4;
        /// Daggers and arrows stick in it until it dies.
        const KEEPS_SHARP_WEAPONS = 1 << 5;
        const SEES_INVISIBLE = 1 << 6;
        const NIGHT_VISION = 1 << 7;
        /// Hops over obstacles, cannot be hurt or frozen, and is stopped by fluxcages.
        const ARCHENEMY = 1 << 8;
        const MIRRORS_WHEN_IDLE = 1 << 9;
        const MIRRORS_WHEN_ATTACKING = 1 << 10;
        const HOLDS_MIRROR_DURING_ATTACK = 1 << 11;
    }
}

/// Something that a creature leaves when it dies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loot {
    pub kind: ObjectKind,
    /// It is left half the time.
    pub optional: bool,
    pub cursed: bool,
}

pub(super) const fn always(kind: ObjectKind) -> Loot {
    Loot {
        kind,
        optional: false,
        cursed: false,
    }
}

pub(super) const fn maybe(kind: ObjectKind) -> Loot {
    Loot {
        optional: true,
        ..always(kind)
    }
}

pub(super) const fn cursed(kind: ObjectKind) -> Loot {
    Loot {
        cursed: true,
        ..always(kind)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SpeciesInfo {
    pub size: Size,
    /// In quarters of a door.
    pub height: i32,
    /// Ticks for a step.
    pub move_ticks: u8,
    /// A generator multiplies this.
    pub base_health: i32,
    pub defence: i32,
    pub dexterity: i32,
    /// What a champion learns from fighting it.
    pub experience: i32,
    /// The force of its blows and spells.
    pub attack: i32,
    pub damage: DamageKind,
    pub poison: i32,
    /// Above 1 it casts spells.
    pub attack_range: i32,
    /// Ticks between attacks.
    pub attack_ticks: i32,
    /// Ticks from a blow to the start of its recovery.
    pub strike_ticks: i32,
    pub sight: i32,
    /// Helps it to notice a party that is next to it in the dark.
    pub close_sense: i32,
    pub smell: i32,
    /// From 10 up it shuns teleporters to maps on which it cannot live.
    pub wariness: i32,
    /// The highest roll, of 0 to 15, that hits the feet, legs, torso and head.
    pub wound_thresholds: [i32; 4],
    pub fear_resistance: i32,
    pub fire_resistance: i32,
    pub poison_resistance: i32,
    /// Ticks between changes of pose.
    pub idle_look_ticks: i32,
    pub attack_look_ticks: i32,
    /// How far its picture may shift across and down.
    pub jitter: [i32; 2],
    pub attack_sound: Option<Sound>,
    pub move_sound: Option<Sound>,
    pub traits: Traits,
    pub drops: &'static [Loot],
}

impl SpeciesInfo {
    pub fn is(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    pub fn can_move(&self) -> bool {
        self.move_ticks != NEVER
    }

    pub fn can_attack(&self) -> bool {
        self.attack_ticks != i32::from(NEVER)
    }

    /// Ticks between its decisions.
    pub fn pace(&self) -> i32 {
        if self.can_move() {
            self.move_ticks.into()
        } else {
            100
        }
    }

    /// Creatures do not stay poisoned: a dose does all its harm at once.
    pub fn poison_damage(&self, dose: i32, random: &mut Random) -> i32 {
        if dose == 0 || self.poison_resistance == IMMUNE {
            return 0;
        }
        8 * (dose + random.below(4)) / (self.poison_resistance + 1)
    }
}

impl Species {
    /// All that one of this kind may leave when it dies.
    pub fn remains(self) -> impl Iterator<Item = ObjectKind> {
        self.info().drops.iter().map(|loot| loot.kind)
    }

    /// How much of a square one takes.
    pub fn size(self) -> Size {
        self.info().size
    }

    /// The kinds of object that one may leave when it dies.
    pub fn drops(self) -> impl Iterator<Item = ObjectKind> {
        self.info().drops.iter().map(|loot| loot.kind)
    }
}
