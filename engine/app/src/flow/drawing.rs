//! Putting the frame together from its layers.

use torchlit_assets::colour::INTERFACE;
use torchlit_screen::interface::{Guide, pointer};
use torchlit_screen::{interface, look};

use super::{App, toolbar};
use crate::input::Control;
use crate::map::walking;
use crate::pages::Context;
use crate::settings::WalkingMap;

impl App {
    pub(super) fn draw(&mut self) {
        std::mem::swap(&mut self.frame, &mut self.previous_frame);
        self.arrange_picture();
        self.compose(true);
    }

    /// A PNG file of the screen without the pointer, or our remarks over it.
    pub(super) fn screenshot(&mut self) -> Vec<u8> {
        self.arrange_picture();
        self.compose(false);
        match self.showing.is_smooth() {
            true => self.picture().image.to_png(),
            false => self.frame.to_png(),
        }
    }

    fn compose(&mut self, is_for_window: bool) {
        let (aids, mistake) = (self.settings().aids(), self.mistake_to_show());
        let (art, frame) = (&self.setup.art, &mut self.frame);
        if self.after_pad_test.is_some() {
            return self.input.pad_sheet().draw(art, frame);
        }
        let mut guide = Guide::default();
        let (mut has_pointer, mut in_play) = (true, false);

        match (&self.interlude, &mut self.session) {
            (Some(interlude), _) => {
                interlude.draw(art, &self.setup.label, frame);
                guide = if interlude.is_at_entrance() {
                    let hints = [(Control::Accept, "CHOOSE"), (Control::Menu, "MENU")];
                    self.input.menu_guide_with(interlude.focus(), &hints)
                } else {
                    self.input.menu_guide(interlude.focus())
                };
                has_pointer = interlude.shows_pointer();
            }
            (None, Some(session)) => {
                frame.copy_of(session.screen.draw(&session.game, art, self.now));
                if aids.captions && session.game.view_is_visible() {
                    session.captions.draw(&session.game, art, frame);
                }
                let (chart, game) = (&session.explored.chart, &session.game);
                match self.showing.aside() {
                    Some(margin) => walking::draw_in_margin(chart, game, art, margin),
                    None if aids.map
                        && aids.walking_map == WalkingMap::Always
                        && game.view_is_visible() =>
                    {
                        walking::draw_over_view(chart, game, &mut frame.canvas);
                    }
                    None => {}
                }
                if !self.pages.is_empty() {
                    interface::disable_controls(&mut frame.canvas);
                } else if session.is_players() {
                    guide = self.input.guide(&session.game, session.screen.targets());
                    let pointed_at = self.input.pointed_at(game, session.screen.targets());
                    let pointed_at = pointed_at.filter(|_| aids.names && is_for_window);
                    guide.name = pointed_at.and_then(|it| interface::name_at(it, game, art));
                    if let Some(lessons) = &session.lessons {
                        let lesson = lessons.hints(&session.game, &self.input);
                        guide.hints.splice(..0, lesson);
                    }
                    in_play = true;
                }
            }
            (None, None) => frame.clear(INTERFACE),
        }
        let session = self.session.as_ref();
        let (menu_sheet, pointer_sheet) = self.showing.sheets().unzip();
        let frame = match menu_sheet.filter(|_| !self.pages.is_empty()) {
            Some(sheet) => sheet.over(frame),
            None => frame,
        };
        if let Some(page) = self.pages.last() {
            let context = Context {
                host: &*self.host,
                setup: &self.setup,
                left: self.left.as_ref(),
                session,
                preferences: &self.preferences,
                input: &self.input,
                now: self.now,
            };
            page.draw(&context, frame);
            guide = page.guide(&self.input);
            has_pointer = true;
        }
        // A finger needs no pointer, and has no keys to be told of.
        let is_touched = self.touch_screen.is_in_use();
        if is_touched && !in_play {
            guide.hints.clear();
        }
        has_pointer &= !is_touched;
        guide.draw(art, frame);
        if !is_for_window {
            return;
        }

        let status = session.filter(|_| self.pages.is_empty() && self.interlude.is_none());
        let status = status.and_then(|session| session.status());
        if let Some(text) = self
            .banner
            .as_ref()
            .map(|(text, _)| text)
            .filter(|_| mistake.is_none())
            .or(mistake.as_ref())
            .or(status.as_ref())
        {
            look::banner(art, &mut frame.canvas, text);
        }
        if let Some(at) = self.input.pointer().filter(|_| has_pointer) {
            if in_play {
                toolbar::draw(at, aids, art, &mut frame.canvas);
            }
            let frame = match pointer_sheet {
                Some(sheet) => sheet.over(frame),
                None => frame,
            };
            pointer::draw(
                session.filter(|_| in_play).map(|it| &it.game),
                art,
                at,
                frame,
            );
        }
    }
}
