//! Turns the time between frames into whole ticks.

use std::time::Duration;

/// All in ticks.
const STALL: f64 = 6.0;
/// A frame gets the ticks that its length suggests until the game is this far from the clock.
const SLACK: f64 = 0.75;
/// This much error is forgiven each frame, so a screen within 0.3% of 60 Hz gets one tick every frame.
const FORGIVEN: f64 = 0.003;
/// Waking this early lets a screen's own pace take over from the timer.
const EARLY: f64 = 0.06;
const TICKS_A_SECOND: f64 = 60.0;

#[derive(Default)]
pub(crate) struct Pacer {
    /// How far the game is behind the clock, in ticks.
    behind: f64,
}

impl Pacer {
    /// How many ticks to play in a frame that starts `elapsed` after the one before.
    pub fn ticks(&mut self, elapsed: Duration) -> u32 {
        let elapsed = elapsed.as_secs_f64() * TICKS_A_SECOND;
        if elapsed > STALL {
            self.behind = 0.0;
            return 1;
        }
        self.behind += elapsed;
        let ticks =
            if (self.behind - elapsed.round()).abs() < SLACK { elapsed.round() } else { self.behind.round().max(0.0) };
        self.behind -= ticks;
        self.behind -= self.behind.clamp(-FORGIVEN, FORGIVEN);
        ticks as u32
    }

    /// From the start of this frame until the next tick is due.
    pub fn until_next(&self) -> Duration {
        Duration::from_secs_f64((1.0 - EARLY - self.behind).max(0.0) / TICKS_A_SECOND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::digest::stable_hash;

    /// The ticks of each frame, when frames start up to `jitter` seconds late.
    fn paced(hertz: f64, jitter: f64, frames: u32) -> Vec<u32> {
        let start = |frame: u32| f64::from(frame) / hertz + jitter * (stable_hash(frame) % 100) as f64 / 100.0;
        let mut pacer = Pacer::default();
        (0..frames).map(|frame| pacer.ticks(Duration::from_secs_f64(start(frame + 1) - start(frame)))).collect()
    }

    #[test]
    fn a_screen_near_60_hz_gets_exactly_one_tick_every_frame() {
        for hertz in [59.94, 60.0, 60.05] {
            assert!(paced(hertz, 0.003, 36_000).iter().all(|&ticks| ticks == 1), "{hertz} Hz");
        }
    }

    #[test]
    fn any_frame_rate_plays_60_ticks_a_second_within_one_percent() {
        for hertz in [20, 30, 50, 75, 120, 144, 240] {
            let ticks: u32 = paced(hertz.into(), 0.003, hertz * 60).iter().sum();
            assert!(ticks.abs_diff(3600) <= 36, "{ticks} ticks in a minute at {hertz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let mut pacer = Pacer::default();
        assert_eq!([5000, 17, 17].map(|millis| pacer.ticks(Duration::from_millis(millis))), [1, 1, 1]);
    }

    #[test]
    fn waiting_for_the_next_tick_gives_one_tick_a_frame() {
        let (mut pacer, mut total) = (Pacer::default(), Duration::ZERO);
        for _ in 0..3600 {
            total += pacer.until_next();
            assert_eq!(pacer.ticks(pacer.until_next()), 1);
        }
        assert!((59.7..60.0).contains(&total.as_secs_f64()), "{total:?}");
    }
}
