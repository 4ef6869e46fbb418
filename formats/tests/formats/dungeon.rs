use torchlit_formats::dungeon::{
    ChampionText, Dungeon, Encoding, Link, Square, Text, ThingKind, ThingRef,
};
use torchlit_formats::{ByteOrder, Kind, flaws, identify};

use crate::{reference, samples};

const REAL: [&str; 8] = [
    "dos34/DATA/DUNGEON.DAT",
    "atari-dm/dungeon.dat",
    "atari-csb/Dungeon.dat",
    "dungeons/dm-plus.dat",
    "dungeons/fan-sequel.dat",
    "dungeons/imprisoned-again-2.dat",
    "dungeons/kid-atari.dat",
    "dungeons/pc98.dat",
];

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_dungeons_are_rewritten_byte_for_byte() {
    for name in REAL {
        let bytes = reference::data(name);
        let dungeon = Dungeon::read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dungeon.write().unwrap() == bytes, "{name}");
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn dungeons_from_the_middle_of_a_game_are_rewritten_byte_for_byte() {
    for (name, bytes) in reference::ending_in(".dungeon.dat") {
        let dungeon = Dungeon::read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dungeon.write().unwrap() == bytes, "{name}");
    }
}

#[test]
fn every_encoding_holds_the_same_dungeon() {
    for order in [ByteOrder::Little, ByteOrder::Big] {
        for (checksum, compressed_id) in [
            (true, None),
            (false, None),
            (true, Some(10)),
            (false, Some(50)),
        ] {
            let dungeon = Dungeon {
                encoding: Encoding {
                    order,
                    checksum,
                    compressed_id,
                },
                ..samples::dungeon()
            };
            assert_eq!(Dungeon::read(&dungeon.write().unwrap()), Ok(dungeon));
        }
    }
}

#[test]
fn a_square_byte_keeps_its_kind_and_flags() {
    let kinds = (0..=255).filter_map(|byte| Some((byte, Square::from_byte(byte)?)));
    for (byte, square) in kinds {
        assert_eq!(
            (square.to_byte() & !byte, square.to_byte() >> 5),
            (0, byte >> 5)
        );
    }
    assert_eq!(
        Square::from_byte(0x08),
        Some(Square::Wall {
            ornaments: [true, false, false, false]
        })
    );
}

