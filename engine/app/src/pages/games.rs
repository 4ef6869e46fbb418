//! Choosing what to play: one of the games that are known, or one found by walking the folders.

use std::path::PathBuf;

use torchlit_adventure as adventure;
use torchlit_assets::colour::{BLACK, CYAN};
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::look;
use torchlit_screen::look::inset;

use super::{Context, Intent, Page};
use crate::host::Listed;
use crate::input::MenuInput;
use crate::library::KnownGames;
use crate::menu::{Menu, Picked, Row};

const LIST: Rect = Rect::new(7, 17, 306, 134);
const ABOUT: Rect = Rect::new(7, 153, 306, 36);
const HOW_TO_ADD: &str = "CHOOSE THE FOLDER OR ZIP THAT HOLDS YOUR COPY OF DUNGEON MASTER (DOS, \
     VERSION 3.4), OR DROP IT ON THIS WINDOW. IT IS ONLY READ.";

#[derive(Clone, PartialEq)]
enum Choice {
    /// Without a path, the built-in adventure.
    Play(Option<PathBuf>),
    /// Without a path, the places to start from.
    Browse(Option<PathBuf>),
    Gone(PathBuf),
    Forget(PathBuf),
    Known,
    Leave,
}

struct Games {
    menu: Menu<Choice>,
    /// What shows this menu again, and what going back from it shows.
    here: Choice,
    back: Choice,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    Box::new(Games::known(context))
}

fn row(label: &str, value: &str, choice: Choice) -> Row<Choice> {
    Row {
        value: value.to_owned(),
        ..Row::new(label, choice)
    }
}

impl Games {
    fn new(title: &str, rows: Vec<Row<Choice>>, here: Choice, back: Choice) -> Self {
        let menu = Menu::new(title, rows).full_screen(LIST).flush_left();
        Self { menu, here, back }
    }

    fn known(context: &Context) -> Self {
        let playable = |name: &str, path: Option<PathBuf>| match context.setup.is_of(&path) {
            true => row(name, "PLAYING", Choice::Play(path)),
            false => row(name, "", Choice::Play(path)),
        };
        let games = KnownGames::read(context.host).paths.into_iter();
        let games = games.map(|path| {
            let name = path.file_name().unwrap_or(path.as_os_str());
            match context.host.modified(&path) {
                None => row(&name.to_string_lossy(), "GONE", Choice::Gone(path.clone())),
                Some(_) => playable(&name.to_string_lossy(), Some(path.clone())),
            }
        });
        let rest = [
            playable(adventure::NAME, None),
            row("FIND DUNGEON MASTER...", "", Choice::Browse(None)),
        ];
        let rows = games.chain(rest).collect();
        Self::new("CHOOSE A GAME", rows, Choice::Known, Choice::Leave)
    }

    fn folder(folder: Option<PathBuf>, entries: Vec<Listed>) -> Self {
        let (mut rows, mut back) = (Vec::new(), Choice::Known);
        if let Some(folder) = &folder {
            back = Choice::Browse(None);
            let parent = Choice::Browse(folder.parent().map(PathBuf::from));
            rows.push(row(
                "PLAY FROM THIS FOLDER",
                "",
                Choice::Play(Some(folder.clone())),
            ));
            rows.push(row("..", "UP", parent));
        }
        rows.extend(entries.into_iter().map(|it| match it.is_folder {
            true => row(&it.name, ">", Choice::Browse(Some(it.path))),
            false => row(&it.name, "PLAY", Choice::Play(Some(it.path))),
        }));
        Self::new("FIND DUNGEON MASTER", rows, Choice::Browse(folder), back)
    }

    fn tell(&mut self, text: &str, mut rows: Vec<Row<Choice>>) {
        self.back = self.here.clone();
        rows.insert(0, Row::new("BACK", self.back.clone()));
        self.menu = Menu::new("CHOOSE A GAME", rows)
            .full_screen(LIST)
            .with_text(text);
    }

    fn choose(&mut self, choice: Choice, context: &Context) -> Option<Intent> {
        let left = self.here.clone();
        match choice {
            Choice::Leave => return Some(Intent::Back),
            Choice::Play(game) if context.setup.is_of(&game) => {
                match KnownGames::remember(context.host, game.as_deref()) {
                    Ok(()) => return Some(Intent::Play),
                    Err(failure) => self.tell(&failure.to_string(), Vec::new()),
                }
            }
            Choice::Play(game) => return Some(Intent::Switch(game)),
            Choice::Known => *self = Self::known(context),
            Choice::Browse(folder) => match context.host.browse(folder.as_deref()) {
                Ok(entries) => *self = Self::folder(folder, entries),
                Err(failure) => self.tell(&failure.to_string(), Vec::new()),
            },
            Choice::Gone(path) => self.tell(
                &format!(
                    "{}\nIS NO LONGER THERE. ITS SAVES ARE KEPT.",
                    path.display()
                ),
                vec![Row::new("TAKE IT OFF THE LIST", Choice::Forget(path))],
            ),
            Choice::Forget(path) => match KnownGames::forget(context.host, &path) {
                Ok(()) => *self = Self::known(context),
                Err(failure) => self.tell(&failure.to_string(), Vec::new()),
            },
        }
        // On the way out of a folder, the focus is on it.
        let mut rows = self.menu.rows.iter();
        if let Some(row) = rows.position(|row| row.choice == left && row.label != "..") {
            self.menu.set_focus(row);
        }
        None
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

impl Page for Games {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        let is_in_folder = matches!(self.here, Choice::Browse(Some(_)));
        if let Some(letter) = press
            .typed
            .filter(|it| is_in_folder && it.is_alphanumeric())
        {
            self.skip_to(letter);
            return None;
        }
        match self.menu.take(press)? {
            Picked::Row(choice) => self.choose(choice, context),
            Picked::Back => self.choose(self.back.clone(), context),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        self.menu.draw(art, frame);
        let about = match self.menu.rows.get(self.menu.focus()).map(|row| &row.choice) {
            Some(Choice::Play(None)) => "A SHORT ADVENTURE THAT COMES WITH TORCHLIT.".to_owned(),
            Some(Choice::Play(Some(path)) | Choice::Browse(Some(path)) | Choice::Gone(path)) => {
                path.display().to_string()
            }
            _ => HOW_TO_ADD.to_owned(),
        };
        look::well(&mut frame.canvas, ABOUT);
        look::paragraph(art, &mut frame.canvas, inset(ABOUT, 3), &about, CYAN, BLACK);
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu.hover(at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.menu.scroll(lines_down);
    }
}
