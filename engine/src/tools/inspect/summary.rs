//! What a sound file of each kind holds.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use serde_json::{Value, json};
use torchlit_formats::ByteOrder;
use torchlit_formats::animation::{Animation, Frame};
use torchlit_formats::dungeon::{ChampionText, Dungeon, ThingKind, ThingRef};
use torchlit_formats::ftl::Module;
use torchlit_formats::graphics::{Graphics, ItemKind};
use torchlit_formats::save::{Champion, Gauge, Save};
use torchlit_formats::song::Song;
use torchlit_formats::tng::{Thing, ThingList, kind_name, owner_name};

use crate::tools::contents::Contents;
use crate::tools::media::shown;

pub struct Summary {
    pub edition: String,
    /// For the one line that a file gets in a folder.
    pub gist: String,
    /// Labelled lines for a person.
    pub rows: Vec<(&'static str, String)>,
    /// An object for a program.
    pub details: Value,
}

impl Summary {
    pub fn of(contents: &Contents) -> Self {
        match contents {
            Contents::Dungeon(file) => dungeon(file),
            Contents::Graphics(file) => graphics(file),
            Contents::Save(file) => save(file),
            Contents::Song(file) => song(file),
            Contents::Animation(file) => animation(file),
            Contents::Ftl(file) => module(file),
            Contents::Tng(file) => thing_list(file),
        }
    }
}

fn counted(count: usize, noun: impl Display) -> String {
    let noun = noun.to_string();
    let plural = count != 1 && !["armour", "junk"].contains(&noun.as_str());
    format!("{count} {noun}{}", if plural { "s" } else { "" })
}

/// Rows of a few entries each, so that a long list fits a terminal.
fn listed(label: &'static str, entries: &[String], each_row: usize) -> Vec<(&'static str, String)> {
    entries
        .chunks(each_row)
        .map(|row| (label, row.join(", ")))
        .collect()
}

fn facing(direction: impl TryInto<usize>) -> &'static str {
    let name = direction
        .try_into()
        .ok()
        .and_then(|index| ["north", "east", "south", "west"].get(index));
    name.unwrap_or(&"nowhere")
}

fn dungeon(dungeon: &Dungeon) -> Summary {
    let Dungeon {
        records,
        encoding,
        start,
        maps,
        ..
    } = dungeon;
    let used = |kind| {
        (0..records.count(kind) as u16)
            .filter_map(|index| {
                records.get(ThingRef {
                    kind,
                    index,
                    cell: 0,
                })
            })
            .count()
    };
    let things = ThingKind::ALL.map(|kind| (kind, used(kind)));
    let texts = records
        .texts
        .iter()
        .filter(|text| !text.is_free())
        .filter_map(|text| dungeon.text_at(text.thing.offset));
    let champions: Vec<String> = texts
        .filter_map(|text| Some(ChampionText::parse(&text).ok()?.name))
        .collect();

    let big = encoding.order == ByteOrder::Big;
    let machines = if big {
        "Atari ST or Amiga"
    } else {
        "DOS or PC-98"
    };
    let packing = encoding
        .compressed_id
        .map(|id| format!(", compressed, dungeon id {id}"))
        .unwrap_or_default();
    let sizes: Vec<String> = maps
        .iter()
        .map(|map| format!("{}x{}", map.width, map.height))
        .collect();
    let present: Vec<String> = things
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|&(kind, count)| counted(count, kind))
        .collect();
    let start_row = (
        "Start",
        format!(
            "({}, {}) on map 0, facing {}",
            start.x,
            start.y,
            facing(start.direction)
        ),
    );
    let map = |map: &torchlit_formats::dungeon::Map| json!({ "level": map.level, "width": map.width, "height": map.height });
    Summary {
        edition: format!("{} for {machines}{packing}", encoding.order),
        gist: format!(
            "{}, {}",
            counted(maps.len(), "map"),
            counted(champions.len(), "champion")
        ),
        rows: [
            vec![("Maps", maps.len().to_string())],
            listed("Maps", &sizes, 9),
            vec![start_row],
            listed("Things", &present, 4),
            listed("Champions", &champions, 8),
        ]
        .concat(),
        details: json!({
            "byte_order": if big { "big" } else { "little" },
            "compressed": encoding.compressed_id.is_some(),
            "dungeon_id": encoding.compressed_id,
            "start": { "x": start.x, "y": start.y, "direction": start.direction },
            "maps": maps.iter().map(map).collect::<Value>(),
            "thing_counts": BTreeMap::from(things.map(|(kind, count)| (kind.to_string(), count))),
            "champions": champions,
        }),
    }
}

