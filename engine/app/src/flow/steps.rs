//! Passing input and time to whatever is in front: a page, an interlude or play.
//!
//! Each step tells whether it did something, in which case there may be more to do.

use torchlit_assets::sound::Cue;
use torchlit_game::{Effect, Fate};
use torchlit_screen::frame::Point;
use torchlit_screen::sequences::{Choice, ENTRANCE_POINTER, Sequence};

use super::interlude::Interlude;
use super::{App, Output};
use crate::input::{MenuInput, Request, Tested};
use crate::pages::{Context, Intent, Page};
use crate::play::{Progress, Session};
use crate::preferences::pads_file;

const SCRIPT_STOPS: &str = "THE SCRIPT CANNOT GO ON";

impl App {
    pub(super) fn top_page(&mut self) -> (Context<'_>, Option<&mut Box<dyn Page>>) {
        let context = Context {
            host: &*self.host,
            setup: &self.setup,
            left: self.left.as_ref(),
            session: self.session.as_ref(),
            preferences: &self.preferences,
            input: &self.input,
            now: self.now,
        };
        (context, self.pages.last_mut())
    }

    /// A menu's focus follows the mouse only when that moves, not when a menu opens under it.
    pub(super) fn follow_mouse(&mut self) {
        let mouse = self.input.mouse();
        let before = std::mem::replace(&mut self.hovered, mouse);
        // The first report only tells where the mouse was lying.
        if [mouse, Point::ORIGIN, ENTRANCE_POINTER].contains(&before) {
            return;
        }
        if let (context, Some(page)) = self.top_page() {
            page.hover(mouse, &context);
        } else if let Some(interlude) = &mut self.interlude {
            interlude.hover(mouse);
        }
    }

    pub(super) fn step_page(&mut self) -> bool {
        let press = self.poll_menu();
        let (context, Some(page)) = self.top_page() else {
            return true;
        };

        if press.is_none() {
            page.pass_time(&context);
        }
        let intent = match press {
            Some(MenuInput {
                request: Some(Request::Menu),
                nav: None,
                ..
            }) if page.is_menu() && !page.takes_every_press() => Some(Intent::Play),
            Some(press) => page.take(&press, &context),
            None => page
                .finished(context.now)
                .inspect(|_| drop(self.pages.pop())),
        };
        let busy = press.is_some() || intent.is_some();
        intent.into_iter().for_each(|intent| self.carry_out(intent));
        busy
    }

    pub(super) fn step_pad_test(&mut self) -> bool {
        match self.input.poll_pad_sheet(self.now) {
            None => return false,
            Some(Tested::Leave) => {
                let next = self.after_pad_test.take();
                next.into_iter().for_each(|intent| self.carry_out(intent));
            }
            Some(Tested::Corrected) => {
                if let Err(failure) =
                    pads_file::write(&*self.host, self.input.corrections().clone())
                {
                    self.after_pad_test = None;
                    self.explain("PUT RIGHT FOR NOW, BUT NOT SAVED", [failure]);
                }
            }
        }
        true
    }

    pub(super) fn step_interlude(&mut self) -> bool {
        let press = self.poll_menu();
        let dead = self
            .session
            .as_ref()
            .is_some_and(|it| it.game.fate() == Fate::Dead);
        let Some(interlude) = self.interlude.as_mut().filter(|_| self.pages.is_empty()) else {
            return true;
        };

        let intent = match press.map(|press| (press.request, press)) {
            Some((Some(request @ (Request::Rewind | Request::Menu)), _)) if dead => {
                self.request(request);
                return true;
            }
            Some((_, press)) => interlude.take(&press),
            None => None,
        };
        let mut cues = Vec::new();
        let was_at_entrance = interlude.is_at_entrance();
        let ended = interlude.advance(self.now, &self.setup.art, &mut cues);
        let has_arrived = interlude.is_at_entrance() && !was_at_entrance;
        if has_arrived {
            log::debug!("at the entrance");
            // The desktop's pointer is the player's: ours goes to the gem only until that moves.
            if self.input.mouse() == Point::ORIGIN {
                self.input.place_mouse(ENTRANCE_POINTER);
            }
        }
        let intent = intent.or(ended.map(|choice| match choice {
            Choice::Enter => Intent::NewGame,
            Choice::Resume | Choice::Restart => Intent::Resume,
            Choice::Quit | Choice::Credits => interlude.afterwards.clone(),
        }));
        cues.into_iter().for_each(|cue| self.play(cue));
        let busy = press.is_some() || intent.is_some();
        intent.into_iter().for_each(|intent| self.carry_out(intent));
        if has_arrived {
            self.offer_languages();
        }
        busy
    }

