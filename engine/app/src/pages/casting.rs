//! Casting a spell from the journal: who, and how strongly.

use torchlit_game::{ChampionIndex, Game, Rune, Spell};
use torchlit_screen::frame::{Frame, Point, Rect};

use super::{Context, Intent};
use crate::input::MenuInput;
use crate::menu::{Menu, Picked, Row};

const BODY: Rect = Rect::new(50, 45, 220, 100);
const POWERS: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Cast,
    Caster,
    Power,
}

pub struct Casting {
    title: String,
    spell: Spell,
    who: ChampionIndex,
    power: usize,
    menu: Menu<Line>,
}

impl Casting {
    /// None when nobody could cast it now.
    pub fn new(title: String, spell: Spell, context: &Context) -> Option<Self> {
        let game = &context.session.filter(|it| it.is_players())?.game;
        let party = game.party();
        let is_able = !(party.asleep || game.panels().frozen || game.fate().is_over());
        let who = party
            .caster
            .filter(|_| is_able && party.candidate().is_none())?;
        let mut casting = Self {
            menu: Menu::new(&title, Vec::new()),
            title,
            spell,
            who,
            power: party[who]
                .runes
                .entered()
                .first()
                .map_or(0, |it| it.column().into()),
        };
        casting.describe(game);
        Some(casting)
    }

    fn runes(&self) -> Vec<Rune> {
        [&[Rune::ALL[self.power]], self.spell.runes()].concat()
    }

    /// Runes that have been paid for are never thrown away to make room.
    fn is_free(&self, game: &Game) -> bool {
        self.runes()
            .starts_with(game.party()[self.who].runes.entered())
    }

    fn describe(&mut self, game: &Game) {
        let (champion, focus) = (&game.party()[self.who], self.menu.focus());
        let names = Vec::from_iter(self.runes().iter().map(|it| it.name().to_uppercase()));
        let state = match self.is_free(game) {
            true => format!("HAS {} MANA", champion.mana.current),
            false => "HAS OTHER RUNES READY".to_owned(),
        };
        let dial = |label, value: &str, line| Row {
            value: format!("< {value} >"),
            ..Row::new(label, line)
        };
        let rows = vec![
            Row::new("CAST", Line::Cast),
            dial("CASTER", &champion.name, Line::Caster),
            dial("POWER", &names[0], Line::Power),
        ];
        let text = format!("{}\n{} {state}.", names.join(" "), champion.name);
        self.menu = Menu::new(&self.title, rows)
            .full_screen(BODY)
            .with_text(&text);
        self.menu.set_focus(focus);
    }

    /// [`Intent::Back`] leaves only this.
    pub fn take(&mut self, press: &MenuInput, game: &Game) -> Option<Intent> {
        let (line, by) = match self.menu.take(press)? {
            Picked::Back => return Some(Intent::Back),
            Picked::Row(Line::Cast) => {
                return self
                    .is_free(game)
                    .then(|| Intent::Cast(self.who, self.runes()));
            }
            Picked::Row(line) => (line, 1),
            Picked::Nudged(line, by) => (line, by),
        };
        if line == Line::Caster {
            let living = Vec::from_iter(game.party().living());
            let place = living.iter().position(|&it| it == self.who)? as i32;
            self.who = living[(place + by).rem_euclid(living.len() as i32) as usize];
        } else {
            self.power = (self.power as i32 + by).rem_euclid(POWERS) as usize;
        }
        self.describe(game);
        None
    }

    pub fn hover(&mut self, at: Point) {
        self.menu.hover(at);
    }

    pub fn draw(&self, context: &Context, frame: &mut Frame) {
        self.menu.draw(&context.setup.art, frame);
    }
}
