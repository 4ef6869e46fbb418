//! The built-in adventure, played from its walkthrough and looked at on the way.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use torchlit_adventure as adventure;
use torchlit_formats::sha256;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Fate, Game, Rules};
use torchlit_kit::games::seeds::WALKTHROUGH;

use crate::frame::{Frame, Image};
use crate::play::PlayScreen;
use crate::samples::adventure_art;
use crate::smooth::window::{Layers, Layout, Window};
use crate::smooth::{AT_REST, Alone, Style};
use crate::view::missing_art;

fn new_game(seed: u32) -> Game {
    let mut game = Game::new(&adventure::dungeon().unwrap(), Rules::DOS, seed).unwrap();
    assert!(missing_art(&game, adventure_art()).is_empty());
    game.set_portraits(adventure_art().portraits());
    game
}

/// Plays the walkthrough, and draws the given ticks in both views.
fn walk_through(ticks: &[u32]) -> (Game, Vec<(Frame, Image)>) {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let (mut game, art) = (new_game(script.seed().unwrap()), adventure_art());
    let mut replay = Replay::new(script, &game);
    let (mut screen, mut frames) = (PlayScreen::new(), Vec::new());
    screen.set_smooth(Some(Style::full(Duration::from_millis(220))), &game, art);
    let (mut window, layout) = (Window::default(), Layout::for_window(640, 400));
    while !game.clock_is_stopped() && !replay.is_finished() {
        let is_wanted = ticks.contains(&(game.now() + 1));
        screen.tick(&mut game, is_wanted.then_some(art), Duration::ZERO, &mut ());
        while let Some(input) = replay.next_due(&game) {
            screen.obey(&mut game, input, Duration::ZERO, &mut ());
        }
        if is_wanted {
            let frame = screen.draw(&game, art, AT_REST).clone();
            let (view, layers) = (screen.smooth_mut().unwrap(), Layers::of(&game, &frame));
            let smooth = window
                .compose((view, art, AT_REST), &layout, layers, &Alone)
                .clone();
            frames.push((frame, smooth));
        }
    }
    game.run_events();
    (game, frames)
}

#[test]
fn the_walkthrough_wins_with_everyone_alive() {
    let (game, _) = walk_through(&[]);
    assert!(matches!(game.fate(), Fate::Won { .. }), "{:?}", game.fate());
    assert_eq!(game.party().living().count(), 4);
}

/// These are snapshots of our own output: they show only that nothing has changed.
#[test]
fn the_walkthrough_looks_as_it_did() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (list, pictures) = (
        root.join("../adventure/snapshots.txt"),
        root.join("../../target/snapshots"),
    );
    let before = fs::read_to_string(&list).unwrap();
    let rows: Vec<Vec<&str>> = before
        .lines()
        .map(|row| row.split('\t').collect())
        .collect();
    let ticks: Vec<u32> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    let (_, frames) = walk_through(&ticks);
    assert_eq!(frames.len(), rows.len());

    fs::create_dir_all(&pictures).unwrap();
    let (mut after, mut changed) = (String::new(), Vec::new());
    for (row, (frame, smooth)) in rows.iter().zip(frames) {
        let &[tick, classic_hash, name, smooth_hash] = &row[..] else {
            panic!("{row:?}")
        };
        let hashes = [
            Vec::from_iter(frame.colours()),
            Vec::from_iter(smooth.colours()),
        ]
        .map(|colours| sha256(colours.as_flattened())[..16].to_owned());
        after += &format!("{tick}\t{}\t{name}\t{}\n", hashes[0], hashes[1]);
        for (view, png) in [("", frame.to_png()), ("-smooth", smooth.to_png())] {
            fs::write(pictures.join(format!("{tick:0>4}-{name}{view}.png")), png).unwrap();
        }
        if hashes != [classic_hash, smooth_hash] {
            changed.push(name);
        }
    }
    if env::var_os("TORCHLIT_ACCEPT_SNAPSHOTS").is_some() {
        return fs::write(list, after).unwrap();
    }
    assert!(
        changed.is_empty(),
        "{changed:?} changed. Look in target/snapshots; if all is well, \
         run this test with TORCHLIT_ACCEPT_SNAPSHOTS=1"
    );
}

#[test]
fn it_has_a_full_cast() {
    let (dungeon, game) = (adventure::dungeon().unwrap(), new_game(0));
    let portraits = dungeon
        .records
        .sensors
        .iter()
        .filter(|sensor| sensor.thing.kind == 127);
    let creatures: BTreeSet<_> = dungeon
        .records
        .groups
        .iter()
        .map(|group| group.thing.kind)
        .collect();
    let objects: BTreeSet<_> = game.objects().map(|id| game.object(id).kind).collect();
    assert_eq!(
        (dungeon.maps.len(), portraits.count(), creatures.len()),
        (3, 6, 7)
    );
    assert!(objects.len() >= 40, "{}", objects.len());
}
