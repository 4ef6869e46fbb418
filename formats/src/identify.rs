//! Telling what a file is from its content.

use std::fmt::{self, Display};

use crate::checksum::{Audit, Checksum, sha256};
use crate::codec::rnc;
use crate::{Error, Flaw, animation, csbwin, dungeon, ftl, graphics, hints, save, song, tng};

/// The kinds of file. Each is read by the module of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// DUNGEON.DAT.
    Dungeon,
    /// GRAPHICS.DAT.
    Graphics,
    /// A saved game.
    Save,
    /// SONG.DAT.
    Song,
    /// TITLE or END.
    Animation,
    /// An FTL container.
    Ftl,
    /// A Dungeon Keeper thing list.
    Tng,
    /// The hints for Chaos Strikes Back.
    Hints,
}

/// The name of its module, such as `dungeon`.
impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Says which reader a file is for, from its first bytes and its length.
///
/// A damaged file is recognised as long as its header is, and so are related files that cannot be
/// read, such as those of Dungeon Master II. For those the reader gives [`Error::Unsupported`],
/// which names them.
pub fn identify(bytes: &[u8]) -> Option<Kind> {
    // Saves, dungeons and thing lists have no signature, so their first bytes could pass for one.
    // A list of 1,153 things begins just like a compressed dungeon.
    let list_signs = tng::likeness(bytes);
    Some(if list_signs == 2 || tng::is_text(bytes) {
        Kind::Tng
    } else if save::is_save(csbwin::after_prefix(bytes)) {
        Kind::Save
    } else if hints::is_hints(bytes) {
        Kind::Hints
    } else if dungeon::is_dungeon(bytes) {
        Kind::Dungeon
    } else if bytes.starts_with(song::START) {
        Kind::Song
    } else if bytes.starts_with(animation::START) {
        Kind::Animation
    } else if bytes.starts_with(&ftl::MAGIC.to_be_bytes()) {
        Kind::Ftl
    } else if !matches!(graphics::Edition::detect(bytes), Err(Error::Damaged { .. })) {
        Kind::Graphics
    } else if list_signs == 1 || rnc::is_packed(bytes) {
        Kind::Tng
    } else {
        return None;
    })
}

/// Every checksum of a file, right or wrong, as far as it can be read.
pub fn checksums(bytes: &[u8]) -> Vec<Checksum> {
    let mut audit = Audit::survey();
    match identify(bytes) {
        Some(Kind::Dungeon) => drop(dungeon::Dungeon::read_audited(bytes, &mut audit)),
        Some(Kind::Save) => drop(save::Save::read_parts(bytes, &mut audit)),
        Some(Kind::Ftl) => drop(ftl::Module::read_audited(bytes, &mut audit)),
        Some(Kind::Tng) => drop(tng::ThingList::read_audited(bytes, &mut audit)),
        _ => {}
    }
    audit.seen
}

/// What reading a dungeon or a save mends or passes over.
pub fn flaws(bytes: &[u8]) -> Vec<Flaw> {
    let mut audit = Audit::strict();
    match identify(bytes) {
        Some(Kind::Dungeon) => drop(dungeon::Dungeon::read_audited(bytes, &mut audit)),
        Some(Kind::Save) => drop(save::Save::read_audited(bytes, &mut audit)),
        _ => {}
    }
    audit.flaws
}

/// The release that a file is from, if it is one of the known originals, unchanged.
pub fn release(bytes: &[u8]) -> Option<&'static str> {
    release_by_hash(&sha256(bytes))
}

/// The same for a file whose [`sha256`] is known.
pub fn release_by_hash(hash: &str) -> Option<&'static str> {
    RELEASES
        .iter()
        .find(|(_, hashes)| hashes.contains(&hash))
        .map(|&(name, _)| name)
}

