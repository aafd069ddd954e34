//! Makes one save of two, with the better of each record.

use crate::base::time::Ticks;
use crate::store::{Deepest, History, Progress, Record, Stored, Times};

pub(super) trait Records: Stored + Clone + PartialEq {
    fn absorb(&mut self, other: Self);
}

impl Records for Progress {
    fn absorb(&mut self, other: Self) {
        (self.last, self.scarf) = (self.last.take().or(other.last), self.scarf.take().or(other.scarf));
        self.scarves.extend(other.scarves);
        for (key, theirs) in other.levels {
            absorb_record(self.levels.entry(key).or_default(), theirs);
        }
        for (key, theirs) in other.known {
            let is_open = theirs.open;
            self.known.entry(key).or_insert(theirs).open |= is_open;
        }
    }
}

fn faster(one: Option<Ticks>, other: Option<Ticks>) -> Option<Ticks> {
    one.into_iter().chain(other).min()
}

fn absorb_record(ours: &mut Record, mut theirs: Record) {
    if ours.hash.is_empty() {
        ours.hash.clone_from(&theirs.hash);
    }
    // A time from another layout of the level must not count on this one.
    theirs.move_to_layout(&ours.hash);
    (ours.best, ours.best_assisted) =
        (faster(ours.best, theirs.best), faster(ours.best_assisted, theirs.best_assisted));
    (ours.coins, ours.gems) = (ours.coins.max(theirs.coins), ours.gems.max(theirs.gems));
    ours.exits.extend(theirs.exits);
    ours.resume = ours.resume.take().or(theirs.resume);
    for layout in theirs.earlier {
        match ours.earlier.iter_mut().find(|own| own.hash == layout.hash) {
            Some(own) => {
                own.best = faster(own.best, layout.best);
                own.best_assisted = faster(own.best_assisted, layout.best_assisted);
            }
            None => ours.earlier.push(layout),
        }
    }
}

impl Records for Times {
    fn absorb(&mut self, other: Self) {
        for (hash, theirs) in other.levels {
            let ours = self.levels.entry(hash).or_default();
            *ours = ours.with(theirs);
        }
        for (course, theirs) in other.courses {
            if theirs.beats(self.courses.get(&course)) {
                self.courses.insert(course, theirs);
            }
        }
    }
}

impl Records for Deepest {
    fn absorb(&mut self, other: Self) {
        if other.best.as_ref().is_some_and(|best| best.beats(self.best.as_ref())) {
            *self = other;
        }
    }
}

impl Records for History {
    fn absorb(&mut self, other: Self) {
        for (date, theirs) in other.days {
            let ours = self.days.entry(date).or_default();
            ours.on_time |= theirs.on_time;
            if theirs.best.beats(Some(&ours.best)) {
                ours.best = theirs.best;
            }
        }
    }
}
