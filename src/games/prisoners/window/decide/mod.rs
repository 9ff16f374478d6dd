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
use bevy_egui::egui::{self, Align2, Shape, Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose, Rect};
use rangeband_prisoners::{Decision, ModelId, ModelSet, Prisoners, Refusal, Side, View};

use super::pieces::pose;
use super::preview::{Piece, Pointer, Preview};
use super::tone;
use crate::games::prisoners::words;
use crate::log::{Narrator, Reason};
use crate::mat::{self, Footprint, Hand, Objection};
use crate::overlay::dock::Dock;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, GOLD, MUTED, TEXT};
use crate::overlay::{Button, paint};
use crate::table::{self, Chain, Fresh};
use crate::words::say;

/// The height of the row in which Push is set.
const PUSH_ROW: f32 = 42.0;

pub fn systems() -> Chain {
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
    commands.insert_resource(Fresh::<terraform::Bids>::default());
    commands.insert_resource(Fresh::<terraform::Site>::default());
    commands.insert_resource(Fresh::<prisoners::Pick>::default());
    commands.insert_resource(Fresh::<deploy::Draft>::default());
    commands.insert_resource(Fresh::<choice::Answer>::default());
    commands.insert_resource(Fresh::<activate::Activating>::default());
}

type Desk<'w> = table::Desk<'w, Prisoners, Preview, Pointer>;

/// The words round a panel.
#[derive(Default)]
struct Ask {
    prompt: String,
    hint: String,
    title: String,
    /// At the right of the title.
    byline: String,
    /// A few lines under the title.
    text: String,
}

impl Desk<'_> {
    fn side_due(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.due()?;
        Some((Side::of(seat)?, decision.clone()))
    }

    fn open_dock(&mut self, side: Side, ask: Ask, height: f32) -> Dock {
        let prompt = Prompt { who: Some((words::side_name(side), tone(side))), text: ask.prompt, hint: ask.hint };
        let dock = Dock::open(self.canvas.ui("dock"), &mut self.frame, &prompt, &ask.title, &ask.text, height);
        let byline = paint::line(dock.ui.painter(), &ask.byline, theme::medium(13.5), TEXT, dock.byline.width());
        let byline = paint::put(dock.ui.painter(), dock.byline.right_center(), Align2::RIGHT_CENTER, byline);
        paint::describe(&dock.ui, byline, "byline", &ask.byline);
        dock
    }

    fn explain(&self, refusal: &Refusal) -> Reason {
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
    fn set_push(&self, dock: &mut Dock, side: Side, push: &mut u8, barred: Option<Refusal>) {
        let (row, view) = (paint::cut_top(&mut dock.room, PUSH_ROW - 8.0, 8.0), self.view());
        let (painter, ink) = (dock.ui.painter(), if barred.is_some() { MUTED } else { GOLD });
        let label = say!("pw-push");
        let label = paint::line(painter, &label, theme::regular(13.5), MUTED, row.width() - 128.0);
        let label = paint::put(painter, row.right_center() - vec2(110.0, 0.0), Align2::RIGHT_CENTER, label);
        let sign = paint::polygon_round(label.left_center() - vec2(11.0, 0.0), 6.0, 4);
        painter.add(Shape::convex_polygon(sign, ink, Stroke::NONE));
        let more = barred.or(view.check_push(side, *push + 1).err()).map(|refusal| self.explain(&refusal));
        let names = [say!("pw-push-less"), say!("pw-push-more", cost = view.rules.push_cost)];
        stepper(&dock.ui, row.with_min_x(row.right() - 102.0), push, names, more);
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
fn stepper(ui: &egui::Ui, rect: egui::Rect, value: &mut u8, [less, more]: [String; 2], barred: Option<Reason>) {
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

/// The hand, in terms of this game's pieces.
#[derive(SystemParam)]
pub struct Grasp<'w, 's> {
    hand: ResMut<'w, Hand>,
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

impl Grasp<'_, '_> {
    fn held(&mut self, view: &View) -> Vec<Held> {
        let pieces = &self.pieces;
        let (held, dropped) =
            self.hand.held_on_table(view.rules.table().max, |entity| Some(pieces.get(entity).ok()?.1));
        let held = held.iter().filter_map(|&(entity, pose)| {
            Some(Held { entity, piece: *pieces.get(entity).ok()?.0, at: pose.centre(), dropped })
        });
        held.collect()
    }

    /// Shows a carried piece where the rules would have it.
    fn guide(&mut self, held: &mut Held, to: Point) {
        held.at = to;
        self.hand.carried.iter_mut().filter(|(entity, _)| *entity == held.entity).for_each(|it| it.1 = pose(to));
    }

    fn object(&mut self, desk: &Desk, held: Held, refusal: &Refusal) {
        let (reason, gap) = (desk.explain(refusal), refusal.gap());
        self.hand.object(&desk.canvas, Objection { token: held.entity, pose: pose(held.at), reason, gap });
    }
}
