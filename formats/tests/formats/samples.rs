//! A small file of each format, made without any of the originals.

use torchlit_formats::dungeon::{
    Container, Dungeon, Group, Junk, Link, Map, Projectile, Scroll, Square, Teleporter, TextRecord,
    Thing, ThingKind, Weapon,
};
use torchlit_formats::ftl::Module;
use torchlit_formats::graphics::{self, Graphics, Item, Layout, ZoneRecord};
use torchlit_formats::hints::{Hint, Hints, Spot};
use torchlit_formats::save::{ActiveGroup, Edition, Event, EventKind, Flight, Name, Save};
use torchlit_formats::tng::{self, ThingList};
use torchlit_formats::{Image, Sound};

/// Two maps. Square (1, 1) of the first has a teleporter and a chest with a scroll in it, and (2, 1)
/// has a creature that carries something, and a fireball.
pub fn dungeon() -> Dungeon {
    let mut dungeon = Dungeon {
        maps: vec![Map::new(4, 3), Map::new(2, 5)],
        first_thing_slots: 6,
        ..Dungeon::default()
    };
    dungeon.maps[0]
        .tiles
        .fill(Square::Corridor { ornament: true }.into());
    dungeon.maps[0].creatures = vec![10];
    let offset = dungeon.add_text(&"MIND THE GAP!".parse().unwrap()).unwrap();

    let mut add = |thing| dungeon.records.add(thing).unwrap();
    let text = add(Thing::Text(TextRecord {
        offset,
        ..TextRecord::default()
    }));
    let scroll = add(Thing::Scroll(Scroll {
        text: text.index,
        ..Scroll::default()
    }));
    let chest = add(Thing::Container(Container {
        contents: scroll.into(),
        ..Container::default()
    }));
    let teleporter = add(Thing::Teleporter(Teleporter {
        map: 1,
        x: 1,
        y: 4,
        ..Teleporter::default()
    }));
    let loot = add(Thing::Junk(Junk::default()));
    let group = add(Thing::Group(Group {
        possessions: loot.into(),
        kind: 10,
        health: [30, 0, 0, 0],
        ..Group::default()
    }));
    let fireball = add(Thing::Projectile(Projectile {
        carried: Link::from_spell(0),
        energy: 9,
        attack: 7,
        event: 3,
    }));
    dungeon.records.add_free(ThingKind::Junk, 1);
    dungeon
        .set_things(0, 1, 1, &[teleporter, chest.in_cell(2)])
        .unwrap();
    dungeon.set_things(0, 2, 1, &[group, fireball]).unwrap();
    dungeon
}

/// One champion with a weapon in hand, and the fireball's event in slot 3.
pub fn save(edition: Edition) -> Save {
    let mut save = Save::new(dungeon());
    save.header.edition = edition;
    save.dungeon.encoding.order = edition.order();
    save.header.randomise(7);
    save.globals.champion_count = 1;
    save.active_groups.truncate(4);
    save.active_groups[0] = ActiveGroup {
        group: 0,
        ..ActiveGroup::default()
    };
    save.events.truncate(6);
    let projectile = save.dungeon.things(0, 2, 1).last().into();
    let flight = Flight {
        x: 2,
        y: 1,
        direction: 1,
        step_energy: 10,
        ..Flight::default()
    };
    save.events[3] = Event {
        due: 70_000,
        kind: EventKind::Projectile {
            first: false,
            projectile,
            flight,
        },
        ..Event::default()
    };
    save.timeline = vec![3];
    let champion = &mut save.champions[0];
    champion.name = Name::new("MIRA");
    champion.inventory[1] = save
        .dungeon
        .records
        .add(Thing::Weapon(Weapon::default()))
        .unwrap()
        .into();
    champion.skills[19].experience = 123_456;
    champion
        .portrait
        .pixels
        .iter_mut()
        .zip((0..13).cycle())
        .for_each(|(pixel, colour)| *pixel = colour);
    save
}

