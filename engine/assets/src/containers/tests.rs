use std::path::{Path, PathBuf};

use ::zip::CompressionMethod;
use torchlit_kit::containers::{
    Amiga, Files, Floppy, adf, fat, gzip, lha, mend_seven_zip, msa, seven_zip, stx, tar, zip,
    zip_in_zstandard, zip_with,
};
use torchlit_kit::{bytes, fuzz, pick, reference};

use super::*;
use crate::failure::Failure;

const MB: usize = 1 << 20;
const FILES: Files = &[("READ.ME", b"hello"), ("DATA/GAME.DAT", &[7; 3000])];

type Listing = Vec<(String, Found)>;

fn look(files: Files, places: &[Place]) -> (Listing, Result<(), Failure>) {
    let (tree, mut all) = (InMemory::from_iter(files.iter().copied()), Vec::new());
    let outcome = search(&tree, places, &Progress::default(), |path, found| {
        all.push((path.display().to_string().replace('\\', "/"), found));
    });
    (all, outcome)
}

/// What a container named `x` holds, and last what it is.
fn opened(container: &[u8]) -> Listing {
    let (all, outcome) = look(&[("x", container)], &[Place::whole("x")]);
    outcome.unwrap();
    all
}

fn files(listing: &Listing) -> Vec<(&str, &[u8])> {
    let files = listing.iter().filter_map(|(path, found)| match found {
        Found::File(bytes) => Some((path.as_str(), bytes.as_slice())),
        _ => None,
    });
    files.collect()
}

fn complaints(listing: &Listing) -> String {
    let failures = listing.iter().filter_map(|(_, found)| match found {
        Found::Unreadable(failure) | Found::Refused(failure) => Some(failure.to_string()),
        _ => None,
    });
    failures.collect()
}

#[track_caller]
fn complains(container: &[u8], words: &str) {
    let told = complaints(&opened(container));
    assert!(told.contains(words), "{told}");
}

fn every_container() -> Vec<(&'static str, Vec<u8>)> {
    use CompressionMethod::*;
    let zips = [Stored, Deflated, Bzip2, Xz, Ppmd].map(|it| ("zip", zip_with(it, FILES)));
    let others = [
        ("zip", [&b"PK00"[..], &zip(FILES)].concat()),
        ("zip", [&b"MZ"[..], &[0x90; 20_000], &zip(FILES)].concat()),
        ("zip", zip_in_zstandard(FILES)),
        ("7z", seven_zip(FILES)),
        ("lha", lha(FILES)),
        ("tar", tar(FILES)),
        ("floppy", fat(Floppy::ATARI, FILES)),
        ("floppy", fat(Floppy::DOS, FILES)),
        ("floppy", msa(FILES)),
        ("floppy", stx(FILES)),
        ("floppy", adf(Amiga::Old, FILES)),
        ("floppy", adf(Amiga::Fast, FILES)),
    ];
    zips.into_iter().chain(others).collect()
}

#[test]
fn every_container_gives_its_files_by_itself_and_three_deep() {
    for (name, container) in every_container() {
        let listing = opened(&container);
        let expected = [("x/READ.ME", FILES[0].1), ("x/DATA/GAME.DAT", FILES[1].1)];
        assert!(files(&listing) == expected, "{name}: {listing:?}");
        assert!(matches!(listing[2].1, Found::Container(it) if it.name() == name));

        let nested = opened(&seven_zip(&[("all/b.adz", &gzip(&container))]));
        assert_eq!(files(&nested)[0], ("x/all/b.adz/b.adf/READ.ME", FILES[0].1));
    }
}

#[test]
fn a_fourth_container_is_named_and_left_shut() {
    let deep = (0..4).fold(b"text".to_vec(), |inner, _| zip(&[("z", &inner)]));
    complains(&deep, "this ZIP lies inside 3 others");
}

#[test]
fn a_floppy_in_a_stored_zip_and_a_zip_at_the_end_of_a_tar_are_not_confused() {
    let inner = zip_with(CompressionMethod::Stored, &[("d.st", &msa(FILES))]);
    let listing = opened(&tar(&[("z", &inner)]));
    assert_eq!(files(&listing)[0].0, "x/z/d.st/READ.ME");
}

#[test]
fn a_container_that_is_cut_short_is_called_damaged() {
    for (name, container) in every_container() {
        let length = 1300.min(container.len() / 2);
        if Format::by_start(&container).is_some() {
            let listing = opened(&container[..length]);
            assert!(!complaints(&listing).is_empty(), "{name}: {listing:?}");
        }
    }
}

#[test]
fn a_wrong_checksum_is_noticed() {
    let stored = zip_with(CompressionMethod::Stored, FILES);
    for mut archive in [
        stored,
        zip_in_zstandard(FILES),
        seven_zip(FILES),
        lha(FILES),
    ] {
        let at = archive.windows(9).position(|it| it == [7; 9]).unwrap();
        archive[at + 5] = 8;
        complains(&archive, "GAME.DAT: it cannot be unpacked");
        assert_eq!(files(&opened(&archive)), [("x/READ.ME", FILES[0].1)]);
    }
}

#[test]
fn what_cannot_be_read_is_named_with_what_to_do() {
    complains(
        b"Rar!\x1A\x07\0",
        "RAR archive cannot be read in place\nUnpack it",
    );
    complains(
        b"CAPS\0\0\0\x0C",
        "IPF floppy image cannot be read in place\nUse an ADF",
    );
    complains(&zip(&[("d.dms", b"DMS!")]), "d.dms: this DMS floppy image");
    complains(b"XPKF", "XPK");
    complains(b"UAE-1ADF", "extended ADF");

    let mut locked = zip(&FILES[..1]);
    let entry = locked
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    locked[entry + 8] |= 1;
    complains(&locked, "locked with a password");
}

