//! The window, and putting frames into it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use torchlit_app::settings::PictureSettings;
use torchlit_app::shown::Shown;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::SCREEN;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Fullscreen, Window};

use super::scaler::Scaler;

const TITLE: &str = "Torchlit";
/// For when the desktop will not say how large the monitor is.
const COMMON_MONITOR: PhysicalSize<u32> = PhysicalSize::new(1920, 1080);
const DRIVER_RESET: Duration = Duration::from_secs(15);

pub struct Display {
    window: Arc<Window>,
    /// Absent from when the graphics device or its surface is lost until the next frame.
    surface: Option<Surface>,
    lost_at: Option<Instant>,
}

struct Surface {
    pixels: Pixels<'static>,
    scaler: Scaler,
    size: PhysicalSize<u32>,
    /// Set by the graphics library, from any thread, when the device has failed.
    broken: Arc<AtomicBool>,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, picture: PictureSettings) -> Result<Self, Failure> {
        let monitor = (event_loop.primary_monitor())
            .or_else(|| event_loop.available_monitors().next())
            .map_or(COMMON_MONITOR, |monitor| monitor.size());
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_fullscreen(picture.full_screen.then_some(Fullscreen::Borderless(None)))
            .with_inner_size(PhysicalSize::<u32>::from(
                picture.scaling.window_for(monitor.into()),
            ))
            .with_min_inner_size(PhysicalSize::new(SCREEN.width, SCREEN.height));
        // This is how a Linux desktop finds the window's entry, and so its icon.
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name("torchlit", "torchlit");
        let window = event_loop.create_window(attributes).map_err(|cause| {
            log::debug!("{cause}");
            Failure::new("the desktop would not open a window")
        })?;
        let window = Arc::new(window);
        // The game draws its own pointer.
        window.set_cursor_visible(false);
        Ok(Self {
            surface: Some(Surface::new(&window)?),
            lost_at: None,
            window,
        })
    }

    pub fn arrange(&mut self, picture: PictureSettings) {
        let full_screen = picture.full_screen;
        log::debug!("full screen: {full_screen}");
        if full_screen != self.window.fullscreen().is_some() {
            (self.window).set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        self.request_redraw();
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Shows a frame, and tells whether it could. A minimised window shows nothing.
    pub fn present(&mut self, Shown { image, placement }: Shown) -> Result<bool, Failure> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(false);
        }
        let mut surface = match self.surface.take() {
            Some(surface) => surface,
            None => match self.reopen()? {
                Some(surface) => surface,
                None => return Ok(false),
            },
        };
        if surface.size != size {
            (surface.pixels.resize_surface(size.width, size.height))
                .map_err(|cause| Failure::new(format!("the window is too large: {cause}")))?;
            surface.size = size;
        }
        let (width, height) = (image.width() as u32, image.height() as u32);
        let texture = surface.pixels.texture();
        if (texture.width(), texture.height()) != (width, height) {
            (surface.pixels.resize_buffer(width, height))
                .map_err(|cause| Failure::new(format!("the window is too large: {cause}")))?;
            surface.scaler = Scaler::new(&surface.pixels);
        }
        surface.pixels.frame_mut().copy_from_slice(image.rgba());
        self.window.pre_present_notify();
        // wgpu panics if it is handed a frame on a device that has just been lost.
        let presenting = AssertUnwindSafe(|| surface.scaler.present(&surface.pixels, placement));
        let outcome = catch_unwind(presenting).unwrap_or(Err(wgpu::SurfaceError::Lost.into()));
        let lost = matches!(
            outcome,
            Err(pixels::Error::Surface(wgpu::SurfaceError::Lost))
        );
        if lost || surface.broken.load(Ordering::Relaxed) {
            log::warn!("the graphics device was lost, and will be opened again");
            return Ok(false);
        }
        self.surface = Some(surface);
        Ok(outcome.inspect_err(|cause| log::debug!("{cause}")).is_ok())
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.window.inner_size()
    }

    /// The game's pointer stops at the edge of the picture, where the desktop's takes over.
    pub fn show_cursor(&self, is_shown: bool) {
        self.window.set_cursor_visible(is_shown);
    }

    /// A driver that is being reset has no adapter to offer for a while.
    fn reopen(&mut self) -> Result<Option<Surface>, Failure> {
        let lost_at = *self.lost_at.get_or_insert_with(Instant::now);
        match Surface::new(&self.window) {
            Err(_) if lost_at.elapsed() < DRIVER_RESET => Ok(None),
            opened => {
                self.lost_at = None;
                opened.map(Some)
            }
        }
    }
}

impl Surface {
    fn new(window: &Arc<Window>) -> Result<Self, Failure> {
        let size = window.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        let pixels = PixelsBuilder::new(SCREEN.width as u32, SCREEN.height as u32, texture)
            .build()
            .map_err(|cause| {
                log::debug!("{cause:?}");
                Failure::new("no graphics driver could draw in the window").advise(
                    "Install a Vulkan or OpenGL driver (on Debian, mesa-vulkan-drivers). \
                     `torchlit run` needs none.",
                )
            })?;
        // Left to itself, the library would panic on any error of the device.
        let broken = Arc::new(AtomicBool::new(false));
        let flag = broken.clone();
        let fail = move |cause: String| {
            log::debug!("graphics device: {cause}");
            flag.store(true, Ordering::Relaxed);
        };
        let (device, lose) = (pixels.device(), fail.clone());
        device.on_uncaptured_error(Arc::new(move |error| fail(error.to_string())));
        device.set_device_lost_callback(move |_, cause| lose(cause));
        Ok(Self {
            scaler: Scaler::new(&pixels),
            pixels,
            size,
            broken,
        })
    }
}
