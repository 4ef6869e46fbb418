//! What the original says, in the language of the player's files.
//!
//! The English stands here, because the English releases keep it in their programs. The others
//! come from the files, and whatever those lack is said in English.

use std::fmt::{self, Display};

use torchlit_game::{Action, Class};

use crate::edition::Language;

macro_rules! phrases {
    ($($name:ident = $index:literal $english:literal,)*) => {
        /// Each has its place in a multilingual file's list of messages. Those that begin with a
        /// space and a verb follow a champion's name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name = $index,)*
        }

        impl Phrase {
            fn english(self) -> &'static str {
                match self {
                    $(Self::$name => $english,)*
                }
            }
        }
    };
}

phrases! {
    Fighter = 0 "FIGHTER",
    Ninja = 1 "NINJA",
    Wizard = 2 "WIZARD",
    Priest = 3 "PRIEST",
    WakeUp = 19 "WAKE UP",
    GameFrozen = 20 "GAME FROZEN",
    PartyFacing = 21 "PARTY FACING ",
    North = 22 "NORTH",
    South = 23 "SOUTH",
    East = 24 "EAST",
    West = 25 "WEST",
    Consumable = 26 "CONSUMABLE",
    Poisoned = 27 "POISONED",
    Broken = 28 "BROKEN",
    Cursed = 29 "CURSED",
    And = 30 " AND ",
    BurntOut = 31 "(BURNT OUT)",
    Empty = 32 "(EMPTY)",
    AlmostEmpty = 33 "(ALMOST EMPTY)",
    AlmostFull = 34 "(ALMOST FULL)",
    Full = 35 "(FULL)",
    Load = 36 "LOAD ",
    Weighs = 37 "WEIGHS ",
    DecimalMark = 38 ".",
    KilogramsInSentence = 39 " KG.",
    Kilograms = 40 " KG",
    Strength = 42 "STRENGTH",
    Dexterity = 43 "DEXTERITY",
    Wisdom = 44 "WISDOM",
    Vitality = 45 "VITALITY",
    AntiMagic = 46 "ANTI-MAGIC",
    AntiFire = 47 "ANTI-FIRE",
    Health = 48 "HEALTH",
    Stamina = 49 "STAMINA",
    Mana = 50 "MANA",
    NeedsWizardPractice = 52 " NEEDS MORE PRACTICE WITH THIS WIZARD SPELL.",
    NeedsPriestPractice = 54 " NEEDS MORE PRACTICE WITH THIS PRIEST SPELL.",
    MeaninglessSpell = 56 " MUMBLES A MEANINGLESS SPELL.",
    NeedsFlask = 58 " NEEDS AN EMPTY FLASK IN HAND FOR POTION.",
    GainedFighterLevel = 62 " JUST GAINED A FIGHTER LEVEL!",
    GainedNinjaLevel = 64 " JUST GAINED A NINJA LEVEL!",
    GainedPriestLevel = 66 " JUST GAINED A PRIEST LEVEL!",
    GainedWizardLevel = 68 " JUST GAINED A WIZARD LEVEL!",
    Heads = 69 "IT COMES UP HEADS.",
    Tails = 70 "IT COMES UP TAILS.",
    CannotReach = 71 "CAN'T REACH",
    NeedsAmmunition = 72 "NEED AMMO",
    Resurrected = 74 " RESURRECTED.",
    Reincarnated = 76 " REINCARNATED.",
    Restart = 77 "RESTART THIS GAME",
    Ready = 78 "GAME LOADED, READY TO PLAY.",
    NoSave = 80 "CAN'T FIND SAVED GAME!",
    SaveFailed = 81 "UNABLE TO SAVE GAME!",
    Damaged = 86 "THE GAME IS DAMAGED!",
    Saving = 87 "SAVING GAME . . .",
    Loading = 88 "LOADING GAME . . .",
    NotSaved = 93 "THE GAME IS NOT SAVED, IS IT OK TO QUIT?",
    InsertSaveDisk = 97 "PUT THE GAME SAVE DISK IN C:",
    Save = 102 "SAVE GAME",
    Quit = 103 "QUIT GAME",
    Ok = 105 "OK",
    Cancel = 106 "CANCEL",
}

