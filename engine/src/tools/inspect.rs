//! `torchlit inspect`: what a file, a folder or a ZIP holds, and whether it is sound.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use torchlit_assets::failure::{Failure, InFile};
use torchlit_workshop::contents::Unreadable;
use torchlit_workshop::inspect::Report;
use torchlit_workshop::printable::printable;

use super::terminal::print;
use crate::storage::read_file;
use crate::storage::search::{self, Found, MAX_DEPTH, Search};

#[derive(Debug, clap::Args)]
pub struct Inspect {
    /// A file, a folder or a ZIP
    path: PathBuf,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

pub fn inspect(Inspect { path, json }: Inspect) -> Result<(), Failure> {
    if path.is_dir() || search::is_zip(&path) {
        return inspect_many(&path, json);
    }
    let report = Report::new(&read_file(&path)?);
    print(&if json {
        format!("{:#}\n", report.json())
    } else {
        report.text(&path)
    })?;
    report.outcome.map(drop).in_file(&path)
}

/// What is kept of one file of a folder.
struct Entry {
    name: String,
    line: String,
    json: Value,
    known: bool,
    damaged: bool,
}

impl Entry {
    fn new(root: &Path, Found { path, bytes }: Found, json: bool) -> Self {
        let name = path
            .strip_prefix(root)
            .unwrap_or(&path)
            .display()
            .to_string();
        let report = bytes.map(|bytes| Report::new(&bytes));
        let (line, mut object) = match &report {
            Ok(report) => (report.line(), if json { report.json() } else { json!({}) }),
            Err(failure) => (
                format!("unreadable: {failure}"),
                json!({ "kind": null, "error": failure.to_string() }),
            ),
        };
        object["path"] = json!(name);
        Self {
            name: printable(&name),
            line: printable(&line),
            json: object,
            known: report.as_ref().is_ok_and(|report| report.kind.is_some()),
            damaged: report.map_or(true, |report| {
                matches!(report.outcome, Err(Unreadable::Damaged(..)))
            }),
        }
    }

    /// A file that the search passed by unread.
    fn passed_by(root: &Path, path: &Path, why: &str) -> Self {
        let name = path
            .strip_prefix(root)
            .unwrap_or(path)
            .display()
            .to_string();
        let json = json!({ "path": name, "kind": null, "error": why });
        Self {
            name: printable(&name),
            line: why.to_owned(),
            json,
            known: false,
            damaged: false,
        }
    }
}

fn inspect_many(root: &Path, json: bool) -> Result<(), Failure> {
    let mut entries = Vec::new();
    let mut search = Search::new(|found| entries.push(Entry::new(root, found, json)));
    if root.is_dir() {
        search.folder(root, MAX_DEPTH)
    } else {
        search.zip(root)
    }?;
    let Search {
        zips, oversized, ..
    } = search;
    entries.extend(
        zips.iter()
            .map(|zip| Entry::passed_by(root, zip, "a ZIP: inspect it by itself")),
    );
    entries.extend(
        oversized
            .iter()
            .map(|file| Entry::passed_by(root, file, "too large for a game file")),
    );
    entries.sort_by(|a, b| a.name.cmp(&b.name));

    print(&if json {
        let files: Vec<&Value> = entries.iter().map(|entry| &entry.json).collect();
        format!(
            "{:#}\n",
            json!({ "kind": if root.is_dir() { "folder" } else { "zip" }, "files": files })
        )
    } else {
        let width = entries
            .iter()
            .map(|entry| entry.name.chars().count())
            .max()
            .unwrap_or(0)
            .min(60);
        entries
            .iter()
            .map(|entry| format!("{:width$}  {}\n", entry.name, entry.line))
            .collect()
    })?;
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
