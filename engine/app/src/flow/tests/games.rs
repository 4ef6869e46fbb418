//! The library: finding games, listing them, and going from one to another.

use torchlit_assets::choose::Wanted;
use torchlit_formats::dungeon::{Dungeon, Map};
use torchlit_formats::graphics::{Edition, Item};
use torchlit_formats::{ByteOrder, save};
use torchlit_kit::containers::{Floppy, fat, msa};
use torchlit_kit::games::editions;

use super::*;
use crate::library::{Entry, Library, Pick, Search};

const LIST: &str = "home/games.json";

/// Another for each number.
fn dungeon(variant: u16) -> Dungeon {
    let mut dungeon = adventure::dungeon().unwrap();
    dungeon.first_thing_slots += 100 + variant;
    dungeon
}

impl Player {
    pub(super) fn has_game_at(&self, folder: &str, variant: u16) {
        let graphics = adventure::graphics().unwrap().write();
        self.home.put(format!("{folder}/GRAPHICS.DAT"), graphics);
        self.has_dungeon_at(&format!("{folder}/DUNGEON.DAT"), variant);
    }

    fn has_dungeon_at(&self, path: &str, variant: u16) {
        self.home.put(path, dungeon(variant).write().unwrap());
    }

    pub(super) fn drops(&mut self, paths: &str) {
        self.app
            .receive(paths.split('|').map(PathBuf::from).collect());
        self.wait(0.1);
    }

    fn loses(&self, folder: &str) {
        let mut files = self.home.files.borrow_mut();
        files.retain(|path, _| !path.starts_with(folder));
    }

    fn chooses(&mut self, keys: &str) {
        self.app.carry_out(Intent::Open(pages::games));
        self.press(keys);
    }

    fn listed(&self) -> Vec<String> {
        let games = Library::read(&*self.home).games;
        games.iter().map(Entry::name).collect()
    }

    fn playing(&self) -> &str {
        let source = self.app.setup.source.as_ref();
        source.map_or("", |it| it.dungeon.to_str().unwrap())
    }
}

#[test]
fn a_dropped_game_is_played_and_listed_and_the_old_one_is_saved() {
    let mut player = Player::with_champion();
    player.drops("Mes jeux");
    assert_eq!((player.app.pages.len(), player.playing()), (1, ""));
    player.press("Enter");
    assert!(player.app.is_in_play());

    player.has_game_at("Mes jeux", 0);
    let old_saves = player.saves_folder();
    player.drops("Mes jeux");
    assert_eq!(player.playing(), "Mes jeux/DUNGEON.DAT");
    assert_eq!(player.home.files_in(&old_saves).len(), 2);
    let library = Library::read(&*player.home);
    assert!(library.adventure_picture.picture().is_some());
    assert!(library.known().all(|it| it.picture.picture().is_some()));

    player.chooses("Down Enter");
    assert_eq!(player.playing(), "");
    player.loses("Mes jeux");
    player.app.offer_games(Failure::new("It has gone."));
    player.press("Enter Enter Down Enter");
    assert!(player.listed().is_empty());
}

#[test]
fn a_folder_of_games_adds_them_all_once() {
    let mut player = Player::newcomer();
    player.has_game_at("all/Keep", 0);
    player.has_game_at("all/Vault", 1);
    for _ in 0..2 {
        player.drops("all");
        assert_eq!(player.listed(), ["Keep", "Vault"]);
    }
    player.chooses("Down Enter");
    assert_eq!(player.playing(), "all/Vault/DUNGEON.DAT");
    assert_eq!(player.listed(), ["Vault", "Keep"]);
}

#[test]
fn a_dungeon_by_itself_plays_with_known_pictures_and_has_its_own_saves() {
    let mut player = Player::newcomer();
    player.has_dungeon_at("Downloads/Tower.dat", 1);
    player.drops("Downloads/Tower.dat");
    assert_eq!((player.playing(), player.listed().len()), ("", 0));

    player.has_game_at("games/Keep", 0);
    player.drops("games/Keep");
    let keeps_saves = player.saves_folder();
    player.drops("Downloads/Tower.dat");
    let towers_saves = player.saves_folder();
    assert_ne!(towers_saves, keeps_saves);
    assert_eq!(player.listed(), ["Tower", "Keep"]);

    player.chooses("Down Enter");
    player.chooses("Down Enter");
    assert_eq!(player.playing(), "Downloads/Tower.dat");
    assert_eq!(player.saves_folder(), towers_saves);
}

