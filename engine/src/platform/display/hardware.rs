//! Showing pictures through a graphics card.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use torchlit_app::shown::Shown;
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::scaler::Scaler;

/// The library sets up its surface before errors can be caught, so it begins with a harmless size.
const AT_FIRST: PhysicalSize<u32> = PhysicalSize::new(320, 200);

pub struct Hardware {
    pixels: Pixels<'static>,
    scaler: Scaler,
    size: PhysicalSize<u32>,
    /// Set by the graphics library, from any thread, when the device has failed.
    broken: Arc<AtomicBool>,
}

pub enum Trouble {
    /// The next try may well work.
    Busy,
    Lost,
    /// The window or the picture is larger than this card can take.
    Unfit,
}

impl Hardware {
    /// None where the driver would draw on the processor, which we do faster ourselves.
    pub fn open(window: &Arc<Window>) -> Option<Self> {
        let is_asked_for = wgpu::Backends::from_env().is_some();
        if !is_asked_for && !may_have_card() {
            return None;
        }
        let texture = SurfaceTexture::new(AT_FIRST.width, AT_FIRST.height, window.clone());
        // With no preference the library takes the first adapter, though it be the processor.
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env()
                .unwrap_or(wgpu::PowerPreference::LowPower),
            ..Default::default()
        };
        let builder = PixelsBuilder::new(AT_FIRST.width, AT_FIRST.height, texture)
            .request_adapter_options(options);
        // It panics on a surface that has no sRGB format.
        let built = catch_unwind(AssertUnwindSafe(|| builder.build())).ok()?;
        let pixels = built.inspect_err(|cause| log::debug!("{cause:?}")).ok()?;
        let adapter = pixels.adapter().get_info();
        if adapter.device_type == wgpu::DeviceType::Cpu && !is_asked_for {
            return None;
        }
        log::info!("drawing with {} through {}", adapter.name, adapter.backend);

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
        Some(Self {
            scaler: Scaler::new(&pixels),
            pixels,
            size: AT_FIRST,
            broken,
        })
    }

    pub fn present(&mut self, window: &Window, shown: Shown) -> Result<(), Trouble> {
        let (size, Shown { image, placement }) = (window.inner_size(), shown);
        if std::mem::replace(&mut self.size, size) != size {
            (self.pixels.resize_surface(size.width, size.height)).map_err(|_| Trouble::Unfit)?;
        }
        let (width, height) = (image.width() as u32, image.height() as u32);
        let texture = self.pixels.texture();
        if (texture.width(), texture.height()) != (width, height) {
            (self.pixels.resize_buffer(width, height)).map_err(|_| Trouble::Unfit)?;
            self.scaler = Scaler::new(&self.pixels);
        }
        self.pixels.frame_mut().copy_from_slice(image.rgba());
        // wgpu panics if it is handed a frame on a device that has just been lost.
        let presenting = AssertUnwindSafe(|| self.scaler.present(&self.pixels, placement, window));
        match catch_unwind(presenting) {
            _ if self.broken.load(Ordering::Relaxed) => Err(Trouble::Lost),
            Ok(Ok(())) => Ok(()),
            Err(_) | Ok(Err(pixels::Error::Surface(wgpu::SurfaceError::Lost))) => {
                Err(Trouble::Lost)
            }
            Ok(Err(cause)) => {
                log::debug!("{cause}");
                Err(Trouble::Busy)
            }
        }
    }
}

/// Loading the drivers only to find that none has a card takes much time and memory. On Linux each
/// of them needs one of these devices.
fn may_have_card() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux") || devices.iter().any(|it| std::path::Path::new(it).exists())
}
