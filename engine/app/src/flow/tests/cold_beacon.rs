//! What only the built-in adventure has: lessons, and the sea and the wind.

use super::*;

impl Player {
    /// Each hint of the lesson in view, after its keys or buttons.
    fn lesson(&self) -> Vec<String> {
        let lessons = self.app.session.as_ref().unwrap().lessons.as_ref();
        let hints = lessons.map_or(Vec::new(), |it| it.hints(self.game(), &self.app.input));
        Vec::from_iter(hints.iter().map(|hint| {
            let labels = hint.labels.iter().map(|label| format!("[{}]", label.text));
            labels.collect::<String>() + &hint.text
        }))
    }

    /// What is asked of the speakers after this.
    fn sounds_after(&mut self, intent: crate::pages::Intent) -> Vec<&'static str> {
        self.app.carry_out(intent);
        self.app.idle_until = None;
        self.app.advance(self.now);
        Vec::from_iter(self.app.outputs().filter_map(|output| match output {
            Output::Background(Some(_)) => Some("sea"),
            Output::Background(None) => Some("no sea"),
            Output::Play(clip) => clip.repeat_from.map(|_| "music"),
            Output::Silence => Some("no music"),
            _ => None,
        }))
    }
}

#[test]
fn a_lesson_waits_for_its_subject_and_hints_before_it_tells_in_the_words_of_the_device() {
    let mut player = Player::newcomer();
    player.press("Enter Space W");
    assert_eq!(player.lesson(), [""; 0]);
    player.press("W Q");
    let hint = "THE SLEEPER STIRS, AS IF WAITING FOR A TOUCH.";
    assert_eq!(player.lesson(), [hint]);

    player.press("Tab");
    player.wait(5.0);
    assert_eq!(player.lesson(), [hint, "[SPACE]TOUCH THE PORTRAIT"]);
    player.click((5, 190));
    assert_eq!(player.lesson(), [hint, "CLICK THE PORTRAIT."]);

    player.click(PORTRAIT);
    player.click(RESURRECT);
    player.press("E W E");
    assert_eq!(player.lesson(), [""; 0]);
}

#[test]
fn another_dungeon_has_no_lessons_and_is_not_called_the_cold_beacon() {
    let other = (adventure::dungeon().unwrap(), "other".to_owned());
    let mut player =
        Player::at_entrance_of(adventure::files(Some(other)).unwrap(), MemoryHost::new());
    assert!(player.app.frame() != Player::newcomer().app.frame());
    player.press("Enter Space W W Q");
    assert_eq!(player.lesson(), [""; 0]);
}

#[test]
fn the_sea_is_heard_only_in_play_and_the_music_only_out_of_it() {
    use crate::pages::Intent;
    let mut player = Player::with_champion();
    assert_eq!(player.sounds_after(Intent::DiskDialog), ["no sea"]);
    assert_eq!(player.sounds_after(Intent::Play), ["sea"]);
    assert_eq!(player.sounds_after(Intent::Entrance), ["music", "no sea"]);
    let slot = player.slots().remove(0);
    assert_eq!(player.sounds_after(Intent::Load(slot)), ["no music", "sea"]);
}
