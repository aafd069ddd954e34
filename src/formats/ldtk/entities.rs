//! What each entity of a level stands for, and the cells that it covers.

use std::collections::BTreeSet;

use super::names::{key_of, kind_named, word_among};
use super::stage::{Entity, Field, IntGrid, Stage};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::formats::import::node::MAX_CELLS;
use crate::formats::import::outline::{Anchor, Cover, Figure, MapCell, Outline, Pixels, Span};
use crate::formats::import::source::{Offset, Source};
use crate::level::{Kind, PropertyType, Role, Thing};

pub(super) struct Placed {
    pub offset: Offset,
    pub thing: Thing,
    pub cover: Cover,
}

/// A field that does not fit its kind is a fault of this `severity`.
pub(super) fn place_all(
    stage: &Stage,
    layer: &IntGrid,
    severity: Severity,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Vec<Placed>, Finding> {
    let (mut placed, mut unknown, mut cells) = (Vec::new(), BTreeSet::new(), 0);
    for entity in &stage.entities {
        let foot = foot_of(entity, layer);
        let mut tell = |offset, severity, finding: &dyn Fn() -> Finding| {
            report.add_with(severity, || source.at(offset, foot.named_in(Finding { severity, ..finding() })));
        };
        let Some(kind) = kind_named(&entity.name) else {
            if unknown.insert(&entity.name) {
                let fault = phrase!("fault-entity-left-out", name = entity.name);
                let guess = || Finding::warning(fault.clone().guessing(&entity.name, Kind::all().map(Kind::name)));
                tell(entity.offset, Severity::Warning, &guess);
            }
            continue;
        };
        let mut thing = Thing::new(kind);
        for field in &entity.fields {
            if let Err(fault) = set(&mut thing, field) {
                tell(field.offset, severity, &|| fault.clone());
            }
        }
        let mut cover = Cover::Corners(Span::of(foot));
        if let Some((outline, is_cut)) = outline_of(entity, kind, layer) {
            if is_cut {
                let fault = || Finding::warning(phrase!("fault-partly-outside", kind = kind.name()));
                tell(entity.offset, Severity::Warning, &fault);
            }
            if kind.role() == Role::Room {
                // A rectangle is a whole room, so it must not join the others that have no name.
                if outline.span.area() > 1 && thing.is_plain() {
                    thing.set("name", &format!("room-{}-{}", outline.span.first.x, outline.span.first.y))?;
                }
                cover = Cover::Corners(outline.span);
            } else {
                cells += outline.cost();
                cover = Cover::Area(Box::new(outline));
            }
        }
        if cells > MAX_CELLS as u64 {
            return Err(source.error(entity.offset, phrase!("fault-entity-cells", most = MAX_CELLS)));
        }
        placed.push(Placed { offset: entity.offset, thing, cover });
    }
    Ok(placed)
}

fn set(thing: &mut Thing, field: &Field) -> Result<(), Finding> {
    let key = key_of(&field.name);
    let (property, value) = (thing.kind().find_property(&key)?, field.value()?);
    match property.kind {
        PropertyType::Choice(choices) => thing.set(&key, word_among(value, choices.iter().copied())),
        _ => thing.set(&key, value),
    }
}

/// The cell that it stands in: the middle of its lowest row, or of two the left one.
fn foot_of(entity: &Entity, layer: &IntGrid) -> MapCell {
    const HAIR: f64 = 1.0 / 64.0;
    let Pixels { x: width, y: height } = entity.size;
    let foot = Pixels::new((width / 2.0 - HAIR).max(0.0), height - height.min(layer.cell.y) / 2.0);
    (entity.corner - layer.shift + foot).cell(layer.cell)
}

/// Its rectangle within the level, and whether that is cut off. Nothing, if it takes only its foot.
fn outline_of(entity: &Entity, kind: Kind, layer: &IntGrid) -> Option<(Outline, bool)> {
    if kind.role().stands_alone() && kind.role() != Role::Room {
        return None;
    }
    // However thin it is drawn, it is a cell thick.
    let half = Pixels::new(entity.size.x.max(layer.cell.x), entity.size.y.max(layer.cell.y)).half();
    let figure = Figure::Rectangle { centre: entity.size.half(), half };
    let mut outline = Outline::new(Anchor::new(entity.corner - layer.shift, 0.0), figure, layer.cell);
    let (whole, last) = (outline.span, MapCell { x: layer.columns as i64 - 1, y: layer.rows as i64 - 1 });
    outline.span = whole.within(Span { first: MapCell::default(), last });
    let is_cut = outline.span != whole;
    (outline.span.area() > 0).then_some((outline, is_cut))
}
