//! Where a bomb may be placed by hand (X-L40, X-L51).

use rangeband_geometry::{Point, Pose, Rect};
use serde::Serialize;

use crate::work::cost;
use crate::{Bomb, CardRef, DropWay, Landing, Refusal, Ship, TableEdge, View};

/// A spot is in whole millimetres, so a token that is this near to a base touches it.
const TOUCH: f64 = 1.0;
/// The spots that are tried along each side of the table, and how many of those that are legal are offered.
const GRID: u8 = 9;
const OFFERED: usize = 3;

/// Where a token may go, besides the ends of templates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Placement {
    ByTemplate,
    /// Anywhere that it touches its ship.
    Touching,
    /// Anywhere on the table that is beyond this range of every enemy.
    Beyond(u8),
}

fn at(card: CardRef, spot: Point, heading: f64) -> Landing {
    let [x, y, heading] = [spot.x, spot.y, heading.rem_euclid(360.0)].map(|it| it.round() as i16);
    Landing { card, way: DropWay::At { x, y, heading } }
}

impl View {
    /// Whether a bomb may be placed there by hand.
    pub fn check_placement(&self, placement: Placement, landing: Landing) -> Result<(), Refusal> {
        let (tokens, DropWay::At { .. }) = (self.tokens_of(landing), landing.way) else {
            return Err(Refusal::NotAnOption);
        };
        let (middle, ship) = tokens.first().zip(self.ship(landing.card.ship)).ok_or(Refusal::NotAnOption)?;
        let (table, centre) = (self.table.rect(), middle.pose.centre());
        let refusal = match placement {
            Placement::ByTemplate => Some(Refusal::NotAnOption),
            Placement::Touching if !table.contains(&Rect { min: centre, max: centre }) => Some(Refusal::BombOffTable),
            Placement::Touching => (gap(ship, &tokens) > TOUCH).then_some(Refusal::BombNotTouching),
            Placement::Beyond(_) if !tokens.iter().all(|it| table.contains(&it.outline.bounds())) => {
                Some(Refusal::BombOffTable)
            }
            Placement::Beyond(range) => self.ships.iter().find_map(|other| {
                let base = other.footprint().filter(|_| self.work.spend(cost::OUTLINE))?;
                let is_too_near =
                    other.side != ship.side && tokens.iter().any(|it| base.is_in_range_of(&it.outline, range));
                let is_under = || tokens.iter().any(|it| it.kind.is_mine() && base.is_on(&it.outline));
                let near = is_too_near.then_some(Refusal::BombNearEnemy { ship: other.id, range });
                near.or_else(|| is_under().then_some(Refusal::MineUnderShip { ship: other.id }))
            }),
        };
        refusal.map_or(Ok(()), Err)
    }

    /// The token at this spot. One that has to touch its ship is drawn in towards it until it does.
    pub fn placed_near(&self, card: CardRef, placement: Placement, spot: Point, heading: f64) -> Landing {
        let ship = self.ship(card.ship).filter(|_| placement == Placement::Touching);
        let Some((ship, centre)) = ship.and_then(|it| Some((it, it.pose?.centre()))) else {
            return at(card, spot, heading);
        };
        let along = |share| at(card, centre.lerp(spot, share), heading);
        let (mut touching, mut apart) = (0.0, 1.0);
        for _ in 0..12 {
            let between = (touching + apart) / 2.0;
            *(if gap(ship, &self.tokens_of(along(between))) > TOUCH { &mut apart } else { &mut touching }) = between;
        }
        along(touching)
    }

    /// A few of the legal spots: all round the ship, or else those nearest to the enemy and clear of other bombs.
    pub(crate) fn some_spots(&self, card: CardRef, placement: Placement) -> Vec<Landing> {
        let (ship, is_legal) = (&self[card.ship], |it: &Landing| self.check_placement(placement, *it).is_ok());
        match (placement, ship.pose) {
            (Placement::ByTemplate, _) | (Placement::Touching, None) => Vec::new(),
            (Placement::Touching, Some(pose)) => {
                self.work.spend(100 * cost::OUTLINE);
                let far = |step: u8| pose.turned(45.0 * f64::from(step)).to_table(Point::new(0.0, 200.0));
                (0..8).map(|step| self.placed_near(card, placement, far(step), pose.heading)).filter(is_legal).collect()
            }
            (Placement::Beyond(_), _) => {
                let shares = || (1..=GRID).map(|step| f64::from(step) / f64::from(GRID + 1));
                let (width, depth) = (self.table.width, self.table.depth);
                let mut spots =
                    Vec::from_iter(shares().flat_map(|x| shares().map(move |y| Point::new(x * width, y * depth))));
                let enemies = self.flying(ship.side.other()).filter_map(|it| it.pose.map(Pose::centre));
                spots.sort_by_cached_key(|&spot| {
                    let is_taken = self.bombs.iter().any(|it| it.pose.centre().distance(spot) < 85.0);
                    (is_taken, enemies.clone().map(|enemy| enemy.distance(spot) as u32).sum::<u32>())
                });
                let facing = TableEdge::of(ship.side).inwards();
                let spots = spots.into_iter().take_while(|_| self.work.spend(cost::OUTLINE));
                spots.map(|spot| at(card, spot, facing)).filter(is_legal).take(OFFERED).collect()
            }
        }
    }
}

/// From the ship's base to the nearest of the tokens.
fn gap(ship: &Ship, tokens: &[Bomb]) -> f64 {
    let gaps = tokens.iter().filter_map(|it| Some(it.outline.gap(&ship.footprint()?.base()).length));
    gaps.fold(f64::INFINITY, f64::min)
}
