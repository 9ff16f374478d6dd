//! A mission's objects, and the rims of the asteroids.

use bevy::prelude::{Query, Res, ResMut};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rangeband_geometry::Point;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Footprint, Mat, Token};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, GOLD, OBJECTIVE, TEXT, hex};
use rangeband_xwing::{Event, ObjectKind, ObstacleKind, Piece};

use super::labels::paint_chip;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{PointedAt, Preview};
use crate::games::xwing::window::scene::bases;
use crate::games::xwing::window::scene::crowd::{ANYWHERE, Crowd};
use crate::games::xwing::window::scene::miniature::{Placing, paint_underside};
use crate::games::xwing::window::scene::pieces::Shows;

type Pieces<'w, 's> = Query<'w, 's, (&'static Shows, &'static Token, &'static Footprint)>;

/// Where an object's letter is written, and in what size.
fn letter_place(kind: &ObjectKind, placing: Placing) -> (Pos2, f32) {
    let width = f32::from(kind.width) * placing.scale;
    let (at, size) = match kind.length {
        Some(length) => (placing.at(Point::new(0.0, f64::from(length) * 0.116)), width * 0.32),
        // A disc is too small to spare its middle.
        None => (placing.centre + vec2(0.22, 0.22) * width, width * 0.22),
    };
    (at, size.round().clamp(12.0, 64.0))
}

/// An object whose letter lies under a ship or a ghost has it on a chip beside it.
pub fn label_covered_objects(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    table: Res<Table>,
    preview: Res<Preview>,
    mut crowd: ResMut<Crowd>,
    pieces: Pieces,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let ships = pieces.iter().filter_map(|(shows, token, _)| Some((shows.0.ship()?, token.rest())));
    let mut bases = LabelPlacer::within(mat.clear);
    for (ship, pose) in ships.chain(preview.ghost.iter().map(|ghost| (ghost.ship, ghost.flight.to))) {
        let Some(side) = view.ship(ship).map(|ship| ship.size().length() as f32) else { continue };
        bases.take_turned(mat.screen(pose.centre()), Vec2::splat(side * mat.scale()), mat.turn(pose.heading));
    }
    for (&Shows(piece), token, footprint) in &pieces {
        let Piece::Object(id) = piece else { continue };
        let (at, size) = letter_place(view.kind_of(id), Placing::of(&mat, token.pose().turned(180.0)));
        let (chip, area) = (
            Chip::bright(text::object_letter(id), OBJECTIVE),
            Rect::from_points(&mat.line(footprint.at(token.pose()))),
        );
        if !bases.is_free(Rect::from_center_size(at, Vec2::splat(size * 0.6)))
            && let Some(place) = crowd.place_beside(area, chip.size(&painter), Vec2::UP, &ANYWHERE[..4])
        {
            paint_chip(&painter, &chip, place, area);
        }
    }
}

pub fn paint_objects(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    table: Res<Table>,
    (preview, pointer): (Res<Preview>, Res<PointedAt>),
    pieces: Pieces,
) {
    let view = table.view();
    for (&Shows(piece), token, footprint) in &pieces {
        let Piece::Object(id) = piece else { continue };
        let (mut painter, placing) = (mat.painter(&canvas), Placing::of(&mat, token.pose().turned(180.0)));
        if let Some(playing) = table.playing_event()
            && matches!(playing.event, Event::ObjectTaken { object, .. } | Event::ObjectEscaped { object } if object == id)
        {
            painter.multiply_opacity((2.0 - 2.0 * playing.progress).min(1.0));
        }
        let (art, kind) = (bases::object_art(view, id), view.kind_of(id));
        let width = f32::from(kind.width);
        match kind.length {
            Some(length) => paint_underside(&painter, placing, Point::new(width.into(), length.into()), OBJECTIVE),
            None => placing.shifted(vec2(1.2, 2.6)).cast_shadow(&painter, &art.source, art.width, 0.7),
        }
        placing.paint(&painter, &art.source, art.width, Color32::WHITE);

        let (at, size) = letter_place(kind, placing);
        if kind.length.is_none() || art.source != "xwing/container" {
            painter.circle(at, size * 0.62, hex(0x2A1F5C), Stroke::new(1.0, OBJECTIVE));
        }
        paint::text(&painter, at, Align2::CENTER_CENTER, &text::object_letter(id), theme::bold(size), TEXT);
        if pointer.hovered == Some(piece) && preview.offered.contains(&piece) {
            painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), Stroke::new(4.0, GOLD)));
        }
    }
}

/// An edge decides rulings, so it shows through a base that lies on it, as does that of an object.
pub fn outline_obstacles(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, pieces: Pieces) {
    let painter = mat.painter(&canvas);
    for (shows, token, footprint) in &pieces {
        let ink = match shows.0 {
            Piece::Asteroid(_) => hex(0xD8D2E2),
            Piece::Object(_) => OBJECTIVE,
            Piece::Ship(_) => continue,
        };
        let (rim, stroke) = (mat.line(footprint.at(token.pose())), Stroke::new(1.0, ink.gamma_multiply(0.6)));
        let obstacle = if let Piece::Asteroid(id) = shows.0 { table.view().asteroids.get(id.index()) } else { None };
        if obstacle.is_some_and(|it| it.kind == ObstacleKind::Debris) {
            paint::dashed_outline(&painter, &rim, stroke);
        } else {
            painter.add(Shape::closed_line(rim, stroke));
        }
    }
}
