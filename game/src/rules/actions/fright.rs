//! War cries, horns and other ways to make creatures run.

use super::{Attempt, spend_charge};
use crate::rules::party::experience;
use crate::rules::{creatures, sound};
use crate::state::actions::Action;
use crate::state::creatures::IMMUNE;
use crate::state::game::Game;
use crate::state::skills::Skill;
use crate::state::sound::Sound;

pub(super) fn frighten(game: &mut Game, attempt: &mut Attempt, menace: i32, bonus: i32) {
    match attempt.action {
        Action::Confuse => spend_charge(game, attempt.who),
        Action::WarCry => sound::play_here(game, Sound::WarCry),
        Action::BlowHorn => sound::play_here(game, Sound::Horn),
        _ => {}
    }
    attempt.succeeded = false;
    let Some(group) = attempt.group else { return };
    let courage = game.info(group).fear_resistance;
    let influence = game.abilities(attempt.who).level(Skill::Influence);
    attempt.succeeded = game.random.below(menace + influence) >= courage && courage < IMMUNE;
    if attempt.succeeded {
        creatures::take_fright(game, group, attempt.target);
    }
    let bonus = if attempt.succeeded { bonus } else { bonus / 2 };
    experience::award(game, attempt.who, Skill::Influence, bonus);
}
