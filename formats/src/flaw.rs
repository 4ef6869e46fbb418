//! What is wrong in a file that the original plays all the same.

use std::fmt::{self, Display};

use crate::{Error, Result};

/// Something wrong that reading mended, or passed over as harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// Where it is, and what.
    pub cause: Error,
    /// What reading did about it.
    pub remedy: &'static str,
}

impl Flaw {
    pub(crate) fn passed_over(cause: Error) -> Self {
        Self {
            cause,
            remedy: "passed over",
        }
    }

    pub(crate) fn within(self, piece: &str, start: usize) -> Self {
        Self {
            cause: self.cause.within(piece, start),
            ..self
        }
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.cause, self.remedy)
    }
}

/// A change to a `T` that does away with a flaw.
pub(crate) type Repair<T> = Box<dyn FnOnce(&mut T)>;

/// The flaws of a `T`, and the repairs for those that need one. They are collected first, so that
/// a check need not own what it checks.
pub(crate) struct Findings<T>(Vec<(Flaw, Option<Repair<T>>)>);

impl<T: 'static> Findings<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn pass_over(&mut self, cause: Error) {
        self.0.push((Flaw::passed_over(cause), None));
    }

    pub fn mend(
        &mut self,
        cause: Error,
        remedy: &'static str,
        repair: impl FnOnce(&mut T) + 'static,
    ) {
        self.0
            .push((Flaw { cause, remedy }, Some(Box::new(repair))));
    }

    /// Takes over the findings about a piece that begins `start` bytes into the file.
    pub fn adopt<Piece: 'static>(
        &mut self,
        findings: Findings<Piece>,
        (name, start): (&str, usize),
        piece: fn(&mut T) -> &mut Piece,
    ) {
        for (flaw, repair) in findings.0 {
            let repair =
                repair.map(|repair| -> Repair<T> { Box::new(move |whole| repair(piece(whole))) });
            self.0.push((flaw.within(name, start), repair));
        }
    }

    pub fn repair(self, subject: &mut T) -> Vec<Flaw> {
        let (flaws, repairs): (_, Vec<_>) = self.0.into_iter().unzip();
        repairs
            .into_iter()
            .flatten()
            .for_each(|repair| repair(subject));
        flaws
    }

    /// Fails at the first flaw that needs a repair.
    pub fn refuse(self) -> Result<()> {
        match self.0.into_iter().find(|(_, repair)| repair.is_some()) {
            Some((flaw, _)) => Err(flaw.cause.unwritten()),
            None => Ok(()),
        }
    }
}
