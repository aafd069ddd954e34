//! Checks a pack, proves its levels in the background, and writes its zip.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{at_most, explain};
use crate::base::file_name::stem_for;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::plain;
use crate::level::Level;
use crate::pack::{Bundle, Proof};
use crate::picture::{Canvas, Colour, Rect};
use crate::platform::files;
use crate::platform::tasks::{Pace, Task, Urgency};
use crate::shell::context::Context;
use crate::shell::outbox;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};
use crate::solver::{Question, Solving};
use crate::sound::Effect;

const TEXT_WIDTH: i32 = 240;

enum Step {
    Proving(Box<Bundle>),
    Written { warnings: usize },
}

enum Phase {
    Working(Task<Result<Step, Vec<Report>>>),
    Written { warnings: usize },
    Refused(Vec<Report>),
}

pub(crate) struct Bundling {
    out: PathBuf,
    phase: Phase,
    /// For each level: whether it is proved, once that is known.
    proved: Vec<Option<bool>>,
    /// The level that has its turn.
    level: Option<String>,
    menu: Menu,
}

impl Bundling {
    /// The zip takes the place of the last one that was made of a folder of this name.
    pub fn new(folder: &Path, cx: &Context) -> Self {
        let name = stem_for(&folder.file_name().unwrap_or_default().to_string_lossy(), "pack");
        let (out, folder) = (outbox::folder(cx).join(format!("{name}.zip")), folder.to_owned());
        let gather = async move |_: &Pace| Bundle::gather_in_steps(&folder).await.map(Box::new).map(Step::Proving);
        let phase = Phase::Working(Task::start(Urgency::Awaited, gather));
        Self { out, phase, proved: Vec::new(), level: None, menu: Menu::default() }
    }

    fn go_on(&mut self, step: Step) -> Result<Phase, Vec<Report>> {
        let mut bundle = match step {
            Step::Proving(bundle) => bundle,
            Step::Written { warnings } => return Ok(Phase::Written { warnings }),
        };
        let is_proved = |index| bundle.proofs.get(index).map(|proof| !matches!(proof, Proof::Missing(_)));
        self.proved = (0..bundle.levels.len()).map(is_proved).collect();
        self.level = bundle.next_level().map(plain);
        if self.level.is_some() {
            return Ok(Phase::Working(Task::start(Urgency::Awaited, async move |pace| {
                let solve = async |level: &Level| {
                    Solving::new(level, Question::default()).finish_in_steps(&mut |_| pace.is_wanted()).await.replay
                };
                bundle.prove_next_in_steps(solve).await;
                Ok(Step::Proving(bundle))
            })));
        }
        if let Some(folder) = self.out.parent().filter(|_| !self.proved.contains(&Some(false))) {
            let unwritten = |cause| vec![Report::of(folder, Finding::error(phrase!("fault-unwritten", cause)))];
            files::create_folder(folder).map_err(|cause: std::io::Error| unwritten(cause))?;
        }
        let out = self.out.clone();
        Ok(Phase::Working(Task::start(Urgency::Awaited, async move |_| {
            bundle.write_in_steps(&out).await?;
            Ok(Step::Written { warnings: bundle.warnings.iter().map(|report| report.warnings).sum() })
        })))
    }

    fn rows(&self) -> &'static [&'static str] {
        match self.phase {
            Phase::Working(_) => &["bundle-stop"],
            Phase::Written { .. } => &[outbox::HAND_OVER, "menu-back"],
            Phase::Refused(_) => &["menu-back"],
        }
    }

    /// A piece of the bar for each level.
    fn draw_proofs(&self, cx: &Context, canvas: &mut Canvas, strip: Rect) {
        let (count, turn) = (self.proved.len() as i32, self.proved.iter().position(Option::is_none));
        canvas.fill(strip, Colour::INK);
        for (index, proved) in (0..).zip(&self.proved) {
            let colour = match proved {
                Some(true) => Colour::GREEN,
                Some(false) => Colour::RED,
                None if turn == Some(index as usize) && cx.time.0 % 40 < 20 => Colour::GOLD,
                None => Colour::SLATE,
            };
            let [left, right] = [index, index + 1].map(|edge| strip.x + 1 + (strip.width - 1) * edge / count);
            canvas.fill(Rect::new(left, strip.y + 1, (right - left - 1).max(1), strip.height - 2), colour);
        }
    }
}

impl Screen for Bundling {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Phase::Working(task) = &mut self.phase
            && let Some(step) = task.take()
        {
            self.phase = step.and_then(|step| self.go_on(step)).unwrap_or_else(Phase::Refused);
            match self.phase {
                Phase::Working(_) => {}
                Phase::Written { .. } => cx.play(Effect::MenuAccept),
                Phase::Refused(_) => cx.play(Effect::Wrong),
            }
        }
        match self.menu.update(cx, self.rows().len()) {
            Some(Choice::Picked(row)) if row + 1 < self.rows().len() => {
                outbox::hand_over(&self.out, cx);
                Go::Stay
            }
            Some(Choice::Picked(_) | Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let title = match self.phase {
            Phase::Working(_) => "bundle-working",
            Phase::Written { .. } => "bundle-written",
            Phase::Refused(_) => "bundle-refused",
        };
        let mut page = Page::dialog(cx.words.say(title));
        if !self.proved.is_empty() || matches!(self.phase, Phase::Working(_)) {
            page = page.custom(7, |canvas, strip| self.draw_proofs(cx, canvas, strip));
        }
        let page = match (&self.phase, &self.level) {
            (Phase::Working(_), None) => page.note(cx.words.say("bundle-checking")),
            (Phase::Working(_), Some(level)) => {
                page.note(at_most(1, TEXT_WIDTH, &cx.words.fill("bundle-proving", &[("level", level)])))
            }
            (&Phase::Written { warnings }, _) => {
                let page = page.note(cx.words.fill("bundle-send", &[("count", &self.proved.len())]));
                let page = page.request(at_most(3, TEXT_WIDTH, &outbox::name_of(&self.out)));
                let note = (warnings > 0).then(|| cx.words.fill("bundle-warnings", &[("count", &warnings)]));
                note.into_iter().fold(page, Page::note)
            }
            (Phase::Refused(reports), _) => {
                let first = reports.iter().find(|report| report.has_errors());
                let [place, fault, advice] = first.map(|report| explain(report, cx)).unwrap_or_default();
                let more = reports.iter().map(|report| report.errors).sum::<usize>().saturating_sub(1);
                let more = (more > 0).then(|| cx.words.fill("bundle-more-faults", &[("count", &more)]));
                let page = page.request(format!("{place}\n{}", at_most(3, TEXT_WIDTH, &fault)));
                more.into_iter().fold(page.note(at_most(3, TEXT_WIDTH, &advice)), Page::note)
            }
        };
        page.menu(&self.menu, self.rows().iter().map(|id| Row::plain(cx.words.say(id)))).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        let (state, fault) = match &self.phase {
            Phase::Working(_) => ("working", None),
            Phase::Written { .. } => ("written", None),
            Phase::Refused(reports) => ("refused", reports.iter().find(|report| report.has_errors())),
        };
        let fault = fault.map(Report::summary);
        json!({ "screen": "bundle", "state": state, "file": self.out.to_string_lossy(), "fault": fault })
    }
}
