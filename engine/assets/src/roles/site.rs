//! The places in the dungeon view at which a picture can be drawn.

use torchlit_game::Species;

use super::{Corner, Role, ViewPlace};

/// Where something goes, told by what it is. An edition's layout makes pixels of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Ceiling,
    Floor,
    /// Also a field that fills the square.
    Wall(ViewPlace),
    /// The rails of stairs that the party stands on are in the lanes beside it.
    Stairs {
        up: bool,
        place: ViewPlace,
    },
    Banister {
        up: bool,
        place: ViewPlace,
    },
    Pit(ViewPlace),
    CeilingPit(ViewPlace),

    WallOrnament {
        ornament: u8,
        place: ViewPlace,
        from_side: bool,
    },
    /// The joint between two stones, which an inscription covers.
    StoneJoint,
    /// One of four.
    InscriptionLine(u8),
    Portrait,
    /// Footprints have no number.
    FloorOrnament(Option<u8>, ViewPlace),

    /// The frame of the door that the party stands in.
    Doorway,
    /// On the picture of that frame, not in the view.
    HoleInDoorway,
    DoorPost {
        place: ViewPlace,
        right: bool,
    },
    Lintel(ViewPlace),
    DoorButton(ViewPlace),
    Door(ViewPlace, DoorPart),
    /// On the picture of a door at this depth, not in the view.
    OnDoor {
        overlay: Role,
        depth: u8,
    },

    Object {
        look: u8,
        place: ViewPlace,
        corner: Corner,
    },
    InAlcove {
        look: u8,
        place: ViewPlace,
    },
    /// An object that has no picture made for flight.
    FlyingObject(ViewPlace, Corner),
    Projectile(ViewPlace, Corner),
    /// With no corner, it is in the middle of its square.
    Explosion(ViewPlace, Option<Corner>),
    RebirthSpark(ViewPlace),
    RebirthFlash(ViewPlace),
    /// A square has five spots. For small creatures they are the corners and the middle; for
    /// others the left and right columns and the far, middle and near rows.
    Creature {
        species: Species,
        place: ViewPlace,
        spot: u8,
    },
}

/// A door or one of its leaves, with how many quarters it is shut, from 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorPart {
    Shut,
    Rising(u8),
    LeftLeaf(u8),
    RightLeaf(u8),
}
