//! The summaries of a dungeon and of a saved game.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use torchlit_assets::label::Label;
use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::{ChampionText, Dungeon, Map, ThingKind, ThingRef};
use torchlit_formats::save::{Champion, Gauge, Save};
use torchlit_game::{Campaign, is_new_adventure};

use super::summary::{Summary, counted, listed};
use crate::save::unplayable;

fn facing(direction: impl TryInto<usize>) -> &'static str {
    let name = direction
        .try_into()
        .ok()
        .and_then(|index| ["north", "east", "south", "west"].get(index));
    name.unwrap_or(&"nowhere")
}

pub fn dungeon(dungeon: &Dungeon) -> Summary {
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

    let label = Label::of(dungeon);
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
    let map = |map: &Map| json!({ "level": map.level, "width": map.width, "height": map.height });
    Summary {
        edition: format!("{} for {machines}{packing}", encoding.order),
        gist: format!(
            "{}, {}",
            counted(maps.len(), "map"),
            counted(champions.len(), "champion")
        ),
        rows: [
            Vec::from_iter(Some(("Title", label.byline())).filter(|row| !row.1.is_empty())),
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
            "title": Some(&label.title).filter(|it| !it.is_empty()),
            "author": Some(&label.author).filter(|it| !it.is_empty()),
        }),
    }
}

pub fn save(save: &Save) -> Summary {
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
        json!({
            "name": it.name.to_string(), "title": it.title.to_string(),
            "health": health, "stamina": stamina, "mana": mana,
        })
    };
    let warning = unplayable(save).map(|error| format!("it cannot be played: {error}"));
    let story = if is_new_adventure(save) {
        "the campaign of Chaos Strikes Back, at its start".into()
    } else {
        Campaign::of_save(save).to_string()
    };
    let inner = dungeon(&save.dungeon);
    let mut rows = vec![("Game", story)];
    rows.extend(save.members().iter().map(member));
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
    let caveat = if warning.is_some() {
        ", not playable"
    } else {
        ""
    };
    Summary {
        edition: save.header.edition.to_string(),
        gist: format!(
            "{} on map {} at tick {}{caveat}",
            counted(save.members().len(), "champion"),
            globals.map,
            globals.time
        ),
        rows,
        details: json!({
            "game": Campaign::of_save(save).to_string(),
            "new_adventure": is_new_adventure(save),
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
