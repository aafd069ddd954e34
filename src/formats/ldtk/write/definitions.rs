//! The table of kinds as LDtk's definitions: IntGrid values, entities, enums and a level's fields.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use super::fields::{Field, Type};
use super::text::{Ids, blank, with};
use crate::base::messages::{Messages, Part};
use crate::formats::export::palette;
use crate::formats::export::sheet::{COLUMNS, SIDE};
use crate::formats::import::keys::makes_sense;
use crate::formats::ldtk::names::identifier_of;
use crate::level::{Draft, Edition, Header, Hue, Kind, Move, Property, PropertyType, Role, Theme, Thing, Value};
use crate::picture::{Canvas, Point};

pub(super) struct Definitions {
    pub json: Json,
    pub tileset: u32,
    pub image: String,
    pub terrain_layer: u32,
    pub things_layer: u32,
    /// Each kind is in one of these two.
    pub values: BTreeMap<Kind, IntGridValue>,
    pub entities: BTreeMap<Kind, Entity>,
    pub level_fields: Vec<Field>,
}

pub(super) struct IntGridValue {
    /// The rule that draws it, and the tile that it draws.
    pub rule: u32,
    pub tile: i32,
}

pub(super) struct Entity {
    pub uid: u32,
    pub fields: Vec<Field>,
    pub definition: Json,
}

/// Whether an entity is dragged to any size, from its top left corner. The rest stand on their feet.
pub(super) fn is_rectangle(kind: Kind) -> bool {
    !kind.role().stands_alone() || kind.role() == Role::Room
}

/// In pixels. An actor shows as large as its hitbox, so that one can see whether it fits.
pub(super) fn side_of(kind: Kind) -> i32 {
    match kind.role() {
        Role::Boss => SIDE * 3,
        role if role.has_body() || role == Role::Start => SIDE * 3 / 2,
        _ => SIDE,
    }
}

pub(super) fn corner_of(tile: i32) -> Point {
    Point::new(tile % COLUMNS * SIDE, tile / COLUMNS * SIDE)
}

fn tag_of(kind: Kind) -> &'static str {
    match kind.role() {
        Role::Enemy => "enemies",
        Role::Boss => "bosses",
        Role::Item(_) => "items",
        Role::Prompt(_) => "prompts",
        _ if is_rectangle(kind) => "areas",
        _ => "fixtures",
    }
}

/// The first of these that Kado's own editor has words for.
fn tip(ids: &[String]) -> Option<String> {
    let id = ids.iter().find(|id| Messages::english().has(id, Part::Message))?;
    Some(Messages::english().fill(id, Part::Message, &[], str::to_owned))
}

struct Builder<'a> {
    ids: &'a mut Ids,
    picture: &'a Canvas,
    tileset: u32,
    tiles: Vec<Thing>,
    enums: BTreeMap<String, (u32, Json)>,
    /// What follows `text` in the names of its translations, such as `-ja`.
    languages: BTreeSet<String>,
}

impl Definitions {
    /// The drafts add fields for their own languages and header keys. `image` is the file of the `picture`.
    pub fn new(drafts: &[Draft], image: &str, picture: &Canvas, ids: &mut Ids) -> Self {
        let (tileset, things_layer, terrain_layer) = (ids.definition(), ids.definition(), ids.definition());
        let mut languages = BTreeSet::from(["-ja".to_owned()]);
        for legend in drafts.iter().map(Draft::legend) {
            let names = legend.entries().flat_map(|(_, thing)| thing.values()).map(|(name, ..)| name);
            languages.extend(names.filter_map(|name| name.strip_prefix("text")).map(str::to_owned));
        }
        languages.insert(String::new());
        let mut builder = Builder { ids, picture, tileset, tiles: palette::tiles(), enums: BTreeMap::new(), languages };

        let (mut values, mut entities) = (BTreeMap::new(), BTreeMap::new());
        for kind in Kind::all().filter(|&kind| kind != Kind::Empty) {
            if kind.role().stands_alone() || !kind.properties().is_empty() {
                entities.insert(kind, builder.entity(kind));
            } else {
                values.insert(
                    kind,
                    IntGridValue { rule: builder.ids.definition(), tile: builder.tile(&Thing::new(kind)) },
                );
            }
        }
        let level_fields = builder.level_fields(drafts);
        let things = json!({
            "identifier": "Things", "uid": things_layer, "type": "Entities", "__type": "Entities", "gridSize": SIDE,
        });
        let terrain = builder.terrain(terrain_layer, &values);
        let area = picture.area();
        let sheet = json!({
            "uid": tileset, "relPath": image, "tileGridSize": SIDE,
            "pxWid": area.width, "pxHei": area.height, "__cWid": area.width / SIDE, "__cHei": area.height / SIDE,
        });
        let json = json!({
            "layers": [blank("layer", things), terrain],
            "entities": entities.values().map(|entity| &entity.definition).collect::<Vec<_>>(),
            "tilesets": [blank("tileset", sheet)],
            "enums": builder.enums.values().map(|(_, json)| json).collect::<Vec<_>>(),
            "externalEnums": [],
            "levelFields": level_fields.iter().map(|field| field.definition(None)).collect::<Vec<_>>(),
        });
        Self { json, tileset, image: image.to_owned(), terrain_layer, things_layer, values, entities, level_fields }
    }
}

