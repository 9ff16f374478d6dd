//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Footprint, Layer, MapColour, Mat, Movable, OwnHighlight, Placed, Selected, Token};
use rangeband_prisoners::{Event, Phase, Place, TerrainKind, Trait, View};
use rangeband_ui::theme::{MUTED, hex};

use super::facing::Facing;
use super::kit::terrain_art;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::{Table, colour};

/// Terrain's colours on the overview map.
const SOLID_GROUND: egui::Color32 = hex(0x6A5E58);
const ROUGH_GROUND: egui::Color32 = hex(0x3D4A35);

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

pub fn radius(view: &View, piece: Piece) -> f64 {
    match piece {
        Piece::Model(id) => view.models[id.index()].radius,
        Piece::Cage(id) => view.cages[id.index()].circle.radius,
        Piece::Terrain(id) => view.terrain[id.index()].circle.radius,
        Piece::Feature(kind) => view.terrain_kinds[kind.index()].diameter / 2.0,
    }
}

pub fn on_table(view: &View) -> impl Iterator<Item = (Piece, Point)> {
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

/// Gives a piece its name and its shape. Terrain is a sprite, while models and cages are painted among the marks.
fn equip(mut entity: EntityCommands, view: &View, piece: Piece) {
    let mut lay = |kind: &TerrainKind| {
        entity.insert(terrain_art(kind));
        (Layer::Terrain, if kind.is(Trait::Impassable) { SOLID_GROUND } else { ROUGH_GROUND })
    };
    let (layer, on_map) = match piece {
        Piece::Terrain(id) => lay(&view.terrain[id.index()].kind),
        Piece::Feature(kind) => lay(&view.terrain_kinds[kind.index()]),
        Piece::Model(id) => {
            let model = &view.models[id.index()];
            entity.insert((Facing::new(view, model), OwnHighlight));
            (Layer::Miniature, colour(model.side))
        }
        Piece::Cage(_) => (Layer::Objective, MUTED),
    };
    let radius = radius(view, piece);
    entity.insert((
        Name::new(name(view, piece)),
        MapColour(on_map),
        Footprint::circle(radius),
        Collider::ball(radius as f32),
        layer.transform(),
    ));
}

/// Bases slide round each other as they are deployed. Later, the rules find their way.
fn is_solid(view: &View, piece: Piece) -> bool {
    view.phase == Phase::Deployment
        && match piece {
            Piece::Terrain(id) => view.terrain[id.index()].kind.is(Trait::Impassable),
            _ => true,
        }
}

pub fn list_pieces(mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) -> Vec<Placed<Piece>> {
    let view = shown_view(&table);
    let place = |(piece, at): (Piece, Point)| {
        // Terrain is lit from the top left of the screen, however the view is turned.
        let heading =
            if matches!(piece, Piece::Terrain(_) | Piece::Feature(_)) { -mat.bottom().degrees() } else { 0.0 };
        let placed = Placed::at(piece, Pose::new(at.x, at.y, heading));
        if table.is_editing() {
            placed.movable(Some(Movable { turns: false }))
        } else {
            placed.solid(is_solid(view, piece))
        }
    };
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
    let in_roster = pointer
        .clicked
        .filter(|_| pointer.clicked_at.is_none())
        .or(pointer.lifted.map(|(model, _)| Piece::Model(model)));
    for (entity, &piece, movable, selected) in &pieces {
        let wanted = match piece {
            _ if table.is_editing() => preview.selected == Some(piece),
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

/// The share of its path that a model has walked. It sets out and arrives gently.
pub fn walked(progress: f32) -> f64 {
    f64::from(progress * progress * (3.0 - 2.0 * progress))
}

/// A base that the player has already dragged to the end of its path stays there.
pub fn march_models(table: Res<Table>, mut pieces: Query<(&Piece, &mut Token)>) {
    let Some(playing) = table.playing_event() else { return };
    let Event::Moved { model, path, .. } = &playing.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(piece, _)| **piece == Piece::Model(*model)) {
        if token.pose().centre().distance(along(path, 1.0)) > 0.01 {
            token.jump_to(pose(along(path, walked(playing.progress))));
        }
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
