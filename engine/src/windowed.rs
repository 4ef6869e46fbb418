//! `torchlit` for a double click on Windows, where a program either always has a console or never.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    borrow_console();
    torchlit::main()
}

/// Prints in the console that it was started from, if there is one.
#[cfg(windows)]
fn borrow_console() {
    use std::os::windows::io::AsRawHandle;

    // Attaching would undo a redirection.
    if std::io::stdout().as_raw_handle().is_null() {
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}
