//! What a dungeon's maker gets while it is played from its text.

use torchlit_assets::failure::Failure;
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::{Licence, Place};

use super::App;
use crate::pages::{self, Intent};
use crate::play::Start;

impl App {
    /// Takes up a change to the text, if there is one.
    pub(super) fn follow_text(&mut self) {
        let Some(bench) = &mut self.setup.workbench else {
            return;
        };
        // A script would go astray in another dungeon.
        let waits = self.session.as_ref().is_some_and(|it| !it.is_players());
        if waits {
            return bench.put_off(self.now);
        }
        let before = bench.mistakes.clone();
        let dungeon = bench.look(&*self.host, self.now);
        let (was_broken, doubts) = (!before.is_empty(), bench.doubts.len());
        if bench.mistakes != before {
            bench.mistakes.iter().for_each(|it| log::warn!("{it}"));
        }
        let Some(dungeon) = dungeon else {
            return;
        };
        let is_new = Label::of(&dungeon).revision != Label::of(&self.setup.dungeon).revision;
        let said = match is_new.then(|| self.reload(dungeon)) {
            Some(Err(failure)) => {
                log::warn!("{failure}");
                return (self.setup.workbench.iter_mut())
                    .for_each(|it| it.mistakes.push(failure.clone()));
            }
            Some(Ok(())) => "RELOADED",
            None if was_broken => "MENDED",
            None if doubts > 0 => "LOADED",
            None => return,
        };
        self.announce(match doubts {
            0 => said.to_owned(),
            1 => format!("{said}, WITH A DOUBT: SEE THE MAP"),
            _ => format!("{said}, WITH {doubts} DOUBTS: SEE THE MAP"),
        });
    }

    fn reload(&mut self, dungeon: Dungeon) -> Result<(), Failure> {
        let art = &self.setup.art;
        match &self.session {
            Some(session) => {
                let start = Start::carrying_on(&session.game, &dungeon, art)?;
                self.go_on_with(start);
            }
            None => drop(Start::new_game(&dungeon, self.setup.rules, 0, art)?),
        }
        let label = Label::of(&dungeon);
        if !label.title.is_empty() {
            self.setup.label = label;
        }
        self.setup.dungeon = dungeon;
        Ok(())
    }

    /// The same game for the player: its map and notes stay, and so does what is open over it.
    fn go_on_with(&mut self, start: Start) {
        let companion = self.session.as_ref().map(|it| it.companion());
        // After the end of a game, what is open is about that end.
        let pages = self
            .interlude
            .is_none()
            .then(|| std::mem::take(&mut self.pages));
        self.begin(Start {
            companion: companion.unwrap_or_default(),
            ..start
        });
        self.pages = pages.unwrap_or_default();
    }

    pub(super) fn jump_to(&mut self, place: Place) {
        self.pages.clear();
        if let Some(mut game) = self.session.as_ref().map(|it| it.game.clone()) {
            game.jump_to(place);
            match Start::resuming(&game, &self.setup.art) {
                Ok(start) => self.go_on_with(start),
                Err(failure) => self.complain("THE PARTY CANNOT GO THERE", &failure),
            }
        }
    }

    pub(super) fn grant(&mut self, licence: Licence) {
        (self.setup.workbench.iter_mut()).for_each(|it| it.licence = licence);
        self.record();
        let was_recording = self.recorder.take().is_some();
        // The history begins anew, or rewinding would play the past under the present licence.
        let game = self
            .session
            .as_ref()
            .map(|it| &it.game)
            .filter(|it| !it.fate().is_over());
        if let Some(Ok(start)) = game.map(|game| Start::resuming(game, &self.setup.art)) {
            self.go_on_with(start);
        }
        if was_recording {
            let cause = Failure::new("A recording can hold only what the rules allow.");
            self.complain("RECORDING STOPPED", &cause);
        }
    }

    /// Lets the game run under a page that shows it running.
    pub(super) fn run_under_page(&mut self) -> bool {
        let is_live = self.pages.last().is_some_and(|it| it.lets_time_run());
        let Some(session) = self.session.as_mut().filter(|_| is_live) else {
            return false;
        };
        let ticked = session.pass_time(&self.setup.art, self.now);
        for effect in std::mem::take(&mut session.effects) {
            self.take_in(effect);
        }
        ticked
    }

    /// Stops the clock while the maker is in their editor, and leaves the view in sight.
    pub(super) fn step_away(&mut self) {
        let is_running = self.pages.last().is_none_or(|it| it.lets_time_run());
        if self.setup.workbench.is_some() && self.interlude.is_none() && is_running {
            self.carry_out(Intent::Open(pages::away));
        }
    }

    pub(super) fn come_back(&mut self) {
        if self
            .pages
            .last()
            .is_some_and(|it| it.title() == Some(pages::AWAY))
        {
            self.carry_out(Intent::Back);
        }
    }

    /// The first mistake in the text, for as long as it is there.
    pub(super) fn mistake_to_show(&self) -> Option<String> {
        let mistakes = &self.setup.workbench.as_ref()?.mistakes;
        let more = match mistakes.len() {
            ..=1 => String::new(),
            count => format!("\nAND {} MORE: SEE THE MAP", count - 1),
        };
        let is_in_sight = self
            .pages
            .last()
            .is_none_or(|it| it.title() == Some(pages::AWAY));
        let first = mistakes.first().filter(|_| is_in_sight)?;
        Some(format!("{:.200}{more}", first.to_string()))
    }
}
