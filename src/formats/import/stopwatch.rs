//! A limit on the time that unpacking one file may take.
//!
//! The limit on unpacked size is not enough: millions of empty blocks unpack to nothing, very slowly.

use std::cell::{Cell, OnceCell};
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::time::Duration;

use crate::base::phrase::{Phrase, phrase};
use crate::platform::clock::Moment;

/// Ordinary maps pack into less, so a busy machine cannot make them fail.
const UNTIMED_BYTES: usize = 256 << 10;
const BYTES_BETWEEN_LOOKS: usize = 16 << 10;

pub(in crate::formats) struct Stopwatch {
    limit: Duration,
    bytes: Cell<usize>,
    start: OnceCell<Moment>,
    is_over: Cell<bool>,
}

impl Default for Stopwatch {
    fn default() -> Self {
        Self::new(Duration::from_millis(1500))
    }
}

impl Stopwatch {
    fn new(limit: Duration) -> Self {
        Self { limit, bytes: Cell::new(0), start: OnceCell::new(), is_over: Cell::new(false) }
    }

    /// Packed bytes that can no longer be read once the time is up.
    pub fn timing<'a>(&'a self, packed: &'a [u8]) -> Timed<'a> {
        Timed { stopwatch: self, packed: Cursor::new(packed) }
    }

    /// What to say instead of a decoder's error, if time was the cause.
    pub fn refusal(&self) -> Option<Phrase> {
        self.is_over.get().then(|| phrase!("fault-slow-unpacking", seconds = self.limit.as_secs_f32().to_string()))
    }
}

pub(in crate::formats) struct Timed<'a> {
    stopwatch: &'a Stopwatch,
    packed: Cursor<&'a [u8]>,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Stopwatch { limit, bytes, start, is_over } = self.stopwatch;
        let length = self.packed.read(buffer)?;
        let before = bytes.replace(bytes.get().saturating_add(length));
        if before > UNTIMED_BYTES && before / BYTES_BETWEEN_LOOKS != bytes.get() / BYTES_BETWEEN_LOOKS {
            is_over.set(start.get_or_init(Moment::now).elapsed() >= *limit);
        }
        if is_over.get() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(length) }
    }
}

impl Seek for Timed<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.packed.seek(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_time_left_only_a_small_file_can_be_read() {
        let (stopwatch, part) = (Stopwatch::new(Duration::ZERO), vec![0; UNTIMED_BYTES]);
        let read = || io::copy(&mut stopwatch.timing(&part), &mut io::sink()).is_ok();
        assert_eq!((read(), stopwatch.refusal()), (true, None));
        assert_eq!((read(), stopwatch.refusal().unwrap().to_string().contains("limit")), (false, true));
    }
}
