//! Puts the static site together: `torchlit-site PROGRAM.wasm PAGE BINDINGS SITE`.
//!
//! All but the few files whose address must not change go in a folder that is named after their
//! contents, so that no cache can mix the files of two versions.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Files = BTreeMap<String, Vec<u8>>;

/// These lie at the top, and have the blanks filled in.
const FIXED: [&str; 3] = ["index.html", "manifest.webmanifest", "service-worker.js"];
const PROGRAM: &str = "program_bg.wasm";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [program, page, bindings, site] = &arguments[..] else {
        return Err("usage: torchlit-site PROGRAM.wasm PAGE BINDINGS SITE".into());
    };
    Bindgen::new()
        .input_path(program)
        .out_name("program")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(bindings)?;

    let mut files = read_folder(page)?;
    files.extend(read_folder(bindings)?);
    files.retain(|name, _| !name.ends_with(".ts"));
    write_site(&files, site)
}

fn read_folder(folder: &Path) -> Result<Files, Box<dyn Error>> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        files.insert(name, fs::read(entry.path())?);
    }
    Ok(files)
}

fn write_site(files: &Files, site: &Path) -> Result<(), Box<dyn Error>> {
    let mut hash = Sha256::new();
    files.values().for_each(|bytes| hash.update(bytes));
    let version = hex::encode(&hash.finalize()[..8]);
    let (fixed, versioned): (Vec<_>, Vec<_>) =
        (files.iter()).partition(|(name, _)| FIXED.contains(&name.as_str()));

    fs::create_dir_all(site.join(&version))?;
    let mut addresses = Vec::new();
    for (name, bytes) in versioned {
        let address = format!("{version}/{name}");
        fs::write(site.join(&address), bytes)?;
        addresses.push(address);
    }
    // Otherwise each script is asked for only when the one that imports it has come.
    let scripts = addresses.iter().filter(|it| it.ends_with(".js"));
    let preloads = scripts.map(|it| format!(r#"<link rel="modulepreload" href="{it}">"#));
    let preloads = Vec::from_iter(preloads).join("\n");
    for (name, bytes) in fixed {
        let text = str::from_utf8(bytes)?
            .replace("%VERSION%", &version)
            .replace("%FILES%", &addresses.join(" "))
            .replace("%PROGRAM_SIZE%", &files[PROGRAM].len().to_string())
            .replace("<!-- %PRELOADS% -->", &preloads);
        fs::write(site.join(name), text)?;
    }
    Ok(())
}
