//! A mission's objects, and the rims of the asteroids.

use bevy::prelude::{Query, Res};
use egui::{Align2, Color32, Shape, Stroke, vec2};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Footprint, Mat, Token};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, GOLD, OBJECTIVE, TEXT, hex};
use rangeband_xwing::{Event, Piece};

use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{PointedAt, Preview};
use crate::games::xwing::window::scene::bases;
use crate::games::xwing::window::scene::miniature::{Placing, paint_underside};
use crate::games::xwing::window::scene::pieces::Shows;

type Pieces<'w, 's> = Query<'w, 's, (&'static Shows, &'static Token, &'static Footprint)>;

pub fn paint_objects(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    table: Res<Table>,
    (preview, pointer): (Res<Preview>, Res<PointedAt>),
    pieces: Pieces,
) {
    let (view, scale) = (table.view(), mat.scale());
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

        // A disc is too small to spare its middle.
        let (at, size) = match kind.length {
            Some(length) => (placing.at(Point::new(0.0, f64::from(length) * 0.116)), width * scale * 0.32),
            None => (placing.centre + vec2(0.22, 0.22) * width * scale, width * scale * 0.22),
        };
        let size = size.round().clamp(12.0, 64.0);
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
pub fn outline_obstacles(canvas: Res<Canvas>, mat: Res<Mat>, pieces: Pieces) {
    let painter = mat.painter(&canvas);
    for (shows, token, footprint) in &pieces {
        let ink = match shows.0 {
            Piece::Asteroid(_) => hex(0xD8D2E2),
            Piece::Object(_) => OBJECTIVE,
            Piece::Ship(_) => continue,
        };
        painter
            .add(Shape::closed_line(mat.line(footprint.at(token.pose())), Stroke::new(1.0, ink.gamma_multiply(0.6))));
    }
}
