//! What the tests share: the [`reference`](mod@reference) folder, games to start from, and a seeded
//! mutation fuzzer that runs as ordinary tests, so that it reaches private code.
//!
//! ```
//! use torchlit_kit::{fuzz, text};
//!
//! fuzz("numbers", 100, |rng| text::mutated("1987", rng).parse::<u16>().is_ok());
//! ```
//!
//! A run's number is its seed, so any run can be repeated alone. A test makes a fixed few runs
//! unless the environment says otherwise:
//!
//! | Variable | Meaning |
//! |---|---|
//! | `TORCHLIT_FUZZ_SECONDS` | Go on for this long, and report every place that panics |
//! | `TORCHLIT_FUZZ_FROM` | The number of the first run |
//! | `TORCHLIT_FUZZ_RUNS` | How many runs to make |

pub mod bytes;
pub mod containers;
pub mod files;
#[cfg(feature = "games")]
pub mod games;
pub mod reference;
mod runner;
pub mod text;

pub use fastrand::Rng;
pub use runner::fuzz;

/// One of the items, which must not be empty.
pub fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> &'a T {
    &items[rng.usize(..items.len())]
}

/// How many changes to make: most often one, since each may get the input refused.
fn some(rng: &mut Rng) -> usize {
    *pick(&[1, 1, 1, 1, 2, 2, 3, 4, 8, 20], rng)
}
