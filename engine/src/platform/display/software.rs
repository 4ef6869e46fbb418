//! Showing pictures with no graphics driver.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use torchlit_app::shown::Shown;
use torchlit_assets::failure::Failure;
use winit::window::Window;

pub struct Software(Surface<Arc<Window>, Arc<Window>>);

impl Software {
    pub fn open(window: &Arc<Window>) -> Result<Self, Failure> {
        log::info!("drawing with no graphics driver");
        let context = Context::new(window.clone());
        let surface = context.and_then(|context| Surface::new(&context, window.clone()));
        surface.map(Self).map_err(|cause| {
            Failure::new(format!("nothing could draw in the window: {cause}")).advise(
                "Use a display with 24-bit colour, or install a Vulkan or OpenGL driver. \
                 `torchlit run` needs neither.",
            )
        })
    }

    pub fn present(&mut self, window: &Window, shown: Shown) -> bool {
        let outcome = self.try_present(window, shown);
        outcome.inspect_err(|cause| log::debug!("{cause}")).is_ok()
    }

    fn try_present(&mut self, window: &Window, shown: Shown) -> Result<(), SoftBufferError> {
        let size = window.inner_size();
        let [width, height] =
            [size.width, size.height].map(|it| NonZeroU32::new(it).unwrap_or(NonZeroU32::MIN));
        self.0.resize(width, height)?;
        let mut buffer = self.0.buffer_mut()?;
        shown.fill(&mut buffer, width.get() as usize);
        window.pre_present_notify();
        buffer.present()
    }
}
