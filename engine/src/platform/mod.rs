//! The window, the speakers and the controllers. No other module names their libraries.

mod awake;
mod crew;
mod display;
pub mod pads;
mod parting;
mod signals;
pub mod speakers;
mod translate;
mod window;
mod x11;

pub use crew::Threads;
pub use window::play;
