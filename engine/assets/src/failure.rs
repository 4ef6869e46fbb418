//! What the player is told when something cannot be done.

use std::error::Error;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// It displays as `file:line: cause`, then a line for each detail and each piece of advice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Failure {
    pub file: Option<PathBuf>,
    pub line: Option<u32>,
    pub cause: String,
    /// What else was found on the way, such as the files that were passed over.
    pub details: Vec<Failure>,
    /// What to do about it, a sentence or two each.
    pub advice: Vec<String>,
}

/// An error, a few words, or a failure that keeps its fields.
pub trait Cause {
    fn into_failure(self) -> Failure;
}

impl<E: Into<Box<dyn Error>>> Cause for E {
    fn into_failure(self) -> Failure {
        Failure {
            cause: self.into().to_string(),
            ..Failure::default()
        }
    }
}

impl Cause for Failure {
    fn into_failure(self) -> Failure {
        self
    }
}

impl Failure {
    pub fn new(cause: impl Cause) -> Self {
        cause.into_failure()
    }

    /// A cause that names a file already keeps that one, as the nearer to the fault.
    pub fn in_file(path: &Path, cause: impl Cause) -> Self {
        let mut failure = cause.into_failure();
        failure.file.get_or_insert_with(|| path.to_owned());
        failure
    }

    /// The mistakes of one run as one failure, which is the mistake itself if there is but one.
    pub fn all(mut mistakes: Vec<Self>) -> Self {
        match mistakes.len() {
            1 => mistakes.remove(0),
            count => Self {
                details: mistakes,
                ..Self::new(format!("{count} mistakes"))
            },
        }
    }

    /// Undoes [`Self::all`].
    pub fn into_each(self) -> Vec<Self> {
        match self.details.is_empty() {
            true => vec![self],
            false => self.details,
        }
    }

    pub fn on_line(mut self, line: impl TryInto<u32>) -> Self {
        self.line = line.try_into().ok();
        self
    }

    pub fn advise(mut self, advice: impl Display) -> Self {
        self.advice.push(advice.to_string());
        self
    }

    pub fn with_detail(mut self, detail: Self) -> Self {
        self.details.push(detail);
        self
    }

    /// The file and the cause alone.
    pub fn in_brief(self) -> Self {
        Self {
            details: Vec::new(),
            advice: Vec::new(),
            ..self
        }
    }

    /// Says in which folder its files lie, if they were named from there on.
    pub fn within(mut self, folder: &Path) -> Self {
        self.file = Some(self.file.map_or(folder.to_owned(), |it| folder.join(it)));
        self.details = self
            .details
            .into_iter()
            .map(|it| it.within(folder))
            .collect();
        self
    }

    /// Names the files in `folder` from there on, which leaves room for what is said of them.
    pub fn relative_to(mut self, folder: &Path) -> Self {
        if let Some(file) = &mut self.file
            && let Ok(rest) = file.strip_prefix(folder)
            && rest != Path::new("")
        {
            *file = rest.to_owned();
        }
        let details = self.details.into_iter();
        self.details = details.map(|it| it.relative_to(folder)).collect();
        self
    }

    /// The cause with its details, and then each piece of advice.
    pub fn paragraphs(&self) -> impl Iterator<Item = String> {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}: ", file.display()),
            (Some(file), None) => format!("{}: ", file.display()),
            (None, Some(line)) => format!("line {line}: "),
            (None, None) => String::new(),
        };
        let indented = |it: &Self| format!("\n  {}", it.to_string().replace('\n', "\n    "));
        let details = String::from_iter(self.details.iter().map(indented));
        let first = format!("{place}{}{details}", self.cause);
        [first].into_iter().chain(self.advice.iter().cloned())
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.paragraphs()).join("\n"))
    }
}

/// Names the file that an error is about.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure>;
}

impl<T, E: Cause> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|cause| Failure::in_file(path, cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_keeps_its_fields_on_the_way_up() {
        let inner = Failure::new("no such door").on_line(7).advise("Add one.");
        let outer = Err::<(), _>(inner).in_file(Path::new("level.toml"));
        let failure = outer.in_file(Path::new("other")).unwrap_err();
        assert_eq!(failure.to_string(), "level.toml:7: no such door\nAdd one.");
        let placed = failure.within(Path::new("vault"));
        assert_eq!(placed.file, Some(Path::new("vault").join("level.toml")));
    }

    #[test]
    fn only_the_names_of_files_are_shortened() {
        let detail = Failure::in_file(Path::new("games/dm/A"), "not games/dm/B");
        let failure = Failure::in_file(Path::new("games/dm"), "no dungeon").with_detail(detail);
        assert_eq!(
            failure.relative_to(Path::new("games/dm")).to_string(),
            "games/dm: no dungeon\n  A: not games/dm/B"
        );
    }
}
