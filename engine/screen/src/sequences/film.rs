//! Playing an animation, and dissolving its last picture.

use std::time::Duration;

use torchlit_assets::colour::Palette;
use torchlit_assets::sound::Cue;
use torchlit_formats::Image;
use torchlit_formats::animation::{Animation, Step};

use crate::frame::{Frame, Picture, Point, SCREEN};

pub struct Film {
    animation: Animation,
    steps_done: usize,
    /// When the next step is due, counted from the start.
    due: Duration,
    canvas: Image,
    palette: Palette,
}

impl Film {
    pub fn new(animation: Animation) -> Self {
        Self {
            animation,
            steps_done: 0,
            due: Duration::ZERO,
            canvas: Animation::canvas(),
            palette: Palette::default(),
        }
    }

    /// Returns whether the last frame has had its time.
    pub fn play_until(&mut self, age: Duration, cues: &mut Vec<Cue>) -> bool {
        while self.due <= age {
            match self.animation.steps.get(self.steps_done) {
                None => return true,
                Some(&Step::Frame(index)) => {
                    let frame = &self.animation.frames[index];
                    frame.paint(&mut self.canvas);
                    self.palette = frame.palette();
                    self.due += frame.duration();
                }
                Some(&Step::Sound(index)) => {
                    cues.extend(
                        self.animation
                            .sounds
                            .get(index)
                            .cloned()
                            .map(Cue::Animation),
                    );
                }
                // A key always skips, whatever the file would like.
                Some(_) => {}
            }
            self.steps_done += 1;
        }
        false
    }

    pub fn next_change(&self) -> Duration {
        self.due
    }

    pub fn draw(&self, frame: &mut Frame) {
        frame.clear(self.palette);
        frame
            .canvas
            .blit(&Picture::from(self.canvas.clone()), Point::ORIGIN);
    }
}

/// A screen that stays for a moment, and then loses its pixels in a scattered order.
pub struct Dissolve(Frame);

impl Dissolve {
    const PAUSE: Duration = Duration::from_millis(900);
    const FADE: Duration = Duration::from_millis(500);
    pub const LENGTH: Duration = Self::PAUSE.saturating_add(Self::FADE);

    pub fn of(frame: Frame) -> Self {
        Self(frame)
    }

    pub fn draw(&self, age: Duration, frame: &mut Frame) {
        let gone = age.saturating_sub(Self::PAUSE).div_duration_f32(Self::FADE);
        let threshold = (gone * 256.0) as u32;
        frame.clone_from(&self.0);
        frame.canvas.recolour(SCREEN, |at, pixel| {
            // Squaring a scrambled index leaves no pattern that the eye can follow.
            let scrambled = ((at.y * SCREEN.width + at.x) as u32).wrapping_mul(0x9E37_79B9) >> 8;
            if scrambled.wrapping_mul(scrambled) >> 24 < threshold {
                0
            } else {
                pixel
            }
        });
    }
}
