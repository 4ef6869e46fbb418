//! The story of the Firestaff, which no recording of the DOS game reaches. It is all in the
//! dungeon's own sensors.

use torchlit_game::{
    Command, Direction, Effect, Fate, Game, Message, ObjectKind, Place, Rules, Slot, Step,
};

use super::{reference, save};
use crate::scene::{HERO, Play, object};

/// A party from the Hall of Champions, with the Firestaff in the hand and Zokathra in reserve.
fn bearing_the_staff(place: Place, facing: Direction) -> Play {
    let mut save = save(&reference("oracle-dos/saves/hall-4.sav"));
    save.active_groups.fill(Default::default());
    let records = &mut save.dungeon.records;
    save.globals.hand = records.add(object(ObjectKind::Firestaff)).unwrap().into();
    save.champions[0].inventory[0] = records.add(object(ObjectKind::Zokathra)).unwrap().into();
    let globals = &mut save.globals;
    (globals.map, globals.x, globals.y, globals.direction) =
        (place.map.into(), place.x, place.y, facing as i16);
    Play::new(Game::load(&save, Rules::DOS).unwrap())
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn zokathra_frees_the_gem_that_completes_the_firestaff() {
    let mut play = bearing_the_staff(Place::new(13, 24, 4), Direction::North);
    let (swap, touch) = (Command::Slot(HERO, Slot::READY_HAND), Command::TouchWall);
    play.obey(&[swap, touch, swap, touch]);
    assert_eq!(play.held(), Some(ObjectKind::CompleteFirestaff));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn bringing_the_unfinished_firestaff_back_is_the_death_of_the_party() {
    let mut play = bearing_the_staff(Place::new(0, 1, 5), Direction::North);
    for _ in 0..4 {
        if play.party().place.x == 1 {
            play.obey(&[Command::Step(Step::Forward)]).wait(20);
        }
    }
    assert_eq!(play.party().place, Place::new(0, 9, 1));
    assert!(play.wait_for(2000, |play| play.fate() == Fate::Dead));
    assert!(
        play.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Message(Message::Text(_))))
    );
}
