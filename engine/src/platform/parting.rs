//! Saving when the X server goes away, as it does at logging off.
//!
//! Xlib then ends the process from inside the event loop, and nothing of ours runs again but the
//! destructors of thread-locals. So one of those holds the application, and the window only borrows
//! it for each event.

use std::cell::{RefCell, RefMut};
use std::ops::{Deref, DerefMut};
use std::rc::{Rc, Weak};

use torchlit_app::flow::App;

thread_local! {
    static CLOSER: RefCell<Option<Closer>> = const { RefCell::new(None) };
}

struct Closer(Weak<RefCell<App>>);

impl Drop for Closer {
    fn drop(&mut self) {
        if let Some(app) = self.0.upgrade()
            && let Ok(mut app) = app.try_borrow_mut()
        {
            app.close();
        }
    }
}

/// The application, for as long as one event is being handled.
pub struct Borrowed<'a> {
    app: &'a RefCell<App>,
    held: Option<RefMut<'a, App>>,
}

impl<'a> Borrowed<'a> {
    /// If the process exits while `app` is still there, it is closed first.
    pub fn new(app: &'a Rc<RefCell<App>>) -> Self {
        // Thread-locals go in the reverse of their order, and saving needs that of the time zone.
        let _ = chrono::Local::now();
        CLOSER.set(Some(Closer(Rc::downgrade(app))));
        Self { app, held: None }
    }

    pub fn take(&mut self) {
        self.held = Some(self.app.borrow_mut());
    }

    pub fn give_back(&mut self) {
        self.held = None;
    }
}

impl Deref for Borrowed<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.held.as_ref().expect("it is taken for each event")
    }
}

impl DerefMut for Borrowed<'_> {
    fn deref_mut(&mut self) -> &mut App {
        self.held.as_mut().expect("it is taken for each event")
    }
}
