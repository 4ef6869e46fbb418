use super::*;

/// Changes the example, and requires a message that starts so.
#[track_caller]
fn refused(from: &str, to: &str, message: &str) {
    let mistake = packed(&edited(|text| text.replacen(from, to, 1)))
        .unwrap_err()
        .to_string();
    assert!(mistake.starts_with(message), "{mistake}");
}

#[test]
fn unknown_names_are_answered_with_the_nearest() {
    refused(
        "\"apple\"",
        "\"aple\"",
        "rooms.toml:24: no object is called \"aple\"; did you mean \"apple\"?",
    );
    refused(
        "lever = \"gate\"",
        "lever = \"gaet\"",
        "rooms.toml:19: no square has the name \"gaet\"; did you mean \"gate\"?",
    );
    refused(
        "\"portcullis\"",
        "\"glass\"",
        "rooms.toml:14: no door is called \"glass\"; the names are: portcullis, wooden",
    );
    refused(
        "cell =",
        "corner =",
        "rooms.toml:24: `corner` has no meaning here, only: object, charges",
    );
    refused(
        "health =",
        "helth =",
        "rooms.toml:37: `health` is missing; is `helth` meant to be it?",
    );
    refused(
        "{ object = \"apple\" }",
        "{ fruit = 1 }",
        "rooms.toml:24: a thing needs one of these",
    );
}

#[test]
fn a_faulty_grid_is_blamed_by_its_row() {
    refused(
        "3  # . . . #",
        "3  # . . #",
        "rooms.toml:6: row 3 has 8 squares, but row 0 has 9",
    );
    refused(
        "3  # . .",
        "3  # . ?",
        "rooms.toml:6: '?' is no kind of square; use # wall",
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
        "rooms.toml:6: the door at [2, 3] needs a [[square]]",
    );
    refused(
        ". D .",
        ". . .",
        "rooms.toml:14: a door must be the first thing on a D square",
    );
}

#[test]
fn places_must_exist() {
    refused(
        "lever = \"gate\"",
        "lever = [9, 2]",
        "rooms.toml:19: the target [9, 2] is outside the grid, which ends at [8, 4]",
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
        "dungeon.toml:3: the start [0, 2] is inside a wall",
    );
    refused(", side = \"west\"", "", "rooms.toml:19: `side` is missing");
    refused(
        "at = [1, 1]",
        "at = [2, 1]",
        "rooms.toml:29: the portrait needs { champion",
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
        mistake.starts_with("rooms.toml:25: this level does not allow the ghost"),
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
        "rooms.toml:24: the game overlooks a sensor",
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
        "dungeon.toml:1: `format` must be 1; a dungeon in a later format",
    );
    refused(
        "\"rooms\"",
        "\"../rooms\"",
        "dungeon.toml:2: \"../rooms\" cannot be a level's name",
    );
    refused("\"rooms\"", "\"attic\"", "attic.toml: ");
    refused("sex = \"female\"", "sex = female", "rooms.toml:40: ");
    let wide = Files::from([(MANIFEST.to_owned(), b"\xff\xfef\0".to_vec())]);
    assert!(
        packed(&wide)
            .unwrap_err()
            .cause
            .contains("save it as UTF-8")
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
