//! The end of the built-in adventure: the beacon is lit, the fleet comes in, and the sun rises.
//!
//! It is all one picture of the rock at sunrise. Night is another palette, and the beam a second.

use std::time::Duration;

use torchlit_assets::catalogue::keys;
use torchlit_assets::colour::{self, CREDITS, Palette};
use torchlit_game::{Class, Game};

use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, SCREEN, VIEW_BANK};
use crate::interface::text;

/// In seconds.
const LIT: f32 = 4.0;
const DAWN: (f32, f32) = (17.0, 24.0);
const ONE_TURN: f32 = 6.0;

const STORY: [(f32, &str); 5] = [
    (0.0, "FORTY BOATS LIE BLIND AMONG THE REEFS."),
    (LIT, "THEN GANNET ROCK OPENS ITS EYE."),
    (10.0, "ONE BY ONE THEY FIND THE CHANNEL."),
    (DAWN.0, "AT SUNRISE THE HARBOUR COUNTS THEM IN."),
    (Homecoming::LENGTH.as_secs_f32(), "NOT ONE IS MISSING."),
];
const CAPTION: Rect = Rect::new(0, 186, SCREEN.width, 14);

/// Places in the picture.
const LANTERN: Rect = Rect::new(244, 25, 17, 15);
const HORIZON: i32 = 142;
/// Where the rock hides the horizon. Its foot reaches further out.
const HARBOUR: i32 = 206;

/// Colours of the picture. Its sky has no use for the last two, which are as bright by night.
const BLACK: u8 = 0;
const SAIL: u8 = 8;
const FLAME: u8 = 9;
const INK: u8 = 4;

const NIGHT: Palette = palette([
    0x000, 0x134, 0x58A, 0x123, 0xFF9, 0x000, 0x011, 0x113, 0x9AB, 0xFFB, 0x235, 0x469, 0x357,
    0x000, 0x012, 0x9BD,
]);
const BEAM: Palette = palette([
    0x664, 0xBBA, 0xFFC, 0x996, 0xFF9, 0x664, 0x775, 0xAA7, 0xFEB, 0xFFF, 0xCC9, 0xEEB, 0xDDA,
    0x664, 0x886, 0xFFE,
]);

/// Where each boat lies at first, how far this side of the horizon, and its height.
#[rustfmt::skip]
const FLEET: [(i32, i32, i32); 12] = [
    (120, 0, 7), (84, 0, 6), (62, 1, 8), (-8, 1, 7), (-50, 0, 6), (140, 2, 10),
    (100, 4, 12), (-30, 3, 10), (-84, 4, 12), (66, 7, 16), (-60, 8, 17), (-110, 6, 14),
];

pub struct Homecoming {
    sunrise: Picture,
    crew: Vec<Keeper>,
}

struct Keeper {
    portrait: Picture,
    name: String,
    /// What they have become best at.
    calling: (Class, i32),
}

impl Homecoming {
    /// When the crew appear, and the picture is finished.
    pub const LENGTH: Duration = Duration::from_secs(25);
    pub const FRAME: Duration = Duration::from_millis(50);

    pub fn new(game: &Game, sunrise: Picture) -> Self {
        let party = game.party();
        let crew = party
            .members()
            .zip(&party.champions)
            .map(|(who, champion)| {
                let levels = Class::ALL.map(|class| (class, game.abilities(who).bare_level(class)));
                Keeper {
                    portrait: Picture::new(32, 29, champion.portrait().to_vec()),
                    name: champion.name.to_string(),
                    calling: (levels.into_iter().max_by_key(|it| it.1)).unwrap_or(levels[0]),
                }
            });
        Self {
            sunrise,
            crew: crew.collect(),
        }
    }

    pub fn draw(&self, age: Duration, art: &Art, frame: &mut Frame) {
        let time = age.min(Self::LENGTH).as_secs_f32();
        let day = ((time - DAWN.0) / (DAWN.1 - DAWN.0)).clamp(0.0, 1.0);
        frame.clear(blend(&NIGHT, &CREDITS, day));
        frame.canvas.blit(&self.sunrise, Point::ORIGIN);
        draw_fleet(time, &mut frame.canvas);
        if time >= LIT {
            let glazed = |at: Point, colour| match (at.x - LANTERN.x) % 8 {
                0 => colour,
                _ => FLAME,
            };
            frame.canvas.recolour(LANTERN, glazed);
        }
        if age >= Self::LENGTH {
            frame.set_second_palette(colour::INTERFACE);
            self.draw_crew(art, &mut frame.canvas);
        } else if time >= LIT {
            frame.set_second_palette(blend(&BEAM, &CREDITS, day));
            draw_beam(time - LIT, &mut frame.canvas);
        }
        frame.canvas.fill(CAPTION, BLACK);
        if let Some((_, words)) = STORY.iter().rfind(|(from, _)| time >= *from) {
            write(art, &mut frame.canvas, CAPTION.centre().moved(0, -3), words);
        }
    }

