//! A level being played: from a pack, which saves progress, or from a file, which reloads.

mod file;

use std::path::{Path, PathBuf};

use super::pause::{Pause, Wish};
use super::results::Results;
use super::show_me::ShowMe;
use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::formats::share;
use crate::game::pack::Pack;
use crate::level::Level;
use crate::pack::Assets;
use crate::picture::{Canvas, Colour, Font, Rect, SCREEN, Style};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::input::{Action, Event};
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};
use file::LevelFile;

const BANNER_TIME: Ticks = Ticks(150);

enum Source {
    Pack(Pack, usize),
    File(Box<LevelFile>),
}

enum Phase {
    Playing,
    Paused(Pause),
    /// Stopped until any press, with nothing over the level, as while its author is in another window.
    Away,
    Helped(ShowMe),
    Finished(Results),
}

pub(crate) struct Play {
    run: Run,
    source: Source,
    /// Of a pack's level that lies in an LDtk project, which reloads as a single level does.
    live: Option<Box<LevelFile>>,
    phase: Phase,
    /// Runs while the level's name shows.
    banner: Ticks,
}

impl Play {
    fn new(run: Run, source: Source) -> Self {
        Self { run, source, live: None, phase: Phase::Playing, banner: BANNER_TIME }
    }

    /// Goes into a pack's level, at its saved checkpoint if it has one.
    pub fn enter(pack: &Pack, index: usize, cx: &mut Context) -> Go {
        let Ok(level) = pack.level(index).inspect_err(|report| cx.warn(cx.words.tell(&report.summary()))) else {
            return Go::Stay;
        };
        pack.ask_for_medal_times(index, || Some(level.clone()));
        let resume = pack.change_record(index, cx, |record| record.resume.clone());
        let resumed = resume.and_then(|resume| Run::resumed(&level, pack.art(), &resume));
        // Enemies may be near the flag, so the player gets to see where they are first.
        let phase = if resumed.is_some() { Phase::Away } else { Phase::Playing };
        let mut run = resumed.unwrap_or_else(|| Run::played(&level, pack.art()));
        pack.ghost(index, &level).inspect(|best| run.show_ghost(best));
        let live =
            pack.live_path(index).and_then(|path| Some(LevelFile::new(&path, Assets::beside(&path).ok()?, None, cx)));
        Go::push(Self { phase, live: live.map(Box::new), ..Self::new(run, Source::Pack(pack.clone(), index)) })
    }

    /// With `record`, the run is written there as a replay.
    pub fn of_file(path: &Path, level: &Level, record: Option<PathBuf>, cx: &mut Context) -> Result<Self, Report> {
        let file = LevelFile::new(&share::name_for(path), Assets::beside(path)?, record, cx);
        Ok(Self::with_ghost(file, level, share::authors_run(path, level)))
    }

    /// Its end leads back to the card, and not out of the game.
    pub fn of_card(path: &Path, level: &Level, assets: Assets, ghost: Option<Replay>, cx: &mut Context) -> Self {
        let mut file = LevelFile::new(path, assets, None, cx);
        file.onward = "results-continue";
        Self::with_ghost(file, level, ghost)
    }

    fn with_ghost(mut file: LevelFile, level: &Level, ghost: Option<Replay>) -> Self {
        file.ghost = ghost;
        let mut play = Self::new(Run::played(level, file.assets.art.clone()), Source::File(Box::new(file)));
        play.show_ghost();
        play
    }

    /// The file that is watched for saves.
    fn file(&self) -> Option<&LevelFile> {
        if let Source::File(file) = &self.source { Some(&**file) } else { self.live.as_deref() }
    }

    /// Says whether a save has replaced the run.
    fn reload(&mut self, cx: &mut Context) -> bool {
        if let Source::File(file) = &mut self.source {
            return file.reload(&mut self.run, cx);
        }
        let is_replaced = self.live.as_mut().is_some_and(|file| file.reload(&mut self.run, cx));
        if is_replaced && let Source::Pack(pack, index) = &self.source {
            pack.note_layout(*index, self.run.sim().level());
            // A run that starts halfway sets no record.
            if self.run.replay().is_none() {
                self.run.mark_assisted();
            }
        }
        is_replaced
    }

