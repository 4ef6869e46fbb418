//! What the two run-length picture encoders look for.

/// How many pixels from `at` have the colour of that one.
pub(super) fn same_colour(pixels: &[u8], at: usize) -> usize {
    pixels[at..]
        .iter()
        .take_while(|&&colour| colour == pixels[at])
        .count()
}

/// How many pixels from `at` equal those in the row above.
pub(super) fn same_as_above(pixels: &[u8], at: usize, width: usize) -> usize {
    at.checked_sub(width).map_or(0, |above| {
        pixels[at..]
            .iter()
            .zip(&pixels[above..])
            .take_while(|(here, above)| here == above)
            .count()
    })
}
