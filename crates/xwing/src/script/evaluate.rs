//! Answers an ability's tests, and finds the ships that it names. It changes nothing.

use crate::referee::Acting;

use crate::work::cost;
use crate::{
    Ability, ActionKind, Among, Amount, AttackStage, Card, CardRef, Colour, Cost, Cue, Detail, Loan, Manoeuvre, Once,
    Permit, Presence, Role, Rule, Scope, Ship, ShipSet, ShipState, Ships, Test, Token, View, WeaponKind, Who,
};

pub(super) fn cost_of_name(name: &str) -> u32 {
    cost::LETTER * name.len() as u32
}

impl View {
    pub(crate) fn who(&self, who: Who, scope: &Scope) -> Option<&Ship> {
        self.ship(match who {
            Who::You => scope.you(),
            Who::Chosen => scope.chosen,
            Who::Subject => scope.cue.subject,
            Who::Other => scope.cue.other,
            Who::Giver => self.giver_of(scope.card?),
            Who::Attacker => scope.cue.fight.map(|fight| fight.attacker),
            Who::Defender => scope.cue.fight.map(|fight| fight.defender),
            Who::Carrier => self.ship(scope.you()?)?.carrier(),
        }?)
    }

    pub(crate) fn select(&self, ships: &Ships, scope: &Scope) -> ShipSet {
        self.ships.iter().filter(|ship| self.is_among(ship, ships, scope)).map(|ship| ship.id).collect()
    }

    pub(crate) fn is_among(&self, ship: &Ship, ships: &Ships, scope: &Scope) -> bool {
        let is_in_play = ship.is_in_play();
        let is_present = match ships.state {
            // The card's own ship counts wherever its card works.
            Presence::OnTable => ship.state == ShipState::OnTable || ships.who == Among::You,
            Presence::Waiting => ship.state == ShipState::Waiting,
            Presence::Docked => ship.carrier().is_some_and(|carrier| scope.you() == Some(carrier)),
            Presence::InPlay => is_in_play,
            Presence::Destroyed => ship.is_destroyed(),
            Presence::Escaped => ship.state == ShipState::Escaped,
            Presence::Surviving => is_in_play || ship.state == ShipState::Escaped,
        };
        is_present && self.fits(ship, ships, scope)
    }

    /// As [`View::is_among`], wherever the ship is.
    pub(crate) fn fits(&self, ship: &Ship, ships: &Ships, scope: &Scope) -> bool {
        let is = |who| self.who(who, scope).is_some_and(|named| named.id == ship.id);
        let is_named = match ships.who {
            Among::You => is(Who::You),
            Among::Friends => ship.side == scope.side && !is(Who::You),
            Among::Own => ship.side == scope.side,
            Among::Enemies => ship.side != scope.side,
            Among::Others => !is(ships.around),
            Among::All => true,
            Among::Giver => is(Who::Giver),
            Among::Attacker => is(Who::Attacker),
            Among::Defender => is(Who::Defender),
            Among::Carrier => is(Who::Carrier),
        };
        let is_near = |range| {
            self.work.spend(cost::RANGE)
                && self.who(ships.around, scope).is_some_and(|it| self.is_in_range(it.id, ship.id, range))
        };
        self.work.spend(cost::TEST)
            && is_named
            && (ships.range.is_none_or(is_near) || self.is_taken_as_near(ship, ships, scope))
            && ships.nearest.is_none_or(|band| band <= 1 || !is_near(band - 1))
            && (ships.only.is_empty() || self.all_hold(&ships.only, &scope.choosing(ship.id)))
    }

    pub(crate) fn all_hold(&self, tests: &[Test], scope: &Scope) -> bool {
        tests.iter().all(|test| self.holds(test, scope))
    }

    /// Whether an ability's tests hold, its card has a use left, and its costs can be paid.
    pub(crate) fn can_use(&self, ability: &Ability, scope: &Scope) -> bool {
        let Some(CardRef { ship, card }) = scope.card else { return false };
        let ship = &self[ship];
        let is_used_up = ability.once().is_some_and(|once| match once {
            Once::Round => ship.used.contains(card),
            Once::Game => ship.ever_used.contains(card),
        });
        let is_attacking = scope.cue.fight.is_some_and(|fight| fight.attacker == ship.id);
        let can_pay = |cost: &Cost| match *cost {
            Cost::Spend(Token::Focus) if is_attacking => self.can_pay_focus(ship),
            Cost::Spend(token) => self.can_spend(ship, token),
            Cost::Gain(_) => true,
            // The ship is yet to be picked.
            Cost::SpendLock(Who::Chosen) if scope.chosen.is_none() => !ship.locks.is_empty(),
            Cost::SpendLock(who) => self
                .who(who, scope)
                .is_some_and(|it| ship.locks.contains(it.id) || self.is_lent(ship, Loan::Lock(it.id), scope.cue.fight)),
            Cost::Remove(who, token) => self.who(who, scope).is_some_and(|it| it.tokens[token] > 0),
            Cost::Flip => ship.side_up(card).is_some(),
            Cost::Shield => ship.shields > 0,
            Cost::Damage(_) => true,
            Cost::Stress | Cost::Discard => true,
        };
        !is_used_up
            && !self.is_withheld(ship, card, ability)
            && ability.costs().iter().all(can_pay)
            && self.all_hold(ability.tests(), scope)
    }

