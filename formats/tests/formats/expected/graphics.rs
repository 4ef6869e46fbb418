use std::collections::BTreeMap;

use serde_json::{Value, json};
use torchlit_formats::codec::img1;
use torchlit_formats::graphics::{Edition, Graphics, Item};
use torchlit_formats::sha256;

use super::{order_name, tally};

pub fn describe(bytes: &[u8]) -> Value {
    let graphics = Graphics::read(bytes).unwrap();
    let edition = graphics.edition();
    let items: Vec<Value> = (0..edition.item_count())
        .map(|number| describe_item(&graphics, number))
        .collect();
    json!({
        "byte_order": order_name(edition.order()),
        "header": if edition == Edition::Dos { "signed" } else { "plain" },
        "image_coding": if edition == Edition::Dos { "IMG3" } else { "IMG1" },
        "item_count": items.len(),
        "data_offset": Graphics::new(edition).write().len(),
        "lzw_items": (0..edition.item_count()).filter(|&number| graphics.is_packed(number)).count(),
        "kind_counts": tally(items.iter().map(|item| item["kind"].as_str().unwrap())),
        "items": items,
    })
}

fn describe_item(graphics: &Graphics, number: u16) -> Value {
    let bytes = graphics.bytes(number).unwrap();
    let atari = graphics.edition() == Edition::Atari;
    let mut ours = match graphics.item(number).unwrap() {
        Item::Empty => json!({ "kind": "empty" }),
        Item::Image(image) => {
            let fit = atari.then(|| img1::decode_with_fit(&bytes).unwrap().1);
            json!({
                "kind": "image", "width": image.width, "height": image.height, "pixels_sha256": sha256(&image.pixels),
                "missing_pixels": fit.map(|fit| fit.missing_pixels), "unused_bytes": fit.map(|fit| fit.unused_bytes),
                "pixels_sha256_after_repair": fit.filter(|fit| fit.missing_pixels > 0).map(|_| repaired(&bytes)),
            })
        }
        Item::Sound(sound) => {
            let samples: Vec<u8> = sound
                .samples
                .iter()
                .map(|&sample| if atari { sample / 16 } else { sample })
                .collect();
            json!({
                "kind": "sound", "samples": samples.len(), "samples_sha256": sha256(&samples),
                "missing_samples": atari.then(|| samples.len().saturating_sub(stored_levels(&bytes))),
            })
        }
        Item::Names(names) => json!({ "kind": "text", "count": names.len(), "samples": names }),
        Item::Font(font) => json!({ "kind": "font", "rows_of_A": font.glyphs[usize::from(b'A')] }),
        Item::Layout(layout) => {
            let ranges = layout
                .ranges
                .iter()
                .map(|range| [range.first, range.first + range.records.len() as u16 - 1]);
            let records = layout
                .records()
                .map(|(zone, it)| (zone, json!([it.kind, it.parent, it.x, it.y])));
            json!({
                "kind": "layout", "ranges": ranges.collect::<Vec<_>>(), "records": layout.records().count(),
                "samples": records.collect::<BTreeMap<_, _>>(),
            })
        }
        _ => json!({ "kind": "data" }),
    };
    ours["index"] = json!(number);
    ours["stored"] = json!(graphics.stored_size(number));
    ours["unpacked"] = json!(bytes.len());
    ours["bytes_sha256"] = json!(sha256(&bytes));
    ours
}

/// One copy of the Atari credits has a flipped bit, which LZW repeats.
fn repaired(bytes: &[u8]) -> String {
    let mend = |at: usize| {
        if bytes[at..].starts_with(&[0xA9, 0x08]) {
            0xB9
        } else {
            bytes[at]
        }
    };
    sha256(
        &img1::decode(&(0..bytes.len()).map(mend).collect::<Vec<_>>())
            .unwrap()
            .pixels,
    )
}

/// How many samples an Atari sound really holds, whatever it declares.
fn stored_levels(bytes: &[u8]) -> usize {
    let (mut count, mut repeat) = (0, None::<usize>);
    for nibble in bytes[2..]
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(usize::from)
    {
        (count, repeat) = match (repeat, nibble) {
            (None, 0) => (count, Some(0)),
            (None, _) => (count + 1, None),
            (Some(high), ..8) => (count + 8 * high + nibble + 3, None),
            (Some(high), _) => (count, Some(8 * high + nibble - 8)),
        };
    }
    count
}
