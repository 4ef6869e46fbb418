//! `torchlit inspect`: what a file, a folder or a container holds, and whether it is sound.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use torchlit_assets::containers::{Format, Found, Place, Progress, search};
use torchlit_assets::failure::{Failure, InFile};
use torchlit_workshop::contents::Unreadable;
use torchlit_workshop::inspect::Report;
use torchlit_workshop::printable::printable;

use super::terminal::print;
use crate::storage::disk::{Disk, container_at, read_anywhere};

#[derive(Debug, clap::Args)]
pub struct Inspect {
    /// A file, a folder, an archive or a floppy image
    path: PathBuf,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

pub fn inspect(Inspect { path, json }: Inspect) -> Result<(), Failure> {
    let bytes = match container_at(&path) {
        Some(_) => None,
        None => read_anywhere(&path)?,
    };
    let is_container = |bytes: &Vec<u8>| matches!(Format::of(&mut Cursor::new(bytes)), Ok(Some(_)));
    let Some(bytes) = bytes.filter(|it| !is_container(it)) else {
        return inspect_many(&path, json);
    };
    let report = Report::new(&bytes);
    print(&if json {
        format!("{:#}\n", report.json())
    } else {
        report.text(&path)
    })?;
    report.outcome.map(drop).in_file(&path)
}

/// What is kept of one file of many.
struct Entry {
    name: String,
    line: String,
    /// As text, which takes a fraction of the room. Empty unless it was asked for.
    json: String,
    known: bool,
    damaged: bool,
}

impl Entry {
    fn new(name: &Path, found: Found, wants_json: bool) -> Self {
        let unread = |why: String| (json!({ "kind": null, "error": why }), why);
        let (mut known, mut damaged) = (false, matches!(found, Found::Unreadable(_)));
        let (mut object, line) = match found {
            Found::File(bytes) => {
                let report = Report::new(&bytes);
                known = report.kind.is_some();
                damaged = matches!(report.outcome, Err(Unreadable::Damaged(..)));
                (
                    if wants_json { report.json() } else { json!({}) },
                    report.line(),
                )
            }
            Found::Container(format) => (json!({ "kind": format.name() }), format.to_string()),
            Found::TooLarge => unread("too large for a game file".to_owned()),
            Found::Unreadable(failure) => unread(format!("unreadable: {}", failure.cause)),
            Found::Refused(failure) => {
                unread(format!("{}. {}", failure.cause, failure.advice.join(" ")))
            }
        };
        object["path"] = json!(name.display().to_string());
        Self {
            name: printable(&name.display().to_string()),
            line: printable(line.trim_end()),
            json: if wants_json {
                format!("{object:#}")
            } else {
                String::new()
            },
            known,
            damaged,
        }
    }
}

fn inspect_many(root: &Path, json: bool) -> Result<(), Failure> {
    let (mut entries, mut kind) = (Vec::new(), Ok("folder"));
    let searched = search(
        &Disk,
        &[Place::whole(root)],
        &Progress::default(),
        |path, found| match (path.strip_prefix(root), found) {
            (Ok(name), found) if path != root => entries.push(Entry::new(name, found, json)),
            (Ok(_), Found::Container(format)) => kind = Ok(format.name()),
            (_, Found::Unreadable(failure) | Found::Refused(failure)) => kind = Err(failure),
            _ => {}
        },
    );
    searched.in_file(root)?;
    entries.sort_by(|a, b| Path::new(&a.name).cmp(Path::new(&b.name)));

    if !json {
        let width = entries.iter().map(|entry| entry.name.chars().count());
        let width = width.max().unwrap_or(0).min(60);
        let line = |entry: &Entry| format!("{:width$}  {}\n", entry.name, entry.line);
        print(&String::from_iter(entries.iter().map(line)))?;
    } else if let Ok(kind) = kind {
        let files = Vec::from_iter(
            entries
                .iter()
                .map(|it| format!("\n{}", it.json).replace('\n', "\n    ")),
        );
        let (files, kind) = (files.join(","), Value::from(kind));
        print(&format!(
            "{{\n  \"files\": [{files}\n  ],\n  \"kind\": {kind}\n}}\n"
        ))?;
    }
    kind?;
    match entries.iter().filter(|entry| entry.damaged).count() {
        0 if entries.iter().any(|entry| entry.known) => Ok(()),
        0 => Err(Failure::in_file(
            root,
            "it holds no file that Torchlit knows",
        )),
        1 => Err(Failure::in_file(root, "1 file is damaged")),
        damaged => Err(Failure::in_file(
            root,
            format!("{damaged} files are damaged"),
        )),
    }
}
