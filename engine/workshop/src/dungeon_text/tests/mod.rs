mod doubts;
mod mistakes;
mod round_trip;

use std::io;

use torchlit_assets::failure::Failure;
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::{Dungeon, Square, Thing};

use super::*;
use crate::folder::Files;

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

fn packed(files: &Files) -> Result<Dungeon, Failure> {
    pack(|name| read(files, name))
}

fn checked(files: &Files) -> Verdict {
    check_text(|name| read(files, name), files.keys().map(String::as_str))
}

fn read(files: &Files, name: &str) -> io::Result<Vec<u8>> {
    (files.get(&name.to_lowercase()).cloned()).ok_or(io::ErrorKind::NotFound.into())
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
        // A title keeps its letter case.
        text.replace("title = \"The", "# ")
            .replace("author =", "#")
            .replace(
                "{ object = \"apple\" }",
                "{ text = \"\"\"\nMIND\n{ful} STEP\"\"\" }",
            )
    };
    let clean = packed(&edited(with_text)).unwrap();
    let edits: [fn(String) -> String; 11] = [
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| {
            text.replace("\"\"\"\nMIND", "\"\"\"MIND")
                .replace('\n', "  \t\n")
        },
        |text| text.replace('\n', "\r"),
        |text| {
            text.replace("= 80", "= 80.0")
                .replace("portcullis\" }", "portcullis\", burns = False }")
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

#[test]
fn windows_encodings_give_the_same_dungeon() {
    let text = String::from_utf8(example()["rooms.toml"].clone()).unwrap() + "# Tür";
    let wide = format!("\u{feff}{text}");
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [wide, Vec::from_iter(text.chars().map(|it| it as u8))] {
        let mut files = example();
        files.insert("rooms.toml".into(), bytes);
        assert_eq!(packed(&files), packed(&example()));
    }
}

#[test]
fn the_title_and_author_travel_in_the_packed_file_and_its_saves() {
    let files = edited(|text| text.replace("The Vault", "Zoë's \\\"9th\\\" Vault"));
    let dungeon = Dungeon::read(&packed(&files).unwrap().write().unwrap()).unwrap();
    assert_eq!(Label::of(&dungeon).byline(), "Zoë's \"9th\" Vault by Wren");
    let again = packed(&extract(&dungeon, Purpose::NewGame)).unwrap();
    let game = torchlit_game::Game::new(&again, torchlit_game::Rules::DOS, 1).unwrap();
    assert_eq!(Label::of(&game.to_save().dungeon), Label::of(&dungeon));
}

#[test]
fn a_plan_shows_the_wire_from_the_lever_to_its_door() {
    let dungeon = packed(&example()).unwrap();
    let lever = Wire {
        sensor: "button",
        from: [4, 1],
        to: Some([4, 2]),
    };
    assert!(wires(&dungeon, 0).contains(&lever));
    let png = &plans(&dungeon, &Default::default())["level-00.png"];
    let mut reader = png::Decoder::new(io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().line_size;
    let middle_of = |x: usize, y: usize| pixels[(20 * y + 29) * width + 20 * x + 29];
    assert_eq!(
        [middle_of(4, 2), middle_of(3, 2)].map(|it| it == 15),
        [true, false]
    );
}
