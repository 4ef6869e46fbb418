//! Streams of bits, each byte's most significant bit first.

pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn read(&mut self, count: u32) -> Option<u16> {
        let mut value = 0;
        for _ in 0..count {
            let byte = self.bytes.get(self.position / 8)?;
            value = value << 1 | u16::from(byte >> (7 - self.position % 8) & 1);
            self.position += 1;
        }
        Some(value)
    }
}

#[derive(Default)]
pub(crate) struct BitWriter {
    pub bytes: Vec<u8>,
    position: usize,
}

impl BitWriter {
    pub fn write(&mut self, value: u16, count: u32) {
        for bit in (0..count).rev() {
            self.bytes.resize(self.position / 8 + 1, 0);
            self.bytes[self.position / 8] |=
                u8::from(value >> bit & 1 == 1) << (7 - self.position % 8);
            self.position += 1;
        }
    }
}
