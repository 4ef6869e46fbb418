//! Saves of other machines, and flawed files that the DOS game plays.

use torchlit_formats::save::{Edition, Save};
use torchlit_game::{Campaign, Game, Place, Rules};
use torchlit_kit::reference;

use super::dungeon;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn saves_of_the_atari_and_of_fans_resume_and_become_sound_dos_saves() {
    for (file, time, place) in [
        ("atari-dm10-saves/DMGAME.DAT", 17_999, Place::new(1, 18, 26)),
        ("atari-dm10-saves/DMGAME.BAK", 13_296, Place::new(1, 25, 12)),
        ("saves/halkgonzo-DMSAVE.DAT", 260, Place::new(4, 22, 18)),
    ] {
        let mut game = Game::load(&reference::save(&format!("data/{file}")), Rules::DOS).unwrap();
        assert_eq!((game.now(), game.party().place), (time, place));
        assert_eq!(game.campaign(), Campaign::DungeonMaster);
        (0..50).for_each(|_| game.tick());

        let bytes = game.to_save().write().unwrap();
        assert_eq!(torchlit_formats::flaws(&bytes), []);
        let export = Save::read(&bytes).unwrap();
        assert_eq!(
            (export.header.edition, export.header.dungeon_id),
            (Edition::Dos, 10)
        );
        assert_eq!(
            (export.active_groups.len(), export.globals.time),
            (110, time + 50)
        );
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn flawed_dungeons_start() {
    for file in [
        "dungeons-flawed/joined-lists.dat",
        "dungeons-flawed/text-without-end.dat",
        "damaged/garbled-texts-DUNGEON.DAT",
    ] {
        let dungeon = dungeon(&format!("data/{file}"));
        assert_eq!(
            Game::new(&dungeon, Rules::DOS, 1).unwrap().campaign(),
            Campaign::DungeonMaster
        );
        crate::random_play::play_at_random(&dungeon, Edition::Dos, 6);
    }
}
