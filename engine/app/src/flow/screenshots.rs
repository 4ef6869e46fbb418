//! Keeping a picture of the screen.

use std::io::ErrorKind;
use std::path::PathBuf;

use torchlit_assets::failure::{Failure, InFile};

use super::App;
use crate::host::Host;

impl App {
    pub(super) fn take_screenshot(&mut self) {
        let png = self.screenshot();
        match keep(&*self.host, &png) {
            Ok(path) => self.announce(format!("SCREENSHOT KEPT AS {}", path.display())),
            Err(failure) => self.complain("NO SCREENSHOT WAS TAKEN", &failure),
        }
    }
}

fn keep(host: &dyn Host, png: &[u8]) -> Result<PathBuf, Failure> {
    let (day, mut number) = (host.local_time(host.now()).format("%F"), 0);
    loop {
        number += 1;
        let path = host
            .home()
            .screenshots
            .join(format!("{day}-{number:03}.png"));
        if host.modified(&path).is_some() {
            continue;
        }
        match host.create(&path, png) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return outcome.in_file(&path).map(|()| path),
        }
    }
}
