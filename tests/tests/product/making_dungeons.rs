//! Dungeons as text, used as the manual tells an author to.

use std::fs;

use torchlit_formats::save::Save;
use torchlit_kit::reference;

use crate::harness::Sandbox;

const MANUAL: &str = include_str!("../../../docs/making-dungeons.md");

/// The manual's way to its champion, then perhaps its lever, and then for the second room.
fn script(at_the_wall: &str) -> String {
    let commands = [
        "turn_left",
        "move_forward",
        "touch_wall",
        "resurrect",
        "turn_right",
        "move_forward",
        "move_forward",
        at_the_wall,
        "move_right",
        "move_forward",
        "move_forward",
    ];
    let lines = (1..)
        .zip(commands)
        .map(|(turn, command)| format!("{}\t{command}\n", 5 * turn));
    lines.fold("tick\tmeaning\n".to_owned(), |script, line| script + &line)
}

fn vault(edit: impl Fn(&str) -> String) -> Sandbox {
    let sandbox = Sandbox::new();
    let blocks = MANUAL.split("```toml").skip(1);
    for (name, block) in ["vault/dungeon.toml", "vault/rooms.toml"]
        .iter()
        .zip(blocks)
    {
        sandbox.write(name, edit(block.split("```").next().unwrap().trim_start()));
    }
    sandbox
}

fn ends_on(sandbox: &Sandbox, dungeon: &str, script: &str) -> String {
    sandbox.write("in.txt", script);
    sandbox
        .run([
            "run",
            "--dungeon",
            dungeon,
            "--inputs",
            "in.txt",
            "--trace",
            "out.tsv",
        ])
        .succeeds();
    let trace = String::from_utf8(sandbox.read("out.tsv")).unwrap();
    trace
        .lines()
        .last()
        .unwrap()
        .split('\t')
        .collect::<Vec<_>>()[4..6]
        .join(",")
}

#[test]
fn the_manuals_lever_opens_its_door_as_text_and_packed() {
    let sandbox = vault(str::to_owned);
    assert_eq!(
        ends_on(&sandbox, "vault/rooms.toml", &script("none")),
        "3,2"
    );
    assert_eq!(ends_on(&sandbox, "vault", &script("touch_wall")), "5,2");
    sandbox.run(["pack", "vault", "DUNGEON.DAT"]).succeeds();
    assert_eq!(
        ends_on(&sandbox, "DUNGEON.DAT", &script("touch_wall")),
        "5,2"
    );
}

#[test]
fn a_mistake_is_reported_as_the_manual_shows() {
    let sandbox = vault(|text| text.replace("lever = \"gate\"", "lever = \"gaet\""));
    let shown = MANUAL
        .lines()
        .find_map(|line| line.strip_prefix("vault/"))
        .unwrap();
    sandbox
        .run(["run", "--dungeon", "vault"])
        .fails_saying(&["vault", shown]);
}

