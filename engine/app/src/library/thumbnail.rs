//! A small picture of a game, which the list can show without opening its files.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use torchlit_assets::colour::{Palette, Rgb};
use torchlit_game::Game;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Picture, Rect, SCREEN, VIEW_BOX};
use torchlit_screen::sequences::Sequence;
use torchlit_screen::view::View;

/// In hexadecimal: sixteen colours, and then a digit for each pixel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail {
    colours: String,
    pixels: String,
}

impl Thumbnail {
    pub const WIDTH: i32 = VIEW_BOX.width / 2;
    pub const HEIGHT: i32 = VIEW_BOX.height / 2;

    pub fn of_entrance(art: &Art) -> Self {
        let mut frame = Frame::new();
        Sequence::entrance().draw(art, &mut frame);
        Self::of(&frame, SCREEN).unwrap_or_default()
    }

    /// None if there is too little to see, as in the dark.
    pub fn of_view(game: &Game, art: &Art) -> Option<Self> {
        let (mut frame, mut view) = (Frame::new(), View::new());
        view.paint(game, art);
        view.show(&mut frame);
        Self::of(&frame, VIEW_BOX)
    }

    fn of(frame: &Frame, area: Rect) -> Option<Self> {
        const FEWEST_COLOURS: usize = 5;
        let screen = Vec::from_iter(frame.colours());
        let block = |(column, row): (i32, i32)| {
            let span = |at, start, length, parts| {
                start + at * length / parts..start + (at + 1) * length / parts
            };
            let columns = span(column, area.x, area.width, Self::WIDTH);
            let rows = span(row, area.y, area.height, Self::HEIGHT);
            let places = rows.flat_map(|y| columns.clone().map(move |x| y * SCREEN.width + x));
            Vec::from_iter(places.map(|index| screen[index as usize]))
        };
        let places = (0..Self::HEIGHT).flat_map(|y| (0..Self::WIDTH).map(move |x| (x, y)));
        let blocks = Vec::from_iter(places.map(block));

        let mut counts = BTreeMap::<Rgb, usize>::new();
        for &colour in blocks.iter().flatten() {
            *counts.entry(colour).or_default() += 1;
        }
        let mut palette = Vec::from_iter(counts.keys().copied());
        palette.sort_by_key(|colour| Reverse(counts[colour]));
        palette.truncate(Palette::default().len());

        let digit = |block: &Vec<Rgb>| {
            let nearest = (0..)
                .zip(&palette)
                .min_by_key(|(_, it)| distance(**it, block));
            char::from_digit(nearest?.0, 16)
        };
        (palette.len() >= FEWEST_COLOURS).then(|| Self {
            colours: hex::encode(palette.as_flattened()),
            pixels: blocks.iter().filter_map(digit).collect(),
        })
    }

    /// None if it is empty or has been damaged.
    pub fn picture(&self) -> Option<(Picture, Palette)> {
        let mut palette = Palette::default();
        let colours = hex::decode(&self.colours).ok()?;
        (palette.as_flattened_mut().get_mut(..colours.len())?).copy_from_slice(&colours);
        let digits = self.pixels.chars().map(|it| Some(it.to_digit(16)? as u8));
        let pixels: Vec<u8> = digits.collect::<Option<_>>()?;
        let is_whole = pixels.len() == (Self::WIDTH * Self::HEIGHT) as usize;
        is_whole.then(|| (Picture::new(Self::WIDTH, Self::HEIGHT, pixels), palette))
    }
}

fn distance(colour: Rgb, block: &[Rgb]) -> u32 {
    let pairs = block.iter().flat_map(|pixel| pixel.iter().zip(colour));
    pairs.map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