    fn draw_crew(&self, art: &Art, canvas: &mut Picture) {
        let height = 20 + 35 * self.crew.len().div_ceil(2) as i32;
        let board = Rect::new(6, 8, 222, height);
        canvas.fill(board, SAIL);
        canvas.fill(crate::look::inset(board, 1), BLACK);
        let heading = Point::new(board.centre().x, board.y + 7);
        write(art, canvas, heading, "THE KEEPERS OF GANNET ROCK");
        for (keeper, place) in self.crew.iter().zip(0..) {
            let corner = (board.corner()).moved(6 + place % 2 * 107, 19 + place / 2 * 35);
            canvas.combine(&keeper.portrait, corner, |_, colour| match colour {
                keys::PORTRAIT => colour::DARKEST_GREY | VIEW_BANK,
                _ => colour | VIEW_BANK,
            });
            let (class, level) = keeper.calling;
            let rank = art.words().rank(class, level).map(|it| it.to_string());
            let lines = rank.iter().flat_map(|rank| text::wrap(rank, 11));
            (art.font()).write(canvas, corner.moved(36, 3), &keeper.name, INK, BLACK);
            for (line, y) in lines.zip([13, 21]) {
                (art.font()).write(canvas, corner.moved(36, y), line, SAIL, BLACK);
            }
        }
    }
}

fn write(art: &Art, canvas: &mut Picture, middle: Point, words: &str) {
    let left = middle.moved(-text::width(words) / 2, 0);
    art.font().write(canvas, left, words, INK, BLACK);
}

/// From colours written `0xRGB`.
const fn palette(digits: [u16; 16]) -> Palette {
    let (mut colours, mut part) = ([[0; 3]; 16], 0);
    while part < 48 {
        colours[part / 3][part % 3] = (digits[part / 3] >> (8 - part % 3 * 4) & 15) as u8 * 17;
        part += 1;
    }
    colours
}

fn blend(from: &Palette, to: &Palette, share: f32) -> Palette {
    std::array::from_fn(|colour| {
        std::array::from_fn(|part| {
            let (from, to) = (f32::from(from[colour][part]), f32::from(to[colour][part]));
            (from + (to - from) * share).round() as u8
        })
    })
}

/// The nearer boats seem to sail faster. All ride at anchor until they have the light.
fn draw_fleet(time: f32, canvas: &mut Picture) {
    let under_way = (time - LIT - 1.0).max(0.0);
    for (start, nearness, height) in FLEET {
        let x = start + (under_way * (4.0 + height as f32 * 0.5)) as i32;
        let swell = ((time * 1.7 + start as f32).sin() * height as f32 / 18.0).round() as i32;
        let keel = Point::new(x, HORIZON + 1 + nearness + swell);
        let area = Rect::new(x - height, keel.y - height - 2, 2 * height, height + 3);
        canvas.recolour(area, |at, behind| {
            let is_hidden = at.x >= HARBOUR - 2 * (at.y - HORIZON - 2).max(0);
            let part = boat(at.x - keel.x, keel.y - at.y, height);
            part.filter(|_| !is_hidden).unwrap_or(behind)
        });
    }
}

/// The colour of a lugger, so far ahead of its mast and up from its keel.
fn boat(ahead: i32, up: i32, height: i32) -> Option<u8> {
    let deck = 1 + height / 8;
    let below_top = height + 1 - up;
    if up < deck {
        (ahead.abs() <= height / 2 + up).then_some(BLACK)
    } else if up == deck {
        (ahead == -height / 2).then_some(FLAME)
    } else {
        let in_sails = (-below_top / 2..=(below_top - 1) * 2 / 5).contains(&ahead);
        in_sails.then_some(if ahead == 0 { BLACK } else { SAIL })
    }
}

/// A cone of light, seen from the side as it goes round. It opens as it comes to face the viewer.
fn draw_beam(time: f32, canvas: &mut Picture) {
    const DITHER: [[u8; 4]; 4] = [
        [1, 9, 3, 11],
        [13, 5, 15, 7],
        [4, 12, 2, 10],
        [16, 8, 14, 6],
    ];
    let (toward, leftward) = (time / ONE_TURN * std::f32::consts::TAU).sin_cos();
    let reach = 20.0 + 480.0 * leftward.abs() * time.min(1.0);
    let spread = 0.1 / leftward.abs().max(0.1);
    let halo = 17.0 + 34.0 * toward.max(0.0).powi(6);
    let lamp = LANTERN.centre();
    canvas.recolour(Rect::new(0, 0, SCREEN.width, HORIZON), |at, colour| {
        let (x, y) = ((lamp.x - at.x) as f32, (at.y - lamp.y) as f32);
        let along = x * leftward.signum();
        let off_axis = (y - along * 0.1).abs() / (4.0 + along.max(0.0) * spread);
        let cone = (2.2 - 2.2 * off_axis).min(1.5 - 1.5 * along / reach);
        let glow = 1.6 - 1.6 * (x * x + 1.4 * y * y).sqrt() / halo;
        let light = if along > 0.0 { cone.max(glow) } else { glow };
        match light * 16.0 > f32::from(DITHER[at.y as usize % 4][at.x as usize % 4]) {
            true => colour | VIEW_BANK,
            false => colour,
        }
    });
}
