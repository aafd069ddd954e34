//! How far a press is off its tick. It is a table, so that no platform's `exp` has a say.

use crate::base::digest::stable_hash;

/// The largest error.
pub(super) const REACH: i32 = 14;
pub(super) const TRIALS: usize = 128;

/// In 10,000, the presses that are later by more than 0, 1, 2… ticks. As many are earlier.
/// Nine in ten are normal with a deviation of 2.5 ticks, and the tenth is a lapse with one of 6.
const LATER: [u32; REACH as usize] = [4253, 2870, 1767, 1007, 550, 305, 181, 118, 81, 57, 40, 28, 19, 12];

/// The chance that a press is late by more than so many ticks.
pub(super) fn beyond(ticks: i32) -> f64 {
    LATER.get(ticks as usize).map_or(0.0, |&share| f64::from(share) / 10_000.0)
}

/// The errors of one press over all the trials: an even sample of the table, in an order of its own.
/// Every leap meets the same errors, so two that are alike differ by their shapes and not by luck.
pub(super) fn errors(press: usize) -> [i32; TRIALS] {
    let mut slices: [usize; TRIALS] = std::array::from_fn(|slice| slice);
    slices.sort_by_key(|&slice| stable_hash((press, slice, press)));
    slices.map(|slice| {
        let from_end = slice.min(TRIALS - 1 - slice);
        let share = ((2 * from_end + 1) * 10_000 / (2 * TRIALS)) as u32;
        let size = LATER.iter().take_while(|&&later| later > share).count() as i32;
        if slice < TRIALS / 2 { -size } else { size }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_centred_with_a_deviation_of_2_to_3_ticks_and_presses_err_apart() {
        let product = |one, other| errors(one).iter().zip(errors(other)).map(|(a, b)| a * b).sum::<i32>();
        for press in 0..5 {
            assert_eq!(errors(press).iter().sum::<i32>(), 0);
            assert!((4..=9).contains(&(product(press, press) / TRIALS as i32)));
            assert!((0..press).all(|other| product(press, other).abs() * 4 < product(press, press)));
        }
    }
}
