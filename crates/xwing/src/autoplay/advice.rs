//! The answer that a decision suggests. It goes by rules of thumb, and by nothing that is secret.

use std::cmp::Reverse;

use crate::{
    Ability, About, Action, Attack, AttackStage, Ban, CardRef, CardUse, Choice, Command, Count, Cue, DamageId,
    Decision, Dial, Effect, Exit, Figure, FiringArc, Forecast, MarkerId, Quadrant, Rule, Scope, Ship, ShipId, ShipSet,
    Side, TableEdge, Test, Token, View, Weapon, Who, Window,
};

/// With this much hull or less, a ship saves nothing for a worse card.
const LAST_HULL: u8 = 2;
/// Worse than anything else that a move can do.
pub(super) const FLEEING_HARM: i64 = 100_000;

impl Ship {
    /// What one point of damage takes from its squad.
    pub(super) fn points_a_hit(&self) -> f64 {
        f64::from(self.cost()) / f64::from(self.life().max(1))
    }
}

impl View {
    /// `Pass` for a decision that has no usual answer, such as a set-up, a dial or an action.
    pub fn suggestion(&self, decision: &Decision) -> Command {
        let pick = |ship: Option<ShipId>| ship.map_or(Command::Pass, Command::Pick);
        match *decision {
            Decision::PassRole { marker, holder: None, ships, .. } => pick(self.best_for_role(marker, ships)),
            Decision::Order { ships, card: None } => pick(self.foremost(ships)),
            Decision::Order { ships, .. } => pick(ships.first()),
            Decision::Act { ship, ref options, .. } if let Some((_, by)) = self.pushed => {
                self.best_push(ship, by, options)
            }
            Decision::Act { ship, granted_by: Some(card), ref options } => {
                let action =
                    self.free_token(card, options).filter(|&it| it != Action::Cloak || !self.may_fire_again(ship));
                action.map_or(Command::Pass, Command::Act)
            }
            Decision::ModifyDice { step, ref options, .. } => self.suggested_change(step, options),
            Decision::UseCard { card, purpose, ships, optional } => match purpose {
                CardUse::Ability { index, subject } => {
                    self.advise_on(card, self.abilities_of(card).get(usize::from(index)), subject, ships, optional)
                }
                CardUse::Step(at) => self.answers_to_step(&at, ships, optional).best(),
                CardUse::Lock(ship) => pick(self.best_to_lock(ship, ships)),
                CardUse::SecondLock | CardUse::ShedLock => pick(self.best_to_lock(card.ship, ships)),
                CardUse::Mine => pick(ships.iter().min_by_key(|&it| {
                    if self[it].side == self[card.ship].side {
                        u32::MAX - self[it].toughness()
                    } else {
                        self[it].toughness()
                    }
                })),
                CardUse::Payment if self.attack.as_ref().is_some_and(|it| self.pays_with_focus(&it.shot)) => {
                    Command::UseCard
                }
                CardUse::Payment => Command::Pass,
                // A lock is worth more to the friend, which can lend it again, and a spare focus token less.
                CardUse::Borrow { ship, is_lock: true }
                    if self.fight().is_some_and(|it| self[ship].locks.contains(it.defender)) =>
                {
                    Command::Pass
                }
                CardUse::Borrow { ship, is_lock: false }
                    if self[ship].tokens[Token::Focus] >= self[card.ship].tokens[Token::Focus] =>
                {
                    Command::Pass
                }
                CardUse::Borrow { .. } => Command::UseCard,
                CardUse::Spare => Command::UseCard,
                CardUse::Ease(_) | CardUse::StressLater(_) => self.advise_on_stress(card, purpose).0,
            },
            Decision::Choose { card, about, ref options, optional } => {
                self.advise_among(card, about, options, optional).map_or(Command::Pass, Command::Choose)
            }
            _ => Command::Pass,
        }
    }

    /// The ship nearest the objects for a role that helps them along, and else the toughest.
    fn best_for_role(&self, marker: MarkerId, ships: ShipSet) -> Option<ShipId> {
        let delivery = self.goals.delivery.as_ref().filter(|it| it.helpers.is_some_and(|helpers| helpers.0 == marker));
        let gap = |ship| {
            self.objects_of(delivery?.kind)
                .filter_map(|it| self.range_to_object(ship, it.id))
                .map(|it| it.line.length as u32)
                .min()
        };
        ships.iter().min_by_key(|&ship| (gap(ship), Reverse(self[ship].toughness())))
    }

