//! Seeded round trips of each codec, and fixed examples that pin the codings themselves.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use torchlit_formats::codec::lzw::WhenFull;
use torchlit_formats::codec::{
    common_bytes, common_words, img1, img3, lzw, planes, rnc, zero_runs,
};
use torchlit_formats::{ColourDepth, Image};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1987),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Runs, noise and echoes of what came before, with plenty of the values that codecs treat specially.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let value = prop_oneof![Just(0), Just(0x90), any::<u8>()];
    let length = prop_oneof![4 => 1..4_usize, 2 => 1..40_usize, 1 => 250..600_usize];
    vec((value, length, any::<bool>()), 0..60).prop_map(|pieces| {
        let mut bytes = Vec::new();
        for (value, length, echo) in pieces {
            match bytes
                .len()
                .checked_sub(usize::from(value) + 1)
                .filter(|_| echo)
            {
                Some(from) => (from..from + length).for_each(|at| bytes.push(bytes[at])),
                None => bytes.extend(vec![value; length]),
            }
        }
        bytes
    })
}

fn image() -> impl Strategy<Value = Image> {
    (0..70_u16, 0..40_u16, bytes()).prop_map(|(width, height, bytes)| {
        let mut image = Image::new(width, height);
        image
            .pixels
            .iter_mut()
            .zip(bytes.iter().cycle())
            .for_each(|(pixel, byte)| *pixel = byte % 16);
        image
    })
}

/// Bytes with no pattern, too many to draw one by one.
pub fn noise(mut seed: u64, length: usize) -> Vec<u8> {
    let mut next = move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 56) as u8
    };
    (0..length).map(|_| next()).collect()
}

