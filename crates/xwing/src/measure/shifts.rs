//! The ways in which a ship can boost, roll or decloak, with the templates that its cards give it (X-L20).

use arrayvec::ArrayVec;
use rangeband_geometry::Point;

use crate::{
    Action, BarAction, Bearing, CardRef, Flank, Flight, OtherRoll, OtherTemplate, Refusal, Reposition, RollTemplate,
    Rule, Ship, ShipId, TemplateUse, View,
};

impl Action {
    /// Whether it is a boost or a barrel roll.
    pub fn is_shift(self) -> bool {
        matches!(self, Self::BarrelRoll { .. } | Self::OtherRoll(_) | Self::Boost(_))
    }

    /// The same flank and template, slid neither forwards nor back.
    #[must_use]
    pub fn way(self) -> Self {
        match self {
            Self::BarrelRoll { flank, .. } => Self::BarrelRoll { flank, offset: 0.0 },
            Self::OtherRoll(roll) => Self::OtherRoll(OtherRoll { start: 0, end: 0, ..roll }),
            other => other,
        }
    }

    /// That of a barrel roll.
    pub fn flank(self) -> Option<Flank> {
        if let Self::BarrelRoll { flank, .. } | Self::OtherRoll(OtherRoll { flank, .. }) = self {
            Some(flank)
        } else {
            None
        }
    }
}

impl View {
    /// Whether a player is deciding how a tractor beam moves it (X-L28).
    pub fn is_pushed(&self, ship: ShipId) -> bool {
        self.pushed.is_some_and(|it| it.0 == ship)
    }

    /// The card that gives the ship this template, and its terms. A card that says "must" comes first.
    pub(crate) fn template_use(&self, ship: &Ship, template: OtherTemplate) -> Option<(CardRef, TemplateUse)> {
        let mut found = None;
        if self.may_have(ship, Rule::TEMPLATE) {
            self.each_rule(ship, Rule::TEMPLATE, None, |card, rule| match *rule {
                Rule::Template(it, terms) if it == template && (found.is_none() || terms == TemplateUse::Must) => {
                    found = Some((card, terms))
                }
                _ => {}
            });
        }
        found
    }

    /// The template that a card would have to give for this way, unless it is the usual one.
    fn template_for(&self, ship: ShipId, way: Action) -> Option<OtherTemplate> {
        let is_decloak = self.decloaking == Some(ship);
        match way {
            Action::OtherRoll(OtherRoll { template: RollTemplate::Long, .. }) => Some(OtherTemplate::LongRoll),
            Action::OtherRoll(_) | Action::Boost(Bearing::BankLeft | Bearing::BankRight) if is_decloak => {
                Some(OtherTemplate::BankedDecloak)
            }
            Action::OtherRoll(_) => Some(OtherTemplate::BankedRoll),
            Action::Boost(Bearing::TurnLeft | Bearing::TurnRight) => Some(OtherTemplate::TurningBoost),
            _ => None,
        }
    }

    /// The card by which the ship shifts in this way, if it needs one.
    pub fn card_for_shift(&self, ship: ShipId, way: Action) -> Option<(CardRef, TemplateUse)> {
        self.template_use(self.ship(ship)?, self.template_for(ship, way)?)
    }

