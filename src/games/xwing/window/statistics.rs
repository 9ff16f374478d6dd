//! What each ship did in a game, for the result.

use rangeband_core::Game;
use rangeband_xwing::{ATTACK_DIE, DEFENCE_DIE, Dice, Event, Face, Ship, ShipId, ShipState, View, XWing};

use super::{text, tone};
use crate::table::PieceStatistics;

#[derive(Clone, Copy, Default)]
struct Tally {
    dealt: u32,
    taken: u32,
    luck: Option<f64>,
}

/// The hits, crits or evades of a roll, less those that so many dice give on average.
fn luck(dice: &Dice, die: [Face; 8]) -> f64 {
    let worth = |face: Face| f64::from(!matches!(face, Face::Focus | Face::Blank));
    let usual = die.into_iter().map(worth).sum::<f64>() / die.len() as f64;
    dice.faces().map(|face| worth(face) - usual).sum()
}

/// Luck goes by the dice of attacks as they first fell. Damage counts for the enemy whose attack, bomb or card did it.
pub fn of(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
    let (mut view, mut tallies, mut card_of) = (first.clone(), vec![Tally::default(); 256], None);
    for event in events {
        let (shot, lives) =
            (view.attack.as_ref().map(|attack| attack.shot), Vec::from_iter(view.ships.iter().map(|it| it.life())));
        let mut roll = |ship: Option<ShipId>, dice: &Dice, die| {
            if let Some(ship) = ship.filter(|_| !dice.is_empty()) {
                *tallies[ship.index()].luck.get_or_insert(0.0) += luck(dice, die);
            }
        };
        match event {
            Event::AttackRolled { dice } => roll(shot.map(|shot| shot.attacker), dice, ATTACK_DIE),
            Event::DefenceRolled { dice } => roll(shot.map(|shot| shot.target), dice, DEFENCE_DIE),
            Event::BombExploded { card, .. } | Event::CardUsed { card, .. } => card_of = Some(card.ship),
            Event::AttackResolved { .. }
            | Event::AsteroidHit { .. }
            | Event::TurnBegan { .. }
            | Event::PhaseBegan { .. } => card_of = None,
            _ => {}
        }
        XWing::show(&mut view, event);
        // A ship that flies off the table loses its life to nobody.
        for (ship, before) in view.ships.iter().zip(lives).filter(|(ship, _)| !ship.is_destroyed()) {
            let lost = u32::from(before.saturating_sub(ship.life()));
            let is_enemy = |by: &ShipId| view.ship(*by).is_some_and(|by| by.side != ship.side);
            tallies[ship.id.index()].taken += lost;
            if let Some(by) = card_of.into_iter().chain(shot.map(|shot| shot.attacker)).find(is_enemy) {
                tallies[by.index()].dealt += lost;
            }
        }
    }
    let flown = view
        .ships
        .iter()
        .zip(tallies)
        .filter(|(ship, tally)| tally.taken > 0 || !matches!(ship.state, ShipState::Waiting | ShipState::Declined));
    let mut flown = Vec::from_iter(flown);
    flown.sort_by_key(|(ship, _)| ship.side.index());
    let row = |(ship, Tally { dealt, taken, luck }): (&Ship, Tally)| PieceStatistics {
        tone: tone(ship.side),
        name: text::ship_name(&view, ship.id),
        dealt,
        taken,
        luck,
    };
    flown.into_iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use rangeband_geometry::{Gap, Point};
    use rangeband_xwing::{AsteroidId, Card, CardRef, ShipSet, Shot, Weapon};

    use super::*;
    use crate::games::xwing::window::scene::positions;

    #[test]
    fn damage_counts_for_whoever_did_it_and_luck_for_whoever_rolled() {
        let [xwing, tie, other] = [0, 1, 2].map(ShipId);
        let line = Gap { from: Point::default(), to: Point::default(), length: 150.0 };
        let shot = Shot {
            attacker: xwing,
            target: tie,
            weapon: Weapon::Primary,
            granted_by: None,
            line,
            range: 2,
            obstructed: false,
            from: None,
            attack_dice: 3,
            defence_dice: 3,
        };
        let hurt = |ship, hull| Event::DamageDealt { ship, card: None, hull };
        let events = [
            Event::AttackDeclared { shot },
            Event::AttackRolled { dice: Dice::from_iter([Face::Hit; 3]) },
            Event::DefenceRolled { dice: Dice::from_iter([Face::Evade, Face::Focus, Face::Blank]) },
            Event::AttackResolved { attacker: xwing, target: tie, hits: 2, crits: 0 },
            hurt(tie, 2),
            hurt(tie, 1),
            Event::AttackEnded,
            Event::BombExploded {
                card: CardRef { ship: other, card: Card::Upgrade(0) },
                nth: 0,
                ships: ShipSet::from_iter([xwing, tie]),
            },
            Event::ShieldLost { ship: xwing, left: 1 },
            hurt(tie, 0),
            Event::Destroyed { ship: tie, fled: false },
            Event::AsteroidHit { ship: xwing, asteroid: AsteroidId(0) },
            Event::ShieldLost { ship: xwing, left: 0 },
            Event::Destroyed { ship: other, fled: true },
        ];
        let rows =
            Vec::from_iter(of(&positions::facing_off(), &events).into_iter().map(|it| (it.dealt, it.taken, it.luck)));
        assert_eq!(rows, [(2, 2, Some(1.5)), (0, 3, Some(-0.125)), (1, 0, None)]);
    }
}
