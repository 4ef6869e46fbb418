use torchlit_game::{ChampionIndex, Command, Slot};
use torchlit_screen::frame::Rect;

use super::*;
use crate::input::Control;
use crate::touch::{Does, Phase, Touch};

/// Phones either way up, with and without a browser's bars, and a tablet.
const SIZES: [(u32, u32); 7] = [
    (390, 844),
    (844, 390),
    (360, 560),
    (667, 320),
    (932, 430),
    (768, 1024),
    (1024, 768),
];

impl Player {
    fn take_up_phone(&mut self, (width, height): (u32, u32), scale: f32) {
        self.app.expect_touch();
        self.app.set_scale(scale);
        (self.app).resize(
            (width as f32 * scale) as u32,
            (height as f32 * scale) as u32,
        );
        self.wait(0.0);
    }

    fn on_phone() -> Self {
        let mut player = Self::with_champion();
        player.take_up_phone((390, 844), 1.0);
        player
    }

    fn finger(&mut self, finger: u64, phase: Phase, at: Point) {
        self.app.touch(Touch { finger, phase, at }, self.now);
        self.wait(0.0);
    }

    fn tap(&mut self, at: Point) {
        self.finger(0, Phase::Down, at);
        self.finger(0, Phase::Up, at);
        self.wait(0.7);
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.finger(0, Phase::Down, from);
        self.finger(0, Phase::Moved, to);
        self.app.picture();
        self.finger(0, Phase::Up, to);
    }

    fn button(&self, is_it: impl Fn(Does) -> bool) -> Point {
        let mut buttons = self.app.touch_screen.buttons().iter();
        buttons.find(|it| is_it(it.does)).unwrap().area.centre()
    }

    fn control(&self, control: Control) -> Point {
        self.button(|it| it == Does::Control(control))
    }

    fn command(&self, command: Command) -> Point {
        self.button(|it| matches!(it, Does::Click(own, _) | Does::Command(own) if own == command))
    }

    /// Where a pixel of the frame is in the window.
    fn in_picture(&self, (x, y): (i32, i32)) -> Point {
        let room = self.app.touch_screen.room();
        let places = (0..room.height).flat_map(|y| (0..room.width).map(move |x| (x, y)));
        let is_there = |&(across, down): &(i32, i32)| {
            self.app.frame_point(across.into(), down.into()) == Point::new(x, y)
        };
        let (x, y) = places.into_iter().find(is_there).unwrap();
        room.corner().moved(x, y)
    }

    #[track_caller]
    fn assert_buttons_fit(&mut self) {
        for (size, scale) in SIZES.into_iter().flat_map(|it| [(it, 1.0), (it, 2.625)]) {
            self.take_up_phone(size, scale);
            let shown = self.app.picture().placement;
            let window = Rect::new(0, 0, shown.width as i32, shown.height as i32);
            let mut taken = vec![self.app.touch_screen.room()];
            for area in self.app.touch_screen.buttons().iter().map(|it| it.area) {
                let smallest = area.width.min(area.height) as f32 / scale;
                assert!(smallest >= 44.0, "{size:?}: {area:?}");
                assert_eq!(area.intersection(window), Some(area));
                assert!(taken.iter().all(|it| it.intersection(area).is_none()));
                taken.push(area);
            }
            assert!(taken.len() > 2);
        }
    }
}

const FIRST: ChampionIndex = ChampionIndex::ALL[0];

#[test]
fn every_button_is_wide_enough_for_a_finger_and_covers_nothing() {
    let mut player = Player::on_phone();
    player.assert_buttons_fit();
    player.tap(player.command(Command::ActionMenu(FIRST)));
    player.assert_buttons_fit();
    player.tap(player.control(Control::Inventory1));
    player.tap(player.command(Command::Slot(FIRST, Slot::TORSO)));
    player.assert_buttons_fit();
    player.tap(player.control(Control::CloseInventory));
    player.assert_buttons_fit();
    player.tap(player.control(Control::Menu));
    player.assert_buttons_fit();
}

#[test]
fn no_window_is_too_small_or_too_narrow_to_be_shown() {
    let mut player = Player::on_phone();
    for size in [(0, 0), (1, 1), (9, 300), (300, 9), (60, 50), (3000, 2000)] {
        player.take_up_phone(size, 1.0);
        player.app.picture();
        player.drag(Point::new(-5, -5), Point::new(9999, 9999));
    }
}

#[test]
fn one_thumb_strikes_while_the_other_holds_a_turn() {
    let mut player = Player::on_phone();
    let turn = player.control(Control::TurnLeft);
    player.finger(1, Phase::Down, turn);
    player.tap(player.command(Command::ActionMenu(FIRST)));
    player.tap(player.command(Command::Action(0)));
    player.finger(1, Phase::Cancelled, turn);
    let count = |player: &Player, word| player.recording.borrow().matches(word).count();
    let turns = count(&player, "turn_left");
    assert!(turns >= 4 && count(&player, "action 0") == 1);
    player.wait(2.0);
    assert_eq!(count(&player, "turn_left"), turns);
    player.assert_recording_replays();
}

#[test]
fn a_thing_is_moved_by_two_taps_or_by_a_drag() {
    let mut player = Player::on_phone();
    player.tap(player.control(Control::Inventory1));
    let slots = [Slot::TORSO, Slot::new(20).unwrap(), Slot::new(29).unwrap()];
    let [torso, one, other] = slots.map(|it| player.command(Command::Slot(FIRST, it)));
    let holding = |player: &Player| slots.map(|it| player.game().party()[FIRST].slot(it).is_some());
    player.tap(torso);
    player.tap(one);
    assert_eq!(holding(&player), [false, true, false]);
    player.drag(one, other);
    assert_eq!(holding(&player), [false, false, true]);

    // Let go over nothing, it stays in the hand.
    player.drag(other, Point::new(-1, -1));
    player.tap(player.control(Control::CloseInventory));
    assert!(player.game().party().hand.is_some());
    player.drag(
        player.button(|it| it == Does::Hold),
        player.in_picture((60, 160)),
    );
    assert!(player.game().party().hand.is_none());
}

#[test]
fn the_picture_answers_a_near_miss_but_no_hidden_button() {
    let mut player = Player::newcomer();
    player.press("Enter Space W W Q");
    player.take_up_phone((844, 390), 1.0);
    let targets = player.app.session.as_ref().unwrap().screen.targets();
    let mirror = targets.ornament.unwrap();
    player.tap(player.in_picture((mirror.x - 4, mirror.centre().y)));
    player.tap(player.command(Command::Reincarnate));
    assert!(player.app.takes_text());
    player.press("A Enter Enter");
    assert!(player.app.touch_screen.is_in_use() && !player.app.takes_text());
    for corner in [(0, 199), (290, 192)] {
        player.tap(player.in_picture(corner));
        assert!(player.app.is_in_play() && !player.game().panels().frozen);
    }
    player.press("W");
    assert_eq!(player.app.touch_screen.buttons(), []);
}

#[test]
fn a_menu_is_tapped_and_a_swipe_chooses_nothing() {
    let mut player = Player::on_phone();
    player.tap(player.control(Control::Menu));
    let first_row = player.in_picture((60, 55));
    player.drag(first_row.moved(0, 60), first_row);
    assert!(!player.app.is_in_play());
    player.tap(first_row);
    assert!(player.app.is_in_play());
}
