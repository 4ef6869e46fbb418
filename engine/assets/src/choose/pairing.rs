//! Putting the candidates together as games.

use std::mem::discriminant;

use torchlit_game::Campaign;

use super::FoundGame;
use super::candidate::{Candidate, Content};
use super::candidates::Candidates;
use super::nearest::Nearest;
use crate::edition::Machine;
use crate::failure::Failure;

/// Of more games than this in one place, the best are taken.
pub const MAX_GAMES: usize = 100;
/// Files that are more steps apart than this have nothing to do with each other.
const NEAR: usize = 2;

/// All sets of pictures: by game, and by whether they are for DOS.
pub(super) struct Pictures<'a> {
    named: Option<&'a Candidate>,
    kinds: Vec<(Campaign, bool, Nearest<'a>)>,
}

impl<'a> Pictures<'a> {
    /// The pictures for a dungeon or a save, after how many steps away they are.
    pub fn for_file(&self, file: &Candidate) -> Option<(usize, &'a Candidate)> {
        let plan = file.plan()?;
        let named = self.named.map(|it| (file.steps_to(&it.path), it));
        let suits = |title, steps| title == plan.title || steps == 0 && file.is_dungeon();
        let named =
            named.filter(|(steps, it)| it.edition().is_some_and(|it| suits(it.title, *steps)));
        let nearest = self
            .kinds
            .iter()
            .filter_map(|(title, is_for_dos, nearest)| {
                let (steps, set) = nearest.to(&file.path).filter(|it| suits(*title, it.0))?;
                let is_foreign = (*title != plan.title, *is_for_dos != plan.is_for_dos);
                let rank = (steps.min(NEAR + 1), is_foreign, !set.is_original, steps);
                Some((rank, (steps, set)))
            });
        named.or_else(|| Some(nearest.min_by_key(|it| it.0)?.1))
    }
}

impl Candidates<'_> {
    /// At least one game, and the best first. Two copies of the same count as one.
    pub fn games(&self) -> Result<Vec<FoundGame>, Failure> {
        if let Some(stopped) = self
            .cut_short
            .clone()
            .filter(|_| self.progress.is_cancelled())
        {
            return Err(stopped);
        }
        let pictures = self.pictures();
        let mut games = self.with_dungeons(&pictures);
        self.share_out_saves(&mut games, &pictures);
        games.iter_mut().for_each(|game| self.add_extras(game));
        // A file that is no game's, such as the program, stands for those beside it.
        if self
            .files
            .iter()
            .any(|file| file.path.starts_with(&self.named))
        {
            games.retain(|game| game.has_file_in(&self.named));
        }
        let found_any = !games.is_empty();
        games.retain(|game| self.wanted.title.is_none_or(|it| it == game.edition.title));
        match self.wanted.title {
            _ if !games.is_empty() => Ok(games),
            Some(title) if found_any => Err(self.only_the_other_game(title)),
            _ => Err(self.no_game()),
        }
    }

    fn pictures(&self) -> Pictures<'_> {
        let named = self.named_pictures.as_ref().unwrap_or(&self.named);
        let titles = [Campaign::DungeonMaster, Campaign::ChaosStrikesBack];
        let kinds = titles.into_iter().flat_map(|it| [(it, true), (it, false)]);
        let nearest = |(title, is_for_dos)| {
            let sets = self.files.iter().filter(|file| {
                let kind = file
                    .edition()
                    .map(|it| (it.title, it.machine == Machine::Dos));
                kind == Some((title, is_for_dos))
            });
            (title, is_for_dos, Nearest::among(sets))
        };
        // Pictures that were named by their folder or disk are meant just as much.
        let mut sets = self
            .files
            .iter()
            .filter(|it| it.edition().is_some() && it.path.starts_with(named));
        Pictures {
            named: sets.next().filter(|_| sets.next().is_none()),
            kinds: kinds.map(nearest).collect(),
        }
    }

    fn with_dungeons(&self, pictures: &Pictures) -> Vec<FoundGame> {
        let dungeons = self.files.iter().filter(|file| file.is_dungeon());
        let mut pairs =
            Vec::from_iter(dungeons.filter_map(|it| Some((pictures.for_file(it)?, it))));
        pairs.sort_by_cached_key(|&((steps, set), dungeon)| self.preference(set, dungeon, steps));
        let mut games: Vec<FoundGame> = Vec::new();
        for ((_, set), dungeon) in pairs {
            let alike = games.iter_mut().filter(|it| it.pictures.hash == set.hash);
            let mut alike = Vec::from_iter(alike);
            let mut known = alike.iter().flat_map(|game| &game.dungeons);
            if known.any(|it| {
                it.hash == dungeon.hash || dungeon.is_backup() && it.steps_to(&dungeon.path) == 0
            }) {
                continue;
            }
            if let Some(game) = alike.iter_mut().find(|it| is_translation(dungeon, it)) {
                game.dungeons.push(dungeon.clone());
                game.dungeons.sort_by_key(Candidate::language);
            } else if games.len() < MAX_GAMES {
                games.extend(FoundGame::new(set, dungeon));
            }
        }
        games
    }

    /// Lower is better. assets.md has this in words.
    fn preference(&self, set: &Candidate, dungeon: &Candidate, steps: usize) -> impl Ord + use<> {
        let both = [dungeon, set];
        let is_other_language = self
            .wanted
            .language
            .is_some_and(|it| it != dungeon.language());
        let title = set.edition().map(|it| it.title);
        (
            self.wanted.title.is_some_and(|it| Some(it) != title),
            both.map(|file| !file.path.starts_with(&self.named)),
            is_other_language,
            both.map(|file| file.is_in_container),
            steps,
            both.map(|file| !file.has_usual_name),
            both.map(|file| !file.is_original),
            dungeon.language(),
            seniority(set),
        )
    }

    pub(super) fn add_extras(&self, game: &mut FoundGame) {
        let is_chaos = game.is_chaos_strikes_back();
        let mut extras = Vec::from_iter(self.files.iter().filter(|file| match file.content {
            Content::Campaign(_) | Content::Hints => is_chaos,
            // One DOS copy may borrow them from another, but they would not suit an Atari's.
            Content::Song | Content::Opening | Content::Ending => {
                game.edition.machine == Machine::Dos || game.pictures.steps_to(&file.path) == 0
            }
            _ => false,
        }));
        // A new adventure holds the campaign too, with someone's champions in it.
        extras.sort_by_cached_key(|file| {
            let steps = game.pictures.steps_to(&file.path);
            (
                steps > NEAR,
                !file.is_called("MINI.DAT"),
                steps,
                !file.is_original,
            )
        });
        for file in extras {
            let kind = discriminant(&file.content);
            if !game
                .extras
                .iter()
                .any(|it| discriminant(&it.content) == kind)
            {
                game.extras.push(file.clone());
            }
        }
    }
}

/// Dungeon Master before its sequel, and its English DOS edition before the others.
pub(super) fn seniority(set: &Candidate) -> impl Ord + use<> {
    match &set.content {
        Content::Pictures(it, languages) => Some((
            it.title != Campaign::DungeonMaster,
            it.machine != Machine::Dos,
            languages.len(),
        )),
        _ => None,
    }
}

fn is_translation(dungeon: &Candidate, of: &FoundGame) -> bool {
    let first = of.dungeon();
    first.steps_to(&dungeon.path) == 0
        && first.is_original == dungeon.is_original
        && (first.is_original || first.has_usual_name && dungeon.has_usual_name)
        && first.plan().map(|it| &it.outline) == dungeon.plan().map(|it| &it.outline)
        && !of.languages().contains(&dungeon.language())
}
