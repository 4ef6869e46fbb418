//! How well a party stands, which decides what a save of it is good for.

use serde::{Deserialize, Serialize};
use torchlit_game::{Champion, Game};

/// The party is left to itself for this long, about a minute, to see what becomes of it.
const TRIAL_TICKS: u32 = 274;
/// Below this much food or water, a champion wastes away.
const FAMISHED: i32 = -512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// All are alive and fed, with half their health or more, and nothing is harming them.
    Whole,
    /// Within a minute a champion would die, or lose health to hunger or thirst.
    Peril,
    #[default]
    #[serde(other)]
    Worn,
}

impl Condition {
    pub fn of(game: &Game) -> Self {
        let before = &game.party().champions;
        let mut trial = game.clone();
        let mut is_harmed = false;
        for _ in 0..TRIAL_TICKS {
            trial.run_events();
            trial.finish_tick();
            trial.effects().for_each(drop);
            for (was, is) in before.iter().zip(&trial.party().champions) {
                if is.health.current < was.health.current {
                    if !is.is_alive() || is_famished(was) {
                        return Self::Peril;
                    }
                    is_harmed = true;
                }
            }
        }
        let is_well = |it: &Champion| {
            it.is_alive() && 2 * it.health.current >= it.health.maximum && !is_famished(it)
        };
        match !is_harmed && before.iter().all(is_well) {
            true => Self::Whole,
            false => Self::Worn,
        }
    }
}

fn is_famished(champion: &Champion) -> bool {
    champion.food.min(champion.water) < FAMISHED
}
