//! `kado completions`.

use clap_complete::Shell;

use super::output::{Outcome, print};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The shell that is to read the script
    shell: Shell,
}

pub(super) fn run(Arguments { shell }: &Arguments, mut kado: clap::Command) -> Outcome {
    // Given standard output itself, it would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(*shell, &mut kado, "kado", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
