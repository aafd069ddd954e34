//! An object as a map or a template spells it. What it leaves out may come from its template.

use std::rc::Rc;

use super::Gid;
use super::node::{Node, Part};
use super::property::Property;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::outline::Pixels;
use crate::formats::import::source::{Offset, Source};

#[derive(Clone, Default)]
pub(super) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Point,
    Polygon(Rc<[Pixels]>),
    Line,
    Text(Rc<str>),
}

#[derive(Default)]
pub(super) struct Object {
    pub offset: Offset,
    pub template: Option<String>,
    pub class: Option<String>,
    /// With the offsets of its layer and groups.
    pub place: Pixels,
    pub size: Option<Pixels>,
    pub degrees: Option<f64>,
    pub tile: Option<Gid>,
    pub shape: Option<Shape>,
    pub properties: Vec<Property>,
}

impl Object {
    pub fn read(node: Node<'_>, shift: Pixels, source: &Source<'_>) -> Result<Self, Finding> {
        Ok(Self {
            offset: node.offset(),
            template: node.file("template"),
            class: node.class(),
            place: node.pixels(["x", "y"], source)? + shift,
            size: Some(node.pixels(["width", "height"], source)?).filter(|size| *size != Pixels::default()),
            degrees: node.decimal("rotation", source)?,
            tile: node.number("gid", source)?.map(Gid).filter(|tile| tile.id() != 0),
            shape: shape_of(node, source)?,
            properties: Property::all_of(node).into_iter().map(Property::shortened).collect(),
        })
    }
}

fn shape_of(object: Node<'_>, source: &Source<'_>) -> Result<Option<Shape>, Finding> {
    if let Some(text) = object.child("text") {
        let words: String = text.text("text").chars().take(crate::level::LONGEST_TEXT + 1).collect();
        return Ok(Some(Shape::Text(words.into())));
    }
    if let Some(polygon) = object.child("polygon") {
        let corner = |pair: &str| {
            let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
            let pixels = pair.split_once(',').and_then(|(x, y)| Some(Pixels::new(number(x)?, number(y)?)));
            pixels.ok_or_else(|| source.error(polygon.offset(), phrase!("fault-not-point", text = excerpt(pair))))
        };
        let corners: Result<_, _> = match polygon.field("points") {
            Some(points) => points.split_whitespace().map(corner).collect(),
            None => object.parts(Part::Corners).into_iter().map(|point| point.pixels(["x", "y"], source)).collect(),
        };
        return Ok(Some(Shape::Polygon(corners?)));
    }
    let marks = [("ellipse", Shape::Ellipse), ("point", Shape::Point), ("polyline", Shape::Line)];
    Ok(marks.into_iter().find(|(mark, _)| object.child(mark).is_some()).map(|(_, shape)| shape))
}
