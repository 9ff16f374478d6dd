//! The turn, the phase, who is to act, and who holds dominance.

use egui::Ui;
use rangeband_core::Field;
use rangeband_prisoners::{Library, Phase, Place, Side, UnderWay, fields};
use rangeband_text::tr;
use rangeband_ui::theme::{GOLD, MUTED};
use rangeband_ui::{Button, Text, layout, paint, space};

use super::Board;
use crate::games::prisoners::text;
use crate::table::editor::form::{self, CONTROL, Number};

const NAME: f32 = 76.0;

/// A row that starts with a field's name.
pub fn row<R>(ui: &mut Ui, field: &Field, contents: impl FnOnce(&mut Ui, &str) -> R) -> R {
    let (name, id) = (tr!(field.message), field.message);
    layout::line(ui, CONTROL, |ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        let label = |ui: &mut Ui| layout::line(ui, CONTROL, |ui| ui.add(Text::small(&name).colour(MUTED).rows(2)));
        paint::tooltip(&layout::column(ui, NAME, label), &name, &tr!(&format!("{id}-help")));
        contents(ui, &name)
    })
}

/// Two halves in the sides' colours. Gives the side that was newly chosen.
pub fn choose_side(ui: &mut Ui, name: &str, chosen: Side) -> Option<Side> {
    let sides = Side::BOTH.map(|side| (text::side_name(side), text::side_tone(side)));
    form::sides(ui, name, "", sides, chosen.index()).map(|place| Side::BOTH[place])
}

fn phase_name(phase: Option<Phase>) -> String {
    tr!(match phase {
        None => "pe-set-up",
        Some(Phase::Bidding | Phase::Terraforming) => "pw-step-terrain",
        Some(Phase::Prisoners) => "pw-step-prisoners",
        Some(Phase::Deployment) => "pw-step-deployment",
        Some(Phase::Upkeep) => "pw-step-upkeep",
        Some(Phase::Activations) => "pw-step-activations",
        Some(Phase::Over) => "pe-over",
    })
}

pub fn show(ui: &mut Ui, board: &mut Board) {
    show_activation(ui, board);
    let (view, mut phase) = (board.view, board.file.positions.under_way.as_ref().map(|it| it.phase));
    let mut phases = vec![None, Some(Phase::Upkeep), Some(Phase::Activations)];
    phases.extend((!phases.contains(&phase)).then_some(phase));
    let options = phases.into_iter().map(|phase| (phase, phase_name(phase)));
    if row(ui, &fields::PHASE, |ui, name| form::drop_down(ui, name, f32::INFINITY, &mut phase, options)) {
        set_phase(board, phase);
    }
    let Some(under_way) = board.in_play() else { return };
    let turns = fields::TURN.within(1.0, view.rules.last_turn().into());
    row(ui, &turns, |ui, _| Number::of(&turns).stepper(ui, ui.available_width(), &mut under_way.turn));
    let to_act = view.active.map(|id| view.models[id.index()].side).or(under_way.to_act).unwrap_or(view.dominance);
    if under_way.phase == Phase::Activations
        && let Some(side) = row(ui, &fields::TO_ACT, |ui, name| choose_side(ui, name, to_act))
    {
        board.end_activation();
        board.in_play().into_iter().for_each(|it| it.to_act = Some(side));
    }
    if let Some(side) = row(ui, &fields::DOMINANCE, |ui, name| choose_side(ui, name, view.dominance)) {
        board.file.dominance = Some(side);
        board.in_play().into_iter().for_each(|it| it.to_act = it.to_act.or(Some(to_act)));
    }
}

fn show_activation(ui: &mut Ui, board: &mut Board) {
    let Some(under_way) = &board.file.positions.under_way else { return };
    let words = match (&under_way.active, under_way.after) {
        (Some(active), _) => tr!("pe-in-activation", model = text::model_name(board.view, active.model)),
        (_, Some(model)) => tr!("pe-may-follow", model = text::model_name(board.view, model)),
        _ => return,
    };
    let end = Button::new(tr!("pe-end-activation")).help(tr!("pe-end-activation-help")).height(CONTROL);
    let note = |ui: &mut Ui| ui.add(Text::small(words).colour(GOLD).rows(2));
    if layout::line(ui, CONTROL + space::TINY, |ui| layout::ends(ui, note, |ui| ui.add(end).clicked()).1) {
        board.end_activation();
    }
}

/// `None` is the start of the game. Going past the set-up finishes it, as the players might.
fn set_phase(board: &mut Board, phase: Option<Phase>) {
    let view = board.view;
    board.end_activation();
    for model in view.models.iter().filter(|_| phase != Some(Phase::Activations)) {
        match model.place {
            Place::OnCage(cage) if phase.is_none() => board.change_model(model.id, |it| it.place = Place::Caged(cage)),
            _ if model.activated => board.change_model(model.id, |it| it.activated = false),
            _ => {}
        }
    }
    let Some(phase) = phase else { return board.file.positions.under_way = None };
    board.end_bidding();
    let so_far = board.in_play().cloned().unwrap_or_else(UnderWay::first_turn);
    board.file.positions.under_way = Some(UnderWay { phase, conceded: None, ..so_far });
    board.file.dominance = Some(view.dominance);
    Side::BOTH.into_iter().for_each(|side| board.file.complete_set_up(side, Library::shipped()));
}
