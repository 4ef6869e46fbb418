//! The window, and putting pictures into it.

mod hardware;
mod scaler;
mod software;

use std::sync::Arc;
use std::time::{Duration, Instant};

use torchlit_app::preferences::window_file::WindowShape;
use torchlit_app::settings::PictureSettings;
use torchlit_app::shown::Shown;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::SCREEN;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Fullscreen, Window};
#[cfg(windows)]
use winit::{platform::windows::IconExtWindows, window::Icon};

use super::x11::X11;
use hardware::{Hardware, Trouble};
use software::Software;

const TITLE: &str = "Torchlit";
/// For when the desktop will not say how large the monitor is.
const COMMON_MONITOR: PhysicalSize<u32> = PhysicalSize::new(1920, 1080);
/// A driver that is being reset has no adapter to offer for a while.
const DRIVER_RESET: Duration = Duration::from_secs(15);

pub struct Display {
    window: Arc<Window>,
    surface: Surface,
    /// None until the player has changed it.
    shape: Option<WindowShape>,
    opened_as: WindowShape,
    was_seen_full: bool,
}

enum Surface {
    Hardware(Box<Hardware>),
    /// The graphics device has been gone since then.
    Lost(Instant),
    Software(Software),
}

impl Display {
    pub fn open(
        event_loop: &ActiveEventLoop,
        picture: PictureSettings,
        left_as: Option<WindowShape>,
    ) -> Result<Self, Failure> {
        let monitor =
            (event_loop.primary_monitor()).or_else(|| event_loop.available_monitors().next());
        let (monitor, scale) =
            monitor.map_or((COMMON_MONITOR, 1.0), |it| (it.size(), it.scale_factor()));
        let (width, height) = match left_as {
            Some(shape) => LogicalSize::new(shape.width, shape.height)
                .to_physical::<u32>(scale)
                .into(),
            None => picture.scaling.window_for(monitor.into()),
        };
        let fit = |length: u32, least: i32, most: u32| length.min(most).max(least as u32);
        let size = PhysicalSize::new(
            fit(width, SCREEN.width, monitor.width),
            fit(height, SCREEN.height, monitor.height),
        );
        // A compositor may tell the window its scale only later, and keeps its logical size then.
        let size = size.to_logical::<f64>(scale);
        let is_maximised = left_as.is_some_and(|shape| shape.is_maximised);
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_fullscreen(picture.full_screen.then_some(Fullscreen::Borderless(None)))
            .with_inner_size(size)
            .with_maximized(is_maximised)
            .with_min_inner_size(PhysicalSize::new(SCREEN.width, SCREEN.height));
        // This is how a Linux desktop finds the window's entry, and so its icon.
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name("torchlit", "torchlit");
        #[cfg(windows)]
        let attributes = {
            let icon = Icon::from_resource(1, None).ok();
            attributes.with_window_icon(icon)
        };
        let window = event_loop.create_window(attributes).map_err(|cause| {
            log::debug!("{cause}");
            Failure::new("the desktop would not open a window")
        })?;
        let window = Arc::new(window);
        // The game draws its own pointer.
        window.set_cursor_visible(false);
        let surface = match Hardware::open(&window) {
            Some(hardware) => Surface::Hardware(Box::new(hardware)),
            None => Surface::Software(Software::open(&window)?),
        };
        let LogicalSize { width, height } = size.cast();
        Ok(Self {
            window,
            surface,
            shape: None,
            opened_as: WindowShape {
                width,
                height,
                is_maximised,
            },
            was_seen_full: false,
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

    /// Takes note of a new size. If the window has entered or left full screen, tells which.
    pub fn note_resize(&mut self, x11: Option<&X11>) -> Option<bool> {
        let is_meant_full = self.window.fullscreen().is_some();
        let is_full = x11.map_or(Some(is_meant_full), |it| {
            it.is_full_screen(self.window.id())
        });
        let is_full = is_full.unwrap_or(false);
        let LogicalSize { width, height } = self.size().to_logical(self.window.scale_factor());
        if !is_full && !is_meant_full && width > 0 && height > 0 {
            let shape = self.shape.get_or_insert(self.opened_as);
            shape.is_maximised = self.window.is_maximized();
            if !shape.is_maximised {
                (shape.width, shape.height) = (width, height);
            }
        }
        (std::mem::replace(&mut self.was_seen_full, is_full) != is_full).then_some(is_full)
    }

    /// How the player has left the window, unless that is how it was opened.
    pub fn new_shape(&self) -> Option<WindowShape> {
        self.shape.filter(|&shape| shape != self.opened_as)
    }

    /// Pixels to a point.
    pub fn scale(&self) -> f32 {
        self.window.scale_factor() as f32
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Shows a picture, and tells whether it could. A minimised window shows nothing.
    pub fn present(&mut self, shown: Shown) -> Result<bool, Failure> {
        let size = self.size();
        if size.width == 0 || size.height == 0 {
            return Ok(false);
        }
        let lost_at = match &mut self.surface {
            Surface::Software(software) => return Ok(software.present(&self.window, shown)),
            Surface::Hardware(hardware) => match hardware.present(&self.window, shown) {
                Ok(()) => return Ok(true),
                Err(Trouble::Busy) => return Ok(false),
                Err(Trouble::Lost) => {
                    log::warn!("the graphics device was lost, and will be opened again");
                    self.surface = Surface::Lost(Instant::now());
                    return Ok(false);
                }
                Err(Trouble::Unfit) => None,
            },
            Surface::Lost(since) => Some(*since),
        };
        // A window can have only one surface at a time.
        self.surface = Surface::Lost(lost_at.unwrap_or_else(Instant::now));
        if lost_at.is_none_or(|since| since.elapsed() > DRIVER_RESET) {
            self.surface = Surface::Software(Software::open(&self.window)?);
        } else if let Some(hardware) = Hardware::open(&self.window) {
            self.surface = Surface::Hardware(Box::new(hardware));
        }
        Ok(false)
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.window.inner_size()
    }

    /// The game's pointer stops at the edge of the picture, where the desktop's takes over.
    pub fn show_cursor(&self, is_shown: bool) {
        self.window.set_cursor_visible(is_shown);
    }
}
