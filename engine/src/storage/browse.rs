//! Listing folders for a player who is looking for their game.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use torchlit_app::host::Listed;
use torchlit_assets::containers::{Format, Tree, is_clutter};
use torchlit_assets::failure::{Failure, InFile};

use super::disk::Disk;

/// A folder is read no further than this.
const MOST_ENTRIES: usize = 20_000;
/// Where memory cards and other disks appear.
const MOUNTS: [&str; 4] = ["/run/media", "/media", "/mnt", "/Volumes"];

fn listed(path: PathBuf) -> Listed {
    let name = path.file_name().unwrap_or(path.as_os_str());
    Listed {
        name: name.to_string_lossy().into_owned(),
        is_folder: path.is_dir(),
        path,
    }
}

/// Where a game is likely to be, and from where any other folder can be reached.
pub fn places() -> Vec<Listed> {
    let mut places: Vec<PathBuf> = Vec::new();
    if let Some(user) = UserDirs::new() {
        let home = user.home_dir();
        places.push((user.download_dir()).map_or(home.join("Downloads"), Path::to_owned));
        let others = [user.desktop_dir(), user.document_dir(), Some(home)];
        places.extend(others.into_iter().flatten().map(Path::to_owned));
    }
    places.extend(std::env::current_dir());
    if cfg!(windows) {
        places.extend(('C'..='Z').map(|drive| format!("{drive}:\\").into()));
    } else {
        let is_used = |mount: &&str| contents(Path::new(mount)).is_ok_and(|it| !it.is_empty());
        places.extend(
            MOUNTS
                .into_iter()
                .filter(is_used)
                .chain(["/"])
                .map(PathBuf::from),
        );
    }
    let mut seen = std::collections::HashSet::new();
    places.retain(|path| path.is_dir() && seen.insert(path.clone()));
    let with_full_name = |path: PathBuf| Listed {
        name: path.display().to_string(),
        ..listed(path)
    };
    places.into_iter().map(with_full_name).collect()
}

/// Files first, then folders. Archives that cannot be read are listed so that we can say why.
pub fn contents(folder: &Path) -> Result<Vec<Listed>, Failure> {
    let paths = Disk.list(folder, MOST_ENTRIES).in_file(folder)?.into_iter();
    let paths = paths.filter(|path| !path.file_name().is_some_and(is_clutter));
    let mut found: Vec<_> = paths.map(listed).collect();
    found.retain(|it| it.is_folder || might_be_played(&it.path));
    found.sort_by_cached_key(|it| (it.is_folder, it.name.to_lowercase()));
    Ok(found)
}

/// A container, a dungeon, a save, or a program, which may be a ZIP that unpacks itself.
fn might_be_played(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    Format::is_usual_ending(file)
        || ["dat", "sav", "exe"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
}
