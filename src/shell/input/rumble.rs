//! How hard and how long a gamepad shakes.

use std::time::Duration;

/// From the least to the most. Of two in one tick, the greater is felt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rumble {
    #[default]
    None,
    Tap,
    Knock,
    Blow,
    Quake,
}

/// What a gamepad's two motors do, each from 0 to 1.
pub(crate) struct Motors {
    pub strong: f32,
    pub weak: f32,
    pub duration: Duration,
}

impl Rumble {
    pub fn motors(self) -> Option<Motors> {
        // The driver changes a motor only every 50 ms, so a shorter time could be missed.
        let (strong, weak, milliseconds) = match self {
            Self::None => return None,
            Self::Tap => (0.0, 0.4, 60),
            Self::Knock => (0.3, 0.5, 100),
            Self::Blow => (0.65, 0.5, 160),
            Self::Quake => (1.0, 0.6, 320),
        };
        Some(Motors { strong, weak, duration: Duration::from_millis(milliseconds) })
    }
}
