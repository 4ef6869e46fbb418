//! Where play begins: a new game or a saved one, and perhaps a script to obey.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::{Input, Line, Script};
use torchlit_game::{Game, Rules};
use torchlit_screen::art::Art;
use torchlit_screen::view::missing_art;

use crate::saves::{Companion, SaveSlot, decode};

pub struct Start {
    pub game: Game,
    /// What a recording must open with to start from here.
    pub opening: Script,
    pub script: Option<Script>,
    pub companion: Companion,
    /// Where it was loaded from.
    pub slot: Option<SaveSlot>,
}

impl Start {
    pub fn new_game(
        dungeon: &Dungeon,
        rules: Rules,
        seed: u32,
        art: &Art,
    ) -> Result<Self, Failure> {
        let mut opening = Script::default();
        opening.lines.push(Line {
            tick: 0,
            input: Input::SetRandom(seed),
        });
        Self::of(
            Game::new(dungeon, rules, seed).map_err(Failure::new)?,
            opening,
            art,
        )
    }

    /// A new game or, in a release that has a save in place of a dungeon, that save.
    pub fn beginning(
        dungeon: &Dungeon,
        first_save: Option<&[u8]>,
        rules: Rules,
        seed: u32,
        art: &Art,
    ) -> Result<Self, Failure> {
        match first_save {
            Some(save) => Self::saved(save.to_vec(), rules, art),
            None => Self::new_game(dungeon, rules, seed, art),
        }
    }

    pub fn saved(save: Vec<u8>, rules: Rules, art: &Art) -> Result<Self, Failure> {
        let game = decode(&save, rules)?;
        let mut opening = Script::default();
        opening.save = Some(save);
        Self::of(game, opening, art)
    }

    fn of(mut game: Game, opening: Script, art: &Art) -> Result<Self, Failure> {
        let missing = missing_art(&game, art);
        if !missing.is_empty() {
            let cause = format!(
                "this dungeon needs pictures that are missing: {}",
                missing.join(", ")
            );
            return Err(Failure::new(cause)
                .advise("Name the folder of a game that has them: torchlit PATH"));
        }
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
