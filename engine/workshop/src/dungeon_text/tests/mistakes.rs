use super::*;

/// Changes the example, and requires a message that starts so.
#[track_caller]
fn refused(from: &str, to: &str, message: &str) {
    let mistakes = packed(&edited(|text| text.replacen(from, to, 1))).unwrap_err();
    let mut each = mistakes.clone().into_each().into_iter();
    assert!(
        each.any(|it| it.to_string().starts_with(message)),
        "{mistakes}"
    );
}

#[test]
fn unknown_names_are_answered_with_the_nearest() {
    refused(
        "\"apple\"",
        "\"aple\"",
        "rooms.toml:24: no object is called \"aple\"\nDid you mean \"apple\"?",
    );
    refused(
        "lever = \"gate\"",
        "lever = \"gaet\"",
        "rooms.toml:19: no square has the name \"gaet\"\nDid you mean \"gate\"?",
    );
    refused(
        "\"portcullis\"",
        "\"glass\"",
        "rooms.toml:14: no door is called \"glass\"\nThe names are: portcullis, wooden",
    );
    refused(
        "cell =",
        "corner =",
        "rooms.toml:24: `corner` has no meaning here\nThe settings here are: object, charges",
    );
    refused(
        "health =",
        "helth =",
        "rooms.toml:37: `health` is missing\nIs `helth` meant to be it?",
    );
    refused(
        "{ object = \"apple\" }",
        "{ fruit = 1 }",
        "rooms.toml:24: this does not say what kind",
    );
}

#[test]
fn a_faulty_grid_is_blamed_by_its_row() {
    refused(
        "3  # . . . #",
        "3  # . . #",
        "rooms.toml:6: row 3 has 8 squares, but the level is 9 wide",
    );
    refused(
        "3  # . .",
        "3  # . ?",
        "rooms.toml:6: '?' is no kind of square\nUse # wall",
    );
    refused(
        "3  # . .",
        "3  # . >",
        "rooms.toml:6: the stairs at [2, 3] lead nowhere: below them is no level",
    );
    refused(
        "3  # . .",
        "3  # . P",
        "rooms.toml:6: the pit at [2, 3] leads nowhere",
    );
    refused(
        "3  # . .",
        "3  # . D",
        "rooms.toml:6: the door at [2, 3] is in the grid, but not described",
    );
    refused(
        ". D .",
        ". . .",
        "rooms.toml:14: at [4, 2], a door needs D in the grid",
    );
}

#[test]
fn places_must_exist() {
    refused(
        "lever = \"gate\"",
        "lever = [9, 2]",
        "rooms.toml:19: at [4, 1], the target [9, 2] is outside the grid, which ends at [8, 4]",
    );
    refused(
        "at = [6, 2]",
        "at = [6, 5]",
        "rooms.toml:23: [6, 5] is outside the grid",
    );
    refused(
        "at = [6, 2]",
        "at = [4, 1]",
        "rooms.toml:23: [4, 1] is already described on line 18",
    );
    refused(
        "start = [1, 2]",
        "start = [0, 2]",
        "dungeon.toml:5: the start [0, 2] is inside a wall",
    );
    refused(", side = \"west\"", "", "rooms.toml:19: `side` is missing");
    refused(
        "at = [1, 1]",
        "at = [2, 1]",
        "rooms.toml:29: at [1, 0], the portrait has no champion",
    );
}

#[test]
fn a_level_that_lists_its_creatures_allows_no_others() {
    let files = edited(|text| {
        let text = text.replace("grid =", "creatures = [\"mummy\"]\ngrid =");
        text.replace(
            "{ object = \"apple\" }",
            "{ creatures = \"ghost\", health = [9] }",
        )
    });
    let mistake = packed(&files).unwrap_err().to_string();
    assert!(
        mistake.starts_with("rooms.toml:25: at [6, 2], this level does not allow the ghost"),
        "{mistake}"
    );
}

#[test]
fn what_the_game_cannot_hold_is_refused() {
    refused(
        "\"apple\"",
        "\"torch\", charges = 16",
        "rooms.toml:24: `charges` must be a whole number from 0 to 15",
    );
    refused(
        "object = \"apple\"",
        "scroll = \"A, B\"",
        "rooms.toml:24: text: the game cannot show ','",
    );
    refused(
        "name = \"WREN\"",
        "name = \"WRENWOOD\"",
        "rooms.toml:37: champion's name",
    );
    refused(
        "object = \"sword\"",
        "sensor = \"plate\", target = \"gate\"",
        "rooms.toml:24: at [6, 2], the game overlooks a sensor",
    );
    let heap = "{ object = \"apple\" },".repeat(1025);
    refused(
        "{ object = \"apple\" },",
        &heap,
        "rooms.toml:24: this is one junk more than the 1024",
    );
}

