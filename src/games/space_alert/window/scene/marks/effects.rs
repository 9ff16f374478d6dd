//! What the step on show did, written where it happened.

use bevy::prelude::{Query, Res};
use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Mat, Token};
use rangeband_space_alert::{Report, Station, Store, ThreatActionResult, Weapon};
use rangeband_text::tr;
use rangeband_ui::paint::Chip;
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, SHIELD, TEXT};

use super::shots::{Pieces, find, find_threat, muzzle};
use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pieces::{DamageTile, Kind};
use crate::games::space_alert::window::statistics::wound;

pub fn draw_results(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    shown: Res<ShownMoment>,
    pieces: Pieces,
    tiles: Query<(&DamageTile, &Token)>,
) {
    let diagram = Diagram::new(&canvas, &mat);
    let rooms = pieces.iter().map(|(piece, token)| diagram.rect(piece.room(diagram::place(token.pose()))));
    let mut labels = LabelPlacer::new(&mat, rooms);
    for report in shown.reports() {
        if let Report::Struck { zone, absorbed: Some(absorbed), .. } = report {
            // Each cube that stops a point of damage rises into the shield.
            let light = Color32::WHITE.gamma_multiply(1.0 - 0.35 * shown.flight());
            for index in 0..absorbed {
                let from = diagram::cube(Store::Shield, zone, shown.state.ship.shield[zone].saturating_add(index));
                let to = diagram::shield(zone) + vec2(-34.0 - 17.0 * f32::from(index), 12.0);
                diagram.art("cube", from.lerp(to, shown.flight()), 32.0, light);
            }
        }
        if let Some((beside, chip)) = chip(report, &pieces).filter(|_| shown.landing().is_some()) {
            labels.chip(&diagram.painter, diagram.rect(beside), &chip);
        }
    }
    for (_, token) in tiles.iter().filter(|(tile, _)| shown.reports().any(|it| it == Report::Drew(tile.0, tile.1))) {
        let ring = Rect::from_center_size(diagram::place(token.pose()), vec2(28.0, 30.0));
        diagram.plate(ring, 7.0, Color32::TRANSPARENT, Stroke::new(2.0, TEXT));
    }
}

/// A few words for a report, and what they go beside.
fn chip(report: Report, pieces: &Pieces) -> Option<(Rect, Chip)> {
    let spot = |at: Pos2| Rect::from_center_size(at, Vec2::ZERO);
    if let Some((threat, damage)) = wound(report) {
        let chip = Chip::bright(text::signed(-i32::from(damage)), if damage > 0 { GOLD } else { MUTED });
        return Some((find_threat(pieces, threat)?, chip));
    }
    Some(match report {
        Report::Aimed { weapon, threat, strength } => {
            let kind = match weapon {
                Weapon::Cannon(Station::LowerWhite) => "Pulse".into(),
                Weapon::Cannon(_) => "Laser".into(),
                _ => format!("{weapon:?}"),
            };
            let halfway = find_threat(pieces, threat)?.center().lerp(muzzle(weapon), 0.55);
            (spot(halfway), Chip::dark(tr!("sa-chip-shot", weapon = kind, strength = strength), GOLD))
        }
        Report::CryoshieldBroke(threat) => {
            (find_threat(pieces, threat)?, Chip::bright(tr!("sa-chip-cryoshield"), SHIELD))
        }
        Report::Destroyed(threat) => (find_threat(pieces, threat)?, Chip::bright(tr!("sa-fate-destroyed"), GOOD)),
        Report::Idled(member, ..) => (find(pieces, Kind::Crew(member))?, Chip::dark(tr!("sa-chip-idle"), TEXT)),
        Report::KnockedOut { member, .. } => {
            (find(pieces, Kind::Crew(member))?, Chip::bright(tr!("sa-chip-knocked-out"), DANGER))
        }
        Report::Struck { zone, strength, absorbed, .. } => {
            let id = if absorbed.is_some() { "sa-chip-attack" } else { "sa-chip-damage" };
            (spot(diagram::shield(zone) + vec2(62.0, -4.0)), Chip::bright(tr!(id, strength = strength), DANGER))
        }
        Report::Threatened(_, ThreatActionResult::Drained { store, zone, cubes: cubes @ 1.. }) => {
            let chip = Chip::bright(text::signed(-i32::from(cubes)), DANGER).art("space-alert/cube");
            (spot(diagram::cube(store, zone, 1) - vec2(0.0, 38.0)), chip)
        }
        _ => return None,
    })
}
