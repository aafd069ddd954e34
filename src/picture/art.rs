//! The sheets that everything is drawn from: the built-in ones, and a pack's own.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::{Canvas, Colour, Rect};
use crate::base::embedded;
use crate::base::finding::Finding;
use crate::base::name::Name;
use crate::base::phrase::phrase;
use crate::level::Theme;

/// What decoding one of a pack's pictures may allocate, metadata included.
const MOST_DECODING_BYTES: u64 = 48 << 20;

/// The sizes that sheets had in a release. Sheets only grow right and down, so those repaints still fit.
const RELEASED_SIZES: [(&[&str], i32, i32); 10] = [
    (&["armoured", "charger", "flyer", "hopper", "shooter", "walker"], 64, 64),
    (&["burr", "luna", "tock"], 128, 256),
    (&["effects"], 64, 96),
    (&["goal"], 96, 64),
    (&["hero", "hero-spent"], 128, 208),
    (&["icons"], 128, 24),
    (&["items"], 64, 192),
    (&["signs"], 32, 96),
    (&["spin"], 192, 32),
    (&["tiles"], 128, 128),
];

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
    /// One white pixel, for particles.
    Dot,
}

impl Sheet {
    pub const HERO: Self = Self::Sprites("hero");
    pub const HERO_SPENT: Self = Self::Sprites("hero-spent");
    pub const ITEMS: Self = Self::Sprites("items");
    pub const SPIN: Self = Self::Sprites("spin");
    pub const EFFECTS: Self = Self::Sprites("effects");
    pub const ICONS: Self = Self::Sprites("icons");
    const THEMED: [fn(Theme) -> Self; 5] = [Self::Tiles, Self::Sky, Self::Far, Self::Mid, Self::Near];

    /// Those that are built in.
    pub fn all() -> impl Iterator<Item = Self> {
        let sprites =
            embedded::assets_in("sprites").filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".png"));
        let themed = Theme::built_in().flat_map(|theme| Self::THEMED.map(|sheet| sheet(theme)));
        let is_painted = |sheet: &Self| sheet.path().is_some_and(|path| !embedded::asset(&path).is_empty());
        [Self::Logo, Self::Title, Self::Dot]
            .into_iter()
            .chain(sprites.map(Self::Sprites))
            .chain(themed.filter(is_painted))
    }

    /// The sheet that a pack's file stands for.
    pub fn at(path: &str) -> Option<Self> {
        let is_it = |sheet: &Self| path.contains(sheet.stem()) && sheet.path().as_deref() == Some(path);
        match path.strip_suffix(".png")?.split_once('/')? {
            ("themes", rest) => {
                let theme = Theme(Name::exactly(rest.split_once('/')?.0)?);
                Self::THEMED.map(|sheet| sheet(theme)).into_iter().find(is_it)
            }
            ("sprites" | "scenes", _) => BUILT_IN.0.keys().copied().find(is_it),
            _ => None,
        }
    }

    pub fn theme(self) -> Option<Theme> {
        match self {
            Self::Tiles(theme) | Self::Sky(theme) | Self::Far(theme) | Self::Mid(theme) | Self::Near(theme) => {
                Some(theme)
            }
            _ => None,
        }
    }

    fn of_parent_theme(self) -> Option<Self> {
        let theme = self.theme()?;
        Some(Self::THEMED.into_iter().find(|sheet| sheet(theme) == self)?(theme.parent()?))
    }

    fn stem(self) -> &'static str {
        match self {
            Self::Sprites(name) => name,
            Self::Tiles(_) => "tiles",
            Self::Sky(_) => "sky",
            Self::Far(_) => "far",
            Self::Mid(_) => "mid",
            Self::Near(_) => "near",
            Self::Logo => "logo",
            Self::Title => "title",
            Self::Dot => "dot",
        }
    }

    /// Its file, under `assets/` or a pack's folder.
    pub fn path(self) -> Option<String> {
        let folder = match (self, self.theme()) {
            (Self::Dot, _) => return None,
            (Self::Sprites(_), _) => "sprites".to_owned(),
            (_, Some(theme)) => format!("themes/{}", theme.name()),
            (_, None) => "scenes".to_owned(),
        };
        Some(format!("{folder}/{}.png", self.stem()))
    }

    /// Reads a pack's version of this sheet.
    pub fn repainted(self, png: &[u8]) -> Result<Canvas, Finding> {
        let released = RELEASED_SIZES.iter().find(|(stems, ..)| stems.contains(&self.stem()));
        cover(BUILT_IN.sheet(self), released.map(|&(_, width, height)| Rect::new(0, 0, width, height)), png)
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

    /// These sheets, with a pack's in their place or beside them.
    pub fn with(&self, repainted: impl IntoIterator<Item = (Sheet, Canvas)>) -> Self {
        let mut sheets = (*self.0).clone();
        sheets.extend(repainted.into_iter().map(|(sheet, canvas)| (sheet, Arc::new(canvas))));
        Self(Arc::new(sheets))
    }

    /// A theme that lacks a sheet has its parent's.
    pub fn sheet(&self, sheet: Sheet) -> &Arc<Canvas> {
        self.0.get(&sheet).unwrap_or_else(|| self.sheet(sheet.of_parent_theme().unwrap_or(Sheet::Dot)))
    }
}

