//! Things that are allowed, but cannot do what they seem to be for.

use std::collections::HashSet;

use torchlit_formats::dungeon::{ChampionText, Glyph, Sensor, SensorEffect, Square, Text, Thing};

use super::{Finding, Site, Survey};
use crate::dungeon_text::entry::Entry;
use crate::dungeon_text::grid::{self, is_wall};
use crate::dungeon_text::scope::Address;
use crate::dungeon_text::sensor::{self, BUTTON, Doing, PORTRAIT, SHOW_OBJECT};
use crate::names::{DIRECTION, WALL_ORNAMENTS};

/// What stays on the paper of the widest scroll, which is the built-in one.
const SCROLL_WIDTH: usize = 18;
const SCROLL_LINES: usize = 8;
const CHEST_SLOTS: usize = 8;
const LARGEST_GROUP: u8 = 4;
/// How many other sensors of a square are looked at, which keeps a heap of them quick to check.
const MOST_NEIGHBOURS: usize = 16;

pub fn of_each_thing(survey: Survey) -> Vec<Finding> {
    let fed_walls = fed_walls(survey);
    let mut found = Vec::new();
    for site in survey.sites().filter(|site| !site.is_exempt()) {
        if is_wall(site.square) {
            let is_fed = fed_walls.contains(&site.place);
            found.extend((0..4).filter_map(|side| out_of_touch(site, side, is_fed)));
        }
        for entry in site.entries.iter().filter(|entry| !entry.is_marred) {
            found.extend(match entry.thing {
                Thing::Sensor(sensor) => idle(survey, site, entry, &sensor),
                Thing::Text(_) if is_wall(site.square) => uncarved(site, entry),
                _ => None,
            });
            overflowing(site, entry, &mut found);
        }
    }
    for (level, it) in (0..=u8::MAX).zip(survey.levels).filter(|_| survey.is_whole) {
        let place = Some(Address { level, at: [0; 2] });
        found.extend(it.champions.iter().filter_map(|(champion, line)| {
            Some(Finding {
                line: Some(*line),
                ..lifeless(champion, place)?
            })
        }));
    }
    found
}

/// The name of the ornament that a sensor on a wall has.
fn look_of(site: Site, sensor: &Sensor) -> Option<&'static str> {
    let number = site
        .level
        .map
        .wall_ornaments
        .get(usize::from(sensor.ornament).checked_sub(1)?)?;
    WALL_ORNAMENTS.get(usize::from(*number)).copied()
}

/// What a maker would call a sensor: a lever is a button that looks like one.
pub fn called(site: Site, sensor: &Sensor) -> String {
    let (on_wall, at) = (is_wall(site.square), site.place.at);
    let look = look_of(site, sensor);
    match sensor::kind_of(sensor, on_wall).name {
        _ if on_wall && sensor.kind == BUTTON && look.is_some_and(|it| it.starts_with("lever")) => {
            format!("the lever at {at:?}")
        }
        name if name.ends_with("object") || name == "possession" => {
            format!("the {name:?} sensor at {at:?}")
        }
        name => format!("the {name} at {at:?}"),
    }
}

/// The walls that teleporters put objects into, which works the sensors there with no click.
fn fed_walls(survey: Survey) -> HashSet<Address> {
    let firsts = survey.sites().filter_map(|site| site.entries.first());
    let destination = |entry: &Entry| match entry.thing {
        Thing::Teleporter(to) => Some(Address {
            level: to.map,
            at: [to.x, to.y],
        }),
        _ => None,
    };
    firsts.filter_map(destination).collect()
}

/// A side of a wall that is meant to be clicked, and cannot be.
fn out_of_touch(site: Site, side: u8, is_fed: bool) -> Option<Finding> {
    let here = || site.entries.iter().filter(move |entry| entry.cell == side);
    let sensors = || here().filter_map(|entry| Some((entry, entry.sensor()?)));
    let is_for_hands = |it: &Sensor| sensor::is_clicked(it) && !(is_fed && it.kind <= SHOW_OBJECT);
    let (entry, worked) = sensors().rfind(|(_, it)| is_for_hands(it))?;
    if site.entries.iter().any(|entry| entry.is_marred) {
        return None;
    }
    let (name, map) = (called(site, &worked), &site.level.map);
    if grid::opening(map, site.place.at, side).is_none() {
        let open = (0..4).filter(|&side| grid::opening(map, site.place.at, side).is_some());
        let open = Vec::from_iter(open.map(|side| format!("{:?}", side_name(side))));
        let cure = match open.is_empty() {
            true => "Move it to a wall that can be seen.".to_owned(),
            false => format!("Give it side = {}.", open.join(" or ")),
        };
        let cause = format!(
            "{name} faces {}, where there is solid wall",
            side_name(side)
        );
        return (worked.kind != PORTRAIT).then(|| site.blame_entry(entry, cause, cure));
    }
    let is_shown = |it: &Sensor| it.ornament != 0;
    let may_rotate = site
        .entries
        .iter()
        .filter_map(Entry::sensor)
        .any(|it| sensor::rotates(&it));
    let has_text = here().any(|entry| matches!(entry.thing, Thing::Text(_)));
    let cure = match sensors().any(|(_, it)| is_shown(&it)) {
        _ if has_text || sensors().next_back().is_some_and(|(_, it)| is_shown(&it)) => return None,
        true if may_rotate => return None,
        true => "The last sensor on a side decides how it looks: give the `ornament` to that one.",
        false => "Give it an `ornament`, such as \"small switch\" or \"iron lock\".",
    };
    let cause = format!("{name} has no ornament, so there is nothing to click");
    Some(site.blame_entry(entry, cause, cure))
}

