//! What each sensor of a level is wired to.

use torchlit_formats::dungeon::{Dungeon, Thing};

use super::grid::is_wall;
use super::sensor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wire {
    /// Its kind, as the text form names it.
    pub sensor: &'static str,
    pub from: [u8; 2],
    /// The square that it signals, if it signals one.
    pub to: Option<[u8; 2]>,
}

/// Every sensor of a level that does anything.
pub fn wires(dungeon: &Dungeon, level: usize) -> Vec<Wire> {
    let mut wires = Vec::new();
    for (x, y, tile) in dungeon.maps.get(level).iter().flat_map(|it| it.positions()) {
        for thing in dungeon.things(level, x, y) {
            if let Some(Thing::Sensor(found)) = dungeon.records.get(thing)
                && found.kind != 0
            {
                let on_wall = is_wall(tile.square);
                wires.push(Wire {
                    sensor: sensor::kind_of(&found, on_wall).name,
                    from: [x, y],
                    to: sensor::target(&found, on_wall),
                });
            }
        }
    }
    wires
}
