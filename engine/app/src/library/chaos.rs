//! What Chaos Strikes Back needs besides its prison: the campaign, the hints, and a party.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use torchlit_assets::choose::{Candidates, Wanted};
use torchlit_assets::failure::Failure;
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::hints::Hints;
use torchlit_formats::save::{Roster, Save};
use torchlit_game::{Campaign, is_new_adventure, new_adventure};

use super::{KnownGame, Library, Pending, Setup};
use crate::host::Host;
use crate::saves::SaveStore;

/// The folder, beside each dungeon's saves, of the parties that have won.
pub const VICTORS: &str = "victors";

pub struct Chaos {
    /// The save in which the campaign begins.
    start: Save,
    pub hints: Option<Hints>,
    /// The saves of Dungeon Master that were found with its files.
    parties: Vec<(PathBuf, Vec<u8>)>,
}

/// A party that could set out.
#[derive(Clone)]
pub struct FoundParty {
    pub roster: Roster,
    /// A few words on where it is from.
    pub origin: String,
}

impl Chaos {
    /// None unless the files hold the campaign. Hints that cannot be read become a remark.
    pub fn take_from(files: &mut GameFiles) -> Option<Self> {
        let start = Save::read(&files.campaign.take()?).ok()?;
        let hints = files.hints.take().and_then(|bytes| {
            let damaged =
                |cause| Failure::new(format!("the hints are damaged, and left out: {cause}"));
            Hints::read(&bytes)
                .map_err(|cause| files.remarks.push(damaged(cause)))
                .ok()
        });
        Some(Self {
            start,
            hints,
            parties: std::mem::take(&mut files.parties),
        })
    }

    /// The save with which a party begins, as the utility disk would make it.
    pub fn adventure_for(&self, party: &Roster, seed: u32) -> Result<Save, Failure> {
        new_adventure(&self.start, party, seed).map_err(Failure::new)
    }
}

impl FoundParty {
    /// None if it is no save, or has no champions.
    pub fn in_file(path: &Path, bytes: &[u8]) -> Option<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::of(bytes, &name)
    }

    fn of(bytes: &[u8], origin: &str) -> Option<Self> {
        let roster = Roster::read(bytes)
            .ok()
            .filter(|it| !it.champions.is_empty())?;
        Some(Self {
            roster,
            origin: origin.to_owned(),
        })
    }

    /// The parties that can be had at once: those that won, those of our own saves, those that lie
    /// with the files, and those of new adventures.
    pub fn at_hand(host: &dyn Host, setup: &Setup) -> Vec<Self> {
        let mut found = Self::latest_in(&setup.saves.of_other_game(VICTORS), "THEY WON");
        let mut folders = HashSet::new();
        for game in dungeon_masters(host)
            .iter()
            .filter(|it| folders.insert(it.saves.clone()))
        {
            found.extend(Self::latest_in(&setup.saves.of_other_game(&game.saves), ""));
        }
        let brought = setup.chaos.iter().flat_map(|chaos| &chaos.parties);
        found.extend(brought.filter_map(|(path, bytes)| Self::in_file(path, bytes)));
        let adventures = setup
            .saves
            .originals()
            .filter(|(_, bytes)| Save::read(bytes).is_ok_and(|it| is_new_adventure(&it)));
        found.extend(adventures.filter_map(|(path, bytes)| Self::in_file(path, bytes)));
        found
    }

    /// The parties of the saves that came with the other games of the library.
    pub fn with_known_games(host: &dyn Host) -> Pending<Vec<Self>> {
        let mut games = dungeon_masters(host);
        games.retain(|game| game.saves_of_its_own > 0);
        Pending::start(host, move |tree, progress| {
            let saves_of = |game: &KnownGame| {
                let wanted = Wanted {
                    without_media: true,
                    ..Wanted::default()
                };
                let mut candidates = Candidates::new(tree, progress, wanted);
                candidates.look_again(&game.files).ok()?;
                let found = candidates.games().ok()?;
                Some(candidates.load(found.first()?).ok()?.saves)
            };
            let saves = games.iter().filter_map(saves_of).flatten();
            saves
                .filter_map(|(path, bytes)| Self::in_file(&path, &bytes))
                .collect()
        })
    }

    /// From the newest save of each game. Without an `origin` it is known by its date.
    fn latest_in(saves: &SaveStore, origin: &str) -> Vec<Self> {
        let mut games = HashSet::new();
        let mut slots = saves.slots();
        slots.retain(|slot| slot.game.is_none_or(|game| games.insert(game)));
        let files = slots.iter().filter_map(|slot| saves.read(slot).ok());
        files
            .filter_map(|file| {
                Self::of(
                    &file.save,
                    if origin.is_empty() {
                        &file.date
                    } else {
                        origin
                    },
                )
            })
            .collect()
    }
}

fn dungeon_masters(host: &dyn Host) -> Vec<KnownGame> {
    let library = Library::read(host);
    let games = library
        .known()
        .filter(|game| game.edition.title == Campaign::DungeonMaster);
    games.cloned().collect()
}
