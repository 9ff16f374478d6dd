//! What the step on show did, drawn where it happened.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rangeband_space_alert::{Deed, Menace, Report, Station, Store, ThreatId, Weapon};

use super::super::chart::{self, Chart};
use super::super::pieces::{DamageTile, Kind, Piece};
use super::super::scene::Scene;
use super::super::words;
use crate::mat::effects::burst;
use crate::mat::marks::Crowd;
use crate::mat::{Mat, Token};
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{DANGER, GOLD, GOOD, MUTED, SHIELD, TEXT, WARM, ease_out};
use crate::window::Canvas;
use crate::words::say;

type Pieces<'w, 's> = Query<'w, 's, (&'static Piece, &'static Token)>;

fn find(pieces: &Pieces, kind: Kind) -> Option<Pos2> {
    pieces.iter().find(|(piece, _)| piece.kind == kind).map(|(_, token)| chart::place(token.pose()))
}

/// An intruder is shown in its station rather than on its trajectory.
fn threat_at(pieces: &Pieces, threat: ThreatId) -> Option<Pos2> {
    find(pieces, Kind::Intruder(threat, 0)).or(find(pieces, Kind::Threat(threat)))
}

fn muzzle(weapon: Weapon) -> Pos2 {
    match weapon {
        Weapon::Cannon(station) => chart::gun(station.zone()) + vec2(if station.is_upper() { 0.0 } else { 9.0 }, 0.0),
        Weapon::Rocket => chart::ROCKET,
        Weapon::Interceptors => chart::SPACE - vec2(0.0, 44.0),
    }
}

fn beam(chart: &Chart, from: Pos2, to: Pos2, colour: Color32, progress: f32) {
    let ends = [from, from.lerp(to, ease_out((progress * 2.0).min(1.0)))].map(|end| chart.at(end));
    chart.painter.line_segment(ends, Stroke::new(7.0, colour.gamma_multiply(0.22)));
    chart.painter.line_segment(ends, Stroke::new(2.0, colour));
}

