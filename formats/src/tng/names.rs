//! Names for the numbers in a thing list. Where published lists disagree, these follow KeeperFX.

use super::Thing;

/// The name of a type of thing.
pub fn kind_name(kind: u8) -> Option<&'static str> {
    Some(match kind {
        Thing::OBJECT => "object",
        Thing::CREATURE => "creature",
        Thing::EFFECT => "room effect",
        Thing::TRAP => "trap",
        Thing::DOOR => "door",
        _ => return None,
    })
}

/// The name of an owner.
pub fn owner_name(owner: u8) -> Option<&'static str> {
    ["red", "blue", "green", "yellow", "heroes", "nobody"]
        .get(usize::from(owner))
        .copied()
}

/// The name of a subtype. No two subtypes of one type share a name.
pub fn subtype_name(kind: u8, subtype: u8) -> Option<&'static str> {
    let names: &[&str] = match kind {
        Thing::OBJECT => &OBJECTS,
        Thing::CREATURE => &CREATURES,
        Thing::EFFECT => &EFFECTS,
        Thing::TRAP => &TRAPS,
        Thing::DOOR => &DOORS,
        _ => &[],
    };
    names.get(usize::from(subtype).checked_sub(1)?).copied()
}

// Each list starts at subtype 1.

#[rustfmt::skip]
const OBJECTS: [&str; 134] = [
    "barrel", "torch", "gold (500)", "temple statue", "dungeon heart", "gold (250)", "unlit torch",
    "statue", "growing chicken", "chicken", "hand of evil spell", "create imp spell",
    "must obey spell", "slap spell", "sight of evil spell", "call to arms spell", "cave in spell",
    "heal creature spell", "hold audience spell", "lightning spell", "speed creature spell",
    "protect creature spell", "conceal creature spell", "call to arms ensign", "room flag", "anvil",
    "prison bar", "candlestick", "gravestone", "reaper statue", "training post", "torture spike",
    "temple spangle", "purple potion", "blue potion", "green potion", "keeper's hand",
    "grabbing hand", "whipping hand", "still egg", "wobbling egg", "cracking egg", "loose gold",
    "spinning key", "disease spell", "chicken spell", "destroy walls spell", "time bomb spell",
    "hero gate", "second spinning key", "armour effect", "gold hoard 1", "gold hoard 2",
    "gold hoard 3", "gold hoard 4", "gold hoard 5", "wizard lair", "barbarian lair", "archer lair",
    "monk lair", "dwarf lair", "knight lair", "avatar lair", "tunneller lair", "witch lair",
    "giant lair", "fairy lair", "thief lair", "samurai lair", "horned reaper lair", "skeleton lair",
    "troll lair", "dragon lair", "demon spawn lair", "fly lair", "dark mistress lair",
    "warlock lair", "bile demon lair", "imp lair", "beetle lair", "vampire lair", "spider lair",
    "hell hound lair", "ghost lair", "tentacle lair", "reveal map", "resurrect creature",
    "transfer creature", "steal hero", "multiply creatures", "increase level", "make safe",
    "reveal hidden world", "boulder trap box", "alarm trap box", "poison gas trap box",
    "lightning trap box", "word of power trap box", "lava trap box", "demolition trap box",
    "spare box 1", "spare box 2", "spare box 3", "spare box 4", "spare box 5", "wooden door box",
    "braced door box", "iron door box", "magic door box", "workshop item", "red heart flame",
    "disease effect", "scavenging eye", "workshop machine", "red flag", "blue flag", "green flag",
    "yellow flag", "flagpost", "blue heart flame", "green heart flame", "yellow heart flame",
    "sight effect", "lightning effect", "torture pit", "orc lair", "hand of gold", "spinning coin",
    "statue 2", "statue 3", "statue 4", "statue 5", "custom special box", "armageddon spell",
];

#[rustfmt::skip]
const CREATURES: [&str; 31] = [
    "wizard", "barbarian", "archer", "monk", "dwarf", "knight", "avatar", "tunneller", "witch",
    "giant", "fairy", "thief", "samurai", "horned reaper", "skeleton", "troll", "dragon",
    "demon spawn", "fly", "dark mistress", "warlock", "bile demon", "imp", "beetle", "vampire",
    "spider", "hell hound", "ghost", "tentacle", "orc", "floating spirit",
];

#[rustfmt::skip]
const EFFECTS: [&str; 5] = [
    "lava", "dripping water", "rock fall", "entrance dry ice", "dry ice",
];

#[rustfmt::skip]
const TRAPS: [&str; 6] = [
    "boulder", "alarm", "poison gas", "lightning", "word of power", "lava",
];

#[rustfmt::skip]
const DOORS: [&str; 4] = [
    "wooden", "braced", "iron", "magic",
];
