//! Pictures of sixteen colours, and their palettes.

use crate::{Error, Result};

/// A picture: one colour index, 0 to 15, for each pixel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Image {
    /// Its columns.
    pub width: u16,
    /// Its rows.
    pub height: u16,
    /// The pixels, row by row from the top, with no padding.
    pub pixels: Vec<u8>,
}

impl Image {
    /// The longest side that is read or written: several screens, yet cheap to allocate.
    pub const MAX_SIDE: u16 = 1024;

    /// A picture of colour 0.
    pub fn new(width: u16, height: u16) -> Self {
        let pixels = vec![0; usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Checks a size that a file gives, and returns the number of pixels.
    pub(crate) fn area(width: u16, height: u16) -> Result<usize> {
        let limit = Self::MAX_SIDE;
        if width > limit || height > limit {
            let problem = format!("{width} by {height} is larger than {limit} by {limit}");
            return Err(Error::damaged("picture size", 0, problem));
        }
        Ok(usize::from(width) * usize::from(height))
    }

    /// Checks that it can be encoded.
    pub(crate) fn check(&self) -> Result<()> {
        let (width, height, count) = (self.width, self.height, self.pixels.len());
        if count != Self::area(width, height).map_err(Error::unwritten)? {
            return Err(Error::invalid(
                "picture",
                format!("{count} pixels do not fill {width} by {height}"),
            ));
        }
        match self.pixels.iter().find(|&&colour| colour > 15) {
            Some(colour) => Err(Error::invalid(
                "picture",
                format!("colour {colour} is above 15"),
            )),
            None => Ok(()),
        }
    }
}

/// Sixteen colours, as red, green and blue from 0 to 255.
pub type Palette = [[u8; 3]; 16];

/// How many bits a machine gives each of red, green and blue.
///
/// ```
/// use torchlit_formats::ColourDepth;
///
/// assert_eq!(ColourDepth::Three.widen(7), 255);
/// assert_eq!(ColourDepth::Six.narrow(255), 63);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColourDepth {
    /// The Atari ST.
    Three = 3,
    /// The Amiga, and the DOS animations.
    Four = 4,
    /// VGA.
    Six = 6,
}

impl ColourDepth {
    fn top(self) -> u16 {
        (1 << self as u16) - 1
    }

    /// Scales a level to 0 to 255 by repeating its bits. Higher bits are ignored, as the hardware does.
    pub fn widen(self, level: u8) -> u8 {
        let high = level << (8 - self as u8);
        (0..8)
            .step_by(self as usize)
            .fold(0, |wide, shift| wide | high >> shift)
    }

    /// The level of this depth that is nearest to one from 0 to 255.
    pub fn narrow(self, level: u8) -> u8 {
        ((u16::from(level) * self.top() + 127) / 255) as u8
    }

    /// Reads a palette as the machine stores it: sixteen big-endian words `0x0RGB` for three and
    /// four bits, and sixteen runs of three bytes for six.
    pub fn read_palette(self, bytes: &[u8]) -> Result<Palette> {
        let mut reader = crate::bytes::Reader::new(bytes, crate::ByteOrder::Big, "palette");
        let mut palette = Palette::default();
        for colour in &mut palette {
            let levels = match self {
                Self::Six => reader.array()?,
                _ => reader.array().map(|[red, rest]| [red, rest >> 4, rest])?,
            };
            *colour = levels.map(|level| self.widen(level));
        }
        reader.finish()?;
        Ok(palette)
    }

    /// Writes a palette in that form, with the nearest colours that the machine has.
    pub fn write_palette(self, palette: &Palette) -> Vec<u8> {
        let stored = |colour: &[u8; 3]| match (self, colour.map(|level| self.narrow(level))) {
            (Self::Six, levels) => levels.to_vec(),
            (_, [red, green, blue]) => vec![red, green << 4 | blue],
        };
        palette.iter().flat_map(stored).collect()
    }
}
