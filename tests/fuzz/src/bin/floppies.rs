//! The target of `cargo fuzz`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    torchlit_fuzz::read_floppy(input);
});
