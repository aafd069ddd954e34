//! Object templates: files that hold one object, and the tileset of its tile.

use std::collections::HashMap;
use std::rc::Rc;

use super::linked::{self, Link, Linked};
use super::node::Node;
use super::object::Object;
use super::tileset::{Listed, Tilesets};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::formats::import::outline::Pixels;
use crate::formats::import::source::{Offset, Source};

const MAX_TEMPLATES: usize = 1024;

#[derive(Default)]
pub(super) struct Template {
    pub object: Object,
    /// Its tile is numbered by these, and not by the map's.
    pub tilesets: Tilesets,
}

/// Those that have been read, by the name that the map gives. A missing one is empty.
#[derive(Default)]
pub(super) struct Templates {
    by_file: HashMap<String, Rc<Template>>,
    /// Most templates share one.
    tilesets: HashMap<(String, u32), Tilesets>,
}

impl Templates {
    /// `instance` is the object that names it, where any fault is placed.
    pub fn get(
        &mut self,
        file: &str,
        instance: Offset,
        linked: &mut Linked<'_>,
        source: &Source<'_>,
        report: &mut Report,
    ) -> Result<Rc<Template>, Finding> {
        if let Some(known) = self.by_file.get(file) {
            return Ok(Rc::clone(known));
        }
        if self.by_file.len() == MAX_TEMPLATES {
            return Err(source.at(instance, Finding::error(phrase!("fault-many-templates", most = MAX_TEMPLATES))));
        }
        let mut template = Template::default();
        match linked.read(Link::Template, file, read).map_err(|finding| source.at(instance, finding))? {
            Some((object, listed)) => {
                template.object = object;
                if let Some(listed) = listed.map(|listed| listed.seen_from(file, instance)) {
                    let key = (listed.file.clone().unwrap_or_else(|| file.to_owned()), listed.first_id);
                    if !self.tilesets.contains_key(&key) {
                        self.tilesets.insert(key.clone(), Tilesets::load(vec![listed], linked, source, report)?);
                    }
                    template.tilesets = self.tilesets[&key].clone();
                }
            }
            None => {
                let finding = Finding::warning(phrase!("fault-template-missing", file = linked::shown(file)));
                report.add(source.at(instance, finding));
            }
        }
        Ok(Rc::clone(self.by_file.entry(file.to_owned()).or_insert(Rc::new(template))))
    }
}

fn read(root: Node<'_>, source: &Source<'_>) -> Result<(Object, Option<Listed>), Finding> {
    let object = root.child("object").ok_or_else(|| source.error(root.offset(), phrase!("fault-no-object")))?;
    let tileset = root.child("tileset").map(|tileset| Listed::read(tileset, source)).transpose()?;
    Ok((Object::read(object, Pixels::default(), source)?, tileset))
}
