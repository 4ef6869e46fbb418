//! What each control does.

use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Game, Side, Spot, Step};
use torchlit_screen::interface::hotspots::{BACKSPACE, Deed, RETURN};
use torchlit_screen::interface::{hotspots, layout};
use torchlit_screen::look::without_accent;

use super::fight::Errand;
use super::queue::Wish;
use super::shortcuts::Later;
use super::{Holder, Play, Situation, aims};
use crate::input::{Control, Device, Layer, Nav, Request, Source};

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
            control, source, ..
        } = press;
        let (party, layer) = (game.party(), self.layer(game));
        let toggle = |who: Option<ChampionIndex>| hotspots::toggle_inventory(game, who?);
        let champion = |set: &[Control]| control.place_in(set).and_then(ChampionIndex::new);
        let mut command = None;
        let control = match layer {
            _ if layer.opener() != Some(control) => control,
            Layer::Inventory => Control::CloseInventory,
            _ => Control::Cancel,
        };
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
            Control::NextTarget | Control::OtherPlace => self.cursor.cycle(situation, 1),
            Control::PreviousTarget => self.cursor.cycle(situation, -1),
            Control::ThrowLeft => command = aims::throw(game, targets, Side::Left),
            Control::ThrowRight => command = aims::throw(game, targets, Side::Right),
            Control::DropLeft => command = Some(Command::Drop(Spot::NearLeft)),
            Control::DropRight => command = Some(Command::Drop(Spot::NearRight)),
            Control::Stow | Control::Equip | Control::Eat => {
                let focused = self.cursor.focused_command(situation, layer);
                match (control, layer, source.device()) {
                    (Control::Equip, Layer::Inventory, Device::Pad) => {
                        self.equip_or_stow(game, focused, press);
                    }
                    (Control::Eat, ..) if is_on_runes(game, focused) => {
                        self.cursor.put(game, layer, layout::CAST.centre());
                        command = Some(Command::Cast);
                    }
                    _ => self.pack(game, focused, control),
                }
            }

            Control::Hand => self.shortcut = Some(Layer::Hand),
            Control::Actions => self.shortcut = party.leader.and(Some(Layer::Fighters)),
            Control::Magic => self.open_magic(game, press),
            Control::Focus if layer != Layer::Focus => self.shortcut = Some(Layer::Focus),
            Control::Back | Control::Focus | Control::CloseInventory
                if game.panels().lifted.is_some() =>
            {
                self.put_icon_back(game);
            }
            Control::Back | Control::Focus => self.shortcut = None,
            Control::Cancel => self.back_out(press),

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
            Control::Champion1 | Control::Champion2 | Control::Champion3 | Control::Champion4 => {
                self.choose(game, champion(&Control::CHAMPIONS)?, press);
            }
            Control::Action1 | Control::Action2 | Control::Action3 => {
                self.choose(game, champion(&Control::ACTIONS)?, press);
            }
            Control::Rune1
            | Control::Rune2
            | Control::Rune3
            | Control::Rune4
            | Control::Rune5
            | Control::Rune6 => {
                self.enter_rune(game, control.place_in(&Control::RUNES)? as u8, press);
            }
            Control::Cast => self.finish(game, Later::Cast),
            Control::Recast => self.finish(game, Later::Recast),
            Control::TakeBack => {
                self.awaited = None;
                self.plan.push_back(Command::DeleteRune);
            }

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
        self.plan
            .push_back(match u8::try_from(without_accent(typed).unwrap_or(typed)) {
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

    fn walk(&mut self, command: Command, press: Press) {
        self.queue.push(Wish::Move(command, press.source, press.at));
    }
}

/// Potions are brewed with an inventory open, where the button that casts is otherwise for eating.
pub fn is_on_runes(game: &Game, focused: Option<Command>) -> bool {
    matches!(focused, Some(Command::Rune(_))) && game.party().hand.is_none()
}

/// The living champion before or after the one whose inventory is open.
fn neighbour(game: &Game, by: isize) -> Option<ChampionIndex> {
    let open = game.panels().inventory?.index() as isize;
    let others =
        (1..4).filter_map(|steps| ChampionIndex::new((open + by * steps).rem_euclid(4) as usize));
    others.into_iter().find(|&who| game.party().is_alive(who))
}
