//! What last happened in a game, to tell its saves apart by.

use torchlit_game::{ChampionIndex, Effect, Game, Message};

/// Small news gives way to greater for this many ticks, about a minute.
const FRESH_TICKS: u32 = 274;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Small,
    Notable,
    Grave,
}

pub struct News {
    pub words: String,
    weight: Weight,
    tick: u32,
    level: u8,
    was_asleep: bool,
}

impl News {
    pub fn new(game: &Game, words: String) -> Self {
        Self {
            words,
            weight: Weight::Small,
            tick: game.now(),
            level: game.map().level,
            was_asleep: game.party().asleep,
        }
    }

    pub fn watch(&mut self, game: &Game, effects: &[Effect]) {
        let (party, level) = (game.party(), game.map().level);
        let of = |who: ChampionIndex, what: &str| {
            format!("{} {what}", party.get(who).map_or("", |it| &it.name))
        };
        for &effect in effects {
            let (weight, words) = match effect {
                Effect::Died(who) => (Weight::Grave, of(who, "DIED")),
                Effect::Message(Message::Resurrected(who) | Message::Reincarnated(who)) => {
                    (Weight::Notable, of(who, "JOINED"))
                }
                Effect::Message(Message::GainedLevel(who, _)) => {
                    (Weight::Notable, of(who, "ADVANCED"))
                }
                Effect::Damaged { champion, .. } => (Weight::Small, of(champion, "WAS HURT")),
                Effect::Chewed => (Weight::Small, "ATE".to_owned()),
                _ => continue,
            };
            self.report(game, weight, words);
        }
        if level != self.level {
            let words = if level > self.level {
                "CAME DOWN"
            } else {
                "CAME UP"
            };
            self.report(game, Weight::Notable, words.to_owned());
        }
        if party.asleep && !self.was_asleep {
            self.report(game, Weight::Small, "SLEPT".to_owned());
        }
        (self.level, self.was_asleep) = (level, party.asleep);
    }

    /// What happened after that moment never did.
    pub fn rewind(&mut self, game: &Game) {
        let words = std::mem::take(&mut self.words);
        *self = Self::new(
            game,
            if self.tick <= game.now() {
                words
            } else {
                String::new()
            },
        );
    }

    fn report(&mut self, game: &Game, weight: Weight, words: String) {
        if weight >= self.weight || game.now().abs_diff(self.tick) > FRESH_TICKS {
            (self.words, self.weight, self.tick) = (words, weight, game.now());
        }
    }
}
