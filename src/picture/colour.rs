//! The palette of `assets/palette.hex`, by name.

/// Red, green, blue and alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const INK: Self = Self::hex(0x0d0b1a);
    pub const NIGHT: Self = Self::hex(0x1c1a33);
    pub const DUSK: Self = Self::hex(0x2c2a52);
    pub const SLATE: Self = Self::hex(0x453f78);
    pub const VIOLET: Self = Self::hex(0x6a5fa3);
    pub const LILAC: Self = Self::hex(0x9d8fd0);
    pub const MIST: Self = Self::hex(0xd6cdf0);
    pub const WHITE: Self = Self::hex(0xfff8ec);
    pub const TAN: Self = Self::hex(0xc08552);
    pub const WINE: Self = Self::hex(0x7a1f3d);
    pub const RED: Self = Self::hex(0xd1344b);
    pub const ORANGE: Self = Self::hex(0xf5793b);
    pub const GOLD: Self = Self::hex(0xffc93c);
    pub const LEMON: Self = Self::hex(0xfff08c);
    pub const GREEN: Self = Self::hex(0x7fc94f);
    pub const LIME: Self = Self::hex(0xc8ec7a);
    pub const SKY: Self = Self::hex(0x4fb0dc);
    pub const ICE: Self = Self::hex(0xa0e6ee);
    pub const PINK: Self = Self::hex(0xff8fae);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same colour, covering `alpha` 255ths of what is behind it.
    pub const fn faded(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    pub const fn alpha(self) -> u8 {
        self.0[3]
    }

    /// This colour painted over another. The bytes are mixed as they stand and rounded, as on the GPU.
    #[inline]
    pub fn over(self, under: Self) -> Self {
        match (self.alpha(), under.alpha()) {
            (0, _) => under,
            (u8::MAX, _) | (_, 0) => self,
            (top, bottom) => {
                let (top, bottom) = (u32::from(top) * 255, u32::from(bottom) * u32::from(255 - top));
                let mix = |part: usize| {
                    let sum = u32::from(self.0[part]) * top + u32::from(under.0[part]) * bottom;
                    ((sum + (top + bottom) / 2) / (top + bottom)) as u8
                };
                Self([mix(0), mix(1), mix(2), ((top + bottom) / 255) as u8])
            }
        }
    }
}
