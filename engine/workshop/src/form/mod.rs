//! Settings in TOML. Each thing's are described once, and that description both reads and writes
//! them. Reading notes a mistake and goes on, so that one run finds them all.

pub mod codecs;
pub mod source;
pub mod spelling;

use torchlit_assets::failure::Failure;

use codecs::{Flag, Number, UpTo};
use source::{Table, Value};

/// How one kind of value looks in TOML.
pub trait Codec<T> {
    fn read(&mut self, value: Value<'_>) -> Result<T, Failure>;
    fn write(&mut self, value: &T) -> String;
}

/// Either fills in the values that it is shown, or writes them down.
pub trait Form {
    /// A setting that is left out when it has its `default`, and required if there is none.
    /// One that is a mistake leaves `value` as it was.
    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        codec: impl Codec<T>,
    );

    /// A required setting that decides which others there are.
    fn deciding<T: PartialEq>(&mut self, key: &str, value: &mut T, codec: impl Codec<T>) {
        self.required(key, value, codec);
    }

    /// Picks between two ways to describe a thing: by whether `key` was typed, or as `preferred`.
    fn uses(&self, key: &str, preferred: bool) -> bool;

    fn required<T: PartialEq>(&mut self, key: &str, value: &mut T, codec: impl Codec<T>) {
        self.field(key, value, None, codec);
    }

    fn optional<T: PartialEq + Default>(&mut self, key: &str, value: &mut T, codec: impl Codec<T>) {
        self.field(key, value, Some(T::default()), codec);
    }

    fn number<T: Number>(&mut self, key: &str, value: &mut T, most: u16) {
        self.optional(key, value, UpTo(most));
    }

    fn flag(&mut self, key: &str, value: &mut bool) {
        self.optional(key, value, Flag);
    }

    /// A flag that is set unless the text says otherwise.
    fn usual_flag(&mut self, key: &str, value: &mut bool) {
        self.field(key, value, Some(true), Flag);
    }

    /// A flag that the text names by its opposite.
    fn opposite_flag(&mut self, key: &str, value: &mut bool) {
        let mut opposite = !*value;
        self.flag(key, &mut opposite);
        *value = !opposite;
    }
}

impl Form for Table<'_> {
    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        mut codec: impl Codec<T>,
    ) {
        let typed = match default {
            None => self.require(key),
            Some(_) => self.take(key),
        };
        if let Some(read) = typed.map_or(default, |typed| typed.noting(codec.read(typed))) {
            *value = read;
        }
    }

    fn deciding<T: PartialEq>(&mut self, key: &str, value: &mut T, codec: impl Codec<T>) {
        let whole = self.whole;
        if !whole.goes_well(|| self.required(key, value, codec)) {
            self.drop_the_rest();
        }
    }

    fn uses(&self, key: &str, _: bool) -> bool {
        self.peek(key).is_some()
    }
}

/// Settings on their way to a file.
#[derive(Default)]
pub struct Writer(Vec<String>);

impl Writer {
    pub fn of(describe: impl FnOnce(&mut Self)) -> Self {
        let mut writer = Self::default();
        describe(&mut writer);
        writer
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

impl Form for Writer {
    fn field<T: PartialEq>(
        &mut self,
        key: &str,
        value: &mut T,
        default: Option<T>,
        mut codec: impl Codec<T>,
    ) {
        if default.as_ref() != Some(value) {
            self.0.push(format!("{key} = {}", codec.write(value)));
        }
    }

    fn uses(&self, _: &str, preferred: bool) -> bool {
        preferred
    }
}
