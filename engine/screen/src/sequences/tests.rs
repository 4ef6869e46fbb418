use torchlit_game::Sound;

use super::*;
use crate::samples::adventure_art;

/// A player who watches a sequence, waking only when it asks to be woken.
struct Watcher {
    sequence: Sequence,
    now: Duration,
    heard: Vec<Cue>,
}

impl Watcher {
    fn of(sequence: Sequence) -> Self {
        // The caller's clock need not start at zero.
        Self {
            sequence,
            now: Duration::from_secs(100),
            heard: Vec::new(),
        }
    }

    fn wait(&mut self, seconds: f32) -> Option<Choice> {
        let until = self.now + Duration::from_secs_f32(seconds);
        loop {
            let outcome = self
                .sequence
                .advance(self.now, adventure_art(), &mut self.heard);
            if outcome.is_some() || self.now == until {
                return outcome;
            }
            self.now = self
                .sequence
                .next_change()
                .map_or(until, |next| next.min(until));
        }
    }

    fn press(&mut self, choice: Option<Choice>) -> Option<Choice> {
        self.sequence.press(choice);
        self.wait(0.0)
    }

    fn choices(&self) -> Vec<Choice> {
        self.sequence
            .buttons()
            .iter()
            .map(|button| button.choice)
            .collect()
    }
}

#[test]
fn the_title_ends_by_itself_or_at_any_key() {
    let mut patient = Watcher::of(Sequence::opening_with_card());
    patient.wait(3.0);
    assert!(patient.heard == [Cue::Music] && !patient.sequence.shows_pointer());
    patient.wait(3.0);

    let mut hasty = Watcher::of(Sequence::opening_with_card());
    // The key that skips the title must not also choose at the entrance.
    hasty.press(Some(Choice::Quit));
    assert_eq!(hasty.wait(60.0), None);

    for watcher in [patient, hasty] {
        assert_eq!(watcher.heard, [Cue::Music]);
        assert!(watcher.choices().contains(&Choice::Enter));
        assert_eq!(watcher.sequence.next_change(), None);
    }
}

#[test]
fn the_music_runs_through_the_credits_until_the_doors_rattle_open() {
    let mut watcher = Watcher::of(Sequence::opening(None));
    watcher.press(Some(Choice::Credits));
    assert_eq!(watcher.choices(), []);
    watcher.press(None);
    watcher.sequence.click(ENTRANCE_POINTER);
    assert_eq!(watcher.wait(1.0), None);
    assert_eq!(watcher.wait(1.0), Some(Choice::Enter));

    let [switch, rattle] = [Sound::Switch, Sound::EntranceRattle].map(Cue::near);
    assert_eq!(
        watcher.heard,
        [Cue::Music, switch, rattle.clone(), rattle.clone(), rattle]
    );
}

#[test]
fn only_the_gems_can_be_clicked() {
    let mut watcher = Watcher::of(Sequence::entrance());
    watcher.sequence.click(Point::new(280, 84));
    assert_eq!(watcher.wait(5.0), None);
    watcher.sequence.click(Point::new(250, 84));
    assert_eq!(watcher.wait(1.0), Some(Choice::Resume));
}

#[test]
fn the_offer_to_restart_comes_back_after_the_credits() {
    let mut watcher = Watcher::of(Sequence::death(&Frame::new(), true));
    watcher.wait(8.0);
    assert_eq!(watcher.heard, [Cue::near(Sound::Scream)]);
    watcher.press(None);
    assert_eq!(watcher.choices(), [Choice::Restart, Choice::Quit]);
    watcher.wait(13.0);
    assert_eq!(watcher.press(Some(Choice::Restart)), None);
    assert_eq!(watcher.press(Some(Choice::Restart)), Some(Choice::Restart));
}

#[test]
fn with_nothing_to_restart_or_to_play_the_credits_come_last() {
    for sequence in [
        Sequence::death(&Frame::new(), false),
        Sequence::ending(None),
    ] {
        let mut watcher = Watcher::of(sequence);
        assert_eq!(watcher.wait(60.0), None);
        assert_eq!(watcher.press(None), Some(Choice::Quit));
    }
}

#[test]
fn keys_from_the_last_fight_skip_nothing() {
    let mut watcher = Watcher::of(Sequence::death(&Frame::new(), true));
    for _ in 0..5 {
        watcher.press(None);
        watcher.wait(0.2);
    }
    assert!(matches!(watcher.sequence.stage, Stage::Scream(_)));
    watcher.wait(1.0);
    watcher.press(None);
    assert!(matches!(watcher.sequence.stage, Stage::TheEnd));
}

#[test]
fn the_homecoming_moves_until_sunrise_and_then_waits_with_its_music() {
    let game = torchlit_kit::games::game_on("grid = '.'");
    let seascape = torchlit_adventure::seascape().unwrap();
    let watch = || Watcher::of(Sequence::homecoming(&game, seascape.clone()));
    let after = |watcher: &mut Watcher, seconds| {
        assert_eq!(watcher.wait(seconds), None);
        let mut frame = Frame::new();
        watcher.sequence.draw(adventure_art(), &mut frame);
        frame
    };
    let mut patient = watch();
    let [dark, lit, turned, home, later] =
        [1.0, 5.0, 1.0, 20.0, 60.0].map(|it| after(&mut patient, it));
    assert!(dark != lit && lit != turned && turned != home && home == later);

    let mut hasty = watch();
    // The press that lit the lamp, made twice, skips nothing.
    hasty.press(None);
    assert!(after(&mut hasty, 6.0) == lit);
    hasty.press(None);
    assert!(after(&mut hasty, 2.0) == home);
    hasty.press(None);
    assert_eq!(hasty.press(None), Some(Choice::Quit));
    assert_eq!(hasty.heard, [Cue::Victory]);
}
