//! The number by which a recording names its dungeon.

use torchlit_formats::dungeon::{ChampionText, Dungeon, Encoding, Text};

/// A checksum of all in a dungeon that decides how it plays. Its encoding and its words do not, so
/// a translation has the same one. Recordings store this, so the way it is made can never change.
pub fn fingerprint(dungeon: &Dungeon) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    let mut wordless = Dungeon {
        encoding: Encoding::default(),
        text_data: Text::default().encode(),
        leftovers: Default::default(),
        ..dungeon.clone()
    };
    for record in &mut wordless.records.texts {
        let text = dungeon.text_at(std::mem::take(&mut record.thing.offset));
        if let Some(Ok(champion)) = text.as_ref().map(ChampionText::parse) {
            let reserves = [champion.health, champion.stamina, champion.mana];
            checksum.update(reserves.map(u16::to_le_bytes).as_flattened());
            checksum.update(&champion.statistics);
            checksum.update(&champion.skills);
        }
    }
    // With the seed in it, the plain form might look compressed, and could not be written.
    checksum.update(&std::mem::take(&mut wordless.ornament_seed).to_le_bytes());
    checksum.update(&wordless.write().unwrap_or_default());
    checksum.finalize()
}
