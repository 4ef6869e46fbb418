//! `torchlit run`: playing with no window, sound or clock.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use torchlit_game::recording::{Input, Replay, Row, Tracer};
use torchlit_game::{Fate, Game};

use super::arguments::Run;
use super::film::Film;
use crate::app::{PlayScreen, Start, TICK, encode};
use crate::failure::{Failure, InFile};
use crate::screen::art::Art;
use crate::storage::{Media, write_atomically};

/// All happens at time zero and is drawn long after, when no button is still flashing.
const SETTLED: Duration = Duration::MAX;

pub fn run(options: &Run) -> Result<(), Failure> {
    let files = options
        .start
        .files(options.start.path.as_deref(), Media::Unwanted)?;
    let art = Art::new(files.graphics);
    let Start {
        mut game, script, ..
    } = options.start.start(&files.dungeon, &art)?;
    let mut replay = Replay::new(script.unwrap_or_default(), &game);
    let mut trace = options.trace.as_deref().map(Trace::create).transpose()?;
    // A frame depends on those before it, so the last can only be had by drawing them all.
    let draws = options.draw || options.shot.is_some() || options.film.is_some();
    let mut screen = draws.then(PlayScreen::new);
    let mut film = Film::default();

    let last_tick = replay.last_tick().unwrap_or(0).max(game.now());
    let (mut ticks, mut stopped) = (0, false);
    while !game.clock_is_stopped()
        && match options.ticks {
            Some(wanted) => ticks < wanted,
            None => !stopped && (game.now() <= last_tick || game.fate() == Fate::Fusing),
        }
    {
        ticks += 1;
        game.run_events();
        observe(&mut screen, &mut game, None);
        if let Some(screen) = &mut screen {
            screen.paint_if_visible(&game, &art);
        }
        match &mut trace {
            Some(trace) => trace.finish_tick(&mut game)?,
            None => game.finish_tick(),
        }
        observe(&mut screen, &mut game, None);
        while let Some(input) = replay.next_due(&game) {
            stopped |= input == Input::Stop;
            input.apply(&mut game);
            observe(&mut screen, &mut game, Some(input));
        }
        if let Some(screen) = &mut screen {
            let frame = screen.draw(&game, &art, SETTLED);
            if options.film.is_some() && game.now() >= options.film_from {
                film.add(frame, TICK)?;
            }
        }
    }
    if game.clock_is_stopped() && !replay.is_finished() {
        let cause = if game.fate().is_over() {
            "the game ended"
        } else {
            "the clock was stopped"
        };
        eprintln!(
            "torchlit: {cause} at tick {}, before the script's last line",
            game.now()
        );
    }

    trace.map(Trace::close).transpose()?;
    if let (Some(path), Some(screen)) = (&options.shot, &mut screen) {
        if ticks == 0 {
            screen.paint(&game, &art);
        }
        write_atomically(path, &screen.draw(&game, &art, SETTLED).to_png())?;
    }
    if let Some(path) = &options.film {
        write_atomically(path, &film.to_png().in_file(path)?)?;
    }
    if let Some(path) = &options.save {
        write_atomically(path, &encode(&game).in_file(path)?)?;
    }
    Ok(())
}

fn observe(screen: &mut Option<PlayScreen>, game: &mut Game, input: Option<Input>) {
    match screen {
        Some(screen) => _ = screen.observe(game, input, Duration::ZERO),
        None => game.effects().for_each(drop),
    }
}

struct Trace<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    tracer: Tracer,
}

impl<'a> Trace<'a> {
    fn create(path: &'a Path) -> Result<Self, Failure> {
        let mut file = BufWriter::new(File::create(path).in_file(path)?);
        writeln!(file, "{}", Row::HEADER).in_file(path)?;
        Ok(Self {
            path,
            file,
            tracer: Tracer::default(),
        })
    }

    fn finish_tick(&mut self, game: &mut Game) -> Result<(), Failure> {
        writeln!(self.file, "{}", self.tracer.finish_tick(game)).in_file(self.path)
    }

    fn close(mut self) -> Result<(), Failure> {
        self.file.flush().in_file(self.path)
    }
}
