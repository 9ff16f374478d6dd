//! Taking in a force from a file, a drop or the clipboard, and the questions on the way.

use std::path::{Path, PathBuf};

use bevy::prelude::{NextState, Res, ResMut};
use egui::Context;
use rangeband_core::{Cause, Document, Seat};
use rangeband_mat::Canvas;
use rangeband_storage as storage;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Button, Card, Dialog, layout, space};

use super::questions::{Question, WIDTH};
use super::{Choices, ForceCatalogue, ForcePicker, Reading, SEATS, force_list, widgets};
use crate::screens::drops::Dropped;
use crate::table::Seating;
use crate::window::{Screen, clipboard};

/// A text on its way in.
pub struct Incoming {
    /// With none, the force goes to the seat that it suits.
    seat: Option<Seat>,
    file: String,
    text: String,
    /// For a force that has none.
    name: String,
    answers: Vec<usize>,
}

impl<A: ForceCatalogue> ForcePicker<A> {
    pub(super) fn import(&mut self, seat: Option<Seat>, path: &Path) {
        let (file, name) =
            (path.file_name().unwrap_or_default().to_string_lossy().into(), storage::stem_and_ending(path).0);
        match storage::read_text(path) {
            Ok(text) => self.read(Incoming { seat, file, text, name, answers: Vec::new() }),
            Err(faults) => self.questions.push(Question::GoOn(SEATS[0], None, text::faults(&faults))),
        }
    }

    pub(super) fn paste(&mut self, seat: Option<Seat>, text: &str) {
        let (file, text) = (tr!("force-clipboard"), text.to_owned());
        self.read(Incoming { seat, file, text, name: String::new(), answers: Vec::new() });
    }

    /// A force with a fault, or one that would do as a casual one, is put to the player first.
    fn read(&mut self, incoming: Incoming) {
        let (mut force, faults, notes) =
            match self.catalogue().read_text(&incoming.file, &incoming.text, &incoming.answers) {
                Reading::Ask(choices) => return self.questions.push(Question::Which(incoming, choices)),
                Reading::Done(force, faults, notes) => (force, faults, notes),
            };
        if let Some(force) = force.as_mut().filter(|force| A::name(force).trim().is_empty()) {
            let name = Some(incoming.name).filter(|it| !it.is_empty()).unwrap_or_else(|| self.name_for(force));
            A::rename(force, name);
        }
        let suited = || SEATS.into_iter().find(|&seat| force.as_ref().is_some_and(|force| A::suits(force, seat)));
        let seat = incoming.seat.or_else(suited).unwrap_or(SEATS[0]);
        match (force, faults) {
            (Some(force), None) => match self.catalogue().as_casual(&force) {
                Some((casual, errata)) => self.questions.push(Question::Casual(seat, [force, casual], errata, notes)),
                None => self.keep(seat, &force, &notes),
            },
            (force, faults) => {
                self.questions.push(Question::GoOn(seat, force, faults.map(force_list::in_words).unwrap_or_default()));
            }
        }
    }

    /// After its first two members that differ.
    fn name_for(&self, force: &A::Force) -> String {
        let mut names = Vec::from_iter(self.catalogue().summary(force, SEATS[0]).into_iter().map(|it| it.name));
        names.dedup();
        text::list(names.into_iter().take(2))
    }

    /// The seat that a force is meant for, if it is brought in with no word of that: the one whose force is being
    /// built, or else that of the only person.
    fn seat_in_mind(&self, seating: &Seating) -> Option<Seat> {
        let people = SEATS.into_iter().filter(|seat| seating.players.get(seat.index()).is_none_or(Option::is_none));
        let person = if let [seat] = Vec::from_iter(people)[..] { Some(seat) } else { None };
        self.builder.as_ref().map(|builder| builder.seat).or(person).filter(|&seat| !self.is_fixed(seat))
    }

