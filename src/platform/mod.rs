//! The one seam to the system. Only this folder and the engine name a file system, a thread or a clock.

pub(crate) mod files;
