//! One panel for each kind of decision. Each turns clicks and drops into a command, and says what to preview.

mod actions;
mod activate;
mod aiming;
mod choice;
mod choose_model;
mod confirm;
mod deploy;
mod follow_up;
mod guess;
mod plan;
mod prisoners;
mod strip;
mod terraform;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Entity, IntoScheduleConfigs, Query, ResMut};
use rangeband_geometry::Point;
use rangeband_mat::{Footprint, MatInput, RefusedDrop};
use rangeband_prisoners::{Decision, ModelId, ModelSet, Prisoners, Refusal, Side, View};
use rangeband_text::Explanation;

pub use self::guess::show_guesses;
pub use self::terraform::price as terrain_price;

use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::scene::pieces::pose;
use crate::games::prisoners::window::tone;
use crate::narration::Narrator;
use crate::table;

use crate::table::panels::layout::Prompt;
use crate::table::{PerDecision, SystemChain};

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
    commands.insert_resource(PerDecision::<deploy::InHand>::default());
    commands.insert_resource(guess::Guesses::default());
    commands.insert_resource(PerDecision::<choice::Answer>::default());
    commands.insert_resource(PerDecision::<activate::ActivationDraft>::default());
}

type PanelContext<'w> = table::PanelContext<'w, Prisoners, Preview, PointedAt>;

fn explain(view: &View, refusal: &Refusal) -> Explanation {
    Prisoners::explain(view, refusal)
}

impl PanelContext<'_> {
    fn side_due(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.due()?;
        Some((Side::of(seat)?, decision.clone()))
    }

    fn ask(&mut self, side: Side, text: String, hint: String) {
        self.layout.prompt(Prompt { who: Some((text::side_name(side), tone(side))), text, hint });
    }

    /// Puts on the mat those of the models that have a place, and the one that is being dragged from its roster.
    fn lay_out(&mut self, models: ModelSet, place: impl Fn(ModelId) -> Option<Point>) {
        let lifted = |model| self.pointer.lifted.filter(|&(lifted, _)| lifted == model).map(|(_, at)| at);
        let loose = models.iter().filter_map(|model| Some((Piece::Model(model), place(model).or(lifted(model))?)));
        self.preview.loose = loose.collect();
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

    /// A click on the bare table, as a drop there of a model that is still in its roster.
    fn clicked(context: &PanelContext, model: Option<ModelId>) -> Option<Held> {
        let at = context.pointer.clicked_at.filter(|_| context.pointer.clicked_model().is_none())?;
        Some(Held { entity: Entity::PLACEHOLDER, piece: Piece::Model(model?), at, dropped: true })
    }

    fn object(&mut self, context: &mut PanelContext, held: Held, refusal: &Refusal) {
        // A model that goes back to its roster leaves nothing on the mat for the reason to point at.
        if held.dropped && (held.entity == Entity::PLACEHOLDER || context.pointer.lifted.is_some()) {
            return context.refuse(refusal);
        }
        let (reason, gap) =
            (explain(context.view(), refusal), refusal.gap().filter(|_| !context.table.is_real_table()));
        self.mat_input.object(&context.canvas, RefusedDrop { token: held.entity, pose: pose(held.at), reason, gap });
    }
}
