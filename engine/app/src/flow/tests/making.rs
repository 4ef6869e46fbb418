//! A dungeon that is played from its text, while its maker changes that.

use torchlit_assets::label::Label;
use torchlit_game::{ObjectKind, Place, Square};
use torchlit_workshop::dungeon_text;

use super::*;

const MANUAL: &str = include_str!("../../../../../docs/making-dungeons.md");
const ROOMS: &str = "/vault/rooms.toml";
const BY_THE_LEVER: Place = Place::new(0, 3, 1);
const GATE: Place = Place::new(0, 4, 2);

/// In the manual's vault, with its champion, facing the lever.
fn maker() -> Player {
    let home = MemoryHost::new();
    let blocks = MANUAL.split("```toml\n").skip(1);
    for (name, block) in ["/vault/dungeon.toml", ROOMS].iter().zip(blocks) {
        home.put(name, block.split("```").next().unwrap());
    }
    let mut maker = at_workbench(home);
    let mut game = maker.app.setup.new_game(0).unwrap().game;
    game.ready_party();
    game.jump_to(BY_THE_LEVER);
    maker
        .app
        .begin(Start::resuming(&game, &maker.app.setup.art).unwrap());
    maker.wait(1.0);
    maker
}

fn at_workbench(home: Rc<MemoryHost>) -> Player {
    let mut dungeon = dungeon_text::pack(|name| Ok(home.get(format!("/vault/{name}")))).unwrap();
    Label::stamp(&mut dungeon);
    let files = torchlit_adventure::files(Some((dungeon, "dungeon-0".into()))).unwrap();
    let mut maker = Player::at_entrance_of(files, home.clone());
    maker
        .app
        .setup
        .put_on_workbench(&(home as Rc<dyn Host>), "/vault".into());
    // It was last told to sleep before there was anything to watch.
    maker.app.idle_until = None;
    maker
}

fn edit(maker: &mut Player, from: &str, to: &str) {
    let text = maker.home.text(ROOMS);
    assert!(text.contains(from));
    maker.home.put(ROOMS, text.replace(from, to));
    maker.wait(0.6);
}

fn has(game: &Game, kind: ObjectKind) -> bool {
    game.objects().any(|id| game.object(id).kind == kind)
}

#[test]
fn a_saved_file_is_reloaded_with_the_party_in_its_place() {
    let mut maker = maker();
    let before = maker.game().party().clone();
    edit(&mut maker, "apple", "cheese");
    let party = maker.game().party();
    assert!(has(maker.game(), ObjectKind::Cheese) && !has(maker.game(), ObjectKind::Apple));
    assert_eq!((party.place, party.facing), (before.place, before.facing));
    assert_eq!(party.champions[0].name, "WREN");
    assert_eq!(party.champions[0].load, before.champions[0].load);
    assert!(party.champions[0].load > 0);

    edit(&mut maker, "1  # . . . #", "1  # . . # #");
    assert!(matches!(
        maker.game().square(maker.game().party().place),
        Square::Corridor { .. }
    ));
}

#[test]
fn a_mistake_is_shown_while_the_last_good_version_plays_on() {
    let mut maker = maker();
    edit(&mut maker, "apple", "chese");
    maker.wait(5.0);
    assert!(
        maker
            .app
            .mistake_to_show()
            .unwrap()
            .starts_with("rooms.toml:24: no object")
    );
    assert!(has(maker.game(), ObjectKind::Apple));
    edit(&mut maker, "chese", "cheese");
    assert_eq!(maker.app.mistake_to_show(), None);
    assert!(has(maker.game(), ObjectKind::Cheese));
}

#[test]
fn the_clock_waits_for_a_maker_who_is_in_the_editor() {
    let mut maker = maker();
    maker.app.feed(Event::FocusLost, maker.now);
    edit(&mut maker, "apple", "cheese");
    let tick = maker.game().now();
    maker.wait(2.0);
    assert!(has(maker.game(), ObjectKind::Cheese) && maker.game().now() == tick);
    maker.app.feed(Event::FocusGained, maker.now);
    maker.wait(1.0);
    assert!(maker.game().now() > tick);
}

#[test]
fn its_saves_are_apart_and_follow_the_edits() {
    let mut maker = maker();
    maker.press("F5");
    edit(&mut maker, "apple", "cheese");
    assert!(
        maker
            .saves_folder()
            .to_str()
            .unwrap()
            .contains("workbench-vault-")
    );

    let mut later = at_workbench(maker.home.clone());
    later.press("F9");
    assert_eq!(later.game().party().place, BY_THE_LEVER);
    assert!(has(later.game(), ObjectKind::Cheese));
}

#[test]
fn the_map_runs_and_shows_what_has_fired() {
    let mut maker = maker();
    let session = maker.app.session.as_mut().unwrap();
    session.game.obey(torchlit_game::Command::TouchWall);
    maker.press("M");
    maker.wait(2.0);
    assert!(!maker.app.pages.is_empty() && !maker.game().square(GATE).blocks_party());
    let bench = maker.app.setup.workbench.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(bench.just_fired(maker.game().now())),
        [Place::new(0, 4, 1)]
    );
}

#[test]
fn from_the_map_the_maker_jumps_passes_walls_and_is_unharmed() {
    let mut maker = maker();
    maker.app.recorder = None;
    maker.press("M Down Down Enter Enter");
    assert_eq!(maker.game().party().place, Place::new(0, 3, 3));
    let health = |maker: &Player| maker.game().party().champions[0].health.current;
    let whole = health(&maker);
    maker.press("M Enter Down Down Enter M W W W W W W");
    assert_eq!((maker.game().party().place.x, health(&maker)), (3, whole));
    maker.press("M Enter Down Enter M W");
    assert_eq!(maker.game().party().place.x, 4);
    edit(&mut maker, "apple", "cheese");
    assert!(maker.game().licence().walks_through_walls && maker.game().party().place.x == 4);
}

#[test]
fn a_packed_dungeon_has_no_makers_map() {
    let mut player = Player::with_champion();
    player.press("M");
    assert!(!player.app.pages[0].lets_time_run());
}
