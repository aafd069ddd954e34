//! Reads a pack behind the wipe.

use super::refusal::Refusal;
use crate::game::pack::{Home, Pack};
use crate::shell::context::Context;
use crate::shell::screen::Go;

/// The campaign has no home.
pub(super) fn once_open(home: Option<Home>, then: impl FnOnce(Pack, &mut Context) -> Go + 'static) -> Go {
    let place = home.clone();
    Go::after(
        async move || Home::read_or_campaign(place.as_ref()).await,
        move |contents, cx| {
            Refusal::or(contents.map(|contents| match home {
                Some(home) => then(home.with(contents, cx), cx),
                None => then(Pack::of_campaign(contents, cx), cx),
            }))
        },
    )
}
