//! What can be clicked in the classic view can be clicked where the smooth one draws it.

use std::collections::BTreeSet;

use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Rules;
use torchlit_game::recording::{Replay, Script};
use torchlit_kit::games::seeds::WALKTHROUGH;
use torchlit_kit::reference;

use super::*;
use crate::frame::{Point, VIEW_BOX};
use crate::interface::hotspots::{Deed, left_click};
use crate::samples::dos_art;
use crate::smooth::window::Front;
use crate::view::Targets;

fn is_click_in_view(input: Input) -> Option<Command> {
    use Command::*;
    match input {
        Input::Command(
            command @ (Take(_) | Drop(_) | Throw(_) | PressDoorButton | TouchWall | Knock
            | UseFountain),
        ) => Some(command),
        _ => None,
    }
}

/// Whether a click somewhere on the stage of a window gives `command`.
fn can_click(command: Command, game: &Game, targets: &Targets, layout: Option<&Layout>) -> bool {
    let piles = targets.piles.iter().flatten().map(|pile| pile.area);
    let likely = piles.chain(targets.ornament).map(|area| area.centre());
    let every = |step| {
        let rows = (VIEW_BOX.y..VIEW_BOX.bottom()).step_by(step);
        rows.flat_map(move |y| {
            (0..VIEW_BOX.width)
                .step_by(step)
                .map(move |x| Point::new(x, y))
        })
    };
    likely.chain(every(20)).chain(every(1)).any(|at| {
        let through = |it: &Layout| it.to_screen(it.to_picture(at, Front::Dungeon), Front::Dungeon);
        left_click(game, targets, layout.map_or(at, through)) == Some(Deed::Command(command))
    })
}

/// Plays a recording in both views, and gives the number of its clicks that the classic one allows.
fn count_clicks(mut game: Game, script: Script, art: &Art) -> usize {
    let clicks = script
        .lines
        .iter()
        .filter(|it| is_click_in_view(it.input).is_some());
    let ticks = BTreeSet::from_iter(clicks.map(|line| line.tick));
    let (mut replay, mut classic_game) = (Replay::new(script, &game), game.clone());
    let (mut classic, mut smooth) = (PlayScreen::new(), PlayScreen::new());
    smooth.set_smooth(Some(STYLE), &game, art);
    let (layout, mut count) = (Layout::for_window(1280, 800), 0);

    while !game.clock_is_stopped() && !replay.is_finished() {
        let art = ticks.contains(&(game.now() + 1)).then_some(art);
        classic.tick(&mut classic_game, art, Duration::ZERO, &mut ());
        smooth.tick(&mut game, art, Duration::ZERO, &mut ());
        while let Some(input) = replay.next_due(&game) {
            let click = is_click_in_view(input).filter(|_| game.view_is_visible());
            if let Some(click) = click.filter(|&it| can_click(it, &game, classic.targets(), None)) {
                let is_possible = can_click(click, &game, smooth.targets(), Some(&layout));
                assert!(is_possible, "{click:?} at tick {}", game.now());
                count += 1;
            }
            classic.obey(&mut classic_game, input, Duration::ZERO, &mut ());
            smooth.obey(&mut game, input, Duration::ZERO, &mut ());
        }
    }
    assert!(game.to_save() == classic_game.to_save());
    count
}

#[test]
fn each_click_of_the_walkthrough_can_be_made() {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let dungeon = torchlit_adventure::dungeon().unwrap();
    let game = Game::new(&dungeon, Rules::DOS, script.seed().unwrap()).unwrap();
    assert!(count_clicks(game, script, adventure_art()) > 30);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn each_click_of_the_recorded_playthrough_can_be_made() {
    let text = String::from_utf8(reference::read("oracle/dm-playthrough/inputs.txt")).unwrap();
    let script: Script = text.parse().unwrap();
    let all = script
        .lines
        .iter()
        .filter_map(|it| is_click_in_view(it.input))
        .count();
    let dungeon = Dungeon::read(&reference::read("data/atari-dm/dungeon.dat")).unwrap();
    let game = Game::new(&dungeon, Rules::CSBWIN, script.seed().unwrap()).unwrap();
    assert_eq!(count_clicks(game, script, dos_art()), all);
}

#[test]
fn a_box_to_click_is_where_the_thing_is_drawn() {
    let level = |row: &str, depth: u8, things: &str| {
        Walk::on(&format!(
            "grid = '{row}'\n[[square]]\nat = [{depth}, 0]\nthings = [{things}]"
        ))
    };
    for (row, depth, kept, thing) in [
        ("...", 0, "", "{ object = 'chest', cell = 'north-east' }"),
        ("...", 1, "", "{ object = 'apple', cell = 'south-west' }"),
        (
            ".#",
            1,
            "{ ornament = 1 }",
            "{ ornament = 1 }, { object = 'apple' }",
        ),
        (".#", 1, "", "{ ornament = 44 }"),
        (
            ".D.",
            1,
            "{ door = 'wooden' }",
            "{ door = 'wooden', button = true }",
        ),
    ] {
        let (mut with, mut without) = (level(row, depth, thing), level(row, depth, kept));
        let targets = *with.screen.targets();
        let pile = targets.piles.into_iter().flatten().next();
        let area = pile.map(|pile| pile.area).or(targets.ornament).unwrap();
        let (with, without, layout) = (
            with.at_rest(),
            without.at_rest(),
            Layout::for_window(400, 250),
        );
        let changed = (with.pixels().iter().zip(without.pixels()).zip(0..))
            .filter(|((one, other), _)| one != other);
        let hits = Vec::from_iter(changed.map(|(_, index)| {
            area.contains(layout.to_screen(Point::new(index % 400, index / 400), Front::Dungeon))
        }));
        // The rest is its shadow.
        let inside = hits.iter().filter(|&&hit| hit).count();
        assert!(
            inside > 20 && 3 * inside > hits.len(),
            "{thing}: {inside} of {}",
            hits.len()
        );
    }
}
