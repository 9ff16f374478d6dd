//! Each way of dropping, launching or placing a bomb, and where it lands (X-52, X-L40 to X-L42).

use rangeband_geometry::{Path, Pose, Template};
use serde::{Deserialize, Serialize};

use crate::catalogue::CARGO_OFFSET;
use crate::manoeuvre::{STRAIGHT_STEP, TEMPLATE_WIDTH};
use crate::{
    Asteroid, Bearing, Bomb, BombId, BombKind, CardRef, DropRule, Manoeuvre, Placement, Rule, Ship, ShipId, View,
    Window,
};

const USUAL: Manoeuvre = Manoeuvre::new(Bearing::Straight, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DropWay {
    /// Along this template from the rear guides. A curve goes to the ship's own left or right.
    Rear(Manoeuvre),
    Front(Manoeuvre),
    /// From the front guides, and not as a drop (X-L41).
    Launched(Manoeuvre),
    /// By hand, in whole millimetres and degrees.
    At {
        x: i16,
        y: i16,
        heading: i16,
    },
}

/// One way to put down the bomb of one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    pub card: CardRef,
    pub way: DropWay,
}

/// What a drop follows from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    /// The bomb's own card, as the dial is revealed.
    Reveal,
    /// A card that has it dropped from the front guides.
    Ahead,
    Other,
}

impl DropWay {
    pub fn manoeuvre(self) -> Option<Manoeuvre> {
        match self {
            Self::Rear(it) | Self::Front(it) | Self::Launched(it) => Some(it),
            Self::At { .. } => None,
        }
    }
}

impl View {
    /// The bomb as it would lie if this card dropped it now in the usual way. Of a cluster, it is the middle token.
    /// `None` if the card drops none, or its ship is gone.
    pub fn bomb_of(&self, card: CardRef) -> Option<Bomb> {
        self.tokens_of(Landing { card, way: DropWay::Rear(USUAL) }).into_iter().next()
    }

    /// The ways in which the card's own ability could put its bomb down now, the usual one first.
    pub fn landings(&self, card: CardRef) -> Vec<Landing> {
        let on_reveal = self
            .abilities_of(card)
            .iter()
            .any(|it| it.window() == Some(Window::Reveal) && BombKind::dropped_by(std::slice::from_ref(it)).is_some());
        self.ways_to_drop(card, if on_reveal { Occasion::Reveal } else { Occasion::Other }).1
    }

    pub(crate) fn ways_to_drop(&self, card: CardRef, occasion: Occasion) -> (Placement, Vec<Landing>) {
        let Some(ship) = self.ship(card.ship) else { return (Placement::ByTemplate, Vec::new()) };
        let (mut templates, mut launches) = (vec![USUAL], Vec::new());
        let (mut from_front, mut placement) = (occasion == Occasion::Ahead, Placement::ByTemplate);
        if self.may_have(ship, Rule::DROPS) {
            self.each_rule(ship, Rule::DROPS, None, |_, rule| match *rule {
                Rule::Drops(DropRule::With(it)) if !templates.contains(&it) => templates.push(it),
                Rule::Drops(DropRule::FromFront) => from_front = true,
                Rule::Drops(DropRule::Launched(it)) if occasion == Occasion::Reveal && !launches.contains(&it) => {
                    launches.push(it)
                }
                Rule::Drops(DropRule::Touching) if occasion == Occasion::Reveal => placement = Placement::Touching,
                _ => {}
            });
        }
        let rear = templates.iter().filter(|_| occasion != Occasion::Ahead).map(|&it| DropWay::Rear(it));
        let front = templates.iter().filter(|_| from_front).map(|&it| DropWay::Front(it));
        let ways = rear.chain(front).chain(launches.into_iter().map(DropWay::Launched));
        let landings = ways.map(|way| Landing { card, way }).filter(|&it| self.template_of(it).is_some());
        (placement, landings.chain(self.some_spots(card, placement)).collect())
    }

    /// `None` for a token that is placed by hand.
    pub fn template_of(&self, Landing { card, way }: Landing) -> Option<Template> {
        let ship = self.ship(card.ship)?;
        let mut path = way.manoeuvre()?.path()?;
        let mut from = ship.pose?;
        if let DropWay::Rear(_) = way {
            from = from.turned(180.0);
            if let Path::Curve { degrees, .. } = &mut path {
                *degrees = -*degrees;
            }
        }
        Some(Template::ahead_of(from, ship.size().length(), path, TEMPLATE_WIDTH))
    }

    /// The tokens as they would lie. There are none if the card drops no bomb, or its ship is gone.
    pub fn tokens_of(&self, landing: Landing) -> Vec<Bomb> {
        let token = |kind, pose| Bomb::new(BombId { card: landing.card, nth: 0 }, kind, pose);
        let tokens = self.lands_at(landing).map(|(kind, pose)| kind.spread(pose).map(move |pose| token(kind, pose)));
        tokens.into_iter().flatten().collect()
    }

    /// A cluster or a net faces away from the template.
    pub(crate) fn lands_at(&self, landing: Landing) -> Option<(BombKind, Pose)> {
        let kind = BombKind::dropped_by(self.abilities_of(landing.card))?;
        let turn = if matches!(kind, BombKind::Charge | BombKind::Mine) { 0.0 } else { 180.0 };
        let pose = match landing.way {
            DropWay::At { x, y, heading } => Pose::new(x.into(), y.into(), 0.0).turned(heading.into()),
            DropWay::Rear(USUAL) => behind(self.ship(landing.card.ship)?, kind.trail(), turn)?,
            DropWay::Rear(_) | DropWay::Front(_) | DropWay::Launched(_) => {
                let Template { start, path, .. } = self.template_of(landing)?;

                start.then(path.at(path.length())).then(Pose::new(0.0, kind.offset(), 180.0 - turn))
            }
        };
        Some((kind, pose))
    }

    /// The cargo token as it would lie if the ship dropped it now (X-L42).
    pub fn cargo_of(&self, ship: ShipId) -> Option<Asteroid> {
        self.cargo_at(behind(self.ship(ship)?, STRAIGHT_STEP + CARGO_OFFSET, 180.0)?)
    }
}

fn behind(ship: &Ship, distance: f64, turn: f64) -> Option<Pose> {
    Some(ship.pose?.then(Pose::new(0.0, -ship.size().length() / 2.0 - distance, turn)))
}
