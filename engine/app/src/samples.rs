//! The sets of pictures that tests draw with.

use std::sync::LazyLock;

use torchlit_kit::reference;
use torchlit_screen::art::Art;

pub fn adventure_art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(torchlit_adventure::graphics().unwrap()));
    &ART
}

pub fn dos_art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(reference::dos_graphics()));
    &ART
}
