//! The window, the speakers and the controllers. No other module names their libraries.

mod display;
mod placement;
mod scaler;
mod translate;
