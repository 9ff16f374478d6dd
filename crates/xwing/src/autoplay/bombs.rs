//! When and where to drop a bomb, to hold one back, to shatter an obstacle or to ignore them all.

use crate::{
    Ability, Bomb, BombState, CardRef, Choice, Dial, DropWay, Effect, Placement, Ship, ShipId, ShipSet, Side, View,
};

/// No move and shot of one round reach an obstacle that is farther off.
const OBSTACLE_ALERT_RANGE: u8 = 7;

impl View {
    fn enemies_less_friends(&self, side: Side, ships: impl Iterator<Item = ShipId>) -> i32 {
        ships.map(|ship| if self[ship].side == side { -1 } else { 1 }).sum()
    }

    /// What a token gains its side. A charge is sure only of the ships that have moved, and of where its own will be.
    pub(super) fn worth_of_token(&self, bomb: &Bomb) -> i32 {
        let (own, caught) = (&self[bomb.card.ship], self.caught_by(bomb));
        if bomb.kind.is_mine() {
            return caught
                .iter()
                .map(|ship| self.enemies_less_friends(own.side, [ship].into_iter()))
                .max()
                .unwrap_or(0);
        }
        let end = match own.dial {
            Dial::Known(dialled) if !own.had_turn && own.speeds == 0 => {
                self.forecast(own.id, dialled).map(|it| it.flight.to)
            }
            Dial::Known(_) | Dial::FaceDown | Dial::Unset => own.pose,
        };
        let catches_itself = end.is_some_and(|end| bomb.catches(own.size(), end)) && self.can_harm(bomb, own);
        let moved = caught.iter().filter(|&ship| ship != own.id && self[ship].had_turn);
        self.enemies_less_friends(own.side, moved) - i32::from(catches_itself)
    }

    pub(super) fn best_drop(&self, placement: Placement, options: &[Choice], optional: bool) -> Option<Choice> {
        let worth = |choice: &Choice| {
            let &Choice::Drop(landing) = choice else { return 0 };
            let tokens = self.tokens_of(landing);
            match (placement, landing.way) {
                // A charge that is laid goes off before anyone can be near it.
                (Placement::Beyond(_), DropWay::At { .. }) => tokens.iter().any(|it| it.kind.is_mine()).into(),
                _ => tokens.iter().map(|token| self.worth_of_token(token)).sum::<i32>(),
            }
        };
        options.iter().min_by_key(|it| -worth(it)).filter(|it| !optional || worth(it) > 0).copied()
    }

    pub(super) fn best_obstacle(&self, ship: ShipId, options: &[Choice], optional: bool) -> Option<Choice> {
        let worth = |choice: &Choice| {
            let near =
                if let Choice::Obstacle(it) = *choice { self.ships_near_obstacle(it) } else { ShipSet::default() };
            self.enemies_less_friends(self[ship].side, near.iter())
        };
        options.iter().min_by_key(|it| -worth(it)).filter(|it| !optional || worth(it) > 0).copied()
    }

    /// Whether the bomb that is going off would do its side no good.
    pub(super) fn is_better_held(&self) -> bool {
        self.bombs.iter().any(|bomb| {
            matches!(bomb.state, BombState::Triggered(ships) if self.enemies_less_friends(self.side_of(bomb), ships.iter()) <= 0)
        })
    }

    pub(super) fn is_set_for_an_obstacle(&self, ship: &Ship) -> bool {
        matches!(ship.dial, Dial::Known(it) if self.forecast(ship.id, it).is_some_and(|it| !it.asteroids.is_empty()))
    }

    pub(super) fn is_far_from_obstacles(&self, ship: &Ship) -> bool {
        self.obstacles_near(ship, OBSTACLE_ALERT_RANGE).next().is_none()
    }

    /// Each is optional and only one can be dropped, so the order in which they are offered changes nothing.
    pub(super) fn are_one_ships_bombs(&self, cards: &[CardRef]) -> bool {
        let is_offer = |it: &Ability| {
            matches!(it, Ability::When { may: true, .. })
                && matches!(it.effects(), [Effect::Drop(_) | Effect::DropAny { .. }])
        };
        self.active
            .is_some_and(|ship| cards.iter().all(|&it| it.ship == ship && self.abilities_of(it).iter().any(is_offer)))
    }
}
