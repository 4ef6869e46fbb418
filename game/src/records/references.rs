//! How records name each other.

use torchlit_formats::dungeon::{Link, ThingKind, ThingRef};

use crate::state::geometry::Cell;
use crate::state::objects::{Category, ObjectId};
use crate::state::pool::Id;
use crate::state::world::{Placed, Thing};

pub(super) fn table_of(category: Category) -> ThingKind {
    match category {
        Category::Scroll => ThingKind::Scroll,
        Category::Container => ThingKind::Container,
        Category::Potion => ThingKind::Potion,
        Category::Weapon => ThingKind::Weapon,
        Category::Armour => ThingKind::Armour,
        Category::Junk => ThingKind::Junk,
    }
}

pub(super) fn read_reference(ThingRef { kind, index, cell }: ThingRef) -> Placed {
    let index = usize::from(index);
    let object = |category| {
        Thing::Object(ObjectId {
            category,
            record: Id::new(index),
        })
    };
    let thing = match kind {
        ThingKind::Door => Thing::Door(Id::new(index)),
        ThingKind::Teleporter => Thing::Teleporter(Id::new(index)),
        ThingKind::Text => Thing::Text(Id::new(index)),
        ThingKind::Sensor => Thing::Sensor(Id::new(index)),
        ThingKind::Group => Thing::Group(Id::new(index)),
        ThingKind::Weapon => object(Category::Weapon),
        ThingKind::Armour => object(Category::Armour),
        ThingKind::Scroll => object(Category::Scroll),
        ThingKind::Potion => object(Category::Potion),
        ThingKind::Container => object(Category::Container),
        ThingKind::Junk => object(Category::Junk),
        ThingKind::Projectile => Thing::Missile(Id::new(index)),
        ThingKind::Explosion => Thing::Explosion(Id::new(index)),
    };
    thing.in_cell(Cell::from_number(cell.into()))
}

pub(super) fn reference(Placed { thing, cell }: Placed) -> ThingRef {
    let (kind, index) = match thing {
        Thing::Door(id) => (ThingKind::Door, id.index()),
        Thing::Teleporter(id) => (ThingKind::Teleporter, id.index()),
        Thing::Text(id) => (ThingKind::Text, id.index()),
        Thing::Sensor(id) => (ThingKind::Sensor, id.index()),
        Thing::Group(id) => (ThingKind::Group, id.index()),
        Thing::Object(id) => (table_of(id.category), id.record.index()),
        Thing::Missile(id) => (ThingKind::Projectile, id.index()),
        Thing::Explosion(id) => (ThingKind::Explosion, id.index()),
    };
    ThingRef {
        kind,
        index: index as u16,
        cell: cell as u8,
    }
}

/// A reference to something that is in no cell.
pub(super) fn plain_reference(thing: Thing) -> ThingRef {
    reference(thing.in_cell(Cell::default()))
}

pub(super) fn object_link(object: Option<ObjectId>) -> Link {
    object.map(|id| plain_reference(Thing::Object(id))).into()
}
