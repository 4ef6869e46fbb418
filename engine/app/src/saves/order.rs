//! Which save is the newest.
//!
//! Numbers cannot tell once two machines' folders are merged, and dates cannot when a clock was
//! wrong. So dates decide, unless a save says that it came after another, or its date is past
//! believing: then it goes where its number puts it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::entry::Entry;

/// The start of 2026, before which no save was made.
const EARLIEST: i64 = 1_767_225_600;
/// Machines that disagree about time zones can be this many seconds ahead.
const LEEWAY: i64 = 24 * 60 * 60;
/// Of the saves from elsewhere, a new save names this many. Any others are older still.
const BROUGHT_NAMED: usize = 16;

pub fn newest_first(entries: Vec<Rc<Entry>>, now: i64) -> Vec<Rc<Entry>> {
    let (mut ours, brought): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| it.number.is_some());
    ours.sort_by_key(|it| it.number);
    let mut moments = moments_of_ours(&ours, now);
    moments.extend(moments_of_brought(&brought, &ours, now));
    let mut all = Vec::from_iter(moments.into_iter().zip(ours.into_iter().chain(brought)));
    all.sort_by_key(|(moment, it)| Reverse((*moment, it.number, it.tick)));
    all.into_iter().map(|(_, entry)| entry).collect()
}

/// What a save that is made `now` must name, to count as newer than all of these.
pub fn to_come_after(newest_first: &[Rc<Entry>], now: i64) -> Vec<String> {
    let ours = newest_first.iter().filter(|it| it.number.is_some());
    let ours = ours.enumerate().filter_map(|(rank, it)| {
        (rank == 0 || (now >= EARLIEST && it.date > Some(now))).then_some(it)
    });
    let mut brought = Vec::from_iter(newest_first.iter().filter(|it| it.number.is_none()));
    brought.sort_by_key(|it| Reverse(it.date));
    let named = ours.chain(brought.into_iter().take(BROUGHT_NAMED));
    named.map(|it| it.id.clone()).collect()
}

/// For saves in order of number.
fn moments_of_ours(saves: &[Rc<Entry>], now: i64) -> Vec<i64> {
    let is_credible = |&date: &i64| date >= EARLIEST && (date <= now + LEEWAY || now < EARLIEST);
    let mut dated: HashMap<&str, i64> = HashMap::new();
    let mut unlinked: HashMap<Option<u32>, (&Entry, i64)> = HashMap::new();
    for save in saves {
        let Some(date) = save.date.filter(is_credible) else {
            continue;
        };
        let earlier = save.after().iter().filter_map(|id| dated.get(id.as_str()));
        let mut moment = earlier.copied().fold(date, i64::max);
        // One that names none is taken to follow the last of its game, if more has been played.
        if save.standing.is_none() {
            if let Some(&(last, then)) = unlinked.get(&save.slot.game)
                && last.played_seconds < save.played_seconds
            {
                moment = moment.max(then);
            }
            unlinked.insert(save.slot.game, (save, moment));
        }
        dated.insert(&save.id, moment);
    }

    let known = Vec::from_iter(saves.iter().map(|it| dated.get(it.id.as_str()).copied()));
    let mut latest = EARLIEST;
    let mut moments = Vec::from_iter(known.iter().map(|&moment| {
        latest = latest.max(moment.unwrap_or(latest));
        latest
    }));
    let mut earliest = i64::MAX;
    for (moment, known) in moments.iter_mut().zip(known).rev() {
        earliest = earliest.min(known.unwrap_or(earliest));
        *moment = known.unwrap_or(earliest.min(*moment));
    }
    moments
}

/// Copying gives an old file a new date, so one that we have seen before, or made, counts as old.
fn moments_of_brought(brought: &[Rc<Entry>], ours: &[Rc<Entry>], now: i64) -> Vec<i64> {
    let seen: HashSet<&String> = ours.iter().flat_map(|it| it.after()).collect();
    let made: HashSet<Option<u32>> = ours.iter().map(|it| it.crc32).collect();
    let mut furthest: HashMap<Option<u32>, Option<u32>> = HashMap::new();
    for save in ours {
        let tick = furthest.entry(save.slot.game).or_default();
        *tick = save.tick.max(*tick);
    }
    let moment = |save: &Rc<Entry>| match furthest.get(&save.slot.game) {
        _ if seen.contains(&save.id) || made.contains(&save.crc32) => i64::MIN,
        Some(&tick @ Some(_)) if save.tick > tick => i64::MAX,
        _ => save.date.map_or(i64::MIN, |date| date.min(now)),
    };
    brought.iter().map(moment).collect()
}
