//! A saved game as `save.toml`, the champions' portraits, and the text form of its dungeon.

mod belongings;
mod champion;
mod codecs;
mod event;
mod party;
#[cfg(test)]
mod tests;
mod timeline;

use std::io::ErrorKind;

use torchlit_assets::colour::{DARK_GREY, INTERFACE};
use torchlit_assets::failure::Failure;
use torchlit_formats::save::{EventKind, Save};
use torchlit_game::{Belongings, Game, Rules};

use crate::dungeon_text::{self, Purpose};
use crate::folder::{Files, Folder};
use crate::pictures::{from_png, to_png};
use belongings::Counted;
use codecs::Held;
use timeline::running_order;

use crate::form::codecs::{Flag, ListOf, Noted, Whole};
use crate::form::source::{Source, Table};
use crate::form::{Codec, Form, Writer};

/// The file that makes a folder a saved game.
pub const MANIFEST: &str = "save.toml";
/// Format 1 had no `timeline` and no `counted`, so its figures are taken as they stand.
const FORMAT: u8 = 2;

const PREAMBLE: &str = "\
# A thing such as \"weapon 6\" is the one with `record = 6` among the weapons of the dungeon's files.
# What the party carries is described at the end of dungeon.toml.
";
const FOR_PACK: &str = "for `torchlit pack`, which keeps the figures in step with the things";

/// What the text says beside the save itself.
#[derive(Default)]
struct Bookkeeping {
    format: u8,
    unchecked: bool,
    timeline: Vec<u16>,
    counted_light: i32,
    counted: Vec<Belongings>,
    portraits: Vec<u8>,
}

impl Bookkeeping {
    fn describe(&mut self, form: &mut impl Form) {
        form.optional(
            "unchecked",
            &mut self.unchecked,
            Noted(Flag, "it has flaws"),
        );
        let slots = Noted(
            ListOf::up_to(usize::MAX, Whole),
            "sorted anew if the events change",
        );
        form.optional("timeline", &mut self.timeline, slots);
        form.optional(
            "counted_light",
            &mut self.counted_light,
            Noted(Whole, FOR_PACK),
        );
    }
}

fn portrait_file(number: u8) -> String {
    format!("portrait-{number}.png")
}

/// Why the game would refuse it, even with its flaws mended.
pub fn unplayable(save: &Save) -> Option<Failure> {
    let load = || Game::load(&Save::read(&save.write()?)?, Rules::DOS);
    load().err().map(Failure::new)
}

pub fn extract(save: &Save) -> Files {
    let mut files = dungeon_text::extract(&save.dungeon, Purpose::Save);
    let held = Held(Some(&save.dungeon.records));
    let counted = Belongings::of(save).unwrap_or_default();
    let mut text = format!("{PREAMBLE}format = {FORMAT}\n");
    let mut books = Bookkeeping {
        unchecked: save.check().is_err() || unplayable(save).is_some(),
        timeline: save.timeline.clone(),
        counted_light: belongings::light_of(&counted),
        ..Bookkeeping::default()
    };
    text += &Writer::of(|form| party::describe(form, &mut save.clone(), held)).lines();
    text += &Writer::of(|form| books.describe(form)).lines();

    let mut section = |name: &str, describe: &mut dyn FnMut(&mut Writer)| {
        text += &format!("\n[[{name}]]\n{}", Writer::of(describe).lines());
    };
    for (mut number, member) in (1..).zip(save.members()) {
        files.insert(portrait_file(number), to_png(&member.portrait, &INTERFACE));
        let mut counted = counted
            .get(usize::from(number - 1))
            .copied()
            .unwrap_or_default();
        section("champion", &mut |form| {
            champion::describe(form, &mut member.clone(), &mut number, held);
            form.optional("counted", &mut counted, Noted(Counted, FOR_PACK));
        });
    }
    let groups = (0..=u16::MAX).zip(save.active_groups.clone());
    for (mut slot, mut group) in groups.filter(|(_, group)| group.group >= 0) {
        section("active_group", &mut |form| {
            form.required("slot", &mut slot, Whole);
            party::describe_group(form, &mut group);
        });
    }
    for mut slot in running_order(&save.events) {
        let mut event = save.events[usize::from(slot)];
        section("event", &mut |form| {
            form.required("slot", &mut slot, Whole);
            event::describe(form, &mut event);
        });
    }
    files.insert(MANIFEST.into(), text.into());
    files
}