#[test]
fn files_that_cannot_be_read_say_why() {
    refused(
        "format = 1",
        "format = 2",
        "dungeon.toml:1: `format` must be 1\nA dungeon in a later format",
    );
    refused(
        "\"rooms\"",
        "\"../rooms\"",
        "dungeon.toml:4: \"../rooms\" cannot be a level's name",
    );
    refused("\"rooms\"", "\"attic\"", "attic.toml: ");
    refused("sex = \"female\"", "sex = female", "rooms.toml:40: ");
    let wide = Files::from([(MANIFEST.to_owned(), b"f\0o\0".to_vec())]);
    assert!(
        packed(&wide)
            .unwrap_err()
            .cause
            .contains("UTF-16 with no byte-order mark")
    );
}

#[test]
fn no_cut_of_a_file_panics() {
    let mut files = example();
    let whole = files["rooms.toml"].clone();
    let refusals = (0..whole.len()).step_by(9).filter(|&length| {
        files.insert("rooms.toml".to_owned(), whole[..length].to_vec());
        packed(&files).is_err()
    });
    assert!(refusals.count() > whole.len() / 18);
}

#[test]
fn a_near_miss_offers_its_whole_family() {
    let keys = "Did you mean one of these: iron key, key of b, solid key, square key, ";
    refused(
        "\"apple\"",
        "\"key\"",
        &format!("rooms.toml:24: no object is called \"key\"\n{keys}"),
    );
}

#[test]
fn a_figure_that_the_game_would_cut_down_is_refused() {
    refused(
        "health = 80",
        "health = 40000",
        "rooms.toml:41: `health` must be a whole number from 0 to 32767",
    );
    refused(
        "stamina = 70",
        "stamina = 4000",
        "rooms.toml:42: `stamina` must be a number from 0 to 3276.7",
    );
    refused(
        "stamina = 70",
        "stamina = 7\nmana = 32768",
        "rooms.toml:43: `mana` must be",
    );
}

#[test]
fn one_run_gives_every_mistake_once_and_no_echoes() {
    let mut files = edited(|text| {
        let slips = [
            ("[\"rooms\"]", "[\"rooms\", \"attic\", \"cellar\"]"),
            ("facing = \"east\"", "facing = \"up\""),
            ("3  # . .", "3  # . ?"),
            ("\"portcullis\"", "\"glass\""),
            ("lever = \"gate\"", "lever = \"gaet\", delay = 99"),
            ("\"apple\"", "\"trch\", charges = 3"),
            ("cell =", "corner ="),
            ("at = [1, 1]", "at = [2, 1]"),
            ("health =", "helth ="),
        ];
        (slips.iter()).fold(text.to_owned(), |text, (from, to)| {
            text.replacen(from, to, 1)
        })
    });
    files.insert(
        "attic.toml".into(),
        b"grid = '.'\na = b\n\n\nc = [1 2]".into(),
    );
    let Verdict {
        mistakes, doubts, ..
    } = checked(&files);
    let places = mistakes.iter().map(|it| {
        format!(
            "{}:{}",
            it.file.as_ref().unwrap().display(),
            it.line.unwrap_or(0)
        )
    });
    assert_eq!(
        Vec::from_iter(places).join(" ").replace(".toml", ""),
        "dungeon:6 rooms:6 rooms:14 rooms:19 rooms:19 rooms:24 rooms:24 rooms:29 rooms:37 attic:2 attic:5 cellar:0",
        "{mistakes:#?}"
    );
    assert!(
        mistakes
            .iter()
            .all(|it| !it.advice.is_empty() || it.cause.contains("must be"))
    );
    assert_eq!(doubts, []);
    assert_eq!(packed(&files), Err(Failure::all(mistakes)));
}

#[test]
fn a_file_full_of_mistakes_is_left_after_a_hundred() {
    let heap = String::from_iter((0..5000).map(|it| format!("{{ object = \"x{it}\" }},")));
    let files = edited(|text| text.replace("{ object = \"apple\" },", &heap));
    let mistakes = checked(&files).mistakes;
    assert_eq!(mistakes.len(), 101);
    assert!(mistakes[100].cause.contains("no further"));
}
