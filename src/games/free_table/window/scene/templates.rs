//! Choosing a template, laying it against the selection, and moving along it.

use bevy::prelude::{Query, Res, ResMut, Resource};
use egui::{Align2, Color32, Key, Modifiers, Painter, Rect, Stroke, vec2};
use rangeband_free_table::{Event, Flight};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_mat::{Canvas, Mat, MatInput, Token, between, marks};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, INK, MUTED, OBJECTIVE, RAISED, TEXT, ease_out, mix};
use rangeband_ui::{Button, art, clickable, paint};

use super::looks::Looks;
use super::pieces::{Selection, Shows, selected};
use crate::games::free_table::export::{TemplateTool, lenders};
use crate::games::free_table::window::{Choices, PanelContext, Table};
use crate::table::panels::decision_panel::{DecisionPanel, SPACING};

const EDGES: [&str; 4] = ["free-edge-front", "free-edge-right", "free-edge-rear", "free-edge-left"];
const CELL: f32 = 32.0;
const COLUMNS: f32 = 8.0;
const ROWS: f32 = 5.0;
pub const HEIGHT: f32 = CELL * (ROWS + 1.0) + SPACING;
/// A larger group moves all the same, but its templates would hide each other.
const MOST_DRAWN: usize = 40;

#[derive(Resource)]
pub struct TemplateTools(Vec<TemplateTool>);

impl Default for TemplateTools {
    fn default() -> Self {
        Self(lenders().flat_map(|game| (game.template_tools)()).collect())
    }
}

impl TemplateTools {
    pub fn name(&self, tool: usize) -> String {
        self.0[tool].name.clone()
    }

    /// Whichever edge the template is against, a piece turns only as much as the template does.
    pub fn flights(&self, tool: usize, edge: u8, group: &[Shows]) -> Vec<Flight> {
        let tool = &self.0[tool];
        let edge = if tool.speed.is_some() { edge } else { 0 };
        let flight = |Shows { id, piece }: &Shows| {
            let (size, turn) = (piece.shape.size(), 90.0 * f64::from(edge));
            let size = if edge % 2 == 1 { Point::new(size.y, size.x) } else { size };
            let (template, end) = (tool.lay)(piece.pose.turned(turn), size);
            Flight { piece: *id, template, to: end.turned(-turn) }
        };
        group.iter().filter(|shows| !shows.piece.locked).map(flight).collect()
    }
}

impl Choices {
    /// The template that the mat shows.
    pub fn shown(&self) -> Option<usize> {
        self.pointed.or(self.laid)
    }
}

pub fn choose(context: &mut PanelContext, panel: &DecisionPanel, template_tools: &TemplateTools) {
    let (ui, mut room) = (&panel.ui, panel.room);
    let edges = paint::cut_top(&mut room, CELL - 2.0, SPACING);
    let at = edges.left_center() + vec2(4.0, 0.0);
    paint::text_within(ui.painter(), at, 84.0, &tr!("free-edge"), theme::regular(13.0), MUTED);
    for ((name, slot), edge) in EDGES.iter().zip(paint::columns(edges.with_min_x(at.x + 89.0), 4, 4.0)).zip(0..) {
        if Button::new(tr!(name)).help(tr!("free-edge-help")).chosen(edge == context.preview.edge).clicked(ui, slot) {
            context.preview.edge = edge;
        }
    }
    let pitch = vec2((room.width() + 3.0) / COLUMNS, CELL);
    for (index, tool) in template_tools.0.iter().enumerate() {
        let corner = room.min + vec2(tool.cell.0.into(), tool.cell.1.into()) * pitch;
        let (cell, name) = (Rect::from_min_size(corner, pitch - vec2(3.0, 3.0)), sentence_case(&tool.name));
        let (response, is_laid) = (clickable(ui, cell, &name, true), context.preview.laid == Some(index));
        paint::card(ui.painter(), cell, if tool.speed.is_some() { TEXT } else { RAISED }, response.hovered(), is_laid);
        let (shift, colour) = if tool.speed.is_some() { (-6.0, TEXT) } else { (0.0, OBJECTIVE) };
        let (sign, turn) = tool.sign;
        art::draw_turned(ui.painter(), sign, cell.center() + vec2(shift, 0.0), 19.0, turn.to_radians(), colour);
        if let Some(speed) = tool.speed {
            let at = cell.center() + vec2(10.0, 0.0);
            paint::text(ui.painter(), at, Align2::CENTER_CENTER, &speed.to_string(), theme::bold(13.0), MUTED);
        }
        paint::tooltip(&response, &name, "");
        if response.clicked() {
            context.preview.laid = (!is_laid).then_some(index);
        }
        context.preview.pointed = response.hovered().then_some(index).or(context.preview.pointed);
    }
    if context.preview.laid.is_some() && context.canvas.pressed(Modifiers::NONE, Key::Escape) {
        context.preview.laid = None;
    }
}

