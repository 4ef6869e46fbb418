//! The 320 × 200 screen, and the pictures and colours that it is made of.

mod geometry;
mod image;
mod picture;
mod runs;
mod sprite;

use torchlit_assets::colour::{self, Palette, Rgb};

pub use geometry::{Point, Rect};
pub use image::{Image, Rgba, opaque};
pub use picture::Picture;
pub use runs::choose;
pub use sprite::Sprite;

/// The whole screen.
pub const SCREEN: Rect = Rect::new(0, 0, 320, 200);
/// Where the dungeon view lies on the screen.
pub const VIEW_BOX: Rect = Rect::new(0, 33, 224, 136);

/// Pixels from this index up take their colour from the view's palette.
pub(crate) const VIEW_BANK: u8 = 16;
/// A pixel of a sheet on which nothing has been drawn. Menus use the view's palette too.
const CLEAR: u8 = 0xF0;

/// One screenful. It has two palettes, so that the dungeon can darken while the rest stays lit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What is on the screen. Colours 0 to 15 are those of `palette`.
    pub canvas: Picture,
    /// The colours of everything but the dungeon view.
    pub palette: Palette,
    view_palette: Palette,
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}

impl Frame {
    /// A black screen in the interface's colours.
    pub fn new() -> Self {
        Self {
            canvas: Picture::filled(SCREEN.width, SCREEN.height, colour::BLACK),
            palette: colour::INTERFACE,
            view_palette: colour::INTERFACE,
        }
    }

    /// Starts a new screen: all of colour 0 in `palette`.
    pub fn clear(&mut self, palette: Palette) {
        self.canvas.fill(SCREEN, 0);
        self.palette = palette;
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy_of(&mut self, other: &Self) {
        self.canvas.copy_of(&other.canvas);
        (self.palette, self.view_palette) = (other.palette, other.view_palette);
    }

    /// Puts a picture of the dungeon in the view box, in colours of its own.
    pub fn show_view(&mut self, view: &Picture, palette: &Palette) {
        self.show_picture(view, VIEW_BOX.corner(), palette);
    }

    /// The same anywhere, on a screen that has no view.
    pub fn show_picture(&mut self, picture: &Picture, at: Point, palette: &Palette) {
        self.view_palette = *palette;
        self.canvas
            .combine(picture, at, |_, pixel| pixel | VIEW_BANK);
    }

    /// The colours from [`VIEW_BANK`] up: the view's, or sixteen more for a screen that has none.
    pub(crate) fn set_second_palette(&mut self, palette: Palette) {
        self.view_palette = palette;
    }

    /// Gives the view's colours to all that lies beside it.
    pub fn light_rows_as_view(&mut self) {
        let beside = Rect::new(VIEW_BOX.right(), VIEW_BOX.y, SCREEN.width, VIEW_BOX.height);
        self.canvas.recolour(beside, |_, pixel| pixel | VIEW_BANK);
    }

    /// Becomes a sheet to lay over `under`: in its colours, and clear all over.
    pub fn clear_over(&mut self, under: &Self) {
        self.canvas.fill(SCREEN, CLEAR);
        (self.palette, self.view_palette) = (under.palette, under.view_palette);
    }

    pub fn is_clear(pixel: u8) -> bool {
        pixel == CLEAR
    }

    /// Whether a pixel of the view box shows the dungeon, and nothing that is drawn over it.
    pub fn is_dungeon(pixel: u8) -> bool {
        pixel & VIEW_BANK != 0
    }

    pub fn colour(&self, pixel: u8) -> Rgb {
        let bank = [&self.palette, &self.view_palette][usize::from(pixel & VIEW_BANK != 0)];
        bank[usize::from(pixel % VIEW_BANK)]
    }

    /// The colour of every pixel, row by row.
    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        (self.canvas.pixels().iter()).map(|&pixel| self.colour(pixel))
    }

    /// The screen as an RGB PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(SCREEN.width as u32, &self.colours().collect::<Vec<_>>())
    }
}

/// An RGB PNG file of whole rows of `width` pixels. There must be at least one row.
pub fn encode_png(width: u32, colours: &[Rgb]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, colours.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(colours.as_flattened()))
        .expect("whole rows can always be encoded into memory");
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_view_takes_the_views_colours() {
        let mut frame = Frame::new();
        frame.canvas.fill(SCREEN, colour::WHITE);
        let view = Picture::filled(VIEW_BOX.width, VIEW_BOX.height, colour::WHITE);
        frame.show_view(&view, &[[1, 2, 3]; 16]);

        let colours: Vec<_> = frame.colours().collect();
        assert_eq!(colours[33 * 320 + 223], [1, 2, 3]);
        assert_eq!(colours[33 * 320 + 224], [255; 3]);
        assert_eq!(colours[32 * 320], [255; 3]);
    }
}
