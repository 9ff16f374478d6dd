//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Point, Pose};
use rangeband_prisoners::{Event, FightKind, Phase, Place, Trait, View};

use super::miniature::terrain_art;
use super::preview::{Piece, Pointer, Preview};
use super::{BLOW_SECONDS, Table};
use crate::games::prisoners::words;
use crate::mat::{Art, Footprint, Layer, Movable, Selected, Solid, Token};
use crate::overlay::dice_tray::TUMBLE_SECONDS;
use crate::overlay::theme::ease_out;

/// How far a cage's bars are bent aside, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub struct Bars(pub f32);

pub fn pose(at: Point) -> Pose {
    Pose::new(at.x, at.y, 0.0)
}

pub fn name(view: &View, piece: Piece) -> String {
    match piece {
        Piece::Model(id) => words::model_name(view, id),
        Piece::Cage(id) => crate::words::sentence_case(&words::cage_name(view, id)),
        Piece::Terrain(id) => words::terrain_name(&view.terrain[id.index()].kind),
        Piece::Feature(kind) => words::terrain_name(&view.terrain_kinds[kind.index()]),
    }
}

fn on_table(view: &View) -> impl Iterator<Item = (Piece, Point)> {
    let models = view.models.iter().filter(|it| matches!(it.place, Place::Table | Place::Caged(_) | Place::OnCage(_)));
    let cages = view.cages.iter().map(|cage| (Piece::Cage(cage.id), cage.circle.centre));
    let terrain = view.terrain.iter().map(|piece| (Piece::Terrain(piece.id), piece.circle.centre));
    models.map(|model| (Piece::Model(model.id), model.at)).chain(cages).chain(terrain)
}

fn spawn_piece(commands: &mut Commands, view: &View, piece: Piece, at: Point) {
    let mut entity = commands.spawn((Name::new(name(view, piece)), piece, Token::at(pose(at))));
    let mut lay = |kind: &rangeband_prisoners::TerrainKind| {
        entity.insert(Art::new(terrain_art(kind), kind.diameter * 1.02));
        (kind.diameter / 2.0, Layer::Terrain)
    };
    let (radius, layer) = match piece {
        Piece::Terrain(id) => lay(&view.terrain[id.index()].kind),
        Piece::Feature(kind) => lay(&view.terrain_kinds[kind.index()]),
        Piece::Model(id) => (view.models[id.index()].radius, Layer::Miniature),
        Piece::Cage(id) => {
            entity.insert(Bars::default());
            (view.cages[id.index()].circle.radius, Layer::Objective)
        }
    };
    entity.insert((Footprint::circle(radius), Collider::ball(radius as f32), layer.transform()));
}

/// Bases slide round each other as they are deployed. Later, the rules find their way.
fn is_solid(view: &View, piece: Piece) -> bool {
    view.phase == Phase::Deployment
        && match piece {
            Piece::Terrain(id) => view.terrain[id.index()].kind.is(Trait::Impassable),
            _ => true,
        }
}

pub fn set_out_pieces(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    mut pieces: Query<(Entity, &Piece, &mut Token, Has<Movable>, Has<Solid>)>,
) {
    // A model that falls stays for as long as its fall is watched.
    let falling = table.beat().filter(|beat| matches!(beat.event, Event::Eliminated(_)));
    let view = falling.map_or(table.view(), |beat| &beat.before);
    let is_loose = |piece: Piece| preview.loose.iter().any(|&(loose, _)| loose == piece);
    let mut wanted =
        Vec::from_iter(on_table(view).filter(|&(piece, _)| !is_loose(piece)).chain(preview.loose.iter().copied()));
    for (entity, &piece, mut token, movable, solid) in &mut pieces {
        let mut entity = commands.entity(entity);
        let Some(index) = wanted.iter().position(|&(wanted, _)| wanted == piece) else {
            entity.despawn();
            continue;
        };
        token.glide_to(pose(wanted.swap_remove(index).1));
        match (movable, is_loose(piece)) {
            (false, true) => _ = entity.insert(Movable { turns: false }),
            (true, false) => _ = entity.remove::<Movable>(),
            _ => {}
        }
        match (solid, is_solid(view, piece)) {
            (false, true) => _ = entity.insert(Solid),
            (true, false) => _ = entity.remove::<Solid>(),
            _ => {}
        }
    }
    wanted.into_iter().for_each(|(piece, at)| spawn_piece(&mut commands, view, piece, at));
}

