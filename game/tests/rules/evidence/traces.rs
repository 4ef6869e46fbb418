//! Every recorded run, in every column of every row.

use std::path::Path;

use torchlit_game::{Fate, Game, Rules};

use super::lockstep::Recording;
use super::{dungeon, listing, portraits, reference, save, saves, unzipped};

/// Compares the rows, and then the game that was saved afterwards.
fn follow_dos_run(folder: &Path) -> Result<(), String> {
    let recording = Recording::read(folder);
    let start = match recording.script.seed() {
        Some(seed) => Game::new(&dungeon("data/dos34/DATA/DUNGEON.DAT"), Rules::DOS, seed),
        None => Game::load(&save(&folder.join("start.sav")), Rules::DOS),
    };
    let mut start = start.map_err(|error| error.to_string())?;
    start.set_portraits(portraits());
    let end = recording.follow(&start, |_| unzipped(&folder.join("draws.txt.gz")))?;
    match folder.join("end.sav") {
        theirs if theirs.exists() => saves::compare(&end.to_save(), &save(&theirs)),
        _ if end.fate().is_over() => Ok(()),
        _ => Err("the game should be over".into()),
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_dos_run_matches() {
    let folders: Vec<_> = listing("oracle-dos/traces")
        .into_iter()
        .filter(|path| path.is_dir())
        .collect();
    let failure = |folder: &Path| {
        Some(format!(
            "== {}: {}",
            folder.display(),
            follow_dos_run(folder).err()?
        ))
    };
    let failures: Vec<String> = folders
        .iter()
        .filter_map(|folder| failure(folder))
        .collect();
    assert!(folders.len() >= 37);
    assert!(failures.is_empty(), "{}", failures.concat());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_recorded_playthrough_matches_and_wins() {
    let folder = reference("oracle/dm-playthrough");
    let recording = Recording::read(&folder);
    let seed = recording.script.seed().unwrap();
    let start = Game::new(&dungeon("data/atari-dm/dungeon.dat"), Rules::CSBWIN, seed).unwrap();
    let their_log =
        |tick| unzipped(&folder.join(format!("events/{:06}.txt.gz", tick / 10_000 * 10_000)));
    let end = recording
        .follow(&start, their_log)
        .unwrap_or_else(|report| panic!("{report}"));
    assert_eq!((recording.rows(), end.fate()), (148_657, Fate::Fused));
}
