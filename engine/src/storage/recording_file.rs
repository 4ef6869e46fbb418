//! The file that `--record` writes.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use torchlit_app::play::RecordingSink;
use torchlit_assets::failure::{Failure, InFile};

use super::output::Output;

pub struct RecordingFile {
    output: Output,
    /// Nothing is made or replaced until there is something to record.
    file: Option<File>,
}

impl RecordingFile {
    pub fn new(output: Output) -> Self {
        Self { output, file: None }
    }
}

impl RecordingSink for RecordingFile {
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(self.output.begin()?),
        };
        write_at(file, kept as u64, text.as_bytes()).in_file(&self.output.path)
    }
}

fn write_at(file: &mut File, at: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(at))?;
    file.write_all(bytes)?;
    file.set_len(at + bytes.len() as u64)
}
