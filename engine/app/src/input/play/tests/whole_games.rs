//! Whole games played by pad. `--nocapture` shows how many presses each kind of command took.

use std::collections::BTreeMap;
use std::io::Read;

use torchlit_adventure as adventure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_game::recording::{Input, Replay, Row, Script, Tracer};
use torchlit_game::{Command, Fate, Game, Rules};
use torchlit_kit::reference;
use torchlit_screen::art::Art;

use crate::samples::adventure_art;

use super::rig::Rig;

#[derive(Default)]
struct Tally {
    /// For each kind of command, the presses that each one took.
    presses: BTreeMap<String, Vec<usize>>,
    /// Commands that the pad does not offer, because they would have changed nothing.
    idle: BTreeMap<String, usize>,
    inexpressible: Vec<(u32, Command)>,
}

impl Tally {
    fn give(&mut self, rig: &mut Rig, command: Command) {
        let kind = format!("{command:?}").split('(').next().unwrap().to_owned();
        let before = rig.presses;
        if rig.express(command) {
            return self
                .presses
                .entry(kind)
                .or_default()
                .push(rig.presses - before);
        }
        let mut obeyed = rig.game.clone();
        obeyed.obey(command);
        for game in [&mut obeyed, &mut rig.game] {
            game.effects().for_each(drop);
        }
        if obeyed == rig.game {
            *self.idle.entry(kind).or_default() += 1;
        } else {
            self.inexpressible.push((rig.game.now(), command));
            rig.game = obeyed;
        }
    }

    fn report(&self) {
        for (kind, presses) in &self.presses {
            let mean = presses.iter().sum::<usize>() as f64 / presses.len() as f64;
            let worst = presses.iter().max().unwrap();
            println!(
                "{kind:16} {:5} times, mean {mean:.2}, worst {worst}",
                presses.len()
            );
        }
        println!("Without effect, and not offered: {:?}", self.idle);
        assert_eq!(self.inexpressible, []);
    }
}

/// Plays `script` to the end of the game, showing each row of its trace to `check`.
fn play_by_pad(mut rig: Rig, script: Script, mut check: impl FnMut(Row)) -> Tally {
    let is_in_view = |input| {
        use Command::*;
        matches!(
            input,
            Input::Command(
                Take(_) | Drop(_) | Throw(_) | PressDoorButton | TouchWall | UseFountain | Knock
            )
        )
    };
    // Painting is slow, so the view is painted only when something in it will be used.
    let lines = script.lines.iter().filter(|line| is_in_view(line.input));
    let uses_view: Vec<_> = lines.map(|line| line.tick).collect();
    let mut replay = Replay::new(script, &rig.game);
    let last_tick = replay.last_tick().unwrap() + 100;
    let (mut tally, mut tracer) = (Tally::default(), Tracer::default());
    while !rig.game.fate().is_over() && rig.game.now() < last_tick {
        assert!(
            !rig.game.clock_is_stopped(),
            "stuck at tick {}",
            rig.game.now()
        );
        rig.game.run_events();
        if uses_view.binary_search(&(rig.game.now() + 1)).is_ok() {
            rig.view.paint(&rig.game, rig.art);
        }
        check(tracer.finish_tick(&mut rig.game));
        while let Some(input) = replay.next_due(&rig.game) {
            match input {
                Input::Command(command) => tally.give(&mut rig, command),
                bookkeeping => _ = bookkeeping.apply(&mut rig.game),
            }
        }
        rig.game.effects().for_each(drop);
    }
    tally.report();
    let fate = rig.game.fate();
    assert!(matches!(fate, Fate::Fused | Fate::Won { .. }), "{fate:?}");
    tally
}

#[test]
fn the_adventure_is_won_by_pad() {
    let script: Script = torchlit_kit::games::seeds::WALKTHROUGH.parse().unwrap();
    let game = Game::new(
        &adventure::dungeon().unwrap(),
        Rules::DOS,
        script.seed().unwrap(),
    )
    .unwrap();
    play_by_pad(
        Rig::new(game.clone(), adventure_art()),
        script.clone(),
        drop,
    );
    play_by_pad(Rig::new(game, adventure_art()).retro(), script, drop);
}

/// The mean and the worst that each kind of command may take. The scheme may change within these.
#[rustfmt::skip]
const ALLOWED: [(&str, f64, usize); 31] = [
    ("Step", 1.00, 2), ("Turn", 1.00, 1), ("ActionMenu", 2.02, 9), ("Action", 1.03, 4),
    ("Caster", 2.82, 12), ("Rune", 1.83, 13), ("DeleteRune", 1.17, 3), ("Cast", 1.39, 12),
    ("Take", 1.24, 4), ("Drop", 3.41, 5), ("Throw", 2.01, 3), ("TouchWall", 1.02, 2),
    ("PressDoorButton", 1.05, 2), ("UseFountain", 1.00, 1), ("Knock", 1.33, 2),
    ("OpenInventory", 1.18, 3), ("CloseInventory", 1.00, 1), ("Slot", 3.97, 12),
    ("ChestSlot", 3.00, 9), ("Consume", 1.00, 1), ("Look", 1.00, 1), ("Leader", 4.57, 7),
    ("FormationPick", 4.91, 8), ("FormationDrop", 2.00, 2), ("Sleep", 4.15, 11), ("Wake", 1.00, 1),
    ("Freeze", 2.71, 9), ("Unfreeze", 1.00, 1), ("Reincarnate", 2.00, 2), ("NameKey", 5.00, 8),
    ("NameOk", 1.00, 1),
];

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn dungeon_master_is_won_by_pad_with_the_recorded_trace() {
    let tally = play_dungeon_master(|rig| rig);
    for (kind, mean, worst) in ALLOWED {
        let presses = &tally.presses[kind];
        let taken = presses.iter().sum::<usize>() as f64 / presses.len() as f64;
        assert!(taken < mean + 0.005, "{kind} takes {taken}");
        assert!(presses.iter().all(|&it| it <= worst), "{kind}");
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn dungeon_master_is_won_by_pad_with_no_sticks_and_no_triggers() {
    play_dungeon_master(|rig| rig.retro());
}

fn play_dungeon_master(with_pad: fn(Rig) -> Rig) -> Tally {
    let read = |name| std::fs::read(reference::path(name)).unwrap();
    let art = Art::new(Graphics::read(&read("data/dos34/DATA/GRAPHICS.DAT")).unwrap());
    let dungeon = Dungeon::read(&read("data/atari-dm/dungeon.dat")).unwrap();
    let script: Script = String::from_utf8(read("oracle/dm-playthrough/inputs.txt"))
        .unwrap()
        .parse()
        .unwrap();
    let mut trace = String::new();
    let packed = read("oracle/dm-playthrough/ticks.tsv.gz");
    flate2::read::GzDecoder::new(&packed[..])
        .read_to_string(&mut trace)
        .unwrap();

    let mut rows = trace.lines().skip(1);
    let game = Game::new(&dungeon, Rules::CSBWIN, script.seed().unwrap()).unwrap();
    let tally = play_by_pad(with_pad(Rig::new(game, &art)), script, |row| {
        assert_eq!(Some(row.to_string().as_str()), rows.next())
    });
    assert_eq!(rows.next(), None);
    tally
}
