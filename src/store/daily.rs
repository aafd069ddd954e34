//! The daily run's history, and the levels of one day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use super::{Splits, Stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    /// The days that were finished, as `2027-01-31`.
    pub days: BTreeMap<String, Day>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Day {
    /// A run that began on the day itself was finished. Only such days make a streak.
    pub on_time: bool,
    pub best: Splits,
}

/// Their texts, so that the day stays as it was when the generator changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyLevels {
    pub levels: Vec<String>,
}

impl Stored for History {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl Stored for DailyLevels {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl History {
    pub fn day(&self, date: Date) -> Option<&Day> {
        self.days.get(&date.to_string())
    }

    /// The days in a row that end on this one.
    pub fn streak_up_to(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |date| date.previous_day());
        days.take_while(|&date| self.day(date).is_some_and(|day| day.on_time)).count()
    }

    /// Yesterday's lives on until today is over.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_up_to(today).max(today.previous_day().map_or(0, |yesterday| self.streak_up_to(yesterday)))
    }

    pub fn longest_streak(&self) -> usize {
        let on_time = self.days.iter().filter(|(_, day)| day.on_time);
        let dates: Vec<_> = on_time.filter_map(|(key, _)| date_in(key)).collect();
        dates.chunk_by(|one, next| one.next_day() == Some(*next)).map(<[Date]>::len).max().unwrap_or(0)
    }
}

fn date_in(key: &str) -> Option<Date> {
    let (year, rest) = key.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::time::Ticks;
    use crate::level::Level;

    const HISTORY_1: &[u8] = include_bytes!("../../tests/samples/daily-1.toml");
    const LEVELS_1: &[u8] = include_bytes!("../../tests/samples/daily-levels-1.toml");

    #[test]
    fn version_1_files_open_whole_and_are_damaged_if_cut_short() {
        let history = History::from_bytes(HISTORY_1).unwrap();
        let best = Splits { times: vec![Ticks(1800), Ticks(2400), Ticks(3000)], deaths: 2, assisted: true };
        assert_eq!(history.days["2026-12-30"], Day { on_time: true, best });
        let levels = DailyLevels::from_bytes(LEVELS_1).unwrap().levels;
        let names: Vec<_> = levels.iter().map(|text| Level::parse(text).unwrap().name().unwrap().to_owned()).collect();
        assert_eq!(names, ["Frozen Morning", "Frozen Noon", "Frozen Night"]);
        assert!((0..HISTORY_1.len() - 1).all(|length| History::from_bytes(&HISTORY_1[..length]).is_err()));
        assert!((0..LEVELS_1.len() - 1).all(|length| DailyLevels::from_bytes(&LEVELS_1[..length]).is_err()));
    }

    #[test]
    fn a_streak_crosses_the_new_year_waits_for_today_and_ends_at_a_day_played_late() {
        let history = History::from_bytes(HISTORY_1).unwrap();
        let days = ["2026-12-30", "2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05"];
        assert_eq!(days.map(|day| history.streak(date_in(day).unwrap())), [1, 3, 3, 1, 1, 0]);
        assert_eq!(history.longest_streak(), 3);
    }
}
