//! Where play begins: a new game or a saved one, and perhaps a script to obey.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::{Input, Line, Script, Sequel};
use torchlit_game::{Game, Rules, fingerprint};
use torchlit_screen::art::Art;
use torchlit_screen::view::missing_art;

use crate::saves::{Companion, SaveFile, SaveSlot, decode};

/// Eight months of play. A later line is a slip that would keep a replay busy for hours.
const LONGEST_SCRIPT: u32 = 100_000_000;

pub struct Start {
    pub game: Game,
    /// What a recording must open with to start from here.
    pub opening: Script,
    pub script: Option<Script>,
    pub companion: Companion,
    /// Where it was loaded from.
    pub slot: Option<SaveSlot>,
}

/// Wherever no rules are given, the game has its own.
impl Start {
    pub fn new_game(
        dungeon: &Dungeon,
        rules: impl Into<Option<Rules>>,
        seed: u32,
        art: &Art,
    ) -> Result<Self, Failure> {
        let pictured = art.catalogue().edition.title;
        let campaign = pictured.unless_known(dungeon);
        let rules = rules.into().unwrap_or(campaign.rules());
        let mut opening = Script::default();
        opening.dungeon = Some(fingerprint(dungeon));
        opening.lines.push(Line {
            tick: 0,
            input: Input::SetRandom(seed),
        });
        Self::of(
            Game::new_of(campaign, dungeon, rules, seed).map_err(Failure::new)?,
            opening,
            art,
        )
    }

    /// A new game or, in a release that has a save in place of a dungeon, that save.
    pub fn beginning(
        dungeon: &Dungeon,
        first_save: Option<&[u8]>,
        rules: impl Into<Option<Rules>>,
        seed: u32,
        art: &Art,
    ) -> Result<Self, Failure> {
        match first_save {
            Some(save) => Self::saved(save.to_vec(), rules, art),
            None => Self::new_game(dungeon, rules, seed, art),
        }
    }

    pub fn saved(
        save: Vec<u8>,
        rules: impl Into<Option<Rules>>,
        art: &Art,
    ) -> Result<Self, Failure> {
        let game = decode(&save, rules)?;
        let mut opening = Script::default();
        opening.save = Some(save);
        Self::of(game, opening, art)
    }

    /// A save keeps the rules that it was played by. `rules` hold only if it does not tell.
    pub fn from_file(
        file: SaveFile,
        slot: SaveSlot,
        rules: Option<Rules>,
        art: &Art,
    ) -> Result<Self, Failure> {
        let rules = Rules::named(&file.companion.rules).or(rules);
        Ok(Self {
            companion: file.companion,
            slot: Some(slot),
            ..Self::saved(file.save, rules, art)?
        })
    }

    /// The game that a script begins with: its save, or a new one with its seed or 0, so that it
    /// always plays the same. `rules` hold only if it names none.
    pub fn scripted(
        mut script: Script,
        dungeon: &Dungeon,
        rules: impl Into<Option<Rules>>,
        art: &Art,
    ) -> Result<Self, Failure> {
        let rules = script.rules.or(rules.into());
        let start = match script.save.take() {
            Some(save) => Self::saved(save, rules, art)?,
            None => Self::new_game(dungeon, rules, script.seed().unwrap_or(0), art)?,
        };
        start.obeying(script)
    }

    /// Refuses a script that was recorded on something else, as it would come out differently.
    pub fn obeying(self, script: Script) -> Result<Self, Failure> {
        let rules = self.game.rules();
        if let Some(own) = script.rules.filter(|&own| own != rules) {
            return Err(Failure::new(format!(
                "it was recorded under the {} rules, not the {} rules",
                own.name(),
                rules.name()
            )));
        }
        match (script.dungeon, self.opening.dungeon) {
            (Some(_), None) => {
                return Err(Failure::new(
                    "it was recorded from a new game, not from a save",
                ));
            }
            (Some(own), Some(this)) if own != this => {
                let cause = format!(
                    "it was recorded in another dungeon: {own:08x}, while this is {this:08x}"
                );
                return Err(Failure::new(cause).advise("Name the game that it was recorded with."));
            }
            _ => {}
        }
        let rewinds = script.sequels.iter().map_while(|sequel| match sequel {
            Sequel::Rewind { lines, .. } => Some(lines),
            Sequel::Game(_) => None,
        });
        let lasts = rewinds
            .chain([&script.lines])
            .filter_map(|lines| lines.last());
        match lasts.map(|line| line.tick).max() {
            Some(last) if last.saturating_sub(self.game.now()) > LONGEST_SCRIPT => {
                Err(Failure::new(format!(
                    "its last line is at tick {last}, and the limit is {LONGEST_SCRIPT} ticks after the start"
                )))
            }
            _ => Ok(Self {
                script: Some(script),
                ..self
            }),
        }
    }

    fn of(mut game: Game, mut opening: Script, art: &Art) -> Result<Self, Failure> {
        let missing = missing_art(&game, art);
        if !missing.is_empty() {
            let cause = format!(
                "this dungeon needs pictures that are missing: {}",
                missing.join(", ")
            );
            return Err(
                Failure::new(cause).advise("Play it with the files of a game that has them.")
            );
        }
        opening.rules = Some(game.rules());
        game.set_portraits(art.portraits());
        Ok(Self {
            game,
            opening,
            script: None,
            companion: Companion::default(),
            slot: None,
        })
    }
}
