//! A small picture of a position, which needs no entities.

use egui::epaint::RectShape;
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};
use rangeband_geometry::{Point, Pose};
use rangeband_ui::art;
use rangeband_ui::theme::{INK, LINE};

use crate::{Art, Surface};

/// The picture closes in on the pieces, but shows at least this share of the table's width.
const CLOSEST: f32 = 0.4;
/// The backdrop is drawn once for each size of picture, this many times as wide, however far the picture closes in.
const BACKDROP_DETAIL: f32 = 1.5;

#[derive(Clone, Debug)]
enum Look {
    Art(String),
    /// A rounded rectangle with a rim of this colour.
    Plate(Color32),
}

#[derive(Clone, Debug)]
struct Figure {
    look: Look,
    /// In the table's unit, with y down.
    rect: Rect,
    turn: f32,
    colour: Color32,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    surface: Surface,
    figures: Vec<Figure>,
}

impl Snapshot {
    pub fn of(surface: Surface) -> Self {
        Self { surface, figures: Vec::new() }
    }

    /// Later pieces lie on earlier ones.
    pub fn place(&mut self, art: Art, pose: Pose) {
        let rect = Rect::from_center_size(self.spot(pose.centre()), Vec2::splat(art.width));
        let turn = (pose.heading + self.surface.bottom.degrees()).to_radians() as f32;
        self.add(Figure { look: Look::Art(art.source), rect, turn, colour: art.tint });
    }

    pub fn plate(&mut self, centre: Point, size: Vec2, fill: Color32, rim: Color32) {
        let rect = Rect::from_center_size(self.spot(centre), size);
        self.add(Figure { look: Look::Plate(rim), rect, turn: 0.0, colour: fill });
    }

    /// A damaged save can put a piece anywhere.
    fn add(&mut self, figure: Figure) {
        let table = self.table();
        if table.expand2(table.size()).contains_rect(figure.rect) && figure.turn.is_finite() {
            self.figures.push(figure);
        }
    }

    fn table(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.surface.bottom.on_screen(self.surface.size).abs())
    }

    fn spot(&self, at: Point) -> Pos2 {
        self.table().center() + self.surface.bottom.on_screen(at - self.surface.size * 0.5)
    }

    /// The square of the table that holds every piece.
    fn in_sight(&self) -> Rect {
        let table = self.table();
        let pieces = self.figures.iter().map(|figure| figure.rect).reduce(Rect::union).unwrap_or(table);
        let side = (pieces.size().max_elem() * 1.15).max(table.width() * CLOSEST).min(table.size().max_elem());
        let play = ((table.size() - Vec2::splat(side)) / 2.0).max(Vec2::ZERO);
        Rect::from_center_size(
            table.center() + (pieces.center() - table.center()).clamp(-play, play),
            Vec2::splat(side),
        )
    }

    pub fn draw(&self, painter: &Painter, square: Rect) {
        let (sight, table) = (self.in_sight(), self.table());
        let scale = square.width() / sight.width();
        if let Some(texture) = art::texture(painter.ctx(), self.surface.backdrop, BACKDROP_DETAIL * square.width()) {
            let part = sight.intersect(table);
            let part = Rect::from_min_size((part.min.to_vec2() / table.size()).to_pos2(), part.size() / table.size());
            painter.add(RectShape::filled(square, 8, Color32::WHITE).with_texture(texture.id(), part));
        }
        let inside = painter.with_clip_rect(square.shrink(1.0));
        for Figure { look, rect, turn, colour } in &self.figures {
            let rect = Rect::from_center_size(square.min + (rect.center() - sight.min) * scale, rect.size() * scale);
            match look {
                Look::Art(source) => art::draw_turned(&inside, source, rect.center(), rect.width(), *turn, *colour),
                Look::Plate(rim) => _ = inside.rect(rect, 2, *colour, Stroke::new(0.7, *rim), StrokeKind::Inside),
            }
        }
        painter.rect_stroke(square, 8, Stroke::new(1.0, LINE.lerp_to_gamma(INK, 0.2)), StrokeKind::Inside);
    }
}