#[test]
fn nonsense_is_not_written() {
    fn link(kind: ThingKind, index: u16) -> Link {
        ThingRef {
            kind,
            index,
            cell: 0,
        }
        .into()
    }
    type Change = fn(&mut Dungeon);
    let cases: [(Change, &str); 10] = [
        (
            |it| it.records.containers[0].next = link(ThingKind::Teleporter, 0),
            "a list loops",
        ),
        (
            |it| it.records.containers[0].thing.contents = link(ThingKind::Container, 0),
            "container 0 a second time",
        ),
        (
            |it| it.records.containers[0].next = link(ThingKind::Junk, 1),
            "junk 1, a free record",
        ),
        (
            |it| it.records.containers[0].next = link(ThingKind::Junk, 2),
            "past the end",
        ),
        (
            |it| it.records.containers[0].next = Link(11 << 10),
            "no kind of thing",
        ),
        (
            |it| it.records.scrolls[0].thing.text = 1,
            "scroll 0: it refers to text 1",
        ),
        (
            |it| it.records.junk[0].thing.charges = 4,
            "junk 0: charges is 4, above 3",
        ),
        (|it| it.text_data.fill(0), "has no end"),
        (|it| it.start.y = 3, "the start (0, 3) is not on map 0"),
        (
            |it| it.maps[1].creatures = vec![0; 16],
            "map 1, creature types: 16 is more than the 15",
        ),
    ];
    for (change, cause) in cases {
        let mut dungeon = samples::dungeon();
        change(&mut dungeon);
        let error = dungeon.write().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_teleporter_to_nowhere_is_pointed_out_and_kept() {
    let mut dungeon = samples::dungeon();
    dungeon.encoding.checksum = false;
    let mut bytes = dungeon.write().unwrap();
    let record = bytes
        .windows(4)
        .position(|record| record == [0x81, 0, 0, 1])
        .unwrap()
        - 2;
    bytes[record + 5] = 9;
    let flaw = flaws(&bytes)[0].to_string();
    assert!(
        flaw.starts_with(&format!("teleporter 0 at offset {record}:")),
        "{flaw}"
    );
    assert!(Dungeon::read(&bytes).unwrap().write().unwrap() == bytes);
}

#[test]
fn a_text_shows_differently_on_a_scroll_and_on_a_wall() {
    let text: Text = "you win!\r\n{d} 7".parse().unwrap();
    assert_eq!(
        Text::decode(&text.encode()).unwrap().to_string(),
        "YOU WIN!\n{d} 7"
    );
    assert_eq!(text.scroll(), "YOU WINy\nd 7");
    assert_eq!(
        text.inscription(),
        [vec![24, 14, 20, 26, 22, 8, 13, 29], vec![26]]
    );
    assert!(
        "caf\u{e9}"
            .parse::<Text>()
            .unwrap_err()
            .to_string()
            .contains("cannot show '\u{e9}'")
    );
}

#[test]
fn a_champion_text_is_read_and_written() {
    let text = "IVO\nTHE BOLD\n\nM\nAAFKACOOAAAB\nCIDHCLBOCOCGDA\nEAAAAAAAAAAAAAAP"
        .parse()
        .unwrap();
    let champion = ChampionText::parse(&text).unwrap();
    assert_eq!(
        (
            champion.health,
            champion.stamina,
            champion.mana,
            champion.male
        ),
        (90, 750, 1, true)
    );
    assert_eq!(
        (
            champion.statistics[1],
            champion.skills[0],
            champion.skills[15]
        ),
        (55, 4, 15)
    );
    assert_eq!(champion.to_text(), Ok(text));
}

#[test]
fn bytes_after_the_end_are_called_that() {
    let mut dungeon = samples::dungeon();
    let padded = |dungeon: &Dungeon| [dungeon.write().unwrap(), vec![0x1A; 77]].concat();
    let bytes = padded(&dungeon);
    assert_eq!(
        (identify(&bytes), Dungeon::read(&bytes)),
        (Some(Kind::Dungeon), Ok(dungeon.clone()))
    );
    assert!(flaws(&bytes)[0].to_string().contains("77 bytes follow"));

    // The DOS game takes the first two of these for a checksum, and stops.
    dungeon.encoding.checksum = false;
    let error = Dungeon::read(&padded(&dungeon)).unwrap_err().to_string();
    assert!(error.contains("77 bytes follow"), "{error}");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_flawed_dungeons_that_the_dos_game_starts_with_are_mended() {
    for (name, count, cause) in [
        ("joined-lists", 4, "two lists are joined"),
        ("text-without-end", 49, "has no end"),
    ] {
        let bytes = reference::data(&format!("dungeons-flawed/{name}.dat"));
        let found = flaws(&bytes);
        let named = found.iter().filter(|flaw| flaw.to_string().contains(cause));
        assert_eq!(named.count(), count, "{name}");
        assert!(Dungeon::read(&bytes).unwrap().write().is_ok());
    }
    // The original finds the shared sensor on both squares.
    let joined = Dungeon::read(&reference::data("dungeons-flawed/joined-lists.dat")).unwrap();
    let last_on = |y| joined.records.get(joined.things(4, 8, y).last().unwrap());
    assert_eq!(last_on(17), last_on(18));
}

#[test]
fn rubbish_between_the_maps_is_not_taken_for_the_sequels_squares() {
    let mut dungeon = samples::dungeon();
    dungeon.maps[0].unused[1] = 1;
    dungeon.maps[0].padding = vec![0xFF; 100];
    assert_eq!(Dungeon::read(&dungeon.write().unwrap()), Ok(dungeon));
}
