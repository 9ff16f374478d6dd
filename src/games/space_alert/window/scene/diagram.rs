//! Where things are on the mat, and a pen that draws there at any zoom.
//!
//! Places are in the mat's own unit with y down, as on the screen: at 1600 × 900 a unit is a point.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use rangeband_geometry::Pose;
use rangeband_mat::{Canvas, Mat};
use rangeband_space_alert::{Element, Lane, Station, Store, System, Turn, Zone};
use rangeband_ui::theme::{self, GOLD, INK};
use rangeband_ui::{art, paint};

pub const SIZE: Vec2 = vec2(716.0, 752.0);
pub const SQUARE: Vec2 = vec2(28.0, 18.0);
pub const SQUARE_PITCH: f32 = 22.4;
/// The internal trajectory has the strip to the right of this.
pub const INSIDE: f32 = 644.0;
pub const HULL: Rect = Rect::from_min_max(pos2(6.0, 395.0), pos2(638.0, 803.0));
/// Where the interceptors fly.
pub const SPACE: Pos2 = pos2(38.0, 372.0);
pub const ROCKET: Pos2 = pos2(608.0, 392.0);
pub const SPARE_CUBES: Pos2 = pos2(680.0, 112.0);

pub fn square(lane: impl Into<Lane>, square: u8) -> Pos2 {
    let (x, z) = [(144.0, 378.0), (322.0, 378.0), (500.0, 378.0), (680.0, 702.0)][lane.into().index()];
    pos2(x, z - SQUARE_PITCH * (f32::from(square) - 1.0))
}

pub fn room(station: Station) -> Rect {
    let y = if station.is_upper() { 498.0 } else { 614.0 };
    Rect::from_center_size(pos2(square(station.zone(), 1).x, y), vec2(168.0, 108.0))
}

pub fn button(station: Station, system: System) -> Rect {
    Rect::from_min_size(room(station).min + vec2(6.0 + 53.0 * system.index() as f32, 78.0), vec2(50.0, 24.0))
}

pub fn cube(store: Store, zone: Zone, index: u8) -> Pos2 {
    let station = if store == Store::Shield { zone.upper() } else { zone.lower() };
    room(station).min + vec2(17.0 + 16.5 * f32::from(index), 60.0)
}

pub fn tile(zone: Zone, index: usize) -> Pos2 {
    pos2(room(zone.lower()).left() + 14.0 + 28.0 * index as f32, 692.0)
}

/// The muzzle of the zone's cannons.
pub fn gun(zone: Zone) -> Pos2 {
    pos2(square(zone, 1).x - 50.0, if zone == Zone::White { 396.0 } else { 412.0 })
}

/// The top of the zone's shield.
pub fn shield(zone: Zone) -> Pos2 {
    pos2(square(zone, 1).x, if zone == Zone::White { 393.0 } else { 416.0 })
}

/// The place and the size of one of the figures in a station.
pub fn standing(station: Station, index: usize, of: usize) -> (Pos2, f32) {
    let (index, corner) = (index as f32, room(station).min);
    match of {
        ..=1 => (corner + vec2(128.0, 44.0), 54.0),
        2 => (corner + vec2(112.0 + 34.0 * index, 46.0), 48.0),
        _ => {
            let columns = of.div_ceil(2) as f32;
            let (row, pitch) = ((index / columns).floor(), (50.0 / (columns - 1.0)).min(30.0));
            (corner + vec2(150.0 - pitch * (columns - 1.0 - index % columns), 22.0 + 34.0 * row), 39.0)
        }
    }
}

pub fn pose(at: Pos2) -> Pose {
    Pose::new(at.x.into(), (SIZE.y - at.y).into(), 0.0)
}

pub fn place(pose: Pose) -> Pos2 {
    pos2(pose.x as f32, SIZE.y - pose.y as f32)
}

pub struct Diagram {
    pub painter: Painter,
    pub scale: f32,
    ui: Ui,
    origin: Pos2,
}

impl Diagram {
    pub fn new(canvas: &Canvas, mat: &Mat) -> Self {
        let mut ui = canvas.ui("diagram");
        ui.set_clip_rect(mat.rect);
        Self { painter: mat.painter(canvas), scale: mat.scale(), ui, origin: mat.whole().min }
    }

    pub fn at(&self, place: Pos2) -> Pos2 {
        self.origin + place.to_vec2() * self.scale
    }

    pub fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.at(rect.min), self.at(rect.max))
    }

    /// Sizes go in steps, since each one is drawn anew into the font's texture.
    pub fn font(&self, font: fn(f32) -> FontId, size: f32) -> FontId {
        font((size * self.scale * 2.0).round().max(2.0) / 2.0)
    }

    pub fn text(&self, at: Pos2, anchor: Align2, words: &str, size: f32, colour: Color32) {
        paint::text(&self.painter, self.at(at), anchor, words, self.font(theme::bold, size), colour);
    }

    pub fn icon(&self, at: Pos2, icon: &str, size: f32, colour: Color32) {
        paint::icon(&self.painter, self.at(at), icon, (size * self.scale).round().max(1.0), colour);
    }

    pub fn art(&self, name: &str, at: Pos2, width: f32, tint: Color32) {
        art::draw_turned(&self.painter, &format!("space-alert/{name}"), self.at(at), width * self.scale, 0.0, tint);
    }

    pub fn plate(&self, rect: Rect, corner: f32, fill: Color32, border: Stroke) {
        self.painter.rect(self.rect(rect), corner * self.scale, fill, border, StrokeKind::Inside);
    }

    pub fn disc(&self, at: Pos2, radius: f32, fill: Color32, border: Stroke) {
        self.painter.circle(self.at(at), radius * self.scale, fill, border);
    }

    pub fn time_token(&self, at: Pos2, turn: Turn) {
        time_token(&self.painter, self.at(at), (self.scale * 20.0).round() / 20.0, turn);
    }

    /// Names a part of the mat, and explains it to whoever points at it.
    pub fn explain(
        &self,
        rect: Rect,
        id: impl std::hash::Hash + std::fmt::Debug,
        title: &str,
        help: impl FnOnce() -> String,
    ) {
        // Values of different types may well hash alike.
        let response = paint::describe(&self.ui, self.rect(rect), (std::any::type_name_of_val(&id), id), title);
        if response.hovered() {
            paint::tooltip(&response, title, &help());
        }
    }
}

pub fn time_token(painter: &Painter, at: Pos2, scale: f32, turn: Turn) {
    painter.circle(at, 10.0 * scale, GOLD, Stroke::new(1.5, INK));
    paint::text(painter, at, Align2::CENTER_CENTER, &turn.to_string(), theme::bold(13.0 * scale.max(0.1)), INK);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_stands_inside_its_station() {
        for of in 1..=9 {
            for index in 0..of {
                assert!(room(Station::BRIDGE).contains(standing(Station::BRIDGE, index, of).0), "{index} of {of}");
            }
        }
    }
}
