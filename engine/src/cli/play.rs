//! `torchlit [PATH]`: playing in a window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::rc::Rc;

use torchlit_app::flow::App;
use torchlit_app::host::Host;
use torchlit_app::library::{self, KnownGames, Opened};
use torchlit_app::preferences::settings_file;
use torchlit_app::settings::{Scaling, Settings};
use torchlit_assets::failure::Failure;
use torchlit_assets::game_files::GameFiles;

use super::arguments::Play;
use crate::platform;
use crate::storage::output::Product;
use crate::storage::{Desktop, RecordingFile};
use crate::tools::terminal::warn;

pub fn play(options: &Play) -> Result<(), Failure> {
    let host: Rc<dyn Host> = Rc::new(Desktop::find()?);
    let last = KnownGames::read(&*host).last().cloned();
    let mut outputs = (options.start).outputs(options.start.path.as_deref().or(last.as_deref()));
    let recording = outputs.claim_if_asked(options.record.as_deref(), Product::Lasting)?;
    let (files, gone) = choose_files(options, &*host)?;
    let source = KnownGames::read(&*host).last().cloned();
    let source = (options.start.path.clone().or(source)).filter(|_| !files.built_in);
    settings_file::read(&*host).err().into_iter().for_each(warn);
    let Opened {
        mut setup, opening, ..
    } = library::prepare(&host, files, source.as_deref(), options.start.rules());
    setup.has_other_dungeon = options.start.dungeon.is_some();
    let (dungeon, first_save, art) = (&setup.dungeon, setup.first_save.as_deref(), &setup.art);
    let start = match options.start.load.is_some() || options.start.inputs.is_some() {
        true => Some(options.start.start(dungeon, first_save, art)?),
        // A dungeon that cannot be played is refused now, and not after the title.
        false => options
            .start
            .new_game(dungeon, first_save, 0, art)
            .map(|_| None)?,
    };
    let mut app = App::new(setup, opening, host);
    let shows_start_menu = start.is_none() && !options.test_pads;
    start.into_iter().for_each(|start| app.begin(start));
    if let Some(failure) = gone {
        app.offer_games(failure);
    }
    if options.test_pads {
        app.only_test_pads();
    }
    if shows_start_menu {
        app.greet();
    } else {
        app.read_settings();
    }
    app.use_settings(overridden(app.settings().clone(), options));
    if let Some(output) = recording {
        app.record_on(Box::new(RecordingFile::new(output)));
    }

    let played = catch_unwind(AssertUnwindSafe(|| platform::play(&mut app)));
    let failure = match played {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(failure)) => failure,
        Err(_) => return Err(rescue(&app)),
    };
    // The display has failed, but the game is sound.
    app.close();
    Err(failure)
}

fn overridden(mut settings: Settings, options: &Play) -> Settings {
    settings.picture.full_screen |= options.full_screen;
    settings.aids.rewind &= !options.no_rewind;
    if options.square_pixels {
        settings.picture.scaling = Scaling::Square;
    }
    settings
}

/// The files to play, and what is wrong with those that were played last if they had to be left.
fn choose_files(options: &Play, host: &dyn Host) -> Result<(GameFiles, Option<Failure>), Failure> {
    let (start, known) = (&options.start, KnownGames::read(host));
    let open = |path: Option<&Path>| start.files(path, start.wanted());
    let path = match (&start.path, known.last()) {
        _ if options.adventure => return Ok((open(None)?, None)),
        (None, None) => return Ok((open(None)?, None)),
        (None, Some(last)) => {
            return match open(Some(last)) {
                Ok(files) => Ok((files, None)),
                // A save or a script needs the pictures that it was made with.
                Err(gone) if start.load.is_some() || start.inputs.is_some() => Err(gone),
                Err(gone) => {
                    let cause = gone.in_brief();
                    Ok((
                        open(None)?,
                        Some(cause.advise(
                            "Choose it again where it is now, or play the built-in adventure.",
                        )),
                    ))
                }
            };
        }
        (Some(path), _) => path,
    };
    let files = open(Some(path))?;
    if let Err(failure) = KnownGames::remember(host, Some(path)) {
        log::warn!("{failure}");
    }
    Ok((files, None))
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
