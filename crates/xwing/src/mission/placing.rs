//! The steps of a set-up: who places what next, and whether a whole set-up is legal (X-56, X-58, X-N2).

use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::script::is_default;
use crate::work::Work;
use crate::{
    Amount, AsteroidId, Limit, MarkerId, ObjectState, Piece, Refusal, Role, RuleNumber, Setup, Ship, ShipId, ShipSet,
    ShipState, Side, TableEdge, View,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SetupStep {
    /// One at a time.
    Asteroids {
        /// The side that places the first. With none, it is the one with initiative.
        #[serde(default, skip_serializing_if = "is_default")]
        first: Option<Side>,
        /// That side places them all, in place of taking turns.
        #[serde(default, skip_serializing_if = "is_default")]
        alone: bool,
        zone: Vec<Limit>,
    },
    /// The side without initiative picks its edge, if there are asteroids and nothing is fixed.
    ChooseEdge,
    /// Both squads, from the lowest skill to the highest.
    BySkill { rebel: Vec<Limit>, imperial: Vec<Limit> },
    /// One side rearranges these pieces until it confirms them together.
    Place {
        side: Side,
        pieces: Vec<Placing>,
        /// The roles that it gives to the ships placed, and to how many.
        #[serde(default, skip_serializing_if = "is_default")]
        markers: Vec<(String, Amount)>,
        #[serde(default, skip_serializing_if = "is_default")]
        rule: RuleNumber,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub what: Pieces,
    pub zone: Vec<Limit>,
    /// The zone of the second half of these ships or objects, if it is another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_half: Vec<Limit>,
    /// The edge that they must point at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<TableEdge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pieces {
    Squad,
    TokenShip(String),
    Objects(String),
}

/// The step in which a piece is placed, by whom, and how.
#[derive(Clone, Copy)]
pub(crate) struct Assignment<'a> {
    pub step: usize,
    pub side: Side,
    pub zone: &'a [Limit],
    /// The heading that it must have.
    pub heading: Option<f64>,
}

impl Setup {
    pub fn pose(&self, piece: Piece) -> Option<Pose> {
        self.pieces.iter().find(|placed| placed.0 == piece).map(|placed| placed.1)
    }

    /// Puts a piece in the draft, or moves it.
    pub fn place(&mut self, piece: Piece, pose: Pose) {
        match self.pieces.iter_mut().find(|placed| placed.0 == piece) {
            Some(placed) => placed.1 = pose,
            None => self.pieces.push((piece, pose)),
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = (ShipId, Pose)> + Clone {
        self.pieces.iter().filter_map(|&(piece, pose)| Some((piece.ship()?, pose)))
    }

    /// The ships that are given this marker.
    pub fn holders(&self, marker: MarkerId) -> impl Iterator<Item = ShipId> + Clone {
        self.markers.iter().filter(move |given| given.0 == marker).map(|given| given.1)
    }
}

impl View {
    pub(crate) fn assignment(&self, piece: Piece) -> Option<Assignment<'_>> {
        let (mission, ship) = (&*self.mission, piece.ship().and_then(|ship| self.ship(ship)));
        if let Some(&Ship { side, role: Role::Reinforcement, .. }) = ship {
            let zone = &mission.side(side).reinforcements.as_ref()?.zone;
            return Some(Assignment { step: mission.setup.len(), side, zone, heading: None });
        }
        let in_squad = ship.filter(|ship| ship.role == Role::Squad).map(|ship| ship.side);
        mission.setup.iter().enumerate().find_map(|(step, it)| match it {
            SetupStep::Asteroids { first, zone, .. } => {
                let side = first.unwrap_or(self.sides_in_order()[0]);
                matches!(piece, Piece::Asteroid(_)).then_some(Assignment { step, side, zone, heading: None })
            }
            SetupStep::ChooseEdge => None,
            SetupStep::BySkill { rebel, imperial } => {
                in_squad.map(|side| Assignment { step, side, zone: [rebel, imperial][side.index()], heading: None })
            }
            &SetupStep::Place { side, ref pieces, .. } => {
                pieces.iter().find_map(|Placing { what, zone, second_half, facing }| {
                    let is_listed = match (what, piece) {
                        (Pieces::Squad, _) => in_squad == Some(side),
                        (Pieces::TokenShip(id), _) => ship.is_some_and(|it| {
                            matches!(it.role, Role::Token(_)) && rangeband_core::same_word(&it.pilot.id, id)
                        }),
                        (Pieces::Objects(id), Piece::Object(object)) => rangeband_core::same_word(
                            &mission.objects[usize::from(self.objects.get(object.index())?.kind)].id,
                            id,
                        ),
                        (Pieces::Objects(_), _) => false,
                    };
                    is_listed.then_some(())?;
                    let zone = if second_half.is_empty() || self.is_in_first_half(piece) { zone } else { second_half };
                    let is_disc = matches!(piece, Piece::Object(id) if self.kind_of(id).length.is_none());
                    let heading = facing.map(|edge| edge.opposite().inwards()).or(is_disc.then_some(0.0));
                    Some(Assignment { step, side, zone, heading })
                })
            }
        })
    }

    /// Of its squad, or of the objects of its kind.
    fn is_in_first_half(&self, piece: Piece) -> bool {
        let is_like = |other: &Piece| match (piece, *other) {
            (Piece::Ship(one), Piece::Ship(other)) => {
                (self[one].side, self[one].role) == (self[other].side, self[other].role)
            }
            (Piece::Object(one), Piece::Object(other)) => {
                self.objects[one.index()].kind == self.objects[other.index()].kind
            }
            _ => false,
        };
        let like = || self.all_pieces().filter(is_like);
        2 * like().take_while(|&other| other != piece).count() < like().count()
    }

    pub fn limits_on(&self, piece: Piece) -> &[Limit] {
        self.assignment(piece).map_or(&[], |it| it.zone)
    }

    /// The heading of a piece that has no choice of one.
    pub fn fixed_facing(&self, piece: Piece) -> Option<f64> {
        self.assignment(piece)?.heading
    }

    /// The ships and objects that are yet to be placed, in the order that they will be, with their step and side.
    pub(crate) fn waiting(&self) -> Vec<(Piece, usize, Side)> {
        let objects = self.objects.iter().filter(|it| it.state == ObjectState::Waiting).map(|it| Piece::Object(it.id));
        let ships = self.ships.iter().filter(|it| it.state == ShipState::Waiting).map(|it| Piece::Ship(it.id));
        let mut waiting = Vec::from_iter(
            objects.chain(ships).filter_map(|piece| self.assignment(piece).map(|it| (piece, it.step, it.side))),
        );
        waiting.sort_by_key(|&(piece, step, side)| match (self.mission.setup.get(step), piece) {
            (Some(SetupStep::BySkill { .. }), Piece::Ship(ship)) => {
                (step, self[ship].skill, side != self.sides_in_order()[0])
            }
            // A token has the less choice of where to stand.
            (_, Piece::Ship(ship)) => (step, 1 + u8::from(self[ship].role == Role::Squad), false),
            _ => (step, 0, false),
        });
        waiting
    }

    /// The step of the side's next set-up, and what it places in it.
    pub(crate) fn next_group(&self, side: Side) -> (Option<&SetupStep>, Vec<Piece>) {
        let mut waiting = self.waiting().into_iter().skip_while(|it| it.2 != side).peekable();
        let step = waiting.peek().map_or(0, |it| it.1);
        (self.mission.setup.get(step), waiting.take_while(|it| (it.1, it.2) == (step, side)).map(|it| it.0).collect())
    }

    /// What the side's next set-up places.
    pub fn pieces(&self, side: Side) -> Vec<Piece> {
        self.next_group(side).1
    }

    /// The roles that it gives, each with the number of ships. A squad of fewer ships has fewer (X-M39).
    pub fn roles_due(&self, side: Side) -> Vec<(MarkerId, u8)> {
        let (Some(SetupStep::Place { markers, .. }), pieces) = self.next_group(side) else { return Vec::new() };
        let ships = self.role_takers(&pieces).len() as u8;
        let due = markers
            .iter()
            .filter_map(|(id, count)| Some((self.mission.marker(id)?, self.mission.whole(count).min(ships))));
        due.filter(|&(_, count)| count > 0).collect()
    }

    /// The ships among these pieces that can be given a role.
    pub fn role_takers(&self, pieces: &[Piece]) -> ShipSet {
        pieces.iter().filter_map(|piece| piece.ship()).filter(|&ship| self[ship].role == Role::Squad).collect()
    }

    /// Checks a piece of a draft against the table and the rest of the draft.
    pub fn check_piece(&self, draft: &Setup, piece: Piece) -> Result<(), Refusal> {
        self.check_spot(draft, piece, draft.pose(piece).ok_or(Refusal::NotPlacedOnce { piece })?)
    }

    /// Whether a set-up is legal but for the pieces that it lacks.
    pub(crate) fn is_draft(&self, side: Side, setup: &Setup) -> bool {
        let whole = self.check_setup(side, setup);
        if !matches!(whole, Err(Refusal::NotPlacedOnce { .. })) {
            return whole.is_ok();
        }
        let placed = Vec::from_iter(self.pieces(side).into_iter().filter(|&piece| setup.pose(piece).is_some()));
        placed.len() == setup.pieces.len()
            && self.check_roles(side, setup).is_ok()
            && placed.iter().all(|&piece| self.check_piece(setup, piece).is_ok())
    }

    /// Checks a whole set-up, as confirming it would.
    pub fn check_setup(&self, side: Side, setup: &Setup) -> Result<(), Refusal> {
        let (pieces, roles) = (self.pieces(side), self.roles_due(side));
        let takers = self.role_takers(&pieces);
        let is_due =
            |&(marker, ship): &(MarkerId, ShipId)| takers.contains(ship) && roles.iter().any(|due| due.0 == marker);
        if !(setup.pieces.iter().all(|placed| pieces.contains(&placed.0)) && setup.markers.iter().all(is_due)) {
            return Err(Refusal::NotAnOption);
        }
        if let Some(&piece) = pieces.iter().find(|&&piece| setup.pieces.iter().filter(|it| it.0 == piece).count() != 1)
        {
            return Err(Refusal::NotPlacedOnce { piece });
        }
        if !setup.pieces.iter().all(|placed| placed.1.is_finite()) {
            return Err(Refusal::NotANumber);
        }
        pieces.iter().try_for_each(|&piece| self.check_piece(setup, piece))?;
        self.check_roles(side, setup)?;
        self.with_the_rest(setup).map(drop).ok_or(Refusal::NoRoomLeft)
    }

    fn check_roles(&self, side: Side, setup: &Setup) -> Result<(), Refusal> {
        self.roles_due(side).into_iter().try_for_each(|(marker, wanted)| {
            let found = ShipSet::from_iter(setup.holders(marker)).len() as u8;
            let is_right = found == wanted && setup.holders(marker).count() == usize::from(wanted);
            is_right.then_some(()).ok_or(Refusal::RoleCount { marker, wanted, found })
        })
    }

    pub fn check_asteroid(&self, id: AsteroidId, pose: Pose) -> Result<(), Refusal> {
        self.check_asteroid_counting(id, pose, &Work::default())
    }

    /// The work is only counted. Its limit does not change the answer.
    pub(super) fn check_asteroid_counting(&self, id: AsteroidId, pose: Pose, work: &Work) -> Result<(), Refusal> {
        let piece = Piece::Asteroid(id);
        self.check_spot(&Setup::default(), piece, pose)?;
        let reach = self.asteroids[id.index()].radius;
        let covers = |zone: &rangeband_geometry::Rect| {
            (zone.min.x - reach..=zone.max.x + reach).contains(&pose.x)
                && (zone.min.y - reach..=zone.max.y + reach).contains(&pose.y)
        };
        let mut later = self.waiting();
        later.dedup_by(|one, other| std::ptr::eq(self.limits_on(one.0), self.limits_on(other.0)));
        let is_in_the_way = later.iter().any(|&(other, ..)| {
            self.minds(other, piece) || (other.ship().is_some() && self.allowed(other).iter().any(covers))
        });
        if is_in_the_way
            && self.with_the_rest_counting(&Setup { pieces: vec![(piece, pose)], markers: Vec::new() }, work).is_none()
        {
            return Err(Refusal::NoRoomLeft);
        }
        Ok(())
    }
}
