//! The file behind `kado play FILE`: each save shows at once, and a broken one shows its fault.

use std::path::{Path, PathBuf};

use crate::base::finding::{Report, Severity};
use crate::base::text::plain;
use crate::formats::file_of;
use crate::game::reload::Reloader;
use crate::pack::Assets;
use crate::picture::{Canvas, Colour, Font, Icon, Rect, SCREEN, Style};
use crate::platform::files;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::shell::ui;

pub(super) struct LevelFile {
    path: PathBuf,
    pub assets: Assets,
    /// The run that came with the level.
    pub ghost: Option<Replay>,
    /// The message for leaving the results.
    pub onward: &'static str,
    reloader: Option<Reloader>,
    /// Why the last save is not the level that is shown.
    faults: Option<Report>,
    recording: Option<PathBuf>,
    has_recorded_finish: bool,
}

impl LevelFile {
    pub fn new(path: &Path, assets: Assets, recording: Option<PathBuf>, cx: &mut Context) -> Self {
        let warn = |error: &std::io::Error| cx.warn(cx.words.fill("reload-unavailable", &[("cause", error)]));
        let reloader = files::is_file(file_of(path)).then(|| Reloader::watching(path).inspect_err(warn).ok()).flatten();
        Self {
            path: path.to_owned(),
            assets,
            ghost: None,
            onward: "title-quit",
            reloader,
            faults: None,
            recording,
            has_recorded_finish: false,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn fault(&self) -> Option<String> {
        self.faults.as_ref().map(|report| report.summary().to_string())
    }

    /// Says whether it replaced the run with one of a newly saved level.
    pub fn reload(&mut self, run: &mut Run, cx: &mut Context) -> bool {
        let Some(saved) = self.reloader.as_mut().and_then(Reloader::poll) else {
            return false;
        };
        match saved {
            Ok((level, assets)) => {
                let hero = run.sim().hero();
                let place = if run.sim().is_finished() || hero.hp == 0 { level.layout().start } else { hero.hitbox };
                *run = Run::displaced(&level, assets.art.clone(), place, Some(run));
                (self.assets, self.faults) = (assets, None);
                cx.notify(cx.words.say("reload-done"));
            }
            Err(report) => self.faults = Some(report),
        }
        self.faults.is_none()
    }

    /// Writes the run if that was asked for. An unfinished run never replaces a finished one.
    pub fn record(&mut self, run: &Run, cx: &mut Context) {
        let Some(out) = self.recording.as_ref().filter(|_| run.sim().is_finished() || !self.has_recorded_finish) else {
            return;
        };
        let written = match run.replay() {
            Some(replay) => files::write_atomically(out, replay.to_string().as_bytes())
                .map_err(|error| cx.words.tell(&error.into())),
            None => Err(cx.words.say("record-impossible")),
        };
        self.has_recorded_finish |= written.is_ok() && run.sim().is_finished();
        cx.failure = written
            .err()
            .map(|cause| plain(&cx.words.fill("store-not-written", &[("file", &out.display()), ("cause", &cause)])));
        cx.failure.clone().into_iter().for_each(|text| cx.notify(text));
    }

    pub fn draw_faults(&self, cx: &Context, canvas: &mut Canvas) {
        const WIDTH: i32 = SCREEN.width - 24;
        let Some(report) = &self.faults else {
            return;
        };
        let Some(first) = report.findings.iter().find(|finding| finding.severity == Severity::Error) else {
            return;
        };
        let name = Path::new(&report.file).file_name().unwrap_or_default().to_string_lossy();
        let heading = format!("{}:{}:{}", Font::Small.shortened(&name, 140), first.place.line, first.place.column);
        let advice = first.advice().map(|advice| cx.words.tell(&advice)).unwrap_or_default();
        let parts = [(cx.words.tell(&first.message), Colour::WHITE), (advice, Colour::LILAC)];
        let lines: usize = parts.iter().map(|(text, _)| Font::Small.wrap(text, WIDTH).len()).sum();
        let height = (lines as i32 + 1) * Font::LINE_HEIGHT + 8;
        let area = Rect::new(6, SCREEN.height - height - 6, WIDTH + 12, height);
        ui::panel(canvas, area);
        canvas.outline(area, Colour::RED);
        let mut pen = area.corner().offset(6, 4);
        ui::counter(canvas, pen, Icon::Warning, &heading, Style::small(Colour::PINK));
        let count = cx.words.fill("reload-faults", &[("count", &report.errors)]);
        canvas.text(pen.offset(WIDTH, 0), &count, Style::small(Colour::PINK).right_aligned());
        pen.y += Font::LINE_HEIGHT;
        for (text, colour) in parts {
            pen.y += canvas.paragraph(pen, WIDTH, &text, Style::small(colour));
        }
    }
}
