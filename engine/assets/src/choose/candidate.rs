//! What is remembered of one file: enough to choose by, and none of its bytes.

use std::path::{Path, PathBuf};

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::hints::Hints;
use torchlit_formats::save::Save;
use torchlit_formats::song::Song;
use torchlit_formats::{Kind, release_by_hash};
use torchlit_game::is_new_adventure;

use super::Plan;
use crate::edition::{Edition, Language};
use crate::failure::Failure;

/// Names count for nothing, except to break a tie and to know a file that is past recognising.
const USUAL_NAMES: [(&str, Kind); 14] = [
    ("GRAPHICS.DAT", Kind::Graphics),
    ("DUNGEON.DAT", Kind::Dungeon),
    ("DUNGEONF.DAT", Kind::Dungeon),
    ("DUNGEONG.DAT", Kind::Dungeon),
    ("SONG.DAT", Kind::Song),
    ("TITLE", Kind::Animation),
    ("END", Kind::Animation),
    ("DMSAVE.DAT", Kind::Save),
    ("DMSAVE.BAK", Kind::Save),
    ("DMGAME.DAT", Kind::Save),
    ("DMGAME.BAK", Kind::Save),
    ("CSBGAME.DAT", Kind::Save),
    ("CSBGAME.BAK", Kind::Save),
    ("MINI.DAT", Kind::Save),
];

/// The sizes of Dungeon Master's dungeon on the first Atari disks, of which damaged copies went
/// round, and in English on the Amiga. No list of hashes has them all.
const SIZES_OF_ORIGINALS: [usize; 3] = [33_286, 33_314, 25_006];
/// Four times the largest real save. Those of a game are all held in memory.
const MAX_SAVE: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Pictures(Edition, Vec<Language>),
    Dungeon(Plan, Option<Language>),
    /// One that cannot be read has no plan. It is still listed, with what is wrong.
    Save(Option<Plan>),
    /// A save of Chaos Strikes Back's campaign at its very start, which is how that is kept.
    Campaign(Plan),
    Song,
    Opening,
    Ending,
    Hints,
}

#[derive(Clone, Debug)]
pub(super) struct Description {
    pub content: Content,
    /// It is a file of one of FTL's releases.
    pub is_original: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub path: PathBuf,
    pub hash: String,
    pub content: Content,
    pub is_original: bool,
    pub has_usual_name: bool,
    pub is_in_container: bool,
}

impl Candidate {
    pub fn edition(&self) -> Option<Edition> {
        match self.content {
            Content::Pictures(edition, _) => Some(edition),
            _ => None,
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.content {
            Content::Dungeon(plan, _) | Content::Campaign(plan) => Some(plan),
            Content::Save(plan) => plan.as_ref(),
            _ => None,
        }
    }

    pub fn is_dungeon(&self) -> bool {
        matches!(self.content, Content::Dungeon(..))
    }

    pub fn is_save(&self) -> bool {
        matches!(self.content, Content::Save(_) | Content::Campaign(_))
    }

    /// The multilingual editions go by the last letter of the name, whatever the texts say.
    pub fn language(&self) -> Language {
        match self.content {
            _ if self.is_called("DUNGEONF.DAT") => Language::French,
            _ if self.is_called("DUNGEONG.DAT") => Language::German,
            Content::Dungeon(_, Some(language)) => language,
            _ => Language::English,
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        (self.path.file_name()).is_some_and(|it| it.eq_ignore_ascii_case(name))
    }

    pub fn is_backup(&self) -> bool {
        (self.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("BAK"))
    }

    pub fn steps_to(&self, other: &Path) -> usize {
        steps(&self.path, other)
    }
}

/// How many folders up and down it is from one file to another.
pub(super) fn steps(from: &Path, to: &Path) -> usize {
    let [here, there] = [from, to].map(|path| path.parent().unwrap_or(path));
    let shared = here.iter().zip(there).take_while(|(a, b)| a == b).count();
    here.iter().count() + there.iter().count() - 2 * shared
}

pub(super) fn kind_by_name(path: &Path) -> Option<Kind> {
    let name = path.file_name()?;
    let mut usual = USUAL_NAMES.iter();
    usual
        .find(|it| name.eq_ignore_ascii_case(it.0))
        .map(|it| it.1)
}

/// None for a kind of file that no game needs.
pub(super) fn describe(
    kind: Kind,
    bytes: &[u8],
    hash: &str,
) -> Result<Option<Description>, Failure> {
    let mut is_original = false;
    let content = match kind {
        Kind::Graphics => {
            let graphics = Graphics::read(bytes).map_err(Failure::new)?;
            let edition = Edition::of(&graphics)?;
            Content::Pictures(edition, Language::of_pictures(&graphics))
        }
        Kind::Dungeon => {
            let dungeon = Dungeon::read(bytes).map_err(Failure::new)?;
            let plan = Plan::of(&dungeon);
            is_original = !plan.is_for_dos && SIZES_OF_ORIGINALS.contains(&bytes.len());
            Content::Dungeon(plan, Language::of(&dungeon))
        }
        Kind::Save if bytes.len() > MAX_SAVE => {
            return Err(Failure::new("it is too large for a saved game"));
        }
        Kind::Save => Save::read_lenient(bytes).map_or(Content::Save(None), |save| {
            let plan = Plan::of(&save.dungeon);
            match is_new_adventure(&save) {
                true => Content::Campaign(plan),
                false => Content::Save(Some(plan)),
            }
        }),
        Kind::Song => Song::read(bytes)
            .map(|_| Content::Song)
            .map_err(Failure::new)?,
        Kind::Animation => match Animation::read(bytes).map_err(Failure::new)? {
            film if film.sounds.is_empty() => Content::Opening,
            _ => Content::Ending,
        },
        Kind::Hints => Hints::read(bytes)
            .map(|_| Content::Hints)
            .map_err(Failure::new)?,
        _ => return Ok(None),
    };
    Ok(Some(Description {
        content,
        is_original: is_original || release_by_hash(hash).is_some(),
    }))
}
