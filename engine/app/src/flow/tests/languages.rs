//! Choosing among the languages of a multilingual edition.

use torchlit_assets::edition::Language;
use torchlit_formats::graphics::Edition;
use torchlit_kit::games::editions;

use super::*;
use crate::preferences::settings_file;

impl Player {
    /// Its dungeons differ in a number, where real ones differ in their texts.
    fn drops_three_languages(&mut self) {
        let graphics = editions::graphics(Edition::DosMultilingual).write();
        self.home.put("EUDATA/GRAPHICS.DAT", graphics);
        for (letter, slots) in [("", 1000), ("F", 1001), ("G", 1002)] {
            let mut dungeon = adventure::dungeon().unwrap();
            dungeon.first_thing_slots = slots;
            let path = format!("EUDATA/DUNGEON{letter}.DAT");
            self.home.put(path, dungeon.write().unwrap());
        }
        self.app.receive(vec!["EUDATA".into()]);
        self.wait(0.1);
    }

    fn is_asked(&self) -> bool {
        self.app
            .pages
            .iter()
            .any(|it| it.title() == Some("LANGUAGE"))
    }

    fn speaks(&self) -> (Language, u16) {
        let Setup { art, dungeon, .. } = &self.app.setup;
        (art.words().language(), dungeon.first_thing_slots)
    }
}

#[test]
fn the_language_is_asked_once_and_remembered() {
    let mut player = Player::newcomer();
    assert!(!player.is_asked());
    player.drops_three_languages();
    assert!(player.is_asked());
    player.press("Down Enter");
    assert!(!player.is_asked());
    assert_eq!(player.speaks(), (Language::French, 1001));

    let mut later = Player::at_entrance(player.home.clone());
    later.drops_three_languages();
    assert!(!later.is_asked());
    assert_eq!(later.speaks(), (Language::French, 1001));
}

#[test]
fn a_change_of_language_shows_at_once_in_a_game_in_progress() {
    let mut player = Player::newcomer();
    player.drops_three_languages();
    player.press("Enter");
    player.app.carry_out(Intent::NewGame);
    player.wait(0.5);
    let began = player.game().now();

    let mut settings = player.app.settings().clone();
    settings.language = Some(Language::German);
    player.app.carry_out(Intent::Change(settings.into()));
    assert_eq!(player.speaks(), (Language::German, 1002));
    assert_eq!(player.game().now(), began);
    let kept = settings_file::read(&*player.home).unwrap().unwrap();
    assert_eq!(kept.language, Some(Language::German));
}
