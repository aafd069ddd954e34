//! The pack view's forms, and what their answers do.

use super::PackView;
use super::action::Action;
use super::changes::{self, When};
use super::outline::{Listing, Row};
use super::problems::About;
use super::toml_text::quoted;
use crate::editor::fit::Slot;
use crate::editor::form::{self, Answer, Browser, Chip, Field, Form, Remark, Sought};
use crate::editor::names;
use crate::editor::view::Face;
use crate::pack::Moment;
use crate::picture::{Icon, Point};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::screen::Go;
use crate::shell::ui::TextField;
use crate::shell::words::Words;
use crate::sound::Effect;

pub(super) struct Question {
    about: Subject,
    pub form: Form,
    /// Each row's first value. What is not touched stays as it was written.
    opened: Vec<String>,
}

enum Subject {
    Pack,
    /// The selected level, with the header's key for each row.
    Level(Vec<String>),
    World(Listing),
    Card(Listing),
    /// With what each chip stands for.
    NewCard(Vec<When>),
    File(Browser),
    OtherPack(Browser),
    Problems,
}

fn text_row(label: String, text: &str) -> form::Row {
    form::Row { label, field: Field::Text(TextField::new(text, "")) }
}

/// The first is chosen, unless `chosen` names another. Each one's value is its place.
fn choice_row(label: String, labels: Vec<String>, chosen: usize) -> form::Row {
    let chip = |(index, label): (usize, _)| Chip { label, word: index.to_string(), is_on: index == chosen };
    form::Row { label, field: Field::OneOf(labels.into_iter().enumerate().map(chip).collect()) }
}

impl Question {
    pub fn of(action: Action, view: &PackView, cx: &Context) -> Option<Self> {
        let (words, folder) = (&cx.words, &view.folder.path);
        let ask = |title: &str, rows| Form::new(words.say(title), String::new(), rows, &["form-ok", "form-cancel"]);
        let (about, form) = match (action, &view.rows[view.selected]) {
            (Action::Describe, _) => {
                let text = view.text(cx);
                let top = |key| text.as_ref().and_then(|text| text.top().get(key)?.text()).unwrap_or_default();
                let is_in_order = view.manifest().is_some_and(|manifest| !manifest.is_all_open);
                let orders = ["shelf-all-open", "shelf-in-order"].map(|id| words.say(id));
                let rows = vec![
                    text_row(words.say("shelf-title"), top("title")),
                    text_row(words.say("key-author"), top("author")),
                    choice_row(words.say("shelf-opening"), orders.into(), is_in_order.into()),
                ];
                (Subject::Pack, ask("shelf-describe-title", rows))
            }
            (Action::AddCard, row) => {
                let entry = row.level().and_then(|level| level.entry);
                let whens = [
                    if let Row::Card(card) = row {
                        Some((When::Following(card.listing.clone()), "when-next"))
                    } else {
                        None
                    },
                    Some((When::At(Moment::Opening), "when-opening")),
                    entry.map(|entry| (When::At(Moment::Before(entry)), "when-before-it")),
                    entry.map(|entry| (When::At(Moment::After(entry)), "when-after-it")),
                    view.can(Action::Play).then_some((When::Ending, "when-ending")),
                ];
                let (whens, labels) = whens.into_iter().flatten().map(|(when, id)| (when, words.say(id))).unzip();
                let rows = vec![text_row(words.say("shelf-words"), ""), choice_row(words.say("shelf-when"), labels, 0)];
                (Subject::NewCard(whens), ask("shelf-card-title", rows))
            }
            (Action::AddFile, _) => {
                let (browser, form) = Browser::open(Sought::Level, "shelf-add-file-title", folder, "", cx);
                (Subject::File(browser), form)
            }
            (Action::OpenPack, _) => {
                let (browser, form) = Browser::open(Sought::Pack, "shelf-open-title", &cx.home.join("packs"), "", cx);
                (Subject::OtherPack(browser), form)
            }
            (Action::Problems, _) => {
                let rows = view.problems.iter().map(|problem| {
                    let face = Face::Icon(if problem.is_fault { Icon::Cross } else { Icon::Warning });
                    form::Row { label: problem.text.clone(), field: Field::Link(face, problem.place.clone()) }
                });
                (Subject::Problems, Form::new(words.say("edit-notes"), String::new(), rows.collect(), &["form-close"]))
            }
            (_, Row::Level(level)) => {
                let header = level.header.as_ref()?;
                let mut rows = vec![text_row(words.say("key-name"), header.name.as_deref().unwrap_or_default())];
                for key in names::translated_keys("name") {
                    let code = key.trim_start_matches("name-");
                    let name = header.translated_names.get(code).map_or("", String::as_str);
                    rows.push(text_row(names::in_language(&words.say("key-name"), code, words), name));
                }
                let keys = ["name".to_owned()].into_iter().chain(names::translated_keys("name"));
                (Subject::Level(keys.collect()), ask("shelf-rename", rows))
            }
            (_, Row::World(world, name)) => {
                (Subject::World(world.clone()), ask("shelf-rename", vec![text_row(words.say("key-name"), name)]))
            }
            (_, Row::Card(card)) => {
                let rows = vec![text_row(words.say("shelf-words"), &card.text)];
                (Subject::Card(card.listing.clone()), ask("shelf-card-title", rows))
            }
            (_, Row::NewLevel) => return None,
        };
        let mut question = Self { opened: form.rows.iter().map(|row| row.field.value()).collect(), about, form };
        question.review(view, words);
        Some(question)
    }

