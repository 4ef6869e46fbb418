//! A decoded sound.

/// Mono sound of eight bits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    /// Samples a second. The files do not store it: it is what the game plays the sound at.
    pub rate: u32,
    /// Unsigned samples; 128 is silence.
    pub samples: Vec<u8>,
}
