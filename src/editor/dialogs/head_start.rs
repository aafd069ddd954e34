//! The form for what a play test from the cursor begins with: keys, switches and gifts.

use crate::editor::form::{Chip, Field, Form, Row, Scale};
use crate::editor::names;
use crate::level::{Hue, Kind, Level, Move, Thing};
use crate::shell::ui::TextField;
use crate::shell::words::Words;
use crate::sim::HeadStart;

const CHIPS_A_ROW: usize = 4;
const MOST_KEYS: i32 = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    Keys(Hue),
    Switches,
    Moves,
}

/// For what the level has, set as it was the last time. There may be none.
pub(super) fn rows(level: &Level, last: &HeadStart, words: &Words) -> (Vec<Row>, Vec<Asked>) {
    let things = |kind| level.layout().all(kind).map(|placed| &placed.thing);
    let mut rows = Vec::new();
    for hue in Hue::ALL.into_iter().filter(|&hue| things(Kind::Door).any(|door| door.colour() == hue)) {
        let label = words.fill("start-keys", &[("colour", &names::label("value", Hue::NAMES[hue as usize], words))]);
        let field =
            Field::Number(TextField::new(&last.keys[hue as usize].to_string(), "0"), Scale::whole(0, MOST_KEYS));
        rows.push((Row { label, field }, Asked::Keys(hue)));
    }
    let channels = things(Kind::Switch).filter_map(Thing::link);
    let channels = channels.map(|(_, name)| (name, last.channels.iter().any(|on| on == name)));
    let gifts =
        things(Kind::Gift).filter_map(Thing::given_move).map(|given| (given.name(), last.moves.contains(given)));
    let both: [(_, _, Vec<_>); 2] =
        [(Asked::Switches, "start-switches", channels.collect()), (Asked::Moves, "start-gifts", gifts.collect())];
    for (asked, id, mut choices) in both {
        choices.sort_unstable();
        choices.dedup();
        let mut label = words.say(id);
        for choices in choices.chunks(CHIPS_A_ROW) {
            let chip = |&(word, is_on): &(&str, bool)| Chip {
                label: names::label("value", word, words),
                word: word.to_owned(),
                is_on,
            };
            let field = Field::AnyOf(choices.iter().map(chip).collect(), 0);
            rows.push((Row { label: std::mem::take(&mut label), field }, asked));
        }
    }
    rows.into_iter().unzip()
}

/// Nothing, if a number of keys is a bad one.
pub(super) fn read(form: &Form, asked: &[Asked]) -> Option<HeadStart> {
    let mut start = HeadStart::default();
    for (Row { field, .. }, &asked) in form.rows.iter().zip(asked) {
        let lit = if let Field::AnyOf(chips, _) = field { &chips[..] } else { &[] };
        let lit = lit.iter().filter(|chip| chip.is_on).map(|chip| chip.word.as_str());
        match asked {
            Asked::Keys(_) if field.value().is_empty() => {}
            Asked::Keys(hue) => {
                start.keys[hue as usize] = field.value().parse().ok().filter(|&count| i32::from(count) <= MOST_KEYS)?
            }
            Asked::Switches => start.channels.extend(lit.map(str::to_owned)),
            Asked::Moves => {
                let moves = lit.filter_map(|word| Move::ALL.into_iter().find(|given| given.name() == word));
                start.moves = moves.fold(start.moves, |moves, given| moves.with(given));
            }
        }
    }
    Some(start)
}
