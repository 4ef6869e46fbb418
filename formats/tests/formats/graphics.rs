use serde_json::{Value, json};
use torchlit_formats::graphics::{Edition, Graphics, Item, Rect};
use torchlit_formats::{Error, Image};

use crate::{reference, samples};

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_graphics_come_back_with_the_same_pixels_and_samples() {
    for name in [
        "dos34/DATA/GRAPHICS.DAT",
        "atari-dm/graphics.dat",
        "atari-csb/graphics.dat",
        "dos34-multi/EUDATA/GRAPHICS.DAT",
        "amiga-dm36/Graphics.DAT",
        "fan-graphics/blackflame/graphics.dat",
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

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_ataris_tables_give_the_zones_of_the_view() {
    let table = reference::json("tables/screen/atari-view.json");
    for name in ["atari-dm/graphics.dat", "atari-csb/graphics.dat"] {
        let graphics = Graphics::read(&reference::data(name)).unwrap();
        let zones = graphics.atari_view().unwrap().zones;
        let rows = zones.into_iter().map(|(number, zone)| {
            let Rect {
                x,
                y,
                width,
                height,
            } = zone.clip;
            let mut row = json!({
                "zone": number, "anchor": zone.anchor, "point": zone.point,
                "clip": [x, y, width, height],
            });
            if let Some(size) = zone.size {
                row["size"] = json!(size);
            }
            row
        });
        let expected = table["zones"].as_array().unwrap();
        assert_eq!(rows.len(), expected.len());
        rows.zip(expected)
            .for_each(|(row, expected)| assert_eq!(&row, expected));
    }
}

#[test]
fn each_kind_of_item_comes_back_in_every_edition() {
    for &edition in Edition::ALL {
        let graphics = Graphics::read(&samples::graphics(edition).write()).unwrap();
        assert_eq!(graphics.is_packed(0), edition == Edition::Atari);
        for (number, item) in samples::graphics_items(edition) {
            assert_eq!(graphics.item(number), Ok(item));
        }
    }
}

#[test]
fn an_attached_zone_centres_a_picture_in_its_parent() {
    let zone = samples::graphics(Edition::Dos)
        .layout()
        .unwrap()
        .zone(5)
        .unwrap();
    assert_eq!(
        zone.place([20, 10], [0, 0]).unwrap().rect,
        Rect {
            x: 150,
            y: 128,
            width: 20,
            height: 10
        }
    );
    assert_eq!(zone.place([20, 10], [-155, 0]).unwrap().skip, [5, 0]);
}

#[test]
fn an_item_that_does_not_fit_is_refused() {
    let noisy = Image {
        width: 400,
        height: 400,
        pixels: crate::codecs::noise(1, 160_000)
            .iter()
            .map(|byte| byte % 16)
            .collect(),
    };
    for (edition, number, image, cause) in [
        (
            Edition::Dos,
            671,
            Image::new(1, 1),
            "this number is for a sound",
        ),
        (Edition::Dos, 1, noisy, "more than the 65535 that fit"),
        (
            Edition::Dos,
            1,
            Image {
                width: 1,
                height: 1,
                pixels: vec![16],
            },
            "colour 16",
        ),
        (Edition::Atari, 1, Image::new(17, 1), "a multiple of 16"),
    ] {
        let error = Graphics::new(edition)
            .set(number, &Item::Image(image))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_files_of_other_editions_are_named() {
    for (header, name) in [
        ([0x01, 0x80, 0x3F, 0x02], "575 items"),
        ([0x80, 0x01, 0x02, 0xD8], "Amiga"),
        ([0x05, 0x80, 0x10, 0x16], "Dungeon Master II"),
    ] {
        assert!(
            matches!(Graphics::read(&header), Err(Error::Unsupported(what)) if what.contains(name))
        );
    }
}
