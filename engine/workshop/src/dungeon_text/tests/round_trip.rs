use std::fs;
use std::path::PathBuf;

use torchlit_formats::dungeon::{Link, ThingKind, ThingRef};
use torchlit_formats::save::Save;
use torchlit_kit::reference;

use super::*;

/// Extracts and packs, and requires the same text, squares and lists of things.
#[track_caller]
fn survives(dungeon: &Dungeon, purpose: Purpose) -> Dungeon {
    let text = extract(dungeon, purpose);
    let again = Dungeon::read(&packed(&text).unwrap().write().unwrap()).unwrap();
    assert!(extract(&again, purpose) == text, "the text changed");
    for (level, map) in dungeon.maps.iter().enumerate() {
        for (x, y, tile) in map.positions() {
            assert_eq!(again.maps[level].tile(x, y).unwrap().square, tile.square);
            let list = |dungeon: &Dungeon| {
                dungeon
                    .things(level, x, y)
                    .map(|at| (at.kind, at.cell))
                    .collect::<Vec<_>>()
            };
            assert_eq!(list(&again), list(dungeon), "({x}, {y}) of level {level}");
        }
    }
    again
}

#[test]
fn the_adventure_survives() {
    survives(&torchlit_adventure::dungeon().unwrap(), Purpose::NewGame);
}

#[test]
fn a_dungeon_with_stairs_to_nowhere_survives() {
    let mut dungeon = packed(&example()).unwrap();
    dungeon.maps[0].tile_mut(2, 3).unwrap().square = Square::Stairs {
        up: true,
        north_south: false,
    };
    survives(&dungeon, Purpose::NewGame);
}

#[test]
fn a_saves_things_keep_their_records() {
    let mut dungeon = packed(&example()).unwrap();
    let (apple, _) = things(&dungeon, 6, 2)[0];
    dungeon.records.add_free(ThingKind::Junk, 3);
    let carried = dungeon.records.add(apple).unwrap();
    dungeon.records.add_free(ThingKind::Junk, 2);
    let again = survives(&dungeon, Purpose::Save);
    assert_eq!(again.records.get(carried), Some(apple));
    assert_eq!(again.records.junk, dungeon.records.junk);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_supported_dungeon_survives() {
    let fan = [
        "dm-plus",
        "fan-sequel",
        "imprisoned-again-2",
        "kid-atari",
        "pc98",
    ]
    .map(|name| format!("dungeons/{name}.dat"));
    let stock = [
        "dos34/DATA/DUNGEON.DAT",
        "atari-dm/dungeon.dat",
        "atari-csb/Dungeon.dat",
    ];
    for name in stock.into_iter().chain(fan.iter().map(String::as_str)) {
        let file = fs::read(reference::path("data").join(name)).unwrap();
        survives(&Dungeon::read(&file).unwrap(), Purpose::NewGame);
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dos_games_saves_keep_every_record_that_events_and_champions_refer_to() {
    let saves = fs::read_dir(reference::path("oracle-dos/saves"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let saves: Vec<PathBuf> = saves
        .filter(|path| path.extension().is_some_and(|end| end == "sav"))
        .collect();
    assert!(saves.len() > 20);
    for path in saves {
        let mut save = Save::read(&fs::read(&path).unwrap()).unwrap();
        let again = packed(&extract(&save.dungeon, Purpose::Save)).unwrap();
        for kind in records::moving_kinds() {
            assert_eq!(again.records.count(kind), save.dungeon.records.count(kind));
            for index in 0..again.records.count(kind) as u16 {
                let at = ThingRef {
                    kind,
                    index,
                    cell: 0,
                };
                assert_eq!(
                    essence(&again, at),
                    essence(&save.dungeon, at),
                    "{at} in {path:?}"
                );
            }
        }
        save.dungeon = again;
        save.check().unwrap();
    }
}

/// A thing without what the text may change: leftovers, links and the numbering of texts.
fn essence(dungeon: &Dungeon, at: ThingRef) -> Option<String> {
    let held = |first: Link| {
        dungeon
            .records
            .list(first)
            .map(|at| at.to_string())
            .collect::<Vec<_>>()
    };
    Some(match dungeon.records.get(at)? {
        Thing::Group(group) => {
            let (health, state) = (&group.health[..group.count()], group.state);
            let state = (state.behaviour, state.direction, state.never_discard);
            format!(
                "{:?}",
                (
                    group.kind,
                    group.cells,
                    health,
                    state,
                    held(group.possessions)
                )
            )
        }
        Thing::Container(chest) => format!("{:?}", held(chest.contents)),
        Thing::Projectile(flying) => {
            let carried = (
                flying.carried.spell(),
                flying.carried.thing().map(|at| at.to_string()),
            );
            format!(
                "{:?}",
                (carried, flying.energy, flying.attack, flying.event)
            )
        }
        Thing::Scroll(scroll) => {
            let text = dungeon.records.texts[usize::from(scroll.text)].thing;
            format!("{} {}", scroll.closed, dungeon.text_at(text.offset)?)
        }
        other => format!("{other:?}"),
    })
}
