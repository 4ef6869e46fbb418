//! The window, the speakers and the controllers. No other module names their libraries.

mod display;
mod layout;
pub mod pads;
mod scaler;
mod signals;
pub mod speakers;
mod translate;
mod window;

pub use window::play;
