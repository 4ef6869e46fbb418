//! The words for the game's numbers, each list in the order of those numbers.
//!
//! They are stored in people's dungeons and saves, so none may ever change.

use torchlit_formats::dungeon::{SensorEffect, Thing};
use torchlit_game::{Category, ObjectKind, Rune, Species};

use crate::form::codecs::OneOf;

#[rustfmt::skip]
pub const OBJECTS: [&str; ObjectKind::ALL.len()] = [
    "scroll", "chest", "mon potion", "um potion", "des potion", "ven potion", "sar potion",
    "zo potion", "ros potion", "ku potion", "dane potion", "neta potion", "bro potion", "ma potion",
    "ya potion", "ee potion", "vi potion", "water flask", "kath bomb", "pew bomb", "ra bomb",
    "ful bomb", "empty flask", "eye of time", "stormring", "torch", "flamitt", "staff of claws",
    "bolt blade", "fury", "firestaff", "dagger", "falchion", "sword", "rapier", "sabre",
    "samurai sword", "delta", "diamond edge", "vorpal blade", "inquisitor", "axe", "hardcleave",
    "mace", "mace of order", "morningstar", "club", "stone club", "bow", "crossbow", "arrow",
    "slayer", "sling", "rock", "poison dart", "throwing star", "stick", "staff", "wand", "teowand",
    "yew staff", "staff of manar", "snake staff", "conduit", "dragon spit", "sceptre of lyf",
    "horn of fear", "speedbow", "complete firestaff", "cape", "cloak of night", "barbarian hide",
    "sandals", "leather boots", "robe top", "robe bottom", "fine robe top", "fine robe bottom",
    "kirtle", "silk shirt", "tabard", "gunna", "elven doublet", "elven huke", "elven boots",
    "leather jerkin", "leather pants", "suede boots", "blue pants", "tunic", "ghi", "ghi trousers",
    "calista", "crown of nerra", "berserker helm", "helmet", "basinet", "buckler", "hide shield",
    "wooden shield", "small shield", "mail aketon", "leg mail", "mithral aketon", "mithral mail",
    "casque n coif", "hosen", "armet", "torso plate", "leg plate", "foot plate", "large shield",
    "helm of lyte", "plate of lyte", "poleyn of lyte", "greave of lyte", "shield of lyte",
    "helm of darc", "plate of darc", "poleyn of darc", "greave of darc", "shield of darc",
    "dexhelm", "flamebain", "powertowers", "boots of speed", "halter", "compass", "waterskin",
    "jewel symal", "illumulet", "ashes", "champion bones", "copper coin", "silver coin",
    "gold coin", "iron key", "key of b", "solid key", "square key", "turquoise key", "cross key",
    "onyx key", "skeleton key", "gold key", "winged key", "topaz key", "sapphire key",
    "emerald key", "ruby key", "ra key", "master key", "boulder", "blue gem", "orange gem",
    "green gem", "apple", "corn", "bread", "cheese", "screamer slice", "worm round", "drumstick",
    "dragon steak", "gem of ages", "ekkhard cross", "moonstone", "hellion", "pendant feral",
    "blue magical box", "green magical box", "mirror of dawn", "rope", "rabbits foot", "corbamite",
    "choker", "lock picks", "magnifier", "zokathra", "bones",
];

#[rustfmt::skip]
pub const CREATURES: [&str; Species::ALL.len()] = [
    "giant scorpion", "swamp slime", "giggler", "wizard eye", "pain rat", "ruster", "screamer",
    "rockpile", "ghost", "stone golem", "mummy", "black flame", "skeleton", "couatl", "vexirk",
    "magenta worm", "trolin", "giant wasp", "animated armour", "materializer", "water elemental",
    "oitu", "demon", "lord chaos", "red dragon", "lord order", "grey lord",
];

#[rustfmt::skip]
pub const RUNES: [&str; Rune::ALL.len()] = [
    "lo", "um", "on", "ee", "pal", "mon", "ya", "vi", "oh", "ful", "des", "zo", "ven", "ew", "kath",
    "ir", "bro", "gor", "ku", "ros", "dain", "neta", "ra", "sar",
];

#[rustfmt::skip]
pub const WALL_ORNAMENTS: [&str; 60] = [
    "inscription", "square alcove", "altar", "arched alcove", "hook", "iron lock", "wooden ring",
    "small switch", "first dent", "second dent", "iron ring", "crack", "slime outlet", "third dent",
    "tiny switch", "green switch out", "blue switch out", "coin slot", "double iron lock",
    "square lock", "winged lock", "onyx lock", "stone lock", "cross lock", "topaz lock",
    "skeleton lock", "gold lock", "turquoise lock", "emerald lock", "ruby lock", "ra lock",
    "master lock", "gem hole", "slime", "grate", "fountain", "manacles", "ghoul head",
    "empty sconce", "scratches", "poison holes", "fireball holes", "dagger holes", "mirror",
    "lever up", "lever down", "full sconce", "red switch out", "eye switch", "big switch out",
    "crack switch out", "green switch in", "blue switch in", "red switch in", "big switch in",
    "crack switch in", "amalgam with encased gem", "amalgam with free gem", "empty amalgam",
    "lord order",
];

#[rustfmt::skip]
pub const FLOOR_ORNAMENTS: [&str; 9] = [
    "square grate", "square plate", "moss", "round grate", "round plate", "flame pit", "crack",
    "tiny plate", "puddle",
];

#[rustfmt::skip]
pub const DOOR_ORNAMENTS: [&str; 12] = [
    "square grid", "iron bars", "jewels", "wooden bars", "arched grid", "block lock", "corner lock",
    "black door", "red triangle lock", "triangle lock", "ra energy", "dents",
];

#[rustfmt::skip]
pub const DOOR_TYPES: [&str; 4] = [
    "portcullis", "wooden", "iron", "ra",
];

pub const SPELLS: [(&str, u16); 11] = [
    ("fireball", 0),
    ("slime", 1),
    ("lightning", 2),
    ("harm non-material", 3),
    ("open door", 4),
    ("poison bolt", 6),
    ("poison cloud", 7),
    ("smoke", 40),
    ("fluxcage", 50),
    ("rebirth spark", 100),
    ("rebirth flash", 101),
];

pub const DIRECTION: OneOf<u8> = OneOf(&[("north", 0), ("east", 1), ("south", 2), ("west", 3)]);
pub const CELL: OneOf<u8> = OneOf(&[
    ("north-west", 0),
    ("north-east", 1),
    ("south-east", 2),
    ("south-west", 3),
]);

pub const EFFECT: OneOf<SensorEffect> = OneOf(&[
    ("set", SensorEffect::Set),
    ("clear", SensorEffect::Clear),
    ("toggle", SensorEffect::Toggle),
    ("hold", SensorEffect::Hold),
    ("open", SensorEffect::Set),
    ("close", SensorEffect::Clear),
]);

/// What kind of object a thing is, if it is one that the game knows.
pub fn object_kind(thing: Thing) -> Option<ObjectKind> {
    match thing {
        Thing::Weapon(it) => Category::Weapon.kind(it.kind),
        Thing::Armour(it) => Category::Armour.kind(it.kind),
        Thing::Potion(it) => Category::Potion.kind(it.kind),
        Thing::Junk(it) => Category::Junk.kind(it.kind),
        Thing::Container(_) => Some(ObjectKind::Chest),
        Thing::Scroll(_) => Some(ObjectKind::Scroll),
        _ => None,
    }
}
