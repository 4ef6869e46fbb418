//! Reading a save.

use super::scramble::scramble;
use super::{
    Champion, Edition, GLOBALS_SIZE, Globals, Header, PARTS, Save, header, part_lengths, trimmed,
};
use crate::bytes::Reader;
use crate::checksum::Audit;
use crate::dungeon::Dungeon;
use crate::dungeon::check::{Checker, Outline};
use crate::{Error, Result};

const PENDING_EVENTS_OFFSET: usize = header::SIZE + 24;

impl Save {
    /// Reads a save of any supported edition, and checks all its checksums and its sense: counts,
    /// positions, references, loops and the timeline.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (save, outline) = Self::read_parts(bytes, &mut Audit::strict())?;
        save.check_against(&outline)?;
        Ok(save)
    }

    /// Reads a save whose party and events need not agree with its dungeon, as in those made by
    /// grafting on another dungeon. The checksums and the dungeon itself are still checked.
    pub fn read_lenient(bytes: &[u8]) -> Result<Self> {
        let (save, outline) = Self::read_parts(bytes, &mut Audit::strict())?;
        let checked = Checker::new(&save.dungeon, &outline).check_squares();
        checked.map_err(|error| error.within("dungeon", save.dungeon_offset()))?;
        Ok(save)
    }

    pub(crate) fn read_parts(bytes: &[u8], audit: &mut Audit) -> Result<(Self, Outline)> {
        let (header, checksums) = Header::read(bytes, audit)?;
        let (edition, order) = (header.edition, header.edition.order());
        let mut file = Reader::new(bytes, order, "header");
        file.seek(header::SIZE);
        let mut part = |index: usize, length: usize| {
            let offset = file.offset();
            let mut plain = file.enter(PARTS[index]).take(length)?.to_vec();
            let actual = scramble(&mut plain, header.keys[index], order);
            audit
                .verify(PARTS[index], offset, checksums[index], actual)
                .map(|()| plain)
        };

        let (globals, counts) =
            Globals::read(&mut Reader::new(&part(0, GLOBALS_SIZE)?, order, PARTS[0]))?;
        let (pending, slots) = (counts.pending_events, counts.events);
        if pending > slots {
            let problem = format!("{pending} events are pending in {slots} slots");
            return Err(Error::damaged(PARTS[0], PENDING_EVENTS_OFFSET, problem));
        }
        let lengths = part_lengths(edition, counts.active_groups.into(), slots.into());
        let mut plain = Vec::new();
        for (index, &length) in lengths.iter().enumerate().skip(1) {
            plain.extend(part(index, length)?);
        }

        let mut reader = Reader::new(&plain, order, "game state");
        let active_groups = reader.list(counts.active_groups.into())?;
        let mut champions: [Champion; 4] = Default::default();
        for champion in &mut champions {
            *champion = Champion::read(&mut reader, edition)?;
        }
        if edition == Edition::Dos {
            for champion in &mut champions {
                champion.read_portrait(file.enter("portraits"), edition)?;
            }
        }

        let (start, rest) = (file.offset(), &bytes[file.offset()..]);
        let in_dungeon = |error: Error| error.within("dungeon", start);
        let outline = Outline::read(rest, order).map_err(in_dungeon)?;
        let save = Self {
            header,
            globals,
            active_groups,
            champions,
            party: reader.get()?,
            events: reader.list(slots.into())?,
            timeline: reader.words(pending.into())?,
            timeline_leftovers: trimmed(reader.words((slots - pending).into())?),
            dungeon: Dungeon::read_sections(rest, order, &outline, audit).map_err(in_dungeon)?,
        };
        Ok((save, outline))
    }
}
