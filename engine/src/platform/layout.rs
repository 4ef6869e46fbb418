//! Asking the desktop what the keys type, before any of them is pressed.

use torchlit_app::input::Key;
use winit::event_loop::ActiveEventLoop;

/// Only X11 can be asked. Elsewhere each key is learned when it is first pressed.
#[cfg(target_os = "linux")]
pub fn keys(event_loop: &ActiveEventLoop) -> Vec<(Key, char)> {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X's key codes are the kernel's plus this. The keys that type come early among them.
    const FIRST: u8 = 8;
    const COUNT: u8 = 64;

    let ask = || {
        let (server, _) = x11rb::connect(None).ok()?;
        server.get_keyboard_mapping(FIRST, COUNT).ok()?.reply().ok()
    };
    let Some(mapping) = event_loop.is_x11().then(ask).flatten() else {
        return Vec::new();
    };
    let symbols = (mapping.keysyms.iter()).step_by(mapping.keysyms_per_keycode.max(1).into());
    let keys = symbols.zip(0..).filter_map(|(&symbol, code)| {
        // Up to 255, a key symbol is the character of that number.
        let typed = u8::try_from(symbol).ok().filter(|&typed| typed > b' ')?;
        let key = super::translate::position(PhysicalKey::from_scancode(code));
        Some((key, typed.into()))
    });
    keys.collect()
}

#[cfg(not(target_os = "linux"))]
pub fn keys(_: &ActiveEventLoop) -> Vec<(Key, char)> {
    Vec::new()
}
