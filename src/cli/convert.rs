//! `kado convert`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, cannot_write, diagnose, keep_apart, print, shown, write_file};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::formats::{Choice, Converted, Export, Format, OnDisk, TileCount, TileRanges, file_of, share};
use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .level, a Tiled map (.tmx, .tmj, .xml or .json), an .ldtk project or a .pyxres file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .level file, or a .tmx or .tmj map or an .ldtk project, which gets its tileset beside it
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Tiles of another tileset that are solid: global ids for Tiled (1-40,52), IntGrid values for LDtk (1,3), or
    /// column:row in the image bank for Pyxel (4-31:0-31,1:0). Without it, the tiles that the map uses are listed
    #[arg(long, value_name = "SET")]
    solid: Vec<TileRanges>,
    /// Tiles that are one-way floors
    #[arg(long, value_name = "SET")]
    one_way: Vec<TileRanges>,
    /// Tiles that are spikes
    #[arg(long, value_name = "SET")]
    spikes: Vec<TileRanges>,
    /// Which of a Pyxel file's tilemaps to read [default: 0]
    #[arg(long, value_name = "N")]
    tilemap: Option<usize>,
    /// Which of an LDtk project's levels to read [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Which of its IntGrid layers to read [default: the first]
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Make each cell N×N tiles
    #[arg(long, value_name = "N", default_value = "1")]
    scale: NonZeroU32,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let Arguments { input, output, solid, one_way, spikes, tilemap, level, layer, scale, force } = arguments;
    let choice = Choice { solid, one_way, spikes, tilemap: tilemap.unwrap_or(0), level, layer, scale };
    let unknown = |path, endings| Failure::Usage(format!("cannot tell the format of {}: {endings}", shown(path)));
    let from = Format::of_named(&share::name_for(&input))
        .ok_or_else(|| unknown(&input, "it must end in .level, .tmx, .tmj, .xml, .json, .ldtk or .pyxres"))?;
    let to = match Format::of_named(&output).filter(|_| file_of(&output) == output) {
        Some(Format::Pyxel) => {
            return Err(Failure::Usage("Kado reads .pyxres files, but cannot write them".to_owned()));
        }
        Some(format) => format,
        None => return Err(unknown(&output, "end it in .level, .tmx, .tmj or .ldtk")),
    };
    check_flags(from, &choice, tilemap.is_some())?;
    keep_apart(&output, &input)?;

    let (bytes, input) = (share::read_named(&input)?, share::name_for(&input));
    let Converted { draft, foreign_tiles, report } = Converted::from_bytes(&input, &bytes, &choice);
    if choice.solid.is_empty() && !foreign_tiles.is_empty() {
        print(listing(&foreign_tiles, from))?;
    }
    let Some(draft) = draft else { return Err(report.into()) };
    if draft.grid.size().width == 0 {
        return Err(Report::of(&input, Finding::error(phrase!("fault-no-rows"))).into());
    }
    let export = match to {
        Format::Tiled(syntax) => Export::of(&draft, syntax, &output, &OnDisk),
        Format::Ldtk => Export::project(std::slice::from_ref(&draft), &output, &OnDisk),
        Format::Text | Format::Pyxel => Ok(Export { map: draft.to_text(), beside: Vec::new() }),
    };
    let Export { map: text, beside } = export.map_err(|error| cannot_write(&output, &error))?;
    if text.len() as u64 > files::MAX_FILE_BYTES {
        return Err(Report::of(&output, files::too_large()).into());
    }
    write_all(&output, text.as_bytes(), &beside, force)?;
    diagnose(&report);
    let size = draft.grid.size();
    print(format_args!("wrote {}: {}×{} tiles", shown(&output), size.width, size.height))
}

fn check_flags(from: Format, choice: &Choice, has_tilemap: bool) -> Outcome {
    let mistake = match from {
        Format::Text if choice.has_sets() => {
            "--solid, --one-way and --spikes are for Tiled and Pyxel maps, and LDtk projects"
        }
        _ if has_tilemap && from != Format::Pyxel => "--tilemap is for .pyxres files",
        _ if (choice.level.is_some() || choice.layer.is_some()) && from != Format::Ldtk => {
            "--level and --layer are for .ldtk projects"
        }
        Format::Ldtk if choice.sets().any(TileRanges::has_places) => {
            "a set for an LDtk project is IntGrid values, such as 1,3"
        }
        Format::Tiled(_) if choice.sets().any(TileRanges::has_places) => {
            "a set for a Tiled map is global tile ids, such as 1-40,52"
        }
        Format::Pyxel if choice.sets().any(TileRanges::has_ids) => {
            "a set for a Pyxel file is column:row ranges in the image bank, such as 4-31:0-31,1:0"
        }
        _ => return Ok(()),
    };
    Err(Failure::Usage(mistake.to_owned()))
}

fn listing(tiles: &[TileCount], from: Format) -> String {
    let line =
        |tile: &str, count: &str, tileset: &str| format!("{tile:>7} {count:>8}  {tileset}").trim_end().to_owned();
    let has_names = tiles.iter().any(|count| !count.tileset.is_empty());
    let (number, name) = if from == Format::Ldtk { ("value", "name") } else { ("tile", "tileset") };
    let mut lines = vec![line(number, "count", if has_names { name } else { "" })];
    lines.extend(tiles.iter().map(|used| line(&used.tile.to_string(), &used.count.to_string(), &used.tileset)));
    lines.join("\n")
}

/// Writes the output and the files beside it, or leaves no new file at all.
fn write_all(output: &Path, bytes: &[u8], beside: &[(PathBuf, Vec<u8>)], force: bool) -> Outcome {
    let is_taken = |path: &Path| files::kind_at(path).is_some();
    let refuse = |path: &Path, why: &str| Err(Failure::Other(format!("{} {why}", shown(path))));
    if is_taken(output) && !force {
        return refuse(output, "already exists: add --force to overwrite it");
    }
    for (path, _) in beside {
        match files::kind_at(path) {
            // The user did not name this file, so a link must not lead the write elsewhere.
            Some(kind) if kind != files::Kind::File => {
                return refuse(path, "is in the way, and is not an ordinary file");
            }
            Some(_) if !force => return refuse(path, "already exists, and differs: add --force to overwrite it"),
            _ => {}
        }
    }
    // Replacing a file cannot be undone, so that comes last.
    let (old, new): (Vec<_>, Vec<_>) =
        beside.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice())).partition(|(path, _)| is_taken(path));
    let mut written = Vec::new();
    for (path, bytes) in new.into_iter().chain([(output, bytes)]).chain(old) {
        let is_new = !is_taken(path);
        if let Err(failure) = write_file(path, bytes) {
            written.into_iter().for_each(|path| drop(files::remove(path)));
            return Err(failure);
        }
        written.extend(is_new.then_some(path));
    }
    Ok(())
}
