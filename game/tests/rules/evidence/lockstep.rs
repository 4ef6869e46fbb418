//! Plays a recording beside its trace, and explains the first row that differs.

use std::cell::RefCell;
use std::fmt::Write;
use std::path::Path;

use torchlit_game::Game;
use torchlit_game::recording::{Replay, Row, Script, Tracer};

use super::{bytes, unzipped};

pub struct Recording {
    pub script: Script,
    trace: String,
}

impl Recording {
    pub fn read(folder: &Path) -> Self {
        let script = String::from_utf8(bytes(&folder.join("inputs.txt")))
            .unwrap()
            .parse()
            .unwrap();
        Self {
            script,
            trace: unzipped(&folder.join("ticks.tsv.gz")),
        }
    }

    pub fn rows(&self) -> usize {
        self.trace.lines().count() - 1
    }

    /// Gives the game at the start of the input phase after the last row. `their_log` gives the
    /// text of the original's log that covers a tick.
    pub fn follow(&self, start: &Game, their_log: impl Fn(u32) -> String) -> Result<Game, String> {
        let mut rows = self.trace.lines();
        assert_eq!(rows.next(), Some(Row::HEADER));
        let mut run = Run::new(start, &self.script);
        let mut ours = String::new();
        for (count, theirs) in rows.enumerate() {
            ours.clear();
            write!(ours, "{}", run.next_row()).unwrap();
            if ours != theirs {
                let tick = start.now() + count as u32;
                return Err(self.explain(start, tick, &ours, theirs, &their_log(tick)));
            }
        }
        Ok(run.game)
    }

    fn explain(
        &self,
        start: &Game,
        tick: u32,
        ours: &str,
        theirs: &str,
        their_log: &str,
    ) -> String {
        let mut report = format!("tick {tick} is the first to differ\n");
        let columns = Row::HEADER
            .split('\t')
            .zip(ours.split('\t').zip(theirs.split('\t')));
        for (column, (ours, theirs)) in columns.filter(|(_, (ours, theirs))| ours != theirs) {
            writeln!(report, "  {column}: ours {ours}, the original's {theirs}").unwrap();
        }
        report += "inputs:\n";
        for line in self
            .script
            .lines
            .iter()
            .filter(|line| line.tick.abs_diff(tick) <= 3)
        {
            writeln!(report, "  {} {}", line.tick, line.input).unwrap();
        }

        let mut run = Run::new(start, &self.script);
        (start.now()..tick).for_each(|_| _ = run.next_row());
        report += "our draws and events:\n";
        report += &logged(|| _ = run.next_row());
        report += "the original's:\n";
        let stamp = format!("{tick} ");
        for line in their_log
            .lines()
            .filter_map(|line| line.strip_prefix(&stamp))
        {
            writeln!(report, "  {line}").unwrap();
        }
        report
    }
}

struct Run {
    game: Game,
    replay: Replay,
    tracer: Tracer,
}

impl Run {
    fn new(start: &Game, script: &Script) -> Self {
        Self {
            game: start.clone(),
            replay: Replay::new(script.clone(), start),
            tracer: Tracer::default(),
        }
    }

    fn next_row(&mut self) -> Row {
        while let Some(input) = self.replay.next_due(&self.game) {
            input.apply(&mut self.game);
        }
        self.game.run_events();
        self.game.effects().for_each(drop);
        self.tracer.finish_tick(&mut self.game)
    }
}

thread_local! {
    static LOG: RefCell<Option<String>> = const { RefCell::new(None) };
}

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LOG.with_borrow_mut(|log| log.as_mut().map(|log| writeln!(log, "  {}", record.args())));
    }

    fn flush(&self) {}
}

/// What this thread logs during `work`.
fn logged(work: impl FnOnce()) -> String {
    _ = log::set_logger(&Logger);
    log::set_max_level(log::LevelFilter::Trace);
    LOG.set(Some(String::new()));
    work();
    LOG.take().unwrap()
}
