//! Groups, objects and explosions, to and from their records.

use torchlit_formats::dungeon::{self as stored, Link};

use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{Cells, Group, Mode, Species};
use crate::state::geometry::Direction;
use crate::state::objects::{Category, Object, ObjectKind};
use crate::state::pool::Id;
use crate::state::projectiles::{Explosion, ExplosionKind};

const MODES: [(Mode, u8); 4] = [
    (Mode::Wander, 0),
    (Mode::Flee, 5),
    (Mode::Attack, 6),
    (Mode::Approach, 7),
];

/// What it carries is added once it is known to be in the dungeon.
pub(super) fn read_group(group: stored::Group) -> Option<Group> {
    let species = *Species::ALL.get(usize::from(group.kind))?;
    let mode = MODES
        .into_iter()
        .find(|&(_, number)| number == group.state.behaviour);
    Some(Group {
        health: group.health,
        cells: Cells(group.cells),
        mode: mode.map_or(Mode::Wander, |(mode, _)| mode),
        precious: group.state.never_discard,
        unused_bits: group.state.unused[0],
        ..Group::new(
            species,
            group.count(),
            Direction::from_number(group.state.direction.into()),
        )
    })
}

pub(super) fn group_record(group: &Group, possessions: Link) -> stored::Group {
    stored::Group {
        possessions,
        kind: group.species as u8,
        cells: group
            .slot
            .and_then(|slot| u8::try_from(slot).ok())
            .unwrap_or(group.cells.0),
        health: group.health,
        state: stored::GroupState {
            behaviour: MODES[group.mode as usize].1,
            last_creature: group.count as u8 - 1,
            direction: group.facing as u8,
            never_discard: group.precious,
            unused: [group.unused_bits],
        },
    }
}

/// `None` if it is no object, or of an unknown kind. A chest comes empty.
pub(super) fn read_object(record: stored::Thing) -> Option<Object> {
    let blank = |category: Category, number, precious, [unused_bits]: [u16; 1]| {
        Some(Object {
            precious,
            unused_bits,
            ..Object::new(category.kind(number)?)
        })
    };
    Some(match record {
        stored::Thing::Weapon(it) => Object {
            charges: it.charges,
            cursed: it.cursed,
            poisoned: it.poisoned,
            broken: it.broken,
            in_use: it.lit,
            ..blank(Category::Weapon, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Armour(it) => Object {
            charges: it.charges,
            cursed: it.cursed,
            broken: it.broken,
            ..blank(Category::Armour, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Junk(it) => {
            let junk = blank(Category::Junk, it.kind, it.never_discard, it.unused)?;
            let owner = ChampionIndex::new(it.charges.into())
                .filter(|_| junk.kind == ObjectKind::ChampionBones);
            Object {
                charges: it.charges,
                cursed: it.cursed,
                owner,
                ..junk
            }
        }
        stored::Thing::Potion(it) => Object {
            power: it.power,
            ..blank(Category::Potion, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Scroll(it) => Object {
            text: Some(Id::new(it.text.into())),
            in_use: it.closed == 0,
            ..Object::new(ObjectKind::Scroll)
        },
        stored::Thing::Container(_) => Object::new(ObjectKind::Chest),
        _ => return None,
    })
}

/// A chest comes empty.
#[inline]
pub(super) fn object_record(object: &Object, category: Category) -> stored::Thing {
    let Object {
        charges,
        power,
        cursed,
        poisoned,
        broken,
        precious: never_discard,
        ..
    } = *object;
    let (kind, unused) = (object.kind.number_in(category), [object.unused_bits]);
    match category {
        Category::Weapon => {
            let lit = object.in_use;
            stored::Thing::Weapon(stored::Weapon {
                kind,
                never_discard,
                cursed,
                poisoned,
                charges,
                broken,
                lit,
                unused,
            })
        }
        Category::Armour => stored::Thing::Armour(stored::Armour {
            kind,
            never_discard,
            cursed,
            charges,
            broken,
            unused,
        }),
        Category::Junk => stored::Thing::Junk(stored::Junk {
            kind,
            never_discard,
            cursed,
            charges,
            unused,
        }),
        Category::Potion => stored::Thing::Potion(stored::Potion {
            power,
            kind,
            never_discard,
            unused,
        }),
        Category::Scroll => {
            let text = object.text.map_or(0, |id| id.index() as u16);
            stored::Thing::Scroll(stored::Scroll {
                text,
                closed: u8::from(!object.in_use),
                unused,
            })
        }
        Category::Container => stored::Thing::Container(stored::Container::default()),
    }
}

pub(super) fn read_explosion(explosion: stored::Explosion) -> Explosion {
    let kind = ExplosionKind::from_number(explosion.kind);
    Explosion {
        kind,
        strength: explosion.attack,
        centred: explosion.centred,
    }
}

pub(super) fn explosion_record(
    &Explosion {
        kind,
        strength,
        centred,
    }: &Explosion,
) -> stored::Explosion {
    stored::Explosion {
        kind: kind.number(),
        centred,
        attack: strength,
        ..Default::default()
    }
}
