//! The two panels of a new-game screen: who plays each side, the forces on offer, and the one that is chosen.

use egui::{Response, Sides, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_text::{Tone, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{self, DANGER, GOLD, MUTED};
use rangeband_ui::{Button, Card, Icon, Panel, Text, paint, space};

use super::force_list::{self, Entry, Key};
use super::questions::Question;
use super::{ForceCatalogue, ForcePicker, Listing, SEATS, widgets};
use crate::table::Seating;

const LIST_WIDTH: f32 = 268.0;
const PLAYERS_WIDTH: f32 = 480.0;
/// The members of a force share this much of its sheet, each within these heights.
const SHEET_ROOM: f32 = 430.0;
const MEMBER_HEIGHTS: (f32, f32) = (40.0, 60.0);

#[derive(Clone, Copy)]
enum ForceAction {
    New,
    Import,
    Edit,
    Copy,
    GoOn,
    Casual,
    Export,
    Delete,
}

impl<A: ForceCatalogue> ForcePicker<A> {
    /// Leaves one tall row under the panels, for the game's own choices and its gold button.
    pub fn show_sides(&mut self, ui: &mut Ui, seating: &mut Seating) {
        layout::above(ui, space::TALL_CONTROL + space::TINY, |ui| {
            layout::columns(ui, SEATS.len(), space::MEDIUM, |index, ui| {
                Panel::raised().fill().show(ui, |ui| self.show_side(ui, SEATS[index], seating))
            });
        });
        ui.add_space(space::TINY);
    }

    fn show_side(&mut self, ui: &mut Ui, seat: Seat, seating: &mut Seating) {
        let printed = self
            .printed
            .as_ref()
            .map(|forces| force_list::shipped::<A>(Key::Printed, forces[seat.index()].clone(), tr!("force-printed")));
        let side = A::side_name(printed.as_ref().or(self.entry(seat)).and_then(|entry| entry.force.as_ref()), seat);
        let tone = A::side(seat).1;
        let title = |ui: &mut Ui| {
            let sign = ui.allocate_space(egui::Vec2::splat(18.0)).1.center();
            paint::emblem(ui.painter(), sign, 6.5, tone, theme::colour(tone), Stroke::NONE);
            ui.add(Text::caption(tr!(&format!("{}-of-side", A::WORDS), side = side)).colour(theme::colour(tone)));
        };
        let players = |ui: &mut Ui| layout::column(ui, PLAYERS_WIDTH, |ui| seating.choose_side(ui, seat));
        Sides::new().height(space::COMPACT_CONTROL).shrink_left().show(ui, title, players);
        if let Some(settled) = printed.as_ref().or(self.entry(seat).filter(|_| self.is_fixed(seat))) {
            return self.show_force(ui, seat, settled);
        }
        let action = layout::line(ui, ui.available_height(), |ui| {
            let fresh = layout::column(ui, LIST_WIDTH, |ui| {
                self.show_factions(ui, seat);
                if let Some(key) = layout::above(ui, space::PANEL_CONTROL, |ui| self.show_list(ui, seat)) {
                    self.choose(seat, key);
                }
                let import = Button::new(tr!("force-import")).help(A::message("import-help"));
                button_row(
                    ui,
                    space::PANEL_CONTROL,
                    [(ForceAction::New, Button::new(A::message("new"))), (ForceAction::Import, import)],
                )
            });
            layout::column(ui, ui.available_width(), |ui| self.show_sheet(ui, seat)).or(fresh)
        });
        if let Some(action) = action {
            self.carry_out(seat, action);
        }
    }

    fn show_factions(&mut self, ui: &mut Ui, seat: Seat) {
        let (mut listed, tabs) = (self.listed_faction(seat), A::factions());
        if !tabs.is_empty()
            && layout::choice_row(
                ui,
                space::COMPACT_CONTROL,
                &mut listed,
                tabs.into_iter().map(Button::new).enumerate(),
            )
        {
            let is_listed = |entry: &&Entry<A::Force>| entry.force.as_ref().and_then(A::faction) == Some(listed);
            let first = self.list.offered(seat).find(is_listed).map(|entry| entry.key.clone());
            if let Some(key) = first {
                self.choose(seat, key);
            }
            self.browsed[seat.index()] = Some(listed);
        }
    }

    fn show_list(&mut self, ui: &mut Ui, seat: Seat) -> Option<Key> {
        let (is_unseen, mut clicked) = (std::mem::take(&mut self.unseen[seat.index()]), None);
        let (chosen, faction) = (self.entry(seat).map(|entry| &entry.key), self.listed_faction(seat));
        layout::scrolling(ui, &format!("forces-{}-{faction}", seat.0), |ui| {
            let is_listed =
                |entry: &&Entry<A::Force>| entry.force.as_ref().and_then(A::faction).is_none_or(|it| it == faction);
            let (own, ready): (Vec<_>, Vec<_>) =
                self.list.offered(seat).filter(is_listed).partition(|entry| entry.file().is_some());
            let (given, ready): (Vec<_>, Vec<_>) =
                ready.into_iter().partition(|entry| matches!(entry.key, Key::Given(_)));
            // The ready-made ones would push a player's own out of sight.
            let has_own = !own.is_empty();
            let mut groups = [("force-ready-made", ready), ("force-own", own)];
            groups.rotate_left(has_own.into());
            for (title, entries) in
                Some(("force-in-scenario", given)).filter(|it| !it.1.is_empty()).into_iter().chain(groups)
            {
                widgets::subheading(ui, &tr!(title));
                if entries.is_empty() {
                    widgets::note(ui, &A::message("none"), MUTED);
                }
                for entry in entries {
                    let card = self.show_entry(ui, seat, entry, chosen == Some(&entry.key));
                    if is_unseen && chosen == Some(&entry.key) {
                        card.scroll_to_me(None);
                    }
                    clicked = card.clicked().then(|| entry.key.clone()).or(clicked.take());
                }
            }
        });
        clicked
    }

    fn show_entry(&self, ui: &mut Ui, seat: Seat, entry: &Entry<A::Force>, is_chosen: bool) -> Response {
        let (side, tone) = A::side(seat);
        // Each force is in both lists, and keeps its bare name only in the one list that it suits.
        let is_shared = entry
            .force
            .as_ref()
            .is_none_or(|force| !A::suits(force, seat) || SEATS.iter().all(|&seat| A::suits(force, seat)));
        let name = if is_shared { tr!("force-for-side", side = side, name = &entry.name) } else { entry.name.clone() };
        let (sign, colour) = match (entry.is_legal(), is_chosen) {
            (false, _) => (icon::WARNING, DANGER),
            (true, true) => (icon::CHECK_CIRCLE, GOLD),
            (true, false) => (icon::CIRCLE, MUTED),
        };
        let points = entry.force.as_ref().map_or(0, |force| self.catalogue().points(force));
        let state = match entry.file_faults {
            Some(_) => tr!("force-flawed"),
            None if entry.is_legal() && entry.force.as_ref().is_some_and(A::is_casual) => {
                tr!("force-points-casual", points = points)
            }
            None if entry.is_legal() => tr!("force-points", points = points),
            None => tr!("force-not-legal", points = points),
        };

        let card = Card::button(&name, true).tint(theme::colour(tone)).chosen(is_chosen).show(ui, |ui, _| {
            layout::line(ui, 37.0, |ui| {
                ui.add_sized([26.0, 26.0], Icon { sign, size: 21.0, colour });
                layout::stack(ui, [Text::strong(&entry.name), Text::small(state)]);
            })
        });
        card.response
    }

    fn show_force(&self, ui: &mut Ui, seat: Seat, entry: &Entry<A::Force>) {
        let force = entry.force.as_ref().filter(|_| entry.file_faults.is_none());
        let summary = || force.map(|force| self.catalogue().summary(force, seat)).unwrap_or_default();
        let members = entry.summaries[seat.index()].get_or_init(summary);
        let height = (SHEET_ROOM / members.len() as f32 - space::SMALL).clamp(MEMBER_HEIGHTS.0, MEMBER_HEIGHTS.1);
        Panel::well().fill().show(ui, |ui| {
            ui.add(Text::heading(&entry.name).rows(1));
            layout::scrolling(ui, &format!("sheet-{}", seat.0), |ui| {
                widgets::note(ui, &entry.blurb, MUTED);
                widgets::note(ui, &entry.faults_in_words(), DANGER);
                members.iter().for_each(|member| show_member(ui, member, height));
            });
        });
    }

    fn show_sheet(&self, ui: &mut Ui, seat: Seat) -> Option<ForceAction> {
        let entry = self.entry(seat)?;
        let illegal = entry.force.as_ref().filter(|_| entry.file_faults.is_none() && !entry.faults.is_empty());
        let casual = illegal.and_then(|force| self.catalogue().as_casual(force)).map(|_| {
            let button = Button::new(tr!("force-play-casual")).icon(icon::HANDSHAKE).help(tr!("force-casual-text"));
            (ForceAction::Casual, button)
        });
        let foot = space::PANEL_CONTROL + casual.as_ref().map_or(0.0, |_| space::PANEL_CONTROL + space::SMALL);
        layout::above(ui, foot, |ui| self.show_force(ui, seat, entry));
        let casual = casual.and_then(|button| button_row(ui, space::PANEL_CONTROL, [button]));
        let button = |id: &str, sign| Button::new(tr!(id)).icon(sign);
        let (is_own, is_sound) = (entry.file().is_some(), entry.file_faults.is_none());
        let buttons = [
            (is_own && is_sound).then(|| (ForceAction::Edit, button("force-edit", icon::PENCIL_SIMPLE))),
            is_sound.then(|| {
                (ForceAction::Copy, button(if is_own { "force-copy" } else { "force-edit-copy" }, icon::COPY))
            }),
            (!is_sound && entry.force.is_some()).then(|| (ForceAction::GoOn, button("force-go-on", icon::WRENCH))),
            is_sound.then(|| (ForceAction::Export, button("force-export", icon::EXPORT))),
            is_own.then(|| (ForceAction::Delete, button("force-delete", icon::TRASH))),
        ];
        button_row(ui, space::PANEL_CONTROL, buttons.into_iter().flatten()).or(casual)
    }

    fn carry_out(&mut self, seat: Seat, action: ForceAction) {
        let Some(entry) = self.entry(seat) else { return };
        let (name, file) = (entry.name.clone(), entry.file().map(ToOwned::to_owned));
        match (action, entry.force.clone()) {
            (ForceAction::New, _) => self.build(seat, A::blank(self.listed_faction(seat)), None),
            (ForceAction::Import, _) => self.questions.push(Question::import::<A>(seat)),
            (ForceAction::Delete, _) => self.questions.extend(file.map(|file| Question::Delete(name, file))),
            (ForceAction::Edit, Some(force)) => self.build(seat, force, file.as_deref()),
            (ForceAction::Casual, Some(force)) => {
                let casual = self.catalogue().as_casual(&force);
                self.build(seat, force, file.as_deref());
                if let Some((builder, (casual, _))) = self.builder.as_mut().zip(casual) {
                    builder.change(&self.list.catalogue, casual);
                }
                self.leave_builder(true);
            }
            (ForceAction::GoOn, Some(force)) => self.go_on_with(seat, force),
            (ForceAction::Export, Some(force)) => self.questions.push(Question::export::<A>(force)),
            (ForceAction::Copy, Some(mut force)) => {
                A::rename(&mut force, tr!("force-copy-of", name = name));
                self.build(seat, force, None);
            }
            (_, None) => {}
        }
    }
}

pub fn show_member(ui: &mut Ui, listing: &Listing, height: f32) {
    let about = |ui: &mut Ui| {
        widgets::picture(ui, listing, vec2(height.min(56.0), height), height.min(52.0));
        layout::stack(
            ui,
            [Text::strong(&listing.name), Text::small(&listing.brief).rows(if height > 54.0 { 2 } else { 1 })],
        );
    };
    let cost = |ui: &mut Ui| ui.add(Text::label(listing.cost.to_string()).colour(MUTED));
    let row = ui.scope(|ui| Sides::new().height(height).shrink_left().show(ui, about, cost)).response;
    let help = format!("{}\n{}", Tone::Strong.on(&listing.figures), listing.text);
    paint::tooltip(&row, &listing.name, help.trim_end());
}