#[test]
fn no_name_leads_out_of_its_container() {
    for name in ["../../etc/x", "/etc/x", "\\etc\\x", "etc/./../x"] {
        assert_eq!(safe_path(name), Path::new("etc").join("x"));
    }
    assert_eq!(safe_path("C:\x1B"), PathBuf::from("C__"));
    assert_eq!(safe_path(".."), PathBuf::from("_"));
}

#[test]
fn a_place_may_lie_inside_a_container() {
    let disk = msa(FILES);
    let all = seven_zip(&[("a.msa", &disk), ("b.msa", &disk), ("c.msa", &disk)]);
    let names = |place| {
        let (listing, _) = look(&[("all.7z", &all)], &[place]);
        Vec::from_iter(files(&listing).iter().map(|it| it.0.to_owned()))
    };
    let [near, far] = ["all.7z/b.msa/READ.ME", "all.7z/b.msa/DATA/GAME.DAT"];
    assert_eq!(names(Place::whole("all.7z/b.msa")), [near, far]);
    assert_eq!(names(Place::whole(far)), [far]);
    assert_eq!(names(Place::loose("all.7z/b.msa", 0)), [near]);
}

#[test]
fn loose_files_come_before_containers_and_clutter_never() {
    let archive = zip(&[("in", b"1"), ("__MACOSX/in", b"2"), ("._in", b"3")]);
    let tree: Files = &[
        ("f/a.zip", &archive),
        ("f/d/far", b"4"),
        ("f/near", b"5"),
        ("f/.x", b"6"),
    ];
    let (listing, _) = look(tree, &[Place::whole("f")]);
    let names = Vec::from_iter(files(&listing).iter().map(|it| it.0));
    assert_eq!(names, ["f/near", "f/d/far", "f/a.zip/in"]);
}

#[test]
fn a_large_file_is_passed_by_but_a_large_archive_is_opened() {
    let large = vec![0; 5 * MB];
    let inner = tar(&[("large", &large), ("small", b"1")]);
    for outer in [zip(&[("t", &inner)]), seven_zip(&[("t", &inner)])] {
        let listing = opened(&outer);
        assert_eq!(listing[0], ("x/t/large".to_owned(), Found::TooLarge));
        assert_eq!(files(&listing), [("x/t/small", &b"1"[..])]);
    }
    assert_eq!(opened(&gzip(&large))[0].1, Found::TooLarge);
}

#[test]
fn a_file_that_is_larger_than_it_says_is_not_read_to_its_end() {
    let mut archive = zip(&[("f", &vec![0; MB])]);
    let entry = archive
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    archive[entry + 24..][..4].copy_from_slice(&9_u32.to_le_bytes());
    complains(&archive, "cannot be unpacked");
}

#[test]
fn progress_is_counted_and_a_search_can_be_stopped() {
    let disk = msa(FILES);
    let tree = InMemory::from_iter([("x", zip(&[("a", &disk), ("b", &disk), ("c", &disk)]))]);
    let (progress, mut seen) = (Progress::default(), Vec::new());
    let outcome = search(&tree, &[Place::whole("x")], &progress, |_, _| {
        seen.push(progress.files());
        if seen.len() == 4 {
            progress.cancel();
        }
    });
    assert_eq!(seen, [(1, 4), (1, 4), (1, 4), (2, 4)]);
    assert_eq!(outcome.unwrap_err().cause, "the search was stopped");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_archives_are_read_with_their_checksums_right() {
    for (archive, path, loose) in [
        (
            "dm-plus-implode.zip",
            "GRAPHICS.DAT",
            "dos34/DATA/GRAPHICS.DAT",
        ),
        (
            "save-shrink.zip",
            "DMSAVE.DAT",
            "saves/halkgonzo-DMSAVE.DAT",
        ),
        (
            "made-disks.7z",
            ".stx/DUNGEON.DAT",
            "atari-dm10/DUNGEON.DAT",
        ),
        (
            "made-disks.7z",
            ".msa/DUNGEON.DAT",
            "atari-dm10/DUNGEON.DAT",
        ),
    ] {
        let listing = opened(&reference::read(&format!("data/archives/{archive}")));
        let file = files(&listing).into_iter().find(|it| it.0.ends_with(path));
        assert!(file.expect(path).1 == reference::read(&format!("data/{loose}")));
        assert_eq!(complaints(&listing), "");
    }
    let lhas = reference::files_if_any("data/archives", ".lzh");
    let listings = Vec::from_iter(lhas.iter().map(|archive| opened(archive)));
    let counts = listings.iter().map(|it| (files(it).len(), complaints(it)));
    assert!(counts.eq([1, 1, 4, 1, 1].map(|count| (count, String::new()))));
    assert_eq!(files(&listings[2])[1].0, "x/MainDir/01_Dir/File01.txt");
}

mod fuzz {
    use super::*;

    #[test]
    fn containers() {
        let mut seeds = Vec::from_iter(every_container().into_iter().map(|it| it.1));
        seeds.push(gzip(&lha(FILES)));
        for ending in [".lzh", ".zip", ".7z"] {
            seeds.extend(reference::files_if_any("data/archives", ending));
        }
        fuzz("containers", 400, |rng| {
            // Small files give many more runs in the same time.
            let choices = [pick(&seeds, rng), pick(&seeds, rng)];
            let seed = choices.into_iter().min_by_key(|it| it.len()).unwrap();
            let mut file = bytes::mutated(seed, rng);
            mend_seven_zip(&mut file);
            let (listing, _) = look(&[("x", &file)], &[Place::whole("x")]);
            files(&listing).len() > 1
        });
    }
}
