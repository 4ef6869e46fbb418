mod clicks;
mod fairness;
mod layouts;
mod motion;

use std::time::Duration;

use torchlit_game::recording::Input;
use torchlit_game::{Command, Game};
use torchlit_kit::games::game_on;

use super::window::Layout;
use super::{AT_REST, Alone, SmoothView, Style};
use crate::art::Art;
use crate::frame::Image;
use crate::play::PlayScreen;
use crate::samples::adventure_art;

const TICK: Duration = Duration::from_millis(220);
const STYLE: Style = Style::full(TICK);

fn picture(view: &mut SmoothView, art: &Art, now: Duration, (width, height): (i32, i32)) -> Image {
    let mut image = Image::default();
    image.resize(width as usize, height as usize);
    view.draw(
        art,
        now,
        &Layout::for_window(width, height),
        &mut image,
        &Alone,
    );
    image
}

fn count_differences(one: &Image, other: &Image) -> usize {
    let pairs = one.pixels().iter().zip(other.pixels());
    pairs.filter(|(one, other)| one != other).count()
}

/// A small level, played in the smooth view with the adventure's pictures.
struct Walk {
    game: Game,
    screen: PlayScreen,
    now: Duration,
}

impl Walk {
    fn on(level: &str) -> Self {
        let (game, mut screen) = (game_on(level), PlayScreen::new());
        screen.set_smooth(Some(STYLE), &game, adventure_art());
        let mut walk = Self {
            game,
            screen,
            now: Duration::ZERO,
        };
        walk.tick();
        walk
    }

    fn tick(&mut self) {
        self.now += Duration::from_secs(1);
        (self.screen).tick(&mut self.game, Some(adventure_art()), self.now, &mut ());
    }

    fn then(mut self, command: Command) -> Self {
        (self.screen).obey(&mut self.game, Input::Command(command), self.now, &mut ());
        self.tick();
        self
    }

    fn view(&mut self) -> &mut SmoothView {
        self.screen.smooth_mut().unwrap()
    }

    /// The picture so many milliseconds after the last tick.
    fn after(&mut self, milliseconds: u64) -> Image {
        let now = self.now + Duration::from_millis(milliseconds);
        picture(self.view(), adventure_art(), now, (400, 250))
    }

    fn at_rest(&mut self) -> Image {
        picture(self.view(), adventure_art(), AT_REST, (400, 250))
    }
}
