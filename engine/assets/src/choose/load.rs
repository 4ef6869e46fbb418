//! Reading the files that were chosen.

use std::collections::HashSet;
use std::path::PathBuf;

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::save::Save;
use torchlit_formats::sha256;
use torchlit_formats::song::Song;

use super::FoundGame;
use super::candidate::{Candidate, Content};
use super::candidates::Candidates;
use super::pairing::seniority;
use crate::catalogue;
use crate::containers::{Found, Place, search};
use crate::edition::Language;
use crate::failure::{Failure, InFile};
use crate::game_files::GameFiles;

impl Candidates<'_> {
    pub fn load(&mut self, game: &FoundGame) -> Result<GameFiles, Failure> {
        self.fetch(game.files())?;
        let spoken = (game.dungeons.iter()).min_by_key(|it| {
            (
                Some(it.language()) != self.wanted.language,
                it.path != self.named,
            )
        });
        let file = spoken.unwrap_or(game.dungeon());
        let bytes = self.bytes(file)?;
        let dungeon = match file.is_save() {
            true => Save::read_lenient(bytes).map(|save| save.dungeon),
            false => Dungeon::read(bytes),
        };
        let dungeon = (dungeon.in_file(&file.path)?, game.saves_name());
        let files = self.with_pictures(game, dungeon)?;
        Ok(GameFiles {
            language: file.language(),
            translations: self.translations(game)?,
            first_save: file.is_save().then(|| bytes.to_vec()),
            saves: self.with_paths(&game.saves)?,
            parties: self.with_paths(&game.parties)?,
            remarks: self.all_remarks(game, &files),
            ..files
        })
    }

    /// The best pictures, for a dungeon that comes from elsewhere with the name of its saves.
    pub(super) fn load_for(&mut self, dungeon: (Dungeon, String)) -> Result<GameFiles, Failure> {
        let is_wanted = |set: &&Candidate| {
            let edition = set.edition();
            edition.is_some_and(|it| self.wanted.title.is_none_or(|title| title == it.title))
        };
        let set = self.files.iter().filter(is_wanted).min_by_key(|it| {
            let is_named = it.path.starts_with(&self.named);
            (
                !is_named,
                it.is_in_container,
                !it.has_usual_name,
                !it.is_original,
                seniority(it),
            )
        });
        let game = set.and_then(|set| FoundGame::new(set, set));
        let mut game = game.ok_or_else(|| self.no_pictures())?;
        self.add_extras(&mut game);
        self.fetch(game.files())?;
        let files = self.with_pictures(&game, dungeon)?;
        let spoken = Language::of_pictures(&files.graphics);
        let wanted = self.wanted.language.filter(|it| spoken.contains(it));
        Ok(GameFiles {
            language: wanted.unwrap_or(files.language),
            remarks: self.all_remarks(&game, &files),
            ..files
        })
    }

    fn translations(&self, game: &FoundGame) -> Result<Vec<(Language, Dungeon)>, Failure> {
        let read = |file: &Candidate| {
            let dungeon = Dungeon::read(self.bytes(file)?).in_file(&file.path)?;
            Ok((file.language(), dungeon))
        };
        match &game.dungeons[..] {
            [_] => Ok(Vec::new()),
            several => several.iter().map(read).collect(),
        }
    }

    fn all_remarks(&self, game: &FoundGame, files: &GameFiles) -> Vec<Failure> {
        let mut remarks = self.remarks(game);
        remarks.extend(catalogue::remark(&files.graphics));
        remarks
    }

    /// Reads all that `played` needs and the pictures of `others`, in one pass through an archive.
    pub fn prefetch(&mut self, played: &FoundGame, others: &[FoundGame]) -> Result<(), Failure> {
        self.fetch(
            played
                .files()
                .chain(others.iter().map(|game| &game.pictures)),
        )
    }

    pub fn graphics(&mut self, game: &FoundGame) -> Result<Graphics, Failure> {
        self.fetch([&game.pictures].into_iter())?;
        Graphics::read(self.bytes(&game.pictures)?).in_file(&game.pictures.path)
    }

    fn with_pictures(
        &self,
        game: &FoundGame,
        dungeon: (Dungeon, String),
    ) -> Result<GameFiles, Failure> {
        let graphics = Graphics::read(self.bytes(&game.pictures)?).in_file(&game.pictures.path)?;
        let mut files = GameFiles::new(graphics, dungeon);
        for file in &game.extras {
            let bytes = self.bytes(file)?;
            match file.content {
                Content::Song => files.song = Song::read(bytes).ok(),
                Content::Opening => files.title = Animation::read(bytes).ok(),
                Content::Ending => files.ending = Animation::read(bytes).ok(),
                Content::Campaign(_) => files.campaign = Some(bytes.to_vec()),
                Content::Hints => files.hints = Some(bytes.to_vec()),
                Content::Pictures(..) | Content::Dungeon(..) | Content::Save(_) => {}
            }
        }
        Ok(files)
    }

    fn with_paths(&self, files: &[Candidate]) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
        let read = |file: &Candidate| Ok((file.path.clone(), self.bytes(file)?.to_vec()));
        files.iter().map(read).collect()
    }

    fn bytes(&self, file: &Candidate) -> Result<&[u8], Failure> {
        let changed = || {
            Failure::in_file(&file.path, "it changed while it was being read").advise("Try again.")
        };
        self.kept
            .get(&file.hash)
            .map(Vec::as_slice)
            .ok_or_else(changed)
    }

    /// Reads again those files that there was no room to keep.
    fn fetch<'f>(&mut self, files: impl Iterator<Item = &'f Candidate>) -> Result<(), Failure> {
        let mut missing = HashSet::new();
        let files =
            files.filter(|it| !self.kept.contains_key(&it.hash) && missing.insert(&it.hash));
        let places = Vec::from_iter(files.map(|file| Place::whole(&file.path)));
        search(self.tree, &places, self.progress, |_, found| {
            if let Found::File(bytes) = found
                && let Some(hash) = missing.take(&sha256(&bytes))
            {
                self.kept.insert(hash.clone(), bytes);
            }
        })
    }
}
