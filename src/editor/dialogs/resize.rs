//! The form that adds or cuts tiles on each side.

use crate::editor::document::{BadSize, Edges, Margins};
use crate::editor::form::{Chip, Field, Row, Scale};
use crate::editor::form::{Form, Remark};
use crate::editor::view::measure_of;
use crate::level::Size;
use crate::shell::ui::TextField;
use crate::shell::words::Words;

const SIDES: [&str; 4] = ["resize-right", "resize-left", "resize-top", "resize-bottom"];
const EXTENDED: &str = "resize-extended";

pub(super) fn rows(words: &Words) -> Vec<Row> {
    let most = Size::MAX_SIDE as i32;
    let side =
        |id| Row { label: words.say(id), field: Field::Number(TextField::new("", "0"), Scale::whole(-most, most)) };
    let chip = |id: &str| Chip { label: words.say(id), word: id.to_owned(), is_on: id == EXTENDED };
    let edges =
        Row { label: words.say("resize-new"), field: Field::OneOf([EXTENDED, "resize-empty"].map(chip).into()) };
    SIDES.map(side).into_iter().chain([edges]).collect()
}

pub(super) fn edges(form: &Form) -> Edges {
    if form.rows[SIDES.len()].field.value() == EXTENDED { Edges::Extended } else { Edges::Empty }
}

/// Nothing, unless every row holds a whole number.
pub(super) fn margins(form: &Form) -> Option<Margins> {
    let number = |row: usize| match form.rows[row].field.value() {
        text if text.is_empty() => Some(0),
        text => text.parse::<i16>().ok().map(i32::from),
    };
    Some(Margins { right: number(0)?, left: number(1)?, top: number(2)?, bottom: number(3)? })
}

pub(super) fn remark(form: &Form, size: Size, words: &Words) -> Option<Remark> {
    Some(match margins(form).map(|margins| margins.applied_to(size)) {
        Some(Ok(new)) => {
            Remark::Hint(words.fill("resize-result", &[("old", &measure_of(size)), ("new", &measure_of(new))]))
        }
        Some(Err(BadSize::NothingLeft)) => Remark::Refusal(words.say("resize-nothing")),
        Some(Err(BadSize::PastLimit)) | None => {
            Remark::Refusal(words.fill("resize-limit", &[("side", &Size::MAX_SIDE), ("tiles", &Size::MAX_TILES)]))
        }
    })
}
