//! Playing a recording unseen, as `torchlit run` does, to show that this is the same game.

use std::fmt::Write;
use std::path::Path;

use torchlit_app::play::{Rerun, Start};
use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::choose::{self, Wanted};
use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::{Row, Script, Tracer};
use torchlit_game::{Game, Rules};
use torchlit_screen::art::Art;
use torchlit_screen::play::Witness;
use wasm_bindgen::prelude::*;

use crate::host::Lent;

/// What `torchlit run` would be given.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Recording {
    /// Among the files that the page has lent. Without it, the built-in adventure.
    pub game: Option<String>,
    pub dungeon: Option<Vec<u8>>,
    pub save: Option<Vec<u8>>,
    pub rules: Option<String>,
    pub inputs: String,
}

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives what `--trace` would write or, unless `is_traced`, only its header.
    pub fn replay(&self, is_traced: bool) -> Result<String, JsError> {
        (self.play(is_traced)).map_err(|it| JsError::new(&it.to_string()))
    }

    fn play(&self, is_traced: bool) -> Result<String, Failure> {
        let dungeon = self.dungeon.as_deref().map(Dungeon::read).transpose();
        let dungeon = dungeon.map_err(Failure::new)?.map(|it| (it, String::new()));
        let wanted = Wanted {
            without_media: true,
            ..Wanted::default()
        };
        let files = match &self.game {
            Some(path) => choose::open(&Lent::now(), Path::new(path), dungeon, wanted),
            None => torchlit_adventure::files(dungeon),
        }?;
        let art = Art::new(Catalogue::new(files.graphics.into(), files.language));
        let mut script: Script = self.inputs.parse().map_err(Failure::new)?;
        script.save = script.save.or(self.save.clone());
        let rules = self.rules.as_deref().and_then(Rules::named);
        let mut rerun = Rerun::new(Start::scripted(script, &files.dungeon, rules, &art)?);
        let mut trace = Trace {
            tracer: is_traced.then(Tracer::default),
            text: format!("{}\n", Row::HEADER),
        };
        while !rerun.replay.is_played_out(&rerun.game) {
            rerun.tick(None, &mut trace);
        }
        Ok(trace.text)
    }
}

struct Trace {
    tracer: Option<Tracer>,
    text: String,
}

impl Witness for Trace {
    fn finish_tick(&mut self, game: &mut Game) {
        match &mut self.tracer {
            Some(tracer) => _ = writeln!(self.text, "{}", tracer.finish_tick(game)),
            None => game.finish_tick(),
        }
    }
}
