//! Offering a backup, and showing one on its way in.

use std::rc::Rc;
use std::time::Duration;

use torchlit_screen::frame::Frame;

use super::{Context, Intent, Page, notice};
use crate::backup::Restoring;
use crate::host::Host;
use crate::input::MenuInput;
use crate::menu::Menu;

const ABOUT: &str = "ONE ZIP HOLDS ALL YOUR SAVES, MAPS, JOURNALS AND SETTINGS. \
    DROP IT ON TORCHLIT ANYWHERE TO ADD THEM THERE.";
const BETWEEN_BATCHES: Duration = Duration::from_millis(10);

pub fn open(context: &Context) -> Box<dyn Page> {
    let import = (context.host.browser()).map(|_| ("IMPORT A BACKUP", Intent::AskForFiles));
    let rows = [Some(("EXPORT EVERYTHING", Intent::Export)), import];
    notice("BACK UP", ABOUT, rows.into_iter().flatten())
}

struct Importing {
    host: Rc<dyn Host>,
    restoring: Restoring,
    due: Duration,
}

pub fn importing(host: Rc<dyn Host>, restoring: Restoring) -> Box<dyn Page> {
    Box::new(Importing {
        host,
        restoring,
        due: Duration::ZERO,
    })
}

impl Page for Importing {
    fn take(&mut self, _: &MenuInput, _: &Context) -> Option<Intent> {
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let text = format!("{} FILES TO GO", self.restoring.files_left());
        let menu = Menu::<()>::new("IMPORTING", Vec::new()).with_text(&text);
        menu.draw(&context.setup.art, frame);
    }

    fn finished(&mut self, now: Duration) -> Option<Intent> {
        self.due = now + BETWEEN_BATCHES;
        let restored = self.restoring.go_on(&*self.host)?;
        Some(Intent::Imported(Box::new(restored)))
    }

    fn next_change(&self) -> Option<Duration> {
        Some(self.due)
    }

    fn is_menu(&self) -> bool {
        false
    }
}
