//! The list of controls, in which each can be given other keys or buttons.

use std::time::Duration;

use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::interface::Guide;

use super::{Context, Intent, Page};
use crate::input::{Bindings, Control, Device, InputState, Key, MenuInput, Source};
use crate::menu::{Menu, Picked, Row, Tabs};

const TITLE: &str = "CONTROLS";
const DEVICES: [Device; 2] = [Device::Keyboard, Device::Pad];
const QUESTION: Rect = Rect::new(60, 45, 200, 140);
/// Any key can be bound, so none can mean "never mind". Waiting does.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_SOURCES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Select(Control),
    Replace(Control),
    Add(Control),
    Remove(Control),
    Restore(Control),
    AskToRestoreAll,
    RestoreAll,
    TestPads,
    Back,
}

struct Listening {
    control: Control,
    kept: Vec<Source>,
    until: Duration,
}

struct Controls {
    tabs: Tabs,
    list: Menu<Choice>,
    /// Takes the list's place.
    question: Option<Menu<Choice>>,
    listening: Option<Listening>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let rows = Control::all().map(|control| Row::new(name(control), Choice::Select(control)));
    let rows = rows.chain([
        Row::new("RESTORE ALL DEFAULTS", Choice::AskToRestoreAll),
        Row::new("TEST CONTROLLERS", Choice::TestPads),
    ]);
    let tab = usize::from(context.input.device() == Device::Pad);
    Box::new(Controls {
        tabs: Tabs::new(&["KEYBOARD", "CONTROLLER"], tab),
        list: (Menu::new(TITLE, rows.collect()).full_screen(Tabs::BELOW)).flush_left(),
        question: None,
        listening: None,
    })
}

fn name(control: Control) -> String {
    let words = control.name().replace('_', " ").to_uppercase();
    match control.nav() {
        Some(_) => format!("IN MENUS: {words}"),
        None => words,
    }
}

impl Controls {
    fn device(&self) -> Device {
        DEVICES[self.tabs.chosen]
    }

    fn ask(&mut self, text: &str, rows: &[(&str, Choice)]) {
        let rows = rows.iter().map(|&(label, choice)| Row::new(label, choice));
        let menu = Menu::new(TITLE, rows.collect()).full_screen(QUESTION);
        self.question = Some(menu.with_text(text));
    }

    fn choose(&mut self, choice: Choice, context: &Context) -> Option<Intent> {
        let (device, bindings) = (self.device(), &context.settings().controls);
        let was_asking = self.question.take().is_some();
        match choice {
            Choice::Back => return (!was_asking).then_some(Intent::Back),
            Choice::TestPads => return Some(Intent::TestPads),
            Choice::Select(control) => {
                let rows = [
                    ("CHANGE", Choice::Replace(control)),
                    ("ADD ANOTHER", Choice::Add(control)),
                    ("REMOVE", Choice::Remove(control)),
                    ("RESTORE THE DEFAULT", Choice::Restore(control)),
                    ("BACK", Choice::Back),
                ];
                self.ask(&name(control), &rows);
            }
            Choice::Replace(control) | Choice::Add(control) => {
                let mut kept = bindings.working(control, device);
                kept.truncate(if choice == Choice::Add(control) {
                    MOST_SOURCES - 1
                } else {
                    0
                });
                let thing = ["KEY", "BUTTON"][self.tabs.chosen];
                let text = format!(
                    "PRESS THE {thing} FOR\n{}\n\nOR WAIT TO CANCEL.",
                    name(control)
                );
                self.ask(&text, &[]);
                let until = context.now + PATIENCE;
                self.listening = Some(Listening {
                    control,
                    kept,
                    until,
                });
            }
            Choice::Remove(control) => return self.bind(control, &[], context),
            Choice::Restore(control) => {
                return self.bind(
                    control,
                    &Bindings::default().sources(control, device),
                    context,
                );
            }
            Choice::AskToRestoreAll => self.ask(
                "UNDO ALL YOUR CHANGES ON THIS PAGE?",
                &[
                    ("KEEP THEM", Choice::Back),
                    ("UNDO THEM", Choice::RestoreAll),
                ],
            ),
            Choice::RestoreAll => {
                let mut restored = bindings.clone();
                match device {
                    Device::Keyboard => restored.keys.clear(),
                    Device::Pad => restored.pad.clear(),
                }
                return Some(change(restored, context));
            }
        }
        None
    }

