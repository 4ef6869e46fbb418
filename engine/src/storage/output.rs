//! Every file that a command is asked to write. A name is claimed before the work begins, and
//! refused if writing there could lose anything.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use png::text_metadata::{EncodableTextChunk, TEXtChunk};
use torchlit_assets::failure::{Failure, InFile};
use torchlit_formats::{Kind, identify};
use torchlit_game::recording::Row;

use super::files::{create_atomically, probe, replace_atomically};
use super::read_file;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;
/// The signature and the header, after which a PNG may have any chunk.
const PNG_HEAD: usize = 33;
const SOFTWARE: &str = "Software";

/// What is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// A save, a recording, or what `pack` makes: nothing that a second run is sure to make again.
    Lasting,
    Trace,
    Shot,
    Film,
}

impl Product {
    /// What a picture says of itself, by which it is told from one that somebody drew.
    fn signature(self) -> Option<&'static str> {
        match self {
            Self::Shot => Some("Torchlit --shot"),
            Self::Film => Some("Torchlit --film"),
            Self::Lasting | Self::Trace => None,
        }
    }

    /// Whether the file is an earlier one of its kind, which may go without a question.
    fn succeeds(self, path: &Path) -> io::Result<bool> {
        let file = File::open(path)?;
        if file.metadata()?.permissions().readonly() {
            return Ok(false);
        }
        let plain_size = match self {
            Self::Lasting => return Ok(false),
            Self::Trace => {
                let mut head = Vec::new();
                file.take(Row::HEADER.len() as u64).read_to_end(&mut head)?;
                return Ok(head == Row::HEADER.as_bytes());
            }
            Self::Shot => (320, 200),
            Self::Film => (960, 720),
        };
        let reader = png::Decoder::new(BufReader::new(file)).read_info()?;
        let info = reader.info();
        Ok(match &info.uncompressed_latin1_text[..] {
            // Version 0.1 signed nothing. What `extract` gives is never in full colour.
            [] => info.size() == plain_size && info.color_type == png::ColorType::Rgb,
            texts => (texts.iter()).any(|it| Some(it.text.as_str()) == self.signature()),
        })
    }
}

/// The files that one command reads and writes.
#[derive(Default)]
pub struct Outputs {
    force: bool,
    inputs: Vec<PathBuf>,
    game_folder: Option<PathBuf>,
    claimed: Vec<PathBuf>,
}

impl Outputs {
    pub fn new(force: bool) -> Self {
        Self {
            force,
            ..Self::default()
        }
    }

    /// These are never written, even by force.
    pub fn reading(mut self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.inputs.extend(inputs.into_iter().map(Into::into));
        self
    }

    /// Nor are the game's own files in the folder that this path is, or lies in.
    pub fn playing(mut self, game: Option<&Path>) -> Self {
        let full = game.and_then(|path| path.canonicalize().ok());
        self.game_folder = full.and_then(|full| match full.is_dir() {
            true => Some(full),
            false => full.parent().map(Path::to_owned),
        });
        self.reading(game)
    }

    pub fn claim(&mut self, path: &Path, product: Product) -> Result<Output, Failure> {
        let (target, way) = self.find_way(path, product).in_file(path)?;
        Ok(Output {
            path: path.to_owned(),
            target,
            way,
            product,
        })
    }

    pub fn claim_if_asked(
        &mut self,
        path: Option<&Path>,
        product: Product,
    ) -> Result<Option<Output>, Failure> {
        path.map(|path| self.claim(path, product)).transpose()
    }

