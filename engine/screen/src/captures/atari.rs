//! The recorded game, drawn with the Atari's pictures and compared with CSBWin's screens.

use std::collections::BTreeMap;
use std::time::Duration;

use torchlit_assets::colour::DARKEST_GREY;
use torchlit_assets::roles::Role;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};

use super::{Capture, read};
use crate::art::Art;
use crate::frame::{Rect, SCREEN, VIEW_BOX};
use crate::interface::layout::{MUSIC, SAVE};
use crate::play::PlayScreen;

const FOLDER: &str = "oracle/dm-playthrough";

/// The ticks whose frames CSBWin draws wrongly. In this one the eyes of two wasps, two squares away,
/// are dimmed as they were on the level where it last shrank their picture.
const KNOWN_MISMATCHES: &[u32] = &[108_048];

fn text(name: &str) -> String {
    String::from_utf8(read(&format!("{FOLDER}/{name}"))).unwrap()
}

/// By tick, those with no random pixels.
fn captures() -> BTreeMap<u32, Capture> {
    let all_but_the_view = [
        Rect {
            height: VIEW_BOX.y,
            ..SCREEN
        },
        SCREEN.moved(VIEW_BOX.right(), 0),
        SCREEN.moved(0, VIEW_BOX.bottom()),
    ];
    let index = text("frames/index.tsv");
    let captures = index.lines().filter_map(|row| {
        let [_, tick, .., "0", _] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let capture = Capture {
            stem: format!("{FOLDER}/frames/{tick:0>6}"),
            ignored: all_but_the_view.into(),
            notes: Vec::new(),
        };
        Some((tick.parse().ok()?, capture))
    });
    captures.collect()
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_view_of_the_recorded_game_is_csbwins() {
    let art = Art::new(Graphics::read(&read("data/atari-dm/graphics.dat")).unwrap());
    let dungeon = Dungeon::read(&read("data/atari-dm/dungeon.dat")).unwrap();
    let script: Script = text("inputs.txt").parse().unwrap();
    let mut game = Game::new(&dungeon, Rules::CSBWIN, script.seed().unwrap()).unwrap();
    game.set_portraits(art.portraits());
    let (mut replay, mut screen) = (Replay::new(script, &game), PlayScreen::new());

    let (captures, mut compared, mut wrong) = (captures(), 0, BTreeMap::new());
    while !game.clock_is_stopped() && !game.fate().is_over() {
        let tick = game.now();
        let capture = captures.get(&tick);
        screen.tick(&mut game, capture.and(Some(&art)), Duration::ZERO, &mut ());
        if let Some(capture) = capture.filter(|_| game.view_is_visible()) {
            let frame = screen.draw(&game, &art, Duration::MAX);
            wrong.extend(
                capture
                    .compare(frame, "png", &capture.ignored)
                    .err()
                    .map(|it| (tick, it)),
            );
            compared += 1;
        }
        while let Some(input) = replay.next_due(&game) {
            screen.obey(&mut game, input, Duration::ZERO, &mut ());
        }
    }
    assert_eq!(compared, 244);
    assert!(
        wrong.keys().eq(KNOWN_MISMATCHES),
        "of {compared}: {wrong:#?}"
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_editions_inventory_shows_its_buttons_where_they_are_clicked() {
    for file in ["atari-dm10/GRAPHICS.DAT", "amiga-dm36/Graphics.DAT"] {
        let art = Art::new(Graphics::read(&read(&format!("data/{file}"))).unwrap());
        let inventory = art.picture(Role::Inventory);
        let is_blank = |area: Rect| {
            let mut rows = inventory.part(area.moved(0, -VIEW_BOX.y)).rows();
            rows.all(|row| row.iter().all(|&pixel| pixel == DARKEST_GREY))
        };
        assert!(is_blank(MUSIC) && !is_blank(SAVE), "{file}");
    }
}
