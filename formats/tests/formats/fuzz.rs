//! Every reader, on changed files. `scripts/fuzz` makes these run long.

use torchlit_formats::Kind;
use torchlit_formats::codec::rnc;
use torchlit_formats::save::{Edition, Save};
use torchlit_kit::files::{OpenSave, repair};
use torchlit_kit::{Rng, bytes, fuzz, pick};

use crate::damage::{exercise, sample_files};
use crate::reference;

/// The samples of a kind, and these real files too if they are at hand.
fn seeds(kind: Kind, real: &[&str]) -> Vec<Vec<u8>> {
    let samples = sample_files().into_iter().filter(|(it, _)| *it == kind);
    let real = (real.iter()).filter(|_| torchlit_kit::reference::is_at_hand());
    (samples.map(|(_, file)| file))
        .chain(real.map(|name| reference::data(name)))
        .collect()
}

fn changed(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    // Small files give many more runs in the same time.
    let choices = [pick(seeds, rng), pick(seeds, rng)];
    let seed = choices.into_iter().min_by_key(|seed| seed.len()).unwrap();
    let mut file = bytes::mutated(seed, rng);
    if rng.u8(..8) > 0 {
        repair(&mut file);
    }
    file
}

fn fuzz_reader(kind: Kind, quick_runs: u64, real: &[&str]) {
    let seeds = seeds(kind, real);
    fuzz(&kind.to_string(), quick_runs, |rng| {
        exercise(kind, &changed(&seeds, rng)).is_ok()
    });
}

#[test]
fn dungeon() {
    let real = ["dos34/DATA/DUNGEON.DAT", "atari-csb/Dungeon.dat"];
    fuzz_reader(Kind::Dungeon, 1500, &real);
}

#[test]
fn save() {
    let real = ["saves/halkgonzo-DMSAVE.DAT", "atari-csb/csbgame2.dat"];
    let seeds = seeds(Kind::Save, &real);
    let open: Vec<OpenSave> = (seeds.iter())
        .map(|file| Save::read_lenient(file).unwrap())
        .filter(|save| save.header.edition == Edition::Dos)
        .map(|save| OpenSave::new(&save))
        .collect();
    fuzz("save", 500, |rng| {
        if rng.bool() {
            return exercise(Kind::Save, &changed(&seeds, rng)).is_ok();
        }
        let mut save = pick(&open, rng).clone();
        (0..rng.u8(1..4)).for_each(|_| save.mutate(rng));
        exercise(Kind::Save, &save.file()).is_ok()
    });
}

#[test]
fn graphics() {
    let real = [
        "dos34/DATA/GRAPHICS.DAT",
        "atari-dm/graphics.dat",
        "amiga-dm36/Graphics.DAT",
    ];
    let seeds = seeds(Kind::Graphics, &real);
    let (samples, real) = seeds.split_at(2);
    fuzz("graphics", 800, |rng| {
        // A real file takes hundreds of times as long to decode.
        let seeds = if rng.u8(..) == 0 && !real.is_empty() {
            real
        } else {
            samples
        };
        let mut file = changed(seeds, rng);
        // The samples are mostly a table of empty items, with the others at the end.
        let items = file.len().saturating_sub(1200);
        (0..rng.u8(..4)).for_each(|_| bytes::overwrite(&mut file[items..], rng));
        exercise(Kind::Graphics, &file).is_ok()
    });
}

#[test]
fn hints() {
    fuzz_reader(Kind::Hints, 400, &["atari-csb/hcsb.hct"]);
}

#[test]
fn song() {
    fuzz_reader(Kind::Song, 100, &["dos34/DATA/SONG.DAT"]);
}

#[test]
fn animation() {
    fuzz_reader(Kind::Animation, 400, &["dos34/TITLE"]);
}

#[test]
fn ftl() {
    fuzz_reader(Kind::Ftl, 2000, &[]);
}

#[test]
fn thing_list() {
    let real = ["tng/levels_map00001.tng", "rnc/aaow_loading.raw"];
    let seeds = seeds(Kind::Tng, &real);
    fuzz("tng", 1500, |rng| {
        let file = changed(&seeds, rng);
        if rng.u8(..16) == 0 {
            assert_eq!(rnc::unpack(&rnc::pack(&file).unwrap()).unwrap(), file);
        }
        exercise(Kind::Tng, &file).is_ok()
    });
}
