//! Recordings of play: scripts of commands, and traces of the state that they lead to.
//!
//! ```
//! use torchlit_game::recording::{Input, Script};
//! use torchlit_game::{Command, Side};
//!
//! let script: Script = "tick\tmeaning\n3\tturn_left\n".parse()?;
//! assert_eq!(script.lines[0].input, Input::Command(Command::Turn(Side::Left)));
//! # Ok::<(), torchlit_game::recording::ScriptError>(())
//! ```

mod meaning;
mod replay;
mod script;
mod table;
mod trace;

pub use self::meaning::Input;
pub use self::replay::{Onward, Replay};
pub use self::script::{Line, Script, ScriptError, Sequel};
pub use self::trace::{Row, Tracer};
