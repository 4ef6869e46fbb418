//! How to play, and the controls as they are bound now.

use torchlit_assets::colour::{BLACK, CYAN, WHITE};
use torchlit_screen::frame::{Frame, Rect};
use torchlit_screen::interface::Guide;
use torchlit_screen::look;
use torchlit_screen::look::inset;

use super::pad_help::SITUATIONS;
use super::{Context, Intent, Page};
use crate::input::Control::{self, *};
use crate::input::{Device, InputState, MenuInput, Request};
use crate::menu;
use crate::menu::{Picked, Tabs};

const TEXT: Rect = Rect::new(12, 38, 296, 149);
/// The room on the left for headings, and in each column for labels.
const MARGIN: i32 = 54;
const ROWS: i32 = 13;

#[rustfmt::skip]
const BASICS: [(&str, &str); 6] = [
    ("PARTY", "WALK UP TO A PORTRAIT AND TOUCH IT TO TAKE THAT CHAMPION. FOUR CAN COME."),
    ("LIGHT", "TAKE A TORCH FROM A WALL AND PUT IT IN A CHAMPION'S HAND."),
    ("FIGHTS", "CHOOSE A HAND ON THE RIGHT, THEN A BLOW. STEP ASIDE: NOTHING WAITS FOR YOU."),
    ("MAGIC", "GIVE A RUNE OF POWER, THEN UP TO THREE MORE, AND CAST. SCROLLS TEACH SPELLS."),
    ("NEEDS", "EAT, DRINK AND SLEEP IN THE INVENTORY. HOLD A THING TO THE EYE TO STUDY IT."),
    ("SAVES", "THE GAME SAVES ITSELF AS YOU GO, AND WHEN YOU LEAVE."),
];

#[rustfmt::skip]
const MOUSE: [(&str, &str); 7] = [
    ("WALK", "CLICK THE ARROWS, OR KEEP YOUR OTHER HAND ON THE KEYS."),
    ("TOUCH", "CLICK A PORTRAIT, BUTTON, LEVER OR LOCK ON THE WALL IN FRONT OF YOU."),
    ("CARRY", "CLICK A THING TO TAKE IT. CLICK LOW IN THE VIEW TO DROP IT, HIGH TO THROW IT."),
    ("PACK", "THE RIGHT BUTTON OPENS AND CLOSES THE INVENTORY."),
    ("LEAD", "CLICK A NAME TO MAKE THAT CHAMPION THE LEADER, WHO CARRIES AND THROWS."),
    ("QUICK", "SHIFT-CLICK STOWS A THING, OR REPEATS A BLOW OR A SPELL. CTRL-CLICK EQUIPS."),
    ("MENU", "POINT AT THE BOTTOM RIGHT CORNER FOR THE MENU, THE MAP AND THE JOURNAL."),
];

#[rustfmt::skip]
const TOUCH: [(&str, &str); 6] = [
    ("WALK", "HOLD AN ARROW, OR ROLL YOUR THUMB FROM ONE TO THE NEXT."),
    ("TOUCH", "TAP A PORTRAIT, BUTTON, LEVER OR LOCK IN THE PICTURE, OR PRESS USE."),
    ("CARRY", "DRAG A THING, OR TAP IT AND THEN ITS NEW PLACE. LOW IN THE VIEW DROPS IT."),
    ("PACK", "A NAME ON THE LEFT OPENS THAT INVENTORY."),
    ("FIGHT", "TAP A WEAPON FOR ITS BLOWS. STRIKE REPEATS EACH CHAMPION'S LAST."),
    ("MAGIC", "TAP A NAME ON THE RIGHT, THEN RUNES, THEN THE BAR UNDER THEM. REDO CASTS AGAIN."),
];

