//! A row of headings under a screen's title, of which one is chosen.

use torchlit_screen::art::Art;
use torchlit_screen::frame::{Picture, Point, Rect};
use torchlit_screen::look;

use crate::input::{MenuInput, Nav};

const STRIP: Rect = Rect::new(7, 17, 308, 12);

#[derive(Clone, Copy, Debug)]
pub struct Tabs {
    names: &'static [&'static str],
    pub chosen: usize,
}

impl Tabs {
    /// What is left of the screen, above the hints.
    pub const BELOW: Rect = Rect::new(7, 33, 306, 156);

    pub fn new(names: &'static [&'static str], chosen: usize) -> Self {
        Self { names, chosen }
    }

    /// Tells whether the press chose a tab.
    pub fn take(&mut self, press: &MenuInput) -> bool {
        let count = self.names.len();
        let tab = match (press.click, press.nav) {
            (Some((x, y)), _) => (0..count).find(|&tab| self.area(tab).contains(Point::new(x, y))),
            (_, Some(Nav::Left | Nav::Previous)) => Some((self.chosen + count - 1) % count),
            (_, Some(Nav::Right | Nav::Next)) => Some((self.chosen + 1) % count),
            _ => None,
        };
        self.chosen = tab.unwrap_or(self.chosen);
        tab.is_some()
    }

    pub fn draw(&self, art: &Art, canvas: &mut Picture) {
        for (tab, name) in self.names.iter().enumerate() {
            look::tab(art, canvas, self.area(tab), name, tab == self.chosen);
        }
    }

    fn area(&self, tab: usize) -> Rect {
        let pitch = STRIP.width / self.names.len() as i32;
        let corner = STRIP.corner().moved(pitch * tab as i32, 0);
        Rect::at(corner, pitch - 2, STRIP.height)
    }
}
