//! Which buttons there are at each moment, what they show and what they do.

use torchlit_game::{ChampionIndex, Command, Game, Slot};
use torchlit_screen::frame::{Point, Rect};
use torchlit_screen::interface::hotspots::{self, Deed, Hotspot};
use torchlit_screen::interface::layout::{self as screen, StatusBox};
use torchlit_screen::look::inset;
use torchlit_screen::view::Targets;

use super::layout::{Layout, Thumb, Thumb::*, cell, cells};
use crate::input::Control;

/// What the player is looking at.
#[derive(Clone, Copy)]
pub enum Front<'a> {
    Play(&'a Game, &'a Targets),
    /// A menu, a dialog, the title or the entrance.
    Menu,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub area: Rect,
    pub does: Does,
    pub(super) face: Face,
    pub(super) look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Does {
    /// It is held for as long as the finger stays.
    Control(Control),
    /// For blows and runes, which must not wait behind a step.
    Command(Command),
    /// Stands for the hotspot at this place in the frame.
    Click(Command, Point),
    /// Shows what is in the hand, which can be dragged from it.
    Hold,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Face {
    Words(String),
    Icon(u8),
    /// This much of the frame, so that every edition's buttons have its own pictures and words.
    Copy(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Large,
    Chosen,
    Busy,
}

impl<'a> Front<'a> {
    pub(super) fn game(self) -> Option<&'a Game> {
        match self {
            Self::Play(game, _) => Some(game),
            Self::Menu => None,
        }
    }
}

struct Panes<'a> {
    layout: &'a Layout,
    hotspots: Vec<Hotspot>,
    buttons: Vec<Button>,
}

pub fn offer(layout: &Layout, front: Front) -> Vec<Button> {
    let mut panes = Panes {
        layout,
        hotspots: front.game().map(hotspots::interface).unwrap_or_default(),
        buttons: Vec::new(),
    };
    match front.game() {
        None => panes.menu(),
        Some(game) if game.panels().frozen => panes.resting("GO ON", Control::Unfreeze),
        Some(game) if game.party().asleep => panes.resting("WAKE UP", Control::Wake),
        Some(game) if game.panels().renaming.is_some() => panes.renaming(),
        Some(game) => match game.panels().inventory {
            Some(who) => panes.inventory(game, who),
            None => panes.dungeon(game),
        },
    }
    panes.buttons
}

/// For the log.
pub fn listed(buttons: &[Button]) -> String {
    let line = |Button { area, does, .. }: &Button| {
        let name = match does {
            Does::Control(control) => control.name().to_owned(),
            Does::Command(command) | Does::Click(command, _) => format!("{command:?}"),
            Does::Hold => "held".to_owned(),
        };
        format!(
            "{name} @ {} {} {} {}",
            area.x, area.y, area.width, area.height
        )
    };
    Vec::from_iter(buttons.iter().map(line)).join("; ")
}

