use torchlit_kit::reference;

use super::*;

const LEVER: &str = "{ lever = \"gate\", side = \"west\" }";
const LOCK: &str = "{ sensor = 'lock', ornament = 'iron lock', wants = 'iron key', target = 'gate', side = 'west' }";
const APPLE: &str = "{ object = \"apple\" }";

/// The example with some replacements, and more squares.
fn vault(changes: &[(&str, &str)], squares: &[([u8; 2], &str)]) -> Files {
    let square = |(at, things): &(_, _)| format!("[[square]]\nat = {at:?}\nthings = [{things}]\n");
    let more = String::from_iter(squares.iter().map(square)) + "[[champion]]";
    edited(|text| {
        let text = text.replace("[[champion]]", &more);
        (changes.iter()).fold(text, |text, (from, to)| text.replacen(from, to, 1))
    })
}

/// Requires just these doubts, by how each begins.
#[track_caller]
fn doubted(files: Files, expected: &[&str]) {
    let Verdict {
        mistakes, doubts, ..
    } = checked(&files);
    assert_eq!(mistakes, []);
    assert_eq!(doubts.len(), expected.len(), "{doubts:#?}");
    for (doubt, start) in doubts.iter().zip(expected) {
        assert!(doubt.to_string().starts_with(start), "{doubt}");
        assert!(!doubt.advice.is_empty());
    }
}

#[test]
fn the_manuals_example_and_the_adventure_raise_none() {
    doubted(example(), &[]);
    let files = torchlit_adventure::DUNGEON.iter();
    doubted(
        files
            .map(|&(name, bytes)| (name.into(), bytes.into()))
            .collect(),
        &[],
    );
}

#[test]
fn a_lever_or_button_that_cannot_be_clicked() {
    doubted(
        vault(&[("side = \"west\"", "side = \"north\"")], &[]),
        &[
            "rooms.toml:19: the lever at [4, 1] faces north, where there is solid wall\nGive it side = \"east\" or \"south\" or \"west\".",
        ],
    );
    let button = "{ sensor = 'button', target = 'gate', side = 'west' }";
    let hidden = format!("{{ ornament = 'small switch', side = 'west' }}, {button}");
    for things in [button, &hidden] {
        doubted(
            vault(&[(LEVER, things)], &[]),
            &["rooms.toml:19: the button at [4, 1] has no ornament"],
        );
    }
    doubted(
        vault(
            &[("side = \"west\"", "side = \"west\", effect = 'hold'")],
            &[],
        ),
        &["rooms.toml:19: the lever at [4, 1] cannot hold"],
    );
}

#[test]
fn a_signal_that_nothing_heeds() {
    let plate = |target| format!("{{ sensor = 'plate', target = {target} }}");
    doubted(
        vault(&[], &[([2, 2], &plate("[3, 3]"))]),
        &["rooms.toml:39: the plate at [2, 2] is aimed at [3, 3], which is bare floor"],
    );
    let launcher = "{ sensor = 'spell launcher', fires = 'fireball', energy = 9 }";
    doubted(
        vault(&[], &[([2, 2], &plate("[0, 2]")), ([0, 2], launcher)]),
        &[
            "rooms.toml:39: the plate at [2, 2] is aimed at the north side of [0, 2], which is bare\nGive it target_side = \"east\".",
        ],
    );
    let aimed = plate("[0, 2], target_side = 'east'");
    doubted(vault(&[], &[([2, 2], &aimed), ([0, 2], launcher)]), &[]);
}

#[test]
fn a_key_that_is_nowhere_or_behind_its_own_gate() {
    doubted(
        vault(&[(LEVER, LOCK)], &[]),
        &["rooms.toml:19: the lock at [4, 1] wants the iron key, which is nowhere"],
    );
    doubted(
        vault(&[(LEVER, LOCK), ("apple", "iron key")], &[]),
        &["rooms.toml:19: the iron key for the lock at [4, 1] is behind the door at [4, 2]"],
    );
    let key = "{ object = 'iron key' }";
    for holder in [
        key.to_owned(),
        format!("{{ object = 'chest', holds = [{key}] }}"),
        format!("{{ creatures = 'mummy', health = [9], carries = [{key}] }}"),
    ] {
        doubted(vault(&[(LEVER, LOCK)], &[([2, 3], &holder)]), &[]);
    }
    let for_a_falchion = LOCK.replace("iron key", "falchion");
    let skeleton = "{ creatures = 'skeleton', health = [9] }";
    doubted(
        vault(&[(LEVER, &for_a_falchion)], &[([2, 3], skeleton)]),
        &[],
    );
}

