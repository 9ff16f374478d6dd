//! Where a model can get to, and each token's `RangeBand` from it.

use std::sync::Arc;

use bevy::prelude::*;
use rangeband_prisoners::{Areas, Band, ModelId, Move, Phase, Planner, View};

use super::Table;
use super::preview::{Piece, Pointer, Preview};
use crate::mat::{RangeBand, Tools};
use crate::table::Fresh;

/// The bands of this game. A token that has none is beyond a run.
pub const CONTACT: u8 = 0;
pub const WALK: u8 = 1;
pub const RUN: u8 = 2;

/// Worked out once when a model is picked up, and not for each position of the drag.
pub struct Reach {
    pub model: ModelId,
    pub planner: Planner,
    pub areas: Areas,
    /// The cheapest way into contact with each enemy and cage that it can get to, nearest first.
    pub contacts: Vec<(Piece, Move)>,
    bands: Vec<(Piece, Band)>,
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

    fn band(&self, piece: Piece) -> Option<u8> {
        match self.bands.iter().find(|(banded, _)| *banded == piece)?.1 {
            Band::Contact => Some(CONTACT),
            Band::Walk => Some(WALK),
            Band::Run => Some(RUN),
            Band::Beyond => None,
        }
    }
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(Fresh::<Option<Arc<Reach>>>::default());
}

/// Shows the reach of the model that is pointed at, friend or enemy.
pub fn inspect_reach(
    table: Res<Table>,
    tools: Res<Tools>,
    pointer: Res<Pointer>,
    mut preview: ResMut<Preview>,
    mut inspected: ResMut<Fresh<Option<Arc<Reach>>>>,
) {
    let view = table.view();
    let is_asked = tools.bands || preview.focus.is_none() && view.phase == Phase::Activations;
    let pointed = pointer.hovered_model().filter(|&model| is_asked && Some(model) != preview.focus);
    let Some(model) = pointed.filter(|_| table.decision().is_some()) else { return };
    let inspected = inspected.get(&table, |_| None);
    if inspected.as_ref().is_none_or(|reach| reach.model != model) {
        *inspected = view.planner(model).map(|planner| Reach::new(view, model, planner, None));
    }
    preview.reach = inspected.clone().or(preview.reach.take());
}

pub fn update_range_bands(preview: Res<Preview>, mut pieces: Query<(&Piece, &mut RangeBand)>) {
    for (&piece, mut bands) in &mut pieces {
        let plain = preview.reach.as_ref().and_then(|reach| reach.band(piece));
        bands.set_if_neq(RangeBand { plain, in_arc: None });
    }
}
