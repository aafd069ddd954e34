//! The platform in a browser. Each module stands in for the desktop's of its name, and calls a script in `web/page/`.

pub(crate) mod clipboard;
pub(crate) mod disk;
pub(crate) mod storage;
pub(crate) mod user;
pub(crate) mod watcher;
