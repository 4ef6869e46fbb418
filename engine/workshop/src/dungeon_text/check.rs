//! Finding what the file format could store but no author would mean.

use torchlit_formats::dungeon::{ChampionText, Map, Square, Thing, ThingKind};
use torchlit_game::Species;

use super::grid::{self, is_wall};
use super::item::Item;
use super::level::Level;
use super::names::Names;
use super::scope::Place;
use super::sensor::{self, PORTRAIT};

/// What fits on the wall ahead.
const INSCRIPTION_LINES: usize = 4;
const INSCRIPTION_WIDTH: usize = 20;

pub struct Fault {
    pub place: Place,
    /// The line of the thing to blame, unless the square itself is.
    pub line: Option<usize>,
    pub cause: String,
}

/// The first fault of each square that has one and is not marked `unchecked`.
pub fn faults<'a>(levels: &'a [Level], names: &'a Names) -> impl Iterator<Item = Fault> + 'a {
    (0..=u8::MAX).zip(levels).flat_map(move |(index, level)| {
        level.map.positions().filter_map(move |(x, y, tile)| {
            let details = level.squares.get(&[x, y]);
            if details.is_some_and(|details| details.unchecked) {
                return None;
            }
            let items = details.map_or(&[][..], |details| &details.items);
            let site = Site {
                levels,
                level,
                names,
                at: [x, y],
                square: tile.square,
                items,
            };
            let of_thing = |(position, item): (usize, &Item)| {
                Some((Some(item.line), site.check_item(position, item).err()?))
            };
            let (line, cause) = (items.iter().enumerate().find_map(of_thing))
                .or_else(|| Some((None, site.check_square().err()?)))?;
            Some(Fault {
                place: Place {
                    level: index,
                    at: [x, y],
                },
                line,
                cause,
            })
        })
    })
}

pub fn outside(at: [u8; 2], map: &Map) -> String {
    format!(
        "{at:?} is outside the grid, which ends at [{}, {}]",
        map.width - 1,
        map.height - 1
    )
}

/// The type of creature that a thing is, or makes.
pub fn creature(thing: Thing, square: Square) -> Option<u8> {
    match thing {
        Thing::Group(group) => Some(group.kind),
        Thing::Sensor(sensor) => sensor::generated(&sensor, is_wall(square))
            .map(|kind| kind.try_into().unwrap_or(u8::MAX)),
        _ => None,
    }
}

fn insist(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

struct Site<'a> {
    levels: &'a [Level],
    level: &'a Level,
    names: &'a Names,
    at: [u8; 2],
    square: Square,
    items: &'a [Item],
}

