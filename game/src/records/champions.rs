//! Champions, to and from their records.

use torchlit_formats::save::{self as stored, Gauge, Name};

use super::dungeon::adopt_object;
use super::references::object_link;
use crate::state::actions::Action;
use crate::state::geometry::{Cell, Direction};
use crate::state::magic::{Rune, Runes};
use crate::state::party::{Champion, Rating, Reserve, Slot, Wounds};
use crate::state::skills::Experience;
use crate::state::world::World;

pub(super) fn read(record: &stored::Champion, world: &mut World) -> Result<Champion, String> {
    let reserve = |Gauge { current, maximum }| Reserve {
        current: current.into(),
        maximum: maximum.into(),
    };
    let mut slots = [None; Slot::COUNT];
    for (slot, link) in slots.iter_mut().zip(record.inventory) {
        *slot = link
            .thing()
            .map(|object| adopt_object(world, object, 0))
            .transpose()?
            .flatten();
    }
    let rune = |&code: &u8| {
        Rune::ALL
            .into_iter()
            .find(|rune| rune.character() == char::from(code))
    };
    Ok(Champion {
        name: record.name.to_string(),
        title: record.title.to_string(),
        male: record.flags & stored::Champion::MALE != 0,
        cell: Cell::from_number(record.cell.into()),
        facing: Direction::from_number(record.direction.into()),
        health: reserve(record.health),
        stamina: reserve(record.stamina),
        mana: reserve(record.mana),
        food: record.food.into(),
        water: record.water.into(),
        load: record.load,
        busy: record.flags & stored::Champion::CANNOT_ACT != 0,
        runes: Runes::new(record.runes.codes().iter().map_while(rune)),
        shield: record.shield.into(),
        portrait: record.portrait.pixels.as_slice().into(),
        statistics: record.statistics.map(|it| Rating {
            current: it.current,
            maximum: it.maximum,
            minimum: it.minimum,
        }),
        skills: record.skills.map(|it| Experience {
            lasting: it.experience,
            temporary: it.temporary,
        }),
        slots,
        wounds: Wounds::from_bits_truncate(record.wounds),
        poisonings: record.poison_events,
        last_action: Action::ALL.get(usize::from(record.action)).copied(),
        action_defence: record.action_defence,
        pending_damage: 0,
        pending_wounds: Wounds::empty(),
        hardest_blow: record.blow_damage,
        hardest_blow_from: Direction::from_number(record.blow_direction.into()),
    })
}

/// The slots of their events are left for the caller to fill in.
pub(super) fn write(champion: &Champion) -> stored::Champion {
    let gauge = |Reserve { current, maximum }| Gauge {
        current: current as i16,
        maximum: maximum as i16,
    };
    let codes = |text: &str| {
        text.chars()
            .map(|character| character as u8)
            .collect::<Vec<u8>>()
    };
    let flag = |flag: u16, set: bool| if set { flag } else { 0 };
    let runes: String = champion
        .runes
        .entered()
        .iter()
        .map(|rune| rune.character())
        .collect();
    let mut record = stored::Champion {
        name: Name::new(codes(&champion.name)),
        title: Name::new(codes(&champion.title)),
        direction: champion.facing as u8,
        cell: champion.cell as u8,
        action: champion.last_action.map_or(u8::MAX, |action| action as u8),
        rune_row: champion.runes.row(),
        runes: Name::new(runes),
        blow_direction: champion.hardest_blow_from as u8,
        blow_damage: champion.hardest_blow,
        poison_events: champion.poisonings,
        flags: flag(stored::Champion::MALE, champion.male)
            | flag(stored::Champion::CANNOT_ACT, champion.busy),
        wounds: champion.wounds.bits(),
        health: gauge(champion.health),
        stamina: gauge(champion.stamina),
        mana: gauge(champion.mana),
        action_defence: champion.action_defence,
        food: champion.food as i16,
        water: champion.water as i16,
        statistics: champion.statistics.map(|it| stored::Statistic {
            maximum: it.maximum,
            current: it.current,
            minimum: it.minimum,
        }),
        skills: champion.skills.map(|it| stored::Skill {
            temporary: it.temporary,
            experience: it.lasting,
        }),
        inventory: champion.slots.map(object_link),
        load: champion.load,
        shield: champion.shield as i16,
        ..Default::default()
    };
    for (pixel, &colour) in record.portrait.pixels.iter_mut().zip(champion.portrait()) {
        *pixel = colour % 16;
    }
    record
}