    /// The ship with the fewest of the others ahead of it, and a doomed one last. Going by dials would give them away.
    fn foremost(&self, ships: ShipSet) -> Option<ShipId> {
        let poses = ships.iter().filter_map(|ship| Some((ship, self[ship].pose?)));
        let ahead =
            |pose: rangeband_geometry::Pose| poses.clone().filter(|it| pose.to_local(it.1.centre()).y > 1.0).count();
        poses.clone().min_by_key(|&(ship, pose)| (self[ship].doomed, ahead(pose))).map(|(ship, _)| ship)
    }

    fn advise_on(
        &self,
        card: CardRef,
        ability: Option<&Ability>,
        subject: Option<ShipId>,
        picks: ShipSet,
        optional: bool,
    ) -> Command {
        if let Some((advice, _)) = ability.and_then(|it| self.advise_on_moving(card, it, subject, picks)) {
            return advice;
        }
        if let Some(advice) = ability.and_then(|it| self.advise_with_damage(card, it, picks)) {
            return advice;
        }
        if let Some(is_worth) = ability.filter(|_| picks.is_empty()).and_then(|it| self.is_worth_in_attack(card, it)) {
            return if is_worth { Command::UseCard } else { Command::Pass };
        }
        let effects = ability.map_or(&[][..], Ability::effects);
        // When to fly out is a matter of timing, which the balance of tokens does not see.
        let is_weighed = |it: &&Ability| !it.stresses_another() && !matches!(it.effects(), [Effect::Launch(_)]);
        if let Some(ability @ Ability::When { .. }) = ability.filter(is_weighed) {
            let answers = self.answers_to_offer(card, ability, subject, picks, optional);
            if !answers.is_rough() {
                return answers.best();
            } else if optional && self.price(ability, &self.likely_scope(card, ability, subject)).is_dear() {
                return Command::Pass;
            }
        }
        if optional && !effects.iter().all(|effect| self.is_worth(card, effect, subject)) {
            return Command::Pass;
        }
        if !picks.is_empty() && ability.is_some_and(Ability::stresses_another) {
            let victim = self.best_to_stress(self[card.ship].side, picks).or(picks.first().filter(|_| !optional));
            return victim.map_or(Command::Pass, Command::Pick);
        }
        if picks.first().is_some_and(|ship| self[ship].side != self[card.ship].side) {
            let last_to_move = picks.iter().min_by_key(|&enemy| Reverse((self[enemy].skill, self[enemy].cost())));
            return last_to_move.map_or(Command::Pass, Command::Pick);
        }
        // It favours a friend that can fire, lowers nobody's skill and replaces nobody's lock.
        let gains = |friend: ShipId| {
            effects.iter().all(|effect| match effect {
                Effect::SetSkill(_, skill) => {
                    u32::from(self[friend].skill)
                        < self.count(skill, &Scope::of(&self[card.ship], card.card, Cue::default()))
                }
                Effect::LockAny(_) => self[friend].locks.is_empty(),
                _ => true,
            })
        };
        match picks.iter().min_by_key(|&friend| (!gains(friend), !self.has_a_shot(friend), self[friend].skill)) {
            Some(friend) if optional && !gains(friend) => Command::Pass,
            friend => friend.map_or(Command::UseCard, Command::Pick),
        }
    }

    fn is_worth(&self, card: CardRef, effect: &Effect, subject: Option<ShipId>) -> bool {
        let (ship, target) = (&self[card.ship], self.attack.as_ref().map(|attack| &self[attack.shot.target]));
        match (effect, target) {
            // While the attack dice lie open, a stress token is the price of changing them.
            (Effect::TakeToken, _) if self.attack.as_ref().is_some_and(|it| it.stage == AttackStage::AttackRolled) => {
                false
            }
            (Effect::TakeToken, _) => {
                !ship.is_stressed()
                    && !subject.is_some_and(|it| self[it].reacts_to(Window::Gained) && self.active == Some(it))
            }
            // It is for a defence that has something to cancel, and for an attack unless a defence will need it more.
            (Effect::NameResult | Effect::GuessEvades, _) => {
                let is_attacking = |it: &Attack| subject == Some(it.shot.attacker) && it.stage == AttackStage::Declared;
                let is_spare = || *effect != Effect::NameResult || !self.has_a_ship_in_danger(ship.side);
                self.evades_wanted(subject) > Some(0) || self.attack.as_ref().is_some_and(is_attacking) && is_spare()
            }

            (Effect::Launch(_), _) => self.is_time_to_launch(ship),
            (Effect::Apply(Who::You, Rule::Cannot(_), _), _) => false,
            (Effect::PassLock(_), _) => ship.locks.len() > 1 || !self.has_a_shot(ship.id),
            (Effect::DiscardDealt, _) => !self.turned_up.is_empty() || ship.hull <= LAST_HULL,
            (Effect::TakeCrit, Some(target)) => {
                ship.life() > 1
                    && (ship.points_a_hit() < target.points_a_hit() || (ship.shields > 0 && target.shields == 0))
            }
            (Effect::CriticalDamage(Who::Defender, _), Some(target)) => {
                let price = if ship.life() > 2 { 2.0 * ship.points_a_hit() } else { f64::from(ship.cost()) };
                target.hull > 0 && target.points_a_hit() > price
            }
            (Effect::SwitchOn, _) => self.guard_range(card).is_none_or(|range| self.would_draw_fire(ship, range)),
            (Effect::Drop(_), _) => self.bomb_of(card).is_some_and(|bomb| self.worth_of_token(&bomb) > 0),
            (Effect::HoldBomb, _) => self.is_better_held(),
            (Effect::Apply(Who::You, Rule::May(crate::Permit::IgnoreObstacles), _), _) => {
                self.is_set_for_an_obstacle(ship)
            }
            _ => true,
        }
    }

