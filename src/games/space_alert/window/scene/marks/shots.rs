//! Shots on their way, and what they do as they land.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{Query, Res};
use egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rangeband_mat::effects::burst;
use rangeband_mat::{Canvas, Mat, Token};
use rangeband_space_alert::{Report, Station, ThreatId, Weapon, Zone};
use rangeband_text::tr;
use rangeband_ui::theme::{DANGER, GOLD, MUTED, SHIELD, WARM, ease_out};
use rangeband_ui::{art, paint};

use super::ship::shield_arc;
use super::tokens::threat_shield;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pieces::{Kind, Piece};
use crate::games::space_alert::window::statistics::wound;

const CRAFT: f32 = 50.0;

pub type Pieces<'w, 's> = Query<'w, 's, (&'static Piece, &'static Token)>;

pub fn find(pieces: &Pieces, kind: Kind) -> Option<Rect> {
    let found = pieces.iter().find(|(piece, _)| piece.kind == kind);
    found.map(|(piece, token)| piece.room(diagram::place(token.pose())))
}

/// An internal threat is shown in its station rather than on its trajectory.
pub fn find_threat(pieces: &Pieces, threat: ThreatId) -> Option<Rect> {
    find(pieces, Kind::Intruder(threat, 0)).or(find(pieces, Kind::Threat(threat)))
}

pub fn muzzle(weapon: Weapon) -> Pos2 {
    match weapon {
        Weapon::Cannon(station) => {
            diagram::gun(station.zone()) + vec2(if station.is_upper() { -6.0 } else { 6.0 }, 0.0)
        }
        Weapon::Rocket => diagram::ROCKET,
        Weapon::Interceptors => diagram::SPACE,
    }
}

struct Shot {
    from: Pos2,
    to: Pos2,
    colour: Color32,
    /// `None` is a threat's attack.
    weapon: Option<Weapon>,
}

impl Shot {
    fn of(report: Report, pieces: &Pieces) -> Option<Self> {
        let fired = |weapon, to| {
            let colour = match weapon {
                Weapon::Cannon(Station::LowerWhite) => SHIELD,
                Weapon::Cannon(_) => GOLD,
                Weapon::Rocket | Weapon::Interceptors => WARM,
            };
            Self { from: muzzle(weapon), to, colour, weapon: Some(weapon) }
        };
        match report {
            Report::Aimed { weapon, threat, .. } => Some(fired(weapon, find_threat(pieces, threat)?.center())),
            Report::Missed(weapon) => Some(fired(weapon, pos2(muzzle(weapon).x, 20.0))),
            Report::Struck { threat, zone, .. } => {
                let from = find_threat(pieces, threat)?.center();
                let to = if diagram::SKY.contains(from) { diagram::shield(zone) } else { heart(zone) };
                Some(Self { from, to, colour: DANGER, weapon: None })
            }
            _ => None,
        }
    }

    fn draw(&self, diagram: &Diagram, flown: f32) {
        let (head, way) = (self.from.lerp(self.to, flown), (self.to - self.from).normalized());
        let tail = head - way * self.from.distance(head).min(64.0);
        diagram.glow(self.from, Vec2::splat(70.0), self.colour.gamma_multiply(1.0 - flown));
        diagram.glow(head, Vec2::splat(52.0), self.colour);
        match self.weapon {
            Some(Weapon::Cannon(Station::LowerWhite)) => {
                for (behind, light) in [(0.0, 1.0), (12.0, 0.6), (24.0, 0.3)] {
                    let bow = |step: i8| way.rot90() * 7.0 * f32::from(step) - way * (behind + f32::from(step * step));
                    diagram.line((-4..=4).map(|step| head + bow(step)), 3.5, self.colour.gamma_multiply(light));
                }
            }
            Some(craft @ (Weapon::Rocket | Weapon::Interceptors)) => {
                diagram.line([tail, head], 4.0, self.colour.gamma_multiply(0.6));
                let name = if craft == Weapon::Rocket { "rocket" } else { "interceptors" };
                let (name, turn) = (format!("space-alert/{name}"), way.angle() + FRAC_PI_2);
                art::draw_turned(
                    &diagram.painter,
                    &name,
                    diagram.at(head),
                    CRAFT * diagram.scale,
                    turn,
                    Color32::WHITE,
                );
            }
            _ => {
                diagram.line([tail, head], 9.0, self.colour.gamma_multiply(0.35));
                diagram.line([tail.lerp(head, 0.2), head], 4.5, self.colour);
                diagram.line([tail.lerp(head, 0.5), head], 2.0, Color32::WHITE);
            }
        }
    }
}

/// Between a zone's two stations.
fn heart(zone: Zone) -> Pos2 {
    diagram::room(zone.lower()).center_top()
}