fn graphics(graphics: &Graphics) -> Summary {
    let edition = graphics.edition();
    let present = || (0..edition.item_count()).filter(|&number| !graphics.is_empty(number));
    let count = |kind| {
        present()
            .filter(|&number| edition.kind(number) == kind)
            .count()
    };
    let (pictures, sounds) = (count(ItemKind::Image), count(ItemKind::Sound));
    let empty = usize::from(edition.item_count()) - present().count();
    let packed = present()
        .filter(|&number| graphics.is_packed(number))
        .count();
    let gist = format!(
        "{}, {}",
        counted(pictures, "picture"),
        counted(sounds, "sound")
    );
    let rest = [
        ItemKind::Names,
        ItemKind::Font,
        ItemKind::Layout,
        ItemKind::Data,
    ];
    let rest: Vec<String> = rest
        .iter()
        .filter(|&&kind| count(kind) > 0)
        .map(ItemKind::to_string)
        .collect();
    let totals = format!(
        "{}, of which {empty} are empty and {packed} packed with LZW",
        edition.item_count()
    );
    Summary {
        edition: edition.to_string(),
        rows: [
            vec![("Items", totals), ("Contents", gist.clone())],
            listed("Contents", &rest, 4),
        ]
        .concat(),
        gist,
        details: json!({ "items": edition.item_count(), "pictures": pictures, "sounds": sounds, "empty": empty, "packed": packed }),
    }
}

fn save(save: &Save) -> Summary {
    let globals = &save.globals;
    let member = |it: &Champion| {
        let gauge =
            |gauge: Gauge, unit: i16| format!("{}/{}", gauge.current / unit, gauge.maximum / unit);
        let (health, stamina, mana) = (
            gauge(it.health, 1),
            gauge(it.stamina, 10),
            gauge(it.mana, 1),
        );
        let name = format!("{} {}", it.name, it.title);
        (
            "Party",
            format!(
                "{}: health {health}, stamina {stamina}, mana {mana}",
                name.trim_end()
            ),
        )
    };
    let member_json = |it: &Champion| {
        let [health, stamina, mana] =
            [it.health, it.stamina, it.mana].map(|gauge| [gauge.current, gauge.maximum]);
        json!({ "name": it.name.to_string(), "title": it.title.to_string(), "health": health, "stamina": stamina, "mana": mana })
    };
    let warning = save
        .check()
        .err()
        .map(|error| format!("it cannot be played: {error}"));
    let inner = dungeon(&save.dungeon);
    let mut rows: Vec<_> = save.members().iter().map(member).collect();
    rows.extend([
        (
            "Place",
            format!(
                "({}, {}) on map {}, facing {}",
                globals.x,
                globals.y,
                globals.map,
                facing(globals.direction)
            ),
        ),
        (
            "Time",
            format!(
                "tick {}, with {} pending",
                globals.time,
                counted(save.timeline.len(), "event")
            ),
        ),
        (
            "Dungeon",
            format!(
                "id {}, {}",
                save.header.dungeon_id,
                counted(save.dungeon.maps.len(), "map")
            ),
        ),
    ]);
    rows.extend(warning.clone().map(|warning| ("Warning", warning)));
    let unplayable = if warning.is_some() {
        ", not playable"
    } else {
        ""
    };
    Summary {
        edition: save.header.edition.to_string(),
        gist: format!(
            "{} on map {} at tick {}{unplayable}",
            counted(save.members().len(), "champion"),
            globals.map,
            globals.time
        ),
        rows,
        details: json!({
            "game_id": save.header.game_id,
            "dungeon_id": save.header.dungeon_id,
            "time": globals.time,
            "party": { "map": globals.map, "x": globals.x, "y": globals.y, "direction": globals.direction },
            "champions": save.members().iter().map(member_json).collect::<Value>(),
            "events": save.timeline.len(),
            "dungeon": inner.details,
            "warning": warning,
        }),
    }
}

