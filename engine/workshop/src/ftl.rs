//! An FTL container as its unpacked hunks.

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::Failure;
use torchlit_formats::ftl::{Hunk, Module};

use crate::folder::{FORMAT, Files, Folder};

/// The file that makes a folder a container. It holds the description hunk and the relocations.
pub const MANIFEST: &str = "module.toml";
const DATA: &str = "data.bin";
const CODE: &str = "code.bin";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: u32,
    code_packed: bool,
    memory: u32,
    stack_size: u32,
    jump_table_length: u32,
    jump_table_offset: u32,
    exports: Vec<u32>,
    relocations: Vec<i16>,
    ids: [u16; 3],
    stamp: [u8; 10],
    unknown: [u16; 3],
    /// The type and id of each.
    other_hunks: Vec<[u16; 2]>,
}

fn other_file(index: usize) -> String {
    format!("other-{}.bin", index + 1)
}

pub fn extract(module: Module) -> Result<Files, Failure> {
    let manifest = toml::to_string(&Manifest {
        format: FORMAT,
        code_packed: module.code_packed,
        memory: module.memory,
        stack_size: module.stack_size,
        jump_table_length: module.jump_table_length,
        jump_table_offset: module.jump_table_offset,
        exports: module.exports,
        relocations: module.relocations,
        ids: module.ids,
        stamp: module.stamp,
        unknown: module.unknown,
        other_hunks: module
            .other_hunks
            .iter()
            .map(|hunk| [hunk.kind, hunk.id])
            .collect(),
    });
    let manifest = manifest.map_err(Failure::new)?.into();
    let mut files = Files::from([
        (MANIFEST.into(), manifest),
        (DATA.into(), module.data),
        (CODE.into(), module.code),
    ]);
    files.extend(
        module
            .other_hunks
            .into_iter()
            .enumerate()
            .map(|(index, hunk)| (other_file(index), hunk.bytes)),
    );
    Ok(files)
}

pub fn pack(folder: &Folder) -> Result<Module, Failure> {
    let manifest: Manifest = folder.get(MANIFEST)?.manifest()?;
    let bytes = |name: &str| folder.get(name).map(|file| file.bytes.to_vec());
    let other = |(index, &[kind, id]): (usize, &[u16; 2])| {
        Ok(Hunk {
            kind,
            id,
            bytes: bytes(&other_file(index))?,
        })
    };
    Ok(Module {
        data: bytes(DATA)?,
        code: bytes(CODE)?,
        other_hunks: manifest
            .other_hunks
            .iter()
            .enumerate()
            .map(other)
            .collect::<Result<_, Failure>>()?,
        code_packed: manifest.code_packed,
        memory: manifest.memory,
        stack_size: manifest.stack_size,
        jump_table_length: manifest.jump_table_length,
        jump_table_offset: manifest.jump_table_offset,
        exports: manifest.exports,
        relocations: manifest.relocations,
        ids: manifest.ids,
        stamp: manifest.stamp,
        unknown: manifest.unknown,
    })
}
