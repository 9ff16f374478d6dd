//! Where a model can get to, and each token's `RangeBand` from it.

use std::sync::Arc;

use bevy::prelude::*;
use rangeband_mat::{Measure, RangeBand, Tools};
use rangeband_prisoners::{Areas, ContactReach, ModelId, Move, Phase, Planner, View};

use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::table::PerDecision;

/// Worked out once when a model is picked up, and not for each position of the drag.
pub struct Reach {
    pub model: ModelId,
    pub planner: Planner,
    pub areas: Areas,
    /// The cheapest way into contact with each enemy and cage that it can get to, nearest first.
    pub contacts: Vec<(Piece, Move)>,
    bands: Vec<(Piece, ContactReach)>,
}

impl Reach {
    /// `leash` shortens the drag and the shading. Contacts beyond it stay on offer, for another action.
    pub fn new(view: &View, model: ModelId, planner: Planner, leash: Option<f64>) -> Arc<Self> {
        let enemies = view.models_of(view.models[model.index()].side.other()).filter(|enemy| enemy.is_standing());
        let enemies = enemies.filter_map(|enemy| Some((Piece::Model(enemy.id), planner.to_model(enemy.id)?)));
        let cages = view.cages.iter().filter_map(|cage| Some((Piece::Cage(cage.id), planner.to_cage(cage.id)?)));
        let mut contacts = Vec::from_iter(enemies.chain(cages));
        contacts.sort_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost));
        let band = |&(piece, _): &(Piece, Move)| Some((piece, planner.band(piece.thing()?)));
        let bands = contacts.iter().filter_map(band).collect();
        let planner = planner.within(leash.unwrap_or(planner.allowance()));
        Arc::new(Self { model, areas: planner.areas(), planner, contacts, bands })
    }

    fn band(&self, piece: Piece) -> Option<Measure> {
        match self.bands.iter().find(|(banded, _)| *banded == piece)?.1 {
            ContactReach::Contact => Some(Measure::Contact),
            ContactReach::Walk => Some(Measure::Walk),
            ContactReach::Run => Some(Measure::Run),
            ContactReach::Beyond => None,
        }
    }
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(PerDecision::<Option<Arc<Reach>>>::default());
}

/// Shows the reach of the model that is pointed at, friend or enemy.
pub fn inspect_reach(
    table: Res<Table>,
    tools: Res<Tools>,
    pointer: Res<PointedAt>,
    mut preview: ResMut<Preview>,
    mut inspected: ResMut<PerDecision<Option<Arc<Reach>>>>,
) {
    let view = table.view();
    let is_asked = tools.bands || preview.focus.is_none() && view.phase == Phase::Activations;
    let pointed = pointer.hovered_model().filter(|&model| is_asked && Some(model) != preview.focus);
    let Some(model) = pointed.filter(|_| table.decision().is_some() && !table.is_real_table()) else { return };
    let inspected = inspected.get(&table, |_| None);
    if inspected.as_ref().is_none_or(|reach| reach.model != model) {
        *inspected = view.planner(model).map(|planner| Reach::new(view, model, planner, None));
    }
    preview.runs |= inspected.is_some();
    preview.reach = inspected.clone().or(preview.reach.take());
}

pub fn update_range_bands(preview: Res<Preview>, mut pieces: Query<(&Piece, &mut RangeBand)>) {
    for (&piece, mut bands) in &mut pieces {
        bands.set_if_neq(RangeBand(preview.reach.as_ref().and_then(|reach| reach.band(piece))));
    }
}
