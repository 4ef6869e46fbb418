//! A game that was found: which it is, and where its files are.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_formats::{release, sha256};
use torchlit_game::Campaign;

use super::candidate::{Candidate, Content};
use super::candidates::{above_data, is_data_folder};
use super::plan::{CHAOS_STRIKES_BACK_SAVES, DUNGEON_MASTER_SAVES, Plan};
use crate::containers::{Format, Place};
use crate::edition::{Edition, Language, Machine};

/// How the hash of the English DOS dungeon begins.
const DOS_DUNGEON: &str = "d90b6b1c";

#[derive(Clone, Debug)]
pub struct FoundGame {
    pub edition: Edition,
    pub(super) pictures: Candidate,
    /// One for each language, in their order. A release without a dungeon has its save here.
    pub(super) dungeons: Vec<Candidate>,
    pub(super) saves: Vec<Candidate>,
    /// Saves of Dungeon Master, whose champions could go on to Chaos Strikes Back.
    pub(super) parties: Vec<Candidate>,
    /// The song, the animations, the campaign and the hints.
    pub(super) extras: Vec<Candidate>,
}

/// Where a game's files are, so that it can be opened again without a search. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub pictures: PathBuf,
    /// Or the save that stands in for one.
    pub dungeon: PathBuf,
    /// Those of its other files that do not lie beside the pictures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<PathBuf>,
}

impl Location {
    pub fn is_same_game(&self, other: &Self) -> bool {
        (&self.pictures, &self.dungeon) == (&other.pictures, &other.dungeon)
    }

    pub(super) fn places(&self) -> Vec<Place> {
        let folder = self.pictures.parent().filter(|it| *it != Path::new(""));
        let beside = folder
            .into_iter()
            .flat_map(|it| [Some(Place::loose(it, 0)), above_data(it)]);
        let files = [&self.pictures, &self.dungeon]
            .into_iter()
            .chain(&self.others);
        files.map(Place::whole).chain(beside.flatten()).collect()
    }
}

/// Names the folder of a dungeon's saves. The way in which it is made can never change.
pub fn saves_name(dungeon: &[u8]) -> String {
    name_by_hash(&sha256(dungeon), release(dungeon).is_some())
}

fn name_by_hash(hash: &str, is_original: bool) -> String {
    match &hash[..8] {
        DOS_DUNGEON if is_original => DUNGEON_MASTER_SAVES.to_owned(),
        start => format!("dungeon-{start}"),
    }
}

impl FoundGame {
    pub(super) fn new(pictures: &Candidate, dungeon: &Candidate) -> Option<Self> {
        Some(Self {
            edition: pictures.edition()?,
            pictures: pictures.clone(),
            dungeons: vec![dungeon.clone()],
            saves: Vec::new(),
            parties: Vec::new(),
            extras: Vec::new(),
        })
    }

    pub(super) fn dungeon(&self) -> &Candidate {
        &self.dungeons[0]
    }

    /// Whether it is one of FTL's two games, and not a fan's.
    pub fn is_original(&self) -> bool {
        let title = self.dungeon().plan().map(|plan| plan.title);
        title == Some(self.edition.title)
            && (self.dungeon().is_original || title == Some(Campaign::ChaosStrikesBack))
    }

    pub(super) fn is_chaos_strikes_back(&self) -> bool {
        self.is_original() && self.edition.title == Campaign::ChaosStrikesBack
    }

    /// It is Chaos Strikes Back without its utility disk.
    pub fn lacks_campaign(&self) -> bool {
        let is_campaign = |it: &Candidate| matches!(it.content, Content::Campaign(_));
        self.is_chaos_strikes_back() && !self.extras.iter().any(is_campaign)
    }

    pub fn name(&self) -> String {
        let (file, title) = (self.dungeon(), self.edition.title);
        if !self.is_original() {
            return self.name_of_file();
        }
        // Another edition's dungeon that has borrowed these pictures must be told from their own.
        match file.steps_to(&self.pictures.path) > 1 && !self.is_chaos_strikes_back() {
            true => format!("{title} ({})", self.name_of_file()),
            false => title.to_string(),
        }
    }

    /// The dungeon's title, else its file's name or, if that says nothing, the name of what holds it.
    fn name_of_file(&self) -> String {
        let file = self.dungeon();
        if let Some(plan) = file.plan().filter(|it| !it.label.title.is_empty()) {
            return plan.label.byline();
        }
        let holders = file
            .path
            .ancestors()
            .skip(1)
            .filter(|it| !is_data_folder(it));
        let holder = holders.filter_map(Path::file_name).next().map(Path::new);
        let name = match holder.filter(|_| file.has_usual_name) {
            Some(holder) if !Format::is_usual_ending(holder) => Some(holder.as_os_str()),
            holder => holder.unwrap_or(&file.path).file_stem(),
        };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn languages(&self) -> Vec<Language> {
        self.dungeons.iter().map(Candidate::language).collect()
    }

    pub fn save_count(&self) -> usize {
        self.saves.len()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.dungeon().plan()
    }

    /// Tells one set of pictures from another.
    pub fn pictures_hash(&self) -> &str {
        &self.pictures.hash
    }

    /// Names the folder of its saves. All editions of a game share one, so that saves travel.
    pub fn saves_name(&self) -> String {
        let dungeon = self.dungeon();
        if let Some(name) = dungeon.plan().and_then(|plan| plan.label.saves_name()) {
            return name;
        }
        // With these pictures another edition's dungeon has always had saves of its own.
        let is_english_dos = self.edition.machine == Machine::Dos
            && matches!(&self.pictures.content, Content::Pictures(_, all) if all.len() == 1);
        match dungeon.plan() {
            _ if self.is_chaos_strikes_back() => CHAOS_STRIKES_BACK_SAVES.to_owned(),
            _ if self.is_original() && !is_english_dos => DUNGEON_MASTER_SAVES.to_owned(),
            // The save changes if it is played on elsewhere, and its dungeon's texts do not.
            Some(plan) if dungeon.is_save() => plan.saves_name(),
            _ => name_by_hash(&dungeon.hash, dungeon.is_original),
        }
    }

    pub fn location(&self) -> Location {
        let mut location = Location {
            pictures: self.pictures.path.clone(),
            dungeon: self.dungeon().path.clone(),
            others: Vec::new(),
        };
        let places = location.places();
        let paths = self.files().map(|file| file.path.clone());
        location.others = paths
            .filter(|path| !places.iter().any(|it| it.wants(path)))
            .collect();
        location.others.sort();
        location.others.dedup();
        location
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &Candidate> {
        let lists = [&self.dungeons, &self.saves, &self.parties, &self.extras];
        [&self.pictures]
            .into_iter()
            .chain(lists.into_iter().flatten())
    }

    pub(super) fn has_file_in(&self, place: &Path) -> bool {
        self.files().any(|file| file.path.starts_with(place))
    }
}
