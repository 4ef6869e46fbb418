//! The real files of each edition, played from the command line.

use torchlit_kit::reference;

use crate::harness::{Finished, Sandbox};

const GAME_FROZEN: &str = "tick\tmeaning\n1\tfreeze\n";

/// Leaves its last picture in `shot.png`.
fn run(sandbox: &Sandbox, game: &str, options: &[&str]) -> Finished {
    let game = reference::path(&format!("data/{game}"));
    let line = ["run", game.to_str().unwrap(), "--shot", "shot.png"];
    sandbox.run(line.iter().chain(options))
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn each_language_has_its_own_words_and_english_is_that_of_the_english_release() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", GAME_FROZEN);
    let frozen = |game, language| {
        run(
            &sandbox,
            game,
            &["--inputs", "in.txt", "--language", language],
        )
        .succeeds();
        sandbox.read("shot.png")
    };
    let [english, french, german] = ["en", "fr", "DE"].map(|it| frozen("dos34-multi", it));
    assert!(english == frozen("dos34", "en"));
    assert!(english != french && french != german && german != english);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_language_that_the_files_lack_is_mentioned() {
    let finished = run(
        &Sandbox::new(),
        "atari-dm10",
        &["--ticks", "1", "--language", "fr"],
    );
    assert_eq!(finished.status, Some(0));
    assert!(
        finished
            .stderr
            .contains("not in French; playing it in English")
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn only_fans_pictures_are_said_to_need_csbwin() {
    let dungeon = reference::path("data/atari-dm/dungeon.dat");
    let options = ["--ticks", "1", "--dungeon", dungeon.to_str().unwrap()];
    for (pictures, has_other_rules) in [
        ("atari-dm10", false),
        ("atari-csb", false),
        ("amiga-dm36", false),
        ("fan-graphics/towers", true),
        ("fan-graphics/blackflame", true),
    ] {
        let Finished { status, stderr, .. } = run(&Sandbox::new(), pictures, &options);
        assert_eq!(status, Some(0), "{stderr}");
        assert_eq!(
            stderr.contains("changed rules"),
            has_other_rules,
            "{stderr}"
        );
    }
}
