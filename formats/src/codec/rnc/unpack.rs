//! Unpacking RNC data.

use super::{CRC, HEADER_SIZE, Header, MAX_LENGTH, METHOD, SHORTEST, codes, is_packed};
use crate::bytes::Reader;
use crate::checksum::Audit;
use crate::{ByteOrder, Error, Result};

/// Unpacks a whole RNC file, and checks both its CRCs.
pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>> {
    unpack_audited(bytes, &mut Audit::strict())
}

pub(crate) fn unpack_audited(bytes: &[u8], audit: &mut Audit) -> Result<Vec<u8>> {
    let mut reader = Reader::new(bytes, ByteOrder::Big, "RNC header");
    if !is_packed(bytes) {
        return Err(reader.error("it does not begin with the RNC mark"));
    }
    let header: Header = reader.get()?;
    if header.method != METHOD {
        return Err(Error::Unsupported("data packed with RNC method 2".into()));
    }
    let length = header.length as usize;
    if length > MAX_LENGTH {
        return Err(reader.error_at(
            4,
            format!("{length} bytes are more than the {MAX_LENGTH} allowed"),
        ));
    }
    let packed = reader
        .enter("packed data")
        .take(header.packed_length as usize)?;
    audit.verify(
        "packed data",
        HEADER_SIZE,
        header.packed_crc,
        CRC.checksum(packed),
    )?;

    let mut stream = Stream {
        bytes: Reader::new(&bytes[..reader.offset()], ByteOrder::Little, "packed data"),
        word: 0,
        bits: 0,
    };
    stream.bytes.seek(HEADER_SIZE);
    let [_locked, encrypted] = [stream.number(1)?, stream.number(1)?];
    if encrypted == 1 {
        return Err(Error::Unsupported("encrypted RNC data".into()));
    }
    let mut plain = Vec::new();
    while plain.len() < length {
        stream.chunk(&mut plain, length)?;
    }
    audit.verify("unpacked data", 0, header.crc, CRC.checksum(&plain))?;
    Ok(plain)
}

/// Bits and literal bytes share one cursor: a word of bits is fetched only when one is needed.
struct Stream<'a> {
    bytes: Reader<'a>,
    word: u16,
    bits: u8,
}

type Table = Vec<(usize, u8, u32)>;

impl Stream<'_> {
    fn chunk(&mut self, plain: &mut Vec<u8>, length: usize) -> Result<()> {
        let [literals, distances, lengths] = [self.table()?, self.table()?, self.table()?];
        for run in 0..self.number(16)? {
            if run > 0 {
                let (distance, count) = (
                    self.value(&distances)? + 1,
                    self.value(&lengths)? + SHORTEST,
                );
                let start = (plain.len().checked_sub(distance))
                    .ok_or_else(|| self.bytes.error("a match reaches before the start"))?;
                self.check_room(plain.len() + count, length)?;
                (start..start + count).for_each(|at| plain.push(plain[at]));
            }
            let count = self.value(&literals)?;
            self.check_room(plain.len() + count, length)?;
            plain.extend(self.bytes.take(count)?);
        }
        Ok(())
    }

    fn check_room(&self, wanted: usize, length: usize) -> Result<()> {
        if wanted > length {
            return Err(self.bytes.error(format!(
                "it unpacks to more than the {length} bytes declared"
            )));
        }
        Ok(())
    }

    fn table(&mut self) -> Result<Table> {
        let lengths = (0..self.number(5)?).map(|_| self.number(4).map(|length| length as u8));
        Ok(codes(&lengths.collect::<Result<Vec<u8>>>()?))
    }

    fn value(&mut self, table: &Table) -> Result<usize> {
        let (mut read, mut bits) = (0, 0);
        for &(symbol, length, code) in table {
            while bits < length {
                read = read << 1 | self.number(1)? as u32;
                bits += 1;
            }
            if read == code {
                return Ok(match symbol {
                    0 => 0,
                    _ => 1 << (symbol - 1) | self.number(symbol - 1)?,
                });
            }
        }
        Err(self.bytes.error("the bits match no code"))
    }

    /// A number whose lowest bit comes first.
    fn number(&mut self, bits: usize) -> Result<usize> {
        let mut number = 0;
        for bit in 0..bits {
            if self.bits == 0 {
                let last_byte = self.bytes.remaining() == 1;
                self.word = if last_byte {
                    self.bytes.u8()?.into()
                } else {
                    self.bytes.u16()?
                };
                self.bits = 16;
            }
            number |= usize::from(self.word & 1) << bit;
            self.word >>= 1;
            self.bits -= 1;
        }
        Ok(number)
    }
}
