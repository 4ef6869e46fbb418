//! The action area: icons, then a menu, then a result, then icons again.

use super::catalogue::Action;
use crate::state::champion_index::ChampionIndex;

/// The actions that one champion was offered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionMenu {
    /// Whose menu it is.
    pub champion: ChampionIndex,
    /// One to three, fixed when it opened.
    pub actions: Vec<Action>,
}

/// What an action left to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionResult {
    /// A blow landed.
    Damage(i32),
    /// Another champion stood in the way.
    CannotReach,
    /// The ready hand held nothing to shoot.
    NeedsAmmunition,
}

/// What the action area shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// A button for each champion. Only now can a menu be opened.
    #[default]
    Icons,
    /// A menu, which lingers for the rest of the tick in which it closes.
    Menu(ActionMenu),
    /// The result of the last action, for one tick.
    Result(ActionResult),
}

/// The state of the action area. It paces fighting, so it is part of the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionArea {
    showing: Showing,
    is_open: bool,
    result: Option<ActionResult>,
}

impl ActionArea {
    /// What is on the screen.
    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    /// The menu, if one is open to clicks.
    pub fn menu(&self) -> Option<&ActionMenu> {
        match &self.showing {
            Showing::Menu(menu) if self.is_open => Some(menu),
            _ => None,
        }
    }

    /// The champion whose menu is open.
    pub fn acting(&self) -> Option<ChampionIndex> {
        self.menu().map(|menu| menu.champion)
    }

    pub(crate) fn open(&mut self, champion: ChampionIndex, actions: Vec<Action>) {
        if self.showing == Showing::Icons && !actions.is_empty() {
            self.showing = Showing::Menu(ActionMenu { champion, actions });
            self.is_open = true;
        }
    }

    pub(crate) fn close(&mut self) {
        self.is_open = false;
    }

    pub(crate) fn close_for(&mut self, who: ChampionIndex) {
        self.is_open &= self.acting() != Some(who);
    }

    pub(crate) fn report(&mut self, result: Option<ActionResult>) {
        self.result = result;
    }

    /// Moves on by one step, once a tick.
    pub(crate) fn update(&mut self) {
        if !self.is_open && self.showing != Showing::Icons {
            self.showing = self.result.take().map_or(Showing::Icons, Showing::Result);
        }
    }

    pub(crate) fn show_icons_now(&mut self) {
        if !self.is_open {
            self.showing = Showing::Icons;
        }
    }
}
