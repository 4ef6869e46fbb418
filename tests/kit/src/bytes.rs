//! Changes to binary data.

use crate::{Rng, pick, some};

/// The numbers at which sizes, signs and bit fields turn over.
const EDGES: [u16; 22] = [
    0, 1, 2, 3, 4, 15, 16, 31, 32, 63, 64, 127, 128, 255, 256, 1023, 0x7FFE, 0x7FFF, 0x8000,
    0x8001, 0xFFFE, 0xFFFF,
];

/// A copy with a few changes, and now and then another length.
pub fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..some(rng) {
        // Headers come first, and steer all the rest.
        let reach = (*pick(&[64, 4096, usize::MAX, usize::MAX], rng)).min(bytes.len());
        match rng.u8(..24) {
            0 => resize(&mut bytes, rng),
            _ => overwrite(&mut bytes[..reach], rng),
        }
    }
    bytes
}

/// Changes one bit, byte, word or short stretch.
pub fn overwrite(bytes: &mut [u8], rng: &mut Rng) {
    if bytes.is_empty() {
        return;
    }
    // Long runs of 0 or 255 are mostly unused slots.
    let is_blank = |at: usize| {
        let mut near = bytes[at.saturating_sub(4)..].iter().take(8);
        near.all(|byte| matches!(byte, 0 | 255))
    };
    let places: [usize; 6] = std::array::from_fn(|_| rng.usize(..bytes.len()));
    let at = (places.into_iter().find(|&at| !is_blank(at))).unwrap_or(places[0]);
    let edge = *pick(&EDGES, rng);
    let (at, new) = match rng.u8(..10) {
        0..=2 => (at, vec![bytes[at] ^ 1 << rng.u8(..8)]),
        3 => (at, vec![rng.u8(..)]),
        4 => (at, vec![bytes[at].wrapping_add_signed(rng.i8(-4..=4))]),
        5 => (at, vec![edge as u8]),
        6 => (at & !1, edge.to_le_bytes().to_vec()),
        7 => (at & !1, edge.to_be_bytes().to_vec()),
        8 => {
            let (low, high) = (*pick(&[0, 0xFFFF], rng), edge);
            (at, [low, high].map(u16::to_le_bytes).concat())
        }
        _ => {
            let from = rng.usize(at.saturating_sub(64)..bytes.len().min(at + 64)) & !1;
            let stretch = bytes[from..].iter().take(*pick(&[2, 2, 4, 10], rng));
            (at & !1, stretch.copied().collect())
        }
    };
    for (byte, new) in bytes[at..].iter_mut().zip(new) {
        *byte = new;
    }
}

fn resize(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(1..64));
    match rng.u8(..3) {
        0 => bytes.truncate(start),
        1 => drop(bytes.drain(start..end)),
        _ => {
            let copies = bytes[start..end].repeat(*pick(&[1, 2, 300], rng));
            bytes.splice(start..start, copies);
        }
    }
}
