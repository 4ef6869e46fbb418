//! The sets of pictures that tests draw with.

use std::sync::LazyLock;

use torchlit_kit::{Rng, reference};

use crate::art::Art;

pub fn adventure_art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(torchlit_adventure::graphics().unwrap()));
    &ART
}

pub fn dos_art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(reference::dos_graphics()));
    &ART
}

pub fn any_art(rng: &mut Rng) -> &'static Art {
    match reference::is_at_hand() && rng.u8(..4) > 0 {
        true => dos_art(),
        false => adventure_art(),
    }
}
