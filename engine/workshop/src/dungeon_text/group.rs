//! The settings of a group of creatures.

use torchlit_formats::dungeon::Group;

use super::vocabulary::Names;
use crate::form::Form;
use crate::form::codecs::{ListOf, UpTo};
use crate::names::{CELL, DIRECTION};

/// A pair stands on a diagonal, which also suits creatures that fill half a square.
const USUAL_CELLS: [&[u8]; 4] = [&[], &[0, 2], &[0, 1, 2], &[0, 1, 2, 3]];

pub fn describe(form: &mut impl Form, group: &mut Group, names: &Names) {
    form.required("creatures", &mut group.kind, &names.creatures);

    let mut health = group.health[..group.count()].to_vec();
    form.required(
        "health",
        &mut health,
        ListOf {
            each: UpTo(u16::MAX),
            least: 1,
            most: 4,
        },
    );
    group.health[..health.len()].copy_from_slice(&health);
    group.state.last_creature = health.len() as u8 - 1;

    // No cells at all means the middle of the square. Cells past the last creature are kept
    // because a saved game stores a slot number in this byte.
    let mut cells = group.creature_cells().map_or(Vec::new(), Vec::from);
    while cells.len() > health.len() && cells.last() == Some(&0) {
        cells.pop();
    }
    let usual = USUAL_CELLS[health.len() - 1].to_vec();
    form.field("cells", &mut cells, Some(usual), ListOf::up_to(4, CELL));
    group.cells = match cells.as_slice() {
        [] => Group::CENTRED,
        cells => Group::join(std::array::from_fn(|i| cells.get(i).copied().unwrap_or(0))),
    };

    form.optional("facing", &mut group.state.direction, DIRECTION);
    form.optional("behaviour", &mut group.state.behaviour, &names.behaviours);
    form.opposite_flag("expendable", &mut group.state.never_discard);
}
