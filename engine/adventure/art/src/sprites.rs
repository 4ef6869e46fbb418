//! Pixel art: named grids of colour letters, and recipes that recolour and layer them.

use std::collections::BTreeMap;

use crate::Result;
use crate::outline::Words;
use crate::palette::{CLEAR, colour_of_letter};
use crate::picture::Picture;

#[derive(Default)]
pub struct Sprites(BTreeMap<String, Picture>);

impl Sprites {
    /// A line `: NAME` starts a grid and an empty line ends it. Several names start several grids,
    /// side by side with spaces between them. Anything outside a grid is a remark.
    pub fn read(&mut self, file: &str, text: &str) -> Result<()> {
        let mut lines = text.lines().map(str::trim);
        while let Some(names) = lines.find_map(|line| line.strip_prefix(": ")) {
            let rows: Vec<&str> = lines.by_ref().take_while(|row| !row.is_empty()).collect();
            for (column, name) in names.split_whitespace().enumerate() {
                let own_rows = rows
                    .iter()
                    .map(|row| row.split_whitespace().nth(column).unwrap_or_default());
                let picture = grid(own_rows).map_err(|cause| format!("{file}: {name}: {cause}"))?;
                if self.0.insert(name.into(), picture).is_some() {
                    return Err(format!("{file}: there is already a sprite called {name}").into());
                }
            }
        }
        Ok(())
    }

    pub fn get(&self, name: &str) -> Result<&Picture> {
        Ok(self
            .0
            .get(name)
            .ok_or_else(|| format!("there is no sprite called {name}"))?)
    }

    /// Follows a recipe: layers from the bottom up, each a sprite's name followed by any of
    /// `swap FROM TO` (letter for letter), `mirror`, `turn` and `at X Y`.
    pub fn compose(&self, mut recipe: Words) -> Result<Picture> {
        let mut layers: Vec<(Picture, i32, i32)> = Vec::new();
        while let Some(word) = recipe.next() {
            match (word, layers.last_mut()) {
                ("mirror", Some((layer, ..))) => *layer = layer.mirrored(),
                ("turn", Some((layer, ..))) => *layer = layer.turned(),
                ("at", Some((_, x, y))) => (*x, *y) = (recipe.number()?, recipe.number()?),
                ("swap", Some((layer, ..))) => {
                    let (from, to) = (colours(recipe.word()?)?, colours(recipe.word()?)?);
                    let swapped = |old| {
                        from.iter()
                            .zip(&to)
                            .find(|pair| *pair.0 == old)
                            .map_or(old, |pair| *pair.1)
                    };
                    *layer = layer.recoloured(|_, colour| swapped(colour));
                }
                (name, _) => layers.push((
                    self.get(name)
                        .map_err(|cause| recipe.mistake(cause))?
                        .clone(),
                    0,
                    0,
                )),
            }
        }
        let width = layers.iter().map(|(layer, x, _)| x + layer.width).max();
        let height = layers.iter().map(|(layer, _, y)| y + layer.height).max();
        let mut picture = Picture::filled(width.unwrap_or(0), height.unwrap_or(0), CLEAR);
        for (layer, x, y) in &layers {
            picture.draw(layer, *x, *y);
        }
        Ok(picture)
    }
}

fn colours(letters: &str) -> Result<Vec<u8>> {
    letters
        .chars()
        .map(|letter| {
            Ok(colour_of_letter(letter).ok_or_else(|| format!("'{letter}' is not a colour"))?)
        })
        .collect()
}

/// Short rows are clear to the right.
fn grid<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Picture> {
    let rows: Vec<Vec<u8>> = rows.map(colours).collect::<Result<_>>()?;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    Ok(Picture::from_fn(width as i32, rows.len() as i32, |x, y| {
        *rows[y as usize].get(x as usize).unwrap_or(&CLEAR)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline;
    use crate::palette::{BLUE, RED, WHITE};

    #[test]
    fn a_recipe_recolours_and_layers_grids() {
        let mut sprites = Sprites::default();
        sprites
            .read("test", "A remark.\n\n: flag dot\nRW W\nR\n")
            .unwrap();
        let recipe = outline::parse("test", "flag dot swap W B at 2 1");
        let picture = sprites.compose(recipe[0].words()).unwrap();
        assert_eq!(picture.pixels[..6], [RED, WHITE, CLEAR, RED, CLEAR, BLUE]);
    }
}
