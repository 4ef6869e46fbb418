//! What is said of one file, whatever its kind: in full, on one line, or as JSON.

mod game;
mod summary;

use std::path::Path;

use serde_json::{Value, json};
use torchlit_formats::{Checksum, Flaw, Kind, checksums, flaws, identify, release, sha256};

use crate::contents::{Contents, Unreadable, noun};
use crate::inspect::summary::Summary;
use crate::printable::printable;

/// More flaws than this are only counted, but in JSON.
const MOST_FLAWS_SHOWN: usize = 12;
pub use summary::counted;

pub struct Report {
    pub kind: Option<Kind>,
    pub outcome: Result<Summary, Unreadable>,
    size: usize,
    sha256: String,
    release: Option<&'static str>,
    checksums: Vec<Checksum>,
    flaws: Vec<Flaw>,
}

impl Report {
    pub fn new(bytes: &[u8]) -> Self {
        Self {
            kind: identify(bytes),
            outcome: Contents::read(bytes).map(|contents| Summary::of(&contents)),
            size: bytes.len(),
            sha256: sha256(bytes),
            release: release(bytes),
            checksums: checksums(bytes),
            flaws: flaws(bytes),
        }
    }

    /// What the file is, in a few words.
    fn title(&self) -> String {
        match (&self.outcome, self.kind.map(noun)) {
            (Err(Unreadable::Unsupported(_)), _) => "not supported".into(),
            (Err(_), Some(noun)) => format!("{noun}, damaged"),
            (_, Some(noun)) => noun,
            (_, None) => "unknown".into(),
        }
    }

    pub fn line(&self) -> String {
        match &self.outcome {
            Ok(summary) => {
                let edition = self.release.unwrap_or(&summary.edition);
                let flaws = match self.flaws.len() {
                    0 => String::new(),
                    count => format!(", {} that play gets past", counted(count, "flaw")),
                };
                format!("{} ({edition}): {}{flaws}", self.title(), summary.gist)
            }
            Err(Unreadable::Unknown) => self.title(),
            Err(cause) => cause.to_string(),
        }
    }

    pub fn text(&self, path: &Path) -> String {
        let summary = self.outcome.as_ref().ok();
        let mut rows = Vec::new();
        rows.extend(self.release.map(|release| ("Release", release.to_owned())));
        rows.extend(summary.map(|summary| ("Edition", summary.edition.clone())));
        rows.extend([
            ("Size", format!("{} bytes", self.size)),
            ("SHA-256", self.sha256.clone()),
        ]);
        rows.extend(summary.into_iter().flat_map(|summary| summary.rows.clone()));
        let (shown, more) = self.flaws.split_at(self.flaws.len().min(MOST_FLAWS_SHOWN));
        rows.extend(shown.iter().map(|flaw| ("Flaws", flaw.to_string())));
        rows.extend((!more.is_empty()).then(|| ("Flaws", format!("and {} more", more.len()))));
        rows.extend(self.checksums.iter().map(|sum| {
            let Checksum {
                part,
                stored,
                actual,
                ..
            } = *sum;
            let verdict = if sum.is_right() {
                "right".into()
            } else {
                format!("WRONG, the data gives {actual:#06X}")
            };
            ("Checksums", format!("{part}: {stored:#06X}, {verdict}"))
        }));
        if summary.is_some() && self.checksums.is_empty() {
            rows.push(("Checksums", "the file has none".into()));
        }

        let mut text = printable(&format!("{}: {}", path.display(), self.title())) + "\n";
        let mut last = "";
        for (label, value) in rows {
            let shown = if std::mem::replace(&mut last, label) == label {
                ""
            } else {
                label
            };
            text += &format!("  {shown:10} {}\n", printable(&value));
        }
        text
    }

    pub fn json(&self) -> Value {
        let checksum = |sum: &Checksum| {
            json!({
                "part": sum.part, "stored": sum.stored, "actual": sum.actual,
                "right": sum.is_right(),
            })
        };
        let mut object = match &self.outcome {
            Ok(summary) => summary.details.clone(),
            Err(cause) => json!({ "error": cause.to_string() }),
        };
        object["kind"] = json!(self.kind.map(|kind| kind.to_string()));
        object["edition"] = json!(self.outcome.as_ref().ok().map(|summary| &summary.edition));
        object["release"] = json!(self.release);
        object["size"] = json!(self.size);
        object["sha256"] = json!(self.sha256);
        object["checksums"] = self.checksums.iter().map(checksum).collect();
        object["flaws"] = self.flaws.iter().map(Flaw::to_string).collect();
        object
    }
}
