//! The application played without a window, on the built-in adventure.

mod aids;
mod backup;
mod chaos;
mod cold_beacon;
mod comforts;
mod corruption;
mod flow;
mod fuzz;
mod games;
mod histories;
mod languages;
mod making;
mod options;
mod owners;
mod releases;
mod rewind;
mod saving;
mod smooth;
mod touching;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use torchlit_adventure as adventure;
use torchlit_assets::failure::Failure;
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::save::Save;
use torchlit_game::recording::Script;
use torchlit_game::{Fate, Game, Rules};
use torchlit_screen::art::Art;

use super::*;
use crate::host::memory::MemoryHost;
use crate::input::{Key, Modifiers, MouseButton};
use crate::play::Rerun;
use crate::play::TICK;
use crate::saves::{self, Companion, SaveKind, SaveSlot, encode};
use crate::{library, pages};

const PORTRAIT: (i32, i32) = (112, 82);
const RESURRECT: (i32, i32) = (130, 115);

struct Player {
    app: App,
    now: Duration,
    has_quit: bool,
    home: Rc<MemoryHost>,
    recording: Rc<RefCell<String>>,
}

impl RecordingSink for Rc<RefCell<String>> {
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure> {
        self.borrow_mut().replace_range(kept.., text);
        Ok(())
    }
}

impl Player {
    fn at_entrance(home: Rc<MemoryHost>) -> Self {
        Self::at_entrance_of(adventure::files(None).unwrap(), home)
    }

    fn at_entrance_of(files: GameFiles, home: Rc<MemoryHost>) -> Self {
        let host: Rc<dyn Host> = home.clone();
        let opened = library::prepare(&host, files, None, None);
        let setup = Setup {
            seed: 1987,
            ..opened.setup
        };
        let mut player = Self {
            app: App::new(setup, Sequence::entrance(), host),
            now: Duration::ZERO,
            has_quit: false,
            home,
            recording: Rc::default(),
        };
        player.app.greet();
        player.app.record_on(Box::new(player.recording.clone()));
        player.wait(0.1);
        player
    }

    fn newcomer() -> Self {
        Self::at_entrance(MemoryHost::new())
    }

    /// Has entered the dungeon and taken the first champion.
    fn with_champion() -> Self {
        let mut player = Self::newcomer();
        player.press("Enter Space W W Q");
        player.click(PORTRAIT);
        player.click(RESURRECT);
        assert!(player.game().can_save());
        player
    }

    /// Plays on from an edited copy of the game.
    fn edit(&mut self, change: impl FnOnce(&mut Save)) {
        let mut save = self.game().to_save();
        change(&mut save);
        let start = Start::saved(save.write().unwrap(), Rules::DOS, &self.app.setup.art);
        self.app.begin(start.unwrap());
    }

    /// Leaves the champion with a few seconds to live.
    fn doom(&mut self) {
        self.edit(|save| {
            let champion = &mut save.champions[0];
            (champion.health.current, champion.stamina.current) = (1, 0);
            (champion.food, champion.water) = (-1024, -1024);
        });
    }

    /// Comes round only when the application asks, as the window does.
    fn wait(&mut self, seconds: f32) {
        let until = self.now + Duration::from_secs_f32(seconds);
        assert!(
            until < Duration::from_hours(2),
            "the test waits for what never comes"
        );
        loop {
            self.app.advance(self.now);
            self.has_quit |= self.app.outputs().any(|it| matches!(it, Output::Quit));
            if self.now == until || self.has_quit {
                return;
            }
            assert!(self.app.next_change() > self.now, "it would never sleep");
            self.now = self.app.next_change().min(until);
        }
    }

    fn hold(&mut self, name: &str, seconds: f32) {
        let (alt, name) = name
            .strip_prefix("Alt+")
            .map_or((false, name), |name| (true, name));
        let key = Key::named(name).unwrap();
        let down = Event::KeyDown {
            key,
            typed: name.parse().ok(),
            modifiers: Modifiers {
                alt,
                ..Modifiers::default()
            },
            repeat: false,
        };
        self.app.feed(down, self.now);
        self.wait(seconds);
        self.app.feed(Event::KeyUp(key), self.now);
        self.wait(0.0);
    }

    fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.hold(name, 0.0);
            self.wait(0.7);
        }
    }

    fn click(&mut self, (x, y): (i32, i32)) {
        let left = MouseButton::Left;
        for event in [
            Event::MouseMoved { x, y },
            Event::MouseDown(left),
            Event::MouseUp(left),
        ] {
            self.app.feed(event, self.now);
        }
        self.wait(0.7);
    }

    fn game(&self) -> &Game {
        &self.app.session.as_ref().expect("no game is on").game
    }

    fn slots(&self) -> Vec<SaveSlot> {
        self.app.setup.saves.slots()
    }

    fn kinds(&self) -> Vec<SaveKind> {
        self.slots().iter().map(|slot| slot.kind).collect()
    }

    fn saves_folder(&self) -> PathBuf {
        self.app.setup.saves.location()
    }

    /// Plays a script from its start, for comparing with the game in progress.
    fn replay(&self, text: &str) -> Game {
        let setup = &self.app.setup;
        let mut rerun = Rerun::new(setup.scripted(text.parse().unwrap()).unwrap());
        loop {
            if !rerun.replay.is_played_out(&rerun.game) {
                rerun.tick(None, &mut ());
            } else if !rerun.go_on(&setup.dungeon, &setup.art).unwrap() {
                return rerun.game;
            }
        }
    }

    #[track_caller]
    fn assert_recording_replays(&self) {
        assert!(self.replay(&self.recording.borrow()) == *self.game());
    }

    fn damage(&self, slot: &SaveSlot) {
        let mut bytes = self.home.get(&slot.path);
        bytes[2400..2600].fill(0xA5);
        self.home.put(&slot.path, bytes);
    }
}
