//! A player who can give any command on a pad without sticks, by the fewest presses that the
//! ordinary way of giving it takes.

use std::collections::VecDeque;

use torchlit_game::{ChampionIndex, Command, Side, Step};
use torchlit_screen::interface::hotspots::Deed;

use super::rig::Rig;
use crate::input::Button::{self, *};
use crate::input::play::{Situation, aims, cursor, fight};
use crate::input::{Layer, Nav, nearest};

const CHOICES: [Button; 4] = [West, North, South, East];
const RUNES: [Button; 6] = [LeftTrigger, West, North, South, East, RightTrigger];
const DIRECTIONS: [(Nav, Button); 4] = [
    (Nav::Up, Up),
    (Nav::Down, Down),
    (Nav::Left, Left),
    (Nav::Right, Right),
];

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
            (_, Command::Release) => self.up(LeftTrigger),
            (Layer::Asleep, Command::Wake) | (Layer::Frozen, Command::Unfreeze) => {
                self.tap(&[South])
            }
            (Layer::Asleep | Layer::Frozen, _) => {}
            (Layer::Renaming, Command::NameOk) => self.tap(&[Start]),
            (Layer::Inventory | Layer::Renaming, _) => self.in_inventory(command),
            _ => self.in_dungeon(command),
        }
        self.commands.contains(&command)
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
            Command::Action(line) => self.in_menu(CHOICES[usize::from(line)]),
            Command::Pass => self.in_menu(East),
            Command::Caster(who) => self.start(&[LeftTrigger, CHOICES[who.index()]]),
            Command::Rune(column) => self.in_runes(RUNES[usize::from(column)], 20),
            Command::Cast => self.in_runes(Start, 20),
            Command::DeleteRune => self.in_runes(Select, 420),
            Command::OpenInventory(_) | Command::Sleep => {
                self.start(&[North]);
                self.in_inventory(command);
            }
            Command::Throw(side) if self.game.party().hand.is_some() => {
                self.start(&[
                    East,
                    if side == Side::Left {
                        LeftTrigger
                    } else {
                        RightTrigger
                    },
                ]);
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
            Command::Consume if self.game.party().hand.is_some() => self.tap(&[RightTrigger]),
            Command::Look => self.down(LeftTrigger),
            _ => self.focus_on(command),
        }
    }

    fn walk(&mut self, button: Button) {
        if self.layer() == Layer::Focus {
            self.tap(&[East]);
        }
        self.tap(&[button]);
    }

    /// Leaves the shortcut that is under way, and begins another.
    fn start(&mut self, buttons: &[Button]) {
        if self.input.play.shortcut.is_some() {
            self.tap(&[Select]);
        }
        self.tap(buttons);
    }

    fn open_menu(&mut self, who: ChampionIndex) {
        if fight::is_ready(&self.game, who) {
            self.start(&[West, CHOICES[who.index()]]);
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

    fn in_runes(&mut self, button: Button, milliseconds: u64) {
        let Some(who) = self.game.party().caster else {
            return;
        };
        if self.layer() != Layer::Runes {
            self.start(&[LeftTrigger, CHOICES[who.index()]]);
        }
        self.hold(button, milliseconds);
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
            while self
                .input
                .play
                .cursor
                .aim(self.situation())
                .is_some_and(|aim| aim.deed != deed)
            {
                self.tap(&[East]);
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
                if let Some(next) = nearest(stop.area, nav, &areas).filter(|&next| !seen[next]) {
                    seen[next] = true;
                    ways.push_back((stops[next], [&way[..], &[button]].concat()));
                }
            }
        }
        None
    }
}
