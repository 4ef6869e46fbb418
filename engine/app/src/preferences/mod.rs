//! The settings that are in force, and the files in which they and what is known of the
//! devices are kept.

pub mod keyboard_file;
pub mod pads_file;
pub mod settings_file;
pub mod window_file;

use torchlit_assets::failure::Failure;

use crate::host::Host;
use crate::settings::Settings;

pub struct Preferences {
    pub settings: Settings,
    /// What the file held when it was last read, or what was wrong with it.
    pub on_file: Result<Settings, Failure>,
    /// There was no settings file, so the player is taken for a new one.
    pub is_first_run: bool,
    /// The player has been told that the file cannot be written.
    pub has_complained: bool,
}

impl Preferences {
    pub fn new(host: &dyn Host) -> Self {
        Self {
            settings: Settings::default(),
            on_file: Ok(Settings::default()),
            is_first_run: settings_file::read(host) == Ok(None),
            has_complained: false,
        }
    }
}