    /// A test of a ship, an attack or a window that is not there does not hold.
    fn holds(&self, test: &Test, scope: &Scope) -> bool {
        let of = |who, holds: &dyn Fn(&Ship) -> bool| self.who(who, scope).is_some_and(holds);
        let (card, Cue { fight, detail, .. }) = (scope.card.map(|it| it.card), scope.cue);
        let own_fight = || fight.filter(|fight| scope.you() == Some(fight.attacker));
        match *test {
            _ if !self.work.spend(self.cost_of(test)) => false,
            Test::All(ref tests) => self.all_hold(tests, scope),
            Test::Any(ref tests) => tests.iter().any(|test| self.holds(test, scope)),
            Test::Not(ref test) => !self.holds(test, scope),
            Test::AtLeast(ref count, ref least) => f64::from(self.count(count, scope)) >= self.mission.amount(least),
            Test::AtMost(ref count, ref most) => f64::from(self.count(count, scope)) <= self.mission.amount(most),
            Test::Below(ref lower, ref higher) => self.count(lower, scope) < self.count(higher, scope),
            Test::Exists(ref ships) => self.ships.iter().any(|ship| self.is_among(ship, ships, scope)),
            Test::Is(one, other) => of(one, &|one| of(other, &|other| one.id == other.id)),
            Test::Has(who, token) => of(who, &|ship| {
                ship.tokens[token] > 0 || token == Token::Focus && self.is_lent(ship, Loan::Focus, fight)
            }),
            Test::Sequel(who) => of(who, &|ship| ship.pilot.sequel),
            Test::HasMarker(who, ref marker) => of(who, &|ship| self.markers_named(ship, marker) > 0),
            Test::HasCard(who, ref id) => of(who, &|ship| ship.has_card(id)),
            Test::HasAction(who, action) => of(who, &|ship| ship.has_on_bar(action)),
            Test::CanAct(who) => of(who, &|ship| ship.pose.is_some() && self.can_act(Acting::new(self, ship.id, None))),
            Test::Flies(who, ref ids) => of(who, &|ship| ids.contains(&ship.kind.id)),
            Test::Locked(one, other) => of(one, &|one| of(other, &|other| one.locks.contains(other.id))),
            Test::Phase(phase) => self.phase == phase,
            Test::DiceRolled => {
                fight.is_some() && self.attack.as_ref().is_none_or(|it| it.stage > AttackStage::Declared)
            }
            Test::Took(ref actions) => of(Who::Subject, &|ship| {
                detail.and_then(Detail::action).is_some_and(|action| actions.includes(ship, action))
            }),
            Test::WasStressed => scope.cue.was_stressed,
            Test::ByAction => scope.cue.is_by_action,
            Test::MoreToCome => scope.cue.has_more_to_come,
            Test::Fled => detail == Some(Detail::Fled),
            Test::Ionised(who) => of(who, &Ship::is_ionised),
            Test::Equipped(who, slot) => {
                of(who, &|ship| ship.upgrades.iter().any(|it| it.card.slot == slot && !it.discarded))
            }
            Test::Friendly(who) => of(who, &|ship| ship.side == scope.side),
            Test::Unique(who) => of(who, &|ship| ship.pilot.unique),
            Test::IsToken(who) => of(who, &|ship| matches!(ship.role, Role::Token(_))),
            Test::SingledOut(who) => of(who, &|ship| ship.singled_out_by().any(|by| Some(by) == scope.card)),
            Test::Active(who) => of(who, &|ship| self.active == Some(ship.id)),
            Test::HasAttacked(who) => of(who, &|ship| ship.has_attacked),
            Test::InRange(one, other, nearest, farthest) => of(one, &|one| {
                of(other, &|other| self.band(one.id, other.id).is_some_and(|band| (nearest..=farthest).contains(&band)))
            }),
            Test::Touching(who) => of(who, &|ship| ship.touching.iter().any(|other| self.are_touching(ship, other))),
            Test::Touches(one, other) => of(one, &|one| of(other, &|other| self.are_touching(one, other.id))),
            Test::OnObstacle(who) => of(who, &|ship| self.obstacles_under(ship.id).next().is_some()),
            Test::Near(who, ref kind, ref range) => of(who, &|ship| {
                let mut ranges = self.objects_named(kind).filter_map(|it| self.range_to_object(ship.id, it.id));
                ranges.any(|it| it.band <= self.mission.whole(range))
            }),
            Test::InArc { of: own, ship, arc, range } => of(own, &|own| {
                let (nearest, farthest) = range.unwrap_or((1, u8::MAX));
                of(ship, &|it| {
                    self.range_in(own.id, arc, it.id).is_some_and(|it| (nearest..=farthest).contains(&it.band))
                })
            }),
            Test::OwnBomb => matches!(detail, Some(Detail::Bomb(bomb)) if self[bomb.card.ship].side == scope.side),
            Test::NearBomb(who) => {
                of(who, &|ship| self.bombs_near(ship, 1).any(|it| detail == Some(Detail::Bomb(it.id()))))
            }
            Test::ThroughOwnBomb => self.is_fired_through_a_bomb(scope.side),
            Test::Docked => of(Who::You, &|ship| ship.carrier().is_some()),
            Test::SwitchedOn => of(Who::You, &|ship| card.is_some_and(|card| ship.switched_on.contains(card))),
            Test::Up(side) => of(Who::You, &|ship| card.and_then(|card| ship.side_up(card)) == Some(side)),
            Test::DealtEarlier => {
                of(Who::You, &|ship| ship.faceup.iter().any(|it| Some(Card::Damage(it.id)) == card && !it.fresh))
            }
            Test::DealtFaceup(kind) => self
                .turned_up
                .first()
                .and_then(|&id| self.damage_card(id))
                .is_some_and(|it| kind.is_none_or(|kind| it.kind == kind)),
            Test::Range(nearest, farthest) => fight.is_some_and(|fight| (nearest..=farthest).contains(&fight.range)),
            Test::Weapon(WeaponKind::This) => {
                own_fight().is_some_and(|it| self[it.attacker].is_weapon(it.weapon, WeaponKind::This, card))
            }
            Test::Weapon(kind) => fight.is_some_and(|it| self[it.attacker].is_weapon(it.weapon, kind, None)),
            Test::Obstructed => fight.is_some_and(|fight| fight.obstructed),
            Test::FromArc(arc) => fight.is_some_and(|fight| fight.from == Some(arc)),
            Test::UsedInAttack => own_fight().zip(card).is_some_and(|(fight, card)| fight.used.contains(card)),
            Test::ThisExtraAttack => own_fight().is_some_and(|fight| fight.granted_by == card),
            Test::DidHit => fight.is_some_and(|fight| fight.hit),
            Test::DidDestroy => {
                fight.is_some_and(|fight| fight.hit) && of(Who::Defender, &|ship| ship.hull == 0 && !self.lingers(ship))
            }
            Test::DidDealFaceup => matches!(detail, Some(Detail::Toll { any_faceup: true, .. })),
            Test::FirstOfRound(who) => of(who, &|ship| {
                // Until the attack is declared, it has not been counted.
                let first = u8::from(self.attack.is_some());
                fight.is_some_and(|it| {
                    it.attacker == ship.id && ship.attacks_made <= first
                        || it.defender == ship.id && ship.defences_made <= first
                })
            }),
            Test::DamageFrom(cause) => detail == Some(Detail::Damage(cause)),
            Test::Flew(wanted) => self.manoeuvre_of(scope).is_some_and(|(_, colour)| colour == wanted),
            Test::FlewOne(ref moves) => self.manoeuvre_of(scope).is_some_and(|(manoeuvre, _)| moves.include(manoeuvre)),
            Test::FromDial => matches!(detail, Some(Detail::Manoeuvre(it)) if it.is_from_dial),
            Test::HitObstacle => matches!(detail, Some(Detail::Manoeuvre(it)) if it.hit_obstacle),
            Test::Bumped => matches!(detail, Some(Detail::Manoeuvre(it)) if it.bumped),

            Test::Token(token) => detail == Some(Detail::Token(token)),
            Test::Did(action) => detail.and_then(Detail::action) == Some(ActionKind::Bar(action)),
        }
    }

