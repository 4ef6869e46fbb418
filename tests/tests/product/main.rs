//! Tests that use the `torchlit` program as a player or a script would.

mod harness;

mod adventure;
mod chaos;
mod choosing;
mod command_line;
mod containers;
mod controller;
mod controller_models;
mod desktop;
mod editions;
mod finding;
mod keeping;
#[cfg(target_os = "linux")]
mod limits;
mod making_dungeons;
mod newcomer;
mod outputs;
mod recordings;
mod run;
mod structure;
mod toolbox;
mod window;
