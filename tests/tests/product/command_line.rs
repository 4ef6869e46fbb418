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
        "run --record out.txt",
    ] {
        let finished = sandbox.run(line.split(' '));
        assert_eq!(finished.status, Some(2), "{line}");
        assert!(finished.stdout.is_empty() && !finished.stderr.is_empty());
    }
}
