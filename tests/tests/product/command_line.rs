//! Usage, help and exit statuses.

use crate::harness::Sandbox;

#[test]
fn help_names_the_commands_and_options() {
    let help = Sandbox::new().run(["--help"]).succeeds();
    for word in ["run", "--dungeon", "--load", "--record", "TORCHLIT_HOME"] {
        assert!(help.contains(word), "no {word} in {help}");
    }
}

#[test]
fn wrong_usage_is_status_two() {
    let sandbox = Sandbox::new();
    for line in [
        "--no-such-option",
        "--rules amiga",
        "--ticks 5",
        "run --ticks many",
        "run --size 640x400",
        "run --view smooth --size 640",
        "run --view smooth --size 99999x400",
        "run --record out.txt",
    ] {
        let finished = sandbox.run(line.split(' '));
        assert_eq!(finished.status, Some(2), "{line}");
        assert!(finished.stdout.is_empty() && !finished.stderr.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn escapes_in_a_name_never_reach_the_terminal() {
    let (sandbox, name) = (Sandbox::new(), "a\x1b]0;b\x07\u{9b}c");
    sandbox.write(format!("{name}/DUNGEON.DAT"), "");
    for before in [
        "inspect",
        "check",
        "run",
        "run --dungeon",
        "run --rules",
        "pack a b",
    ] {
        let mut torchlit = sandbox.torchlit();
        // As for a terminal, to which escapes are not held back.
        torchlit.env("CLICOLOR_FORCE", "1").args(before.split(' '));
        let output = torchlit.arg(name).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !said.replace('\n', "").contains(char::is_control),
            "{said:?}"
        );
    }
}
