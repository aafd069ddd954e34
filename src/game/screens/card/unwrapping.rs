//! Reads what was pasted or dropped, and writes nothing.

use std::path::{Path, PathBuf};

use super::gift::{Gift, Given, Origin};
use crate::base::decoding::decode;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};
use crate::formats::share::{Shared, authors_run, is_message, proof_in_steps};
use crate::formats::{Format, MANIFEST};
use crate::game::pack::Home;
use crate::level::{Checked, Draft, Level};
use crate::pack::{AUTHORS_RUN, Assets, Contents, is_pack};
use crate::platform::files;
use crate::platform::tasks::pause;
use crate::replay::{Leg, LongReplay, Replay, Timed};
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;

/// A [`Gift`] without the player's progress, which only the game's own thread may read.
pub(super) enum Parcel {
    Level(Box<Given>),
    Pack(Home, Box<Contents>),
}

impl Parcel {
    pub fn opened(self, cx: &mut Context) -> Gift {
        match self {
            Self::Level(given) => Gift::Level(given),
            Self::Pack(home, contents) => Gift::Pack(home.clone(), home.with(*contents, cx)),
        }
    }
}

/// What reading needs to know of the player.
pub(super) struct Unwrapper {
    homes: Vec<Home>,
    untitled: PathBuf,
}

impl Unwrapper {
    pub fn new(cx: &Context) -> Self {
        Self { homes: Home::all(cx), untitled: cx.words.say("card-untitled").into() }
    }

    pub async fn unwrap(&self, arrival: Arrival) -> Result<Parcel, Report> {
        let given = match arrival {
            Arrival::Text(text) => of_text(&text, &self.untitled).await,
            Arrival::File(path) if path.ends_with(MANIFEST) => return of_pack(path.parent().unwrap_or(&path)).await,
            Arrival::File(path) if is_pack(&path) => return of_pack(&path).await,
            Arrival::File(path) => match files::extension(&path).as_str() {
                "replay" => self.of_replay(&path).await,
                "txt" => of_note(&path).await,
                _ if Format::of_named(&path).is_some() => of_file(&path).await,
                _ => Err(refusal(&path, phrase!("fault-drop-unknown"))),
            },
        };
        given.map(|given| Parcel::Level(Box::new(given)))
    }

    /// A long run stands for the first of its legs whose level is at hand.
    async fn of_replay(&self, file: &Path) -> Result<Given, Report> {
        let bytes = files::read_ordinary(file)?;
        let (whole, legs) = if LongReplay::is_in(&bytes) {
            let run = LongReplay::read(file, &bytes)?;
            (run.to_string(), run.legs)
        } else {
            let replay = Replay::load(file)?;
            (replay.to_string(), vec![Leg::new(String::new(), None, replay)])
        };
        let in_pack = async |home: Option<&Home>| {
            in_a_pack(
                &legs,
                &Home::read_or_campaign(home).await.ok()?,
                Origin::ReplayIn { home: home.cloned(), whole: whole.clone() },
            )
        };
        let search = async {
            for (leg, text) in legs.iter().filter_map(|leg| Some((leg, leg.level.as_ref()?))) {
                if let Ok(given) = of_text(text, &self.untitled).await {
                    return Some((Given { origin: Origin::Replay, ..given }, leg));
                }
            }
            for home in [None].into_iter().chain(self.homes.iter().map(Some)) {
                if let Some(found) = in_pack(home).await {
                    return Some(found);
                }
            }
            Some((beside(file, &legs[0].replay).await?, &legs[0]))
        };
        let (given, leg) = search.await.ok_or_else(|| refusal(file, phrase!("fault-drop-no-level")))?;
        Ok(Given { run: Some(Timed::of_in_steps(&given.level, leg.replay.clone()).await?), ..given })
    }
}

async fn timed(level: &Level, run: Option<Replay>) -> Option<Timed> {
    Timed::of_in_steps(level, run?).await.ok()
}

