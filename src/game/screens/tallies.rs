//! What a map, a list and the credits say of the player's progress.

use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::pack::{Access, Needs, Summary};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Style};
use crate::shell::context::Context;
use crate::shell::ui;
use crate::store::Record;

fn time_counter(time: Option<(Ticks, bool)>) -> Option<(Icon, String)> {
    time.map(|(time, assisted)| (if assisted { Icon::Feather } else { Icon::Clock }, time.to_string()))
}

/// Whether a record's time, set without assists, is within par.
fn is_under_par(level: &Summary, record: &Record) -> bool {
    record.best.zip(level.par()).is_some_and(|(best, par)| best <= par)
}

/// Whether a cleared level has an exit to somewhere that the player has yet to find.
fn hides_an_exit(pack: &Pack, index: usize) -> bool {
    let (record, mut exits) = (pack.record(index), pack.entries().iter().flat_map(|entry| &entry.needs.exits));
    record.is_cleared() && exits.any(|(level, exit)| *level == index && !record.exits.contains(exit))
}

/// Something that a level has, and the player has not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hidden {
    Coins,
    Gem,
    Exit,
}

pub(super) fn still_hidden(pack: &Pack, index: usize) -> Vec<Hidden> {
    let (level, record) = (&pack.entries()[index].level, pack.record(index));
    let hidden = [
        (record.coins < level.coins).then_some(Hidden::Coins),
        (record.gems < level.gems).then_some(Hidden::Gem),
        hides_an_exit(pack, index).then_some(Hidden::Exit),
    ];
    hidden.into_iter().flatten().collect()
}

/// A few small words on what the counters do not show.
pub(super) fn remark(pack: &Pack, index: usize, cx: &Context) -> Option<String> {
    let old = pack.record(index).earlier_time().map(|time| cx.words.fill("pack-old-time", &[("time", &time)]));
    old.or_else(|| hides_an_exit(pack, index).then(|| cx.words.say("pack-hidden-exit")))
}

/// The first thing that a locked level still waits for.
pub(super) fn what_opens(pack: &Pack, index: usize, cx: &Context) -> String {
    let entry = &pack.entries()[index];
    what_is_missing(pack, &entry.needs, entry.follows, cx)
}

/// The first of some needs that is not met. The level that it `follows` comes before them.
pub(super) fn what_is_missing(pack: &Pack, needs: &Needs, follows: Option<usize>, cx: &Context) -> String {
    let gems: u32 = pack.records().map(|(level, record)| record.gems.min(level.gems)).sum();
    let coins: u32 = pack.records().map(|(level, record)| record.coins.min(level.coins)).sum();
    let more = |id, wanted: u32, held: u32| cx.words.fill(id, &[("count", &wanted.saturating_sub(held))]);
    match follows.iter().chain(&needs.after).find(|&&level| !pack.record(level).is_cleared()) {
        Some(&level) if pack.access(level) == Access::Hidden => cx.words.say("pack-needs-secret"),
        Some(&level) => cx.words.fill("pack-needs-level", &[("level", &pack.title_of(level, cx))]),
        None if gems < needs.gems => more("pack-needs-gems", needs.gems, gems),
        None if coins < needs.coins => more("pack-needs-coins", needs.coins, coins),
        None => more("pack-needs-cleared", needs.cleared, pack.cleared() as u32),
    }
}

/// A level's coins, gems, best time and par in a row, or else what it takes to open it.
pub(super) fn draw_record(pack: &Pack, index: usize, cx: &Context, canvas: &mut Canvas, mut pen: Point, width: i32) {
    if pack.access(index) != Access::Open {
        let text = Font::Large.shortened(&what_opens(pack, index, cx), width - 12);
        ui::counter(canvas, pen, Icon::Padlock, &text, Style::large(Colour::PINK));
        return;
    }
    let (level, record) = (&pack.entries()[index].level, pack.record(index));
    let star = if is_under_par(level, &record) { Icon::Star } else { Icon::EmptyStar };
    let share = |taken: u32, total: u32| format!("{}/{total}", taken.min(total));
    let counters = [
        (level.coins > 0).then(|| (Icon::Coin, share(record.coins, level.coins))),
        (level.gems > 0)
            .then(|| (if record.gems > 0 { Icon::Gem } else { Icon::MissingGem }, share(record.gems, level.gems))),
        time_counter(record.shown_time()),
        level.par().map(|par| (star, cx.words.fill("par", &[("time", &par.to_string().trim_end_matches(".00"))]))),
    ];
    for (icon, text) in counters.into_iter().flatten() {
        pen.x += ui::counter(canvas, pen, icon, &text, Style::large(Colour::MIST)) + 9;
    }
}

/// A pack's coins, gems and pars, and its time once every level has one, in a row. Returns its left end,
/// which `place` chooses from its width.
pub(super) fn draw_totals(pack: &Pack, canvas: &mut Canvas, place: impl FnOnce(i32) -> Point) -> i32 {
    let share = |part: fn(&Summary, &Record) -> (u32, u32)| {
        let parts = pack.records().map(|(level, record)| part(level, &record));
        let (taken, total) = parts.fold((0, 0), |sum, (taken, total)| (sum.0 + taken.min(total), sum.1 + total));
        (total > 0).then(|| format!("{taken}/{total}"))
    };
    let counters = [
        Some(Icon::Coin).zip(share(|level, record| (record.coins, level.coins))),
        Some(Icon::Gem).zip(share(|level, record| (record.gems, level.gems))),
        Some(Icon::Star).zip(share(|level, record| (is_under_par(level, record).into(), level.par().is_some().into()))),
        time_counter(pack.total_time()),
    ];
    let widths = counters.iter().flatten().map(|(_, text)| Font::Small.width(text) + 17);
    let start = place(widths.sum::<i32>() - 7);
    let mut pen = start;
    for (icon, text) in counters.into_iter().flatten() {
        pen.x += ui::counter(canvas, pen, icon, &text, Style::small(Colour::WHITE)) + 7;
    }
    start.x
}
