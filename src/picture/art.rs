//! The sheets that everything is drawn from: the built-in ones, and a pack's own.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use image::{ImageFormat, ImageReader, Limits};

use super::{Canvas, Colour};
use crate::base::embedded;
use crate::base::finding::{Finding, Report};
use crate::level::Theme;
use crate::platform::files;

/// What decoding one of a pack's sheets may allocate, metadata included.
const MOST_DECODING_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sheet {
    /// A file in `sprites/`, by its name.
    Sprites(&'static str),
    Tiles(Theme),
    Sky(Theme),
    Far(Theme),
    Mid(Theme),
    Near(Theme),
    Logo,
    Title,
    Map,
    /// From 1 to 3.
    Opening(u8),
    Ending(u8),
    /// One white pixel, for particles.
    Dot,
}

impl Sheet {
    pub const HERO: Self = Self::Sprites("hero");
    pub const HERO_SPENT: Self = Self::Sprites("hero-spent");
    pub const ITEMS: Self = Self::Sprites("items");
    pub const GOAL: Self = Self::Sprites("goal");
    pub const SIGNS: Self = Self::Sprites("signs");
    pub const SPIN: Self = Self::Sprites("spin");
    pub const EFFECTS: Self = Self::Sprites("effects");
    pub const ICONS: Self = Self::Sprites("icons");

    pub fn all() -> impl Iterator<Item = Self> {
        use Sheet::*;

        let pictures = embedded::assets_in("sprites").filter(|file| files::extension(file.path()) == "png");
        [Logo, Title, Map, Dot]
            .into_iter()
            .chain(pictures.filter_map(|file| file.path().file_stem()?.to_str()).map(Sprites))
            .chain(Theme::built_in().flat_map(|theme| [Tiles, Sky, Far, Mid, Near].map(|sheet| sheet(theme))))
            .chain((1..=3).flat_map(|page| [Opening(page), Ending(page)]))
    }

    fn of_parent_theme(self) -> Option<Self> {
        match self {
            Self::Tiles(theme) => theme.parent().map(Self::Tiles),
            Self::Sky(theme) => theme.parent().map(Self::Sky),
            Self::Far(theme) => theme.parent().map(Self::Far),
            Self::Mid(theme) => theme.parent().map(Self::Mid),
            Self::Near(theme) => theme.parent().map(Self::Near),
            _ => None,
        }
    }

    /// Its file, under `assets/` or a pack's folder.
    fn path(self) -> Option<String> {
        let themed = |theme: Theme, name: &str| format!("themes/{}/{name}.png", theme.name());
        let scene = |name: &str| format!("scenes/{name}.png");
        Some(match self {
            Self::Sprites(name) => format!("sprites/{name}.png"),
            Self::Tiles(theme) => themed(theme, "tiles"),
            Self::Sky(theme) => themed(theme, "sky"),
            Self::Far(theme) => themed(theme, "far"),
            Self::Mid(theme) => themed(theme, "mid"),
            Self::Near(theme) => themed(theme, "near"),
            Self::Logo => scene("logo"),
            Self::Title => scene("title"),
            Self::Map => scene("map"),
            Self::Opening(page) => scene(&format!("opening-{page}")),
            Self::Ending(page) => scene(&format!("ending-{page}")),
            Self::Dot => return None,
        })
    }
}

/// Every sheet, decoded. Cloning it is cheap.
#[derive(Clone)]
pub(crate) struct Art(Arc<HashMap<Sheet, Arc<Canvas>>>);

static BUILT_IN: LazyLock<Art> = LazyLock::new(|| {
    let decode = |sheet: Sheet| match sheet.path() {
        Some(path) => {
            Canvas::from_image(&image::load_from_memory(embedded::asset(&path)).unwrap_or_default().into_rgba8())
        }
        None => {
            let mut dot = Canvas::new(1, 1);
            dot.clear(Colour::WHITE);
            dot
        }
    };
    Art(Arc::new(Sheet::all().map(|sheet| (sheet, Arc::new(decode(sheet)))).collect()))
});

impl Art {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The built-in sheets, with those that a pack's folder has in their place.
    pub fn of_pack(folder: &Path) -> Result<Self, Report> {
        let mut sheets = (*BUILT_IN.0).clone();
        for sheet in Sheet::all() {
            if let Some(path) = sheet.path().map(|path| folder.join(path)).filter(|path| files::exists(path)) {
                let repainted = decode_like(BUILT_IN.sheet(sheet), &files::read_ordinary(&path)?);
                sheets.insert(sheet, Arc::new(repainted.map_err(|finding| Report::of(&path, finding))?));
            }
        }
        Ok(Self(Arc::new(sheets)))
    }

    /// The art of the pack that a level's file lies in.
    pub fn beside(level: &Path) -> Result<Self, Report> {
        Self::of_pack(level.parent().unwrap_or(Path::new("")))
    }

    pub fn sheet(&self, sheet: Sheet) -> &Arc<Canvas> {
        let mut family = std::iter::successors(Some(sheet), |sheet| sheet.of_parent_theme());
        family.find_map(|sheet| self.0.get(&sheet)).unwrap_or_else(|| &self.0[&Sheet::Dot])
    }
}

/// Refuses any size but the original's before decoding, which also bounds the memory.
fn decode_like(original: &Canvas, png: &[u8]) -> Result<Canvas, Finding> {
    let reader = || {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_DECODING_BYTES);
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        reader.limits(limits);
        reader
    };
    let unreadable = |error| Finding::error(format!("cannot read this sheet as a PNG: {error}"));
    let ((width, height), wanted) = (reader().into_dimensions().map_err(unreadable)?, original.area());
    if (width, height) != (wanted.width as u32, wanted.height as u32) {
        let message = format!(
            "this sheet is {width}×{height} px, and its limit and only size is {}×{}",
            wanted.width, wanted.height
        );
        return Err(Finding::error(message).hint("start from a copy of the built-in sheet"));
    }
    Ok(Canvas::from_image(&reader().decode().map_err(unreadable)?.into_rgba8()))
}
