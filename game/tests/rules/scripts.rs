//! Scripts as text.

use proptest::prelude::*;
use torchlit_game::recording::{Input, Line, Script, Sequel};
use torchlit_game::{Rules, fingerprint};

use crate::random_play::{any_command, seeded};
use crate::scene::{Scene, at};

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
        format!("My first fight, 3 May\n\n{CLEAN}"),
        CLEAN
            .replace("\n0\t", "\n0.0\t")
            .replace("\n4\t", "\n4,00\t"),
        CLEAN.replace("seed", "later, sleep; wake"),
        CLEAN
            .replace('\t', ",")
            .replace("seed", "\"go on, \"\"then\"\"\nstop\""),
        CLEAN.replace("\n4\t", "\n#3\t-\t-\t-\tcast\n####\n# 3\t\t\t\tcast\n4\t"),
        CLEAN.replace("4\t-\t-\t-\tslot 1 31\t", "4;-;-;-;slot 1 31;"),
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
        mistake("0\tversion 3"),
        "line 3: the script is of version 3, which needs a newer Torchlit"
    );
    for tick in ["#DIV/0!", "#N/A", "#WERT!", "####", "1.000", "2.5", "-1"] {
        assert_eq!(
            mistake(&format!("{tick}\tcast")),
            format!("line 3: the tick \"{tick}\" is not a plain whole number")
        );
    }
    assert!(mistake("1\tcast\t\"oops\n2\tcast\n").starts_with("line 3: a quote is opened"));
    assert!(
        mistake("1\tcast\r\n\r\n0\trules dos").starts_with("line 5: \"rules\" must come before")
    );
    assert!(mistake("9\tstop\n5\trewind\n4\tcast").contains("must be in order"));
    let shifted = "tick,remark,meaning\n2,later, sleep,turn_left".parse::<Script>();
    assert!(
        shifted
            .unwrap_err()
            .problem
            .contains("more cells than the header")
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
        (script.rules, script.dungeon) = (Some(Rules::CSBWIN), Some(0xAB));
        let rewind = Sequel::Rewind {
            tick: 1,
            lines: script.lines.clone(),
        };
        script.sequels = [rewind.clone(), Sequel::Game(script.clone()), rewind].into();
        prop_assert_eq!(script.to_string().parse(), Ok(script));
        Ok(())
    };
    seeded(20).run(&scripts, check).unwrap();
}

#[test]
fn a_dungeons_fingerprint_ignores_its_words_and_never_changes() {
    let with = |drawing: &str, words: &str| {
        fingerprint(
            &Scene::new(&[drawing])
                .text(at(1, 0), words, true)
                .save
                .dungeon,
        )
    };
    assert_eq!(with("@#.", "HELLO"), with("@#.", "BONJOUR A TOUS"));
    assert_ne!(with("@#.", "HELLO"), with("@#O", "HELLO"));
    // Released recordings hold numbers that were made this way.
    assert_eq!(with("@#.", "HELLO"), 0x1D10_B803);
}