    pub(super) fn step_play(&mut self) -> bool {
        let Some(session) = &mut self.session else {
            self.show_entrance(Sequence::entrance());
            return true;
        };
        session.speed = self.preferences.settings.aids().speed.fraction();
        let progress = session.step(&mut self.input, &self.setup.art, self.now);
        for effect in std::mem::take(&mut session.effects) {
            self.take_in(effect);
        }
        match progress {
            Progress::Waiting => return false,
            Progress::Obeyed => {}
            Progress::Ticked => self.save_if_due(),
            Progress::Asked(request) => self.request(request),
            Progress::TakenOver => self.announce("YOU HAVE THE CONTROLS"),
            Progress::Begins(script) => match self.setup.scripted(script) {
                Ok(start) => self.begin(start),
                Err(failure) => self.complain(SCRIPT_STOPS, &failure),
            },
            Progress::Lost(failure) => self.complain(SCRIPT_STOPS, &failure),
            Progress::Over => self.show_the_end(),
        }
        true
    }

    /// The next press outside play. Those that mean the same everywhere are dealt with here.
    fn poll_menu(&mut self) -> Option<MenuInput> {
        let press = self.input.poll_menu(self.now)?;
        match press.request {
            _ if self.pages.last().is_some_and(|it| it.takes_every_press()) => return Some(press),
            Some(
                request @ (Request::ToggleView
                | Request::ToggleFullScreen
                | Request::QuickLoad
                | Request::Screenshot),
            ) => self.request(request),
            Some(Request::QuickSave) if self.interlude.is_none() => {
                self.request(Request::QuickSave)
            }
            Some(Request::Quit) => self.carry_out(Intent::Quit),
            _ => return Some(press),
        }
        self.poll_menu()
    }

    pub(super) fn take_in(&mut self, effect: Effect) {
        match effect {
            Effect::Sound(heard) => self.play(Cue::effect(heard.sound, heard.volume)),
            Effect::Fired(place) => {
                if let (Some(bench), Some(session)) = (&mut self.setup.workbench, &self.session) {
                    bench.note_fired(place, session.game.now());
                }
            }
            Effect::Damaged { champion, amount } => {
                log::debug!("champion {} is hurt", champion.index());
                let most = self
                    .session
                    .as_ref()
                    .map_or(1, |it| it.game.party()[champion].health.maximum);
                // A blow that takes half a champion's health is as hard as any.
                let strength = (0.3 + 1.4 * amount as f32 / most.max(1) as f32).min(1.0);
                self.outputs.extend(
                    self.input
                        .rumble_pad()
                        .map(|pad| Output::Rumble(pad, strength)),
                );
            }
            _ => {}
        }
    }

    pub(super) fn play(&mut self, cue: Cue) {
        log::trace!("{cue:?}");
        let is_music = cue.is_music();
        if let Some(clip) = self.setup.sounds.clip(cue) {
            self.music_is_playing = is_music;
            self.outputs.extend([self.volume(), Output::Play(clip)]);
        }
    }

    fn show_the_end(&mut self) {
        let can_restart = self.latest().is_some();
        let after_victory = self.keep_victors();
        let Some(session) = &mut self.session else {
            return;
        };
        log::debug!("the game is over: {:?}", session.game.fate());
        let (sequence, afterwards) = match (session.game.fate(), &self.setup.ending) {
            (Fate::Dead, _) => {
                let last = session
                    .screen
                    .draw(&session.game, &self.setup.art, self.now);
                // With the offer to restart, the only way out is its button for quitting.
                let afterwards = if can_restart {
                    Intent::Quit
                } else {
                    Intent::Entrance
                };
                (Sequence::death(last, can_restart), afterwards)
            }
            (Fate::Fused, Some(ending)) => (Sequence::ending(Some(ending.clone())), after_victory),
            _ => {
                let seascape = self.setup.is_adventure.then(torchlit_adventure::seascape);
                let sequence = match seascape {
                    Some(Ok(seascape)) => Sequence::homecoming(&session.game, seascape),
                    _ => Sequence::roll(&session.game),
                };
                (sequence, after_victory)
            }
        };
        self.interlude = Some(Interlude::new(sequence, afterwards));
    }

    pub(super) fn record(&mut self) {
        let Some(Session { history, game, .. }) = &mut self.session else {
            return;
        };
        let written = self.recorder.as_mut().map(|it| it.update(history, game));
        history.news.clear();
        history.is_new = false;
        if let Some(Err(failure)) = written {
            self.recorder = None;
            self.complain("RECORDING STOPPED", &failure);
        }
    }
}
