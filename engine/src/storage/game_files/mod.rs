//! Finding the game's files by their content, wherever the player has them.

mod hoard;

use std::path::{Path, PathBuf};

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{Edition, Graphics};
use torchlit_formats::song::Song;
use torchlit_formats::{Kind, identify, release, sha256};

use super::read_file;
use super::search::MAX_DEPTH;
use crate::adventure;
use crate::failure::{Failure, InFile};
use crate::tools::dungeon_text;
use hoard::{Candidate, Hoard};

const PICTURES: &str = "pictures (GRAPHICS.DAT)";
const DUNGEON: &str = "dungeon (DUNGEON.DAT)";
const WHAT_IS_NEEDED: &str = "Torchlit plays the English DOS edition of Dungeon Master, version \
     3.4. Name the folder or ZIP that holds its DATA folder.";
/// The adventure changes between releases, and its saves must still be found.
const ADVENTURE_SAVES: &str = "the-cold-beacon";
/// More than this many sets of pictures are not weighed against each other.
const MAX_SETS: usize = 32;

/// Everything that is needed to play, read and checked.
pub struct GameFiles {
    pub graphics: Graphics,
    pub dungeon: Dungeon,
    /// Names the folder of this dungeon's saves.
    pub dungeon_name: String,
    pub built_in: bool,
    pub song: Option<Song>,
    pub title: Option<Animation>,
    pub ending: Option<Animation>,
    /// The saved games that lie with the files.
    pub saves: Vec<(PathBuf, Vec<u8>)>,
    /// What was chosen or passed over, if the player should know.
    pub remarks: Vec<String>,
}

/// Whether the song and the animations are read too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Media {
    Wanted,
    Unwanted,
}

impl GameFiles {
    /// The game at `path`, or the built-in adventure, with another dungeon if one is given.
    pub fn open(
        path: Option<&Path>,
        dungeon: Option<&Path>,
        media: Media,
    ) -> Result<Self, Failure> {
        let dungeon = dungeon.map(read_dungeon).transpose()?;
        match path {
            Some(path) => Self::find(path, dungeon, media),
            None => {
                let own = || Ok((adventure::dungeon()?, ADVENTURE_SAVES.to_owned()));
                let dungeon = dungeon.map_or_else(own, Ok::<_, Failure>)?;
                Ok(Self {
                    built_in: true,
                    ..Self::new(adventure::graphics()?, dungeon)
                })
            }
        }
    }

    fn new(graphics: Graphics, (dungeon, dungeon_name): (Dungeon, String)) -> Self {
        Self {
            graphics,
            dungeon,
            dungeon_name,
            built_in: false,
            song: None,
            title: None,
            ending: None,
            saves: Vec::new(),
            remarks: Vec::new(),
        }
    }

    fn find(path: &Path, given: Option<(Dungeon, String)>, media: Media) -> Result<Self, Failure> {
        let mut hoard = Hoard::gather(path)?;
        let sets = hoard.sound(Kind::Graphics, MAX_SETS, playable_graphics);
        let dungeons = match given {
            Some(_) => Vec::new(),
            None => hoard.sound(Kind::Dungeon, usize::MAX, |bytes| {
                Dungeon::read(bytes).map(drop)
            }),
        };
        // A file that was named is never passed over for its neighbour.
        if let Some((_, fault)) = hoard.faults.iter().find(|(at, _)| *at == hoard.named) {
            return Err(fault.clone().advise(WHAT_IS_NEEDED));
        }
        let pairs = sets.iter().map(|(set, graphics)| {
            let dungeons = dungeons.iter().map(|(file, ())| file);
            (
                set,
                graphics,
                dungeons.min_by_key(|file| preference(&hoard, set, file)),
            )
        });
        let best =
            pairs.min_by_key(|&(set, _, partner)| preference(&hoard, set, partner.unwrap_or(set)));
        let (set, partner, mut files) = match (best, given) {
            (Some((set, graphics, _)), Some(given)) => {
                (set, None, Self::new(graphics.clone(), given))
            }
            (Some((set, graphics, Some(partner))), None) => {
                let dungeon = named(&partner.bytes).in_file(&partner.path)?;
                let saves = hoard.saves_beside(set);
                (
                    set,
                    Some(partner),
                    Self {
                        saves,
                        ..Self::new(graphics.clone(), dungeon)
                    },
                )
            }
            (Some((set, ..)), None) => return Err(explain(path, &hoard, DUNGEON, Some(set))),
            (None, Some(_)) => return Err(explain(path, &hoard, PICTURES, None)),
            (None, None) => {
                return Err(match dungeons.first() {
                    Some((dungeon, ())) => explain(path, &hoard, PICTURES, Some(dungeon))
                        .advise("To play this dungeon with those pictures, add --dungeon FILE."),
                    None => explain(path, &hoard, &format!("{PICTURES} or {DUNGEON}"), None),
                });
            }
        };
        if media == Media::Wanted {
            let song = hoard.sound(Kind::Song, MAX_SETS, Song::read);
            let films = hoard.sound(Kind::Animation, MAX_SETS, Animation::read);
            let (titles, endings) = films
                .into_iter()
                .partition(|(_, film)| film.sounds.is_empty());
            files.song = nearest(song, set);
            files.title = nearest(titles, set);
            files.ending = nearest(endings, set);
        }

        let faults = hoard.faults.iter().filter(|(at, _)| set.steps_to(at) <= 1);
        files
            .remarks
            .extend(faults.map(|(_, fault)| format!("passed over {fault}")));
        if sets.len() > 1 || dungeons.len() > 1 {
            let taken = [Some(set), partner].into_iter().flatten();
            let taken: Vec<_> = taken.map(|file| file.path.display().to_string()).collect();
            files
                .remarks
                .push(format!("found several; using {}", taken.join(" and ")));
        }
        Ok(files)
    }
}

