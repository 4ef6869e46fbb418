//! Which item of the graphics file holds each picture and sound.

mod pictures;
pub(crate) mod sounds;
