//! Reads the scarves, and what earns each.

use super::fields::{Field, Table};
use super::reader::Reader;
use super::{Needs, Scarf};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::picture::{Colour, Dye};

const KEYS: [&str; 7] = ["name", "colours", "shade", "coins", "gems", "cleared", "after"];
/// With the hero's own, these fill their screen.
const MOST_SCARVES: usize = 23;
const MOST_COLOURS: usize = 8;
const MOST_NAMED: usize = 64;

impl Reader<'_> {
    pub(super) fn scarves(&mut self, top: &Table<'_>) {
        for field in top.list("scarf", MOST_SCARVES) {
            let Some(scarf) = self.scarf(field) else { continue };
            let levels = || self.manifest.entries.iter().map(|entry| &entry.level);
            let coins: u64 = levels().map(|level| u64::from(level.coins)).sum();
            let gems: u64 = levels().map(|level| u64::from(level.gems)).sum();
            let Needs { coins: price, gems: wanted, cleared, .. } = scarf.needs;
            if self.manifest.scarves.iter().any(|other| other.name == scarf.name) {
                field.report(Finding::error(phrase!("fault-scarf-twice", name = excerpt(&scarf.name))));
            } else if u64::from(price) > coins || u64::from(wanted) > gems || cleared as usize > levels().count() {
                field.report(Finding::warning(phrase!("fault-scarf-never", coins, gems, levels = levels().count())));
            }
            self.manifest.scarves.push(scarf);
        }
    }

    fn scarf(&self, field: Field<'_>) -> Option<Scarf> {
        let table = field.table(&KEYS)?;
        let listed = table.list("colours", MOST_COLOURS);
        if table.get("name").is_none() || listed.is_empty() {
            return field.fail(Finding::error(phrase!("fault-scarf-lacks")));
        }
        let colours: Vec<_> = listed.into_iter().filter_map(colour).collect();
        if !colours.is_empty()
            && colours.iter().filter(|&&colour| Dye::looks_spent(colour)).count() * 2 >= colours.len()
        {
            field.report(Finding::warning(phrase!("fault-scarf-spent")));
        }
        let named = table.list("after", MOST_NAMED).into_iter();
        let needs = Needs {
            after: named.filter_map(|field| self.listed(field, |world| self.end_of(world))).collect(),
            coins: table.count("coins"),
            gems: table.count("gems"),
            cleared: table.count("cleared"),
            ..Needs::default()
        };
        let (name, shade) = (table.text("name"), table.get("shade").and_then(colour));
        Some(Scarf { name: name.filter(|_| !colours.is_empty())?, dye: Dye { colours, shade }, needs })
    }
}

fn colour(field: Field<'_>) -> Option<Colour> {
    let text = field.text()?;
    let digits = text.strip_prefix('#').unwrap_or(text);
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16)
        .ok()
        .filter(|_| is_hex)
        .map(Colour::hex)
        .or_else(|| field.fail(Finding::error(phrase!("fault-colour", text = excerpt(text)))))
}
