//! Saved games as text.

use std::fs;

use torchlit_formats::save::Save;
use torchlit_kit::reference;

use super::releases;
use crate::harness::Sandbox;

/// A save from the adventure, whose third champion holds a staff, after changes to its text.
fn edited(changes: &[(&str, &str, &str)]) -> Save {
    let sandbox = releases::packed("0.1.0", "save");
    sandbox.run(["extract", "save", "dir"]).succeeds();
    for (file, from, to) in changes {
        let text = String::from_utf8(sandbox.read(file)).unwrap();
        assert!(text.contains(from), "{from}");
        sandbox.write(file, text.replace(from, to));
    }
    sandbox.run(["pack", "dir", "out"]).succeeds();
    Save::read(&sandbox.read("out")).unwrap()
}

#[test]
fn load_and_bonuses_follow_the_things() {
    let figures = |save: Save| {
        let it = &save.champions[2];
        (
            it.load,
            it.mana.maximum,
            it.statistics[0].maximum,
            save.party.light,
        )
    };
    let (load, mana, luck, light) = figures(edited(&[]));
    let staff = "action_hand = \"weapon 10\"";
    // A staff weighs 2.6 kg, and gives 2 mana in the action hand.
    let removed = edited(&[("dir/save.toml", staff, "")]);
    assert_eq!(figures(removed), (load - 26, mana - 2, luck, light));
    let stowed = edited(&[("dir/save.toml", staff, "backpack_17 = 'weapon 10'")]);
    assert_eq!(figures(stowed), (load, mana - 2, luck, light));

    let charms = "elsewhere = [{ object = 'rabbits foot', record = 900 }, { object = 'illumulet', record = 901 },";
    let worn = format!("{staff}\nbackpack_17 = 'junk 900'\nneck = 'junk 901'");
    let added = edited(&[
        ("dir/dungeon.toml", "elsewhere = [", charms),
        ("dir/save.toml", staff, &worn),
    ]);
    assert_eq!(figures(added), (load + 3, mana, luck + 10, light + 12));
}

#[test]
fn a_save_that_could_not_be_loaded_is_not_packed_and_not_called_sound() {
    let sandbox = Sandbox::new();
    sandbox.write("in", super::save("MIRA"));
    sandbox.run(["extract", "in", "dir"]).succeeds();
    let text = String::from_utf8(sandbox.read("dir/save.toml")).unwrap();
    let dead = text.replace("health = [5, 5]", "health = [0, 5]");
    sandbox.write("dir/save.toml", &dead);
    sandbox
        .run(["pack", "dir", "out"])
        .fails_saying(&["save.toml", "every champion is dead"]);
    sandbox.write("dir/save.toml", format!("unchecked = true\n{dead}"));
    sandbox.run(["pack", "dir", "out"]).succeeds();
    assert!(
        sandbox
            .run(["inspect", "out"])
            .succeeds()
            .contains("cannot be played")
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_dos_trace_survives_a_round_trip_of_its_save() {
    let folders = fs::read_dir(reference::path("oracle-dos/traces")).unwrap();
    let folders = folders.map(|entry| entry.unwrap().path());
    let folders = Vec::from_iter(folders.filter(|it| it.join("start.sav").exists()));
    assert!(folders.len() >= 36);
    let diverges = |folder: &&std::path::PathBuf| {
        let sandbox = Sandbox::new();
        for name in ["start.sav", "inputs.txt"] {
            sandbox.write(name, fs::read(folder.join(name)).unwrap());
        }
        sandbox.run(["extract", "start.sav", "text"]).succeeds();
        sandbox.run(["pack", "text", "again.sav"]).succeeds();
        let packed = fs::File::open(folder.join("ticks.tsv.gz")).unwrap();
        let expected = std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap();
        let (game, ticks) = (reference::path("data/dos34"), expected.lines().count() - 1);
        let options = format!("--load again.sav --inputs inputs.txt --trace out --ticks {ticks}");
        sandbox
            .run(
                ["run", game.to_str().unwrap()]
                    .into_iter()
                    .chain(options.split(' ')),
            )
            .succeeds();
        sandbox.read("out") != expected.as_bytes()
    };
    let diverged = Vec::from_iter(folders.iter().filter(diverges));
    assert!(diverged.is_empty(), "{diverged:#?}");
}
