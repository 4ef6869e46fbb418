//! Bounds-checked reading and writing of integers in either byte order.

use std::fmt::{self, Display};

use crate::{Error, Result};

/// The order of the bytes in a file's words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ByteOrder {
    /// Low byte first, as on DOS and the PC-98.
    #[default]
    Little,
    /// High byte first, as on the Atari ST and the Amiga.
    Big,
}

impl ByteOrder {
    pub(crate) const BOTH: [Self; 2] = [Self::Little, Self::Big];

    pub(crate) fn word(self, bytes: [u8; 2]) -> u16 {
        match self {
            Self::Little => u16::from_le_bytes(bytes),
            Self::Big => u16::from_be_bytes(bytes),
        }
    }

    pub(crate) fn word_bytes(self, word: u16) -> [u8; 2] {
        match self {
            Self::Little => word.to_le_bytes(),
            Self::Big => word.to_be_bytes(),
        }
    }

    /// The whole words of `bytes`.
    pub(crate) fn words(self, bytes: &[u8]) -> impl Iterator<Item = u16> {
        let (pairs, _) = bytes.as_chunks();
        pairs.iter().map(move |&pair| self.word(pair))
    }
}

impl Display for ByteOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Little => "little-endian",
            Self::Big => "big-endian",
        })
    }
}

/// A cursor that knows which part of the file it is in, for its errors.
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    offset: usize,
    part: String,
    pub order: ByteOrder,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], order: ByteOrder, part: impl Display) -> Self {
        Self {
            bytes,
            offset: 0,
            part: part.to_string(),
            order,
        }
    }

    /// Names the part that begins here.
    pub fn enter(&mut self, part: impl Display) -> &mut Self {
        self.part = part.to_string();
        self
    }

    pub fn seek(&mut self, offset: usize) -> &mut Self {
        self.offset = offset;
        self
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn remaining(&self) -> usize {
        self.bytes.len().saturating_sub(self.offset)
    }

    pub fn error(&self, problem: impl Display) -> Error {
        self.error_at(self.offset, problem)
    }

    pub fn error_at(&self, offset: usize, problem: impl Display) -> Error {
        Error::damaged(&self.part, offset, problem)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let rest = self.bytes.get(self.offset..);
        let taken = rest.and_then(|rest| rest.get(..length)).ok_or_else(|| {
            let left = self.remaining();
            self.error(format!("cut short: needs {length} bytes, has {left}"))
        })?;
        self.offset += length;
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|i| bytes[i]))
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16> {
        Ok(self.order.word(self.array()?))
    }

    pub fn u32(&mut self) -> Result<u32> {
        Ok(match self.order {
            ByteOrder::Little => u32::from_le_bytes(self.array()?),
            ByteOrder::Big => u32::from_be_bytes(self.array()?),
        })
    }

    pub fn words(&mut self, count: usize) -> Result<Vec<u16>> {
        Ok(self.order.words(self.take(2 * count)?).collect())
    }

    pub fn get<T: Stored>(&mut self) -> Result<T> {
        T::get(self)
    }

    pub fn list<T: Stored>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.get()).collect()
    }

    /// Fails if anything is left.
    pub fn finish(&self) -> Result<()> {
        match self.remaining() {
            0 => Ok(()),
            extra => Err(self.error(format!("{extra} bytes follow where it should end"))),
        }
    }
}

pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    pub order: ByteOrder,
}

impl Writer {
    pub fn new(order: ByteOrder) -> Self {
        Self {
            bytes: Vec::new(),
            order,
        }
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn u8(&mut self, value: u8) {
        self.bytes.push(value);
    }

    pub fn u16(&mut self, value: u16) {
        self.raw(&self.order.word_bytes(value));
    }

    pub fn u32(&mut self, value: u32) {
        self.raw(&match self.order {
            ByteOrder::Little => value.to_le_bytes(),
            ByteOrder::Big => value.to_be_bytes(),
        });
    }

    pub fn put<T: Stored>(&mut self, value: &T) {
        value.put(self);
    }

    pub fn list<T: Stored>(&mut self, values: &[T]) {
        values.iter().for_each(|value| value.put(self));
    }
}

/// A value with one fixed layout.
pub(crate) trait Stored: Sized {
    fn get(reader: &mut Reader) -> Result<Self>;
    fn put(&self, writer: &mut Writer);
}

macro_rules! stored_integers {
    ($($integer:ty as $unsigned:ident),*) => {$(
        impl Stored for $integer {
            fn get(reader: &mut Reader) -> Result<Self> {
                reader.$unsigned().map(|value| value as Self)
            }

            fn put(&self, writer: &mut Writer) {
                writer.$unsigned(*self as $unsigned);
            }
        }
    )*};
}

stored_integers!(u8 as u8, u16 as u16, i16 as u16, u32 as u32, i32 as u32);

impl<T: Stored + Copy + Default, const N: usize> Stored for [T; N] {
    fn get(reader: &mut Reader) -> Result<Self> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = reader.get()?;
        }
        Ok(values)
    }

    fn put(&self, writer: &mut Writer) {
        writer.list(self);
    }
}

/// Declares a struct that is stored as its fields, in order.
macro_rules! stored {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }
    ) => {
        $(#[$meta])*
        $vis struct $name { $($(#[$doc])* pub $field: $type,)* }

        impl $crate::bytes::Stored for $name {
            fn get(reader: &mut $crate::bytes::Reader) -> $crate::Result<Self> {
                Ok(Self { $($field: reader.get()?,)* })
            }

            fn put(&self, writer: &mut $crate::bytes::Writer) {
                $(writer.put(&self.$field);)*
            }
        }
    };
}

pub(crate) use stored;