#[test]
fn a_lever_behind_its_own_gate_unless_there_is_another_way() {
    let behind = ("side = \"west\"", "side = \"east\"");
    doubted(
        vault(&[behind], &[]),
        &["rooms.toml:19: the lever at [4, 1] is behind the door at [4, 2]"],
    );
    doubted(vault(&[behind, ("3  # . . . #", "3  # . . . F")], &[]), &[]);
    doubted(
        vault(
            &[behind, ("\"portcullis\"", "'wooden', breaks = true")],
            &[],
        ),
        &[],
    );
    let leap = ([2, 3], "{ teleporter = [6, 3] }");
    doubted(vault(&[behind, ("3  # . .", "3  # . T")], &[leap]), &[]);
    doubted(
        vault(
            &[behind, ("at = [4, 2]", "at = [4, 2]\nunchecked = true")],
            &[],
        ),
        &[],
    );
}

#[test]
fn a_gate_needs_all_its_inputs() {
    let gate = (
        [0, 0],
        "{ sensor = 'gate', wants = ['north', 'south'], target = 'gate' }",
    );
    let first = (LEVER, "{ lever = [0, 0], side = 'west' }");
    let second = "{ lever = [0, 0], target_side = 'south' }";
    doubted(vault(&[first], &[gate, ([0, 2], second)]), &[]);
    doubted(
        vault(&[first], &[gate, ([8, 2], second)]),
        &["rooms.toml:39: an input of the gate at [0, 0] is behind the door at [4, 2]"],
    );
}

#[test]
fn no_champion() {
    let portrait = "{ sensor = \"portrait\", portrait = 2, ornament = \"mirror\" }";
    doubted(
        vault(&[(portrait, "")], &[]),
        &["dungeon.toml:5: the dungeon has no champion"],
    );
    doubted(
        vault(
            &[
                ("at = [1, 0]", "at = [7, 0]"),
                ("at = [1, 1]", "at = [7, 1]"),
                (LEVER, ""),
            ],
            &[],
        ),
        &["rooms.toml:29: no champion can be reached"],
    );
}

#[test]
fn a_level_or_an_ending_out_of_reach() {
    let with_cellar = |changes: &[(&str, &str)]| {
        let mut files = vault(changes, &[]);
        files.insert(
            "cellar.toml".into(),
            br#"grid = "...\n...\n...\n..<""#.into(),
        );
        files
    };
    doubted(
        with_cellar(&[]),
        &["cellar.toml: this level is no part of the dungeon"],
    );
    let listed = ("[\"rooms\"]", "['rooms', 'cellar']");
    let stairs = ("3  # . .", "3  # . >");
    doubted(with_cellar(&[listed, stairs]), &[]);
    doubted(
        with_cellar(&[
            listed,
            ("2  # . .", "2  # . #"),
            ("3  # . . .", "3  # # > #"),
        ]),
        &["cellar.toml:1: this level cannot be reached"],
    );

    let ending = ([8, 4], "{ sensor = 'ending' }");
    let plate = ([7, 3], "{ sensor = 'party plate', target = [8, 4] }");
    doubted(vault(&[], &[ending, plate]), &[]);
    for files in [
        vault(&[], &[ending]),
        vault(&[(LEVER, "")], &[ending, plate]),
    ] {
        doubted(
            files,
            &["rooms.toml:39: the ending at [8, 4] cannot be reached"],
        );
    }
}

#[test]
fn words_that_do_not_show() {
    doubted(
        vault(&[], &[([0, 2], "{ text = 'ROOM 7' }")]),
        &["rooms.toml:39: the inscription at [0, 2] has the digit 7"],
    );
    doubted(
        vault(
            &[(
                APPLE,
                "{ object = 'chest', holds = [{ scroll = 'A LINE THAT IS FAR TOO LONG' }] }",
            )],
            &[],
        ),
        &["rooms.toml:24: the line \"A LINE THAT IS FAR TOO LONG\" runs off the scroll"],
    );
    let tall = format!("{{ scroll = \"{}\" }}", "A\\n".repeat(12));
    doubted(
        vault(&[(APPLE, &tall)], &[]),
        &["rooms.toml:24: 12 lines run off"],
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_original_games_raise_few() {
    let dungeon = Dungeon::read(&reference::read("data/dos34/DATA/DUNGEON.DAT")).unwrap();
    let campaign = reference::save("data/atari-csb/mini.dat");
    for (verdict, most) in [(check_packed(&dungeon), 1), (check_saved(&campaign), 7)] {
        assert!(verdict.doubts.len() <= most, "{:#?}", verdict.doubts);
    }
}
