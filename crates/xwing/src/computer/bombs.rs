//! Keeping away from bombs, and judging when to drop one.

use rangeband_geometry::Point;

use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, length};
use super::ship_estimate::ShipEstimate;
use super::tables::ramp;
use super::weights::{ION, KILL};
use crate::{BAND_WIDTH, Bomb, BombKind, Card, CardRef, Dial, Effect, Side, View, Window};

/// What a faceup card that ignores shields, and one attack die with no defence, are worth in damage.
pub const FACEUP_CARD: f64 = 1.7;
pub const ATTACK_DIE_DAMAGE: f64 = 0.5;
/// How far a token and a base reach from their centres on average, the base in half sides.
const CHARGE_BULK: f64 = 18.0;
const MINE_BULK: f64 = 34.0;
const CLUSTER_BULK: f64 = 20.0;
const BASE_BULK: f64 = 1.2;
const TEMPLATE_BULK: f64 = 12.0;
/// A base this near the edge of a blast is partly counted.
const BLUR: f64 = 8.0;
/// The chance that an enemy drops a charge that would catch a ship, as far as that ship can tell when it plans.
const FEARED: f64 = 0.5;
/// A ship that points at a mine may run into it with its next move, of about this length, and with this chance.
const NEXT_MOVE: (f64, f64) = (160.0, 0.25);
/// The share of its damage that a bomb is worth while it is still aboard.
const KEPT: f64 = 0.35;

/// A bomb on the table, or one that may be dropped.
#[derive(Clone, Copy)]
pub struct Blast {
    pub card: CardRef,
    kind: BombKind,
    at: Point,
    damage: f64,
    /// The chance that it is there.
    chance: f64,
}

fn distance_to_line(point: Point, from: Point, to: Point) -> f64 {
    let step = to - from;
    length(from.lerp(to, ((point - from).dot(step) / step.dot(step).max(1.0)).clamp(0.0, 1.0)) - point)
}

impl Blast {
    pub fn of(view: &View, bomb: &Bomb) -> Self {
        Self::new(view, bomb.card, bomb.kind, bomb.pose.centre())
    }

    fn new(view: &View, card: CardRef, kind: BombKind, at: Point) -> Self {
        let damage = view.blast_of(card).iter().map(|effect| match *effect {
            Effect::Damage(_, hits) | Effect::CriticalDamage(_, hits) => f64::from(hits),
            Effect::RollDamage(_, dice) | Effect::RollPlainDamage(_, dice) => ATTACK_DIE_DAMAGE * f64::from(dice),
            Effect::DealFaceup(_) => FACEUP_CARD,
            Effect::Gain(..) => ION,
            _ => 0.0,
        });
        Self { card, kind, at, damage: damage.sum(), chance: 1.0 }
    }

    /// The bombs on the table, and the charges of the ships that have yet to move.
    pub fn all(view: &View, flyers: &[ShipEstimate]) -> Vec<Self> {
        let mut blasts = Vec::from_iter(view.bombs.iter().map(|bomb| Self::of(view, bomb)));
        for flyer in flyers.iter().filter(|it| it.ship.reacts_to(Window::Reveal) && !it.moved && !it.ship.is_ionised())
        {
            let charge = Effect::Drop(BombKind::Charge);
            let held = flyer.ship.abilities().find(|held| held.ability.effects().contains(&charge));
            let at = flyer.now.onward(-flyer.half - BombKind::Charge.trail()).at;
            let blast = |card: Card| Self::new(view, flyer.ship.card_ref(card), BombKind::Charge, at);
            blasts.extend(held.map(|held| Self { chance: FEARED, ..blast(held.card) }));
        }
        blasts
    }

