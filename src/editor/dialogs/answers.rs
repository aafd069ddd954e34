//! Hands input to the open dialog, and does what its answer asks.

use super::stamp_tray::Picked;
use super::{Dialog, Purpose, head_start, properties, resize, settings};
use crate::editor::Editor;
use crate::editor::analysis::{About, Note};
use crate::editor::command::Command;
use crate::editor::document::Brush;
use crate::editor::form::Answer;
use crate::editor::stamps::Stamp;
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::screen::Go;
use crate::sound::Effect;
use crate::store::Trouble;

impl Editor {
    pub(in crate::editor) fn signal_dialog(&mut self, signal: &Signal, cx: &mut Context) -> Go {
        let (Some(mut dialog), pointer) = (self.dialog.take(), self.controls.pointer) else {
            return Go::Stay;
        };
        let answer = match &mut dialog.purpose {
            Purpose::Help(help) => help.take(signal, pointer).then_some(Answer::Cancelled),
            Purpose::Menu(menu) => match menu.take(signal, pointer) {
                Some(Some(command)) => return self.perform(command, cx),
                closed => closed.map(|_| Answer::Cancelled),
            },
            Purpose::Stamps(tray) => match tray.take(signal, pointer) {
                Some(Picked::Stamp(clip)) => {
                    cx.play(Effect::MenuAccept);
                    cx.notify(cx.words.say("stamps-in-hand"));
                    self.tools.start_stamping(clip);
                    return Go::Stay;
                }
                Some(Picked::Removal(file, name)) => {
                    self.ask(Dialog::remove_stamp(file, &name, &cx.words), cx);
                    return Go::Stay;
                }
                closed => closed.map(|_| Answer::Cancelled),
            },
            _ => dialog.form.take(signal, pointer, cx),
        };
        dialog.review(&cx.words);
        match answer {
            None => self.dialog = Some(dialog),
            Some(Answer::Cancelled) => cx.play(Effect::MenuBack),
            Some(_) if dialog.form.is_refused() => {
                cx.play(Effect::Wrong);
                self.dialog = Some(dialog);
            }
            Some(answer) => {
                cx.play(Effect::MenuAccept);
                return self.obey(dialog, answer, cx);
            }
        }
        Go::Stay
    }

    fn obey(&mut self, Dialog { purpose, mut form }: Dialog, answer: Answer, cx: &mut Context) -> Go {
        match (purpose, answer) {
            (Purpose::Close(exit), Answer::Button("edit-save")) => return self.save(Some(exit), cx),
            (Purpose::Close(exit), Answer::Button("close-discard")) => return self.discard(&exit, cx),
            (Purpose::Overwrite(then), Answer::Button("overwrite-do")) => return self.overwrite(then, cx),
            (Purpose::Overwrite(_), Answer::Button("overwrite-load")) => self.reload(cx),
            (Purpose::Replace(path, then), _) => return self.move_to_file(&path, then, cx),
            (Purpose::Open(mut browser), _) => match browser.take(&mut form, answer, cx) {
                Some(path) => return self.open_other(path, cx),
                None => self.dialog = Some(Dialog::new(Purpose::Open(browser), form, &cx.words)),
            },
            (Purpose::SaveAs(mut browser, then), _) => match browser.take(&mut form, answer, cx) {
                Some(path) => return self.save_as(&path, then, cx),
                None => self.dialog = Some(Dialog::new(Purpose::SaveAs(browser, then), form, &cx.words)),
            },
            (Purpose::Settings(keys), _) => settings::apply(&form, &keys, &mut self.document),
            (Purpose::Properties(brush), _) if brush.cell.is_none() => self.tools.dip(Brush::of(brush.read(&form).0)),
            (Purpose::Properties(chosen), _) => {
                chosen.apply(&form, answer == Answer::Button(properties::ALL_ALIKE), &mut self.document);
            }
            (Purpose::Resize(_), _) => {
                if let Some(margins) = resize::margins(&form) {
                    self.reshape(|document| document.resize(margins, resize::edges(&form)));
                }
            }
            (Purpose::HeadStart(from, asked), _) => {
                self.head_start = head_start::read(&form, &asked).unwrap_or_default();
                return self.play(Some(from), cx);
            }
            (Purpose::KeepStamp(piece), _) => match Stamp::keep(&piece, &form.rows[0].field.value(), cx) {
                Ok(()) => cx.notify(cx.words.say("stamps-kept")),
                failure => cx.report(failure),
            },
            (Purpose::RemoveStamp(file), _) => {
                cx.report(files::remove(&file).map_err(|error| Trouble::NotWritten(file, error.into())));
                self.dialog = Some(Dialog::stamps(cx));
            }
            (Purpose::Code(Some(bare)), _) => self.copy_bare_code(&bare, cx),
            (Purpose::Notes(notes), Answer::Row(row)) => return self.follow_note(&notes[row], cx),
            _ => {}
        }
        Go::Stay
    }

    fn follow_note(&mut self, note: &Note, cx: &mut Context) -> Go {
        match note {
            &Note { cell: Some(cell), .. } => {
                self.go_to(cell);
                self.view.camera.centre_on(cell);
                return self.show_finding(note, cx);
            }
            Note { about: About::Header, .. } => return self.perform(Command::Settings, cx),
            Note { about: About::Legend, detail, .. } => detail.chars().for_each(|own| self.document.forget(own)),
            Note { .. } => {}
        }
        Go::Stay
    }

    /// Before the window closes, what is typed into a form counts as unsaved work.
    pub(in crate::editor) fn keep_what_is_typed(&mut self) {
        match &self.dialog {
            Some(Dialog { purpose: Purpose::Settings(keys), form }) => settings::apply(form, keys, &mut self.document),
            Some(Dialog { purpose: Purpose::Properties(chosen), form }) => {
                chosen.apply(form, false, &mut self.document)
            }
            _ => {}
        }
    }
}