#[test]
fn a_save_disk_joins_its_game_for_good() {
    let mut player = Player::with_champion();
    let save = encode(player.game()).unwrap();
    player.has_game_at("games/Keep", 0);
    player.drops("games/Keep");
    player.home.put(
        "disks/saves.st",
        fat(Floppy::ATARI, &[("DMGAME.DAT", &save)]),
    );
    player.drops("disks/saves.st");
    assert_eq!(player.listed(), ["Keep"]);
    player.chooses("Down Enter");
    player.chooses("Enter");
    assert_eq!(
        player.slots()[0].path,
        Path::new("disks/saves.st/DMGAME.DAT")
    );
}

#[test]
fn a_save_of_an_unknown_dungeon_is_a_game_that_begins_there() {
    let mut player = Player::with_champion();
    let mut save = player.game().to_save();
    save.dungeon.ornament_seed += 1;
    player.has_game_at("games/Keep", 0);
    player.drops("games/Keep");
    player.home.put("Quest/DMSAVE.DAT", save.write().unwrap());
    player.drops("Quest");
    assert_eq!(player.listed(), ["Quest", "Keep"]);
    player.app.carry_out(Intent::NewGame);
    assert_eq!(player.game().party().champions.len(), 1);
}

#[test]
fn things_dropped_together_make_one_game() {
    let mut player = Player::newcomer();
    let graphics = adventure::graphics().unwrap().write();
    player
        .home
        .put("d/1.msa", msa(&[("GRAPHICS.DAT", &graphics)]));
    player.has_dungeon_at("d/Tower.dat", 0);
    player.has_dungeon_at("d/Not dropped.dat", 1);
    player.drops("d/1.msa|d/Tower.dat");
    assert_eq!(player.listed(), ["Tower"]);
}

#[test]
fn a_name_stays_when_the_game_is_found_again_even_elsewhere() {
    let mut player = Player::newcomer();
    player.has_game_at("old", 0);
    player.drops("old");
    player.chooses("Up Enter Enter Up Enter E R Enter");
    assert_eq!(player.listed(), ["oldER"]);
    player.loses("old");
    player.has_game_at("new", 0);
    player.drops("new");
    assert_eq!(
        (player.listed(), player.playing()),
        (vec!["oldER".into()], "new/DUNGEON.DAT")
    );
}

#[test]
fn a_long_search_leaves_the_program_alive_and_can_be_stopped() {
    let mut player = Player::with_champion();
    player.has_game_at("slow", 0);
    player.home.is_slow.set(true);
    player.drops("slow");
    player.wait(5.0);
    assert_eq!(player.app.pages[0].title(), Some(pages::SEARCHING));
    player.press("Escape");
    player.home.finish_work();
    player.wait(1.0);
    assert!(player.app.is_in_play() && player.listed().is_empty());

    player.drops("slow");
    player.drops("slow");
    assert_eq!(player.app.pages.len(), 1);
    player.home.finish_work();
    player.wait(0.1);
    assert_eq!(player.playing(), "slow/DUNGEON.DAT");
}

#[test]
fn a_list_of_version_1_keeps_every_game_in_its_order() {
    let mut player = Player::newcomer();
    player.has_game_at("a/DATA", 0);
    player.has_game_at("c", 1);
    let list = r#"{"version":1,"paths":["c","unplugged","a/DATA"],"adventure_is_last":true}"#;
    player.home.put(LIST, list);
    assert_eq!(player.listed(), ["c", "unplugged", "DATA"]);
    player.chooses("Escape");
    assert_eq!(player.listed(), ["c", "unplugged", "a"]);
    let library = Library::read(&*player.home);
    assert_eq!((library.last(), library.known().count()), (None, 2));
}

