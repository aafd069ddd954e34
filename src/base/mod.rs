//! What every floor speaks in: ticks, digests, lines of text and findings.

pub(crate) mod decoding;
pub(crate) mod digest;
pub(crate) mod embedded;
pub(crate) mod file_name;
pub(crate) mod finding;
mod gloss;
pub(crate) mod messages;
pub(crate) mod name;
pub(crate) mod phrase;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod time;
