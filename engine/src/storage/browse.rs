//! Listing folders for a player who is looking for their game.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use torchlit_app::host::Listed;
use torchlit_assets::failure::{Failure, InFile};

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

/// Archives first, then folders. Those that cannot be played are listed so that we can say why.
pub fn contents(folder: &Path) -> Result<Vec<Listed>, Failure> {
    let entries = folder.read_dir().in_file(folder)?.take(MOST_ENTRIES);
    let mut found: Vec<_> = entries.flatten().map(|it| listed(it.path())).collect();
    found.retain(
        |Listed {
             name, is_folder, ..
         }| {
            let is_archive = |ending| name.to_ascii_lowercase().ends_with(ending);
            let is_clutter = name.starts_with('.') || name == "__MACOSX";
            !is_clutter && (*is_folder || [".zip", ".7z", ".rar"].into_iter().any(is_archive))
        },
    );
    found.sort_by_cached_key(|it| (it.is_folder, it.name.to_lowercase()));
    Ok(found)
}
