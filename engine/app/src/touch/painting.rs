//! One picture of the whole window: the game's, with the buttons round it.
//!
//! Its pixels are the size of those of the game's picture, which is so copied and not stretched.

use torchlit_assets::colour::{BLACK, INTERFACE, WHITE, YELLOW};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Image, Picture, Point, Rect, SCREEN, opaque};
use torchlit_screen::look::{self, LETTER};

use super::TouchScreen;
use super::buttons::{Button, Face, Look};
use super::fingers::Landing;
use super::layout::{Thumb, cell};
use crate::placement::Placement;
use crate::shown::Shown;

/// A button needs so many pixels each way for four letters, or an icon.
const SMALLEST: (i32, i32) = (26, 20);
/// What is dragged is shown this many points above the finger that would hide it.
const LIFT: i32 = 36;

impl TouchScreen {
    /// `game` is placed within the [`room`](Self::room).
    pub fn surround<'a>(&'a mut self, game: Shown<'a>, frame: &Frame, art: &Art) -> Shown<'a> {
        let (window, room, place) = (self.layout.window, self.room(), game.placement);
        let unit = self.layout.place(Thumb::Left, cell(0, 0));
        if !self.is_in_use || unit.width <= 0 || unit.height <= 0 || game.image.width() == 0 {
            return game;
        }
        let across = game.image.width() as f32 / place.width as f32;
        let down = game.image.height() as f32 / place.height as f32;
        let fit = (unit.width as f32 * across / SMALLEST.0 as f32)
            .min(unit.height as f32 * down / SMALLEST.1 as f32);
        // One of the two is enlarged: the game's picture if it is coarse, or else the buttons.
        let (times, zoom) = (fit.recip().ceil().min(4.0), (fit as i32).max(1));
        let to_image = |Point { x, y }: Point| {
            let scaled = |at: i32, by: f32| (at as f32 * by * times).round() as i32;
            Point::new(scaled(x, across), scaled(y, down))
        };

        let size = to_image(Point::new(window.width, window.height));
        let image = &mut self.image;
        image.resize(size.x as usize, size.y as usize);
        image.pixels_mut().fill(opaque([0; 3]));
        let corner = to_image(room.corner().moved(place.left as i32, place.top as i32));
        enlarge(image, game.image, game.image.bounds(), corner, times as i32);

        let mut screen = Image::default();
        screen.resize(SCREEN.width as usize, SCREEN.height as usize);
        screen.put_frame(frame);
        for button in &self.buttons {
            let corner = to_image(button.area.corner());
            let end = to_image(Point::new(button.area.right(), button.area.bottom()));
            let size = Point::new((end.x - corner.x) / zoom, (end.y - corner.y) / zoom);
            let is_down = (self.fingers.iter()).any(|it| it.on == Landing::Button(button.does));
            // Buttons that differ by rounding alone show their faces at the same size.
            let even = |length: i32, unit: i32| (length * 6 + unit / 2) / unit * unit / 6;
            let (width, height) = (button.area.width, button.area.height);
            let room = to_image(Point::new(
                even(width, unit.width),
                even(height, unit.height),
            ));
            let room = Point::new(room.x / zoom, room.y / zoom);
            let painted = button.paint(size, room, is_down, &screen, art);
            enlarge(image, &painted, painted.bounds(), corner, zoom);
        }
        let dragging = self.fingers.iter().find(|it| it.drags());
        if let Some((finger, icon)) = dragging.zip(self.carried) {
            let icon = coloured(&art.icon(icon).to_picture());
            let centre = to_image(finger.at.moved(0, -self.layout.pixels(LIFT)));
            let corner = centre.moved(-16 * zoom, -16 * zoom);
            enlarge(image, &icon, icon.bounds(), corner, 2 * zoom);
        }
        Shown {
            image,
            placement: Placement {
                left: 0,
                top: 0,
                width: window.width as u32,
                height: window.height as u32,
            },
        }
    }
}

impl Button {
    fn paint(&self, size: Point, room: Point, is_down: bool, screen: &Image, art: &Art) -> Image {
        let mut canvas = Picture::filled(size.x.max(0), size.y.max(0), BLACK);
        let area = Rect::new(0, 0, size.x - 1, size.y - 1);
        let is_lit = is_down || self.look == Look::Chosen;
        look::button(art, &mut canvas, area, ["", ""], is_lit);
        let paper = canvas.pixels().get(size.x.max(0) as usize * 2 + 2).copied();
        let (own, largest) = match &self.face {
            Face::Words(words) => {
                let letters = (words.chars().count() as i32).min((room.x - 2) / LETTER);
                let mut line = Picture::filled((letters * LETTER).max(0), LETTER, BLACK);
                let (bounds, ink) = (line.bounds(), if is_lit { YELLOW } else { WHITE });
                line.fill(bounds, paper.unwrap_or(BLACK));
                look::write(art, &mut line, bounds, words, ink, paper.unwrap_or(BLACK));
                (coloured(&line), 1 + i32::from(self.look == Look::Large))
            }
            Face::Icon(icon) => (coloured(&art.icon(*icon).to_picture()), 2),
            Face::Copy(_) => (Image::default(), 3),
        };
        let (source, part) = match self.face {
            Face::Copy(part) => (screen, part),
            _ => (&own, own.bounds()),
        };
        let fit = |room: i32, needed: i32| (room - 3) / needed.max(1);
        let zoom = (fit(room.x, part.width).min(fit(room.y, part.height))).clamp(1, largest);
        let corner = Point::new(
            (size.x - part.width * zoom) / 2,
            (size.y - part.height * zoom) / 2,
        );
        let mut image = coloured(&canvas);
        // The face's own background fills the button.
        let background = source
            .pixels()
            .get(part.y as usize * source.width() + part.x as usize);
        if let (Some(&background), Face::Copy(_) | Face::Icon(_)) = (background, &self.face) {
            (image.rows_mut(look::inset(area, 1))).for_each(|row| row.fill(background));
        }
        enlarge(&mut image, source, part, corner, zoom);
        if self.look == Look::Busy {
            for [red, green, blue, _] in image.pixels_mut() {
                (*red, *green, *blue) = (*red / 3, *green / 3, *blue / 3);
            }
        }
        image
    }
}

fn coloured(picture: &Picture) -> Image {
    let mut image = Image::default();
    image.resize(picture.width() as usize, picture.height() as usize);
    image.put(picture.into(), &INTERFACE, Point::ORIGIN);
    image
}

/// Copies a part of `source`, each pixel `zoom` times either way, as far as it fits.
fn enlarge(image: &mut Image, source: &Image, part: Rect, corner: Point, zoom: i32) {
    let whole = Rect::at(corner, part.width * zoom, part.height * zoom);
    let Some(area) = whole.intersection(image.bounds()) else {
        return;
    };
    for (row, y) in image.rows_mut(area).zip(area.y - corner.y..) {
        let start = (part.y + y / zoom) as usize * source.width() + part.x as usize;
        let (from, skipped) = (&source.pixels()[start..], (area.x - corner.x) as usize);
        match zoom as usize {
            1 => row.copy_from_slice(&from[skipped..][..row.len()]),
            zoom => (row.iter_mut().zip(skipped..)).for_each(|(it, x)| *it = from[x / zoom]),
        }
    }
}
