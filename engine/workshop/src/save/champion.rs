//! The settings of a `[[champion]]`.

use torchlit_formats::dungeon::Link;
use torchlit_formats::save::{Champion, Gauge, Name, Skill, Statistic};

use super::codecs::{Held, Lettering, RuneName};
use crate::form::Form;
use crate::form::codecs::{Each, ListOf, Noted, OneOf, Whole};
use crate::names::{CELL, DIRECTION};

pub const STATISTICS: &str = "luck strength dexterity wisdom vitality anti_magic anti_fire";
const SKILLS: &str = "fighter ninja priest wizard swing thrust club parry steal fight throw shoot \
    identify heal influence defend fire_magic air_magic earth_magic water_magic";
const SLOTS: &str = "ready_hand action_hand head torso legs feet pouch_2 quiver_3 quiver_2 quiver_4 \
    neck pouch_1 quiver_1 backpack_1 backpack_10 backpack_11 backpack_12 backpack_13 backpack_14 \
    backpack_15 backpack_16 backpack_17 backpack_2 backpack_3 backpack_4 backpack_5 backpack_6 \
    backpack_7 backpack_8 backpack_9";
const WOUNDS: OneOf<u16> = OneOf(&[
    ("ready hand", 1),
    ("action hand", 2),
    ("head", 4),
    ("torso", 8),
    ("legs", 16),
    ("feet", 32),
]);

pub fn describe(form: &mut impl Form, champion: &mut Champion, portrait: &mut u8, held: Held) {
    form.required("name", &mut champion.name, Lettering);
    form.optional("title", &mut champion.title, Lettering);
    form.required("portrait", portrait, Whole);
    let mut flags = [
        ("male", Champion::MALE),
        ("recovering", Champion::CANNOT_ACT),
    ]
    .map(|(key, bit)| (key, bit, champion.flags & bit != 0));
    flags
        .iter_mut()
        .for_each(|(key, _, set)| form.flag(key, set));
    champion.flags = flags.iter().filter(|flag| flag.2).map(|flag| flag.1).sum();
    form.required("cell", &mut champion.cell, CELL);
    form.required("facing", &mut champion.direction, DIRECTION);
    describe_body(form, champion);
    for (key, skill) in SKILLS.split(' ').zip(&mut champion.skills) {
        form.optional(key, &mut skill.experience, Whole);
        let Skill { temporary, .. } = skill;
        form.optional(&format!("{key}_bonus"), temporary, Whole);
    }
    for (key, link) in SLOTS.split(' ').zip(&mut champion.inventory) {
        form.field(key, link, Some(Link::NONE), held);
    }
    form.optional(
        "load",
        &mut champion.load,
        Noted(Whole, "in tenths of a kilogram"),
    );
    describe_activity(form, champion);
}

fn describe_body(form: &mut impl Form, champion: &mut Champion) {
    for (key, gauge, note) in [
        ("health", &mut champion.health, "now, most"),
        ("stamina", &mut champion.stamina, "now, most, in tenths"),
        ("mana", &mut champion.mana, "now, most"),
    ] {
        let mut values = [gauge.current, gauge.maximum];
        form.required(key, &mut values, Noted(Each(Whole), note));
        *gauge = Gauge {
            current: values[0],
            maximum: values[1],
        };
    }
    form.required("food", &mut champion.food, Whole);
    form.required("water", &mut champion.water, Whole);
    let mut wounds: Vec<u16> = WOUNDS
        .0
        .iter()
        .map(|wound| wound.1)
        .filter(|bit| champion.wounds & bit != 0)
        .collect();
    form.optional("wounds", &mut wounds, ListOf::up_to(WOUNDS.0.len(), WOUNDS));
    champion.wounds = wounds.iter().fold(0, |all, bit| all | bit);
    for (key, statistic) in STATISTICS.split(' ').zip(&mut champion.statistics) {
        let mut values = [statistic.current, statistic.maximum, statistic.minimum];
        form.required(key, &mut values, Noted(Each(Whole), "now, most, least"));
        *statistic = Statistic {
            current: values[0],
            maximum: values[1],
            minimum: values[2],
        };
    }
}

fn describe_activity(form: &mut impl Form, champion: &mut Champion) {
    let mut runes = champion.runes.codes().to_vec();
    form.optional("runes", &mut runes, ListOf::up_to(4, RuneName));
    champion.runes = Name::new(runes);
    form.number("rune_row", &mut champion.rune_row, 3);
    form.optional("shield", &mut champion.shield, Whole);
    form.field("action", &mut champion.action, Some(u8::MAX), Whole);
    form.optional("action_defence", &mut champion.action_defence, Whole);
    form.field("action_event", &mut champion.action_event, Some(-1), Whole);
    form.field("damage_event", &mut champion.damage_event, Some(-1), Whole);
    form.optional("poison_events", &mut champion.poison_events, Whole);
    form.optional("hardest_blow", &mut champion.blow_damage, Whole);
    form.optional("hardest_blow_from", &mut champion.blow_direction, DIRECTION);
    form.optional("unused", &mut champion.unused, Each(Whole));
}
