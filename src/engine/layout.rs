//! Asks the system what the keyboard's active layout prints on each key.

use crate::shell::input::Labels;

/// X11 can be asked, also under Wayland. Elsewhere a label is learnt when its key is first pressed.
#[cfg(target_os = "linux")]
pub(super) fn read_into(labels: &mut Labels) -> Option<()> {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};

    /// X11 numbers keys from here, where the kernel starts at 0.
    const FIRST_KEYCODE: u32 = 8;
    const UNICODE_KEYSYMS: u32 = 0x0100_0000;

    let (connection, _) = x11rb::connect(None).ok()?;
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let (keyboard, none) = (ID::USE_CORE_KBD.into(), MapPart::default());
    let state = connection.xkb_get_state(keyboard).ok()?.reply().ok()?;
    // One part whole, so every range is left empty.
    let request = connection.xkb_get_map(
        keyboard,
        MapPart::KEY_SYMS,
        none,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0u16.into(),
        0,
        0,
        0,
        0,
        0,
        0,
    );
    let mapping = request.ok()?.reply().ok()?;
    for (keycode, key) in (u32::from(mapping.first_key_sym)..).zip(mapping.map.syms_rtrn?) {
        // Each layout is a group. A key that has fewer of them goes round.
        let groups = key.syms.chunks(usize::from(key.width).max(1));
        let Some(&[symbol, ..]) = groups.cycle().nth(u8::from(state.group).into()) else {
            continue;
        };
        let code_point = if symbol < 0x100 { Some(symbol) } else { symbol.checked_sub(UNICODE_KEYSYMS) };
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
