//! Bombs on the mat: their tokens, how far they reach, where one would land, and its going off.

use bevy::prelude::*;
use egui::{Color32, Painter, Rect, Shape, Stroke, vec2};

use rangeband_mat::{Canvas, Footprint, Layer, MapColour, Mat, Movable, Placed, SceneItem};
use rangeband_text::tr;
use rangeband_ui::theme::{DANGER, GOLD, SHIELD, WARM};
use rangeband_ui::{art, paint};
use rangeband_xwing::{BAND_WIDTH, Bomb, BombKind, CardRef, Event, Flight, ShipId, View};

use super::marks::{light, surround};
use super::miniature::Placing;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

#[derive(Component, PartialEq)]
pub struct ShowsBomb(pub CardRef);

impl SceneItem for ShowsBomb {
    type Id = CardRef;

    fn id(&self) -> CardRef {
        self.0
    }
}

/// Its picture, and how wide that is on the table.
pub fn picture(view: &View, bomb: &Bomb) -> (&'static str, f64) {
    picture_of(bomb.kind, view.card(bomb.card).map_or("", |card| card.id))
}

/// As [`picture`], for the card with this id.
pub fn picture_of(kind: BombKind, card: &str) -> (&'static str, f64) {
    let source = match kind {
        BombKind::Mine => "xwing/proximity-mine",
        _ if card == "protonbombs" => "xwing/proton-bomb",
        BombKind::Charge => "xwing/seismic-charge",
    };
    let reach = kind.shape().points().iter().map(|point| point.x).fold(0.0, f64::max);
    (source, 2.0 * reach)
}

pub fn list_bombs(table: Res<Table>) -> Vec<Placed<ShowsBomb>> {
    let movable = table.is_editing().then_some(Movable { turns: true });
    table.view().bombs.iter().map(|bomb| Placed::at(ShowsBomb(bomb.card), bomb.pose).movable(movable)).collect()
}

pub fn equip_new_bombs(
    mut commands: Commands,
    table: Res<Table>,
    bombs: Query<(Entity, &ShowsBomb), Added<ShowsBomb>>,
) {
    let view = table.view();
    for (entity, shows) in &bombs {
        let Some(bomb) = view.bombs.iter().find(|bomb| bomb.card == shows.0) else { continue };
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
    let in_blast = || view.bombs.iter().any(|bomb| bomb.catches(view[ship].size(), flight.to));
    let on_mine = view.mines_under(ship, flight).next().map(|_| tr!("xw-warn-mine"));
    on_mine.or_else(|| in_blast().then(|| tr!("xw-warn-blast")))
}

/// The area that it harms.
fn draw_reach(painter: &Painter, mat: &Mat, bomb: &Bomb, strength: f32) {
    let reach = if bomb.kind == BombKind::Charge { BAND_WIDTH } else { 0.0 };
    let mut outline = mat.line(surround(bomb.outline.points(), reach));
    outline.dedup_by(|a, b| a.distance(*b) < 0.5);
    paint::dashed_outline(painter, &outline, Stroke::new(1.4, DANGER.gamma_multiply(0.8)));
    painter.add(Shape::convex_polygon(outline, DANGER.gamma_multiply(strength), Stroke::NONE));
}

/// Its reach, and the bases that are in it now.
fn draw_threat(painter: &Painter, mat: &Mat, view: &View, bomb: &Bomb, strength: f32) {
    draw_reach(painter, mat, bomb, strength);
    for (ship, pose) in view.caught_by(bomb).iter().filter_map(|ship| Some((&view[ship], view[ship].pose?))) {
        let base = mat.line(ship.size().base(pose).points().iter().copied());
        // The base lies over its inner half.
        painter.add(Shape::closed_line(base, Stroke::new(7.0, DANGER)));
    }
}

pub fn mark_bombs(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("bombs"), table.view());
    for bomb in &view.bombs {
        if bomb.kind == BombKind::Charge {
            draw_threat(&painter, &mat, view, bomb, 0.08);
        }
        let ((source, width), placing) = (picture(view, bomb), Placing::of(&mat, bomb.pose));
        placing.shifted(vec2(1.2, 2.6)).cast_shadow(&painter, source, width as f32, 0.6);
        placing.paint(&painter, source, width as f32, Color32::WHITE);
        let area = Rect::from_points(&mat.line(bomb.outline.points().iter().copied())).intersect(mat.rect);
        let (name, text) = (text::card_name(view, bomb.card), text::card_text(view, bomb.card));
        paint::tooltip(&paint::describe(&ui, area, ("bomb", bomb.card), &name), &name, &text);
    }
    if let Some(bomb) = &preview.bomb {
        let ((source, width), at) = (picture(view, bomb), mat.screen(bomb.pose.centre()));
        draw_threat(&painter, &mat, view, bomb, 0.14);
        let (turn, tint) = (mat.turn(bomb.pose.heading), Color32::WHITE.gamma_multiply(0.75));
        art::draw_turned(&painter, source, at, width as f32 * mat.scale(), turn, tint);
        paint::dashed_outline(&painter, &mat.line(bomb.outline.points().iter().copied()), Stroke::new(1.8, GOLD));
    }
}

pub fn burst_bombs(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    if let Some(playing) = table.playing_event()
        && let Event::BombExploded { card, .. } = playing.event
        && let Some(bomb) = playing.before.bombs.iter().find(|bomb| bomb.card == card)
    {
        let (painter, centre, progress) = (mat.painter(&canvas), mat.screen(bomb.pose.centre()), playing.progress);
        let (reach, colour) = if bomb.kind == BombKind::Charge { (1.2, SHIELD) } else { (0.7, WARM) };
        let reach = reach * BAND_WIDTH as f32 * mat.scale();
        draw_reach(&painter, &mat, bomb, 0.25 * (1.0 - progress));
        light::shock_wave(&painter, centre, reach, progress, colour);
        light::explosion(&painter, centre, reach * 0.45, progress);
    }
}
