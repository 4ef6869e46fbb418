//! The list of items to make, with the sizes and places that the engine expects.

use torchlit_assets::catalogue::items;
use torchlit_formats::graphics::Edition;

use crate::Result;
use crate::outline::Line;

#[derive(Default)]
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
        let parts = [&self.kind, &self.subject, &self.view].map(String::as_str);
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

    pub fn size(&self) -> (f64, f64) {
        (f64::from(self.width), f64::from(self.height))
    }
}
