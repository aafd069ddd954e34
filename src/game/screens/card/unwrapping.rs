//! Reads what was pasted or dropped, and writes nothing.

use std::path::Path;

use super::gift::{Gift, Given, Origin};
use crate::base::decoding::decode;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};
use crate::formats::share::{Shared, authors_run, is_message, proof_of};
use crate::formats::{Format, MANIFEST};
use crate::game::pack::{Home, Pack};
use crate::level::{Checked, Draft, Level};
use crate::pack::{AUTHORS_RUN, Assets, is_pack};
use crate::platform::files;
use crate::replay::{LongReplay, Replay, Timed};
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;

pub(super) fn unwrap(arrival: Arrival, cx: &mut Context) -> Result<Gift, Report> {
    let given = match arrival {
        Arrival::Text(text) => of_text(&text, cx),
        Arrival::File(path) if path.ends_with(MANIFEST) => return of_pack(path.parent().unwrap_or(&path), cx),
        Arrival::File(path) if is_pack(&path) => return of_pack(&path, cx),
        Arrival::File(path) => match files::extension(&path).as_str() {
            "replay" => of_replay(&path, cx),
            "txt" => of_note(&path),
            _ if Format::of_named(&path).is_some() => of_file(&path),
            _ => Err(refusal(&path, phrase!("fault-drop-unknown"))),
        },
    };
    given.map(|given| Gift::Level(Box::new(given)))
}

fn refusal(file: &Path, fault: Phrase) -> Report {
    Report::of(file, Finding::error(fault))
}

fn of_text(text: &str, cx: &Context) -> Result<Given, Report> {
    let nameless = |report| Report { file: String::new(), ..report };
    let shared = is_message(text).then(|| Shared::read(text)).transpose();
    let shared = shared.map_err(|finding| Report::of(Path::new(""), finding))?;
    let text = shared.as_ref().map_or(text, |shared| &shared.text);
    let level = Level::parse(text).map_err(nameless)?;
    let draft = Draft::from_bytes(Path::new("text.level"), text.as_bytes()).map_err(nameless)?;
    let run = shared.as_ref().and_then(|shared| Timed::of(&level, shared.run_on(&level)?).ok());
    Ok(Given {
        level,
        assets: Assets::default(),
        file: cx.words.say("card-untitled").into(),
        draft: Some(draft),
        run,
        origin: Origin::Code,
    })
}

/// A chat program turns a long message into a text file, and Notepad may add `.txt` to a level.
fn of_note(file: &Path) -> Result<Given, Report> {
    let has_code = decode(&files::read_ordinary(file)?).is_ok_and(|text| is_message(&text));
    of_file(file).map_err(|report| if has_code { report } else { refusal(file, phrase!("fault-code-none")) })
}

fn of_file(file: &Path) -> Result<Given, Report> {
    let bytes = files::read_ordinary(file)?;
    let level = Checked::from_bytes(file, &bytes).into_result()?;
    let beside =
        |end| proof_of(&level, &Replay::parse(files::read_ordinary(&file.with_extension(end)).ok()?).ok()?).ok();
    let run = authors_run(file, &level).or_else(|| beside(AUTHORS_RUN));
    let (run, draft) = (run.and_then(|run| Timed::of(&level, run).ok()), Some(Draft::from_bytes(file, &bytes)?));
    Ok(Given { level, assets: Assets::beside(file)?, file: file.to_owned(), draft, run, origin: Origin::File })
}

/// A download that was damaged is refused now, and not in the middle of the pack.
fn of_pack(path: &Path, cx: &mut Context) -> Result<Gift, Report> {
    let home = Home::Path(path.to_owned());
    let pack = home.open(cx)?;
    if home.folder().is_none() {
        pack.source().names().try_for_each(|name| pack.source().bytes(name).map(drop))?;
    }
    if pack.entries().iter().all(|entry| entry.level.header.is_none()) {
        pack.level(0)?;
    }
    Ok(Gift::Pack(home, pack))
}

fn of_replay(file: &Path, cx: &mut Context) -> Result<Given, Report> {
    if LongReplay::is_in(&files::read_ordinary(file)?) {
        return Err(refusal(file, phrase!("fault-drop-long-run")));
    }
    let replay = Replay::load(file)?;
    let found = in_a_pack(&replay, cx).or_else(|| beside(file, &replay));
    let given = found.ok_or_else(|| refusal(file, phrase!("fault-drop-no-level")))?;
    Ok(Given { run: Some(Timed::of(&given.level, replay)?), ..given })
}

fn in_a_pack(replay: &Replay, cx: &mut Context) -> Option<Given> {
    let hash = replay.level_hash()?.to_string();
    let look_in = |pack: Pack| {
        let index = pack.entries().iter().position(|entry| entry.level.hash == hash)?;
        let (level, file) = (pack.level(index).ok()?, pack.entries()[index].level.file.clone().into());
        let (assets, draft) = (pack.assets().clone(), pack.draft(index));
        Some(Given { level, assets, file, draft, run: None, origin: Origin::ReplayIn(pack, index) })
    };
    let in_campaign = Pack::campaign(cx).ok().and_then(look_in);
    in_campaign.or_else(|| Home::all(cx).iter().find_map(|home| look_in(home.open(cx).ok()?)))
}

/// `a.replay` and `a.all.replay` both go with `a.level`.
fn beside(file: &Path, replay: &Replay) -> Option<Given> {
    let levels = [file.to_owned(), file.with_extension("")].map(|name| name.with_extension("level"));
    let given =
        levels.iter().filter_map(|level| of_file(level).ok()).find(|given| replay.start(&given.level).is_ok())?;
    Some(Given { origin: Origin::Replay, ..given })
}
