//! `torchlit [PATH]`: playing in a window.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::rc::Rc;

use torchlit_app::flow::App;
use torchlit_app::host::Host;
use torchlit_app::library::{self, Library, Opened, Setup};
use torchlit_app::preferences::settings_file;
use torchlit_app::settings::{Scaling, Settings, View};
use torchlit_assets::failure::{Failure, InFile};

use super::arguments::{Play, ViewName};
use super::picking::{self, Instead};
use crate::platform;
use crate::storage::output::Product;
use crate::storage::{Desktop, RecordingFile, text_folder};
use crate::tools::terminal::warn;

pub fn play(options: &Play) -> Result<(), Failure> {
    let host: Rc<dyn Host> = Rc::new(Desktop::find()?);
    let known = Library::read(&*host);
    let (pick, place) = picking::pick(options, &known);
    let mut outputs = options.start.outputs(place.as_deref());
    let recording = outputs.claim_if_asked(options.record.as_deref(), Product::Lasting)?;
    let (mut find, instead) = picking::find(options, &*host, pick)?;
    let party = match options.start.skips_entrance() {
        true => options.start.bring_party(&mut find.files).map(|()| None)?,
        false => options.start.roster(&find.files)?,
    };
    let source = find.source();
    let is_new = source.as_ref().is_some_and(|files| !known.has(files));
    settings_file::read(&*host).err().into_iter().for_each(warn);
    let Opened {
        mut setup,
        opening,
        remarks,
    } = library::prepare(&host, find.files, source, options.start.rules());
    if let Some(path) = &options.start.dungeon {
        use_other_dungeon(&mut setup, &host, path)?;
    }
    picking::follow_save(options, &host, &mut setup)?;
    let (dungeon, first_save, art) = (&setup.dungeon, setup.first_save.as_deref(), &setup.art);
    let start = match options.start.skips_entrance() {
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
    if let Some(failure) = options.failure.clone() {
        app.explain("THAT COULD NOT BE STARTED", [failure]);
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
    party.into_iter().for_each(|party| app.muster(party));
    match instead {
        Some(Instead::Gone(failure)) => app.offer_games(failure),
        Some(Instead::Backup(path)) => app.receive(vec![path]),
        Some(Instead::Slow(search)) => app.await_search(search),
        None if is_new && shows_start_menu => app.mention(remarks),
        None => {}
    }
    if let Some(output) = recording {
        app.record_on(Box::new(RecordingFile::new(output)));
    }

    let app = Rc::new(RefCell::new(app));
    let played = catch_unwind(AssertUnwindSafe(|| platform::play(&app)));
    let failure = match played {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(failure)) => failure,
        Err(_) => return Err(rescue(&app.borrow())),
    };
    // The display has failed, but the game is sound.
    app.borrow_mut().close();
    Err(failure)
}

fn use_other_dungeon(setup: &mut Setup, host: &Rc<dyn Host>, path: &Path) -> Result<(), Failure> {
    setup.has_other_dungeon = true;
    let full = path.canonicalize().in_file(path)?;
    let folder = text_folder::folder_of(&full);
    if setup.label.title.is_empty() {
        let name = folder.unwrap_or(&full).file_stem().unwrap_or_default();
        setup.label.title = name.to_string_lossy().into_owned();
    }
    if let Some(folder) = folder {
        setup.put_on_workbench(host, folder.to_owned());
    }
    Ok(())
}

fn overridden(mut settings: Settings, options: &Play) -> Settings {
    settings.picture.full_screen |= options.full_screen;
    settings.language = options.start.language.or(settings.language);
    settings.picture.view = match options.start.view {
        Some(ViewName::Classic) => View::Classic,
        Some(ViewName::Smooth) => View::Smooth,
        None => settings.picture.view,
    };
    settings.aids.rewind &= !options.no_rewind;
    if options.square_pixels {
        settings.picture.scaling = Scaling::Square;
    }
    settings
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
