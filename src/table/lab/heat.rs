//! The heat map: where on the mat the selected piece does best.

use bevy::prelude::*;
use egui::{Color32, Sense, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::{HeatMap, Rating, Setup};
use rangeband_core::Seat;
use rangeband_geometry::Point;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Layer, Mat, OnMat, Selected, to_image};
use rangeband_text::{self as text, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, GOOD, INK, TEXT, hex};
use rangeband_ui::{Button, Meter, Text, layout, space};
use resvg::tiny_skia::{self, Paint, Pixmap};

use super::Lab;
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{DuelUi, Table};
use crate::window::Job;

const RAMP: [u32; 5] = [0x2B2A6B, 0x2C6A9E, 0x2FB0A0, 0xA5DE6A, 0xFFF3A0];
/// The ramp spans at least this much chance, so that a flat map does not show its noise as hills.
const LEAST_SPAN: f64 = 0.2;
const SQUARE_PIXELS: f32 = 16.0;

pub struct Heat<G: DuelUi> {
    pub hidden: bool,
    mapped: Option<HeatJob<G>>,
    /// Whether the picture on the mat is out of date.
    is_stale: bool,
}

impl<G: DuelUi> Default for Heat<G> {
    fn default() -> Self {
        Self { hidden: false, mapped: None, is_stale: true }
    }
}

impl<G: DuelUi> Heat<G> {
    pub fn is_busy(&self) -> bool {
        self.mapped.as_ref().is_some_and(|mapped| !mapped.job.is_done())
    }
}

struct HeatJob<G: DuelUi> {
    piece: G::Piece,
    name: String,
    setup: Setup<G>,
    job: Job<HeatMap<G>>,
}

impl<G: DuelUi> HeatJob<G> {
    /// The map depends on all but where its own piece stands.
    fn holds_for(&self, setup: &Setup<G>) -> bool {
        let moved = |setup: &Setup<G>| {
            let square = self.job.latest()?.squares.first()?;
            setup.game.moved(setup.seat, &setup.completed()?, self.piece, square.centre)
        };
        self.setup == *setup
            || self.setup.game == setup.game && moved(setup).is_some_and(|it| Some(it) == moved(&self.setup))
    }
}

#[derive(Component)]
pub struct HeatPicture;

fn colour(share: f64) -> Color32 {
    let along = share.clamp(0.0, 0.9999) as f32 * (RAMP.len() - 1) as f32;
    theme::mix(hex(RAMP[along as usize]), hex(RAMP[along as usize + 1]), along.fract())
}

/// The chances at the two ends of the ramp. A square pools its neighbours' games, so the best spot's own figure may lie
/// beyond all the squares'.
fn span<G: DuelUi>(map: &HeatMap<G>, seat: Seat) -> (f64, f64) {
    let best = map.best.iter().map(|(.., rating)| rating.chance(seat));
    let chances = map.squares.iter().map(|square| square.chance).chain(best);
    let (low, high) = chances.fold((1.0, 0.0), |(low, high), chance| (chance.min(low), chance.max(high)));
    let width = LEAST_SPAN.max(high - low);
    let low = ((low + high - width) / 2.0).clamp(0.0, 1.0 - width);
    (low, low + width)
}

/// The piece may well stand better where it is than on any square.
fn is_no_gain(best: &Rating, now: Option<Rating>, seat: Seat) -> bool {
    now.is_some_and(|now| now.beats(best, seat))
}

fn follow_selection<G: DuelUi>(
    canvas: &Canvas,
    mat: &Mat,
    heat: &mut Heat<G>,
    setup: &Setup<G>,
    selected: Option<(G::Piece, String)>,
) {
    let last = heat.mapped.as_ref().filter(|mapped| mapped.setup.seat == setup.seat);
    let Some((piece, name)) = selected.or(last.map(|mapped| (mapped.piece, mapped.name.clone()))) else {
        return heat.mapped = None;
    };
    match heat.mapped.as_mut().filter(|mapped| mapped.piece == piece && mapped.holds_for(setup)) {
        Some(mapped) => {
            mapped.setup.clone_from(setup);
            heat.is_stale |= mapped.job.listen();
        }
        None => {
            let (asked, table) = (setup.clone(), [mat.surface.size.x, mat.surface.size.y]);
            let job = Job::start(canvas, move |reporter| {
                HeatMap::draw(&asked, piece, table, &reporter.workers(), |map| reporter.report(map.clone()));
            });
            (heat.mapped, heat.is_stale) = (Some(HeatJob { piece, name, setup: setup.clone(), job }), true);
        }
    }
}

