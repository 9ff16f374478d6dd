//! How many dice a shot rolls, before any card is used on it.

use rangeband_geometry::{Gap, Outline, all_obstructed};

use crate::{Fight, Figure, MAX_DICE, Permit, Rule, Ship, ShipId, Shot, View, Weapon};

impl View {
    pub(crate) fn with_dice(&self, shot: Shot) -> Shot {
        let (ship, target, fight) = (&self[shot.attacker], &self[shot.target], Fight::of(&shot));
        let figure = |ship, figure, usual| self.figure(ship, figure, usual, Some(fight));
        let bonus = |ship, range| {
            if shot.weapon == Weapon::Primary && shot.range == range { figure(ship, Figure::RangeBonus, 1) } else { 0 }
        };
        let weapon = ship
            .secondary(shot.weapon)
            .map_or_else(|| figure(ship, Figure::PrimaryWeapon, ship.printed().attack), |weapon| weapon.dice);
        let attack = figure(ship, Figure::AttackDice, weapon.saturating_add(bonus(ship, 1)));
        let more = bonus(target, 3).saturating_add(shot.obstructed.into());
        let defence = figure(target, Figure::DefenceDice, self.agility_in(fight).saturating_add(more));
        Shot { attack_dice: attack.min(MAX_DICE), defence_dice: defence.min(MAX_DICE), ..shot }
    }

    /// The defender's, with the cards that bear on this attack alone.
    pub(crate) fn agility_in(&self, fight: Fight) -> u8 {
        let target = &self[fight.defender];
        self.figure(target, Figure::Agility, target.printed().agility, Some(fight))
    }

    /// `lines` are the two ends of the band of shortest lines, of which the attacker picks the best.
    pub(super) fn is_obstructed(&self, ship: &Ship, target: ShipId, lines: impl Fn() -> [Gap; 2]) -> bool {
        let screens = self.ships_that_obstruct(ship, target);
        !(self.asteroids.is_empty() && screens.is_empty())
            && all_obstructed(lines(), self.obstacles_for(ship).map(|(_, rock)| rock).chain(&screens))
            && !self.has(ship, &Rule::May(Permit::IgnoreObstruction))
    }

    fn ships_that_obstruct(&self, ship: &Ship, target: ShipId) -> Vec<Outline> {
        let rule = Rule::May(Permit::Obstruct);
        if (self.marks.own_rules | self.marks.other_rules) & rule.bit() == 0 {
            return Vec::new();
        }
        let screens = self.flying(ship.side.other()).filter(|it| it.id != target && self.has(it, &rule));
        screens.filter_map(|it| Outline::new(it.footprint()?.base().points().to_vec())).collect()
    }
}
