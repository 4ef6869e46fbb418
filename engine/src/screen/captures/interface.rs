//! The dialogs, the pointers and the highlight.

use std::time::Duration;

use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::Input;
use torchlit_game::{ChampionIndex, Command, Game, Rules, Side, Slot};

use super::{Capture, Session, dos_art, read, save};
use crate::input::{MenuInput, Nav};
use crate::screen::frame::{Frame, Point};
use crate::screen::interface::{Dialog, pointer};

fn hall_after(ticks: u32) -> Session {
    let mut session = Session::resume(&save("oracle-dos/saves/hall-4.sav"));
    (0..ticks).for_each(|_| session.tick());
    session
}

fn run_to(session: &mut Session, clock: u32) {
    (session.game.now()..clock).for_each(|_| session.tick());
}

#[track_caller]
fn assert_dialog(name: &str, dialog: &Dialog, mut frame: Frame) {
    dialog.draw(dos_art(), &mut frame);
    Capture::screen(name).assert_matches(&frame);
}

#[track_caller]
fn assert_pointer(name: &str, session: &mut Session, x: i32, y: i32) {
    let mut frame = session.frame();
    pointer::draw(Some(&session.game), dos_art(), Point::new(x, y), &mut frame);
    Capture::screen(name).assert_matches(&frame);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_new_game_shows_only_the_view_and_the_arrows() {
    let dungeon = Dungeon::read(&read("data/dos34/DATA/DUNGEON.DAT")).unwrap();
    let mut session = Session::new(Game::new(&dungeon, Rules::DOS, 0).unwrap());
    session.tick();
    Capture::screen("new-game").assert_matches(&session.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dialogs_of_resuming_are_the_originals() {
    assert_dialog("dialog-loading", &Dialog::loading(), Frame::new());
    assert_dialog("dialog-ready", &Dialog::ready(), Frame::new());
    assert_dialog("dialog-damaged", &Dialog::damaged(), Frame::new());
    let mut dialog = Dialog::no_save();
    assert_dialog("dialog-no-save", &dialog, Frame::new());
    dialog.take(
        &MenuInput {
            nav: Some(Nav::Accept),
            ..MenuInput::default()
        },
        Duration::ZERO,
    );
    assert_dialog("dialog-no-save-down", &dialog, Frame::new());
    assert_eq!(dialog.chosen(dialog.next_change().unwrap()), None);
    assert_dialog("dialog-no-save-up", &dialog, Frame::new());
    assert_eq!(dialog.chosen(dialog.next_change().unwrap()), Some(0));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dialogs_of_saving_are_the_originals() {
    let mut session = hall_after(3);
    let mut dialog = Dialog::disk();
    assert_dialog("dialog-disk", &dialog, session.frame());
    dialog.take(
        &MenuInput {
            click: Some((50, 145)),
            ..MenuInput::default()
        },
        Duration::ZERO,
    );
    assert_dialog("dialog-disk-down", &dialog, session.frame());
    assert_dialog("dialog-saving", &Dialog::saving(), session.frame());
    run_to(&mut session, 291);
    assert_dialog("dialog-not-saved", &Dialog::not_saved(), session.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_highlight_of_a_turn_is_the_originals() {
    let mut session = hall_after(3);
    session.apply(Input::Command(Command::Turn(Side::Left)));
    Capture::screen("highlight-turn-left").assert_matches(&session.frame());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_pointers_are_the_originals() {
    assert_pointer("pointer-hand", &mut hall_after(4), 100, 100);
    assert_pointer("pointer-arrow", &mut hall_after(5), 260, 180);

    let mut session = hall_after(6);
    session.apply(Input::Command(Command::FormationPick(0)));
    session.tick();
    assert_pointer("pointer-champion", &mut session, 296, 14);

    let mut session = hall_after(6);
    session.apply(Input::Command(Command::Slot(
        ChampionIndex::ALL[0],
        Slot::ACTION_HAND,
    )));
    run_to(&mut session, 192);
    assert_pointer("pointer-object", &mut session, 100, 100);
}
