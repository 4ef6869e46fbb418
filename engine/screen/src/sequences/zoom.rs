//! The Atari's title: "Presents", and then the game's name, which zooms in.

use std::time::Duration;

use torchlit_assets::colour::{MIDNIGHT, Palette, WHITE};
use torchlit_assets::roles::Role;

use crate::art::Art;
use crate::frame::{Frame, Point, Rect};

/// The parts of the sheet.
const FIRST_WORD: Rect = Rect::new(0, 0, 320, 80);
const SECOND_WORD: Rect = Rect::new(0, 80, 320, 57);
const PRESENTS: Rect = Rect::new(0, 137, 320, 16);
/// The colours that only the second word has.
const LATE_COLOURS: [usize; 2] = [10, 12];

/// Times are in refreshes of the Atari's screen. A fade takes one for each step of a colour.
const REFRESH: Duration = Duration::from_millis(20);
const FADE: i32 = 8;
const ZOOM_STEPS: i32 = 18;
/// The original shows "Presents" for as long as it takes to load.
const ZOOM_BEGINS: i32 = 70;
const SECOND_WORD_BEGINS: i32 = ZOOM_BEGINS + 2 * ZOOM_STEPS + 10;
const ENDS: i32 = SECOND_WORD_BEGINS + 110;

pub const LENGTH: Duration = REFRESH.saturating_mul(ENDS as u32);

pub fn draw(age: Duration, art: &Art, frame: &mut Frame) {
    let now = age.min(LENGTH).div_duration_f32(REFRESH) as i32;
    let (sheet, catalogue) = (art.picture(Role::Title), art.catalogue());
    if now < ZOOM_BEGINS {
        let mut lit = [MIDNIGHT; 16];
        lit[usize::from(WHITE)] = [u8::MAX; 3];
        frame.clear(faded([MIDNIGHT; 16], lit, now.min(ZOOM_BEGINS - now - 1)));
        return frame.canvas.blit(sheet.part(PRESENTS), Point::new(0, 90));
    }

    let whole = catalogue.screens.zooming_title.unwrap_or_default();
    let mut early = whole;
    LATE_COLOURS
        .iter()
        .for_each(|&colour| early[colour] = MIDNIGHT);
    let palette = faded(early, whole, now - SECOND_WORD_BEGINS);
    frame.clear(faded(palette, Palette::default(), now + FADE - ENDS));

    let step = ((now - ZOOM_BEGINS) / 2).min(ZOOM_STEPS - 1);
    let (width, height) = (48 + 16 * step, 12 + 4 * step);
    let area = Rect::new(160 - width / 2, 80 - height / 2, width, height);
    let word = sheet.part(FIRST_WORD).to_picture();
    frame
        .canvas
        .blit_sampled(&word, area, catalogue.perspective.sampling);
    if now >= SECOND_WORD_BEGINS {
        frame
            .canvas
            .blit_keyed(sheet.part(SECOND_WORD), Point::new(0, 118), 0);
    }
}

/// Moves each level of each colour up to `steps` sevenths of the whole range toward its goal.
fn faded(mut palette: Palette, goal: Palette, steps: i32) -> Palette {
    let reach = (steps.clamp(0, 7) * 255 / 7) as u8;
    for (level, goal) in palette
        .as_flattened_mut()
        .iter_mut()
        .zip(goal.as_flattened())
    {
        *level = *goal.clamp(&level.saturating_sub(reach), &level.saturating_add(reach));
    }
    palette
}
