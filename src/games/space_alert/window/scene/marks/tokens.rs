//! What is written on tiles, threats and crew, wherever their entities are.

use bevy::prelude::{Entity, Query, Res};
use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Art, Canvas, Mat, MatInput, RangeBand, Token};
use rangeband_space_alert::{Element, Lane, MemberId, Mode, Squad, Stage, Threat, View};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{DANGER, GOLD, INK, MUTED, OBJECTIVE, TEXT};

use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pictures::{is_track_marker, threat_radius};
use crate::games::space_alert::window::scene::pieces::{DamageTile, Kind, Piece};

/// A ring under the crew member whose action is being resolved.
pub fn ring_acting_member(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    shown: Res<ShownMoment>,
    pieces: Query<(&Piece, &Token)>,
) {
    let Some(Stage::Crew(member)) = shown.step.as_ref().map(|step| step.moment.stage) else { return };
    for (piece, token) in pieces.iter().filter(|(piece, _)| piece.kind == Kind::Crew(member)) {
        let at = diagram::place(token.pose());
        Diagram::new(&canvas, &mat).disc(at, piece.width * 0.47, GOLD.gamma_multiply(0.16), Stroke::new(2.0, GOLD));
    }
}

pub fn label_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    tiles: Query<(&DamageTile, &Token)>,
    pieces: Query<(Entity, &Piece, &Token, &Art, &RangeBand)>,
) {
    let (diagram, view) = (Diagram::new(&canvas, &mat), table.view());
    for (&DamageTile(zone, tile), token) in &tiles {
        let at = diagram::place(token.pose());
        let title = tr!("sa-tile-in", zone = text::zone(zone));
        diagram.explain(Rect::from_center_size(at, Vec2::splat(24.0)), (zone, tile), &title, || {
            match view.mission.mode {
                Mode::TestRun => tr!("sa-tile-counts"),
                _ => sentence_case(&text::tile(tile, zone)),
            }
        });
    }
    let mut pieces = Vec::from_iter(&pieces);
    pieces.sort_by_key(|&(entity, piece, ..)| (mat_input.carries(entity).is_some(), piece.kind));
    for (entity, piece, token, art, band) in pieces {
        let at = diagram::place(token.pose());
        let rect = Rect::from_center_size(at, Vec2::splat(piece.width * 0.7));
        let explained = mat_input.carries(entity).is_none();
        match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => {}
            Kind::Crew(member) => {
                label_pawn(&diagram, view, &shown, member, at, piece.width);
                let title = tr!("sa-pawn", who = text::Names::of(view).member(member));
                let help = || {
                    if shown.is_start && view.being_planned().is_some() { tr!("sa-pawn-help") } else { String::new() }
                };
                if explained {
                    diagram.explain(rect, piece.kind, &title, help);
                }
            }
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = view.mission.threats().get(id.index()) else { continue };
                label_threat(&diagram, threat, piece, at, art.opacity);
                let name = text::Names::of(view).threat(id);
                let title =
                    band.distance().map_or(name.clone(), |far| tr!("sa-at-distance", name = name, distance = far));
                if explained {
                    diagram.explain(rect, piece.kind, &title, || text::cards::text(&threat.card));
                }
            }
        }
    }
}

fn label_threat(diagram: &Diagram, threat: &Threat, piece: &Piece, at: Pos2, opacity: f32) {
    if is_track_marker(threat, piece) {
        return diagram.text(at, Align2::CENTER_CENTER, &threat.turn.to_string(), 15.0, GOLD.gamma_multiply(opacity));
    }
    let side = if threat.lane == Lane::Internal { 1.0 } else { -1.0 };
    diagram.time_token(at + vec2(side, -1.0) * threat_radius(piece) * 0.78, threat.turn);
}

fn label_pawn(diagram: &Diagram, view: &View, shown: &ShownMoment, id: MemberId, at: Pos2, width: f32) {
    let Some(member) = shown.state.crew.get(id.index()) else { return };
    if member.station.is_none() {
        diagram.art("system-interceptors", at - vec2(0.0, 34.0), 30.0, TEXT);
    }
    let initials = match view.android_number(id) {
        Some(number) => tr!("sa-android-initials", number = number),
        None => tr!("sa-member-initials", number = id.index() + 1),
    };
    let (size, ink) = ((width * 0.25).max(11.0), if member.knocked_out { TEXT } else { INK });
    diagram.text(at + vec2(0.0, width * 0.16), Align2::CENTER_CENTER, &initials, size, ink);
    if member.knocked_out {
        diagram.disc(at - vec2(0.0, width * 0.22), 8.5, DANGER, Stroke::NONE);
        diagram.icon(at - vec2(0.0, width * 0.22), icon::X, 13.0, INK);
    }
    if member.squad != Squad::None {
        let (badge, active) = (at + vec2(0.33, -0.2) * width, member.squad == Squad::Active);
        diagram.disc(
            badge,
            8.5,
            if active { OBJECTIVE } else { INK },
            Stroke::new(1.0, if active { INK } else { DANGER }),
        );
        diagram.art("action-battlebots", badge, 13.0, if active { INK } else { MUTED });
        if !active {
            let slash = [vec2(-6.0, 6.0), vec2(6.0, -6.0)].map(|end| diagram.at(badge + end));
            diagram.painter.line_segment(slash, Stroke::new(1.5, DANGER));
        }
    }
}
