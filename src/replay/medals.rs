//! The four times of a level, derived from two runs of it.

use crate::base::time::Ticks;

const TENTH_OF_A_SECOND: u32 = Ticks::SECOND.0 / 10;

/// A later one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    Ghost,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Ghost];

    pub const fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "ghost"][self as usize]
    }
}

/// The slowest time that earns each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MedalTimes([Ticks; 4]);

impl MedalTimes {
    /// Silver is the steady run's time, bronze half as long again, and gold midway to the fastest.
    /// Each is rounded up to a tenth of a second that is slower than the next medal's time.
    pub fn between(fastest: Ticks, steady: Ticks) -> Self {
        let above = |next: Ticks, time: u32| Ticks(time.max(next.0 + 1).next_multiple_of(TENTH_OF_A_SECOND));
        let gold = above(fastest, fastest.0.midpoint(steady.0));
        let silver = above(gold, steady.0);
        Self([above(silver, steady.0 * 3 / 2), silver, gold, fastest])
    }

    pub fn of(self, medal: Medal) -> Ticks {
        self.0[medal as usize]
    }

    /// The best that a time earns.
    pub fn earned_by(self, time: Ticks) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time <= self.of(medal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_times_follow_the_stated_method() {
        let times = MedalTimes::between(Ticks(1201), Ticks(1803));
        assert_eq!(Medal::ALL.map(|medal| times.of(medal).to_string()), ["0:45.10", "0:30.10", "0:25.10", "0:20.01"]);
    }

    #[test]
    fn any_two_runs_give_four_times_in_strict_order_that_those_runs_earn() {
        for (fastest, steady) in (1..90).flat_map(|fastest| (1..90).map(move |steady| (Ticks(fastest), Ticks(steady))))
        {
            let times = MedalTimes::between(fastest, steady);
            assert!(times.0.is_sorted_by(|slower, faster| slower > faster), "{times:?}");
            assert!(times.earned_by(steady) >= Some(Medal::Silver), "{times:?}");
            for medal in Medal::ALL {
                assert_eq!(times.earned_by(times.of(medal)), Some(medal));
                assert!(times.earned_by(times.of(medal) + Ticks(1)) < Some(medal) && fastest <= times.of(medal));
            }
        }
    }
}
