//! How hard a missile hits.

use crate::state::damage::DamageKind;
use crate::state::objects::Objects;
use crate::state::projectiles::{ExplosionKind, Missile, Payload};
use crate::state::random::Random;
use crate::state::switches::Rules;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub power: i32,
    pub kind: DamageKind,
    pub poison: i32,
}

impl Hit {
    pub fn roll(missile: Missile, objects: &Objects, rules: &Rules, random: &mut Random) -> Self {
        let energy = i32::from(missile.energy);
        let mut flare = || random.below(16) + random.below(16) + 10;
        let (base, kind, poison) = match missile.payload {
            Payload::Spell(ExplosionKind::Fireball) => (flare(), DamageKind::Fire, 0),
            Payload::Spell(ExplosionKind::Lightning) => {
                let base = if rules.weaker_lightning {
                    5 * flare()
                } else {
                    16 * flare() + energy
                };
                (base, DamageKind::Lightning, 0)
            }
            Payload::Spell(ExplosionKind::Slime) => {
                let sting = random.below(16);
                (sting + random.below(32), DamageKind::Blunt, sting + 10)
            }
            Payload::Spell(ExplosionKind::PoisonBolt) => {
                let power = if rules.weaker_poison_bolt {
                    1
                } else {
                    energy / 16 + 1
                };
                return Self {
                    power,
                    kind: DamageKind::Magic,
                    poison: energy,
                };
            }
            Payload::Spell(_) => {
                return Self {
                    power: 0,
                    kind: DamageKind::Magic,
                    poison: 0,
                };
            }
            Payload::Object(id) => {
                let edge = objects[id]
                    .kind
                    .weapon()
                    .map_or_else(|| random.below(4), |weapon| weapon.energy);
                let weight = objects.weight(id) / if rules.lighter_missiles { 2 } else { 1 };
                (edge + weight, DamageKind::Blunt, 0)
            }
        };
        let mut power = (base + energy) / 16 + 1;
        power += random.below(power / 2 + 1) + random.below(4);
        let power = (power / 2).max(power - 32 + i32::from(missile.accuracy) / 8);
        Self {
            power,
            kind,
            poison,
        }
    }
}
