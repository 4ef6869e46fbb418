use std::collections::BTreeSet;

use torchlit_formats::tng::{Thing, ThingList, subtype_name};

use crate::{reference, samples};

#[test]
fn a_known_entry_is_read() {
    let entry = [
        1, 0, 0x80, 0x0D, 0x80, 0xF1, 0, 2, 1, 0x6F, 0, 0, 0, 0x94, 0x1A, 0, 0, 0, 0, 0, 0, 0, 0,
    ];
    let thing = ThingList::read(&entry).unwrap().things[0];
    assert_eq!(
        [thing.x, thing.y, thing.z].map(|value| f32::from(value) / 256.0),
        [13.5, 241.5, 2.0]
    );
    assert_eq!(
        (thing.name().as_str(), thing.tile),
        ("red heart flame", 80 * 85 + 4)
    );
}

#[test]
fn unknown_values_are_named_by_number() {
    let name = |kind, subtype| {
        Thing {
            kind,
            subtype,
            ..Thing::default()
        }
        .name()
    };
    assert_eq!(
        [name(9, 3), name(1, 161), name(3, 2)],
        ["iron door", "object 161", "type 3, subtype 2"]
    );
}

#[test]
fn no_two_subtypes_share_a_name() {
    for kind in 0..=255 {
        let names: Vec<&str> = (0..=255)
            .filter_map(|subtype| subtype_name(kind, subtype))
            .collect();
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
    }
}

#[test]
fn packing_makes_a_list_smaller_and_keeps_it() {
    let [plain, packed] = [false, true].map(|packed| samples::thing_list(packed).write().unwrap());
    assert!(packed.len() < plain.len() / 2);
    assert_eq!(ThingList::read(&packed), Ok(samples::thing_list(true)));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_lists_are_rewritten_byte_for_byte_and_survive_packing() {
    for (name, bytes) in reference::ending_in(".tng") {
        let list = ThingList::read(&bytes).unwrap();
        assert!(list.write().unwrap() == bytes, "{name}");
        let packed = ThingList {
            packed: true,
            ..list
        };
        assert!(
            ThingList::read(&packed.write().unwrap()) == Ok(packed),
            "{name}"
        );
    }
}

#[test]
fn keeperfxs_text_form_is_named() {
    let text = b"; A remark\r\n[common]\r\nThingsCount = 0\r\n";
    assert_eq!(
        torchlit_formats::identify(text),
        Some(torchlit_formats::Kind::Tng)
    );
    let told = ThingList::read(text).unwrap_err().to_string();
    assert!(told.contains("KeeperFX's text form (.tngfx)"), "{told}");
}