const CONTROLS: [(&[Control], &str); 26] = [
    (&[Forward, StepLeft, Backward, StepRight], "WALK"),
    (&[TurnLeft, TurnRight], "TURN"),
    (&[Use], "TOUCH OR TAKE"),
    (&[NextTarget], "NEXT TARGET"),
    (&[Inventory], "INVENTORY"),
    (&[Stow], "PACK IT AWAY"),
    (&[Equip], "WEAR OR WIELD"),
    (&[ThrowLeft, ThrowRight], "THROW"),
    (&[Strike], "STRIKE"),
    (&[Actions], "CHOOSE A BLOW"),
    (&[Magic], "RUNES"),
    (&[Cast], "CAST"),
    (&[Recast], "CAST AGAIN"),
    (&[Menu], "MENU"),
    (&[Map], "MAP"),
    (&[Journal], "JOURNAL"),
    (&[Sleep], "SLEEP"),
    (&[Focus], "REACH ANYTHING"),
    (&[TakeBack], "UNDO A RUNE"),
    (&[QuickSave], "QUICK SAVE"),
    (&[QuickLoad], "QUICK LOAD"),
    (&[Rewind], "REWIND"),
    (&[View], "SMOOTH VIEW"),
    (&[FullScreen], "FULL SCREEN"),
    (&[Screenshot], "SCREENSHOT"),
    (&[Help], "THIS HELP"),
];

const TABS: [&str; 7] = ["BASICS", "MOUSE", "KEYS", "WALK", "FIGHT", "CAST", "PACK"];
const TOUCH_TABS: [&str; 2] = ["BASICS", "TOUCH"];

struct HelpPages {
    frame: menu::Menu<()>,
    tabs: Tabs,
}

pub fn open(context: &Context) -> Box<dyn Page> {
    Box::new(HelpPages {
        frame: menu::Menu::new("HOW TO PLAY", Vec::new()).full_screen(Tabs::BELOW),
        tabs: Tabs::new(
            if context.input.is_by_touch {
                &TOUCH_TABS
            } else {
                &TABS
            },
            0,
        ),
    })
}

impl Page for HelpPages {
    fn take(&mut self, press: &MenuInput, _: &Context) -> Option<Intent> {
        self.tabs.take(press);
        let leaves = self.frame.take(press) == Some(Picked::Back);
        (leaves || press.request == Some(Request::Help)).then_some(Intent::Back)
    }

    fn draw(&self, context: &Context, frame: &mut Frame) {
        self.frame.draw(&context.setup.art, frame);
        self.tabs.draw(&context.setup.art, &mut frame.canvas);
        look::well(&mut frame.canvas, Tabs::BELOW);
        match self.tabs.chosen {
            0 => draw_topics(&BASICS, context, frame),
            1 if context.input.is_by_touch => draw_topics(&TOUCH, context, frame),
            1 => draw_topics(&MOUSE, context, frame),
            2 => draw_keys(context, frame),
            tab => SITUATIONS[tab - 3].draw(context, &mut frame.canvas),
        }
    }

    fn guide(&self, input: &InputState) -> Guide {
        input.screen_guide(&[(&[Previous, Next], "TURN THE PAGE"), (&[Back], "BACK")])
    }
}

fn draw_topics(topics: &[(&str, &str)], context: &Context, frame: &mut Frame) {
    let (art, canvas) = (&context.setup.art, &mut frame.canvas);
    let pitch = TEXT.height / topics.len() as i32;
    for ((heading, text), row) in topics.iter().zip(0..) {
        let area = inset(TEXT, 2).moved(0, row * pitch + 2);
        look::write(art, canvas, area, heading, WHITE, BLACK);
        let beside = Rect::new(area.x + MARGIN - 8, area.y, area.width - MARGIN + 10, pitch);
        look::paragraph(art, canvas, beside, text, CYAN, BLACK);
    }
}

fn draw_keys(context: &Context, frame: &mut Frame) {
    let (art, canvas) = (&context.setup.art, &mut frame.canvas);
    let first_label = |&control| {
        context
            .input
            .labels_of(control, Device::Keyboard)
            .into_iter()
            .next()
    };
    let lines = CONTROLS.iter().filter_map(|(controls, text)| {
        let labels: Vec<_> = controls.iter().filter_map(first_label).collect();
        (!labels.is_empty()).then_some((labels, text))
    });
    for ((labels, text), place) in lines.zip(0..) {
        let (width, height) = (TEXT.width / 2, TEXT.height / ROWS);
        let corner = (TEXT.corner()).moved(place / ROWS * width, place % ROWS * height + 2);
        let mut at = corner;
        for label in labels {
            label.draw(art, canvas, at);
            at.x += label.width() + 2;
        }
        let left = (at.x + 2).max(corner.x + MARGIN);
        let words = Rect::new(left, corner.y + 1, corner.x + width - left, height);
        look::write(art, canvas, words, text, CYAN, BLACK);
    }
}
