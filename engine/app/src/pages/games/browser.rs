//! Walking the folders to find a game.

use std::path::PathBuf;

use torchlit_assets::colour::{BLACK, CYAN};
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::look::{self, inset};

use crate::input::MenuInput;
use crate::library::Pick;
use crate::menu::{Menu, Picked, Row};
use crate::pages::{Context, Intent, Page};

const TITLE: &str = "FIND A GAME";
const LIST: Rect = Rect::new(7, 17, 306, 134);
const ABOUT: Rect = Rect::new(7, 153, 306, 36);

#[derive(Clone, PartialEq)]
enum Choice {
    Play(PathBuf),
    /// Without a path, the places to start from.
    Browse(Option<PathBuf>),
    Leave,
}

struct Browser {
    menu: Menu<Choice>,
    folder: Option<PathBuf>,
    back: Choice,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let mut browser = Browser {
        menu: Menu::new(TITLE, Vec::new()),
        folder: None,
        back: Choice::Leave,
    };
    browser.show(None, context);
    Box::new(browser)
}

fn row(label: &str, value: &str, choice: Choice) -> Row<Choice> {
    Row {
        value: value.to_owned(),
        ..Row::new(label, choice)
    }
}

impl Browser {
    fn show(&mut self, folder: Option<PathBuf>, context: &Context) {
        let left = Choice::Browse(self.folder.clone());
        let entries = match context.host.browse(folder.as_deref()) {
            Ok(entries) => entries,
            Err(failure) => {
                self.back = if folder.is_some() {
                    left
                } else {
                    Choice::Leave
                };
                let menu = Menu::new(TITLE, vec![Row::new("BACK", self.back.clone())]);
                self.menu = menu.full_screen(LIST).with_text(&failure.to_string());
                return;
            }
        };
        let mut rows = Vec::new();
        self.back = Choice::Leave;
        if let Some(folder) = &folder {
            self.back = Choice::Browse(None);
            rows.push(row(
                "PLAY FROM THIS FOLDER",
                "",
                Choice::Play(folder.clone()),
            ));
            rows.push(row(
                "..",
                "UP",
                Choice::Browse(folder.parent().map(PathBuf::from)),
            ));
        }
        rows.extend(entries.into_iter().map(|it| match it.is_folder {
            true => row(&it.name, ">", Choice::Browse(Some(it.path))),
            false => row(&it.name, "PLAY", Choice::Play(it.path)),
        }));
        // On the way out of a folder, the focus is on it.
        let focus = rows
            .iter()
            .position(|row| row.choice == left && row.label != "..");
        self.menu = Menu::new(TITLE, rows).full_screen(LIST).flush_left();
        self.menu.set_focus(focus.unwrap_or(0));
        self.folder = folder;
    }

    /// Goes to the next row that starts with `letter`.
    fn skip_to(&mut self, letter: char) {
        let (rows, focus) = (&self.menu.rows, self.menu.focus());
        let mut after = (1..=rows.len()).map(|step| (focus + step) % rows.len());
        let initial = letter.to_lowercase().to_string();
        let row = after.find(|&row| rows[row].label.to_lowercase().starts_with(&initial));
        self.menu.set_focus(row.unwrap_or(focus));
    }
}

impl Page for Browser {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        if let Some(letter) =
            (press.typed).filter(|it| self.folder.is_some() && it.is_alphanumeric())
        {
            self.skip_to(letter);
            return None;
        }
        let choice = match self.menu.take(press)? {
            Picked::Row(choice) => choice,
            Picked::Back => self.back.clone(),
            Picked::Nudged(..) => return None,
        };
        match choice {
            Choice::Leave => Some(Intent::Back),
            Choice::Play(path) => Some(Intent::Switch(Pick::At(path))),
            Choice::Browse(folder) => {
                self.show(folder, context);
                None
            }
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        self.menu.draw(art, frame);
        look::well(&mut frame.canvas, ABOUT);
        let focused = self.menu.rows.get(self.menu.focus()).map(|row| &row.choice);
        if let Some(Choice::Play(path) | Choice::Browse(Some(path))) = focused {
            let path = path.display().to_string();
            look::paragraph(art, &mut frame.canvas, inset(ABOUT, 3), &path, CYAN, BLACK);
        }
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu.hover(at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.menu.scroll(lines_down);
    }
}
