//! A piece's distances from two edges of the table: drawn in gold, and typed. They carry a set-up to or from a real mat.

use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use rangeband_geometry::{Gap, Point, Pose};
use rangeband_text::{decimals, tr};
use rangeband_ui::theme::{GOLD, INK, MUTED, TEXT};
use rangeband_ui::{Chip, Text, layout, paint};

use crate::marks::LabelPlacer;
use crate::typed_tile::typed_tile;
use crate::{Canvas, Edge, Footprint, Mat, MatInput, Surface};

const TILE_HEIGHT: f32 = 48.0;
const TILE_GAP: f32 = 5.0;
const HEADING_WIDTH: f32 = 66.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Millimetres,
    Inches,
}

impl Unit {
    /// As finely as a ruler is read.
    fn figure(self, length: f64) -> String {
        let figure = if self == Self::Inches { decimals(length, 1) } else { (length.round() + 0.0).into() };
        rangeband_text::number(figure).replace(char::is_whitespace, "")
    }

    fn symbol(self) -> String {
        tr!(if self == Self::Inches { "gauge-inches" } else { "gauge-millimetres" })
    }

    /// The length between two ticks on the table's edge.
    fn tick(self) -> f64 {
        if self == Self::Inches { 1.0 } else { 10.0 }
    }
}

/// From an outline to the nearer of the West and East edges, and to the nearer of the South and North ones.
/// A length is negative if the outline is over the edge.
pub fn edge_gaps(size: Point, outline: impl IntoIterator<Item = Point>) -> [(Edge, Gap); 2] {
    let outline = Vec::from_iter(outline);
    let to = |edge: Edge| {
        let way = outwards(edge);
        let inside = |point: &Point| way.dot(size).max(0.0) - way.dot(*point);
        let length = outline.iter().map(inside).fold(f64::INFINITY, f64::min);
        // A side that is square to the edge is measured from its middle.
        let nearest = Vec::from_iter(outline.iter().filter(|point| inside(point) < length + 1e-6));
        let from = nearest.iter().fold(Point::default(), |sum, &&point| sum + point) * (1.0 / nearest.len() as f64);
        (edge, Gap { from, to: from + way * length, length })
    };
    [[Edge::West, Edge::East], [Edge::South, Edge::North]].map(|edges| {
        let [one, other] = edges.map(to);
        if other.1.length < one.1.length - 1e-6 { other } else { one }
    })
}

/// Where a line's label could go, the best first: on the line, beside it, and clear of all that the line passes over.
fn label_places(piece: Rect, [from, to]: [Pos2; 2], way: Vec2, size: Vec2) -> impl Iterator<Item = Rect> {
    let on_line = [0.5, 0.65, 0.35, 0.8, 0.2].map(|share| from.lerp(to, share));
    let [near, far] = [size, piece.size() + size + Vec2::splat(8.0)].map(|room| way.rot90() * room / 2.0);
    let (end, beside) = (to - way * size / 2.0, move |at: Pos2, by: Vec2| [at + by, at - by]);
    let spots = on_line.into_iter().chain(on_line.into_iter().flat_map(move |at| beside(at, near)));
    let wide = [end].into_iter().chain(on_line).chain([1.0, 2.0].map(|steps| end - way * size * steps));
    spots.chain(wide.flat_map(move |at| beside(at, far))).map(move |at| Rect::from_center_size(at, size))
}

fn outwards(edge: Edge) -> Point {
    let (x, y) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][edge as usize];
    Point::new(x, y)
}

pub struct Gauge {
    size: Point,
    unit: Unit,
    /// Edges are named, and headings counted, as the table is seen just now.
    bottom: Edge,
    owners: Vec<(Edge, String)>,
}

impl Gauge {
    /// `owners` are the names of the sides that have an edge of their own.
    pub fn new(mat: &Mat, unit: Unit, owners: impl IntoIterator<Item = (Edge, String)>) -> Self {
        Self { size: mat.surface.size, unit, bottom: mat.bottom(), owners: owners.into_iter().collect() }
    }

    /// For the table as it lies before any turning of the view.
    pub fn of_surface(surface: &Surface, unit: Unit, owners: impl IntoIterator<Item = (Edge, String)>) -> Self {
        Self { size: surface.size, unit, bottom: surface.bottom, owners: owners.into_iter().collect() }
    }

    pub fn figure(&self, length: f64) -> String {
        self.unit.figure(length)
    }

    /// With its unit.
    pub fn length(&self, length: f64) -> String {
        tr!("gauge-length", figure = self.figure(length), unit = self.unit.symbol())
    }

