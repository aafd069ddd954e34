//! Bytes as letters and digits, with their length and a checksum.
//!
//! Base64's `_` and `-` are markup to chat programs, which eat them. With letters and digits alone, everything else
//! can be skipped in reading, so a code survives being wrapped, quoted or escaped.

use super::damaged;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::narrow;

const NAME: &str = "kado";
const VERSION: u32 = 1;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u128 = DIGITS.len() as u128;
/// 62^19 is just over 256^14.
const BLOCK_BYTES: usize = 14;
const BLOCK_DIGITS: usize = 19;
const LENGTH_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;
/// Its code is short enough to be one argument of a command on Linux and macOS.
const MOST_BYTES: usize = 64 << 10;
/// How much of a text is searched for a code. It leaves room for any wrapping of the longest.
const MOST_SEARCHED: usize = 256 << 10;
const MOST_STARTS: usize = 4;
const LABEL_DIGITS: usize = 8;

pub(crate) fn spell(body: &[u8]) -> Result<String, Finding> {
    if body.len() > MOST_BYTES {
        return Err(Finding::error(phrase!("fault-code-too-long", most = MOST_BYTES >> 10)));
    }
    let mut bytes = [&body.len().to_le_bytes()[..LENGTH_BYTES], &crc32fast::hash(body).to_le_bytes(), body].concat();
    bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
    let mut code = format!("{NAME}{VERSION}:");
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut number = block.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte));
        for _ in 0..BLOCK_DIGITS {
            code.push(DIGITS[(number % BASE) as usize].into());
            number /= BASE;
        }
    }
    Ok(code)
}

/// Whether a text has the start of a code in it, of any version.
pub(crate) fn holds_code(message: &str) -> bool {
    !starts(&unwrapped(message)).is_empty()
}

/// Enough of a code's start to tell it from others, in what a file's name may hold.
pub(super) fn label(message: &str) -> Option<String> {
    let message = unwrapped(message);
    let &(version, rest) = starts(&message).first()?;
    let start: String = rest.chars().filter(char::is_ascii_alphanumeric).take(LABEL_DIGITS).collect();
    Some(format!("{NAME}{version}-{start}"))
}

/// The first whole code. Words before it may look like the start of one.
pub(super) fn read(message: &str) -> Result<Vec<u8>, Finding> {
    let message = unwrapped(message);
    let tries = starts(&message).into_iter().map(|(version, rest)| read_from(version, rest));
    tries.min_by_key(Result::is_err).unwrap_or_else(|| Err(Finding::error(phrase!("fault-code-none"))))
}

fn read_from(version: u32, rest: &str) -> Result<Vec<u8>, Finding> {
    if version != VERSION {
        return Err(Finding::error(phrase!("fault-code-newer", version)));
    }
    let digits: Vec<_> = rest.bytes().filter_map(|letter| DIGITS.iter().position(|&digit| digit == letter)).collect();
    let first = digits.get(..BLOCK_DIGITS).ok_or_else(|| Finding::error(phrase!("fault-code-stub")))?;
    let length = block(first)?[..LENGTH_BYTES].iter().rfold(0, |length, &byte| length << 8 | usize::from(byte));
    if length > MOST_BYTES {
        return Err(damaged());
    }
    let whole = (LENGTH_BYTES + CHECKSUM_BYTES + length).div_ceil(BLOCK_BYTES) * BLOCK_DIGITS;
    let cut = || Finding::error(phrase!("fault-code-cut", missing = whole - digits.len()));
    // Words may follow a code, so its own length says where it ends.
    let blocks: Result<Vec<_>, _> = digits.get(..whole).ok_or_else(cut)?.chunks(BLOCK_DIGITS).map(block).collect();
    let bytes = blocks?.concat();
    let (checksum, rest) = bytes[LENGTH_BYTES..].split_at(CHECKSUM_BYTES);
    let (body, padding) = rest.split_at(length);
    let is_whole = checksum == crc32fast::hash(body).to_le_bytes() && padding.iter().all(|&byte| byte == 0);
    is_whole.then(|| body.to_vec()).ok_or_else(damaged)
}

fn block(digits: &[usize]) -> Result<Vec<u8>, Finding> {
    let number = digits.iter().rfold(0, |number, &digit| number * BASE + digit as u128);
    (number >> (8 * BLOCK_BYTES) == 0).then(|| number.to_le_bytes()[..BLOCK_BYTES].to_vec()).ok_or_else(damaged)
}

/// Only printable ASCII, without a quoted line's `>`, and with a link's escapes undone.
fn unwrapped(message: &str) -> String {
    let searched = &message[..message.floor_char_boundary(MOST_SEARCHED)];
    let is_kept = |letter: &char| letter.is_ascii_graphic() && *letter != '>';
    let kept: String = searched.chars().map(narrow).filter(is_kept).collect();
    let mut parts = kept.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escaped = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        plain.extend(escaped.map(char::from).filter(is_kept));
        plain += if escaped.is_some() { &part[2..] } else { part };
    }
    plain
}

/// Each version, with all that follows its colon. A phone may have given the name a capital.
fn starts(unwrapped: &str) -> Vec<(u32, &str)> {
    let start = |(place, _): (usize, &str)| {
        let after = &unwrapped[place + NAME.len()..];
        let (version, rest) = after.split_at(after.bytes().take(2).take_while(u8::is_ascii_digit).count());
        Some((version.parse().ok()?, rest.strip_prefix(':')?))
    };
    unwrapped.to_ascii_lowercase().match_indices(NAME).filter_map(start).take(MOST_STARTS).collect()
}
