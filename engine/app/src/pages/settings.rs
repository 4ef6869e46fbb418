//! The settings, each of which takes effect as it is changed.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, LIGHT_GREY};
use torchlit_assets::edition::Language;
use torchlit_screen::frame::{Frame, Point, Rect};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::{LETTER, inset};

use super::{Context, Intent, Page, language};
use crate::input::{Control, InputState, MenuInput};
use crate::menu::{Menu, Picked, Row};
use crate::preferences::settings_file;
use crate::settings::{Percent, Scaling, Settings, View, WalkingMap};

const LIST: Rect = Rect::new(7, 17, 189, 170);
const ABOUT: Rect = Rect::new(200, 17, 113, 90);
const LOCATION: Rect = Rect::new(202, 112, 111, 76);
/// A click on the left half of a number lowers it.
const LESS: std::ops::Range<i32> = LIST.right() - 10 * LETTER..LIST.right() - 4 * LETTER;

#[derive(Clone, Copy)]
enum Dial {
    Scaling,
    View,
    Switch(fn(&mut Settings) -> &mut bool),
    /// Of no effect while all aids are off.
    Aid(fn(&mut Settings) -> &mut bool),
    Volume(fn(&mut Settings) -> &mut Percent<0, 100>),
    WalkingMap,
    Speed,
    DeadZone,
    Language,
}

#[rustfmt::skip]
const DIALS: [(&str, Dial, &str); 21] = [
    ("PICTURE", Dial::Scaling, "4:3 IS THE SHAPE OF THE MONITORS OF THE TIME.\n\nSQUARE MAKES EVERY PIXEL THE SAME SIZE."),
    ("FULL SCREEN", Dial::Switch(|it| &mut it.picture.full_screen), "THE WHOLE SCREEN, OR A WINDOW."),
    ("VIEW", Dial::View, "CLASSIC IS THE ORIGINAL, TO THE PIXEL.\n\nSMOOTH FILLS THE WINDOW, BY TORCHLIGHT."),
    (" MOTION", Dial::Switch(|it| &mut it.picture.motion), "IN THE SMOOTH VIEW, STEPS, TURNS, CREATURES AND DOORS GLIDE."),
    (" FLICKER", Dial::Switch(|it| &mut it.picture.flicker), "IN THE SMOOTH VIEW, FLAMES FLICKER. OFF SPARES A BATTERY."),
    ("EFFECTS", Dial::Volume(|it| &mut it.sound.effects), "HOW LOUD THE DUNGEON IS."),
    ("MUSIC", Dial::Volume(|it| &mut it.sound.music), "HOW LOUD THE MUSIC OF THE ENTRANCE IS."),
    ("LANGUAGE", Dial::Language, "FOR GAMES THAT HAVE IT. A GAME THAT YOU HAVE BEGUN KEEPS ITS SCROLLS AND INSCRIPTIONS AS THEY ARE."),
    ("ALL AIDS", Dial::Switch(|it| &mut it.aids.enabled), "OFF IS THE GAME AS IT WAS IN 1987, WITH NONE OF THE AIDS BELOW."),
    (" MAP", Dial::Aid(|it| &mut it.aids.map), "DRAWS ITSELF FROM WHAT THE PARTY SEES, AND TAKES YOUR NOTES."),
    (" WALKING MAP", Dial::WalkingMap, "MARGIN: BESIDE THE PICTURE, IF THE WINDOW IS WIDE.\n\nALWAYS: OR ELSE OVER THE VIEW."),
    (" NAMES", Dial::Aid(|it| &mut it.aids.names), "NAMES THE OBJECT OR RUNE THAT YOU POINT AT, AND GIVES A CHAMPION'S BARS AS NUMBERS."),
    (" QUICK CLICKS", Dial::Aid(|it| &mut it.controls.quick_clicks), "A CLICK WITH SHIFT STOWS, OR REPEATS A BLOW OR A SPELL. WITH CTRL IT EQUIPS."),
    (" JOURNAL", Dial::Aid(|it| &mut it.aids.journal), "KEEPS WHAT YOU HAVE READ, AND THE SPELLS THAT WORKED."),
    (" HINT ORACLE", Dial::Aid(|it| &mut it.aids.oracle), "IN CHAOS STRIKES BACK, HINTS FOR WHERE THE PARTY STANDS."),
    (" REWIND", Dial::Aid(|it| &mut it.aids.rewind), "TAKES BACK THE LAST MINUTES OF PLAY."),
    (" CAPTIONS", Dial::Aid(|it| &mut it.aids.captions), "WORDS FOR EACH SOUND, AND WHERE IT COMES FROM."),
    (" BUTTON HINTS", Dial::Aid(|it| &mut it.controls.hints), "SHOWS WHAT THE KEYS AND BUTTONS WOULD DO."),
    (" GAME SPEED", Dial::Speed, "SLOWS OR HURRIES THE WHOLE DUNGEON. THE RULES STAY THE SAME."),
    ("RUMBLE", Dial::Switch(|it| &mut it.controls.rumble), "SHAKES THE CONTROLLER WHEN A CHAMPION IS HIT."),
    ("STICK DEAD ZONE", Dial::DeadZone, "HOW FAR A STICK MUST BE PUSHED. RAISE IT IF THE PARTY WALKS BY ITSELF."),
];

