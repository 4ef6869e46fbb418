//! Writing a save.

use super::scramble::scramble;
use super::state::Counts;
use super::{Save, part_lengths};
use crate::Result;
use crate::bytes::Writer;
use crate::error::fit;

impl Save {
    /// The file. This fails only for values that the format cannot hold, so that any state can be
    /// rescued; [`Save::check`] says whether [`Save::read`] will accept it.
    pub fn write(&self) -> Result<Vec<u8>> {
        let (edition, order) = (self.header.edition, self.header.edition.order());
        let mut parts = self.plain_parts()?;
        let checksums =
            std::array::from_fn(|i| scramble(&mut parts[i], self.header.keys[i], order));

        let mut writer = Writer::new(order);
        writer.raw(&self.header.write(checksums)?);
        writer.raw(&parts.concat());
        if !edition.is_early() {
            for champion in &self.champions {
                champion.write_portrait(&mut writer, edition)?;
            }
        }
        let (dungeon, _) =
            (self.dungeon.write_plain(order)).map_err(|error| error.within("dungeon", 0))?;
        writer.raw(&dungeon);
        Ok(writer.bytes)
    }

    fn plain_parts(&self) -> Result<[Vec<u8>; 5]> {
        let edition = self.header.edition;
        let counts = Counts {
            pending_events: fit(self.timeline.len(), self.events.len(), "pending events")?,
            events: fit(self.events.len(), u16::MAX.into(), "event slots")?,
            active_groups: fit(
                self.active_groups.len(),
                u16::MAX.into(),
                "active group slots",
            )?,
        };
        let mut parts = [(); 5].map(|()| Writer::new(edition.order()));
        let [globals, groups, party, events, timeline] = &mut parts;
        self.globals.write(&counts, globals);
        groups.list(&self.active_groups);
        for champion in &self.champions {
            champion.write(party, edition)?;
        }
        party.put(&self.party);
        events.list(&self.events);
        timeline.list(&self.timeline);
        timeline.list(&self.timeline_leftovers);

        let lengths = part_lengths(edition, self.active_groups.len(), self.events.len());
        for (part, length) in parts.iter_mut().zip(lengths) {
            part.bytes.resize(length, 0);
        }
        Ok(parts.map(|part| part.bytes))
    }
}
