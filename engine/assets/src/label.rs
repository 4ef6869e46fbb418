//! A dungeon's title and author, for which the game's files have no field.
//!
//! They are kept at the end of the dungeon's texts, where no record leads. So the original passes
//! over them, and every save carries them along.

use torchlit_formats::dungeon::{Dungeon, Glyph, Text};
use torchlit_formats::sha256;

/// As many as fit across the screen.
pub const MOST_LETTERS: usize = 48;
/// Its last letter is the version of this form. Each byte of UTF-8 follows as two letters, A to P.
const OPENING: &str = "TORCHLIT LABEL A\n";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub title: String,
    pub author: String,
    /// Tells the versions of a dungeon apart while it is played from its text. Otherwise empty.
    pub revision: String,
}

impl Label {
    /// Empty if it has none.
    pub fn of(dungeon: &Dungeon) -> Self {
        Self::find(&dungeon.text_data).map_or_else(Self::default, |(_, label)| label)
    }

    /// Takes the place of any that the dungeon has.
    pub fn attach(&self, dungeon: &mut Dungeon) {
        if let Some((start, _)) = Self::find(&dungeon.text_data) {
            dungeon.text_data.truncate(start);
        }
        if *self != Self::default() {
            let lines = [&*self.title, &self.author, &self.revision].join("\n");
            let letters = lines.bytes().flat_map(|byte| [byte >> 4, byte & 15]);
            let mut text = opening();
            text.glyphs.extend(letters.map(Glyph::Plain));
            dungeon.text_data.extend(text.encode());
        }
    }

    /// The title, and who it is by if that is known.
    pub fn byline(&self) -> String {
        match (&*self.title, &*self.author) {
            (title, "") => title.to_owned(),
            (title, author) => format!("{title} by {author}").trim_start().to_owned(),
        }
    }

    /// Names the folder of its saves, which every version of the dungeon shares. The way in which
    /// this is made can never change.
    pub fn saves_name(&self) -> Option<String> {
        let key = format!("{}\n{}", self.title, self.author).to_lowercase();
        (!self.title.is_empty()).then(|| folder_name("dungeon", &self.title, key.as_bytes()))
    }

    /// Whether both are one dungeon, and both played from its text or both packed.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let is_stamped = [self, other].map(|it| !it.revision.is_empty());
        let is_titled = !self.title.is_empty() && is_stamped == [false; 2];
        (is_titled || is_stamped == [true; 2]) && self.saves_name() == other.saves_name()
    }

    /// Marks a dungeon as this very version of its text, so that its saves tell when that changed.
    pub fn stamp(dungeon: &mut Dungeon) {
        let revision = sha256(&dungeon.write().unwrap_or_default())[..12].to_owned();
        Self {
            revision,
            ..Self::of(dungeon)
        }
        .attach(dungeon);
    }

    fn find(words: &[u16]) -> Option<(usize, Self)> {
        let opening = opening();
        let whole_words = &opening.encode()[..opening.glyphs.len() / 3];
        let start = (words.windows(whole_words.len())).rposition(|it| it == whole_words)?;
        let text = Text::decode(&words[start..])?;
        let byte = |pair: &[Glyph]| match *pair {
            [Glyph::Plain(high @ ..16), Glyph::Plain(low @ ..16)] => Some(high << 4 | low),
            _ => None,
        };
        let letters = text.glyphs.strip_prefix(&opening.glyphs[..])?;
        let lines = String::from_utf8(letters.chunks(2).map(byte).collect::<Option<_>>()?).ok()?;
        let mut lines = lines.split('\n').map(|line| {
            let letters = line.chars().filter(|it| !it.is_control());
            String::from_iter(letters.take(MOST_LETTERS))
        });
        let [title, author, revision] = [(); 3].map(|()| lines.next().unwrap_or_default());
        Some((
            start,
            Self {
                title,
                author,
                revision,
            },
        ))
    }
}

/// As much of `name` as any file system takes, and a hash of what it must be told apart by.
pub fn folder_name(kind: &str, name: &str, key: &[u8]) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = Vec::from_iter([kind].into_iter().chain(words).filter(|it| !it.is_empty()));
    format!(
        "{:.48}-{}",
        words.join("-").to_ascii_lowercase(),
        &sha256(key)[..8]
    )
}

fn opening() -> Text {
    OPENING.parse().expect("these are plain letters")
}
