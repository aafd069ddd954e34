//! Shows what names tie together: a channel's switches and what they work, pairs of warps, and camera rooms.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::STAGE;
use super::camera::Camera;
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::editor::document::{Document, Region};
use crate::level::{Grid, Hue, Link, PropertyType, Role, Thing};
use crate::picture::{Canvas, Colour, Point, Rect, Style};

/// For one name. More would only be a smear.
const MOST_LINES: usize = 128;

/// Everything that shares a name.
pub(super) struct Group {
    link: Link,
    name: String,
    hue: Hue,
    /// The things that flip a channel.
    senders: Vec<Region>,
    others: Vec<Region>,
}

pub(super) fn groups(document: &Document) -> Vec<Group> {
    let (grid, legend) = (document.grid(), document.legend());
    let linked: FxHashMap<_, _> =
        legend.entries().filter_map(|(glyph, thing)| Some((glyph, (thing, thing.link()?)))).collect();
    if linked.is_empty() {
        return Vec::new();
    }
    let (mut groups, mut claimed) = (BTreeMap::new(), Grid::filled(grid.size(), false));
    for (cell, glyph) in grid.iter().filter(|(_, glyph)| !glyph.kind().properties().is_empty()) {
        let Some(&(thing, (link, name))) = linked.get(&glyph).filter(|_| claimed.get(cell) == Some(false)) else {
            continue;
        };
        let is_joined =
            |other| glyph.role().joins() && grid.get(other).is_some_and(|other| legend.are_same(glyph, other));
        let region = claimed.flood(cell, true, is_joined).into_iter().fold(Region::of_cell(cell), Region::with);
        let group = groups.entry((link, name)).or_insert_with(|| Group {
            link,
            name: name.to_owned(),
            hue: legend.hue(thing),
            senders: Vec::new(),
            others: Vec::new(),
        });
        if sends(thing) { &mut group.senders } else { &mut group.others }.push(region);
    }
    groups.into_values().collect()
}

fn sends(thing: &Thing) -> bool {
    let kind = thing.kind();
    kind.role() == Role::Fixture
        && kind.properties().iter().any(|property| property.kind == PropertyType::Name(Link::Channel))
}

impl Group {
    fn lines(&self) -> Vec<(Region, Region)> {
        match self.link {
            Link::Pair => self.others.windows(2).map(|ends| (ends[0], ends[1])).take(MOST_LINES).collect(),
            _ => self
                .senders
                .iter()
                .flat_map(|&from| self.others.iter().map(move |&to| (from, to)))
                .take(MOST_LINES)
                .collect(),
        }
    }

    /// Its dashes march while the cursor is on one of its things.
    pub fn draw(&self, camera: Camera, cursor: Cell, time: Ticks, canvas: &mut Canvas) {
        let is_live = self.senders.iter().chain(&self.others).any(|member| member.contains(cursor));
        let phase = if is_live { (time.0 / 4) as i32 } else { 0 };
        if self.link == Link::Room {
            return self.draw_room(camera, phase, canvas);
        }
        let colour = match self.hue {
            Hue::Gold => Colour::GOLD,
            Hue::Red => Colour::RED,
            Hue::Blue => Colour::SKY,
            Hue::Green => Colour::GREEN,
            Hue::Purple => Colour::LILAC,
        };
        for (from, to) in self.lines() {
            let [from, to] = [from, to].map(|end| camera.area_of(end).centre());
            dashes(canvas, from, to, colour, phase);
            for end in [from, to] {
                canvas.fill(Rect::around(end, 4, 4), Colour::INK);
                canvas.fill(Rect::around(end, 2, 2), colour);
            }
        }
    }

    fn draw_room(&self, camera: Camera, phase: i32, canvas: &mut Canvas) {
        let Some(room) = self.others.iter().copied().reduce(|room, marker| room.with(marker.first)) else {
            return;
        };
        let area = camera.area_of(room);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let corners =
            [(area.x, area.y), (right, area.y), (right, bottom), (area.x, bottom)].map(|(x, y)| Point::new(x, y));
        (0..4).for_each(|side| dashes(canvas, corners[side], corners[(side + 1) % 4], Colour::ICE, phase));
        canvas.clipped(area, |canvas| {
            let at = area.within(STAGE).corner().offset(camera.zoom().of_tiles(1) + 6, 2);
            canvas.text(at, &self.name, Style::small(Colour::ICE).outlined());
        });
    }
}

/// Only the steps that can lie on the stage are taken, however long the line is.
fn dashes(canvas: &mut Canvas, from: Point, to: Point, colour: Colour, phase: i32) {
    let run = to - from;
    let is_level = run.x.abs() >= run.y.abs();
    let (length, start, edges) =
        if is_level { (run.x, from.x, [STAGE.x, STAGE.right()]) } else { (run.y, from.y, [STAGE.y, STAGE.bottom()]) };
    let [one, other] = edges.map(|edge| (edge - start) * length.signum());
    for step in
        (one.min(other).max(0)..=one.max(other).min(length.abs())).filter(|step| (step - phase).rem_euclid(6) < 4)
    {
        let part = |whole: i32| (i64::from(whole) * i64::from(step) / i64::from(length.abs().max(1))) as i32;
        let point = from.offset(part(run.x), part(run.y));
        canvas.dot(point, colour);
        canvas.dot(if is_level { point.offset(0, 1) } else { point.offset(1, 0) }, Colour::INK);
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::level::Draft;

    #[test]
    fn lines_run_from_each_switch_to_all_of_its_channel_and_between_warps() {
        let legend = "glyph !: switch channel=a\nglyph |: gate channel=a\nglyph m: moving-wall start=a\nglyph g: gate\nglyph 0: warp";
        let text = format!("{legend}\n---\n!.|.mm.0.g\n..|....0.M");
        let groups = groups(&Document::new(Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap()));
        let ends = |region: Region| [region.first.column, region.first.row, region.last.column, region.last.row];
        let lines: Vec<_> = groups.iter().flat_map(Group::lines).map(|(from, to)| (ends(from), ends(to))).collect();
        assert_eq!(lines, [([0; 4], [2, 0, 2, 1]), ([0; 4], [4, 0, 5, 0]), ([7, 0, 7, 0], [7, 1, 7, 1])]);
    }
}
