//! Every edition, drawn from files that are made of the adventure's pictures.

use std::time::Duration;

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::edition::{Edition, Language, Machine};
use torchlit_assets::roles::Role;
use torchlit_assets::sound::{Cue, Sounds};
use torchlit_assets::words::Phrase;
use torchlit_formats::graphics::{Edition as Form, Item};
use torchlit_game::{Action, Class, Sound};
use torchlit_kit::games::{editions, game_on};

use crate::art::Art;
use crate::frame::{Frame, Rect, VIEW_BOX};
use crate::play::PlayScreen;
use crate::samples::adventure_art;
use crate::sequences::{Choice, Sequence};

fn art(form: Form, language: Language) -> Art {
    Art::new(Catalogue::new(editions::graphics(form).into(), language))
}

fn facing_a_wall(art: &Art) -> Frame {
    let (game, mut screen) = (game_on("grid = '.#'"), PlayScreen::new());
    screen.paint(&game, art);
    screen.draw(&game, art, Duration::ZERO).clone()
}

#[test]
fn each_edition_is_told_and_shows_the_wall_ahead_where_dos_does() {
    // The padded walls beside the party reach further in.
    let wall = Rect::new(48, 9, 128, 111).moved(0, VIEW_BOX.y);
    let expected = facing_a_wall(adventure_art())
        .canvas
        .part(wall)
        .to_picture();
    for (form, machine) in [
        (Form::DosMultilingual, Machine::Dos),
        (Form::Amiga3, Machine::Amiga),
        (Form::Amiga2, Machine::Amiga),
        (Form::Atari, Machine::Atari),
    ] {
        assert_eq!(
            Edition::of(&editions::graphics(form)).unwrap().machine,
            machine
        );
        let frame = facing_a_wall(&art(form, Language::English));
        assert!(frame.canvas.part(wall).to_picture() == expected, "{form}");
    }
}

#[test]
fn an_atari_file_without_its_tables_is_refused() {
    let mut graphics = editions::graphics(Form::Atari);
    graphics.set(558, &Item::Data(vec![0; 100])).unwrap();
    assert!(
        Edition::of(&graphics)
            .unwrap_err()
            .cause
            .contains("item 558")
    );
}

#[test]
fn a_multilingual_file_speaks_each_of_its_languages() {
    for form in [Form::DosMultilingual, Form::Amiga3] {
        let [english, french, german] = Language::ALL.map(|language| art(form, language));
        assert_eq!(english.words().phrase(Phrase::WakeUp), "WAKE UP");
        assert_eq!(english.object_name(3), adventure_art().object_name(3));
        assert_eq!(french.words().phrase(Phrase::WakeUp), "FR TEXT 19");
        assert_eq!(french.object_name(3), "FR NAME 3");
        assert_eq!(german.words().action(Action::Chop), "DE ACTION 2");

        let rank = |art: &Art| art.words().rank(Class::Priest, 2).unwrap().to_string();
        assert_eq!(rank(&french), "FR TEXT 3 FR TEXT 4");
        assert_eq!(rank(&german), "DE TEXT 4 DE TEXT 3");
        let label = |art: &Art| art.picture(Role::FoodLabel).pixels()[0];
        assert_eq!([&french, &german].map(label), [1, 2]);
    }
    let only_english = art(Form::Dos, Language::German);
    assert_eq!(only_english.words().language(), Language::English);
}

#[test]
fn each_edition_plays_the_sounds_that_it_has() {
    let clip =
        |form, sound| Sounds::new(editions::graphics(form).into(), None).clip(Cue::near(sound));
    for sound in [Sound::Scream, Sound::MoveSkeleton] {
        assert!(clip(Form::Dos, sound).is_some());
        assert_eq!(clip(Form::Amiga2, sound), clip(Form::Dos, sound));
        assert_eq!(clip(Form::Amiga3, sound), clip(Form::Dos, sound));
    }
    let rate = |sound| clip(Form::Atari, sound).map(|clip| clip.rate);
    assert_eq!(
        [
            Sound::DoorRattle,
            Sound::EntranceRattle,
            Sound::MoveSkeleton
        ]
        .map(rate),
        [Some(5486), Some(4237), None]
    );
}

#[test]
fn the_ataris_title_leads_to_an_entrance_in_its_own_colours_with_two_gems() {
    let (art, mut frame) = (art(Form::Atari, Language::English), Frame::new());
    let (mut sequence, mut now) = (Sequence::opening_with_zoom(), Duration::ZERO);
    while let Some(next) = sequence.next_change() {
        now = next;
        sequence.advance(now, &art, &mut Vec::new());
        sequence.draw(&art, &mut frame);
    }
    assert_eq!(now.as_secs(), 4);
    assert_eq!(frame.palette[5], editions::ATARI_ENTRANCE_COLOUR);
    let choices = Vec::from_iter(sequence.buttons().iter().map(|button| button.choice));
    assert_eq!(choices, [Choice::Enter, Choice::Resume, Choice::Credits]);

    sequence.press(Some(Choice::Quit));
    sequence.advance(now, &art, &mut Vec::new());
    let later = now + Duration::from_secs(1);
    assert_eq!(
        sequence.advance(later, &art, &mut Vec::new()),
        Some(Choice::Quit)
    );
}
