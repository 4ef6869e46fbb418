//! Telling a container from its content.

use std::fmt::{self, Display};
use std::io::{self, Read};
use std::path::Path;

use torchlit_formats::disk;

use super::{Source, zip};
use crate::failure::Failure;

/// How much of a file tells its format, unless it is a ZIP with something before it.
pub(super) const START: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Zip,
    SevenZip,
    Lha,
    Gzip,
    Tar,
    Floppy(disk::Format),
    Foreign(&'static Foreign),
}

/// A container in which the games are passed round, but which cannot be read here.
#[derive(Debug, PartialEq, Eq)]
pub struct Foreign {
    signatures: &'static [&'static [u8]],
    name: &'static str,
    noun: &'static str,
    advice: &'static str,
}

static FOREIGN: [Foreign; 5] = [
    Foreign {
        signatures: &[b"Rar!"],
        name: "rar",
        noun: "RAR archive",
        advice: "Unpack it, and name the folder.",
    },
    Foreign {
        signatures: &[b"CAPS"],
        name: "ipf",
        noun: "IPF floppy image",
        advice: "Use an ADF, ST or STX image of the same disk, or copy its files off in an emulator.",
    },
    Foreign {
        signatures: &[b"DMS!"],
        name: "dms",
        noun: "DMS floppy image",
        advice: "Unpack it to an ADF, for instance with `xdms u FILE`.",
    },
    Foreign {
        signatures: &[b"XPKF"],
        name: "xpk",
        noun: "XPK-packed file",
        advice: "Unpack it, for instance with `ancient decompress FILE OUT`.",
    },
    Foreign {
        signatures: &[b"UAE-1ADF", b"UAE--ADF"],
        name: "extended-adf",
        noun: "extended ADF floppy image",
        advice: "Use a plain ADF of the same disk, or copy its files off in an emulator.",
    },
];

impl Foreign {
    pub fn refusal(&self) -> Failure {
        let cause = format!("this {} cannot be read in place", self.noun);
        Failure::new(cause).advise(self.advice)
    }
}

impl Format {
    /// Whether a name ends as those of containers do. It never decides how a file is read.
    pub fn is_usual_ending(path: &Path) -> bool {
        const ENDINGS: [&str; 17] = [
            "zip", "7z", "lha", "lzh", "gz", "tgz", "tar", "st", "msa", "stx", "img", "ima", "adf",
            "adz", "rar", "ipf", "dms",
        ];
        let ending = path.extension().unwrap_or_default();
        ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
    }

    /// Leaves `source` at its start.
    pub fn of(source: &mut dyn Source) -> io::Result<Option<Self>> {
        let mut start = Vec::new();
        source.take(START).read_to_end(&mut start)?;
        let format = Self::by_start(&start).or_else(|| zip::ends(source).then_some(Self::Zip));
        source.rewind()?;
        Ok(format)
    }

    pub(super) fn by_start(start: &[u8]) -> Option<Self> {
        let is_it = |it: &&Foreign| it.signatures.iter().any(|it| start.starts_with(it));
        Some(match start {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [b'7', b'z', 0xBC, 0xAF, 0x27, 0x1C, ..] => Self::SevenZip,
            [_, _, b'-', b'l', b'h' | b'z', _, b'-', ..] => Self::Lha,
            [0x1F, 0x8B, 8, ..] => Self::Gzip,
            _ if start.get(257..262) == Some(b"ustar") => Self::Tar,
            _ => match FOREIGN.iter().find(is_it) {
                Some(foreign) => Self::Foreign(foreign),
                None => Self::Floppy(disk::Format::of(start)?),
            },
        })
    }

    /// Its name for scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Zip => "zip",
            Self::SevenZip => "7z",
            Self::Lha => "lha",
            Self::Gzip => "gzip",
            Self::Tar => "tar",
            Self::Floppy(_) => "floppy",
            Self::Foreign(foreign) => foreign.name,
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Zip => "ZIP",
            Self::SevenZip => "7z archive",
            Self::Lha => "LHA archive",
            Self::Gzip => "gzip file",
            Self::Tar => "tar archive",
            Self::Floppy(format) => return format.fmt(f),
            Self::Foreign(foreign) => foreign.noun,
        })
    }
}
