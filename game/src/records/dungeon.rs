//! A whole dungeon, to and from its records.

use std::sync::Arc;

use torchlit_formats::dungeon::{self as stored, Dungeon, Link, Record, Records, ThingRef};

use super::LoadError;
use super::fixtures::{
    read_door, read_sensor, read_square, read_teleporter, sensor_record, square_record,
};
use super::references::{object_link, plain_reference, read_reference, reference, table_of};
use super::things::{
    explosion_record, group_record, object_record, read_explosion, read_group, read_object,
};
use crate::state::creatures::{Group, Species};
use crate::state::geometry::{Direction, Place};
use crate::state::objects::{Category, Object, ObjectId, Objects};
use crate::state::pool::Pool;
use crate::state::projectiles::{ExplosionKind, Missile, MissileId, Payload};
use crate::state::text::Text;
use crate::state::world::{Map, MapPlan, Placed, Source, Thing, World};

/// Chests that lie deeper inside each other than this are refused.
const DEEPEST_NESTING: u32 = 16;

/// A record that means nothing is treated as free, since real dungeons have stray records.
fn read_table<R: Copy, T>(
    records: &[Record<R>],
    blank: impl Fn() -> T,
    read: impl Fn(R) -> Option<T>,
) -> Pool<T> {
    let mut pool = Pool::default();
    for record in records {
        match read(record.thing).filter(|_| !record.is_free()) {
            Some(thing) => pool.push(thing, true),
            None => pool.push(blank(), false),
        };
    }
    pool
}

fn read_fixtures<R: Copy + Default, T>(records: &[Record<R>], read: impl Fn(R) -> T) -> Pool<T> {
    read_table(records, || read(R::default()), |record| Some(read(record)))
}

fn read_objects(records: &Records) -> Objects {
    let mut objects = Objects::default();
    for category in Category::ALL {
        let kind = table_of(category);
        for index in 0..records.count(kind) as u16 {
            match records
                .get(ThingRef {
                    kind,
                    index,
                    cell: 0,
                })
                .and_then(read_object)
            {
                Some(object) => objects.table_mut(category).push(object, true),
                None => objects
                    .table_mut(category)
                    .push(Object::new(category.first()), false),
            };
        }
    }
    objects
}

fn read_map(map: &stored::Map) -> Map {
    let plan = MapPlan {
        width: map.width.into(),
        height: map.height.into(),
        level: map.level,
        origin: (map.origin_x.into(), map.origin_y.into()),
        difficulty: map.difficulty,
        species: map
            .creatures
            .iter()
            .filter_map(|&kind| Species::ALL.get(usize::from(kind)).copied())
            .collect(),
        wall_ornaments: map.wall_ornaments.clone(),
        floor_ornaments: map.floor_ornaments.clone(),
        door_ornaments: map.door_ornaments.clone(),
        door_materials: map.door_sets,
        wall_set: map.wall_set,
        floor_set: map.floor_set,
        random_wall_ornaments: map.random_wall_ornaments,
        random_floor_ornaments: map.random_floor_ornaments,
    };
    Map::new(
        plan,
        map.tiles
            .iter()
            .map(|tile| read_square(tile.square))
            .collect(),
    )
}

/// The dungeon must have passed the checks of its format.
pub(super) fn read(dungeon: Dungeon, dungeon_id: u16) -> Result<World, LoadError> {
    let texts = dungeon
        .records
        .texts
        .iter()
        .map(|record| dungeon.text_at(record.thing.offset))
        .collect();
    let source = Arc::new(Source {
        dungeon,
        dungeon_id,
        texts,
    });
    let (dungeon, records) = (&source.dungeon, &source.dungeon.records);
    // A missile's payload comes with its square, and its course with its event.
    let missile = |record: stored::Projectile| {
        let payload = Payload::Spell(ExplosionKind::from_number(
            record.carried.spell().unwrap_or(0),
        ));
        Missile::new(
            payload,
            Direction::North,
            record.energy.into(),
            record.attack.into(),
            0,
        )
    };
    let mut world = World {
        maps: dungeon.maps.iter().map(read_map).collect(),
        ornament_seed: dungeon.ornament_seed,
        doors: read_fixtures(&records.doors, read_door),
        teleporters: read_fixtures(&records.teleporters, read_teleporter),
        texts: read_fixtures(&records.texts, |text| Text {
            visible: text.visible,
        }),
        sensors: read_fixtures(&records.sensors, read_sensor),
        groups: read_table(
            &records.groups,
            || Group::new(Species::ALL[0], 1, Direction::North),
            read_group,
        ),
        objects: read_objects(records),
        missiles: read_fixtures(&records.projectiles, missile),
        explosions: read_fixtures(&records.explosions, read_explosion),
        square_edits: 0,
        discarding: Default::default(),
        source: Arc::clone(&source),
    };
    for (index, map) in dungeon.maps.iter().enumerate() {
        for (x, y, tile) in map.positions().filter(|(_, _, tile)| tile.has_list()) {
            let place = Place::new(index as u8, x.into(), y.into());
            for thing in records.list(tile.first_thing) {
                let placed =
                    adopt(&mut world, thing).map_err(|problem| LoadError::new(place, problem))?;
                if let Some(placed) = placed {
                    world.link(placed, place);
                }
            }
        }
    }
    Ok(world)
}

