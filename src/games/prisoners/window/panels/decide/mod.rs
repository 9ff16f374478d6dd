//! One panel for each kind of decision. Each turns clicks and drops into a command, and says what to preview.

mod actions;
mod activate;
mod aiming;
mod choice;
mod confirm;
mod deploy;
mod plan;
mod prisoners;
mod terraform;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Entity, IntoScheduleConfigs, Query, ResMut};
use egui::{Align2, Shape, Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose, Rect};
use rangeband_mat::{self as mat, Footprint, MatInput, RefusedDrop};
use rangeband_prisoners::{Decision, ModelId, ModelSet, Prisoners, Refusal, Side, View};
use rangeband_text::{Explanation, tr};
use rangeband_ui::theme::{self, GOLD, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::scene::pieces::pose;
use crate::games::prisoners::window::tone;
use crate::narration::Narrator;
use crate::table;
use crate::table::panels::decision_panel::DecisionPanel;
use crate::table::panels::layout::Prompt;
use crate::table::{PerDecision, SystemChain};

/// The height of the row in which Push is set.
const PUSH_ROW: f32 = 42.0;

pub fn systems() -> SystemChain {
    (
        terraform::bid,
        terraform::place_terrain,
        prisoners::pick_prisoner,
        deploy::deploy,
        deploy::bring_on_latecomer,
        choice::choose_first,
        choice::answer_attack,
        activate::activate,
    )
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(PerDecision::<terraform::Bids>::default());
    commands.insert_resource(PerDecision::<terraform::Site>::default());
    commands.insert_resource(PerDecision::<prisoners::Pick>::default());
    commands.insert_resource(PerDecision::<deploy::Draft>::default());
    commands.insert_resource(PerDecision::<choice::Answer>::default());
    commands.insert_resource(PerDecision::<activate::ActivationDraft>::default());
}

type PanelContext<'w> = table::PanelContext<'w, Prisoners, Preview, PointedAt>;

/// The words round a panel.
#[derive(Default)]
struct PanelText {
    prompt: String,
    hint: String,
    title: String,
    /// At the right of the title.
    byline: String,
    /// A few lines under the title.
    text: String,
}

impl PanelContext<'_> {
    fn side_due(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.due()?;
        Some((Side::of(seat)?, decision.clone()))
    }

    fn open_panel(&mut self, side: Side, ask: PanelText, height: f32) -> DecisionPanel {
        let prompt = Prompt { who: Some((text::side_name(side), tone(side))), text: ask.prompt, hint: ask.hint };
        let panel =
            DecisionPanel::open(self.canvas.ui("decision"), &mut self.layout, &prompt, &ask.title, &ask.text, height);
        let byline = paint::line(panel.ui.painter(), &ask.byline, theme::medium(13.5), TEXT, panel.byline.width());
        let byline = paint::put(panel.ui.painter(), panel.byline.right_center(), Align2::RIGHT_CENTER, byline);
        paint::describe(&panel.ui, byline, "byline", &ask.byline);
        panel
    }

    fn explain(&self, refusal: &Refusal) -> Explanation {
        Prisoners::explain(self.view(), refusal)
    }

    /// Lays models out in front of a side's zone, to be dragged from there. Those that have a place are put in it.
    fn bench(&mut self, side: Side, models: ModelSet, caption: String, place: impl Fn(ModelId) -> Option<Point>) {
        let (spots, bench) = bench(self.view(), side, models);
        let loose = models.iter().zip(spots).map(|(model, spot)| (Piece::Model(model), place(model).unwrap_or(spot)));
        self.preview.loose = loose.collect();
        self.preview.bench = models.iter().any(|model| place(model).is_none()).then_some((bench, caption));
    }

    /// The row in which command points buy dice. `barred` is why no roll can be pushed just now.
    fn set_push(&self, panel: &mut DecisionPanel, side: Side, push: &mut u8, barred: Option<Refusal>) {
        let (row, view) = (paint::cut_top(&mut panel.room, PUSH_ROW - 8.0, 8.0), self.view());
        let (painter, ink) = (panel.ui.painter(), if barred.is_some() { MUTED } else { GOLD });
        let label = tr!("pw-push");
        let label = paint::line(painter, &label, theme::regular(13.5), MUTED, row.width() - 128.0);
        let label = paint::put(painter, row.right_center() - vec2(110.0, 0.0), Align2::RIGHT_CENTER, label);
        let sign = paint::polygon_round(label.left_center() - vec2(11.0, 0.0), 6.0, 4);
        painter.add(Shape::convex_polygon(sign, ink, Stroke::NONE));
        let more = barred.or(view.check_push(side, *push + 1).err()).map(|refusal| self.explain(&refusal));
        let names = [tr!("pw-push-less"), tr!("pw-push-more", cost = view.rules.push_cost)];
        stepper(&panel.ui, row.with_min_x(row.right() - 102.0), push, names, more);
    }
}

