//! Cubes, tiles, threats and crew, wherever their entities are.

use bevy::prelude::{Entity, Query, Res};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Element, Fate, Lane, MemberId, Mode, Squad, Stage, Threat, ThreatCard, View};

use super::super::chart::{self, Chart};
use super::super::pieces::{DamageTile, Kind, Piece};
use super::super::scene::Scene;
use super::super::{Table, crew_colour, lane_colour, words};
use crate::mat::{Hand, Mat, RangeBand, Token};
use crate::overlay::theme::{DANGER, GOLD, INK, MUTED, OBJECTIVE, TEXT, WELL, mix};
use crate::window::Canvas;
use crate::words::{say, sentence_case};

pub fn threat_art(card: &ThreatCard) -> String {
    format!("threat-{:?}", card.picture).to_lowercase()
}

pub fn draw_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    hand: Res<Hand>,
    table: Res<Table>,
    scene: Res<Scene>,
    tiles: Query<(&DamageTile, &Token)>,
    pieces: Query<(Entity, &Piece, &Token, &RangeBand)>,
) {
    let (chart, view) = (Chart::new(&canvas, &mat), table.view());
    for (&DamageTile(zone, tile), token) in &tiles {
        let at = chart::place(token.pose());
        let tile_or_count = if view.mission.mode == Mode::TestRun { "structure" } else { tile.word() };
        chart.art(&format!("damage-{tile_or_count}"), at, 26.0, Color32::WHITE);
        let title = say!("sa-tile-in", zone = words::zone(zone));
        chart.explain(Rect::from_center_size(at, Vec2::splat(24.0)), (zone, tile), &title, || {
            match view.mission.mode {
                Mode::TestRun => say!("sa-tile-counts"),
                _ => sentence_case(&words::tile(tile, zone)),
            }
        });
    }
    let mut pieces = Vec::from_iter(&pieces);
    pieces.sort_by_key(|&(entity, piece, ..)| (hand.carries(entity).is_some(), piece.kind));
    for (entity, piece, token, band) in pieces {
        let at = chart::place(token.pose());
        let rect = Rect::from_center_size(at, Vec2::splat(piece.width * 0.7));
        let explained = hand.carries(entity).is_none();
        match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => chart.art("cube", at, piece.width, Color32::WHITE),
            Kind::Crew(member) => {
                draw_pawn(&chart, view, &scene, member, at, piece.width);
                let title = say!("sa-pawn", who = words::Names::of(view).member(member));
                let help = || {
                    if scene.is_start && view.being_planned().is_some() { say!("sa-pawn-help") } else { String::new() }
                };
                if explained {
                    chart.explain(rect, piece.kind, &title, help);
                }
            }
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = view.mission.threats().get(id.index()) else { continue };
                let opacity = if scene.fate(id) == Fate::Active { 1.0 } else { 1.0 - 0.6 * scene.progress };
                draw_threat(&chart, threat, piece, at, opacity);
                let name = words::Names::of(view).threat(id);
                let title = band.plain.map_or(name.clone(), |far| say!("sa-at-distance", name = name, distance = far));
                if explained {
                    chart.explain(rect, piece.kind, &title, || words::cards::text(&threat.card));
                }
            }
        }
    }
}

fn draw_threat(chart: &Chart, threat: &Threat, piece: &Piece, at: Pos2, opacity: f32) {
    let (colour, faded) = (lane_colour(threat.lane), |colour: Color32| colour.gamma_multiply(opacity));
    let radius = match piece.kind {
        Kind::Intruder(..) => piece.width * 0.4,
        _ => piece.width / 2.0,
    };
    chart.disc(at, radius, faded(mix(WELL, colour, 0.12)), Stroke::new(2.0, faded(colour)));
    if threat.lane == Lane::Internal && matches!(piece.kind, Kind::Threat(_)) {
        return chart.text(at, Align2::CENTER_CENTER, &threat.turn.to_string(), 15.0, faded(GOLD));
    }
    chart.art(&threat_art(&threat.card), at, radius * 1.65, faded(Color32::WHITE));
    let side = if threat.lane == Lane::Internal { 1.0 } else { -1.0 };
    chart.time_token(at + vec2(side, -1.0) * radius * 0.78, threat.turn);
}

fn draw_pawn(chart: &Chart, view: &View, scene: &Scene, id: MemberId, at: Pos2, width: f32) {
    let Some(member) = scene.state.crew.get(id.index()) else { return };
    if scene.step.as_ref().is_some_and(|step| step.moment.stage == Stage::Crew(id)) {
        chart.disc(at, width * 0.47, GOLD.gamma_multiply(0.16), Stroke::new(2.0, GOLD));
    }
    if member.station.is_none() {
        chart.art("system-interceptors", at - vec2(0.0, 34.0), 30.0, TEXT);
    }
    let colour = if member.knocked_out { mix(crew_colour(id), INK, 0.55) } else { crew_colour(id) };
    chart.art("pawn", at, width, colour);
    let initials = match view.android_number(id) {
        Some(number) => say!("sa-android-initials", number = number),
        None => say!("sa-member-initials", number = id.index() + 1),
    };
    let (size, ink) = ((width * 0.25).max(11.0), if member.knocked_out { TEXT } else { INK });
    chart.text(at + vec2(0.0, width * 0.16), Align2::CENTER_CENTER, &initials, size, ink);
    if member.knocked_out {
        chart.disc(at - vec2(0.0, width * 0.22), 8.5, DANGER, Stroke::NONE);
        chart.icon(at - vec2(0.0, width * 0.22), icon::X, 13.0, INK);
    }
    if member.squad != Squad::None {
        let (badge, active) = (at + vec2(0.33, -0.2) * width, member.squad == Squad::Active);
        chart.disc(
            badge,
            8.5,
            if active { OBJECTIVE } else { INK },
            Stroke::new(1.0, if active { INK } else { DANGER }),
        );
        chart.art("action-battlebots", badge, 13.0, if active { INK } else { MUTED });
        if !active {
            let slash = [vec2(-6.0, 6.0), vec2(6.0, -6.0)].map(|end| chart.at(badge + end));
            chart.painter.line_segment(slash, Stroke::new(1.5, DANGER));
        }
    }
}
