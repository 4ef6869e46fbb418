use super::*;
use crate::input::Control;

fn changed() -> Settings {
    let mut settings = Settings::default();
    settings.picture.scaling = Scaling::Square;
    settings.sound.music = Percent::new(30);
    settings.aids.captions = true;
    let keys = vec!["Ctrl+K".parse().unwrap()];
    settings.controls.keys.insert(Control::Forward, keys);
    settings
}

fn changed_text() -> String {
    edited(TEMPLATE, &Settings::default(), &changed()).unwrap()
}

#[test]
fn the_template_and_an_empty_file_give_the_defaults() {
    for text in [TEMPLATE, ""] {
        assert_eq!(Settings::parse(text), Ok(Settings::default()));
    }
}

#[test]
fn the_file_reads_and_changes_the_same_however_it_was_saved() {
    let text = changed_text();
    for saved in [
        text.clone(),
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.replace('\n', " \n\n\t"),
        text.trim_end().to_owned(),
        text.to_uppercase(),
        text.replace("[sound]", "[Sound]").replace("music", "Music"),
    ] {
        assert_eq!(Settings::parse(&saved), Ok(changed()), "{saved}");
        let undone = edited(&saved, &changed(), &Settings::default()).unwrap();
        assert_eq!(Settings::parse(&undone), Ok(Settings::default()));
    }
}

#[test]
fn a_change_leaves_the_rest_of_the_file_as_it_was() {
    let text = "# Für Zoë\r\n[Sound]\r\nMusic = 80 # quietly\r\neffects = 10\r\n";
    let mut after = Settings::default();
    after.sound.music = Percent::new(30);
    let result = edited(text, &Settings::default(), &after);
    assert_eq!(result, Ok(text.replace("80", "30")));
    let undone = edited(&changed_text(), &changed(), &Settings::default());
    assert_eq!(undone.as_deref(), Ok(TEMPLATE));
}

#[test]
fn a_setting_that_goes_leaves_its_comments() {
    for (text, left) in [
        (
            "[controls.keys]\n# For Ann\nforward = ['Ctrl+K'] # Her Own\n[sound]\n",
            "[controls.keys]\n# For Ann\n# Her Own\n[sound]\n",
        ),
        (
            "controls.keys.forward = ['Ctrl+K'] # Her Own\n",
            "\n# Her Own\n",
        ),
    ] {
        let before = Settings::parse(text).unwrap();
        assert_eq!(edited(text, &before, &Settings::default()).unwrap(), left);
    }
}

#[test]
fn a_change_finds_its_place_in_any_form_of_table() {
    for text in [
        "",
        "sound.effects = 100\ncontrols.rumble = true",
        "sound = { effects = 100 }\ncontrols = { hints = true }",
        "[controls.pad]",
    ] {
        let text = edited(text, &Settings::default(), &changed()).unwrap();
        assert_eq!(Settings::parse(&text), Ok(changed()), "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_is_never_edited() {
    for (text, cause) in [
        ("[sound]\nmusic = 101", "from 0 to 100"),
        ("[sound]\nmusic = 0.5", "whole number"),
        ("[aids]\r\nspeed = 0", "from 25 to 200"),
        ("[aids]\nmpa = true", "unknown setting `mpa`"),
        ("[aids]\nmap = yes", "map = yes"),
        ("[picture]\nscaling = 'wide'", "`4:3` or `square`"),
        ("[controls.keys]\nmap = ['Mm']", "no key is called"),
        ("# é\n[sound", "[sound"),
        ("\nversion = 2", "newer Torchlit"),
    ] {
        let mistake = Settings::parse(text).unwrap_err();
        let told = mistake.to_string();
        assert!(
            told.starts_with("line 2: ") && told.contains(cause),
            "{told}"
        );
        assert_eq!(edited(text, &Settings::default(), &changed()), Err(mistake));
    }
}

#[test]
fn one_switch_turns_off_every_aid() {
    let text = "[aids]\nenabled = false\ncaptions = true\nspeed = 50";
    let settings = Settings::parse(text).unwrap();
    let aids = settings.aids();
    let hints = settings.bindings().hints;
    assert_eq!(
        [aids.map, aids.journal, aids.rewind, aids.captions, hints],
        [false; 5]
    );
    assert_eq!(aids.speed.get(), 100);
}
