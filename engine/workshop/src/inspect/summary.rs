//! What a sound file of each kind holds.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use serde_json::{Value, json};
use torchlit_formats::animation::{Animation, Frame};
use torchlit_formats::ftl::Module;
use torchlit_formats::graphics::{Graphics, ItemKind};
use torchlit_formats::hints::Hints;
use torchlit_formats::song::Song;
use torchlit_formats::tng::{Thing, ThingList, kind_name, owner_name};

use super::game::{dungeon, save};
use crate::contents::Contents;
use crate::media::shown;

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
            Contents::Hints(file) => hints(file),
        }
    }
}

pub fn counted(count: usize, noun: impl Display) -> String {
    let noun = noun.to_string();
    let plural = count != 1 && !["armour", "junk"].contains(&noun.as_str());
    format!("{count} {noun}{}", if plural { "s" } else { "" })
}

/// Rows of a few entries each, so that a long list fits a terminal.
pub fn listed(
    label: &'static str,
    entries: &[String],
    each_row: usize,
) -> Vec<(&'static str, String)> {
    entries
        .chunks(each_row)
        .map(|row| (label, row.join(", ")))
        .collect()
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
        details: json!({
            "items": edition.item_count(), "pictures": pictures, "sounds": sounds,
            "empty": empty, "packed": packed,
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

fn hints(Hints { hints, spots }: &Hints) -> Summary {
    let pages = hints.iter().map(|hint| hint.pages.len()).sum();
    let gist = format!(
        "{} of {} in all, for {}",
        counted(hints.len(), "hint"),
        counted(pages, "page"),
        counted(spots.len(), "place")
    );
    let details = json!({ "hints": hints.len(), "pages": pages, "places": spots.len() });
    brief("Chaos Strikes Back", gist, details)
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
            "x": it.x, "y": it.y, "z": it.z, "type": it.kind, "subtype": it.subtype,
            "owner": it.owner, "name": it.name(), "level": it.level(), "locked": it.locked(),
            "orientation": it.locked().map(|_| it.orientation), "gate": it.gate(),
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
