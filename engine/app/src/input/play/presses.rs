//! What each control does.

use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Game, Side, Spot, Step};
use torchlit_screen::interface::hotspots;
use torchlit_screen::interface::hotspots::{BACKSPACE, Deed, RETURN};

use super::fight::{self, Errand};
use super::packing::Subject;
use super::queue::Wish;
use super::{Holder, LongPress, Play, Situation, aims, spells};
use crate::input::{Control, Layer, Nav, Request, Source};

const LONG_PRESS: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Press {
    pub control: Control,
    pub source: Source,
    pub at: Duration,
}

impl Play {
    /// Acts on a control that is live. What is not meant for the party comes back.
    pub fn press(&mut self, situation: Situation, press: Press) -> Option<Request> {
        let Situation { game, targets } = situation;
        let Press {
            control,
            source,
            at,
        } = press;
        let (party, layer) = (game.party(), self.layer(game));
        let toggle = |who: Option<ChampionIndex>| hotspots::toggle_inventory(game, who?);
        let champion = |set: &[Control]| control.place_in(set).and_then(ChampionIndex::new);
        let mut command = None;
        match control {
            Control::Forward => self.walk(Command::Step(Step::Forward), press),
            Control::Backward => self.walk(Command::Step(Step::Back), press),
            Control::StepLeft => self.walk(Command::Step(Step::Left), press),
            Control::StepRight => self.walk(Command::Step(Step::Right), press),
            Control::TurnLeft => self.walk(Command::Turn(Side::Left), press),
            Control::TurnRight => self.walk(Command::Turn(Side::Right), press),

            Control::Use => {
                self.holder = Some(Holder::Press(source));
                self.queue.push(Wish::Use);
            }
            Control::NextTarget => self.cursor.cycle(situation, 1),
            Control::PreviousTarget => self.cursor.cycle(situation, -1),
            Control::ThrowLeft => command = aims::throw(game, targets, Side::Left),
            Control::ThrowRight => command = aims::throw(game, targets, Side::Right),
            Control::DropLeft => command = Some(Command::Drop(Spot::NearLeft)),
            Control::DropRight => command = Some(Command::Drop(Spot::NearRight)),
            Control::Stow | Control::Equip | Control::Eat => self.pack(situation, press),

            Control::Hand => self.shortcut = Some(Layer::Hand),
            Control::Actions => self.shortcut = party.leader.and(Some(Layer::Fighters)),
            Control::Magic => self.shortcut = party.caster.and(Some(Layer::Casters)),
            Control::Focus if layer != Layer::Focus => self.shortcut = Some(Layer::Focus),
            Control::Back | Control::Focus | Control::CloseInventory
                if game.panels().lifted.is_some() =>
            {
                self.put_icon_back(game);
            }
            Control::Back | Control::Focus => self.shortcut = None,
            // A pad without sticks has no button to spare for taking a rune back.
            Control::Cancel => {
                self.shortcut = None;
                if layer == Layer::Runes {
                    self.await_long(LongPress::TakeBack, press);
                }
            }

            Control::Strike
            | Control::Strike1
            | Control::Strike2
            | Control::Strike3
            | Control::Strike4 => {
                self.fight.push(Errand::Strike(champion(&Control::STRIKES)));
                self.shortcut = None;
            }
            Control::Choice1 | Control::Choice2 | Control::Choice3 | Control::Choice4 => {
                self.choose(game, champion(&Control::CHOICES)?, press);
            }
            Control::Rune1
            | Control::Rune2
            | Control::Rune3
            | Control::Rune4
            | Control::Rune5
            | Control::Rune6 => {
                let column = control.place_in(&Control::RUNES)? as u8;
                self.plan.push_back(Command::Rune(column));
                self.long_press = None;
                if spells::can_pay(game, column) {
                    self.await_long(LongPress::Cast, press);
                }
            }
            Control::Cast => self.finish(game, LongPress::Cast, at),
            Control::Recast => self.finish(game, LongPress::Recast, at),
            Control::TakeBack => self.finish(game, LongPress::TakeBack, at),

            Control::Inventory => command = toggle(party.leader),
            Control::Inventory1
            | Control::Inventory2
            | Control::Inventory3
            | Control::Inventory4 => {
                command = toggle(champion(&Control::INVENTORIES));
            }
            Control::CloseInventory if party.candidate().is_some() => {
                command = Some(Command::CancelMirror)
            }
            Control::CloseInventory => command = Some(Command::CloseInventory),
            Control::Previous | Control::Next if layer == Layer::Renaming => {
                command = Some(Command::NameKey(RETURN));
            }
            Control::Previous => command = toggle(neighbour(game, -1)),
            Control::Next => command = toggle(neighbour(game, 1)),
            Control::Lead if party.candidate().is_some() => {}
            Control::Lead => command = game.panels().inventory.map(Command::Leader),
            Control::Look => {
                self.holder = Some(Holder::Press(source));
                command = Some(Command::Look);
            }
            // The button for it is in the inventory.
            Control::Sleep if party.leader.is_some() && party.candidate().is_none() => {
                let open = toggle(party.leader).filter(|_| layer != Layer::Inventory);
                self.plan.extend(open.into_iter().chain([Command::Sleep]));
            }

            Control::Up | Control::Down | Control::Left | Control::Right => {
                self.shift(situation, control.nav()?)
            }
            Control::Accept => {
                self.holder = Some(Holder::Press(source));
                match self.cursor.focus(situation, layer)?.deed {
                    Deed::Command(focused) => command = Some(focused),
                    Deed::Save => return Some(Request::SaveDialog),
                    Deed::Nothing => {}
                }
            }
            Control::Erase => command = Some(Command::NameKey(BACKSPACE)),
            Control::NameDone => command = Some(Command::NameOk),
            Control::Wake => command = Some(Command::Wake),
            Control::Freeze => self.plan.push_back(Command::Freeze),
            Control::Unfreeze => command = Some(Command::Unfreeze),
            _ => return control.request(),
        }
        if let Some(command) = command {
            self.queue.push(Wish::Command(command));
        }
        None
    }