/// Brings a thing into play, with all that it holds. An object of no known kind is left out.
pub(super) fn adopt(world: &mut World, reference: ThingRef) -> Result<Option<Placed>, String> {
    let placed = read_reference(reference);
    match (placed.thing, world.source.dungeon.records.get(reference)) {
        (Thing::Object(_), _) => return Ok(adopt_object(world, reference, 0)?.map(|_| placed)),
        (Thing::Group(id), Some(stored::Thing::Group(record))) => {
            if !world.groups.holds(id) {
                return Err(format!(
                    "{reference} is of creature type {}, which does not exist",
                    record.kind
                ));
            }
            world.groups[id].carried = adopt_list(world, record.possessions, 0)?;
        }
        (Thing::Missile(id), Some(stored::Thing::Projectile(record))) => {
            if let Some(object) = record.carried.thing() {
                let object = adopt_object(world, object, 0)?;
                world.missiles[id].payload =
                    object.map_or(Payload::Spell(ExplosionKind::Smoke), Payload::Object);
            }
        }
        _ => {}
    }
    Ok(Some(placed))
}

pub(super) fn adopt_object(
    world: &mut World,
    reference: ThingRef,
    depth: u32,
) -> Result<Option<ObjectId>, String> {
    let id = match read_reference(reference).thing {
        Thing::Object(id) if world.objects.holds(id) => id,
        _ => return Ok(None),
    };
    if let Some(stored::Thing::Container(chest)) = world.source.dungeon.records.get(reference) {
        if depth == DEEPEST_NESTING {
            return Err(format!(
                "chests lie more than {DEEPEST_NESTING} deep inside each other"
            ));
        }
        world.objects[id].contents = adopt_list(world, chest.contents, depth + 1)?;
    }
    Ok(Some(id))
}

fn adopt_list(world: &mut World, first: Link, depth: u32) -> Result<Vec<ObjectId>, String> {
    let source = Arc::clone(&world.source);
    source
        .dungeon
        .records
        .list(first)
        .filter_map(|object| adopt_object(world, object, depth).transpose())
        .collect()
}

fn write_table<T, R: Default>(pool: &Pool<T>, write: impl Fn(usize, &T) -> R) -> Vec<Record<R>> {
    let records = pool.records().enumerate();
    records
        .map(|(index, thing)| {
            thing.map_or_else(Record::default, |it| Record::new(write(index, it)))
        })
        .collect()
}

fn write_objects<R: Default>(
    world: &World,
    category: Category,
    pick: fn(stored::Thing) -> Option<R>,
) -> Vec<Record<R>> {
    write_table(world.objects.table(category), |_, object| {
        // A saved game has only the charges in which to say whose bones these are.
        let charges = object
            .owner
            .map_or(object.charges, |owner| owner.index() as u8);
        pick(object_record(
            &Object {
                charges,
                ..object.clone()
            },
            category,
        ))
        .unwrap_or_default()
    })
}

/// `event_of` gives the slot of a missile's event.
pub(super) fn write(world: &World, event_of: impl Fn(MissileId) -> u16) -> Dungeon {
    macro_rules! objects {
        ($category:ident) => {
            write_objects(world, Category::$category, |thing| match thing {
                stored::Thing::$category(record) => Some(record),
                _ => None,
            })
        };
    }
    let original = &world.source.dungeon.records;
    let mut dungeon = world.source.dungeon.clone();
    dungeon.encoding = stored::Encoding::default();
    dungeon.records = Records {
        doors: write_table(&world.doors, |index, _| original.doors[index].thing),
        teleporters: write_table(&world.teleporters, |index, _| {
            original.teleporters[index].thing
        }),
        texts: write_table(&world.texts, |index, text| stored::TextRecord {
            visible: text.visible,
            ..original.texts[index].thing
        }),
        sensors: write_table(&world.sensors, |index, sensor| {
            sensor_record(sensor, original.sensors[index].thing)
        }),
        groups: write_table(&world.groups, |_, group| group_record(group, Link::END)),
        weapons: objects!(Weapon),
        armour: objects!(Armour),
        scrolls: objects!(Scroll),
        potions: objects!(Potion),
        containers: write_table(world.objects.table(Category::Container), |index, _| {
            original.containers[index].thing
        }),
        junk: objects!(Junk),
        projectiles: write_table(&world.missiles, |index, missile| stored::Projectile {
            carried: payload_link(missile.payload),
            energy: missile.energy,
            attack: missile.accuracy,
            event: event_of(MissileId::new(index)),
        }),
        explosions: write_table(&world.explosions, |_, explosion| {
            explosion_record(explosion)
        }),
    };
    write_lists(world, &mut dungeon);
    dungeon
}

fn payload_link(payload: Payload) -> Link {
    match payload {
        Payload::Object(id) => object_link(Some(id)),
        Payload::Spell(kind) => Link::from_spell(kind.number()),
    }
}

fn write_lists(world: &World, dungeon: &mut Dungeon) {
    let records = &mut dungeon.records;
    let chain = |records: &mut Records, objects: &[ObjectId]| {
        records.link(
            &objects
                .iter()
                .map(|&id| plain_reference(Thing::Object(id)))
                .collect::<Vec<_>>(),
        )
    };
    let chests = world.objects.table(Category::Container);
    for chest in chests.ids() {
        records.containers[chest.index()].thing.contents = chain(records, &chests[chest].contents);
    }
    for group in world.groups.ids() {
        records.groups[group.index()].thing.possessions =
            chain(records, &world.groups[group].carried);
    }

    for (map, stored) in world.maps.iter().zip(&mut dungeon.maps) {
        for (&square, tile) in map.squares().iter().zip(&mut stored.tiles) {
            tile.square = square_record(square);
            tile.first_thing = Link::NONE;
        }
    }
    let mut lists = 0;
    for (place, list) in world.lists() {
        if let Some(tile) =
            dungeon.maps[usize::from(place.map)].tile_mut(place.x as u8, place.y as u8)
        {
            tile.first_thing =
                records.link(&list.iter().copied().map(reference).collect::<Vec<_>>());
            lists += 1;
        }
    }
    dungeon.first_thing_slots = dungeon.first_thing_slots.max(lists);
}
