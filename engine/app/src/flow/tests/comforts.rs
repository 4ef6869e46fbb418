//! The map while walking, names on pointing, casting from the journal, and reflexes outside play.

use torchlit_game::Command;
use torchlit_screen::frame::{Picture, Rect, VIEW_BOX};
use torchlit_screen::interface::name_at;

use super::*;
use crate::explored::{Chart, Fixture};
use crate::input::Button;
use crate::settings::WalkingMap;

const AXE_IN_HAND: (i32, i32) = (30, 15);
const MESSAGES: Rect = Rect::new(0, 169, 320, 31);

impl Player {
    fn part(&self, area: Rect) -> Picture {
        self.app.frame.canvas.part(area).to_picture()
    }

    fn chart(&self) -> &Chart {
        &self.app.session.as_ref().unwrap().explored.chart
    }

    fn name_at(&mut self, x: i32, y: i32) -> Option<String> {
        self.app.feed(Event::MouseMoved { x, y }, self.now);
        self.wait(0.0);
        let targets = self.app.session.as_ref().unwrap().screen.targets();
        let command = self.app.input.pointed_at(self.game(), targets)?;
        name_at(command, self.game(), &self.app.setup.art)
    }
}

#[test]
fn the_walking_map_takes_a_margin_and_covers_the_view_only_if_asked() {
    let mut player = Player::with_champion();
    let plain = player.part(VIEW_BOX);
    for (window, setting, is_wider, covers) in [
        ((1920, 1080), WalkingMap::Margin, true, false),
        ((1920, 1080), WalkingMap::Always, true, false),
        ((1920, 1080), WalkingMap::Off, false, false),
        ((1024, 768), WalkingMap::Margin, false, false),
        ((1025, 768), WalkingMap::Always, false, true),
    ] {
        let mut settings = player.app.settings().clone();
        settings.aids.walking_map = setting;
        player.app.use_settings(settings);
        player.app.resize(window.0, window.1);
        player.wait(0.0);
        let shown = (
            player.app.picture().image.width() > 320,
            player.part(VIEW_BOX) != plain,
        );
        assert_eq!(shown, (is_wider, covers), "{window:?} {setting:?}");
    }
}

#[test]
fn the_map_marks_a_mirror_and_what_was_left_until_it_is_taken_even_after_loading() {
    let mut player = Player::with_champion();
    let (here, wall) = (player.game().party().place, player.game().party().ahead());
    let fixtures = player.chart().mark(wall).unwrap().fixtures();
    assert!(fixtures.map(|(_, it)| it).eq([Fixture::Mirror]));

    let left = |player: &Player| {
        let icon = player.chart().mark(here).unwrap().left;
        icon.map(|it| player.app.setup.art.object_name(it).to_owned())
    };
    let weapon = player.name_at(AXE_IN_HAND.0, AXE_IN_HAND.1);
    player.click(AXE_IN_HAND);
    player.click((60, 160));
    assert!(weapon.is_some() && left(&player) == weapon);
    player.press("F5 F9 Q Q Q Q");
    assert_eq!(left(&player), weapon);
    player.press("Tab Space");
    assert_eq!(left(&player), None);
}

#[test]
fn a_lock_is_marked_until_it_has_been_opened() {
    let mut player = Player::watching_walkthrough();
    let mut seen = Vec::new();
    while !player.game().fate().is_over() && seen.len() < 2 {
        player.now += TICK;
        let App {
            session,
            input,
            setup,
            ..
        } = &mut player.app;
        session
            .as_mut()
            .unwrap()
            .step(input, &setup.art, player.now);
        let marks = player.chart().marks(player.game().party().place.map);
        let fixtures = marks.flat_map(|(at, mark)| mark.fixtures().map(move |(_, it)| (at, it)));
        for lock @ (at, fixture) in Vec::from_iter(fixtures) {
            match (&seen[..], fixture) {
                ([], Fixture::Lock) => seen.push(lock),
                (&[(first, _)], Fixture::OpenedLock) if first == at => seen.push(lock),
                _ => {}
            }
        }
    }
    assert_eq!(seen.len(), 2, "{seen:?}");
}

