//! The words in which a script says what to do.

use std::fmt;
use std::str::FromStr;

use crate::command::{Command, Pace};
use crate::rules::creatures::active;
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::geometry::{Side, Step};
use crate::state::party::Slot;
use crate::state::piles::Spot;

/// One line may step the generator this often.
const LONGEST_SKIP: u32 = 1024;

/// What one line of a script does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The player gave a command.
    Command(Command),
    /// The random generator is given a state. At tick 0 this is the new game's seed.
    SetRandom(u32),
    /// The generator is stepped this many times.
    SkipRandom(u32),
    /// The generator's state is XORed with this.
    XorRandom(u32),
    /// Every group on the party's map starts afresh, as happens when CSBWin saves.
    ReactivateGroups {
        /// An open action menu closes too, as happens when it reloads.
        close_menu: bool,
    },
    /// The recording ends here, before the next tick's events.
    Stop,
    /// A click that hit nothing, or a choice made before the game began.
    Nothing,
}

impl Input {
    /// Does it to a game.
    pub fn apply(self, game: &mut Game) -> Pace {
        match self {
            Self::Command(command) => return game.obey(command),
            Self::SetRandom(state) => game.random.set_state(state),
            Self::SkipRandom(steps) => (0..steps).for_each(|_| _ = game.random.word()),
            Self::XorRandom(mask) => game.random.set_state(game.random.state() ^ mask),
            Self::ReactivateGroups { close_menu } => {
                active::enter_map(game);
                if close_menu && game.action_area.menu().is_some() {
                    game.action_area.close();
                    game.action_area.show_icons_now();
                }
            }
            Self::Stop | Self::Nothing => {}
        }
        Pace::TickGoesOn
    }
}

/// Everything that is said without a number. Where two mean the same, the first is written.
const PHRASES: [(&str, Input); 37] = {
    use Command::*;
    const fn command(command: Command) -> Input {
        Input::Command(command)
    }
    [
        ("turn_left", command(Turn(Side::Left))),
        ("turn_right", command(Turn(Side::Right))),
        ("move_forward", command(Step(self::Step::Forward))),
        ("move_back", command(Step(self::Step::Back))),
        ("move_left", command(Step(self::Step::Left))),
        ("move_right", command(Step(self::Step::Right))),
        ("drop_in_alcove", command(Drop(Spot::Alcove))),
        ("throw left", command(Throw(Side::Left))),
        ("throw right", command(Throw(Side::Right))),
        ("door_button", command(PressDoorButton)),
        ("touch_wall", command(TouchWall)),
        ("knock", command(Knock)),
        ("use_fountain", command(UseFountain)),
        ("inventory_close", command(CloseInventory)),
        ("consume", command(Consume)),
        ("look", command(Look)),
        ("show_food", command(ShowFood)),
        ("release", command(Release)),
        ("rune_delete", command(DeleteRune)),
        ("cast", command(Cast)),
        ("action_pass", command(Pass)),
        ("sleep", command(Sleep)),
        ("wake", command(Wake)),
        ("freeze", command(Freeze)),
        ("unfreeze", command(Unfreeze)),
        ("resurrect", command(Resurrect)),
        ("reincarnate", command(Reincarnate)),
        ("mirror_cancel", command(CancelMirror)),
        ("cancel", command(CancelMirror)),
        ("name_ok", command(NameOk)),
        (
            "reactivate_groups",
            Input::ReactivateGroups { close_menu: false },
        ),
        (
            "reactivate_groups_and_close_menu",
            Input::ReactivateGroups { close_menu: true },
        ),
        ("stop", Input::Stop),
        ("none", Input::Nothing),
        ("-", Input::Nothing),
        ("enter_dungeon", Input::Nothing),
        ("resume", Input::Nothing),
    ]
};

impl FromStr for Input {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let phrase = |text: &str| {
            PHRASES
                .iter()
                .find(|(phrase, _)| phrase.eq_ignore_ascii_case(text))
        };
        if let Some(&(_, input)) = phrase(text) {
            return Ok(input);
        }

