//! What the player can ask of the program, from a key, a menu or a dialog.

use std::rc::Rc;

use torchlit_assets::edition::Language;
use torchlit_formats::save::Roster;
use torchlit_game::{ChampionIndex, Licence, Place, Rune};

use super::{Context, Page};
use crate::backup::Restored;
use crate::library::{Pick, Search};
use crate::saves::{SaveKind, SaveSlot};
use crate::settings::Settings;

#[derive(Clone, Debug)]
pub enum Intent {
    Nothing,
    /// Close the page in front.
    Back,
    /// Close every page.
    Play,
    Open(fn(&Context) -> Box<dyn Page>),
    Entrance,
    /// Open the entrance's doors, which leads to a new game.
    Enter,
    NewGame,
    /// Load the latest save, by way of the original's dialogs.
    Resume,
    /// Show the original's dialog that says a game is ready.
    Ready,
    Load(SaveSlot),
    Save(SaveKind),
    Rewind {
        ticks: u32,
    },
    /// Do it even if the game cannot be saved first.
    Insist(Box<Intent>),
    /// Go back to play, and have this champion cast these runes.
    Cast(ChampionIndex, Vec<Rune>),
    TestPads,
    Change(Box<Settings>),
    /// The answer to the question of which language to play in.
    Speak(Language),
    Note(Place, String),
    /// Look for another game, and play it.
    Switch(Pick),
    /// That search is over.
    Found(Rc<Search>),
    /// For the maker of a dungeon, as is the next.
    Jump(Place),
    Grant(Licence),
    /// Show who would go into Chaos Strikes Back.
    Muster(Box<Roster>),
    SetOut(Box<Roster>),
    /// Go to the entrance, and offer Chaos Strikes Back to the party that has won.
    AfterVictory,
    /// Have a browser ask for a game or a backup.
    AskForFiles,
    Export,
    Imported(Box<Restored>),
    DiskDialog,
    DiskSave,
    DiskQuit,
    /// Quit by way of the credits, as the original does.
    Credits,
    Quit,
}