#[test]
fn a_dungeon_is_refused_with_a_list_of_the_pictures_that_it_lacks() {
    let sandbox = vault(|text| text.replace("grid =", "wall_set = 7\nfloor_set = 9\ngrid ="));
    sandbox.run(["run", "--dungeon", "vault"]).fails_saying(&[
        "vault",
        "missing",
        "wall set 7",
        "floor set 9",
    ]);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_stock_dungeon_plays_the_same_after_a_round_trip() {
    let sandbox = Sandbox::new();
    let (game, new_game) = (
        reference::path("data/dos34"),
        reference::path("oracle-dos/traces/01-new-game"),
    );
    sandbox.write(
        "stock.dat",
        fs::read(game.join("DATA/DUNGEON.DAT")).unwrap(),
    );
    sandbox.write("in.txt", fs::read(new_game.join("inputs.txt")).unwrap());
    sandbox.run(["extract", "stock.dat", "text"]).succeeds();
    sandbox.run(["pack", "text", "again.dat"]).succeeds();

    let packed = fs::File::open(new_game.join("ticks.tsv.gz")).unwrap();
    let expected = std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap();
    let ticks = (expected.lines().count() - 1).to_string();
    let options = "--dungeon again.dat --inputs in.txt --trace out.tsv --ticks".split(' ');
    sandbox
        .run(
            ["run", game.to_str().unwrap()]
                .into_iter()
                .chain(options)
                .chain([&*ticks]),
        )
        .succeeds();
    assert!(
        sandbox.read("out.tsv") == expected.as_bytes(),
        "the trace differs from the DOS game's"
    );
}

#[test]
fn check_fails_for_mistakes_and_not_for_doubts() {
    let sound = vault(str::to_owned);
    assert_eq!(
        sound.run(["check", "vault"]).succeeds(),
        "vault: 0 mistakes, 0 doubts\n"
    );

    let behind = vault(|text| text.replace("side = \"west\"", "side = \"east\""));
    let said = behind.run(["check", "vault"]).succeeds();
    assert!(
        said.contains("rooms.toml:19: doubt: the lever at [4, 1] is behind"),
        "{said}"
    );
    assert!(
        behind
            .run(["pack", "vault", "out"])
            .stderr
            .contains("is behind")
    );
    assert!(
        behind
            .run(["check", "out"])
            .succeeds()
            .contains("level-00: doubt: the lever")
    );

    let broken = vault(|text| text.replace("apple", "aple").replace("sword", "swrod"));
    let finished = broken.run(["check", "vault/rooms.toml"]);
    assert_eq!(
        finished.stdout.matches("rooms.toml:24: mistake: ").count(),
        2
    );
    finished.fails_saying(&["2 mistakes"]);
    broken
        .run(["pack", "vault", "out"])
        .fails_saying(&["aple", "swrod"]);
}

fn saved(sandbox: &Sandbox, options: &str) -> Save {
    let line = format!("run --ticks 1 --force --save out.sav {options}");
    sandbox.run(line.split(' ')).succeeds();
    Save::read(&sandbox.read("out.sav")).unwrap()
}

fn party(save: &Save) -> String {
    let names = Vec::from_iter(save.members().iter().map(|it| it.name.to_string()));
    let place = &save.globals;
    format!(
        "{} at {},{},{}",
        names.join(" "),
        place.map,
        place.x,
        place.y
    )
}

#[test]
fn at_starts_on_a_square_with_a_ready_party_or_that_of_a_save() {
    let sandbox = vault(str::to_owned);
    assert_eq!(
        party(&saved(&sandbox, "--dungeon vault --at 1,6,2")),
        "WREN at 0,6,2"
    );
    let own = saved(&sandbox, "--at 3,5,3");
    assert_eq!((own.members().len(), own.globals.map), (4, 2));
    sandbox.write("four.sav", sandbox.read("out.sav"));
    let guests = saved(&sandbox, "--dungeon vault --party four.sav");
    assert_eq!(party(&guests), party(&own).replace("2,5,3", "0,1,2"));
    let figures = |save: &Save| {
        Vec::from_iter(
            save.members()
                .iter()
                .map(|it| (it.load, it.mana.maximum, it.skills)),
        )
    };
    assert_eq!(figures(&guests), figures(&own));

    for (at, cause) in [
        ("0,1,1", "The levels are: 1."),
        ("1,0,0", "inside a wall"),
        ("1,9,1", "outside"),
    ] {
        sandbox
            .run(["run", "--dungeon", "vault", "--at", at])
            .fails_saying(&[cause]);
    }
    assert_eq!(sandbox.run(["run", "--at", "1,2"]).status, Some(2));
    let empty = vault(|text| text.replace("sensor = \"portrait\", portrait = 2, ", ""));
    assert_eq!(
        party(&saved(&empty, "--dungeon vault --at 1,2,2")),
        "TESTER at 0,2,2"
    );
}

#[test]
fn a_save_that_is_loaded_with_its_text_takes_up_the_edits() {
    let sandbox = vault(str::to_owned);
    let before = saved(&sandbox, "--dungeon vault --at 1,6,2");
    sandbox.write("old.sav", sandbox.read("out.sav"));
    let line = "run --dungeon vault --load old.sav";
    assert_eq!(sandbox.run(line.split(' ')).stderr, "");

    let rooms = String::from_utf8(sandbox.read("vault/rooms.toml")).unwrap();
    sandbox.write("vault/rooms.toml", rooms.replace("portcullis", "iron"));
    assert!(
        sandbox
            .run(line.split(' '))
            .stderr
            .contains("has changed since")
    );
    let after = saved(&sandbox, "--dungeon vault --load old.sav");
    assert_eq!(
        (party(&after), after.dungeon.maps[0].door_sets[0]),
        (party(&before), 2)
    );
}