#[test]
fn pointing_names_an_object_a_rune_and_the_bars_unless_that_is_switched_off() {
    let mut player = Player::with_champion();
    player.wait(20.0);
    let idle = player.part(MESSAGES);
    let health = player.game().party().champions[0].health.maximum;
    let bars = player.name_at(50, 10).unwrap();
    assert!(
        bars.starts_with(&format!("HEALTH {health}/{health}  STAMINA")),
        "{bars}"
    );
    assert_eq!(player.name_at(100, 100), None);
    assert_eq!(player.name_at(240, 55).as_deref(), Some("LO"));
    assert!(player.part(MESSAGES) != idle);
    player.app.preferences.settings.aids.names = false;
    player.wait(0.5);
    assert!(player.part(MESSAGES) == idle);
}

#[test]
fn hints_cover_neither_the_view_nor_a_message() {
    let mut player = Player::with_champion();
    for _ in 0..5 {
        player.press("C 1 1 Space");
        player.push(&[Button::West]);
        let hinted = player.app.frame.clone();
        player.app.input.bindings.hints = false;
        player.app.screenshot();
        let plain = player.app.frame.clone();
        player.app.input.bindings.hints = true;
        assert!(
            hinted.canvas.part(VIEW_BOX).to_picture() == plain.canvas.part(VIEW_BOX).to_picture()
        );
        let rows = hinted
            .canvas
            .part(MESSAGES)
            .rows()
            .zip(plain.canvas.part(MESSAGES).rows());
        assert!(
            rows.into_iter()
                .all(|(hinted, plain)| hinted == plain || plain.iter().all(|&it| it == 0))
        );
        player.push(&[Button::East]);
    }
}

#[test]
fn a_spell_is_cast_from_the_journal_rune_by_rune() {
    let mut player = Player::with_champion();
    player.edit(|save| {
        let champion = &mut save.champions[0];
        (champion.mana.current, champion.mana.maximum) = (200, 200);
    });
    while player
        .app
        .session
        .as_ref()
        .unwrap()
        .explored
        .journal
        .entries()
        .iter()
        .all(|it| it.spell().is_none())
    {
        player.press("C 1 1 4 Space");
    }
    let given = |player: &Player| {
        let lines = &player.app.session.as_ref().unwrap().history.script().lines;
        Vec::from_iter(lines.iter().map(|line| line.input))
    };
    let before = given(&player).len();
    player.press("J Enter Right Enter");
    let runes = [Command::Rune(1), Command::Rune(3), Command::Cast];
    assert_eq!(
        given(&player)[before..],
        runes.map(torchlit_game::recording::Input::Command)
    );

    // Runes that are ready are not thrown away for it.
    player.press("C 1 1 1 Escape J Enter Enter");
    assert_eq!(player.game().party().champions[0].runes.entered().len(), 2);
    assert!(!player.app.is_in_play());
}

#[test]
fn menu_and_b_and_the_opening_key_change_nothing_on_any_page() {
    let rows = (0..12).map(|row| format!("F10{} Enter", " Down".repeat(row)));
    // These rows do something other than open a page.
    let rows = Vec::from_iter(rows)[2..10].to_vec();
    let keys = ["F10", "M", "M Enter", "J", "Slash", "Backspace", "Alt+S"].map(String::from);
    let mut player = Player::with_champion();
    player.wait(5.0);
    for way in keys.iter().chain(&rows) {
        for reflex in 0..3 {
            let game = player.game().clone();
            way.split(' ').for_each(|key| player.hold(key, 0.0));
            assert!(!player.app.is_in_play(), "{way}");
            match reflex {
                0 => player.hold(way.split(' ').next().unwrap(), 0.0),
                _ => {
                    player.now += Duration::from_millis(40);
                    let button = [Button::Start, Button::East][reflex - 1];
                    for event in [
                        crate::input::PadEvent::Down(button),
                        crate::input::PadEvent::Up(button),
                    ] {
                        player.app.feed(Event::Pad(PadId(0), event), player.now);
                    }
                    player.wait(0.0);
                }
            }
            assert!(
                player.game().party() == game.party() && player.game().now() >= game.now(),
                "{way}"
            );
            assert!(player.slots().is_empty() && !player.has_quit, "{way}");
            player.app.carry_out(Intent::Play);
            player.wait(0.1);
        }
    }
}

#[test]
fn the_click_that_brings_the_window_back_presses_nothing_but_a_later_one_does() {
    const CONTINUE: (i32, i32) = (50, 55);
    let mut player = Player::with_champion();
    for (wait, is_pressed) in [(0.0, false), (1.0, true)] {
        player.app.feed(Event::FocusLost, player.now);
        player.push(&[Button::South]);
        player.app.feed(Event::FocusGained, player.now);
        player.wait(wait);
        player.click(CONTINUE);
        assert_eq!(player.app.is_in_play(), is_pressed);
    }
}
