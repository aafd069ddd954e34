//! Which rules a level was made for. It keeps them for ever.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edition {
    /// For a level that does not say.
    #[default]
    One = 1,
    Two = 2,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    /// What a new level gets.
    pub const NEWEST: Self = Self::Two;

    /// As a header and a replay spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
        }
    }
}
