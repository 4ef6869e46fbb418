//! The map that is shown during play, with the party in its middle.

use torchlit_assets::colour::{BLACK, LIGHT_GREY};
use torchlit_game::Game;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Picture, Rect, VIEW_BOX};
use torchlit_screen::look::{self, LINE};

use super::signs::{HEIGHT, WIDTH};
use super::{Sheet, level_name};
use crate::explored::Chart;

/// The squares each way of the small one, which keeps to the ceiling and the top of a wall.
const SMALL: i32 = 7;
const OVER_VIEW: Rect = Rect::new(
    VIEW_BOX.right() - SMALL * WIDTH - 2,
    VIEW_BOX.y + 2,
    SMALL * WIDTH,
    SMALL * HEIGHT,
);

pub fn draw_in_margin(chart: &Chart, game: &Game, art: &Art, margin: &mut Picture) {
    // Beside the classic screen it is level with the view. The smooth view has only a corner for it.
    let height = VIEW_BOX.height.min(margin.height() - LINE - 1);
    let top = VIEW_BOX.y.min(margin.height() - height - 1);
    let area = Rect::new(4, top + 1, margin.width() - 6, height - 2);
    draw(chart, game, area, margin);
    let heading = Rect::new(2, area.y - LINE - 1, margin.width() - 2, LINE);
    let level = level_name(game, game.party().place.map);
    look::centred(art, margin, heading, &level, LIGHT_GREY, BLACK);
}

pub fn draw_over_view(chart: &Chart, game: &Game, canvas: &mut Picture) {
    draw(chart, game, OVER_VIEW, canvas);
}

fn draw(chart: &Chart, game: &Game, area: Rect, canvas: &mut Picture) {
    let party = game.party().place;
    let sheet = Sheet {
        area,
        ..Sheet::new(chart, party.map)
    };
    (sheet.placed(1, party, area.centre())).draw(chart, game, None, canvas);
}
