//! The list of the items that a folder was extracted with, by which a lost file is noticed.

use std::collections::BTreeSet;

/// As in `0-11, 13, 15-20`.
pub fn write(numbers: impl IntoIterator<Item = u16>) -> String {
    let numbers = Vec::from_iter(numbers);
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    Vec::from_iter(runs).join(", ")
}

/// None unless it is such a list, with numbers below `count`.
pub fn read(list: &str, count: u16) -> Option<BTreeSet<u16>> {
    let mut numbers = BTreeSet::new();
    let runs = list.split([',', ';']).filter(|run| !run.trim().is_empty());
    for run in runs.take(count.into()) {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let [first, last] =
            [first, last].map(|it| it.trim().parse::<u16>().ok().filter(|&it| it < count));
        numbers.extend(first?..=last?);
    }
    Some(numbers)
}
