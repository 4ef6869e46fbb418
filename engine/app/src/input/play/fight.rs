//! Shortcuts for the action area. Each comes to the same two clicks as with the mouse.

use std::collections::VecDeque;

use torchlit_game::{Action, ChampionIndex, Command, Game, Showing};
use torchlit_screen::interface::position_of;

/// Enough for every champion to strike. More would go on after the player has stopped.
const MOST_ERRANDS: usize = 4;

/// The icons take a tick or two to come back after an action, and an errand waits for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    OpenMenu(ChampionIndex),
    /// A line of this champion's menu.
    Act(ChampionIndex, u8),
    Pass,
    /// Repeats the last action of this champion, or of whoever is next.
    Strike(Option<ChampionIndex>),
}

#[derive(Debug, Default)]
pub struct Fight {
    errands: VecDeque<Errand>,
    /// What each champion has done, the latest first. It outlasts a change of weapon.
    habits: [Vec<Action>; 4],
    last_to_act: Option<ChampionIndex>,
}

impl Fight {
    pub fn push(&mut self, errand: Errand) {
        if self.errands.len() < MOST_ERRANDS {
            self.errands.push_back(errand);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.errands.is_empty()
    }

    pub fn discard_waiting(&mut self) {
        self.errands.clear();
    }

    /// Takes note of an action that is about to be made, whatever asked for it.
    pub fn note(&mut self, game: &Game, line: u8) {
        let Some(menu) = game.action_area().menu() else {
            return;
        };
        let Some(&action) = menu.actions.get(usize::from(line)) else {
            return;
        };
        let habits = &mut self.habits[menu.champion.index()];
        habits.retain(|&habit| habit != action);
        habits.insert(0, action);
        self.last_to_act = Some(menu.champion);
    }

    pub fn next(&mut self, game: &Game) -> Option<Command> {
        let area = game.action_area();
        while let Some(&errand) = self.errands.front() {
            let who = match errand {
                Errand::OpenMenu(who) | Errand::Act(who, _) | Errand::Strike(Some(who)) => {
                    Some(who)
                }
                Errand::Strike(None) => self.striker(game),
                Errand::Pass => area.acting(),
            };
            let Some(who) = who.filter(|&who| is_ready(game, who)) else {
                self.errands.pop_front();
                continue;
            };
            match area.menu() {
                Some(menu) if menu.champion == who => {
                    self.errands.pop_front();
                    let command = match errand {
                        Errand::OpenMenu(_) => None,
                        Errand::Act(_, line) => Some(Command::Action(line)),
                        Errand::Pass => Some(Command::Pass),
                        Errand::Strike(_) => Some(Command::Action(
                            self.usual(game, who, &menu.actions).unwrap_or(0),
                        )),
                    };
                    if command.is_some() {
                        return command;
                    }
                }
                Some(_) => return Some(Command::Pass),
                None => {
                    return (*area.showing() == Showing::Icons).then_some(Command::ActionMenu(who));
                }
            }
        }
        None
    }

    /// Who strikes next: the champion whose menu is open, or else each ready one in turn.
    pub fn striker(&self, game: &Game) -> Option<ChampionIndex> {
        let mut in_turn = ChampionIndex::ALL;
        in_turn.rotate_left(self.last_to_act.map_or(0, |who| who.index() + 1));
        let can_strike =
            |&who: &ChampionIndex| is_ready(game, who) && self.strike(game, who).is_some();
        game.action_area()
            .acting()
            .or_else(|| in_turn.into_iter().find(can_strike))
    }

    /// The action that `who` would repeat.
    pub fn strike(&self, game: &Game, who: ChampionIndex) -> Option<Action> {
        let offered = game.actions_of(who);
        self.usual(game, who, &offered)
            .map(|line| offered[usize::from(line)])
    }

    /// With no habit to go by, the front rank attacks without letting go of its weapons and the
    /// back rank keeps out of it.
    fn usual(&self, game: &Game, who: ChampionIndex, offered: &[Action]) -> Option<u8> {
        let line_of = |habit| offered.iter().position(|action| action == habit);
        let first_blow = || {
            let keeps_weapon = offered.iter().position(|&action| action != Action::Throw);
            keeps_weapon.filter(|_| position_of(game, who) < 2)
        };
        self.habits[who.index()]
            .iter()
            .find_map(line_of)
            .or_else(first_blow)
            .map(|line| line as u8)
    }
}

/// Whether the champion's menu is open or could be opened.
pub fn is_ready(game: &Game, who: ChampionIndex) -> bool {
    let party = game.party();
    let can_open = || party.is_alive(who) && !party[who].busy && !game.actions_of(who).is_empty();
    party.candidate().is_none() && (game.action_area().acting() == Some(who) || can_open())
}
