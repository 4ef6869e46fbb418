//! A failure to start, where nobody would see it printed.

use torchlit_assets::failure::Failure;

use super::arguments::Play;

/// Opens the window after all, on the built-in adventure, to tell of it there.
pub fn show(failure: &Failure, options: &Play) {
    if options.from_desktop || is_unheard() {
        let options = Play {
            adventure: true,
            failure: Some(failure.clone()),
            ..Play::default()
        };
        // If there can be no window, what has been printed is all that can be done.
        let _ = super::play::play(&options);
    }
}

/// A desktop sends its programs' errors to the null device, or to the socket of the system's log.
#[cfg(unix)]
fn is_unheard() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let errors = std::io::stderr();
    let file = errors.as_fd().try_clone_to_owned().map(std::fs::File::from);
    let kind = file.and_then(|it| it.metadata()).map(|it| it.file_type());
    let is_logged = std::env::var_os("JOURNAL_STREAM").is_some();
    !errors.is_terminal()
        && kind.is_ok_and(|it| it.is_char_device() || (it.is_socket() && is_logged))
}

/// A program with no console has nothing to print to.
#[cfg(windows)]
fn is_unheard() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null()
}