impl Dial {
    fn value(self, settings: &mut Settings) -> String {
        let switch = |is_on: bool| if is_on { "ON" } else { "OFF" }.to_owned();
        let number = |percent: i32| format!("< {percent:3}% >");
        match self {
            Self::Aid(_) | Self::WalkingMap | Self::Speed if !settings.aids.enabled => {
                "-".to_owned()
            }
            Self::Scaling if settings.picture.scaling == Scaling::Square => "SQUARE".to_owned(),
            Self::Scaling => "4:3".to_owned(),
            Self::View if settings.picture.view == View::Smooth => "SMOOTH".to_owned(),
            Self::View => "CLASSIC".to_owned(),
            Self::Switch(field) | Self::Aid(field) => switch(*field(settings)),
            Self::Volume(field) => number(field(settings).get()),
            Self::Language => settings.language.map_or("ASK", language::name).to_owned(),
            Self::WalkingMap => format!("{:?}", settings.aids.walking_map).to_uppercase(),
            Self::Speed => number(settings.aids.speed.get()),
            Self::DeadZone => number(settings.controls.dead_zone.into()),
        }
    }

    fn turn(self, settings: &mut Settings, by: i32) {
        match self {
            Self::Aid(_) | Self::WalkingMap | Self::Speed if !settings.aids.enabled => {}
            Self::Scaling => {
                settings.picture.scaling = match settings.picture.scaling {
                    Scaling::FourByThree => Scaling::Square,
                    Scaling::Square => Scaling::FourByThree,
                }
            }
            Self::View => settings.picture.view = settings.picture.view.other(),
            Self::Switch(field) | Self::Aid(field) => *field(settings) ^= true,
            Self::Volume(field) => *field(settings) = Percent::new(field(settings).get() + 10 * by),
            Self::WalkingMap => {
                let choices = [WalkingMap::Off, WalkingMap::Margin, WalkingMap::Always];
                let next = (settings.aids.walking_map as i32 + by).rem_euclid(3);
                settings.aids.walking_map = choices[next as usize];
            }
            Self::Speed => settings.aids.speed = Percent::new(settings.aids.speed.get() + 25 * by),
            Self::Language => {
                let next = settings.language.map_or(0, |it| it as i32 + by);
                settings.language = Some(Language::ALL[next.rem_euclid(3) as usize]);
            }
            Self::DeadZone => {
                let zone = &mut settings.controls.dead_zone;
                *zone = Percent::<5, 95>::new(i32::from(*zone) + 5 * by).get() as u8;
            }
        }
    }
}

struct Dials(Menu<Dial>);

pub fn open(_: &Context) -> Box<dyn Page> {
    let rows = DIALS.map(|(label, dial, _)| Row::new(label, dial));
    Box::new(Dials(Menu::new("SETTINGS", rows.into()).full_screen(LIST)))
}

impl Page for Dials {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent> {
        let (dial, by) = match self.0.take(press)? {
            Picked::Row(dial) if press.click.is_some_and(|(x, _)| LESS.contains(&x)) => (dial, -1),
            Picked::Row(dial) => (dial, 1),
            Picked::Nudged(dial, by) => (dial, by),
            Picked::Back => return Some(Intent::Back),
        };
        let mut settings = context.settings().clone();
        dial.turn(&mut settings, by);
        (settings != *context.settings()).then(|| Intent::Change(Box::new(settings)))
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        let (art, mut menu) = (&context.setup.art, self.0.clone());
        let mut settings = context.settings().clone();
        for row in &mut menu.rows {
            row.value = row.choice.value(&mut settings);
        }
        menu.draw(art, frame);
        let canvas = &mut frame.canvas;
        look::well(canvas, ABOUT);
        look::paragraph(
            art,
            canvas,
            inset(ABOUT, 4),
            DIALS[menu.focus()].2,
            CYAN,
            BLACK,
        );
        let location = match context.host.browser() {
            Some(_) => "KEPT IN THIS BROWSER.".to_owned(),
            None => format!("KEPT IN\n{}", settings_file::path(context.host).display()),
        };
        look::paragraph(art, canvas, LOCATION, &location, LIGHT_GREY, DARK_GREY);
    }

    fn hover(&mut self, at: Point, _: &Context) {
        self.0.hover(at);
    }

    fn scroll(&mut self, lines_down: i32, _: &Context) {
        self.0.scroll(lines_down);
    }

    fn guide(&self, input: &InputState) -> Guide {
        input.screen_guide(&[
            (&[Control::Left, Control::Right], "CHANGE"),
            (&[Control::Back], "BACK"),
        ])
    }
}
