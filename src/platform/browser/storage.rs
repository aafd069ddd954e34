//! Bytes by name, in the browser's local storage. That answers at once, so a write is known to have failed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use wasm_bindgen::prelude::*;

/// Where copies of dropped files lie. No folder lists it, since its name is hidden.
pub(super) const DROPPED: &str = "/.dropped/";
/// These only pass through, and would crowd out the saves.
const FLEETING: [&str; 2] = [DROPPED, "/shared/"];

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isAllowed)]
    pub(crate) fn is_allowed() -> bool;
    fn load(name: &str) -> Option<String>;
    /// False if there is no room.
    fn save(name: &str, text: &str) -> bool;
    fn erase(name: &str);
    fn names() -> Vec<String>;
}

thread_local! {
    /// What lasts only as long as the tab. Where storage is forbidden, that is everything.
    static IN_MEMORY: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default();
    static HAS_UNKEPT_WRITE: Cell<bool> = const { Cell::new(false) };
}

fn is_fleeting(name: &str) -> bool {
    FLEETING.iter().any(|folder| name.starts_with(folder))
}

fn is_stored(name: &str) -> bool {
    !is_fleeting(name) && is_allowed()
}

/// Whether, since the last call, something that the player would want kept has gone only into memory.
pub(crate) fn take_unkept_write() -> bool {
    HAS_UNKEPT_WRITE.take()
}

pub(super) fn size_of(name: &str) -> Option<u64> {
    if !is_stored(name) {
        return IN_MEMORY.with_borrow(|memory| Some(memory.get(name)?.len() as u64));
    }
    Some(load(name)?.split(' ').next()?.parse().unwrap_or_default())
}

pub(super) fn get(name: &str) -> Option<io::Result<Box<dyn Read>>> {
    if !is_stored(name) {
        return Some(Ok(Box::new(io::Cursor::new(IN_MEMORY.with_borrow(|memory| memory.get(name).cloned())?))));
    }
    let packed = load(name)?.split_once(' ').and_then(|(_, letters)| STANDARD.decode(letters).ok());
    let unpacked = packed.map(|packed| Box::new(DeflateDecoder::new(io::Cursor::new(packed))) as Box<dyn Read>);
    Some(unpacked.ok_or_else(|| io::Error::new(ErrorKind::InvalidData, "the browser's copy is damaged")))
}

/// It is stored as its size, a space, and its bytes deflated and in base 64.
pub(super) fn set(name: &str, bytes: &[u8]) -> io::Result<()> {
    if !is_stored(name) {
        HAS_UNKEPT_WRITE.set(HAS_UNKEPT_WRITE.get() || !is_fleeting(name));
        IN_MEMORY.with_borrow_mut(|memory| memory.insert(name.to_owned(), bytes.to_owned()));
        return Ok(());
    }
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes)?;
    if save(name, &format!("{} {}", bytes.len(), STANDARD.encode(packer.finish()?))) {
        Ok(())
    } else {
        Err(io::Error::new(ErrorKind::StorageFull, "the browser's storage is full"))
    }
}

pub(super) fn remove(name: &str) {
    if is_stored(name) { erase(name) } else { IN_MEMORY.with_borrow_mut(|memory| _ = memory.remove(name)) }
}

pub(super) fn all_names() -> Vec<String> {
    IN_MEMORY.with_borrow(|memory| memory.keys().cloned().chain(names()).collect())
}
