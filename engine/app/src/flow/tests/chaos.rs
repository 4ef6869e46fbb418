//! The ways into Chaos Strikes Back, and its Hint Oracle, on a stand-in for its files.

use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::{Dungeon, Map, Square};
use torchlit_formats::hints::{Hint, Hints, Spot};
use torchlit_formats::save::{Edition, Name};

use super::*;
use crate::library::VICTORS;

/// Bare floors, with the seed and the number of maps by which the real dungeon is known.
fn atari_save(ornament_seed: u16, maps: usize) -> Save {
    let mut floor = Map::new(3, 3);
    floor
        .tiles
        .fill(Square::Corridor { ornament: false }.into());
    let mut dungeon = Dungeon {
        ornament_seed,
        maps: vec![floor; maps],
        ..Dungeon::default()
    };
    dungeon.encoding.order = ByteOrder::Big;
    let mut save = Save::new(dungeon);
    save.header.edition = Edition::AtariChaosStrikesBack;
    (save.globals.time, save.globals.leader, save.globals.caster) = (19, 0, 0);
    save.globals.champion_count = 1;
    save.champions[0].name = Name::new("LOR");
    (
        save.champions[0].health.current,
        save.champions[0].health.maximum,
    ) = (5, 80);
    save
}

fn chaos_files(parties: &[&Save]) -> GameFiles {
    let pages = vec!["Look down.".into(), "Take the key.".into()];
    let hints = Hints {
        hints: vec![Hint {
            title: "START".into(),
            pages,
        }],
        spots: vec![Spot {
            map: 0,
            square: Some((0, 0)),
            hint: 0,
        }],
    };
    GameFiles {
        dungeon: atari_save(8, 2).dungeon,
        dungeon_name: "chaos-strikes-back".into(),
        campaign: Some(atari_save(13, 11).write().unwrap()),
        hints: Some(hints.write().unwrap()),
        parties: Vec::from_iter(
            parties
                .iter()
                .map(|it| ("DMSAVE.DAT".into(), it.write().unwrap())),
        ),
        is_adventure: false,
        ..adventure::files(None).unwrap()
    }
}

impl Player {
    fn page_title(&self) -> &str {
        (self.app.pages.last().and_then(|page| page.title())).unwrap_or_default()
    }

    fn has_set_out_as(&self, name: &str) -> bool {
        let game = self.game();
        let champion = &game.party().champions[0];
        let is_naked = torchlit_game::Slot::all().all(|slot| champion.slot(slot).is_none());
        game.is_chaos_dungeon()
            && game.rules() == Rules::CSBWIN
            && champion.name == name
            && is_naked
    }
}

#[test]
fn a_party_from_dungeon_master_is_renamed_sets_out_and_is_saved() {
    let save = Player::with_champion().game().to_save();
    let mut player = Player::at_entrance_of(chaos_files(&[&save]), MemoryHost::new());
    player.press("Enter Down Enter");
    assert_eq!(player.page_title(), "THESE WILL GO");
    player.press("Down Enter Backspace Backspace Backspace Enter Enter Up Enter");
    assert!(player.has_set_out_as("BRAN"));
    assert_eq!(player.kinds(), [SaveKind::Manual]);
    let first = player
        .app
        .setup
        .saves
        .read(&player.slots()[0])
        .unwrap()
        .save;
    assert_eq!(
        Save::read(&first).unwrap().header.edition,
        Edition::AtariChaosStrikesBack
    );
    assert!(crate::saves::for_dos(first).is_err());
    player.press("W E");
    player.assert_recording_replays();
}

#[test]
fn namesakes_must_be_renamed_first() {
    let mut save = atari_save(99, 14);
    (save.globals.champion_count, save.champions[1]) = (2, save.champions[0].clone());
    let mut player = Player::at_entrance_of(chaos_files(&[&save]), MemoryHost::new());
    player.press("Enter Down Enter Enter");
    assert_eq!(player.page_title(), "THEY CANNOT SET OUT YET");
    player.press("Enter Down Enter Backspace Enter Enter Up Enter");
    assert!(player.has_set_out_as("LO"));
}

#[test]
fn the_prison_is_left_by_the_menu_and_its_save_is_kept() {
    let mut player = Player::at_entrance_of(chaos_files(&[]), MemoryHost::new());
    player.press("Enter Enter Space");
    assert!(player.game().is_prison());
    let recruited = atari_save(8, 2).write().unwrap();
    player
        .app
        .begin(Start::saved(recruited, None, &player.app.setup.art).unwrap());
    player.press("E Escape Down Enter Enter");
    assert!(player.has_set_out_as("LOR"));
    assert_eq!(player.game().party().champions[0].health.current, 80);
    let games: std::collections::HashSet<_> = player.slots().iter().map(|it| it.game).collect();
    assert_eq!(games.len(), 2);
}

#[test]
fn the_oracle_turns_a_page_only_when_asked_and_can_be_switched_off() {
    let mut player = Player::at_entrance_of(chaos_files(&[&atari_save(99, 14)]), MemoryHost::new());
    player.press("Enter Down Enter Enter Escape Down Enter Enter");
    assert_eq!(player.page_title(), "START, PAGE 1 OF 2");
    player.press("Enter");
    assert_eq!(player.page_title(), "THE HINT ORACLE");
    player.press("Enter Down Enter");
    assert_eq!(player.page_title(), "START, PAGE 2 OF 2");

    player.app.pages.clear();
    player.app.preferences.settings.aids.oracle = false;
    player.press("Escape Down Enter");
    assert!(
        player.app.is_in_play() && player.kinds().len() == 2,
        "the row is SAVE GAME"
    );
}

#[test]
fn a_party_that_has_won_is_kept_and_offered() {
    let mut player = Player::watching_walkthrough();
    player.app.setup.source = Some(torchlit_assets::choose::Location {
        pictures: "GRAPHICS.DAT".into(),
        dungeon: "DUNGEON.DAT".into(),
        others: Vec::new(),
    });
    while player.app.is_in_play() {
        player.now += Duration::from_millis(250);
        player.wait(0.0);
    }
    let winner = player.game().party().champions[0].name.clone();
    assert_eq!(
        player.app.setup.saves.of_other_game(VICTORS).slots().len(),
        1
    );
    while player.page_title() != "YOUR CHAMPIONS ARE KEPT" {
        player.press("X");
    }

    let mut player = Player::at_entrance_of(chaos_files(&[]), player.home);
    player.press("Enter Down Enter Enter");
    assert!(player.has_set_out_as(&winner));
}
