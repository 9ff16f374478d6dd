//! What the step on show did, drawn where it happened.

use bevy::prelude::{Query, Res};
use egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rangeband_mat::effects::burst;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Mat, Token};
use rangeband_space_alert::{ActionResult, Report, Station, Store, ThreatActionResult, ThreatId, Weapon};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, SHIELD, TEXT, WARM, ease_out};

use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pieces::{DamageTile, Kind, Piece};

type Pieces<'w, 's> = Query<'w, 's, (&'static Piece, &'static Token)>;

fn find(pieces: &Pieces, kind: Kind) -> Option<Pos2> {
    pieces.iter().find(|(piece, _)| piece.kind == kind).map(|(_, token)| diagram::place(token.pose()))
}

/// An intruder is shown in its station rather than on its trajectory.
fn threat_at(pieces: &Pieces, threat: ThreatId) -> Option<Pos2> {
    find(pieces, Kind::Intruder(threat, 0)).or(find(pieces, Kind::Threat(threat)))
}

fn muzzle(weapon: Weapon) -> Pos2 {
    match weapon {
        Weapon::Cannon(station) => diagram::gun(station.zone()) + vec2(if station.is_upper() { 0.0 } else { 9.0 }, 0.0),
        Weapon::Rocket => diagram::ROCKET,
        Weapon::Interceptors => diagram::SPACE - vec2(0.0, 44.0),
    }
}

fn beam(diagram: &Diagram, from: Pos2, to: Pos2, colour: Color32, progress: f32) {
    let ends = [from, from.lerp(to, ease_out((progress * 2.0).min(1.0)))].map(|end| diagram.at(end));
    diagram.painter.line_segment(ends, Stroke::new(7.0, colour.gamma_multiply(0.22)));
    diagram.painter.line_segment(ends, Stroke::new(2.0, colour));
}

