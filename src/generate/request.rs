//! What is asked of the generator.

use super::dice::Dice;
use super::strain::Strain;
use crate::base::text::excerpt;
use crate::level::Theme;

/// The rating to plan for, by difficulty. No level with a jump in it rates 1.0, and few pieces are harsh enough for 9.0.
const AIMS: [f64; 9] = [1.6, 2.2, 3.0, 4.0, 5.0, 6.0, 7.1, 8.0, 8.6];

/// Everything that decides a generated level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    seed: String,
    difficulty: u8,
    pub(super) theme: Option<Theme>,
}

impl Request {
    /// Any text is a seed. A difficulty outside 1 to 9 counts as the nearer of those.
    pub fn new(seed: &str, difficulty: u8) -> Self {
        Self { seed: seed.to_owned(), difficulty: difficulty.clamp(1, 9), theme: None }
    }

    /// The same in a built-in theme, such as `reef`. Nothing, if there is no such theme.
    pub fn with_theme(self, name: &str) -> Option<Self> {
        let theme = Theme::named(name).filter(|&theme| Theme::built_in().any(|known| known == theme))?;
        Some(Self { theme: Some(theme), ..self })
    }

    pub(super) fn dice(&self) -> Dice {
        Dice::new((self.seed.as_str(), self.difficulty))
    }

    /// What to plan for.
    pub(super) fn target(&self) -> Strain {
        Strain::of_rating(self.aim())
    }

    fn aim(&self) -> f64 {
        AIMS[usize::from(self.difficulty) - 1]
    }

    /// For the level's first comment.
    pub(super) fn credit(&self) -> String {
        format!("Generated at difficulty {} from the seed: {}", self.difficulty, excerpt(&self.seed))
    }

    /// Whether a rating is within 1 of what was asked, and within `slack` tenths of that or of the aim.
    pub(super) fn is_met_by(&self, rating: Option<f64>, slack: i32) -> bool {
        let miss = |mark: f64| rating.map_or(i32::MAX, |rating| ((rating - mark).abs() * 10.0).round() as i32);
        let asked = miss(self.difficulty.into());
        asked <= 10 && asked.min(miss(self.aim())) <= slack
    }

    /// Whether a strain is within 1 of what was asked.
    pub(super) fn allows(&self, strain: Strain) -> bool {
        let asked = f64::from(self.difficulty);
        (Strain::of_rating(asked - 1.0)..=Strain::of_rating(asked + 1.0)).contains(&strain)
    }
}
