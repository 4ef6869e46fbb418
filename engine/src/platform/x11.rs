//! What an X server can tell or do, and winit does not pass on.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::X11;
#[cfg(target_os = "linux")]
pub use linux::X11;

#[cfg(target_os = "linux")]
mod linux {
    use torchlit_app::input::Key;
    use winit::event_loop::ActiveEventLoop;
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use winit::platform::x11::ActiveEventLoopExtX11;
    use winit::window::WindowId;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ScreenSaver};
    use x11rb::rust_connection::RustConnection;

    use crate::platform::translate;

    pub struct X11(RustConnection);

    impl X11 {
        pub fn connect(event_loop: &ActiveEventLoop) -> Option<Self> {
            let connected = event_loop.is_x11().then(|| RustConnection::connect(None))?;
            Some(Self(connected.ok()?.0))
        }

        /// What the keys type. On other desktops each is learned when it is first pressed.
        pub fn keys(&self) -> Option<Vec<(Key, char)>> {
            /// X's key codes are the kernel's plus this. The keys that type come early among them.
            const FIRST: u8 = 8;
            const COUNT: u8 = 64;

            let mapping = self
                .0
                .get_keyboard_mapping(FIRST, COUNT)
                .ok()?
                .reply()
                .ok()?;
            let stride = mapping.keysyms_per_keycode.max(1).into();
            let symbols = mapping.keysyms.iter().step_by(stride);
            let keys = symbols.zip(0..).filter_map(|(&symbol, code)| {
                // Up to 255, a key symbol is the character of that number.
                let typed = u8::try_from(symbol).ok().filter(|&typed| typed > b' ')?;
                let key = translate::position(PhysicalKey::from_scancode(code));
                Some((key, typed.into()))
            });
            Some(keys.collect())
        }

        /// winit knows only whether it has asked for this itself.
        pub fn is_full_screen(&self, window: WindowId) -> Option<bool> {
            let atom = |name: &[u8]| Some(self.0.intern_atom(false, name).ok()?.reply().ok()?.atom);
            let (state, full) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);
            let window = u64::from(window).try_into().ok()?;
            let asked = (self.0).get_property(false, window, state, AtomEnum::ATOM, 0, 32);
            Some(asked.ok()?.reply().ok()?.value32()?.any(|it| it == full))
        }

        pub fn put_off_screen_saver(&self) {
            let _ = self.0.force_screen_saver(ScreenSaver::RESET);
            let _ = self.0.flush();
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use torchlit_app::input::Key;
    use winit::event_loop::ActiveEventLoop;
    use winit::window::WindowId;

    pub enum X11 {}

    impl X11 {
        pub fn connect(_: &ActiveEventLoop) -> Option<Self> {
            None
        }

        pub fn keys(&self) -> Option<Vec<(Key, char)>> {
            match *self {}
        }

        pub fn is_full_screen(&self, _: WindowId) -> Option<bool> {
            match *self {}
        }

        pub fn put_off_screen_saver(&self) {
            match *self {}
        }
    }
}