/// Beams, which pass under the pieces.
pub fn draw_shots(canvas: Res<Canvas>, mat: Res<Mat>, shown: Res<ShownMoment>, pieces: Pieces) {
    let (diagram, state) = (Diagram::new(&canvas, &mat), &shown.state);
    if state.used.rocket || state.ship.rocket_armed {
        diagram.art("system-rocket", diagram::ROCKET, 26.0, WARM);
        let rect = Rect::from_center_size(diagram::ROCKET, Vec2::splat(26.0));
        diagram.explain(rect, "rocket", &tr!("sa-rocket-flying"), String::new);
    }
    for report in shown.reports() {
        match report {
            Report::Aimed { weapon, threat, .. } => {
                let colour = match weapon {
                    Weapon::Cannon(Station::LowerWhite) => SHIELD,
                    Weapon::Cannon(_) => GOLD,
                    Weapon::Rocket | Weapon::Interceptors => WARM,
                };
                threat_at(&pieces, threat).inspect(|&to| beam(&diagram, muzzle(weapon), to, colour, shown.progress));
            }
            Report::Missed(weapon) => {
                let ends = [muzzle(weapon), pos2(muzzle(weapon).x, 60.0)].map(|end| diagram.at(end));
                paint::dashed(&diagram.painter, &ends, Stroke::new(1.5, MUTED));
            }
            Report::Struck { threat, zone, absorbed, damage, .. } => {
                if let Some(from) = threat_at(&pieces, threat).filter(|_| absorbed.is_some()) {
                    beam(&diagram, from, diagram::shield(zone), DANGER, shown.progress);
                }
                if damage > 0 {
                    let rooms = diagram::room(zone.upper()) | diagram::room(zone.lower());
                    diagram.plate(
                        rooms,
                        10.0,
                        DANGER.gamma_multiply(0.4 - 0.33 * shown.progress),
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
    shown: Res<ShownMoment>,
    pieces: Pieces,
    tiles: Query<(&DamageTile, &Token)>,
) {
    let (diagram, eased) = (Diagram::new(&canvas, &mat), ease_out(shown.progress));
    let around = |at: Pos2, width: f32| diagram.rect(Rect::from_center_size(at, Vec2::splat(width)));
    let mut labels =
        LabelPlacer::new(&mat, pieces.iter().map(|(it, token)| around(diagram::place(token.pose()), it.width * 0.8)));
    let mut label =
        |at: Option<Pos2>, width: f32, chip: Chip| at.map(|at| labels.chip(&diagram.painter, around(at, width), &chip));
    let wound = |damage: u8| Chip::bright(text::signed(-i32::from(damage)), if damage > 0 { GOLD } else { MUTED });
    for report in shown.reports() {
        match report {
            Report::Aimed { weapon, threat, strength } => {
                let kind = match weapon {
                    Weapon::Cannon(Station::LowerWhite) => "Pulse".into(),
                    Weapon::Cannon(_) => "Laser".into(),
                    _ => format!("{weapon:?}"),
                };
                let chip = Chip::dark(tr!("sa-chip-shot", weapon = kind, strength = strength), GOLD);
                label(threat_at(&pieces, threat).map(|to| to.lerp(muzzle(weapon), 0.55)), 0.0, chip)
            }
            Report::Hit { threat, damage, .. }
            | Report::Suffered { threat, damage, .. }
            | Report::Did(_, ActionResult::Repaired { threat, damage }) => {
                label(threat_at(&pieces, threat), 48.0, wound(damage))
            }
            Report::Did(_, ActionResult::Fought(threat)) => label(threat_at(&pieces, threat), 40.0, wound(1)),
            Report::CryoshieldBroke(threat) => {
                label(threat_at(&pieces, threat), 48.0, Chip::bright(tr!("sa-chip-cryoshield"), SHIELD))
            }
            Report::Destroyed(threat) => {
                let at = threat_at(&pieces, threat).inspect(|&at| {
                    burst(
                        &diagram.painter,
                        (diagram.at(at), diagram.at(at).distance(diagram.at(at + vec2(34.0, 0.0)))),
                        shown.progress,
                        WARM,
                    )
                });
                label(at, 48.0, Chip::bright(tr!("sa-fate-destroyed"), GOOD))
            }
            Report::Idled(member, ..) => {
                label(find(&pieces, Kind::Crew(member)), 44.0, Chip::dark(tr!("sa-chip-idle"), TEXT))
            }
            Report::KnockedOut { member, .. } => {
                label(find(&pieces, Kind::Crew(member)), 44.0, Chip::bright(tr!("sa-chip-knocked-out"), DANGER))
            }
            Report::Struck { zone, strength, absorbed, .. } => {
                for index in 0..absorbed.unwrap_or(0) {
                    let left = shown.state.ship.shield[zone].saturating_add(index);
                    let from = diagram::cube(Store::Shield, zone, left);
                    let to = diagram::shield(zone) + vec2(18.0 * f32::from(index) - 9.0, 8.0);
                    diagram.art("cube", from.lerp(to, eased), 30.0, Color32::WHITE.gamma_multiply(1.0 - 0.35 * eased));
                }
                let id = if absorbed.is_some() { "sa-chip-attack" } else { "sa-chip-damage" };
                label(
                    Some(diagram::shield(zone) + vec2(62.0, -8.0)),
                    0.0,
                    Chip::bright(tr!(id, strength = strength), DANGER),
                )
            }
            Report::Threatened(_, ThreatActionResult::Drained { store, zone, cubes: cubes @ 1.. }) => {
                let chip = Chip::bright(text::signed(-i32::from(cubes)), DANGER).art("space-alert/cube");
                label(Some(diagram::cube(store, zone, 1) - vec2(0.0, 24.0)), 20.0, chip)
            }
            Report::Drew(zone, tile) => {
                for (_, token) in tiles.iter().filter(|(it, _)| **it == DamageTile(zone, tile)) {
                    let ring = Rect::from_center_size(diagram::place(token.pose()), vec2(29.0, 31.0));
                    diagram.plate(ring, 7.0, Color32::TRANSPARENT, Stroke::new(2.0, TEXT));
                }
                None
            }
            _ => None,
        };
    }
}
