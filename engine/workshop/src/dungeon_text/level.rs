//! The file of one level: its settings, its grid, and a table for each square with more to say.

use std::collections::{HashMap, HashSet};

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{ChampionText, Map, Square};

use super::entry::{Entries, Entry};
use super::grid::{self, Grid, SIDE};
use super::scope::{Address, Atlas, Holder, LIST_LIMIT, Lists, Scope};
use super::vocabulary::{Names, Vocabulary};
use super::{champion, decor, sensor};
use crate::form::codecs::{ListOf, Maybe, Pair, UpTo};
use crate::form::source::{Table, Value};
use crate::form::{Codec, Form, Writer};
use crate::names::DIRECTION;

pub struct Level {
    pub map: Map,
    pub squares: HashMap<[u8; 2], Details>,
    /// The line of each row of the grid, if the level was read from text.
    pub row_lines: Vec<usize>,
    /// Its `[[champion]]` tables, each with its line.
    pub champions: Vec<(ChampionText, usize)>,
    /// The squares that a mistake has left in doubt, so that nothing more is said of them.
    pub marred: HashSet<[u8; 2]>,
    /// Not even its grid could be read.
    pub is_unread: bool,
}

impl Level {
    pub fn new(map: Map) -> Self {
        Self {
            map,
            squares: HashMap::new(),
            row_lines: Vec::new(),
            champions: Vec::new(),
            marred: HashSet::new(),
            is_unread: false,
        }
    }

    /// Stands in for a level that could not be read: all floor, so that any way there is sound.
    pub fn unread() -> Self {
        let mut map = Map::new(SIDE as u8, SIDE as u8);
        map.tiles.fill(grid::FLOOR.into());
        Self {
            is_unread: true,
            ..Self::new(map)
        }
    }

    pub fn entries(&self, at: [u8; 2]) -> &[Entry] {
        self.squares.get(&at).map_or(&[], |it| &it.entries)
    }
}

/// What a `[[square]]` adds to the map.
#[derive(Clone, Default)]
pub struct Details {
    pub entries: Vec<Entry>,
    /// It is packed even if it makes no sense.
    pub unchecked: bool,
}

fn describe_ornaments(
    form: &mut impl Form,
    key: &str,
    list: &mut Vec<u8>,
    random_count: &mut u8,
    names: &Vocabulary,
) {
    let mut placed = list.split_off(list.len().min((*random_count).into()));
    form.optional(
        &format!("random_{key}"),
        list,
        ListOf::up_to(LIST_LIMIT, names),
    );
    form.optional(
        key,
        &mut placed,
        ListOf::up_to(LIST_LIMIT - list.len(), names),
    );
    *random_count = list.len() as u8;
    list.extend(placed);
}

fn describe(form: &mut impl Form, map: &mut Map, lists: &mut Lists, index: u8, names: &Names) {
    form.field("depth", &mut map.level, Some(index), UpTo(63));
    let mut origin = [map.origin_x, map.origin_y];
    form.optional("origin", &mut origin, Pair(255));
    [map.origin_x, map.origin_y] = origin;
    form.number("difficulty", &mut map.difficulty, 15);
    form.number("wall_set", &mut map.wall_set, 15);
    form.number("floor_set", &mut map.floor_set, 15);
    form.optional(
        "creatures",
        &mut map.creatures,
        ListOf::up_to(LIST_LIMIT, &names.creatures),
    );
    form.optional(
        "doors",
        &mut lists.door_types,
        ListOf::up_to(2, &names.door_types),
    );
    form.optional(
        "door_ornaments",
        &mut lists.door_ornaments,
        ListOf::up_to(LIST_LIMIT, &names.door_ornaments),
    );
    describe_ornaments(
        form,
        "wall_ornaments",
        &mut lists.wall_ornaments,
        &mut map.random_wall_ornaments,
        &names.wall_ornaments,
    );
    describe_ornaments(
        form,
        "floor_ornaments",
        &mut lists.floor_ornaments,
        &mut map.random_floor_ornaments,
        &names.floor_ornaments,
    );
}

fn describe_square(
    form: &mut impl Form,
    square: &mut Square,
    details: &mut Details,
    map: &Map,
    scope: Scope<'_>,
) {
    grid::describe(form, square, grid::runs_north_south(map, scope.place.at));
    form.flag("unchecked", &mut details.unchecked);
    form.optional("things", &mut details.entries, Entries(scope));
}

fn holder(square: Square, side: Option<u8>) -> Holder {
    match square {
        Square::Wall { .. } => Holder::Wall(side),
        Square::FalseWall { .. } => Holder::FalseWall,
        _ => Holder::Floor,
    }
}

/// A level whose squares have their names, but whose things are still unread, since those may
/// refer to the squares of later levels.
pub struct Outline<'a> {
    index: u8,
    level: Level,
    lists: Lists,
    squares: Vec<([u8; 2], Square, Table<'a>)>,
}

