//! The event loop: it hands the application its input and the time, and sleeps when it can.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use torchlit_app::flow::{App, Output};
use torchlit_app::input::{Event, PadEvent, PadId};
use torchlit_assets::failure::Failure;
use torchlit_assets::sound::Clip;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::Threads;
use super::awake::Awake;
use super::display::Display;
use super::pads::{self, Motor, PadNews};
use super::parting::Borrowed;
use super::signals::Signals;
use super::speakers::Speakers;
use super::translate;
use super::x11::X11;

/// A signal cannot wake the loop, so it looks this often.
const IDLE_POLL: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(200);

/// Plays in a window until the player quits or closes it.
pub fn play(app: &Rc<RefCell<App>>) -> Result<(), Failure> {
    // The library's own messages name its source files, so they only go to the log.
    let event_loop = EventLoop::with_user_event().build().map_err(|cause| {
        log::debug!("{cause}");
        Failure::new("there is no display to open a window on")
            .advise("Start Torchlit from a desktop, or use `torchlit run`, which needs no window.")
    })?;
    let proxy = event_loop.create_proxy();
    thread::spawn(move || {
        if let Err(failure) = pads::watch(|news| proxy.send_event(news).is_ok()) {
            log::warn!("{failure}");
        }
    });
    app.borrow_mut().lend(Threads::default());
    let mut shell = Shell {
        app: Borrowed::new(app),
        started: Instant::now(),
        display: None,
        speakers: Speakers::open(),
        x11: None,
        motors: BTreeMap::new(),
        awake: Awake::default(),
        signals: Signals::catch(),
        modifiers: ModifiersState::empty(),
        wheel: 0.0,
        dropped: Vec::new(),
        retry: None,
        pressed: None,
        hidden: false,
        focused: false,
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
    app: Borrowed<'a>,
    started: Instant,
    display: Option<Display>,
    speakers: Speakers,
    x11: Option<X11>,
    motors: BTreeMap<PadId, Motor>,
    awake: Awake,
    signals: Signals,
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
        let began = Instant::now();
        let (picture, took) = (self.app.picture(), began.elapsed());
        let outcome = display.present(picture);
        self.app.picture_took(took);
        match outcome {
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

    fn point_at(&mut self, PhysicalPosition { x, y }: PhysicalPosition<f64>) {
        let is_over_picture = self.app.point_at(x, y, self.started.elapsed());
        if let Some(display) = &self.display {
            display.show_cursor(!is_over_picture);
        }
    }

    fn on_pad(&mut self, news: PadNews) {
        let (id, event) = match news {
            PadNews::Motor(id, motor) => return drop(self.motors.insert(id, motor)),
            PadNews::Event(id, event) => (id, event),
        };
        if event == PadEvent::Disconnected {
            self.motors.remove(&id);
        }
        let before = self.app.input.pressed_at();
        self.feed(Some(Event::Pad(id, event)));
        if self.app.input.pressed_at() != before {
            self.awake.note_press();
            self.x11.iter().for_each(X11::put_off_screen_saver);
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.x11 = X11::connect(event_loop);
            let keys = self.x11.as_ref().and_then(X11::keys);
            self.app.learn_keys(keys.unwrap_or_default());
            let (picture, shape) = (self.app.settings().picture, self.app.window_shape());
            match Display::open(event_loop, picture, shape) {
                Ok(display) => {
                    let size = display.size();
                    self.app.resize(size.width, size.height);
                    self.display = Some(display);
                }
                Err(failure) => self.fail(event_loop, failure),
            }
        }
    }

    fn on_window(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) {
        let Some(display) = &mut self.display else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.app.close();
            }
            WindowEvent::RedrawRequested => self.present(event_loop),
            WindowEvent::Resized(size) => {
                self.app.resize(size.width, size.height);
                if let Some(is_full) = display.note_resize(self.x11.as_ref()) {
                    self.app.follow_full_screen(is_full);
                }
            }
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                display.request_redraw();
            }
            // A new window is told that it lacks the focus before it has ever had it.
            WindowEvent::Focused(focused) => {
                let lost = std::mem::replace(&mut self.focused, focused) && !focused;
                self.feed(lost.then_some(Event::FocusLost));
                if focused {
                    self.feed(Some(Event::FocusGained));
                    self.app.read_settings();
                }
            }

            WindowEvent::DroppedFile(path) => self.dropped.push(path),
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers = held.state();
                self.feed(Some(Event::Modifiers(translate::modifiers(held.state()))));
            }
            // Synthetic presses are of keys that were down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                self.app.learn_keys(translate::printed(&event));
                self.feed(translate::key(&event, self.modifiers));
            }
            WindowEvent::CursorMoved { position, .. } => self.point_at(position),
            WindowEvent::Touch(touch) => {
                self.app.set_scale(display.scale());
                (self.app).touch(translate::touch(touch), self.started.elapsed());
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

    fn advance(&mut self, event_loop: &ActiveEventLoop) {
        if self.signals.take() {
            self.app.close();
        }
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
                Output::Rumble(pad, strength) => self
                    .motors
                    .get(&pad)
                    .into_iter()
                    .for_each(|it| it.jolt(strength)),
                Output::Silence => self.speakers.play(Clip::silence()),
                Output::Background(clip) => self.speakers.set_background(clip),
                Output::Volume(volume) => self.speakers.set_volume(volume),
                Output::Picture(picture) => display.arrange(picture),
                Output::Quit => event_loop.exit(),
            }
        }
        if (changed || self.retry.take_if(|at| *at <= now).is_some()) && !self.hidden {
            display.request_redraw();
        }
        let wake = self.app.next_change().min(now + IDLE_POLL);
        let wake = self.retry.map_or(wake, |retry| retry.min(wake));
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.started + wake));
    }

    /// The surface must go while the connection to the display is still open.
    fn close(&mut self) {
        if let Some(shape) = self.display.take().and_then(|display| display.new_shape()) {
            self.app.keep_window_shape(shape);
        }
    }

    fn with_app(&mut self, handle: impl FnOnce(&mut Self)) {
        self.app.take();
        handle(self);
        self.app.give_back();
    }
}

impl ApplicationHandler<PadNews> for Shell<'_> {
    fn user_event(&mut self, _: &ActiveEventLoop, news: PadNews) {
        self.with_app(|shell| shell.on_pad(news));
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.with_app(|shell| shell.open(event_loop));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.with_app(|shell| shell.on_window(event_loop, event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.with_app(|shell| shell.advance(event_loop));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.with_app(Shell::close);
    }
}
