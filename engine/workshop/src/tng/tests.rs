use torchlit_formats::tng::Thing;

use super::table;
use crate::folder::Member;

fn read(text: &str) -> Result<Vec<Thing>, String> {
    table::read(Member {
        name: "things.csv",
        bytes: text.as_bytes(),
    })
    .map_err(|error| error.to_string())
}

const TABLE: &str = "\
type,subtype,owner,x,y,z,level,orientation,locked,gate,range,tile,other
creature,dark mistress,heroes,13.5,241.5,1,7,,,,,,
door,iron,red,1.5,4.5,5,,east-west,yes,,,0,
object,hero gate,nobody,0.00390625,255.99609375,0,,,,2,,6804,x0900000000000001
77,3,9,0,0,0,,,,,2.5,,
";

#[test]
fn the_table_names_what_it_can_and_numbers_the_rest() {
    let things = read(TABLE).unwrap();
    assert_eq!(
        (
            things[0].subtype,
            things[0].owner,
            things[0].x,
            things[0].detail
        ),
        (0x14, 4, 0x0D80, 6)
    );
    assert_eq!((things[1].orientation, things[1].locked()), (1, Some(true)));
    assert_eq!(
        (things[2].gate(), things[2].y, things[2].orientation),
        (Some(2), 0xFFFF, 9)
    );
    assert_eq!(table::write(&things), TABLE);
}

#[test]
fn every_byte_of_every_type_survives_the_table() {
    let thing = |(kind, n): (u8, u8)| {
        let word = u16::from(n) * 257;
        Thing {
            x: word,
            y: !word,
            z: 7,
            kind,
            subtype: n,
            owner: n,
            range: word,
            tile: word,
            orientation: n,
            detail: !n,
            unused: [n; 6],
        }
    };
    let things: Vec<Thing> = (0..10)
        .flat_map(|kind| (0..=255).map(move |n| (kind, n)))
        .map(thing)
        .collect();
    assert_eq!(read(&table::write(&things)), Ok(things));
}

#[test]
fn the_table_survives_spreadsheets() {
    for saved in [
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")),
        TABLE.replace(',', ";").replace('.', ","),
        TABLE.replace(',', "\t").to_uppercase(),
        TABLE.replace(',', " , ").replace('\n', ",,\n\n,,,\n"),
        format!(
            "sep=;\n{}",
            TABLE
                .replace(',', ";")
                .replace("6804", "6804.0")
                .replace(' ', "\u{a0}")
        ),
        TABLE.replace('\n', ",Notes\n"),
        format!("Level 3; the keep\n# 2019-12-01\n\n{TABLE}"),
        TABLE.replace('\n', "\r").replace("iron", "\"iron\""),
    ] {
        assert_eq!(read(&saved), read(TABLE), "{saved}");
    }
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    for (from, to, cause) in [
        (
            "dark mistress",
            "mistress",
            "things.csv:2: the subtype is \"mistress\"",
        ),
        (",7,", ",0,", "things.csv:2: the level is \"0\""),
        (
            "4.5,5,",
            "4.5,5,3",
            "things.csv:3: the level column does not apply to this iron door",
        ),
        ("13.5", "256", "things.csv:2: the x is \"256\""),
        ("heroes", "", "things.csv:2: the owner is missing"),
        (
            "2.5,,",
            "2.5,,,note",
            "things.csv:5: \"note\" is in a column that has no heading",
        ),
        (
            "type",
            "trap,1,red,4,5\ntype",
            "things.csv:1: \"trap\" is not a column",
        ),
        ("locked", "shut", "things.csv:1: \"shut\" is not a column"),
    ] {
        for line_end in ["\n", "\r\n"] {
            let error = read(&TABLE.replacen(from, to, 1).replace('\n', line_end)).unwrap_err();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}

#[test]
fn notes_may_be_in_any_encoding() {
    let text = "type,subtype,owner,x,y,notes\r\nobject,barrel,red,1,1,Tür\r\n";
    let wide = format!("\u{feff}{text}");
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [wide, Vec::from_iter(text.chars().map(|it| it as u8))] {
        let file = Member {
            name: "things.csv",
            bytes: &bytes,
        };
        assert_eq!(table::read(file).unwrap(), read(text).unwrap());
    }
}
