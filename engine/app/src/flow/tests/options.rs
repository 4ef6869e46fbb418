//! Settings, controls and choosing a game, from the menus and from the files.

use super::*;
use crate::input::Button::{Down, East, North, South, Start as MenuButton};
use crate::input::{Control, Device};
use crate::settings::Settings;

const SETTINGS: &str = "home/settings.toml";

impl Player {
    fn with_settings(text: &str) -> Self {
        let home = MemoryHost::new();
        home.put(SETTINGS, text);
        Self::at_entrance(home)
    }

    fn settings_text(&self) -> String {
        self.home.text(SETTINGS)
    }

    fn labels(&self, control: Control, device: Device) -> Vec<String> {
        let labels = self.app.input.labels_of(control, device);
        labels.into_iter().map(|label| label.text).collect()
    }
}

/// From the first row of the pause menu.
const TO_SETTINGS: &str = "Escape Up Up Up Up Up Up Enter";
const TO_CONTROLS: &str = "Escape Up Up Up Up Up Enter";

#[test]
fn help_is_offered_on_the_first_run_only() {
    let mut player = Player::newcomer();
    player.press("Down Enter");
    assert_eq!(player.app.pages.len(), 1);
    assert_eq!(player.settings_text(), crate::settings::TEMPLATE);
    assert!(
        !Player::at_entrance(player.home)
            .app
            .preferences
            .is_first_run
    );
}

#[test]
fn a_setting_is_applied_at_once_and_kept() {
    let mut player = Player::with_champion();
    player.press(TO_SETTINGS);
    player.press("Up Up Up Left Left F10");
    let tick = player.game().now();
    player.wait(8.8);
    assert_eq!(player.game().now() - tick, 20, "half the usual 40");
    assert!(player.settings_text().contains("\nspeed = 50\n"));
    assert_eq!(
        Player::at_entrance(player.home)
            .app
            .settings()
            .aids
            .speed
            .get(),
        50
    );
}

#[test]
fn with_the_aids_off_their_keys_open_nothing() {
    let mut player = Player::with_settings("[aids]\nenabled = false");
    player.press("Enter Space W M J Backspace");
    assert!(player.app.is_in_play());
    assert_eq!(player.game().party().place.x, 2);
}

#[test]
fn a_faulty_file_is_reported_and_left_alone_until_it_is_mended() {
    let faulty = "[sound]\neffects = 10\nmusic = loud\n";
    let mut player = Player::with_settings(faulty);
    assert_eq!(player.app.pages.len(), 1);
    assert_eq!(*player.app.settings(), Settings::default());
    player.press("Enter F11");
    assert!(player.app.settings().picture.full_screen);
    assert_eq!(player.settings_text(), faulty);

    player.home.put(SETTINGS, faulty.replace("loud", "90"));
    player.app.read_settings();
    assert_eq!(player.app.settings().sound.effects.get(), 10);
}

#[test]
fn any_key_or_button_can_be_bound_and_waiting_cancels() {
    let mut player = Player::with_champion();
    player.press(TO_CONTROLS);
    player.press("Enter Enter");
    player.wait(6.0);
    assert_eq!(player.labels(Control::Forward, Device::Keyboard)[0], "W");
    player.press("Enter Enter F5 Enter Right");
    assert_eq!(player.labels(Control::Forward, Device::Keyboard), ["F5"]);
    assert_eq!(player.slots(), []);
    player.push(&[Down, South, South, North, South, East, MenuButton]);
    assert_eq!(player.labels(Control::Backward, Device::Pad), ["Y"]);
    player.press("E F5");
    assert_eq!(player.game().party().place.x, 4);
}

#[test]
fn each_screenshot_gets_a_file_without_the_pointer_or_the_last_ones_message() {
    let mut player = Player::with_champion();
    player.press("M F12");
    player.click((230, 150));
    player.press("F12");
    let files = player.home.files_in(Path::new("home/screenshots"));
    let shots: Vec<_> = files.iter().map(|it| player.home.get(it)).collect();
    assert!(shots.len() == 2 && shots[0] == shots[1]);
}
