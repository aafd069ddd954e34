//! A long run through levels of a pack.

use std::path::PathBuf;

use super::Mode;
use crate::base::finding::Report;
use crate::game::pack::Pack;
use crate::level::Level;
use crate::pack::Course;
use crate::shell::context::Context;
use crate::store::Splits;

pub(crate) struct CourseRun {
    pack: Pack,
    course: Course,
    levels: Vec<usize>,
}

impl CourseRun {
    pub fn new(pack: &Pack, course: Course) -> Self {
        Self { levels: course.levels(pack.manifest()), pack: pack.clone(), course }
    }
}

pub(crate) fn course_title(pack: &Pack, course: Course, cx: &Context) -> String {
    let Course::World(world) = course else {
        return cx.words.say(&format!("course-{}", course.name()));
    };
    match &pack.manifest().worlds[world].name {
        Some(name) => pack.say(name, cx).to_owned(),
        None => cx.words.fill("course-world", &[("number", &(world + 1))]),
    }
}

impl Mode for CourseRun {
    fn title(&self, cx: &Context) -> String {
        course_title(&self.pack, self.course, cx)
    }

    fn length(&self) -> Option<usize> {
        Some(self.levels.len())
    }

    fn lives(&self) -> Option<u32> {
        (self.course == Course::OneLife).then_some(1)
    }

    fn level(&self, leg: usize) -> Option<Result<Level, Report>> {
        Some(self.pack.level(self.levels[leg]))
    }

    fn level_title(&self, leg: usize, cx: &Context) -> String {
        self.pack.title_of(self.levels[leg], cx)
    }

    fn level_file(&self, leg: usize) -> String {
        self.pack.entries()[self.levels[leg]].level.stem().to_owned()
    }

    fn best(&self) -> Option<Splits> {
        self.pack.best_splits(self.course)
    }

    fn keep(&self, splits: &Splits, cx: &mut Context) -> bool {
        self.pack.keep_splits(self.course, splits, cx)
    }

    fn replay_path(&self, _: &Context) -> PathBuf {
        self.pack.long_runs().join(format!("{}.replay", self.course.name()))
    }

    fn pack(&self) -> Option<&Pack> {
        Some(&self.pack)
    }
}
