//! A reader for each format. It knows no limit but by asking.

use std::io::Read;

use torchlit_formats::Error;
use torchlit_formats::disk::Disk;

use super::budget::{MAX_FILE, Stop};
use super::inside::Inside;
use super::{Format, Source, seven_zip, streams, zip};
use crate::failure::Failure;

pub(super) fn read(
    format: Format,
    source: &mut dyn Source,
    inside: &mut Inside,
) -> Result<(), Stop> {
    match format {
        Format::Zip => zip::read(source, inside),
        Format::SevenZip => seven_zip::read(source, inside),
        Format::Lha => streams::lha(source, inside),
        Format::Gzip => streams::gzip(source, inside),
        Format::Tar => streams::tar(source, inside),
        Format::Floppy(_) => floppy(format, source, inside),
        Format::Foreign(foreign) => Err(Stop::Refused(foreign.refusal())),
    }
}

fn floppy(format: Format, source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let mut image = Vec::new();
    (source.take(MAX_FILE).read_to_end(&mut image)).map_err(|it| Stop::damaged(format, it))?;
    inside.spend(
        0,
        if inside.is_outermost() {
            image.len() as u64
        } else {
            0
        },
    )?;
    let disk = Disk::read(&image).map_err(|error| match error {
        Error::Unsupported(_) => Stop::Refused(Failure::new(error)),
        _ => Stop::damaged(format, error),
    })?;
    inside.spend(disk.files().len(), 0)?;
    for file in disk.files() {
        let Some(path) = inside.wanted(&file.path.join("/")) else {
            continue;
        };
        let size = file.size as u64;
        let contents = disk.contents(file);
        inside.spend(0, if contents.is_err() { size } else { 0 })?;
        let contents = (contents.as_deref()).map_err(|it| Stop::Damaged(Failure::new(it.clone())));
        inside.file(path, Some(size), contents)?;
    }
    Ok(())
}
