//! A game with the real input in front of it, and a clock that the test turns.

use std::time::Duration;

use torchlit_adventure as adventure;
use torchlit_game::{ChampionIndex, Command, Game, ObjectKind, Pace, Rules, Side, Slot, Step};
use torchlit_screen::art::Art;
use torchlit_screen::interface::Guide;
use torchlit_screen::view::View;

use crate::samples::adventure_art;

use crate::input::source::Chord;
use crate::input::{
    Button, Event, InputState, Layer, MouseButton, Order, PadEvent, PadId, PadInfo, Request,
};

pub const TICK: u64 = 220;
pub const PAD: PadId = PadId(0);
pub const FIRST: ChampionIndex = ChampionIndex::ALL[0];
pub const SECOND: ChampionIndex = ChampionIndex::ALL[1];

pub struct Rig<'a> {
    pub game: Game,
    pub art: &'a Art,
    pub view: View,
    pub input: InputState,
    pub now: Duration,
    /// When the tick is over. With none, presses take no game time.
    pub tick_ends: Option<Duration>,
    pub commands: Vec<Command>,
    pub requests: Vec<Request>,
    pub presses: usize,
    pub lacks_triggers: bool,
}

impl Rig<'static> {
    /// The start of the built-in adventure.
    pub fn alone() -> Self {
        let game = Game::new(&adventure::dungeon().unwrap(), Rules::DOS, 1).unwrap();
        let mut rig = Self::new(game, adventure_art());
        rig.tick_ends = Some(Duration::ZERO);
        rig.tick();
        rig
    }

    /// A little further on, at (7, 2) and facing east, with a harpooner and a wizard.
    pub fn party() -> Self {
        let mut rig = Self::alone();
        for steps in [2, 4] {
            rig.obey(&vec![Command::Step(Step::Forward); steps]);
            rig.obey(&[
                Command::Turn(Side::Left),
                Command::TouchWall,
                Command::Resurrect,
            ]);
            rig.obey(&[Command::Turn(Side::Right)]);
        }
        rig.wait(5 * TICK);
        rig
    }
}

impl<'a> Rig<'a> {
    pub fn new(game: Game, art: &'a Art) -> Self {
        Self {
            game,
            art,
            view: View::new(),
            input: InputState::default(),
            now: Duration::ZERO,
            tick_ends: None,
            commands: Vec::new(),
            requests: Vec::new(),
            presses: 0,
            lacks_triggers: false,
        }
    }

    /// Plays on with a pad like the Super Nintendo's.
    pub fn retro(mut self) -> Self {
        let info = PadInfo {
            lacks_triggers: true,
            lacks_sticks: true,
            ..PadInfo::default()
        };
        self.send(Event::Pad(PAD, PadEvent::Connected(info)));
        self.lacks_triggers = true;
        self
    }

    /// Sets the scene, a tick for each command, without going through the input.
    pub fn obey(&mut self, commands: &[Command]) {
        for &command in commands {
            self.game.obey(command);
            self.tick();
        }
    }

    fn tick(&mut self) {
        self.game.run_events();
        self.view.paint(&self.game, self.art);
        self.game.finish_tick();
        self.tick_ends = Some(self.now + Duration::from_millis(TICK));
    }

    pub fn poll(&mut self) {
        while let Some(order) = self
            .input
            .poll_play(self.now, &self.game, self.view.targets())
        {
            match order {
                Order::Request(request) => self.requests.push(request),
                Order::Command(command) => {
                    self.commands.push(command);
                    assert!(self.commands.len() < 1000, "{command:?} comes without end");
                    if self.game.obey(command) == Pace::TickEnds && self.tick_ends.is_some() {
                        self.tick();
                    }
                }
            }
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 20 {
            self.now += Duration::from_millis(20);
            if self.tick_ends.is_some_and(|end| self.now >= end) {
                self.tick();
            }
            self.poll();
        }
    }

    pub fn send(&mut self, event: Event) {
        self.input.feed(event, self.now);
        self.poll();
    }

    pub fn down(&mut self, button: Button) {
        let is_trigger = matches!(button, Button::LeftTrigger | Button::RightTrigger);
        assert!(
            !(is_trigger && self.lacks_triggers),
            "this pad has no {button:?}"
        );
        self.presses += 1;
        self.send(Event::Pad(PAD, PadEvent::Down(button)));
    }

    pub fn up(&mut self, button: Button) {
        self.send(Event::Pad(PAD, PadEvent::Up(button)));
    }

    pub fn hold(&mut self, button: Button, milliseconds: u64) {
        self.down(button);
        self.wait(milliseconds);
        self.up(button);
    }

    pub fn tap(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|&button| self.hold(button, 20));
    }

    /// Taps keys, named as in the settings with spaces between them.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let Chord { key, modifiers } = name.parse().unwrap();
            let typed = name.parse().ok().or((name == "Space").then_some(' '));
            self.send(Event::KeyDown {
                key,
                typed,
                modifiers,
                repeat: false,
            });
            self.wait(40);
            self.send(Event::KeyUp(key));
        }
    }

    pub fn click(&mut self, button: MouseButton, x: i32, y: i32) {
        self.send(Event::MouseMoved { x, y });
        self.send(Event::MouseDown(button));
        self.send(Event::MouseUp(button));
    }

    /// The commands since this was last asked.
    pub fn taken(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn layer(&self) -> Layer {
        self.input.play.layer(&self.game)
    }

    pub fn guide(&self) -> Guide {
        self.input.guide(&self.game, self.view.targets())
    }

    pub fn kind_in(&self, who: ChampionIndex, slot: Slot) -> Option<ObjectKind> {
        self.game.party()[who]
            .slot(slot)
            .map(|id| self.game.object(id).kind)
    }
}