/// Beams, which pass under the pieces.
pub fn draw_shots(canvas: Res<Canvas>, mat: Res<Mat>, scene: Res<Scene>, pieces: Pieces) {
    let (chart, state) = (Chart::new(&canvas, &mat), &scene.state);
    if state.used.rocket || state.ship.rocket_armed {
        chart.art("system-rocket", chart::ROCKET, 26.0, WARM);
        let rect = Rect::from_center_size(chart::ROCKET, Vec2::splat(26.0));
        chart.explain(rect, "rocket", &say!("sa-rocket-flying"), String::new);
    }
    for report in scene.reports() {
        match report {
            Report::Aimed { weapon, threat, .. } => {
                let colour = match weapon {
                    Weapon::Cannon(Station::LowerWhite) => SHIELD,
                    Weapon::Cannon(_) => GOLD,
                    Weapon::Rocket | Weapon::Interceptors => WARM,
                };
                threat_at(&pieces, threat).inspect(|&to| beam(&chart, muzzle(weapon), to, colour, scene.progress));
            }
            Report::Missed(weapon) => {
                let ends = [muzzle(weapon), pos2(muzzle(weapon).x, 60.0)].map(|end| chart.at(end));
                paint::dashed(&chart.painter, &ends, Stroke::new(1.5, MUTED));
            }
            Report::Struck { threat, zone, absorbed, damage, .. } => {
                if let Some(from) = threat_at(&pieces, threat).filter(|_| absorbed.is_some()) {
                    beam(&chart, from, chart::shield(zone), DANGER, scene.progress);
                }
                if damage > 0 {
                    let rooms = chart::room(zone.upper()) | chart::room(zone.lower());
                    chart.plate(
                        rooms,
                        10.0,
                        DANGER.gamma_multiply(0.4 - 0.33 * scene.progress),
                        Stroke::new(2.0, DANGER),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Bursts, spent cubes and chips, which lie over the pieces.
pub fn draw_results(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    scene: Res<Scene>,
    pieces: Pieces,
    tiles: Query<(&DamageTile, &Token)>,
) {
    let (chart, eased) = (Chart::new(&canvas, &mat), ease_out(scene.progress));
    let around = |at: Pos2, width: f32| chart.rect(Rect::from_center_size(at, Vec2::splat(width)));
    let mut crowd =
        Crowd::new(&mat, pieces.iter().map(|(it, token)| around(chart::place(token.pose()), it.width * 0.8)));
    let mut label =
        |at: Option<Pos2>, width: f32, chip: Chip| at.map(|at| crowd.chip(&chart.painter, around(at, width), &chip));
    let wound = |damage: u8| Chip::bright(words::signed(-i32::from(damage)), if damage > 0 { GOLD } else { MUTED });
    for report in scene.reports() {
        match report {
            Report::Aimed { weapon, threat, strength } => {
                let kind = match weapon {
                    Weapon::Cannon(Station::LowerWhite) => "Pulse".into(),
                    Weapon::Cannon(_) => "Laser".into(),
                    _ => format!("{weapon:?}"),
                };
                let chip = Chip::dark(say!("sa-chip-shot", weapon = kind, strength = strength), GOLD);
                label(threat_at(&pieces, threat).map(|to| to.lerp(muzzle(weapon), 0.55)), 0.0, chip)
            }
            Report::Hit { threat, damage, .. }
            | Report::Suffered { threat, damage, .. }
            | Report::Did(_, Deed::Repaired { threat, damage }) => {
                label(threat_at(&pieces, threat), 48.0, wound(damage))
            }
            Report::Did(_, Deed::Fought(threat)) => label(threat_at(&pieces, threat), 40.0, wound(1)),
            Report::CryoshieldBroke(threat) => {
                label(threat_at(&pieces, threat), 48.0, Chip::bright(say!("sa-chip-cryoshield"), SHIELD))
            }
            Report::Destroyed(threat) => {
                let at = threat_at(&pieces, threat).inspect(|&at| {
                    burst(
                        &chart.painter,
                        (chart.at(at), chart.at(at).distance(chart.at(at + vec2(34.0, 0.0)))),
                        scene.progress,
                        WARM,
                    )
                });
                label(at, 48.0, Chip::bright(say!("sa-fate-destroyed"), GOOD))
            }
            Report::Idled(member, ..) => {
                label(find(&pieces, Kind::Crew(member)), 44.0, Chip::dark(say!("sa-chip-idle"), TEXT))
            }
            Report::KnockedOut { member, .. } => {
                label(find(&pieces, Kind::Crew(member)), 44.0, Chip::bright(say!("sa-chip-knocked-out"), DANGER))
            }
            Report::Struck { zone, strength, absorbed, .. } => {
                for index in 0..absorbed.unwrap_or(0) {
                    let left = scene.state.ship.shield[zone].saturating_add(index);
                    let from = chart::cube(Store::Shield, zone, left);
                    let to = chart::shield(zone) + vec2(18.0 * f32::from(index) - 9.0, 8.0);
                    chart.art("cube", from.lerp(to, eased), 30.0, Color32::WHITE.gamma_multiply(1.0 - 0.35 * eased));
                }
                let id = if absorbed.is_some() { "sa-chip-attack" } else { "sa-chip-damage" };
                label(
                    Some(chart::shield(zone) + vec2(62.0, -8.0)),
                    0.0,
                    Chip::bright(say!(id, strength = strength), DANGER),
                )
            }
            Report::Threatened(_, Menace::Drained { store, zone, cubes: cubes @ 1.. }) => {
                let chip = Chip::bright(words::signed(-i32::from(cubes)), DANGER).art("space-alert/cube");
                label(Some(chart::cube(store, zone, 1) - vec2(0.0, 24.0)), 20.0, chip)
            }
            Report::Drew(zone, tile) => {
                for (_, token) in tiles.iter().filter(|(it, _)| **it == DamageTile(zone, tile)) {
                    let ring = Rect::from_center_size(chart::place(token.pose()), vec2(29.0, 31.0));
                    chart.plate(ring, 7.0, Color32::TRANSPARENT, Stroke::new(2.0, TEXT));
                }
                None
            }
            _ => None,
        };
    }
}
