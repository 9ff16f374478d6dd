//! Works out the counts of abilities, scores and victories. It changes nothing.

use super::evaluate::cost_of_name;
use crate::work::cost;
use crate::{Amount, Count, Detail, Presence, Scope, Ship, Side, View};

impl View {
    /// What a score or a victory of this side counts.
    pub fn count_for(&self, side: Side, count: &Count) -> u32 {
        self.count(count, &Scope::of_side(side))
    }

    pub(crate) fn count(&self, count: &Count, scope: &Scope) -> u32 {
        let of = |who, figure: &dyn Fn(&Ship) -> u8| self.who(who, scope).map_or(0, figure).into();
        let each = |ships| self.select(ships, scope).iter().map(|ship| &self[ship]);
        self.work.spend(match count {
            Count::Number(Amount::Named(name)) | Count::Objects(name, _) | Count::Counter(name) => cost_of_name(name),
            Count::Markers(_, name) => cost_of_name(name) * self.ships.len() as u32,
            Count::Obstacles(..) => cost::OUTLINE * self.asteroids.len() as u32,
            Count::Bombs(..) => cost::OUTLINE * self.bombs.len() as u32,
            Count::RangeToEdge(..) => cost::RANGE * self.ships.len() as u32,
            _ => 0,
        });
        match count {
            Count::Number(amount) => self.mission.amount(amount) as u32,
            Count::Round => self.round.into(),
            &Count::Tokens(who, token) => of(who, &|ship| ship.tokens[token]),
            &Count::LocksOn(who) => of(who, &|ship| self.ships.iter().map(|it| it.locks_on(ship.id)).sum()),
            &Count::Showing(face) => self.loose_dice().map_or(0, |dice| dice.count(face)).into(),
            &Count::Skill(who) => of(who, &|ship| ship.skill),
            &Count::Uncancelled(face) => self.attack.as_ref().map_or(0, |it| it.left(face)).into(),
            Count::Suffered => match scope.cue.detail {
                Some(Detail::Toll { suffered, .. }) => suffered.into(),
                _ => 0,
            },
            &Count::Hull(who) => of(who, &|ship| ship.hull),
            &Count::Shields(who) => of(who, &|ship| ship.shields),
            &Count::DamageCards(who) => of(who, &|ship| ship.facedown.saturating_add(ship.faceup.len() as u8)),
            &Count::Figure(who, figure) => of(who, &|ship| ship.card_figure(figure).unwrap_or(0)),
            Count::WeaponPoints => scope.cue.fight.map_or(0, |fight| self[fight.attacker].weapon_points(fight.weapon)),
            Count::DefenceDice => scope.cue.fight.map_or(0, |fight| fight.defence_dice.into()),
            Count::Least(one, other) => self.count(one, scope).min(self.count(other, scope)),
            Count::Most(one, other) => self.count(one, scope).max(self.count(other, scope)),
            &Count::Speed(who) => of(who, &|ship| ship.speeds_flown().last().unwrap_or(0)),
            Count::Ships(ships) if ships.state == Presence::Destroyed => {
                let fitting = self.ships.iter().filter(|ship| self.fits(ship, ships, scope));
                fitting.map(|ship| u32::from(ship.forerunners) + u32::from(ship.is_destroyed())).sum()
            }
            Count::Ships(ships) => each(ships).count() as u32,
            Count::Life(ships) => each(ships).map(|ship| u32::from(ship.life())).sum(),
            Count::Markers(ships, marker) => each(ships).map(|ship| u32::from(self.markers_named(ship, marker))).sum(),
            Count::RangeToEdge(ships, edges) => {
                each(ships).filter_map(|ship| self.range_to_edges(ship, edges)).min().unwrap_or(0).into()
            }
            Count::Objects(kind, state) => self.objects_named(kind).filter(|it| it.state == *state).count() as u32,
            Count::Counter(name) => self.mission.counter(name).map_or(0, |place| self.counters[place]).into(),
            &Count::Obstacles(who, range) => of(who, &|ship| self.obstacles_near(ship, range).count() as u8),
            &Count::Bombs(who, range) => of(who, &|ship| self.bombs_near(ship, range).count() as u8),
            Count::PointsDestroyed => self.points_destroyed(scope.side),
        }
    }
}
