//! Which game each save that was found belongs to.

use torchlit_game::Campaign;

use super::candidate::{Candidate, Content};
use super::candidates::Candidates;
use super::nearest::Nearest;
use super::pairing::{MAX_GAMES, Pictures};
use super::{FoundGame, Plan};

/// Of more saves than this for one game, the first are offered.
const MAX_SAVES: usize = 200;

impl Candidates<'_> {
    /// A save that belongs to none of the games becomes one, since it holds its own dungeon.
    pub(super) fn share_out_saves(&self, games: &mut Vec<FoundGame>, pictures: &Pictures) {
        let dungeons = Nearest::among(self.files.iter().filter(|file| file.is_dungeon()));
        let mut saves = Vec::from_iter(self.files.iter().filter(|file| file.is_save()));
        saves.sort_by_cached_key(|it| {
            let is_named = it.path.starts_with(&self.named);
            (
                !is_named,
                !it.is_called("MINI.DAT"),
                it.is_backup(),
                !it.has_usual_name,
            )
        });
        for save in saves {
            let set = pictures.for_file(save);
            let is_release = set.is_some_and(|(steps, set)| {
                steps <= 1 && dungeons.to(&set.path).is_none_or(|(steps, _)| steps > 1)
            });
            let mut owners = owners(save, games, is_release);
            if owners.is_empty() && (games.len() < MAX_GAMES || save.path == self.named) {
                let game = set.and_then(|(_, set)| FoundGame::new(set, save));
                owners.extend(game.is_some().then_some(games.len()));
                games.extend(game);
            }
            // The campaign's own champion is only a stand-in.
            owners.retain(|_| {
                !(save.is_called("MINI.DAT") && matches!(save.content, Content::Campaign(_)))
            });
            for (index, game) in games.iter_mut().enumerate() {
                if owners.contains(&index) {
                    add(&mut game.saves, save);
                } else if game.is_chaos_strikes_back()
                    && title(save) == Some(Campaign::DungeonMaster)
                {
                    add(&mut game.parties, save);
                }
            }
        }
    }
}

/// `is_release` says that the save lies with pictures that have no dungeon.
fn owners(save: &Candidate, games: &[FoundGame], is_release: bool) -> Vec<usize> {
    let those = |test: &dyn Fn(&FoundGame) -> bool| {
        Vec::from_iter((0..games.len()).filter(|&index| test(&games[index])))
    };
    let fits = |game: &FoundGame| save.plan().is_some_and(|plan| fits(plan, game));
    let is_beside = |game: &FoundGame| {
        let dungeon = &game.dungeon().path;
        dungeon
            .ancestors()
            .take(3)
            .any(|it| Some(it) == save.path.parent())
            && title(save).is_none_or(|it| it == game.edition.title || fits(game))
    };
    let beside = those(&|game| is_beside(game) && fits(game));
    if is_release || !beside.is_empty() {
        return beside;
    }
    // Among a game's own files, the original would offer any save at all.
    let beside =
        those(&|game| is_beside(game) && game.pictures.steps_to(&game.dungeon().path) <= 1);
    if !beside.is_empty() {
        return beside;
    }
    let nearest = those(&fits).into_iter().min_by_key(|&index| {
        let [ours, theirs] =
            [save, games[index].dungeon()].map(|it| it.plan().map(|it| &it.details));
        let is_likely = ours == theirs || games[index].is_original();
        (!is_likely, save.steps_to(&games[index].dungeon().path))
    });
    match nearest {
        // A save disk serves every edition.
        Some(index) if games[index].is_original() => {
            those(&|game| game.is_original() && fits(game))
        }
        nearest => Vec::from_iter(nearest),
    }
}

fn fits(save: &Plan, game: &FoundGame) -> bool {
    match game.is_chaos_strikes_back() {
        true => save.title == Campaign::ChaosStrikesBack,
        false => (game.dungeon().plan()).is_some_and(|it| it.outline == save.outline),
    }
}

fn title(save: &Candidate) -> Option<Campaign> {
    save.plan().map(|plan| plan.title)
}

fn add(saves: &mut Vec<Candidate>, save: &Candidate) {
    if saves.len() < MAX_SAVES && !saves.iter().any(|it| it.hash == save.hash) {
        saves.push(save.clone());
    }
}
