//! The threads that the smooth view is lent.

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use torchlit_screen::smooth::{Alone, Crew};

/// With more, each would spend longer in waking than in painting.
const MOST_THREADS: usize = 8;

/// They are started when they are first needed, so the classic view has none.
#[derive(Default)]
pub struct Threads(std::cell::OnceCell<Option<ThreadPool>>);

impl Crew for Threads {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        match self.0.get_or_init(start) {
            Some(pool) => pool.install(|| split(pool.current_num_threads(), work)),
            None => Alone.share(work),
        }
    }
}

fn start() -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().ok()?.get();
    let builder = ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS));
    (cores > 1).then(|| builder.build().ok())?
}

/// Unlike a broadcast, this allocates nothing.
fn split(threads: usize, work: &(dyn Fn() + Sync)) {
    match threads {
        0 | 1 => work(),
        _ => drop(rayon_core::join(work, || split(threads - 1, work))),
    }
}
