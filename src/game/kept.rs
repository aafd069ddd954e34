//! A stored file with what it holds, for screens that show it and change it.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use crate::shell::context::Context;
use crate::store::{Stored, StoredFile};

/// Its clones share the one value.
#[derive(Clone)]
pub(crate) struct Kept<T> {
    file: StoredFile,
    value: Rc<RefCell<T>>,
}

impl<T: Stored + Clone + Send + 'static> Kept<T> {
    pub fn open(path: PathBuf, cx: &mut Context) -> Self {
        let (file, value) = cx.open_stored(path);
        Self { file, value: Rc::new(RefCell::new(value)) }
    }

    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    /// Starts from the file on the disk, which another running game may have changed, and saves.
    pub fn change<R>(&self, cx: &mut Context, change: impl FnOnce(&mut T) -> R) -> R {
        let value = &mut *self.value.borrow_mut();
        if let Some(on_disk) = self.file.reread() {
            *value = on_disk;
        }
        let result = change(value);
        cx.saver.save(&self.file, value.clone());
        result
    }
}