    pub fn name(&self) -> &'static str {
        match self.about {
            Subject::Pack => "pack",
            Subject::Level(_) | Subject::World(_) => "rename",
            Subject::Card(_) | Subject::NewCard(_) => "card",
            Subject::File(_) | Subject::OtherPack(_) => "open",
            Subject::Problems => "problems",
        }
    }

    fn value(&self, row: usize) -> String {
        self.form.rows[row].field.value()
    }

    fn changed(&self, row: usize) -> Option<String> {
        Some(self.value(row)).filter(|value| *value != self.opened[row])
    }

    fn review(&mut self, view: &PackView, words: &Words) {
        let (focus, title) = (self.form.focus, Slot::Title { is_on_map: view.has_map() });
        let (slot, hint, needed) = match &self.about {
            Subject::File(browser) | Subject::OtherPack(browser) => {
                self.form.remark = Some(browser.remark(&self.form, words));
                return;
            }
            Subject::Problems => {
                self.form.remark = view.problems.get(focus).map(|problem| Remark::Hint(problem.hint.clone()));
                return;
            }
            Subject::Pack => (if focus == 0 { title } else { Slot::Speech }, "shelf-pack-hint", 2),
            Subject::World(_) => (title, "shelf-world-hint", 1),
            Subject::Level(_) => {
                let level = view.rows[view.selected].level();
                (level.map_or(Slot::Speech, |level| view.slot_for_name(level)), "shelf-rename-hint", 0)
            }
            Subject::Card(_) | Subject::NewCard(_) => (Slot::Speech, "shelf-card-hint", 1),
        };
        let is_new = matches!(self.about, Subject::NewCard(_));
        let emptied = (0..needed).find(|&row| self.value(row).is_empty() && (is_new || self.changed(row).is_some()));
        let typed = self.form.rows.get(focus).filter(|_| self.form.takes_text());
        self.form.remark = Some(match (emptied, typed.and_then(|row| slot.warning(&row.field.value(), words))) {
            (Some(_), _) if is_new => Remark::Request(words.say(hint)),
            (Some(row), _) => Remark::Refusal(words.fill("shelf-needed", &[("name", &self.form.rows[row].label)])),
            (_, Some(warning)) => Remark::Warning(warning),
            _ => Remark::Hint(words.say(hint)),
        });
    }
}

