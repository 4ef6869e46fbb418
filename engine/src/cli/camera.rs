//! The pictures that `torchlit run` takes of the screen, in either view.

use std::time::Duration;

use torchlit_app::play::{Rerun, TICK};
use torchlit_assets::failure::Failure;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Image};
use torchlit_screen::smooth::window::{Layers, Layout, Window};
use torchlit_screen::smooth::{AT_REST, Style};

use super::arguments::{Run, Size, ViewName};
use super::film::FilmWriter;
use crate::platform::Threads;

/// A smooth film has this many frames to a tick, which is 27 a second.
const FRAMES_IN_TICK: u32 = 6;

pub struct Camera {
    /// None for the classic view.
    smooth: Option<(Layout, Window)>,
    frame: Frame,
    threads: Threads,
}

impl Camera {
    pub fn new(options: &Run) -> Self {
        let is_smooth = options.start.view == Some(ViewName::Smooth);
        let Size { width, height } = options.size.unwrap_or_default();
        Self {
            smooth: is_smooth.then(|| (Layout::for_window(width, height), Window::default())),
            frame: Frame::new(),
            threads: Threads::default(),
        }
    }

    /// Makes ready for a game that has just begun or been rewound.
    pub fn turn_to(&mut self, rerun: &mut Rerun, art: &Art) {
        if let Some((_, window)) = &mut self.smooth {
            window.forget();
            (rerun.screen).set_smooth(Some(Style::full(TICK)), &rerun.game, art);
        }
    }

    /// Draws the last tick, only for the sake of drawing it.
    pub fn draw(&mut self, rerun: &mut Rerun, art: &Art) {
        if self
            .smooth_picture(rerun, art, rerun.now + TICK / 2)
            .is_none()
        {
            rerun.screen.draw(&rerun.game, art, AT_REST);
        }
    }

    /// A PNG file of the screen when all has come to rest.
    pub fn shoot(&mut self, rerun: &mut Rerun, art: &Art) -> Vec<u8> {
        match self.smooth_picture(rerun, art, AT_REST) {
            Some(image) => image.to_png(),
            None => rerun.screen.draw(&rerun.game, art, AT_REST).to_png(),
        }
    }

    /// Adds the last tick to a film.
    pub fn film(
        &mut self,
        film: &mut FilmWriter,
        rerun: &mut Rerun,
        art: &Art,
    ) -> Result<(), Failure> {
        let lasts = TICK / FRAMES_IN_TICK;
        for number in 0..FRAMES_IN_TICK {
            match self.smooth_picture(rerun, art, rerun.now + lasts * number) {
                Some(image) => film.add(image, lasts)?,
                None => {
                    return film.add_classic(rerun.screen.draw(&rerun.game, art, AT_REST), TICK);
                }
            }
        }
        Ok(())
    }

    /// The interface is always drawn long after its time, when no button is still flashing.
    fn smooth_picture(&mut self, rerun: &mut Rerun, art: &Art, now: Duration) -> Option<&Image> {
        let ((layout, window), Rerun { game, screen, .. }) = (self.smooth.as_mut()?, rerun);
        self.frame.copy_of(screen.draw(game, art, AT_REST));
        let (view, layers) = (screen.smooth_mut()?, Layers::of(game, &self.frame));
        Some(window.compose((view, art, now), layout, layers, &self.threads))
    }
}
