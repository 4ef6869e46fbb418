//! Each thing's settings are described once, and that description both reads and writes them.

use std::convert::Infallible;

use super::codecs::{Flag, Number, UpTo};
use super::source::{Mistake, Table, Value};

/// How one kind of value looks in TOML.
pub trait Codec<T> {
    fn read(&mut self, value: Value<'_>) -> Result<T, Mistake>;
    fn write(&mut self, value: &T) -> String;
}

/// Either fills in the values that it is shown, or writes them down.
pub trait Form {
    type Error;

    /// A setting that is left out when it has its `default`, and required if there is none.
    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        codec: impl Codec<T>,
    ) -> Result<(), Self::Error>;

    /// Picks between two ways to describe a thing: by whether `key` was typed, or as `preferred`.
    fn uses(&self, key: &str, preferred: bool) -> bool;

    fn required<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        codec: impl Codec<T>,
    ) -> Result<(), Self::Error> {
        self.field(key, value, None, codec)
    }

    fn optional<T: PartialEq + Default>(
        &mut self,
        key: &str,
        value: &mut T,
        codec: impl Codec<T>,
    ) -> Result<(), Self::Error> {
        self.field(key, value, Some(T::default()), codec)
    }

    fn number<T: Number>(
        &mut self,
        key: &str,
        value: &mut T,
        most: u16,
    ) -> Result<(), Self::Error> {
        self.optional(key, value, UpTo(most))
    }

    fn flag(&mut self, key: &str, value: &mut bool) -> Result<(), Self::Error> {
        self.optional(key, value, Flag)
    }

    /// A flag that is set unless the text says otherwise.
    fn usual_flag(&mut self, key: &str, value: &mut bool) -> Result<(), Self::Error> {
        self.field(key, value, Some(true), Flag)
    }

    /// A flag that the text names by its opposite.
    fn opposite_flag(&mut self, key: &str, value: &mut bool) -> Result<(), Self::Error> {
        let mut opposite = !*value;
        self.flag(key, &mut opposite)?;
        *value = !opposite;
        Ok(())
    }
}

impl Form for Table<'_> {
    type Error = Mistake;

    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        mut codec: impl Codec<T>,
    ) -> Result<(), Mistake> {
        *value = match default {
            None => codec.read(self.require(key)?)?,
            Some(default) => self
                .take(key)
                .map_or(Ok(default), |typed| codec.read(typed))?,
        };
        Ok(())
    }

    fn uses(&self, key: &str, _: bool) -> bool {
        self.peek(key).is_some()
    }
}

/// Settings on their way to a file.
#[derive(Default)]
pub struct Settings(Vec<String>);

impl Settings {
    pub fn of(describe: impl FnOnce(&mut Self) -> Result<(), Infallible>) -> Self {
        let mut settings = Self::default();
        let Ok(()) = describe(&mut settings);
        settings
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn inline(&self) -> String {
        format!("{{ {} }}", self.0.join(", "))
    }

    pub fn lines(&self) -> String {
        self.0.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

impl Form for Settings {
    type Error = Infallible;

    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        mut codec: impl Codec<T>,
    ) -> Result<(), Infallible> {
        if default.as_ref() != Some(value) {
            self.0.push(format!("{key} = {}", codec.write(value)));
        }
        Ok(())
    }

    fn uses(&self, _: &str, preferred: bool) -> bool {
        preferred
    }
}
