//! The mouse: the original's clicks, and those that stand for several of them.

use torchlit_game::{Command, Game};
use torchlit_screen::frame::Point;
use torchlit_screen::interface::hotspots::{self, Deed, Hotspot};
use torchlit_screen::interface::layout;

use super::fight::Errand;
use super::queue::Wish;
use super::{Holder, Play, Situation};
use crate::input::{Control, Layer, Modifiers, MouseButton};

/// What a click with a modifier does to an object. On a weapon or a caster, either repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quick {
    Stow,
    Equip,
}

impl Quick {
    pub fn of(button: MouseButton, modifiers: Modifiers) -> Option<Self> {
        match button {
            MouseButton::Right => None,
            _ if modifiers.ctrl => Some(Self::Equip),
            _ => (modifiers.shift || button == MouseButton::Middle).then_some(Self::Stow),
        }
    }

    pub(super) fn control(self) -> Control {
        match self {
            Self::Stow => Control::Stow,
            Self::Equip => Control::Equip,
        }
    }
}

impl Play {
    pub fn click(&mut self, button: MouseButton, quick: Option<Quick>, at: Point) {
        if button == MouseButton::Left {
            self.holder = Some(Holder::Mouse);
        }
        self.queue.push(match (quick, button) {
            (Some(quick), _) => Wish::QuickClick(at, quick, button),
            (_, MouseButton::Left) => Wish::LeftClick(at),
            (_, MouseButton::Right) => Wish::RightClick(at),
            (_, MouseButton::Middle) => return,
        });
    }

    /// A click on a rune or an action that waits for no step, as the other thumb is walking.
    pub fn tap(&mut self, game: &Game, command: Command) {
        let is_offered = |spot: &Hotspot| spot.deed == Deed::Command(command);
        match command {
            Command::ActionMenu(who) => self.fight.push(Errand::OpenMenu(who)),
            _ if hotspots::interface(game).iter().any(is_offered) => self.plan.push_back(command),
            _ => {}
        }
    }

    /// Sets a shortcut going. Where the place has none, the click is an ordinary one.
    pub(super) fn quick_click(
        &mut self,
        situation: Situation,
        at: Point,
        quick: Quick,
        button: MouseButton,
    ) -> Option<Deed> {
        let Situation { game, targets } = situation;
        let deed = hotspots::left_click(game, targets, at);
        let ordinary = deed.filter(|_| button == MouseButton::Left);
        let is_packing = Control::Stow.is_live(self.layer(game)) && game.party().hand.is_some();
        match deed {
            Some(Deed::Command(Command::ActionMenu(who))) => {
                self.fight.push(Errand::Strike(Some(who)));
            }
            Some(Deed::Command(Command::Caster(who))) => self.recast(game, Some(who)),
            Some(Deed::Command(Command::Cast)) => self.recast(game, game.party().caster),
            Some(Deed::Command(slot @ (Command::Slot(..) | Command::ChestSlot(..)))) => {
                self.pack(game, Some(slot), quick.control());
            }
            Some(Deed::Command(Command::Take(_))) => {
                self.queue.push_first(Wish::PutAway(quick));
                return deed;
            }
            // Shift may be down for walking with the arrow keys.
            Some(Deed::Command(Command::Step(_) | Command::Turn(_))) => return ordinary,
            _ if is_packing => self.pack(game, None, quick.control()),
            _ => return ordinary,
        }
        None
    }

    /// The focus follows the mouse, so that a shortcut key acts on what is pointed at.
    pub fn mouse_moved(&mut self, game: &Game, to: Point) {
        self.cursor.put(game, self.layer(game), to);
        if !layout::FORMATION.contains(to) {
            self.put_icon_back(game);
        }
    }

    /// What a click would do where the mouse is or, without one, where the mark is.
    pub fn pointed_at(&self, situation: Situation, mouse: Option<Point>) -> Option<Command> {
        let deed = match (mouse, self.layer(situation.game)) {
            (Some(at), _) => hotspots::left_click(situation.game, situation.targets, at)?,
            (_, layer @ (Layer::Focus | Layer::Inventory)) => {
                self.cursor.focus(situation, layer)?.deed
            }
            (_, layer) if Control::Use.is_live(layer) => self.cursor.aim(situation)?.deed,
            _ => return None,
        };
        match deed {
            Deed::Command(command) => Some(command),
            _ => None,
        }
    }
}
