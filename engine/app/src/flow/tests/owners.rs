//! A save belongs to the dungeon that it holds.

use torchlit_formats::dungeon::Dungeon;
use torchlit_kit::reference;

use super::*;
use crate::library::{Library, Owner};
use crate::saves::SaveFile;

/// The adventure with another seed for its ornaments, which makes it another dungeon.
fn other_dungeon(seed: u16) -> Dungeon {
    Dungeon {
        ornament_seed: seed,
        ..adventure::dungeon().unwrap()
    }
}

impl Player {
    fn goes_to_vault(&mut self) {
        let (graphics, dungeon) = (adventure::graphics().unwrap(), other_dungeon(1));
        self.home.put("vault/GRAPHICS.DAT", graphics.write());
        self.home.put("vault/DUNGEON.DAT", dungeon.write().unwrap());
        self.app.receive(vec!["vault".into()]);
        self.wait(0.1);
    }

    /// Puts a save in the present game's folder, loads it from there and saves again.
    fn plays_on_from(&mut self, save: &Save) -> String {
        let path = self.saves_folder().join("stray.sav");
        self.home.put(&path, save.write().unwrap());
        assert_ne!(
            self.app.setup.newest_save().map(|it| it.path),
            Some(path.clone())
        );
        self.app.carry_out(Intent::Load(SaveSlot::at(&path)));
        self.press("F5");
        assert_eq!(self.kinds()[0], SaveKind::Quick);
        self.app.setup.saves.name()
    }
}

#[test]
fn a_save_in_the_wrong_folder_is_never_continued_and_leads_to_its_own_game() {
    let mut player = Player::with_champion();
    let mut save = player.game().to_save();
    player.goes_to_vault();
    let vault = player.app.setup.saves.name();
    assert_eq!(player.plays_on_from(&save), adventure::SAVES);
    assert_eq!(player.app.setup.source, None);

    save.dungeon.ornament_seed = 1;
    assert_eq!(player.plays_on_from(&save), vault);
    assert!(player.app.setup.source.is_some());

    save.dungeon.ornament_seed = 2;
    let stray = player.plays_on_from(&save);
    assert!(![adventure::SAVES, &vault].contains(&&*stray));
    assert!(
        Library::read(&*player.home)
            .known()
            .any(|it| it.saves == stray)
    );
}

#[test]
fn what_was_played_from_a_stray_save_is_there_when_its_dungeon_turns_up() {
    let mut player = Player::with_champion();
    let mut save = player.game().to_save();
    save.dungeon.ornament_seed = 1;
    assert_ne!(player.plays_on_from(&save), adventure::SAVES);
    player.goes_to_vault();
    assert!(player.kinds().contains(&SaveKind::Quick));
    assert!(player.app.setup.newest_save().is_some());
}

#[test]
fn a_save_keeps_its_rules() {
    let mut player = Player::with_champion();
    let save = encode(player.game()).unwrap();
    player
        .app
        .begin(Start::saved(save, Rules::CSBWIN, &player.app.setup.art).unwrap());
    player.press("F5 F9");
    assert_eq!(player.game().rules(), Rules::CSBWIN);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_editions_save_is_dungeon_masters_and_a_fans_is_not() {
    let dungeon = Dungeon::read(&reference::read("data/dos34/DATA/DUNGEON.DAT")).unwrap();
    let owner = |save: Vec<u8>| {
        let (companion, date) = Default::default();
        let file = SaveFile {
            save,
            companion,
            date,
        };
        library::owner(&file, (&dungeon, "dungeon-master"), &Library::default())
    };
    let mut saves = reference::files_if_any("data/atari-dm10-saves", "");
    saves.retain(|it| Save::read(it).is_ok());
    assert!(!saves.is_empty());
    for save in saves
        .into_iter()
        .chain([reference::read("oracle-dos/saves/melee.sav")])
    {
        assert_eq!(owner(save), Owner::Present);
    }
    assert_eq!(
        owner(reference::read("data/saves/halkgonzo-DMSAVE.DAT")),
        Owner::Unknown
    );
}
