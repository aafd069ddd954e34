//! What every floor speaks in: ticks, digests, lines of text and findings.

pub(crate) mod decoding;
pub(crate) mod digest;
pub(crate) mod embedded;
pub(crate) mod finding;
pub(crate) mod name;
pub(crate) mod text;
pub(crate) mod time;
