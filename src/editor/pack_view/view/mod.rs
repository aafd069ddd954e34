//! Draws the pack view, and knows what is where: buttons above, the list and its selected row, and the curve below.

mod curve;
mod detail;
mod list;

pub(super) use list::ROWS_SHOWN;

use super::PackView;
use super::action::Action;
use super::outline::{LevelRow, Row};
use super::ratings::Rated;
use crate::editor::view::{Look, Tip, WHOLE, end_of};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;
use crate::shell::words::Words;
use crate::solver::Verdict;

const TOOLBAR: Rect = Rect::new(0, 0, WHOLE.width, 18);
const FOOTER: Rect = Rect::new(0, WHOLE.height - 15, WHOLE.width, 15);
const HEADING: Rect = Rect::new(4, TOOLBAR.bottom() + 3, 296, 16);
const LIST: Rect = Rect::new(HEADING.x, HEADING.bottom() + 2, HEADING.width, 154);
const DETAIL: Rect = Rect::new(LIST.right() + 4, HEADING.y + 1, 172, LIST.bottom() - HEADING.y - 1);
const CURVE: Rect = Rect::new(LIST.x, LIST.bottom() + 4, WHOLE.width - 8, FOOTER.y - LIST.bottom() - 8);
const SIDE: i32 = 14;

/// Something that the mouse can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Button(Action),
    Heading,
    Row(usize),
    /// On the curve, by its level's row.
    Point(usize),
    Bar,
}

/// Side by side from a corner, with a gap between the groups.
fn in_a_row(groups: &[&[Action]], mut pen: Point, view: &PackView, words: &Words) -> Vec<(Action, Rect)> {
    let mut buttons = Vec::new();
    for &group in groups {
        for &action in group {
            let label = view.label_of(action, words);
            let width = if label.is_empty() { SIDE } else { Font::Small.width(&label) + 17 };
            buttons.push((action, Rect::new(pen.x, pen.y, width, SIDE)));
            pen.x += width + 1;
        }
        pen.x += 4;
    }
    buttons
}

/// The same, ending at `end`.
fn up_to(groups: &[&[Action]], end: Point, view: &PackView, words: &Words) -> Vec<(Action, Rect)> {
    let buttons = in_a_row(groups, end, view, words);
    let back = buttons.last().map_or(0, |(_, last)| end.x - last.right());
    buttons.into_iter().map(|(action, area)| (action, area.moved(back, 0))).collect()
}

impl PackView {
    fn label_of(&self, action: Action, words: &Words) -> String {
        match action {
            Action::Problems => words.fill("shelf-problem-count", &[("count", &self.problems.len())]),
            _ if action.has_label() => words.say(action.id()),
            _ => String::new(),
        }
    }

    pub(super) fn buttons(&self, words: &Words) -> Vec<(Action, Rect)> {
        use Action::*;
        let making: &[&[_]] = &[&[OpenPack, NewPack], &[Undo, Redo], &[NewLevel, AddFile, AddCard, Describe]];
        let foot = Point::new(DETAIL.x + 4, DETAIL.bottom() - SIDE - 4);
        let membership = if self.can(Include) { Include } else { Remove };
        let (left, right): (&[_], &[_]) = match self.rows[self.selected] {
            Row::Level(_) => (&[Edit, Rename], &[Up, Down, membership]),
            Row::Card(_) => (&[Edit], &[Up, Down, Remove]),
            Row::World(..) => (&[Rename], &[]),
            Row::NewLevel => (&[], &[]),
        };
        let problems: &[_] = if self.can(Problems) { &[Problems] } else { &[] };
        [
            in_a_row(making, TOOLBAR.corner().offset(3, 2), self, words),
            up_to(&[&[Play, Bundle], &[Close]], Point::new(TOOLBAR.right() - 3, 2), self, words),
            in_a_row(&[left], foot, self, words),
            up_to(&[right], Point::new(DETAIL.right() - 4, foot.y), self, words),
            up_to(&[problems], Point::new(FOOTER.right() - 3, FOOTER.y + 1), self, words),
        ]
        .concat()
    }

    /// Earlier ones are in front.
    pub(super) fn spots(&self, words: &Words) -> Vec<(Spot, Rect)> {
        let buttons = self.buttons(words).into_iter().map(|(action, area)| (Spot::Button(action), area));
        let rows = self.shown_rows().map(|(row, area)| (Spot::Row(row), area));
        let points = self.columns().into_iter().map(|(row, area)| (Spot::Point(row), area));
        let bar = self.bar().map(|bar| (Spot::Bar, bar.track));
        buttons.chain(bar).chain(rows).chain(points).chain([(Spot::Heading, HEADING)]).collect()
    }

