//! Copy code: the level as one line for a chat, or as a link, with the author's run if there is one.

use super::Editor;
use super::dialogs::Dialog;
use crate::base::time::Ticks;
use crate::formats::share::{CHAT_LIMIT, in_one_language, link_to, proof_of, self_contained, share_code};
use crate::level::Level;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::sim::{Assists, Buttons};

impl Editor {
    /// The fastest play test that still finishes the level. Most edits are off its way.
    fn authors_run(&self, level: &Level) -> Option<Replay> {
        let proof = |buttons: &Vec<Buttons>| {
            let mut run = Replay::new(level, Assists::default());
            buttons.iter().for_each(|&held| run.push(Ticks(1), held));
            proof_of(level, &run).ok()
        };
        self.trial.borrow().clears.iter().filter_map(proof).min_by_key(|run| run.buttons().count())
    }

    pub(super) fn copy_code(&mut self, cx: &mut Context) {
        let Some(level) = self.playable(cx) else {
            return;
        };
        let (whole, run) = (self.document.draft(), self.authors_run(&level));
        let address = cx.link_address();
        let spell = |draft, run| share_code(draft, run).map(|code| link_to(code, address.as_deref()));
        let fits = |draft| spell(draft, run.as_ref()).is_ok_and(|code| code.len() <= CHAT_LIMIT);
        let one = in_one_language(whole, cx.words.language.code());
        let is_in_one_language = !fits(whole) && fits(&one);
        let draft = if is_in_one_language { &one } else { whole };
        let (code, bare) = match spell(draft, run.as_ref()).and_then(|code| Ok((code, spell(draft, None)?))) {
            Ok(both) => both,
            Err(fault) => return cx.warn(cx.words.tell(&fault.message)),
        };
        if !cx.copy(&code) {
            return;
        }
        let words = &cx.words;
        let [title, told] = if address.is_some() { ["link-title", "link-text"] } else { ["code-title", "code-text"] };
        let time = run.map(|run| Ticks(run.buttons().count() as u32));
        let lines = [
            Some(words.fill(told, &[("count", &code.len())])),
            Some(time.map_or_else(|| words.say("code-no-run"), |time| words.fill("code-run", &[("time", &time)]))),
            (code.len() > CHAT_LIMIT).then(|| words.fill("code-long", &[("most", &CHAT_LIMIT)])),
            is_in_one_language.then(|| words.say("code-one-language")),
            (self_contained(draft) != *draft).then(|| words.say("code-own-art")),
        ];
        let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
        self.ask(Dialog::code(title, text, time.map(|_| bare), &cx.words), cx);
    }

    pub(super) fn copy_bare_code(&self, code: &str, cx: &mut Context) {
        if cx.copy(code) {
            cx.notify(cx.words.fill("code-bare", &[("count", &code.len())]));
        }
    }
}
