//! Which score a screen's music is: a pack's own, or a built-in one.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::{Arc, LazyLock, OnceLock};

use super::Score;
use crate::base::embedded::asset_text;
use crate::base::name::Name;
use crate::level::{Header, Offer, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Music {
    Title,
    Map,
    Ending,
    Named(Name),
    Level { theme: Theme, own: Option<Name>, is_fight: bool },
}

impl Music {
    pub fn of_level(header: &Header, is_fight: bool) -> Self {
        Self::Level { theme: header.theme, own: header.music, is_fight }
    }

    /// The tunes that would do, with the best first.
    fn choices(self) -> Vec<Name> {
        match self {
            Self::Title => vec![Name::known("title")],
            Self::Map => vec![Name::known("map")],
            Self::Ending => vec![Name::known("ending")],
            Self::Named(name) => vec![name],
            Self::Level { theme, own, is_fight } => {
                let calm = own.into_iter().chain(successors(Some(theme), |theme| theme.parent()).map(|theme| theme.0));
                if !is_fight {
                    return calm.collect();
                }
                calm.filter_map(|name| Name::new(&format!("{name}-boss"))).chain([Name::known("boss")]).collect()
            }
        }
    }
}

/// A pack's own tunes. Cloning it is cheap.
#[derive(Clone, Default)]
pub(crate) struct Tunes(Arc<HashMap<Name, Arc<Score>>>);

impl Tunes {
    pub fn new(scores: HashMap<Name, Arc<Score>>) -> Self {
        Self(Arc::new(scores))
    }

    pub fn score(&self, music: Music) -> Option<Arc<Score>> {
        music.choices().into_iter().find_map(|name| self.0.get(&name).cloned().or_else(|| built_in(name)))
    }
}

/// Each is read when it is first wanted.
fn built_in(name: Name) -> Option<Arc<Score>> {
    static SCORES: LazyLock<HashMap<Name, OnceLock<Option<Arc<Score>>>>> =
        LazyLock::new(|| Offer::built_in().tunes.iter().map(|&name| (name, OnceLock::new())).collect());
    SCORES
        .get(&name)?
        .get_or_init(|| Score::parse(asset_text(&format!("music/{name}.score"))).ok().map(Arc::new))
        .clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_plays_its_own_tune_or_else_its_themes_and_a_fight_the_boss_tune_of_either() {
        let score = || Arc::new(Score::parse("instrument a pulse\npattern p\na c4\nloop p").unwrap());
        let tunes = Tunes::new(["cave", "duel", "duel-boss", "sky"].map(|name| (Name::known(name), score())).into());
        let cases = [
            ("cave-dusk", "", false, "cave"),
            ("cave", "duel", false, "duel"),
            ("works", "gone", false, "works"),
            ("lake", "", false, "meadow"),
            ("cave", "", true, "boss"),
            ("cave", "duel", true, "duel-boss"),
        ];
        for (theme, own, is_fight, wanted) in cases {
            let music = Music::Level { theme: Theme::named(theme).unwrap(), own: Name::new(own), is_fight };
            let wanted = tunes.score(Music::Named(Name::known(wanted))).unwrap();
            assert!(Arc::ptr_eq(&tunes.score(music).unwrap(), &wanted), "{music:?}");
        }
        let sky = Music::Named(Name::known("sky"));
        assert_ne!(tunes.score(sky), Tunes::default().score(sky));
    }
}
