//! The list of items to make, with the sizes and places that the engine expects.

use torchlit_assets::catalogue::items;
use torchlit_formats::graphics::Edition;

use crate::Result;
use crate::outline::Line;
use crate::view::masonry::Style;

pub const FOLDERS: [&str; 2] = ["graphics", "untitled"];

#[derive(Clone, Default)]
pub struct Item {
    pub number: u16,
    pub kind: String,
    pub subject: String,
    pub view: String,
    pub width: i32,
    pub height: i32,
    pub key: Option<u8>,
    /// Where the top left corner lands in the dungeon view.
    pub left: f64,
    pub top: f64,
    pub style: Style,
}

impl Item {
    pub fn parse(line: &Line) -> Result<Self> {
        let mut words = line.words();
        let role = words.word()?;
        let number = items::number(role).ok_or_else(|| format!("no item has the role {role}"))?;
        let mut item = Self {
            number,
            key: items::key(Edition::Dos, number),
            kind: words.word()?.into(),
            subject: words.word()?.into(),
            ..Self::default()
        };
        if let Some(view) = words.next() {
            item.view = view.into();
            item.width = words.number()?;
            item.height = words.number()?;
            item.left = words.optional().unwrap_or_default();
            item.top = words.optional().unwrap_or_default();
        }
        Ok(item)
    }

    /// The file's name without its extension, such as `619-creature-wrecker-front`.
    pub fn stem(&self) -> String {
        let parts = [self.style.name(), &self.kind, &self.subject, &self.view];
        let role: Vec<&str> = parts
            .into_iter()
            .filter(|part| !matches!(*part, "" | "-"))
            .collect();
        format!(
            "{:03}-{}",
            self.number,
            role.join("-").replace('_', "-").to_lowercase()
        )
    }

    /// Its fellows in the other sets. What a set lacks, the engine takes from the first.
    pub fn in_further_styles(&self) -> Vec<Self> {
        let items_in_a_set = match self.kind.as_str() {
            "floor" | "ceiling" => 2,
            "wall" => 40,
            "stairs" if !self.subject.contains("side") && self.view != "D0C" => 40,
            _ => return Vec::new(),
        };
        let in_style = |style: Style| Self {
            number: self.number + items_in_a_set * style as u16,
            style,
            ..self.clone()
        };
        [Style::Cellar, Style::Crypt, Style::Deep]
            .map(in_style)
            .into()
    }

    /// Whether it stands in for a picture with the adventure's name on it, in other dungeons.
    pub fn is_untitled(&self) -> bool {
        self.view == "untitled"
    }

    pub fn folder(&self) -> &'static str {
        FOLDERS[usize::from(self.is_untitled())]
    }

    pub fn size(&self) -> (f64, f64) {
        (f64::from(self.width), f64::from(self.height))
    }
}
