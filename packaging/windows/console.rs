//! `kado.com`, which runs the `kado.exe` beside it and waits.
//!
//! A prompt does not wait for a program that has no console of its own, so it would lose the status and mix up the
//! output. For a bare `kado` it takes a `.com` before an `.exe`.

use std::process::{Command, exit};
use std::{env, io};

fn run() -> io::Result<i32> {
    let status = Command::new(env::current_exe()?.with_file_name("kado.exe")).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}

fn main() {
    exit(run().unwrap_or_else(|error| {
        eprintln!("error: cannot start the kado.exe that belongs beside kado.com: {error}");
        1
    }))
}
