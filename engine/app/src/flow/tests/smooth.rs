//! The smooth view in a window.

use torchlit_screen::frame::{Image, Point};

use super::*;
use crate::settings::View;

const WINDOW: (u32, u32) = (640, 400);

impl Player {
    fn in_smooth_view(mut self) -> Self {
        self.app.resize(WINDOW.0, WINDOW.1);
        self.press("F8");
        self
    }

    fn picture(&mut self) -> Image {
        self.app.picture().image.clone()
    }

    /// Clicks with the mouse on the place in the window that shows a pixel of the frame.
    fn click_in_window(&mut self, (x, y): (i32, i32)) {
        let places =
            (0..WINDOW.1).flat_map(|y| (0..WINDOW.0).map(move |x| (f64::from(x), f64::from(y))));
        let mut places =
            places.filter(|&(across, down)| self.app.frame_point(across, down) == Point::new(x, y));
        let (across, down) = places.next().expect("it is not in the window");
        assert!(self.app.point_at(across, down, self.now));
        self.app.feed(Event::MouseDown(MouseButton::Left), self.now);
        self.app.feed(Event::MouseUp(MouseButton::Left), self.now);
        self.wait(0.7);
    }

    fn count_pictures(&mut self, seconds: u64) -> usize {
        let (until, mut count) = (self.now + Duration::from_secs(seconds), 0);
        while self.now < until {
            self.now = self.app.next_change().min(until);
            count += usize::from(self.app.advance(self.now));
        }
        count
    }
}

#[test]
fn one_key_changes_the_view_at_any_moment_and_the_choice_is_kept() {
    let mut player = Player::with_champion().in_smooth_view();
    assert_eq!(player.picture().width(), 640);
    player.press("Escape F8");
    assert_eq!(player.picture().height(), 200);
    player.press("F8");
    assert_eq!(player.picture().width(), 640);
    let again = Player::at_entrance(player.home.clone());
    assert_eq!(again.app.settings().picture.view, View::Smooth);
}

#[test]
fn the_mouse_recruits_a_champion_and_the_recording_replays() {
    let mut player = Player::newcomer().in_smooth_view();
    player.press("Enter Space W W Q");
    player.click_in_window(PORTRAIT);
    player.click_in_window(RESURRECT);
    assert!(player.game().can_save());
    player.assert_recording_replays();
}

#[test]
fn standing_still_draws_only_flames_and_a_menu_draws_nothing() {
    let mut player = Player::with_champion().in_smooth_view();
    player.wait(30.0);
    assert!((15..=22).contains(&player.count_pictures(2)));
    player.press("Escape");
    assert_eq!(player.count_pictures(2), 0);
    player.press("Escape");
    let mut settings = player.app.settings().clone();
    settings.picture.flicker = false;
    player.app.use_settings(settings);
    player.wait(0.1);
    assert_eq!(player.count_pictures(2), 0);
}

#[test]
fn a_slow_machine_gets_fewer_pixels_in_the_same_places() {
    let mut player = Player::with_champion().in_smooth_view();
    let corner = player.app.frame_point(630.0, 300.0);
    for _ in 0..10 {
        player.wait(0.3);
        player.picture();
        player.app.picture_took(Duration::from_millis(30));
    }
    assert_eq!(player.picture().width(), 320);
    assert_eq!(player.app.picture().placement.width, 640);
    assert_eq!(player.app.frame_point(630.0, 300.0), corner);
}

#[test]
fn a_menu_in_the_place_of_the_view_is_shown_in_its_own_colours() {
    let mut player = Player::with_champion();
    player.press("Escape");
    let classic = Vec::from_iter(player.app.frame.colours());
    let smooth = Vec::from_iter(player.in_smooth_view().picture().colours());
    // This window has the menu at twice its size.
    for y in 34..168 {
        assert_eq!(smooth[2 * y * 640 + 2 * 20], classic[y * 320 + 20], "{y}");
    }
}

#[test]
fn rewinding_stays_in_the_smooth_view() {
    let mut player = Player::with_champion().in_smooth_view();
    player.press("E W");
    player.press("Backspace Enter");
    assert_eq!(player.picture().width(), 640);
}
