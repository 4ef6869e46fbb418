//! The dialogs, the pointers and the highlight.

use std::time::Duration;

use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::Input;
use torchlit_game::{ChampionIndex, Command, Game, Rules, Side, Slot};

use super::{Capture, Sitting, dos_art, read, save};
use crate::frame::{Frame, Point};
use crate::interface::{Dialog, pointer};

fn hall_after(ticks: u32) -> Sitting {
    let mut sitting = Sitting::resume(&save("oracle-dos/saves/hall-4.sav"));
    (0..ticks).for_each(|_| sitting.tick());
    sitting
}

fn run_to(sitting: &mut Sitting, clock: u32) {
    (sitting.game.now()..clock).for_each(|_| sitting.tick());
}

#[track_caller]
fn assert_dialog(name: &str, dialog: &Dialog, mut frame: Frame) {
    dialog.draw(dos_art(), &mut frame);
    Capture::screen(name).assert_matches(&frame);
}

#[track_caller]
fn assert_pointer(name: &str, sitting: &mut Sitting, x: i32, y: i32) {
    let mut frame = sitting.frame();
    pointer::draw(Some(&sitting.game), dos_art(), Point::new(x, y), &mut frame);
    Capture::screen(name).assert_matches(&frame);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_new_game_shows_only_the_view_and_the_arrows() {
    let dungeon = Dungeon::read(&read("data/dos34/DATA/DUNGEON.DAT")).unwrap();
    let mut sitting = Sitting::new(Game::new(&dungeon, Rules::DOS, 0).unwrap());
    sitting.tick();
    Capture::screen("new-game").assert_matches(&sitting.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dialogs_of_resuming_are_the_originals() {
    assert_dialog("dialog-loading", &Dialog::loading(), Frame::new());
    assert_dialog("dialog-ready", &Dialog::ready(), Frame::new());
    assert_dialog("dialog-damaged", &Dialog::damaged(), Frame::new());
    let mut dialog = Dialog::no_save();
    assert_dialog("dialog-no-save", &dialog, Frame::new());
    dialog.press(0, Duration::ZERO);
    assert_dialog("dialog-no-save-down", &dialog, Frame::new());
    assert_eq!(dialog.chosen(dialog.next_change().unwrap()), None);
    assert_dialog("dialog-no-save-up", &dialog, Frame::new());
    assert_eq!(dialog.chosen(dialog.next_change().unwrap()), Some(0));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dialogs_of_saving_are_the_originals() {
    let mut sitting = hall_after(3);
    let mut dialog = Dialog::disk();
    assert_dialog("dialog-disk", &dialog, sitting.frame());
    dialog.press(1, Duration::ZERO);
    assert_dialog("dialog-disk-down", &dialog, sitting.frame());
    assert_dialog("dialog-saving", &Dialog::saving(), sitting.frame());
    run_to(&mut sitting, 291);
    assert_dialog("dialog-not-saved", &Dialog::not_saved(), sitting.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_highlight_of_a_turn_is_the_originals() {
    let mut sitting = hall_after(3);
    sitting.apply(Input::Command(Command::Turn(Side::Left)));
    Capture::screen("highlight-turn-left").assert_matches(&sitting.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_pointers_are_the_originals() {
    assert_pointer("pointer-hand", &mut hall_after(4), 100, 100);
    assert_pointer("pointer-arrow", &mut hall_after(5), 260, 180);

    let mut sitting = hall_after(6);
    sitting.apply(Input::Command(Command::FormationPick(0)));
    sitting.tick();
    assert_pointer("pointer-champion", &mut sitting, 296, 14);

    let mut sitting = hall_after(6);
    sitting.apply(Input::Command(Command::Slot(
        ChampionIndex::ALL[0],
        Slot::ACTION_HAND,
    )));
    run_to(&mut sitting, 192);
    assert_pointer("pointer-object", &mut sitting, 100, 100);
}
