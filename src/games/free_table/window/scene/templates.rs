//! Templates on the mat: where they take the selection, and the move along them.

use bevy::prelude::{Deref, Query, Res, ResMut, Resource};
use egui::{Align2, Color32, Painter, Stroke};
use rangeband_free_table::{Event, Flight, View};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_mat::{Canvas, Mat, MatInput, Token, between, marks};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, MUTED, TEXT, ease_out, mix};
use rangeband_ui::{Chip, art, paint};

use super::looks::Looks;
use super::pieces::Shows;
use crate::games::free_table::export::{TemplateTool, lenders};
use crate::games::free_table::window::Table;
use crate::games::free_table::window::choices::{Choices, Laid};

/// A larger group moves all the same, but its templates would hide each other.
const MOST_DRAWN: usize = 40;
/// How many places along a template are tried, to find where a bumped move ends.
const STEPS: u8 = 100;

#[derive(Resource, Deref)]
pub struct TemplateTools(Vec<TemplateTool>);

impl Default for TemplateTools {
    fn default() -> Self {
        Self(lenders().flat_map(|game| (game.template_tools)()).collect())
    }
}

impl TemplateTools {
    pub fn find(&self, id: &str) -> Option<usize> {
        self.iter().position(|tool| tool.id == id)
    }

    /// Whichever edge the template is against, a piece turns only as much as the template does. A token whose figure
    /// moves too is left to ride.
    pub fn flights(&self, Laid { tool, edge }: Laid, view: &View, group: &[Shows]) -> Vec<Flight> {
        let tool = &self[tool];
        let edge = if tool.speed.is_some() { edge } else { 0 };
        let is_moving = |id| group.binary_search_by_key(&id, |shows| shows.id).is_ok();
        let flight = |&Shows { id, .. }: &Shows| {
            let piece = view.pieces.get(id).filter(|piece| !piece.locked && !piece.rides.is_some_and(is_moving))?;
            let (size, turn) = (piece.shape.size(), 90.0 * f64::from(edge));
            let size = if edge % 2 == 1 { Point::new(size.y, size.x) } else { size };
            let (template, end) = (tool.lay)(piece.pose.turned(turn), size)?;
            Some(Flight { piece: id, template, to: end.turned(-turn), bumped: false })
        };
        group.iter().filter_map(flight).collect()
    }
}

/// Along the template if the move ends on it, and otherwise straight there, as a barrel roll may.
fn along(&Flight { template, to, bumped, .. }: &Flight, from: Pose, share: f64) -> Pose {
    let side = 2.0 * from.centre().distance(template.start.centre());
    let at = |share: f64| template.base_at(template.full_progress(side) * share, side);
    let miss = |share: f64| at(share).centre().distance(to.centre());
    let shares = (0..=STEPS).filter(|_| bumped).map(|step| f64::from(step) / f64::from(STEPS));
    let last = shares.min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(1.0);
    let (now, askew) = (at(last * share), from.heading - template.start.heading);
    if !now.is_finite() || miss(last) > template.full_progress(side) / f64::from(STEPS) {
        return between(from, to, share);
    }
    let final_turn = (to.heading - at(last).heading - askew + 180.0).rem_euclid(360.0) - 180.0;
    now.turned(askew + final_turn * share.powi(6))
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
) {
    let painter = mat.painter(&canvas);
    if let Some((Event::Flown { flights, .. }, progress)) =
        table.playing_event().map(|playing| (&playing.event, playing.progress))
    {
        let opacity = (0.6 - progress).max(0.0);
        flights.iter().take(MOST_DRAWN).for_each(|flight| draw_template(&painter, &mat, &flight.template, opacity));
    }
    let Some(plan) = choices.selection.shown.as_ref().filter(|_| mat_input.carried.is_empty()) else { return };
    for &flight in plan.flights.iter().take(MOST_DRAWN) {
        let (Some(piece), Flight { template, to, .. }) = (table.view().pieces.get(flight.piece), flight) else {
            continue;
        };
        draw_template(&painter, &mat, &template, 0.92);
        if let Some(speed) = template_tools[plan.laid.tool].speed {
            let middle = mat.screen(template.start.then(template.path.at(template.path.length() / 2.0)).centre());
            let size = (template.width as f32 * mat.scale() * 0.8).round().clamp(6.0, 48.0);
            paint::text(&painter, middle, Align2::CENTER_CENTER, &speed.to_string(), theme::bold(size), INK);
        }
        let (look, faded) = (looks.of(piece), Color32::WHITE.gamma_multiply(0.6));
        let (centre, width) = (mat.screen(to.centre()), look.width * mat.scale());
        art::draw_turned(&painter, &look.source, centre, width, mat.turn(to.heading), faded);
        let outline = mat.line(piece.shape.corners().into_iter().map(|corner| to.to_table(corner)));
        let colour = if table.view().mat.holds(to.centre()) && !flight.bumped { GOLD } else { DANGER };
        paint::dashed_outline(&painter, &outline, Stroke::new(1.8, colour));
        if flight.bumped {
            let (words, area) = (tr!("free-bumps"), egui::Rect::from_points(&outline));
            let chip = Chip::bright(&words, DANGER).draw(&painter, area.right_center(), Align2::LEFT_CENTER);
            paint::describe(&canvas.ui("pieces"), chip, ("bumps", flight.piece), &words);
        }
    }
}