impl Panes<'_> {
    fn add(&mut self, thumb: Thumb, units: Rect, does: Does, face: Face) -> &mut Button {
        self.buttons.push_mut(Button {
            area: self.layout.place(thumb, units),
            does,
            face,
            look: Look::Plain,
        })
    }

    fn control(&mut self, thumb: Thumb, units: Rect, words: &str, control: Control) -> &mut Button {
        let face = Face::Words(words.to_owned());
        self.add(thumb, units, Does::Control(control), face)
    }

    /// A larger twin of a hotspot, if the screen has it just now.
    fn twin(&mut self, thumb: Thumb, units: Rect, command: Command) -> Option<&mut Button> {
        let mut hotspots = self.hotspots.iter();
        let area = hotspots.find(|it| it.deed == Deed::Command(command))?.area;
        let does = Does::Click(command, area.centre());
        Some(self.add(thumb, units, does, Face::Copy(area)))
    }

    fn menu(&mut self) {
        self.control(Left, cell(0, 0), "MENU", Control::Menu);
        self.control(Left, Rect::new(4, 8, 4, 3), "UP", Control::Up);
        self.control(Left, Rect::new(0, 11, 4, 3), "LEFT", Control::Left);
        self.control(Left, Rect::new(4, 11, 4, 3), "DOWN", Control::Down);
        self.control(Left, Rect::new(8, 11, 4, 3), "RIGHT", Control::Right);
        self.control(Right, cells(0, 3, 2, 1), "< PAGE", Control::Previous);
        self.control(Right, cells(2, 3, 2, 1), "PAGE >", Control::Next);
        self.control(Right, Rect::new(0, 8, 12, 3), "BACK", Control::Back);
        self.control(Right, Rect::new(0, 11, 12, 3), "OK", Control::Accept)
            .look = Look::Large;
    }

    fn resting(&mut self, words: &str, control: Control) {
        self.control(Left, cell(0, 0), "MENU", Control::Menu);
        self.control(Right, cells(0, 0, 4, 2), words, control).look = Look::Large;
    }

    fn renaming(&mut self) {
        self.control(Left, cells(0, 0, 4, 1), "ERASE", Control::Erase);
        self.control(Right, cells(0, 0, 2, 1), "TITLE", Control::Next);
        self.control(Right, cells(2, 0, 2, 1), "OK", Control::NameDone);
    }

    /// The left thumb walks and carries. The right one casts and strikes.
    fn dungeon(&mut self, game: &Game) {
        use Control::{Backward, Forward, StepLeft, StepRight, TurnLeft, TurnRight};
        self.control(Left, cell(0, 0), "MENU", Control::Menu);
        self.control(Left, cell(1, 0), "MAP", Control::Map);
        self.control(Left, cells(2, 0, 2, 1), "JOURNAL", Control::Journal);
        self.champions(game, 1);
        self.control(Left, cells(0, 2, 2, 1), "USE", Control::Use);
        if self.hand(game, 3) {
            self.control(Left, cells(2, 2, 2, 1), "THROW", Control::ThrowRight);
            self.control(Left, cell(3, 3), "DROP", Control::DropRight);
        }
        let moves = [TurnLeft, Forward, TurnRight, StepLeft, Backward, StepRight];
        for ((control, (_, arrow)), at) in moves.into_iter().zip(screen::ARROW_BUTTONS).zip(0..) {
            let units = Rect::new(at % 3 * 4, 8 + at / 3 * 3, 4, 3);
            self.add(
                Left,
                units,
                Does::Control(control),
                Face::Copy(inset(arrow, 3)),
            );
        }
        self.spells(game);
        self.blows(game);
    }

    /// A row that opens the inventories.
    fn champions(&mut self, game: &Game, row: i32) {
        for who in game.party().living() {
            let (units, name) = (cell(who.index() as i32, row), &game.party()[who].name);
            let button = self.control(Left, units, name, Control::INVENTORIES[who.index()]);
            if game.panels().inventory == Some(who) {
                button.look = Look::Chosen;
            }
        }
    }

    /// A row for what is carried, if anything is.
    fn hand(&mut self, game: &Game, row: i32) -> bool {
        let Some(held) = game.party().hand else {
            return false;
        };
        (self.add(Left, cell(0, row), Does::Hold, Face::Icon(game.icon(held)))).look = Look::Chosen;
        self.control(Left, cell(1, row), "PACK", Control::Stow);
        self.control(Left, cell(2, row), "WEAR", Control::Equip);
        true
    }

    fn spells(&mut self, game: &Game) {
        let party = game.party();
        let Some(caster) = party.caster else { return };
        let mut add = |units, command, face, look| {
            self.add(Right, units, Does::Command(command), face).look = look;
        };
        for who in party.living() {
            let look = [Look::Plain, Look::Chosen][usize::from(who == caster)];
            let name = Face::Words(party[who].name.to_string());
            add(
                cell(who.index() as i32, 0),
                Command::Caster(who),
                name,
                look,
            );
        }
        for (column, at) in (0..6).zip(0..) {
            let units = Rect::new(at % 3 * 4, 2 + at / 3 * 2, 4, 2);
            let rune = Face::Copy(Rect::at(screen::rune(column).corner().moved(2, 1), 9, 9));
            add(units, Command::Rune(column), rune, Look::Plain);
        }
        let spell = match party[caster].runes.entered() {
            [] => Face::Words("CAST".to_owned()),
            _ => Face::Copy(Rect::at(screen::CAST.corner().moved(5, 1), 38, 9)),
        };
        add(cells(0, 3, 2, 1), Command::Cast, spell, Look::Plain);
        let erase = Face::Copy(inset(screen::DELETE_RUNE, 1));
        add(cell(2, 3), Command::DeleteRune, erase, Look::Plain);
        self.control(Right, cell(3, 3), "REDO", Control::Recast);
    }

    fn blows(&mut self, game: &Game) {
        let party = game.party();
        if let Some(menu) = game.action_area().menu() {
            for (line, row) in (0..menu.actions.len() as u8).zip(4..) {
                let name = Rect::at(screen::action_line(line).corner().moved(5, 1), 74, 9);
                let does = Does::Command(Command::Action(line));
                self.add(Right, cells(0, row, 3, 1), does, Face::Copy(name));
            }
            let pass = Face::Words("PASS".to_owned());
            self.add(Right, cells(3, 4, 1, 3), Does::Command(Command::Pass), pass);
            return;
        }
        for who in party.living() {
            let weapon = Face::Copy(StatusBox::of(who).hand(Slot::ACTION_HAND));
            let does = Does::Command(Command::ActionMenu(who));
            let button = self.add(Right, cell(who.index() as i32, 4), does, weapon);
            if party[who].busy {
                button.look = Look::Busy;
            }
        }
        if party.leader.is_some() {
            self.control(Right, cells(0, 5, 4, 2), "STRIKE", Control::Strike)
                .look = Look::Large;
        }
    }

    /// The body is on the left, in its own shape. The backpack and a chest are on the right.
    fn inventory(&mut self, game: &Game, who: ChampionIndex) {
        #[rustfmt::skip]
        let body = [
            (Slot::HEAD, 1, 1), (Slot::NECK, 3, 1),
            (Slot::READY_HAND, 0, 2), (Slot::TORSO, 1, 2), (Slot::ACTION_HAND, 2, 2),
            (Slot::POUCHES[0], 0, 3), (Slot::LEGS, 1, 3), (Slot::QUIVER[0], 2, 3), (Slot::QUIVER[1], 3, 3),
            (Slot::POUCHES[1], 0, 4), (Slot::FEET, 1, 4), (Slot::QUIVER[2], 2, 4), (Slot::QUIVER[3], 3, 4),
        ];
        for (slot, column, row) in body {
            self.twin(Left, cell(column, row), Command::Slot(who, slot));
        }
        self.twin(Left, cell(0, 1), Command::Look);
        self.twin(Left, cell(2, 1), Command::Consume);
        self.twin(Left, cell(2, 1), Command::ShowFood);
        if game.party().candidate().is_some() {
            return self.mirror();
        }
        self.champions(game, 0);
        self.hand(game, 5);
        self.control(Left, cells(0, 6, 2, 1), "SLEEP", Control::Sleep);
        self.control(Left, cells(2, 6, 2, 1), "LEAD", Control::Lead);
        for (slot, at) in Slot::backpack().zip(0..) {
            self.twin(Right, cell(at % 4, at / 4), Command::Slot(who, slot));
        }
        self.control(Right, cells(1, 4, 3, 1), "CLOSE", Control::CloseInventory);
        for (place, at) in (0..screen::CHEST_SLOTS.len() as u8).zip(0..) {
            self.twin(
                Right,
                cell(at % 4, 5 + at / 4),
                Command::ChestSlot(who, place),
            );
        }
    }

    fn mirror(&mut self) {
        let [resurrect, reincarnate, (cancel, _)] = hotspots::MIRROR_CHOICES;
        for ((command, area), row) in [(resurrect, 0), (reincarnate, 3)] {
            if let Some(button) = self.twin(Right, cells(0, row, 4, 3), command) {
                button.face = Face::Copy(inset(area, 3));
            }
        }
        if let Some(button) = self.twin(Right, cells(0, 6, 4, 1), cancel) {
            button.face = Face::Words("CANCEL".to_owned());
        }
    }
}
