//! Text that is copied and pasted.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// The program that owns the clipboard nearly always answers within this, and then a paste keeps its place among the
/// keys. One that hangs must not hold up the frames.
const PATIENCE: Duration = Duration::from_millis(40);

/// It is kept open, because under X11 what was copied lives only as long as this does.
type Connection = Arc<Mutex<Option<arboard::Clipboard>>>;

/// The default is private to the program, as tests want it.
#[derive(Default)]
pub(crate) struct Clipboard {
    system: Option<Connection>,
    /// What was copied last, which can still be pasted here when the system has no clipboard.
    own: String,
    /// Nothing comes through it if the system has no clipboard.
    awaited: Option<Receiver<String>>,
}

impl Clipboard {
    pub fn of_system() -> Self {
        Self { system: Some(Connection::default()), ..Self::default() }
    }

    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        text.clone_into(&mut self.own);
        let copied = self.system.as_ref().map(|system| using(system, |clipboard| clipboard.set_text(text)).flatten());
        copied.unwrap_or(Ok(())).map_err(|error| error.to_string())
    }

    /// Asks for the text, and returns it if it comes at once. If not, it comes from [`Self::late_answer`].
    pub fn ask(&mut self) -> Option<String> {
        let Some(system) = self.system.clone() else {
            return Some(self.own.clone());
        };
        if self.awaited.is_some() {
            return None;
        }
        let (outbox, inbox) = mpsc::channel();
        thread::spawn(move || {
            using(&system, |clipboard| outbox.send(clipboard.get_text().unwrap_or_default())).is_ok()
        });
        match inbox.recv_timeout(PATIENCE) {
            Ok(text) => Some(text),
            Err(RecvTimeoutError::Disconnected) => Some(self.own.clone()),
            Err(RecvTimeoutError::Timeout) => {
                self.awaited = Some(inbox);
                None
            }
        }
    }

    pub fn late_answer(&mut self) -> Option<String> {
        let text = match self.awaited.as_ref()?.try_recv() {
            Ok(text) => text,
            Err(TryRecvError::Disconnected) => self.own.clone(),
            Err(TryRecvError::Empty) => return None,
        };
        self.awaited = None;
        Some(text)
    }
}

/// Connects at the first use, and tries again at the next if that fails.
fn using<T>(system: &Connection, work: impl FnOnce(&mut arboard::Clipboard) -> T) -> Result<T, arboard::Error> {
    let mut slot = system.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(work(slot.insert(clipboard)))
}
