//! How the values of a saved game look in TOML.

use torchlit_formats::dungeon::{Link, Records, ThingKind, ThingRef};
use torchlit_formats::save::Name;

use crate::dungeon_text::codecs::{CELL, ListOf, quoted};
use crate::dungeon_text::form::Codec;
use crate::dungeon_text::names::{Names, plain, rune_names};
use crate::dungeon_text::source::Value;
use crate::dungeon_text::{Mistake, Named};

/// Any whole number that its field can hold.
#[derive(Clone, Copy)]
pub struct Whole;

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Codec<$type> for Whole {
            fn read(&mut self, value: Value<'_>) -> Result<$type, Mistake> {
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
    fn read(&mut self, value: Value<'_>) -> Result<[T; N], Mistake> {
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
    fn read(&mut self, value: Value<'_>) -> Result<T, Mistake> {
        self.0.read(value)
    }

    fn write(&mut self, value: &T) -> String {
        format!("{} # {}", self.0.write(value), self.1)
    }
}

/// A champion's name or title.
pub struct Lettering;

impl<const N: usize> Codec<Name<N>> for Lettering {
    fn read(&mut self, value: Value<'_>) -> Result<Name<N>, Mistake> {
        // The font's codes for small letters are the runes.
        let codes: Option<Vec<u8>> = value
            .text()?
            .chars()
            .map(|letter| letter.to_ascii_uppercase().try_into().ok())
            .collect();
        let codes = codes.filter(|codes| codes.len() < N && codes.is_ascii());
        codes
            .map(Name::new)
            .ok_or_else(|| value.must_be(format!("at most {} plain letters", N - 1)))
    }

    fn write(&mut self, name: &Name<N>) -> String {
        toml::Value::String(name.to_string()).to_string()
    }
}

/// A rune, by name.
pub struct Rune;

const FIRST_RUNE: u8 = 96;

impl Codec<u8> for Rune {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Mistake> {
        let typed = plain(value.text()?);
        let found = (FIRST_RUNE..)
            .zip(rune_names())
            .find(|(_, name)| *name == typed);
        found
            .map(|(code, _)| code)
            .ok_or_else(|| value.must_be("made of runes, such as \"lo\" and \"ful\""))
    }

    fn write(&mut self, code: &u8) -> String {
        quoted(
            &rune_names()
                .nth(code.wrapping_sub(FIRST_RUNE).into())
                .unwrap_or_default(),
        )
    }
}

/// A thing by its table and record, and its cell if that is not the first: `projectile 3, south-east`.
pub struct Reference;

impl Codec<Link> for Reference {
    fn read(&mut self, value: Value<'_>) -> Result<Link, Mistake> {
        let typed = plain(value.text()?);
        let parse = |kind: ThingKind| {
            let rest = typed.strip_prefix(&kind.to_string())?;
            let cell = CELL
                .0
                .iter()
                .find_map(|&(name, cell)| Some((rest.strip_suffix(&plain(name))?, cell)));
            let (index, cell) = cell.unwrap_or((rest, 0));
            let index = index
                .parse()
                .ok()
                .filter(|&index: &u16| usize::from(index) < kind.capacity())?;
            Some(ThingRef { kind, index, cell }.into())
        };
        ThingKind::ALL
            .into_iter()
            .find_map(parse)
            .ok_or_else(|| value.must_be("a table and a record, as in \"weapon 6\""))
    }

    fn write(&mut self, link: &Link) -> String {
        quoted(&match link.thing() {
            Some(thing @ ThingRef { cell: 0, .. }) => thing.to_string(),
            Some(thing) => format!("{thing}, {}", CELL.0[usize::from(thing.cell)].0),
            None => format!("{:#06X}", link.0),
        })
    }
}

/// Something that is carried. Given the records, it adds the object's name as a comment.
#[derive(Clone, Copy)]
pub struct Held<'a>(pub Option<(&'a Records, &'a Names)>);

impl Codec<Link> for Held<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Link, Mistake> {
        Reference.read(value)
    }

    fn write(&mut self, link: &Link) -> String {
        let name = self.0.and_then(|(records, names)| {
            Some(Named(&names.objects).write(&records.get(link.thing()?)?))
        });
        // The cell is only where it last lay.
        let reference =
            Reference.write(&link.thing().map_or(*link, |thing| thing.in_cell(0).into()));
        name.map(|name| format!("{reference} # {}", name.trim_matches('"')))
            .unwrap_or(reference)
    }
}
