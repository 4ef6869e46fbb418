//! A champion's figures, which the game keeps as a hidden text.

use torchlit_formats::dungeon::{ChampionText, Text};

use super::codecs::{OneOf, UpTo, Words, quoted};
use super::form::{Codec, Form, Settings};
use super::names::plain;
use super::source::{Mistake, Table, Value};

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

/// Whether a text can be written as one of a level's champions, whose names must differ.
pub fn fits(words: &Text, champions: &[ChampionText]) -> bool {
    ChampionText::parse(words).is_ok_and(|new| {
        let same_name = champions
            .iter()
            .find(|known| plain(&known.name) == plain(&new.name));
        new.to_text().is_ok() && same_name.is_none_or(|known| *known == new)
    })
}

/// A champion's text, by the name in a `[[champion]]`. Writing one adds it to those.
pub struct Named<'a>(pub &'a mut Vec<ChampionText>);

impl Codec<Text> for Named<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Text, Mistake> {
        let name = plain(&Words.read(value)?.to_string());
        let champion = self.0.iter().find(|champion| plain(&champion.name) == name);
        let champion =
            champion.ok_or_else(|| value.must_be("the name of a [[champion]] in this file"))?;
        champion.to_text().map_err(|error| value.mistake(error))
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

struct Line;

impl Codec<String> for Line {
    fn read(&mut self, value: Value<'_>) -> Result<String, Mistake> {
        Ok(Words.read(value)?.to_string())
    }

    fn write(&mut self, line: &String) -> String {
        quoted(line)
    }
}

/// Stamina as the game shows it. It is stored in tenths.
struct Stamina;

impl Codec<u16> for Stamina {
    fn read(&mut self, value: Value<'_>) -> Result<u16, Mistake> {
        (value.as_decimal().map(|shown| (shown * 10.0).round()))
            .filter(|tenths| (0.0..=u16::MAX.into()).contains(tenths))
            .map(|tenths| tenths as u16)
            .ok_or_else(|| value.must_be("a number from 0 to 6553.5"))
    }

    fn write(&mut self, tenths: &u16) -> String {
        (f64::from(*tenths) / 10.0).to_string()
    }
}

struct Skills;

impl Skills {
    fn describe<F: Form>(form: &mut F, skills: &mut [u8; 16]) -> Result<(), F::Error> {
        SKILLS
            .iter()
            .zip(skills)
            .try_for_each(|(name, skill)| form.number(name, skill, 15))
    }
}

impl Codec<[u8; 16]> for Skills {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 16], Mistake> {
        let (mut table, mut skills) = (value.table()?, [0; 16]);
        Self::describe(&mut table, &mut skills)?;
        table.finish().map(|()| skills)
    }

    fn write(&mut self, skills: &[u8; 16]) -> String {
        Settings::of(|form| Self::describe(form, &mut skills.clone())).inline()
    }
}

fn describe<F: Form>(form: &mut F, champion: &mut ChampionText) -> Result<(), F::Error> {
    const AVERAGE: u8 = 45;
    form.required("name", &mut champion.name, Line)?;
    form.optional("title", &mut champion.title, Line)?;
    form.required(
        "sex",
        &mut champion.male,
        OneOf(&[("female", false), ("male", true)]),
    )?;
    form.required("health", &mut champion.health, UpTo(u16::MAX))?;
    form.required("stamina", &mut champion.stamina, Stamina)?;
    form.number("mana", &mut champion.mana, u16::MAX)?;
    for (name, statistic) in STATISTICS.iter().zip(&mut champion.statistics) {
        form.field(name, statistic, Some(AVERAGE), UpTo(255))?;
    }
    form.optional("skills", &mut champion.skills, Skills)
}

pub fn read_all(level: &mut Table<'_>) -> Result<Vec<ChampionText>, Mistake> {
    let mut champions: Vec<ChampionText> = Vec::new();
    for mut table in level.take_tables("champion")? {
        let (whole, mut champion) = (table.whole, ChampionText::default());
        describe(&mut table, &mut champion)?;
        table.finish()?;
        champion.to_text().map_err(|error| whole.mistake(error))?;
        if champions
            .iter()
            .any(|other| plain(&other.name) == plain(&champion.name))
        {
            return Err(whole.mistake(format!(
                "there is already a champion called {}",
                champion.name
            )));
        }
        champions.push(champion);
    }
    Ok(champions)
}

pub fn write(mut champion: ChampionText) -> String {
    format!(
        "[[champion]]\n{}",
        Settings::of(|form| describe(form, &mut champion)).lines()
    )
}
