//! What the file format could store but no author would mean.

use torchlit_formats::dungeon::{ChampionText, Square, TeleporterScope, Thing, ThingKind};
use torchlit_game::Species;

use super::{Finding, Site, Survey};
use crate::dungeon_text::entry::Entry;
use crate::dungeon_text::grid::{self, COUNTING, is_wall, outside};
use crate::dungeon_text::scope::Address;
use crate::dungeon_text::sensor::{self, PORTRAIT};

/// What fits on the wall ahead.
const INSCRIPTION_LINES: usize = 4;
const INSCRIPTION_WIDTH: usize = 20;

/// A cause and its cure.
type Checked = Result<(), (String, String)>;

fn wrong(cause: impl Into<String>, cure: impl Into<String>) -> Checked {
    Err((cause.into(), cure.into()))
}

/// Those of every square that is not marked `unchecked`, and of the start.
pub fn mistakes(survey: &Survey) -> Vec<Finding> {
    let mut found = Vec::from_iter(check_start(*survey));
    for site in survey.sites().filter(|site| !site.is_exempt()) {
        let before = found.len();
        let mut earlier = Earlier::default();
        for entry in site.entries {
            if !entry.is_marred {
                let checked = check_entry(*survey, site, entry, earlier);
                found.extend(checked.err().map(|(cause, cure)| {
                    let at = site.place.at;
                    site.blame_entry(entry, format!("at {at:?}, {cause}"), cure)
                }));
                earlier.movable |= !is_fixture(entry);
                earlier.group |= entry.thing.kind() == ThingKind::Group;
            }
            earlier.anything = true;
        }
        let is_marred = site.entries.first().is_some_and(|first| first.is_marred);
        if found.len() == before && !is_marred {
            let checked = check_square(*survey, site);
            found.extend(checked.err().map(|(cause, cure)| site.blame(cause, cure)));
        }
    }
    found
}

/// What comes before a thing in its square's list.
#[derive(Clone, Copy, Default)]
struct Earlier {
    anything: bool,
    movable: bool,
    group: bool,
}

fn is_fixture(entry: &Entry) -> bool {
    entry.thing.kind() < ThingKind::Group
}

fn check_start(survey: Survey) -> Option<Finding> {
    let place @ Address { at, .. } = survey.start?;
    let (place, cause) = match survey.site(place) {
        None => (None, outside(at, &survey.levels.first()?.map)),
        Some(site) if is_wall(site.square) && !site.is_exempt() => {
            (Some(place), format!("{at:?} is inside a wall"))
        }
        Some(_) => return None,
    };
    Some(Finding {
        is_of_start: true,
        ..Finding::new(place, format!("the start {cause}"), COUNTING)
    })
}

fn check_square(survey: Survey, site: Site) -> Checked {
    let at = site.place.at;
    let needs = |kind: ThingKind, example: &str| match site.entries.first() {
        Some(first) if first.thing.kind() == kind => Ok(()),
        _ => wrong(
            format!("the {kind} at {at:?} is in the grid, but not described"),
            format!("Give it a [[square]] whose things begin with {example} or the like."),
        ),
    };
    let beyond = |step| survey.beyond(site, step).map(|other| other.square);
    let found = |square: Option<Square>| {
        square.map_or("no level".to_owned(), |square| {
            format!("a square of {}", grid::legend(square).1)
        })
    };
    match site.square {
        Square::Door { .. } => needs(ThingKind::Door, "{ door = \"wooden\" }"),
        Square::Teleporter { .. } => needs(ThingKind::Teleporter, "{ teleporter = [3, 5] }"),
        _ if survey.levels.iter().any(|level| level.is_unread) => Ok(()),
        Square::Stairs { up, .. } => {
            let (step, way, mark) = if up {
                (-1, "above", '>')
            } else {
                (1, "below", '<')
            };
            match beyond(step) {
                Some(Square::Stairs { .. }) => Ok(()),
                other => wrong(
                    format!(
                        "the stairs at {at:?} lead nowhere: {way} them is {}",
                        found(other)
                    ),
                    format!("Put {mark} on the same spot of the level {way}."),
                ),
            }
        }
        Square::Pit {
            imaginary: false, ..
        } if beyond(1).is_none_or(is_wall) => wrong(
            format!(
                "the pit at {at:?} leads nowhere: below it is {}",
                found(beyond(1))
            ),
            "Put floor on the same spot of the level below.",
        ),
        _ => Ok(()),
    }
}

