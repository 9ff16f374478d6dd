//! Bombs on the mat: their tokens, how far they reach, and their going off.

use bevy::prelude::*;
use egui::{Color32, Painter, Rect, Shape, Stroke, vec2};

use rangeband_geometry::Outline;
use rangeband_mat::{Canvas, Footprint, Layer, MapColour, Mat, Movable, Placed, SceneItem};
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, GOLD, SHIELD, WARM};
use rangeband_xwing::{BAND_WIDTH, Bomb, BombId, BombKind, BombState, Event, Flight, ShipId, ShipSet, View};

use super::marks::{light, surround};
use super::miniature::Placing;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;

/// Each token's picture, with the card that drops it. The first of a kind stands for any other card's too.
pub const PICTURES: [(&str, &str, BombKind); 8] = [
    ("seismiccharges", "xwing/seismic-charge", BombKind::Charge),
    ("protonbombs", "xwing/proton-bomb", BombKind::Charge),
    ("ionbombs", "xwing/ion-bomb", BombKind::Charge),
    ("thermaldetonators", "xwing/thermal-detonator", BombKind::Charge),
    ("bombletgenerator", "xwing/bomblet", BombKind::Charge),
    ("proximitymines", "xwing/proximity-mine", BombKind::Mine),
    ("clustermines", "xwing/cluster-mine", BombKind::Cluster),
    ("connernet", "xwing/conner-net", BombKind::Net),
];

#[derive(Component, PartialEq)]
pub struct ShowsBomb(pub BombId);

impl SceneItem for ShowsBomb {
    type Id = BombId;

    fn id(&self) -> BombId {
        self.0
    }
}

/// Its picture, and how wide that is on the table.
pub fn picture(view: &View, bomb: &Bomb) -> (&'static str, f64) {
    picture_of(bomb.kind, view.card(bomb.card).map_or("", |card| card.id))
}

/// As [`picture`], for the card with this id.
pub fn picture_of(kind: BombKind, card: &str) -> (&'static str, f64) {
    let found = PICTURES.into_iter().filter(|it| it.2 == kind).min_by_key(|it| it.0 != card);
    (found.map_or("xwing/marker", |it| it.1), width_of(kind))
}

pub fn width_of(kind: BombKind) -> f64 {
    2.0 * kind.shape().bounds().max.x
}

pub fn list_bombs(table: Res<Table>) -> Vec<Placed<ShowsBomb>> {
    let movable = table.is_editing().then_some(Movable { turns: true });
    table.view().bombs.iter().map(|bomb| Placed::at(ShowsBomb(bomb.id()), bomb.pose).movable(movable)).collect()
}

pub fn equip_new_bombs(
    mut commands: Commands,
    table: Res<Table>,
    bombs: Query<(Entity, &ShowsBomb), Added<ShowsBomb>>,
) {
    let view = table.view();
    for (entity, shows) in &bombs {
        let Some(bomb) = view.bomb(shows.0) else { continue };
        let (name, footprint) =
            (Name::new(text::card_name(view, bomb.card)), Footprint(bomb.kind.shape().points().to_vec()));
        commands.entity(entity).insert((name, footprint, MapColour(DANGER), Layer::Objective.transform()));
        if table.is_editing() {
            commands.entity(entity).insert(super::bases::outline_collider(bomb.kind.shape()));
        }
    }
}

/// What a move has to fear from the bombs on the table.
pub fn warning(view: &View, ship: ShipId, flight: &Flight) -> Option<String> {
    let in_blast =
        || view.bombs.iter().any(|it| it.catches(view[ship].size(), flight.to) && view.can_harm(it, &view[ship]));
    let on_mine = view.mines_under(ship, flight).next().map(|_| tr!("xw-warn-mine"));
    on_mine.or_else(|| in_blast().then(|| tr!("xw-warn-blast")))
}

/// The area within this distance of a token.
pub(super) fn draw_reach(painter: &Painter, mat: &Mat, token: &Outline, reach: f64, strength: f32) {
    let mut outline = mat.line(surround(token.points(), reach));
    outline.dedup_by(|a, b| a.distance(*b) < 0.5);
    paint::dashed_outline(painter, &outline, Stroke::new(1.4, DANGER.gamma_multiply(0.8)));
    painter.add(Shape::convex_polygon(outline, DANGER.gamma_multiply(strength), Stroke::NONE));
}

/// Its reach, and the bases that are in it now.
pub(super) fn draw_threat(painter: &Painter, mat: &Mat, view: &View, bomb: &Bomb, strength: f32) {
    if !bomb.kind.is_mine() {
        draw_reach(painter, mat, &bomb.outline, BAND_WIDTH, strength);
    }
    mark_bases(painter, mat, view, view.caught_by(bomb));
}

pub(super) fn mark_bases(painter: &Painter, mat: &Mat, view: &View, ships: ShipSet) {
    for (ship, pose) in ships.iter().filter_map(|ship| Some((&view[ship], view[ship].pose?))) {
        let base = mat.line(ship.size().base(pose).points().iter().copied());
        // The base lies over its inner half.
        painter.add(Shape::closed_line(base, Stroke::new(7.0, DANGER)));
    }
}

pub fn mark_bombs(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("bombs"), table.view());
    for bomb in &view.bombs {
        let rim = mat.line(bomb.outline.points().iter().copied());
        if !bomb.kind.is_mine() {
            draw_threat(&painter, &mat, view, bomb, 0.08);
        }
        // A card may be asking about it.
        if let BombState::Triggered(_) | BombState::Exploded = bomb.state {
            painter.add(Shape::closed_line(rim.clone(), Stroke::new(7.0, GOLD)));
        }
        let ((source, width), placing) = (picture(view, bomb), Placing::of(&mat, bomb.pose));
        placing.shifted(vec2(1.2, 2.6)).cast_shadow(&painter, source, width as f32, 0.6);
        placing.paint(&painter, source, width as f32, Color32::WHITE);
        let name = text::card_name(view, bomb.card);
        let response = paint::describe(&ui, Rect::from_points(&rim).intersect(mat.rect), ("bomb", bomb.id()), &name);
        if response.contains_pointer() {
            let owner = tr!("xw-position-dropped-by", ship = text::ship_name(view, bomb.card.ship));
            paint::tooltip(&response, &name, &format!("{}\n{owner}", text::card_text(view, bomb.card)));
        }
    }
}

pub fn burst_bombs(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    let Some(playing) = table.playing_event() else { return };
    let burst = match playing.event {
        Event::BombExploded { card, nth, .. } => {
            playing.before.exploding(card, nth).map(|it| (&*it.outline, it.kind.is_mine()))
        }
        Event::ObstacleRemoved { asteroid } => {
            playing.before.asteroids.get(asteroid.index()).and_then(|it| Some((it.outline.as_deref()?, false)))
        }
        _ => None,
    };
    if let Some((token, is_mine)) = burst {
        let (painter, centre, progress) = (mat.painter(&canvas), mat.screen(token.bounds().centre()), playing.progress);
        let (reach, colour) = if is_mine { (0.7, WARM) } else { (1.2, SHIELD) };
        let reach = reach * BAND_WIDTH as f32 * mat.scale();
        draw_reach(&painter, &mat, token, if is_mine { 0.0 } else { BAND_WIDTH }, 0.25 * (1.0 - progress));
        light::shock_wave(&painter, centre, reach, progress, colour);
        light::explosion(&painter, centre, reach * 0.45, progress);
    }
}
