//! Text that is copied and pasted. A page never reads the clipboard at once, and is only handed its text.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    fn copy(text: &str);
    #[wasm_bindgen(js_name = askToPaste)]
    fn ask_to_paste();
    #[wasm_bindgen(js_name = takePasted)]
    fn take_pasted() -> Option<String>;
}

#[derive(Default)]
pub(crate) struct Clipboard;

impl Clipboard {
    pub fn of_system() -> Self {
        Self
    }

    /// If the browser refuses, the page shows the text for the player to copy.
    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        copy(text);
        Ok(())
    }

    /// Asks for the text, and returns it if it has come already. If not, it comes from [`Self::late_answer`].
    pub fn ask(&mut self) -> Option<String> {
        take_pasted().or_else(|| {
            ask_to_paste();
            None
        })
    }

    pub fn late_answer(&mut self) -> Option<String> {
        take_pasted()
    }
}