const RELEASES: &[(&str, &[&str])] = &[
    (
        "Dungeon Master 3.4 for DOS, in English",
        &[
            "d90b6b1c38fd17e41d63682f8afe5ca3341565b5f5ddae5545f0ce78754bdd85", // DUNGEON.DAT
            "2c3aa836925c64c09402bafb03c645932bd03c4f003ad9a86542383b078ecf8e", // GRAPHICS.DAT
            "71e1ba82b7f3cfeb99ae181bd9d685201bdc2b11f42643460120ddcb3470c177", // SONG.DAT
            "adc7f1916eeef343849f23c047977d307495b29793b796a54aa427ba71dd3745", // TITLE
            "b08c847af22f09617000f45f3699ac7b3e9090c8b4344eb3a3e4984aa44b90d3", // END
        ],
    ),
    (
        "Dungeon Master for the Atari ST, as shipped with CSBWin",
        &[
            "a26f0edc4fb13e3d38551d91ad7c24f517257cfc689affe72d657f4e423853b2", // DUNGEON.DAT
            "196cb349827e8926e2763fa61ecbe8e10810003045ef72a435b7da4dded56d8e", // GRAPHICS.DAT
        ],
    ),
    (
        "Chaos Strikes Back for the Atari ST, as shipped with CSBWin",
        &[
            "3cafd2fb9f255df93e99ae27d4bf60ff22cc8e43cfa90de7d29c04172b2542ba", // DUNGEON.DAT
            "7cceef26a20acec6c5f9de659a6a0c57cdb24908687a2ca3a58e3c62cc6b0593", // GRAPHICS.DAT
        ],
    ),
    (
        "Dungeon Master 3.4 for DOS, in three languages",
        &[
            "291eb38eab683317a2500e13363148425f059a2d35f929257d809174f625a4dc", // GRAPHICS.DAT
            "290543621ae7c465fee9651c4d3c44f5dc268f5e16fffc75da82a440274c0571", // DUNGEONF.DAT
            "b2478d5cc3213725329cb42684f0309e5e95fd6789dc2cb0c3377b178ad75817", // DUNGEONG.DAT
        ],
    ),
    (
        "Dungeon Master 3.6 for the Amiga",
        &[
            "977003493187016d4f86697ada838e45ed8e82cdab48ab50fe4774cad85d6f17", // Graphics.DAT
            "5fe6eb9e6485aab49941459fb24f1c1b1baf3a16b224072a276a5718be948f2b", // DungeonF.DAT
            "eff4f6175006ed94c83113cab9db8774310e7e974ecb5ca96a29ed6c5f7afb38", // DungeonG.DAT
        ],
    ),
    (
        "Dungeon Master 1.0 for the Atari ST",
        &[
            "e0daae7b956c10ae94c097e5294c6eb5fce5b3280bd1e29d96f2c2a51d5a863f", // GRAPHICS.DAT
            "f388d156d2533abb90efb1235194d9d4f90e041193d8190e6a1efab809acf681", // DUNGEON.DAT
        ],
    ),
    (
        "Dungeon Master 1.2 for the Atari ST, in English",
        &[
            "0db918d30a2cca24da067f72f8a050366a739cbbaf4bca50300e2556314f667e", // DUNGEON.DAT
        ],
    ),
    (
        "Dungeon Master 1.2 for the Atari ST, in German",
        &[
            "85e2017ec6bec3d27389cca6d2b3fcd201025f6f9775363fa483ba2ef6355141", // DUNGEON.DAT
        ],
    ),
    (
        "Dungeon Master 1.3 for the Atari ST, in French",
        &[
            "e0f5696a5eb792b7ece238f5d5b49c3967ce64c268e0978b658d2bf67b54be3c", // DUNGEON.DAT
        ],
    ),
    (
        "Dungeon Master for the PC-98",
        &[
            "f587c50fb40fad9a1ce71dedde873df9b2774a4c4ff0b69c5c950f69c1fea679", // DUNGEON.DAT
        ],
    ),
];