    /// Whether an enemy that has yet to fire could destroy one of the side's ships.
    fn has_a_ship_in_danger(&self, side: Side) -> bool {
        self.flying(side.other()).filter(|enemy| !enemy.had_turn).any(|enemy| {
            let mut frail = self.flying(side).filter(|it| it.life() <= enemy.attack.max(LAST_HULL));
            frail.any(|it| enemy.weapons().any(|weapon| self.shot(enemy.id, weapon, it.id).is_ok()))
        })
    }

    /// Whether an enemy can fire at both the guard and a friend that it would guard.
    fn would_draw_fire(&self, guard: &Ship, range: u8) -> bool {
        let guarded =
            self.flying(guard.side).filter(|it| it.id != guard.id && self.is_in_range(guard.id, it.id, range));
        self.flying(guard.side.other()).any(|enemy| {
            let can_hit = |ship: &Ship| self.shot(enemy.id, Weapon::Primary, ship.id).is_ok();
            can_hit(guard) && guarded.clone().any(can_hit)
        })
    }

    /// The enemy that the ship can fire at, or else the nearest.
    pub(super) fn best_to_lock(&self, ship: ShipId, enemies: ShipSet) -> Option<ShipId> {
        enemies.iter().min_by_key(|&enemy| (self.shot(ship, Weapon::Primary, enemy).is_err(), self.band(ship, enemy)))
    }

    /// The damage card that would do the ship most harm.
    pub(super) fn worst_for(&self, ship: ShipId, cards: &[DamageId]) -> Option<DamageId> {
        cards.iter().copied().min_by_key(|&id| {
            let card = &self.damage_deck[id.index()];
            let harm = card.abilities.iter().map(|ability| match ability {
                Ability::Always { rule: Rule::Add(Figure::DamageTaken, _), .. } => 4,
                Ability::Always { rule: Rule::Set(Figure::AttackDice, 0) | Rule::Cannot(Ban::Attack), .. } => 3,
                Ability::Always { .. } => 2,
                Ability::When { window, .. } if *window != Window::Dealt => 1,
                _ => 0,
            });
            let is_shed =
                self[ship].abilities().any(|held| held.ability.tests().contains(&Test::DealtFaceup(Some(card.kind))));
            (is_shed, Reverse(harm.max()))
        })
    }

