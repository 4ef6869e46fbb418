//! A player who can give any command on a pad without sticks, or without triggers too, by the fewest
//! presses that the ordinary way of giving it takes. They hold the button for magic while they cast.

use std::collections::VecDeque;

use torchlit_game::{ChampionIndex, Command, Side, Step};
use torchlit_screen::interface::hotspots::Deed;

use super::rig::Rig;
use crate::input::Button::{self, *};
use crate::input::play::{Situation, aims, cursor, fight, presses};
use crate::input::{Layer, Nav};

const CHAMPIONS: [Button; 4] = [Left, Up, Right, Down];
const ACTIONS: [Button; 3] = [North, South, Select];
const RUNES: [Button; 6] = [Left, Up, Right, West, North, South];
const DIRECTIONS: [(Nav, Button); 4] = [
    (Nav::Up, Up),
    (Nav::Down, Down),
    (Nav::Left, Left),
    (Nav::Right, Right),
];
const HOLD: u64 = 420;

impl Rig<'_> {
    /// Presses whatever it takes, and says whether `command` came out.
    pub fn express(&mut self, command: Command) -> bool {
        let command = match command {
            Command::NameKey(key) => Command::NameKey(key.to_ascii_uppercase()),
            _ => command,
        };
        self.commands.clear();
        self.poll();
        match (self.layer(), command) {
            (_, Command::Release) => self.let_go(),
            (Layer::Asleep, Command::Wake) | (Layer::Frozen, Command::Unfreeze) => {
                self.tap(&[South])
            }
            (Layer::Asleep | Layer::Frozen, _) => {}
            (Layer::Renaming, Command::NameOk) => self.tap(&[Select]),
            (Layer::Inventory | Layer::Renaming, _) => self.in_inventory(command),
            _ => self.in_dungeon(command),
        }
        self.commands.contains(&command)
    }

    fn triggers(&self) -> [Button; 2] {
        match self.lacks_triggers {
            true => [LeftShoulder, RightShoulder],
            false => [LeftTrigger, RightTrigger],
        }
    }

    fn let_go(&mut self) {
        self.up(self.triggers()[0]);
        self.up(South);
    }

    fn in_dungeon(&mut self, command: Command) {
        match command {
            Command::Turn(Side::Left) => self.walk(LeftShoulder),
            Command::Turn(Side::Right) => self.walk(RightShoulder),
            Command::Step(Step::Forward) => self.walk(Up),
            Command::Step(Step::Back) => self.walk(Down),
            Command::Step(Step::Left) => self.walk(Left),
            Command::Step(Step::Right) => self.walk(Right),
            Command::ActionMenu(who) => self.open_menu(who),
            Command::Action(line) => self.in_menu(ACTIONS[usize::from(line)]),
            Command::Pass => self.in_menu(East),
            Command::Caster(who) => self.open_runes(who),
            Command::Rune(column) => self.in_runes(RUNES[usize::from(column)]),
            Command::Cast => self.cast(),
            Command::DeleteRune => self.in_runes(Select),
            Command::OpenInventory(_) | Command::Sleep => {
                self.start(&[North]);
                self.in_inventory(command);
            }
            Command::Throw(side) if self.game.party().hand.is_some() => {
                self.start(&[East, self.triggers()[usize::from(side == Side::Right)]]);
            }
            Command::Take(_)
            | Command::Drop(_)
            | Command::PressDoorButton
            | Command::TouchWall
            | Command::UseFountain
            | Command::Knock => self.aim_at(command),
            _ => {
                if self.layer() != Layer::Focus {
                    self.start(&[Select]);
                }
                self.focus_on(command);
            }
        }
    }

    fn in_inventory(&mut self, command: Command) {
        let Some(open) = self.game.panels().inventory else {
            return;
        };
        let focused = (self.input.play.cursor).focused_command(self.situation(), self.layer());
        match command {
            Command::OpenInventory(who) if self.game.party().is_alive(who) => {
                let is_previous = (who.index() + 1) % 4 == open.index();
                for _ in 0..3 {
                    if self.game.panels().inventory != Some(who) {
                        self.tap(&[if is_previous {
                            LeftShoulder
                        } else {
                            RightShoulder
                        }]);
                    }
                }
            }
            Command::CloseInventory | Command::CancelMirror => self.tap(&[East]),
            Command::Leader(who) if who == open => self.tap(&[Select]),
            Command::Cast if !self.lacks_triggers && presses::is_on_runes(&self.game, focused) => {
                self.tap(&[RightTrigger]);
            }
            Command::Look if self.lacks_triggers => {
                self.tap(&self.way_to(Deed::Command(command)).unwrap());
                self.down(South);
            }
            Command::Look => self.down(LeftTrigger),
            Command::Consume if self.game.party().hand.is_some() && !self.lacks_triggers => {
                self.tap(&[RightTrigger]);
            }
            _ => self.focus_on(command),
        }
    }

    fn walk(&mut self, button: Button) {
        let still_walks = match self.layer() {
            Layer::Actions => true,
            Layer::Runes => !self.lacks_triggers && !RUNES.contains(&button),
            _ => false,
        };
        if !still_walks {
            self.start(&[]);
        }
        self.tap(&[button]);
    }

    /// Leaves the shortcut that is under way, with any action menu left open, and begins another.
    fn start(&mut self, buttons: &[Button]) {
        if matches!(self.layer(), Layer::Casters | Layer::Runes) {
            self.wait(HOLD);
            self.let_go();
        }
        match self.input.play.shortcut {
            Some(Layer::Actions) => self.hold(East, HOLD),
            Some(_) => self.tap(&[East]),
            None => {}
        }
        self.tap(buttons);
    }

    fn open_menu(&mut self, who: ChampionIndex) {
        if fight::is_ready(&self.game, who) {
            self.start(&[West, CHAMPIONS[who.index()]]);
        }
    }

    fn in_menu(&mut self, button: Button) {
        let Some(who) = self.game.action_area().acting() else {
            return;
        };
        if self.layer() != Layer::Actions {
            self.open_menu(who);
        }
        self.tap(&[button]);
    }

    /// Runes that were put by are cast without naming the caster again.
    fn cast(&mut self) {
        let again = |who| self.input.play.spells.again(&self.game, who);
        let is_ready = self.game.party().caster.map(again) == Some(vec![Command::Cast]);
        if is_ready && self.layer() != Layer::Runes {
            self.open_magic();
            self.tap(&[self.triggers()[1]]);
        } else {
            self.in_runes(self.triggers()[1]);
        }
    }

    fn open_runes(&mut self, who: ChampionIndex) {
        self.open_magic();
        self.tap(&[CHAMPIONS[who.index()]]);
    }

    fn open_magic(&mut self) {
        if self.lacks_triggers {
            self.start(&[West]);
        } else if self.layer() != Layer::Actions {
            self.start(&[]);
        }
        self.down(self.triggers()[0]);
    }

    fn in_runes(&mut self, button: Button) {
        let Some(who) = self.game.party().caster else {
            return;
        };
        if self.layer() != Layer::Runes {
            self.open_runes(who);
        }
        self.tap(&[button]);
    }

    fn situation(&self) -> Situation<'_> {
        Situation {
            game: &self.game,
            targets: self.view.targets(),
        }
    }

    fn aim_at(&mut self, command: Command) {
        let deed = Deed::Command(command);
        if aims::aims(&self.game, self.view.targets())
            .iter()
            .any(|aim| aim.deed == deed)
        {
            self.start(&[]);
            let aim = |rig: &Self| rig.input.play.cursor.aim(rig.situation());
            while aim(self).is_some_and(|aim| aim.deed != deed) {
                self.tap(&[if self.layer() == Layer::Hand {
                    Select
                } else {
                    East
                }]);
            }
            self.tap(&[South]);
        }
    }

    fn focus_on(&mut self, command: Command) {
        if let Some(way) = self.way_to(Deed::Command(command)) {
            self.tap(&way);
            self.tap(&[South]);
        }
    }

    /// The shortest way from the focus to the stop that does `deed`.
    pub fn way_to(&self, deed: Deed) -> Option<Vec<Button>> {
        let stops = cursor::stops(self.situation(), self.layer());
        let areas: Vec<_> = stops.iter().map(|stop| stop.area).collect();
        let focus = self
            .input
            .play
            .cursor
            .focus(self.situation(), self.layer())?;
        let mut seen: Vec<_> = stops.iter().map(|&stop| stop == focus).collect();
        let mut ways = VecDeque::from([(focus, Vec::new())]);
        while let Some((stop, way)) = ways.pop_front() {
            if stop.deed == deed {
                return Some(way);
            }
            for (nav, button) in DIRECTIONS {
                if let Some(next) =
                    cursor::neighbour(stop.area, nav, &areas).filter(|&next| !seen[next])
                {
                    seen[next] = true;
                    ways.push_back((stops[next], [&way[..], &[button]].concat()));
                }
            }
        }
        None
    }
}
