//! Which game the window opens with.

use std::path::PathBuf;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use torchlit_app::backup::Backup;
use torchlit_app::host::Host;
use torchlit_app::library::{self, Entry, Find, Library, Owner, Pick, Search, Setup};
use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::Failure;

use super::arguments::Play;
use crate::tools::terminal::warn;

/// A search that takes longer goes on in the window, which shows how far it has got.
const PATIENCE: Duration = Duration::from_secs(2);

/// Why the window opens with the built-in adventure instead of the game that was picked.
pub enum Instead {
    Gone(Failure),
    Slow(Search),
    /// It is no game, but to be imported.
    Backup(PathBuf),
}

/// The game that is named, or else the one played last, and the path that it was named by.
pub fn pick(options: &Play, library: &Library) -> (Pick, Option<PathBuf>) {
    let is_of =
        |title, entry: &Entry| (entry.game.as_ref()).is_some_and(|it| it.edition.title == title);
    let last = match (&options.start.path, options.start.wanted().title) {
        (Some(path), _) => return (Pick::At(path.clone()), Some(path.clone())),
        _ if options.adventure => None,
        (_, Some(title)) => (library.games.iter().find(|it| is_of(title, it))).or(library.last()),
        (_, None) => library.last(),
    };
    last.map_or((Pick::Adventure, None), |it| {
        (it.pick(), Some(it.path.clone()))
    })
}

pub fn find(
    options: &Play,
    host: &dyn Host,
    pick: Pick,
) -> Result<(Find, Option<Instead>), Failure> {
    let start = &options.start;
    let open = |path| start.files(path, start.wanted());
    let unlisted = |files| Find {
        files,
        games: Vec::new(),
    };
    if pick == Pick::Adventure {
        return Ok((unlisted(open(None)?), None));
    }
    if let Pick::At(path) = &pick
        && Backup::at(host, path)?.is_some()
    {
        return Ok((unlisted(open(None)?), Some(Instead::Backup(path.clone()))));
    }
    // A save or a script needs the pictures that it was made with.
    let can_wait = !start.skips_entrance() && start.party.is_none();
    let search = Search::start(host, pick.clone(), start.wanted());
    let found = match search {
        Ok(search) if can_wait && start.dungeon.is_none() && is_slow(&search) => {
            return Ok((unlisted(open(None)?), Some(Instead::Slow(search))));
        }
        search => search.and_then(|search| take(host, &search)),
    };
    let found = match (&start.dungeon, &pick) {
        (None, _) => found.inspect(|find| find.files.remarks.iter().for_each(warn)),
        // The pictures will do even if they make no game without this dungeon.
        (Some(_), Pick::Known(files)) => open(Some(&files.pictures)).map(unlisted),
        (Some(_), pick) => open(pick.path()).map(unlisted),
    };
    match found {
        Err(gone) if start.path.is_none() && can_wait => {
            let advice = "Choose it again where it is now, or play the built-in adventure.";
            Ok((
                unlisted(open(None)?),
                Some(Instead::Gone(gone.in_brief().advise(advice))),
            ))
        }
        found => Ok((found?, None)),
    }
}

/// A save is played with the game whose dungeon it holds, whichever was named.
pub fn follow_save(options: &Play, host: &Rc<dyn Host>, setup: &mut Setup) -> Result<(), Failure> {
    let Some((file, path)) = options.start.first_save() else {
        return Ok(());
    };
    let found = match setup.owner_of(&**host, &file, path.as_deref()) {
        Owner::Present => return Ok(()),
        Owner::Other(pick) => Search::start(&**host, pick, Wanted::default())
            .and_then(|search| take(&**host, &search))
            .inspect_err(|failure| warn(failure))
            .ok(),
        Owner::Unknown => None,
    };
    match found {
        Some(find) => *setup = library::open(host, find, setup.rules)?.0.setup,
        None => setup.adopt(host, &file),
    }
    warn(format!(
        "this save is of another dungeon, so that is played, and saved in {}",
        setup.saves.location().display()
    ));
    Ok(())
}

fn is_slow(search: &Search) -> bool {
    let began = Instant::now();
    while !search.is_over() && began.elapsed() < PATIENCE {
        thread::sleep(PATIENCE / 200);
    }
    !search.is_over()
}

fn take(host: &dyn Host, search: &Search) -> Result<Find, Failure> {
    let find = search.take(host)?;
    if let Err(failure) = library::remember(host, &search.pick, find.games.clone()) {
        warn(failure);
    }
    Ok(find)
}