/// A summary whose gist says it all.
fn brief(edition: &str, gist: String, details: Value) -> Summary {
    Summary {
        edition: edition.into(),
        rows: vec![("Contents", gist.clone())],
        gist,
        details,
    }
}

fn song(song: &Song) -> Summary {
    let (once, repeated) = song.performance();
    let seconds = (once.samples.len() + repeated.samples.len()) as f64 / f64::from(Song::RATE);
    let gist = format!(
        "{}, {seconds:.1} seconds at {} Hz",
        counted(song.parts.len(), "part"),
        Song::RATE
    );
    brief(
        "DOS",
        gist,
        json!({ "parts": song.parts.len(), "seconds": seconds, "rate": Song::RATE }),
    )
}

fn animation(animation: &Animation) -> Summary {
    let seconds = shown(animation)
        .map(Frame::duration)
        .sum::<Duration>()
        .as_secs_f64();
    let (frames, sounds) = (animation.frames.len(), animation.sounds.len());
    let gist = format!(
        "{}, {}, {seconds:.1} seconds",
        counted(frames, "frame"),
        counted(sounds, "sound")
    );
    brief(
        "DOS",
        gist,
        json!({ "frames": frames, "sounds": sounds, "seconds": seconds }),
    )
}

fn module(module: &Module) -> Summary {
    let (code, data, packed) = (module.code.len(), module.data.len(), module.code_packed);
    let (exports, relocations, others) = (
        module.exports.len(),
        module.relocations.len(),
        module.other_hunks.len(),
    );
    let gist = format!(
        "{code} bytes of {} code, {data} of data",
        if packed { "packed" } else { "plain" }
    );
    let details = json!({
        "code_bytes": code, "data_bytes": data, "packed": packed,
        "exports": exports, "relocations": relocations, "other_hunks": others,
    });
    let mut summary = brief("68000 module", gist, details);
    let links = [
        counted(exports, "export"),
        counted(relocations, "relocation"),
        counted(others, "other hunk"),
    ];
    summary.rows.push(("Contents", links.join(", ")));
    summary
}

fn thing_list(list: &ThingList) -> Summary {
    let tally = |key: &dyn Fn(&Thing) -> Option<String>| {
        let mut counts = BTreeMap::<String, usize>::new();
        list.things
            .iter()
            .filter_map(key)
            .for_each(|key| *counts.entry(key).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
            .iter()
            .map(|(name, count)| format!("{name} {count}"))
            .collect::<Vec<_>>()
    };
    let named = |name: Option<&str>, what: &str, number: u8| {
        Some(name.map_or_else(|| format!("({what} {number})"), str::to_owned))
    };
    let thing = |it: &Thing| {
        json!({
            "x": it.x, "y": it.y, "z": it.z, "type": it.kind, "subtype": it.subtype, "owner": it.owner, "name": it.name(),
            "level": it.level(), "locked": it.locked(), "orientation": it.locked().map(|_| it.orientation), "gate": it.gate(),
        })
    };
    Summary {
        edition: if list.packed {
            "packed with RNC"
        } else {
            "plain"
        }
        .into(),
        gist: counted(list.things.len(), "thing"),
        rows: [
            vec![("Things", list.things.len().to_string())],
            listed(
                "Types",
                &tally(&|it| named(kind_name(it.kind), "type", it.kind)),
                5,
            ),
            listed(
                "Owners",
                &tally(&|it| named(owner_name(it.owner), "owner", it.owner)),
                6,
            ),
            listed("Creatures", &tally(&|it| it.level().map(|_| it.name())), 5),
        ]
        .concat(),
        details: json!({ "packed": list.packed, "things": list.things.iter().map(thing).collect::<Value>() }),
    }
}
