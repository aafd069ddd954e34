//! The options' page for the player's data: export, import, and the address that links start with.

mod exporting;
mod importing;
mod prompt;

use std::path::PathBuf;

use serde_json::json;

use crate::formats::share::is_address;
use crate::platform::user;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};
use exporting::Exporting;
pub(super) use importing::Importing;
use prompt::Prompt;

type Entry = (&'static str, fn(&mut Context) -> Go);

const ENTRIES: &[Entry] = &[
    ("data-export", |cx| Go::push(Exporting::new(cx))),
    ("data-import", ask_for_file),
    ("data-address", ask_for_address),
    ("menu-back", |_| Go::Back),
];

#[derive(Default)]
pub(super) struct Data {
    menu: Menu,
}

#[cfg(target_arch = "wasm32")]
fn ask_for_file(_: &mut Context) -> Go {
    user::ask_for_file();
    Go::Stay
}

/// Not every desktop can drop a file. The latest export that was downloaded is the likeliest.
#[cfg(not(target_arch = "wasm32"))]
fn ask_for_file(_: &mut Context) -> Go {
    use crate::platform::files;
    use crate::shell::arrival::Arrival;
    let downloads = user::downloads().and_then(|folder| files::list(&folder).ok()).unwrap_or_default();
    let latest = downloads.into_iter().map(|(path, _)| path).filter(|path| Importing::takes(path)).max();
    Go::push(Prompt::new(
        "data-import",
        "data-path-note",
        &latest.unwrap_or_default().to_string_lossy(),
        |typed, cx| {
            // File managers put a copied path in quotes.
            let path = PathBuf::from(typed.trim_matches(['"', '\'']));
            files::exists(&path).then(|| Go::Present(super::card_for(Arrival::File(path), cx))).ok_or("data-path-bad")
        },
    ))
}

fn ask_for_address(cx: &mut Context) -> Go {
    let address = cx.settings().address.as_deref().unwrap_or_default();
    Go::push(Prompt::new("data-address", "data-address-note", address, |typed, cx| {
        // A whole link will do.
        let address = typed.split('#').next().filter(|_| !typed.is_empty());
        if !address.is_none_or(is_address) {
            return Err("data-address-bad");
        }
        cx.change_settings(|settings| settings.address = address.map(str::to_owned));
        Ok(Go::Back)
    }))
}

impl Screen for Data {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, ENTRIES.len()) {
            Some(Choice::Picked(row)) => ENTRIES[row].1(cx),
            Some(Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        if !frame.is_covered {
            let rows = ENTRIES.iter().map(|(id, _)| Row::plain(cx.words.say(id)));
            let page = Page::dialog(cx.words.say("option-data")).note(cx.words.say("data-note"));
            page.menu(&self.menu, rows).draw(cx, &mut frame.canvas);
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "data", "selected": ENTRIES[self.menu.selected].0 })
    }
}
