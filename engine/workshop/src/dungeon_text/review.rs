//! Checking a dungeon that has been packed already.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::save::{Globals, Save};
use torchlit_game::is_new_adventure;

use super::check::{self, Finding, Survey, Verdict};
use super::extract::gather_levels;
use super::level_name;
use super::records::Gatherer;
use super::scope::Address;
use super::vocabulary::Names;

/// What can be said of a dungeon that the game has loaded: it has no mistakes, only doubts.
pub fn check_packed(dungeon: &Dungeon) -> Verdict {
    let at = [dungeon.start.x, dungeon.start.y];
    check_from(dungeon, Some(Address { level: 0, at }), false)
}

/// The campaign of Chaos Strikes Back is a save, and begins where its party stands.
pub fn check_saved(save: &Save) -> Verdict {
    let Globals { map, x, y, .. } = save.globals;
    let start = Address {
        level: map as u8,
        at: [x as u8, y as u8],
    };
    check_from(&save.dungeon, is_new_adventure(save).then_some(start), true)
}

fn check_from(dungeon: &Dungeon, start: Option<Address>, brings_party: bool) -> Verdict {
    let levels = gather_levels(dungeon, &mut Gatherer::new(dungeon, false));
    let names = Names::standard();
    let survey = Survey {
        // What a game in progress has used up or carries would pass for missing.
        is_whole: start.is_some(),
        start,
        brings_party,
        ..Survey::new(&levels, start.unwrap_or_default(), &names)
    };
    let mut findings = check::mistakes(&survey);
    findings.extend(check::doubts(&survey));
    findings.sort_by_key(|it| it.place.map(|place| place.level));
    let placed = |finding: Finding| {
        let level = finding.place.map(|it| level_name(it.level.into()));
        Failure {
            file: level.map(Into::into),
            ..finding.failure
        }
    };
    Verdict {
        doubts: findings.into_iter().map(placed).collect(),
        ..Verdict::default()
    }
}
