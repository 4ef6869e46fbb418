//! The plain kinds of value: flags, numbers, choices and lists.

use torchlit_assets::failure::Failure;

use super::Codec;
use super::source::Value;
use super::spelling::plain;

pub trait Number: Copy + Default + PartialEq + Into<u16> + TryFrom<i64> {}
impl Number for u8 {}
impl Number for u16 {}

/// Every name and text that we write is printable ASCII, where Rust and TOML escape alike.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

#[derive(Clone, Copy)]
pub struct Flag;

impl Codec<bool> for Flag {
    fn read(&mut self, value: Value<'_>) -> Result<bool, Failure> {
        value
            .as_bool()
            .ok_or_else(|| value.must_be("true or false"))
    }

    fn write(&mut self, value: &bool) -> String {
        value.to_string()
    }
}

#[derive(Clone, Copy)]
pub struct UpTo(pub u16);

impl<T: Number> Codec<T> for UpTo {
    fn read(&mut self, value: Value<'_>) -> Result<T, Failure> {
        (value.as_integer())
            .filter(|&number| number <= self.0.into())
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| {
                let quotes = value.as_str().map_or("", |_| ", with no quotes");
                value.must_be(format!("a whole number from 0 to {}{quotes}", self.0))
            })
    }

    fn write(&mut self, value: &T) -> String {
        (*value).into().to_string()
    }
}

/// One of a few words.
#[derive(Clone, Copy)]
pub struct OneOf<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Codec<T> for OneOf<T> {
    fn read(&mut self, value: Value<'_>) -> Result<T, Failure> {
        let typed = value.as_str().map(plain);
        let found = self.0.iter().find(|(word, _)| Some(plain(word)) == typed);
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let instead = value.as_str().map(|typed| format!(", not {typed:?}"));
            let words: Vec<String> = self.0.iter().map(|(word, _)| quoted(word)).collect();
            value.must_be(format!(
                "one of {}{}",
                words.join(", "),
                instead.unwrap_or_default()
            ))
        })
    }

    fn write(&mut self, value: &T) -> String {
        let found = self.0.iter().find(|(_, meaning)| meaning == value);
        quoted(found.map_or("", |(word, _)| word))
    }
}

pub struct ListOf<C> {
    pub each: C,
    pub least: usize,
    pub most: usize,
}

impl<C> ListOf<C> {
    pub fn up_to(most: usize, each: C) -> Self {
        Self {
            each,
            least: 0,
            most,
        }
    }
}

impl<T, C: Codec<T>> Codec<Vec<T>> for ListOf<C> {
    fn read(&mut self, value: Value<'_>) -> Result<Vec<T>, Failure> {
        let list = value.list()?;
        if !(self.least..=self.most).contains(&list.len()) {
            return Err(value.must_be(format!("a list of {} to {}", self.least, self.most)));
        }
        let (mut read, mut last_mistake) = (Vec::new(), None);
        for entry in list.into_iter().take_while(|entry| !entry.is_abandoned()) {
            match self.each.read(entry) {
                Ok(one) => read.push(one),
                Err(mistake) => (last_mistake.replace(mistake).into_iter())
                    .for_each(|earlier| value.note(earlier)),
            }
        }
        last_mistake.map_or(Ok(read), Err)
    }

    fn write(&mut self, value: &Vec<T>) -> String {
        let entries: Vec<String> = value.iter().map(|entry| self.each.write(entry)).collect();
        format!("[{}]", entries.join(", "))
    }
}

/// A column and a row, neither above the given limit.
pub struct Pair(pub u16);

impl Codec<[u8; 2]> for Pair {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 2], Failure> {
        match value.list().as_deref() {
            Ok(&[x, y]) => Ok([UpTo(self.0).read(x)?, UpTo(self.0).read(y)?]),
            _ => Err(value.must_be("a column and a row, as in [3, 5]")),
        }
    }

    fn write(&mut self, [x, y]: &[u8; 2]) -> String {
        format!("[{x}, {y}]")
    }
}

/// A value that may be absent.
pub struct Maybe<C>(pub C);

impl<T, C: Codec<T>> Codec<Option<T>> for Maybe<C> {
    fn read(&mut self, value: Value<'_>) -> Result<Option<T>, Failure> {
        self.0.read(value).map(Some)
    }

    fn write(&mut self, value: &Option<T>) -> String {
        value
            .as_ref()
            .map(|value| self.0.write(value))
            .unwrap_or_default()
    }
}

/// Any whole number that its field can hold.
#[derive(Clone, Copy)]
pub struct Whole;

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Codec<$type> for Whole {
            fn read(&mut self, value: Value<'_>) -> Result<$type, Failure> {
                let (least, most) = (<$type>::MIN, <$type>::MAX);
                let wrong = || value.must_be(format!("a whole number from {least} to {most}"));
                value.as_integer().and_then(|number| number.try_into().ok()).ok_or_else(wrong)
            }

            fn write(&mut self, value: &$type) -> String {
                value.to_string()
            }
        }
    )*};
}

whole_numbers!(u8, u16, u32, i16, i32);

/// A list of a fixed length.
#[derive(Clone, Copy)]
pub struct Each<C>(pub C);

impl<T: Clone, C: Codec<T> + Copy, const N: usize> Codec<[T; N]> for Each<C> {
    fn read(&mut self, value: Value<'_>) -> Result<[T; N], Failure> {
        let list = ListOf::up_to(usize::MAX, self.0).read(value)?;
        list.try_into()
            .map_err(|_| value.must_be(format!("a list of {N}")))
    }

    fn write(&mut self, value: &[T; N]) -> String {
        ListOf::up_to(N, self.0).write(&value.to_vec())
    }
}

/// Another codec, with a comment after its value.
pub struct Noted<C>(pub C, pub &'static str);

impl<T, C: Codec<T>> Codec<T> for Noted<C> {
    fn read(&mut self, value: Value<'_>) -> Result<T, Failure> {
        self.0.read(value)
    }

    fn write(&mut self, value: &T) -> String {
        format!("{} # {}", self.0.write(value), self.1)
    }
}