pub fn show_heat<G: DuelUi>(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut table: ResMut<Table<G>>,
    mut lab: ResMut<Lab<G>>,
    mut layout: ResMut<TableLayout>,
    selected: Query<(&G::Shown, &Name), (With<Selected>, With<rangeband_mat::Movable>)>,
) {
    let Some(setup) = lab.drafted().cloned().filter(|_| table.lab_seat().is_some()) else {
        return lab.heat.mapped = None;
    };
    let (now, heat) = (lab.rating(), &mut lab.heat);
    let selected = selected.single().ok().and_then(|(shown, name)| Some((G::piece(shown)?, name.to_string())));
    match heat.hidden {
        true => heat.mapped = None,
        false => follow_selection(&canvas, &mat, heat, &setup, selected),
    }
    let name = heat.mapped.as_ref().map(|mapped| mapped.name.as_str());
    let map = heat.mapped.as_ref().and_then(|mapped| mapped.job.latest());
    let panel = Floating::new("heat", Dock::BottomLeft).titled(Text::caption(tr!("heat-title")));
    let shown = layout.show(panel, |ui| {
        let words = match (name, map) {
            _ if heat.hidden => "heat-hidden",
            (None, _) => "heat-select",
            (_, Some(map)) if map.squares.is_empty() => "heat-nowhere",
            _ => "heat-help",
        };
        layout::stack(ui, name.map(Text::label).into_iter().chain([Text::small(tr!(words)).rows(3)]));
        let map = map.filter(|map| !map.squares.is_empty());
        map.iter()
            .for_each(|map| show_ramp(ui, span(map, setup.seat), map.best.as_ref().map(|it| it.2.chance(setup.seat))));
        layout::line(ui, space::PANEL_CONTROL, |ui| {
            let (sign, id) = if heat.hidden { (icon::EYE_SLASH, "heat-show") } else { (icon::EYE, "heat-hide") };
            let is_switched = ui.add(Button::icon_only(sign, tr!(id)).height(space::PANEL_CONTROL)).clicked();
            if let Some(best) = map.and_then(|map| show_best_spot(ui, map, &setup, now)) {
                table.draft.offered = Some(best.clone());
            }
            is_switched
        })
    });
    heat.hidden ^= shown.unwrap_or(false);
}

/// Gives the set-up with the piece there, if that is asked for.
fn show_best_spot<'a, G: DuelUi>(
    ui: &mut Ui,
    map: &'a HeatMap<G>,
    setup: &Setup<G>,
    now: Option<Rating>,
) -> Option<&'a G::Command> {
    let Some((_, best, rating)) = &map.best else {
        ui.add(Meter::new(map.progress, GOOD));
        return None;
    };
    let id = if is_no_gain(rating, now, setup.seat) { "heat-other" } else { "heat-take" };
    let button = Button::new(tr!(id, chance = text::estimate(rating, setup.seat))).help(tr!("heat-take-help"));
    let button = button.enabled(setup.draft.as_ref() != Some(best)).min_width(f32::INFINITY);
    ui.add(button.height(space::PANEL_CONTROL)).clicked().then_some(best)
}

/// The colours, with a star at the best spot's figure, over the chances at their two ends.
fn show_ramp(ui: &mut Ui, (low, high): (f64, f64), best: Option<f64>) {
    const SWATCHES: u8 = 18;
    let ramp = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover()).0;
    let pitch = ramp.width() / f32::from(SWATCHES);
    for step in 0..SWATCHES {
        let swatch = egui::Rect::from_min_size(ramp.min + vec2(pitch * f32::from(step), 0.0), vec2(pitch - 2.0, 14.0));
        ui.painter().rect_filled(swatch, 3, colour(f64::from(step) / f64::from(SWATCHES - 1)));
    }
    if let Some(best) = best {
        let at = ramp.shrink2(vec2(8.0, 0.0)).lerp_inside(vec2(((best - low) / (high - low)) as f32, 0.5));
        ui.painter().circle(at, 7.0, INK, Stroke::new(1.0, TEXT));
        paint::icon(ui.painter(), at, icon::STAR, 10.0, colour(1.0));
    }
    let [low, high] = [low, high].map(text::percent);
    paint::describe(ui, ramp, "heat-ramp", &tr!("heat-range", low = &low, high = &high));
    layout::heading(ui, Text::small(low).colour(TEXT), Text::small(high).colour(TEXT));
}

