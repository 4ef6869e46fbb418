//! Keeping a picture of the screen.

use super::App;

impl App {
    pub(super) fn take_screenshot(&mut self) {
        let png = self.screenshot();
        match (*self.host).hand_over(&self.host.home().screenshots, "", "png", &png) {
            Ok(path) => self.announce(format!("SCREENSHOT KEPT AS {}", path.display())),
            Err(failure) => self.complain("NO SCREENSHOT WAS TAKEN", &failure),
        }
    }
}
