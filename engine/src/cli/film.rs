//! Frames of play as a moving picture to show to others.

use std::time::Duration;

use png::{ColorType, Compression, Encoder, EncodingError, Filter};
use torchlit_assets::colour::Rgb;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::{Frame, Point, Rect, SCREEN};

/// The screen as a monitor of the time showed it: its pixels were taller than wide.
const SHOWN: Rect = Rect::new(0, 0, 960, 720);
/// Frames wait in memory, since the file begins with their number.
const MOST_FRAMES: usize = 2000;

#[derive(Default)]
pub struct FilmWriter {
    /// Each with the time for which it stays.
    frames: Vec<(Frame, Duration)>,
}

impl FilmWriter {
    pub fn add(&mut self, frame: &Frame, lasts: Duration) -> Result<(), Failure> {
        let is_full = self.frames.len() == MOST_FRAMES;
        match self.frames.last_mut() {
            Some((last, so_far)) if last == frame => *so_far += lasts,
            _ if is_full => {
                let cause = format!("a film holds at most {MOST_FRAMES} different frames");
                return Err(Failure::new(cause).advise("Shorten it with --film-from or --ticks."));
            }
            _ => self.frames.push((frame.clone(), lasts)),
        }
        Ok(())
    }

    /// An animated PNG that loops, or a plain one if nothing moved.
    pub fn to_png(&self) -> Result<Vec<u8>, Failure> {
        if self.frames.is_empty() {
            return Err(Failure::new("the run ended before the film's first tick"));
        }
        self.encode().map_err(Failure::new)
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, SHOWN.width as u32, SHOWN.height as u32);
        encoder.set_color(ColorType::Rgb);
        encoder.set_compression(Compression::High);
        // Few colours and repeated rows pack best as they are.
        encoder.set_filter(Filter::NoFilter);
        let moves = self.frames.len() > 1;
        if moves {
            encoder.set_animated(self.frames.len() as u32, 0)?;
        }
        let mut writer = encoder.write_header()?;
        let mut before: Option<Vec<Rgb>> = None;
        for (frame, lasts) in &self.frames {
            let colours: Vec<Rgb> = frame.colours().collect();
            let area = before.map_or(SHOWN, |before| changed(&before, &colours));
            if moves {
                writer.reset_frame_position()?;
                writer.set_frame_dimension(area.width as u32, area.height as u32)?;
                writer.set_frame_position(area.x as u32, area.y as u32)?;
                writer.set_frame_delay(lasts.as_millis().try_into().unwrap_or(u16::MAX), 1000)?;
            }
            let pixels: Vec<Rgb> = points(area).map(|at| colours[source(at)]).collect();
            writer.write_image_data(pixels.as_flattened())?;
            before = Some(colours);
        }
        writer.finish()?;
        Ok(file)
    }
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// Which pixel of a frame is shown at a point.
fn source(at: Point) -> usize {
    (at.y * SCREEN.height / SHOWN.height * SCREEN.width + at.x * SCREEN.width / SHOWN.width)
        as usize
}

/// A part of the picture that holds every change, and at least one pixel.
fn changed(before: &[Rgb], after: &[Rgb]) -> Rect {
    let differing = points(SHOWN).filter(|&at| before[source(at)] != after[source(at)]);
    (differing.map(|at| Rect::at(at, 1, 1)).reduce(Rect::union)).unwrap_or(Rect::new(0, 0, 1, 1))
}
