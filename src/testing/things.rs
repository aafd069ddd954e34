//! Random levels that hold every kind of thing.

use super::Dice;
use crate::level::{Kind, Level, PropertyType, Role, Thing};

impl Dice {
    /// With each property at a value that makes a small level lively.
    pub fn thing(&mut self, kind: Kind) -> Thing {
        let mut thing = Thing::new(kind);
        for property in kind.properties().iter().filter(|property| property.kind != PropertyType::Text) {
            let value = match property.kind {
                PropertyType::Whole { least, most, .. } => self.roll(least..most + 1).to_string(),
                PropertyType::Seconds { .. } => self.pick(&["", "0.5", "1.25", "3"]).to_owned(),
                PropertyType::Flag => self.percent(40).to_string(),
                PropertyType::Choice(choices) => self.pick(choices).to_owned(),
                _ if property.name == "start" => self.pick(&["clock", "clock", "rider", "red"]).to_owned(),
                _ => self.pick(&["red", "blue"]).to_owned(),
            };
            thing.set(property.name, &value).unwrap();
        }
        thing
    }

    /// The text of a playable level under either rules: [`Dice::level`], strewn with things of random kinds.
    pub fn level_of_things(&mut self, width: i32, height: i32, terrain: &str) -> String {
        let mut header = format!("rules: {}\n", self.pick(&[1, 2, 2]));
        let mut rows: Vec<Vec<char>> =
            self.level(width, height, terrain).lines().map(|row| row.chars().collect()).collect();
        let has_properties = |kind: &Kind| !kind.is_built_in() || !kind.properties().is_empty();
        let kinds: Vec<_> =
            Kind::all().filter(has_properties).chain([Kind::Switch, Kind::Gate, Kind::Warp].repeat(3)).collect();
        let text = |header: &str, rows: &[Vec<char>]| {
            format!(
                "{header}---\n{}",
                rows.iter().map(|row| row.iter().chain(&['\n']).collect::<String>()).collect::<String>()
            )
        };
        // A thing that leaves the level unplayable is taken out again.
        for character in ('α'..='ω').take((width * height / 12) as usize) {
            let (kind, mut tried) = (self.pick(&kinds), rows.clone());
            let thing = self.thing(kind);
            for _ in 0..if kind == Kind::Warp { 2 } else { 1 } {
                self.stamp(&mut tried, character, &thing);
            }
            let longer = format!("{header}glyph {character}: {thing}\n");
            if Level::parse(text(&longer, &tried)).is_ok() {
                (header, rows) = (longer, tried);
            }
        }
        text(&header, &rows)
    }

    fn stamp(&mut self, rows: &mut [Vec<char>], character: char, thing: &Thing) {
        let (width, height, role) = (rows[0].len() as i32, rows.len() as i32, thing.kind().role());
        let mut fill = |with: char, (x, y): (i32, i32), (across, down): (i32, i32)| {
            for row in &mut rows[y.max(0) as usize..(y + down).min(height) as usize] {
                row[x.max(0) as usize..(x + across).min(width) as usize].fill(with);
            }
        };
        let (x, y) = (self.roll(0..width - 1), self.roll(0..height));
        let largest = if role == Role::Medium { 7 } else { 4 };
        let size = if role.stands_alone() { (1, 1) } else { (self.roll(1..largest), self.roll(1..largest)) };
        if role.stands_alone() {
            fill('.', (x - 1, y - 1), (3, 2));
        }
        fill(character, (x, y), size);
        if thing.get("pause").is_some() && (role == Role::MovingWall || thing.whole("speed") > 0) {
            let length = self.roll(2..8);
            if self.percent(50) && x + size.0 < width {
                fill('+', (x + size.0, y), (length, 1));
            } else {
                fill('+', (x, y - length), (1, length));
            }
        }
    }
}