fn refusal(file: &Path, fault: Phrase) -> Report {
    Report::of(file, Finding::error(fault))
}

async fn of_text(text: &str, untitled: &Path) -> Result<Given, Report> {
    let nameless = |report| Report { file: String::new(), ..report };
    let shared = is_message(text).then(|| Shared::read(text)).transpose();
    let shared = shared.map_err(|finding| Report::of(Path::new(""), finding))?;
    let text = shared.as_ref().map_or(text, |shared| &shared.text);
    let level = Level::parse(text).map_err(nameless)?;
    let draft = Draft::from_bytes(Path::new("text.level"), text.as_bytes()).map_err(nameless)?;
    pause().await;
    let run = if let Some(shared) = &shared { timed(&level, shared.run_in_steps(&level).await).await } else { None };
    Ok(Given {
        level,
        assets: Assets::default(),
        file: untitled.to_owned(),
        draft: Some(draft),
        run,
        origin: Origin::Code,
    })
}

/// A chat program turns a long message into a text file, and Notepad may add `.txt` to a level.
async fn of_note(file: &Path) -> Result<Given, Report> {
    let has_code = decode(&files::read_ordinary(file)?).is_ok_and(|text| is_message(&text));
    of_file(file).await.map_err(|report| if has_code { report } else { refusal(file, phrase!("fault-code-none")) })
}

async fn of_file(file: &Path) -> Result<Given, Report> {
    let bytes = files::read_ordinary(file)?;
    let level = Checked::from_bytes(file, &bytes).into_result()?;
    let beside = async |end: &str| {
        let run = Replay::parse(files::read_ordinary(&file.with_extension(end)).ok()?).ok()?;
        proof_in_steps(&level, &run).await.ok()
    };
    let run = if let Some(run) = authors_run(file, &level) { Some(run) } else { beside(AUTHORS_RUN).await };
    let (run, draft) = (timed(&level, run).await, Some(Draft::from_bytes(file, &bytes)?));
    Ok(Given { level, assets: Assets::beside(file)?, file: file.to_owned(), draft, run, origin: Origin::File })
}

/// A download that was damaged is refused now, and not in the middle of the pack.
async fn of_pack(path: &Path) -> Result<Parcel, Report> {
    let home = Home::Path(path.to_owned());
    let pack = home.read().await?;
    if home.folder().is_none() {
        for name in pack.source.names() {
            pack.source.bytes(name)?;
            pause().await;
        }
    }
    let entries = &pack.manifest.entries;
    if let Some(first) = entries.first().filter(|_| entries.iter().all(|entry| entry.level.header.is_none())) {
        pack.source.level(&first.level.file).into_result()?;
    }
    Ok(Parcel::Pack(home, Box::new(pack)))
}

fn in_a_pack<'a>(legs: &'a [Leg], pack: &Contents, origin: Origin) -> Option<(Given, &'a Leg)> {
    let (name, leg) = legs.iter().find_map(|leg| {
        let hash = leg.replay.level_hash()?.to_string();
        Some((&pack.manifest.entries.iter().find(|entry| entry.level.hash == hash)?.level.file, leg))
    })?;
    let (level, file) = (pack.source.level(name).level?, PathBuf::from(name));
    let text = pack.source.bytes(name).ok().filter(|_| Format::of(&file) == Some(Format::Text));
    let draft = text.and_then(|text| Draft::from_bytes(&file, &text).ok());
    Some((Given { level, assets: pack.assets.clone(), file, draft, run: None, origin }, leg))
}

/// `a.replay` and `a.all.replay` both go with `a.level`.
async fn beside(file: &Path, replay: &Replay) -> Option<Given> {
    let levels = [file.to_owned(), file.with_extension("")].map(|name| name.with_extension("level"));
    for level in levels {
        if let Some(given) = of_file(&level).await.ok().filter(|given| replay.start(&given.level).is_ok()) {
            return Some(Given { origin: Origin::Replay, ..given });
        }
    }
    None
}
