//! Asks the system what the keyboard's layout prints on each key.

use crate::shell::input::Labels;

/// X11 can be asked, also under Wayland. Elsewhere a label is learnt when its key is first pressed.
#[cfg(target_os = "linux")]
pub(super) fn read_into(labels: &mut Labels) -> Option<()> {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X11 numbers keys from here, where the kernel starts at 0.
    const FIRST_KEYCODE: u32 = 8;
    const UNICODE_KEYSYMS: u32 = 0x0100_0000;

    let (connection, _) = x11rb::connect(None).ok()?;
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    let mapping = connection.get_keyboard_mapping(first, last.saturating_sub(first)).ok()?.reply().ok()?;
    for (keycode, symbols) in
        (u32::from(first)..).zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)))
    {
        let code_point = if symbols[0] < 0x100 { Some(symbols[0]) } else { symbols[0].checked_sub(UNICODE_KEYSYMS) };
        if let Some(character) = code_point.and_then(char::from_u32) {
            let key = PhysicalKey::from_scancode(keycode.saturating_sub(FIRST_KEYCODE));
            labels.learn(bevy::winit::converters::convert_physical_key_code(key), character);
        }
    }
    Some(())
}

#[cfg(not(target_os = "linux"))]
pub(super) fn read_into(_: &mut Labels) -> Option<()> {
    None
}
