//! One level as LDtk saved it, before anything in it has a meaning.

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::json::{self, Json};
use crate::formats::import::node::Node;
use crate::formats::import::outline::Pixels;
use crate::formats::import::source::{Offset, Source};

const MAX_LAYERS: usize = 1024;
const MAX_ENTITIES: usize = 65_535;
/// Pictures, and the editor's own notes. They are most of a real project.
const UNREAD: [&str; 7] =
    ["autoLayerTiles", "gridTiles", "autoRuleGroups", "realEditorValues", "__tile", "__neighbours", "toc"];

pub(super) struct Stage {
    pub offset: Offset,
    pub fields: Vec<Field>,
    /// From the top one down.
    pub grids: Vec<IntGrid>,
    /// From the lowest layer up.
    pub entities: Vec<Entity>,
}

pub(super) struct IntGrid {
    pub offset: Offset,
    pub name: String,
    /// The uid under which the project names its values.
    pub definition: i64,
    pub columns: u64,
    pub rows: u64,
    pub cell: Pixels,
    pub shift: Pixels,
    pub values: Box<[u32]>,
}

pub(super) struct Entity {
    pub offset: Offset,
    pub name: String,
    /// Its top left, with its layer's offset.
    pub corner: Pixels,
    pub size: Pixels,
    pub fields: Vec<Field>,
}

/// One that is not null.
pub(super) struct Field {
    pub offset: Offset,
    pub name: String,
    /// An array has commas between its items. Nothing, for a point, a tile or a reference.
    value: Option<String>,
}

pub(super) fn parse<T>(source: &Source<'_>, then: impl FnOnce(Node<'_>) -> Result<T, Finding>) -> Result<T, Finding> {
    match source.body.bytes().next() {
        Some(b'{') => then(Node::Json(&json::parse(source, &UNREAD)?)),
        Some(_) => Err(source.error(Offset(0), phrase!("fault-not-ldtk"))),
        None => Err(Finding::error(phrase!("fault-file-empty"))),
    }
}

pub(super) fn is_list(owner: Node<'_>, name: &str) -> bool {
    matches!(owner.get(name), Some(Json::List { .. }))
}

fn missing(owner: Node<'_>, name: &str, source: &Source<'_>) -> Finding {
    source.error(owner.offset(), phrase!("fault-field-missing", name))
}

fn name_of(node: Node<'_>) -> String {
    excerpt(&node.field("__identifier").unwrap_or_default())
}

impl Stage {
    pub fn read(level: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        if !is_list(level, "layerInstances") {
            return Err(missing(level, "layerInstances", source));
        }
        let layers: Vec<_> = level.items("layerInstances").collect();
        if let Some(layer) = layers.get(MAX_LAYERS) {
            return Err(source.error(layer.offset(), phrase!("fault-many-layers", most = MAX_LAYERS)));
        }
        let (mut grids, mut entities) = (Vec::new(), Vec::new());
        for layer in layers.into_iter().rev() {
            let shift = layer.pixels(["__pxTotalOffsetX", "__pxTotalOffsetY"], source)?;
            if layer.field("__type").as_deref() == Some("IntGrid") {
                grids.insert(0, IntGrid::read(layer, shift, source)?);
            }
            for entity in layer.items("entityInstances") {
                if entities.len() == MAX_ENTITIES {
                    return Err(source.error(entity.offset(), phrase!("fault-many-entities", most = MAX_ENTITIES)));
                }
                entities.push(Entity::read(entity, shift, source)?);
            }
        }
        Ok(Self { offset: level.offset(), fields: Field::all_of(level), grids, entities })
    }
}

impl IntGrid {
    fn read(layer: Node<'_>, shift: Pixels, source: &Source<'_>) -> Result<Self, Finding> {
        let values = match layer.get("intGridCsv") {
            Some(Json::List { numbers, others }) if others.is_empty() => numbers.clone(),
            Some(Json::List { numbers, .. }) => {
                return Err(source.error(layer.offset(), phrase!("fault-int-grid-item", place = numbers.len() + 1)));
            }
            _ => return Err(missing(layer, "intGridCsv", source).hint(phrase!("advice-old-ldtk"))),
        };
        let positive = |name| layer.required::<std::num::NonZeroU32>(name, source).map(|number| number.get());
        let side = f64::from(positive("__gridSize")?);
        Ok(Self {
            offset: layer.offset(),
            name: layer.field("__identifier").unwrap_or_default().into_owned(),
            definition: layer.required("layerDefUid", source)?,
            columns: positive("__cWid")?.into(),
            rows: positive("__cHei")?.into(),
            cell: Pixels::new(side, side),
            shift,
            values,
        })
    }
}

impl Entity {
    fn read(entity: Node<'_>, shift: Pixels, source: &Source<'_>) -> Result<Self, Finding> {
        let pair = |name: &str| {
            let items = entity.get(name).ok_or_else(|| missing(entity, name, source))?.texts().take(3);
            let numbers = items.map(|text| text?.parse::<f64>().ok().filter(|number| number.is_finite()));
            match numbers.collect::<Vec<_>>()[..] {
                [Some(x), Some(y)] => Ok(Pixels::new(x, y)),
                _ => Err(source.error(entity.offset(), phrase!("fault-not-pair", name))),
            }
        };
        let side = |name| entity.number::<u32>(name, source).map(|side| f64::from(side.unwrap_or(0)));
        let size = Pixels::new(side("width")?, side("height")?);
        let corner = pair("px")? + shift - size * pair("__pivot")?;
        Ok(Self { offset: entity.offset(), name: name_of(entity), corner, size, fields: Field::all_of(entity) })
    }
}

impl Field {
    fn all_of(owner: Node<'_>) -> Vec<Self> {
        let read = |field: Node<'_>| {
            let value = field.get("__value").filter(|value| !matches!(value, Json::Null))?;
            // A longer list means nothing to any property or key.
            let items: Option<Vec<_>> = value.texts().take(crate::level::LONGEST_TEXT).collect();
            let value = items.map(|items| items.join(", "));
            (value.as_deref() != Some("")).then(|| Self { offset: field.offset(), name: name_of(field), value })
        };
        owner.items("fieldInstances").filter_map(read).collect()
    }

    pub fn value(&self) -> Result<&str, Finding> {
        self.value.as_deref().ok_or_else(|| Finding::error(phrase!("fault-field-type", name = self.name)))
    }
}
