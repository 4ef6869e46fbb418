//! `torchlit run`: playing with no window, sound or clock.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use torchlit_app::play::{Start, TICK};
use torchlit_app::saves::{decode, encode};
use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_game::recording::{Input, Replay, Row, Tracer};
use torchlit_game::{Fate, Game};
use torchlit_screen::art::Art;
use torchlit_screen::play::{PlayScreen, Witness};

use super::arguments::Run;
use super::film::FilmWriter;
use crate::storage::output::{Output, Product};

/// All happens at time zero and is drawn long after, when no button is still flashing.
const SETTLED: Duration = Duration::MAX;

pub fn run(options: &Run) -> Result<(), Failure> {
    let mut outputs = options.start.outputs(options.start.path.as_deref());
    let trace_file = outputs.claim_if_asked(options.trace.as_deref(), Product::Trace)?;
    let shot_file = outputs.claim_if_asked(options.shot.as_deref(), Product::Shot)?;
    let film_file = outputs.claim_if_asked(options.film.as_deref(), Product::Film)?;
    let save_file = outputs.claim_if_asked(options.save.as_deref(), Product::Lasting)?;

    let wanted = Wanted {
        without_media: true,
        ..options.start.wanted()
    };
    let files = options.start.files(options.start.path.as_deref(), wanted)?;
    let art = Art::new(files.graphics);
    let Start {
        mut game, script, ..
    } = options
        .start
        .start(&files.dungeon, files.first_save.as_deref(), &art)?;
    let mut replay = Replay::new(script.unwrap_or_default(), &game);
    let mut trace = Trace::create(trace_file.as_ref())?;
    // A frame depends on those before it, so the last can only be had by drawing them all.
    let draws = options.draw || options.shot.is_some() || options.film.is_some();
    let mut screen = PlayScreen::new();
    let mut film = FilmWriter::default();

    let last_tick = replay.last_tick().unwrap_or(0).max(game.now());
    let (mut ticks, mut stopped) = (0, false);
    while !game.clock_is_stopped()
        && match options.ticks {
            Some(wanted) => ticks < wanted,
            None => !stopped && (game.now() <= last_tick || game.fate() == Fate::Fusing),
        }
    {
        ticks += 1;
        screen.tick(&mut game, draws.then_some(&art), Duration::ZERO, &mut trace);
        trace.write_row()?;
        while let Some(input) = replay.next_due(&game) {
            stopped |= input == Input::Stop;
            screen.obey(&mut game, input, Duration::ZERO, &mut ());
        }
        if draws {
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

    trace.close()?;
    if let Some(file) = &shot_file {
        if ticks == 0 {
            screen.paint(&game, &art);
        }
        file.write(&screen.draw(&game, &art, SETTLED).to_png())?;
    }
    if let Some(file) = &film_file {
        file.write(&film.to_png().in_file(&file.path)?)?;
    }
    if let Some(file) = &save_file {
        file.write(&loadable_save(&game).in_file(&file.path)?)?;
    }
    Ok(())
}

fn loadable_save(game: &Game) -> Result<Vec<u8>, Failure> {
    let party = game.party();
    if !party.champions.is_empty() && party.living().next().is_none() {
        let cause = format!("no save was written: the party died at tick {}", game.now());
        return Err(Failure::new(cause).advise("Stop earlier with --ticks."));
    }
    let bytes = encode(game)?;
    match decode(&bytes, game.rules()) {
        Ok(_) => Ok(bytes),
        Err(why) => {
            Err(Failure::new("no save was written, as it could not be loaded").with_detail(why))
        }
    }
}

/// The rows of `--trace`, if it was asked for.
struct Trace<'a> {
    file: Option<(&'a Path, BufWriter<File>)>,
    tracer: Tracer,
    row: Option<Row>,
}

impl<'a> Trace<'a> {
    fn create(output: Option<&'a Output>) -> Result<Self, Failure> {
        let open = |output: &'a Output| {
            let (path, mut file) = (&*output.path, BufWriter::new(output.begin()?));
            writeln!(file, "{}", Row::HEADER).in_file(path)?;
            Ok::<_, Failure>((path, file))
        };
        Ok(Self {
            file: output.map(open).transpose()?,
            tracer: Tracer::default(),
            row: None,
        })
    }

    fn write_row(&mut self) -> Result<(), Failure> {
        match (&mut self.file, self.row.take()) {
            (Some((path, file)), Some(row)) => writeln!(file, "{row}").in_file(path),
            _ => Ok(()),
        }
    }

    fn close(self) -> Result<(), Failure> {
        (self.file).map_or(Ok(()), |(path, mut file)| file.flush().in_file(path))
    }
}

impl Witness for Trace<'_> {
    fn finish_tick(&mut self, game: &mut Game) {
        match self.file {
            Some(_) => self.row = Some(self.tracer.finish_tick(game)),
            None => game.finish_tick(),
        }
    }
}
