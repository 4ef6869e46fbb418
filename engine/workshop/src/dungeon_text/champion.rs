//! A champion's figures, which the game keeps as a hidden text.

use std::collections::HashSet;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{ChampionText, Text};

use super::game_text::GameText;
use crate::form::codecs::{OneOf, UpTo, quoted};
use crate::form::source::{Table, Value};
use crate::form::spelling::plain;
use crate::form::{Codec, Form, Writer};

const STATISTICS: [&str; 7] = [
    "luck",
    "strength",
    "dexterity",
    "wisdom",
    "vitality",
    "anti_magic",
    "anti_fire",
];
const SKILLS: [&str; 16] = [
    "swing",
    "thrust",
    "club",
    "parry",
    "steal",
    "fight",
    "throw",
    "shoot",
    "identify",
    "heal",
    "influence",
    "defend",
    "fire",
    "air",
    "earth",
    "water",
];

/// The game keeps health, stamina and mana in signed words.
const MOST_RESERVE: u16 = i16::MAX as u16;

/// Whether a text can be written as one of a level's champions, whose names must differ.
pub fn fits(words: &Text, champions: &[ChampionText]) -> bool {
    ChampionText::parse(words).is_ok_and(|new| {
        let same_name = champions
            .iter()
            .find(|known| plain(&known.name) == plain(&new.name));
        let largest = new.health.max(new.stamina).max(new.mana);
        new.to_text().is_ok()
            && largest <= MOST_RESERVE
            && same_name.is_none_or(|known| *known == new)
    })
}

/// A champion's text, by the name in a `[[champion]]`. Writing one adds it to those.
pub struct ChampionName<'a>(pub &'a mut Vec<ChampionText>);

impl Codec<Text> for ChampionName<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Text, Failure> {
        let name = plain(&GameText.read(value)?.to_string());
        let champion = self.0.iter().find(|champion| plain(&champion.name) == name);
        let champion =
            champion.ok_or_else(|| value.must_be("the name of a [[champion]] in this file"))?;
        // What keeps it from being a text was noted at its table.
        Ok(champion.to_text().unwrap_or_default())
    }

    fn write(&mut self, words: &Text) -> String {
        let champion = ChampionText::parse(words).unwrap_or_default();
        let name = quoted(&champion.name);
        if !self.0.contains(&champion) {
            self.0.push(champion);
        }
        name
    }
}

struct OneLine;

impl Codec<String> for OneLine {
    fn read(&mut self, value: Value<'_>) -> Result<String, Failure> {
        Ok(GameText.read(value)?.to_string())
    }

    fn write(&mut self, line: &String) -> String {
        quoted(line)
    }
}

/// Stamina as the game shows it. It is stored in tenths.
struct Stamina;

impl Codec<u16> for Stamina {
    fn read(&mut self, value: Value<'_>) -> Result<u16, Failure> {
        (value.as_decimal().map(|shown| (shown * 10.0).round()))
            .filter(|tenths| (0.0..=MOST_RESERVE.into()).contains(tenths))
            .map(|tenths| tenths as u16)
            .ok_or_else(|| value.must_be("a number from 0 to 3276.7"))
    }

    fn write(&mut self, tenths: &u16) -> String {
        (f64::from(*tenths) / 10.0).to_string()
    }
}

struct Skills;

impl Skills {
    fn describe(form: &mut impl Form, skills: &mut [u8; 16]) {
        SKILLS
            .iter()
            .zip(skills)
            .for_each(|(name, skill)| form.number(name, skill, 15));
    }
}

impl Codec<[u8; 16]> for Skills {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 16], Failure> {
        let (mut table, mut skills) = (value.table()?, [0; 16]);
        Self::describe(&mut table, &mut skills);
        table.finish();
        Ok(skills)
    }

    fn write(&mut self, skills: &[u8; 16]) -> String {
        Writer::of(|form| Self::describe(form, &mut skills.clone())).inline()
    }
}

fn describe(form: &mut impl Form, champion: &mut ChampionText) {
    const AVERAGE: u8 = 45;
    form.required("name", &mut champion.name, OneLine);
    form.optional("title", &mut champion.title, OneLine);
    form.required(
        "sex",
        &mut champion.male,
        OneOf(&[("female", false), ("male", true)]),
    );
    form.required("health", &mut champion.health, UpTo(MOST_RESERVE));
    form.required("stamina", &mut champion.stamina, Stamina);
    form.number("mana", &mut champion.mana, MOST_RESERVE);
    for (name, statistic) in STATISTICS.iter().zip(&mut champion.statistics) {
        form.field(name, statistic, Some(AVERAGE), UpTo(255));
    }
    form.optional("skills", &mut champion.skills, Skills);
}

/// A level's champions, each with the line of its table.
pub fn read_all(level: &mut Table<'_>) -> Vec<(ChampionText, usize)> {
    let (mut champions, mut names) = (Vec::new(), HashSet::new());
    for mut table in level.take_tables("champion") {
        let (whole, mut champion) = (table.whole, ChampionText::default());
        describe(&mut table, &mut champion);
        table.finish();
        whole.noting(
            champion
                .to_text()
                .map_err(|error| whole.mistake(error).advise("Shorten it.")),
        );
        if !champion.name.is_empty() && !names.insert(plain(&champion.name)) {
            let cause = format!("there is already a champion called {}", champion.name);
            whole.note(
                whole
                    .mistake(cause)
                    .advise("Give each a name of their own."),
            );
        }
        champions.push((champion, whole.line()));
    }
    champions
}

pub fn write(mut champion: ChampionText) -> String {
    format!(
        "[[champion]]\n{}",
        Writer::of(|form| describe(form, &mut champion)).lines()
    )
}
