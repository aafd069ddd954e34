//! The hero's moves, which a level may withhold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Jump,
    Spin,
    Dash,
    WallJump,
    Drop,
    Bounce,
    /// A faster or higher jump out of a dash.
    Leap,
    /// Speed that bounces build.
    Chain,
    /// The fast fall, and the higher bounce out of it.
    Dive,
    /// Those three, and all other speed that lasts from one move into the next.
    Momentum,
}

impl Move {
    pub const ALL: [Self; 10] = [
        Self::Jump,
        Self::Spin,
        Self::Dash,
        Self::WallJump,
        Self::Drop,
        Self::Bounce,
        Self::Leap,
        Self::Chain,
        Self::Dive,
        Self::Momentum,
    ];

    /// As a header spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Spin => "spin",
            Self::Dash => "dash",
            Self::WallJump => "wall-jump",
            Self::Drop => "drop",
            Self::Bounce => "bounce",
            Self::Leap => "leap",
            Self::Chain => "chain",
            Self::Dive => "dive",
            Self::Momentum => "momentum",
        }
    }
}

/// A set of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Moves(u16);

impl Moves {
    pub const fn with(self, member: Move) -> Self {
        Self(self.0 | 1 << member as u16)
    }

    pub const fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub const fn contains(self, member: Move) -> bool {
        self.0 & 1 << member as u16 != 0
    }

    pub const fn bits(self) -> u16 {
        self.0
    }
}
