//! Reads what has pictures: the map and the stories.

use std::sync::Arc;

use super::fields::{Field, Table};
use super::reader::Reader;
use super::{Card, Moment, Needs, Story};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::pack::assets::noted;
use crate::picture::{Canvas, Rect, SCREEN, decode_png};

const STORY_KEYS: [&str; 8] = ["cards", "before", "after", "exit", "gems", "cleared", "ending", "music"];
const MOST_STORIES: usize = 256;
const MOST_CARDS: usize = 64;
const MOST_PICTURES: usize = 256;
const LARGEST_MAP: Rect = Rect::new(0, 0, 2048, 2048);
const LARGEST_CARD: Rect = Rect::new(0, 0, 312, 112);

impl Reader<'_> {
    pub(super) fn map(&mut self, field: Field<'_>) -> Option<Arc<Canvas>> {
        let table = field.table_or_text(&["picture"])?;
        let field = table.get("picture").or_else(|| field.fail(Finding::error(phrase!("fault-map-lacks-picture"))))?;
        let map = self.picture(field, LARGEST_MAP)?;
        if map.area().within(SCREEN) != SCREEN {
            return field.fail(Finding::error(phrase!(
                "fault-map-small",
                width = SCREEN.width,
                height = SCREEN.height
            )));
        }
        Some(map)
    }

    pub(super) fn stories(&mut self, top: &Table<'_>) {
        for field in top.list("story", MOST_STORIES) {
            let Some(story) = self.story(field) else { continue };
            let hides = |earlier: &Story| {
                earlier.moment == story.moment
                    && (earlier.exit.is_none() || earlier.exit == story.exit)
                    && earlier.needs.gems <= story.needs.gems
                    && earlier.needs.cleared <= story.needs.cleared
            };
            let levels = || self.manifest.entries.iter().map(|entry| &entry.level);
            let gems: u64 = levels().map(|level| u64::from(level.gems)).sum();
            if self.manifest.stories.iter().any(hides) {
                field.report(Finding::warning(phrase!("fault-story-hidden")));
            } else if u64::from(story.needs.gems) > gems || story.needs.cleared as usize > levels().count() {
                field.report(Finding::warning(phrase!("fault-story-never", gems, levels = levels().count())));
            }
            self.manifest.stories.push(story);
        }
    }

    fn story(&mut self, field: Field<'_>) -> Option<Story> {
        let table = field.table(&STORY_KEYS)?;
        let (is_ending, listed) = (table.flag("ending"), table.list("cards", MOST_CARDS));
        if listed.is_empty() && !is_ending {
            field.report(Finding::error(phrase!("fault-no-cards")));
        }
        let cards = listed.into_iter().filter_map(|card| self.card(card)).collect();
        let music = table.get("music").and_then(|music| self.tune(music));
        let needs = Needs { gems: table.count("gems"), cleared: table.count("cleared"), ..Needs::default() };
        let entries = &self.manifest.entries;
        let moment = match (table.get("before"), table.get("after")) {
            (Some(before), after) if is_ending || after.is_some() => {
                return before.fail(Finding::error(phrase!("fault-before")));
            }
            (Some(before), _) => {
                Moment::Before(self.listed(before, |world| entries.iter().position(|entry| entry.world == world))?)
            }
            (_, Some(after)) => Moment::After(self.listed(after, |world| self.end_of(world))?),
            _ if is_ending => {
                let first = (!entries.is_empty()).then_some(0);
                Moment::After(std::iter::successors(first, |&index| self.manifest.next(index)).last()?)
            }
            _ => Moment::Opening,
        };
        let exit = match (table.get("exit"), moment) {
            (Some(exit), Moment::After(level)) => Some(self.exit(exit, level)?),
            (Some(exit), _) => {
                return exit.fail(Finding::error(phrase!("fault-exit-needs-after")));
            }
            (None, _) => None,
        };
        Some(Story { moment, exit, needs, is_ending, music, cards })
    }

    fn card(&mut self, field: Field<'_>) -> Option<Card> {
        let table = field.table_or_text(&["text", "picture"])?;
        if table.get("text").or(table.get("picture")).is_none() {
            return field.fail(Finding::error(phrase!("fault-empty-card")));
        }
        let picture = table.get("picture").and_then(|picture| self.picture(picture, LARGEST_CARD));
        Some(Card { picture, text: table.text("text").unwrap_or_default() })
    }

    /// `cave`, `cave.png` and `scenes/cave.png` all name one file.
    fn picture(&mut self, field: Field<'_>, largest: Rect) -> Option<Arc<Canvas>> {
        let (source, written) = (self.source, field.text()?.replace('\\', "/"));
        let stem = written.trim_start_matches("scenes/").trim_end_matches(".png");
        let name = format!("scenes/{stem}.png");
        if !source.has(&name) {
            let known = source.names().filter_map(|name| name.strip_prefix("scenes/")?.strip_suffix(".png"));
            return field.fail(Finding::error(phrase!("fault-no-picture", name = excerpt(stem)).guessing(stem, known)));
        }
        if !self.pictures.contains_key(&name) {
            if self.pictures.len() == MOST_PICTURES {
                return field.fail(Finding::error(phrase!("fault-pack-pictures", most = MOST_PICTURES)));
            }
            let decode = |png: Vec<u8>| {
                decode_png(&png, |size| refuse_larger(size, largest))
                    .map_err(|finding| Report::of(&source.shown(&name), finding))
            };
            let picture = noted(source, &name, source.bytes(&name).and_then(decode), self.reports);
            self.pictures.insert(name.clone(), picture.map(Arc::new));
        }
        // The map may have been read under its own limit.
        let picture = self.pictures[&name].clone()?;
        refuse_larger(picture.area(), largest).map_or_else(|finding| field.fail(finding), |()| Some(picture))
    }
}

fn refuse_larger(size: Rect, largest: Rect) -> Result<(), Finding> {
    if size.width <= largest.width && size.height <= largest.height {
        return Ok(());
    }
    let (Rect { width, height, .. }, most) = (size, format!("{}×{}", largest.width, largest.height));
    Err(Finding::error(phrase!("fault-picture-large", width, height, most)))
}
