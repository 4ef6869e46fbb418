//! The file that `--record` writes.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use torchlit_app::play::RecordingSink;
use torchlit_assets::failure::{Failure, InFile};

pub struct RecordingFile {
    path: PathBuf,
    file: File,
}

impl RecordingFile {
    /// A file that is already there stays as it is until there is something to record.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        Ok(Self {
            path: path.to_owned(),
            file: file.in_file(path)?,
        })
    }

    fn write(&mut self, at: u64, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(at))?;
        self.file.write_all(bytes)?;
        self.file.set_len(at + bytes.len() as u64)
    }
}

impl RecordingSink for RecordingFile {
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure> {
        self.write(kept as u64, text.as_bytes()).in_file(&self.path)
    }
}
