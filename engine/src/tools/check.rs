//! `torchlit check`: every mistake and doubt in a dungeon.

use std::path::{Path, PathBuf};

use torchlit_assets::failure::{Failure, InFile};
use torchlit_game::{Game, Rules};
use torchlit_workshop::contents::Contents;
use torchlit_workshop::dungeon_text::{self, Verdict};
use torchlit_workshop::inspect::counted;

use super::terminal::print;
use crate::storage::{read_file, text_folder};

#[derive(Debug, clap::Args)]
pub struct Check {
    /// A folder of text, or a file such as DUNGEON.DAT
    dungeon: PathBuf,
}

pub fn check(Check { dungeon: path }: Check) -> Result<(), Failure> {
    let Verdict {
        mistakes, doubts, ..
    } = match text_folder::folder_of(&path) {
        Some(folder) => text_folder::check_dungeon(folder),
        None => check_file(&path)?,
    };
    let entry = |word: &str, it: &Failure| {
        let labelled = Failure {
            cause: format!("{word}: {}", it.cause),
            ..it.clone()
        };
        labelled.to_string().replace('\n', "\n    ") + "\n"
    };
    let listed = mistakes.iter().map(|it| entry("mistake", it));
    print(&String::from_iter(
        listed.chain(doubts.iter().map(|it| entry("doubt", it))),
    ))?;
    let sum = [(mistakes.len(), "mistake"), (doubts.len(), "doubt")]
        .map(|(count, noun)| counted(count, noun));
    let sum = Failure::in_file(&path, sum.join(", "));
    match mistakes.is_empty() {
        true => print(&format!("{sum}\n")),
        false => Err(sum),
    }
}

fn check_file(path: &Path) -> Result<Verdict, Failure> {
    match Contents::read(&read_file(path)?).in_file(path)? {
        Contents::Dungeon(dungeon) => {
            Game::new(&dungeon, Rules::DOS, 0).in_file(path)?;
            Ok(dungeon_text::check_packed(&dungeon))
        }
        Contents::Save(save) => Ok(dungeon_text::check_saved(&save)),
        _ => Err(Failure::in_file(path, "this is no dungeon")
            .advise("`torchlit inspect` says what it is.")),
    }
}
