//! What is written on tiles, threats and crew, wherever their entities are.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{Entity, Query, Res};
use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat, MatInput, RangeBand, Token};
use rangeband_space_alert::{Element, Fate, MemberId, Mode, Squad, Stage, Threat, ThreatId, Tile, Trait, View};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::Chip;
use rangeband_ui::theme::{DANGER, GOLD, INK, MUTED, OBJECTIVE, SHIELD, TEXT};

use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pictures::is_track_marker;
use crate::games::space_alert::window::scene::pieces::{DamageTile, Kind, Piece};
use crate::games::space_alert::window::{Table, lane_colour};

/// A light under each threat in its zone's colour, and under whoever is acting.
pub fn light_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    pieces: Query<(&Piece, &Token)>,
) {
    let (diagram, stage) = (Diagram::new(&canvas, &mat), shown.step.as_ref().map(|step| step.moment.stage));
    for (piece, token) in &pieces {
        let at = diagram::place(token.pose());
        match piece.kind {
            Kind::Crew(member) if stage == Some(Stage::Crew(member)) => {
                diagram.glow(at, Vec2::splat(piece.width * 1.7), GOLD.gamma_multiply(0.6));
                diagram.plate(piece.room(at).expand(2.0), 9.0, Color32::TRANSPARENT, Stroke::new(2.0, GOLD));
            }
            Kind::Threat(id) | Kind::Intruder(id, _) if shown.fate(id) == Fate::Active => {
                let Some(threat) = table.view().mission.threats().get(id.index()) else { continue };
                let colour = if stage == Some(Stage::Threat(id)) { GOLD } else { lane_colour(threat.lane) };
                diagram.glow(at, Vec2::splat(piece.width * 1.6), colour.gamma_multiply(0.32));
            }
            _ => {}
        }
    }
}

pub fn label_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    tiles: Query<(&DamageTile, &Token)>,
    pieces: Query<(Entity, &Piece, &Token, &RangeBand)>,
) {
    let (diagram, view) = (Diagram::new(&canvas, &mat), table.view());
    for (&DamageTile(zone, tile), token) in &tiles {
        let at = diagram::place(token.pose());
        let is_carried = view.repairs().is_some() || view.mission.carries(zone, tile);
        if is_carried && tile == Tile::Structure {
            let warning = Chip::bright(tr!("sa-campaign-double-damage"), DANGER);
            warning.draw(
                &diagram.painter,
                diagram.at(diagram::room(zone.upper()).center_top() - vec2(0.0, 11.0)),
                Align2::CENTER_CENTER,
            );
        }
        let title = tr!("sa-tile-in", zone = text::zone(zone));
        diagram.explain(Rect::from_center_size(at, Vec2::splat(24.0)), (zone, tile), &title, || {
            match view.mission.mode {
                Mode::TestRun => tr!("sa-tile-counts"),
                _ if is_carried => text::campaign::carried(tile, zone),
                _ => sentence_case(&text::tile(tile, zone)),
            }
        });
    }
    let mut pieces = Vec::from_iter(&pieces);
    pieces.sort_by_key(|&(entity, piece, ..)| (mat_input.carries(entity).is_some(), piece.kind));
    for (entity, piece, token, band) in pieces {
        let at = diagram::place(token.pose());
        let rect = piece.room(at);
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
                label_threat(&diagram, &shown, (id, threat), piece, rect);
                let name = match threat.card.is_face_down() {
                    true => text::cards::any_of_deck(threat.card.serious),
                    false => text::Names::of(view).threat(id),
                };
                let title =
                    band.distance().map_or(name.clone(), |far| tr!("sa-at-distance", name = name, distance = far));
                if explained {
                    diagram.explain(rect, piece.kind, &title, || text::cards::text(&threat.card));
                }
            }
        }
    }
}