#[test]
fn a_list_of_version_2_is_read_as_it_was_written() {
    let list = r#"{"version": 2, "adventure_is_last": false, "spare": ["u.st/MINI.DAT"], "games": [{
        "path": "dm.st", "name": "Mine", "game": {
            "name": "Dungeon Master", "languages": ["en", "fr"],
            "edition": {"title": "dungeon-master", "machine": "atari"},
            "files": {"pictures": "dm.st/G", "dungeon": "dm.st/D", "others": ["s.st/S"]},
            "saves": "dungeon-master", "saves_of_its_own": 1, "pictures_hash": "0",
            "picture": {"colours": "", "pixels": ""}}}]}"#;
    let home = MemoryHost::new();
    home.put(LIST, list);
    let library = Library::read(&*home);
    assert_eq!(library.last().unwrap().name(), "Mine");
    let files = &library.known().next().unwrap().files;
    assert_eq!((files.others.len(), library.spare.len()), (1, 1));
}

#[test]
fn a_list_that_is_damaged_or_from_a_later_version_is_not_lost() {
    let mut player = Player::newcomer();
    player.has_game_at("game", 0);
    let later = r#"{"version":3,"games":7}"#;
    player.home.put(LIST, later);
    player.drops("game");
    assert_eq!(player.home.text(LIST), later);

    player.home.put(LIST, "{ cut sho");
    player.drops("game");
    assert_eq!(player.listed(), ["game"]);
    let files = player.home.files_in(Path::new("home"));
    assert!(files.iter().any(|it| player.home.text(it) == "{ cut sho"));
}

/// The two disks of Chaos Strikes Back, as far as they are told from any others.
fn chaos_strikes_back() -> [(&'static str, Vec<u8>); 2] {
    let mut graphics = editions::graphics(Edition::Atari);
    let mut names = graphics.names().unwrap();
    names[23] = "STORM".to_owned();
    graphics.set(556, &Item::Names(names)).unwrap();
    let like = |ornament_seed, maps| {
        let mut dungeon = Dungeon {
            ornament_seed,
            maps: vec![Map::new(4, 4); maps],
            ..Dungeon::default()
        };
        dungeon.encoding.order = ByteOrder::Big;
        dungeon
    };
    let mut campaign = Save::new(like(13, 11));
    (campaign.header.edition, campaign.globals.time) = (save::Edition::AtariChaosStrikesBack, 19);
    let prison = like(8, 2).write().unwrap();
    [
        (
            "a/game.msa",
            msa(&[
                ("GRAPHICS.DAT", &graphics.write()),
                ("DUNGEON.DAT", &prison),
            ]),
        ),
        (
            "b/utility.msa",
            msa(&[("MINI.DAT", &campaign.write().unwrap())]),
        ),
    ]
}

#[test]
fn the_two_disks_of_chaos_strikes_back_come_together_in_either_order() {
    let [game, utility] = chaos_strikes_back();
    for (disks, missing) in [
        ([&game, &utility], "utility disk is missing"),
        ([&utility, &game], "game disk is missing"),
    ] {
        let home = MemoryHost::new();
        let find = |pick: Pick| {
            let find = Search::start(&*home, pick.clone(), Wanted::default())?.take(&*home)?;
            library::remember(&*home, &pick, find.games).map(|()| find.files)
        };
        let [first, second] = disks.map(|(path, image)| {
            home.put(path, image);
            find(Pick::At(path.into()))
        });
        let told = first.map_or_else(|it| it.cause, |it| it.remarks[0].cause.clone());
        assert!(told.contains(missing), "{told}");

        let listed = Library::read(&*home).games;
        assert_eq!(
            Vec::from_iter(listed.iter().map(Entry::name)),
            ["Chaos Strikes Back"]
        );
        for files in [second.unwrap(), find(listed[0].pick()).unwrap()] {
            assert!(files.campaign.is_some() && files.saves.is_empty());
            assert!(!files.remarks.iter().any(|it| it.cause.contains("missing")));
        }
    }
}
