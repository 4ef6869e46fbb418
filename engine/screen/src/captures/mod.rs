//! Compares our screens with captures of the DOS game.

mod atari;
mod interface;
mod play;
mod sequences;
mod sitting;

use std::fs;
use std::path::PathBuf;

use torchlit_assets::colour::Rgb;

use torchlit_kit::reference::{self, read, save};

use self::sitting::Sitting;
use crate::frame::{Frame, Point, Rect, SCREEN, encode_png};
use crate::samples::dos_art;

/// One picture from the DOS game.
pub struct Capture {
    /// Its path within the reference folder, with no extension.
    stem: String,
    /// Boxes that chance or the pointer has a say in. The pointer's comes first.
    ignored: Vec<Rect>,
    /// The other columns of its row in the index.
    notes: Vec<String>,
}

impl Capture {
    /// Every capture that a folder's index lists.
    fn all_in(folder: &str) -> Vec<Self> {
        let index = String::from_utf8(read(&format!("oracle-dos/{folder}/index.tsv"))).unwrap();
        let rows = index.lines().skip(1).map(|row| {
            let columns: Vec<_> = row.split('\t').collect();
            let [name, notes @ .., ignored] = &columns[..] else {
                panic!("short row: {row}");
            };
            Self {
                stem: format!("oracle-dos/{folder}/{name}"),
                ignored: ignored.split_whitespace().map(parse_box).collect(),
                notes: notes.iter().map(|note| note.to_string()).collect(),
            }
        });
        rows.collect()
    }

    /// One of the captures of what lies round the play.
    pub fn screen(name: &str) -> Self {
        let found = Self::all_in("screens")
            .into_iter()
            .find(|capture| capture.name() == name);
        found.unwrap_or_else(|| panic!("there is no capture called {name}"))
    }

    pub fn name(&self) -> &str {
        self.stem.rsplit('/').next().unwrap()
    }

    #[track_caller]
    pub fn assert_matches(&self, frame: &Frame) {
        if let Err(report) = self.compare(frame, "png", &self.ignored) {
            panic!("{report}");
        }
    }

    /// On a mismatch, writes ours, theirs and the difference as one picture, and says where.
    fn compare(&self, frame: &Frame, extension: &str, ignored: &[Rect]) -> Result<(), String> {
        let ours: Vec<_> = frame.colours().collect();
        let theirs = self.colours(extension);
        assert_eq!(
            ours.len(),
            theirs.len(),
            "{} is not a whole screen",
            self.name()
        );
        let position =
            |index: usize| Point::new(index as i32 % SCREEN.width, index as i32 / SCREEN.width);
        let differs = |&index: &usize| {
            ours[index] != theirs[index]
                && !ignored.iter().any(|area| area.contains(position(index)))
        };
        if ours == theirs {
            return Ok(());
        }
        let wrong: Vec<_> = (0..ours.len()).filter(differs).collect();
        let Some(bounds) = wrong
            .iter()
            .map(|&index| Rect::at(position(index), 1, 1))
            .reduce(Rect::union)
        else {
            return Ok(());
        };

        let mut difference: Vec<Rgb> = theirs
            .iter()
            .map(|colour| colour.map(|level| level / 4))
            .collect();
        for &index in &wrong {
            difference[index] = [255, 0, 255];
        }
        let path = report_folder().join(self.name()).with_extension(extension);
        fs::write(
            &path,
            encode_png(SCREEN.width as u32, &[ours, theirs, difference].concat()),
        )
        .unwrap();
        Err(format!(
            "{}: {} pixels differ in {bounds:?}; see {}",
            self.name(),
            wrong.len(),
            path.display()
        ))
    }

    fn colours(&self, extension: &str) -> Vec<Rgb> {
        let file = std::io::Cursor::new(read(&format!("{}.{extension}", self.stem)));
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(
            reader.next_frame(&mut bytes).unwrap().color_type,
            png::ColorType::Rgb
        );
        bytes.as_chunks().0.to_vec()
    }
}

fn parse_box(text: &str) -> Rect {
    let numbers: Vec<i32> = text
        .split(',')
        .map(|number| number.parse().unwrap())
        .collect();
    Rect::new(numbers[0], numbers[1], numbers[2], numbers[3])
}

fn report_folder() -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../target/mismatches");
    fs::create_dir_all(&folder).unwrap();
    folder
}
