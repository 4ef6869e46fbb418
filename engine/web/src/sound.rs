//! Handing a clip to the browser whole, so that nothing here need wake to feed it.

use torchlit_app::voice::Voice;
use torchlit_assets::sound::Clip;

use crate::page;

/// Not every browser takes the games' own rates, which are lower.
const RATE: u32 = 24_000;
/// So many more samples let the end of a clip die away.
const TAIL: usize = 512;

pub fn play(clip: Clip) {
    hand_over(clip, false);
}

/// Beside the one voice, and at the clip's own loudness.
pub fn play_behind(clip: Option<Clip>) {
    hand_over(clip.unwrap_or_else(Clip::silence), true);
}

fn hand_over(clip: Clip, is_background: bool) {
    let seconds = |samples: usize| samples as f64 / f64::from(clip.rate.max(1));
    let repeat_from = clip.repeat_from.map(seconds);
    let length = (seconds(clip.samples.len()) * f64::from(RATE)) as usize;
    let length = length.max(1) + repeat_from.map_or(TAIL, |_| 0);
    let mut voice = Voice::new(RATE);
    voice.play(clip);
    let samples = Vec::from_iter((0..length).map(|_| voice.next_sample()));
    page::play_sound(&samples, RATE, repeat_from, is_background);
}
