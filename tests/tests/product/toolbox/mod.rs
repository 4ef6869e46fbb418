//! `inspect`, `extract` and `pack`.

mod inspect;
mod originals;
mod releases;
mod round_trips;
mod saves;

use torchlit_formats::dungeon::{Dungeon, Map, Square};
use torchlit_formats::ftl::Module;
use torchlit_formats::save::{Gauge, Name, Save};
use torchlit_formats::tng::{Thing, ThingList};

fn dungeon() -> Dungeon {
    let mut dungeon = Dungeon {
        maps: vec![Map::new(3, 2)],
        ..Dungeon::default()
    };
    dungeon.maps[0]
        .tiles
        .fill(Square::Corridor { ornament: false }.into());
    dungeon
}

fn save(champion: &str) -> Vec<u8> {
    let mut save = Save::new(dungeon());
    save.globals.champion_count = 1;
    save.champions[0].name = Name::new(champion);
    save.champions[0].health = Gauge {
        current: 5,
        maximum: 5,
    };
    save.write().unwrap()
}

/// Imps of level 3, and one thing that has no name.
fn things(imps: usize, packed: bool) -> Vec<u8> {
    let imp = Thing {
        x: 640,
        y: 896,
        z: 256,
        kind: 5,
        subtype: 0x17,
        owner: 1,
        detail: 2,
        ..Thing::default()
    };
    let mut things = vec![imp; imps];
    things.push(Thing {
        kind: 1,
        subtype: 0xA1,
        owner: 7,
        unused: [9; 6],
        ..Thing::default()
    });
    ThingList { things, packed }.write().unwrap()
}

fn module() -> Module {
    Module {
        code: [0x4E, 0x71].repeat(9),
        code_packed: true,
        data: vec![0, 0, 0, 0, 1, 2],
        relocations: vec![-4],
        ..Module::default()
    }
}
