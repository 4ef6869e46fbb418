//! The mouse pointer.

use torchlit_assets::colour::{BLACK, WHITE};
use torchlit_game::{ChampionIndex, Game};

use super::formation::Figure;
use super::layout::ICON_BACKGROUND;
use crate::art::Art;
use crate::frame::{Frame, Picture, Point, Rect, VIEW_BOX};

/// For each status box, the columns over which its name and hands decide the pointer.
const FACES: [std::ops::Range<i32>; 4] = [0..42, 70..111, 138..180, 207..249];

type Shape = [&'static str; 16];

const ARROW: Shape = [
    "##..............",
    "#o#.............",
    "#oo#............",
    "#ooo#...........",
    "#oooo#..........",
    "#ooooo#.........",
    "#oooooo#........",
    "#ooooooo#.......",
    "#oooooooo#......",
    "#ooooo#####.....",
    "#oo#oo#.........",
    "#o#.#oo#........",
    "##..#oo#........",
    "#....#oo#.......",
    ".....#oo#.......",
    "......###.......",
];

const HAND: Shape = [
    "oo#.............",
    "#oo#o#o#........",
    ".#oo#o#o#o#.....",
    "..#oo#o#o#o#....",
    "...#oo#o#o#o#...",
    "...#ooo#o#o#o#..",
    "##..#oooooooo#..",
    "oo#.#ooooooooo#.",
    "#oo##ooooooooo#.",
    "#ooo#ooooooooo#.",
    ".#oooooooooooo#.",
    ".#oooooooooooo#.",
    "..#oooooooooooo#",
    "...##ooooooooooo",
    ".....#oooooooooo",
    ".......#oooooooo",
];

/// Outside play there is no `game`, and the pointer is an arrow.
pub fn draw(game: Option<&Game>, art: &Art, at: Point, frame: &mut Frame) {
    let canvas = &mut frame.canvas;
    let Some(game) = game else {
        return draw_shape(&ARROW, at, canvas);
    };
    let party = game.party();
    match (game.panels().lifted, party.hand) {
        _ if game.panels().pressed.is_some() => {}
        (Some(who), _) => {
            let figure = Figure::of(game, who);
            let icon = figure.icon(art);
            let icon = icon.part(Rect::new(0, 0, icon.width() - 1, icon.height()));
            canvas.combine(icon, at.moved(-8, -6), |under, over| {
                match figure.shade(over) {
                    BLACK | ICON_BACKGROUND => under,
                    colour => colour,
                }
            });
        }
        _ if super::controls_are_disabled(game) || !is_within_reach(game, at) => {
            draw_shape(&ARROW, at, canvas);
        }
        (_, Some(held)) => draw_object(art, game.icon(held), at, canvas),
        _ if party.leader.is_none() => draw_shape(&ARROW, at, canvas),
        _ => draw_shape(&HAND, at, canvas),
    }
}

/// Whether the pointer is a hand here, or what the hand holds.
fn is_within_reach(game: &Game, at: Point) -> bool {
    if at.y >= VIEW_BOX.y {
        return VIEW_BOX.contains(at);
    }
    match ChampionIndex::ALL
        .into_iter()
        .zip(FACES)
        .find(|(_, face)| face.contains(&at.x))
    {
        Some((who, _)) if at.y < 7 => !game.party().is_alive(who),
        Some((who, _)) => game.panels().inventory != Some(who),
        None => at.x < super::layout::FORMATION.x,
    }
}

fn draw_shape(shape: &Shape, at: Point, canvas: &mut Picture) {
    for (row, y) in shape.iter().zip(0..) {
        for (pixel, x) in row.chars().zip(0..) {
            match pixel {
                '#' => canvas.set(at.moved(x, y), BLACK),
                'o' => canvas.set(at.moved(x, y), WHITE),
                _ => {}
            }
        }
    }
}

/// Draws an icon with its shadow, centred on `at`.
pub(super) fn draw_object(art: &Art, icon: u8, at: Point, canvas: &mut Picture) {
    let corner = at.moved(-8, -8);
    canvas.combine(art.icon(icon), corner.moved(2, 2), |under, over| {
        if over == ICON_BACKGROUND {
            under
        } else {
            BLACK
        }
    });
    canvas.blit_keyed(art.icon(icon), corner, ICON_BACKGROUND);
}
