//! `torchlit [PATH]`: playing in a window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::arguments::Play;
use crate::app::{App, Setup};
use crate::failure::Failure;
use crate::platform::{self, Scaling};
use crate::screen::art::Art;
use crate::screen::sequences::Sequence;
use crate::sound::Sounds;
use crate::storage::{GameFiles, Home, KnownGames, SaveFolder, TapeFile};

pub fn play(options: &Play) -> Result<(), Failure> {
    let home = Home::find()?;
    let (files, gone) = choose_files(options, &home)?;
    let art = Art::new(files.graphics);
    let start = match options.start.load.is_some() || options.start.inputs.is_some() {
        true => Some(options.start.start(&files.dungeon, &art)?),
        // A dungeon that cannot be played is refused now, and not after the title.
        false => options
            .start
            .new_game(&files.dungeon, 0, &art)
            .map(|_| None)?,
    };
    let opening = match files.built_in {
        true => Sequence::opening_with_card(),
        false => Sequence::opening(files.title),
    };
    let setup = Setup {
        art,
        sounds: Sounds::new(files.song),
        dungeon: files.dungeon,
        rules: options.start.rules(),
        ending: files.ending,
        shelf: Box::new(SaveFolder::new(
            home.saves.join(files.dungeon_name),
            files.saves,
        )),
        seed: chrono::Utc::now().timestamp_micros() as u32,
    };
    let mut app = App::new(setup, opening);
    app.may_rewind = !options.no_rewind;
    start.into_iter().for_each(|start| app.begin(start));
    if let Some(failure) = gone {
        app.complain("YOUR GAME WAS NOT FOUND", &failure);
    }
    if options.test_pads {
        app.only_test_pads();
    }
    if let Some(path) = &options.record {
        app.record_on(Box::new(open_tape(path, options)?));
    }

    let scaling = if options.square_pixels {
        Scaling::Square
    } else {
        Scaling::FourByThree
    };
    let played = catch_unwind(AssertUnwindSafe(|| {
        platform::play(&mut app, scaling, options.full_screen)
    }));
    let failure = match played {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(failure)) => failure,
        Err(_) => return Err(rescue(&app)),
    };
    // The display has failed, but the game is sound.
    app.close();
    Err(failure)
}

/// The files to play, and what is wrong with those that were played last if they had to be left.
fn choose_files(options: &Play, home: &Home) -> Result<(GameFiles, Option<Failure>), Failure> {
    let (start, known) = (&options.start, KnownGames::read(home));
    let path = match (&start.path, known.paths.first()) {
        _ if options.adventure => return Ok((start.files(None)?, None)),
        (None, None) => return Ok((start.files(None)?, None)),
        (None, Some(last)) => {
            return match start.files(Some(last)) {
                Ok(files) => Ok((files, None)),
                // A save or a script needs the pictures that it was made with.
                Err(gone) if start.load.is_some() || start.inputs.is_some() => Err(gone),
                Err(gone) => {
                    let told = gone.to_string();
                    let cause = Failure::new(told.lines().next().unwrap_or_default());
                    Ok((
                        start.files(None)?,
                        Some(cause.advise("This is the built-in adventure.")),
                    ))
                }
            };
        }
        (Some(path), _) => path,
    };
    let files = start.files(Some(path))?;
    if let Err(failure) = KnownGames::remember(home, path) {
        log::warn!("{failure}");
    }
    Ok((files, None))
}

fn open_tape(path: &Path, options: &Play) -> Result<TapeFile, Failure> {
    let same = |other: &Path| {
        path.canonicalize()
            .is_ok_and(|it| other.canonicalize().ok() == Some(it))
    };
    if options
        .start
        .inputs
        .iter()
        .chain(&options.start.load)
        .any(|other| same(other))
    {
        let cause = "recording would overwrite the file that is being played";
        return Err(Failure::in_file(path, cause).advise("Give --record another name."));
    }
    TapeFile::open(path)
}

fn rescue(app: &App) -> Failure {
    let crashed = Failure::new("the program has crashed, which is a fault in Torchlit");
    match catch_unwind(AssertUnwindSafe(|| app.rescue())) {
        Ok(Ok(Some([save, inputs]))) => crashed
            .advise(format!(
                "Your game was saved as {}, and CONTINUE will load it.",
                save.display()
            ))
            .advise(format!(
                "To report the fault, send the inputs that led to it: {}",
                inputs.display()
            )),
        Ok(Ok(None)) => crashed,
        Ok(Err(failure)) => crashed.advise(format!("The game could not be rescued: {failure}")),
        Err(_) => crashed.advise("The game could not be rescued. Your earlier saves are unharmed."),
    }
}
