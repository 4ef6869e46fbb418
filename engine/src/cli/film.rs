//! Frames of play as a moving picture to show to others.

use std::error::Error;
use std::io::Cursor;
use std::time::Duration;

use png::{ColorType, Compression, Decoder, Encoder, Filter};
use torchlit_assets::colour::Rgb;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::{Frame, Image, Point, Rect, SCREEN};

/// The classic screen as a monitor of the time showed it: its pixels were taller than wide.
const CLASSIC: Rect = Rect::new(0, 0, 960, 720);
/// Frames wait in memory, since the file begins with their number.
const MOST_FRAMES: usize = 2000;
const MOST_MEGABYTES: usize = 500;

#[derive(Default)]
pub struct FilmWriter {
    /// Each as a PNG file, with the time for which it stays.
    frames: Vec<(Vec<u8>, Duration)>,
    bytes: usize,
    /// The size of the frames, and the size to which they are stretched.
    drawn: Rect,
    shown: Rect,
}

impl FilmWriter {
    pub fn add_classic(&mut self, frame: &Frame, lasts: Duration) -> Result<(), Failure> {
        (self.drawn, self.shown) = (SCREEN, CLASSIC);
        self.keep(&Vec::from_iter(frame.colours()), lasts)
    }

    pub fn add(&mut self, image: &Image, lasts: Duration) -> Result<(), Failure> {
        (self.drawn, self.shown) = (image.bounds(), image.bounds());
        self.keep(&Vec::from_iter(image.colours()), lasts)
    }

    /// An animated PNG that loops, or a plain one if nothing moved.
    pub fn to_png(&self) -> Result<Vec<u8>, Failure> {
        if self.frames.is_empty() {
            return Err(Failure::new("the run ended before the film's first tick"));
        }
        self.encode().map_err(Failure::new)
    }

    fn keep(&mut self, colours: &[Rgb], lasts: Duration) -> Result<(), Failure> {
        let mut file = Vec::new();
        let mut encoder = encoder(&mut file, self.drawn);
        encoder.set_compression(Compression::Fast);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(colours.as_flattened()))
            .map_err(Failure::new)?;

        let is_full = self.frames.len() == MOST_FRAMES || self.bytes > MOST_MEGABYTES << 20;
        match self.frames.last_mut() {
            Some((last, so_far)) if *last == file => *so_far += lasts,
            _ if is_full => {
                let cause = format!(
                    "a film holds at most {MOST_FRAMES} different frames and {MOST_MEGABYTES} MB"
                );
                return Err(Failure::new(cause).advise("Shorten it with --film-from or --ticks."));
            }
            _ => {
                file.shrink_to_fit();
                self.bytes += file.len();
                self.frames.push((file, lasts));
            }
        }
        Ok(())
    }

    fn encode(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut file = Vec::new();
        let mut encoder = encoder(&mut file, self.shown);
        if self.shown != self.drawn {
            encoder.set_compression(Compression::High);
            // Few colours and repeated rows pack best as they are.
            encoder.set_filter(Filter::NoFilter);
        }
        let moves = self.frames.len() > 1;
        if moves {
            encoder.set_animated(self.frames.len() as u32, 0)?;
        }
        let mut writer = encoder.write_header()?;
        let mut before: Option<Vec<Rgb>> = None;
        for (frame, lasts) in &self.frames {
            let mut colours = vec![Rgb::default(); (self.drawn.width * self.drawn.height) as usize];
            let mut reader = Decoder::new(Cursor::new(frame)).read_info()?;
            reader.next_frame(colours.as_flattened_mut())?;
            let area = before.map_or(self.shown, |before| self.changed(&before, &colours));
            if moves {
                writer.reset_frame_position()?;
                writer.set_frame_dimension(area.width as u32, area.height as u32)?;
                writer.set_frame_position(area.x as u32, area.y as u32)?;
                writer.set_frame_delay(lasts.as_millis().try_into().unwrap_or(u16::MAX), 1000)?;
            }
            let pixels: Vec<Rgb> = points(area).map(|at| colours[self.source(at)]).collect();
            writer.write_image_data(pixels.as_flattened())?;
            before = Some(colours);
        }
        writer.finish()?;
        Ok(file)
    }

    /// Which pixel of a frame is shown at a point.
    fn source(&self, at: Point) -> usize {
        let Self { drawn, shown, .. } = self;
        (at.y * drawn.height / shown.height * drawn.width + at.x * drawn.width / shown.width)
            as usize
    }

    /// A part of the picture that holds every change, and at least one pixel.
    fn changed(&self, before: &[Rgb], after: &[Rgb]) -> Rect {
        let differing =
            points(self.shown).filter(|&at| before[self.source(at)] != after[self.source(at)]);
        (differing.map(|at| Rect::at(at, 1, 1)).reduce(Rect::union))
            .unwrap_or(Rect::new(0, 0, 1, 1))
    }
}

fn encoder(file: &mut Vec<u8>, size: Rect) -> Encoder<'static, &mut Vec<u8>> {
    let mut encoder = Encoder::new(file, size.width as u32, size.height as u32);
    encoder.set_color(ColorType::Rgb);
    encoder
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}