/// A repaint has the original's size, or the smaller one that it was released with, and then covers its top left.
fn cover(original: &Canvas, released: Option<Rect>, png: &[u8]) -> Result<Canvas, Finding> {
    let whole = original.area();
    let repaint = decode(png, |size| {
        if size == whole || Some(size) == released {
            return Ok(());
        }
        let (Rect { width, height, .. }, wanted) = (size, format!("{}×{}", whole.width, whole.height));
        Err(Finding::error(phrase!("fault-sheet-size", width, height, wanted)))
    })?;
    let mut sheet =
        RgbaImage::from_raw(whole.width as u32, whole.height as u32, original.bytes().to_vec()).unwrap_or_default();
    image::imageops::replace(&mut sheet, &repaint, 0, 0);
    Ok(Canvas::from_image(&sheet))
}

/// Whether it is about a file that is no picture at all.
pub(crate) fn is_not_a_png(finding: &Finding) -> bool {
    finding.message.id() == "fault-not-png"
}

/// `accept` can refuse a size before anything is decoded, which also bounds the memory.
pub(crate) fn decode_png(png: &[u8], accept: impl FnOnce(Rect) -> Result<(), Finding>) -> Result<Canvas, Finding> {
    decode(png, accept).map(|image| Canvas::from_image(&image))
}

fn decode(png: &[u8], accept: impl FnOnce(Rect) -> Result<(), Finding>) -> Result<RgbaImage, Finding> {
    let reader = || {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_DECODING_BYTES);
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        reader.limits(limits);
        reader
    };
    let unreadable = |error: image::ImageError| Finding::error(phrase!("fault-not-png", said = error.to_string()));
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    let side = |pixels: u32| i32::try_from(pixels).unwrap_or(i32::MAX);
    accept(Rect::new(0, 0, side(width), side(height)))?;
    Ok(reader().decode().map_err(unreadable)?.into_rgba8())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Point;

    #[test]
    fn a_repaint_of_the_released_size_covers_the_top_left_of_a_sheet_that_has_grown() {
        let (mut grown, mut repaint) = (Canvas::new(24, 16), Canvas::new(16, 8));
        grown.clear(Colour::WHITE);
        repaint.dot(Point::new(15, 7), Colour::RED);
        let png = repaint.to_png().unwrap();
        let sheet = cover(&grown, Some(repaint.area()), &png).unwrap();
        let colours = [(0, 0), (15, 7), (16, 7), (15, 8)].map(|(x, y)| sheet.get(Point::new(x, y)));
        assert_eq!((sheet.area(), colours), (grown.area(), [Colour::CLEAR, Colour::RED, Colour::WHITE, Colour::WHITE]));
        assert!(cover(&grown, None, &png).is_err());
    }

    #[test]
    fn every_sheet_still_takes_a_repaint_of_its_released_size() {
        for (stem, width, height) in
            RELEASED_SIZES.iter().flat_map(|&(stems, w, h)| stems.iter().map(move |stem| (stem, w, h)))
        {
            let (sheet, blank) =
                (Sheet::all().find(|sheet| sheet.stem() == *stem).unwrap(), Canvas::new(width, height));
            assert_eq!(sheet.repainted(&blank.to_png().unwrap()).unwrap().area().within(blank.area()), blank.area());
        }
    }
}