fn check_entry(survey: Survey, site: Site, entry: &Entry, earlier: Earlier) -> Checked {
    let (kind, on_wall) = (entry.thing.kind(), is_wall(site.square));
    if is_fixture(entry) && earlier.movable {
        let cause = format!(
            "the game overlooks a {kind} that comes after an object, a sconce or creatures"
        );
        return wrong(cause, "List it before them.");
    }
    if !(entry.inside.iter()).all(|held| held.thing.kind().is_object()) {
        return wrong(
            "only objects can be held or carried",
            "List the rest beside it.",
        );
    }
    if let Some(creature) = sensor::creature(entry.thing, site.square) {
        check_creature(survey, site, creature)?;
    }
    let is_first_on = |mark: char| match grid::legend(site.square).0 {
        found if found != mark => wrong(
            format!("a {kind} needs {mark} in the grid, which has {found}"),
            format!("Change the grid, or `at`. {COUNTING}"),
        ),
        _ if earlier.anything => wrong(
            format!("a {kind} comes after another thing"),
            "List it first.",
        ),
        _ => Ok(()),
    };
    match entry.thing {
        Thing::Door(_) => is_first_on('D'),
        Thing::Teleporter(to) => {
            is_first_on('T')?;
            let at = [to.x, to.y];
            let there = survey.levels.get(usize::from(to.map)).unwrap_or(site.level);
            match there.map.tile(to.x, to.y) {
                None => wrong(
                    format!("the destination {}", outside(at, &there.map)),
                    COUNTING,
                ),
                // That is how things get into an alcove or a launcher.
                Some(_)
                    if !there.entries(at).is_empty()
                        && to.scope != TeleporterScope::ObjectsAndParty =>
                {
                    Ok(())
                }
                Some(tile) if is_wall(tile.square) && !there.marred.contains(&at) => {
                    wrong(format!("the destination {at:?} is inside a wall"), COUNTING)
                }
                Some(_) => Ok(()),
            }
        }
        Thing::Text(_) if on_wall => {
            let lines = entry.words.inscription();
            if lines.len() > INSCRIPTION_LINES
                || lines.iter().any(|it| it.len() > INSCRIPTION_WIDTH)
            {
                let cause = format!(
                    "a wall has room for {INSCRIPTION_LINES} lines of {INSCRIPTION_WIDTH} letters"
                );
                return wrong(cause, "Break lines with \\n, or shorten them.");
            }
            Ok(())
        }
        Thing::Sensor(sensor) if sensor.kind == PORTRAIT && on_wall => {
            check_portrait(site, entry.cell)
        }
        Thing::Sensor(sensor) => match sensor::target(&sensor, on_wall) {
            Some(at @ [x, y]) if site.level.map.tile(x, y).is_none() => wrong(
                format!("the target {}", outside(at, &site.level.map)),
                COUNTING,
            ),
            _ => Ok(()),
        },
        Thing::Group(_) if on_wall => wrong("creatures cannot stand in a wall", COUNTING),
        Thing::Group(_) if earlier.group => wrong(
            "a square has room for one group of creatures",
            "Move this one to another square.",
        ),
        _ => Ok(()),
    }
}

fn check_creature(survey: Survey, site: Site, kind: u8) -> Checked {
    if usize::from(kind) >= Species::ALL.len() {
        return wrong(format!("there is no creature {kind}"), "Give its name.");
    }
    if !site.level.map.creatures.contains(&kind) {
        let name = survey.names.creatures.name(kind.into()).unwrap_or_default();
        let cure = "Add it to `creatures` at the top of the file, which holds up to 15.";
        return wrong(format!("this level does not allow the {name}"), cure);
    }
    Ok(())
}

fn check_portrait(site: Site, side: u8) -> Checked {
    let Some(front) = grid::opening(&site.level.map, site.place.at, side) else {
        return wrong(
            "the portrait is on a side that faces a wall",
            "Give it another `side`.",
        );
    };
    let mut entries = site.level.entries(front).iter();
    let text = entries.find(|it| it.is_marred || it.thing.kind() == ThingKind::Text);
    // A text with no words is that of a champion whose own table has a mistake.
    let will_do = |text: &Entry| {
        text.is_marred || text.words.glyphs.is_empty() || ChampionText::parse(&text.words).is_ok()
    };
    if text.is_some_and(will_do) || site.level.marred.contains(&front) {
        return Ok(());
    }
    wrong(
        "the portrait has no champion",
        format!(
            "Put {{ champion = \"NAME\" }} before any other text on {front:?}, the square in front of it."
        ),
    )
}
