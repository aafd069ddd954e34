//! `kado share`.

use std::path::PathBuf;

use super::output::{Outcome, diagnose, print, shown};
use crate::base::finding::Report;
use crate::base::text::{fold, is_language_code};
use crate::formats::share::{self, CHAT_LIMIT};
use crate::level::{Checked, Draft};
use crate::replay::Replay;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level to share
    level: PathBuf,
    /// Add your run, which proves the level and becomes its ghost
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Keep only the words of this language, such as `en` or `ja`, for a shorter code
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<String>,
}

fn language(code: &str) -> Result<String, &'static str> {
    Some(fold(code)).filter(|code| is_language_code(code)).ok_or("expected a language's code, such as `en` or `ja`")
}

pub(super) fn run(Arguments { level: path, replay, language }: &Arguments) -> Outcome {
    let (name, bytes) = (share::name_for(path), share::read_named(path)?);
    let Checked { level, report } = Checked::from_bytes(&name, &bytes);
    let Some(level) = level else { return Err(report.into()) };
    diagnose(&report);
    let run = match replay {
        Some(file) => Some(share::proof_of(&level, &Replay::load(file)?).map_err(|fault| Report::of(file, fault))?),
        None => share::authors_run(path, &level),
    };
    let draft = Draft::from_bytes(&name, &bytes)?;
    let draft = language.iter().fold(draft, |draft, code| share::in_one_language(&draft, code));
    let code = share::share_code(&draft, run.as_ref()).map_err(|fault| Report::of(&name, fault))?;
    if share::self_contained(&draft) != draft {
        let name = shown(&name);
        diagnose(format_args!(
            "note: a code holds no art or music, so {name} will have the nearest that is built in\n"
        ));
    }
    if code.len() > CHAT_LIMIT {
        let length = code.len();
        diagnose(format_args!(
            "note: the code has {length} characters, and many chats stop at {CHAT_LIMIT}: it also works as a text file\n"
        ));
    }
    print(code)
}
