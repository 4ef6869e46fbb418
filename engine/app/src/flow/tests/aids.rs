//! The map, the journal and the captions, as a player meets them.

use torchlit_game::Place;

use super::*;
use crate::explored::{Explored, Medium};
use crate::input::{Button, PadEvent, PadId};

impl Player {
    fn explored(&self) -> &Explored {
        &self.app.session.as_ref().unwrap().explored
    }

    fn note_here(&self) -> Option<&str> {
        self.explored().chart.note(self.game().party().place)
    }

    pub(super) fn push(&mut self, buttons: &[Button]) {
        for &button in buttons {
            for event in [PadEvent::Down(button), PadEvent::Up(button)] {
                self.app.feed(Event::Pad(PadId(0), event), self.now);
            }
            self.wait(0.1);
        }
    }

    /// Lets the adventure's own walkthrough play until `tick`.
    fn following_walkthrough(tick: u32) -> Self {
        let mut player = Self::watching_walkthrough();
        let App {
            session,
            input,
            setup,
            ..
        } = &mut player.app;
        let session = session.as_mut().unwrap();
        while session.game.now() < tick {
            player.now += TICK;
            session.step(input, &setup.art, player.now);
            session.effects.clear();
        }
        player
    }
}

#[test]
fn a_note_is_written_by_keys_mouse_or_controller_while_time_stands_still() {
    use Button::*;
    let mut player = Player::with_champion();
    player.hold("M", 0.0);
    let game = player.game().clone();
    player.press("Enter W Q M X Backspace Enter");
    assert_eq!(player.note_here(), Some("WQM"));
    player.push(&[South, LeftShoulder, Right, Down, South, Start]);
    assert_eq!(player.note_here(), Some("WQL"));
    player.press("Enter");
    for key in [(160, 146), (70, 86), (240, 146)] {
        player.click(key);
    }
    assert_eq!(player.note_here(), Some("A"));
    player.press("Enter B Escape");
    assert_eq!(player.note_here(), Some("A"));
    assert!(*player.game() == game);
    player.press("M");
    assert!(player.app.is_in_play());
    player.assert_recording_replays();
}

#[test]
fn the_mouse_alone_reaches_the_menu_and_the_map() {
    let mut player = Player::with_champion();
    for (button, close) in [((290, 191), (210, 41)), ((180, 191), (306, 8))] {
        player.click(button);
        assert_eq!(player.app.pages.len(), 1);
        player.click(close);
        assert!(player.app.is_in_play());
    }
}

#[test]
fn the_map_goes_back_with_a_load_and_with_a_rewind() {
    let mut player = Player::with_champion();
    player.press("E M Enter A Enter M F5");
    let saved = player.explored().to_keep();
    let far = Place::new(0, 9, 2);
    let sees_far = |player: &Player| player.explored().chart.mark(far).is_some();
    player.press("W W W");
    assert!(sees_far(&player));
    player.press("F9");
    assert_eq!(player.explored().to_keep(), saved);
    player.press("W W W");
    player.app.carry_out(Intent::Rewind { ticks: 100 });
    assert_eq!(player.explored().to_keep(), saved);
}

#[test]
fn playing_the_adventure_fills_the_journal_and_maps_each_level() {
    let player = Player::following_walkthrough(2000);
    let Explored { chart, journal, .. } = player.explored();
    assert_eq!(chart.maps().len(), player.game().maps().len());
    for medium in [Medium::Inscription, Medium::Scroll, Medium::Spell] {
        let entries = journal.entries().iter().filter(|it| it.medium == medium);
        let legible = entries.map(|it| it.spell().is_some() || !it.text().is_empty());
        assert_eq!(legible.min(), Some(true), "{medium:?}");
    }
}

#[test]
fn captions_tell_of_a_door_and_where_it_is() {
    let mut player = Player::with_champion();
    player.press("E W W W W W W");
    let captions = |player: &Player| {
        let session = player.app.session.as_ref().unwrap();
        Vec::from_iter(session.captions.lines(&session.game).map(|(line, _)| line))
    };
    assert!(captions(&player).contains(&"DOOR RATTLES AHEAD".into()));
    player.press("E");
    assert!(captions(&player).contains(&"DOOR RATTLES TO THE LEFT".into()));
    let plain = player.app.screenshot();
    player.app.preferences.settings.aids.captions = true;
    assert!(player.app.screenshot() != plain);
    player.wait(4.0);
    assert_eq!(captions(&player), [""; 0]);
}

#[test]
fn in_the_dark_only_the_way_that_was_walked_is_mapped() {
    let mut player = Player::with_champion();
    player.press("E");
    player.edit(|save| save.dungeon.maps[0].difficulty = 1);
    while player.game().party().darkness < 5 {
        player.wait(10.0);
    }
    player.app.session.as_mut().unwrap().explored = Explored::default();
    player.press("W W");
    let mapped: Vec<_> = player
        .explored()
        .chart
        .marks(0)
        .map(|(at, _)| at.x)
        .collect();
    assert_eq!(mapped, [4, 5]);
}