impl Builder<'_> {
    fn tile(&self, thing: &Thing) -> i32 {
        self.tiles.iter().position(|tile| tile == thing).unwrap_or(0) as i32
    }

    fn rectangle(&self, tile: i32) -> Json {
        let corner = corner_of(tile);
        json!({ "tilesetUid": self.tileset, "x": corner.x, "y": corner.y, "w": SIDE, "h": SIDE })
    }

    /// The mean of a tile's pixels, as `0xRRGGBB`.
    fn colour(&self, tile: i32) -> u32 {
        let pixels = (0..SIDE * SIDE).map(|index| self.picture.get(corner_of(tile).offset(index % SIDE, index / SIDE)));
        let painted: Vec<_> = pixels.filter(|pixel| pixel.alpha() > 0).collect();
        let sum = |part: usize| painted.iter().map(|pixel| u32::from(pixel.0[part])).sum::<u32>();
        (0..3).fold(0, |colour, part| (colour << 8) | (sum(part) / painted.len().max(1) as u32))
    }

    /// A value is its kind's place in the table, which only grows at its end.
    fn terrain(&mut self, uid: u32, values: &BTreeMap<Kind, IntGridValue>) -> Json {
        let (mut named, mut rules) = (Vec::new(), Vec::new());
        for (&kind, &IntGridValue { rule, tile }) in values {
            named.push(json!({
                "value": kind as u32, "identifier": identifier_of(kind.name()), "groupUid": 0,
                "color": format!("#{:06X}", self.colour(tile)), "tile": self.rectangle(tile),
            }));
            rules.push(blank("rule", json!({ "uid": rule, "pattern": [kind as u32], "tileRectsIds": [[tile]] })));
        }
        let own = json!({
            "identifier": "Terrain", "uid": uid, "type": "IntGrid", "__type": "IntGrid", "gridSize": SIDE,
            "tilesetDefUid": self.tileset, "intGridValues": named,
            "autoRuleGroups": [blank("rules", json!({ "uid": self.ids.definition(), "rules": rules }))],
        });
        blank("layer", own)
    }

    fn entity(&mut self, kind: Kind) -> Entity {
        let (uid, mut fields, mut defined) = (self.ids.definition(), Vec::new(), Vec::new());
        for property in kind.properties() {
            let (name, own) = (property.name, self.type_of(kind, property));
            let doc = tip(&[format!("property-{name}-of-{}-tip", kind.name()), format!("property-{name}-tip")]);
            let is_text = property.kind == PropertyType::Text;
            for language in self.languages.iter().filter(|language| is_text || language.is_empty()) {
                let (key, default) = (format!("{name}{language}"), property.default.to_owned());
                let field = Field { uid: self.ids.definition(), key, kind: own.clone(), default };
                let shown = match property.kind {
                    PropertyType::Choice(choices) if choices == Hue::NAMES => "EntityTile",
                    _ if !language.is_empty() => "Hidden",
                    PropertyType::Text => "ValueOnly",
                    _ => "NameAndValue",
                };
                defined.push(with(field.definition(doc.clone()), json!({ "editorDisplayMode": shown })));
                fields.push(field);
            }
        }
        let (tile, side, is_area) = (self.tile(&Thing::new(kind)), side_of(kind), is_rectangle(kind));
        let own = json!({
            "identifier": identifier_of(kind.name()), "uid": uid, "tags": [tag_of(kind)],
            "doc": tip(&[format!("glyph-{}-tip", kind.name())]), "width": side, "height": side,
            "color": format!("#{:06X}", self.colour(tile)), "tilesetId": self.tileset, "tileRect": self.rectangle(tile),
            "maxCount": u8::from(kind == Kind::Start), "fieldDefs": defined,
        });
        let shape = match kind.role() {
            Role::Room => blank("area", blank("room", json!({}))),
            _ if is_area => blank("area", json!({})),
            _ => json!({}),
        };
        Entity { uid, fields, definition: with(blank("entity", own), shape) }
    }

    fn type_of(&mut self, kind: Kind, property: &Property) -> Type {
        let seconds = |time| Value::Time(time).to_string().parse().unwrap_or_default();
        match property.kind {
            PropertyType::Whole { least, most, .. } => Type::Int(least, most),
            PropertyType::Seconds { least, most } => Type::Float(seconds(least), seconds(most)),
            PropertyType::Flag => Type::Bool,
            PropertyType::Name(_) | PropertyType::Text => Type::String,
            PropertyType::Choice(choices) => {
                let is_hue = choices == Hue::NAMES;
                let mut namesakes = Kind::all().filter_map(|other| other.property(property.name));
                let is_shared = !is_hue && namesakes.all(|other| other.kind == property.kind);
                let name =
                    if is_shared { property.name.to_owned() } else { format!("{}-{}", kind.name(), property.name) };
                let tinted = |hue| self.tile(&palette::in_hue(kind, hue).unwrap_or(Thing::new(kind)));
                let tiles: Vec<_> = Hue::ALL.into_iter().filter(|_| is_hue).map(tinted).collect();
                let (name, uid) = self.enumeration(&name, choices, &tiles);
                Type::Enum(name, uid)
            }
        }
    }

    /// Defines it once. `tiles` has a picture for each choice, or none.
    fn enumeration(&mut self, name: &str, choices: &[&str], tiles: &[i32]) -> (String, u32) {
        let name = identifier_of(name);
        if !self.enums.contains_key(&name) {
            let value = |(index, choice): (usize, &&str)| {
                let tile = tiles.get(index).copied();
                let (picture, colour) = (tile.map(|tile| self.rectangle(tile)), tile.map(|tile| self.colour(tile)));
                json!({ "id": identifier_of(choice), "tileRect": picture, "color": colour.unwrap_or(0x9d8fd0) })
            };
            let values: Vec<_> = choices.iter().enumerate().map(value).collect();
            let (uid, icons) = (self.ids.definition(), tiles.first().map(|_| self.tileset));
            let own = json!({ "identifier": name, "uid": uid, "values": values, "iconTilesetUid": icons });
            self.enums.insert(name.clone(), (uid, blank("enum", own)));
        }
        let uid = self.enums[&name].0;
        (name, uid)
    }

    fn level_fields(&mut self, drafts: &[Draft]) -> Vec<Field> {
        let entries = || drafts.iter().flat_map(Draft::entries);
        let (mut seen, mut fields) = (BTreeSet::new(), Vec::new());
        let is_spellable = |key: &&str| key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        for key in Header::KEYS.into_iter().chain(entries().map(|(key, _)| key).filter(is_spellable)) {
            if !seen.insert(key) {
                continue;
            }
            let (kind, default) = match key {
                "hp" => (Type::Int(1, Header::MAX_HP.into()), Header::default().hp.to_string()),
                "par" => (Type::Int(1, Header::MAX_PAR_SECONDS as i32), String::new()),
                "rules" => (Type::Int(1, Edition::NEWEST as i32), Edition::NEWEST.name().to_owned()),
                "without" => {
                    let (name, uid) = self.enumeration("any-move", &Move::ALL.map(Move::name), &[]);
                    (Type::Array(name, uid), String::new())
                }
                // A pack's own theme may have a `-` in its name, which no enum can.
                "theme" if entries().all(|(own, value)| own != key || makes_sense(key, value)) => {
                    let themes: Vec<_> = Theme::built_in().collect();
                    let (name, uid) = self.enumeration(key, &themes.iter().map(Theme::name).collect::<Vec<_>>(), &[]);
                    (Type::Enum(name, uid), String::new())
                }
                _ => (Type::String, String::new()),
            };
            fields.push(Field { uid: self.ids.definition(), key: key.to_owned(), kind, default });
        }
        fields
    }
}
