//! How much of a saved champion's figures comes from what they carry.

use torchlit_formats::save::Save;

use super::{LoadError, champions, dungeon};
use crate::rules::inventory::equipment::{self, ILLUMULET_LIGHT};
use crate::state::objects::ObjectKind;
use crate::state::party::{Champion, Slot};

/// What a champion's things weigh, and what they add by being worn or held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Belongings {
    /// In tenths of a kilogram.
    pub load: i32,
    /// Added to their most mana.
    pub mana: i32,
    /// Added to each figure of each statistic, in the order of a save.
    pub statistics: [i32; 7],
    /// Added to the party's light.
    pub light: i32,
}

impl Belongings {
    /// Those of each champion of a saved game.
    pub fn of(save: &Save) -> Result<Vec<Self>, LoadError> {
        save.check()?;
        let mut world = dungeon::read(save.dungeon.clone(), save.header.dungeon_id)?;
        let mut all = Vec::new();
        for (index, record) in save.members().iter().enumerate() {
            let champion = champions::read(record, &mut world)
                .map_err(|problem| LoadError::new(format!("champion {index}"), problem))?;
            let (mut sum, mut bare) = (Self::default(), Champion::default());
            for (slot, held) in Slot::all().zip(champion.slots) {
                let Some(id) = held else { continue };
                sum.load += world.objects.weight(id);
                equipment::apply(&mut bare, slot, &world.objects[id], 1);
                if (world.objects[id].kind, slot) == (ObjectKind::Illumulet, Slot::NECK) {
                    sum.light += ILLUMULET_LIGHT;
                }
            }
            sum.mana = bare.mana.maximum;
            sum.statistics = bare.statistics.map(|it| it.maximum.cast_signed().into());
            all.push(sum);
        }
        Ok(all)
    }
}
