//! The maker's map: the whole level as it runs, and the way to any square of it.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, GOLD, LIGHT_GREY, RED, WHITE};
use torchlit_assets::failure::Failure;
use torchlit_game::{Direction, Game, Licence, Place, Square};
use torchlit_screen::frame::{Frame, Point, Rect, SCREEN};
use torchlit_screen::interface::Guide;
use torchlit_screen::look::{self, LINE, inset};
use torchlit_workshop::names::CREATURES;

use super::{Context, Intent, Page, long_notice, notice};
use crate::input::{Control, InputState, MenuInput, Nav, Request};
use crate::making::Workbench;
use crate::map::level_name;
use crate::map::wiring::{LEGEND, Wiring};
use crate::menu::{Menu, Picked, Row};

const LEVEL: Rect = Rect::new(217, 21, 96, 8);
const LEVEL_BUTTONS: [(Rect, &str, Nav); 2] = [
    (Rect::new(217, 17, 15, 12), "<", Nav::Previous),
    (Rect::new(298, 17, 15, 12), ">", Nav::Next),
];
const READING: Rect = Rect::new(217, 32, 96, 106);
const KEY: Rect = Rect::new(217, 142, 96, 48);

struct MakersMap {
    frame: Menu<()>,
    cursor: Place,
    /// What can be done at the cursor, once that has been asked.
    choices: Option<Menu<Intent>>,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    match parts(context) {
        Some((game, _)) => Box::new(MakersMap {
            frame: Menu::new("MAKER'S MAP", Vec::new()).full_screen(SCREEN),
            cursor: game.party().place,
            choices: None,
        }),
        None => notice("MAKER'S MAP", "NO GAME IS ON.", [("OK", Intent::Back)]),
    }
}

fn parts<'a>(context: &Context<'a>) -> Option<(&'a Game, &'a Workbench)> {
    Some((&context.session?.game, context.setup.workbench.as_ref()?))
}

fn choices(at: Place, bench: &Workbench) -> Menu<Intent> {
    let switch = |name: &str, flag: fn(&mut Licence) -> &mut bool| {
        let mut licence = bench.licence;
        let is_on = *flag(&mut licence);
        *flag(&mut licence) = !is_on;
        Row::new(
            format!("{name}: {}", if is_on { "ON" } else { "OFF" }),
            Intent::Grant(licence),
        )
    };
    let mut rows = vec![
        Row::new("JUMP HERE", Intent::Jump(at)),
        switch("THROUGH WALLS", |it| &mut it.walks_through_walls),
        switch("UNHARMED", |it| &mut it.is_unharmed),
    ];
    if !(bench.mistakes.is_empty() && bench.doubts.is_empty()) {
        rows.push(Row::new("MISTAKES AND DOUBTS", Intent::Open(findings)));
    }
    Menu::new(&format!("SQUARE {}, {}", at.x, at.y), rows)
}

fn findings(context: &Context) -> Box<dyn Page> {
    const SHOWN: usize = 4;
    let all = context
        .setup
        .workbench
        .iter()
        .flat_map(|it| it.mistakes.iter().chain(&it.doubts));
    let mut texts = Vec::from_iter(all.map(|it: &Failure| format!("{:.180}", it.to_string())));
    if texts.len() > SHOWN {
        let more = texts.split_off(SHOWN).len();
        texts.push(format!("AND {more} MORE."));
    }
    long_notice("MISTAKES AND DOUBTS", &texts.join("\n\n"))
}

fn square_name(square: Square) -> &'static str {
    match square {
        Square::Wall { .. } => "WALL",
        Square::Corridor { .. } => "FLOOR",
        Square::Pit { open: true, .. } => "OPEN PIT",
        Square::Pit { .. } => "SHUT PIT",
        Square::Stairs { up: true, .. } => "STAIRS UP",
        Square::Stairs { .. } => "STAIRS DOWN",
        Square::Door { .. } if square.blocks_party() => "SHUT DOOR",
        Square::Door { .. } => "OPEN DOOR",
        Square::Teleporter { open: true, .. } => "TELEPORTER, ON",
        Square::Teleporter { .. } => "TELEPORTER, OFF",
        Square::FalseWall { open: true, .. } => "OPEN FALSE WALL",
        Square::FalseWall { .. } => "FALSE WALL",
    }
}

impl MakersMap {
    /// The level as it now is, and the cursor within it: an edit may have taken its square away.
    fn level(&self, game: &Game) -> (Wiring, Place) {
        let last = game.maps().len().saturating_sub(1) as u8;
        let wiring = Wiring::of(game, self.cursor.map.min(last));
        let cursor = wiring.sheet.nearest(self.cursor);
        (wiring, cursor)
    }

