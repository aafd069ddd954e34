//! What is drawn over the level: the grid, routes, notes, the selection and the cursor.

use super::picture::Painter;
use super::specimen::specimen;
use super::{STAGE, measure_of};
use super::{arcs, links};
use crate::base::time::Ticks;
use crate::editor::Editor;
use crate::editor::analysis::{Kind, Standing};
use crate::editor::document::{Gaps, Region};
use crate::editor::tools::{Carried, Tool};
use crate::level::Role;
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Sprite, Style};
use crate::shell::context::Context;

pub(crate) fn mark_of(kind: Kind) -> (Icon, Colour) {
    match kind {
        Kind::Fault => (Icon::Cross, Colour::RED),
        Kind::Warning => (Icon::Warning, Colour::GOLD),
        Kind::Stuck => (Icon::Question, Colour::ORANGE),
        Kind::Unfair => (Icon::Skull, Colour::PINK),
        Kind::OutOfReach => (Icon::Padlock, Colour::ORANGE),
    }
}

pub(super) fn draw(editor: &Editor, painter: &Painter<'_>, cx: &Context, canvas: &mut Canvas) {
    let (camera, analysis) = (editor.view.camera, editor.analyst.of(&editor.document));
    let level = camera.area_of_level();
    canvas.outline(level.grown(1), Colour::VIOLET);
    if editor.view.shows_grid && camera.is_close() {
        grid_dots(canvas, level, camera.zoom().of_tiles(1));
    }
    if editor.view.shows_routes {
        let colour = if matches!(analysis.standing, Standing::Solved(..)) { Colour::LIME } else { Colour::ORANGE };
        match &analysis.rating {
            Some(rating) if rating.difficulty.is_some() => rating.paint(canvas, |pixel| camera.place(pixel)),
            _ => analysis.route.paint(canvas, colour, |pixel| camera.place(pixel)),
        }
        editor.trial.borrow().trail.paint(canvas, Colour::PINK, |pixel| camera.place(pixel));
        draw_links(editor, cx.time, canvas);
    }
    if editor.view.shows_reach {
        arcs::draw(editor, cx, canvas);
    }
    for note in &analysis.notes {
        if let Some(area) =
            note.cell.map(|cell| camera.area_of_cell(cell)).filter(|area| STAGE.grown(16).contains(area.corner()))
        {
            let (icon, colour) = mark_of(note.kind);
            canvas.outline(area.grown(2), Colour::INK);
            canvas.outline(area.grown(1), colour);
            canvas.icon(Point::new(area.right() - 1, area.y - 8), icon);
        }
    }
    draw_tool(editor, painter, cx.time, canvas);
}

fn draw_links(editor: &Editor, time: Ticks, canvas: &mut Canvas) {
    let (document, cursor, mut found) = (&editor.document, editor.tools.cursor(), editor.view.links.borrow_mut());
    found.take_if(|(revision, _)| *revision != document.revision());
    for group in &found.get_or_insert_with(|| (document.revision(), links::groups(document))).1 {
        group.draw(editor.view.camera, document.thing_over(cursor).unwrap_or(cursor), time, canvas);
    }
}

fn grid_dots(canvas: &mut Canvas, level: Rect, zoom: i32) {
    let shown = level.within(STAGE);
    let lines =
        |origin: i32, start: i32, end: i32| (start + (origin - start).rem_euclid(zoom)..end).step_by(zoom as usize);
    for y in lines(level.y, shown.y, shown.bottom()) {
        for x in lines(level.x, shown.x, shown.right()) {
            // Dark on a light picture and light on a dark one.
            let is_light = canvas.get(Point::new(x, y)).0[1] > 128;
            canvas.dot(Point::new(x, y), if is_light { Colour::INK } else { Colour::WHITE }.faded(60));
        }
    }
}

fn draw_tool(editor: &Editor, painter: &Painter<'_>, time: Ticks, canvas: &mut Canvas) {
    let (tools, camera) = (&editor.tools, editor.view.camera);
    if let Some(Carried { clip, gaps, target, source }) = tools.carried(&editor.document) {
        source.into_iter().for_each(|source| canvas.fill(camera.area_of(source), Colour::INK.faded(150)));
        let (painter, corner) = (Painter { legend: &clip.legend, ..*painter }, camera.area_of(target).corner());
        match gaps {
            Gaps::Erase => painter.paint(canvas, &clip.tiles, corner),
            Gaps::SeeThrough => painter.paint_loose(canvas, &clip.tiles, corner),
        }
        return marching_ants(canvas, camera.area_of(target), time);
    }
    if let Some(selection) = tools.selection() {
        marching_ants(canvas, camera.area_of(selection), time);
    }
    let cursor = camera.area_of_cell(tools.cursor());
    if let Some((region, brush)) = tools.outline() {
        let tint = brush.map_or(Colour::CLEAR, |brush| {
            if brush.role() == Role::Empty { Colour::RED } else { Colour::GOLD }.faded(110)
        });
        canvas.fill(camera.area_of(region), tint);
        marching_ants(canvas, camera.area_of(region), time);
        measure(canvas, region, cursor);
    } else if let Some(span) = tools.line_span() {
        measure(canvas, span, cursor);
    } else if let Some(under) = editor.document.grid().get(tools.cursor()) {
        let is_bare = matches!(under.role(), Role::Empty | Role::BackWall);
        let brush = tools.preview(&editor.document).filter(|_| is_bare);
        for sprite in brush.iter().flat_map(|brush| specimen(&brush.thing, editor.document.legend(), painter.theme)) {
            // See-through, so that it is not taken for part of the level.
            let place = painter.scaled(sprite.place, cursor.corner());
            let mut ghost = Canvas::new(place.width, place.height);
            ghost.sprite(painter.art, Sprite { place: ghost.area(), ..sprite });
            canvas.shade(place, |point| {
                let colour = ghost.get(point - place.corner());
                colour.faded(colour.alpha() / 5 * 3)
            });
        }
        match editor.document.thing_over(tools.cursor()).filter(|_| tools.tool() == Tool::Properties) {
            Some(cell) => marching_ants(canvas, camera.area_of_cell(cell), time),
            None => brackets(canvas, cursor),
        }
    }
}

fn measure(canvas: &mut Canvas, region: Region, cursor: Rect) {
    let at = Point::new((cursor.right() + 4).min(STAGE.right() - 36), (cursor.y - 13).max(STAGE.y));
    canvas.text(at, &measure_of(region.size()), Style::small(Colour::WHITE).outlined());
}

/// Only the corners, so that what is under the cursor shows.
fn brackets(canvas: &mut Canvas, area: Rect) {
    const ARM: i32 = 4;
    let outer = area.grown(2);
    for x in [outer.x, outer.right() - ARM] {
        for y in [outer.y, outer.bottom() - ARM] {
            canvas.clipped(Rect::new(x, y, ARM, ARM), |canvas| {
                canvas.outline(outer, Colour::INK);
                canvas.outline(area.grown(1), Colour::WHITE);
            });
        }
    }
}

fn marching_ants(canvas: &mut Canvas, area: Rect, time: Ticks) {
    let (Rect { x, y, width, height }, phase) = (area.grown(1), (time.0 / 6 % 6) as i32);
    for side in [(x, y, width, 1), (x, y + height - 1, width, 1), (x, y, 1, height), (x + width - 1, y, 1, height)] {
        canvas.shade(Rect::new(side.0, side.1, side.2, side.3), |point| {
            if (point.x + point.y + phase).rem_euclid(6) < 3 { Colour::WHITE } else { Colour::INK }
        });
    }
}
