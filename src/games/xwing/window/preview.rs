//! What the panels want shown on the mat in this frame, and what the player is pointing at.

use std::sync::Arc;

use bevy::prelude::*;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::MatInput;
use rangeband_xwing::{
    Colour, Flight, Forecast, Manoeuvre, MarkerId, Piece, Quadrant, Ship, ShipId, Shot, Side, TableEdge, View, Weapon,
    Zones,
};

use super::panels::decide::DialFace;
use super::panels::pinned::Scouting;
use super::panels::rolls::KnownOdds;
use super::planning::fan::MoveFan;
use super::planning::friends::PlannedMove;
use super::planning::guesses::JudgedGuesses;
use super::scene::pieces::Shows;
use crate::table::panels::odds::Odds;

/// Filled anew in each frame by the panel of the decision at hand, so it never outlives a secret.
#[derive(Resource, Default)]
pub struct Preview {
    /// The ship that the decision is about.
    pub focus: Option<ShipId>,
    /// The pieces that a click would choose.
    pub offered: Vec<Piece>,
    /// Pieces that are being set up, and whether each has been put in its zone.
    pub drafted: Vec<(Piece, Pose, bool)>,
    /// The roles that the set-up gives.
    pub drafted_roles: Vec<(MarkerId, ShipId)>,
    /// Where this ship's mobile arc would be turned to.
    pub mobile_arc: Option<(ShipId, Quadrant)>,
    pub zones: Option<Zones>,
    /// The edge that this side would take in a dogfight.
    pub edge: Option<(TableEdge, Side)>,
    /// The dial that is being set, for that ship's card.
    pub dial: Option<(ShipId, DialFace)>,
    /// Where that dial can take its ship.
    pub fan: Option<Arc<MoveFan>>,
    /// The side's other moves that are settled.
    pub planned: Vec<PlannedMove>,
    /// Where the pinned enemy can go.
    pub places: Option<(ShipId, Vec<Place>)>,
    /// Where a player at a real table expects these ships to end.
    pub guesses: Vec<(ShipId, Point)>,
    pub ghost: Option<Ghost>,
    /// Where a bomb would land.
    pub drop: super::scene::drops::DropPreview,
    /// Other moves to outline, such as the boosts not chosen.
    pub plans: Vec<(ShipId, Flight)>,
    /// The two ends of each stretch that a barrel roll can end in.
    pub rails: Vec<[Pose; 2]>,
    /// Whose range is being measured, and with which weapon's arc. With none, it is all round.
    pub measuring: Option<(ShipId, Option<Weapon>)>,

    pub shot: Option<Shot>,
    pub odds: Option<Odds>,
    /// Only this outlasts the frame. Nothing is drawn from it unless a panel asks again.
    pub known_odds: KnownOdds,
}

impl Preview {
    /// The markers that the ship carries or is given in the set-up, and how many of each.
    pub fn markers_of(&self, view: &View, ship: &Ship) -> Vec<(MarkerId, u8)> {
        let all = (0..view.mission.markers.len() as u8).map(MarkerId);
        let count =
            |marker: MarkerId| ship.markers[marker.index()].max(self.drafted_roles.contains(&(marker, ship.id)).into());
        all.map(|marker| (marker, count(marker))).filter(|&(_, count)| count > 0).collect()
    }

    /// The first of those markers that is a role.
    pub fn role_of(&self, view: &View, ship: &Ship) -> Option<MarkerId> {
        self.markers_of(view, ship)
            .into_iter()
            .map(|it| it.0)
            .find(|marker| !view.mission.markers[marker.index()].stacks)
    }
}

/// Where a ship would end up.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub ship: ShipId,
    pub flight: Flight,
    pub manoeuvre: Option<(Manoeuvre, Colour)>,
    pub warning: Option<String>,
    /// It leaves the table by an exit of the mission.
    pub escapes: bool,
    pub draggable: bool,
}

/// One place where the pinned enemy could end.
pub struct Place {
    pub forecast: Forecast,
    /// Known only with the coach's help.
    pub chance: Option<f64>,
    /// Whether it is one of the likeliest few.
    pub is_likely: bool,
    /// Whether it is in the ghost's arc.
    pub is_in_arc: bool,
}

/// A piece is the same piece on the mat and on its card.
#[derive(Resource, Default)]
pub struct PointedAt {
    pub hovered: Option<Piece>,
    pub clicked: Option<Piece>,
}

impl PointedAt {
    pub fn hovered_ship(&self) -> Option<ShipId> {
        self.hovered?.ship()
    }

    pub fn clicked_ship(&self) -> Option<ShipId> {
        self.clicked?.ship()
    }
}

/// What the player does on a dial. The card that shows the dial leaves it here for the planning panel.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct DialPointer {
    pub hovered: Option<Manoeuvre>,
    pub clicked: Option<Manoeuvre>,
}

/// The enemy whose possible moves are shown. Only the planning panel changes it.
#[derive(Resource, Default)]
pub struct Pinned(pub Option<ShipId>);

pub fn reset(mut commands: Commands) {
    commands.insert_resource(DialPointer::default());
    commands.insert_resource(Pinned::default());
    commands.insert_resource(Scouting::default());
    commands.insert_resource(JudgedGuesses::default());
    commands.insert_resource(Preview::default());
    commands.insert_resource(PointedAt::default());
}

pub fn begin_frame(mat_input: Res<MatInput>, pieces: Query<&Shows>, mut pointer: ResMut<PointedAt>) {
    let piece = |entity: Option<Entity>| Some(pieces.get(entity?).ok()?.0);
    *pointer = PointedAt { hovered: piece(mat_input.hovered), clicked: piece(mat_input.clicked) };
}

pub fn clear_preview(mut preview: ResMut<Preview>) {
    *preview = Preview { known_odds: std::mem::take(&mut preview.known_odds), ..Preview::default() };
}
