//! A saved game as `save.toml`, the champions' portraits, and the text form of its dungeon.

mod champion;
mod codecs;
mod event;
mod party;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::io::ErrorKind;

use torchlit_assets::colour::INTERFACE;
use torchlit_assets::failure::Failure;
use torchlit_formats::save::{ActiveGroup, Champion, Event, EventKind, Save};

use crate::dungeon_text;
use crate::dungeon_text::form::{Form, Settings};
use crate::dungeon_text::names::Names;
use crate::dungeon_text::source::{Source, Table};
use crate::dungeon_text::{Mistake, Purpose};
use crate::folder::{FORMAT, Files, Folder};
use crate::pictures::{from_png, to_png};
use codecs::{Held, Whole};

/// The file that makes a folder a saved game.
pub const MANIFEST: &str = "save.toml";

const PREAMBLE: &str = "\
# A thing such as \"weapon 6\" is the one with `record = 6` among the weapons of the dungeon's files.
# What the party carries is described at the end of dungeon.toml.
";

fn portrait_file(number: u8) -> String {
    format!("portrait-{number}.png")
}

pub fn extract(save: &Save) -> Files {
    let mut files = dungeon_text::extract(&save.dungeon, Purpose::Save);
    let names = Names::standard();
    let held = Held(Some((&save.dungeon.records, &names)));
    let mut text = format!("{PREAMBLE}format = {FORMAT}\n");
    if save.check().is_err() {
        text += "unchecked = true # its party does not fit its dungeon\n";
    }
    text += &Settings::of(|form| party::describe(form, &mut save.clone(), held)).lines();

    let mut section =
        |name: &str, settings: Settings| text += &format!("\n[[{name}]]\n{}", settings.lines());
    for (mut number, member) in (1..).zip(save.members()) {
        files.insert(portrait_file(number), to_png(&member.portrait, &INTERFACE));
        section(
            "champion",
            Settings::of(|form| champion::describe(form, &mut member.clone(), &mut number, held)),
        );
    }
    for (slot, mut group) in (0..=u16::MAX)
        .zip(save.active_groups.clone())
        .filter(|(_, group)| group.group >= 0)
    {
        section(
            "active_group",
            in_slot(slot, |form| party::describe_group(form, &mut group)),
        );
    }
    for slot in running_order(&save.events) {
        let mut event = save.events[usize::from(slot)];
        section(
            "event",
            in_slot(slot, |form| event::describe(form, &mut event)),
        );
    }
    files.insert(MANIFEST.into(), text.into());
    files
}

fn in_slot(
    mut slot: u16,
    describe: impl FnOnce(&mut Settings) -> Result<(), std::convert::Infallible>,
) -> Settings {
    Settings::of(|form| form.required("slot", &mut slot, Whole).and(describe(form)))
}

/// The used slots, soonest first. In that order they are also a heap, as the game needs.
fn running_order(events: &[Event]) -> Vec<u16> {
    let mut used: Vec<(u16, &Event)> = (0..=u16::MAX)
        .zip(events)
        .filter(|(_, event)| event.kind != EventKind::Free)
        .collect();
    used.sort_by_key(|&(slot, event)| {
        (
            event.due,
            Reverse((event.kind.number(), event.priority)),
            slot,
        )
    });
    used.into_iter().map(|(slot, _)| slot).collect()
}

pub fn pack(folder: &Folder) -> Result<Save, Failure> {
    let read = |name: &str| {
        folder
            .find(name)
            .map(|file| file.bytes.to_vec())
            .ok_or(ErrorKind::NotFound.into())
    };
    let mut save = Save::new(dungeon_text::pack(read).map_err(Failure::new)?);
    let file = folder.get(MANIFEST)?;
    let source = Source::new(file.name, file.text()?.into()).map_err(Failure::new)?;
    let (portraits, unchecked) = read_state(&source, &mut save).map_err(Failure::new)?;
    for (champion, number) in save.champions.iter_mut().zip(portraits) {
        let file = folder.get(&portrait_file(number))?;
        let portrait = from_png(file, &INTERFACE)?;
        let wanted = [champion.portrait.width, champion.portrait.height];
        if [portrait.width, portrait.height] != wanted {
            return Err(file.blame(format!(
                "a portrait must be {} by {} pixels",
                wanted[0], wanted[1]
            )));
        }
        champion.portrait = portrait;
    }

    save.header.randomise(save.header.game_id);
    save.timeline = running_order(&save.events);
    let first_free = save
        .events
        .iter()
        .take_while(|event| event.kind != EventKind::Free);
    save.globals.first_free_event = first_free.count() as u16;
    save.globals.active_group_count = save
        .active_groups
        .iter()
        .filter(|group| group.group >= 0)
        .count() as u16;
    if !unchecked {
        save.check().map_err(|error| file.blame(error))?;
    }
    Ok(save)
}

/// Fills in all but the portraits. Returns their numbers, and whether the save is to go unchecked.
fn read_state(source: &Source, save: &mut Save) -> Result<(Vec<u8>, bool), Mistake> {
    let document = source.parse()?;
    let mut table = document.table()?;
    let format = table.require("format")?;
    if format.as_integer() != Some(FORMAT.into()) {
        return Err(format.must_be(format!("{FORMAT}; a higher one is from a later Torchlit")));
    }
    let mut unchecked = false;
    table.flag("unchecked", &mut unchecked)?;
    party::describe(&mut table, save, Held(None))?;

    let mut portraits = Vec::new();
    for (index, mut member) in table.take_tables("champion")?.into_iter().enumerate() {
        let champion: &mut Champion = save
            .champions
            .get_mut(index)
            .ok_or_else(|| member.whole.mistake("a party has at most four champions"))?;
        let mut portrait = 0;
        champion::describe(&mut member, champion, &mut portrait, Held(None))?;
        member.finish()?;
        portraits.push(portrait);
    }
    save.globals.champion_count = portraits.len() as u16;
    read_slots::<ActiveGroup>(
        table.take_tables("active_group")?,
        &mut save.active_groups,
        |form, group| party::describe_group(form, group),
    )?;
    read_slots::<Event>(
        table.take_tables("event")?,
        &mut save.events,
        |form, event| event::describe(form, event),
    )?;
    table.finish()?;
    Ok((portraits, unchecked))
}

fn read_slots<T: Default + PartialEq>(
    tables: Vec<Table<'_>>,
    slots: &mut [T],
    describe: impl Fn(&mut Table<'_>, &mut T) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    let count = slots.len();
    for mut table in tables {
        let number = table.require("slot")?;
        let slot = (number
            .as_integer()
            .and_then(|number| slots.get_mut(usize::try_from(number).ok()?)))
        .filter(|slot| **slot == T::default())
        .ok_or_else(|| number.must_be(format!("a number below {count} that no other has")))?;
        describe(&mut table, slot)?;
        table.finish()?;
    }
    Ok(())
}
