//! The journal: a list of what has been read or cast, and the chosen entry in full.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, DARKEST_GREY, LIGHT_GREY, RED, WHITE};
use torchlit_assets::roles::Role;
use torchlit_game::{Rune, Spell};
use torchlit_screen::art::{Art, scroll_lettering};
use torchlit_screen::frame::{Frame, Picture, Point, Rect};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::{LETTER, LINE, inset};

use super::casting::Casting;
use super::{Context, Intent, Page};
use crate::explored::{Entry, Medium};
use crate::input::{Control, InputState, MenuInput, Request};
use crate::map::level_name;
use crate::menu::{Menu, Picked, Row, Tabs};

const SHELVES: [(&[Medium], &str); 3] = [
    (
        &[Medium::Inscription, Medium::Message],
        "WHAT THE PARTY READS ON THE WALLS WILL BE COPIED HERE.",
    ),
    (
        &[Medium::Scroll],
        "TO READ A SCROLL, HOLD IT TO THE EYE IN AN INVENTORY. IT WILL BE COPIED HERE.",
    ),
    (
        &[Medium::Spell],
        "EACH SPELL THAT WORKS WILL BE WRITTEN HERE, WITH ITS RUNES.",
    ),
];
const LIST: Rect = Rect {
    width: 154,
    ..Tabs::BELOW
};
const SHEET: Rect = Rect::new(165, 33, 148, 101);
const REMARK: Rect = Rect::new(167, 139, 144, 48);

struct Journal {
    tabs: Tabs,
    list: Menu<()>,
    /// One for each row, the newest first.
    entries: Vec<Entry>,
    /// Takes the place of all the rest.
    casting: Option<Casting>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    let newest = all_entries(context).last().map(|entry| entry.medium);
    let holds_it = |(media, _): &(&[Medium], _)| newest.is_some_and(|it| media.contains(&it));
    let tab = SHELVES.iter().position(holds_it).unwrap_or(0);
    let tabs = Tabs::new(&["INSCRIPTIONS", "SCROLLS", "SPELLS"], tab);
    Box::new(Journal::new(tabs, context))
}

fn all_entries<'a>(context: &Context<'a>) -> &'a [Entry] {
    (context.session).map_or(&[], |session| session.explored.journal.entries())
}

impl Journal {
    fn new(tabs: Tabs, context: &Context) -> Self {
        let (media, when_empty) = SHELVES[tabs.chosen];
        let mut entries = all_entries(context).to_vec();
        entries.retain(|entry| media.contains(&entry.medium));
        entries.reverse();
        let row = |entry: &Entry| Row::new(entry.spell().map_or(in_words(entry), spell_name), ());
        let list = Menu::new("JOURNAL", entries.iter().map(row).collect());
        Self {
            tabs,
            list: match entries.is_empty() {
                true => list.full_screen(Tabs::BELOW).with_text(when_empty),
                false => list.full_screen(LIST).flush_left(),
            },
            entries,
            casting: None,
        }
    }
}

impl Page for Journal {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        if press.request == Some(Request::Journal) {
            return Some(Intent::Back);
        }
        if let Some(casting) = &mut self.casting {
            let intent = casting.take(press, &context.session?.game)?;
            self.casting = None;
            return Some(intent).filter(|it| !matches!(it, Intent::Back));
        }
        if self.tabs.take(press) {
            *self = Self::new(self.tabs, context);
            return None;
        }
        match self.list.take(press)? {
            Picked::Back => return Some(Intent::Back),
            Picked::Row(()) => {
                let (focus, list) = (self.list.focus(), &self.list);
                let spell = self.entries[focus].spell()?;
                self.casting = Casting::new(list.rows[focus].label.clone(), spell, context);
            }
            Picked::Nudged(..) => {}
        }
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        if let Some(casting) = &self.casting {
            return casting.draw(context, frame);
        }
        let art = &context.setup.art;
        self.list.draw(art, frame);
        let canvas = &mut frame.canvas;
        self.tabs.draw(art, canvas);
        let Some((entry, session)) = self.entries.get(self.list.focus()).zip(context.session)
        else {
            return;
        };
        look::well(canvas, SHEET);
        let level = level_name(&session.game, entry.place().map);
        let remark = match (entry.medium, entry.spell()) {
            (_, Some(spell)) => {
                draw_spell(spell, art, canvas);
                format!(
                    "FIRST CAST ON {level}.\n\nBEGIN WITH ANY RUNE OF POWER, OR CHOOSE IT HERE TO CAST IT."
                )
            }
            (Medium::Scroll, _) => {
                draw_scroll(&entry.text(), art, canvas);
                format!("READ ON {level}.")
            }
            (Medium::Inscription, _) => {
                look::panel(canvas, inset(SHEET, 2));
                draw_lines(
                    &entry.text(),
                    SHEET.centre(),
                    [WHITE, DARK_GREY],
                    art,
                    canvas,
                );
                format!("ON A WALL OF {level}.")
            }
            _ => {
                draw_lines(&entry.text(), SHEET.centre(), [CYAN, BLACK], art, canvas);
                format!("HEARD ON {level}.")
            }
        };
        look::paragraph(art, canvas, REMARK, &remark, LIGHT_GREY, DARK_GREY);
    }

    fn hover(&mut self, at: Point, _: &Context) {
        match &mut self.casting {
            Some(casting) => casting.hover(at),
            None => drop(self.list.hover(at)),
        }
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.list.scroll(lines_down);
    }

    fn guide(&self, input: &InputState) -> Guide {
        use Control::{Accept, Back, Left, Next, Previous, Right};
        let has_spells = self.entries.iter().any(|it| it.medium == Medium::Spell);
        let hints: [(&[Control], _); 3] = [
            (&[Accept], "CAST"),
            (&[Previous, Next], "TURN THE PAGE"),
            (&[Back], "BACK"),
        ];
        match self.casting {
            Some(_) => {
                input.screen_guide(&[(&[Accept], "CHOOSE"), (&[Left, Right], "CHANGE"), hints[2]])
            }
            None => input.screen_guide(&hints[usize::from(!has_spells)..]),
        }
    }
}