fn side_name(side: u8) -> &'static str {
    DIRECTION.0[usize::from(side & 3)].0
}

/// A sensor that never fires, or whose signal nothing heeds.
fn idle(survey: Survey, site: Site, entry: &Entry, sensor: &Sensor) -> Option<Finding> {
    let on_wall = is_wall(site.square);
    let blame = |cause: &str, cure: &str| {
        Some(site.blame_entry(entry, format!("{} {cause}", called(site, sensor)), cure))
    };
    if sensor::kind_of(sensor, on_wall).action == Doing::Generate
        && sensor.delay % 8 > LARGEST_GROUP
    {
        return blame("can make no more than four at a time", "Lower its `count`.");
    }
    let at = sensor::target(sensor, on_wall)?;
    let is_in_alcove =
        look_of(site, sensor).is_some_and(|it| it.ends_with("alcove") || it == "altar");
    if on_wall && sensor.kind == BUTTON && sensor.effect == SensorEffect::Hold && !is_in_alcove {
        return blame(
            "cannot hold, so a click does nothing",
            "Give it another `effect`.",
        );
    }
    let target = survey.site(Address { at, ..site.place })?;
    let side = sensor.remote_target().cell;
    let works = |other: Sensor| {
        let target = sensor::target(&other, on_wall)
            .and_then(|at| survey.site(Address { at, ..site.place }));
        target.is_some_and(|it| heeds(it, other.remote_target().cell))
    };
    // One that is there for its looks or its use is left aimed at itself, the corner, or anywhere.
    let is_for_show = [[0, 0], site.place.at].contains(&at)
        || on_wall && (is_in_alcove || sensor::hands_out(sensor));
    // Where another on its square works, this one is a leftover.
    if is_for_show
        || target.is_exempt()
        || site
            .entries
            .iter()
            .filter_map(Entry::sensor)
            .take(MOST_NEIGHBOURS)
            .chain([*sensor])
            .any(works)
    {
        return None;
    }
    if is_wall(target.square)
        && let Some(other) = (0..4).find(|&other| heeds(target, other))
    {
        let cause = format!(
            "is aimed at the {} side of {at:?}, which is bare",
            side_name(side)
        );
        return blame(
            &cause,
            &format!("Give it target_side = {:?}.", side_name(other)),
        );
    }
    let what = match target.square {
        Square::Wall { .. } => "a wall with nothing that heeds a signal",
        Square::Stairs { .. } => "stairs",
        _ => "bare floor",
    };
    blame(
        &format!("is aimed at {at:?}, which is {what}"),
        "Aim it at a door, pit, teleporter or false wall, or at a text, generator, gate or the like.",
    )
}

fn heeds(target: Site, side: u8) -> bool {
    let on_wall = is_wall(target.square);
    let answers = |entry: &Entry| match entry.thing {
        _ if entry.is_marred => true,
        Thing::Text(_) => !on_wall || entry.cell == side,
        Thing::Sensor(it) => match sensor::kind_of(&it, on_wall).action {
            Doing::Launch => entry.cell == side,
            Doing::Generate => true,
            // A generator that is resting.
            Doing::Nothing if !on_wall => it.action != 0,
            _ => on_wall && sensor::hears_every_side(&it),
        },
        _ => false,
    };
    match target.square {
        Square::Wall { .. } | Square::Corridor { .. } => target.entries.iter().any(answers),
        Square::Stairs { .. } => false,
        _ => true,
    }
}

/// An inscription with a letter that the carved alphabet lacks.
fn uncarved(site: Site, entry: &Entry) -> Option<Finding> {
    let is_lost = |glyph: &&Glyph| matches!(glyph, Glyph::Symbol(_));
    let lost = Text {
        glyphs: vec![*entry.words.glyphs.iter().find(is_lost)?],
    };
    let lost = match lost.to_string() {
        rune if rune.starts_with('{') => "a rune".to_owned(),
        digit => format!("the digit {digit}"),
    };
    let cause = format!(
        "the inscription at {:?} has {lost}, which a wall cannot show",
        site.place.at
    );
    Some(site.blame_entry(entry, cause, "Spell it out, or put it on a scroll."))
}

/// Scrolls and chests with too much in them, however deep they lie.
fn overflowing(site: Site, entry: &Entry, found: &mut Vec<Finding>) {
    let at = site.place.at;
    let mut blame = |cause: String, cure: String| found.push(site.blame_entry(entry, cause, cure));
    match entry.thing {
        Thing::Scroll(_) => {
            let shown = entry.words.scroll();
            let lines = Vec::from_iter(shown.trim_end().lines().map(str::trim));
            if let Some(line) = lines.iter().find(|line| line.len() > SCROLL_WIDTH) {
                blame(
                    format!("the line {line:.40?} runs off the scroll at {at:?}"),
                    format!("Break it with \\n: a line holds {SCROLL_WIDTH} letters."),
                );
            } else if lines.len() > SCROLL_LINES {
                blame(
                    format!("{} lines run off the scroll at {at:?}", lines.len()),
                    format!("Shorten it to {SCROLL_LINES}."),
                );
            }
        }
        Thing::Container(_) if entry.inside.len() > CHEST_SLOTS => blame(
            format!("the chest at {at:?} holds {} things", entry.inside.len()),
            format!("It has room for {CHEST_SLOTS}: take the rest out."),
        ),
        _ => {}
    }
    for held in entry.inside.iter().filter(|held| !held.is_marred) {
        overflowing(site, held, found);
    }
}

fn lifeless(champion: &ChampionText, place: Option<Address>) -> Option<Finding> {
    let cause = format!("{} has no health, and so cannot be woken", champion.name);
    (champion.health == 0).then(|| Finding::new(place, cause, "Give them some."))
}
