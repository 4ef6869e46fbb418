//! Every value in the reference folder's `expected/formats.json`. Each file is described afresh from
//! what our readers give, and whatever the reference states must be in that description.

mod dungeon;
mod graphics;
mod save;

use std::collections::BTreeMap;

use serde_json::{Value, json};
use torchlit_formats::animation::{Animation, Source};
use torchlit_formats::codec::rnc;
use torchlit_formats::song::Song;
use torchlit_formats::tng::ThingList;
use torchlit_formats::{ByteOrder, identify, sha256};

use crate::reference;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_expected_value_is_reproduced() {
    let mut all = reference::json("expected/formats.json");
    let mut values = 0;
    for (hash, expected) in all["files"].as_object_mut().unwrap() {
        let labels = expected.as_object_mut().unwrap();
        let path = labels.remove("path").unwrap().as_str().unwrap().to_owned();
        labels.remove("name");
        let bytes = std::fs::read(reference::folder().join(&path)).unwrap();
        assert_eq!(&sha256(&bytes), hash);

        let kind = if rnc::is_packed(&bytes) {
            "rnc".into()
        } else {
            identify(&bytes).unwrap().to_string()
        };
        let mut ours = match kind.as_str() {
            "dungeon" => dungeon::describe_file(&bytes, expected),
            "graphics" => graphics::describe(&bytes),
            "save" => save::describe(&bytes),
            "song" => song(&bytes),
            "animation" => animation(&bytes),
            "tng" => thing_list(&bytes),
            _ => packed(&bytes),
        };
        ours["kind"] = json!(kind);
        ours["size"] = json!(bytes.len());
        values += compare(expected, &ours, &path);
    }
    println!("{values} values");
    assert!(values > 10_000);
}

/// Requires everything in `expected` to be in `ours`, and counts the values.
fn compare(expected: &Value, ours: &Value, place: &str) -> usize {
    match expected {
        Value::Object(fields) => (fields.iter())
            .map(|(key, value)| {
                let ours = ours
                    .get(key)
                    .or_else(|| ours.get(key.parse::<usize>().ok()?));
                compare(
                    value,
                    ours.unwrap_or_else(|| panic!("{place}: no {key}")),
                    &format!("{place}/{key}"),
                )
            })
            .sum(),
        Value::Array(list) => {
            assert_eq!(Some(list.len()), ours.as_array().map(Vec::len), "{place}");
            (list.iter().enumerate())
                .map(|(at, value)| compare(value, &ours[at], &format!("{place}/{at}")))
                .sum()
        }
        _ => {
            assert_eq!(expected, ours, "{place}");
            1
        }
    }
}

fn tally(keys: impl IntoIterator<Item = impl ToString>) -> Value {
    let mut counts = BTreeMap::new();
    keys.into_iter()
        .for_each(|key| *counts.entry(key.to_string()).or_insert(0) += 1);
    json!(counts)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn order_name(order: ByteOrder) -> String {
    order.to_string().replace("-endian", "")
}

fn song(bytes: &[u8]) -> Value {
    let song = Song::read(bytes).unwrap();
    let (once, repeated) = song.performance();
    let score = song
        .score
        .iter()
        .map(|part| part + 1)
        .chain(song.repeat_from.map(|place| 0x8000 + place));
    let parts = (1..).zip(&song.parts).map(|(index, part)| {
        let signed: Vec<u8> = part.samples.iter().map(|sample| sample ^ 0x80).collect();
        let steps = [0].iter().chain(&signed).zip(&signed).map(|(from, to)| to.wrapping_sub(*from) as i8);
        let nibbles: usize = steps.map(|step| if step.unsigned_abs() < 8 { 1 } else { 3 }).sum();
        json!({
            "index": index, "stored": 2 + nibbles.div_ceil(2), "unpacked": 2 + signed.len(), "samples": signed.len(),
            "first_samples": signed[..6].iter().map(|&sample| sample as i8).collect::<Vec<_>>(),
            "signed_samples_sha256": sha256(&signed),
        })
    });
    json!({
        "item_count": 1 + song.parts.len(),
        "score": score.collect::<Vec<_>>(),
        "samples_in_first_pass": once.samples.len() + repeated.samples.len(),
        "parts": parts.collect::<Vec<_>>(),
    })
}

fn animation(bytes: &[u8]) -> Value {
    let animation = Animation::read(bytes).unwrap();
    let (mut canvas, mut all, mut hashes) = (Animation::canvas(), Vec::new(), Vec::new());
    for frame in &animation.frames {
        frame.paint(&mut canvas);
        all.extend(&canvas.pixels);
        hashes.push(sha256(&canvas.pixels));
    }
    let chunks = animation
        .chunk_counts
        .iter()
        .map(|(tag, count)| (tag.escape_ascii().to_string(), count));
    let items = animation.sounds.iter().map(|sound| match sound {
        Source::Item(number) => json!(number),
        Source::Embedded(_) => Value::Null,
    });
    json!({
        "chunk_counts": chunks.collect::<BTreeMap<_, _>>(),
        "frames": animation.frames.len(),
        "frames_by_delay": tally(animation.frames.iter().map(|frame| frame.delay)),
        "sound_items": items.collect::<Vec<_>>(),
        "first_palette": animation.frames[0].levels,
        "frame_sha256": hashes,
        "all_frames_sha256": sha256(&all),
    })
}

fn thing_list(bytes: &[u8]) -> Value {
    let things = ThingList::read(bytes).unwrap().things;
    json!({
        "count": things.len(),
        "type_counts": tally(things.iter().map(|thing| thing.kind)),
        "owner_counts": tally(things.iter().map(|thing| thing.owner)),
        "first": things.first().map(|it| json!({
            "x": it.x, "y": it.y, "z": it.z, "type": it.kind, "subtype": it.subtype, "owner": it.owner,
            "range": it.range, "tile": it.tile, "extra_hex": hex(&[it.orientation, it.detail]) + &hex(&it.unused),
        })),
    })
}

fn packed(bytes: &[u8]) -> Value {
    let plain = rnc::unpack(bytes).unwrap();
    // The unpacker has no use for the header's count of chunks.
    json!({ "chunks": bytes[17], "plain_size": plain.len(), "plain_sha256": sha256(&plain) })
}
