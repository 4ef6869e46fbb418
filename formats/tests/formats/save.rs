use torchlit_formats::dungeon::Link;
use torchlit_formats::save::{Edition, EventKind, Roster, Save};
use torchlit_formats::{ByteOrder, Error, checksums, flaws};

use crate::{reference, samples};

type Change = fn(&mut Save);

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_saves_are_rewritten_byte_for_byte() {
    let mut saves = reference::ending_in(".sav");
    saves.extend(reference::ending_in("csbgame2.dat"));
    let mut refused = Vec::new();
    for (name, bytes) in saves {
        match Save::read(&bytes) {
            Ok(save) => assert!(save.write().unwrap() == bytes, "{name}"),
            Err(error) => refused.push(format!("{name}: {error}")),
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_save_with_a_grafted_dungeon_is_kept_as_it_is_or_mended() {
    let bytes = reference::data("saves/halkgonzo-DMSAVE.DAT");
    assert!(Save::read_lenient(&bytes).unwrap().write().unwrap() == bytes);
    assert_eq!(Save::read(&bytes).unwrap().check(), Ok(()));
    assert!(!flaws(&bytes).is_empty());
}

#[test]
fn a_save_of_each_edition_comes_back() {
    for edition in Edition::ALL {
        let mut save = samples::save(edition);
        assert_eq!(
            Save::read(&save.write().unwrap()).as_ref(),
            Ok(&save),
            "{edition}"
        );
        assert_eq!(
            Roster::read(&save.write().unwrap()),
            Ok(Roster::from(&save))
        );
        (save.header.noise, save.header.keys) = ([0; 127], [0; 16]);
        assert_eq!(
            Save::read(&save.write().unwrap()),
            Ok(save),
            "{edition} with no noise"
        );
    }
}

#[test]
fn every_event_keeps_its_type_and_payload() {
    for number in 0..=255 {
        for payload in [[1, 2, 3, 0], [0xF1, 0xF2, 0xF3, 0xF4]] {
            let kind = EventKind::decode(number, payload, ByteOrder::Big);
            assert_eq!(kind.encode(payload, ByteOrder::Big), (number, payload));
            let (_, bare) = kind.encode([0; 4], ByteOrder::Little);
            assert!(
                EventKind::decode(number, bare, ByteOrder::Little) == kind
                    || kind == EventKind::Other(number)
            );
        }
    }
}

#[test]
fn each_checksum_guards_its_own_part() {
    let bytes = samples::save(Edition::Dos).write().unwrap();
    let parts = [
        "header",
        "global data",
        "active groups",
        "champions and party",
        "events",
        "timeline",
        "dungeon data",
    ];
    for (offset, part) in [100, 600, 650, 800, 2110, 2170, bytes.len() - 12]
        .into_iter()
        .zip(parts)
    {
        let mut damaged = bytes.clone();
        damaged[offset..offset + 4]
            .iter_mut()
            .for_each(|byte| *byte ^= 0xDF);
        let wrong: Vec<&str> = checksums(&damaged)
            .iter()
            .filter(|sum| !sum.is_right())
            .map(|sum| sum.part)
            .collect();
        assert_eq!(wrong, [part]);
        let error = Save::read(&damaged).unwrap_err().to_string();
        assert!(
            error.contains(part) && error.contains("checksum"),
            "{error}"
        );
    }
}

#[test]
fn a_save_with_no_place_for_its_party_is_refused() {
    let cases: [(Change, &str); 3] = [
        (
            |it| it.globals.champion_count = 5,
            "the champion count is 5",
        ),
        (
            |it| it.globals.x = 4,
            "the party's position at offset 524: x is 4",
        ),
        (|it| it.globals.map = -1, "the map is -1"),
    ];
    for (change, cause) in cases {
        let mut save = samples::save(Edition::Dos);
        change(&mut save);
        let error = Save::read(&save.write().unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause) && save.check().is_err(), "{error}");
    }
}

#[test]
fn other_nonsense_behind_right_checksums_is_mended_and_named() {
    let cases: [(Change, &str); 14] = [
        (|it| it.globals.leader = 1, "the leader is 1"),
        (
            |it| it.champions[0].stamina.current = -5,
            "the stamina is -5",
        ),
        (
            |it| it.champions[0].runes.0 = *b"hello",
            "the number of runes is 5",
        ),
        (|it| it.dungeon.text_data.fill(0), "has no end"),
        (
            |it| it.dungeon.records.scrolls[0].thing.text = 9,
            "it refers to text 9",
        ),
        (
            |it| it.dungeon.records.containers[0].next = Link(0x2BFF),
            "past the end",
        ),
        (
            |it| it.dungeon.records.containers[0].thing.contents = Link(0x2400),
            "a second time",
        ),
        (
            |it| it.globals.hand = it.champions[0].inventory[1],
            "weapon 0 a second time",
        ),
        (
            |it| it.champions[0].inventory[2] = Link(0x1401),
            "inventory slot 2",
        ),
        (
            |it| it.active_groups[1].group = 0,
            "group 0 does not name this slot",
        ),
        (|it| it.party.scent_count = 25, "the scent count is 25"),
        (|it| it.events[3].map = 2, "event 3"),
        (|it| it.timeline.push(3), "named twice"),
        (|it| it.timeline.clear(), "event 3 is left out"),
    ];
    for (change, cause) in cases {
        let mut save = samples::save(Edition::Dos);
        change(&mut save);
        let bytes = save.write().unwrap();
        let flaw = flaws(&bytes)[0].to_string();
        assert!(flaw.contains(cause) && save.check().is_err(), "{flaw}");
        assert_eq!(Save::read(&bytes).unwrap().check(), Ok(()), "{cause}");
    }
}

#[test]
fn a_save_for_another_machine_is_named() {
    let mut save = samples::save(Edition::Dos);
    save.header.noise = [0; 127];
    let mut bytes = save.write().unwrap();
    // Turn platform 9 into 3, and lower the sum that the last word of noise stands for.
    bytes[374] ^= 9 ^ 3;
    let sum = u16::from_le_bytes([bytes[254], bytes[255]]).wrapping_sub(6);
    bytes[254..256].copy_from_slice(&sum.to_le_bytes());
    assert!(
        matches!(Save::read(&bytes), Err(Error::Unsupported(what)) if what.contains("the Amiga"))
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_party_of_a_save_in_csbwins_own_format_is_read() {
    let bytes = reference::data("atari-csb/saves/csbwin-extended.dat");
    assert_eq!(
        torchlit_formats::identify(&bytes),
        Some(torchlit_formats::Kind::Save)
    );
    assert!(matches!(Save::read(&bytes), Err(Error::Unsupported(what)) if what.contains("CSBWin")));
    let names: Vec<_> = Roster::read(&bytes)
        .unwrap()
        .champions
        .iter()
        .map(|it| it.name.to_string())
        .collect();
    assert_eq!(names, ["ZED"]);
}
