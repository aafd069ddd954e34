//! A code's three parts. The header and the run are each deflated, and the tiles follow as they are.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::damaged;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;

/// Of the header and the run together, unpacked.
const MOST_BYTES: usize = 1 << 20;

/// What a header is likely to repeat, the likeliest last. It is part of the format: not one byte may change.
pub(super) const DICTIONARY: &str = "\
    ジャンプ ダッシュ スピン スイッチ ゴール カギ コイン ください できる ている ません ましょう だよ。です。ます。ない。\
     again before behind between bottom cannot careful every first follow found ground here hold just little never \
    nothing only other press right secret something takes that their there they this through under until water where \
    which while will with would your Don't It's I'm You What When then from have into over down can't and the \
    without: dash, wall-jump, spin, bounce, drop\nmusic: boss\nhp: 1\nauthor: \
    chaser distance= look=briar blink beat=2 crusher teeth= return= belt wind direction=left direction=right \
    puffer jelly swift wisp lobber spider leaper climber walker hopper flyer shooter charger armoured sight= rest= \
    range= hits= round= gift move= bomb fuse= ball cracked\n ice\n water\n saw orb once=true aim=up false-wall\n \
    room name= warp pair= key colour=blue\n door colour=green\n goal exit=secret\n facing=left facing=right \
    moving-wall start=rider pause=0. phase=1. speed=60 gate open=true switch time= channel=red\n\
    theme: corner-void theme: works-furnace theme: frost-night theme: reef-deep theme: sky-dawn theme: meadow-dusk\n\
    name: The \nname-ja: \nrules: 2\ntheme: meadow\npar: 30\n\
    glyph &: friend look=gran look=bolt look=pip look=moss text=\"\n\
    glyph !: sign look=warning text=\"Spin the \" text-ja=\"。\"\nglyph ?: sign text=\"The ";

const DICTIONARIES: [&str; 2] = [DICTIONARY, ""];

pub(super) fn pack([header, run, tiles]: [&[u8]; 3]) -> Result<Vec<u8>, Finding> {
    if header.len() + run.len() > MOST_BYTES {
        return Err(too_large());
    }
    let packed: io::Result<Vec<_>> = [header, run].into_iter().zip(DICTIONARIES).map(deflate).collect();
    Ok([&packed.map_err(|_| damaged())?.concat()[..], tiles].concat())
}

/// Not every backend of flate2 takes a dictionary. Deflating one first, and dropping what that wrote, does the same.
pub(super) fn deflate((part, dictionary): (&[u8], &str)) -> io::Result<Vec<u8>> {
    let (mut encoder, mut skipped) = (DeflateEncoder::new(Vec::new(), Compression::best()), 0);
    if !dictionary.is_empty() {
        encoder.write_all(dictionary.as_bytes())?;
        encoder.flush()?;
        skipped = encoder.get_ref().len();
    }
    encoder.write_all(part)?;
    Ok(encoder.finish()?.split_off(skipped))
}

pub(super) fn unpack(mut body: &[u8]) -> Result<[Vec<u8>; 3], Finding> {
    let (mut parts, mut room) = (<[Vec<u8>; 3]>::default(), MOST_BYTES);
    for (part, dictionary) in parts.iter_mut().zip(DICTIONARIES) {
        // The dictionary goes before the stream, as a stored block that is not the last.
        let length = dictionary.len() as u16;
        let stored = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), dictionary.as_bytes()].concat();
        let decoder = DeflateDecoder::new(stored.as_slice().chain(&mut body));
        decoder.take((dictionary.len() + room + 1) as u64).read_to_end(part).map_err(|_| damaged())?;
        part.drain(..dictionary.len().min(part.len()));
        room = room.checked_sub(part.len()).ok_or_else(too_large)?;
    }
    parts[2] = body.to_vec();
    Ok(parts)
}

fn too_large() -> Finding {
    Finding::error(phrase!("fault-code-too-large", most = MOST_BYTES >> 20))
}

/// Writes a number in LEB128: seven bits to a byte, the lowest first, with the top bit set while more follow.
pub(super) fn put(bytes: &mut Vec<u8>, mut number: u32) {
    while number > 0x7f {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Reads what [`put`] wrote.
pub(super) struct Numbers<'a>(pub &'a [u8]);

impl Numbers<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Result<u32, Finding> {
        let last = self.0.iter().take(5).position(|&byte| byte <= 0x7f).ok_or_else(damaged)?;
        let bytes = self.0.split_off(..=last).unwrap_or_default();
        let number = bytes.iter().rfold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f));
        u32::try_from(number).map_err(|_| damaged())
    }
}
