use serde_json::{Value, json};
use torchlit_formats::save::{ActiveGroup, Champion, Edition, EventKind, Party, Save};
use torchlit_formats::{ByteOrder, checksums, sha256};

use super::{dungeon, hex, order_name};

pub fn describe(bytes: &[u8]) -> Value {
    let save = Save::read_lenient(bytes).unwrap();
    let (header, edition) = (&save.header, save.header.edition);
    let (written, sums) = (save.write().unwrap(), checksums(bytes));
    let champion_size = if edition == Edition::Dos { 319 } else { 800 };
    let sizes = [
        128,
        16 * save.active_groups.len(),
        4 * champion_size + 128,
        10 * save.events.len(),
        2 * save.events.len(),
    ];
    let offset = |part: usize| 512 + sizes[..part].iter().sum::<usize>();
    let parts = (0..5).map(|part| {
        let plain = unscramble(
            &written[offset(part)..offset(part + 1)],
            header.keys[part],
            edition.order(),
        );
        json!({
            "offset": offset(part), "size": sizes[part], "key": header.keys[part],
            "checksum": sums[part + 1].actual, "plain_sha256": sha256(&plain),
        })
    });
    let events = save.timeline.iter().map(|&slot| {
        let event = save.events[usize::from(slot)];
        assert!(!matches!(event.kind, EventKind::Other(number) if number != 22));
        let (number, payload) = event.kind.encode(event.leftovers, edition.order());
        json!({
            "slot": slot, "map": event.map, "time": event.due, "type": number, "priority": event.priority,
            "payload_hex": hex(&payload),
        })
    });
    let active = save
        .active_groups
        .iter()
        .enumerate()
        .filter(|(_, active)| active.group >= 0);
    let portraits = save
        .champions
        .iter()
        .flat_map(|champion| champion.portrait.pixels.chunks(2));
    json!({
        "byte_order": order_name(edition.order()),
        "key_index": edition.key_word(),
        "header_key": header.noise[edition.key_word()],
        "header_sum": sums[0].actual,
        "format": edition.format(),
        "save_and_play": header.played_on,
        "game_id": header.game_id,
        "platform": edition.platform(),
        "dungeon_id": header.dungeon_id,
        "champion_size": champion_size,
        "parts": parts.collect::<Vec<_>>(),
        "global_data": globals(&save),
        "champions": save.members().iter().map(champion).collect::<Vec<_>>(),
        "party": party(&save.party),
        "active_groups": active.map(active_group).collect::<Vec<_>>(),
        "events_in_heap_order": events.collect::<Vec<_>>(),
        "portraits_offset": offset(5),
        "portraits_sha256": sha256(&portraits.map(|pair| pair[0] << 4 | pair[1]).collect::<Vec<_>>()),
        "dungeon_offset": save.dungeon_offset(),
        "dungeon_sha256": sha256(&written[save.dungeon_offset()..]),
        "dungeon": dungeon::describe(&save.dungeon, bytes),
    })
}

fn unscramble(part: &[u8], key: u16, order: ByteOrder) -> Vec<u8> {
    let n = part.len() / 2;
    let masks = (0..n).map(|i| (usize::from(key) + i * n - i * i.saturating_sub(1) / 2) as u16);
    let masks = masks.flat_map(|mask| {
        if order == ByteOrder::Big {
            mask.to_be_bytes()
        } else {
            mask.to_le_bytes()
        }
    });
    part.iter()
        .zip(masks)
        .map(|(byte, mask)| byte ^ mask)
        .collect()
}

fn globals(save: &Save) -> Value {
    let it = &save.globals;
    json!({
        "game_time": it.time, "random_state": it.random, "leader_hand": it.hand.0, "champion_count": it.champion_count,
        "party_x": it.x, "party_y": it.y, "party_direction": it.direction, "party_map": it.map,
        "leader": it.leader, "caster": it.caster, "event_count": save.timeline.len(),
        "first_unused_event": it.first_free_event, "event_capacity": save.events.len(),
        "active_group_count": it.active_group_count, "last_creature_attack_time": it.last_attack_time,
        "last_party_move_time": it.last_move_time, "disabled_movement_ticks": it.move_delay,
        "projectile_disabled_movement_ticks": it.projectile_delay, "projectile_disabled_direction": it.projectile_direction,
        "active_group_capacity": save.active_groups.len(), "music_on": it.music,
    })
}

fn champion(it: &Champion) -> Value {
    json!({
        "name": it.name.to_string(), "title": it.title.to_string(), "direction": it.direction, "cell": it.cell,
        "action": it.action, "symbol_step": it.rune_row, "symbols": it.runes.0,
        "enable_action_event": it.action_event, "hide_damage_event": it.damage_event,
        "attributes": it.flags, "wounds": it.wounds, "health": it.health.current, "max_health": it.health.maximum,
        "stamina": it.stamina.current, "max_stamina": it.stamina.maximum, "mana": it.mana.current, "max_mana": it.mana.maximum,
        "action_defense": it.action_defence, "food": it.food, "water": it.water,
        "statistics": it.statistics.map(|it| [it.maximum, it.current, it.minimum]),
        "skills": it.skills.map(|it| [it.temporary.into(), it.experience]),
        "slots": it.inventory.map(|link| link.0), "load": it.load, "shield": it.shield,
        "worst_hit_direction": it.blow_direction, "worst_hit_damage": it.blow_damage, "poison_events": it.poison_events,
    })
}

fn party(it: &Party) -> Value {
    let count = usize::from(it.scent_count);
    json!({
        "magical_light": it.light, "thieves_eye_count": it.see_through_walls, "footprints_count": it.footprints,
        "shield": it.shield, "fire_shield": it.fire_shield, "spell_shield": it.spell_shield, "scent_count": count,
        "freeze_life_ticks": it.frozen_life, "first_scent": it.first_footprint, "last_scent": it.last_footprint,
        "scents": it.scents.map(|scent| [scent.map, scent.x, scent.y])[..count],
        "scent_strengths": it.scent_strengths[..count], "invisibility_count": it.invisibility,
    })
}

fn active_group((slot, it): (usize, &ActiveGroup)) -> Value {
    let looks = it.looks.map(|it| {
        it.shift_x | it.shift_y << 3 | u8::from(it.mirrored) << 6 | u8::from(it.attacking) << 7
    });
    let bytes = [
        &[it.directions, it.cells, it.last_move_time, it.fleeing][..],
        &it.target,
        &it.previous,
        &it.home,
        &looks,
    ];
    json!({ "slot": slot, "group": it.group, "bytes_2_15": bytes.concat() })
}
