//! Choosing what to play, among the games that are known. They are renamed and removed here too.

mod about;
mod browser;

use torchlit_adventure as adventure;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::interface::Guide;

use super::note::{Ending, NoteEditor};
use super::{Context, Intent, Page};
use crate::input::{InputState, MenuInput};
use crate::library::{self, Entry, Library, Pick, Survey};
use crate::menu::{Menu, Picked, Row};
use about::About;

const TITLE: &str = "CHOOSE A GAME";
const LIST: Rect = Rect::new(7, 17, 189, 146);
const LONGEST_NAME: usize = 28;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// Each of these has the game's place in the list.
    Play(usize),
    Edit(usize),
    Rename(usize),
    Remove(usize),
    Adventure,
    Find,
    ListToPlay,
    ListToEdit,
    Leave,
}

struct Games {
    entries: Vec<Entry>,
    menu: Menu<Choice>,
    back: Choice,
    /// What is said of the game that has the focus, and its place in the list.
    about: (Option<Choice>, About),
    renaming: Option<(usize, NoteEditor)>,
    /// Finds out what the entries from version 1 of the list are.
    survey: Option<Survey>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let mut games = Games {
        entries: Vec::new(),
        menu: Menu::new(TITLE, Vec::new()),
        back: Choice::Leave,
        about: (None, About::default()),
        renaming: None,
        survey: library::survey(context.host),
    };
    games.list(Choice::ListToPlay, context);
    Box::new(games)
}

fn row(label: &str, value: &str, choice: Choice) -> Row<Choice> {
    Row {
        value: value.to_owned(),
        ..Row::new(label, choice)
    }
}

impl Games {
    fn list(&mut self, purpose: Choice, context: &Context) {
        if let Some(survey) = self.survey.take_if(|it| it.is_over()) {
            library::take_up(context.host, &survey);
        }
        self.entries = Library::read(context.host).games;
        let is_to_edit = purpose == Choice::ListToEdit && !self.entries.is_empty();
        let games = self.entries.iter().enumerate().map(|(index, entry)| {
            match (entry.missing(context.host), is_to_edit) {
                (Some(_), _) => row(&entry.name(), "GONE", Choice::Edit(index)),
                (None, true) => row(&entry.name(), &about::edition(entry), Choice::Edit(index)),
                (None, false) => row(&entry.name(), &about::edition(entry), Choice::Play(index)),
            }
        });
        let mut rows = Vec::from_iter(games);
        if is_to_edit {
            self.back = Choice::ListToPlay;
            self.menu = Menu::new("RENAME OR REMOVE WHICH?", rows);
        } else {
            let edit =
                (!rows.is_empty()).then(|| row("RENAME OR REMOVE...", "", Choice::ListToEdit));
            rows.push(row(adventure::NAME, "BUILT IN", Choice::Adventure));
            rows.push(row("FIND A GAME...", "", Choice::Find));
            rows.extend(edit);
            self.back = Choice::Leave;
            self.menu = Menu::new(TITLE, rows);
        }
        self.menu = self.menu.clone().full_screen(LIST).flush_left();
        self.about.0 = None;
        self.follow_focus(context);
    }

    fn ask(&mut self, text: &str, rows: impl IntoIterator<Item = Row<Choice>>) {
        self.back = Choice::ListToPlay;
        let rows = [Row::new("BACK", self.back)].into_iter().chain(rows);
        self.menu = Menu::new(TITLE, rows.collect())
            .full_screen(LIST)
            .with_text(text);
    }

    fn change(&mut self, context: &Context, change: impl FnOnce(&mut Library)) {
        self.conclude(Library::change(context.host, change), context);
    }

    fn conclude(&mut self, outcome: Result<(), Failure>, context: &Context) {
        match outcome {
            Ok(()) => self.list(Choice::ListToPlay, context),
            Err(failure) => self.ask(&failure.to_string(), []),
        }
    }