    fn title(&self, cx: &Context) -> String {
        match &self.source {
            Source::Pack(pack, index) => pack.title_of(*index, cx),
            Source::File(file) => crate::shell::title::title(
                Some(self.run.sim().level().header()),
                file.path(),
                cx.words.language,
                &file.assets.words,
            ),
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        let level = self.run.sim().level().clone();
        let mut run = Run::played(&level, self.run.art().clone());
        run.keep_overlay_of(&self.run);
        self.run = run;
        if let Source::Pack(pack, index) = &self.source {
            pack.change_record(*index, cx, |record| record.resume = None);
        }
        self.show_ghost();
    }

    fn show_ghost(&mut self) {
        let ghost = match &self.source {
            Source::Pack(pack, index) => pack.ghost(*index, self.run.sim().level()),
            Source::File(file) => file.ghost.clone(),
        };
        ghost.inspect(|ghost| self.run.show_ghost(ghost));
    }

    fn play(&mut self, cx: &mut Context) {
        self.banner.count_down();
        if self.file().is_some() && cx.input.events().contains(&Event::FocusLost) {
            (self.phase, self.banner) = (Phase::Away, Ticks::ZERO);
        } else if cx.input.wants_pause() || cx.input.is_interrupted() {
            cx.play(Effect::MenuBack);
            (self.phase, self.banner) = (Phase::Paused(Pause::default()), Ticks::ZERO);
        } else if self.run.advance(cx) || self.run.has_new_resume_point() {
            self.save_progress(cx);
        }
    }

    fn save_progress(&mut self, cx: &mut Context) {
        match &mut self.source {
            Source::Pack(pack, index) if self.run.sim().is_finished() => {
                let is_best = pack.finish(*index, &self.run, cx);
                let medal_times = pack.medal_times(*index, self.run.sim().level());
                self.phase = Phase::Finished(Results::new(is_best, medal_times, "results-continue"));
            }
            Source::Pack(pack, index) if self.run.has_new_resume_point() => {
                pack.change_record(*index, cx, |record| record.resume = self.run.resume_point());
            }
            Source::File(file) if self.run.sim().is_finished() => {
                file.record(&self.run, cx);
                self.phase = Phase::Finished(Results::new(false, None, file.onward));
            }
            _ => {}
        }
    }
}

impl Screen for Play {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.reload(cx) && !matches!(self.phase, Phase::Playing) {
            cx.input.ignore_held();
            self.phase = Phase::Away;
        }
        let wish = match &mut self.phase {
            Phase::Playing => {
                self.play(cx);
                None
            }
            Phase::Paused(pause) => pause.update(cx),
            Phase::Away => {
                if cx.input.pressed_anything() {
                    cx.input.ignore_held();
                    self.phase = Phase::Playing;
                    self.play(cx);
                }
                None
            }
            Phase::Helped(help) => {
                let was_assisted = self.run.is_assisted();
                if !help.update(&mut self.run, cx) {
                    self.phase = Phase::Away;
                }
                // Leaving and resuming must not take the mark away.
                if let Source::Pack(pack, index) = &self.source
                    && self.run.is_assisted() != was_assisted
                {
                    pack.change_record(*index, cx, |record| record.resume = self.run.resume_point());
                }
                None
            }
            Phase::Finished(results) => {
                self.run.advance(cx);
                results.update(&self.run, cx)
            }
        };
        let is_retry = matches!(wish, Some(Wish::Retry));
        match wish {
            None => return Go::Stay,
            Some(Wish::Go(go)) => return go,
            Some(Wish::ShowMe) => {
                self.phase = Phase::Helped(ShowMe::new(&self.run));
                return Go::Stay;
            }
            Some(Wish::Restart) => self.restart(cx),
            Some(_) => {}
        }
        cx.input.ignore_held();
        if is_retry {
            cx.input.tap(Action::Retry);
        }
        self.phase = Phase::Playing;
        Go::Stay
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        if let Phase::Helped(ShowMe::Showing(demonstration)) = &self.phase {
            return demonstration.draw(cx, frame, &cx.words.say("show-caption"), "show-my-turn");
        }
        self.run.draw(cx, frame);
        let canvas = &mut frame.canvas;
        if matches!(&self.phase, Phase::Finished(results) if results.is_shown()) {
            hud::draw_without_score(&self.run, cx, canvas);
        } else {
            hud::draw(&self.run, cx, canvas);
        }
        match &self.phase {
            _ if frame.is_covered => {}
            Phase::Playing if self.banner.is_running() && !self.run.is_inspected() => {
                banner(canvas, &self.title(cx), self.banner)
            }
            Phase::Playing => {}
            Phase::Paused(pause) => pause.draw(cx, canvas, &self.title(cx)),
            Phase::Helped(help) => help.draw_message(cx, canvas),
            Phase::Away => {
                _ = canvas.text(
                    SCREEN.foot().offset(0, -13),
                    &cx.words.say("pause-away"),
                    Style::small(Colour::WHITE).outlined().centred(),
                )
            }
            Phase::Finished(results) => results.draw(&self.run, cx, canvas, &self.title(cx)),
        }
        if let Some(file) = self.file() {
            file.draw_faults(cx, canvas);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Source::File(file) = &mut self.source {
            file.record(&self.run, cx);
        }
    }

    fn assets(&self) -> Option<&Assets> {
        Some(match &self.source {
            Source::Pack(pack, _) => pack.assets(),
            Source::File(file) => &file.assets,
        })
    }

    fn music(&self) -> Option<Music> {
        self.run.music()
    }

    fn status(&self) -> serde_json::Value {
        let mut status = self.run.status(match &self.phase {
            Phase::Helped(ShowMe::Showing(demonstration)) => return demonstration.status("show-me"),
            Phase::Helped(ShowMe::Looking(_)) => "looking",
            Phase::Helped(ShowMe::NoWay) => "no-way",
            Phase::Paused(_) => "pause",
            Phase::Away => "away",
            Phase::Finished(results) if results.is_shown() => "results",
            Phase::Playing | Phase::Finished(_) => "play",
        });
        if let Phase::Paused(pause) = &self.phase {
            status["selected"] = pause.selected().into();
        }
        if let Some(file) = self.file() {
            status["fault"] = file.fault().into();
        }
        status
    }
}

/// The level's name, which slides in from above and out again.
fn banner(canvas: &mut Canvas, title: &str, left: Ticks) {
    let title = Font::Large.shortened(title, SCREEN.width - 60);
    let (width, lowered) = (Font::Large.width(&title) + 24, left.min(BANNER_TIME - left).0.min(14) as i32 * 3);
    let area = Rect::new((SCREEN.width - width) / 2, lowered - 20, width, 19);
    ui::panel(canvas, area);
    canvas.text(area.centre().offset(0, -5), &title, Style::large(Colour::WHITE).centred());
}
