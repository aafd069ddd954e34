//! What each change in the pack view does to the manifest's text.

use super::outline::{CONDITIONS, Listing, lists};
use super::toml_text::{Item, Node, Step, TomlText, quoted};
use crate::pack::{Manifest, Moment};
use crate::picture::{Point, Rect};

/// From one level's mark on the map to the next, and what the map's panels and edges leave free.
const MAP_STEP: i32 = 26;
const MAP_MARGINS: [i32; 3] = [12, 24, 50];

/// A level's file as the manifest would name it.
fn short(file: &str) -> &str {
    file.strip_suffix(".level").unwrap_or(file)
}

/// Writes out the order of a pack that has gone by its files' names. What was open stays open.
pub(super) fn listed(text: TomlText, manifest: &Manifest) -> Option<TomlText> {
    if !lists(&text).is_empty() {
        return Some(text);
    }
    let text = if text.top().get("open").is_some() { text } else { text.set(&[], "open", &quoted("all"))? };
    let lines: String = manifest.entries.iter().map(|it| format!("  {},\n", quoted(short(&it.level.file)))).collect();
    text.set(&[], "levels", &format!("[\n{lines}]"))
}

/// At the end of the last world.
pub(super) fn add_level(text: &TomlText, manifest: &Manifest, file: &str) -> Option<TomlText> {
    let (list, mut item) = (lists(text).pop()?.0, Item::bare("file", short(file)));
    item.fields.extend(free_spot(manifest).map(|at| ("at".to_owned(), format!("[{}, {}]", at.x, at.y))));
    text.insert(&list, text.at(&list)?.items().len(), &item)
}

/// The place on the map that is nearest to a step past the last level, and clear of them all.
fn free_spot(manifest: &Manifest) -> Option<Point> {
    let (map, [side, top, bottom]) = (manifest.map.as_ref()?.area(), MAP_MARGINS);
    let wanted = manifest.entries.last().map_or(Point::ZERO, |last| last.at.offset(MAP_STEP, 0));
    let is_free = |spot: &Point| {
        manifest.entries.iter().all(|entry| !Rect::around(entry.at, 2 * MAP_STEP - 4, 2 * MAP_STEP - 4).contains(*spot))
    };
    let spots = (top..map.height - bottom).step_by(4);
    let spots = spots.flat_map(|y| (side..map.width - side).step_by(4).map(move |x| Point::new(x, y)));
    spots.filter(is_free).min_by_key(|spot| (spot.x - wanted.x).pow(2) + (spot.y - wanted.y).pow(2))
}

/// One place up or down. From the end of its world it goes into the next.
pub(super) fn move_level(text: &TomlText, from: &Listing, by: isize) -> Option<TomlText> {
    let items = text.at(&from.list)?.items();
    if let Some(index) = from.index.checked_add_signed(by).filter(|&index| index < items.len()) {
        let places = [from.place(), Listing { index, ..from.clone() }.place()];
        let swapped = text.swap(&places[0], &places[1])?;
        // On the road they change places on the map too, or its paths would cross.
        let is_on_road = |item: &Node| ["exit", "side", "after"].iter().all(|key| item.get(key).is_none());
        let has_spots = [from.index, index].iter().all(|&at| items[at].get("at").is_some() && is_on_road(&items[at]));
        let [one, other] = places.map(|place| [place, vec![Step::Key("at")]].concat());
        return match has_spots {
            true => swapped.replace(&one, text.source(text.at(&one)?))?.replace(&other, text.source(text.at(&other)?)),
            false => Some(swapped),
        };
    }
    let all = lists(text);
    let (list, _) = all.get(all.iter().position(|(list, _)| *list == from.list)?.checked_add_signed(by)?)?;
    let index = if by < 0 { text.at(list)?.items().len() } else { 0 };
    text.insert(list, index, &text.item(items.get(from.index)?, "file"))?.remove(&from.list, from.index)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum When {
    /// Straight after another card, in its story.
    Following(Listing),
    At(Moment),
    Ending,
}

/// It joins the story that every player is told at that moment, or starts one. Also gives where it is.
pub(super) fn add_card(text: &TomlText, manifest: &Manifest, when: &When, words: &str) -> Option<(TomlText, Listing)> {
    let (card, written) = (Item::bare("text", words), text.top().list("story"));
    let cards_of = |story| vec![Step::Key("story"), Step::Item(story), Step::Key("cards")];
    let is_it = |&story: &usize| {
        let read = manifest.stories.get(story).filter(|_| manifest.stories.len() == written.len());
        let own = read.map(|read| if read.is_ending { When::Ending } else { When::At(read.moment) });
        own.as_ref() == Some(when) && CONDITIONS.iter().all(|key| written[story].get(key).is_none())
    };
    let only = format!("[{}]", quoted(words));
    let listing = match (when, (0..written.len()).find(is_it)) {
        (When::Following(other), _) => Listing { index: other.index + 1, ..other.clone() },
        (_, Some(story)) if written[story].get("cards").is_none() => {
            return Some((
                text.set(&cards_of(story)[..2], "cards", &only)?,
                Listing { list: cards_of(story), index: 0 },
            ));
        }
        (_, Some(story)) => Listing { list: cards_of(story), index: written[story].list("cards").len() },
        (_, None) => {
            let level = |entry: usize| Some(quoted(short(&manifest.entries.get(entry)?.level.file)));
            let moment = match *when {
                When::At(Moment::Before(entry)) => Some(("before", level(entry)?)),
                When::At(Moment::After(entry)) => Some(("after", level(entry)?)),
                When::Ending => Some(("ending", "true".to_owned())),
                _ => None,
            };
            let fields = moment.into_iter().chain([("cards", only)]).map(|(key, value)| (key.to_owned(), value));
            let text = text.push_table("story", &Item { fields: fields.collect(), may_be_bare: false })?;
            return Some((text, Listing { list: cards_of(written.len()), index: 0 }));
        }
    };
    Some((text.insert(&listing.list, listing.index, &card)?, listing))
}

pub(super) fn set_card(text: &TomlText, card: &Listing, words: &str) -> Option<TomlText> {
    let (place, words) = (card.place(), quoted(words));
    if text.at(&place)?.text().is_some() { text.replace(&place, &words) } else { text.set(&place, "text", &words) }
}

/// A story goes with its last card, unless it is an ending, which still leads to the credits.
pub(super) fn remove_card(text: &TomlText, card: &Listing) -> Option<TomlText> {
    let [stories, Step::Item(number), _] = card.list[..] else {
        return None;
    };
    let story = text.at(&card.list[..2])?;
    if story.list("cards").len() > 1 || story.get("ending").is_some() {
        text.remove(&card.list, card.index)
    } else {
        text.remove(&[stories], number)
    }
}