/// Along the template if the move ends at its end, and otherwise straight there, as a barrel roll may.
fn along(flight: &Flight, from: Pose, share: f64) -> Pose {
    let Flight { template, to, .. } = *flight;
    let side = 2.0 * from.centre().distance(template.start.centre());
    let [now, end] = [share, 1.0].map(|share| template.base_at(template.full_progress(side) * share, side));
    if !now.is_finite() || end.centre().distance(to.centre()) > 0.01 {
        return between(from, to, share);
    }
    let askew = from.heading - template.start.heading;
    let flips = (to.heading - end.heading - askew).to_radians().cos() < 0.0;
    now.turned(askew + if flips { 180.0 * share.powi(6) } else { 0.0 })
}

pub fn fly_pieces(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(playing) = table.playing_event() else { return };
    let Event::Flown { flights, .. } = &playing.event else { return };
    for (shows, mut token) in &mut pieces {
        let flight = flights.iter().find(|flight| flight.piece == shows.id);
        if let Some((flight, before)) = flight.zip(playing.before.pieces.get(shows.id)) {
            token.jump_to(along(flight, before.pose, ease_out(playing.progress.min(1.0)).into()));
        }
    }
}

fn draw_template(painter: &Painter, mat: &Mat, template: &Template, opacity: f32) {
    marks::template(painter, mat, template, mix(TEXT, MUTED, 0.2).gamma_multiply(opacity));
}

pub fn draw_templates(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    mat_input: Res<MatInput>,
    choices: Res<Choices>,
    template_tools: Res<TemplateTools>,
    mut looks: ResMut<Looks>,
    selection: Selection,
) {
    let painter = mat.painter(&canvas);
    if let Some((Event::Flown { flights, .. }, progress)) =
        table.playing_event().map(|playing| (&playing.event, playing.progress))
    {
        let opacity = (0.6 - progress).max(0.0);
        flights.iter().take(MOST_DRAWN).for_each(|flight| draw_template(&painter, &mat, &flight.template, opacity));
    }
    let Some(shown) = choices.shown().filter(|_| mat_input.carried.is_empty()) else { return };
    for flight in template_tools.flights(shown, choices.edge, &selected(&selection)).into_iter().take(MOST_DRAWN) {
        let (Some(piece), Flight { template, to, .. }) = (table.view().pieces.get(flight.piece), flight) else {
            continue;
        };
        draw_template(&painter, &mat, &template, 0.92);
        if let Some(speed) = template_tools.0[shown].speed {
            let middle = mat.screen(template.start.then(template.path.at(template.path.length() / 2.0)).centre());
            let size = (template.width as f32 * mat.scale() * 0.8).round().clamp(6.0, 48.0);
            paint::text(&painter, middle, Align2::CENTER_CENTER, &speed.to_string(), theme::bold(size), INK);
        }
        let (look, faded) = (looks.of(piece), Color32::WHITE.gamma_multiply(0.6));
        let (centre, width) = (mat.screen(to.centre()), look.width * mat.scale());
        art::draw_turned(&painter, &look.source, centre, width, mat.turn(to.heading), faded);
        let outline = mat.line(piece.shape.corners().into_iter().map(|corner| to.to_table(corner)));
        let colour = if table.view().mat.holds(to.centre()) { GOLD } else { DANGER };
        paint::dashed_outline(&painter, &outline, Stroke::new(1.8, colour));
    }
}
