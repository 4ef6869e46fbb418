//! Scripts as people save them, and recordings that name what they were made with.

use torchlit_formats::save::Save;

use crate::harness::Sandbox;

/// The adventure's party starts facing east.
const NORTH: i16 = 0;
const EAST: i16 = 1;

fn facing_after(sandbox: &Sandbox, script: &str, options: &str) -> (i16, String) {
    sandbox.write("in.txt", script);
    let line = format!("run --inputs in.txt --save out.sav --force {options}");
    let outcome = sandbox.run(line.split_whitespace());
    let said = outcome.stderr.clone();
    outcome.succeeds();
    let save = Save::read(&sandbox.read("out.sav")).unwrap();
    (save.globals.direction, said)
}

fn refusal(sandbox: &Sandbox, script: &str, options: &str, cause: &str) {
    sandbox.write("in.txt", script);
    let line = format!("run --inputs in.txt {options}");
    sandbox.run(line.split_whitespace()).fails_saying(&[cause]);
}

#[test]
fn a_remark_is_never_obeyed() {
    let sandbox = Sandbox::new();
    for script in [
        "tick\tremark\tmeaning\n2\tlater, turn_right\tturn_left\n",
        "tick,remark,meaning\n2.0,\"go on, then stop\",turn_left\n",
    ] {
        assert_eq!(facing_after(&sandbox, script, ""), (NORTH, String::new()));
    }
    refusal(
        &sandbox,
        "tick\tmeaning\n#DIV/0!\tturn_left\n",
        "",
        "line 2: the tick",
    );
}

#[test]
fn what_can_never_run_is_reported() {
    let sandbox = Sandbox::new();
    let (facing, said) = facing_after(&sandbox, "tick\tmeaning\n0\tturn_left\n", "");
    assert!(
        facing == EAST && said.contains("in.txt: the game starts at tick 0"),
        "{said}"
    );

    sandbox
        .run("run --ticks 5 --save late.sav".split(' '))
        .succeeds();
    let (_, said) = facing_after(
        &sandbox,
        "tick\tmeaning\n2\tcast\n5\tcast\n6\tcast\n",
        "--load late.sav",
    );
    assert!(said.contains("2 in all, from \"cast\" at tick 2"), "{said}");

    let digits = String::from_iter(
        sandbox
            .read("late.sav")
            .iter()
            .map(|it| format!("{it:02x}")),
    );
    let script = format!("tick\tmeaning\n0\tload {digits}\n6\tturn_left\n");
    let (facing, said) = facing_after(&sandbox, &script, "--load late.sav");
    assert!(
        facing == NORTH && said.contains("late.sav is not loaded"),
        "{said}"
    );
}

#[test]
fn a_recording_is_refused_on_another_dungeon_or_other_rules() {
    let sandbox = Sandbox::new();
    let script = "tick\tmeaning\n0\trules csbwin\n1\tturn_left\n";
    assert_eq!(facing_after(&sandbox, script, "").0, NORTH);
    refusal(
        &sandbox,
        script,
        "--rules dos",
        "recorded under the csbwin rules",
    );

    let script = "tick\tmeaning\n0\tdungeon 00000001\n1\tturn_left\n";
    refusal(&sandbox, script, "", "recorded in another dungeon");
    refusal(
        &sandbox,
        script,
        "--load out.sav",
        "recorded from a new game",
    );
    let later = "tick\tmeaning\n1\tstop\n0\tbegin\n0\tdungeon 00000001\n";
    refusal(&sandbox, later, "", "recorded in another dungeon");
}

#[test]
fn a_recording_is_played_through_its_rewinds_and_new_games() {
    let sandbox = Sandbox::new();
    let script = "tick\tmeaning\n1\tturn_right\n2\tstop\n0\tbegin\n\
        1\tturn_left\n2\tturn_left\n3\tstop\n2\trewind\n4\tstop\n";
    assert_eq!(facing_after(&sandbox, script, "--trace trace.tsv").0, NORTH);
    let trace = String::from_utf8(sandbox.read("trace.tsv")).unwrap();
    let ticks = String::from_iter(trace.lines().skip(1).map(|row| &row[..1]));
    assert_eq!(ticks, "0101223");
    refusal(
        &sandbox,
        "tick\tmeaning\n3\tstop\n9\trewind\n",
        "",
        "cannot rewind from tick 3",
    );
}

/// The first release wrote the fixture, and ended it like this. It brings its own save.
#[test]
fn a_recording_of_version_1_still_plays() {
    let sandbox = Sandbox::new();
    let script = include_str!("../../fixtures/0.1.0-recording.txt");
    assert!(script.contains("version 1"));
    facing_after(&sandbox, script, "");
    let save = Save::read(&sandbox.read("out.sav")).unwrap();
    let globals = &save.globals;
    assert_eq!(
        (
            globals.time,
            globals.x,
            globals.y,
            globals.direction,
            globals.random
        ),
        (389, 6, 2, 3, 2_731_306_209)
    );
}

/// It was recorded in the window, through a load and a rewind. The save was made on quitting.
#[test]
fn a_recording_of_version_2_ends_as_its_game_did() {
    let sandbox = Sandbox::new();
    let script = include_str!("../../fixtures/0.2.0-recording.txt");
    assert!(script.contains("version 2"));
    facing_after(&sandbox, script, "");
    let quit = include_bytes!(
        "../../fixtures/home-0.2.0/saves/the-cold-beacon/000005-auto-032cb693-e399ce0c.sav"
    );
    assert!(sandbox.read("out.sav") == quit);
}
