//! The keyed XOR that hides each part of a save, and its checksum.

use crate::ByteOrder;

/// Scrambles or unscrambles a block in place. The checksum is the same either way.
pub(super) fn scramble(block: &mut [u8], key: u16, order: ByteOrder) -> u16 {
    let (words, _) = block.as_chunks_mut();
    let (mut mask, mut step, mut checksum) = (key, words.len() as u16, key);
    for bytes in words {
        let word = order.word(*bytes);
        *bytes = order.word_bytes(word ^ mask);
        checksum = checksum.wrapping_add(word).wrapping_add(word ^ mask);
        mask = mask.wrapping_add(step);
        step = step.wrapping_sub(1);
    }
    checksum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_block_scrambles_and_comes_back() {
        let plain = [0, 1, 0, 2, 0, 3, 0, 4];
        let mut block = plain;
        assert_eq!(scramble(&mut block, 0x1234, ByteOrder::Big), 0x5B1E);
        assert_eq!(block, [0x12, 0x35, 0x12, 0x3A, 0x12, 0x38, 0x12, 0x39]);
        assert_eq!(scramble(&mut block, 0x1234, ByteOrder::Big), 0x5B1E);
        assert_eq!(block, plain);
    }
}