impl PackView {
    pub(super) fn signal_question(
        &mut self,
        mut question: Question,
        signal: &Signal,
        pointer: Option<Point>,
        cx: &mut Context,
    ) -> Go {
        let answer = question.form.take(signal, pointer, cx);
        question.review(self, &cx.words);
        match answer {
            Some(Answer::Cancelled) => cx.play(Effect::MenuBack),
            Some(answer) if !question.form.is_refused() => {
                cx.play(Effect::MenuAccept);
                return self.obey(question, answer, cx);
            }
            _ => self.question = Some(question),
        }
        Go::Stay
    }

    fn obey(&mut self, mut question: Question, answer: Answer, cx: &mut Context) -> Go {
        if let Subject::File(browser) | Subject::OtherPack(browser) = &mut question.about {
            match (browser.take(&mut question.form, answer, cx), &question.about) {
                (Some(path), Subject::File(_)) => self.add_file(&path, cx),
                (Some(path), _) => return Go::replace(Self::open(&path, cx)),
                (None, _) => {
                    question.review(self, &cx.words);
                    self.question = Some(question);
                }
            }
            return Go::Stay;
        }
        let mut new_card = None;
        let outcome = match (&question.about, answer) {
            (Subject::Problems, Answer::Row(problem)) => return self.go_to(self.problems[problem].about, cx),
            _ if (0..question.opened.len()).all(|row| question.changed(row).is_none()) => return Go::Stay,
            (Subject::Pack, _) => self.change(cx, |text, _| {
                let open = question.changed(2).map(|place| if place == "0" { "all" } else { "in-order" }.to_owned());
                let values = [("title", question.changed(0)), ("author", question.changed(1)), ("open", open)];
                let mut changes = values.into_iter().filter_map(|(key, value)| Some((key, quoted(&value?))));
                changes.try_fold(text, |text, (key, value)| text.set(&[], key, &value))
            }),
            (Subject::Level(keys), _) => {
                let file = self.rows[self.selected].level().map(|level| level.file.clone()).unwrap_or_default();
                let names =
                    keys.iter().enumerate().filter_map(|(row, key)| Some((key.clone(), question.changed(row)?)));
                self.rename(&file, &names.collect::<Vec<_>>())
            }
            (Subject::World(world), _) => {
                self.change(cx, |text, _| text.set(&world.place(), "name", &quoted(&question.value(0))))
            }
            (Subject::Card(card), _) => self.change(cx, |text, _| changes::set_card(&text, card, &question.value(0))),
            (Subject::NewCard(whens), _) => self.change(cx, |text, manifest| {
                let when = whens.get(question.value(1).parse::<usize>().ok()?)?;
                let (text, listing) = changes::add_card(&text, manifest, when, &question.value(0))?;
                new_card = Some(listing);
                Some(text)
            }),
            _ => Ok(()),
        };
        if self.conclude(outcome, cx) {
            self.select_where(|row| matches!(row, Row::Card(card) if Some(&card.listing) == new_card.as_ref()));
        } else if self.still_fits(&question) {
            // What was typed is not lost.
            self.question = Some(question);
        }
        Go::Stay
    }

    /// After a refusal the manifest has been read again, and a card or a world may be another by now.
    fn still_fits(&self, question: &Question) -> bool {
        match (&question.about, &self.rows[self.selected]) {
            (Subject::Card(listing), Row::Card(card)) => card.listing == *listing && card.text == question.opened[0],
            (about, _) => matches!(about, Subject::Pack | Subject::NewCard(_)),
        }
    }

    fn go_to(&mut self, about: About, cx: &mut Context) -> Go {
        match about {
            About::Heading => return self.perform(Action::Describe, cx),
            About::Row(row) => self.select(row),
            About::File => {}
        }
        Go::Stay
    }
}