    fn advise_among(&self, card: Option<CardRef>, about: About, options: &[Choice], optional: bool) -> Option<Choice> {
        let least = |harm: &dyn Fn(Choice) -> i64| options.iter().copied().min_by_key(|&it| harm(it));
        match about {
            About::Branch(at) => {
                if let Command::Choose(branch) = self.answers_to_branches(&at, options, optional).best() {
                    Some(branch)
                } else {
                    None
                }
            }
            About::Jam(ship) => least(&|lost| self.jam_harm(&self[ship], lost)),
            About::Edge => self.initiative.map(|side| Choice::Edge(TableEdge::of(side.other()))),
            // A skill that is given is best given before those that are handed down from the highest.
            About::Order => least(&|it| if let Choice::Card(card) = it { self.lateness(card) } else { 0 }),
            About::Deal(ship) | About::Repair(ship) => {
                let cards =
                    options.iter().filter_map(|it| if let Choice::Damage(card) = *it { Some(card) } else { None });
                self.worst_for(ship, &Vec::from_iter(cards)).map(Choice::Damage)
            }
            About::Discard(_)
            | About::Restore(_)
            | About::Flip(_)
            | About::Side(..)
            | About::Replace(_)
            | About::Replacement(..)
            | About::Keep(_)
            | About::Search(_)
            | About::Passed(_) => self.advise_on_cards(card, about, options),
            About::Launch(_) | About::LaunchAhead(_) => least(&|it| self.harm_of_launch(about, it)),
            About::Dial(ship)
            | About::Neighbour(ship)
            | About::DialGuess(ship)
            | About::Fly(ship, _)
            | About::Slide(ship, _) => {
                // Only the opponent has to change a dial, and wants the worst for it.
                let sign = if matches!(about, About::Dial(_)) && !optional { -1 } else { 1 };
                let harm = |choice| {
                    self.forecast_choice(about, choice)
                        .map_or(i64::MAX, |it| sign * self.harm_with_dial(ship, about, &it))
                };
                let best = least(&|choice| {
                    harm(choice).saturating_add(if let Choice::Slide(slide) = choice { slide.abs().into() } else { 0 })
                })?;
                let kept = match (about, self[ship].dial) {
                    (About::Dial(_), Dial::Known(dialled)) if optional => harm(Choice::Manoeuvre(dialled)),
                    _ if optional => FLEEING_HARM,
                    _ => i64::MAX,
                };
                (harm(best) < kept || !optional).then_some(best)
            }
            About::FromArc(aim) => self.best_arc(aim, options),
            About::Drop(_, placement) => self.best_drop(placement, options, optional),
            About::Obstacle(ship) => self.best_obstacle(ship, options, optional),
            About::Guess => Some(Choice::Number(self.best_guess(options.len() as u8 - 1))),
            About::Result(cause) => self.best_result(cause, options),
            About::Die(_) => self.best_die(options),
            About::Arc(ship) if self.phase != crate::Phase::Setup => self.best_quadrant(ship, options, optional),
            About::Arc(ship) => Some(Choice::Arc(self.first_quadrant(&self[ship]))),
        }
    }

    /// The flank that faces the middle of the table, unless a card wants the enemy in the mobile arc.
    fn first_quadrant(&self, ship: &Ship) -> Quadrant {
        let tests = |it: &Ability| {
            Vec::from_iter(it.tests().iter().chain(it.pick().into_iter().flat_map(|it| &it.only)).cloned())
        };
        let is_wanted = ship
            .abilities()
            .flat_map(|held| tests(held.ability))
            .any(|test| matches!(test, Test::InArc { arc: Some(FiringArc::Mobile), .. }));
        match ship.pose.filter(|_| !is_wanted).map(|pose| pose.to_local(self.table.rect().centre()).x) {
            Some(x) if x < 0.0 => Quadrant::Left,
            Some(_) => Quadrant::Right,
            None => Quadrant::Front,
        }
    }

    /// Whether the attack under way has missed, and a card could follow it with another.
    fn may_fire_again(&self, ship: ShipId) -> bool {
        self[ship].reacts_to(Window::AttackOver) && self.fight().is_some_and(|fight| !fight.hit)
    }

    fn lateness(&self, card: CardRef) -> i64 {
        let mut effects = self.abilities_of(card).iter().flat_map(Ability::effects);
        effects
            .find_map(|effect| match effect {
                Effect::SetSkill(_, Count::Number(_)) | Effect::TurnDial(_) => Some(-1000),
                Effect::Summon(_) => Some(1000),
                Effect::FlyWhite | Effect::Drop(_) => Some(0),
                _ => None,
            })
            .unwrap_or(-i64::from(self[card.ship].skill))
    }

    /// In hundredths of a mishap, so that small wishes can settle a tie.
    pub(super) fn harm_of(&self, ship: ShipId, forecast: &Forecast) -> i64 {
        let mishaps = [forecast.flight.bumped, forecast.ends_on_asteroid, forecast.forced.is_some()]
            .into_iter()
            .filter(|&it| it)
            .count();
        let hazards = forecast.asteroids.len() + self.mines_under(ship, &forecast.flight).count();
        let way_out = |(exit, _): (&Exit, bool)| {
            exit.edges.iter().map(|&edge| self.table.inside(forecast.flight.to.centre(), edge) as i64).min()
        };
        let to_exit = self.exit_of(&self[ship]).and_then(way_out).unwrap_or(0);
        i64::from(forecast.flees) * FLEEING_HARM + 100 * (2 * hazards + mishaps) as i64 + to_exit
    }
}
