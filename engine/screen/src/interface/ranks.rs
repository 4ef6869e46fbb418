//! The names of classes and ranks.

use std::fmt::{self, Display};

use torchlit_game::Class;

/// From level 2 up. The small letters are the power runes.
const RANKS: [&str; 15] = [
    "NEOPHYTE",
    "NOVICE",
    "APPRENTICE",
    "JOURNEYMAN",
    "CRAFTSMAN",
    "ARTISAN",
    "ADEPT",
    "EXPERT",
    "` MASTER",
    "a MASTER",
    "b MASTER",
    "c MASTER",
    "d MASTER",
    "e MASTER",
    "ARCHMASTER",
];

pub fn class_name(class: Class) -> &'static str {
    ["FIGHTER", "NINJA", "PRIEST", "WIZARD"][class as usize]
}

/// Such as "NOVICE PRIEST". Level 1 has no rank.
pub fn rank_line(class: Class, level: i32) -> Option<impl Display> {
    let rank = usize::try_from(level - 2).ok()?.min(RANKS.len() - 1);
    Some(fmt::from_fn(move |f| {
        write!(f, "{} {}", RANKS[rank], class_name(class))
    }))
}
