//! Looking back through the last minutes of play. Nothing is given up until the player says so.

use std::time::Duration;

use torchlit_assets::colour::{BLACK, CYAN, WHITE, YELLOW};
use torchlit_screen::frame::{Frame, Point, Rect, SCREEN, VIEW_BOX};
use torchlit_screen::interface::Guide;
use torchlit_screen::look::{self, inset};
use torchlit_screen::play::PlayScreen;

use super::{Context, Intent, Page};
use crate::input::{Control, InputState, MenuInput, Nav};
use crate::play::{TICK, ticks_in};

const PANEL: Rect = Rect::new(0, VIEW_BOX.bottom(), SCREEN.width, 31);
const BAR: Rect = Rect::new(2, 170, 316, 7);
const TIME: Rect = Rect::new(3, 182, 130, 6);
const BUTTONS: [(Rect, &str, Nav); 2] = [
    (Rect::new(160, 179, 96, 11), "PLAY FROM HERE", Nav::Accept),
    (Rect::new(258, 179, 60, 11), "CANCEL", Nav::Back),
];

/// A tap moves by about a second, and gives time to let go.
const TAP: i64 = 4;
const FIRST_WAIT: Duration = Duration::from_millis(250);
const STEP: Duration = Duration::from_millis(60);
/// The ticks in a step double this often, up to a limit at which ten minutes pass in ten seconds.
const STEPS_TO_DOUBLE: u32 = 16;
const MOST_DOUBLINGS: u32 = 4;
const LEAP_SECONDS: u64 = 30;

struct Rewind {
    ticks_back: u32,
    most_ticks: u32,
    /// None at the present, which is on the screen already.
    picture: Option<Frame>,
    winding: Option<Winding>,
}

/// A key or a button that is being held.
struct Winding {
    control: Control,
    due: Duration,
    steps: u32,
}

/// At the present.
pub fn open(context: &Context) -> Box<dyn Page> {
    Box::new(Rewind::new(context))
}

/// Already on its way back, for the key that rewinds.
pub fn open_winding(context: &Context) -> Box<dyn Page> {
    let mut page = Rewind::new(context);
    page.begin_winding(Control::Rewind, context);
    Box::new(page)
}

/// Backward is positive.
fn direction(control: Control) -> i64 {
    if control == Control::Right { -1 } else { 1 }
}

impl Rewind {
    fn new(context: &Context) -> Self {
        let span =
            (context.session).and_then(|it| it.game.now().checked_sub(it.history.earliest()?));
        Self {
            ticks_back: 0,
            most_ticks: span.unwrap_or(0),
            picture: None,
            winding: None,
        }
    }

    fn begin_winding(&mut self, control: Control, context: &Context) {
        self.wind(TAP * direction(control), context);
        self.winding = Some(Winding {
            control,
            due: context.now + FIRST_WAIT,
            steps: 0,
        });
    }

    fn wind(&mut self, ticks: i64, context: &Context) {
        let back = (i64::from(self.ticks_back) + ticks).clamp(0, self.most_ticks.into()) as u32;
        if std::mem::replace(&mut self.ticks_back, back) == back {
            return;
        }
        let session = context.session.filter(|_| back > 0);
        let game = session.and_then(|it| it.history.game_at(it.game.now() - back));
        self.picture = game.map(|game| {
            let (art, mut screen) = (&context.setup.art, PlayScreen::new());
            screen.paint(&game, art);
            screen.draw(&game, art, context.now).clone()
        });
    }

    fn click(&mut self, at: Point, context: &Context) -> Option<Nav> {
        if inset(BAR, -2).contains(at) {
            let share = i64::from(BAR.right() - 2 - at.x);
            let back = share * i64::from(self.most_ticks) / i64::from(BAR.width - 3);
            self.wind(back - i64::from(self.ticks_back), context);
        }
        Some(BUTTONS.iter().find(|it| it.0.contains(at))?.2)
    }

    fn time(&self) -> String {
        let seconds = (TICK * self.ticks_back).as_secs_f32().round() as u32;
        let time = format!("{}:{:02} AGO", seconds / 60, seconds % 60);
        match self.ticks_back {
            0 => "NOW".to_owned(),
            back if back == self.most_ticks => format!("{time}, THE LIMIT"),
            _ => time,
        }
    }
}

impl Page for Rewind {
    fn shows_dungeon(&self) -> bool {
        true
    }

    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        let nav = match (press.click, press.control) {
            (Some((x, y)), _) => self.click(Point::new(x, y), context),
            (_, Some(control @ (Control::Left | Control::Right | Control::Rewind))) => {
                self.begin_winding(control, context);
                None
            }
            _ => press.nav,
        };
        let leap = i64::from(ticks_in(LEAP_SECONDS));
        match (nav?, self.ticks_back) {
            (Nav::Accept, 0) => return Some(Intent::Play),
            (Nav::Accept, ticks) => return Some(Intent::Rewind { ticks }),
            (Nav::Back, _) => return Some(Intent::Back),
            (Nav::Previous, _) => self.wind(leap, context),
            (Nav::Next, _) => self.wind(-leap, context),
            _ => {}
        }
        None
    }

    fn pass_time(&mut self, context: &Context) {
        self.winding.take_if(|it| !context.input.holds(it.control));
        if let Some(winding) = self.winding.as_mut().filter(|it| context.now >= it.due) {
            (winding.due, winding.steps) = (context.now + STEP, winding.steps + 1);
            let ticks =
                direction(winding.control) << (winding.steps / STEPS_TO_DOUBLE).min(MOST_DOUBLINGS);
            self.wind(ticks, context);
        }
    }

    fn next_change(&self) -> Option<Duration> {
        self.winding.as_ref().map(|winding| winding.due)
    }

    fn scroll(&mut self, lines_down: i32, context: &Context) {
        self.wind(TAP * i64::from(lines_down), context);
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.picture.iter().for_each(|it| frame.copy_of(it));
        let (art, canvas) = (&context.setup.art, &mut frame.canvas);
        canvas.fill(PANEL, BLACK);
        look::well(canvas, BAR);
        let track = inset(BAR, 1);
        let share = 1.0 - self.ticks_back as f32 / self.most_ticks.max(1) as f32;
        let width = (share * (track.width - 3) as f32) as i32;
        canvas.fill(
            Rect {
                width,
                ..inset(track, 1)
            },
            CYAN,
        );
        canvas.fill(Rect::new(track.x + width, BAR.y, 3, BAR.height), YELLOW);
        look::write(art, canvas, TIME, &self.time(), WHITE, BLACK);
        for (area, name, _) in BUTTONS {
            let is_pointed_at = context.input.pointer().is_some_and(|at| area.contains(at));
            look::button(art, canvas, area, [name, ""], is_pointed_at);
        }
    }

    /// The game is paused already, and must not go on by a reflex.
    fn is_menu(&self) -> bool {
        false
    }

    fn guide(&self, input: &InputState) -> Guide {
        input.screen_guide(&[
            (&[Control::Left, Control::Right], "WIND"),
            (&[Control::Previous, Control::Next], "LEAP"),
            (&[Control::Accept], "PLAY"),
            (&[Control::Back], "CANCEL"),
        ])
    }
}
