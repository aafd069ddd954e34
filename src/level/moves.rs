//! The hero's moves, which a level may withhold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Jump,
    Spin,
    Dash,
    WallJump,
    Drop,
    Bounce,
}

impl Move {
    pub const ALL: [Self; 6] = [Self::Jump, Self::Spin, Self::Dash, Self::WallJump, Self::Drop, Self::Bounce];

    /// As a header spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Spin => "spin",
            Self::Dash => "dash",
            Self::WallJump => "wall-jump",
            Self::Drop => "drop",
            Self::Bounce => "bounce",
        }
    }
}

/// A set of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moves(u8);

impl Moves {
    pub const fn with(self, member: Move) -> Self {
        Self(self.0 | 1 << member as u8)
    }

    pub const fn contains(self, member: Move) -> bool {
        self.0 & 1 << member as u8 != 0
    }

    pub const fn bits(self) -> u8 {
        self.0
    }
}
