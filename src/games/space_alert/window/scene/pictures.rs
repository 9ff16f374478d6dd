//! The art and the shape of each cube, tile, threat and crew member.

use std::sync::Arc;

use bevy::prelude::{Added, Commands, DetectChangesMut, Entity, Name, Query, Res};
use bevy_rapier2d::prelude::Collider;
use egui::Color32;
use rangeband_mat::{Art, Layer, OverMarks};
use rangeband_space_alert::{Element, Fate, Lane, Mode, Threat, ThreatCard, Tile, Trait};
use rangeband_ui::theme::{INK, mix};

use super::moment::ShownMoment;
use super::pieces::{DamageTile, Kind, Piece};
use crate::games::space_alert::window::{Table, crew_colour};

/// A card of the base game has a picture of its own. Any other card has the one that its `picture` names.
pub fn threat_art(card: &ThreatCard) -> String {
    let is_this = |own: &Arc<ThreatCard>| own.code == card.code && own.name == card.name && own.picture == card.picture;
    match ThreatCard::base_game().iter().any(is_this) {
        _ if card.is_face_down() => face_down_art(card.serious).to_owned(),
        true => format!("threats/{}", card.code).to_lowercase(),
        false => format!("threat-{:?}", card.picture).to_lowercase(),
    }
}

pub fn face_down_art(is_serious: bool) -> &'static str {
    if is_serious { "face-down-serious" } else { "face-down" }
}

/// An internal threat's piece on its track has only its turn on it. Its figure is in the ship.
pub fn is_track_marker(threat: &Threat, piece: &Piece) -> bool {
    threat.lane == Lane::Internal && matches!(piece.kind, Kind::Threat(_))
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
            Kind::Threat(_) => (piece.width * 0.42, Layer::Ghost),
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
        let art = Art::new(format!("space-alert/damage-{}", face.word()), 24.0);
        commands.entity(entity).insert((
            Name::new("Damage tile"),
            art,
            OverMarks::default(),
            Collider::cuboid(12.0, 13.0),
        ));
    }
}

/// Figures shrink as their station fills, a cloaked threat is faint, a wreck darkens and fades, and a crew member dims
/// when knocked out.
pub fn picture_figures(table: Res<Table>, shown: Res<ShownMoment>, mut pieces: Query<(&Piece, &mut Art)>) {
    for (piece, mut art) in &mut pieces {
        match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => {}
            Kind::Crew(id) => {
                let is_out = shown.state.crew.get(id.index()).is_some_and(|member| member.knocked_out);
                let tint =
                    if is_out { mix(crew_colour(table.view(), id), INK, 0.55) } else { crew_colour(table.view(), id) };
                art.set_if_neq(Art { tint, ..Art::new("space-alert/pawn", piece.width.into()) });
            }
            Kind::Threat(id) | Kind::Intruder(id, _) => {
                let Some(threat) = table.view().mission.threats().get(id.index()) else { continue };
                let is_asleep = shown.state.threats.get(id.index()).is_some_and(|state| !state.awake);
                let gone = if shown.fate(id) == Fate::Active { 0.0 } else { shown.landing().unwrap_or(0.0) };
                let opacity = match () {
                    () if is_track_marker(threat, piece) => 0.0,
                    () if is_asleep && threat.card.traits.has(Trait::Cloaked) => 0.55,
                    () => 1.0 - 0.45 * gone,
                };
                let burnt = if shown.fate(id) == Fate::Destroyed { 0.35 * gone } else { 0.0 };
                let picture = Art::new(format!("space-alert/{}", threat_art(&threat.card)), piece.width.into());
                art.set_if_neq(Art { opacity, tint: mix(Color32::WHITE, INK, burnt), ..picture });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::Vec2;
    use rangeband_space_alert::Picture;
    use rangeband_ui::art;

    use super::*;

    /// The picture in small, as colours with their opacity.
    fn glance(card: &ThreatCard) -> Vec<[u8; 4]> {
        let picture = art::picture(&format!("space-alert/{}", threat_art(card))).expect(&card.code);
        art::rasterise(&picture, art::WHOLE, Vec2::splat(32.0)).unwrap().data().as_chunks().0.to_vec()
    }

    #[test]
    fn no_two_shipped_threats_share_a_picture_or_even_a_silhouette() {
        let seen = Vec::from_iter(ThreatCard::base_game().iter().map(|card| (&card.code, glance(card))));
        assert_eq!(seen.len(), 55);
        for (index, (code, one)) in seen.iter().enumerate() {
            for (other_code, other) in &seen[..index] {
                let pixels = || one.iter().zip(other);
                let outline = pixels().filter(|(a, b)| (a[3] > 150) != (b[3] > 150)).count();
                let colour = pixels().filter(|(a, b)| (0..3).any(|it| a[it].abs_diff(b[it]) > 40)).count();
                assert!(outline > 50 && colour > 150, "{code} and {other_code}: {outline}, {colour} of 1024");
            }
        }
    }

    #[test]
    fn any_other_card_has_the_picture_that_it_names() {
        let shipped = &*ThreatCard::base_game()[0];
        for &picture in Picture::ALL {
            let own = ThreatCard { code: "../mine".into(), picture, ..shipped.clone() };
            assert_eq!(threat_art(&own), format!("threat-{picture:?}").to_lowercase());
            assert!(glance(&own).iter().any(|pixel| pixel[3] > 0));
        }
        assert_eq!(threat_art(&ThreatCard { picture: Picture::Crab, ..shipped.clone() }), "threat-crab");
    }
}
