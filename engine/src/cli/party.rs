//! `--party`: beginning with the champions of another game.

use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::save::{Roster, Save};
use torchlit_formats::{Kind, identify};
use torchlit_game::new_adventure;

use super::arguments::StartOptions;
use crate::storage::disk::read_anywhere;

impl StartOptions {
    /// The champions who are to go into Chaos Strikes Back.
    pub fn roster(&self, files: &GameFiles) -> Result<Option<Roster>, Failure> {
        let Some(path) = &self.party else {
            return Ok(None);
        };
        if self.dungeon.is_some() || (files.campaign.is_none() && self.keeps_party_whole()) {
            return Ok(None);
        }
        if files.campaign.is_none() {
            let cause =
                "a party can be brought only into Chaos Strikes Back or a dungeon under test";
            return Err(Failure::in_file(path, cause).advise(
                "Name the folder that holds both its disks, or a dungeon to try with --dungeon.",
            ));
        }
        let bytes = read_anywhere(path)?.unwrap_or_default();
        if identify(&bytes) != Some(Kind::Save) {
            return Err(Failure::in_file(path, "this is not a saved game"));
        }
        match Roster::read(&bytes).in_file(path)? {
            party if party.champions.is_empty() => {
                Err(Failure::in_file(path, "it has no champions"))
            }
            party => Ok(Some(party)),
        }
    }

    /// Has play begin with that party, unasked and the same way every time.
    pub fn bring_party(&self, files: &mut GameFiles) -> Result<(), Failure> {
        if let (Some(party), Some(path), Some(start)) =
            (self.roster(files)?, &self.party, &files.campaign)
        {
            let start = Save::read(start).map_err(Failure::new)?;
            let rename =
                |cause| Failure::in_file(path, cause).advise("They can be renamed in the window.");
            let save = new_adventure(&start, &party, 0).map_err(rename)?;
            files.first_save = Some(save.write().in_file(path)?);
        }
        Ok(())
    }
}
