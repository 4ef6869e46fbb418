//! The playthrough's checkpoints hold what no column of its trace does: food, experience, wounds,
//! scent, light and what creatures have in mind.

use serde_json::{Value, json};
use torchlit_formats::save::Save;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};

use super::{bytes, dungeon, listing, reference};

/// Our state, under the names that a checkpoint uses.
fn describe(game: &Game) -> Value {
    let Save {
        globals,
        party,
        champions,
        active_groups,
        ..
    } = game.to_save();
    let champions = champions.iter().zip(&game.party().champions).map(|(it, live)| {
        json!({
            "name": live.name, "facing": it.direction, "cell": it.cell, "rune_step": it.rune_row,
            "wounds": it.wounds, "poison_timer_count": it.poison_events, "action_defence": it.action_defence,
            "max_health": it.health.maximum, "max_stamina": it.stamina.maximum, "max_mana": it.mana.maximum,
            "food": it.food, "water": it.water, "load": live.load, "shield": it.shield,
            "statistic_max": it.statistics.map(|statistic| statistic.maximum),
            "statistic_current": it.statistics.map(|statistic| statistic.current),
            "experience": it.skills.map(|skill| skill.experience),
            "temporary_experience": it.skills.map(|skill| skill.temporary),
        })
    });
    let groups = active_groups.iter().filter(|it| it.group >= 0).map(|it| {
        json!({
            "cells": it.cells, "last_move_tick_low_byte": it.last_move_time,
            "previous_x": it.previous[0], "previous_y": it.previous[1], "home_x": it.home[0], "home_y": it.home[1],
        })
    });
    json!({
        "party": {
            "leader": globals.leader, "caster": globals.caster,
            "last_creature_attack_tick": globals.last_attack_time, "last_move_tick": globals.last_move_time,
            "move_cooldown": globals.move_delay, "throw_cooldown": globals.projectile_delay,
            "magic_light": party.light, "light_palette": game.party().darkness, "freeze_life_ticks": party.frozen_life,
            "scent_strengths": party.scent_strengths[..party.scent_count.into()],
        },
        "champions": champions.collect::<Vec<_>>(),
        "active_groups": groups.collect::<Vec<_>>(),
    })
}

/// Theirs may say more than ours.
fn assert_agrees(path: &str, ours: &Value, theirs: &Value) {
    match (ours, theirs) {
        (Value::Object(ours), _) => {
            ours.iter().for_each(|(key, value)| {
                assert_agrees(&format!("{path}.{key}"), value, &theirs[key])
            });
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                assert_agrees(&format!("{path}[{index}]"), ours, theirs);
            }
        }
        _ => assert_eq!(ours, theirs, "{path}"),
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_hidden_state_matches_at_every_checkpoint() {
    let text = String::from_utf8(bytes(&reference("oracle/dm-playthrough/inputs.txt"))).unwrap();
    let script: Script = text.parse().unwrap();
    let mut game = Game::new(
        &dungeon("data/atari-dm/dungeon.dat"),
        Rules::CSBWIN,
        script.seed().unwrap(),
    )
    .unwrap();
    let mut replay = Replay::new(script, &game);
    let mut paths = listing("oracle/dm-playthrough/checkpoints");
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    assert_eq!(paths.len(), 32);
    for path in paths {
        let mut theirs: Value = serde_json::from_slice(&bytes(&path)).unwrap();
        // Past its count the trail holds leftovers.
        let scents = theirs["party"]["scent_count"].as_u64().unwrap() as usize;
        theirs["party"]["scent_strengths"]
            .as_array_mut()
            .unwrap()
            .truncate(scents);
        while theirs["tick"] != game.now() {
            assert!(!game.clock_is_stopped());
            replay.tick(&mut game);
        }
        assert_agrees(&format!("tick {}", game.now()), &describe(&game), &theirs);
    }
}
