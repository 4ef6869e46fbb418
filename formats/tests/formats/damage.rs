//! No file, however cut or corrupted, may make a reader panic or hang.

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::{Dungeon, Encoding};
use torchlit_formats::ftl::Module;
use torchlit_formats::graphics::{self, Graphics};
use torchlit_formats::hints::Hints;
use torchlit_formats::save::{Edition, Roster, Save};
use torchlit_formats::song::Song;
use torchlit_formats::tng::ThingList;
use torchlit_formats::{ByteOrder, Error, Kind, Result, checksums, identify};
use torchlit_kit::files::{OpenSave, repair};
use torchlit_kit::{Rng, bytes};

use crate::codecs::noise;
use crate::samples;

pub fn sample_files() -> Vec<(Kind, Vec<u8>)> {
    let dungeon = |order, checksum, compressed_id| {
        let dungeon = Dungeon {
            encoding: Encoding {
                order,
                checksum,
                compressed_id,
            },
            ..samples::dungeon()
        };
        (Kind::Dungeon, dungeon.write().unwrap())
    };
    vec![
        dungeon(ByteOrder::Little, true, None),
        dungeon(ByteOrder::Big, false, None),
        dungeon(ByteOrder::Big, false, Some(12)),
        (Kind::Save, samples::save(Edition::Dos).write().unwrap()),
        (
            Kind::Save,
            samples::save(Edition::AtariChaosStrikesBack)
                .write()
                .unwrap(),
        ),
        (
            Kind::Graphics,
            samples::graphics(graphics::Edition::Dos).write(),
        ),
        (
            Kind::Graphics,
            samples::graphics(graphics::Edition::Atari).write(),
        ),
        (
            Kind::Save,
            samples::save(Edition::Amiga3DungeonMaster).write().unwrap(),
        ),
        (Kind::Hints, samples::hints().write().unwrap()),
        (Kind::Song, samples::song()),
        (Kind::Animation, samples::animation()),
        (Kind::Ftl, samples::module(false).write().unwrap()),
        (Kind::Ftl, samples::module(true).write().unwrap()),
        (Kind::Tng, samples::thing_list(false).write().unwrap()),
        (Kind::Tng, samples::thing_list(true).write().unwrap()),
    ]
}

/// Reads a file, and uses what was read. Whatever is accepted must be accepted again once written.
pub fn exercise(kind: Kind, bytes: &[u8]) -> Result<()> {
    // This goes on past wrong checksums, and so reaches the code behind them.
    checksums(bytes);
    match kind {
        Kind::Dungeon => {
            let dungeon = Dungeon::read(bytes)?;
            assert_eq!(
                Dungeon::read(&dungeon.write()?).unwrap().records,
                dungeon.records
            );
        }
        Kind::Save => {
            _ = Roster::read(bytes);
            let save = Save::read(bytes)?;
            assert_eq!(save.check(), Ok(()));
            assert!(Save::read(&save.write()?).is_ok());
        }
        Kind::Graphics => {
            let graphics = Graphics::read(bytes)?;
            graphics.check()?;
            if let Ok(layout) = graphics.layout() {
                layout
                    .records()
                    .filter_map(|(number, _)| layout.zone(number))
                    .for_each(|zone| _ = zone.rect());
            }
        }
        Kind::Hints => _ = Hints::read(bytes)?.at(1, 2, 3),
        Kind::Song => _ = Song::read(bytes)?.performance(),
        Kind::Animation => Animation::read(bytes)?
            .frames
            .iter()
            .for_each(|frame| frame.paint(&mut Animation::canvas())),
        Kind::Ftl => assert!(Module::read(&Module::read(bytes)?.write()?).is_ok()),
        _ => assert!(ThingList::read(&ThingList::read(bytes)?.write()?).is_ok()),
    }
    Ok(())
}

#[test]
fn each_sample_is_identified_and_sound() {
    for (kind, bytes) in sample_files() {
        assert_eq!(
            (identify(&bytes), exercise(kind, &bytes)),
            (Some(kind), Ok(()))
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_with_an_offset() {
    for (kind, bytes) in sample_files() {
        // Without its last word, a dungeon or a save is a sound one that has no checksum.
        let has_optional_end =
            |length| matches!(kind, Kind::Dungeon | Kind::Save) && length + 2 >= bytes.len();
        for length in (0..bytes.len())
            .rev()
            .step_by(1 + bytes.len() / 700)
            .filter(|&length| !has_optional_end(length))
        {
            let result = exercise(kind, &bytes[..length]);
            assert!(
                matches!(result, Err(Error::Damaged { .. })),
                "{kind} cut to {length}: {result:?}"
            );
        }
    }
}

#[test]
fn noise_and_text_are_of_no_kind() {
    for seed in 0..300 {
        assert_eq!(
            identify(&noise(seed, 600 + 17 * seed as usize)),
            None,
            "seed {seed}"
        );
    }
    for bytes in [
        &b""[..],
        b"A",
        b"AN ORDINARY NOTE\n",
        &[0; 50_000],
        &[0xFF; 50_000],
    ] {
        assert_eq!(identify(bytes), None);
    }
}

#[test]
fn the_fuzzers_changes_get_past_the_checksums() {
    let mut rng = Rng::with_seed(1);
    let open = OpenSave::new(&samples::save(Edition::Dos));
    assert_eq!(open.file(), samples::save(Edition::Dos).write().unwrap());
    for (kind, file) in sample_files() {
        let refused_for_checksum = (0..200).filter(|_| {
            let mut file = file.clone();
            bytes::overwrite(&mut file, &mut rng);
            repair(&mut file);
            identify(&file) == Some(kind)
                && exercise(kind, &file).is_err_and(|it| it.to_string().contains("the checksum is"))
        });
        let count = refused_for_checksum.count();
        assert!(count < 20, "{kind}: {count} of 200");
    }
}
