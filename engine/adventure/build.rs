//! Lists the files of the built-in adventure, so that they are compiled into the program.

#![allow(
    clippy::disallowed_methods,
    reason = "it runs on the machine that builds"
)]

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for a build script's output");
    for folder in ["dungeon", "graphics", "untitled"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut entries = Vec::new();
        for file in fs::read_dir(folder)? {
            let name = file?.file_name().to_string_lossy().into_owned();
            let path = format!("/{folder}/{name}");
            let bytes = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            entries.push(format!("({name:?}, {bytes}),\n"));
        }
        entries.sort();
        let list = Path::new(&out).join(format!("{folder}.rs"));
        fs::write(list, format!("&[\n{}]", entries.concat()))?;
    }
    Ok(())
}