/// The panel says what is selected, except in deployment, where the player may gather several models.
pub fn select_focus(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    pointer: Res<Pointer>,
    pieces: Query<(Entity, &Piece, Has<Movable>, Has<Selected>)>,
) {
    let in_roster = pointer.clicked.filter(|_| pointer.clicked_at.is_none());
    for (entity, &piece, movable, selected) in &pieces {
        let wanted = match piece {
            Piece::Model(_) if table.view().phase == Phase::Deployment => {
                movable && in_roster.map_or(selected, |it| it == piece)
            }
            Piece::Model(id) => preview.focus == Some(id),
            Piece::Feature(_) => true,
            Piece::Cage(_) | Piece::Terrain(_) => false,
        };
        match (selected, wanted) {
            (false, true) => _ = commands.entity(entity).insert(Selected),
            (true, false) => _ = commands.entity(entity).remove::<Selected>(),
            _ => {}
        }
    }
}

/// The point a share of the way along a line of corners.
pub fn along(path: &[Point], share: f64) -> Point {
    let legs = || path.windows(2).map(|leg| (leg[0], leg[1], leg[0].distance(leg[1])));
    let mut left = share * legs().map(|(.., length)| length).sum::<f64>();
    for (from, to, length) in legs() {
        if left < length {
            return from.lerp(to, left / length);
        }
        left -= length;
    }
    path.last().copied().unwrap_or_default()
}

/// A base that the player has already dragged to the end of its path stays there.
pub fn march_models(table: Res<Table>, mut pieces: Query<(&Piece, &mut Token)>) {
    let Some(beat) = table.beat() else { return };
    let Event::Moved { model, path, .. } = &beat.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(piece, _)| **piece == Piece::Model(*model)) {
        if token.pose().centre().distance(along(path, 1.0)) > 0.01 {
            token.jump_to(pose(along(path, ease_out(beat.progress).into())));
        }
    }
}

/// How far a blow has come, given how far its roll has.
pub fn blow_progress(progress: f32) -> f32 {
    ((progress * (TUMBLE_SECONDS + BLOW_SECONDS) - TUMBLE_SECONDS) / BLOW_SECONDS).max(0.0)
}

/// A model lunges as it strikes, and recoils as it shoots.
pub fn strike_blows(table: Res<Table>, mut pieces: Query<(&Piece, &mut Token)>) {
    let (view, Some(beat)) = (table.view(), table.beat()) else { return };
    let Event::Rolled(roll) = &beat.event else { return };
    let Some((by, at)) = view.model(roll.by).zip(view.model(roll.at)) else { return };
    let reach = if view.fight.as_ref().is_some_and(|fight| fight.kind == FightKind::Shot) { -0.2 } else { 0.45 };
    let swing = (ease_out(blow_progress(beat.progress)) * std::f32::consts::PI).sin();
    for (_, mut token) in pieces.iter_mut().filter(|(piece, _)| **piece == Piece::Model(by.id)) {
        token.jump_to(pose(by.at + (at.at - by.at).direction() * (reach * f64::from(swing))));
    }
}

pub fn open_cages(table: Res<Table>, mut cages: Query<(&Piece, &mut Bars)>) {
    for (&piece, mut bars) in &mut cages {
        let Piece::Cage(id) = piece else { continue };
        let opening = table.beat().and_then(|beat| match beat.event {
            Event::Freed { cage, .. } if cage == id => Some(ease_out(beat.progress)),
            Event::Imprisoned { cage, .. } if cage == id => Some(1.0 - ease_out(beat.progress)),
            _ => None,
        });
        let is_shut = table.view().cage(id).is_some_and(|cage| cage.prisoner.is_some());
        bars.set_if_neq(Bars(opening.unwrap_or(if is_shut { 0.0 } else { 1.0 })));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_march_keeps_its_pace_round_a_corner() {
        let path = [Point::new(0.0, 0.0), Point::new(3.0, 0.0), Point::new(3.0, 0.0), Point::new(3.0, 1.0)];
        assert_eq!(
            [0.0, 0.5, 0.875, 1.0].map(|share| along(&path, share)),
            [path[0], Point::new(2.0, 0.0), Point::new(3.0, 0.5), path[3]]
        );
    }
}
