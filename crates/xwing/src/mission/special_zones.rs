//! The places outside its zone in which a card lets a ship be set up (X-L51).

use rangeband_geometry::{Gap, Point, Pose, Rect, TOLERANCE};
use serde::{Deserialize, Serialize};

use crate::work::Work;
use crate::{
    Ability, BAND_WIDTH, CardRef, Cue, KeepOut, Phase, Piece, Refusal, Role, Rule, RuleNumber, Scope, Setup, SetupStep,
    Ship, ShipId, View,
};

/// In range bands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anywhere {
    /// In this range of the card's ship, once that is placed.
    Near(u8),
    /// Beyond this range of every enemy that is placed.
    BeyondEnemies(u8),
}

/// Where one card lets a ship be set up, as the table and a draft stand.
#[derive(Clone, Debug, PartialEq)]
pub struct SpecialZone {
    pub card: CardRef,
    /// Some part of the ship must be within its `distance` of this base. With none, the whole table is open.
    pub near: Option<KeepOut>,
    pub keep_out: Vec<KeepOut>,
}

impl View {
    /// Each card that gives the ship such a place, with the ships that it is measured to.
    fn grants(&self, draft: &Setup, piece: Piece) -> Vec<(CardRef, Anywhere, Vec<(ShipId, Pose)>)> {
        let could_be =
            self.phase == Phase::Setup && (self.marks.own_rules | self.marks.other_rules) & Rule::SET_UP != 0;
        let ship = piece.ship().and_then(|it| self.ship(it)).filter(|it| could_be && it.role == Role::Squad);
        let Some(ship) = ship else { return Vec::new() };
        let owners = self.ships.iter().filter(|it| it.side == ship.side && it.is_in_play());
        let held = owners.flat_map(|owner| owner.abilities().map(move |held| (owner, held)));
        held.filter_map(|(owner, held)| {
            let &Ability::Always { rule: Rule::MayDeploy(place), ref on, ref only } = held.ability else { return None };
            let scope = Scope::of(owner, held.card, Cue::about(ship.id));
            (self.all_hold(only, &scope) && self.is_among(ship, on, &scope)).then_some(())?;
            let others = match place {
                Anywhere::Near(_) => vec![(owner.id, self.pose_before(draft, owner, ship)?)],
                Anywhere::BeyondEnemies(_) => {
                    self.flying(ship.side.other()).filter_map(|it| Some((it.id, it.pose?))).collect()
                }
            };
            Some((owner.card_ref(held.card), place, others))
        })
        .collect()
    }

    /// Where one ship stands by the time that another is placed. Those of one draft go in any order that skill allows.
    fn pose_before(&self, draft: &Setup, first: &Ship, later: &Ship) -> Option<Pose> {
        let piece = Piece::Ship(first.id);
        let is_in_turn = first.id != later.id && self.placing_rank(first) <= self.placing_rank(later);
        let is_in_its_zone = |&pose: &Pose| self.check_spot_counting(draft, piece, pose, &Work::default()).is_ok();
        first.pose.or_else(|| draft.pose(piece).filter(|_| is_in_turn).filter(is_in_its_zone))
    }

    pub(crate) fn is_placed_by_skill(&self, ship: &Ship) -> bool {
        let step = self.assignment(Piece::Ship(ship.id)).and_then(|it| self.mission.setup.get(it.step));
        matches!(step, Some(SetupStep::BySkill { .. }))
    }

    /// Of the ships that are confirmed together, those of a lower rank are placed first.
    pub(crate) fn placing_rank(&self, ship: &Ship) -> u8 {
        if self.is_placed_by_skill(ship) { ship.skill } else { 0 }
    }

    pub fn special_zones(&self, draft: &Setup, piece: Piece) -> Vec<SpecialZone> {
        let zone = |(card, place, others): (CardRef, Anywhere, Vec<(ShipId, Pose)>)| {
            let mut bases = others.into_iter().map(|(ship, pose)| KeepOut {
                piece: Piece::Ship(ship),
                outline: self[ship].size().base(pose).points().to_vec(),
                distance: place.distance(),
            });
            match place {
                Anywhere::Near(_) => SpecialZone { card, near: bases.next(), keep_out: Vec::new() },
                Anywhere::BeyondEnemies(_) => SpecialZone { card, near: None, keep_out: bases.collect() },
            }
        };
        self.grants(draft, piece).into_iter().map(zone).collect()
    }

    /// A part of the table that holds most of the zone's places.
    pub(crate) fn bounds_of(&self, zone: &SpecialZone) -> Rect {
        let table = self.table.rect();
        let Some(KeepOut { outline, distance, .. }) = &zone.near else { return table };
        let reach = |sign: f64| {
            let farthest = |of: fn(&Point) -> f64| outline.iter().map(|it| sign * of(it)).fold(f64::MIN, f64::max);
            let [x, y] = [farthest(|it| it.x), farthest(|it| it.y)].map(|it| sign * (it + distance));
            Point::new(x.clamp(0.0, table.max.x), y.clamp(0.0, table.max.y))
        };
        Rect { min: reach(-1.0), max: reach(1.0) }
    }

    /// The card that lets the ship stand there, although its own zone does not.
    pub(crate) fn card_for_spot(&self, draft: &Setup, piece: Piece, pose: Pose) -> Option<CardRef> {
        self.grants(draft, piece).first()?;
        let usual = self.check_spot_counting(draft, piece, pose, &Work::default()).err()?;
        self.check_special_spot(draft, piece, pose, usual).ok()
    }

    /// `usual` is why the piece's own zone refuses the spot. In a special zone a ship may stand on an obstacle.
    pub(super) fn check_special_spot(
        &self,
        draft: &Setup,
        piece: Piece,
        pose: Pose,
        usual: Refusal,
    ) -> Result<CardRef, Refusal> {
        let is_about_its_zone = matches!(
            usual,
            Refusal::OutsideZone { .. } | Refusal::NearEdge { .. } | Refusal::TooClose { .. } | Refusal::TooFar { .. }
        );
        let (mut refusal, Piece::Ship(ship), true) = (usual, piece, is_about_its_zone) else { return Err(usual) };
        for (card, place, others) in self.grants(draft, piece) {
            let (pose, limit) = (self.snapped(piece, pose), place.distance());
            let gap =
                |(other, at): (ShipId, Pose)| (other, self[ship].size().base(pose).gap(&self[other].size().base(at)));
            let near = others.into_iter().map(gap).find(|it: &(_, Gap)| it.1.length <= limit + TOLERANCE);
            match (place, near) {
                (Anywhere::Near(_), None) => {}
                (Anywhere::BeyondEnemies(_), Some((other, gap))) => {
                    let (other, rule) = (Piece::Ship(other), RuleNumber("X-L51"));
                    refusal = Refusal::TooClose { piece, other, gap, limit, rule };
                }
                (Anywhere::Near(_), Some(_)) | (Anywhere::BeyondEnemies(_), None) => {
                    let under = self.lies_on(draft, piece, pose, |it| !matches!(it, Piece::Asteroid(_)));
                    return under.map_or(Ok(card), |other| Err(Refusal::Overlaps { piece, other }));
                }
            }
        }
        Err(refusal)
    }
}

impl Anywhere {
    pub fn bands(self) -> u8 {
        let (Self::Near(bands) | Self::BeyondEnemies(bands)) = self;
        bands
    }

    fn distance(self) -> f64 {
        f64::from(self.bands()) * BAND_WIDTH
    }
}
