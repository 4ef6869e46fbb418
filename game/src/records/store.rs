//! Making a saved game.

use torchlit_formats::dungeon::Group;
use torchlit_formats::save::{self as stored, Save};

use super::references::object_link;
use super::{champions, dungeon, events};
use crate::rules::party::mirror;
use crate::rules::{inventory, movement};
use crate::state::campaign::Campaign;
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::ActiveGroup;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::party::{Party, Slot};
use crate::state::timeline::EventKind;

/// A group's record has one byte for its active slot. Any further groups are saved as inactive.
const MOST_STORED: usize = 256;
/// How many active slots a save of the Atari ST has.
const ATARI_SLOTS: usize = 60;

pub(crate) fn store(game: &Game) -> Save {
    let game = &mut game.clone();
    // A saved game has no room for a candidate, or for a party between two maps.
    if game.party.candidate.is_some() {
        inventory::let_go(game);
        mirror::cancel(game);
    }
    if let Some(map) = game.party.next_map {
        movement::party::enter_map(game, map);
    }
    // The leader's load is stored without the held object.
    let held = inventory::let_go(game);

    let slot_of = |wanted: &dyn Fn(EventKind) -> bool| {
        game.timeline
            .find(|event| wanted(event.kind))
            .map(|(slot, _)| slot)
    };
    let flight_of =
        |id| slot_of(&|kind| matches!(kind, EventKind::Missile { missile, .. } if missile == id));
    let mut save = Save::new(dungeon::write(&game.world, |missile| {
        flight_of(missile).unwrap_or(0)
    }));
    // A DOS save would invite the DOS game to load it with the wrong pictures.
    if game.campaign == Campaign::ChaosStrikesBack {
        save.header.edition = stored::Edition::AtariChaosStrikesBack;
        save.dungeon.encoding.order = save.header.edition.order();
        save.active_groups.truncate(ATARI_SLOTS);
    }
    save.header.game_id = game.id;
    save.header.dungeon_id = game.world.source.dungeon_id;
    save.header.randomise(game.random.state());
    save.globals = stored::Globals {
        hand: object_link(held),
        ..globals(game)
    };
    save.party = party_record(&game.party);
    for (who, record) in ChampionIndex::ALL.into_iter().zip(&mut save.champions) {
        let Some(champion) = game.party.get(who) else {
            for (hand, held) in Slot::HANDS
                .into_iter()
                .zip(game.party.vacant_hands[who.index()])
            {
                record.inventory[hand.index()] = object_link(held);
            }
            continue;
        };
        let number = |slot: Option<u16>| slot.map_or(-1, |slot| slot as i16);
        *record = stored::Champion {
            action_event: number(slot_of(
                &|kind| matches!(kind, EventKind::Recover { champion, .. } if champion == who),
            )),
            damage_event: number(slot_of(&|kind| kind == EventKind::HideDamage(who))),
            ..champions::write(champion)
        };
    }
    store_active_groups(game, &mut save);
    store_timeline(game, &mut save);
    save
}

fn globals(game: &Game) -> stored::Globals {
    let party = &game.party;
    let number = |who: Option<ChampionIndex>| who.map_or(-1, |who| who.index() as i16);
    stored::Globals {
        time: game.now,
        random: game.random.state(),
        champion_count: party.champions.len() as u16,
        x: party.place.x,
        y: party.place.y,
        direction: party.facing as i16,
        map: party.place.map.into(),
        leader: number(party.leader),
        caster: number(party.caster),
        last_attack_time: party.last_attacked,
        last_move_time: party.trail.last_move,
        move_delay: party.step_wait as i16,
        projectile_delay: party.missile_wait as i16,
        projectile_direction: party.missile_direction as i16,
        ..Default::default()
    }
}

fn party_record(Party { charms, trail, .. }: &Party) -> stored::Party {
    let mut record = stored::Party {
        light: charms.light as i16,
        see_through_walls: charms.see_through_walls,
        footprints: charms.footprints,
        shield: charms.shield as i16,
        fire_shield: charms.fire_shield as i16,
        spell_shield: charms.spell_shield as i16,
        scent_count: trail.scents.len() as u8,
        frozen_life: charms.frozen_life,
        first_footprint: trail.footprints.start as u8,
        last_footprint: trail.footprints.end as u8,
        invisibility: charms.invisibility,
        ..Default::default()
    };
    for (position, scent) in trail.scents.iter().enumerate() {
        let Place { map, x, y } = scent.place;
        record.scents[position] = stored::Scent {
            x: x as u8,
            y: y as u8,
            map,
            ..Default::default()
        };
        record.scent_strengths[position] = scent.strength;
    }
    record
}

fn store_active_groups(game: &Game, save: &mut Save) {
    let square = |place: Place| [place.x as u8, place.y as u8];
    let record = |active: &ActiveGroup| stored::ActiveGroup {
        group: active.group.map_or(-1, |id| id.index() as i16),
        directions: Group::join(active.facings.map(|facing| facing as u8)),
        cells: active.group.map_or(0, |id| game.world.groups[id].cells.0),
        last_move_time: active.last_move,
        fleeing: active.flee_count,
        target: square(active.target),
        previous: square(active.previous),
        home: square(active.home),
        looks: active.poses.map(|pose| stored::Look {
            shift_x: pose.shift[0],
            shift_y: pose.shift[1],
            mirrored: pose.mirrored,
            attacking: pose.attacking,
        }),
    };
    let records: Vec<_> = game
        .creatures
        .slots
        .iter()
        .take(MOST_STORED)
        .map(record)
        .collect();
    save.globals.active_group_count =
        records.iter().filter(|record| record.group >= 0).count() as u16;
    save.active_groups
        .splice(..records.len().min(save.active_groups.len()), records);
}

fn store_timeline(game: &Game, save: &mut Save) {
    for (slot, event) in game.timeline.events() {
        let slot = usize::from(slot);
        if slot >= save.events.len() {
            save.events.resize(slot + 1, stored::Event::default());
        }
        save.events[slot] = events::write(event, &game.world, save.header.edition);
    }
    let is_used = |event: &stored::Event| event.kind != stored::EventKind::Free;
    save.timeline = game
        .timeline
        .heap()
        .filter(|&slot| is_used(&save.events[usize::from(slot)]))
        .collect();
    save.globals.first_free_event = save
        .events
        .iter()
        .take_while(|event| is_used(event))
        .count() as u16;
}
