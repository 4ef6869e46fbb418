//! Random play on every level of both games, drawn in both views, and saved and loaded on the way.

use torchlit_formats::graphics::Graphics;
use torchlit_game::recording::Replay;
use torchlit_game::{Game, Rules};
use torchlit_kit::Rng;
use torchlit_kit::reference::{read, save};

use super::player::{Sight, play_for, reload};
use crate::art::Art;
use crate::samples::dos_art;

const TICKS_BETWEEN_SAVES: u32 = 2000;

/// What the system says of this process's memory, where it says anything.
fn memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    resident.unwrap_or("unknown").trim().into()
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_level_survives_random_play() {
    let names = (1..=13)
        .map(|map| format!("map-{map:02}"))
        .chain(["hall-2".into()]);
    let starts: Vec<Game> = names
        .map(|name| Game::load(&save(&format!("oracle-dos/saves/{name}.sav")), Rules::DOS).unwrap())
        .collect();
    soak(&starts, dos_art());
}

/// The parties are where the recorded game first came to each level.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_level_of_chaos_strikes_back_survives_random_play() {
    let script = String::from_utf8(read("oracle/csb-playthrough/inputs.txt")).unwrap();
    let mut game = Game::load(&save("data/atari-csb/csbgame2.dat"), Rules::CSBWIN).unwrap();
    let (mut replay, mut starts) = (Replay::new(script.parse().unwrap(), &game), Vec::new());
    while !replay.is_played_out(&game) {
        replay.tick(&mut game);
        game.effects().for_each(drop);
        let is_here = |it: &Game| it.party().place.map == game.party().place.map;
        if !game.party().is_between_maps() && !starts.iter().any(is_here) {
            starts.push(game.clone());
        }
    }
    assert_eq!(starts.len(), 10);
    let graphics = Graphics::read(&read("data/atari-csb/graphics.dat")).unwrap();
    soak(&starts, &Art::new(graphics));
}

/// `TORCHLIT_SOAK_TICKS` makes it longer.
fn soak(starts: &[Game], art: &Art) {
    let ticks: u32 =
        std::env::var("TORCHLIT_SOAK_TICKS").map_or(20_000, |ticks| ticks.parse().unwrap());
    soak_for(ticks, starts, (art, Sight::Classic));
    soak_for(ticks / 20, starts, (art, Sight::Smooth));
}

/// A party that dies makes way for one on the next level.
fn soak_for(wanted: u32, starts: &[Game], shown: (&Art, Sight)) {
    let mut games = starts.to_vec();
    let mut rng = Rng::with_seed(1987);
    let (mut ticks, mut loads, mut restarts) = (0, 0, 0);
    for level in (0..starts.len()).cycle() {
        let game = &mut games[level];
        let (before, tenth) = (game.now(), ticks / wanted.div_ceil(10));
        play_for(
            game,
            shown,
            &mut rng,
            TICKS_BETWEEN_SAVES.min(wanted / 14 + 1),
            0,
        );
        ticks += game.now() - before;
        if let Some(loaded) = reload(game) {
            assert_eq!(loaded.now(), game.now());
            (*game, loads) = (loaded, loads + 1);
        } else if game.fate().is_over() {
            (*game, restarts) = (starts[level].clone(), restarts + 1);
        }
        if ticks / wanted.div_ceil(10) > tenth {
            println!(
                "{ticks} ticks, {loads} loads, {restarts} deaths, memory {}",
                memory()
            );
        }
        if ticks >= wanted {
            break;
        }
    }
    assert!(loads > 0);
}
