//! The game being played, and the figures that come with it.

use std::fmt;

use crate::state::actions::{self, Action, ActionInfo};
use crate::state::creatures::{self, Species, SpeciesInfo};
use crate::state::magic::Spell;
use crate::state::skills::Skill;
use crate::state::switches::Rules;

/// Which game is played. It decides the figures and what reincarnation costs, under any [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Campaign {
    /// Dungeon Master, and every dungeon made for it.
    #[default]
    DungeonMaster,
    /// Chaos Strikes Back for the Atari ST, with its prison.
    ChaosStrikesBack,
}

impl Campaign {
    /// The rules that it is played by unless others are asked for.
    pub fn rules(self) -> Rules {
        match self {
            Self::DungeonMaster => Rules::DOS,
            Self::ChaosStrikesBack => Rules::CSBWIN,
        }
    }

    pub(crate) fn figures(self, rules: &Rules) -> &'static Figures {
        match self {
            Self::DungeonMaster if rules.first_figures => &FIRST_DUNGEON_MASTER,
            Self::DungeonMaster => &LAST_DUNGEON_MASTER,
            Self::ChaosStrikesBack => &CHAOS_STRIKES_BACK,
        }
    }
}

/// Its title.
impl fmt::Display for Campaign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DungeonMaster => "Dungeon Master",
            Self::ChaosStrikesBack => "Chaos Strikes Back",
        })
    }
}

/// What the original keeps in the tables of its graphics file.
pub(crate) struct Figures {
    actions: [ActionInfo; Action::ALL.len()],
    species: [SpeciesInfo; Species::ALL.len()],
    see_through_walls: Skill,
    /// A reincarnated champion loses half of each reserve, and an eighth of each statistic.
    pub reincarnation_weakens: bool,
}

static LAST_DUNGEON_MASTER: Figures = Figures {
    actions: actions::DOS,
    species: creatures::DOS,
    see_through_walls: Skill::Earth,
    reincarnation_weakens: false,
};

static FIRST_DUNGEON_MASTER: Figures = Figures {
    actions: actions::ATARI,
    species: creatures::ATARI,
    see_through_walls: Skill::Defend,
    reincarnation_weakens: false,
};

static CHAOS_STRIKES_BACK: Figures = Figures {
    actions: actions::CHAOS_STRIKES_BACK,
    species: creatures::CHAOS_STRIKES_BACK,
    see_through_walls: Skill::Earth,
    reincarnation_weakens: true,
};

impl Figures {
    pub fn action(&self, action: Action) -> &ActionInfo {
        &self.actions[action as usize]
    }

    pub fn species(&self, species: Species) -> &SpeciesInfo {
        &self.species[species as usize]
    }

    pub fn skill_for(&self, spell: Spell) -> Skill {
        match spell {
            Spell::SeeThroughWalls => self.see_through_walls,
            _ => spell.info().skill,
        }
    }
}
