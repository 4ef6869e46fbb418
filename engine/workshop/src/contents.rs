//! A file of any supported kind, read and checked.

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::ftl::Module;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::hints::Hints;
use torchlit_formats::save::Save;
use torchlit_formats::song::Song;
use torchlit_formats::tng::ThingList;
use torchlit_formats::{Error, Kind, identify};

pub enum Contents {
    Dungeon(Box<Dungeon>),
    Graphics(Graphics),
    Save(Box<Save>),
    Song(Song),
    Animation(Animation),
    Ftl(Module),
    Tng(ThingList),
    Hints(Hints),
}

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is empty")]
    Empty,
    #[error("unknown file: the header at offset 0 is not that of any format that Torchlit reads")]
    Unknown,
    #[error("damaged {}: {}", noun(*.0), .1)]
    Damaged(Kind, Error),
    #[error(transparent)]
    Unsupported(Error),
}

/// What a person would call a kind of file.
pub fn noun(kind: Kind) -> String {
    match kind {
        Kind::Save => "saved game".into(),
        Kind::Ftl => "FTL container".into(),
        Kind::Tng => "Dungeon Keeper thing list".into(),
        Kind::Hints => "hint file".into(),
        _ => kind.to_string(),
    }
}

impl Contents {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let kind = identify(bytes).ok_or(if bytes.is_empty() {
            Unreadable::Empty
        } else {
            Unreadable::Unknown
        })?;
        let contents = match kind {
            Kind::Dungeon => Dungeon::read(bytes).map(Box::new).map(Self::Dungeon),
            Kind::Graphics => Graphics::read(bytes)
                .and_then(|graphics| graphics.check().map(|()| Self::Graphics(graphics))),
            Kind::Save => Save::read_lenient(bytes).map(Box::new).map(Self::Save),
            Kind::Song => Song::read(bytes).map(Self::Song),
            Kind::Animation => Animation::read(bytes).map(Self::Animation),
            Kind::Ftl => Module::read(bytes).map(Self::Ftl),
            Kind::Tng => ThingList::read(bytes).map(Self::Tng),
            Kind::Hints => Hints::read(bytes).map(Self::Hints),
            _ => return Err(Unreadable::Unknown),
        };
        contents.map_err(|error| match error {
            Error::Unsupported(_) => Unreadable::Unsupported(error),
            _ => Unreadable::Damaged(kind, error),
        })
    }
}
