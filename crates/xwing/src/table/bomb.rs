//! Bombs on the table (X-52, X-L39).

use std::sync::{Arc, LazyLock};

use rangeband_geometry::{Outline, Point, Pose};
use serde::{Deserialize, Serialize};

use crate::catalogue::mirrored;
use crate::ids::MOST_OBSTACLES;
use crate::manoeuvre::STRAIGHT_STEP;
use crate::{Ability, Asteroid, AsteroidId, Card, CardRef, Effect, Event, Obstacle, ShipSet, View, Window};

/// Far more than the cards of two squads can drop.
pub(crate) const MOST_BOMBS: usize = 250;
const CHARGE_SIDE: f64 = 31.0;
const MINE_RADIUS: f64 = 34.0;
const CLUSTER_RADIUS: f64 = 20.0;
/// From the middle disc of a cluster to the right-hand one.
const CLUSTER_STEP: Point = Point::new(40.0, 0.7);
/// A polygon of this many corners is within 0.1 of a mine's disc.
const MINE_CORNERS: u32 = 48;
/// Its right half, from the template's end.
const NET: [(f64, f64); 6] = [(21.5, 0.0), (21.5, 12.0), (12.0, 35.0), (12.0, 44.0), (21.5, 68.0), (21.5, 78.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BombKind {
    /// Goes off when the Activation phase ends, and catches every ship at range 1.
    Charge,
    /// Goes off when a base or a template covers it, and catches that ship.
    Mine,
    /// A small mine. They are dropped three abreast.
    Cluster,
    /// A mine in the shape of an hourglass.
    Net,
}

/// One token: the card that dropped it, and a number that none of that card's other tokens has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BombId {
    pub card: CardRef,
    pub nth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BombState {
    Armed,
    /// It is about to go off and catch these ships, and cards are having their say.
    Triggered(ShipSet),
    /// It has gone off after that, and is yet to be taken away.
    Exploded,
    /// A charge that does not go off in this phase.
    Held,
}

/// A bomb token. The ship that dropped it may be gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bomb {
    pub card: CardRef,
    pub nth: u8,
    pub kind: BombKind,
    pub state: BombState,
    pub pose: Pose,
    /// The token where it lies on the table.
    pub outline: Arc<Outline>,
}

impl BombKind {
    pub fn is_mine(self) -> bool {
        self != Self::Charge
    }

    /// The kind that a card with these abilities drops.
    pub fn dropped_by(abilities: &[Ability]) -> Option<Self> {
        let mut effects = abilities.iter().flat_map(Ability::all_effects);
        effects.find_map(|effect| if let Effect::Drop(kind) = *effect { Some(kind) } else { None })
    }

    /// The token about its own centre.
    pub fn shape(self) -> &'static Outline {
        static SHAPES: LazyLock<[Outline; 4]> = LazyLock::new(|| {
            let square =
                [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| Point::new(x, y) * CHARGE_SIDE);
            let facing = |corner| Pose::new(0.0, 0.0, 360.0 * f64::from(corner) / f64::from(MINE_CORNERS));
            let disc =
                |radius| (0..MINE_CORNERS).map(|corner| facing(corner).to_table(Point::new(0.0, radius))).collect();
            [square.into(), disc(MINE_RADIUS), disc(CLUSTER_RADIUS), mirrored(&NET, BombKind::Net.offset())]
                .map(|it| Outline::new(it).expect("a simple polygon"))
        });
        &SHAPES[self as usize]
    }

    /// From the template's end to the token's centre.
    pub(crate) fn offset(self) -> f64 {
        match self {
            Self::Charge => CHARGE_SIDE / 2.0,
            Self::Mine => 33.0,
            Self::Cluster => CLUSTER_RADIUS,
            Self::Net => 39.0,
        }
    }

    /// How far behind the rear edge of its ship the token's centre usually lands.
    pub(crate) fn trail(self) -> f64 {
        STRAIGHT_STEP + self.offset()
    }

    /// Where each token of one drop lies, if the middle one is here.
    pub(crate) fn spread(self, middle: Pose) -> impl Iterator<Item = Pose> {
        let beside = move |sign: f64| middle.then(Pose::new(sign * CLUSTER_STEP.x, CLUSTER_STEP.y, 0.0));
        std::iter::once(middle).chain([-1.0, 1.0].into_iter().filter(move |_| self == Self::Cluster).map(beside))
    }
}

