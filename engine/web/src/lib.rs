//! Torchlit in a browser. The scripts in `page/` turn devices into calls on [`Torchlit`], and show,
//! play and keep what it gives them.

mod console;
mod host;
mod pads;
mod page;
mod replay;
mod sound;
mod start;

use std::path::PathBuf;
use std::time::Duration;

use torchlit_app::flow::{App, Output};
use torchlit_app::input::{Event, Key, Modifiers, MouseButton, PadEvent, PadId};
use torchlit_app::touch::{Phase, Touch};
use torchlit_assets::sound::Clip;
use torchlit_screen::frame::Point;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use pads::Pads;

#[wasm_bindgen]
pub enum TouchPhase {
    Down,
    Moved,
    Up,
    Cancelled,
}

/// The running program. Places and sizes are in the display's own pixels.
#[wasm_bindgen]
pub struct Torchlit {
    app: App,
    pads: Pads,
    modifiers: Modifiers,
}

fn now() -> Duration {
    Duration::from_secs_f64(page::milliseconds_since_load() / 1000.0)
}

#[wasm_bindgen]
impl Torchlit {
    /// With `is_verbose`, the console is told all that happens.
    #[wasm_bindgen(constructor)]
    pub fn new(is_verbose: bool) -> Result<Self, JsError> {
        console::open(is_verbose);
        Ok(Self {
            app: start::start().map_err(|it| JsError::new(&it.to_string()))?,
            pads: Pads::default(),
            modifiers: Modifiers::default(),
        })
    }

    /// Plays on until now, and tells in how many milliseconds to come back.
    pub fn advance(&mut self) -> f64 {
        if self.app.advance(now()) {
            self.show();
        }
        for output in self.app.outputs() {
            match output {
                Output::Play(clip) => sound::play(clip),
                Output::Silence => sound::play(Clip::silence()),
                Output::Background(clip) => sound::play_behind(clip),
                Output::Volume(volume) => page::set_volume(volume),
                Output::Rumble(PadId(pad), strength) => page::rumble(pad, strength),
                Output::Picture(picture) => page::set_full_screen(picture.full_screen),
                Output::Quit => {}
            }
        }
        self.app.next_change().saturating_sub(now()).as_secs_f64() * 1000.0
    }

    pub fn show(&mut self) {
        let began = now();
        let shown = self.app.picture();
        let (rgba, at) = (Clamped(shown.image.rgba()), shown.placement);
        page::show_picture(
            rgba,
            shown.image.width(),
            at.left,
            at.top,
            at.width,
            at.height,
        );
        self.app.picture_took(now().saturating_sub(began));
    }

    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        self.app.set_scale(scale);
        self.app.resize(width, height);
    }

    pub fn follow_full_screen(&mut self, is_full: bool) {
        self.app.follow_full_screen(is_full);
    }

    /// Losing it pauses and saves.
    pub fn focus(&mut self, has_focus: bool) {
        match has_focus {
            true => self.feed(Event::FocusGained),
            false => self.feed(Event::FocusLost),
        }
        // Another tab may have changed them.
        if has_focus {
            self.app.read_settings();
        }
    }

    /// These files or folders, which the page has lent, were dropped or chosen together.
    pub fn receive(&mut self, paths: Vec<String>) {
        (self.app).receive(paths.into_iter().map(PathBuf::from).collect());
    }

    pub fn is_saved(&self) -> bool {
        self.app.is_saved()
    }

    pub fn has_party_inside(&self) -> bool {
        self.app.has_party_inside()
    }

    pub fn takes_text(&self) -> bool {
        self.app.takes_text()
    }

    pub fn modifiers(&mut self, shift: bool, ctrl: bool, alt: bool) {
        let modifiers = Modifiers { shift, ctrl, alt };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.feed(Event::Modifiers(modifiers));
        }
    }

    /// Tells whether the key is the game's. The others are left to the browser.
    pub fn key_down(&mut self, code: &str, typed: Option<char>, repeat: bool) -> bool {
        let (key, modifiers) = (key_at(code), self.modifiers);
        // Some keyboards type with both of these down.
        let is_plain = modifiers.ctrl == modifiers.alt && (key != Key::Other || typed.is_some());
        if !is_plain && !self.app.input.bindings.binds(key, modifiers) {
            return false;
        }
        if modifiers == Modifiers::default() {
            self.app.learn_keys(typed.map(|typed| (key, typed)));
        }
        self.feed(Event::KeyDown {
            key,
            typed,
            modifiers,
            repeat,
        });
        true
    }

    pub fn key_up(&mut self, code: &str) {
        self.feed(Event::KeyUp(key_at(code)));
    }

    pub fn learn_keys(&mut self, codes: Vec<String>, letters: Vec<String>) {
        let keys = codes.iter().zip(letters);
        (self.app).learn_keys(keys.filter_map(|(code, it)| Some((key_at(code), it.parse().ok()?))));
    }

    /// Tells whether the game draws its own pointer there.
    pub fn point_at(&mut self, x: f64, y: f64) -> bool {
        self.app.point_at(x, y, now())
    }

    pub fn click(&mut self, button: u8, is_down: bool) {
        let button = match button {
            0 => MouseButton::Left,
            1 => MouseButton::Middle,
            _ => MouseButton::Right,
        };
        self.feed(match is_down {
            true => Event::MouseDown(button),
            false => Event::MouseUp(button),
        });
    }

    pub fn scroll(&mut self, lines_down: i32) {
        self.app.scroll(lines_down);
    }

    pub fn expect_touch(&mut self) {
        self.app.expect_touch();
    }

    pub fn touch(&mut self, finger: u32, phase: TouchPhase, x: f64, y: f64) {
        let touch = Touch {
            finger: finger.into(),
            phase: match phase {
                TouchPhase::Down => Phase::Down,
                TouchPhase::Moved => Phase::Moved,
                TouchPhase::Up => Phase::Up,
                TouchPhase::Cancelled => Phase::Cancelled,
            },
            at: Point::new(x as i32, y as i32),
        };
        self.app.touch(touch, now());
    }

    pub fn pad_connected(&mut self, pad: usize, description: &str, is_standard: bool) {
        let event = self.pads.connect(pad, description, is_standard);
        self.feed(Event::Pad(PadId(pad), event));
    }

    pub fn pad_changed(&mut self, pad: usize, is_axis: bool, number: u32, value: f32) {
        let event = self.pads.read(pad, is_axis, number, value);
        self.feed(Event::Pad(PadId(pad), event));
    }

    pub fn pad_disconnected(&mut self, pad: usize) {
        self.feed(Event::Pad(PadId(pad), PadEvent::Disconnected));
    }

    fn feed(&mut self, event: Event) {
        self.app.feed(event, now());
    }
}

fn key_at(code: &str) -> Key {
    Key::named(code).unwrap_or(Key::Other)
}
