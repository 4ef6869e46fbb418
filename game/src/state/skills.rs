//! The four classes, and the sixteen hidden skills behind them.

/// A calling in which a champion has a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Fights hand to hand.
    Fighter,
    /// Throws, shoots and steals.
    Ninja,
    /// Heals and shields.
    Priest,
    /// Commands the elements.
    Wizard,
}

impl Class {
    /// All four, in the order in which they are shown.
    pub const ALL: [Self; 4] = [Self::Fighter, Self::Ninja, Self::Priest, Self::Wizard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Fighter,
    Ninja,
    Priest,
    Wizard,
    Swing,
    Thrust,
    Club,
    Parry,
    Steal,
    Fight,
    Throw,
    Shoot,
    Identify,
    Heal,
    Influence,
    Defend,
    Fire,
    Air,
    Earth,
    Water,
}

impl Skill {
    pub const COUNT: usize = 20;

    pub fn is_hidden(self) -> bool {
        self as usize >= Class::ALL.len()
    }

    pub fn class(self) -> Class {
        Class::ALL[if self.is_hidden() {
            self as usize / 4 - 1
        } else {
            self as usize
        }]
    }
}

impl From<Class> for Skill {
    fn from(class: Class) -> Self {
        [Self::Fighter, Self::Ninja, Self::Priest, Self::Wizard][class as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Experience {
    pub lasting: i32,
    /// Recent practice, which fades.
    pub temporary: i16,
}

/// Level 2 takes 500 points, and each further level twice as many.
pub(super) fn level_for(points: i64) -> i32 {
    (points / 500)
        .checked_ilog2()
        .map_or(1, |doublings| 2 + doublings as i32)
}
