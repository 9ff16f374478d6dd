//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Footprint, Layer, Movable, OverMarks, Placed, Selected, Token};
use rangeband_prisoners::{Event, FightKind, Phase, Place, Trait, View};
use rangeband_ui::theme::ease_out;

use super::miniature::terrain_art;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::{BLOW_SECONDS, Table};
use crate::table::panels::dice_tray::TUMBLE_SECONDS;

/// How far a cage's bars are bent aside, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub struct Bars(pub f32);

pub fn pose(at: Point) -> Pose {
    Pose::new(at.x, at.y, 0.0)
}

pub fn name(view: &View, piece: Piece) -> String {
    match piece {
        Piece::Model(id) => text::model_name(view, id),
        Piece::Cage(id) => rangeband_text::sentence_case(&text::cage_name(view, id)),
        Piece::Terrain(id) => text::terrain_name(&view.terrain[id.index()].kind),
        Piece::Feature(kind) => text::terrain_name(&view.terrain_kinds[kind.index()]),
    }
}

fn on_table(view: &View) -> impl Iterator<Item = (Piece, Point)> {
    let models = view.models.iter().filter(|it| matches!(it.place, Place::Table | Place::Caged(_) | Place::OnCage(_)));
    let cages = view.cages.iter().map(|cage| (Piece::Cage(cage.id), cage.circle.centre));
    let terrain = view.terrain.iter().map(|piece| (Piece::Terrain(piece.id), piece.circle.centre));
    models.map(|model| (Piece::Model(model.id), model.at)).chain(cages).chain(terrain)
}

/// A model that falls stays for as long as its fall is watched.
fn shown_view(table: &Table) -> &View {
    let falling = table.playing_event().filter(|playing| matches!(playing.event, Event::Eliminated(_)));
    falling.map_or(table.view(), |playing| &playing.before)
}

pub fn equip_new_pieces(mut commands: Commands, table: Res<Table>, pieces: Query<(Entity, &Piece), Added<Piece>>) {
    for (entity, &piece) in &pieces {
        equip(commands.entity(entity), shown_view(&table), piece);
    }
}

/// Gives a piece its name and its shape. The art of models and cages changes, and is kept by [`super::figures`].
fn equip(mut entity: EntityCommands, view: &View, piece: Piece) {
    entity.insert(Name::new(name(view, piece)));
    let mut lay = |kind: &rangeband_prisoners::TerrainKind| {
        entity.insert(Art::new(terrain_art(kind), kind.diameter * 1.02));
        (kind.diameter / 2.0, Layer::Terrain)
    };
    let (radius, layer) = match piece {
        Piece::Terrain(id) => lay(&view.terrain[id.index()].kind),
        Piece::Feature(kind) => lay(&view.terrain_kinds[kind.index()]),
        Piece::Model(id) => {
            entity.insert((Art::new("", 0.0), OverMarks::default()));
            (view.models[id.index()].radius, Layer::Miniature)
        }
        Piece::Cage(id) => {
            entity.insert((Bars::default(), Art::new("", 0.0), OverMarks::default()));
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

pub fn list_pieces(table: Res<Table>, preview: Res<Preview>) -> Vec<Placed<Piece>> {
    let view = shown_view(&table);
    let place = |(piece, at)| Placed::at(piece, pose(at)).solid(is_solid(view, piece));
    let settled = on_table(view).filter(|(piece, _)| preview.loose.iter().all(|(loose, _)| loose != piece));
    let loose = preview.loose.iter().map(|&loose| place(loose).movable(Some(Movable { turns: false })));
    settled.map(place).chain(loose).collect()
}

/// The panel says what is selected, except in deployment, where the player may gather several models.
pub fn select_focus(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    pointer: Res<PointedAt>,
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
    let Some(playing) = table.playing_event() else { return };
    let Event::Moved { model, path, .. } = &playing.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(piece, _)| **piece == Piece::Model(*model)) {
        if token.pose().centre().distance(along(path, 1.0)) > 0.01 {
            token.jump_to(pose(along(path, ease_out(playing.progress).into())));
        }
    }
}

/// How far a blow has come, given how far its roll has.
pub fn blow_progress(progress: f32) -> f32 {
    ((progress * (TUMBLE_SECONDS + BLOW_SECONDS) - TUMBLE_SECONDS) / BLOW_SECONDS).max(0.0)
}

/// A model lunges as it strikes, and recoils as it shoots.
pub fn strike_blows(table: Res<Table>, mut pieces: Query<(&Piece, &mut Token)>) {
    let (view, Some(playing)) = (table.view(), table.playing_event()) else { return };
    let Event::Rolled(roll) = &playing.event else { return };
    let Some((by, at)) = view.model(roll.by).zip(view.model(roll.at)) else { return };
    let reach = if view.fight.as_ref().is_some_and(|fight| fight.kind == FightKind::Shot) { -0.2 } else { 0.45 };
    let swing = (ease_out(blow_progress(playing.progress)) * std::f32::consts::PI).sin();
    for (_, mut token) in pieces.iter_mut().filter(|(piece, _)| **piece == Piece::Model(by.id)) {
        token.jump_to(pose(by.at + (at.at - by.at).direction() * (reach * f64::from(swing))));
    }
}

pub fn open_cages(table: Res<Table>, mut cages: Query<(&Piece, &mut Bars)>) {
    for (&piece, mut bars) in &mut cages {
        let Piece::Cage(id) = piece else { continue };
        let opening = table.playing_event().and_then(|playing| match playing.event {
            Event::Freed { cage, .. } if cage == id => Some(ease_out(playing.progress)),
            Event::Imprisoned { cage, .. } if cage == id => Some(1.0 - ease_out(playing.progress)),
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
