//! Before Chaos Strikes Back begins: who goes, what stays behind, and new names.

use torchlit_assets::colour::{BLACK, CYAN, WHITE};
use torchlit_formats::dungeon::Link;
use torchlit_formats::save::{Champion, Name, Roster};
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Picture, Point, Rect};
use torchlit_screen::interface::Guide;
use torchlit_screen::look::{self, LINE, inset};

use super::note::{Ending, NoteEditor};
use super::{Context, Intent, Page};
use crate::input::{InputState, MenuInput};
use crate::menu::{Menu, Picked, Row};

const TITLE: &str = "THESE WILL GO";
const CARD: Rect = Rect::new(7, 17, 75, 69);
const BODY: Rect = Rect::new(7, 89, 306, 100);
const NAME_LENGTH: usize = 7;
const TITLE_LENGTH: usize = 19;

#[derive(Clone, Copy)]
enum Choice {
    SetOut,
    Name(usize),
    Title(usize),
    Back,
}

struct Muster {
    party: Roster,
    menu: Menu<Choice>,
    /// What is being typed, and for whom.
    typing: Option<(NoteEditor, Choice)>,
}

pub fn open(party: Roster) -> Box<dyn Page> {
    Box::new(Muster {
        menu: menu(&party),
        party,
        typing: None,
    })
}

/// The party that stands in the prison.
pub fn from_prison(context: &Context) -> Box<dyn Page> {
    match context.session {
        Some(session) => open(Roster::from(&session.game.to_save())),
        None => super::parties(context),
    }
}

fn menu(party: &Roster) -> Menu<Choice> {
    let slots = party.champions.iter().flat_map(|it| it.inventory);
    let things = match slots.filter(|&slot| slot != Link::NONE).count() {
        0 => "THEY SET OUT WITH NOTHING IN THEIR HANDS.".to_owned(),
        1 => "THE ONE THING THAT THEY CARRY STAYS BEHIND.".to_owned(),
        count => format!("ALL {count} THINGS THAT THEY CARRY OR WEAR STAY BEHIND."),
    };
    let text = format!("THEY KEEP THEIR SKILLS, AND ARRIVE ALIVE AND WELL.\n{things}");
    let renames = party.champions.iter().enumerate();
    let renames =
        renames.map(|(index, it)| Row::new(format!("RENAME {}", it.name), Choice::Name(index)));
    let rows = [Row::new("SET OUT", Choice::SetOut)]
        .into_iter()
        .chain(renames);
    let rows = rows.chain([Row::new("BACK", Choice::Back)]).collect();
    Menu::new(TITLE, rows)
        .full_screen(BODY)
        .in_two_columns()
        .with_text(&text)
}

impl Muster {
    fn choose(&mut self, choice: Choice) -> Option<Intent> {
        let champions = &self.party.champions;
        let editor = match choice {
            Choice::SetOut => return Some(Intent::SetOut(self.party.clone().into())),
            Choice::Back => return Some(Intent::Back),
            Choice::Name(who) => NoteEditor::new(&champions[who].name.to_string())
                .for_name(NAME_LENGTH)
                .titled("NAME"),
            Choice::Title(who) => NoteEditor::new(&champions[who].title.to_string())
                .for_name(TITLE_LENGTH)
                .titled("TITLE"),
        };
        self.typing = Some((editor, choice));
        None
    }

    fn keep(&mut self, typed: &str, choice: Choice) {
        let letters = typed
            .trim()
            .chars()
            .filter_map(|letter| match letter.to_ascii_uppercase() {
                plain @ ' '..='Z' => Some(plain),
                other => look::without_accent(other),
            });
        let letters = String::from_iter(letters);
        match choice {
            Choice::Name(who) => {
                if !letters.is_empty() {
                    self.party.champions[who].name = Name::new(letters);
                }
                self.choose(Choice::Title(who));
            }
            Choice::Title(who) => self.party.champions[who].title = Name::new(letters),
            Choice::SetOut | Choice::Back => {}
        }
        let focus = self.menu.focus();
        self.menu = menu(&self.party);
        self.menu.set_focus(focus);
    }
}

impl Page for Muster {
    fn take(&mut self, press: &MenuInput, _: &Context) -> Option<Intent> {
        if let Some((editor, choice)) = &mut self.typing {
            let (ending, choice) = (editor.take(press)?, *choice);
            self.typing = None;
            if let Ending::Kept(typed) = ending {
                self.keep(&typed, choice);
            }
            return None;
        }
        match self.menu.take(press)? {
            Picked::Row(choice) => self.choose(choice),
            Picked::Back => Some(Intent::Back),
            Picked::Nudged(..) => None,
        }
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let art = &context.setup.art;
        self.menu.draw(art, frame);
        let stride = CARD.width + 2;
        let left = stride * (4 - self.party.champions.len() as i32) / 2;
        for (champion, place) in self.party.champions.iter().zip(0..) {
            draw_card(
                champion,
                CARD.moved(left + place * stride, 0),
                art,
                &mut frame.canvas,
            );
        }
        if let Some((editor, _)) = &self.typing {
            editor.draw(art, &mut frame.canvas);
        }
    }

    fn title(&self) -> Option<&str> {
        Some(TITLE)
    }

    fn hover(&mut self, at: Point, _: &Context) {
        match &mut self.typing {
            Some((editor, _)) => _ = editor.hover(at),
            None => _ = self.menu.hover(at),
        }
    }

    fn takes_every_press(&self) -> bool {
        self.typing.is_some()
    }

    fn guide(&self, input: &InputState) -> Guide {
        match self.typing {
            Some(_) => NoteEditor::guide(input),
            None => super::usual_guide(input),
        }
    }
}

fn draw_card(champion: &Champion, card: Rect, art: &Art, canvas: &mut Picture) {
    look::well(canvas, card);
    let face = &champion.portrait;
    let face = Picture::new(face.width.into(), face.height.into(), face.pixels.clone());
    canvas.blit(
        &face,
        card.corner().moved((card.width - face.width()) / 2, 3),
    );
    let lines = [
        (champion.name.to_string(), WHITE),
        (format!("HEALTH {:>4}", champion.health.maximum), CYAN),
        (format!("STAMINA{:>4}", champion.stamina.maximum / 10), CYAN),
        (format!("MANA {:>6}", champion.mana.maximum), CYAN),
    ];
    for ((line, ink), row) in lines.iter().zip(0..) {
        let area = inset(card, 2).moved(1, face.height() + 4 + row * LINE);
        look::centred(art, canvas, area, line, *ink, BLACK);
    }
}