/// The 12-bit code that follows a full dictionary.
fn code_after_full_dictionary(packed: &[u8]) -> u16 {
    let bit = 256 * 9 + 512 * 10 + 1024 * 11 + 2048 * 12;
    u16::from_le_bytes([packed[bit / 8], packed[bit / 8 + 1]]) & 0xFFF
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn dungeon_compression_round_trips(plain in bytes()) {
        prop_assert_eq!(common_bytes::unpack(&common_bytes::pack(&plain), plain.len())?, plain);
    }

    #[test]
    fn lzw_round_trips(plain in bytes()) {
        prop_assert_eq!(lzw::unpack(&lzw::pack(&plain, WhenFull::Keep), plain.len())?, plain);
    }

    #[test]
    fn img1_round_trips(image in image()) {
        let (decoded, fit) = img1::decode_with_fit(&img1::encode(&image)?)?;
        prop_assert_eq!((decoded, fit.missing_pixels, fit.unused_bytes), (image, 0, 0));
    }

    #[test]
    fn img3_round_trips(image in image()) {
        prop_assert_eq!(img3::decode(&img3::encode(&image)?)?, image);
    }

    #[test]
    fn bit_planes_round_trip(image in image()) {
        prop_assert_eq!(planes::decode(&planes::encode(&image)?, image.width, image.height)?, image);
    }

    #[test]
    fn palettes_round_trip(levels: [[u8; 3]; 16]) {
        for depth in [ColourDepth::Three, ColourDepth::Four, ColourDepth::Six] {
            let palette = levels.map(|colour| colour.map(|level| depth.widen(level)));
            prop_assert_eq!(depth.read_palette(&depth.write_palette(&palette))?, palette);
        }
    }

    #[test]
    fn rnc_round_trips(plain in bytes()) {
        prop_assert_eq!(rnc::unpack(&rnc::pack(&plain)?)?, plain);
    }

    #[test]
    fn ftl_data_packing_round_trips(bytes in bytes()) {
        // Three zeros at the start let a run take up an odd length.
        for plain in [bytes.repeat(2), [&[0; 3], &bytes[..]].concat()] {
            prop_assert_eq!(zero_runs::unpack(&zero_runs::pack(&plain)?, plain.len())?, plain);
        }
    }

    #[test]
    fn ftl_code_packing_round_trips(bytes in bytes()) {
        prop_assert_eq!(common_words::unpack(&common_words::pack(&bytes.repeat(2))?)?, bytes.repeat(2));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn lzw_round_trips_with_a_full_dictionary_and_with_clear_codes(seed: u64, tail in bytes()) {
        let plain = [noise(seed, 9000), tail, noise(seed, 3000)].concat();
        for (when_full, clears) in [(WhenFull::Keep, false), (WhenFull::Clear, true)] {
            let packed = lzw::pack(&plain, when_full);
            prop_assert_eq!(code_after_full_dictionary(&packed) == 256, clears);
            prop_assert_eq!(&lzw::unpack(&packed, plain.len())?, &plain);
        }
    }

    #[test]
    fn long_inputs_round_trip(seed: u64, middle in bytes()) {
        let plain = [noise(seed, 14_000), middle.repeat(2), vec![0; 70_000], noise(seed, 14_000)].concat();
        prop_assert_eq!(&rnc::unpack(&rnc::pack(&plain)?)?, &plain);
        prop_assert_eq!(&zero_runs::unpack(&zero_runs::pack(&plain)?, plain.len())?, &plain);
        prop_assert_eq!(&common_words::unpack(&common_words::pack(&plain)?)?, &plain);
        let image = Image { width: 320, height: 300, pixels: plain[..96_000].iter().map(|byte| byte % 16).collect() };
        prop_assert_eq!(&img1::decode(&img1::encode(&image)?)?, &image);
        prop_assert_eq!(&img3::decode(&img3::encode(&image)?)?, &image);
    }
}

#[test]
fn img3_decodes_a_framed_square() {
    let bytes = [
        0x12, 0, 0x12, 0, 0x1C, 0x02, 0x34, 0x8F, 0x02, 0x9E, 0xEF, 0xFF, 0x01, 0x10, 0x8F, 0,
    ];
    let on_frame = |at: usize| [0, 17].contains(&(at % 18)) || [0, 17].contains(&(at / 18));
    let expected: Vec<u8> = (0..18 * 18)
        .map(|at| if on_frame(at) { 1 } else { 12 })
        .collect();
    assert_eq!(img3::decode(&bytes).unwrap().pixels, expected);
}

#[test]
fn lzw_drops_the_rest_of_eight_codes_after_a_clear_code() {
    let nine_bits = |codes: &[u128]| {
        codes
            .iter()
            .rev()
            .fold(0, |bits, code| bits << 9 | code)
            .to_le_bytes()
    };
    let first = nine_bits(&[65, 257, 256, 511, 511, 511, 511, 511]);
    let second = nine_bits(&[66, 257, 0x90, 3]);
    assert_eq!(
        lzw::unpack(&[&first[..9], &second[..5]].concat(), 8).unwrap(),
        b"AAABBBBB"
    );
}

#[test]
fn ftl_code_has_codes_of_two_three_and_five_nibbles() {
    let dictionary = (0..1920_u16).flat_map(u16::to_be_bytes);
    let packed: Vec<u8> = [0x52, 0x23, 0, 0, 0, 0, 0, 4]
        .into_iter()
        .chain(dictionary)
        .chain([0x7F, 0x80, 0x0E, 0xFF, 0xFA, 0xBC, 0xD0])
        .collect();
    assert_eq!(
        common_words::unpack(&packed).unwrap(),
        [0, 127, 0, 128, 0x07, 0x7F, 0xAB, 0xCD]
    );
}

#[test]
fn palette_levels_reach_from_black_to_white() {
    assert_eq!(
        [0, 1, 2, 4, 7].map(|level| ColourDepth::Three.widen(level)),
        [0, 36, 73, 146, 255]
    );
    assert_eq!(
        [0, 1, 15].map(|level| ColourDepth::Four.widen(level)),
        [0, 17, 255]
    );
    assert_eq!(
        [0, 9, 36, 63].map(|level| ColourDepth::Six.widen(level)),
        [0, 36, 146, 255]
    );
    assert_eq!(
        ColourDepth::Three
            .read_palette(&[0x07, 0x40].repeat(16))
            .unwrap()[15],
        [255, 146, 0]
    );
}
