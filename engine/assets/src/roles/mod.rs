//! What each picture is for, and the places in the view where it can go.

mod names;
mod place;
mod site;

use torchlit_game::Species;

pub use place::{Corner, ViewPlace};
pub use site::{DoorPart, Site};

/// A picture, by what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    DialogBox,
    Title,
    LeftEntranceDoor,
    RightEntranceDoor,
    Entrance,
    Credits,
    TheEnd,
    StatusBox,
    StatusBoxDead,
    SpellArea,
    ActionMenu,
    PressedGems,
    MovementArrows,
    DamageToCreature,
    DamageSmall,
    DamageLarge,
    Inventory,
    ArrowMarker,
    EyeMarker,
    BlankPanel,
    ScrollPanel,
    ChestPanel,
    Portraits,
    RenamePanel,
    FormationIcons,
    DescriptionCircle,
    FoodLabel,
    WaterLabel,
    PoisonedLabel,
    SlotFrame,
    WoundedSlotFrame,
    ActingSlotFrame,
    ShieldBorder,
    FireShieldBorder,
    SpellShieldBorder,
    ResurrectPanel,
    /// One of the sheets of 32 icons.
    Icons(u8),

    /// The floor of a floor set.
    Floor(u8),
    Ceiling(u8),
    /// A part of a wall set.
    Masonry(u8, Masonry),
    HoleInWall,
    Pit(ViewPlace),
    HiddenPit(ViewPlace),
    CeilingPit(ViewPlace),
    /// The outline of a square that a field fills.
    FieldMask(ViewPlace),
    Shimmer,
    Fluxcage,
    Door {
        style: u8,
        depth: u8,
    },
    BrokenDoorMask,
    HoleInDoor,
    DoorOrnament(u8),
    DoorButton,
    InscriptionLetters,
    WallOrnamentSide(u8),
    WallOrnamentFront(u8),
    Footprints(ViewPlace),
    FloorOrnament(u8, ViewPlace),
    /// One of the fourteen looks of things in flight.
    Projectile(u8, Aspect),
    Explosion(Blaze),
    /// The pattern of an explosion that the party stands in, by strength from 0 to 2.
    Engulfing(Blaze, u8),
    /// One of the 85 looks of objects lying about.
    Object(u8),
    ChestInAlcove,
    Creature(Species, Aspect),
}

/// The parts of a wall set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masonry {
    Wall(ViewPlace),
    /// A door's frame, seen from inside the doorway.
    Doorway,
    DoorPost(ViewPlace),
    Lintel {
        depth: u8,
    },
    Stairs {
        up: bool,
        place: ViewPlace,
    },
    /// The rail of stairs that run across the line of sight.
    Banister {
        up: bool,
        place: ViewPlace,
    },
}

/// The side from which a creature or a projectile is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Front,
    Side,
    Back,
    Attack,
}

/// What an explosion is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blaze {
    Fire,
    Spell,
    Poison,
}
