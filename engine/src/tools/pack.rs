//! `torchlit pack`: the file again, from a folder that `extract` made or a person wrote.

use std::fs;
use std::path::{Path, PathBuf};

use torchlit_assets::failure::{Failure, InFile};
use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::Encoding;
use torchlit_workshop::folder::{Files, Folder};
use torchlit_workshop::{dungeon_text, ftl, graphics, save, tng};

use super::terminal::{print, warn};
use crate::storage::output::{Outputs, Product};
use crate::storage::{read_file, text_folder};

/// The id that marks a compressed dungeon as Dungeon Master's.
const DUNGEON_MASTER: u16 = 10;
/// The only files of a folder that are read. Of any other, the name is enough.
const EXTENSIONS: [&str; 6] = ["toml", "txt", "csv", "png", "wav", "bin"];
/// The files that say what a folder is.
pub const MANIFESTS: [&str; 5] = [
    save::MANIFEST,
    dungeon_text::MANIFEST,
    graphics::MANIFEST,
    tng::MANIFEST,
    ftl::MANIFEST,
];
const MOST_BYTES: usize = 256 << 20;

#[derive(Debug, clap::Args)]
pub struct Pack {
    /// A folder such as `extract` makes
    dir: PathBuf,
    /// The file to write
    file: PathBuf,
    /// Replace FILE if it is there
    #[arg(short, long)]
    force: bool,
    /// For a dungeon: little for DOS, big for the Atari ST and the Amiga [default: little]
    #[arg(long, value_name = "ORDER", value_enum, ignore_case = true)]
    byte_order: Option<Order>,
    /// Compress a dungeon, a thing list, or the code of an FTL container
    #[arg(long, overrides_with = "no_compress")]
    compress: bool,
    /// Leave it plain, even if it was extracted from a compressed file
    #[arg(long)]
    no_compress: bool,
    /// For a compressed dungeon: the id in its header [default: 10]
    #[arg(long, value_name = "ID", requires = "compress")]
    dungeon_id: Option<u16>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Order {
    Little,
    Big,
}

pub fn pack(options: Pack) -> Result<(), Failure> {
    let files = read_folder(&options.dir)?;
    let folder = Folder::new(
        files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
    );
    let manifest = manifest_of(&folder).in_file(&options.dir)?;
    options.check_against(manifest)?;
    let sources = files.iter().filter(|(_, bytes)| !bytes.is_empty());
    let output = Outputs::new(options.force)
        .reading(sources.map(|(name, _)| options.dir.join(name)))
        .claim(&options.file, Product::Lasting)?;
    let bytes = match manifest {
        dungeon_text::MANIFEST => pack_dungeon(&options)?,
        _ => pack_other(manifest, &folder, options.compression())
            .map_err(|failure| failure.within(&options.dir))?,
    };
    output.write(&bytes)?;
    remarks(manifest, &folder, &options.dir)
        .iter()
        .for_each(warn);
    print(&format!(
        "Wrote {} bytes to {}\n",
        bytes.len(),
        options.file.display()
    ))
}

impl Pack {
    fn compression(&self) -> Option<bool> {
        (self.compress || self.no_compress).then_some(self.compress)
    }

    fn check_against(&self, manifest: &str) -> Result<(), Failure> {
        let is_dungeon = manifest == dungeon_text::MANIFEST;
        let options = [
            ("--byte-order", self.byte_order.is_some() && !is_dungeon),
            ("--dungeon-id", self.dungeon_id.is_some() && !is_dungeon),
            (
                "--compress",
                self.compress && [save::MANIFEST, graphics::MANIFEST].contains(&manifest),
            ),
        ];
        match options.iter().find(|(_, misplaced)| *misplaced) {
            Some((option, _)) => Err(Failure::in_file(
                &self.dir,
                format!("{option} does not apply to this kind of folder"),
            )
            .advise("Leave it out.")),
            None => Ok(()),
        }
    }
}

fn read_folder(dir: &Path) -> Result<Files, Failure> {
    let (mut files, mut total) = (Files::new(), 0);
    for entry in fs::read_dir(dir).in_file(dir)? {
        let entry = entry.in_file(dir)?;
        let (name, path) = (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        );
        if name.starts_with('.') || !path.is_file() {
            continue;
        }
        let bytes = if is_read(&path) {
            read_file(&path)?
        } else {
            Vec::new()
        };
        total += bytes.len();
        if total > MOST_BYTES {
            return Err(Failure::in_file(
                dir,
                format!("it holds more than the limit of {} MB", MOST_BYTES >> 20),
            ));
        }
        files.insert(name, bytes);
    }
    Ok(files)
}

pub fn is_read(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

fn manifest_of(folder: &Folder) -> Result<&'static str, Failure> {
    let present = Vec::from_iter(
        MANIFESTS
            .into_iter()
            .filter(|name| folder.find(name).is_some()),
    );
    match present[..] {
        // A saved game holds a dungeon.
        [one] | [one @ save::MANIFEST, dungeon_text::MANIFEST] => Ok(one),
        [] => Err(Failure::new("there is nothing to pack").advise(format!(
            "A folder needs one of {}. Songs and animations cannot be packed.",
            MANIFESTS.join(", ")
        ))),
        _ => Err(
            Failure::new("it holds several things to pack").advise(format!(
                "Keep {} each in a folder of its own.",
                present.join(" and ")
            )),
        ),
    }
}

/// What the maker should hear of, though it does not stop the packing.
fn remarks(manifest: &str, folder: &Folder, dir: &Path) -> Vec<Failure> {
    match manifest {
        dungeon_text::MANIFEST => text_folder::check_dungeon(dir).doubts,
        graphics::MANIFEST => graphics::left_out(folder)
            .map(|it| it.within(dir))
            .collect(),
        _ => Vec::new(),
    }
}

fn pack_dungeon(options: &Pack) -> Result<Vec<u8>, Failure> {
    let mut dungeon = text_folder::pack_dungeon(&options.dir)?;
    dungeon.encoding = Encoding {
        order: if matches!(options.byte_order, Some(Order::Big)) {
            ByteOrder::Big
        } else {
            ByteOrder::Little
        },
        checksum: true,
        compressed_id: options
            .compress
            .then(|| options.dungeon_id.unwrap_or(DUNGEON_MASTER)),
    };
    dungeon.write().in_file(&options.dir)
}

fn pack_other(manifest: &str, folder: &Folder, compress: Option<bool>) -> Result<Vec<u8>, Failure> {
    let written = match manifest {
        save::MANIFEST => save::pack(folder)?.write(),
        tng::MANIFEST => {
            let mut list = tng::pack(folder)?;
            list.packed = compress.unwrap_or(list.packed);
            list.write()
        }
        ftl::MANIFEST => {
            let mut module = ftl::pack(folder)?;
            module.code_packed = compress.unwrap_or(module.code_packed);
            module.write()
        }
        _ => Ok(graphics::pack(folder.0.iter().map(|file| (file.name, file.bytes)))?.write()),
    };
    written.in_file(Path::new(manifest))
}
