//! `torchlit extract`: any supported file as pictures, sounds and text.

use std::path::PathBuf;

use torchlit_adventure as adventure;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_workshop::contents::Contents;
use torchlit_workshop::dungeon_text::Purpose;
use torchlit_workshop::folder::Files;
use torchlit_workshop::{dungeon_text, ftl, graphics, media, save, tng};

use super::terminal::print;
use crate::storage::output::Outputs;
use crate::storage::{read_file, search};

#[derive(Debug, clap::Args)]
pub struct Extract {
    /// A dungeon, graphics, saved game, song, animation, FTL container or thing list
    file: PathBuf,
    /// The folder to write to; it is made if need be
    dir: PathBuf,
    /// Replace files that DIR already has
    #[arg(short, long)]
    force: bool,
}

pub fn extract(Extract { file, dir, force }: Extract) -> Result<(), Failure> {
    if file.is_dir() || search::is_zip(&file) {
        return Err(
            Failure::in_file(&file, "this holds several files, and `extract` takes one")
                .advise("`torchlit inspect` lists them."),
        );
    }
    let files = files_of(Contents::read(&read_file(&file)?).in_file(&file)?).in_file(&file)?;
    (Outputs::new(force).reading([&file])).fill(&dir, files.iter())?;
    print(&format!(
        "Wrote {} to {}\n",
        if files.len() == 1 {
            "1 file".into()
        } else {
            format!("{} files", files.len())
        },
        dir.display()
    ))
}

/// Every name is of our own making: none holds anything from the file but a number.
fn files_of(contents: Contents) -> Result<Files, Failure> {
    Ok(match contents {
        Contents::Dungeon(dungeon) => {
            let mut files = dungeon_text::extract(&dungeon, Purpose::NewGame);
            files.extend(dungeon_text::pictures(&dungeon, &adventure::font()?));
            files
        }
        Contents::Save(save) => {
            let mut files = save::extract(&save);
            files.extend(dungeon_text::pictures(&save.dungeon, &adventure::font()?));
            files
        }
        Contents::Graphics(file) => graphics::extract(&file).map_err(Failure::new)?,
        Contents::Song(song) => media::extract_song(&song),
        Contents::Animation(animation) => media::extract_animation(&animation)?,
        Contents::Ftl(module) => ftl::extract(module)?,
        Contents::Tng(list) => tng::extract(&list, &adventure::font()?),
    })
}
