//! TITLE and END, the DOS game's animations: frames painted over one lasting canvas.
//!
//! ```no_run
//! use torchlit_formats::animation::{Animation, Step};
//!
//! let animation = Animation::read(&std::fs::read("TITLE")?)?;
//! let mut canvas = Animation::canvas();
//! for step in &animation.steps {
//!     if let Step::Frame(index) = *step {
//!         let frame = &animation.frames[index];
//!         frame.paint(&mut canvas);
//!         // Show `canvas` in `frame.palette()` for `frame.duration()`.
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use crate::bytes::Reader;
use crate::codec::img1;
use crate::{ByteOrder, ColourDepth, Error, Image, Palette, Result, Sound};

/// The tag and the length of the first chunk.
pub(crate) const START: &[u8] = b"AN\0\x08";
const SIZE: [u16; 2] = [320, 200];
const DELTA_MARK: [u8; 2] = [0xFF, 0x81];
/// Several times END's 866 frames and their sounds, and so a bound on the work that a file can ask.
const MOST_STEPS: usize = 5000;
/// The DOS player repeats a loop only while this many passes or fewer are left.
const MOST_REPEATS: u16 = 9;

/// A whole animation, with its frames still encoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Animation {
    /// The frames, in file order.
    pub frames: Vec<Frame>,
    /// The sounds that it can start.
    pub sounds: Vec<Source>,
    /// What the DOS player does, in order, with its loops written out.
    pub steps: Vec<Step>,
    /// How many chunks have each tag, known or not.
    pub chunk_counts: BTreeMap<[u8; 2], usize>,
}

/// Where an animation's sound comes from. Either kind plays at [`Animation::SOUND_RATE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The item of GRAPHICS.DAT with this number.
    Item(u16),
    /// The animation itself.
    Embedded(Sound),
}

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Paints the frame with this index, and shows it for its duration.
    Frame(usize),
    /// Starts the sound with this index.
    Sound(usize),
    /// From here on, a key may or may not cut the animation short.
    Skippable(bool),
}

/// A picture, or the changes to the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// How long it stays, nominally in sixtieths of a second.
    pub delay: u16,
    /// Its sixteen colours, as red, green and blue from 0 to 15.
    pub levels: [[u8; 3]; 16],
    commands: Vec<u8>,
}

impl Frame {
    /// Paints it over the canvas, which must hold the frames played before it.
    pub fn paint(&self, canvas: &mut Image) {
        if [canvas.width, canvas.height] != SIZE || canvas.pixels.len() != 64_000 {
            *canvas = Animation::canvas();
        }
        let mut commands = Reader::new(&self.commands, ByteOrder::Big, "");
        img1::paint(&mut commands, canvas, true).expect("every frame was painted once on reading");
    }

    /// Its colours as the DOS player shows them, which lifts black a little.
    pub fn palette(&self) -> Palette {
        self.levels
            .map(|colour| colour.map(|level| ColourDepth::Six.widen(level << 2 | 3)))
    }

    /// How long it stays. The DOS player takes three off the delay at each 55 ms tick of the PC.
    pub fn duration(&self) -> Duration {
        Duration::from_millis(u64::from(self.delay.div_ceil(3)) * 55)
    }
}

impl Animation {
    /// The samples a second at which an animation plays its sounds.
    pub const SOUND_RATE: u32 = 5000;

    /// A blank canvas of 320 by 200.
    pub fn canvas() -> Image {
        Image::new(SIZE[0], SIZE[1])
    }

