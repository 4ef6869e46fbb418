//! A floppy image as the files that it holds.

use torchlit_assets::containers::safe_path;
use torchlit_assets::failure::Failure;
use torchlit_formats::disk::Disk;

use crate::folder::Files;

/// Files that share their sectors can add up to more than any floppy holds.
const MAX_TOTAL: usize = 16 << 20;

/// The files that can be read, and what is wrong with the others.
pub fn extract(image: &[u8]) -> Result<(Files, Vec<Failure>), Failure> {
    let disk =
        Disk::read(image).map_err(|it| Failure::new(format!("damaged floppy image: {it}")))?;
    if disk
        .files()
        .iter()
        .map(|it| it.size)
        .fold(0, usize::saturating_add)
        > MAX_TOTAL
    {
        let limit = MAX_TOTAL >> 20;
        return Err(Failure::new(format!(
            "its files overlap, and come to more than the limit of {limit} MB"
        )));
    }
    let (mut files, mut faults) = (Files::new(), Vec::new());
    for file in disk.files() {
        let path = safe_path(&file.path.join("/"));
        let name = path.to_string_lossy().into_owned();
        match disk.contents(file) {
            Ok(_) if files.contains_key(&name) => {
                faults.push(Failure::in_file(&path, "another file has this name"))
            }
            Ok(bytes) => drop(files.insert(name, bytes)),
            Err(error) => faults.push(Failure::in_file(&path, error)),
        }
    }
    Ok((files, faults))
}