    fn play(&mut self, pick: Pick, context: &Context) -> Option<Intent> {
        if !context.setup.is_of(&pick) {
            return Some(Intent::Switch(pick));
        }
        let outcome = Library::change(context.host, |library| library.put_first(&pick));
        let intent = outcome.is_ok().then_some(Intent::Play);
        self.conclude(outcome, context);
        intent
    }

    fn choose(&mut self, choice: Choice, context: &Context) -> Option<Intent> {
        match choice {
            Choice::Leave => return Some(Intent::Back),
            Choice::Find if context.host.browser().is_some() => return Some(Intent::AskForFiles),
            Choice::Find => return Some(Intent::Open(browser::open)),
            Choice::Adventure => return self.play(Pick::Adventure, context),
            Choice::Play(index) => return self.play(self.entries[index].pick(), context),
            Choice::ListToPlay | Choice::ListToEdit => self.list(choice, context),
            Choice::Edit(index) => {
                let entry = &self.entries[index];
                let text = match entry.missing(context.host) {
                    Some(_) => {
                        "IS NO LONGER THERE. IF IT HAS MOVED, FIND IT AGAIN. ITS SAVES ARE KEPT."
                    }
                    None if context.host.browser().is_some() => {
                        "ITS SAVES ARE KEPT, EVEN IF IT IS TAKEN OFF THE LIST."
                    }
                    None => "ITS FILES AND ITS SAVES ARE KEPT, EVEN IF IT IS TAKEN OFF THE LIST.",
                };
                let rows = [
                    Row::new("TAKE IT OFF THE LIST", Choice::Remove(index)),
                    Row::new("RENAME IT", Choice::Rename(index)),
                ];
                self.ask(&format!("{}\n{text}", entry.name()), rows);
            }
            Choice::Rename(index) => {
                let editor = NoteEditor::new(&self.entries[index].name()).for_name(LONGEST_NAME);
                self.renaming = Some((index, editor));
            }
            Choice::Remove(index) => {
                let pick = self.entries[index].pick();
                self.change(context, |library| library.remove(&pick));
            }
        }
        None
    }

    /// Only the game in focus has its saves read, however many games there are.
    fn follow_focus(&mut self, context: &Context) {
        let focused = self.menu.rows.get(self.menu.focus()).map(|row| row.choice);
        if focused == self.about.0 {
            return;
        }
        let about = match focused {
            Some(Choice::Play(index) | Choice::Edit(index)) => {
                About::entry(&self.entries[index], context)
            }
            Some(Choice::Adventure) => About::adventure(context),
            Some(Choice::Find | Choice::ListToEdit) => About::default(),
            _ => return,
        };
        self.about = (focused, about);
    }
}

impl Page for Games {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        if let Some((index, editor)) = &mut self.renaming {
            let (pick, ending) = (self.entries[*index].pick(), editor.take(press)?);
            self.renaming = None;
            if let Ending::Kept(name) = ending {
                self.change(context, |library| library.rename(&pick, &name));
            }
            return None;
        }
        let intent = match self.menu.take(press) {
            Some(Picked::Row(choice)) => self.choose(choice, context),
            Some(Picked::Back) => self.choose(self.back, context),
            Some(Picked::Nudged(..)) | None => None,
        };
        self.follow_focus(context);
        intent
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        self.menu.draw(art, frame);
        self.about.1.draw(art, frame);
        if let Some((_, editor)) = &self.renaming {
            editor.draw(art, &mut frame.canvas);
        }
    }

    fn hover(&mut self, at: Point, context: &Context) {
        match &mut self.renaming {
            Some((_, editor)) => editor.hover(at),
            None => self.menu.hover(at),
        };
        self.follow_focus(context);
    }

    fn scroll(&mut self, lines_down: i32, context: &Context) {
        self.menu.scroll(lines_down);
        self.follow_focus(context);
    }

    fn takes_every_press(&self) -> bool {
        self.renaming.is_some()
    }

    fn guide(&self, input: &InputState) -> Guide {
        match self.renaming {
            Some(_) => NoteEditor::guide(input),
            None => super::usual_guide(input),
        }
    }
}
