//! The log. A ship's move and what follows from it share an entry, and every roll has its own.

use fluent_bundle::FluentArgs;
use rangeband_xwing::{
    Ability, Action, Advance, Card, CardRef, ContainerId, DamageId, Dice, DiceStep, Effect, Event, Face, Flight,
    Forced, MoveKind, NoAction, NoAttack, Phase, Piece, RollCause, Rule, ShipId, Shot, Side, Source, TokenCause,
    Trigger, View, Weapon, steal_chance,
};

use super::choices::own_card;
use super::dice::face_key;
use super::names::{bearing_key, flank_key};
use super::*;
use crate::log::{DieFace, Log, RollDetail};
use crate::words::{Tone, list, message, percent, say, values};

/// A ship's topic is its id, so this is past them all.
const CONTAINERS: usize = usize::MAX;

struct Teller<'a> {
    log: &'a mut Log,
    /// The table just before the event.
    view: &'a View,
}

pub fn narrate(log: &mut Log, before: &View, event: &Event) {
    Teller { log, view: before }.tell(event);
}

impl Teller<'_> {
    fn tell(&mut self, event: &Event) {
        let view = self.view;
        match *event {
            Event::InitiativeOffered { side, by_toss: true } => self.side("xwing-log-toss", side),
            Event::InitiativeOffered { side, by_toss: false } => self.side("xwing-log-cheaper", side),
            Event::InitiativeGiven { side } => self.side("xwing-log-initiative", side),
            Event::AsteroidPlaced { .. } if view.asteroids.iter().filter(|rock| rock.pose.is_none()).count() == 1 => {
                self.line(Tone::Plain, say!("xwing-log-asteroids", count = view.asteroids.len()));
            }
            Event::ShipDeployed { ship, .. } => {
                if let Some(ship) = view.ship(ship).filter(|ship| view.flying(ship.side).next().is_none()) {
                    self.side("xwing-log-deploys", ship.side);
                }
            }
            Event::EscortGiven { ship } => self.ship("xwing-log-escort", ship),
            Event::EscortRetired => self.line(Tone::Cool, say!("xwing-log-escort-retired")),
            Event::SmugglerGiven { ship, from } => match from.and_then(|from| view.ship(from)) {
                Some(from) if from.tokens.tracking > 0 => {
                    self.ship_with("xwing-log-smuggler-moved", ship, values!(from = toned_ship(view, from.id)));
                }
                _ => self.ship("xwing-log-smuggler", ship),
            },

            Event::PhaseBegan { round, phase: Phase::Planning } => self.log.heading(round_name(round)),
            Event::PhaseBegan { .. } | Event::TurnBegan { .. } => self.log.topic = None,
            Event::Moved { ship, how, flight } => self.moved(ship, how, &flight),
            Event::NoAction { ship, why: NoAction::Passed } => self.ship("xwing-log-no-action", ship),
            Event::NoAction { ship, why: NoAction::Bumped | NoAction::Asteroid } => {
                self.ship("xwing-log-action-lost", ship)
            }
            Event::NoAction { ship, why: NoAction::Stressed } => self.ship("xwing-log-too-stressed", ship),
            Event::Acted { ship, action: Action::Card { card, target }, .. } => {
                self.card(CardRef { ship, card }, target)
            }
            Event::Tokens { why: TokenCause::Spent | TokenCause::EndPhase | TokenCause::FailedSteal, .. } => {}
            Event::Tokens { ship, token, change, .. } if change != 0 => {
                let id = if change > 0 { "xwing-log-gains" } else { "xwing-log-sheds" };
                let tokens = say!("xwing-log-tokens", token = Marker::from(token).key(), count = change.unsigned_abs());
                self.ship_with(id, ship, values!(tokens = tokens));
            }
            Event::Locked { ship, target } => {
                self.ship_with("xwing-log-locks", ship, values!(target = toned_ship(view, target)));
            }
            Event::CardUsed { card: CardRef { ship, card: Card::Damage(card) }, .. } => self.suffers(ship, card),
            Event::CardUsed { card, target } => self.card(card, target),
            Event::SkillSet { ship, skill } => self.ship_with("xwing-log-skill", ship, values!(skill = skill)),
            Event::UpgradeDiscarded { ship, upgrade } => {
                // The attack's own entry already names a weapon that was used up.
                let fired = |shot: Shot| shot.attacker == ship && shot.weapon == Weapon::Secondary(upgrade);
                if !view.attack.as_ref().is_some_and(|attack| fired(attack.shot)) {
                    let card = card_name(view, CardRef { ship, card: Card::Upgrade(upgrade) });
                    self.ship_with("xwing-log-discards", ship, values!(card = card));
                }
            }
            Event::DieRolled { ship, why, face } => self.die(ship, why, face),

            Event::NoAttack { ship, why: NoAttack::HeldFire } => self.ship("xwing-log-holds-fire", ship),
            Event::NoAttack { ship, why: NoAttack::OnAsteroid } => self.ship("xwing-log-grounded", ship),
            Event::AttackDeclared { shot } => {
                let obstructed = u8::from(shot.obstructed);
                let weapon = weapon_name(view, shot.attacker, shot.weapon);
                self.line(ship_tone(view, shot.attacker), self.shot("xwing-log-attacks", shot, FluentArgs::new()));
                let text = say!("xwing-roll-shot", weapon = weapon, range = shot.range, obstructed = obstructed);
                self.open_roll(text, Vec::new());
            }
            Event::AttackRolled { ref dice } => {
                self.detail(say!("xwing-roll-attack", count = dice.len()), attack_faces(dice))
            }
            Event::DefenceRolled { ref dice } => {
                self.detail(say!("xwing-roll-defence", count = dice.len()), defence_faces(dice));
            }
            Event::DiceModified { ship, step, source, ref after, .. } => self.modified(ship, step, source, after),
            Event::AttackResolved { hits, crits, .. } => self.resolved(hits, crits),

            Event::ShieldLost { ship, left } => self.damage("xwing-log-shield-lost", ship, left),
            Event::DamageDealt { ship, card: None, hull } => self.damage("xwing-log-facedown", ship, hull),
            Event::DamageDealt { ship, card: Some(card), hull } => {
                let card = Tone::Danger.on(damage_name(view, card));
                self.ship_with("xwing-log-faceup", ship, values!(card = card, left = hull));
            }
            Event::ShieldRegained { ship, .. } => self.ship("xwing-log-shield-regained", ship),
            Event::DamageDiscarded { ship, card } => {
                self.ship_with("xwing-log-shrugs-off", ship, values!(card = damage_name(view, card)));
            }
            Event::Repaired { ship, card } => {
                self.ship_with("xwing-log-repaired", ship, values!(card = damage_name(view, card)));
            }
            Event::DeckShuffled { side } => self.side("xwing-log-shuffles", side),
            Event::Doomed { ship } => self.ship("xwing-log-doomed", ship),
            Event::Destroyed { ship, fled } => {
                let text =
                    say!(if fled { "xwing-log-fled" } else { "xwing-log-destroyed" }, ship = toned_ship(view, ship));
                self.line(Tone::Danger, text);
            }

            Event::StealRolled { ship, container, ref attack, ref defence, tracking, stolen } => {
                self.steal(ship, container, tracking, stolen);
                self.open_roll(say!("xwing-roll-attack", count = attack.len()), attack_faces(attack));
                self.detail(say!("xwing-roll-defence", count = defence.len()), defence_faces(defence));
                self.detail(steal_result(attack, defence, tracking), Vec::new());
            }
            Event::ContainerMoved { container, advance } => self.advanced(container, &advance),
            Event::ContainerEscaped { container } => {
                let container = Tone::Objective.on(container_name(container));
                self.line(Tone::Objective, say!("xwing-log-escapes", container = container));
            }
            Event::Won { side, .. } => self.side("xwing-log-wins", side),

            // Secret, routine, or told by the event that follows.
            Event::AsteroidPlaced { .. }
            | Event::ContainerPlaced { .. }
            | Event::DialSet { .. }
            | Event::DialsLocked { .. }
            | Event::DialRevealed { .. }
            | Event::TurnEnded { .. }
            | Event::AsteroidHit { .. }
            | Event::Acted { .. }
            | Event::NoAction { why: NoAction::GivenUp | NoAction::NonePossible, .. }
            | Event::Tokens { .. }
            | Event::LockSpent { .. }
            | Event::SwitchedOn { .. }
            | Event::NoAttack { why: NoAttack::NoTarget, .. }
            | Event::AttackEnded => {}
        }
    }

    fn line(&mut self, tone: Tone, text: String) {
        if self.log.entries.is_empty() {
            self.log.heading(round_name(self.view.round));
        }
        self.log.line(tone, text);
    }

    fn side(&mut self, id: &str, side: Side) {
        self.line(side_tone(side), say!(id, side = side_tone(side).on(side_name(side))));
    }

    /// Adds a sentence to the last entry if that has the same topic. `sentence` is told whether it does.
    fn on_topic(&mut self, topic: usize, tone: Tone, sentence: impl FnOnce(bool) -> String) {
        match self.log.entries.last_mut().filter(|_| self.log.topic == Some(topic)) {
            Some(entry) => entry.text = say!("xwing-log-and", first = &entry.text, next = sentence(true)),
            None => self.line(tone, sentence(false)),
        }
        self.log.topic = Some(topic);
    }

    fn ship(&mut self, id: &str, ship: ShipId) {
        self.ship_with(id, ship, FluentArgs::new());
    }

    fn ship_with(&mut self, id: &str, ship: ShipId, mut values: FluentArgs) {
        let view = self.view;
        self.on_topic(ship.index(), ship_tone(view, ship), |goes_on| {
            values.set("ship", if goes_on { say!("xwing-log-it") } else { toned_ship(view, ship) });
            message(id, Some(&values))
        });
    }

    /// Makes the last entry the roll that later details belong to.
    fn open_roll(&mut self, text: String, dice: Vec<DieFace>) {
        if let Some(entry) = self.log.entries.last_mut() {
            entry.details.push(RollDetail { text, dice });
        }
    }

    fn detail(&mut self, text: String, dice: Vec<DieFace>) {
        if let Some(entry) = self.log.last_roll() {
            entry.details.push(RollDetail { text, dice });
        }
    }

    fn moved(&mut self, ship: ShipId, how: MoveKind, flight: &Flight) {
        match how {
            MoveKind::Boost(bearing) => {
                self.ship_with("xwing-log-boosts", ship, values!(bearing = bearing_key(bearing)))
            }
            MoveKind::BarrelRoll(flank) => self.ship_with("xwing-log-rolls", ship, values!(flank = flank_key(flank))),
            MoveKind::Manoeuvre { manoeuvre, forced, .. } => {
                let id = match forced {
                    Some(Forced::Stress) => "xwing-log-flies-stressed",
                    Some(Forced::Ion) => "xwing-log-flies-ionised",
                    None if manoeuvre.speed == 0 => "xwing-log-stops",
                    None => "xwing-log-flies",
                };
                self.ship_with(id, ship, values!(manoeuvre = manoeuvre_name(manoeuvre)));
            }
        }
        if flight.bumped {
            let others = list(flight.touching.iter().map(|other| toned_ship(self.view, other)));
            self.ship_with("xwing-log-bumps", ship, values!(others = others, count = flight.touching.len()));
        }
    }

    fn card(&mut self, card: CardRef, target: Option<ShipId>) {
        let mut values = values!(card = own_card(self.view, card));
        let id = match (card.card, target) {
            (Card::Damage(_), _) => "xwing-log-deals-with",
            (_, Some(target)) => {
                values.set("target", toned_ship(self.view, target));
                "xwing-log-uses-on"
            }
            (_, None) => "xwing-log-uses",
        };
        self.ship_with(id, card.ship, values);
    }

    /// A card that has just been dealt, or that starts with a roll, is named by that entry.
    fn suffers(&mut self, ship: ShipId, card: DamageId) {
        let is_named_elsewhere = |ability: &Ability| match ability {
            Ability::When { trigger, then, .. } => {
                *trigger == Trigger::Dealt || matches!(then[..], [Effect::Roll(_), ..])
            }
            _ => false,
        };
        if !self.view.damage_card(card).is_some_and(|card| card.abilities.iter().any(is_named_elsewhere)) {
            self.ship_with("xwing-log-suffers", ship, values!(card = damage_name(self.view, card)));
        }
    }

    fn die(&mut self, ship: ShipId, why: RollCause, face: Face) {
        let mut values = values!(face = say!("xwing-face-one", face = face_key(face)));
        self.log.topic = None;
        let id = match why {
            RollCause::Asteroid => "xwing-log-asteroid-roll",
            RollCause::Card(card) => {
                values.set("card", own_card(self.view, card));
                "xwing-log-card-roll"
            }
        };
        self.ship_with(id, ship, values);
        self.open_roll(say!("xwing-roll-attack", count = 1), vec![attack_face(face)]);
    }

    /// A sentence about a shot, which names the weapon unless it is the primary one.
    fn shot(&self, id: &str, shot: Shot, mut values: FluentArgs) -> String {
        values.set("ship", toned_ship(self.view, shot.attacker));
        values.set("target", toned_ship(self.view, shot.target));
        values.set("weapon", weapon_name(self.view, shot.attacker, shot.weapon));
        values.set("secondary", u8::from(shot.weapon != Weapon::Primary));
        message(id, Some(&values))
    }

    fn modified(&mut self, ship: ShipId, step: DiceStep, source: Source, after: &Dice) {
        let name = toned_ship(self.view, ship);
        let text = match source {
            Source::Focus => say!("xwing-roll-focus", ship = name),
            Source::Evade => say!("xwing-roll-evade", ship = name),
            Source::Lock => say!("xwing-roll-lock", ship = name),
            Source::Card(card) if card.ship == ship => {
                say!("xwing-roll-card", ship = name, card = own_card(self.view, card))
            }
            Source::Card(card) => say!("xwing-roll-friend", ship = name, card = card_name(self.view, card)),
        };
        self.detail(text, if step == DiceStep::Defence { defence_faces(after) } else { attack_faces(after) });
    }

    fn resolved(&mut self, hits: u8, crits: u8) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        let (damage, crits_dealt) = match hits.saturating_add(crits) {
            1.. if self.ionises(shot) => (1, 0),
            damage => (damage, crits),
        };
        // Shields take the hits first, and a crit that they take is no worse than a hit.
        let past_shields = damage.saturating_sub(self.view.ship(shot.target).map_or(0, |target| target.shields));
        let crits_dealt = crits_dealt.min(past_shields);
        let id = match (damage, crits_dealt) {
            (0, _) => "xwing-log-misses",
            _ if past_shields == 0 => "xwing-log-hits-shields",
            (_, 0) => "xwing-log-hits",
            _ if damage == crits_dealt => "xwing-log-hits-all-critical",
            _ => "xwing-log-hits-critical",
        };
        let text = self.shot(id, shot, values!(damage = damage, crits = crits_dealt));
        if let Some(entry) = self.log.last_roll() {
            entry.text = text;
        }
        self.detail(attack_result(hits, crits), Vec::new());
    }

    fn ionises(&self, shot: Shot) -> bool {
        let Weapon::Secondary(slot) = shot.weapon else { return false };
        let weapon = self.view.ship(shot.attacker).and_then(|ship| ship.upgrades.get(usize::from(slot)));
        let is_ion = |ability: &Ability| matches!(ability, Ability::Always { rule: Rule::Ionises, .. });
        weapon.is_some_and(|weapon| weapon.card.abilities.iter().any(is_ion))
    }

    /// An attack's entry already gives its damage, so there each point is only a detail.
    fn damage(&mut self, id: &str, ship: ShipId, left: u8) {
        let is_target = self.view.attack.as_ref().is_some_and(|attack| attack.shot.target == ship);
        if is_target && self.log.topic != Some(ship.index()) {
            self.detail(say!(id, ship = toned_ship(self.view, ship), left = left), Vec::new());
        } else {
            self.ship_with(id, ship, values!(left = left));
        }
    }

    fn steal(&mut self, ship: ShipId, container: ContainerId, tracking: u8, stolen: bool) {
        let name = toned_ship(self.view, ship);
        let container = Tone::Objective.on(piece_name(self.view, Piece::Container(container)));
        let text = if stolen {
            say!("xwing-log-steals", ship = name, container = container)
        } else {
            let chance = percent(steal_chance(&self.view.mission, tracking.saturating_add(1)));
            say!("xwing-log-steal-fails", ship = name, container = container, chance = chance)
        };
        self.line(Tone::Warm, text);
    }

    fn advanced(&mut self, container: ContainerId, advance: &Advance) {
        self.on_topic(CONTAINERS, Tone::Objective, |goes_on| {
            let name =
                Tone::Objective.on(if goes_on { container_letter(container) } else { container_name(container) });
            say!("xwing-log-advances", container = name, escorts = advance.escorts.len(), speed = advance.speed)
        });
    }
}
