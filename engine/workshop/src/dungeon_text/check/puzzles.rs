//! Puzzles that no party can solve.

use std::collections::{BTreeSet, HashSet};

use torchlit_formats::dungeon::{Sensor, Square};

use super::doubts::called;
use super::reach::{Fact, Reach, icons_always_to_be_had};
use super::{Finding, Site, Survey};
use crate::dungeon_text::entry::Entry;
use crate::dungeon_text::grid::{is_wall, legend};
use crate::dungeon_text::scope::Address;
use crate::dungeon_text::sensor::{self, ENDING, PORTRAIT};
use crate::names::object_kind;

/// Each costs a walk through the whole dungeon.
const MOST_BARRIERS: usize = 16;

/// A sensor with its square and its entry.
type Mounted<'a> = (Site<'a>, &'a Entry, Sensor);

pub fn dead_ones(survey: Survey) -> Vec<Finding> {
    let Some(start) = survey.start else {
        return Vec::new();
    };
    let sensors = Vec::from_iter(survey.sites().flat_map(|site| {
        (site.entries.iter()).filter_map(move |entry| Some((site, entry, entry.sensor()?)))
    }));
    let reach = Reach::new(survey, start, &[]);
    let mut found = keys_that_are_nowhere(survey, &sensors);
    found.extend(behind_their_own_gates(survey, start, &sensors, &reach));
    found.extend(no_champion(&sensors, &reach).filter(|_| !survey.brings_party));
    found.extend(levels_out_of_reach(survey, &reach));
    for &(site, entry, _) in of_kind(&sensors, ENDING).filter(|it| !it.0.is_exempt()) {
        if !(0..4).any(|side| reach.knows(Fact::Input(site.place, side))) {
            let cause = format!("the ending at {:?} cannot be reached", site.place.at);
            let cure = "Give this wall as the `target` of a sensor that the party can set off.";
            found.push(site.blame_entry(entry, cause, cure));
        }
    }
    found
}

fn of_kind<'a>(sensors: &'a [Mounted<'a>], kind: u8) -> impl Iterator<Item = &'a Mounted<'a>> {
    (sensors.iter()).filter(move |(site, _, sensor)| is_wall(site.square) && sensor.kind == kind)
}

fn object_name(survey: Survey, icon: u16) -> String {
    let name = survey.names.icons.name(icon);
    name.map_or_else(|| format!("object {icon}"), str::to_owned)
}

fn keys_that_are_nowhere(survey: Survey, sensors: &[Mounted]) -> Vec<Finding> {
    fn gather(entries: &[Entry], icons: &mut HashSet<u16>) {
        for entry in entries {
            icons.extend(object_kind(entry.thing).map(|kind| u16::from(kind.icon())));
            gather(&entry.inside, icons);
        }
    }
    let mut icons = HashSet::from_iter(icons_always_to_be_had(survey));
    survey
        .sites()
        .for_each(|site| gather(site.entries, &mut icons));
    icons.extend(
        sensors
            .iter()
            .filter_map(|(site, _, it)| sensor::given(it, is_wall(site.square))),
    );

    let doubt = |&(site, entry, sensor): &Mounted| {
        let on_wall = is_wall(site.square);
        sensor::target(&sensor, on_wall).filter(|_| !site.is_exempt())?;
        let icon = sensor::wanted(&sensor, on_wall).filter(|icon| !icons.contains(icon))?;
        let (name, key) = (called(site, &sensor), object_name(survey, icon));
        let cause = format!("{name} wants the {key}, which is nowhere in the dungeon");
        Some(site.blame_entry(
            entry,
            cause,
            format!("Put {{ object = {key:?} }} on some square."),
        ))
    };
    sensors.iter().filter_map(doubt).collect()
}

