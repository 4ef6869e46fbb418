//! Archives. Those that no library of ours writes are stored unpacked.

use std::io::{Cursor, Write};

use crc::{CRC_16_ARC, CRC_32_ISO_HDLC, Crc};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Files;

const SEVEN_ZIP: &[u8] = b"7z\xBC\xAF\x27\x1C\0\x04";

/// A ZIP as most programs make it.
pub fn zip(files: Files) -> Vec<u8> {
    zip_with(CompressionMethod::Deflated, files)
}

/// A ZIP in the given method.
pub fn zip_with(method: CompressionMethod, files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(name, options).expect("the names differ");
        zip.write_all(bytes).expect("it is written to memory");
    }
    zip.finish().expect("it is written to memory").into_inner()
}

/// A ZIP of small files, each a Zstandard frame of one block.
pub fn zip_in_zstandard(files: Files) -> Vec<u8> {
    let frame = |bytes: &[u8]| {
        let block = (bytes.len() << 3 | 1).to_le_bytes();
        [b"\x28\xB5\x2F\xFD\0\x50", &block[..3], bytes].concat()
    };
    let frames = Vec::from_iter(files.iter().map(|file| frame(file.1)));
    let stored = Vec::from_iter(
        files
            .iter()
            .zip(&frames)
            .map(|(it, frame)| (it.0, &frame[..])),
    );
    let mut zip = zip_with(CompressionMethod::Stored, &stored);
    let entries = Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")));
    for (entry, (_, bytes)) in entries.into_iter().zip(files) {
        zip[entry + 10] = 93;
        zip[entry + 16..][..4].copy_from_slice(&crc(bytes));
        zip[entry + 24..][..4].copy_from_slice(&(bytes.len() as u32).to_le_bytes());
    }
    zip
}

/// One file in gzip.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).expect("it is written to memory");
    packer.finish().expect("it is written to memory")
}

/// A tar archive.
pub fn tar(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for &(name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        (tar.append_data(&mut header, name, bytes)).expect("it is written to memory");
    }
    tar.into_inner().expect("it is written to memory")
}

/// An LHA archive with headers of level 0.
pub fn lha(files: Files) -> Vec<u8> {
    let mut archive = Vec::new();
    for &(name, bytes) in files {
        let size = (bytes.len() as u32).to_le_bytes();
        let header = [
            &b"-lh0-"[..],
            &size,
            &size,
            &[0, 0, 0, 0, 0, 0, name.len() as u8],
            name.replace('/', "\\").as_bytes(),
            &Crc::<u16>::new(&CRC_16_ARC).checksum(bytes).to_le_bytes(),
        ]
        .concat();
        let sum = header.iter().copied().fold(0, u8::wrapping_add);
        archive.extend([&[header.len() as u8, sum], &header[..], bytes].concat());
    }
    archive.push(0);
    archive
}

/// A solid 7z archive in LZMA2, of at least one file.
pub fn seven_zip(files: Files) -> Vec<u8> {
    let number = |value: usize| [&[0xFF][..], &(value as u64).to_le_bytes()].concat();

    let plain: Vec<u8> = files.iter().flat_map(|file| file.1).copied().collect();
    let mut packed = Vec::new();
    for chunk in plain.chunks(1 << 16) {
        packed.extend([&[1][..], &((chunk.len() - 1) as u16).to_be_bytes(), chunk].concat());
    }
    packed.push(0);

    let all_but_last = &files[..files.len() - 1];
    let sizes: Vec<u8> = all_but_last
        .iter()
        .flat_map(|it| number(it.1.len()))
        .collect();
    let crcs: Vec<u8> = files.iter().flat_map(|file| crc(file.1)).collect();
    let names = files
        .iter()
        .flat_map(|file| file.0.encode_utf16().chain([0]));
    let names: Vec<u8> = names.flat_map(u16::to_le_bytes).collect();
    let count = number(files.len());
    #[rustfmt::skip]
    let header = [
        // One packed stream.
        &[1, 4, 6, 0, 1, 9][..], &number(packed.len()), &[0],
        // One block, whose coder is LZMA2.
        &[7, 11, 1, 0, 1, 0x21, 0x21, 1, 16, 12], &number(plain.len()), &[0],
        // The files in that block.
        &[8, 13], &count, &[9], &sizes, &[10, 1], &crcs, &[0, 0],
        // Their names.
        &[5], &count, &[17], &number(names.len() + 1), &[0], &names, &[0, 0],
    ]
    .concat();
    let place = [packed.len(), header.len()].map(|it| (it as u64).to_le_bytes());
    let mut archive = [
        SEVEN_ZIP,
        &[0; 4],
        &place.concat(),
        &[0; 4],
        &packed,
        &header,
    ]
    .concat();
    mend_seven_zip(&mut archive);
    archive
}

/// Puts right the checksums of a 7z archive's headers, so that a change in them gets past those.
pub fn mend_seven_zip(archive: &mut [u8]) {
    if !archive.starts_with(SEVEN_ZIP) || archive.len() < 32 {
        return;
    }
    let (start, rest) = archive.split_at_mut(32);
    let (numbers, _) = start[12..].as_chunks();
    let [offset, size] = [0, 1].map(|it| u64::from_le_bytes(numbers[it]) as usize);
    let header = rest.get(offset..).and_then(|it| it.get(..size));
    start[28..].copy_from_slice(&crc(header.unwrap_or_default()));
    let sum = crc(&start[12..]);
    start[8..12].copy_from_slice(&sum);
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes).to_le_bytes()
}