impl Bomb {
    pub(crate) fn new(BombId { card, nth }: BombId, kind: BombKind, pose: Pose) -> Self {
        Self { card, nth, kind, state: BombState::Armed, pose, outline: Arc::new(kind.shape().placed(pose)) }
    }

    pub fn id(&self) -> BombId {
        BombId { card: self.card, nth: self.nth }
    }
}

impl View {
    pub fn bomb(&self, id: BombId) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.id() == id)
    }

    /// The token that an [`Event::BombExploded`] names.
    pub fn exploding(&self, card: CardRef, nth: u8) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.card == card && self.number_in_blast(bomb.id()) == nth)
    }

    /// A card that is no upgrade counts its tokens from the oldest on the table, since its earlier saves give no number.
    pub(crate) fn number_in_blast(&self, id: BombId) -> u8 {
        let own = self.bombs.iter().filter(|bomb| bomb.card == id.card);
        if let Card::Upgrade(_) = id.card.card {
            id.nth
        } else {
            own.take_while(|bomb| bomb.nth != id.nth).count() as u8
        }
    }

    /// The token that cards are being asked about.
    pub fn bomb_going_off(&self) -> Option<&Bomb> {
        self.bombs.iter().rfind(|bomb| matches!(bomb.state, BombState::Triggered(_) | BombState::Exploded))
    }

    /// What this card's token does to each ship that it catches, which is their subject.
    pub fn blast_of(&self, card: CardRef) -> &[Effect] {
        let blast = self.abilities_of(card).iter().find(|it| it.window() == Some(Window::Explodes));
        blast.map_or(&[], Ability::effects)
    }

    /// The first id from this one on that no token has.
    pub(crate) fn free_bomb_id(&self, wanted: BombId) -> BombId {
        let ids = (0..=u8::MAX).map(|step| BombId { nth: wanted.nth.wrapping_add(step), ..wanted });
        ids.into_iter().find(|&id| self.bomb(id).is_none()).unwrap_or(wanted)
    }

    pub(super) fn show_bombs(&mut self, event: &Event) -> Option<()> {
        let place = |view: &Self, id| view.bombs.iter().position(|bomb| bomb.id() == id);
        match *event {
            Event::BombDropped { card, kind, pose, .. } if pose.is_finite() => {
                self.ships.get_mut(card.ship.index())?.dropped_bomb = true;
                for pose in kind.spread(pose).take(MOST_BOMBS.saturating_sub(self.bombs.len())) {
                    self.bombs.push(Bomb::new(self.free_bomb_id(BombId { card, nth: 0 }), kind, pose));
                }
            }
            Event::BombTriggered { bomb, ships } => {
                let (place, ships) = (place(self, bomb)?, ships.iter().filter(|&it| self.ship(it).is_some()).collect());
                self.bombs[place].state = BombState::Triggered(ships);
            }
            Event::BombHeld { bomb, .. } => {
                let place = place(self, bomb)?;
                let bomb = &mut self.bombs[place];
                bomb.state = if bomb.kind.is_mine() { BombState::Armed } else { BombState::Held };
            }
            Event::BombExploded { card, nth, .. } => {
                let place = place(self, self.exploding(card, nth)?.id())?;
                match self.bombs[place].state {
                    BombState::Triggered(_) => self.bombs[place].state = BombState::Exploded,
                    BombState::Armed | BombState::Exploded | BombState::Held => _ = self.bombs.remove(place),
                }
            }
            Event::BombRemoved { bomb } => _ = self.bombs.remove(place(self, bomb)?),
            Event::CargoDropped { pose, .. } if self.asteroids.len() < MOST_OBSTACLES => {
                self.asteroids.push(self.cargo_at(pose)?)
            }
            Event::ObstacleRemoved { asteroid } => {
                let obstacle = self.asteroids.get_mut(asteroid.index())?;
                (obstacle.pose, obstacle.outline) = (None, None);
            }
            _ => return None,
        }
        Some(())
    }

    /// The obstacle that a cargo token would be.
    pub(crate) fn cargo_at(&self, pose: Pose) -> Option<Asteroid> {
        let Obstacle { kind, corners, .. } = Obstacle::cargo();
        let shape = Outline::new(corners).filter(|_| pose.is_finite())?;
        let outline = Some(Arc::new(shape.placed(pose)));
        Some(Asteroid {
            pose: Some(pose),
            outline,
            ..Asteroid::new(AsteroidId(self.asteroids.len() as u8), kind, shape)
        })
    }
}
