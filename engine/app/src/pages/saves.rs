//! The list of saved games, from which one is loaded, exported or deleted.

use std::collections::HashMap;

use torchlit_assets::colour::{DARK_GREY, LIGHT_GREY};
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::LINE;

use super::note::{Ending, NoteEditor};
use super::summary::SaveSummary;
use super::{Context, Intent, Page};
use crate::input::{InputState, MenuInput};
use crate::menu::{Menu, Picked, Row};
use crate::saves::{SaveSlot, for_dos};

const TITLE: &str = "SAVED GAMES";
const BODY: Rect = Rect::new(7, 17, 189, 146);
/// As much as a row has room for.
const NAME_LENGTH: usize = 20;
const LOCATION: Rect = Rect::new(7, 165, 306, 3 * LINE);

#[derive(Clone, Copy)]
enum Choice {
    Select,
    Load,
    Name,
    Export,
    AskToDelete,
    Delete,
    Back,
}

struct Saves {
    slots: Vec<SaveSlot>,
    list: Menu<Choice>,
    /// Takes the list's place once a save is selected.
    actions: Option<Menu<Choice>>,
    naming: Option<NoteEditor>,
    /// Only the rows in sight are read, however many saves there are.
    summaries: HashMap<usize, SaveSummary>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    Box::new(Saves::new(context, 0))
}

impl Saves {
    fn new(context: &Context, focus: usize) -> Self {
        let slots = context.setup.saves.slots();
        let mut list = match slots.len() {
            0 => actions("THERE ARE NONE YET.", &[("BACK", Choice::Back)]),
            count => Menu::new(TITLE, vec![Row::new("", Choice::Select); count]).full_screen(BODY),
        };
        list.set_focus(focus);
        let mut saves = Self {
            slots,
            list,
            actions: None,
            naming: None,
            summaries: HashMap::new(),
        };
        saves.read_shown(context);
        saves
    }

    fn read_shown(&mut self, context: &Context) {
        let shown = self.list.shown();
        self.summaries.retain(|row, _| shown.contains(row));
        for (row, slot) in self
            .slots
            .iter()
            .enumerate()
            .take(shown.end)
            .skip(shown.start)
        {
            let summary = self
                .summaries
                .entry(row)
                .or_insert_with(|| SaveSummary::of(slot, context.setup));
            self.list.rows[row].label.clone_from(&summary.label);
            self.list.rows[row].value.clone_from(&summary.value);
        }
    }

    fn menu(&mut self) -> &mut Menu<Choice> {
        self.actions.as_mut().unwrap_or(&mut self.list)
    }

    fn choose(&mut self, choice: Choice, context: &Context) -> Option<Intent> {
        let (saves, row) = (&context.setup.saves, self.list.focus());
        self.actions = match (choice, self.slots.get(row)) {
            (Choice::Back, _) if self.actions.is_some() => None,
            (Choice::Back, _) | (_, None) => return Some(Intent::Back),
            (Choice::Load, Some(slot)) => return Some(Intent::Load(slot.clone())),
            (Choice::Select, _) => Some(actions(
                "",
                &[
                    ("LOAD", Choice::Load),
                    ("EXPORT FOR DOS", Choice::Export),
                    ("NAME IT", Choice::Name),
                    ("DELETE", Choice::AskToDelete),
                    ("BACK", Choice::Back),
                ],
            )),
            (Choice::Export, Some(slot)) => Some(told(
                &export(slot, context).unwrap_or_else(|it| it.to_string()),
            )),
            (Choice::Name, _) => {
                let name = self.summaries.get(&row).map_or("", |it| &it.name);
                self.naming = Some(NoteEditor::new(name).for_name(NAME_LENGTH));
                None
            }
            (Choice::AskToDelete, _) => Some(actions(
                "DELETE THIS SAVE FOR GOOD?",
                &[("KEEP IT", Choice::Back), ("DELETE", Choice::Delete)],
            )),
            (Choice::Delete, Some(slot)) => {
                let outcome = saves.remove(slot);
                *self = Self::new(context, row);
                outcome.err().map(|failure| told(&failure.to_string()))
            }
        };
        None
    }
}

impl Page for Saves {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        if let Some(editor) = &mut self.naming {
            let (row, ending) = (self.list.focus(), editor.take(press)?);
            let outcome = match (ending, self.slots.get(row)) {
                (Ending::Kept(name), Some(slot)) => context.setup.saves.set_name(slot, &name),
                _ => Ok(()),
            };
            *self = Self::new(context, row);
            self.actions = outcome.err().map(|failure| told(&failure.to_string()));
            return None;
        }
        let picked = self.menu().take(press);
        self.read_shown(context);
        match picked? {
            Picked::Row(choice) => self.choose(choice, context),
            Picked::Back => self.choose(Choice::Back, context),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        let menu = |frame: &mut Frame| self.actions.as_ref().unwrap_or(&self.list).draw(art, frame);
        match self.summaries.get(&self.list.focus()) {
            Some(summary) => summary.draw(art, frame, menu),
            None => menu(frame),
        }
        let location = match context.host.browser() {
            Some(_) => "KEPT IN THIS BROWSER. BACK UP, IN THE MENU, DOWNLOADS THEM.".to_owned(),
            None => format!("KEPT IN {}", context.setup.saves.location().display()),
        };
        for (line, row) in look::wrap(&location, LOCATION.width)
            .iter()
            .zip(0..LOCATION.height / LINE)
        {
            look::write(
                art,
                &mut frame.canvas,
                LOCATION.moved(0, row * LINE),
                line,
                LIGHT_GREY,
                DARK_GREY,
            );
        }
        if let Some(editor) = &self.naming {
            editor.draw(art, &mut frame.canvas);
        }
    }

    fn hover(&mut self, at: Point, _: &Context) {
        match &mut self.naming {
            Some(editor) => _ = editor.hover(at),
            None => _ = self.menu().hover(at),
        }
    }

    fn takes_every_press(&self) -> bool {
        self.naming.is_some()
    }

    fn guide(&self, input: &InputState) -> Guide {
        match self.naming {
            Some(_) => NoteEditor::guide(input),
            None => super::usual_guide(input),
        }
    }

    fn scroll(&mut self, lines_down: i32, context: &Context) {
        if self.naming.is_none() {
            self.menu().scroll(lines_down);
        }
        self.read_shown(context);
    }
}

fn actions(text: &str, rows: &[(&str, Choice)]) -> Menu<Choice> {
    let rows = rows.iter().map(|&(label, choice)| Row::new(label, choice));
    Menu::new(TITLE, rows.collect())
        .full_screen(BODY)
        .with_text(text)
}

fn told(text: &str) -> Menu<Choice> {
    actions(text, &[("OK", Choice::Back)])
}

fn export(slot: &SaveSlot, context: &Context) -> Result<String, Failure> {
    let stored = context.setup.saves.read(slot)?;
    let save = for_dos(stored.save)?;
    let path = match context.host.browser() {
        Some(browser) => {
            browser.download("DMSAVE.DAT", &save);
            "DMSAVE.DAT, AMONG YOUR DOWNLOADS".into()
        }
        None => context.setup.saves.export(&save)?,
    };
    log::debug!("exported {}", path.display());
    Ok(format!(
        "WRITTEN TO\n{}\n\nCOPY IT TO THE FOLDER THAT HOLDS DM.EXE, AND CHOOSE RESUME THERE.",
        path.display()
    ))
}