pub fn pack(folder: &Folder) -> Result<Save, Failure> {
    let read = |name: &str| {
        let file = folder.find(name).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes.to_vec())
    };
    let (dungeon, mut mistakes) = match dungeon_text::pack(read) {
        Ok(dungeon) => (dungeon, Vec::new()),
        Err(failure) => (Default::default(), failure.into_each()),
    };
    let mut save = Save::new(dungeon);
    let file = folder.get(MANIFEST)?;
    let source = Source::new(file.name, file.bytes)?;
    let books = source.parse().map(|it| read_state(it.table(), &mut save));
    let books = books.unwrap_or_default();
    mistakes.extend(source.mistakes());
    if !mistakes.is_empty() {
        return Err(Failure::all(mistakes));
    }
    read_portraits(folder, &books.portraits, &mut save)?;

    save.header.randomise(save.header.game_id);
    save.timeline = timeline::restored(books.timeline, &save.events);
    let used = (save.events.iter()).take_while(|event| event.kind != EventKind::Free);
    save.globals.first_free_event = used.count() as u16;
    let active = save.active_groups.iter().filter(|group| group.group >= 0);
    save.globals.active_group_count = active.count() as u16;
    if !books.unchecked {
        save.check().map_err(|error| file.blame(error))?;
    }
    if !books.unchecked && books.format > 1 {
        if let Some(why) = unplayable(&save) {
            return Err(Failure::in_file(std::path::Path::new(file.name), why));
        }
        if let Ok(now) = Belongings::of(&save) {
            belongings::recount(&mut save, &books.counted, books.counted_light, &now);
        }
    }
    Ok(save)
}

fn read_portraits(folder: &Folder, numbers: &[u8], save: &mut Save) -> Result<(), Failure> {
    for (champion, &number) in save.champions.iter_mut().zip(numbers) {
        let file = folder.get(&portrait_file(number))?;
        let portrait = from_png(file, &INTERFACE, Some(DARK_GREY))?;
        let wanted @ [width, height] = [champion.portrait.width, champion.portrait.height];
        if [portrait.width, portrait.height] != wanted {
            return Err(file.blame(format!("a portrait must be {width} by {height} pixels")));
        }
        champion.portrait = portrait;
    }
    Ok(())
}

fn read_state(mut table: Table<'_>, save: &mut Save) -> Bookkeeping {
    let mut books = Bookkeeping::default();
    if let Some(format) = table.require("format") {
        books.format = format.noting(Whole.read(format)).unwrap_or(FORMAT);
        if !(1..=FORMAT).contains(&books.format) {
            let mistake = format.must_be(format!("from 1 to {FORMAT}"));
            format.note(mistake.advise("A save in a later format needs a later Torchlit."));
            return books;
        }
    }
    party::describe(&mut table, save, Held(None));
    books.describe(&mut table);

    for (index, mut member) in table.take_tables("champion").into_iter().enumerate() {
        let Some(champion) = save.champions.get_mut(index) else {
            member
                .whole
                .note(member.whole.mistake("a party has at most four champions"));
            break;
        };
        let (mut portrait, mut counted) = Default::default();
        champion::describe(&mut member, champion, &mut portrait, Held(None));
        member.optional("counted", &mut counted, Counted);
        member.finish();
        books.portraits.push(portrait);
        books.counted.push(counted);
    }
    save.globals.champion_count = books.portraits.len() as u16;
    let groups = table.take_tables("active_group");
    read_slots(groups, &mut save.active_groups, |form, it| {
        party::describe_group(form, it)
    });
    let events = table.take_tables("event");
    read_slots(events, &mut save.events, |form, it| {
        event::describe(form, it)
    });
    table.finish();
    books
}

fn read_slots<T: Default + PartialEq>(
    tables: Vec<Table<'_>>,
    slots: &mut [T],
    describe: impl Fn(&mut Table<'_>, &mut T),
) {
    let count = slots.len();
    for mut table in tables {
        let Some(number) = table.require("slot") else {
            continue;
        };
        let index = number.as_integer().and_then(|it| usize::try_from(it).ok());
        match index.and_then(|index| slots.get_mut(index)) {
            Some(slot) if *slot == T::default() => {
                describe(&mut table, slot);
                table.finish();
            }
            _ => number.note(number.must_be(format!("a number below {count} that no other has"))),
        }
    }
}
