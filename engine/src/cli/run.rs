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
use crate::screen::frame::Frame;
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
    let mut picture = draws.then(|| Picture::new(&game, &art));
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
        observe(&mut picture, &mut game, None);
        if let Some(picture) = &mut picture {
            picture.screen.paint_if_visible(&game, &art);
        }
        match &mut trace {
            Some(trace) => trace.finish_tick(&mut game)?,
            None => game.finish_tick(),
        }
        observe(&mut picture, &mut game, None);
        while let Some(input) = replay.next_due(&game) {
            stopped |= input == Input::Stop;
            input.apply(&mut game);
            observe(&mut picture, &mut game, Some(input));
        }
        if let Some(picture) = &mut picture {
            picture.draw(&game, &art);
            if options.film.is_some() && game.now() >= options.film_from {
                film.add(&picture.frame, TICK)?;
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
    if let (Some(path), Some(picture)) = (&options.shot, &picture) {
        write_atomically(path, &picture.frame.to_png())?;
    }
    if let Some(path) = &options.film {
        write_atomically(path, &film.to_png().in_file(path)?)?;
    }
    if let Some(path) = &options.save {
        write_atomically(path, &encode(&game).in_file(path)?)?;
    }
    Ok(())
}

fn observe(picture: &mut Option<Picture>, game: &mut Game, input: Option<Input>) {
    match picture {
        Some(picture) => _ = picture.screen.observe(game, input, Duration::ZERO),
        None => game.effects().for_each(drop),
    }
}

struct Picture {
    screen: PlayScreen,
    frame: Frame,
}

impl Picture {
    fn new(game: &Game, art: &Art) -> Self {
        // The first tick starts on a fresh screen, so what a run of none shows is drawn on another.
        let mut first = Self {
            screen: PlayScreen::new(),
            frame: Frame::new(),
        };
        first.screen.paint(game, art);
        first.draw(game, art);
        Self {
            screen: PlayScreen::new(),
            ..first
        }
    }

    fn draw(&mut self, game: &Game, art: &Art) {
        self.screen.draw(game, art, &mut self.frame, SETTLED);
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
