//! The event loop: it hands the application its input and the time, and sleeps when it can.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use torchlit_app::flow::{App, Output};
use torchlit_app::input::{Event, PadEvent};
use torchlit_assets::failure::Failure;
use torchlit_assets::sound::Clip;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::display::Display;
use super::pads::Pads;
use super::signals::Signals;
use super::speakers::Speakers;
use super::{layout, translate};

/// Controllers cannot wake the loop, so it looks this often while one is plugged in.
const PAD_POLL: Duration = Duration::from_millis(8);
/// And this often for one being plugged in, or for a signal.
const IDLE_POLL: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(200);

/// Plays in a window until the player quits or closes it.
pub fn play(app: &mut App) -> Result<(), Failure> {
    // The library's own messages name its source files, so they only go to the log.
    let event_loop = EventLoop::new().map_err(|cause| {
        log::debug!("{cause}");
        Failure::new("there is no display to open a window on")
            .advise("Start Torchlit from a desktop, or use `torchlit run`, which needs no window.")
    })?;
    let mut shell = Shell {
        app,
        started: Instant::now(),
        display: None,
        speakers: Speakers::open(),
        pads: Pads::open(),
        signals: Signals::catch(),
        pad_count: 0,
        modifiers: ModifiersState::empty(),
        wheel: 0.0,
        dropped: Vec::new(),
        retry: None,
        pressed: None,
        hidden: false,
        focused: false,
        away: false,
        ever_shown: false,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut shell).map_err(|cause| {
        log::debug!("{cause}");
        Failure::new("the connection to the display was lost")
    })?;
    shell.outcome
}

struct Shell<'a> {
    app: &'a mut App,

    started: Instant,
    display: Option<Display>,
    speakers: Speakers,
    pads: Pads,
    signals: Signals,
    pad_count: usize,
    modifiers: ModifiersState,
    /// Scrolling that does not yet come to a whole line.
    wheel: f64,
    /// Files that are dropped together arrive one by one.
    dropped: Vec<PathBuf>,
    /// When to try again a frame that could not be shown.
    retry: Option<Duration>,
    /// When a key was pressed, until the next frame is shown.
    pressed: Option<Instant>,
    hidden: bool,
    focused: bool,
    /// Another window has the focus, and the controllers' presses are meant for that.
    away: bool,
    ever_shown: bool,
    outcome: Result<(), Failure>,
}

impl Shell<'_> {
    fn feed(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            if matches!(event, Event::KeyDown { .. }) {
                self.pressed = Some(Instant::now());
            }
            self.app.feed(event, self.started.elapsed());
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Failure) {
        self.outcome = Err(failure);
        event_loop.exit();
    }

    fn present(&mut self, event_loop: &ActiveEventLoop) {
        let Some(display) = &mut self.display else {
            return;
        };
        match display.present(self.app.picture()) {
            Ok(shown) => {
                self.retry = (!shown).then(|| self.started.elapsed() + RETRY);
                if shown && !std::mem::replace(&mut self.ever_shown, true) {
                    log::info!("first frame after {:?}", self.started.elapsed());
                }
                if let Some(pressed) = self.pressed.take_if(|_| shown) {
                    let delay = pressed.elapsed().as_secs_f64() * 1000.0;
                    log::debug!("frame shown {delay:.1} ms after a key");
                }
            }
            Err(failure) => self.fail(event_loop, failure),
        }
    }

    fn poll_pads(&mut self) {
        while let Some(event) = self.pads.poll() {
            match event {
                Event::Pad(_, PadEvent::Connected(_)) => self.pad_count += 1,
                Event::Pad(_, PadEvent::Disconnected) => {
                    self.pad_count = self.pad_count.saturating_sub(1);
                }
                Event::Pad(_, PadEvent::Down(_)) if self.away => continue,
                Event::Pad(id, PadEvent::Moved(axis, _)) if self.away => {
                    self.feed(Some(Event::Pad(id, PadEvent::Moved(axis, 0.0))));
                    continue;
                }
                _ => {}
            }
            self.feed(Some(event));
        }
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.app.learn_keys(layout::keys(event_loop));
            match Display::open(event_loop, self.app.settings().picture) {
                Ok(display) => {
                    let size = display.size();
                    self.app.resize(size.width, size.height);
                    self.display = Some(display);
                }
                Err(failure) => self.fail(event_loop, failure),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &self.display else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.app.close();
            }
            WindowEvent::RedrawRequested => self.present(event_loop),
            WindowEvent::Resized(size) => self.app.resize(size.width, size.height),
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                display.request_redraw();
            }
            // A new window is told that it lacks the focus before it has ever had it.
            WindowEvent::Focused(focused) => {
                let lost = std::mem::replace(&mut self.focused, focused) && !focused;
                self.away = lost || (self.away && !focused);
                self.feed(lost.then_some(Event::FocusLost));
                if focused {
                    self.app.read_settings();
                }
            }

            WindowEvent::DroppedFile(path) => self.dropped.push(path),
            WindowEvent::ModifiersChanged(held) => self.modifiers = held.state(),
            // Synthetic presses are of keys that were down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                self.app.learn_keys(translate::printed(&event));
                self.feed(translate::key(&event, self.modifiers));
            }
            WindowEvent::CursorMoved { position, .. } => {
                let now = self.started.elapsed();
                display.show_cursor(!self.app.point_at(position.x, position.y, now));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                log::debug!("{button:?} {state:?} at {:?}", self.app.input.mouse());
                self.feed(translate::button(button, state));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel += translate::lines_down(delta);
                self.app.scroll(self.wheel.trunc() as i32);
                self.wheel = self.wheel.fract();
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.signals.take() {
            self.app.close();
        }
        self.poll_pads();
        if !self.dropped.is_empty() {
            self.app.receive(std::mem::take(&mut self.dropped));
        }
        let Some(display) = &mut self.display else {
            return;
        };
        let now = self.started.elapsed();
        let changed = self.app.advance(now);
        for output in self.app.outputs() {
            match output {
                Output::Play(clip) => self.speakers.play(clip),
                Output::Rumble(pad, strength) => self.pads.rumble(pad, strength),
                Output::Silence => self.speakers.play(Clip::silence()),
                Output::Volume(volume) => self.speakers.set_volume(volume),
                Output::Picture(picture) => display.arrange(picture),
                Output::Quit => event_loop.exit(),
            }
        }
        if (changed || self.retry.take_if(|at| *at <= now).is_some()) && !self.hidden {
            display.request_redraw();
        }
        let poll = now
            + if self.pad_count > 0 {
                PAD_POLL
            } else {
                IDLE_POLL
            };
        let wake = self.app.next_change().min(poll);
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.started + wake));
    }

    /// The surface must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
