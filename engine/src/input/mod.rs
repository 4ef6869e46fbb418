//! Turns keys, clicks and controller events into commands.

mod event;
mod key;

pub use event::{
    Axis, Button, Event, MenuInput, MouseButton, Nav, PadEvent, PadId, PadInfo, PadKind, Request,
};
pub use key::{Key, Modifiers};