    pub(super) fn spot_at(&self, point: Point, words: &Words) -> Option<Spot> {
        self.spots(words).into_iter().find(|(_, area)| area.contains(point)).map(|(spot, _)| spot)
    }

    fn hovers(&self, spot: Spot) -> bool {
        self.hover.is_some_and(|(hovered, _)| hovered == spot)
    }

    fn rated(&self, level: &LevelRow) -> Option<Rated> {
        self.ratings.of(level.level.as_ref().ok()?)
    }

    /// In a word or two.
    fn verdict_of(&self, level: &LevelRow) -> (Icon, Colour, &'static str) {
        match (&level.level, self.rated(level).map(|rated| rated.verdict)) {
            (Err(_), _) => (Icon::Cross, Colour::PINK, "shelf-faulty"),
            (_, Some(Verdict::Solved)) => (Icon::Tick, Colour::LIME, "shelf-solved"),
            (_, Some(Verdict::Unreachable)) => (Icon::Cross, Colour::PINK, "shelf-unreachable"),
            (_, Some(_)) => (Icon::Question, Colour::ORANGE, "shelf-unknown"),
            (Ok(level), None) if self.ratings.is_at(level) => (Icon::Clock, Colour::MIST, "shelf-rating"),
            (_, None) => (Icon::Clock, Colour::VIOLET, "shelf-waiting"),
        }
    }
}

fn colour_of(difficulty: f64) -> Colour {
    let steps = [(3.0, Colour::GREEN), (5.0, Colour::GOLD), (7.0, Colour::ORANGE)];
    steps.into_iter().find(|&(most, _)| difficulty <= most).map_or(Colour::RED, |(_, colour)| colour)
}

pub(super) fn draw(view: &PackView, cx: &Context, canvas: &mut Canvas) {
    canvas.clear(Colour::INK);
    for bar in [TOOLBAR, FOOTER] {
        canvas.fill(bar, Colour::NIGHT);
    }
    draw_heading(view, cx, canvas);
    list::draw(view, cx, canvas);
    detail::draw(view, cx, canvas);
    curve::draw(view, cx, canvas);
    let path = end_of(&view.folder.path.to_string_lossy(), 240);
    let used = canvas.text(FOOTER.corner().offset(3, 2), &path, Style::small(Colour::LILAC));
    if view.folder.can_undo() {
        canvas.text(FOOTER.corner().offset(used + 10, 2), &cx.words.say("edit-saved"), Style::small(Colour::GREEN));
    }
    for (action, area) in view.buttons(&cx.words) {
        let look = Look::of(false, view.hovers(Spot::Button(action)));
        action.face().draw(canvas, area, &view.label_of(action, &cx.words), look, view.can(action));
    }
    tip(view, &cx.words).into_iter().for_each(|tip| tip.draw(canvas, None));
}

fn draw_heading(view: &PackView, cx: &Context, canvas: &mut Canvas) {
    if view.hovers(Spot::Heading) {
        canvas.fill(HEADING, Colour::DUSK);
    }
    let (mut pen, end) = (HEADING.corner().offset(3, 2), Point::new(HEADING.right() - 3, HEADING.y + 2));
    let has_author = view.manifest().is_some_and(|manifest| manifest.author.is_some());
    let by = if has_author { cx.words.fill("pack-by", &[("author", &view.author)]) } else { String::new() };
    let used = canvas.text(end, &Font::Small.shortened(&by, 100), Style::small(Colour::LILAC).right_aligned());
    if view.problems.iter().any(|problem| problem.about == super::problems::About::Heading) {
        pen.x += ui::counter(canvas, pen, Icon::Warning, "", Style::small(Colour::CLEAR));
    }
    canvas.text(pen, &Font::Large.shortened(&view.title, end.x - used - pen.x - 6), Style::large(Colour::GOLD));
}

fn tip(view: &PackView, words: &Words) -> Option<Tip> {
    let (spot, _) = view.hover.filter(|&(_, rested)| rested >= Tip::DELAY)?;
    let (_, about) = view.spots(words).into_iter().find(|&(other, _)| other == spot)?;
    let action = match spot {
        Spot::Button(action) => action,
        Spot::Heading => Action::Describe,
        Spot::Point(row) => {
            let level = view.rows[row].level()?;
            let (title, text) =
                (format!("{} {}", level.number, view.labels[row]), detail::verdict_line(view, level, words));
            return Some(Tip { title: Font::Small.shortened(&title, 200), keys: None, text, about });
        }
        Spot::Row(_) | Spot::Bar => return None,
    };
    let text = words.say(&format!("{}-tip", action.id()));
    Some(Tip { title: words.say(action.id()), keys: Some(action.keys()), text, about })
}
