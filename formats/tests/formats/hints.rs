use torchlit_formats::hints::Hints;

use crate::{reference, samples};

#[test]
fn hints_come_back_and_each_is_offered_once() {
    let hints = samples::hints();
    assert_eq!(Hints::read(&hints.write().unwrap()).as_ref(), Ok(&hints));
    let titles = |x| {
        hints
            .at(1, x, 3)
            .iter()
            .map(|hint| &hint.title)
            .collect::<Vec<_>>()
    };
    assert_eq!(titles(2), ["CREATURES", "THE WELL"]);
    assert_eq!(titles(3), ["CREATURES"]);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_real_hints_are_as_described() {
    let hints = Hints::read(&reference::data("atari-csb/hcsb.hct")).unwrap();
    assert_eq!((hints.spots.len(), hints.hints.len()), (4663, 210));
    let pages = hints.hints.iter().flat_map(|hint| &hint.pages);
    assert_eq!(pages.map(|page| page.len() + 1).sum::<usize>(), 38_490);
    let titles = |map, x, y| {
        hints
            .at(map, x, y)
            .iter()
            .map(|hint| &hint.title)
            .collect::<Vec<_>>()
    };
    assert_eq!(titles(4, 22, 18), ["CREATURES", "START"]);
    assert_eq!(titles(0, 3, 24), ["CREATURES", "THE MAZE", "FULYA PIT"]);
    assert_eq!(titles(9, 5, 17), ["CREATURES", "MONGOR"]);
    assert_eq!(Hints::read(&hints.write().unwrap()), Ok(hints));
}
