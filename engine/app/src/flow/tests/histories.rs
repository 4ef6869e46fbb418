//! Random histories of play on two machines, against a record of what really happened.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use chrono::TimeDelta;
use torchlit_formats::graphics::Graphics;
use torchlit_kit::games::seeds::MOMENTS;
use torchlit_kit::{Rng, fuzz, pick};
use torchlit_workshop::dungeon_text;

use super::*;
use crate::saves::RETRY_TICKS;

const MANIFEST: &str = "format = 1\nlevels = ['a', 'b']\nstart = [1, 1]\nfacing = 'north'";
const UPPER: &str = "grid = \"# # # #\\n# . > #\\n# # # #\"
    [[square]]\nat = [1, 0]\nthings = [{ sensor = 'portrait', portrait = 2, ornament = 'mirror' }]
    [[square]]\nat = [1, 1]\nthings = [{ champion = 'WREN' }]
    [[champion]]\nname = 'WREN'\nsex = 'female'\nhealth = 80\nstamina = 70";
const LOWER: &str = "grid = \"# # # #\\n# . < #\\n# # # #\"";

fn files() -> GameFiles {
    static GRAPHICS: LazyLock<Graphics> = LazyLock::new(|| adventure::graphics().unwrap());
    let read = |name: &str| {
        Ok(match name {
            "a.toml" => UPPER,
            "b.toml" => LOWER,
            _ => MANIFEST,
        }
        .into())
    };
    let dungeon = dungeon_text::pack(read).unwrap();
    GameFiles::new(GRAPHICS.clone(), (dungeon, "stairs".into()))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Health {
    Whole,
    Hurt,
    Starving,
}

/// What the test knows of a save.
#[derive(Debug)]
struct Fact {
    serial: usize,
    kind: SaveKind,
    game: u32,
    tick: u32,
    map: u8,
    health: Health,
    parent: Option<PathBuf>,
    /// Play went on from it, or from no more than two minutes before it.
    is_passed: bool,
    has_true_date: bool,
    /// What was in the folder when it was made.
    followed: BTreeSet<PathBuf>,
}

struct World {
    player: Player,
    elsewhere: Rc<MemoryHost>,
    minutes: i64,
    clock_error: TimeDelta,
    facts: HashMap<PathBuf, Fact>,
    in_folder: BTreeSet<PathBuf>,
    /// The save that the game in progress was last written to or read from.
    position: Option<PathBuf>,
    removed: usize,
}

fn health(game: &Game) -> Health {
    match &game.party().champions[0] {
        champion if champion.food < -512 => Health::Starving,
        champion if champion.health.current < 40 => Health::Hurt,
        _ => Health::Whole,
    }
}

impl World {
    fn new() -> Self {
        let mut world = Self {
            player: Player::at_entrance_of(files(), MemoryHost::new()),
            elsewhere: MemoryHost::new(),
            minutes: 0,
            clock_error: TimeDelta::zero(),
            facts: HashMap::new(),
            in_folder: BTreeSet::new(),
            position: None,
            removed: 0,
        };
        world.new_game();
        world
    }

    fn session(&mut self) -> &mut Session {
        self.player.app.session.as_mut().unwrap()
    }

    fn paths(&self) -> Vec<PathBuf> {
        self.player.slots().into_iter().map(|it| it.path).collect()
    }

    fn set_clock(&mut self) {
        self.minutes += 1;
        let start = MemoryHost::new().now();
        let now = start + TimeDelta::minutes(self.minutes) + self.clock_error;
        self.player.home.clock.set(now);
    }

    /// Does something that may save, takes note of the save, and checks what was tidied away.
    fn act(&mut self, act: impl FnOnce(&mut App)) {
        self.set_clock();
        act(&mut self.player.app);
        let slots = self.player.slots();
        for slot in slots.iter().filter(|it| !self.in_folder.contains(&it.path)) {
            assert_eq!(*slot, slots[0], "what was just saved is the newest");
            let game = saves::decode(&self.player.home.get(&slot.path), Rules::DOS).unwrap();
            let parent = self.position.replace(slot.path.clone());
            parent
                .iter()
                .for_each(|it| self.facts.get_mut(it).unwrap().is_passed = true);
            let fact = Fact {
                serial: self.minutes as usize,
                kind: slot.kind,
                game: game.id(),
                tick: game.now(),
                map: game.party().place.map,
                health: health(&game),
                parent,
                is_passed: false,
                has_true_date: self.clock_error.is_zero(),
                followed: self.in_folder.clone(),
            };
            self.facts.insert(slot.path.clone(), fact);
        }
        let before = std::mem::replace(
            &mut self.in_folder,
            slots.into_iter().map(|it| it.path).collect(),
        );
        for gone in before.difference(&self.in_folder) {
            self.assert_was_not_needed(gone);
            self.removed += 1;
        }
    }

    fn way_to<'a>(&'a self, save: &'a PathBuf) -> impl Iterator<Item = &'a PathBuf> {
        std::iter::successors(Some(save), |it| self.facts[*it].parent.as_ref())
    }

    fn assert_was_not_needed(&self, path: &PathBuf) {
        let gone = &self.facts[path];
        assert_ne!(gone.kind, SaveKind::Manual);
        assert!(gone.is_passed, "the end of a line: {path:?}");
        let left = self.in_folder.iter().map(|it| (it, &self.facts[it]));
        let left = Vec::from_iter(left.filter(|(_, it)| it.game == gone.game));
        assert!(
            left.iter().any(|(_, it)| it.tick >= gone.tick),
            "the furthest: {path:?}"
        );

        let is_arrival =
            |it: &Fact| (it.parent.as_ref()).is_none_or(|from| self.facts[from].map != it.map);
        let mut later = left.iter().filter(|(it, _)| !gone.followed.contains(*it));
        let arrives_again = later
            .clone()
            .any(|(_, it)| is_arrival(it) && it.map == gone.map);
        assert!(
            !is_arrival(gone) || arrives_again,
            "the last arrival: {path:?}"
        );
        if gone.health == Health::Whole {
            assert!(
                later.any(|(_, it)| it.health == Health::Whole),
                "the last whole: {path:?}"
            );
            for (end, _) in left.iter().filter(|(_, it)| !it.is_passed) {
                let refuge = self
                    .way_to(end)
                    .find(|it| self.facts[*it].health == Health::Whole);
                assert_ne!(refuge, Some(path), "the last whole party before {end:?}");
            }
        }
    }

    /// However the game is left, it can be had back as it was.
    #[track_caller]
    fn leave(&mut self, how: impl FnOnce(&mut App)) {
        let game = self.player.game().clone();
        self.act(how);
        if game.fate() == Fate::Playing {
            let kept = &self.position.as_ref().expect("it was saved");
            assert!(self.player.home.get(kept) == encode(&game).unwrap());
        }
    }

    fn play(&mut self, ticks: u32) {
        let Session { game, marks, .. } = self.session();
        for _ in 0..ticks {
            game.run_events();
            game.finish_tick();
        }
        marks.note_change();
    }

    fn obey(&mut self, meanings: &str) {
        for meaning in meanings.split(' ') {
            self.play(4);
            let input: torchlit_game::recording::Input = meaning.parse().unwrap();
            input.apply(&mut self.session().game);
        }
        self.play(1);
    }

    fn set_health(&mut self, health: Health) {
        let game = &mut self.session().game;
        let mut save = game.to_save();
        let champion = &mut save.champions[0];
        let (left, stamina, food) = match health {
            Health::Whole => (80, champion.stamina.maximum, 2000),
            Health::Hurt => (2, champion.stamina.maximum, 2000),
            Health::Starving => (1, 0, -1024),
        };
        (champion.health.current, champion.stamina.current) = (left, stamina);
        (champion.food, champion.water) = (food, food);
        *game = Game::load(&save, Rules::DOS).unwrap();
        self.session().marks.note_change();
    }

    fn new_game(&mut self) {
        self.player.app.setup.seed += 1 + self.minutes as u32;
        self.player.app.carry_out(Intent::NewGame);
        self.position = None;
        self.obey("touch_wall resurrect turn_right move_forward");
        self.leave(App::save_if_due);
    }

    /// After a load, which may have been a try again.
    fn note_load(&mut self, left: Option<PathBuf>, loaded: PathBuf) {
        assert_eq!(self.player.game().now(), self.facts[&loaded].tick + 1);
        assert_eq!(self.player.game().id(), self.facts[&loaded].game);
        if let Some(left) = left
            && self.way_to(&left).skip(1).any(|it| *it == loaded)
            && self.facts[&left].tick - self.facts[&loaded].tick <= RETRY_TICKS
        {
            self.facts.get_mut(&left).unwrap().is_passed = true;
        }
        self.position = Some(loaded);
        self.session().marks.note_change();
    }

    fn load(&mut self, slot: SaveSlot, how: impl FnOnce(&mut App)) {
        let was_alive = self.player.game().fate() == Fate::Playing;
        self.player.app.record();
        let recorded = self.player.recording.borrow().clone();
        self.leave(how);
        self.player.app.record();
        assert!(recorded.contains("rules"));
        assert!(self.player.recording.borrow().starts_with(&recorded));
        if was_alive {
            assert_eq!(
                self.player.app.left.as_ref().map(|it| &it.path),
                self.position.as_ref()
            );
        }
        self.note_load(self.position.clone(), slot.path);
    }

    fn quick_load(&mut self) {
        let (game, slots) = (self.player.game().clone(), self.player.slots());
        let is_own = |it: &SaveSlot| {
            let fact = &self.facts[&it.path];
            (fact.kind, fact.game) == (SaveKind::Quick, game.id())
        };
        match slots.into_iter().find(is_own) {
            Some(quick) => self.load(quick, App::quick_load),
            None => {
                self.act(App::quick_load);
                assert!(*self.player.game() == game);
            }
        }
    }

    fn die_and_restart(&mut self, rng: &mut Rng) {
        self.act(|app| app.save(SaveKind::Quick).unwrap());
        self.set_health(Health::Starving);
        for _ in 0..*pick(&[0, 3, 3, 70], rng) {
            self.act(|app| {
                app.save(*pick(&[SaveKind::Quick, SaveKind::Automatic], rng))
                    .unwrap()
            });
        }
        self.play(2000);
        assert_eq!(self.player.game().fate(), Fate::Dead);
        let slot = self.player.app.latest().unwrap();
        let fact = &self.facts[&slot.path];
        assert!(fact.game == self.player.game().id() && fact.health != Health::Starving);
        self.load(slot.clone(), |app| assert!(app.load(&slot)));
    }

    /// Goes to the other machine, and brings this one's folder along.
    fn travel(&mut self) {
        self.leave(App::close);
        let brought = self.paths().remove(0);
        let here = std::mem::replace(&mut self.elsewhere, self.player.home.clone());
        self.player = Player::at_entrance_of(files(), here.clone());
        self.clock_error = TimeDelta::zero();
        self.set_clock();
        let heads = Vec::from_iter(self.paths().into_iter().take(1).chain([brought]));
        for (path, (bytes, _)) in self.elsewhere.files.borrow().iter() {
            here.put(path, bytes);
        }
        self.in_folder = self.paths().into_iter().collect();
        if heads.iter().all(|it| self.facts[it].has_true_date) {
            let newest = heads.iter().max_by_key(|it| self.facts[*it].serial);
            assert_eq!(self.paths().first(), newest);
        }
        self.resume();
    }

    /// Plays on the other machine without bringing anything.
    fn play_apart(&mut self) {
        self.leave(App::close);
        let here = std::mem::replace(&mut self.elsewhere, self.player.home.clone());
        self.player = Player::at_entrance_of(files(), here);
        self.in_folder = self.paths().into_iter().collect();
        self.resume();
    }

    /// The DOS game plays on a little, and saves.
    fn play_in_dos(&mut self) {
        self.clock_error = TimeDelta::zero();
        self.leave(App::keep_game);
        self.set_clock();
        let mut save = self.player.game().to_save();
        save.globals.random ^= 1;
        let path = self.player.saves_folder().join("DMSAVE.DAT");
        self.player.home.put(&path, save.write().unwrap());
        assert_eq!(self.player.app.setup.newest_save().unwrap().path, path);
        self.player.home.remove(&path).unwrap();
    }

    /// A save of the adventure turns up among these, and is loaded.
    fn load_a_stray(&mut self) {
        self.leave(App::keep_game);
        self.set_clock();
        let (home, path) = (
            self.player.home.clone(),
            self.player.saves_folder().join("stray.sav"),
        );
        home.put(&path, MOMENTS[0].write().unwrap());
        assert_ne!(self.player.app.setup.newest_save().unwrap().path, path);
        self.player.app.load(&SaveSlot::at(&path));
        self.player.app.save(SaveKind::Quick).unwrap();
        assert_eq!(self.player.app.setup.saves.name(), adventure::SAVES);
        home.remove(&path).unwrap();
        self.player = Player::at_entrance_of(files(), home);
        assert_eq!(BTreeSet::from_iter(self.paths()), self.in_folder);
        self.resume();
    }

    fn resume(&mut self) {
        self.set_clock();
        match self.player.app.latest() {
            Some(slot) => {
                assert!(self.player.app.load(&slot));
                self.note_load(None, slot.path);
            }
            None => self.new_game(),
        }
    }

    fn step(&mut self, rng: &mut Rng) {
        self.set_health(*pick(&[Health::Whole, Health::Hurt, Health::Hurt], rng));
        self.play(*pick(&[1, 20, 20, 700], rng));
        match rng.u8(..100) {
            0..2 => self.act(|app| app.save(SaveKind::Manual).unwrap()),
            2..28 => self.act(|app| app.save(SaveKind::Quick).unwrap()),
            28..70 => self.leave(App::keep_game),
            70..73 => {
                self.obey("turn_left");
                self.leave(App::save_if_due);
            }
            73..76 => {
                self.leave(|app| app.feed(Event::FocusLost, Duration::ZERO));
                self.player.app.pages.clear();
            }
            76..82 => self.quick_load(),
            82..87 if !self.in_folder.is_empty() => {
                let slot = pick(&self.player.slots(), rng).clone();
                self.load(slot.clone(), |app| app.carry_out(Intent::Load(slot)));
            }
            87..90 => self.die_and_restart(rng),
            90 if rng.bool() => {
                self.leave(|app| app.carry_out(Intent::Entrance));
                self.new_game();
            }
            91..93 => self.travel(),
            93..95 => self.play_apart(),
            95 if rng.bool() => self.play_in_dos(),
            95 => self.load_a_stray(),
            _ => {
                self.clock_error = TimeDelta::days(*pick(&[0, 0, 0, -1, 30, -20_000, 30_000], rng));
                self.set_clock();
            }
        }
    }
}

#[test]
fn no_history_loses_a_game_that_matters() {
    fuzz("histories", 4, |rng| {
        let mut world = World::new();
        (0..400).for_each(|_| world.step(rng));
        assert!(world.removed > 0, "nothing was ever tidied");
        true
    });
}
