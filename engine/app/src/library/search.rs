//! Finding what was picked, with the help of the games that are known.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::fmt;
use std::path::PathBuf;

use torchlit_assets::choose::{Candidates, FoundGame, Location, MAX_GAMES, Wanted};
use torchlit_assets::containers::{Progress, Tree};
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_screen::art::Art;

use super::{KnownGame, Library, Pending, Pick, Thumbnail};
use crate::host::Host;

/// A game that was found, and read.
pub struct Find {
    pub files: GameFiles,
    /// It comes first, and then the others that were found with it. The adventure has none.
    pub games: Vec<KnownGame>,
}

impl Find {
    pub fn source(&self) -> Option<Location> {
        self.games.first().map(|game| game.files.clone())
    }
}

/// Why nothing can be played yet.
struct Miss {
    failure: Box<Failure>,
    /// Files that will be of use when the rest of their game turns up.
    spare: Vec<PathBuf>,
}

impl From<Failure> for Miss {
    fn from(failure: Failure) -> Self {
        let (failure, spare) = (Box::new(failure), Vec::new());
        Self { failure, spare }
    }
}

/// A search that is under way.
pub struct Search {
    pub pick: Pick,
    pending: Pending<Result<Find, Miss>>,
}

impl Search {
    pub fn start(host: &dyn Host, pick: Pick, wanted: Wanted) -> Result<Self, Failure> {
        let full = |path: &PathBuf| host.full_path(path).in_file(path);
        let pick = match pick {
            Pick::At(path) => Pick::At(full(&path)?),
            Pick::Among(paths) => Pick::Among(paths.iter().map(full).collect::<Result<_, _>>()?),
            other => other,
        };
        let (library, picked) = (Library::read(host), pick.clone());
        let pending = Pending::start(host, move |tree, progress| {
            find(tree, progress, &picked, wanted, &library)
        });
        Ok(Self { pick, pending })
    }

    pub fn is_over(&self) -> bool {
        self.pending.is_over()
    }

    /// How many files have been looked at, and how many are known of so far.
    pub fn files(&self) -> (usize, usize) {
        self.pending.files()
    }

    /// Waits for the outcome, if the search is not over. There is only one to take.
    pub fn take(&self, host: &dyn Host) -> Result<Find, Failure> {
        self.pending.take()?.or_else(|Miss { failure, spare }| {
            if !spare.is_empty() {
                Library::change(host, |library| library.spare = spare)?;
            }
            Err(*failure)
        })
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pick.fmt(f)
    }
}

/// Lists the games that a search has found, and makes the first the one that the next start opens.
pub fn remember(host: &dyn Host, pick: &Pick, games: Vec<KnownGame>) -> Result<(), Failure> {
    let played = games.first().map(|game| Pick::Known(game.files.clone()));
    Library::change(host, |library| {
        if let Some(path) = pick.path() {
            library.add(path, games, |it| it.missing(host).is_some());
        }
        library.put_first(&played.unwrap_or(Pick::Adventure));
    })
}

/// The games at each of the paths that version 1 of the list kept.
pub type Survey = Pending<Vec<(PathBuf, Vec<KnownGame>)>>;

/// None if every entry that is still there has been looked at.
pub fn survey(host: &dyn Host) -> Option<Survey> {
    let entries = Library::read(host).games;
    let unopened = entries
        .iter()
        .filter(|it| it.game.is_none() && it.missing(host).is_none());
    let paths = Vec::from_iter(unopened.map(|entry| entry.path.clone()));
    (!paths.is_empty()).then(|| {
        Pending::start(host, |tree, progress| {
            let games = |path: PathBuf| {
                let pick = Pick::At(path.clone());
                let found = find(
                    tree,
                    progress,
                    &pick,
                    Wanted::default(),
                    &Library::default(),
                );
                Some((path, found.ok()?.games))
            };
            paths.into_iter().filter_map(games).collect()
        })
    })
}

/// Puts what a survey has found in the place of those entries.
pub fn take_up(host: &dyn Host, survey: &Survey) {
    let changed = survey.take().and_then(|found| {
        Library::change(host, |library| {
            for (path, games) in found {
                // The player may have removed or played it in the meantime.
                if library
                    .games
                    .iter()
                    .any(|it| it.game.is_none() && it.path == path)
                {
                    library.add(&path, games, |_| false);
                }
            }
        })
    });
    changed.unwrap_or_else(|failure| log::warn!("{failure}"));
}

