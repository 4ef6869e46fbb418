//! The play screen round the dungeon view, the dialogs and the pointer.

mod dialog;
mod guide;
mod layout;
mod pad_sheet;
pub mod pointer;
pub mod text;

pub use dialog::{Dialog, Place};
pub use guide::{Guide, Hint, Label};
pub use pad_sheet::{PadReport, PadSheet};

use super::frame::Frame;

/// Greys out the arrows, the spells and the actions.
pub fn disable_controls(frame: &mut Frame) {
    for area in [layout::ARROWS, layout::SPELL_AREA, layout::ACTION_AREA] {
        frame.canvas.hatch(area);
    }
}
