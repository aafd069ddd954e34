//! Turns the time between frames into whole refreshes of the screen, and those into ticks.

use std::time::Duration;

use crate::picture::Lag;

const STALL: Duration = Duration::from_millis(100);
/// These three are in refreshes. A frame lasts as many as it seems to until the game is this far from the clock.
const SLACK: f64 = 0.75;
/// This much error is forgiven each frame, so a screen within 0.3% of its rate gets one refresh every frame.
const FORGIVEN: f64 = 0.003;
/// Waking this early lets a screen's own pace take over from the timer.
const EARLY: f64 = 0.06;

/// How often a screen refreshes, in thousandths of a hertz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate(u32);

impl Rate {
    const TICKS: Self = Self(60_000);

    /// A rate that no screen has counts as 60 Hz. One near a multiple or a half of that counts as exactly so.
    pub fn reported(millihertz: Option<u32>) -> Self {
        let Some(rate) = millihertz.filter(|rate| (20_000..=1_000_000).contains(rate)) else {
            return Self::TICKS;
        };
        let half = Self::TICKS.0 / 2;
        let round = (rate + half / 2) / half * half;
        Self(if f64::from(rate.abs_diff(round)) <= FORGIVEN * f64::from(round) { round } else { rate })
    }

    fn hertz(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

pub(crate) struct Pacer {
    rate: Rate,
    /// How far the game is behind the clock, in refreshes.
    behind: f64,
    /// How far the last tick is ahead of the picture. A tick is `rate` of these, and a refresh 60,000.
    ahead: u32,
}

impl Default for Pacer {
    fn default() -> Self {
        Self::new(Rate::TICKS)
    }
}

impl Pacer {
    pub fn new(rate: Rate) -> Self {
        Self { rate, behind: 0.0, ahead: 0 }
    }

    pub fn rate(&self) -> Rate {
        self.rate
    }

    /// How many ticks to play in a frame that starts `elapsed` after the one before.
    pub fn ticks(&mut self, elapsed: Duration) -> u32 {
        if elapsed > STALL {
            *self = Self::new(self.rate);
            return 1;
        }
        let passed = self.refreshes(elapsed) * Rate::TICKS.0;
        // A tick is played as soon as the picture starts on its way there.
        let ticks = passed.saturating_sub(self.ahead).div_ceil(self.rate.0);
        self.ahead = self.ahead + ticks * self.rate.0 - passed;
        ticks
    }

    /// Frames start unevenly, but are shown on the screen's beat, so it is the beats that count.
    fn refreshes(&mut self, elapsed: Duration) -> u32 {
        let elapsed = elapsed.as_secs_f64() * self.rate.hertz();
        self.behind += elapsed;
        let likely = [1.0, elapsed.round()].into_iter().find(|count| (self.behind - count).abs() < SLACK);
        let refreshes = likely.unwrap_or(self.behind.round().max(0.0));
        self.behind -= refreshes;
        self.behind -= self.behind.clamp(-FORGIVEN, FORGIVEN);
        refreshes as u32
    }

    /// Where this frame lies before the last tick. Nothing, on a screen whose every frame falls on a tick.
    pub fn lag(&self) -> Option<Lag> {
        (!Rate::TICKS.0.is_multiple_of(self.rate.0)).then(|| Lag::of(self.ahead, self.rate.0))
    }

    /// From the start of this frame until the next is due.
    pub fn until_next(&self) -> Duration {
        Duration::from_secs_f64((1.0 - EARLY - self.behind).max(0.0) / self.rate.hertz())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::digest::stable_hash;

    fn pacer(hertz: f64) -> Pacer {
        Pacer::new(Rate::reported(Some((hertz * 1000.0) as u32)))
    }

    /// The ticks and the lag of each frame, when frames start up to 3 ms late.
    fn paced(mut pacer: Pacer, hertz: f64, frames: u32) -> Vec<(u32, Option<Lag>)> {
        let start = |frame: u32| f64::from(frame) / hertz + 0.003 * (stable_hash(frame) % 100) as f64 / 100.0;
        let elapsed = |frame: u32| Duration::from_secs_f64(start(frame + 1) - start(frame));
        (0..frames).map(|frame| (pacer.ticks(elapsed(frame)), pacer.lag())).collect()
    }

    #[test]
    fn a_screen_near_60_hz_gets_exactly_one_tick_every_frame_and_shows_it_at_once() {
        for (hertz, reported) in [59.94, 60.0, 60.05].into_iter().flat_map(|hertz| [(hertz, hertz), (hertz, 0.0)]) {
            assert!(paced(pacer(reported), hertz, 36_000).iter().all(|&frame| frame == (1, None)), "{hertz} Hz");
        }
    }

    #[test]
    fn on_any_other_screen_every_frame_moves_the_picture_on_by_the_same_time() {
        for hertz in [50.0, 75.0, 90.0, 119.88, 120.0, 143.86, 144.0, 165.0] {
            let (mut played, mut shown) = (0, 0.0);
            for (ticks, lag) in paced(pacer(hertz), hertz, 36_000) {
                played += ticks;
                let lag = f64::from(lag.unwrap().part_of(1000)) / 1000.0;
                let step = f64::from(played) - lag - shown;
                assert!((step - 60.0 / hertz).abs() < 0.005, "a step of {step} ticks at {hertz} Hz");
                // The frame that plays a tick already shows some of it.
                assert!((0.0..=1.0).contains(&lag) && (ticks > 0 || lag <= 1.005 - 60.0 / hertz));
                shown += step;
            }
        }
    }

    #[test]
    fn at_120_hz_every_second_frame_shows_a_tick_as_it_is() {
        let frames = [(1, Some(Lag::of(1, 2))), (0, Some(Lag::of(0, 2)))];
        assert_eq!(paced(pacer(119.88), 119.88, 2000), frames.repeat(1000));
    }

    #[test]
    fn any_frame_rate_on_any_screen_plays_60_ticks_a_second_within_one_percent() {
        for screen in [30.0, 60.0, 75.0, 120.0, 144.0] {
            for hertz in [20, 30, 50, 60, 75, 120, 144].into_iter().filter(|&hertz| f64::from(hertz) <= 3.0 * screen) {
                let ticks: u32 = paced(pacer(screen), hertz.into(), hertz * 60).iter().map(|frame| frame.0).sum();
                assert!(ticks.abs_diff(3600) <= 36, "{ticks} ticks in a minute of {hertz} frames at {screen} Hz");
            }
        }
        let ticks: u32 = paced(pacer(60.0), 240.0, 240 * 60).iter().map(|frame| frame.0).sum();
        assert!(ticks.abs_diff(3600) <= 36, "{ticks}");
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let mut pacer = pacer(60.0);
        assert_eq!([5000, 17, 17].map(|millis| pacer.ticks(Duration::from_millis(millis))), [1, 1, 1]);
    }

    #[test]
    fn with_no_beat_from_the_screen_the_timer_gives_one_refresh_a_frame() {
        for hertz in [60, 75, 120, 144] {
            let (mut pacer, mut total, mut ticks) = (pacer(hertz.into()), Duration::ZERO, 0);
            for _ in 0..hertz * 60 {
                total += pacer.until_next();
                let played = pacer.ticks(pacer.until_next());
                assert!(played == 1 || (played == 0 && hertz > 60));
                ticks += played;
            }
            assert!(ticks == 3600 && (59.7..60.0).contains(&total.as_secs_f64()), "{ticks} in {total:?}");
        }
    }
}