impl<'a> Outline<'a> {
    pub fn read(mut table: Table<'a>, index: u8, names: &Names, atlas: &mut Atlas) -> Option<Self> {
        let typed = table.require("grid")?;
        let Grid {
            mut map,
            row_lines,
            marred,
        } = typed.noting(grid::read(typed))?;
        if let Some(drawing) = table.take("decor") {
            drawing.noting(decor::read(drawing, &mut map));
        }
        let champions = champion::read_all(&mut table);
        let mut lists = Lists {
            champions: champions.iter().map(|(it, _)| it.clone()).collect(),
            ..Lists::default()
        };
        describe(&mut table, &mut map, &mut lists, index, names);

        let mut squares = Vec::new();
        let mut lines = HashMap::new();
        for mut square in table.take_tables("square") {
            let typed = square.require("at");
            let found = typed.and_then(|typed| typed.noting(locate(typed, &map, &mut lines)));
            // A square that is misplaced keeps its name, or each use of that would be a mistake.
            let at = found.map_or([0; 2], |(at, _)| at);
            if let Some(name) = square.take("name") {
                name.noting(atlas.name_square(name, Address { level: index, at }));
            }
            squares.extend(
                found
                    .filter(|_| !marred.contains(&at))
                    .map(|(at, kind)| (at, kind, square)),
            );
        }
        table.finish();
        let level = Level {
            row_lines,
            champions,
            marred,
            ..Level::new(map)
        };
        Some(Self {
            index,
            level,
            lists,
            squares,
        })
    }

    pub fn fill(self, names: &Names, atlas: &Atlas) -> Level {
        let Self {
            index,
            mut level,
            mut lists,
            squares,
        } = self;
        let lists_creatures = !level.map.creatures.is_empty();
        for (at, mut square, mut table) in squares {
            let map = &mut level.map;
            let mut side = None;
            if grid::is_wall(square) {
                let open: Vec<u8> = (0..4)
                    .filter(|&side| grid::opening(map, at, side).is_some())
                    .collect();
                let only_face = (open.len() == 1).then(|| open[0]);
                table.field("side", &mut side, Some(only_face), Maybe(DIRECTION));
            }
            let place = Address { level: index, at };
            let scope = Scope {
                names,
                atlas,
                lists: &mut lists,
                place,
                holder: holder(square, side),
            };
            let mut details = Details::default();
            let whole = table.whole;
            let went_well = whole.goes_well(|| {
                describe_square(&mut table, &mut square, &mut details, map, scope);
                table.finish();
            });
            if !went_well && details.entries.is_empty() {
                level.marred.insert(at);
            }
            grid::set(map, at, square);
            if !lists_creatures && !details.unchecked {
                for kind in details
                    .entries
                    .iter()
                    .filter_map(|entry| sensor::creature(entry.thing, square))
                {
                    if !map.creatures.contains(&kind) && map.creatures.len() < LIST_LIMIT {
                        map.creatures.push(kind);
                    }
                }
            }
            level.squares.insert(at, details);
        }
        let map = &mut level.map;
        map.wall_ornaments = lists.wall_ornaments;
        map.floor_ornaments = lists.floor_ornaments;
        map.door_ornaments = lists.door_ornaments;
        map.door_sets = [0, 1].map(|set| lists.door_types.get(set).copied().unwrap_or(0));
        level
    }
}

/// The square that an `at` means. `lines` holds where each square was described.
fn locate(
    typed: Value<'_>,
    map: &Map,
    lines: &mut HashMap<[u8; 2], usize>,
) -> Result<([u8; 2], Square), Failure> {
    let at @ [x, y] = Pair(SIDE - 1).read(typed)?;
    let outside = || typed.mistake(grid::outside(at, map)).advise(grid::COUNTING);
    let tile = map.tile(x, y).ok_or_else(outside)?;
    match lines.insert(at, typed.line()) {
        Some(first) => Err(typed
            .mistake(format!("{at:?} is already described on line {first}"))
            .advise("Put all its things in one list.")),
        None => Ok((at, tile.square)),
    }
}

pub fn write(level: &Level, index: u8, names: &Names, atlas: &Atlas) -> String {
    let mut map = level.map.clone();
    let mut lists = Lists {
        wall_ornaments: map.wall_ornaments.clone(),
        floor_ornaments: map.floor_ornaments.clone(),
        door_ornaments: map.door_ornaments.clone(),
        door_types: map.door_sets.to_vec(),
        champions: Vec::new(),
    };
    let mut parts = vec![
        Writer::of(|form| describe(form, &mut map, &mut lists, index, names)).lines(),
        grid::write(&map),
    ];
    parts.extend(decor::write(&map));

    for at @ [x, y] in (0..map.height).flat_map(|y| (0..map.width).map(move |x| [x, y])) {
        let mut square = map.tile(x, y).map(|tile| tile.square).unwrap_or_default();
        let mut details = level.squares.get(&at).cloned().unwrap_or_default();
        let place = Address { level: index, at };
        let scope = Scope {
            names,
            atlas,
            lists: &mut lists,
            place,
            holder: holder(square, None),
        };
        let settings =
            Writer::of(|form| describe_square(form, &mut square, &mut details, &map, scope));
        if !settings.is_empty() {
            let (_, kind, _) = grid::legend(square);
            parts.push(format!(
                "[[square]]\nat = {at:?} # {kind}\n{}",
                settings.lines()
            ));
        }
    }
    parts.extend(lists.champions.into_iter().map(champion::write));
    parts.join("\n")
}
