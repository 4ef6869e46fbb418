//! Hands the devices' signals to play.

use std::time::Duration;

use torchlit_game::{ChampionIndex, Command, Game, Rune};
use torchlit_screen::interface::Guide;
use torchlit_screen::interface::hotspots::{BACKSPACE, RETURN};
use torchlit_screen::view::Targets;

use super::devices::Signal;
use super::play::{Press, Quick, Situation};
use super::{Control, InputState, Key, Layer, Order, Request, Source};

impl InputState {
    /// The next thing to do in the input phase of a tick. It must be done before polling again.
    pub fn poll_play(&mut self, now: Duration, game: &Game, targets: &Targets) -> Option<Order> {
        let situation = Situation { game, targets };
        loop {
            self.play.catch_up(game, now);
            if let Some(order) = self.play.due(situation, now) {
                return Some(order);
            }
            let Some((signal, at)) = self.next_signal(now) else {
                break;
            };
            self.play.check_long_press(game, at);
            if let Some(request) = self.take(situation, signal, at) {
                return Some(Order::Request(request));
            }
        }
        if let Some(nav) = self.repeater.poll(now) {
            self.play.shift(situation, nav);
        }
        self.play.check_long_press(game, now);
        self.play
            .due(situation, now)
            .or_else(|| self.play.repeat(game, now))
    }

    fn take(&mut self, situation: Situation, signal: Signal, at: Duration) -> Option<Request> {
        match signal {
            Signal::Press(source, typed) => return self.press(situation, source, typed, at),
            Signal::Retype(Key::Backspace, _) => {
                _ = self.play.type_in(situation.game, BACKSPACE.into())
            }
            Signal::Retype(_, Some(typed)) if !typed.is_control() => {
                _ = self.play.type_in(situation.game, typed)
            }
            Signal::Click(button, at, modifiers) => {
                let quick = Quick::of(button, modifiers).filter(|_| self.bindings.quick_clicks);
                self.play.click(button, quick, at);
            }
            Signal::Moved(to) => self.play.mouse_moved(situation.game, to),
            Signal::Command(command) => self.play.tap(situation.game, command),
            Signal::PadLost => return Some(Request::PadLost),
            Signal::Retype(..) | Signal::Release(_) | Signal::Unclick(_) => {}
        }
        None
    }

    fn press(
        &mut self,
        situation: Situation,
        source: Source,
        typed: Option<char>,
        at: Duration,
    ) -> Option<Request> {
        let layer = self.play.layer(situation.game);
        let meant = match (source, self.labels(layer).pad) {
            (Source::Pad(input), Some(build)) => Source::Pad(build.meant_by(input, layer)),
            _ => source,
        };
        let mut control = self.bindings.resolve(meant, layer);
        if control == Some(Control::Rewind)
            && self.bindings.resolve(meant, Layer::Runes) == Some(Control::TakeBack)
            && self.play.is_spelling(situation.game, at)
        {
            control = Some(Control::TakeBack);
        }
        let typed = match source {
            Source::Key(chord) if chord.modifiers.ctrl || chord.modifiers.alt => None,
            // Unless the arrow keys have picked a letter, Enter ends the name and then the title.
            Source::Key(_) if control == Some(Control::Accept) && !self.keys_have_focus => {
                Some(typed.filter(|&typed| typed == ' ').unwrap_or(RETURN.into()))
            }
            _ => typed.filter(|typed| !typed.is_control()),
        };
        if typed.is_some_and(|typed| self.play.type_in(situation.game, typed)) {
            self.keys_have_focus = false;
            return None;
        }
        let control = control?;
        if let Some(nav) = control.nav() {
            self.repeater.press(source, nav, at);
        }
        self.keys_have_focus = match source {
            Source::Touch(_) => false,
            _ => self.keys_have_focus || control.needs_guide(),
        };
        self.play.press(
            situation,
            Press {
                control,
                source,
                at,
            },
        )
    }

    /// Has a champion enter and pay for these runes, one by one, and cast them.
    pub fn cast(&mut self, game: &Game, who: ChampionIndex, runes: &[Rune]) {
        self.play.cast(game, who, runes);
    }

    /// What the mouse or the focus is on.
    pub fn pointed_at(&self, game: &Game, targets: &Targets) -> Option<Command> {
        let mouse = (!self.has_focus()).then(|| self.mouse());
        self.play.pointed_at(Situation { game, targets }, mouse)
    }

    /// The mark and the hints for play.
    pub fn guide(&self, game: &Game, targets: &Targets) -> Guide {
        let layer = self.play.layer(game);
        let is_choosing = layer.is_shortcut() || layer == Layer::Focus;
        let mut guide = Guide::default();
        if self.has_focus() || is_choosing {
            guide = self
                .play
                .guide(Situation { game, targets }, self.labels(layer));
        }
        if !self.has_focus() {
            guide.held = None;
            // A stick is easily clicked by accident, so the way back is always shown.
            let labels = Some(self.labels(layer)).filter(|labels| labels.pad.is_some());
            guide
                .hints
                .extend(labels.and_then(|labels| labels.hint(&[Control::Pointer], "POINTER OFF")));
        }
        if !self.bindings.hints {
            (guide.hints, guide.badges) = (Vec::new(), Vec::new());
        }
        guide.hints.splice(..0, self.play.remark());
        guide
    }
}
