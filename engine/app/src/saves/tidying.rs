//! Which saves of a game may go.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::entry::Entry;
use super::{Condition, SaveKind};

/// So many of the latest quick saves stay, and as many automatic ones.
pub const RECENT: usize = 30;
/// Further back, so many stay each time that their distance doubles.
const FOR_EACH_DOUBLING: usize = 6;

/// Of one game's saves, given from the newest to the oldest.
pub fn dispensable<'a>(saves: &[&'a Rc<Entry>]) -> Vec<&'a Rc<Entry>> {
    let landmarks = landmarks(saves);
    let mut of_kind: HashMap<SaveKind, usize> = HashMap::new();
    let mut of_grade: HashMap<u32, usize> = HashMap::new();
    let is_old = |save: &&Rc<Entry>| {
        let rank = of_kind.entry(save.slot.kind).or_default();
        *rank += 1;
        if *rank <= RECENT || landmarks.contains(save.id.as_str()) {
            return false;
        }
        // Every second number has grade 0, every fourth grade 1, and so on.
        let grade = save.number.unwrap_or(0).trailing_zeros();
        let rank = of_grade.entry(grade).or_default();
        *rank += 1;
        *rank > FOR_EACH_DOUBLING
    };
    let passing = saves.iter().copied().filter(|save| is_passing(save));
    passing.filter(is_old).collect()
}

/// Whether it is of the sort that may go at all.
fn is_passing(save: &Entry) -> bool {
    matches!(save.slot.kind, SaveKind::Automatic | SaveKind::Quick)
        && save.standing.is_some()
        && !save.is_named
}

/// The ends of the lines of play, the last whole party on the way to each, and the last arrival on
/// each level.
fn landmarks<'a>(saves: &[&'a Rc<Entry>]) -> HashSet<&'a str> {
    let passed: HashSet<&String> = saves.iter().flat_map(|it| it.passes()).collect();
    let furthest = saves.iter().rev().max_by_key(|it| it.tick).map(|it| &it.id);
    let (mut landmarks, mut levels, mut has_whole) = (HashSet::new(), HashSet::new(), false);
    for save in saves {
        let Some(standing) = &save.standing else {
            continue;
        };
        let is_end = !passed.contains(&save.id) || Some(&save.id) == furthest;
        let is_last_arrival = standing.arrived_on.is_some_and(|map| levels.insert(map));
        let is_last_whole =
            standing.condition == Condition::Whole && !std::mem::replace(&mut has_whole, true);
        if is_end || is_last_arrival || is_last_whole {
            landmarks.insert(save.id.as_str());
        }
        landmarks.extend(standing.refuge.as_deref().filter(|_| is_end));
    }
    landmarks
}
