//! Finding the nearest of many files, in a time that does not grow with their number.

use std::collections::HashMap;
use std::path::Path;

use super::candidate::Candidate;

/// For each folder, the best file in or under it, and how far down that lies.
pub(super) struct Nearest<'a>(HashMap<&'a Path, (usize, &'a Candidate)>);

/// Of two that are equally near, the one that the game itself would open, then the original.
fn rank(&(steps, file): &(usize, &Candidate)) -> impl Ord + use<> {
    (steps, !file.has_usual_name, !file.is_original)
}

impl<'a> Nearest<'a> {
    pub fn among(files: impl Iterator<Item = &'a Candidate>) -> Self {
        let mut best = HashMap::new();
        for file in files {
            for (down, folder) in file
                .path
                .ancestors()
                .skip(1)
                .chain([Path::new("")])
                .enumerate()
            {
                let known = best.entry(folder).or_insert((down, file));
                *known = std::cmp::min_by_key(*known, (down, file), rank);
            }
        }
        Self(best)
    }

    /// The nearest file, after how many folders up and down it is to there.
    pub fn to(&self, file: &Path) -> Option<(usize, &'a Candidate)> {
        // Files on different drives have only the empty path in common.
        let folders = file.ancestors().skip(1).chain([Path::new("")]).enumerate();
        let found = folders.filter_map(|(up, it)| self.0.get(it).map(|it| (up + it.0, it.1)));
        found.min_by_key(rank)
    }
}
