//! Real time, for budgets and the date. The simulation counts ticks and never asks.

use std::time::Duration;

use web_time::{Instant, SystemTime};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment(Instant);

impl Moment {
    pub fn now() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}

/// Since 1970 began in UTC, by the system's clock.
pub(crate) fn unix_time() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// In UTC, so that it is the same day for everyone.
#[cfg(feature = "game")]
pub(crate) fn today() -> time::Date {
    let seconds = unix_time().as_secs().try_into().unwrap_or_default();
    time::OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(time::OffsetDateTime::UNIX_EPOCH).date()
}
