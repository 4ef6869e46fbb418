//! Reading a save.

use super::scramble::scramble;
use super::state::Counts;
use super::{
    Champion, Edition, GLOBALS_SIZE, Globals, Header, PARTS, Save, header, part_lengths, trimmed,
};
use crate::bytes::Reader;
use crate::checksum::Audit;
use crate::dungeon::Dungeon;
use crate::dungeon::check::{Checker, Outline};
use crate::{Error, Result, csbwin};

const PENDING_EVENTS_OFFSET: usize = header::SIZE + 24;
/// The Amiga's version 3.6 never checks this one.
pub(super) const CHAMPIONS_PART: usize = 2;

impl Save {
    /// Reads a save of any supported edition, checks all its checksums, and makes sure that it
    /// makes sense: counts, positions, references, loops and the timeline.
    /// [`flaws`](crate::flaws) says what had to be mended for that.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_audited(bytes, &mut Audit::strict())
    }

    /// Reads a save and leaves its party and events as they are, even if they disagree with its
    /// dungeon. The checksums are still checked, and the dungeon itself is made sound.
    pub fn read_lenient(bytes: &[u8]) -> Result<Self> {
        let (mut save, outline) = Self::read_parts(bytes, &mut Audit::strict())?;
        let mut checker = Checker::new(&save.dungeon, &outline);
        (checker.check_squares())
            .map_err(|error| error.within("dungeon", save.dungeon_offset()))?;
        checker.findings.repair(&mut save.dungeon);
        Ok(save)
    }

    pub(crate) fn read_audited(bytes: &[u8], audit: &mut Audit) -> Result<Self> {
        let (mut save, outline) = Self::read_parts(bytes, audit)?;
        let findings = save.examine(&outline)?;
        audit.flaws.extend(findings.repair(&mut save));
        save.tidy_timeline();
        Ok(save)
    }

    pub(crate) fn read_parts(bytes: &[u8], audit: &mut Audit) -> Result<(Self, Outline)> {
        if csbwin::is_extended(bytes) {
            return Err(csbwin::unsupported(bytes, "a saved game"));
        }
        let mut parts = Parts::open(bytes, audit)?;
        let (globals, counts) = parts.globals(audit)?;
        let (pending, slots) = (counts.pending_events, counts.events);
        if pending > slots {
            let problem = format!("{pending} events are pending in {slots} slots");
            return Err(Error::damaged(PARTS[0], PENDING_EVENTS_OFFSET, problem));
        }
        let plain = parts.up_to(PARTS.len(), &counts, audit)?;

        let order = parts.header.edition.order();
        let mut reader = Reader::new(&plain, order, "game state");
        let active_groups = reader.list(counts.active_groups.into())?;
        let champions = parts.champions(&mut reader)?;

        let start = parts.file.offset();
        let (outline, dungeon) = audit.within("dungeon", start, |audit| {
            let outline = Outline::read(&bytes[start..], order)?;
            let dungeon = Dungeon::read_sections(&bytes[start..], order, &outline, audit)?;
            Ok((outline, dungeon))
        })?;
        let save = Self {
            header: parts.header,
            globals,
            active_groups,
            champions,
            party: reader.get()?,
            events: reader.list(slots.into())?,
            timeline: reader.words(pending.into())?,
            timeline_leftovers: trimmed(reader.words((slots - pending).into())?),
            dungeon,
        };
        Ok((save, outline))
    }
}

/// Unscrambles the parts of a file, one after the other.
pub(super) struct Parts<'a> {
    pub header: Header,
    checksums: [u16; 5],
    file: Reader<'a>,
}

impl<'a> Parts<'a> {
    pub fn open(bytes: &'a [u8], audit: &mut Audit) -> Result<Self> {
        let (header, checksums) = Header::read(bytes, audit)?;
        let mut file = Reader::new(bytes, header.edition.order(), "header");
        file.seek(header::SIZE);
        Ok(Self {
            header,
            checksums,
            file,
        })
    }

    pub fn globals(&mut self, audit: &mut Audit) -> Result<(Globals, Counts)> {
        let plain = self.next(0, GLOBALS_SIZE, audit)?;
        Globals::read(&mut Reader::new(&plain, self.file.order, PARTS[0]))
    }

    /// The parts after the global data and before `end`, joined.
    pub fn up_to(&mut self, end: usize, counts: &Counts, audit: &mut Audit) -> Result<Vec<u8>> {
        let lengths = part_lengths(
            self.header.edition,
            counts.active_groups.into(),
            counts.events.into(),
        );
        let mut plain = Vec::new();
        for (index, &length) in lengths.iter().enumerate().take(end).skip(1) {
            plain.extend(self.next(index, length, audit)?);
        }
        Ok(plain)
    }

    /// The four records at `reader`. Portraits that are kept apart come next in the file.
    pub fn champions(&mut self, reader: &mut Reader) -> Result<[Champion; 4]> {
        let edition = self.header.edition;
        let mut champions: [Champion; 4] = Default::default();
        for champion in &mut champions {
            *champion = Champion::read(reader, edition)?;
            if !edition.is_early() {
                champion.read_portrait(self.file.enter("portraits"), edition)?;
            }
        }
        Ok(champions)
    }

    fn next(&mut self, index: usize, length: usize, audit: &mut Audit) -> Result<Vec<u8>> {
        let offset = self.file.offset();
        let mut plain = self.file.enter(PARTS[index]).take(length)?.to_vec();
        let actual = scramble(&mut plain, self.header.keys[index], self.file.order);
        let is_unchecked =
            self.header.edition == Edition::Amiga3DungeonMaster && index == CHAMPIONS_PART;
        if !is_unchecked {
            audit.verify(PARTS[index], offset, self.checksums[index], actual)?;
        }
        Ok(plain)
    }
}
