//! Answers to yes-or-no questions, in arithmetic coding: the likelier an answer is, the less room it takes.

/// A chance is in these parts, and is never none of them or all.
pub(super) const CERTAIN: u32 = 1 << 16;

/// The numbers that the answers so far allow, without the bytes on which they all agree.
struct Span {
    low: u32,
    high: u32,
}

impl Span {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes.
    fn split(&self, chance: u32) -> u32 {
        self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(CERTAIN)) as u32
    }

    /// `settled` gets each byte that no later answer can change.
    fn narrow(&mut self, split: u32, is_yes: bool, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if is_yes { (self.low, split) } else { (split + 1, self.high) };
        while self.low >> 24 == self.high >> 24 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

pub(super) struct Writer {
    span: Span,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn after(bytes: Vec<u8>) -> Self {
        Self { span: Span::WHOLE, bytes }
    }

    pub fn answer(&mut self, chance: u32, is_yes: bool) -> bool {
        self.span.narrow(self.span.split(chance), is_yes, |byte| self.bytes.push(byte));
        is_yes
    }

    /// One byte more, with zeros after it, is a number in the span.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.span.low >> 24) as u8 + 1);
        self.bytes
    }
}

/// Past the end it reads zeros.
pub(super) struct Reader<'a> {
    span: Span,
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut rest = bytes.iter();
        let number = u32::from_be_bytes([(); 4].map(|()| rest.next().copied().unwrap_or(0)));
        Self { span: Span::WHOLE, number, rest }
    }

    pub fn answer(&mut self, chance: u32) -> bool {
        let split = self.span.split(chance);
        let is_yes = self.number <= split;
        let shift_in = |_| self.number = self.number << 8 | u32::from(self.rest.next().copied().unwrap_or(0));
        self.span.narrow(split, is_yes, shift_in);
        is_yes
    }
}
