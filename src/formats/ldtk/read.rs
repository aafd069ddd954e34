//! From one level of a project to a draft.

use std::path::Path;

use super::address::{file_of, level_in};
use super::project::{Kept, Listed, Project};
use super::stage::{self, Stage};
use super::{entities, header, terrain};
use crate::base::decoding;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::Surroundings;
use crate::formats::import::flat::MapOrigin;
use crate::formats::import::merge::{Merger, too_many};
use crate::formats::import::outline::MapCell;
use crate::formats::import::source::Source;
use crate::formats::import::{Choice, Imported, TileCount, TileId};
use crate::level::{Draft, Glyph, Grid};

/// Reads the level that `path` or the choice picks. The report comes to name the file that holds that level.
pub(in crate::formats) fn with_level<T>(
    project: &Project,
    surroundings: &dyn Surroundings,
    path: &Path,
    choice: &Choice,
    report: &mut Report,
    then: impl FnOnce(Imported<'_>, &mut Report) -> Result<T, Finding>,
) -> Option<T> {
    report.file = file_of(path).display().to_string();
    let level = project.level(choice.level.as_deref().or(level_in(path))).map_err(|fault| report.add(fault)).ok()?;
    let result = (|| match &level.kept {
        Kept::Inside(stage) => {
            let stage = stage.as_ref().map_err(Finding::clone)?;
            then(import(project, level, stage, project.source(), choice, report)?, report)
        }
        Kept::Outside(file) => {
            let folder = file_of(path).parent().unwrap_or(Path::new(""));
            let found = surroundings.linked(folder, file);
            let bytes = found.and_then(|bytes| bytes.ok_or_else(|| phrase!("fault-level-file-missing")));
            let bytes = bytes.map_err(|cause| {
                let file: String = file.chars().take(200).collect();
                let hint = cause.hint();
                Finding { hint, ..project.source().error(level.offset, phrase!("fault-level-file", file, cause)) }
            })?;
            report.file = folder.join(file).display().to_string();
            let text = decoding::decode(&bytes)?;
            let source = Source::new(&text);
            let stage = stage::parse(&source, |root| Stage::read(root, &source))?;
            then(import(project, level, &stage, source, choice, report)?, report)
        }
    })();
    let result = result.map_err(|fault| report.add(fault)).ok();
    let shares_file = project.levels.len() > 1 && matches!(level.kept, Kept::Inside(_));
    for finding in &mut report.findings {
        match finding.message.gist().id() {
            "fault-no-start" => finding.hint = Some(phrase!("advice-entity", kind = "start")),
            "fault-no-goal" => finding.hint = Some(phrase!("advice-entity", kind = "goal")),
            _ => {}
        }
        if shares_file {
            finding.message = phrase!("fault-in-level", fault = finding.message, level = level.name);
        }
    }
    result
}

fn import<'a>(
    project: &Project,
    level: &Listed,
    stage: &Stage,
    source: Source<'a>,
    choice: &Choice,
    report: &mut Report,
) -> Result<Imported<'a>, Finding> {
    let layer = terrain::layer_of(stage, choice.layer.as_deref()).map_err(|fault| source.at(stage.offset, fault))?;
    let size = terrain::size_of(layer).map_err(|fault| source.at(layer.offset, fault))?;
    for other in stage.grids.iter().skip(1).filter(|other| choice.layer.is_none() && terrain::has_kinds(other, project))
    {
        let fault = phrase!("fault-layer-left-out", name = excerpt(&other.name), first = excerpt(&layer.name));
        report.add_with(Severity::Warning, || source.at(other.offset, Finding::warning(fault)));
    }
    let is_foreign = !terrain::has_kinds(layer, project) && layer.values.iter().any(|&value| value != 0);
    // In a project for another game, a `Door` has that game's fields.
    let is_borrowed = is_foreign || choice.has_sets();
    let severity = if is_borrowed { Severity::Warning } else { Severity::Error };
    // What is about to be refused needs no other remarks.
    let mut unheard = Report::default();
    let remarks = if is_foreign && !choice.has_sets() { &mut unheard } else { &mut *report };
    let things = entities::place_all(stage, layer, severity, &source, remarks)?;

    let mut merger = Merger::new(MapCell::default(), size, choice, &source, remarks);
    terrain::paint(layer, project, !is_borrowed, &mut merger).map_err(|fault| source.at(layer.offset, fault))?;
    for entities::Placed { offset, thing, cover } in things {
        merger.place(offset, thing.into(), &cover).map_err(|fault| source.at(offset, fault))?;
    }
    let (flat, counts) = merger.finish().map_err(|fault| source.at(stage.offset, fault))?;

    let mut draft = Draft::default();
    let entries = header::read(stage, &level.identifier, is_borrowed, &mut draft, &source, report)?;
    let mut glyphs = Vec::new();
    for (piece, offset) in &flat.pieces {
        glyphs.push(draft.glyph_for(&piece.thing).ok_or_else(|| source.at(*offset, too_many()))?);
    }
    draft.grid = Grid::from_fn(size, |cell| flat.piece_at(cell).map_or(Glyph::EMPTY, |piece| glyphs[piece]));

    let foreign = |count: TileCount| {
        let TileId::Global(value) = count.tile else { return None };
        match project.value(layer.definition, value) {
            Some(named) => named.kind.is_none().then(|| TileCount { tileset: named.name.clone(), ..count }),
            None => Some(count),
        }
    };
    let foreign_tiles = counts.into_iter().filter_map(foreign).collect();
    let definitions = glyphs.iter().zip(&flat.pieces).map(|(glyph, piece)| (glyph.character(), piece.1)).collect();
    let origin = Box::new(MapOrigin { source, map: stage.offset, entries, definitions, flat });
    Ok(Imported { draft, origin, foreign_tiles, is_foreign })
}
