//! The commands that open a window.

pub(super) use absent::{edit, lab, play, title, watch};

mod absent {
    use std::path::Path;

    use super::super::output::{Failure, Outcome};
    use crate::{Level, Replay};

    pub fn title() -> Outcome {
        Err(Failure::Other("this build of Kado has no window: build it with its default features".to_owned()))
    }

    pub fn play(_: &Path) -> Outcome {
        title()
    }

    pub fn edit(_: &Path) -> Outcome {
        title()
    }

    pub fn lab() -> Outcome {
        title()
    }

    pub fn watch(_: &Path, _: &Level, _: &Replay) -> Outcome {
        title()
    }
}