fn picture<G: DuelUi>(map: &HeatMap<G>, seat: Seat, table: Point) -> Option<Pixmap> {
    let (scale, (low, high)) = (f64::from(SQUARE_PIXELS) / map.side, span(map, seat));
    let mut pixmap = Pixmap::new((table.x * scale).round() as u32, (table.y * scale).round() as u32)?;
    for square in &map.squares {
        let [x, y] = [square.centre[0], table.y - square.centre[1]].map(|at| (at * scale) as f32 - SQUARE_PIXELS / 2.0);
        let (mut paint, fill) = (Paint::default(), colour((square.chance - low) / (high - low)));
        paint.set_color_rgba8(fill.r(), fill.g(), fill.b(), 225);
        let rect = tiny_skia::Rect::from_xywh(x + 1.0, y + 1.0, SQUARE_PIXELS - 2.0, SQUARE_PIXELS - 2.0)?;
        pixmap.fill_rect(rect, &paint, tiny_skia::Transform::identity(), None);
    }
    Some(pixmap)
}

/// The map is a sprite, so that it lies under the pieces.
pub fn lay_heat<G: DuelUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut lab: ResMut<Lab<G>>,
    mut images: ResMut<Assets<Image>>,
    pictures: Query<Entity, With<HeatPicture>>,
) {
    let (is_stale, size) = (std::mem::take(&mut lab.heat.is_stale), mat.surface.size);
    let shown = lab.heat.mapped.as_ref().and_then(|mapped| Some((mapped.setup.seat, mapped.job.latest()?)));
    if is_stale || shown.is_none() {
        for entity in pictures.iter() {
            commands.entity(entity).despawn();
        }
    }
    let Some((seat, map)) = shown else { return };
    if let Some(pixmap) = is_stale.then(|| picture(map, seat, size)).flatten() {
        let size = Vec2::new(size.x as f32, size.y as f32);
        let sprite = Sprite { image: images.add(to_image(pixmap)), custom_size: Some(size), ..default() };
        let place = Layer::Backdrop.transform() * Transform::from_translation((size / 2.0).extend(5.0));
        commands.spawn((Name::new("Heat map"), HeatPicture, OnMat, sprite, place));
        canvas.animate();
    }
    if let Some(([x, y], _, rating)) = &map.best {
        let (painter, at) = (mat.painter(&canvas), mat.screen(Point::new(*x, *y)));
        painter.circle(at, 13.0, INK, Stroke::new(1.5, TEXT));
        paint::icon(&painter, at, icon::STAR, 17.0, colour(1.0));
        let chip = Chip::bright(
            tr!(
                if is_no_gain(rating, lab.rating(), seat) { "heat-other" } else { "heat-best" },
                chance = text::estimate(rating, seat)
            ),
            TEXT,
        );
        LabelPlacer::new(&mat, []).chip(&painter, egui::Rect::from_center_size(at, egui::Vec2::splat(34.0)), &chip);
    }
}

#[cfg(test)]
mod tests {
    use rangeband_coach::Square;
    use rangeband_prisoners::{Command, Prisoners};

    use super::*;

    #[test]
    fn the_best_spots_figure_is_inside_the_legend() {
        let squares = [0.2, 0.45].map(|chance| Square { centre: [0.0; 2], chance }).into();
        let rating = Rating { games: 100, wins: [40, 60], draws: 0, failed: 0 };
        let map =
            HeatMap::<Prisoners> { side: 1.0, squares, progress: 1.0, best: Some(([0.0; 2], Command::Pass, rating)) };
        let ends = |seat| <[f64; 2]>::from(span(&map, Seat(seat))).map(text::percent);
        assert_eq!([ends(0), ends(1)], [["20%", "45%"], ["20%", "60%"]]);
    }
}