/// The rockets and the interceptors that wait beside the ship.
fn draw_craft(diagram: &Diagram, shown: &ShownMoment) {
    let flies =
        |it| matches!(it, Report::Aimed { weapon: Weapon::Interceptors, .. } | Report::Missed(Weapon::Interceptors));
    let (state, are_attacking) = (&shown.state, shown.landing().is_none() && shown.reports().any(flies));
    let are_out = state.crew.iter().any(|member| member.station.is_none());
    let craft = [
        (state.used.rocket, "rocket", diagram::LAUNCHED_ROCKET, "sa-rocket-launched"),
        (state.ship.rocket_armed, "rocket", diagram::ROCKET, "sa-rocket-flying"),
        (are_out && !are_attacking, "interceptors", diagram::SPACE, "sa-interceptors-out"),
    ];
    for (_, art, at, id) in craft.into_iter().filter(|&(is_there, ..)| is_there) {
        diagram.glow(at, Vec2::splat(1.5 * CRAFT), WARM.gamma_multiply(0.3));
        diagram.art(art, at, CRAFT, Color32::WHITE);
        diagram.explain(Rect::from_center_size(at, Vec2::splat(0.7 * CRAFT)), id, &tr!(id), String::new);
    }
}

/// The way that each shot took, which stays under the pieces for as long as its step is on show.
pub fn draw_traces(canvas: Res<Canvas>, mat: Res<Mat>, shown: Res<ShownMoment>, pieces: Pieces) {
    let diagram = Diagram::new(&canvas, &mat);
    draw_craft(&diagram, &shown);
    for report in shown.reports() {
        let Some(Shot { from, to, colour, .. }) = Shot::of(report, &pieces) else { continue };
        let ends = [from, from.lerp(to, shown.flight())];
        if matches!(report, Report::Missed(_)) {
            paint::dashed(&diagram.painter, &ends.map(|end| diagram.at(end)), Stroke::new(1.5, MUTED));
        } else {
            diagram.line(ends, 7.0, colour.gamma_multiply(0.18));
            diagram.line(ends, 1.8, colour.gamma_multiply(0.85));
        }
        if let (Report::Struck { zone, damage: 1.., .. }, Some(landed)) = (report, shown.landing()) {
            let rooms = diagram::room(zone.upper()) | diagram::room(zone.lower());
            diagram.plate(rooms, 10.0, DANGER.gamma_multiply(0.5 - 0.43 * landed), Stroke::new(2.0, DANGER));
        }
    }
}

pub fn draw_shots(canvas: Res<Canvas>, mat: Res<Mat>, shown: Res<ShownMoment>, pieces: Pieces) {
    let diagram = Diagram::new(&canvas, &mat);
    let Some(landed) = shown.landing() else {
        let shots = shown.reports().filter_map(|report| Shot::of(report, &pieces));
        return shots.for_each(|shot| shot.draw(&diagram, shown.flight()));
    };
    let fade = 1.0 - landed;
    let blast = |at: Pos2, radius: f32| {
        diagram.glow(at, Vec2::splat(radius * (2.5 + 2.0 * ease_out(landed))), WARM.gamma_multiply(fade));
        burst(&diagram.painter, (diagram.at(at), radius * diagram.scale), landed, WARM);
    };
    let flare = |arc: Vec<Pos2>| {
        let room = Rect::from_points(&arc);
        diagram.glow(room.center(), room.size() + Vec2::splat(70.0), SHIELD.gamma_multiply(0.8 * fade));
        diagram.line(arc.clone(), 14.0 * fade, SHIELD.gamma_multiply(0.6 * fade));
        diagram.line(arc, 4.0, Color32::WHITE.gamma_multiply(fade));
    };
    for report in shown.reports().filter(|_| landed < 1.0) {
        if let Some(room) = wound(report).filter(|&(_, by)| by > 0).and_then(|(it, _)| find_threat(&pieces, it)) {
            blast(room.center(), room.width() * 0.3);
        }
        match report {
            Report::Hit { threat, shield: 1.., .. } | Report::CryoshieldBroke(threat) => {
                find_threat(&pieces, threat).into_iter().for_each(|room| flare(threat_shield(room)));
            }
            Report::Destroyed(threat) => {
                find_threat(&pieces, threat).into_iter().for_each(|room| blast(room.center(), room.width() * 0.75));
            }
            Report::Struck { zone, absorbed, damage, .. } => {
                if absorbed > Some(0) {
                    flare(shield_arc(zone, -12..=12));
                }
                if damage > 0 {
                    let at = if absorbed.is_some() { diagram::shield(zone) + vec2(0.0, 34.0) } else { heart(zone) };
                    blast(at, 30.0 + 6.0 * f32::from(damage.min(5)));
                }
            }
            Report::Lost(_) => [Zone::Red, Zone::White, Zone::Blue].into_iter().for_each(|it| blast(heart(it), 130.0)),
            _ => {}
        }
    }
}
