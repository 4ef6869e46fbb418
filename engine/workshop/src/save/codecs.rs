//! How the values of a saved game look in TOML.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Link, Records, ThingKind, ThingRef};
use torchlit_formats::save::Name;

use crate::form::Codec;
use crate::form::codecs::quoted;
use crate::form::source::Value;
use crate::form::spelling::plain;
use crate::names::{CELL, OBJECTS, RUNES, object_kind};

/// A champion's name or title.
pub struct Lettering;

impl<const N: usize> Codec<Name<N>> for Lettering {
    fn read(&mut self, value: Value<'_>) -> Result<Name<N>, Failure> {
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
pub struct RuneName;

const FIRST_RUNE: u8 = 96;

impl Codec<u8> for RuneName {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Failure> {
        let typed = plain(value.text()?);
        let found = (FIRST_RUNE..).zip(RUNES).find(|(_, name)| *name == typed);
        found
            .map(|(code, _)| code)
            .ok_or_else(|| value.must_be("made of runes, such as \"lo\" and \"ful\""))
    }

    fn write(&mut self, code: &u8) -> String {
        quoted(
            RUNES
                .get(usize::from(code.wrapping_sub(FIRST_RUNE)))
                .unwrap_or(&""),
        )
    }
}

/// A thing by its table and record, and its cell if that is not the first: `projectile 3, south-east`.
pub struct Reference;

impl Codec<Link> for Reference {
    fn read(&mut self, value: Value<'_>) -> Result<Link, Failure> {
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
pub struct Held<'a>(pub Option<&'a Records>);

impl Codec<Link> for Held<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Link, Failure> {
        Reference.read(value)
    }

    fn write(&mut self, link: &Link) -> String {
        let kind = self
            .0
            .and_then(|records| object_kind(records.get(link.thing()?)?));
        // The cell is only where it last lay.
        let reference =
            Reference.write(&link.thing().map_or(*link, |thing| thing.in_cell(0).into()));
        kind.map(|kind| format!("{reference} # {}", OBJECTS[kind as usize]))
            .unwrap_or(reference)
    }
}
