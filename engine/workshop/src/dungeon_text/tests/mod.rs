mod mistakes;
mod round_trip;

use std::io;

use torchlit_formats::dungeon::{Dungeon, Square, Thing};

use super::*;

/// The two files of the manual's example, as it prints them.
fn example() -> Files {
    let page = include_str!("../../../../../docs/making-dungeons.md").replace("\r\n", "\n");
    let blocks = page
        .split("```toml\n")
        .skip(1)
        .map(|block| block.split("```").next().unwrap().into());
    [MANIFEST.to_owned(), "rooms.toml".to_owned()]
        .into_iter()
        .zip(blocks)
        .collect()
}

fn packed(files: &Files) -> Result<Dungeon, Mistake> {
    pack(|name| {
        files
            .get(&name.to_lowercase())
            .cloned()
            .ok_or(io::ErrorKind::NotFound.into())
    })
}

fn edited(edit: impl Fn(&str) -> String) -> Files {
    let edit =
        |(name, text): (String, Vec<u8>)| (name, edit(str::from_utf8(&text).unwrap()).into_bytes());
    example().into_iter().map(edit).collect()
}

fn things(dungeon: &Dungeon, x: u8, y: u8) -> Vec<(Thing, u8)> {
    dungeon
        .things(0, x, y)
        .map(|at| (dungeon.records.get(at).unwrap(), at.cell))
        .collect()
}

#[test]
fn the_manuals_example_has_a_lever_aimed_at_its_door() {
    let dungeon = packed(&example()).unwrap();
    let map = &dungeon.maps[0];
    assert!(matches!(
        map.tile(4, 2).unwrap().square,
        Square::Door {
            north_south: false,
            ..
        }
    ));
    let [(Thing::Sensor(down), 3), (Thing::Sensor(up), 3)] = things(&dungeon, 4, 1)[..] else {
        panic!("no lever on the west side");
    };
    assert_eq!((up.remote_target().x, up.remote_target().y), (4, 2));
    assert_eq!(
        [down, up].map(|half| map.wall_ornaments[usize::from(half.ornament) - 1]),
        [45, 44]
    );
    assert!(matches!(
        things(&dungeon, 6, 2)[..],
        [(Thing::Junk(_), 0), (Thing::Weapon(_), 3)]
    ));
}

#[test]
fn however_an_editor_saves_it_the_dungeon_is_the_same() {
    let with_text = |text: &str| {
        text.replace(
            "{ object = \"apple\" }",
            "{ text = \"\"\"\nMIND\n{ful} STEP\"\"\" }",
        )
    };
    let clean = packed(&edited(with_text)).unwrap();
    let edits: [fn(String) -> String; 8] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| {
            text.replace("\"\"\"\nMIND", "\"\"\"MIND")
                .replace('\n', "  \t\n")
        },
        |text| text.to_uppercase(),
        |text| text.to_lowercase(),
        |text| text.replace("#\n", "#\n\n"),
        |text| text.replace(" . ", "\t.\t").replace("# # #", "###"),
        |text| {
            text.replace("south-west", "South West")
                .trim_end()
                .to_owned()
        },
    ];
    for (number, edit) in edits.iter().enumerate() {
        assert_eq!(
            packed(&edited(|text| edit(with_text(text)))).as_ref(),
            Ok(&clean),
            "edit {number}"
        );
    }
}

#[test]
fn every_suggestion_in_the_manual_packs() {
    let page = include_str!("../../../../../docs/making-dungeons.md");
    let rows = page
        .lines()
        .filter(|line| line.starts_with("| ") && line.contains("`{ "));
    let suggestions: Vec<&str> = rows.map(|row| row.split('`').nth(1).unwrap()).collect();
    assert_eq!(suggestions.len(), 6);
    for thing in suggestions {
        let on_floor = thing.contains("plate") || thing.contains("creatures");
        let x = if on_floor { 3 } else { 4 };
        let square = format!("[[square]]\nat = [{x}, 3]\nthings = [{thing}]\n[[champion]]");
        let dungeon = packed(&edited(|text| text.replace("[[champion]]", &square))).unwrap();
        assert!(!things(&dungeon, x, 3).is_empty(), "{thing}");
    }
}

#[test]
fn an_authors_own_names_stand_for_the_games() {
    let renamed = edited(|text| {
        let names = "facing = \"east\"\n[object_names]\npippin = \"apple\"";
        text.replace("\"apple\"", "\"pippin\"")
            .replace("facing = \"east\"", names)
    });
    assert_eq!(packed(&renamed).unwrap(), packed(&example()).unwrap());
}

#[test]
fn a_rune_on_a_scroll_is_the_character_that_the_spell_area_shows() {
    let dungeon = packed(&edited(|text| {
        text.replace("object = \"apple\"", "scroll = \"{um}{FUL}{sar}\"")
    }))
    .unwrap();
    let words = dungeon
        .text_at(dungeon.records.texts.last().unwrap().thing.offset)
        .unwrap();
    assert_eq!(words.scroll().as_bytes(), [97, 105, 119]);
}