    pub fn name(&self, edge: Edge) -> String {
        let seen = ["bottom", "right", "top", "left"][(edge as usize + 4 - self.bottom as usize) % 4];
        match self.owners.iter().find(|it| it.0 == edge) {
            Some((_, side)) => tr!("gauge-own-edge", side = side),
            None => tr!("gauge-edge", edge = seen),
        }
    }

    /// In degrees clockwise from straight up the screen.
    pub fn heading(&self, pose: Pose) -> f64 {
        (pose.heading + self.bottom.degrees()).round().rem_euclid(360.0)
    }

    /// Draws the two lines, with their words off whatever else is on the mat where there is room. The mat's turning knob
    /// then works in single degrees from behind the piece.
    pub fn draw(
        &self,
        canvas: &Canvas,
        mat: &Mat,
        mat_input: &mut MatInput,
        (footprint, pose): (&Footprint, Pose),
        crowd: &mut LabelPlacer,
    ) {
        mat_input.turns_finely = true;
        let (painter, ui) = (mat.painter(canvas), canvas.ui("gauge"));
        let piece = Rect::from_points(&mat.line(footprint.at(pose)));
        let knob = mat_input.handle().map(|at| Rect::from_center_size(at, Vec2::splat(24.0)));
        let mut taken = Vec::from_iter(knob.into_iter().chain([piece]));
        for (edge, gap) in edge_gaps(self.size, footprint.at(pose)) {
            self.draw_ticks(&painter, mat, edge);
            let [from, to] = [gap.from, gap.to].map(|end| mat.screen(end));
            let way = mat.bottom().on_screen(outwards(edge));
            let head = [1.0, 0.0, -1.0].map(|side: f32| to + (way.rot90() * side * 5.0 - way * 9.0) * side.abs());
            painter.line_segment([from, to], Stroke::new(3.5, INK.gamma_multiply(0.5)));
            painter.line_segment([from, to], Stroke::new(1.4, GOLD));
            painter.line(head.into(), Stroke::new(1.4, GOLD));
            let length = self.length(gap.length);
            let words = tr!("gauge-line", length = &length, edge = self.name(edge));
            let in_sight = mat.clear.clamp(to);
            let long = Chip::dark(&words, GOLD);
            let has_room = way.x != 0.0 && from.distance(in_sight) > long.size(&painter).x + 90.0;
            let chips = [has_room.then_some(long), Some(Chip::dark(length, GOLD))];
            let chips = chips.iter().flatten().map(|chip| (chip, chip.size(&painter) + vec2(4.0, 4.0)));
            let places = chips
                .flat_map(|(chip, size)| label_places(piece, [from, in_sight], way, size).map(move |it| (chip, it)));
            let hides = |place: Rect| (taken.iter().any(|it| it.intersects(place)), !crowd.is_free(place));
            let Some((chip, place)) = places.min_by_key(|&(_, place)| hides(place)) else { continue };
            let rect = chip.draw(&painter, place.center(), Align2::CENTER_CENTER);
            painter.rect_stroke(rect, 11, Stroke::new(1.2, GOLD), StrokeKind::Inside);
            paint::describe(&ui, rect, ("gauge", edge as u8), &words);
            crowd.take_rect(rect);
            taken.push(rect);
        }
        if let Some(knob) = knob.filter(|it| mat_input.is_turning() || ui.rect_contains_pointer(*it)) {
            let words = tr!("gauge-turning", heading = self.heading(pose));
            let anchor = if knob.center().x < piece.center().x { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
            Chip::dark(words, TEXT).draw(&painter, knob.center() - anchor.to_sign() * 28.0, anchor);
        }
    }

    fn draw_ticks(&self, painter: &Painter, mat: &Mat, edge: Edge) {
        let ([from, to], inwards) = (edge.ends(self.size), -mat.bottom().on_screen(outwards(edge)));
        let tick = self.unit.tick();
        for nth in 0..=(from.distance(to) / tick) as u32 {
            let at: Pos2 = mat.screen(from + (to - from).direction() * (tick * f64::from(nth)));
            let length = if nth % 10 == 0 { 10.0 } else { 5.0 };
            painter.line_segment([at, at + inwards * length], Stroke::new(1.0, MUTED.gamma_multiply(0.6)));
        }
    }

    /// The tiles in which the distances, and the heading of a piece that turns, are typed. Gives its new pose.
    pub fn show_fields(&self, ui: &mut Ui, footprint: &Footprint, pose: Pose, turns: bool) -> Option<Pose> {
        let is_round = footprint.0.len() > 4 && footprint.0.iter().all(|it| footprint.radius() - it.length() < 1e-6);
        let note = tr!(if is_round { "gauge-place-round" } else { "gauge-place-note" });
        layout::heading(ui, Text::caption(tr!("gauge-place")), Text::small(note));
        let (gaps, mut moved) = (edge_gaps(self.size, footprint.at(pose)), None);
        let row = layout::row(ui, TILE_HEIGHT);
        let lengths = if turns { row.with_max_x(row.right() - HEADING_WIDTH - TILE_GAP) } else { row };
        let middle = lengths.center().x;
        let tiles = [lengths.with_max_x(middle - TILE_GAP / 2.0), lengths.with_min_x(middle + TILE_GAP / 2.0)];
        for ((edge, gap), rect) in gaps.into_iter().zip(tiles) {
            let typed = typed_tile(ui, rect, &self.name(edge), self.figure(gap.length), &self.unit.symbol());
            let along = footprint.at(pose).map(|it| outwards(edge).dot(it - gap.from)).fold(0.0, f64::min);
            let reach = self.size.dot(outwards(edge)).abs() + along;
            let by = typed.map(|length| outwards(edge) * (gap.length - length.clamp(0.0, reach.max(0.0))));
            moved = moved.or(by.map(|by| shifted(pose, by)));
        }
        if turns {
            let rect = row.with_min_x(row.right() - HEADING_WIDTH);
            let typed = typed_tile(ui, rect, &tr!("gauge-heading"), self.heading(pose).to_string(), "°");
            moved = moved.or(typed.map(|heading| self.turned(footprint, pose, heading)));
        }
        moved
    }

    /// It keeps both its distances, so that the three figures can be typed in any order.
    fn turned(&self, footprint: &Footprint, pose: Pose, heading: f64) -> Pose {
        let turned = Pose { heading, ..pose }.turned(-self.bottom.degrees());
        let reach = |pose: Pose, way: Point| footprint.at(pose).map(|it| way.dot(it)).fold(f64::MIN, f64::max);
        let ways = edge_gaps(self.size, footprint.at(pose)).map(|(edge, _)| outwards(edge));
        ways.into_iter().fold(turned, |moved, way| shifted(moved, way * (reach(pose, way) - reach(turned, way))))
    }
}

/// It stops at the last thousandth on its way, so that a file stays readable and a base does not pass the edge.
fn shifted(pose: Pose, by: Point) -> Pose {
    let sum =
        |at: f64, by: f64| if by == 0.0 { at } else { ((at + by) * 1000.0 - by.signum() * 0.499).round() / 1000.0 };
    Pose::new(sum(pose.x, by.x), sum(pose.y, by.y), pose.heading)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Point = Point::new(900.0, 600.0);

    fn lengths(pose: Pose) -> [(Edge, f64); 2] {
        edge_gaps(SIZE, Footprint::rectangle(40.0, 40.0).at(pose)).map(|(edge, gap)| (edge, gap.length.round()))
    }

    #[test]
    fn a_base_is_measured_from_its_nearest_corners_to_the_nearest_edges() {
        assert_eq!(lengths(Pose::new(100.0, 500.0, 0.0)), [(Edge::West, 80.0), (Edge::North, 80.0)]);
        assert_eq!(lengths(Pose::new(800.0, 10.0, 45.0)), [(Edge::East, 72.0), (Edge::South, -18.0)]);
    }

    #[test]
    fn a_label_has_a_place_off_a_row_of_pieces_that_its_line_crosses() {
        let row = [0.0, 45.0, 90.0, 135.0].map(|x| Rect::from_center_size(Pos2::new(x, 0.0), Vec2::splat(40.0)));
        let mut places =
            label_places(row[0], [row[0].right_center(), Pos2::new(160.0, 0.0)], Vec2::RIGHT, vec2(70.0, 26.0));
        assert!(places.any(|place| row.iter().all(|piece| !piece.intersects(place))));
    }

    #[test]
    fn a_typed_heading_is_as_seen_and_keeps_both_distances() {
        let gauge = Gauge { size: SIZE, unit: Unit::Millimetres, bottom: Edge::North, owners: Vec::new() };
        let pose = Pose::new(100.0, 500.0, 0.0);
        let turned = gauge.turned(&Footprint::rectangle(40.0, 40.0), pose, 315.0);
        assert_eq!((turned.heading, gauge.heading(turned), lengths(turned)), (135.0, 315.0, lengths(pose)));
        assert_eq!([Edge::West, Edge::North].map(|edge| gauge.name(edge)), ["Right edge", "Bottom edge"]);
    }
}
