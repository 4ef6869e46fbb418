//! Keeping a champion's load and bonuses in step with what the text gives them to carry.

use torchlit_assets::failure::Failure;
use torchlit_formats::save::Save;
use torchlit_game::Belongings;

use super::champion::STATISTICS;
use crate::form::codecs::Whole;
use crate::form::source::Value;
use crate::form::{Codec, Form, Writer};

/// How much of a champion's figures came from their things, when the text was written.
#[derive(Clone, Copy)]
pub struct Counted;

impl Counted {
    fn describe(form: &mut impl Form, counted: &mut Belongings) {
        form.optional("load", &mut counted.load, Whole);
        form.optional("mana", &mut counted.mana, Whole);
        for (key, bonus) in STATISTICS.split(' ').zip(&mut counted.statistics) {
            form.optional(key, bonus, Whole);
        }
    }
}

impl Codec<Belongings> for Counted {
    fn read(&mut self, value: Value<'_>) -> Result<Belongings, Failure> {
        let (mut table, mut counted) = (value.table()?, Belongings::default());
        Self::describe(&mut table, &mut counted);
        table.finish();
        Ok(counted)
    }

    fn write(&mut self, counted: &Belongings) -> String {
        Writer::of(|form| Self::describe(form, &mut counted.clone())).inline()
    }
}

pub fn light_of(party: &[Belongings]) -> i32 {
    party.iter().map(|it| it.light).sum()
}

/// Puts in what has been gained since `counted`, and takes out what has gone. The figures of a
/// champion whose things are unchanged stay as they are, since the original lets a load drift.
pub fn recount(save: &mut Save, counted: &[Belongings], counted_light: i32, now: &[Belongings]) {
    let shifted = |figure: i16, now: i32, before: i32| {
        let sum = i64::from(figure) + i64::from(now) - i64::from(before);
        sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    };
    save.party.light = shifted(save.party.light, light_of(now), counted_light);
    for ((champion, before), now) in save.champions.iter_mut().zip(counted).zip(now) {
        if now.load != before.load {
            champion.load = now.load as u16;
        }
        champion.mana.maximum = shifted(champion.mana.maximum, now.mana, before.mana);
        let bonuses = now.statistics.into_iter().zip(before.statistics);
        for (statistic, (now, before)) in champion.statistics.iter_mut().zip(bonuses) {
            for figure in [
                &mut statistic.current,
                &mut statistic.maximum,
                &mut statistic.minimum,
            ] {
                *figure = shifted((*figure).into(), now, before).clamp(0, 255) as u8;
            }
        }
    }
}
