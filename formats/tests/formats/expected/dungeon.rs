use std::collections::BTreeMap;

use serde_json::{Value, json};
use torchlit_formats::dungeon::{Dungeon, Glyph, Link, Map, Text, ThingKind, ThingRef, Tile};
use torchlit_formats::{checksums, sha256};

use super::{hex, order_name};

pub fn describe_file(bytes: &[u8], expected: &Value) -> Value {
    let dungeon = Dungeon::read(bytes).unwrap();
    let mut uncompressed = dungeon.clone();
    uncompressed.encoding.compressed_id = None;
    let plain = uncompressed.write().unwrap();

    let mut ours = describe(&dungeon, bytes);
    ours["plain_size"] = json!(plain.len());
    ours["plain_sha256"] = json!(sha256(&plain));
    if let Some(id) = dungeon.encoding.compressed_id {
        let table = &dungeon.write().unwrap()[8..28];
        let bits = plain.iter().map(
            |byte| match table.iter().position(|common| common == byte) {
                Some(..4) => 3,
                Some(_) => 6,
                None => 10,
            },
        );
        ours["compression"] = json!({ "dungeon_id": id, "table_hex": hex(table), "stream_bits": bits.sum::<usize>() });
    }
    let asked = expected["sample_square_lists"]
        .as_array()
        .into_iter()
        .flatten();
    ours["sample_square_lists"] = (asked.map(|square| {
        let [map, x, y] = ["map", "x", "y"].map(|key| square[key].as_u64().unwrap() as u8);
        let things: Vec<u16> = dungeon
            .things(map.into(), x, y)
            .map(|thing| Link::from(thing).0)
            .collect();
        json!({ "map": map, "x": x, "y": y, "things": things })
    }))
    .collect();
    ours
}

pub fn describe(dungeon: &Dungeon, file: &[u8]) -> Value {
    let records = &dungeon.records;
    let tiles = || dungeon.maps.iter().flat_map(|map| &map.tiles);
    let by_type = |count: &dyn Fn(ThingKind) -> usize| -> Vec<usize> {
        (0..16)
            .map(|number| ThingKind::from_number(number).map_or(0, count))
            .collect()
    };
    let free = |kind| {
        (0..records.count(kind) as u16)
            .filter(|&index| {
                records
                    .get(ThingRef {
                        kind,
                        index,
                        cell: 0,
                    })
                    .is_none()
            })
            .count()
    };
    let texts: Vec<(usize, String)> = (records.texts.iter().enumerate())
        .filter(|(_, record)| !record.is_free())
        .map(|(index, record)| {
            (
                index,
                spell_out(dungeon.text_at(record.thing.offset).unwrap()),
            )
        })
        .collect();
    let all_texts = texts
        .iter()
        .map(|(_, text)| text.as_str())
        .collect::<Vec<_>>()
        .join("\0");

    let mut map_data = 0;
    let maps: Vec<Value> = dungeon
        .maps
        .iter()
        .map(|map| describe_map(map, &mut map_data))
        .collect();
    json!({
        "byte_order": order_name(dungeon.encoding.order),
        "ornament_seed": dungeon.ornament_seed,
        "map_count": maps.len(),
        "map_data_bytes": map_data,
        "text_words": dungeon.text_data.len(),
        "start": { "x": dungeon.start.x, "y": dungeon.start.y, "direction": dungeon.start.direction },
        "first_thing_slots": dungeon.first_thing_slots,
        "squares_with_things": tiles().filter(|tile| tile.has_list()).count(),
        "thing_counts": by_type(&|kind| records.count(kind)),
        "free_records": by_type(&free),
        "things_on_squares": tiles().flat_map(|tile| records.list(tile.first_thing)).count(),
        "section_offsets": section_offsets(dungeon, map_data),
        "stored_checksum": checksums(file).iter().find(|sum| sum.part == "dungeon data").map(|sum| sum.stored),
        "computed_checksum": dungeon.checksum().unwrap(),
        "maps": maps,
        "map_sizes": dungeon.maps.iter().map(|map| [map.width, map.height]).collect::<Vec<_>>(),
        "all_texts_sha256": sha256(all_texts.as_bytes()),
        "texts": texts.into_iter().collect::<BTreeMap<_, _>>(),
    })
}

fn describe_map(map: &Map, offset: &mut usize) -> Value {
    let squares: Vec<u8> = map.tiles.iter().map(Tile::to_byte).collect();
    let start = *offset;
    let lists = [
        &map.creatures,
        &map.wall_ornaments,
        &map.floor_ornaments,
        &map.door_ornaments,
        &map.padding,
    ];
    *offset += squares.len() + lists.map(Vec::len).iter().sum::<usize>();
    json!({
        "level": map.level, "width": map.width, "height": map.height, "origin": [map.origin_x, map.origin_y],
        "data_offset": start, "difficulty": map.difficulty, "floor_set": map.floor_set, "wall_set": map.wall_set,
        "door_sets": map.door_sets, "random_wall_ornaments": map.random_wall_ornaments,
        "random_floor_ornaments": map.random_floor_ornaments, "creature_types": map.creatures,
        "wall_ornaments": map.wall_ornaments, "floor_ornaments": map.floor_ornaments, "door_ornaments": map.door_ornaments,
        "square_kind_counts": (0..7).map(|kind| squares.iter().filter(|&&byte| byte >> 5 == kind).count()).collect::<Vec<_>>(),
        "squares_sha256": sha256(&squares),
    })
}

fn section_offsets(dungeon: &Dungeon, map_data: usize) -> BTreeMap<String, usize> {
    let columns: usize = dungeon.maps.iter().map(|map| usize::from(map.width)).sum();
    let mut sections = vec![
        ("columns".to_owned(), 2 * columns),
        (
            "first_things".into(),
            2 * usize::from(dungeon.first_thing_slots),
        ),
        ("text_data".into(), 2 * dungeon.text_data.len()),
    ];
    for (kind, size) in ThingKind::ALL
        .into_iter()
        .zip([4, 6, 4, 8, 16, 4, 4, 4, 4, 8, 4, 8, 4])
    {
        sections.push((kind.to_string(), size * dungeon.records.count(kind)));
    }
    sections.extend([("map_data".into(), map_data), ("end".into(), 0)]);
    let first = 44 + 16 * dungeon.maps.len();
    let starts = sections.into_iter().scan(first, |at, (name, length)| {
        Some((name, std::mem::replace(at, *at + length)))
    });
    starts.collect()
}

/// The reference writes most escapes as their two codes.
fn spell_out(text: Text) -> String {
    let spell = |glyph| match glyph {
        Glyph::Symbol(code) => format!("{{29:{code}}}"),
        Glyph::Phrase(code @ (..2 | 4..)) => format!("{{30:{code}}}"),
        _ => Text {
            glyphs: vec![glyph],
        }
        .to_string(),
    };
    text.glyphs.into_iter().map(spell).collect()
}