    /// The chance that it catches a base that moves between these spots.
    pub fn catches(&self, half: f64, from: FastPose, to: FastPose) -> f64 {
        let gap = length(to.at - self.at) - half * BASE_BULK;
        if self.kind == BombKind::Charge {
            return ramp(gap - CHARGE_BULK - BAND_WIDTH, BLUR, -BLUR);
        }
        let bulk = if self.kind == BombKind::Cluster { CLUSTER_BULK } else { MINE_BULK };
        let crosses = |from, to| ramp(distance_to_line(self.at, from, to) - bulk - TEMPLATE_BULK, BLUR, -BLUR);
        // A curve is taken as two lines, which meet a little short of where the ship was heading.
        let corner = from.onward(0.45 * length(to.at - from.at)).at;
        let now = ramp(gap - bulk, BLUR, -BLUR).max(crosses(from.at, corner)).max(crosses(corner, to.at));
        now.max(NEXT_MOVE.1 * crosses(to.at, to.onward(NEXT_MOVE.0).at))
    }

    /// The chance that it catches a ship that flies as it is expected to.
    pub fn reaches(&self, flyer: &ShipEstimate) -> f64 {
        flyer.likely.iter().map(|&(end, chance)| chance * self.catches(flyer.half, flyer.now, end)).sum()
    }

    fn harm(&self, flyer: &ShipEstimate) -> f64 {
        let health = f64::from(flyer.ship.life());
        flyer.per_damage * if self.damage >= health { health + KILL } else { self.damage }
    }
}

impl TableEstimate<'_> {
    /// What bombs would cost a ship that moves to this spot. It trusts its friends not to drop one on it.
    pub fn bomb_risk(&self, flyer: &ShipEstimate, to: FastPose) -> f64 {
        let feared =
            self.blasts.iter().filter(|it| it.chance == 1.0 || self.view[it.card.ship].side != flyer.ship.side);
        feared
            .fold(0.0, |sum, it| sum + it.chance * it.catches(flyer.half, flyer.now, to) * flyer.care * it.harm(flyer))
    }

    /// What the bombs on the table are expected to do for the side.
    pub fn bombs_worth(&self, side: Side) -> f64 {
        let worth = |bomb: &Bomb| {
            let (blast, under) = (Blast::of(self.view, bomb), self.view.caught_by(bomb));
            let harm = |flyer: &ShipEstimate| {
                let is_sure = flyer.moved && blast.kind == BombKind::Charge;
                let chance =
                    if is_sure { f64::from(u8::from(under.contains(flyer.ship.id))) } else { blast.reaches(flyer) };
                chance * blast.harm(flyer) * if flyer.ship.side == side { -flyer.care } else { flyer.prize }
            };
            self.flyers.iter().filter(|it| self.view.can_harm(bomb, it.ship)).map(harm).sum::<f64>()
        };
        self.view.bombs.iter().map(worth).sum()
    }

    /// What dropping this card's bomb now would gain over keeping it.
    pub fn drop_worth(&self, card: CardRef) -> f64 {
        let Some(bomb) = self.view.bomb_of(card) else { return 0.0 };
        let (blast, side) = (Blast::of(self.view, &bomb), self.view[card.ship].side);
        let worth =
            |flyer: &ShipEstimate| blast.harm(flyer) * if flyer.ship.side == side { -flyer.care } else { flyer.prize };
        let under = self.view.caught_by(&bomb);
        let gain = if bomb.kind.is_mine() && !under.is_empty() {
            under.iter().filter_map(|ship| self.flyer(ship)).map(worth).fold(f64::MIN, f64::max)
        } else {
            let chance = |flyer: &ShipEstimate| match flyer.ship.dial {
                // A ship that drops as it reveals its dial has yet to fly it.
                Dial::Known(dialled) if flyer.ship.id == card.ship && bomb.kind == BombKind::Charge => {
                    let end = self.view.forecast(card.ship, dialled).map(|it| it.flight.to);
                    f64::from(u8::from(end.is_some_and(|end| bomb.catches(flyer.ship.size(), end))))
                }
                _ if flyer.moved && bomb.kind == BombKind::Charge => f64::from(u8::from(under.contains(flyer.ship.id))),
                _ => blast.reaches(flyer),
            };
            self.flyers.iter().map(|flyer| chance(flyer) * worth(flyer)).sum()
        };
        // A ship that is nearly lost has little reason to wait for a better moment.
        let ship = &self.view[card.ship];
        gain - KEPT * blast.damage * f64::from(ship.hull) / f64::from(ship.max_hull.max(1))
    }
}
