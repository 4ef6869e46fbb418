use torchlit_formats::checksums;
use torchlit_formats::ftl::{Hunk, Module};

use crate::samples;

/// Laid out byte by byte from the format's description, with its sums worked out apart from the reader.
#[rustfmt::skip]
const LAID_OUT: [u8; 122] = [
    0x61, 0x60, 0x20, 0x82, 0, 2, 1, 0, 0, 7, 0, 1, 4, 1, 0, 0, 0, 0, 0, 3,
    0, 0x10, 0, 1, 0, 0, 0, 56, 0, 0, 0, 44,
    0, 0x11, 0, 1, 0, 0, 0, 100, 0, 0, 0, 18,
    0, 0x12, 0, 1, 0, 0, 0, 118, 0, 0, 0, 4,
    0, 0, 0, 9, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x10, 0, 0, 0, 0, 4, 0, 0, 0, 18,
    0, 1, 0, 0, 0, 0, 0x13, 0xB2, 0x01, 0x82, 0x02, 0x06, 0, 0, 0, 2,
    0, 0, 0, 0, 0, 6, 0, 0, 0, 2, 1, 2, 0, 0, 0, 4, 0xFF, 0xF8,
    0x4E, 0x71, 0x4E, 0x75,
];

#[test]
fn a_container_laid_out_from_the_description_is_read_and_rewritten() {
    let module = Module::read(&LAID_OUT).unwrap();
    assert_eq!(
        (module.memory, module.stack_size, &module.exports[..]),
        (9, 4096, &[2][..])
    );
    assert_eq!(
        (&module.data[..], &module.relocations[..]),
        (&[1, 2, 0, 0, 0, 0, 0, 0][..], &[-8][..])
    );
    assert_eq!(module.write().unwrap(), LAID_OUT);
}

#[test]
fn each_checksum_guards_its_own_part() {
    for (offset, part) in [
        (9, "header"),
        (59, "description hunk"),
        (111, "data hunk"),
        (119, "code hunk"),
    ] {
        let mut damaged = LAID_OUT;
        damaged[offset] ^= 1;
        let wrong: Vec<&str> = checksums(&damaged)
            .iter()
            .filter(|sum| !sum.is_right())
            .map(|sum| sum.part)
            .collect();
        assert_eq!(wrong, [part]);
        assert!(
            Module::read(&damaged)
                .unwrap_err()
                .to_string()
                .starts_with(part)
        );
    }
}

#[test]
fn packed_code_and_unknown_hunks_come_back() {
    let module = Module {
        other_hunks: vec![Hunk {
            kind: 0x77,
            id: 5,
            bytes: vec![1, 2, 3],
        }],
        ..samples::module(true)
    };
    assert_eq!(Module::read(&module.write().unwrap()), Ok(module));
}

#[test]
fn an_empty_hunk_beyond_the_end_is_refused() {
    let mut file = LAID_OUT;
    // The first hunk's offset and length.
    file[24..32].copy_from_slice(&[0, 20, 0, 0, 0, 0, 0, 0]);
    torchlit_kit::files::repair(&mut file);
    let error = Module::read(&file).unwrap_err().to_string();
    assert!(error.starts_with("hunk 0"), "{error}");
}
