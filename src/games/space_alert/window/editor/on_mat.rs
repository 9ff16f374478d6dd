//! Dragging threats from one trajectory to another, beside the ship.

use bevy::prelude::{Query, Res, ResMut};
use egui::{Align2, Pos2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat, MatInput};
use rangeband_space_alert::{Element, Lane, Round, ScenarioFile, Threat, ThreatCard, Zone};
use rangeband_text::tr;
use rangeband_ui::Chip;
use rangeband_ui::theme::TEXT;

use super::{Editor, EditorState};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::pieces::{Kind, Piece};

/// Where the pointer is on the diagram, while it is over the mat.
pub fn pointer(canvas: &Canvas, mat: &Mat) -> Option<Pos2> {
    let at = canvas.ctx.pointer_latest_pos().filter(|&at| mat.rect.contains(at))?;
    Some(((at - mat.whole().min) / mat.scale()).to_pos2())
}

/// The nearest lane that the card can come from. One that is yet to be drawn is internal if it is put on the ship.
pub fn lane_at(place: Pos2, card: Option<&ThreatCard>) -> Lane {
    let distance = |zone: &&Zone| (diagram::square(**zone, 1).x - place.x).abs() as u32;
    let is_internal = card.map_or(place.y > diagram::room(Zone::White.upper()).top(), ThreatCard::is_internal);
    Zone::ALL.iter().min_by_key(distance).filter(|_| !is_internal).map_or(Lane::Internal, |&zone| zone.into())
}

pub fn take_drops(
    mat_input: Res<MatInput>,
    table: Res<Table>,
    pieces: Query<&Piece>,
    mut editor: ResMut<Editor>,
    mut state: ResMut<EditorState>,
) {
    for &(entity, pose) in &mat_input.dropped {
        let Ok(&Piece { kind: Kind::Threat(id), .. }) = pieces.get(entity) else { continue };
        let Some(threat) = table.view().mission.threats().get(id.index()) else { continue };
        let lane = lane_at(diagram::place(pose), Some(&*threat.card).filter(|card| !card.is_face_down()));
        if lane != threat.lane {
            editor.change(|file| _ = change_lane(file, threat, lane, &mut state));
        }
    }
}

fn change_lane(file: &mut ScenarioFile, threat: &Threat, lane: Lane, state: &mut EditorState) -> Option<()> {
    let is_it = |turn, zone| (turn, zone) == (threat.turn, threat.lane);
    match file.round() {
        Round::Table(mut table) => {
            table.threats.iter_mut().find(|it| is_it(it.turn, it.zone))?.zone = lane;
            file.set_table(&table);
        }
        Round::Planned(mut briefing) => {
            let track = briefing.soundtrack.as_mut()?;
            let index = track.timeline.threats.iter().position(|it| is_it(it.turn, it.zone))?;
            state.selected = Some(track.timeline.move_threat(index, threat.turn, lane));
            track.id.clear();
            file.set_briefing(&briefing);
        }
    }
    Some(())
}

/// The boards on show then only stand in for those that will be drawn.
pub fn mark_random_trajectories(canvas: Res<Canvas>, mat: Res<Mat>, editor: Res<Editor>) {
    if matches!(editor.file().round(), Round::Planned(briefing) if briefing.trajectories.is_none()) {
        let (diagram, chip) = (Diagram::new(&canvas, &mat), Chip::dark(tr!("sa-edit-random-trajectories"), TEXT));
        let at = diagram.at(diagram::square(Zone::White, 3));
        chip.icon(icon::DICE_FIVE).draw(&diagram.painter, at, Align2::CENTER_CENTER);
    }
}