/// From level 2 up. The small letters are the power runes.
#[rustfmt::skip]
const RANKS: [&str; 15] = [
    "NEOPHYTE", "NOVICE", "APPRENTICE", "JOURNEYMAN", "CRAFTSMAN", "ARTISAN", "ADEPT", "EXPERT",
    "` MASTER", "a MASTER", "b MASTER", "c MASTER", "d MASTER", "e MASTER", "ARCHMASTER",
];
/// Where they begin among the messages.
const FIRST_RANK: usize = 4;

#[rustfmt::skip]
const ACTIONS: [&str; Action::ALL.len()] = [
    "N", "BLOCK", "CHOP", "X", "BLOW HORN", "FLIP", "PUNCH", "KICK", "WAR CRY", "STAB",
    "CLIMB DOWN", "FREEZE LIFE", "HIT", "SWING", "STAB", "THRUST", "JAB", "PARRY", "HACK",
    "BERZERK", "FIREBALL", "DISPELL", "CONFUSE", "LIGHTNING", "DISRUPT", "MELEE", "X", "INVOKE",
    "SLASH", "CLEAVE", "BASH", "STUN", "SHOOT", "SPELLSHIELD", "FIRESHIELD", "FLUXCAGE", "HEAL",
    "CALM", "LIGHT", "WINDOW", "SPIT", "BRANDISH", "THROW", "FUSE",
];

#[derive(Clone, Debug, Default)]
pub struct Words {
    language: Language,
    objects: Vec<String>,
    actions: Vec<String>,
    messages: Vec<String>,
}

impl Words {
    /// The English that needs no file: all but the names of objects.
    pub const ENGLISH: &Self = &Self {
        language: Language::English,
        objects: Vec::new(),
        actions: Vec::new(),
        messages: Vec::new(),
    };

    /// From a file's lists, any of which may be empty.
    pub fn new(
        language: Language,
        objects: Vec<String>,
        actions: Vec<String>,
        mut messages: Vec<String>,
    ) -> Self {
        if let Some(request) = messages.get_mut(Phrase::InsertSaveDisk as usize) {
            *request = request.replace('~', "C:");
        }
        Self {
            language,
            objects,
            actions,
            messages,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn phrase(&self, phrase: Phrase) -> &str {
        self.messages
            .get(phrase as usize)
            .map_or(phrase.english(), String::as_str)
    }

    /// The name of the object that has this icon.
    pub fn object(&self, icon: u8) -> &str {
        self.objects
            .get(usize::from(icon))
            .map_or("", String::as_str)
    }

    /// The name of something that was a champion's, such as bones, with `gap` between the two.
    pub fn owned(&self, icon: u8, owner: impl Display, gap: &str) -> impl Display {
        let name = self.object(icon);
        // The French is "OS DE ".
        fmt::from_fn(move |f| match name.ends_with(' ') {
            true => write!(f, "{name}{owner}"),
            false => write!(f, "{owner}{gap}{name}"),
        })
    }

    /// What the menu calls an action.
    pub fn action(&self, action: Action) -> &str {
        self.actions
            .get(action as usize)
            .map_or(ACTIONS[action as usize], String::as_str)
    }

    pub fn class(&self, class: Class) -> &str {
        self.phrase(
            [
                Phrase::Fighter,
                Phrase::Ninja,
                Phrase::Priest,
                Phrase::Wizard,
            ][class as usize],
        )
    }

    /// Such as "NOVICE PRIEST". Level 1 has no rank.
    pub fn rank(&self, class: Class, level: i32) -> Option<impl Display> {
        let index = usize::try_from(level - 2).ok()?.min(RANKS.len() - 1);
        let translated = self.messages.get(FIRST_RANK + index);
        let mut both = [
            translated.map_or(RANKS[index], String::as_str),
            self.class(class),
        ];
        if translated.is_some() && self.language == Language::French {
            both.reverse();
        }
        Some(fmt::from_fn(move |f| write!(f, "{} {}", both[0], both[1])))
    }
}
