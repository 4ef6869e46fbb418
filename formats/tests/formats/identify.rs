use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::tng::{Thing, ThingList};
use torchlit_formats::{Kind, identify};

use crate::reference;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_real_file_is_known_whole_and_cut_short() {
    for file in reference::json("expected/formats.json")["files"]
        .as_object()
        .unwrap()
        .values()
    {
        let (path, kind) = (
            file["path"].as_str().unwrap(),
            file["kind"].as_str().unwrap(),
        );
        let bytes = std::fs::read(reference::folder().join(path)).unwrap();
        let cut = if bytes.len() > 2 {
            bytes.len() * 2 / 3
        } else {
            bytes.len()
        };
        for bytes in [&bytes, &bytes[..cut]] {
            let found = identify(bytes).map(|kind| kind.to_string());
            assert_eq!(
                found.as_deref(),
                Some(kind.replace("rnc", "tng").as_str()),
                "{path}"
            );
        }
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dungeons_of_related_games_are_named() {
    for (file, name) in [
        ("dungeons/unsupported-dm2-demo.dat", "Dungeon Master II"),
        (
            "dungeons-flawed/unsupported-dm2-shop.dat",
            "Dungeon Master II",
        ),
        (
            "dungeons/unsupported-csbwin-extended.dat",
            "is a dungeon in CSBWin's extended format with 6 scripts",
        ),
        (
            "fan-graphics/towers/dungeon.dat",
            "\"The Towers of Chaos V3.0, The Fortress\", a dungeon",
        ),
    ] {
        let bytes = reference::data(file);
        assert_eq!(identify(&bytes), Some(Kind::Dungeon));
        let error = Dungeon::read(&bytes).unwrap_err().to_string();
        assert!(
            error.contains(name) && error.contains("not supported"),
            "{error}"
        );
    }
}

#[test]
fn a_count_that_looks_like_a_signature_does_not_mislead() {
    for count in [0x0481, 0x3302, 0x6061, 0x8001] {
        let things = vec![
            Thing {
                kind: Thing::TRAP,
                ..Thing::default()
            };
            count
        ];
        assert_eq!(
            identify(
                &ThingList {
                    things,
                    packed: false
                }
                .write()
                .unwrap()
            ),
            Some(Kind::Tng)
        );
    }
}
