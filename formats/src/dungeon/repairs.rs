//! The changes that make a flawed dungeon sound.

use super::{Dungeon, Link, Text, TextRecord, Thing, ThingKind, ThingRef};

/// Where a link is kept.
#[derive(Clone, Copy)]
pub(super) enum Holder {
    /// `slot` is the offset of the square's entry in the first-thing table.
    Square {
        map: usize,
        x: u8,
        y: u8,
        slot: usize,
    },
    /// The thing that comes before it in a list.
    Before(ThingRef),
    /// A chest or a group.
    Inside(ThingRef),
}

impl Holder {
    pub fn lead_to(self, dungeon: &mut Dungeon, link: Link) {
        let records = &mut dungeon.records;
        let kept = match self {
            Self::Square { map, x, y, .. } => dungeon.maps[map]
                .tile_mut(x, y)
                .map(|tile| &mut tile.first_thing),
            Self::Before(thing) => records.next_mut(thing),
            Self::Inside(ThingRef {
                kind: ThingKind::Group,
                index,
                ..
            }) => Some(&mut records.groups[usize::from(index)].thing.possessions),
            Self::Inside(chest) => {
                Some(&mut records.containers[usize::from(chest.index)].thing.contents)
            }
        };
        if let Some(kept) = kept {
            *kept = link;
        }
    }
}

/// Parts a list from the `shared` tail of another. In the original, a shared sensor or door works
/// on both squares, so this list gets copies of those while their tables have room. Objects and
/// creatures stay with the other list.
pub(super) fn part(dungeon: &mut Dungeon, holder: Holder, shared: Link) {
    holder.lead_to(dungeon, Link::END);
    let records = &mut dungeon.records;
    let is_fixture = |thing: &ThingRef| thing.kind <= ThingKind::Sensor;
    let tail = records.list(shared).take_while(is_fixture);
    let tail: Vec<_> = tail
        .map_while(|thing| Some((records.get(thing)?, thing.cell)))
        .collect();
    let copies: Vec<_> = (tail.into_iter())
        .map_while(|(thing, cell)| Some(records.add(thing).ok()?.in_cell(cell)))
        .collect();
    let first = records.link(&copies);
    if !matches!(holder, Holder::Inside(_)) {
        holder.lead_to(dungeon, first);
    }
}

/// The offset of an empty text at the very end of the text data. It also ends a text that ran on.
fn closing_word(dungeon: &mut Dungeon) -> u16 {
    let end = Text::default().encode();
    if !dungeon.text_data.ends_with(&end) {
        dungeon.text_data.extend(end);
    }
    (dungeon.text_data.len() - 1).min(TextRecord::MAX_OFFSET.into()) as u16
}

/// A text that starts beyond the data becomes empty, and is hidden.
pub(super) fn end_text(dungeon: &mut Dungeon, index: u16) {
    let last = closing_word(dungeon);
    let text = &mut dungeon.records.texts[usize::from(index)].thing;
    if text.offset >= last {
        (text.offset, text.visible) = (last, false);
    }
}

pub(super) fn blank_scroll(dungeon: &mut Dungeon, index: u16) {
    let blank = TextRecord {
        offset: closing_word(dungeon),
        ..TextRecord::default()
    };
    // A table that is full has every text that a scroll can name.
    if let Ok(text) = dungeon.records.add(Thing::Text(blank)) {
        dungeon.records.scrolls[usize::from(index)].thing.text = text.index;
    }
}