pub fn graphics_items(edition: graphics::Edition) -> Vec<(u16, Item)> {
    let [sound, names, font] = if !edition.has_atari_numbers() {
        [671, 694, 695]
    } else {
        [533, 556, 557]
    };
    let samples = [[0x10, 0xF0, 0x80].repeat(9), vec![0x70; 700]].concat();
    let mut items = vec![
        (
            0,
            Item::Image(Image {
                width: 32,
                height: 20,
                pixels: (0..640_u32)
                    .map(|at| (at % 7 * (at / 200)) as u8 % 16)
                    .collect(),
            }),
        ),
        (
            sound,
            Item::Sound(Sound {
                rate: edition.sound_rate(),
                samples,
            }),
        ),
        (names, Item::Names(vec!["TORCH".into(), "X".into()])),
        (font, Item::Font(Box::default())),
    ];
    if !edition.has_atari_numbers() {
        let mut layout = Layout::default();
        for (zone, kind, parent, x, y) in [(1, 9, 0, 320, 200), (2, 1, 1, 0, 33), (5, 10, 2, 0, 0)]
        {
            layout.push(zone, ZoneRecord { kind, parent, x, y });
        }
        items.push((696, Item::Layout(layout)));
    }
    items
}

pub fn graphics(edition: graphics::Edition) -> Graphics {
    let mut graphics = Graphics::new(edition);
    graphics_items(edition)
        .iter()
        .for_each(|(number, item)| graphics.set(*number, item).unwrap());
    graphics
}

/// Part 1, then part 2 for ever. Every part is the samples +1, −1 and +20.
pub fn song() -> Vec<u8> {
    let sizes = [6, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0];
    let score = [1, 0, 2, 0, 1, 0x80];
    [
        &[1, 0x80, 10, 0][..],
        &sizes,
        &sizes,
        &[0; 40],
        &score,
        &[0, 3, 0x1E, 0x81, 0x50].repeat(9),
    ]
    .concat()
}

/// A full frame, then a loop of three passes: a first frame, a sound, a second, and a closing frame.
pub fn animation() -> Vec<u8> {
    let chunk = |tag: &[u8], parameter: u16, payload: &[u8]| {
        [
            tag,
            &(payload.len() as u16).to_be_bytes(),
            &parameter.to_be_bytes(),
            payload,
        ]
        .concat()
    };
    let dot = |colour: u8| {
        chunk(
            b"DL",
            4,
            &[0xFF, 0x81, 1, 64, 0, 200, 0xA1, colour, 0xEF, 0xF9, 0xFC, 0],
        )
    };
    [
        chunk(b"AN", 0, &[1, 64, 0, 200, 0, 4, 0, 3]),
        chunk(b"PL", 0, &[0, 1, 5, 15, 8, 0]),
        chunk(b"SD", 0, &[0, 2, 0, 0xFF]),
        chunk(b"EN", 1, &[1, 64, 0, 200, 0xC5, 0xF9, 0xFF, 0]),
        chunk(b"FO", 3, &[]),
        dot(1),
        chunk(b"SO", 1, &[]),
        dot(2),
        chunk(b"NE", 0, &[]),
        dot(1),
        chunk(b"BN", 0, &[]),
        chunk(b"DO", 0, &[]),
    ]
    .concat()
}

pub fn module(code_packed: bool) -> Module {
    let (data, code) = (
        vec![1, 2, 0, 0, 0, 0, 0, 0, 3, 4],
        [0x4E, 0x71, 0x4E, 0x75].repeat(5),
    );
    Module {
        data,
        code,
        code_packed,
        relocations: vec![-10],
        exports: vec![0, 4],
        stack_size: 4096,
        ..Module::default()
    }
}

pub fn thing_list(packed: bool) -> ThingList {
    let thing = |number: u8| tng::Thing {
        x: 384 * u16::from(number),
        kind: 5,
        subtype: number,
        ..tng::Thing::default()
    };
    ThingList {
        things: (0..40).map(thing).collect(),
        packed,
    }
}

pub fn hints() -> Hints {
    let hint = |title: &str, pages: &[&str]| Hint {
        title: title.into(),
        pages: pages.iter().map(|&page| page.into()).collect(),
    };
    let spot = |square, hint| Spot {
        map: 1,
        square,
        hint,
    };
    Hints {
        hints: vec![
            hint("THE WELL", &["Look down.", "Take the key."]),
            hint("CREATURES", &["Run."]),
        ],
        spots: vec![spot(None, 1), spot(Some((2, 3)), 0), spot(Some((2, 3)), 0)],
    }
}