impl Site<'_> {
    /// The square straight above or below, on the first map of that depth that covers it.
    fn beyond(&self, step: i8) -> Option<Square> {
        let (map, [x, y]) = (&self.level.map, self.at);
        let depth = map.level.checked_add_signed(step)?;
        let shifted = |at: u8, from: u8, to: u8| {
            u8::try_from(i16::from(at) + i16::from(from) - i16::from(to)).ok()
        };
        let mut maps = self
            .levels
            .iter()
            .map(|level| &level.map)
            .filter(|other| other.level == depth);
        maps.find_map(|other| {
            let tile = other.tile(
                shifted(x, map.origin_x, other.origin_x)?,
                shifted(y, map.origin_y, other.origin_y)?,
            )?;
            Some(tile.square)
        })
    }

    fn check_square(&self) -> Result<(), String> {
        let at = self.at;
        let starts_with = |kind| {
            self.items
                .first()
                .is_some_and(|item| item.thing.kind() == kind)
        };
        let found = |square: Option<Square>| {
            square.map_or("no level".to_owned(), |square| {
                format!("a square of {}", grid::legend(square).1)
            })
        };
        match self.square {
            Square::Door { .. } => insist(starts_with(ThingKind::Door), || {
                format!(
                    "the door at {at:?} needs a [[square]] whose things begin with {{ door = \"wooden\" }} or the like"
                )
            }),
            Square::Teleporter { .. } => insist(starts_with(ThingKind::Teleporter), || {
                format!(
                    "the teleporter at {at:?} needs a [[square]] whose things begin with {{ teleporter = [column, row] }}"
                )
            }),
            Square::Stairs { up, .. } => {
                let other = self.beyond(if up { -1 } else { 1 });
                insist(matches!(other, Some(Square::Stairs { .. })), || {
                    let way = if up { "above" } else { "below" };
                    format!(
                        "the stairs at {at:?} lead nowhere: {way} them is {}, not stairs",
                        found(other)
                    )
                })
            }
            Square::Pit {
                imaginary: false, ..
            } => {
                let below = self.beyond(1);
                insist(below.is_some_and(|square| !is_wall(square)), || {
                    format!(
                        "the pit at {at:?} leads nowhere: below it is {}",
                        found(below)
                    )
                })
            }
            _ => Ok(()),
        }
    }

    fn check_item(&self, position: usize, item: &Item) -> Result<(), String> {
        let (map, kind, earlier) = (&self.level.map, item.thing.kind(), &self.items[..position]);
        let is_fixture = |kind| kind < ThingKind::Group;
        insist(
            !is_fixture(kind) || earlier.iter().all(|other| is_fixture(other.thing.kind())),
            || {
                format!(
                    "the game overlooks a {kind} that comes after an object, a sconce or creatures; list it before them"
                )
            },
        )?;
        insist(
            item.inside.iter().all(|held| held.thing.kind().is_object()),
            || "only objects can be held or carried".to_owned(),
        )?;
        if let Some(creature) = creature(item.thing, self.square) {
            self.check_creature(creature)?;
        }
        match item.thing {
            Thing::Door(_) => insist(
                matches!(self.square, Square::Door { .. }) && position == 0,
                || self.misplaced("door", 'D'),
            ),
            Thing::Teleporter(to) => {
                insist(
                    matches!(self.square, Square::Teleporter { .. }) && position == 0,
                    || self.misplaced("teleporter", 'T'),
                )?;
                let (at, there) = (
                    [to.x, to.y],
                    self.levels
                        .get(usize::from(to.map))
                        .map_or(map, |level| &level.map),
                );
                let tile = there
                    .tile(to.x, to.y)
                    .ok_or_else(|| format!("the destination {}", outside(at, there)))?;
                insist(!is_wall(tile.square), || {
                    format!("the destination {at:?} is inside a wall")
                })
            }
            Thing::Text(_) if is_wall(self.square) => {
                let lines = item.words.inscription();
                insist(
                    lines.len() <= INSCRIPTION_LINES
                        && lines.iter().all(|line| line.len() <= INSCRIPTION_WIDTH),
                    || {
                        format!(
                            "a wall has room for {INSCRIPTION_LINES} lines of {INSCRIPTION_WIDTH} letters; break lines with \\n"
                        )
                    },
                )
            }
            Thing::Sensor(sensor) if sensor.kind == PORTRAIT && is_wall(self.square) => {
                self.check_portrait(item.cell)
            }
            Thing::Sensor(sensor) => match sensor::target(&sensor, is_wall(self.square)) {
                Some(at @ [x, y]) => insist(map.tile(x, y).is_some(), || {
                    format!("the target {}", outside(at, map))
                }),
                None => Ok(()),
            },
            Thing::Group(_) => {
                insist(!is_wall(self.square), || {
                    "creatures cannot stand in a wall".to_owned()
                })?;
                insist(
                    earlier.iter().all(|other| other.thing.kind() != kind),
                    || "a square has room for one group of creatures".to_owned(),
                )
            }
            _ => Ok(()),
        }
    }

    fn misplaced(&self, thing: &str, mark: char) -> String {
        let (at, (found, ..)) = (self.at, grid::legend(self.square));
        format!(
            "a {thing} must be the first thing on a {mark} square; the grid has {found} at {at:?}"
        )
    }

    fn check_creature(&self, kind: u8) -> Result<(), String> {
        insist(usize::from(kind) < Species::ALL.len(), || {
            format!("there is no creature {kind}")
        })?;
        insist(self.level.map.creatures.contains(&kind), || {
            let name = self.names.creatures.name(kind.into()).unwrap_or_default();
            format!(
                "this level does not allow the {name}; add it to `creatures` at the top of the file, which holds up to 15"
            )
        })
    }

    fn check_portrait(&self, side: u8) -> Result<(), String> {
        let front = grid::opening(&self.level.map, self.at, side);
        let front =
            front.ok_or_else(|| "the portrait is on a side that faces a wall".to_owned())?;
        let items = self
            .level
            .squares
            .get(&front)
            .map_or(&[][..], |details| &details.items);
        let text = items
            .iter()
            .find(|item| item.thing.kind() == ThingKind::Text);
        insist(
            text.is_some_and(|text| ChampionText::parse(&text.words).is_ok()),
            || {
                format!(
                    "the portrait needs {{ champion = \"NAME\" }} before any other text on {front:?}, the square in front of it"
                )
            },
        )
    }
}
