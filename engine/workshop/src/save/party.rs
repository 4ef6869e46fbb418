//! The settings at the top of `save.toml`, and those of an `[[active_group]]`.

use torchlit_formats::dungeon::{Group, Link};
use torchlit_formats::save::{ActiveGroup, Edition, Event, Globals, Look, Party, Save, Scent};

use super::codecs::Held;
use crate::form::Form;
use crate::form::codecs::{Each, Flag, ListOf, Maybe, Noted, OneOf, Whole};
use crate::names::{CELL, DIRECTION};

const EDITIONS: OneOf<Edition> = OneOf(&[
    ("dos", Edition::Dos),
    ("atari dungeon master", Edition::AtariDungeonMaster),
    ("atari chaos strikes back", Edition::AtariChaosStrikesBack),
    ("amiga dungeon master 2", Edition::Amiga2DungeonMaster),
    ("amiga dungeon master 3", Edition::Amiga3DungeonMaster),
    ("amiga chaos strikes back", Edition::AmigaChaosStrikesBack),
]);
const FACING: OneOf<i16> = OneOf(&[("north", 0), ("east", 1), ("south", 2), ("west", 3)]);

pub fn describe(form: &mut impl Form, save: &mut Save, held: Held) {
    form.required("edition", &mut save.header.edition, EDITIONS);
    form.required("game_id", &mut save.header.game_id, Whole);
    form.required("dungeon_id", &mut save.header.dungeon_id, Whole);
    let [mut events, mut groups] = [save.events.len() as u16, save.active_groups.len() as u16];
    form.required("event_slots", &mut events, Whole);
    form.required("active_group_slots", &mut groups, Whole);
    save.events.resize(events.into(), Event::default());
    save.active_groups
        .resize(groups.into(), ActiveGroup::default());
    describe_globals(form, &mut save.globals, held);
    describe_spells(form, &mut save.party);
    describe_trail(form, &mut save.party);
}

fn describe_globals(form: &mut impl Form, globals: &mut Globals, held: Held) {
    form.required("time", &mut globals.time, Noted(Whole, "in ticks"));
    form.required("random", &mut globals.random, Whole);
    form.required("map", &mut globals.map, Whole);
    let mut at = [globals.x, globals.y];
    form.required("at", &mut at, Each(Whole));
    [globals.x, globals.y] = at;
    form.required("facing", &mut globals.direction, FACING);
    form.field(
        "leader",
        &mut globals.leader,
        Some(-1),
        Noted(Whole, "the first champion is 0"),
    );
    form.field("caster", &mut globals.caster, Some(-1), Whole);
    form.field("hand", &mut globals.hand, Some(Link::NONE), held);
    form.optional("last_attack_time", &mut globals.last_attack_time, Whole);
    form.optional("last_move_time", &mut globals.last_move_time, Whole);
    form.optional("move_delay", &mut globals.move_delay, Whole);
    form.optional("projectile_delay", &mut globals.projectile_delay, Whole);
    form.optional(
        "projectile_direction",
        &mut globals.projectile_direction,
        FACING,
    );
    form.optional("music", &mut globals.music, Whole);
}

fn describe_spells(form: &mut impl Form, party: &mut Party) {
    form.optional("light", &mut party.light, Whole);
    form.optional("shield", &mut party.shield, Whole);
    form.optional("fire_shield", &mut party.fire_shield, Whole);
    form.optional("spell_shield", &mut party.spell_shield, Whole);
    form.optional("see_through_walls", &mut party.see_through_walls, Whole);
    form.optional("footprints", &mut party.footprints, Whole);
    form.optional("invisibility", &mut party.invisibility, Whole);
    form.optional("frozen_life", &mut party.frozen_life, Whole);
}

fn describe_trail(form: &mut impl Form, party: &mut Party) {
    let scents = party
        .scents
        .iter()
        .zip(party.scent_strengths)
        .take(party.scent_count.into());
    let mut trail: Vec<[u8; 4]> = scents
        .map(|(scent, strength)| [scent.map, scent.x, scent.y, strength])
        .collect();
    let codec = ListOf::up_to(party.scents.len(), Each(Whole));
    form.optional("trail", &mut trail, Noted(codec, "map, x, y, strength"));
    party.scent_count = trail.len() as u8;
    for (place, [map, x, y, strength]) in trail.into_iter().enumerate() {
        party.scents[place] = Scent {
            map,
            x,
            y,
            ..Scent::default()
        };
        party.scent_strengths[place] = strength;
    }
    form.optional("first_footprint", &mut party.first_footprint, Whole);
    form.optional("last_footprint", &mut party.last_footprint, Whole);
}

pub fn describe_group(form: &mut impl Form, group: &mut ActiveGroup) {
    form.required("group", &mut group.group, Whole);
    let mut directions = Group::split(group.directions);
    form.required("facing", &mut directions, Each(DIRECTION));
    let mut cells = (group.cells != Group::CENTRED).then(|| Group::split(group.cells));
    form.optional("cells", &mut cells, Maybe(Each(CELL)));
    (group.directions, group.cells) = (
        Group::join(directions),
        cells.map_or(Group::CENTRED, Group::join),
    );
    form.optional("home", &mut group.home, Each(Whole));
    form.optional("previous", &mut group.previous, Each(Whole));
    form.optional("target", &mut group.target, Each(Whole));
    form.optional("last_move_time", &mut group.last_move_time, Whole);
    form.optional("fleeing", &mut group.fleeing, Whole);

    let mut shifts = group.looks.map(|look| [look.shift_x, look.shift_y]);
    let [mut mirrored, mut attacking] = [
        group.looks.map(|look| look.mirrored),
        group.looks.map(|look| look.attacking),
    ];
    form.optional("shifts", &mut shifts, Each(Each(Whole)));
    form.optional("mirrored", &mut mirrored, Each(Flag));
    form.optional("attacking", &mut attacking, Each(Flag));
    group.looks = std::array::from_fn(|i| Look {
        shift_x: shifts[i][0],
        shift_y: shifts[i][1],
        mirrored: mirrored[i],
        attacking: attacking[i],
    });
}
