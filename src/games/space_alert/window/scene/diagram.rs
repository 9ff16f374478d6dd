//! Where things are on the mat, and a pen that draws there at any zoom.
//!
//! Places are in the mat's own unit with y down, as on the screen: at 1600 × 900 a unit is a point.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use rangeband_geometry::Pose;
use rangeband_mat::{Canvas, Mat};
use rangeband_space_alert::{Element, Lane, Station, Store, System, Turn, Zone};
use rangeband_ui::theme::{self, GOLD, INK};
use rangeband_ui::{art, paint};

pub const SIZE: Vec2 = vec2(656.0, 762.0);
pub const SQUARE: Vec2 = vec2(32.0, 19.0);
pub const SQUARE_PITCH: f32 = 22.5;
/// Where the threats outside the ship stand. The distances are written to its left.
pub const SKY: Rect = Rect::from_min_max(pos2(24.0, 0.0), pos2(656.0, 382.0));
/// The ship's picture, which has the stations' floors and the cannons on it.
pub const HULL: Rect = Rect::from_min_max(pos2(0.0, 380.0), pos2(656.0, 762.0));
/// The strip that holds the internal trajectory.
pub const INSIDE: Rect = Rect::from_min_max(pos2(28.0, 732.0), pos2(628.0, 762.0));
/// Where the interceptors fly.
pub const SPACE: Pos2 = pos2(26.0, 406.0);
/// The interceptors' pilot stands behind them.
pub const PILOT: Pos2 = pos2(64.0, 410.0);
/// A rocket that strikes in this turn, and one that has only just been launched.
pub const ROCKET: Pos2 = pos2(600.0, 404.0);
pub const LAUNCHED_ROCKET: Pos2 = pos2(634.0, 440.0);
pub const SPARE_CUBES: Pos2 = pos2(630.0, 410.0);
/// Where the hull is breached.
pub const BREACH: Pos2 = pos2(27.0, 480.0);
const CUBE_PITCH: f32 = 16.0;

pub fn square(lane: impl Into<Lane>, square: u8) -> Pos2 {
    let from_z = f32::from(square.max(1) - 1);
    match lane.into().zone() {
        Some(zone) => pos2(144.0 + 184.0 * zone.index() as f32, 372.0 - SQUARE_PITCH * from_z),
        None => INSIDE.right_center() - vec2(24.0 + 31.0 * from_z, 0.0),
    }
}

pub fn room(station: Station) -> Rect {
    let y = if station.is_upper() { 495.0 } else { 615.0 };
    Rect::from_center_size(pos2(square(station.zone(), 1).x, y), vec2(176.0, 114.0))
}

/// The part of a station in which figures stand, clear of its name, its cubes and its systems.
pub fn floor(station: Station) -> Rect {
    let left = if station == Station::LowerWhite { 96.0 } else { 86.0 };
    Rect::from_min_max(room(station).min + vec2(left, 3.0), room(station).right_top() + vec2(-5.0, 79.0))
}

pub fn button(station: Station, system: System) -> Rect {
    Rect::from_min_size(room(station).min + vec2(6.0 + 56.0 * system.index() as f32, 81.0), vec2(52.0, 27.0))
}

pub fn cube(store: Store, zone: Zone, index: u8) -> Pos2 {
    let station = if store == Store::Shield { zone.upper() } else { zone.lower() };
    room(station).min + vec2(18.0 + CUBE_PITCH * f32::from(index), 62.0)
}

pub fn tile(zone: Zone, index: usize) -> Pos2 {
    pos2(room(zone.lower()).left() + 18.0 + 28.0 * index as f32, 690.5)
}

/// The muzzle of the zone's cannons.
pub fn gun(zone: Zone) -> Pos2 {
    pos2(square(zone, 1).x, if zone == Zone::White { 388.0 } else { 398.0 })
}

/// The top of the zone's shield.
pub fn shield(zone: Zone) -> Pos2 {
    gun(zone) + vec2(0.0, 3.0)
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

    /// Type shrinks less than the mat does, to stay readable. Its sizes go in steps, since each one is drawn anew into
    /// the font's texture.
    pub fn font(&self, font: fn(f32) -> FontId, size: f32) -> FontId {
        let size = (size * self.scale).max((size * self.scale * 1.4).min(12.0));
        font((size * 2.0).round().max(2.0) / 2.0)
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

    pub fn time_token(&self, at: Pos2, radius: f32, turn: Turn) {
        self.disc(at, radius, GOLD, Stroke::new(1.5, INK));
        self.text(at, Align2::CENTER_CENTER, &turn.to_string(), (radius * 1.25).max(12.0), INK);
    }

    /// A soft light. Its picture is drawn at one size only, since a flare passes through many.
    pub fn glow(&self, at: Pos2, size: Vec2, colour: Color32) {
        if let Some(texture) = art::texture(self.painter.ctx(), "space-alert/glow", 96.0) {
            self.painter.image(texture.id(), self.rect(Rect::from_center_size(at, size)), art::WHOLE, colour);
        }
    }

    pub fn line(&self, places: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        self.painter.line(places.into_iter().map(|it| self.at(it)).collect(), Stroke::new(width * self.scale, colour));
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
