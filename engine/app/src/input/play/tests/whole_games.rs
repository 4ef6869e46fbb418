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
fn play_by_pad(game: Game, art: &Art, script: Script, mut check: impl FnMut(Row)) -> Fate {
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
    let mut replay = Replay::new(script, &game);
    let last_tick = replay.last_tick().unwrap() + 100;
    let (mut rig, mut tally, mut tracer) =
        (Rig::new(game, art), Tally::default(), Tracer::default());
    while !rig.game.fate().is_over() && rig.game.now() < last_tick {
        assert!(
            !rig.game.clock_is_stopped(),
            "stuck at tick {}",
            rig.game.now()
        );
        rig.game.run_events();
        if uses_view.binary_search(&(rig.game.now() + 1)).is_ok() {
            rig.view.paint(&rig.game, art);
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
    rig.game.fate()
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
    let fate = play_by_pad(game, adventure_art(), script, drop);
    assert!(matches!(fate, Fate::Fused | Fate::Won { .. }), "{fate:?}");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn dungeon_master_is_won_by_pad_with_the_recorded_trace() {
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
    let fate = play_by_pad(game, &art, script, |row| {
        assert_eq!(Some(row.to_string().as_str()), rows.next())
    });
    assert_eq!(rows.next(), None);
    assert!(matches!(fate, Fate::Fused | Fate::Won { .. }), "{fate:?}");
}