/// Lower is better: the file that was named, then a pair that lies together, then the one that
/// the DOS game would open, then the original.
fn preference(hoard: &Hoard, set: &Candidate, dungeon: &Candidate) -> impl Ord + use<> {
    let both = [dungeon, set];
    (
        both.map(|file| file.path != hoard.named),
        set.steps_to(&dungeon.path),
        both.map(|file| !file.has_usual_name()),
        both.map(|file| !file.original),
    )
}

fn nearest<T>(found: Vec<(Candidate, T)>, to: &Candidate) -> Option<T> {
    let best = found
        .into_iter()
        .min_by_key(|(file, _)| (to.steps_to(&file.path), !file.original));
    best.map(|(_, content)| content)
}

/// Says what is missing, where we looked, and what we found instead.
fn explain(path: &Path, hoard: &Hoard, missing: &str, usable: Option<&Candidate>) -> Failure {
    const SHOWN: usize = 8;
    let place = match (path.is_dir(), hoard.named_is_zip) {
        (true, _) => format!("in this folder or up to {MAX_DEPTH} folders down"),
        (_, true) => "in this ZIP".to_owned(),
        _ => "in or beside this file".to_owned(),
    };
    let mut failure = Failure::in_file(path, format!("found no usable {missing} {place}"));
    if let Some(file) = usable {
        failure = failure.advise(format!("  {}: this one is fine", file.path.display()));
    }
    for (_, fault) in hoard.faults.iter().take(SHOWN) {
        failure = failure.advise(format!("  {fault}"));
    }
    failure.advise(WHAT_IS_NEEDED)
}

fn playable_graphics(bytes: &[u8]) -> Result<Graphics, Failure> {
    let graphics = Graphics::read(bytes).map_err(Failure::new)?;
    match graphics.edition() {
        Edition::Dos => graphics.check().map_err(Failure::new).map(|()| graphics),
        other => Err(Failure::new(format!(
            "these are {other} graphics, which cannot be played"
        ))),
    }
}

fn read_dungeon(path: &Path) -> Result<(Dungeon, String), Failure> {
    let bytes = match dungeon_text::folder_of(path) {
        Some(folder) => dungeon_text::pack_folder(folder)?.write().in_file(path)?,
        None => read_file(path)?,
    };
    match identify(&bytes) {
        Some(Kind::Save) => {
            Err(Failure::in_file(path, "this is a saved game").advise("Open it with --load."))
        }
        Some(kind) if kind != Kind::Dungeon => Err(Failure::in_file(
            path,
            format!("this is no dungeon, but a file of kind {kind}"),
        )),
        _ => named(&bytes).in_file(path),
    }
}

/// Saves are filed under this name, so the way it is made can never change.
fn named(bytes: &[u8]) -> torchlit_formats::Result<(Dungeon, String)> {
    let name = match &sha256(bytes)[..8] {
        "d90b6b1c" if release(bytes).is_some() => "dungeon-master".to_owned(),
        start => format!("dungeon-{start}"),
    };
    Ok((Dungeon::read(bytes)?, name))
}
