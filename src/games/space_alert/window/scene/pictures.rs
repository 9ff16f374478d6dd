//! The art and the shape of each cube, tile, threat and crew member.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_mat::{Art, Collage, Layer, OverMarks};
use rangeband_space_alert::{Element, Fate, Lane, Mode, Threat, ThreatCard, Tile};
use rangeband_ui::theme::{INK, WELL, mix};

use super::moment::ShownMoment;
use super::pieces::{DamageTile, Kind, Piece};
use crate::games::space_alert::window::{Table, crew_colour, lane_colour};

pub fn threat_art(card: &ThreatCard) -> String {
    format!("threat-{:?}", card.picture).to_lowercase()
}

/// An internal threat's piece on its track has only its turn on it. Its figure is in the ship.
pub fn is_track_marker(threat: &Threat, piece: &Piece) -> bool {
    threat.lane == Lane::Internal && matches!(piece.kind, Kind::Threat(_))
}

pub fn threat_radius(piece: &Piece) -> f32 {
    piece.width * if matches!(piece.kind, Kind::Intruder(..)) { 0.4 } else { 0.5 }
}

pub fn equip_new_pieces(
    mut commands: Commands,
    table: Res<Table>,
    pieces: Query<(Entity, &Piece), Added<Piece>>,
    tiles: Query<(Entity, &DamageTile), Added<DamageTile>>,
) {
    for (entity, piece) in &pieces {
        let (radius, layer) = match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => (9.0, Layer::Objective),
            Kind::Threat(_) => (piece.width / 2.0, Layer::Ghost),
            Kind::Intruder(..) | Kind::Crew(_) => (15.0, Layer::Miniature),
        };
        let art = Art::new("space-alert/cube", piece.width.into());
        commands.entity(entity).insert((
            Name::new(format!("{:?}", piece.kind)),
            art,
            OverMarks::default(),
            Collider::ball(radius),
            layer.transform(),
        ));
    }
    for (entity, &DamageTile(_, tile)) in &tiles {
        // A test run's tiles are only counted.
        let face = if table.view().mission.mode == Mode::TestRun { Tile::Structure } else { tile };
        let art = Art::new(format!("space-alert/damage-{}", face.word()), 26.0);
        commands.entity(entity).insert((
            Name::new("Damage tile"),
            art,
            OverMarks::default(),
            Collider::cuboid(12.0, 13.0),
        ));
    }
}

/// Figures shrink as their station fills, a threat fades as it leaves, and a crew member dims when knocked out.
pub fn picture_figures(
    table: Res<Table>,
    shown: Res<ShownMoment>,
    mut pieces: Query<(&Piece, &mut Art)>,
    mut drawn: Local<HashMap<(Lane, Option<String>, u32), Art>>,
) {
    for (piece, mut art) in &mut pieces {
        match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => {}
            Kind::Crew(id) => {
                let is_out = shown.state.crew.get(id.index()).is_some_and(|member| member.knocked_out);
                let tint = if is_out { mix(crew_colour(id), INK, 0.55) } else { crew_colour(id) };
                art.set_if_neq(Art { tint, ..Art::new("space-alert/pawn", piece.width.into()) });
            }
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = table.view().mission.threats().get(id.index()) else { continue };
                let (picture, radius) =
                    ((!is_track_marker(threat, piece)).then(|| threat_art(&threat.card)), threat_radius(piece));
                let disc = drawn
                    .entry((threat.lane, picture.clone(), radius.to_bits()))
                    .or_insert_with(|| threat_disc(threat.lane, picture, radius.into()));
                let opacity = if shown.fate(id) == Fate::Active { 1.0 } else { 1.0 - 0.6 * shown.progress };
                art.set_if_neq(Art { opacity, ..disc.clone() });
            }
        }
    }
}

fn threat_disc(lane: Lane, picture: Option<String>, radius: f64) -> Art {
    let [fill, rim] = [mix(WELL, lane_colour(lane), 0.12), lane_colour(lane)].map(Collage::ink);
    let disc = format!(r#"<circle r="{}" fill="{fill}" stroke="{rim}" stroke-width="2"/>"#, radius + 1.0);
    let mut collage = Collage::new(2.0 * radius, 3.0).shapes(&disc);
    if let Some(picture) = picture {
        collage = collage.paste(&format!("space-alert/{picture}"), radius * 1.65);
    }
    collage.finish(2.0 * radius)
}