    /// Reads an animation, and checks that every frame decodes.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if !bytes.starts_with(START) {
            return Err(Error::damaged(
                "first chunk",
                0,
                "it is not that of an animation",
            ));
        }
        let mut file = Reader::new(bytes, ByteOrder::Big, "");
        let mut player = Player {
            canvas: Self::canvas(),
            ..Player::default()
        };
        while file.remaining() > 0 {
            let tag: [u8; 2] = file.enter("chunk").array()?;
            let name = format!("chunk {}", tag.escape_ascii());
            let [length, parameter]: [u16; 2] = file.enter(&name).get()?;
            let end = file.offset() + file.take(length.into())?.len();
            let mut payload = Reader::new(&bytes[..end], ByteOrder::Big, name);
            player.obey(tag, parameter, payload.seek(end - usize::from(length)))?;
            if player
                .animation
                .steps
                .len()
                .max(player.animation.frames.len())
                > MOST_STEPS
            {
                return Err(file.error(format!(
                    "there are more than {MOST_STEPS} frames and sounds"
                )));
            }
        }
        if !player.animation.chunk_counts.contains_key(b"DO") {
            return Err(file
                .enter("last chunk")
                .error("cut short before the closing chunk"));
        }
        Ok(player.animation)
    }
}

/// Follows the chunks as the DOS player does.
#[derive(Default)]
struct Player {
    animation: Animation,
    canvas: Image,
    levels: [[u8; 3]; 16],
    /// The first step of the open loop, and its passes.
    open_loop: Option<(usize, u16)>,
    /// The next frame leads from the loop's last picture back to its first.
    closing: bool,
}

impl Player {
    fn obey(&mut self, tag: [u8; 2], parameter: u16, payload: &mut Reader) -> Result<()> {
        let animation = &mut self.animation;
        *animation.chunk_counts.entry(tag).or_default() += 1;
        match &tag {
            b"BR" => animation.steps.push(Step::Skippable(parameter != 0)),
            b"PL" => {
                for _ in 0..payload.u16()? {
                    let [index, colour @ ..] = payload.array::<4>()?;
                    self.levels[usize::from(index & 15)] = colour.map(|level| level & 15);
                }
            }
            b"EN" | b"DL" => self.frame(parameter, payload)?,
            b"TD" => animation.sounds.push(Source::Item(parameter)),
            b"SD" => {
                let count = payload.u16()?;
                let samples = payload
                    .take(count.into())?
                    .iter()
                    .map(|signed| signed ^ 0x80)
                    .collect();
                animation.sounds.push(Source::Embedded(Sound {
                    rate: Animation::SOUND_RATE,
                    samples,
                }));
            }
            b"SO" => {
                let index = usize::from(parameter)
                    .checked_sub(1)
                    .filter(|&index| index < animation.sounds.len());
                let index =
                    index.ok_or_else(|| payload.error(format!("there is no sound {parameter}")))?;
                animation.steps.push(Step::Sound(index));
            }
            b"FO" => self.open_loop = Some((animation.steps.len(), parameter)),
            b"NE" => self.closing = self.open_loop.is_some(),
            _ => {}
        }
        Ok(())
    }

    fn frame(&mut self, delay: u16, payload: &mut Reader) -> Result<()> {
        let mut start = payload.offset();
        if payload.array()? == DELTA_MARK {
            start += DELTA_MARK.len();
        }
        let [width, height]: [u16; 2] = payload.seek(start).get()?;
        if [width, height] != SIZE {
            return Err(payload.error_at(
                start,
                format!("the frame is {width} by {height}, not 320 by 200"),
            ));
        }
        let commands = payload.take(payload.remaining())?.to_vec();
        let missing = img1::paint(payload.seek(start + 4), &mut self.canvas, true)?;
        if missing > 0 {
            return Err(payload.error(format!("the frame is cut short by {missing} pixels")));
        }

        let Animation { frames, steps, .. } = &mut self.animation;
        let step = Step::Frame(frames.len());
        frames.push(Frame {
            delay,
            levels: self.levels,
            commands,
        });
        if !std::mem::take(&mut self.closing) {
            steps.push(step);
        } else if let Some((start, passes)) = self.open_loop.take() {
            // The closing frame stands in for the loop's first, and is not shown after the last pass.
            let body = steps[start..]
                .iter()
                .skip_while(|step| !matches!(step, Step::Frame(_)))
                .skip(1);
            let pass: Vec<Step> = [step].iter().chain(body).copied().collect();
            let repeats = passes
                .checked_sub(1)
                .filter(|&left| left <= MOST_REPEATS)
                .unwrap_or(0);
            steps.extend(pass.repeat(repeats.into()));
        }
        Ok(())
    }
}
