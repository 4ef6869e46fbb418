//! Starting with the game that was played last.

use std::rc::Rc;

use torchlit_app::flow::App;
use torchlit_app::host::Host;
use torchlit_app::library::{self, Entry, Library, Pick, Search};
use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::Failure;

use crate::host::BrowserHost;

pub fn start() -> Result<App, Failure> {
    let host: Rc<dyn Host> = Rc::new(BrowserHost::default());
    let open = |pick| {
        let find = Search::start(&*host, pick, Wanted::default())?.take(&*host)?;
        library::open(&host, find, None).map(|(opened, _)| opened)
    };
    let last = Library::read(&*host).last().map(Entry::pick);
    let (opened, gone) = match last.map(open) {
        Some(Ok(opened)) => (opened, None),
        other => (open(Pick::Adventure)?, other.and_then(Result::err)),
    };
    let mut app = App::new(opened.setup, opened.opening, Rc::clone(&host));
    app.greet();
    // A page cannot fill the screen unasked.
    app.follow_full_screen(false);
    if let Some(failure) = gone {
        let advice = "Drop it here again, or play the built-in adventure. Its saves are kept.";
        app.offer_games(failure.in_brief().advise(advice));
    }
    Ok(app)
}
