//! Where messages go. On Windows a program with a window starts without a console.

/// Prints from now on in the console that started the program, if one did. What is redirected stays so.
pub(crate) fn join() {
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Shows the message in a box if standard error leads nowhere, as after a double click.
#[cfg(windows)]
pub(crate) fn show_if_unseen(message: &str) {
    use std::os::windows::io::AsRawHandle;

    use winsafe::prelude::Handle;

    if std::io::stderr().as_raw_handle().is_null() {
        let _ = winsafe::HWND::NULL.MessageBox(message, "Kado", winsafe::co::MB::ICONERROR);
    }
}

#[cfg(not(windows))]
pub(crate) fn show_if_unseen(_: &str) {}