/// The bow of a threat's shield, which faces the ship.
pub fn threat_shield(room: Rect) -> Vec<Pos2> {
    let point =
        |step: i8| room.center() + Vec2::angled(FRAC_PI_2 + 0.13 * f32::from(step)) * room.size() * vec2(0.5, 0.41);
    (-8..=8).map(point).collect()
}

/// Its time token, its shield and its hit points, all within its own room.
fn label_threat(diagram: &Diagram, shown: &ShownMoment, (id, threat): (ThreatId, &Threat), piece: &Piece, room: Rect) {
    if is_track_marker(threat, piece) {
        return diagram.time_token(room.center(), room.width() / 2.0, threat.turn);
    }
    let (state, card) = (shown.landed(), &threat.card);
    let (now, is_live) = (state.threats.get(id.index()), shown.fate(id) == Fate::Active && !card.is_face_down());
    // The cryoshield comes first, so that its rim crosses no number.
    if is_live && now.map_or(card.traits.has(Trait::Cryoshield), |it| it.cryoshield) {
        diagram.disc(room.center(), room.width() * 0.46, SHIELD.gamma_multiply(0.16), Stroke::new(1.5, TEXT));
    }
    let radius = (room.width() * 0.2).clamp(7.5, 12.0);
    diagram.time_token(room.right_top() + vec2(-radius, radius), radius, threat.turn);
    if !is_live {
        return;
    }
    let shield = now.map_or(card.shield, |_| state.shield_of(id));
    if !card.is_internal() && shield != 0 {
        if shield > 0 {
            diagram.line(threat_shield(room), 0.6 + 0.6 * f32::from(shield.min(5)), SHIELD.gamma_multiply(0.85));
        }
        let at = room.left_top() + vec2(10.0, 11.0);
        diagram.art("system-shield", at, 27.0, SHIELD);
        diagram.text(at - vec2(0.0, 0.5), Align2::CENTER_CENTER, &shield.to_string(), 12.0, INK);
    }
    let left = state.hit_points_left(id, card);
    let full = card.hit_points.max(left).max(1);
    let (pitch, height) = ((room.width() / f32::from(full)).min(11.0), if room.width() < 44.0 { 4.0 } else { 6.0 });
    let start = room.center_bottom() - vec2(pitch * f32::from(full) / 2.0, height);
    for pip in 0..full {
        let rect =
            Rect::from_min_size(start + vec2(pitch * f32::from(pip) + 1.0, 0.0), vec2((pitch - 2.0).max(1.0), height));
        let (fill, rim) = if pip < left { (TEXT, TEXT) } else { (INK, DANGER) };
        diagram.plate(rect, 1.0, fill, Stroke::new(1.0, rim));
    }
}

fn label_pawn(diagram: &Diagram, view: &View, shown: &ShownMoment, id: MemberId, at: Pos2, width: f32) {
    let Some(member) = shown.state.crew.get(id.index()) else { return };

    let initials = text::Names::of(view).initials(id);
    let (size, ink) = ((width * 0.25).max(12.0), if member.knocked_out { TEXT } else { INK });
    diagram.text(at + vec2(0.0, width * 0.16), Align2::CENTER_CENTER, &initials, size, ink);
    if member.knocked_out {
        diagram.disc(at - vec2(0.0, width * 0.22), 8.5, DANGER, Stroke::NONE);
        diagram.icon(at - vec2(0.0, width * 0.22), icon::X, 13.0, INK);
    }
    if member.squad != Squad::None {
        let (badge, active) = (at + vec2(0.31, -0.42) * width + vec2(-6.0, 7.0), member.squad == Squad::Active);
        diagram.disc(
            badge,
            7.0,
            if active { OBJECTIVE } else { INK },
            Stroke::new(1.0, if active { INK } else { DANGER }),
        );
        diagram.art("action-battlebots", badge, 11.0, if active { INK } else { MUTED });
        if !active {
            let slash = [vec2(-5.0, 5.0), vec2(5.0, -5.0)].map(|end| diagram.at(badge + end));
            diagram.painter.line_segment(slash, Stroke::new(1.5, DANGER));
        }
    }
}
