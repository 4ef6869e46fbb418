//! `torchlit run`: playing with no window, sound or clock.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use torchlit_app::library::{Library, Owner, owner};
use torchlit_app::play::Rerun;
use torchlit_app::saves::{decode, encode};
use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_game::Game;
use torchlit_game::recording::{Row, Tracer};
use torchlit_screen::art::Art;
use torchlit_screen::play::Witness;
use torchlit_screen::smooth::AT_REST;

use super::arguments::Run;
use super::camera::Camera;
use super::film::FilmWriter;
use super::start::save_at;
use crate::storage::output::{Output, Product};
use crate::tools::terminal::warn;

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
    let mut files = options.start.files(options.start.path.as_deref(), wanted)?;
    // With no list of games to look in, the only other game that a save can be from is our own.
    if let Some(save) = options
        .start
        .load
        .as_deref()
        .and_then(|it| save_at(it).ok())
        && let Owner::Other(_) = owner(
            &save,
            (&files.dungeon, &files.dungeon_name),
            &Library::default(),
        )
    {
        files = torchlit_adventure::files(None)?;
    }
    options.start.bring_party(&mut files)?;
    let art = Art::new(Catalogue::new(files.graphics.into(), files.language));
    let start = options
        .start
        .start(&files.dungeon, files.first_save.as_deref(), &art)?;
    let mut rerun = Rerun::new(start);
    let mut trace = Trace::create(trace_file.as_ref())?;
    // A frame depends on those before it, so the last can only be had by drawing them all.
    let draws = options.draw || options.shot.is_some() || options.film.is_some();
    rerun.screen.is_unseen = !draws;
    let (mut camera, mut film) = (Camera::new(options), FilmWriter::default());
    camera.turn_to(&mut rerun, &art);

    let inputs = options.start.inputs.as_deref().unwrap_or(Path::new(""));
    let mut ticks = 0;
    while options.ticks.is_none_or(|wanted| ticks < wanted) {
        if rerun.replay.is_played_out(&rerun.game) {
            note_unplayed_lines(&rerun, inputs);
            if rerun.go_on(&files.dungeon, &art).in_file(inputs)? {
                trace.tracer = Tracer::default();
                camera.turn_to(&mut rerun, &art);
                continue;
            }
            if options.ticks.is_none() || rerun.game.clock_is_stopped() {
                break;
            }
        }
        ticks += 1;
        rerun.tick(draws.then_some(&art), &mut trace);
        trace.write_row()?;
        if options.film.is_some() && rerun.game.now() >= options.film_from {
            camera.film(&mut film, &mut rerun, &art)?;
        } else if options.draw {
            camera.draw(&mut rerun, &art);
        } else if draws {
            rerun.screen.draw(&rerun.game, &art, AT_REST);
        }
    }

    trace.close()?;
    if let Some(file) = &shot_file {
        if ticks == 0 {
            rerun.screen.paint(&rerun.game, &art);
        }
        file.write(&camera.shoot(&mut rerun, &art))?;
    }
    if let Some(file) = &film_file {
        file.write(&film.to_png().in_file(&file.path)?)?;
    }
    if let Some(file) = &save_file {
        file.write(&loadable_save(&rerun.game).in_file(&file.path)?)?;
    }
    Ok(())
}

fn note_unplayed_lines(Rerun { game, replay, .. }: &Rerun, inputs: &Path) {
    if game.clock_is_stopped() && !replay.is_finished() {
        let cause = if game.fate().is_over() {
            "the game ended"
        } else {
            "the clock was stopped"
        };
        let cause = format!(
            "{cause} at tick {}, before the script's last line",
            game.now()
        );
        warn(Failure::in_file(inputs, cause));
    }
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
