//! A dungeon's own title and author, over the pictures that would otherwise name the game.

use torchlit_assets::colour::Rgb;
use torchlit_assets::label::Label;

use super::Sequence;
use super::stage::Stage;
use crate::art::Art;
use crate::frame::{Frame, Rect};
use crate::look::{self, LINE};

/// It covers the board above the built-in entrance, and grows downward.
const PLAQUE: Rect = Rect::new(6, 3, 221, 25);
const MARGIN: i32 = 5;

impl Sequence {
    /// Draws nothing for a dungeon that has no title.
    pub fn draw_label(&self, label: &Label, art: &Art, frame: &mut Frame) {
        use Stage::{Credits, Entrance, EntranceCredits, Gem, Title, TitleCard};
        let names_the_game = matches!(
            self.stage,
            Title(_) | TitleCard | Entrance | Gem(_) | EntranceCredits | Credits
        );
        if label.title.is_empty() || !names_the_game {
            return;
        }
        let room = look::inset(PLAQUE, MARGIN);
        let mut lines = look::wrap(&label.title, room.width);
        if !label.author.is_empty() {
            lines.extend(look::wrap(&format!("BY {}", label.author), room.width));
        }
        // Each of these pictures has a palette of its own.
        let brightness = |&index: &u8| {
            let colour: Rgb = frame.palette[usize::from(index)];
            colour.map(u32::from).iter().sum::<u32>()
        };
        let (paper, ink) = (
            (0..16).min_by_key(brightness),
            (0..16).max_by_key(brightness),
        );
        let (paper, ink) = (paper.unwrap_or(0), ink.unwrap_or(0));
        let text_height = LINE * lines.len() as i32 - 3;
        let height = PLAQUE.height.max(text_height + 2 * MARGIN);
        let plaque = Rect { height, ..PLAQUE };
        frame.canvas.fill(plaque, ink);
        frame.canvas.fill(look::inset(plaque, 1), paper);
        for (line, row) in lines.iter().zip(0..) {
            let y = plaque.y + (height - text_height) / 2 + row * LINE;
            look::centred(art, &mut frame.canvas, Rect { y, ..room }, line, ink, paper);
        }
    }
}