/// Barriers that the party comes up against, and that only a party beyond them could remove.
fn behind_their_own_gates(
    survey: Survey,
    start: Address,
    sensors: &[Mounted],
    reach: &Reach,
) -> Vec<Finding> {
    let target = |(site, _, sensor): &Mounted| {
        let at = sensor::target(sensor, is_wall(site.square))?;
        Some(Address { at, ..site.place })
    };
    let wired: HashSet<Address> = sensors.iter().filter_map(target).collect();
    let is_barrier = |site: &Site| {
        wired.contains(&site.place)
            && !is_wall(site.square)
            && !site.is_exempt()
            && reach.knows(Fact::Tries(site.place))
            && !reach.knows(Fact::Stands(site.place))
    };
    let barriers = Vec::from_iter(survey.sites().filter(is_barrier).take(MOST_BARRIERS));
    let all = Vec::from_iter(barriers.iter().map(|site| site.place));
    let past_all = Reach::new(survey, start, &all);

    let doubt = |barrier: &Site| {
        let must_open = matches!(
            barrier.square,
            Square::Door { .. } | Square::FalseWall { .. }
        );
        let removed = Fact::Signal(barrier.place, must_open);
        let gate = format!("the {} at {:?}", legend(barrier.square).1, barrier.place.at);
        let mut aimed = sensors
            .iter()
            .filter(|it| target(it) == Some(barrier.place));
        if !past_all.knows(removed) {
            return None;
        }
        let forced = [barrier.place];
        let behind = match Reach::new(survey, start, &forced).knows(removed) {
            true if must_open => format!("behind {gate} that it opens"),
            true => format!("behind {gate} that it shuts"),
            false => format!("behind another shut way, so {gate} stays shut too"),
        };
        let &(site, entry, sensor) = aimed.next()?;
        let name = called(site, &sensor);
        let key = sensor::wanted(&sensor, is_wall(site.square));
        let subject = match key.filter(|&icon| !reach.knows(Fact::Has(icon))) {
            Some(icon) => format!("the {} for {name}", object_name(survey, icon)),
            None if sensor::hears_every_side(&sensor) && is_wall(site.square) => {
                format!("an input of {name}")
            }
            None => name,
        };
        Some(site.blame_entry(
            entry,
            format!("{subject} is {behind}"),
            "Move it to the side that the party comes from.",
        ))
    };
    barriers.iter().filter_map(doubt).collect()
}

fn no_champion(sensors: &[Mounted], reach: &Reach) -> Option<Finding> {
    let mut portraits = of_kind(sensors, PORTRAIT);
    let Some(&(site, entry, _)) = of_kind(sensors, PORTRAIT).next() else {
        let cure = "Add a portrait, a { champion = \"NAME\" } in front of it, and a [[champion]].";
        return Some(Finding::new(
            None,
            "the dungeon has no champion, and without one the party can touch nothing".into(),
            cure,
        ));
    };
    let is_met = portraits.any(|(site, entry, _)| reach.knows(Fact::Faces(site.place, entry.cell)));
    let cause = "no champion can be reached from the start".to_owned();
    (!is_met).then(|| site.blame_entry(entry, cause, "Open a way to this portrait."))
}

fn levels_out_of_reach(survey: Survey, reach: &Reach) -> Vec<Finding> {
    let entered = survey.sites().filter(|site| {
        [Fact::Tries(site.place), Fact::Stands(site.place)]
            .into_iter()
            .any(|it| reach.knows(it))
    });
    let entered: HashSet<u8> = entered.map(|site| site.place.level).collect();
    let open = survey.sites().filter(|site| !is_wall(site.square));
    let levels = BTreeSet::from_iter(open.map(|site| site.place.level)).into_iter();
    let doubt = |level| {
        let cure = "Lead stairs, a pit or a teleporter here from a square that can be.";
        Finding::new(
            Some(Address { level, at: [0; 2] }),
            "this level cannot be reached".into(),
            cure,
        )
    };
    levels
        .filter(|level| !entered.contains(level))
        .map(doubt)
        .collect()
}
