//! The application played without a window, on the built-in adventure.

mod aids;
mod allocations;
mod corruption;
mod flow;
mod fuzz;
mod options;
mod rewind;
mod saving;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;
use torchlit_formats::save::Save;
use torchlit_game::recording::{Input as Deed, Replay, Script};
use torchlit_game::{Fate, Game, Rules};

use super::*;
use crate::adventure;
use crate::failure::Failure;
use crate::input::{Key, Modifiers, MouseButton};
use crate::storage::{Home, HomeDesk, SaveFolder};

const PORTRAIT: (i32, i32) = (112, 82);
const RESURRECT: (i32, i32) = (130, 115);

struct Player {
    app: App,
    now: Duration,
    has_quit: bool,
    home: Rc<TempDir>,
    recording: Rc<RefCell<String>>,
}

impl Tape for Rc<RefCell<String>> {
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure> {
        self.borrow_mut().replace_range(kept.., text);
        Ok(())
    }
}

impl Player {
    fn at_entrance(home: Rc<TempDir>) -> Self {
        let setup = Setup {
            art: Art::new(adventure::graphics().unwrap()),
            sounds: Sounds::new(None),
            dungeon: adventure::dungeon().unwrap(),
            rules: Rules::DOS,
            ending: None,
            shelf: Box::new(SaveFolder::new(home.path().join("saves"), Vec::new())),
            seed: 1987,
            source: None,
            has_other_dungeon: false,
        };
        let desk = HomeDesk {
            home: Home::at(home.path()),
            rules: Rules::DOS,
        };
        let mut player = Self {
            app: App::new(setup, Sequence::entrance(), Box::new(desk)),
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
        Self::at_entrance(Rc::new(TempDir::new().unwrap()))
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

    fn slots(&self) -> Vec<Slot> {
        self.app.setup.shelf.slots()
    }

    fn kinds(&self) -> Vec<Kind> {
        self.slots().iter().map(|slot| slot.kind).collect()
    }

    fn saves_folder(&self) -> PathBuf {
        self.home.path().join("saves")
    }

    /// Plays a script from its start, for comparing with the game in progress.
    fn replay(&self, text: &str) -> Game {
        let mut script: Script = text.parse().unwrap();
        let Setup { dungeon, art, .. } = &self.app.setup;
        let start = match script.save.take() {
            Some(save) => Start::saved(save, Rules::DOS, art),
            None => Start::new_game(dungeon, Rules::DOS, script.seed().unwrap(), art),
        };
        let mut game = start.unwrap().game;
        let mut replay = Replay::new(script, &game);
        while !replay.is_finished() {
            game.run_events();
            game.finish_tick();
            while let Some(deed) = replay.next_due(&game) {
                Deed::apply(deed, &mut game);
            }
        }
        // A script that ends a game leaves its last tick to run.
        if self.game().fate().is_over() {
            game.run_events();
            game.finish_tick();
        }
        game.effects().for_each(drop);
        game
    }

    #[track_caller]
    fn assert_recording_replays(&self) {
        assert!(self.replay(&self.recording.borrow()) == *self.game());
    }
}

fn damage(path: &Path) {
    let mut bytes = std::fs::read(path).unwrap();
    bytes[2400..2600].fill(0xA5);
    std::fs::write(path, bytes).unwrap();
}
