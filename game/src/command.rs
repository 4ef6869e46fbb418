//! What the player can ask for.

use crate::state::champion_index::ChampionIndex;
use crate::state::geometry::{Side, Step};
use crate::state::party::Slot;
use crate::state::piles::Spot;

/// Something that the player means to do. The rules may still refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Turn the party.
    Turn(Side),
    /// Walk one square. Hold it back while [`Game::must_wait`](crate::Game::must_wait).
    Step(Step),
    /// Pick up the top object of a pile.
    Take(Spot),
    /// Put the held object down.
    Drop(Spot),
    /// Have the leader throw the held object.
    Throw(Side),
    /// Press the button of the door ahead.
    PressDoorButton,
    /// Touch the ornament on the wall ahead.
    TouchWall,
    /// Knock on the bare wall ahead.
    Knock,
    /// Drink at the fountain ahead, or fill the held object there.
    UseFountain,
    /// Open a champion's inventory, or switch to it.
    OpenInventory(ChampionIndex),
    /// Go back to the dungeon view.
    CloseInventory,
    /// Swap the held object with what a champion has in a slot.
    Slot(ChampionIndex, Slot),
    /// Swap the held object with what is in one of the open chest's eight places.
    ChestSlot(ChampionIndex, u8),
    /// Feed the held object to the champion whose inventory is open.
    Consume,
    /// Press the eye and hold it.
    Look,
    /// Press the mouth with an empty hand and hold it.
    ShowFood,
    /// Let go of the eye or the mouth.
    Release,
    /// Make a champion the leader.
    Leader(ChampionIndex),
    /// Pick up a position icon: 0 front left, then clockwise.
    FormationPick(u8),
    /// Put the position icon down.
    FormationDrop(u8),
    /// Make a champion the caster.
    Caster(ChampionIndex),
    /// Add the rune in this column, 0 to 5, of the row on offer.
    Rune(u8),
    /// Take the last rune back.
    DeleteRune,
    /// Cast the runes entered.
    Cast,
    /// Open a champion's action menu.
    ActionMenu(ChampionIndex),
    /// Do this line, 0 to 2, of the open action menu.
    Action(u8),
    /// Close the action menu.
    Pass,
    /// Go to sleep.
    Sleep,
    /// Wake up.
    Wake,
    /// Stop the clock.
    Freeze,
    /// Start the clock again.
    Unfreeze,
    /// Take the champion in the mirror as they were.
    Resurrect,
    /// Take the champion in the mirror under a new name, without their skills.
    Reincarnate,
    /// Leave the champion in the mirror.
    CancelMirror,
    /// Type an ASCII character of the new name; 8 is Backspace and 13 is Return.
    NameKey(u8),
    /// Accept the new name.
    NameOk,
}

/// What a command does to the pace of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The tick runs its usual time, and further commands may follow in it.
    TickGoesOn,
    /// The next tick starts at once, so that the result is seen without delay.
    TickEnds,
}

impl Pace {
    pub(crate) fn ends_if(condition: bool) -> Self {
        if condition {
            Self::TickEnds
        } else {
            Self::TickGoesOn
        }
    }
}
