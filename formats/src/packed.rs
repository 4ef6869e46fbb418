//! Structs whose fields are runs of bits in 16-bit words.

/// A value held in a run of bits. Every pattern of those bits must give a value.
pub(crate) trait Field: Copy {
    fn from_bits(bits: u16) -> Self;
    fn bits(self) -> u16;
}

impl Field for bool {
    fn from_bits(bits: u16) -> Self {
        bits != 0
    }

    fn bits(self) -> u16 {
        self.into()
    }
}

impl Field for u8 {
    fn from_bits(bits: u16) -> Self {
        bits as u8
    }

    fn bits(self) -> u16 {
        self.into()
    }
}

impl Field for u16 {
    fn from_bits(bits: u16) -> Self {
        bits
    }

    fn bits(self) -> u16 {
        self
    }
}

/// Says which field, if any, holds a value too large for its bits.
pub(crate) trait Fits {
    fn overflow(&self) -> Option<String>;
}

pub(crate) const fn mask(low: u32, high: u32) -> u16 {
    (u16::MAX >> (15 - (high - low))) << low
}

/// Declares such a struct. `field: u8 = 1[4..=7]` is bits 4 to 7 of the second word.
macro_rules! packed {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident[$words:literal] {
            $($(#[$doc:meta])* $field:ident: $type:ty = $word:literal[$low:literal..=$high:literal],)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        $vis struct $name {
            $($(#[$doc])* pub $field: $type,)*
            /// The bits of each word that no field uses, in place.
            pub unused: [u16; $words],
        }

        impl $name {
            /// Splits the stored words into fields.
            #[inline]
            pub fn from_words(words: [u16; $words]) -> Self {
                use $crate::packed::{Field, mask};
                let mut unused = words;
                $(unused[$word] &= !mask($low, $high);)*
                Self {
                    $($field: Field::from_bits((words[$word] & mask($low, $high)) >> $low),)*
                    unused,
                }
            }

            /// The words as stored, unused bits included. A field is cut to the bits it has.
            #[inline]
            pub fn words(&self) -> [u16; $words] {
                use $crate::packed::{Field, mask};
                let mut words = self.unused;
                $(
                    words[$word] &= !mask($low, $high);
                    words[$word] |= (self.$field.bits() << $low) & mask($low, $high);
                )*
                words
            }
        }

        impl $crate::packed::Fits for $name {
            fn overflow(&self) -> Option<String> {
                use $crate::packed::{Field, mask};
                [$((stringify!($field), self.$field.bits(), mask($low, $high) >> $low),)*]
                    .into_iter()
                    .find(|(_, value, limit)| value > limit)
                    .map(|(field, value, limit)| format!("{field} is {value}, above {limit}"))
            }
        }

        impl $crate::bytes::Stored for $name {
            fn get(reader: &mut $crate::bytes::Reader) -> $crate::Result<Self> {
                reader.get().map(Self::from_words)
            }

            fn put(&self, writer: &mut $crate::bytes::Writer) {
                writer.put(&self.words());
            }
        }
    };
}

/// Declares an enum that fills two bits.
macro_rules! two_bit_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $crate::packed::Field for $name {
            fn from_bits(bits: u16) -> Self {
                let all: [Self; 4] = [$(Self::$variant),*];
                all[usize::from(bits & 3)]
            }

            fn bits(self) -> u16 {
                self as u16
            }
        }
    };
}

/// Gives packed structs a `word` method.
macro_rules! first_word {
    ($($name:ty),*) => {$(
        impl $name {
            /// The first stored word, unused bits included. In a record it follows the list link.
            #[inline]
            pub fn word(&self) -> u16 {
                self.words()[0]
            }
        }
    )*};
}

pub(crate) use {first_word, packed, two_bit_enum};
