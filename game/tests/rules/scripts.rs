//! Scripts as text.

use proptest::prelude::*;
use torchlit_game::recording::{Input, Line, Script};

use crate::random_play::{any_command, seeded};

const CLEAN: &str = "tick\tcommand\tx\ty\tmeaning\tobserved\n0\tseed\t-\t-\trng_set 00ab\t-\n4\t-\t-\t-\tslot 1 31\tone, two\n";

#[test]
fn a_script_means_the_same_however_it_was_saved() {
    let clean: Script = CLEAN.parse().unwrap();
    assert_eq!((clean.seed(), clean.lines.len()), (Some(0xAB), 2));
    let quoted = format!(
        "\"{}\"",
        CLEAN.replace('\t', "\",\"").replace('\n', "\"\n\"")
    );
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n\t\t\n"),
        CLEAN.replace('\t', ";"),
        CLEAN.to_uppercase(),
        format!("\u{feff}# a remark\n{CLEAN}"),
        quoted,
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let mistake = |rows: &str| {
        format!("tick\tmeaning\n\n{rows}")
            .parse::<Script>()
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        mistake("1\tdance"),
        "line 3: \"dance\" is not a known meaning"
    );
    assert_eq!(
        mistake("1\trune 6"),
        "line 3: in \"rune 6\", \"6\" is not a number from 0 to 5"
    );
    assert_eq!(
        mistake("5\tcast\n4\tcast"),
        "line 4: tick 4 comes after tick 5; the lines must be in order"
    );
    assert_eq!(
        mistake("0\tversion 2"),
        "line 3: the script is of version 2, which needs a newer Torchlit"
    );
    assert!(
        "1\tcast"
            .parse::<Script>()
            .unwrap_err()
            .to_string()
            .contains("header")
    );
}

#[test]
fn what_is_written_is_read_back() {
    let scripts = (
        prop::collection::vec(any_command(), 0..200),
        any::<Option<Vec<u8>>>(),
    );
    let check = |(commands, save): (Vec<_>, Option<Vec<u8>>)| {
        let mut script = Script::default();
        script.save = save.filter(|bytes| !bytes.is_empty());
        script.lines = commands
            .into_iter()
            .zip(1..)
            .map(|(it, tick)| Line {
                tick,
                input: Input::Command(it),
            })
            .collect();
        prop_assert_eq!(script.to_string().parse(), Ok(script));
        Ok(())
    };
    seeded(20).run(&scripts, check).unwrap();
}
