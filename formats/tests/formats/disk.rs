//! Floppy images.

use crc::{CRC_32_ISO_HDLC, Crc};
use torchlit_formats::disk::{Disk, Format};
use torchlit_kit::containers::{Amiga, Files, Floppy, adf, fat, mend_amiga_block, msa, stx};

use crate::reference;

/// Every file's path with its bytes, or with why it cannot be read.
fn unpacked(image: &[u8]) -> Vec<(String, Result<Vec<u8>, String>)> {
    let disk = Disk::read(image).unwrap();
    let read = |file| disk.contents(file).map_err(|error| error.to_string());
    let files = disk.files().iter();
    files.map(|it| (it.path.join("/"), read(it))).collect()
}

fn file(image: &[u8], path: &str) -> Result<Vec<u8>, String> {
    let mut files = unpacked(image).into_iter();
    files.find(|it| it.0 == path).expect(path).1
}

/// Long enough to need two extension blocks on the Amiga, with runs and MSA's marker in it.
fn long() -> Vec<u8> {
    let byte = |index: usize| {
        if index % 9000 < 4000 {
            0xE5
        } else {
            (index % 251) as u8
        }
    };
    (0..80_001).map(byte).collect()
}

fn images(files: Files) -> [(Format, Vec<u8>); 6] {
    [
        (Format::Sectors, fat(Floppy::ATARI, files)),
        (Format::Sectors, fat(Floppy::DOS, files)),
        (Format::Msa, msa(files)),
        (Format::Stx, stx(files)),
        (Format::Adf, adf(Amiga::Old, files)),
        (Format::Adf, adf(Amiga::Fast, files)),
    ]
}

#[test]
fn every_format_gives_back_its_files() {
    let long = long();
    let files: Files = &[
        ("EMPTY", b""),
        ("A.B", b"short"),
        ("DATA/DEEP/LONG.DAT", &long),
    ];
    let expected: Vec<_> = (files.iter())
        .map(|&(name, bytes)| (name.to_owned(), Ok(bytes.to_vec())))
        .collect();
    for (format, image) in images(files) {
        assert_eq!(Format::of(&image[..512]), Some(format));
        assert!(unpacked(&image) == expected, "{format}");
    }
}

#[test]
fn an_image_that_is_cut_short_says_so() {
    for (format, image) in images(&[("LONG", &long())]) {
        let read = Disk::read(&image[..20_000]).and_then(|disk| disk.contents(&disk.files()[0]));
        let told = read.unwrap_err().to_string();
        assert!(told.contains("cut short"), "{format}: {told}");
    }
}

#[test]
fn a_broken_chain_of_clusters_spoils_only_its_file() {
    for (next, problem) in [(2, "loops"), (0xFFF, "ends too soon"), (0xF00, "cut short")] {
        let mut image = fat(Floppy::ATARI, &[("LONG", &long()), ("OTHER", b"sound")]);
        Floppy::link(&mut image, 5, next);
        let told = file(&image, "LONG").unwrap_err();
        assert!(told.contains(problem), "{told}");
        assert_eq!(file(&image, "OTHER").unwrap(), b"sound");
    }
}

#[test]
fn a_folder_that_holds_itself_is_listed_once() {
    // Cluster 2 is the file's, 3 the inner folder's and 4 the outer's.
    let mut image = fat(Floppy::ATARI, &[("A/B/FILE", b"text")]);
    image[Floppy::ATARI.cluster(4) + 26] = 4;
    assert_eq!(unpacked(&image).len(), 1);
    assert!(file(&image, "A/B").unwrap_err().contains("loops"));

    // Block 2 is the folder's, and 3 the file's.
    for (block, offset) in [(2, 28), (3, 496)] {
        let mut image = adf(Amiga::Fast, &[("A/FILE", b"text")]);
        mend_amiga_block(&mut image, block, &[(offset, 2)]);
        assert_eq!(file(&image, "A/FILE").unwrap(), b"text");
        assert!(file(&image, "A").unwrap_err().contains("loops"));
    }
}

#[test]
fn folders_go_sixteen_deep() {
    for (depth, is_read) in [(16, true), (17, false)] {
        for (format, image) in images(&[(&("A/".repeat(depth) + "FILE"), b"text")]) {
            assert_eq!(unpacked(&image)[0].1.is_ok(), is_read, "{format}");
        }
    }
}

#[test]
fn a_size_that_no_floppy_holds_is_refused() {
    let mut image = fat(Floppy::ATARI, &[("HUGE", b"text")]);
    image[Floppy::ATARI.root() + 31] = 0x7F;
    assert_eq!(Disk::read(&image).unwrap().files()[0].size, 0);
    assert!(
        file(&image, "HUGE")
            .unwrap_err()
            .contains("more than the image has")
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_disks_hold_the_games_files() {
    #[rustfmt::skip]
    let same = [
        ("dm10-original.stx", "GRAPHICS.DAT", "atari-dm10/GRAPHICS.DAT"),
        ("dm10-original.stx", "DUNGEON.DAT", "atari-dm10/DUNGEON.DAT"),
        ("made-dm10.msa", "GRAPHICS.DAT", "atari-dm10/GRAPHICS.DAT"),
        ("dm10-copy-with-saves.st", "GRAPHICS.DAT", "atari-dm/graphics.dat"),
        ("dm10-copy-with-saves.st", "DMGAME.BAK", "atari-dm10-saves/DMGAME.BAK"),
        ("made-dos-multi-1200k.ima", "EUDATA/GRAPHICS.DAT", "dos34-multi/EUDATA/GRAPHICS.DAT"),
        ("made-amiga36.adf", "Graphics.DAT", "amiga-dm36/Graphics.DAT"),
    ];
    let disk = |name: &str| reference::data(&format!("disks/{name}"));
    for (image, path, loose) in same {
        assert!(
            file(&disk(image), path) == Ok(reference::data(loose)),
            "{image}: {path}"
        );
    }
    let crc = |image, path| {
        Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&file(&disk(image), path).unwrap())
    };
    assert_eq!(crc("other-ofs.adf", "MOON.GIF"), 0xF588_89AD);
    assert_eq!(crc("other-ffs.adf", "mod.And.DistantCall"), 0x90B2_65DC);
    assert!(file(&disk("other-ofs.adf"), "français").is_ok());

    let sizes = |image| -> Vec<usize> {
        let files = unpacked(&disk(image)).into_iter();
        files.map(|file| file.1.unwrap().len()).collect()
    };
    assert!(sizes("other-track-images.stx").contains(&3659));
    assert_eq!(sizes("other-81-tracks.msa"), [12_550]);
    assert_eq!(sizes("other-ffs.adf").len(), 9);
    assert!(sizes("other-bad-boot-sum.adf").contains(&1172));
    assert!(sizes("amiga-empty-save-disk.adf").is_empty());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn no_file_of_the_games_passes_for_a_floppy() {
    for (name, bytes) in [".dat", ".tng", ".bak"]
        .into_iter()
        .flat_map(reference::ending_in)
    {
        assert_eq!(Format::of(&bytes), None, "{name}");
    }
}