/// On one line, and with each rune spelled out.
pub fn in_words(entry: &Entry) -> String {
    let spell_out = |sign: char| match Rune::ALL.iter().find(|rune| rune.character() == sign) {
        Some(rune) => format!(" {} ", rune.name()),
        None => match sign {
            'x' => '?',
            'y' => '!',
            '{'.. => ' ',
            _ => sign,
        }
        .into(),
    };
    let text: String = entry.text().chars().map(spell_out).collect();
    Vec::from_iter(text.split_whitespace())
        .join(" ")
        .to_uppercase()
}

fn spell_name(spell: Spell) -> String {
    let words = spell.name().chars().flat_map(|letter| {
        let space = letter.is_ascii_uppercase().then_some(' ');
        space.into_iter().chain([letter.to_ascii_uppercase()])
    });
    words.skip(1).collect()
}

fn draw_lines(text: &str, middle: Point, [ink, paper]: [u8; 2], art: &Art, canvas: &mut Picture) {
    let room = (SHEET.width / LETTER - 1) as usize;
    let wrapped = |line| match line {
        "" => vec![""],
        _ => torchlit_screen::interface::text::wrap(line, room).collect(),
    };
    let most = (SHEET.height / LINE - 1) as usize;
    let lines: Vec<_> = text.split('\n').flat_map(wrapped).take(most).collect();
    let pitch = if paper == WHITE { LINE - 1 } else { LINE };
    let top = middle.moved(0, (2 - pitch * lines.len() as i32) / 2);
    for (line, row) in lines.into_iter().zip(0..) {
        (art.font()).write_centred(canvas, top.moved(0, row * pitch), line, ink, paper);
    }
}

fn draw_scroll(text: &str, art: &Art, canvas: &mut Picture) {
    /// The picture has room on its left for the inventory's arrow.
    const PAPER: Rect = Rect::new(20, 0, 124, 73);
    canvas.fill(inset(SHEET, 2), DARKEST_GREY);
    let corner = SHEET.centre().moved(-PAPER.width / 2, -PAPER.height / 2);
    canvas.blit_keyed(art.picture(Role::ScrollPanel).part(PAPER), corner, RED);
    let middle = SHEET.centre().moved(2, 0);
    let text = scroll_lettering(text.chars()).to_string();
    draw_lines(&text, middle, [BLACK, WHITE], art, canvas);
}

fn draw_spell(spell: Spell, art: &Art, canvas: &mut Picture) {
    const PITCH: i32 = 40;
    const ZOOM: i32 = 4;
    let first = -PITCH * (spell.runes().len() as i32 - 1) / 2;
    for (rune, place) in spell.runes().iter().zip(0..) {
        let middle = SHEET.centre().moved(first + place * PITCH, 0);
        let mut sign = Picture::filled(LETTER, LETTER, BLACK);
        (art.font()).write(&mut sign, Point::ORIGIN, rune.character(), CYAN, BLACK);
        let large = Rect::at(middle.moved(-10, -24), ZOOM * LETTER, ZOOM * LETTER);
        canvas.blit_resized(&sign, large);
        let name = rune.name().to_uppercase();
        (art.font()).write_centred(canvas, middle.moved(1, 6), &name, WHITE, BLACK);
        let key = format!("({})", rune.column() + 1);
        (art.font()).write_centred(canvas, middle.moved(1, 16), &key, LIGHT_GREY, BLACK);
    }
}
