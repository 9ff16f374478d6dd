//! The round, the phase, who is to act, and the score.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{Button, Text, layout, paint, space};
use rangeband_xwing::{Count, ObjectState, OffTable, Phase, Piece, Side, fields};

use super::Board;
use crate::games::xwing::text;
use crate::games::xwing::window::{colour, tone};
use crate::table::editor::form::{self, CONTROL, Number};

const LABEL: f32 = 50.0;
const SIGN: f32 = 14.0;
const STEPPER: f32 = 84.0;

/// One figure of the score.
enum Tally {
    Objects(u8, ObjectState),
    Points(Side),
    Counter(usize),
    Due(Side),
}

fn label(ui: &Ui, name: &str, width: f32) -> std::sync::Arc<egui::Galley> {
    paint::line(ui.painter(), name, theme::regular(13.0), MUTED, width)
}

/// A row that starts with its name. A name that is too long to line up with the others may take half of it.
pub(super) fn row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    layout::line(ui, CONTROL, |ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        let words = Some(label(ui, name, LABEL)).filter(|words| !words.elided);
        let words = words.unwrap_or_else(|| label(ui, name, ui.available_width() / 2.0));
        let rect = ui.allocate_space(egui::vec2(words.size().x.max(LABEL), CONTROL)).1;
        if words.elided {
            paint::tooltip(&paint::describe(ui, rect, ("row", name), name), name, "");
        }
        paint::put(ui.painter(), rect.left_center(), egui::Align2::LEFT_CENTER, words);
        contents(ui)
    })
}

pub fn show(ui: &mut Ui, board: &mut Board) {
    show_play_since(ui, board);
    let view = board.view;
    let (mut round, mut phase) = (view.round, view.phase);
    row(ui, &tr!(fields::ROUND.message), |ui| {
        let limits = fields::ROUND.within(1.0, view.mission.round_limit().into());
        if phase != Phase::Setup && Number::of(&limits).stepper(ui, STEPPER + space::SMALL, &mut round) {
            board.set(|it| it.under_way().round = round);
        }
        let phases = [Phase::Setup, Phase::Planning, Phase::Activation, Phase::Combat, Phase::End];
        let options = phases.map(|phase| (phase, text::phase_name(phase)));
        if form::drop_down(ui, &tr!("xw-position-phase"), f32::INFINITY, &mut phase, options) {
            board.set(|it| it.set_phase(phase));
        }
    });
    match view.phase {
        Phase::Planning => row(ui, &tr!("xw-position-to-act"), |ui| show_sides(ui, board)),
        Phase::Activation | Phase::Combat => row(ui, &tr!("xw-position-to-act"), |ui| show_active(ui, board)),
        Phase::Setup | Phase::End => {}
    }
    if view.phase == Phase::Setup {
        return;
    }
    if view.mission.scores.iter().any(|score| score.count == Count::PointsDestroyed) {
        row(ui, &tr!("xw-position-points-short"), |ui| {
            let width = ui.available_width() / 2.0 - SIGN - 1.5 * space::TINY;
            for side in Side::BOTH {
                let sign = ui.allocate_space(egui::Vec2::splat(SIGN)).1;
                paint::emblem(ui.painter(), sign.center(), 5.5, tone(side), colour(side), egui::Stroke::NONE);
                Tally::Points(side).show(ui, board, "", width);
            }
        });
    }
    let tallies = tallies(board);
    let across = if tallies.iter().any(|(name, _)| label(ui, name, LABEL).elided) { 1 } else { 2 };
    for line in tallies.chunks(across) {
        layout::columns(ui, across, space::TINY, |place, ui| {
            if let Some((name, tally)) = line.get(place) {
                row(ui, name, |ui| tally.show(ui, board, name, ui.available_width()));
            }
        });
    }
}

fn show_play_since(ui: &mut Ui, board: &mut Board) {
    let count = board.file.positions.played_since.len();
    if count > 0 {
        let words = tr!(if board.view.attack.is_some() { "xw-position-in-attack" } else { "xw-position-in-step" });
        let back = Button::new(tr!("xw-position-go-back")).icon(icon::ARROW_COUNTER_CLOCKWISE);
        let back = back.help(tr!("xw-position-go-back-help", count = count)).height(CONTROL);
        let note = |ui: &mut Ui| ui.add(Text::note(words).colour(theme::GOLD).rows(2));
        if layout::line(ui, CONTROL + space::TINY, |ui| layout::ends(ui, note, |ui| ui.add(back).clicked()).1) {
            board.set(|it| it.file.positions.forget_play_since());
        }
    }
}

