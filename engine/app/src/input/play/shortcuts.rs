//! Choosing a champion and then a blow or runes, and the presses that mean more when they last.

use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Game, Rune};

use super::fight::{self, Errand};
use super::packing::Subject;
use super::{Play, Press, spells};
use crate::input::{Control, Layer, Source};

const LONG_PRESS: Duration = Duration::from_millis(400);

/// What a press does when it has lasted, or has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Later {
    Cast,
    Recast,
    Pass,
    /// With the slot that had the focus.
    Pack(Control, Option<Command>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Awaited {
    source: Source,
    pub due: Duration,
    if_short: Option<Later>,
    if_long: Option<Later>,
}

/// The champion whose actions are on offer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fighter {
    pub who: ChampionIndex,
    has_menu: bool,
}

/// The controller's button that opened the runes, while it is down. Tapped, it leaves them open
/// until a spell is cast. Held, it keeps them open for just that long.
#[derive(Clone, Copy, Debug)]
pub(super) struct MagicButton {
    source: Source,
    is_hold_from: Duration,
}

impl Play {
    pub(super) fn open_magic(&mut self, game: &Game, Press { source, at, .. }: Press) {
        self.shortcut = game.party().caster.and(Some(Layer::Casters));
        self.magic_button = matches!(source, Source::Pad(_)).then_some(MagicButton {
            source,
            is_hold_from: at + LONG_PRESS,
        });
    }

    /// Leaves a shortcut. An action menu is passed, unless a controller's button is held.
    pub(super) fn back_out(&mut self, press: Press) {
        let has_menu = self.shortcut.take() == Some(Layer::Actions);
        self.awaited = None;
        match press.source {
            Source::Pad(_) if has_menu => self.wait_for(press, Some(Later::Pass), None),
            _ if has_menu => self.fight.push(Errand::Pass),
            _ => {}
        }
    }

    /// The four choices are the four champions, or the three actions and PASS.
    pub(super) fn choose(&mut self, game: &Game, choice: ChampionIndex, press: Press) {
        match (self.shortcut, self.fighter) {
            // Even one who cannot act is chosen, so that the next press is not taken for a name.
            (Some(Layer::Fighters), _) => {
                self.shortcut = Some(Layer::Actions);
                self.fighter = Some(Fighter {
                    who: choice,
                    has_menu: false,
                });
            }
            (Some(Layer::Actions), Some(Fighter { who, .. })) => {
                match choice.index() {
                    3 => self.fight.push(Errand::Pass),
                    _ if !fight::is_ready(game, who) => self.say("NOT READY", press.at),
                    line if line >= game.actions_of(who).len() => return,
                    line => self.fight.push(Errand::Act(who, line as u8)),
                }
                self.shortcut = None;
            }
            (Some(Layer::Casters), _) if game.party().is_alive(choice) => {
                self.make_caster(game, choice);
                self.shortcut = Some(Layer::Runes);
                self.wait_for(press, None, Some(Later::Recast));
            }
            _ => {}
        }
    }

    /// Opens the chosen champion's menu as soon as that can be, and ends with it.
    pub(super) fn follow_fighter(&mut self, game: &Game) {
        self.fighter
            .take_if(|_| self.shortcut != Some(Layer::Actions));
        let Some(fighter) = self.fighter.as_mut().filter(|_| self.fight.is_idle()) else {
            return;
        };
        if game
            .action_area()
            .menu()
            .is_some_and(|menu| menu.champion == fighter.who)
        {
            fighter.has_menu = true;
        } else if fighter.has_menu {
            self.shortcut = None;
        } else if fight::is_ready(game, fighter.who) {
            self.fight.push(Errand::OpenMenu(fighter.who));
        }
    }

    pub(super) fn enter_rune(&mut self, game: &Game, column: u8, press: Press) {
        self.plan.push_back(Command::Rune(column));
        let cast = spells::can_pay(game, column).then_some(Later::Cast);
        self.wait_for(press, None, cast);
        if let Some(button) = &mut self.magic_button {
            button.is_hold_from = press.at;
        }
    }

    pub fn cast(&mut self, game: &Game, who: ChampionIndex, runes: &[Rune]) {
        if let Some(missing) = runes.strip_prefix(game.party()[who].runes.entered()) {
            self.make_caster(game, who);
            self.spells.intend(who, runes);
            self.plan.extend(spells::spell_out(missing));
        }
    }

    pub(super) fn recast(&mut self, game: &Game, who: Option<ChampionIndex>) {
        let Some(who) = who else { return };
        match self.spells.again(game, who) {
            commands if commands.is_empty() => self.say("NO SPELL TO CAST AGAIN", self.polled_at),
            commands => {
                self.make_caster(game, who);
                self.plan.extend(commands);
            }
        }
    }

    fn make_caster(&mut self, game: &Game, who: ChampionIndex) {
        if game.party().caster != Some(who) {
            self.plan.push_back(Command::Caster(who));
        }
    }

    pub(super) fn pack(&mut self, game: &Game, focused: Option<Command>, control: Control) {
        let Some(subject) = Subject::find(game, focused) else {
            return;
        };
        let commands = match control {
            Control::Stow => subject.stow(game),
            Control::Equip => subject.equip(game),
            _ => subject.eat(game),
        };
        if commands.is_none() && control == Control::Stow {
            self.say("NO ROOM", self.polled_at);
        }
        self.plan.extend(commands.into_iter().flatten());
        self.shortcut.take_if(|layer| *layer == Layer::Hand);
    }

    /// In the inventory a controller has one button for both. What is worn can only be stowed.
    pub(super) fn equip_or_stow(&mut self, game: &Game, focused: Option<Command>, press: Press) {
        let can_equip = Subject::find(game, focused).is_some_and(|it| it.equip(game).is_some());
        let [equip, stow] = [Control::Equip, Control::Stow].map(|it| Later::Pack(it, focused));
        self.wait_for(
            press,
            Some(if can_equip { equip } else { stow }),
            Some(stow),
        );
    }

    fn wait_for(&mut self, press: Press, if_short: Option<Later>, if_long: Option<Later>) {
        self.awaited = Some(Awaited {
            source: press.source,
            due: press.at + LONG_PRESS,
            if_short,
            if_long,
        });
    }

    pub(super) fn end_press(&mut self, source: Source, at: Duration) {
        if let Some(awaited) = self
            .awaited
            .as_mut()
            .filter(|it| it.source == source && at < it.due)
        {
            (awaited.due, awaited.if_long) = (at, awaited.if_short);
        }
        let button = self.magic_button.take_if(|it| it.source == source);
        if button.is_some_and(|it| at >= it.is_hold_from) {
            self.shortcut
                .take_if(|layer| layer.opener() == Some(Control::Magic));
        }
    }

    /// Carries out a press that has lasted long enough, or has ended.
    pub fn check_long_press(&mut self, game: &Game, now: Duration) {
        let awaited = self.awaited.take_if(|it| now >= it.due);
        if let Some(later) = awaited.and_then(|it| it.if_long) {
            self.finish(game, later);
        }
    }

    pub(super) fn finish(&mut self, game: &Game, what: Later) {
        match what {
            Later::Cast => self.plan.push_back(Command::Cast),
            Later::Recast => self.recast(game, game.party().caster),
            Later::Pass => return self.fight.push(Errand::Pass),
            Later::Pack(control, focused) => return self.pack(game, focused, control),
        }
        self.awaited = None;
        match &mut self.magic_button {
            Some(button) => button.is_hold_from = Duration::ZERO,
            None => self.shortcut = None,
        }
    }
}
