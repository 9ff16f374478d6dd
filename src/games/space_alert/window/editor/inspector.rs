//! The selected announcement: its time to type, its other fields and its fault.

use egui::{Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Field;
use rangeband_space_alert::{Cue, Element, Lane, ThreatCall, ThreatCard, Timeline, Track, fields};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Picture, Text, layout, space};

use super::{Draft, words};
use crate::games::space_alert::text;
use crate::table::editor::form;
use crate::table::editor::form::stacked::{choice, number, time};

const CONTROLS: f32 = 48.0;
const REMARK: f32 = 20.0;
pub const HEIGHT: f32 = CONTROLS + REMARK;
const TIME_WIDTH: f32 = 136.0;
const TICK_WIDTH: f32 = 146.0;

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    ui.spacing_mut().item_spacing = egui::vec2(space::SMALL, 0.0);
    let Some(cue) = draft.state.selected else {
        layout::line(ui, HEIGHT, |ui| ui.add(Text::note(tr!("sa-edit-how")).rows(3)));
        return;
    };
    let remark = match (draft.fault(cue), draft.timeline.threats.get(cue.1).filter(|_| cue.0 == Track::Threats)) {
        (Some(fault), _) => Text::note(fault).colour(DANGER),
        (None, Some(call)) if call.unconfirmed => Text::note(tr!("sa-field-unconfirmed-help")),
        (None, _) => Text::note(tr!(&format!("{}-help", cue.0.field().message))),
    };
    let can_remove = draft.timeline.can_remove(cue);
    let remove =
        Button::icon_only(icon::TRASH, tr!("sa-edit-remove")).enabled(can_remove).height(space::COMPACT_CONTROL);
    let remove = if can_remove { remove } else { remove.help(tr!("sa-edit-phases-fixed")) };
    let is_removed = layout::line(ui, CONTROLS, |ui| {
        let width = ui.available_width() - space::COMPACT_CONTROL - space::SMALL;
        let moved =
            layout::column(ui, width, |ui| layout::line(ui, CONTROLS, |ui| show_fields(ui, draft.timeline, cue)));
        draft.state.selected = Some(moved);
        ui.add(remove).clicked()
    });
    layout::line(ui, REMARK, |ui| ui.add(remark.rows(1)));
    if is_removed {
        draft.remove(cue);
    }
}

/// Gives the announcement's place in its list, which a change may have moved.
fn show_fields(ui: &mut Ui, timeline: &mut Timeline, cue @ Cue(track, index): Cue) -> Cue {
    let Some(mut at) = timeline.time(cue) else { return cue };
    let limits = Field { message: "sa-edit-time", ..timeline.limits(cue) };
    let is_timed = layout::column(ui, TIME_WIDTH, |ui| time(ui, &limits, &mut at.0));
    let cue = match track {
        Track::Threats => show_threat(ui, timeline, index),
        Track::CommunicationsDown => {
            let seconds = &mut timeline.communications_down[index].seconds;
            layout::column(ui, TIME_WIDTH + 20.0, |ui| number(ui, &fields::SILENCE_SECONDS, seconds));
            cue
        }
        _ => cue,
    };
    if track != Track::Threats {
        ui.add_space(space::SMALL);
        ui.add(Text::subheading(words::name(timeline, cue)));
    }
    if is_timed { timeline.set_time(cue, at) } else { cue }
}

fn show_threat(ui: &mut Ui, timeline: &mut Timeline, index: usize) -> Cue {
    let (mut call, turns) = (timeline.threats[index].clone(), fields::turn_in(timeline.mode));
    layout::column(ui, 92.0, |ui| number(ui, &turns, &mut call.turn));
    let lanes = Lane::ALL.iter().filter(|&&lane| call.may_come_from(lane));
    let lanes = Vec::from_iter(lanes.map(|&lane| (lane, tr!("sa-lane", lane = lane.word()))));
    layout::column(ui, 122.0, |ui| choice(ui, &fields::ZONE, &mut call.zone, lanes));

    let width = ui.available_width() - TICK_WIDTH - CONTROLS - 2.0 * space::SMALL;
    ui.add(Picture { corners: 0.into(), ..Picture::new(&words::picture(&call), Vec2::splat(CONTROLS)) });
    layout::column(ui, width, |ui| choose_card(ui, timeline, &mut call));
    layout::column(ui, TICK_WIDTH, |ui| {
        ui.add_space(CONTROLS - form::CONTROL);
        let button =
            Button::tick_box(tr!("sa-edit-unconfirmed"), call.unconfirmed).help(tr!("sa-field-unconfirmed-help"));
        call.unconfirmed ^= ui.add(form::wide(button)).clicked();
    });
    let old = &mut timeline.threats[index];
    let (turn, zone) = (call.turn, call.zone);
    *old = ThreatCall { turn: old.turn, ..call };
    timeline.move_threat(index, turn, zone)
}

/// Either deck, or any card that can come from its zone and that no other threat has.
fn choose_card(ui: &mut Ui, timeline: &Timeline, call: &mut ThreatCall) {
    let is_free = |card: &ThreatCard| {
        Some(card) == call.named_card() || timeline.threats.iter().all(|it| it.named_card() != Some(card))
    };
    let cards = ThreatCard::base_game()
        .iter()
        .filter(|card| card.is_internal() == (call.zone == Lane::Internal) && is_free(card));
    let cards = cards.map(|card| {
        (
            (Some(card.code.as_str()), card.serious),
            tr!("sa-score-part", name = name_of(&card.name), number = card.code.as_str()),
        )
    });
    let decks = [false, true].map(|serious| ((None, serious), text::cards::any_of_deck(serious)));
    let options = Vec::from_iter(decks.into_iter().chain(cards));
    let mut chosen = (call.named_card().map(|card| card.code.as_str()).or(call.card.as_deref()), call.serious);
    if choice(ui, &fields::CARD, &mut chosen, options) {
        (call.card, call.serious) = (chosen.0.map(str::to_owned), chosen.1);
    }
}
