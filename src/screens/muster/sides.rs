//! The two panels of a new-game screen: who plays each side, the forces on offer, and the one that is chosen.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;

use super::questions::Question;
use super::shelf::{Entry, Key};
use super::{Armoury, Muster, SEATS, parts};
use crate::overlay::button::clickable;
use crate::overlay::theme::{self, DANGER, GOLD, MUTED, TEXT};
use crate::overlay::{Button, dialog, paint};
use crate::table::Seating;
use crate::words::{Tone, say};

const LIST_WIDTH: f32 = 268.0;
const BUTTONS: f32 = 40.0;

#[derive(Clone, Copy)]
enum Wish {
    New,
    Import,
    Edit,
    Copy,
    GoOn,
    Export,
    Delete,
}

impl<A: Armoury> Muster<A> {
    /// Gives the row under the panels, for the game's own choices and its gold button.
    pub fn show_sides(&mut self, ui: &mut Ui, mut room: Rect, seating: &mut Seating) -> Rect {
        for (seat, panel) in SEATS.into_iter().zip(paint::columns(paint::cut_top(&mut room, 642.0, 14.0), 2, 14.0)) {
            let (side, tone) = A::side(seat);
            let (painter, colour) = (ui.painter(), theme::colour(tone));
            paint::panel(painter, panel);
            paint::emblem(painter, panel.min + vec2(24.0, 27.0), 6.5, tone, colour, Stroke::NONE);
            let title = say!(&format!("{}-of-side", A::WORDS), side = side);
            paint::caption(painter, panel.min + vec2(40.0, 27.0), Align2::LEFT_CENTER, &title, colour);
            seating.choose_side(ui, panel, seat);

            let body = panel.shrink(12.0).with_min_y(panel.top() + 56.0);
            let (list, sheet) = body.split_left_right_at_x(body.left() + LIST_WIDTH);
            if let Some(key) = self.show_list(ui, above_buttons(list), seat) {
                self.choose(seat, key);
            }
            let fresh = [
                (Wish::New, Button::new(A::say("new"))),
                (Wish::Import, Button::new(say!("muster-import")).help(A::say("import-help"))),
            ];
            let wishes =
                [press(ui, list, fresh.into()), self.show_sheet(ui, sheet.with_min_x(sheet.left() + 12.0), seat)];
            wishes.into_iter().flatten().for_each(|wish| self.grant(seat, wish));
        }
        room.with_max_y(room.top() + 56.0)
    }

    fn show_list(&mut self, ui: &mut Ui, room: Rect, seat: Seat) -> Option<Key> {
        let (unseen, mut clicked) = (std::mem::take(&mut self.unseen[seat.index()]), None);
        let chosen = self.entry(seat).map(|entry| &entry.key);
        parts::scrolling(ui, room, &format!("forces-{}", seat.0), |ui| {
            for (title, own) in [("muster-ready-made", false), ("muster-own", true)] {
                parts::subheading(ui, &say!(title));
                for entry in self.shelf.offered(seat).filter(|entry| entry.file().is_some() == own) {
                    let (rect, is_chosen) = (dialog::row(ui, 52.0), chosen == Some(&entry.key));
                    if is_chosen && unseen {
                        ui.scroll_to_rect(rect, None);
                    }
                    if ui.is_rect_visible(rect) && self.show_entry(ui, rect, seat, entry, is_chosen) {
                        clicked = Some(entry.key.clone());
                    }
                }
            }
            if self.shelf.offered(seat).all(|entry| entry.file().is_none()) {
                parts::note(ui, &A::say("none"), MUTED);
            }
        });
        clicked
    }

    fn show_entry(&self, ui: &Ui, rect: Rect, seat: Seat, entry: &Entry<A::Force>, chosen: bool) -> bool {
        let (painter, (side, tone)) = (ui.painter(), A::side(seat));
        let is_shared = entry.force.as_ref().is_none_or(|force| SEATS.iter().all(|&seat| A::serves(force, seat)));
        let label =
            if is_shared { say!("muster-for-side", side = side, name = &entry.name) } else { entry.name.clone() };
        let response = clickable(ui, rect, &label, true);
        paint::card(painter, rect, theme::colour(tone), response.hovered(), chosen);
        let (sign, ink) = match (entry.is_legal(), chosen) {
            (false, _) => (icon::WARNING, DANGER),
            (true, true) => (icon::CHECK_CIRCLE, GOLD),
            (true, false) => (icon::CIRCLE, MUTED),
        };
        paint::icon(painter, rect.left_center() + vec2(22.0, 0.0), sign, 21.0, ink);
        let points = entry.force.as_ref().map_or(0, |force| self.armoury().points(force));
        let state = match entry.flaw {
            Some(_) => say!("muster-flawed"),
            None if entry.is_legal() => say!("muster-points", points = points),
            None => say!("muster-not-legal", points = points),
        };
        let (at, width) = (|down| rect.left_center() + vec2(42.0, down), rect.width() - 52.0);
        paint::text_within(painter, at(-9.0), width, &entry.name, theme::bold(15.0), TEXT);
        paint::text_within(painter, at(10.0), width, &state, theme::regular(12.5), MUTED);
        response.clicked()
    }