        let words = Vec::from_iter(text.split_whitespace());
        let number = |word: &str, most: u32| {
            let number = word.parse().ok().filter(|&number| number <= most);
            number.ok_or_else(|| {
                format!("in \"{text}\", \"{word}\" is not a number from 0 to {most}")
            })
        };
        let byte = |word: &str, most: u8| number(word, most.into()).map(|number| number as u8);
        let champion =
            |word: &str| byte(word, 3).map(|index| ChampionIndex::ALL[usize::from(index)]);
        let spot = |word: &str| byte(word, 4).map(|index| Spot::ALL[usize::from(index)]);
        let hex = |word: &str| {
            u32::from_str_radix(word, 16)
                .map_err(|_| format!("in \"{text}\", \"{word}\" is not 8 hexadecimal digits"))
        };
        let verb = words
            .first()
            .map(|verb| verb.to_ascii_lowercase())
            .unwrap_or_default();
        Ok(Self::Command(
            match (verb.as_str(), words.get(1..).unwrap_or_default()) {
                ("take", [word]) => Command::Take(spot(word)?),
                ("drop", [word]) => Command::Drop(spot(word)?),
                ("inventory_open", [word]) => Command::OpenInventory(champion(word)?),
                ("slot", [who, word]) => {
                    let (who, index) = (champion(who)?, byte(word, 37)?);
                    let in_chest = || Command::ChestSlot(who, index - Slot::COUNT as u8);
                    Slot::new(index.into()).map_or_else(in_chest, |slot| Command::Slot(who, slot))
                }
                ("leader", [word]) => Command::Leader(champion(word)?),
                ("formation_pick", [word]) => Command::FormationPick(byte(word, 3)?),
                ("formation_drop", [word]) => Command::FormationDrop(byte(word, 3)?),
                ("caster", [word]) => Command::Caster(champion(word)?),
                ("rune", [word]) => Command::Rune(byte(word, 5)?),
                ("action_menu", [word]) => Command::ActionMenu(champion(word)?),
                ("action", [word]) => Command::Action(byte(word, 2)?),
                ("name_key", [word]) => Command::NameKey(byte(word, u8::MAX)?),
                ("rng_set", [word]) => return hex(word).map(Self::SetRandom),
                ("rng_xor", [word]) => return hex(word).map(Self::XorRandom),
                ("rng_skip", [word]) => return number(word, LONGEST_SKIP).map(Self::SkipRandom),
                ("dialog_1" | "dialog_2", []) => return Ok(Self::Nothing),
                _ => {
                    let respaced = phrase(&words.join(" ")).map(|&(_, input)| input);
                    return respaced
                        .ok_or_else(|| format!("\"{text:.40}\" is not a known meaning"));
                }
            },
        ))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((phrase, _)) = PHRASES.iter().find(|(_, input)| input == self) {
            return f.write_str(phrase);
        }
        match *self {
            Self::Command(Command::Take(spot)) => write!(f, "take {}", spot as u8),
            Self::Command(Command::Drop(spot)) => write!(f, "drop {}", spot as u8),
            Self::Command(Command::OpenInventory(who)) => {
                write!(f, "inventory_open {}", who.index())
            }
            Self::Command(Command::Slot(who, slot)) => {
                write!(f, "slot {} {}", who.index(), slot.index())
            }
            Self::Command(Command::ChestSlot(who, place)) => {
                write!(
                    f,
                    "slot {} {}",
                    who.index(),
                    Slot::COUNT + usize::from(place)
                )
            }
            Self::Command(Command::Leader(who)) => write!(f, "leader {}", who.index()),
            Self::Command(Command::FormationPick(position)) => {
                write!(f, "formation_pick {position}")
            }
            Self::Command(Command::FormationDrop(position)) => {
                write!(f, "formation_drop {position}")
            }
            Self::Command(Command::Caster(who)) => write!(f, "caster {}", who.index()),
            Self::Command(Command::Rune(column)) => write!(f, "rune {column}"),
            Self::Command(Command::ActionMenu(who)) => write!(f, "action_menu {}", who.index()),
            Self::Command(Command::Action(line)) => write!(f, "action {line}"),
            Self::Command(Command::NameKey(key)) => write!(f, "name_key {key}"),
            Self::SetRandom(state) => write!(f, "rng_set {state:08x}"),
            Self::XorRandom(mask) => write!(f, "rng_xor {mask:08x}"),
            Self::SkipRandom(steps) => write!(f, "rng_skip {steps}"),
            _ => f.write_str("none"),
        }
    }
}