    fn bind(&mut self, control: Control, sources: &[Source], context: &Context) -> Option<Intent> {
        let (device, before) = (self.device(), &context.settings().controls);
        let rebound = before.rebound(control, device, sources);
        let told = match &rebound {
            Ok(after) => {
                let robbed = after.robbed_by(control, device, before);
                let names: Vec<_> = robbed.into_iter().map(name).collect();
                (!names.is_empty()).then(|| format!("IT WAS TAKEN FROM\n{}", names.join(", ")))
            }
            Err(lost) => Some(format!("THAT WOULD LEAVE NOTHING FOR\n{}", name(*lost))),
        };
        if let Some(text) = told {
            self.ask(&text, &[("OK", Choice::Back)]);
        }
        rebound.ok().map(|bindings| change(bindings, context))
    }

    fn menu(&mut self) -> &mut Menu<Choice> {
        self.question.as_mut().unwrap_or(&mut self.list)
    }
}

fn change(bindings: Bindings, context: &Context) -> Intent {
    let mut settings = Box::new(context.settings().clone());
    settings.controls = bindings;
    Intent::Change(settings)
}

impl Page for Controls {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        if let Some(Listening {
            control, mut kept, ..
        }) = self.listening.take()
        {
            self.question = None;
            let source = press.source.filter(|it| it.device() == self.device())?;
            if press.key == Some(Key::Other) {
                self.ask("THAT KEY CANNOT BE USED.", &[("OK", Choice::Back)]);
                return None;
            }
            kept.retain(|&other| other != source);
            kept.push(source);
            return self.bind(control, &kept, context);
        }
        if self.question.is_none() && self.tabs.take(press) {
            return None;
        }
        match self.menu().take(press)? {
            Picked::Row(choice) => self.choose(choice, context),
            Picked::Back => self.choose(Choice::Back, context),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        if let Some(question) = &self.question {
            return question.draw(art, frame);
        }
        self.list.draw(art, frame);
        self.tabs.draw(art, &mut frame.canvas);
        for row in self.list.shown() {
            let Choice::Select(control) = self.list.rows[row].choice else {
                continue;
            };
            let area = self.list.area(row);
            let mut at = Point::new(area.x + 120, area.y + 2);
            for label in context.input.labels_of(control, self.device()) {
                if at.x + label.width() < area.right() {
                    label.draw(art, &mut frame.canvas, at);
                }
                at.x += label.width() + 3;
            }
        }
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.menu().hover(at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.menu().scroll(lines_down);
    }

    fn finished(&mut self, now: Duration) -> Option<Intent> {
        if self.listening.take_if(|it| it.until <= now).is_some() {
            self.question = None;
        }
        None
    }

    fn next_change(&self) -> Option<Duration> {
        self.listening.as_ref().map(|it| it.until)
    }

    fn takes_every_press(&self) -> bool {
        self.listening.is_some()
    }

    fn guide(&self, input: &InputState) -> Guide {
        let hints: [(&[Control], _); 3] = [
            (&[Control::Accept], "CHOOSE"),
            (&[Control::Back], "BACK"),
            (&[Control::Previous, Control::Next], "DEVICE"),
        ];
        input.screen_guide(match (&self.listening, &self.question) {
            (Some(_), _) => &[],
            (_, Some(_)) => &hints[..2],
            _ => &hints,
        })
    }
}
