//! Ways to run the program and look at what it did.

mod pad;
mod picture;
mod program;
mod window;

pub use pad::{AXIS, KEY, Model, Pad};
pub use picture::Picture;
pub use program::{Finished, Sandbox, wait_for};
pub use window::{Display, Owned, Window};
