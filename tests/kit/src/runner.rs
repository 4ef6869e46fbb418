//! Making the runs, and reporting on them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

use crate::Rng;

/// Far longer than any run needs, even on a crowded machine.
const HANG: Duration = Duration::from_secs(120);

thread_local! {
    /// Where this thread last panicked, and what it said.
    static LAST_PANIC: RefCell<(String, String)> = RefCell::default();
}

/// Calls `run` with a newly seeded generator each time, and fails if it ever panics. `run` says
/// whether its input was accepted, because a fuzzer that never gets past the checks proves nothing.
pub fn fuzz(name: &str, quick_runs: u64, mut run: impl FnMut(&mut Rng) -> bool) {
    let first = setting("FROM").unwrap_or(0);
    if let Some(seconds) = setting("SECONDS") {
        return campaign(name, first, Duration::from_secs(seconds), run);
    }
    let runs = setting("RUNS").unwrap_or(quick_runs);
    let mut accepted = 0;
    for number in first..first + runs {
        let Some(was_accepted) = attempt(number, &mut run) else {
            panic!("{name}: repeat this with TORCHLIT_FUZZ_FROM={number} TORCHLIT_FUZZ_RUNS=1");
        };
        accepted += u64::from(was_accepted);
    }
    assert!(accepted > 0 || runs < quick_runs, "{name}: all was refused");
}

fn setting(name: &str) -> Option<u64> {
    let value = env::var(format!("TORCHLIT_FUZZ_{name}")).ok()?;
    Some(value.parse().expect("the fuzzer's settings are numbers"))
}

fn attempt(number: u64, run: &mut impl FnMut(&mut Rng) -> bool) -> Option<bool> {
    panic::catch_unwind(AssertUnwindSafe(|| run(&mut Rng::with_seed(number)))).ok()
}

/// Goes on past panics, so that one long session finds every kind.
fn campaign(name: &str, first: u64, length: Duration, mut run: impl FnMut(&mut Rng) -> bool) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        let message = info.payload_as_str().unwrap_or_default();
        LAST_PANIC.set((place, message.chars().take(300).collect()));
    }));
    let watchdog = watchdog(name.to_owned());
    let (start, mut slowest) = (Instant::now(), (Duration::ZERO, first));
    let (mut runs, mut accepted, mut panics) = (0, 0, BTreeMap::<String, u64>::new());
    while start.elapsed() < length {
        let (number, began) = (first + runs, Instant::now());
        watchdog.send(number).expect("the watchdog listens");
        if let Some(was_accepted) = attempt(number, &mut run) {
            accepted += u64::from(was_accepted);
        } else {
            let (place, message) = LAST_PANIC.take();
            if !panics.contains_key(&place) {
                println!("{name}: run {number} panicked at {place}: {message}");
            }
            *panics.entry(place).or_default() += 1;
        }
        slowest = slowest.max((began.elapsed(), number));
        runs += 1;
    }
    panic::set_hook(usual_hook);
    let (time, number) = slowest;
    println!("{name}: {runs} runs, {accepted} accepted; the slowest, {number}, took {time:.1?}");
    assert!(panics.is_empty(), "{name}: {panics:#?}");
}

/// Is told each run's number, and ends the process if the next does not follow.
fn watchdog(name: String) -> mpsc::Sender<u64> {
    let (sender, numbers) = mpsc::channel();
    thread::spawn(move || {
        let (mut latest, mut since) = (0, Instant::now());
        loop {
            // Napping spares quick runs the cost of waking this thread.
            thread::sleep(Duration::from_millis(100));
            match numbers.recv_timeout(HANG.saturating_sub(since.elapsed())) {
                Ok(number) => latest = numbers.try_iter().last().unwrap_or(number),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // The test harness would swallow `eprintln!`.
                    _ = writeln!(io::stderr(), "{name}: run {latest} hangs");
                    process::exit(1);
                }
            }
            since = Instant::now();
        }
    });
    sender
}
