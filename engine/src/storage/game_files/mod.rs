//! Finding the game's files by their content, wherever the player has them.

mod candidates;

use std::path::Path;

use torchlit_adventure as adventure;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{Edition, Graphics};
use torchlit_formats::song::Song;
use torchlit_formats::{Kind, identify, release, sha256};

use super::search::MAX_DEPTH;
use super::{read_file, text_folder};
use candidates::{Candidate, Candidates};

const PICTURES: &str = "pictures (GRAPHICS.DAT)";
const DUNGEON: &str = "dungeon (DUNGEON.DAT)";
const WHAT_IS_NEEDED: &str = "Torchlit plays the English DOS edition of Dungeon Master, version \
     3.4. Name the folder or ZIP that holds its DATA folder.";
/// More than this many sets of pictures are not weighed against each other.
const MAX_SETS: usize = 32;

/// Whether the song and the animations are read too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Media {
    Wanted,
    Unwanted,
}

/// The game at `path`, or the built-in adventure, with another dungeon if one is given.
pub fn open_game(
    path: Option<&Path>,
    dungeon: Option<&Path>,
    media: Media,
) -> Result<GameFiles, Failure> {
    let dungeon = dungeon.map(read_dungeon).transpose()?;
    match path {
        Some(path) => find(path, dungeon, media),
        None => adventure::files(dungeon),
    }
}

fn find(path: &Path, given: Option<(Dungeon, String)>, media: Media) -> Result<GameFiles, Failure> {
    let mut candidates = Candidates::gather(path)?;
    let sets = candidates.sound(Kind::Graphics, MAX_SETS, playable_graphics);
    let dungeons = match given {
        Some(_) => Vec::new(),
        None => candidates.sound(Kind::Dungeon, usize::MAX, |bytes| {
            Dungeon::read(bytes).map(drop)
        }),
    };
    // A file that was named is never passed over for its neighbour.
    if let Some((_, fault)) = candidates
        .faults
        .iter()
        .find(|(at, _)| *at == candidates.named)
    {
        return Err(fault.clone().advise(WHAT_IS_NEEDED));
    }
    let pairs = sets.iter().map(|(set, graphics)| {
        let dungeons = dungeons.iter().map(|(file, ())| file);
        (
            set,
            graphics,
            dungeons.min_by_key(|file| preference(&candidates, set, file)),
        )
    });
    let best =
        pairs.min_by_key(|&(set, _, partner)| preference(&candidates, set, partner.unwrap_or(set)));
    let (set, partner, mut files) = match (best, given) {
        (Some((set, graphics, _)), Some(given)) => {
            (set, None, GameFiles::new(graphics.clone(), given))
        }
        (Some((set, graphics, Some(partner))), None) => {
            let dungeon = named(&partner.bytes).in_file(&partner.path)?;
            let saves = candidates.saves_beside(set);
            (
                set,
                Some(partner),
                GameFiles {
                    saves,
                    ..GameFiles::new(graphics.clone(), dungeon)
                },
            )
        }
        (Some((set, ..)), None) => return Err(explain(path, &candidates, DUNGEON, Some(set))),
        (None, Some(_)) => return Err(explain(path, &candidates, PICTURES, None)),
        (None, None) => {
            return Err(match dungeons.first() {
                Some((dungeon, ())) => explain(path, &candidates, PICTURES, Some(dungeon))
                    .advise("To play this dungeon with those pictures, add --dungeon FILE."),
                None => explain(path, &candidates, &format!("{PICTURES} or {DUNGEON}"), None),
            });
        }
    };
    if media == Media::Wanted {
        let song = candidates.sound(Kind::Song, MAX_SETS, Song::read);
        let films = candidates.sound(Kind::Animation, MAX_SETS, Animation::read);
        let (titles, endings) = films
            .into_iter()
            .partition(|(_, film)| film.sounds.is_empty());
        files.song = nearest(song, set);
        files.title = nearest(titles, set);
        files.ending = nearest(endings, set);
    }

    let faults = candidates
        .faults
        .iter()
        .filter(|(at, _)| set.steps_to(at) <= 1);
    files.remarks.extend(faults.map(|(_, fault)| Failure {
        cause: format!("passed over: {}", fault.cause),
        ..fault.clone()
    }));
    if sets.len() > 1 || dungeons.len() > 1 {
        let taken = [Some(set), partner].into_iter().flatten();
        let taken: Vec<_> = taken.map(|file| file.path.display().to_string()).collect();
        files.remarks.push(Failure::new(format!(
            "found several; using {}",
            taken.join(" and ")
        )));
    }
    Ok(files)
}

/// Lower is better: the file that was named, then a pair that lies together, then the one that
/// the DOS game would open, then the original.
fn preference(candidates: &Candidates, set: &Candidate, dungeon: &Candidate) -> impl Ord + use<> {
    let both = [dungeon, set];
    (
        both.map(|file| file.path != candidates.named),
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
fn explain(
    path: &Path,
    candidates: &Candidates,
    missing: &str,
    usable: Option<&Candidate>,
) -> Failure {
    const SHOWN: usize = 8;
    let place = match (path.is_dir(), candidates.named_is_zip) {
        (true, _) => format!("in this folder or up to {MAX_DEPTH} folders down"),
        (_, true) => "in this ZIP".to_owned(),
        _ => "in or beside this file".to_owned(),
    };
    let mut failure = Failure::in_file(path, format!("found no usable {missing} {place}"));
    if let Some(file) = usable {
        failure = failure.with_detail(Failure::in_file(&file.path, "this one is fine"));
    }
    for (_, fault) in candidates.faults.iter().take(SHOWN) {
        failure = failure.with_detail(fault.clone());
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
    let bytes = match text_folder::folder_of(path) {
        Some(folder) => text_folder::pack_dungeon(folder)?.write().in_file(path)?,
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
