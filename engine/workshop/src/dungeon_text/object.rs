//! The settings of what a champion can carry.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Armour, Container, Junk, Link, Potion, Thing, ThingKind, Weapon};
use torchlit_game::ObjectKind;

use super::vocabulary::{Names, Vocabulary, object_number};
use crate::form::codecs::UpTo;
use crate::form::source::Value;
use crate::form::{Codec, Form};

/// Stands in for an object until its name has been read.
pub const BLANK: Thing = Thing::Container(Container {
    contents: Link::END,
    unused: [0; 2],
});

/// An object by its name alone.
struct ObjectName<'a>(&'a Vocabulary);

impl Codec<Thing> for ObjectName<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Thing, Failure> {
        let [table, kind] = u16::to_be_bytes(self.0.read(value)?);
        Ok(match ThingKind::from_number(table) {
            Some(ThingKind::Weapon) => Thing::Weapon(Weapon {
                kind,
                ..Weapon::default()
            }),
            Some(ThingKind::Armour) => Thing::Armour(Armour {
                kind,
                ..Armour::default()
            }),
            Some(ThingKind::Potion) => Thing::Potion(Potion {
                kind,
                ..Potion::default()
            }),
            Some(ThingKind::Junk) => Thing::Junk(Junk {
                kind,
                ..Junk::default()
            }),
            Some(ThingKind::Container) => BLANK,
            Some(ThingKind::Scroll) => {
                return Err(value
                    .mistake("a scroll needs its words")
                    .advise("Write it as { scroll = \"ITS WORDS\" }."));
            }
            _ => return Err(value.must_be("the name of an object")),
        })
    }

    fn write(&mut self, thing: &Thing) -> String {
        let kind = match thing {
            Thing::Weapon(weapon) => weapon.kind,
            Thing::Armour(armour) => armour.kind,
            Thing::Potion(potion) => potion.kind,
            Thing::Junk(junk) => junk.kind,
            _ => 0,
        };
        self.0.write(&object_number(thing.kind(), kind))
    }
}

pub fn describe(form: &mut impl Form, thing: &mut Thing, names: &Names) {
    form.deciding("object", thing, ObjectName(&names.objects));
    match thing {
        Thing::Weapon(weapon) => {
            let torch = weapon.kind == ObjectKind::Torch.number();
            form.field(
                "charges",
                &mut weapon.charges,
                Some(if torch { FRESH_TORCH } else { 0 }),
                UpTo(15),
            );
            form.flag("lit", &mut weapon.lit);
            form.flag("cursed", &mut weapon.cursed);
            form.flag("poisoned", &mut weapon.poisoned);
            form.flag("broken", &mut weapon.broken);
            form.opposite_flag("expendable", &mut weapon.never_discard)
        }
        Thing::Armour(armour) => {
            form.number("charges", &mut armour.charges, 15);
            form.flag("cursed", &mut armour.cursed);
            form.flag("broken", &mut armour.broken);
            form.opposite_flag("expendable", &mut armour.never_discard);
            describe_unused(form, &mut armour.unused)
        }
        Thing::Potion(potion) => {
            form.number("power", &mut potion.power, 255);
            form.opposite_flag("expendable", &mut potion.never_discard)
        }
        Thing::Junk(junk) => {
            form.number("charges", &mut junk.charges, 3);
            form.flag("cursed", &mut junk.cursed);
            form.opposite_flag("expendable", &mut junk.never_discard);
            describe_unused(form, &mut junk.unused)
        }
        _ => {}
    }
}

/// The charges of a torch that has never been lit.
pub const FRESH_TORCH: u8 = 15;

/// Bits that no rule reads. They are kept because a trace's checksum covers them.
pub fn describe_unused(form: &mut impl Form, [bits]: &mut [u16; 1]) {
    if form.uses("unused_bits", *bits != 0) {
        form.number("unused_bits", bits, u16::MAX);
    }
}
