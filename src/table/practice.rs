//! The one question before a game becomes practice.

use egui::Context;
use rangeband_text::tr;
use rangeband_ui::{Button, Dialog};

use super::dialogs::Open;
use super::{GameUi, Table};

/// The ids of a question's messages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticeQuestion {
    pub title: &'static str,
    pub text: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
}

impl PracticeQuestion {
    pub const fn about(text: &'static str) -> Self {
        Self { title: "practice-title", text, yes: "practice-yes", no: "practice-no" }
    }

    /// `Some(true)` for yes, and `Some(false)` for no or a dismissal.
    pub(super) fn ask(self, ctx: &Context) -> Option<bool> {
        let dialog = Dialog { title: &tr!(self.title), text: &tr!(self.text), width: 520.0 };
        dialog.ask(ctx, Button::new(tr!(self.no)), Button::primary(tr!(self.yes)))
    }
}

impl<G: GameUi> Table<G> {
    pub fn is_practice(&self) -> bool {
        self.host.is_practice()
    }

    /// Whether to give some help now. In a real game asking for it brings up the question, and a yes grants it in the
    /// next frame, so call this in every frame in which the help is on offer.
    pub fn grants_help(&mut self, question: PracticeQuestion, is_wanted: bool) -> bool {
        self.grants(question, is_wanted, |table| table.host.check_help().is_ok())
    }

    /// As [`Table::grants_help`], for what is only sometimes unfair.
    pub(super) fn grants(&mut self, question: PracticeQuestion, is_wanted: bool, is_fair: fn(&Self) -> bool) -> bool {
        if self.agreed.take_if(|agreed| *agreed == question).is_some() {
            return true;
        }
        let must_ask = is_wanted && !is_fair(self);
        if must_ask {
            self.open = Some(Open::Practice(question));
        }
        is_wanted && !must_ask
    }
}