    /// Fills a folder, which is made if need be. If one name is refused, nothing is written.
    pub fn fill<'a>(
        &self,
        folder: &Path,
        files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>,
    ) -> Result<(), Failure> {
        if folder.exists() && !folder.is_dir() {
            return Err(Failure::in_file(folder, "this is a file").advise("Name a folder."));
        }
        let files = Vec::from_iter(files.map(|(name, bytes)| (folder.join(name), bytes)));
        for (path, _) in &files {
            // A link in the place of a folder would lead out of the one that was named.
            let mut between = path.ancestors().skip(1).take_while(|it| *it != folder);
            if let Some(taken) =
                between.find(|it| it.symlink_metadata().is_ok_and(|it| !it.is_dir()))
            {
                let cause = "this is in the way of a folder, so nothing was written";
                return Err(Failure::in_file(taken, cause).advise("Name another folder."));
            }
            if let Ok(found) = path.symlink_metadata() {
                let may_go = self.check_existing(path, found.is_dir(), false);
                may_go.in_file(path)?;
            }
        }
        fs::create_dir_all(folder).in_file(folder)?;
        for (path, bytes) in files {
            fs::create_dir_all(path.parent().unwrap_or(folder)).in_file(&path)?;
            replace_name(&path, bytes).in_file(&path)?;
        }
        Ok(())
    }

    fn find_way(&mut self, path: &Path, product: Product) -> Result<(PathBuf, Way), Failure> {
        let found = match fs::metadata(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(Failure::new(error)),
            found => found.ok(),
        };
        let way = match &found {
            // A pipe or a device holds nothing, and renaming over it would destroy it.
            Some(it) if !it.is_file() && !it.is_dir() => return Ok((path.into(), Way::InPlace)),
            Some(it) if it.is_file() && it.len() == 0 => Way::InPlace,
            Some(_) => Way::Replace,
            None => Way::Create,
        };
        if let Some(found) = found {
            let is_spare = way == Way::InPlace || product.succeeds(path).unwrap_or(false);
            self.check_existing(path, found.is_dir(), is_spare)?;
        }
        let target = match way {
            Way::InPlace => File::options().write(true).open(path).map(|_| path.into()),
            _ => follow(path).and_then(|target| probe(&target).map(|()| target)),
        };
        let target = target.map_err(|error| match error.kind() {
            ErrorKind::NotFound => Failure::new(error).advise("Make its folder first."),
            _ => Failure::new(error),
        })?;
        if self.claimed.iter().any(|other| is_same(other, &target)) {
            let cause = "two options would write this same file";
            return Err(Failure::new(cause).advise("Give each a name of its own."));
        }
        self.claimed.push(target.clone());
        Ok((target, way))
    }

    fn check_existing(&self, path: &Path, is_folder: bool, is_spare: bool) -> Result<(), Failure> {
        let (cause, advice) = if is_folder {
            ("this is a folder", "Name a file.")
        } else if self.is_input(path) {
            let cause = "this is one of the files being read, so nothing was written";
            (cause, "Choose another name.")
        } else if self.force || is_spare {
            return Ok(());
        } else {
            let advice = "Choose another name, or add --force to replace what is there.";
            ("this exists already, so nothing was written", advice)
        };
        Err(Failure::new(cause).advise(advice))
    }

    fn is_input(&self, path: &Path) -> bool {
        let is_played = |folder: &PathBuf| {
            let kind = || identify(&read_file(path).ok()?);
            path.canonicalize().is_ok_and(|it| it.starts_with(folder))
                && matches!(
                    kind(),
                    Some(Kind::Graphics | Kind::Dungeon | Kind::Song | Kind::Animation)
                )
        };
        self.inputs.iter().any(|input| is_same(input, path))
            || self.game_folder.as_ref().is_some_and(is_played)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    /// Nothing is there, and if something appears in the meantime it stays.
    Create,
    Replace,
    /// A device, a pipe, or an empty file, which may be one that a shell has opened for us.
    InPlace,
}

/// A name that may be written.
#[derive(Debug)]
pub struct Output {
    /// As it was typed.
    pub path: PathBuf,
    target: PathBuf,
    way: Way,
    product: Product,
}

impl Output {
    /// Writes the file whole, or not at all.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let signed = self.product.signature().map(|it| sign(bytes, it));
        let signed = signed.transpose().in_file(&self.path)?;
        let bytes = signed.as_deref().unwrap_or(bytes);
        match self.way {
            Way::Create => create_atomically(&self.target, bytes),
            Way::Replace => replace_atomically(&self.target, bytes),
            Way::InPlace => fs::write(&self.target, bytes),
        }
        .in_file(&self.path)
    }

    /// An empty file to write bit by bit. What was there goes now.
    pub fn begin(&self) -> Result<File, Failure> {
        let file = match self.way {
            Way::InPlace => File::create(&self.target),
            Way::Create => File::create_new(&self.target),
            // Emptying it instead would empty its hard links too.
            Way::Replace => (replace_atomically(&self.target, b""))
                .and_then(|()| File::options().write(true).open(&self.target)),
        };
        file.in_file(&self.path)
    }
}

fn sign(png: &[u8], signature: &str) -> Result<Vec<u8>, png::EncodingError> {
    let (head, rest) = png.split_at(PNG_HEAD.min(png.len()));
    let mut signed = head.to_vec();
    TEXtChunk::new(SOFTWARE, signature).encode(&mut signed)?;
    signed.extend(rest);
    Ok(signed)
}

fn is_same(one: &Path, other: &Path) -> bool {
    // Comparing opens both, which for a pipe would wait for its other end.
    let are_files = one.is_file() && other.is_file();
    one == other || are_files && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The one spelling of where a name leads, even if nothing is there yet.
fn follow(path: &Path) -> io::Result<PathBuf> {
    if (path.to_string_lossy()).ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(onward) => path.set_file_name(onward),
            Err(_) => break,
        }
    }
    let (folder, name) = (path.parent().zip(path.file_name())).ok_or(ErrorKind::NotFound)?;
    Ok(folder.canonicalize()?.join(name))
}

/// Replaces the name itself, so that a link there cannot lead out of the folder.
fn replace_name(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut staged = tempfile::Builder::new()
        .make_in(path.with_file_name("."), |name| File::create_new(name))?;
    staged.as_file_mut().write_all(bytes)?;
    staged.persist(path)?;
    Ok(())
}