    /// Takes a key for the name that is being typed, and says whether it did.
    pub fn type_in(&mut self, game: &Game, typed: char) -> bool {
        let Some(renaming) = &game.panels().renaming else {
            return false;
        };
        self.plan.push_back(match u8::try_from(typed) {
            Ok(RETURN) if renaming.in_title => Command::NameOk,
            Ok(code @ (RETURN | BACKSPACE | b' '..=b'~')) => Command::NameKey(code),
            _ => return false,
        });
        true
    }

    pub fn shift(&mut self, situation: Situation, nav: Nav) {
        let layer = self.layer(situation.game);
        if Control::Accept.is_live(layer) {
            self.cursor.shift(situation, layer, nav);
        }
    }

    /// Carries out a press that has lasted long enough.
    pub fn check_long_press(&mut self, game: &Game, now: Duration) {
        if let Some((_, long_press, _)) = self.long_press.take_if(|(.., due)| now >= *due) {
            self.finish(game, long_press, now);
        }
    }

    fn await_long(&mut self, long_press: LongPress, press: Press) {
        self.long_press = Some((press.source, long_press, press.at + LONG_PRESS));
    }

    fn finish(&mut self, game: &Game, what: LongPress, now: Duration) {
        let Some(caster) = game.party().caster else {
            return;
        };
        (self.shortcut, self.long_press) = (None, None);
        match what {
            LongPress::Cast => self.plan.push_back(Command::Cast),
            LongPress::Recast => match self.spells.again(game, caster) {
                commands if commands.is_empty() => self.say("NO SPELL TO CAST AGAIN", now),
                commands => self.plan.extend(commands),
            },
            LongPress::TakeBack => {
                self.plan.push_back(Command::DeleteRune);
                self.shortcut = Some(Layer::Runes);
            }
        }
    }

    fn walk(&mut self, command: Command, press: Press) {
        self.queue.push(Wish::Move(command, press.source, press.at));
    }

    /// The four choices are the four champions, or the three actions and PASS.
    fn choose(&mut self, game: &Game, choice: ChampionIndex, press: Press) {
        match self.shortcut {
            Some(Layer::Fighters) if fight::is_ready(game, choice) => {
                self.fight.push(Errand::OpenMenu(choice));
                self.shortcut = Some(Layer::Actions);
            }
            Some(Layer::Actions) => self.fight.push(match choice.index() {
                3 => Errand::Pass,
                line => Errand::Act(line as u8),
            }),
            Some(Layer::Casters) if game.party().is_alive(choice) => {
                if game.party().caster != Some(choice) {
                    self.plan.push_back(Command::Caster(choice));
                }
                self.shortcut = Some(Layer::Runes);
                self.await_long(LongPress::Recast, press);
            }
            _ => {}
        }
    }

    fn pack(&mut self, situation: Situation, press: Press) {
        let game = situation.game;
        let focused = self.cursor.focused_command(situation, self.layer(game));
        let Some(subject) = Subject::find(game, focused) else {
            return;
        };
        let commands = match press.control {
            Control::Stow => subject.stow(game),
            Control::Equip => subject.equip(game),
            _ => subject.eat(game),
        };
        if commands.is_none() && press.control == Control::Stow {
            self.say("NO ROOM", press.at);
        }
        self.plan.extend(commands.into_iter().flatten());
        self.shortcut.take_if(|layer| *layer == Layer::Hand);
    }
}

/// The living champion before or after the one whose inventory is open.
fn neighbour(game: &Game, by: isize) -> Option<ChampionIndex> {
    let open = game.panels().inventory?.index() as isize;
    let others =
        (1..4).filter_map(|steps| ChampionIndex::new((open + by * steps).rem_euclid(4) as usize));
    others.into_iter().find(|&who| game.party().is_alive(who))
}
