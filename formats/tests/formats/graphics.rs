use serde_json::{Value, json};
use torchlit_formats::graphics::{Graphics, Rect};

use crate::reference;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_graphics_come_back_with_the_same_pixels_and_samples() {
    for name in [
        "dos34/DATA/GRAPHICS.DAT",
        "atari-dm/graphics.dat",
        "atari-csb/graphics.dat",
    ] {
        let bytes = reference::data(name);
        let original = Graphics::read(&bytes).unwrap();
        assert!(original.write() == bytes, "{name}");

        let numbers = 0..original.edition().item_count();
        let mut copy = Graphics::new(original.edition());
        for number in numbers.clone() {
            copy.set(number, &original.item(number).unwrap()).unwrap();
        }
        let written = copy.write();
        assert!(
            written.len() < bytes.len() * 11 / 10,
            "{name} grew to {}",
            written.len()
        );
        let copy = Graphics::read(&written).unwrap();
        for number in numbers {
            assert!(
                copy.item(number) == original.item(number),
                "{name}, item {number}"
            );
        }
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_zone_is_where_the_dos_game_puts_it() {
    let layout = Graphics::read(&reference::data("dos34/DATA/GRAPHICS.DAT"))
        .unwrap()
        .layout()
        .unwrap();
    let table = reference::json("tables/screen/zones.json");
    let sides = |rect: Rect| vec![rect.x, rect.y, rect.width, rect.height];
    let zone_of = |row: &Value| layout.zone(row["zone"].as_u64().unwrap() as u16);
    assert_eq!(
        table["zones"].as_array().unwrap().len(),
        layout.records().count()
    );
    for row in table["zones"].as_array().unwrap() {
        let zone = zone_of(row);
        assert_eq!(row["anchor"], json!(zone.map(|zone| zone.anchor)), "{row}");
        assert_eq!(row["point"], json!(zone.map(|zone| zone.point)), "{row}");
        assert_eq!(
            row["clip"],
            json!(zone.map(|zone| sides(zone.clip))),
            "{row}"
        );
        assert_eq!(
            row["rect"],
            json!(zone.and_then(|zone| zone.rect()).map(sides)),
            "{row}"
        );
    }
    for row in table["examples"].as_array().unwrap() {
        let pair = |key: &str| serde_json::from_value(row[key].clone()).unwrap();
        let placed = zone_of(row).and_then(|zone| zone.place(pair("size"), pair("shift")));
        assert_eq!(
            row["result"],
            json!(placed.map(|it| [sides(it.rect), it.skip.to_vec()].concat())),
            "{row}"
        );
    }
}
