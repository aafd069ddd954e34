//! The difficulties that have been worked out for other people's levels, since each takes seconds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;

const MOST_LEVELS: usize = 8192;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ratings {
    /// The release that rated them. Another's model player may disagree.
    release: String,
    /// In tenths, by the level's hash. Zero is a level whose goal cannot be reached.
    levels: BTreeMap<String, u8>,
}

impl Stored for Ratings {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl Ratings {
    pub fn tenths_of(&self, hash: &str) -> Option<u8> {
        self.levels.get(hash).copied().filter(|&tenths| self.release == RELEASE && tenths <= 100)
    }

    pub fn set(&mut self, hash: String, tenths: u8) {
        if self.release != RELEASE || self.levels.len() >= MOST_LEVELS {
            *self = Self { release: RELEASE.to_owned(), levels: BTreeMap::new() };
        }
        self.levels.insert(hash, tenths);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frozen_sample_reads_and_only_this_releases_figures_count() {
        let mut ratings = Ratings::from_bytes(include_bytes!("../../tests/samples/ratings-1.toml")).unwrap();
        assert_eq!((ratings.levels["00000000000000aa"], ratings.tenths_of("00000000000000aa")), (34, None));
        ratings.set("bb".to_owned(), 57);
        assert_eq!(["00000000000000aa", "bb"].map(|hash| ratings.tenths_of(hash)), [None, Some(57)]);
    }
}
