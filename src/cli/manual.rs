//! `kado manual`.

use std::path::PathBuf;

use clap_mangen::Man;

use super::output::{Failure, Outcome, cannot_write, print, write_file};
use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Write kado.1 and a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub(super) fn run(Arguments { out }: &Arguments, kado: clap::Command) -> Outcome {
    let mut kado = kado.disable_help_subcommand(true);
    kado.build();
    let Some(folder) = out else {
        return print(page_of(&kado)?.1.trim_end());
    };
    files::create_folder(folder).map_err(|error| cannot_write(folder, &error))?;
    kado.get_subcommands().chain([&kado]).try_for_each(|command| {
        let (file, text) = page_of(command)?;
        write_file(&folder.join(file), text.as_bytes())
    })
}

/// Its file's name, and its text.
fn page_of(command: &clap::Command) -> Outcome<(String, String)> {
    let (page, mut text) = (Man::new(command.clone()).source(concat!("Kado ", env!("CARGO_PKG_VERSION"))), Vec::new());
    page.render(&mut text).map_err(|error| Failure::Other(error.to_string()))?;
    Ok((page.get_filename(), String::from_utf8_lossy(&text).into_owned()))
}