fn find(
    tree: &dyn Tree,
    progress: &Progress,
    pick: &Pick,
    wanted: Wanted,
    library: &Library,
) -> Result<Find, Miss> {
    let mut candidates = Candidates::new(tree, progress, wanted);
    let games = match pick {
        Pick::Adventure => {
            let files = torchlit_adventure::files(None)?;
            return Ok(Find {
                files,
                games: Vec::new(),
            });
        }
        Pick::At(path) => {
            candidates.look_at(path)?;
            games_named(&mut candidates, library)?
        }
        Pick::Among(paths) => {
            candidates.look_among(paths);
            games_named(&mut candidates, library)?
        }
        Pick::Known(location) => {
            candidates.look_again(location)?;
            Vec::from_iter(candidates.games()?.into_iter().take(1))
        }
    };
    candidates.prefetch(&games[0], &games)?;
    let mut files = candidates.load(&games[0])?;
    let is_new = |game: &&FoundGame| !library.has(&game.location());
    if let added @ 1.. = games[1..].iter().filter(is_new).count() {
        let (name, plural) = (games[0].name(), if added == 1 { "" } else { "s" });
        let cause = format!(
            "found several; using {name}, and listing {added} other{plural} under CHOOSE A GAME"
        );
        let limit =
            format!("One search takes at most {MAX_GAMES}. For the rest, add a smaller part.");
        let advice = (games.len() >= MAX_GAMES).then_some(limit);
        files.remarks.push(
            advice
                .into_iter()
                .fold(Failure::new(cause), Failure::advise),
        );
    }
    let games = with_pictures(&mut candidates, &games, library)?;
    Ok(Find { files, games })
}

/// A game that is new is shown by its entrance.
fn with_pictures(
    candidates: &mut Candidates,
    games: &[FoundGame],
    library: &Library,
) -> Result<Vec<KnownGame>, Failure> {
    let (mut known, mut entrances) = (Vec::new(), HashMap::new());
    for found in games {
        let mut game = KnownGame::new(found);
        let listed = library
            .known()
            .find(|old| old.is_copy_of(&game) && old.files.is_same_game(&game.files));
        game.picture = match (listed, entrances.entry(found.pictures_hash())) {
            (Some(old), _) => old.picture.clone(),
            (None, Occupied(entrance)) => Thumbnail::clone(entrance.get()),
            (None, Vacant(entrance)) => {
                let art = Art::new(candidates.graphics(found)?);
                entrance.insert(Thumbnail::of_entrance(&art)).clone()
            }
        };
        known.push(game);
    }
    Ok(known)
}

/// A dungeon, a save disk or one of two disks makes a game together with what is known.
fn games_named(candidates: &mut Candidates, library: &Library) -> Result<Vec<FoundGame>, Miss> {
    let alone = candidates.games();
    let is_whole = alone
        .as_ref()
        .is_ok_and(|it| !it.iter().any(FoundGame::lacks_campaign));
    if is_whole || !candidates.is_worth_completing() {
        return Ok(alone?);
    }
    let known: Vec<&Location> = library.known().map(|game| &game.files).collect();
    candidates.look_also(known.iter().copied(), &library.spare);
    let Ok(mut games) = candidates.games() else {
        let spare = candidates.parts_of_campaign();
        return alone.map_err(|failure| Miss {
            spare,
            ..failure.into()
        });
    };
    let rank = |game: &FoundGame| {
        let files = game.location();
        let listed = known.iter().position(|it| it.is_same_game(&files));
        (
            !files.dungeon.starts_with(candidates.named()),
            listed.is_none(),
            listed,
        )
    };
    // What was named comes first, and then the game that was played last.
    games.sort_by_cached_key(rank);
    // Pictures by themselves go with one dungeon, and not with each that is known.
    let others = games.split_off(1);
    games.extend(
        others
            .into_iter()
            .filter(|it| !matches!(rank(it), (true, true, _))),
    );
    Ok(games)
}
