//! What is shown while a large collection is searched.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use torchlit_assets::colour::{DARK_GREY, LIGHT_GREY, YELLOW};
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::look::{self, LINE, inset};

use super::{Context, Intent, Page};
use crate::input::MenuInput;
use crate::library::Search;
use crate::menu::{Menu, Picked, Row};

pub const TITLE: &str = "LOOKING FOR GAMES";
const BODY: Rect = Rect::new(7, 50, 306, 60);
const BAR: Rect = Rect::new(7, 120, 306, 12);
const REFRESH: Duration = Duration::from_millis(50);

/// It holds the search, so that closing it in any way stops that.
struct Searching {
    search: Rc<Search>,
    menu: Menu<()>,
    due: Duration,
}

pub fn open(search: Search, now: Duration) -> Box<dyn Page> {
    let place = search
        .pick
        .path()
        .and_then(Path::file_name)
        .unwrap_or_default();
    let menu = Menu::new(TITLE, vec![Row::new("STOP", ())]);
    Box::new(Searching {
        menu: menu.full_screen(BODY).with_text(&place.to_string_lossy()),
        search: Rc::new(search),
        due: now + REFRESH,
    })
}

impl Page for Searching {
    fn take(&mut self, press: &MenuInput, _: &Context) -> Option<Intent> {
        match self.menu.take(press)? {
            Picked::Row(()) | Picked::Back => Some(Intent::Back),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        self.menu.draw(art, frame);
        let (done, known) = self.search.files();
        let (canvas, inside) = (&mut frame.canvas, inset(BAR, 2));
        look::well(canvas, BAR);
        let width = inside.width as usize * done / known.max(1);
        canvas.fill(
            Rect::at(inside.corner(), width as i32, inside.height),
            YELLOW,
        );
        let count = format!("{done} OF {known} FILES");
        look::centred(
            art,
            canvas,
            BAR.moved(0, 2 * LINE),
            &count,
            LIGHT_GREY,
            DARK_GREY,
        );
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu.hover(at);
    }

    fn finished(&mut self, now: Duration) -> Option<Intent> {
        self.due = now + REFRESH;
        (self.search.is_over()).then(|| Intent::Found(Rc::clone(&self.search)))
    }

    fn title(&self) -> Option<&str> {
        Some(TITLE)
    }

    fn next_change(&self) -> Option<Duration> {
        Some(self.due)
    }
}