    fn show_sheet(&self, ui: &mut Ui, room: Rect, seat: Seat) -> Option<Wish> {
        let (entry, well) = (self.entry(seat)?, above_buttons(room));
        paint::well(ui.painter(), well);
        let mut inner = well.shrink2(vec2(14.0, 8.0));
        let head = paint::cut_top(&mut inner, 36.0, 0.0);
        paint::text_within(ui.painter(), head.left_center(), head.width(), &entry.name, theme::bold(20.0), TEXT);
        parts::scrolling(ui, inner, &format!("sheet-{}", seat.0), |ui| {
            parts::note(ui, &entry.blurb, MUTED);
            parts::note(ui, &entry.trouble(), DANGER);
            let force = entry.force.as_ref().filter(|_| entry.flaw.is_none());
            let members = force.map(|force| self.armoury().members(force, seat)).unwrap_or_default();
            let pitch = (430.0 / members.len() as f32 - 6.0).clamp(40.0, 62.0);
            for (index, line) in members.iter().map(|member| &member.line).enumerate() {
                let (row, size) = (dialog::row(ui, pitch), pitch.min(52.0));
                let (painter, at) = (ui.painter(), |across, down| row.left_center() + vec2(across, down));
                (line.picture)(painter, at(size / 2.0, 0.0), size);
                let lay = if pitch > 54.0 { paint::two_lines } else { paint::line };
                let brief = lay(painter, &line.brief, theme::regular(12.5), MUTED, row.width() - size - 44.0);
                let top = at(size + 12.0, -brief.size().y / 2.0 - 1.0);
                paint::text_within(painter, top, row.width() - size - 44.0, &line.name, theme::bold(14.5), TEXT);
                paint::put(painter, top + vec2(0.0, 10.0), Align2::LEFT_TOP, brief);
                let cost = line.cost.to_string();
                paint::text(
                    painter,
                    row.right_center() - vec2(6.0, 0.0),
                    Align2::RIGHT_CENTER,
                    &cost,
                    theme::medium(14.0),
                    MUTED,
                );
                let help = format!("{}\n{}", Tone::Strong.on(&line.figures), line.text);
                paint::tooltip(&paint::describe(ui, row, (seat.0, index), &line.name), &line.name, help.trim_end());
            }
        });

        let button = |id: &str, sign| Button::new(say!(id)).icon(sign);
        let (is_own, is_sound) = (entry.file().is_some(), entry.flaw.is_none());
        let buttons = [
            (is_own && is_sound).then(|| (Wish::Edit, button("muster-edit", icon::PENCIL_SIMPLE))),
            is_sound.then(|| (Wish::Copy, button(if is_own { "muster-copy" } else { "muster-edit-copy" }, icon::COPY))),
            (!is_sound && entry.force.is_some()).then(|| (Wish::GoOn, button("muster-go-on", icon::WRENCH))),
            is_sound.then(|| (Wish::Export, button("muster-export", icon::EXPORT))),
            is_own.then(|| (Wish::Delete, button("muster-delete", icon::TRASH))),
        ];
        press(ui, room, buttons.into_iter().flatten().collect())
    }

    fn grant(&mut self, seat: Seat, wish: Wish) {
        let Some(entry) = self.entry(seat) else { return };
        let (name, file) = (entry.name.clone(), entry.file().map(ToOwned::to_owned));
        match (wish, entry.force.clone()) {
            (Wish::New, _) => self.build(seat, A::blank(seat), None),
            (Wish::Import, _) => self.questions.push(Question::import::<A>(seat)),
            (Wish::Delete, _) => self.questions.extend(file.map(|file| Question::Delete(name, file))),
            (Wish::Edit, Some(force)) => self.build(seat, force, file.as_deref()),
            (Wish::GoOn, Some(force)) => self.go_on_with(seat, force),
            (Wish::Export, Some(force)) => self.questions.push(Question::export::<A>(force)),
            (Wish::Copy, Some(mut force)) => {
                A::rename(&mut force, say!("muster-copy-of", name = name));
                self.build(seat, force, None);
            }
            (_, None) => {}
        }
    }
}

fn above_buttons(room: Rect) -> Rect {
    room.with_max_y(room.bottom() - BUTTONS - 8.0)
}

/// A row of buttons at the foot of this room.
fn press(ui: &Ui, room: Rect, buttons: Vec<(Wish, Button)>) -> Option<Wish> {
    let slots = paint::columns(room.with_min_y(room.bottom() - BUTTONS), buttons.len(), 6.0);
    buttons
        .into_iter()
        .zip(slots)
        .fold(None, |wished, ((wish, button), slot)| button.clicked(ui, slot).then_some(wish).or(wished))
}
