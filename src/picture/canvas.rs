//! An image in memory, and the shapes that can be painted on it.

use std::sync::Arc;

use super::{Art, Colour, Forms, Opacity, Point, Rect, Sprite};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Canvas {
    area: Rect,
    /// Nothing is painted outside this.
    pub(super) clip: Rect,
    pixels: Vec<[u8; 4]>,
    /// A pack's sheet, for the icons that are painted here.
    pub(super) icons: Option<Arc<Self>>,
    /// For text that does not show which it wants.
    pub(super) forms: Forms,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: i32, height: i32) -> Self {
        let area = Rect::new(0, 0, width.max(0), height.max(0));
        Self {
            area,
            clip: area,
            icons: None,
            forms: Forms::default(),
            pixels: vec![Colour::CLEAR.0; area.width as usize * area.height as usize],
        }
    }

    pub(super) fn from_image(image: &image::RgbaImage) -> Self {
        let area = Rect::new(0, 0, image.width() as i32, image.height() as i32);
        Self { area, clip: area, icons: None, forms: Forms::default(), pixels: image.as_raw().as_chunks().0.to_vec() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        use image::ImageEncoder;
        use image::codecs::png::{CompressionType, FilterType, PngEncoder};
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter)
            .write_image(self.bytes(), self.area.width as u32, self.area.height as u32, image::ExtendedColorType::Rgba8)
            .map_err(std::io::Error::other)?;
        Ok(png)
    }

    fn row(&self, y: i32, columns: Rect) -> std::ops::Range<usize> {
        let start = y as usize * self.area.width as usize + columns.x as usize;
        start..start + columns.width as usize
    }

    /// Transparent outside the canvas.
    #[inline]
    pub fn get(&self, point: Point) -> Colour {
        if self.area.contains(point) {
            Colour(self.pixels[(point.y * self.area.width + point.x) as usize])
        } else {
            Colour::CLEAR
        }
    }

    /// Replaces every pixel.
    pub fn clear(&mut self, colour: Colour) {
        self.pixels.fill(colour.0);
    }

    /// Keeps whatever `paint` does inside `area`.
    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        paint(self);
        self.clip = outer;
    }

    #[inline]
    pub fn dot(&mut self, point: Point, colour: Colour) {
        if self.clip.contains(point) {
            let pixel = &mut self.pixels[(point.y * self.area.width + point.x) as usize];
            *pixel = colour.over(Colour(*pixel)).0;
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.within(self.clip);
        if colour.alpha() < u8::MAX || area.width == 0 {
            return self.shade(area, |_| colour);
        }
        for y in area.y..area.bottom() {
            let row = self.row(y, area);
            self.pixels[row].fill(colour.0);
        }
    }

    /// Paints each pixel of an area with a colour of its own.
    #[inline]
    pub fn shade(&mut self, area: Rect, colour_at: impl Fn(Point) -> Colour) {
        let area = area.within(self.clip);
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let row = self.row(y, area);
            for (x, pixel) in (area.x..).zip(&mut self.pixels[row]) {
                *pixel = colour_at(Point::new(x, y)).over(Colour(*pixel)).0;
            }
        }
    }

    /// The outermost pixels of an area.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        let Rect { x, y, width, height } = area;
        for side in [
            (x, y, width, 1),
            (x, y + height - 1, width, 1),
            (x, y + 1, 1, height - 2),
            (x + width - 1, y + 1, 1, height - 2),
        ] {
            self.fill(Rect::new(side.0, side.1, side.2, side.3), colour);
        }
    }

    /// Both ends included.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let (run, steps) = (to - from, (to.x - from.x).abs().max((to.y - from.y).abs()).max(1));
        for step in 0..=steps {
            let part = |length: i32| {
                (2 * i64::from(length) * i64::from(step) + i64::from(steps)).div_euclid(2 * i64::from(steps)) as i32
            };
            self.dot(from.offset(part(run.x), part(run.y)), colour);
        }
    }

    /// A disc about the corner that is top left of the pixel `centre`, with a rim 1 px thick.
    pub fn circle(&mut self, centre: Point, radius: i32, inside: Colour, rim: Colour) {
        self.shade(Rect::around(centre, 2 * radius, 2 * radius), |point| {
            let doubled = |distance: i32| (2 * i64::from(distance) + 1).pow(2);
            match doubled(point.x - centre.x) + doubled(point.y - centre.y) {
                distance if distance < (2 * i64::from(radius) - 2).pow(2) => inside,
                distance if distance < (2 * i64::from(radius)).pow(2) => rim,
                _ => Colour::CLEAR,
            }
        });
    }

    /// Paints part of another canvas, stretched to `place` without smoothing.
    pub fn paste(&mut self, other: &Self, source: Rect, place: Rect) {
        self.paste_with(other, source, place, false, |colour| colour);
    }

    #[inline]
    pub(super) fn paste_with(
        &mut self,
        other: &Self,
        source: Rect,
        place: Rect,
        mirrored: bool,
        recolour: impl Fn(Colour) -> Colour,
    ) {
        let shown = place.within(self.clip);
        if shown.width == 0 {
            return;
        }
        // Sampling at each pixel's centre, as a GPU does.
        let scale =
            |offset: i32, from: i32, to: i32| if from == to { offset } else { (2 * offset + 1) * from / (2 * to) };
        let column = |x: i32| {
            source.x + scale(if mirrored { place.right() - 1 - x } else { x - place.x }, source.width, place.width)
        };
        let is_straight = !mirrored && source.width == place.width && source.within(other.area) == source;
        for y in shown.y..shown.bottom() {
            let (source_y, row) = (source.y + scale(y - place.y, source.height, place.height), self.row(y, shown));
            let paint = |(pixel, colour): (&mut [u8; 4], Colour)| *pixel = recolour(colour).over(Colour(*pixel)).0;
            let pixels = self.pixels[row].iter_mut();
            if is_straight {
                let colours = &other.pixels[other.row(source_y, Rect { x: column(shown.x), ..shown })];
                pixels.zip(colours.iter().copied().map(Colour)).for_each(paint);
            } else {
                pixels.zip((shown.x..).map(|x| other.get(Point::new(column(x), source_y)))).for_each(paint);
            }
        }
    }

    pub fn sprite(&mut self, art: &Art, sprite: Sprite) {
        let (sheet, Sprite { source, place, mirrored, opacity, .. }) = (art.sheet(sprite.sheet), sprite);
        match sprite.silhouette.map(|flat| opacity.of(flat)) {
            None if opacity == Opacity::FULL => self.paste_with(sheet, source, place, mirrored, |colour| colour),
            None => self.paste_with(sheet, source, place, mirrored, |colour| opacity.of(colour)),
            Some(flat) => self
                .paste_with(sheet, source, place, mirrored, |colour| if colour.alpha() == 0 { colour } else { flat }),
        }
    }
}
