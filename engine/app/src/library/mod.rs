//! The games that the player has, and readying one for play.

mod chaos;
mod entry;
mod list;
mod owner;
mod pending;
mod search;
mod thumbnail;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::choose::{Location, Plan};
use torchlit_assets::edition::Language;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_assets::label::Label;
use torchlit_assets::sound::Sounds;
use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Rules;
use torchlit_game::recording::Script;
use torchlit_screen::art::Art;
use torchlit_screen::sequences::Sequence;

pub use chaos::{Chaos, FoundParty, VICTORS};
pub use entry::{Entry, KnownGame, Pick};
pub use list::Library;
pub use owner::{Owner, owner};
pub use pending::Pending;
pub use search::{Find, Search, Survey, remember, survey, take_up};
pub use thumbnail::Thumbnail;

use crate::host::Host;
use crate::making::Workbench;
use crate::play::Start;
use crate::saves::SaveStore;

/// What is being played.
pub struct Setup {
    pub art: Art,
    pub sounds: Sounds,
    pub dungeon: Dungeon,
    /// The dungeon in each language, if there is a choice.
    pub translations: Vec<(Language, Dungeon)>,
    /// Play begins from this, in a release that has no dungeon but the save's.
    pub first_save: Option<Vec<u8>>,
    /// Those that were asked for. Otherwise each game has its own.
    pub rules: Option<Rules>,
    pub ending: Option<Animation>,
    /// The built-in adventure has lessons, and an ending of its own.
    pub is_adventure: bool,
    /// Only for Chaos Strikes Back.
    pub chaos: Option<Chaos>,
    pub saves: SaveStore,
    /// New games are seeded from this and the time at which they start.
    pub seed: u32,
    /// Where its files are. The built-in adventure has none.
    pub source: Option<Location>,
    /// The dungeon was named apart from those files.
    pub has_other_dungeon: bool,
    /// The dungeon's title and author. The original games have none.
    pub label: Label,
    /// It is played from its text.
    pub workbench: Option<Workbench>,
}

impl Setup {
    pub fn new_game(&self, seed: u32) -> Result<Start, Failure> {
        let first_save = self.first_save.as_deref();
        Start::beginning(&self.dungeon, first_save, self.rules, seed, &self.art)
    }

    /// The start of a later game in a script.
    pub fn scripted(&self, script: Script) -> Result<Start, Failure> {
        Start::scripted(script, &self.dungeon, self.rules, &self.art)
    }

    /// Changes to `language`, if the game has it. A game in progress keeps its dungeon's texts.
    pub fn speak(&mut self, language: Language) {
        if let Some((_, dungeon)) = self.translations.iter().find(|(it, _)| *it == language)
            && self.dungeon != *dungeon
        {
            self.dungeon = dungeon.clone();
            self.art = Art::new(self.art.catalogue().in_language(language));
        }
    }

    /// Has the dungeon follow the text in `folder`, with saves of its own. Those that were made
    /// before there was a workbench are still listed.
    pub fn put_on_workbench(&mut self, host: &Rc<dyn Host>, folder: PathBuf) {
        let workbench = Workbench::new(folder);
        let own = host.home().saves.join(workbench.saves_name());
        let store = SaveStore::new(Rc::clone(host), own, Vec::new());
        self.saves = store.with_other_folder(self.saves.location());
        self.workbench = Some(workbench);
        self.translations.clear();
    }

    /// Whether opening `pick` would give what is being played already.
    pub fn is_of(&self, pick: &Pick) -> bool {
        let playing = self.source.clone().map_or(Pick::Adventure, Pick::Known);
        playing.is_same(pick) && !self.has_other_dungeon
    }
}

/// A game that is ready to be played.
pub struct Opened {
    pub setup: Setup,
    pub opening: Sequence,
    /// What was chosen or passed over, if the player should know.
    pub remarks: Vec<Failure>,
}

/// Readies files that were found at `source` for playing.
pub fn prepare(
    host: &Rc<dyn Host>,
    mut files: GameFiles,
    source: Option<Location>,
    rules: Option<Rules>,
) -> Opened {
    let chaos = Chaos::take_from(&mut files);
    let (saves, graphics) = (
        host.home().saves.join(files.dungeon_name),
        Arc::new(files.graphics),
    );
    let catalogue = Catalogue::new(Arc::clone(&graphics), files.language);
    let strays = host
        .home()
        .saves
        .join(Plan::of(&files.dungeon).saves_name());
    Opened {
        opening: match catalogue.screens.zooming_title {
            _ if files.built_in => Sequence::opening_with_card(),
            Some(_) => Sequence::opening_with_zoom(),
            None => Sequence::opening(files.title),
        },
        setup: Setup {
            art: Art::new(catalogue),
            sounds: match files.built_in {
                true => Sounds::new(graphics, None).with_score(torchlit_adventure::music::clip),
                false => Sounds::new(graphics, files.song),
            },
            label: Label::of(&files.dungeon),
            workbench: None,
            dungeon: files.dungeon,
            translations: files.translations,
            first_save: files.first_save,
            rules,
            ending: files.ending,
            is_adventure: files.is_adventure,
            chaos,
            saves: SaveStore::new(Rc::clone(host), saves, files.saves).with_other_folder(strays),
            seed: host.now().timestamp_micros() as u32,
            source,
            has_other_dungeon: false,
        },
        remarks: files.remarks,
    }
}

/// Readies what a search has found, and hands on the games that are to be remembered.
pub fn open(
    host: &Rc<dyn Host>,
    find: Find,
    rules: Option<Rules>,
) -> Result<(Opened, Vec<KnownGame>), Failure> {
    let source = find.source();
    let opened = prepare(host, find.files, source, rules);
    // A dungeon that cannot be played is refused now, and not after the title.
    let start = opened.setup.new_game(0);
    match &opened.setup.source {
        Some(files) => start.in_file(&files.dungeon),
        None => start,
    }?;
    Ok((opened, find.games))
}
