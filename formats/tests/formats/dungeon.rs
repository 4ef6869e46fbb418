use torchlit_formats::dungeon::Dungeon;

use crate::reference;

pub const REAL: [&str; 8] = [
    "dos34/DATA/DUNGEON.DAT",
    "atari-dm/dungeon.dat",
    "atari-csb/Dungeon.dat",
    "dungeons/dm-plus.dat",
    "dungeons/fan-sequel.dat",
    "dungeons/imprisoned-again-2.dat",
    "dungeons/kid-atari.dat",
    "dungeons/pc98.dat",
];

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_dungeons_are_rewritten_byte_for_byte() {
    for name in REAL {
        let bytes = reference::data(name);
        let dungeon = Dungeon::read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dungeon.write().unwrap() == bytes, "{name}");
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn dungeons_from_the_middle_of_a_game_are_rewritten_byte_for_byte() {
    for (name, bytes) in reference::ending_in(".dungeon.dat") {
        let dungeon = Dungeon::read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dungeon.write().unwrap() == bytes, "{name}");
    }
}