/// The second side acts once the first has locked its dials.
fn show_sides(ui: &mut Ui, board: &mut Board) {
    let to_act = board.file.positions.under_way.as_ref().and_then(|it| it.to_act).unwrap_or(Side::First);
    let sides = Side::BOTH.map(|side| (text::side_name(board.view, side), tone(side)));
    let (title, help) = (tr!("xw-position-to-act"), tr!("xw-position-to-act-help"));
    if let Some(side) = form::sides(ui, &title, &help, sides, to_act.index()).map(|place| Side::BOTH[place]) {
        board.set(|it| it.under_way().to_act = (side == Side::Second).then_some(side));
    }
}

fn show_active(ui: &mut Ui, board: &mut Board) {
    let (view, mut active) = (board.view, board.view.active);
    let mut ships = Vec::from_iter(view.ships.iter().filter(|it| it.pose.is_some() && it.has_a_dial()).map(|it| it.id));
    ships.sort_by_cached_key(|&ship| view.ships.iter().filter(|other| view.moves_before(other.id, ship)).count());
    let ships = ships.into_iter().map(|ship| (Some(ship), text::toned_ship(view, ship)));
    let options = [(None, tr!("xw-position-next-ship"))].into_iter().chain(ships);
    if form::drop_down(ui, &tr!("xw-position-to-act"), f32::INFINITY, &mut active, options) {
        board.set(|it| match active {
            Some(ship) => _ = it.set_active(ship),
            None => it.under_way().active = None,
        });
    }
}

/// The scores that can be set, besides the points. Any other follows from the pieces.
fn tallies(board: &Board) -> Vec<(String, Tally)> {
    let (view, mission) = (board.view, &board.view.mission);
    let scores = mission.scores.iter().filter_map(|score| {
        let Count::Objects(ref id, state @ (ObjectState::Taken | ObjectState::Escaped)) = score.count else {
            return None;
        };
        Some((text::score_words(view, score).0, Tally::Objects(mission.object_kind(id)?, state)))
    });
    let counters = mission.counters.iter().enumerate().map(|(place, id)| (name_of(id), Tally::Counter(place)));
    let calls = |&side: &Side| mission.side(side).reinforcements.is_some() && view.phase > Phase::Planning;
    let due = Side::BOTH.into_iter().filter(calls).map(|side| (tr!("xw-position-due-short"), Tally::Due(side)));
    scores.chain(counters).chain(due).collect()
}

impl Tally {
    fn show(&self, ui: &mut Ui, board: &mut Board, name: &str, width: f32) {
        let (view, under_way) = (board.view, board.file.positions.under_way.as_ref());
        let (number, before) = match *self {
            Self::Objects(kind, state) => {
                let (now, left) = (view.objects_in(kind, state), view.objects_in(kind, ObjectState::OnTable));
                (Number::new(name, 0.0, f64::from(now + left)), u32::from(now))
            }
            Self::Points(side) => {
                let (now, more) = (view.points_destroyed(side), under_way.map_or(0, |it| it.points_scored[side]));
                let limits = fields::POINTS_SCORED.within(f64::from(now) - f64::from(more), fields::POINTS_SCORED.most);
                (Number::of(&limits).named(tr!("xw-position-points-of", side = text::side_name(view, side))), now)
            }
            Self::Counter(place) => (Number::new(name, 0.0, u16::MAX.into()), view.counters[place].into()),
            Self::Due(side) => {
                (Number::of(&fields::REINFORCEMENTS_DUE), under_way.map_or(0, |it| it.reinforcements_due[side]).into())
            }
        };
        let mut now = before;
        if !number.stepper(ui, width, &mut now) {
            return;
        }
        board.set(|it| match *self {
            Self::Objects(kind, state) => {
                let from = if now > before { ObjectState::OnTable } else { state };
                let why = if state == ObjectState::Taken { OffTable::Taken } else { OffTable::Escaped };
                let objects = view.objects.iter().rev().filter(|object| (object.kind, object.state) == (kind, from));
                for piece in objects.take(now.abs_diff(before) as usize).map(|object| Piece::Object(object.id)) {
                    if now > before {
                        it.take_off(piece, why)
                    } else {
                        it.bring(piece, None).map(drop)
                    };
                }
            }
            Self::Points(side) => {
                let points = &mut it.under_way().points_scored[side];
                *points = (u32::from(*points) + now).saturating_sub(before) as u16;
            }
            Self::Counter(place) => {
                _ = it.under_way().counters.insert(view.mission.counters[place].clone(), now as u16)
            }
            Self::Due(side) => it.under_way().reinforcements_due[side] = now as u8,
        });
    }
}