    fn reading(wiring: &Wiring, cursor: Place, game: &Game) -> Vec<(String, u8)> {
        let named = |Place { x, y, .. }| format!("{x},{y}");
        let mut said = vec![(
            format!("{} {}", named(cursor), square_name(game.square(cursor))),
            WHITE,
        )];
        let group = game.group(cursor);
        said.extend(group.map(|it| {
            (
                format!("{} {}", it.count, CREATURES[it.species as usize]),
                RED,
            )
        }));
        for (sensor, from, to) in wiring.sensors() {
            if from == cursor {
                let target = to.map(|to| format!(" TO {}", named(to)));
                said.push((format!("{sensor}{}", target.unwrap_or_default()), GOLD));
            } else if to == Some(cursor) {
                said.push((format!("FROM {} {sensor}", named(from)), CYAN));
            }
        }
        said
    }
}

impl Page for MakersMap {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        let (game, bench) = parts(context)?;
        if let Some(menu) = &mut self.choices {
            let picked = menu.take(press)?;
            self.choices = None;
            return match picked {
                Picked::Row(intent) => Some(intent),
                _ => None,
            };
        }
        if press.request == Some(Request::Map) || self.frame.take(press) == Some(Picked::Back) {
            return Some(Intent::Back);
        }
        let (Wiring { sheet, .. }, cursor) = self.level(game);
        let click = press.click.map(|(x, y)| Point::new(x, y));
        let clicked = click.and_then(|at| sheet.square_at(at));
        let nav = match click {
            Some(_) if clicked.is_some() => Nav::Accept,
            Some(at) => LEVEL_BUTTONS.iter().find(|it| it.0.contains(at))?.2,
            None => press.nav?,
        };
        let on_map = |map| Place::new(map, cursor.x, cursor.y);
        self.cursor = match nav {
            Nav::Up => cursor.step(Direction::North),
            Nav::Right => cursor.step(Direction::East),
            Nav::Down => cursor.step(Direction::South),
            Nav::Left => cursor.step(Direction::West),
            Nav::Previous => on_map(cursor.map.saturating_sub(1)),
            Nav::Next => on_map(cursor.map.saturating_add(1)),
            _ => clicked.unwrap_or(cursor),
        };
        if nav == Nav::Accept {
            self.choices = Some(choices(self.cursor, bench));
        }
        None
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let (art, Some((game, bench))) = (&context.setup.art, parts(context)) else {
            return;
        };
        self.frame.draw(art, frame);
        let ((wiring, cursor), canvas) = (self.level(game), &mut frame.canvas);
        wiring.draw(
            game,
            cursor,
            &Vec::from_iter(bench.just_fired(game.now())),
            canvas,
        );
        look::centred(
            art,
            canvas,
            LEVEL,
            &level_name(game, cursor.map),
            WHITE,
            DARK_GREY,
        );
        for (area, sign, _) in LEVEL_BUTTONS {
            look::button(art, canvas, area, [sign, ""], false);
        }
        look::well(canvas, READING);
        let mut room = inset(READING, 3);
        for (text, ink) in Self::reading(&wiring, cursor, game) {
            room = look::paragraph(art, canvas, room, &text, ink, BLACK);
        }
        let switches = [
            (bench.licence.walks_through_walls, "THROUGH WALLS"),
            (bench.licence.is_unharmed, "UNHARMED"),
        ];
        let switched_on = switches
            .into_iter()
            .filter(|it| it.0)
            .map(|it| (WHITE, it.1));
        for ((colour, name), row) in LEGEND.into_iter().chain(switched_on).zip(0..) {
            let line = KEY.moved(0, row * LINE);
            canvas.fill(Rect::at(line.corner(), 5, 5), colour);
            look::write(art, canvas, line.moved(9, 0), name, LIGHT_GREY, DARK_GREY);
        }
        self.choices.iter().for_each(|menu| menu.draw(art, frame));
    }

    fn hover(&mut self, at: Point, context: &Context) {
        match (&mut self.choices, parts(context)) {
            (Some(menu), _) => _ = menu.hover(at),
            (None, Some((game, _))) => {
                self.cursor = self
                    .level(game)
                    .0
                    .sheet
                    .square_at(at)
                    .unwrap_or(self.cursor)
            }
            (None, None) => {}
        }
    }

    fn lets_time_run(&self) -> bool {
        self.choices.is_none()
    }

    fn guide(&self, input: &InputState) -> Guide {
        input.screen_guide(&[
            (&[Control::Accept], "JUMP, AND MORE"),
            (&[Control::Previous, Control::Next], "LEVEL"),
            (&[Control::Back], "BACK"),
        ])
    }
}
