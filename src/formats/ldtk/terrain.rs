//! Paints one IntGrid layer, by the names of its values and by the sets that were chosen.

use std::collections::BTreeMap;

use super::project::{Project, listed};
use super::stage::{IntGrid, Stage};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::TileId;
use crate::formats::import::merge::Merger;
use crate::formats::import::outline::MapCell;
use crate::level::{Kind, Size, Thing};

/// Without a name, the first.
pub(super) fn layer_of<'a>(stage: &'a Stage, name: Option<&str>) -> Result<&'a IntGrid, Finding> {
    let first = stage.grids.first().ok_or_else(|| Finding::error(phrase!("fault-no-int-grid")))?;
    let Some(name) = name else { return Ok(first) };
    let exact = stage.grids.iter().find(|layer| layer.name == name);
    exact.or_else(|| stage.grids.iter().find(|layer| layer.name.eq_ignore_ascii_case(name))).ok_or_else(|| {
        let names = listed(stage.grids.iter().map(|layer| layer.name.as_str()));
        Finding::error(phrase!("fault-no-layer", name = excerpt(name), names))
    })
}

pub(super) fn size_of(layer: &IntGrid) -> Result<Size, Finding> {
    let (width, height, count) = (layer.columns, layer.rows, layer.values.len() as u64);
    let (size, needed) = (Size::checked(width, height)?, width * height);
    if count != needed {
        let name = excerpt(&layer.name);
        return Err(Finding::error(phrase!("fault-layer-tiles", name, count, width, height, needed)));
    }
    Ok(size)
}

/// Whether any of its cells has a value that is named for a kind.
pub(super) fn has_kinds(layer: &IntGrid, project: &Project) -> bool {
    let kind_of = |value| project.value(layer.definition, value).and_then(|named| named.kind);
    layer.values.chunk_by(u32::eq).any(|run| run[0] != 0 && kind_of(run[0]).is_some())
}

/// A value that is neither named for a kind nor in a set gets a warning, if it `is_missed`.
pub(super) fn paint(
    layer: &IntGrid,
    project: &Project,
    is_missed: bool,
    merger: &mut Merger<'_>,
) -> Result<(), Finding> {
    let (stroke, mut left_out) = (merger.begin_layer(layer.offset), BTreeMap::new());
    for (y, row) in (0..).zip(layer.values.chunks(layer.columns as usize)) {
        let mut end = 0;
        for run in row.chunk_by(u32::eq) {
            let (value, start) = (run[0], end);
            end += run.len() as i64;
            if value == 0 {
                continue;
            }
            let spots = (start..end).map(|x| MapCell { x, y });
            let kind = project.value(layer.definition, value).and_then(|named| named.kind);
            match (merger.census.count(TileId::Global(value), run.len())?, kind) {
                (Some(chosen), _) => spots.for_each(|spot| _ = merger.choose(stroke, spot, chosen)),
                (None, Some(kind)) => merger.paint(stroke, Thing::new(kind), spots)?,
                (None, None) => _ = left_out.entry(value).or_insert(MapCell { x: start, y }),
            }
        }
    }
    for (value, spot) in left_out.into_iter().filter(|_| is_missed) {
        let name = project.value(layer.definition, value).map_or("", |named| &named.name);
        let fault = || phrase!("fault-value-left-out", value).guessing(name, Kind::all().map(Kind::name));
        merger.warn(stroke, spot, || Finding::warning(fault()));
    }
    Ok(())
}