    /// Keeps a force in the player's folder, and chooses it.
    fn keep(&mut self, seat: Seat, force: &A::Force, notes: &[Cause]) {
        self.news = Some(match self.list.add(force) {
            Ok(key) => {
                self.choose(seat, key);
                let imported = tr!("force-imported", name = force_list::title::<A>(force));
                let words = Vec::from_iter([imported].into_iter().chain(notes.iter().map(text::cause))).join(" ");
                (if notes.is_empty() { Tone::Good } else { Tone::Plain }, words)
            }
            Err(faults) => (Tone::Danger, text::faults(&faults)),
        });
    }

    pub(super) fn ask_which(&mut self, ctx: &Context, incoming: &mut Incoming, asked: &Choices) -> Option<()> {
        let dialog = Dialog { title: &asked.title, text: &asked.text, width: WIDTH };
        let (answer, dismissed) = dialog.show(ctx, |ui| {
            let picked = asked.choices.iter().enumerate().filter(|(nth, listing)| {
                let name = tr!("force-choose", name = &listing.name, brief = &listing.brief);
                let contents =
                    |ui: &mut egui::Ui, _| widgets::show_listing(ui, listing, &listing.text, [TEXT; 2], |_| ());
                ui.push_id(nth, |ui| Card::button(&name, true).ringed_on_hover().show(ui, contents))
                    .inner
                    .response
                    .clicked()
            });
            let picked = picked.last().map(|(nth, _)| Some(nth));
            layout::button_row(ui, space::CONTROL, [(None, Button::new(tr!("cancel")))]).or(picked)
        });
        if let Some(nth) = answer.or(dismissed.then_some(None))? {
            let Incoming { seat, file, text, name, answers } = incoming;
            let [file, text, name] = [file, text, name].map(std::mem::take);
            self.read(Incoming { seat: *seat, file, text, name, answers: [answers, &[nth][..]].concat() });
        }
        Some(())
    }

    /// `forces` are the force as it is, and as a casual one.
    pub(super) fn ask_whether_casual(
        &mut self,
        ctx: &Context,
        seat: Seat,
        forces: &[A::Force; 2],
        [errata, notes]: [&[Cause]; 2],
    ) -> Option<()> {
        let errata = Vec::from_iter(errata.iter().map(text::cause)).join("\n");
        let text = format!("{errata}\n\n{}", tr!("force-casual-text"));
        let answers = [
            (None, Button::new(tr!("cancel"))),
            (Some(&forces[0]), Button::new(tr!("force-keep-as-it-is"))),
            (Some(&forces[1]), Button::primary(tr!("force-play-casual"))),
        ];
        let dialog = Dialog { title: &tr!("force-casual-title"), text: &text, width: 1.25 * WIDTH };
        if let Some(force) = dialog.choose(ctx, None, answers)? {
            self.keep(seat, force, notes);
        }
        Some(())
    }
}

pub(super) fn take_drops<A: ForceCatalogue>(
    mut dropped: ResMut<Dropped>,
    seating: Res<Seating>,
    mut picker: ResMut<ForcePicker<A>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_ours = |path: &mut PathBuf| {
        let (text, ending) = (storage::read_text(path).unwrap_or_default(), storage::stem_and_ending(path).1);
        let is_named_ours = A::IMPORTED.contains(&&*ending) && !["ron", "json"].contains(&&*ending);
        A::recognises_text(&text) || Document::parse("", &text).map_or(is_named_ours, |file| A::recognises(&file))
    };
    for path in Vec::from_iter(dropped.0.extract_if(.., is_ours)) {
        let seat = picker.seat_in_mind(&seating);
        picker.leave_builder(false);
        picker.import(seat, &path);
        next.set(Screen::NewGame(A::GAME));
    }
}

pub(super) fn take_pasted<A: ForceCatalogue>(
    canvas: Res<Canvas>,
    seating: Res<Seating>,
    mut picker: ResMut<ForcePicker<A>>,
) {
    let is_wanted = |text: &str| {
        picker.builder.is_none()
            || A::recognises_text(text)
            || Document::parse("", text).is_ok_and(|file| A::recognises(&file))
    };
    if canvas.has_keys()
        && let Some(text) = clipboard::take_pasted(&canvas.ctx, is_wanted)
    {
        let seat = picker.seat_in_mind(&seating);
        picker.leave_builder(false);
        picker.paste(seat, &text);
    }
}