    /// The window's manoeuvre, or else the one that its ship has revealed and is about to fly.
    fn manoeuvre_of(&self, scope: &Scope) -> Option<(Manoeuvre, Colour)> {
        match scope.cue.detail {
            Some(Detail::Manoeuvre(flown)) => Some((flown.manoeuvre, flown.colour)),
            _ => self.revealed_move(self.who(Who::Subject, scope).filter(|it| self.active == Some(it.id))?),
        }
    }

    /// Besides that of the tests and counts inside it.
    fn cost_of(&self, test: &Test) -> u32 {
        cost::TEST
            + match test {
                Test::AtLeast(_, Amount::Named(name))
                | Test::AtMost(_, Amount::Named(name))
                | Test::HasMarker(_, name)
                | Test::HasCard(_, name) => cost_of_name(name),
                Test::Near(_, name, _) => (cost_of_name(name) + cost::OUTLINE) * self.objects.len() as u32,
                Test::NearBomb(_) | Test::ThroughOwnBomb => cost::OUTLINE * self.bombs.len() as u32,
                Test::OnObstacle(_) => cost::ARC * self.asteroids.len() as u32,
                Test::InArc { .. } => cost::ARC,
                Test::InRange(..) => cost::RANGE,
                _ => 0,
            }
    }

    /// Whether the ship was destroyed earlier, and is only staying for its turn or by a card.
    fn lingers(&self, ship: &Ship) -> bool {
        let hangs_on = self.card_with(ship, &Rule::May(Permit::HangOn), None);
        ship.doomed || hangs_on.is_some_and(|card| ship.ever_used.contains(card.card))
    }
}