/// A spot for each model, and the bench under them, where it hides the fewest models that are on the table.
fn bench(view: &View, side: Side, models: ModelSet) -> (Vec<Point>, Rect) {
    let back = if side == Side::South { -1.0 } else { 1.0 };
    let widths = Vec::from_iter(models.iter().map(|model| 2.0 * view.models[model.index()].radius));
    let lay = |share: f64| {
        let middle = view.rules.table().centre() + Point::new(0.0, back * share * view.rules.table_depth);
        let spots = Vec::from_iter(mat::line_up(pose(middle), &widths, Point::new(0.6, 2.0 * back)).map(Pose::centre));
        let reach = spots.iter().map(|spot| middle.x - spot.x).fold(1.2, f64::max) + 1.4;
        let (low, high) = spots.iter().fold((middle.y, middle.y), |(low, high), it| (low.min(it.y), high.max(it.y)));
        (spots, Rect::new(middle.x - reach, low - 1.8, middle.x + reach, high + 1.2))
    };
    let hidden = |share: &f64| {
        let (Rect { min, max }, standing) = (lay(*share).1, view.models.iter().filter(|model| model.is_standing()));
        standing
            .filter(|it| Rect::new(min.x - 1.5, min.y - 1.5, max.x + 1.5, max.y + 1.5).contains(&it.base().bounds()))
            .count()
    };
    lay([0.17, 0.28, 0.38, -0.3].into_iter().min_by_key(hidden).unwrap_or_default())
}

/// A number between a minus and a plus button.
fn stepper(ui: &egui::Ui, rect: egui::Rect, value: &mut u8, [less, more]: [String; 2], barred: Option<Explanation>) {
    let (side, ink) = (rect.height(), if *value > 0 { GOLD } else { TEXT });
    paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, &value.to_string(), theme::bold(18.0), ink);
    if Button::icon_only(icon::MINUS, less)
        .repeats(true)
        .enabled(*value > 0)
        .clicked(ui, rect.with_max_x(rect.left() + side))
    {
        *value -= 1;
    }
    if Button::icon_only(icon::PLUS, more)
        .repeats(true)
        .barred(barred)
        .clicked(ui, rect.with_min_x(rect.right() - side))
    {
        *value += 1;
    }
}

/// What the player holds, in terms of this game's pieces.
#[derive(SystemParam)]
pub struct MatPieces<'w, 's> {
    mat_input: ResMut<'w, MatInput>,
    pieces: Query<'w, 's, (&'static Piece, &'static Footprint)>,
}

#[derive(Clone, Copy)]
struct Held {
    entity: Entity,
    piece: Piece,
    at: Point,
    /// Whether it was let go in this frame.
    dropped: bool,
}

impl MatPieces<'_, '_> {
    fn held(&mut self, view: &View) -> Vec<Held> {
        let pieces = &self.pieces;
        let (held, dropped) =
            self.mat_input.held_on_table(view.rules.table().max, |entity| Some(pieces.get(entity).ok()?.1));
        let held = held.iter().filter_map(|&(entity, pose)| {
            Some(Held { entity, piece: *pieces.get(entity).ok()?.0, at: pose.centre(), dropped })
        });
        held.collect()
    }

    /// Shows a carried piece where the rules would have it.
    fn guide(&mut self, held: &mut Held, to: Point) {
        held.at = to;
        self.mat_input.carried.iter_mut().filter(|(entity, _)| *entity == held.entity).for_each(|it| it.1 = pose(to));
    }

    fn object(&mut self, context: &PanelContext, held: Held, refusal: &Refusal) {
        let (reason, gap) = (context.explain(refusal), refusal.gap());
        self.mat_input.object(&context.canvas, RefusedDrop { token: held.entity, pose: pose(held.at), reason, gap });
    }
}