    /// Each boost that the ship has a template for, or else each barrel roll, from the left.
    pub fn shift_ways(&self, id: ShipId, kind: BarAction) -> ArrayVec<Action, 8> {
        if self.is_pushed(id) {
            let rolls = Flank::BOTH.map(|flank| Action::BarrelRoll { flank, offset: 0.0 });
            return ArrayVec::from_iter(
                if kind == BarAction::Boost { &[Action::Boost(Bearing::Straight)][..] } else { &rolls }.iter().copied(),
            );
        }
        let is_decloak = self.decloaking == Some(id);
        let terms = |template| self.ship(id).and_then(|ship| self.template_use(ship, template)).map(|it| it.1);
        let (mut ways, must) = (ArrayVec::new(), Some(TemplateUse::Must));
        if kind == BarAction::Boost {
            let other = terms(if is_decloak { OtherTemplate::BankedDecloak } else { OtherTemplate::TurningBoost });
            let has = |bearing| match bearing {
                Bearing::Straight => other != must,
                Bearing::BankLeft | Bearing::BankRight if is_decloak => other.is_some(),
                Bearing::BankLeft | Bearing::BankRight => other != must,
                _ => other.is_some() && !is_decloak,
            };
            ways.extend(Bearing::PLAIN.into_iter().filter(|&it| has(it)).map(Action::Boost));
            return ways;
        }
        let banked = terms(if is_decloak { OtherTemplate::BankedDecloak } else { OtherTemplate::BankedRoll });
        let long = terms(OtherTemplate::LongRoll).filter(|_| !is_decloak && banked != must);
        if banked != must && long != must {
            ways.extend(Flank::BOTH.map(|flank| Action::BarrelRoll { flank, offset: 0.0 }));
        }
        for (template, terms) in
            [(RollTemplate::Long, long), (RollTemplate::Forward, banked), (RollTemplate::Backward, banked)]
        {
            let roll = |flank| Action::OtherRoll(OtherRoll { flank, template, start: 0, end: 0 });
            ways.extend(terms.into_iter().flat_map(|_| Flank::BOTH.map(roll)));
        }
        ways
    }

    /// A boost or a barrel roll as it would be made. `None` for any other action, and for a template that it lacks.
    pub fn reposition(&self, ship: ShipId, action: Action) -> Option<Reposition> {
        let kind = if action.flank().is_some() { BarAction::BarrelRoll } else { BarAction::Boost };
        self.shift_ways(ship, kind).contains(&action.way()).then_some(())?;
        match action {
            Action::BarrelRoll { flank, offset } => self.barrel_roll(ship, flank, offset),
            Action::OtherRoll(roll) => self.other_roll(ship, roll),
            Action::Boost(bearing) => self.boost(ship, bearing),
            _ => None,
        }
    }

    /// The move of a boost or a barrel roll, or what forbids it.
    pub(crate) fn shift_of(&self, ship: ShipId, action: Action) -> Result<Flight, Refusal> {
        let is_a_number = !matches!(action, Action::BarrelRoll { offset, .. } if !offset.is_finite());
        let missing = if is_a_number { Refusal::NotAnOption } else { Refusal::NotANumber };
        let Reposition { flight, barred } = self.reposition(ship, action).ok_or(missing)?;
        barred.map_or(Ok(flight), Err)
    }

    /// A legal shift of this way, near its middle, or else what blocks the middle.
    pub fn some_shift(&self, ship: ShipId, way: Action) -> Result<Action, Refusal> {
        match way {
            Action::BarrelRoll { flank, .. } => Ok(Action::BarrelRoll { flank, offset: self.some_roll(ship, flank)? }),
            Action::OtherRoll(roll) => self.some_other_roll(ship, roll).map(Action::OtherRoll),
            _ => self.shift_of(ship, way).map(|_| way),
        }
    }

    /// The legal shift of this way that ends nearest to a spot. With none, it is a barred one, which can say why.
    pub fn shift_towards(&self, ship: ShipId, way: Action, spot: Point) -> Action {
        match way {
            Action::BarrelRoll { flank, .. } => {
                let wanted = self[ship].pose.map_or(0.0, |pose| (pose.to_local(spot).y * 10.0).round() / 10.0);
                let offsets = self.roll_intervals(ship, flank).into_iter().map(|(from, to)| wanted.max(from).min(to));
                let offset = offsets.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
                Action::BarrelRoll { flank, offset: offset.unwrap_or(0.0) }
            }
            Action::OtherRoll(roll) => self.other_roll_towards(ship, roll, spot).map_or(way.way(), Action::OtherRoll),
            _ => way,
        }
    }

    /// A barrel roll of this way at each end of its slide, legal or not. A boost has none.
    pub fn shift_ends(&self, ship: ShipId, way: Action) -> ArrayVec<Action, 2> {
        match way {
            Action::BarrelRoll { flank, .. } => {
                [-1.0, 1.0].map(|end| Action::BarrelRoll { flank, offset: end * self.roll_limit(ship) }).into()
            }
            Action::OtherRoll(roll) => {
                let most = self[ship].size().slide();
                [-most, most].map(|end| Action::OtherRoll(OtherRoll { start: end, end, ..roll })).into()
            }
            _ => ArrayVec::new(),
        }
    }
}
