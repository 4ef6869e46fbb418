//! Chaos Strikes Back from the command line, on its own files.

use std::ffi::OsString;

use torchlit_formats::save::{Edition, Save};
use torchlit_kit::reference;

use crate::harness::{Finished, Sandbox};

/// Words with a slash are paths in the reference folder.
fn run(sandbox: &Sandbox, line: &str) -> Finished {
    sandbox.run(
        line.split_whitespace()
            .map(|word| match word.contains('/') {
                true => reference::path(word).into(),
                false => OsString::from(word),
            }),
    )
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_recorded_game_is_won_at_its_tick() {
    let sandbox = Sandbox::new();
    let finished = run(
        &sandbox,
        "run data/atari-csb --rules csbwin --load data/atari-csb/csbgame2.dat \
         --inputs oracle/csb-playthrough/inputs.txt --ticks 63500 --trace trace.tsv",
    );
    assert_eq!(finished.stderr, "");
    finished.succeeds();
    let trace = String::from_utf8(sandbox.read("trace.tsv")).unwrap();
    let last = Vec::from_iter(trace.lines().last().unwrap().split('\t'));
    assert_eq!((last[0], &last[3..6]), ("63437", &["0", "2", "1"][..]));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_party_is_brought_from_a_save_of_any_machine() {
    let sandbox = Sandbox::new();
    for (party, leader) in [
        ("data/atari-csb/saves/atari-dm.dat", "NOPPI"),
        ("data/atari-csb/saves/csbwin-extended.dat", "ZED"),
        ("data/atari-csb/csbgame2.dat", "I"),
    ] {
        run(
            &sandbox,
            &format!("run data/atari-csb --party {party} --ticks 0 --save new.sav --force"),
        )
        .succeeds();
        let save = Save::read(&sandbox.read("new.sav")).unwrap();
        assert_eq!(save.header.edition, Edition::AtariChaosStrikesBack);
        // Loading draws 47 times from the state that MINI.DAT holds.
        assert_eq!((save.globals.time, save.globals.random), (19, 0xDB6F_A042));
        assert_eq!(save.members()[0].name.to_string(), leader);
    }
    run(
        &sandbox,
        "run data/atari-csb --party data/atari-csb/hcsb.hct",
    )
    .fails_saying(&["not a saved game"]);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_toolbox_knows_the_campaign_and_the_hints() {
    let sandbox = Sandbox::new();
    let said = run(&sandbox, "inspect data/atari-csb/mini.dat").succeeds();
    assert!(
        said.contains("the campaign of Chaos Strikes Back"),
        "{said}"
    );
    run(&sandbox, "extract data/atari-csb/mini.dat campaign").succeeds();
    run(&sandbox, "pack campaign mini.dat").succeeds();
    assert!(
        run(&sandbox, "inspect mini.dat")
            .succeeds()
            .contains("at its start")
    );

    assert!(
        run(&sandbox, "inspect data/atari-csb/hcsb.hct")
            .succeeds()
            .contains("210 hints")
    );
    run(&sandbox, "extract data/atari-csb/hcsb.hct hints").succeeds();
    assert!(sandbox.read("hints/hints.txt").starts_with(b"FULYA PIT"));
}
