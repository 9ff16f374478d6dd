//! The log. A ship's move and what follows from it share an entry, and every roll has its own.

use rangeband_text::{FluentArgs, Log, Tone, list, message, plain, tr, values};
use rangeband_xwing::{
    Ability, Action, Card, CardRef, ConditionId, DamageId, Effect, Event, Figure, Flight, Forced, MoveKind, NoAction,
    NoAttack, Phase, Rule, ShipId, Shot, Side, TableEdge, TokenCause, Victory, View, Weapon, Window,
};

use super::dice::face_key;
use super::mission_log::is_contest;
use super::names::{bearing_key, edge_key, flank_key, quadrant_key};
use super::prompts::own_card;
use super::rolls::shot_facts;
use super::*;

/// Only a damaged save turns up more at once.
const MOST_CARDS: usize = 10;

pub(super) struct EventNarration<'a> {
    pub log: &'a mut Log,
    /// The table just before the event.
    pub view: &'a View,
}

pub fn narrate(log: &mut Log, before: &View, event: &Event) {
    EventNarration { log, view: before }.tell(event);
}

impl EventNarration<'_> {
    fn tell(&mut self, event: &Event) {
        let view = self.view;
        match *event {
            Event::InitiativeOffered { side, by_toss: true } => self.side("xwing-log-toss", side),
            Event::InitiativeOffered { side, by_toss: false } => self.side("xwing-log-cheaper", side),
            Event::InitiativeGiven { side } => self.side("xwing-log-initiative", side),
            Event::AsteroidPlaced { .. } if view.asteroids.iter().filter(|rock| rock.pose.is_none()).count() == 1 => {
                self.line(Tone::Plain, tr!("xwing-log-asteroids", count = view.asteroids.len()));
            }
            Event::EdgeChosen { side, edge, .. } => {
                let (seat, name) = (TableEdge::of(side), side_tone(side).on(side_name(view, side)));
                let id = if edge == seat { "xwing-log-edge" } else { "xwing-log-edge-turned" };
                let text = tr!(id, side = name, edge = edge_key(edge), seat = edge_key(seat));
                self.line(side_tone(side), text);
            }
            Event::ShipDeployed { ship, .. } => self.deployed(ship),
            Event::ObjectPlaced { object, .. } => self.object_placed(object),
            Event::RolePassed { marker, from, to } => self.role_passed(marker, from, to),
            Event::Marked { ship, marker, now } => self.marked(ship, marker, now),
            Event::Counted { counter, now } => self.counted(counter, now),
            Event::Docked { ship, carrier } => {
                self.ship_with("xwing-log-docks", ship, values!(carrier = toned_ship(view, carrier)))
            }
            Event::ShipSummoned { carrier, reserve } => {
                let name = view.reserve_name(reserve).map_or_else(unknown, rangeband_text::name_of);
                self.ship_with("xwing-log-summons", carrier, values!(name = ship_tone(view, carrier).on(name)))
            }
            Event::RuleApplied { ship, rule: Rule::Add(Figure::Skill, by), last_round: u16::MAX, .. } => {
                let skill = view.ship(ship).map_or(0, |it| it.skill.saturating_add_signed(by));
                self.ship_with("xwing-log-skill-for-good", ship, values!(skill = skill))
            }
            Event::RuleApplied { ship, card, .. } if card.ship != ship => {
                self.ship_with("xwing-log-affected", ship, values!(card = card_name(view, card)))
            }
            Event::TimeCalled => self.line(Tone::Objective, tr!("clock-called-help")),
            Event::SalvoRolled { ref salvo } => self.salvo(salvo),
            Event::Undocked { ship, .. } => self.ship("xwing-log-undocks", ship),
            Event::ArcRotated { ship, to } => {
                self.ship_with("xwing-log-arc", ship, values!(quadrant = quadrant_key(to)))
            }
            Event::ConditionAssigned { ship, condition, .. } => self.condition("xwing-log-condition", ship, condition),
            Event::ConditionRemoved { ship, condition } => {
                self.condition("xwing-log-condition-removed", ship, condition)
            }
            Event::ResultNamed { card, face } => {
                self.before_roll("xwing-log-names", card.ship, values!(face = face_key(face)))
            }
            Event::EvadesGuessed { card, count } => {
                self.before_roll("xwing-log-guesses", card.ship, values!(count = count))
            }
            Event::GuessMissed => self.detail(tr!("xwing-roll-guess-missed"), Vec::new()),
            Event::RollChanged { card, ref dice } => self.roll_changed(card, dice),
            Event::Escaped { ship } => {
                self.line(Tone::Objective, tr!("xwing-log-ship-escapes", ship = toned_ship(view, ship)))
            }

            Event::PhaseBegan { round, phase: Phase::Planning } => {
                self.log.heading(round_name(round));
                self.exits_opened(round);
            }
            Event::PhaseBegan { .. } | Event::TurnBegan { .. } => self.log.topic = None,
            Event::DialSeen { ship, manoeuvre } => {
                self.ship_with("xwing-log-dial-seen", ship, values!(manoeuvre = manoeuvre_name(manoeuvre)));
            }
            Event::DialTurned { ship, manoeuvre } => {
                self.ship_with("xwing-log-dial-turned", ship, values!(manoeuvre = manoeuvre_name(manoeuvre)));
            }
            Event::DialTreated { ship, treated } => {
                self.ship_with("xwing-log-dial-treated", ship, values!(manoeuvre = manoeuvre_name(treated.manoeuvre)));
            }
            Event::DialGuessed { card, manoeuvre } => {
                self.ship_with("xwing-log-dial-guess", card.ship, values!(manoeuvre = manoeuvre_name(manoeuvre)));
            }
            Event::DialUnlocked { ship } => self.ship("xwing-log-dial-unlocked", ship),
            Event::Acted { ship, action: Action::Slam(_), .. } => self.ship("xwing-log-slams", ship),
            Event::DialEased { ship } => self.ship("xwing-log-dial-eased", ship),
            Event::BombDropped { card, how, .. } => self.bomb_dropped(card, how),
            Event::BombHeld { bomb, .. } => self.bomb_held(bomb),
            Event::BombExploded { card, ships, .. } => self.bomb_exploded(card, ships),
            Event::CargoDropped { card, .. } => self.ship("xwing-log-drops-cargo", card.ship),
            Event::ObstacleRemoved { asteroid } => self.obstacle_removed(asteroid),
            Event::Tokens { ship, change, why: TokenCause::Debris, .. } => {
                self.ship_with("xwing-log-debris-stress", ship, values!(count = change))
            }
            Event::Moved { ship, how, flight } => self.moved(ship, how, &flight),
            Event::NoAction { ship, why: NoAction::Passed } => self.ship("xwing-log-no-action", ship),
            Event::NoAction { ship, why: NoAction::Bumped | NoAction::Asteroid | NoAction::Skipped } => {
                self.ship("xwing-log-action-lost", ship)
            }
            Event::NoAction { ship, why: NoAction::Stressed } => self.ship("xwing-log-too-stressed", ship),
            Event::Acted { ship, action: Action::Second(upgrade), .. } => {
                self.card(CardRef { ship, card: Card::Upgrade(upgrade) }, None)
            }
            Event::Acted { ship, action: Action::Card { card, target }, .. } => {
                self.card(CardRef { ship, card }, target)
            }
            Event::Acted { ship, action: Action::Object { card, .. }, .. }
                if !is_contest(view, CardRef { ship, card }) =>
            {
                self.card(CardRef { ship, card }, None)
            }
            Event::Acted { ship, action: Action::Jam(target), .. } => {
                self.ship_with("xwing-log-jams", ship, values!(target = toned_ship(view, target)))
            }
            Event::Acted { ship, action: Action::Coordinate(target), .. } => {
                self.ship_with("xwing-log-coordinates", ship, values!(target = toned_ship(view, target)))
            }
            Event::Acted { ship, action: Action::Reload, .. } => self.ship("xwing-log-reloads", ship),

            Event::Tokens { why: TokenCause::Spent | TokenCause::EndPhase, .. } => {}
            Event::Tokens { ship, token, change, .. } if change != 0 => {
                let id = if change > 0 { "xwing-log-gains" } else { "xwing-log-sheds" };
                let tokens = tr!("xwing-log-tokens", token = token_key(token), count = change.unsigned_abs());
                self.ship_with(id, ship, values!(tokens = tokens));
            }
            Event::Locked { ship, target } => {
                self.ship_with("xwing-log-locks", ship, values!(target = toned_ship(view, target)));
            }
            Event::LockAdded { ship, target } => {
                self.ship_with("xwing-log-locks-too", ship, values!(target = toned_ship(view, target)));
            }
            Event::LockLost { ship, target } => {
                self.ship_with("xwing-log-lock-lost", ship, values!(target = toned_ship(view, target)));
            }
            Event::CardUsed { card: CardRef { ship, card: Card::Damage(card) }, .. } => self.suffers(ship, card),
            Event::CardUsed { card, .. } if self.comes_before_an_attacks_dice(card) => self.card_before_roll(card),
            Event::CardUsed { card, target } => self.card(card, target),
            Event::SkillSet { ship, skill } => self.ship_with("xwing-log-skill", ship, values!(skill = skill)),
            Event::UpgradeDiscarded { ship, upgrade } => {
                // The attack or the drop already names what was used up.
                let card = CardRef { ship, card: Card::Upgrade(upgrade) };
                let fired = |shot: Shot| shot.attacker == ship && shot.weapon == Weapon::Secondary(upgrade);
                let is_dropped = view.bomb_of(card).is_some() && !self.has_just_chosen_to_discard(ship);
                if !view.attack.as_ref().map_or(is_dropped, |attack| fired(attack.shot)) {
                    self.ship_with("xwing-log-discards", ship, values!(card = card_name(view, card)));
                }
            }
            Event::UpgradeRestored { ship, upgrade } => self.upgrade("xwing-log-restores", ship, upgrade),
            Event::UpgradeFlipped { ship, upgrade, side } => self.flipped(ship, upgrade, side),
            Event::UpgradeReplaced { ship, upgrade, by } => self.replaced(ship, upgrade, by),
            Event::CardTokens { ship, upgrade, token, now } => self.card_tokens(ship, upgrade, token, now),
            Event::DamageHeld { ship, condition, card } => {
                self.held(CardRef { ship, card: Card::Condition(condition) }, damage_name(view, card))
            }
            Event::DamageCleared { ship } => self.ship("xwing-log-damage-cleared", ship),
            Event::HitsTaken { ship, count } => self.ship_with("xwing-log-takes-hits", ship, values!(count = count)),
            Event::ResultsChanged { hits, crits } => self.results_changed(hits, crits),
            Event::Rolled { ship, why, defence, ref dice } => self.loose_roll(ship, why, defence, dice),

            Event::NoAttack { ship, why: NoAttack::HeldFire } => self.ship("xwing-log-holds-fire", ship),
            Event::NoAttack { ship, why: NoAttack::OnAsteroid } => self.ship("xwing-log-grounded", ship),
            Event::NoAttack { ship, why: NoAttack::Forbidden } => self.ship("xwing-log-cannot-attack", ship),
            Event::AttackDiceAdded { count } => self.detail(
                tr!(
                    if count < 0 { "xwing-roll-fewer-dice" } else { "xwing-roll-extra-dice" },
                    count = count.unsigned_abs()
                ),
                Vec::new(),
            ),
            Event::DefenceDiceAdded { count } => {
                let id = if count < 0 { "xwing-roll-fewer-defence-dice" } else { "xwing-roll-extra-defence-dice" };
                self.detail(tr!(id, count = count.unsigned_abs()), Vec::new());
            }
            Event::CritTaken { ship } => self.ship("xwing-log-takes-crit", ship),
            Event::AttackDeclared { shot } => {
                self.line(ship_tone(view, shot.attacker), self.shot("xwing-log-attacks", shot, FluentArgs::new()));
                self.open_roll(shot_facts(view, shot), Vec::new());
            }
            Event::AttackRolled { ref dice } => {
                self.detail(tr!("xwing-roll-attack", count = dice.len()), attack_faces(dice))
            }
            Event::DefenceRolled { ref dice } => {
                self.detail(tr!("xwing-roll-defence", count = dice.len()), defence_faces(dice));
            }
            Event::DiceSettled { term } => self.settled(term),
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
            Event::DamageDrawn { ship, ref cards } if cards.len() > 1 => {
                let cards = list(cards.iter().take(MOST_CARDS).map(|&card| damage_name(view, card)));
                self.ship_with("xwing-log-draws", ship, values!(cards = cards));
            }
            Event::DamageAvoided { ship } => self.ship("xwing-log-avoids", ship),
            Event::FacedownDiscarded { ship } => self.ship("xwing-log-mends", ship),
            Event::TurnedFaceup { ship, card } => {
                self.ship_with(
                    "xwing-log-turned-faceup",
                    ship,
                    values!(card = Tone::Danger.on(damage_name(view, card))),
                );
            }
            Event::HangsOn { card } => self.ship("xwing-log-hangs-on", card.ship),
            Event::Repaired { ship, card } => {
                self.ship_with("xwing-log-repaired", ship, values!(card = damage_name(view, card)));
            }
            Event::DeckShuffled { side } => self.side("xwing-log-shuffles", side),
            Event::Doomed { ship } => self.ship("xwing-log-doomed", ship),
            Event::Destroyed { ship, fled } => {
                let text =
                    tr!(if fled { "xwing-log-fled" } else { "xwing-log-destroyed" }, ship = toned_ship(view, ship));
                self.line(Tone::Danger, text);
            }

            Event::ContestRolled { ref roll } => self.contest(roll),
            Event::ObjectTaken { object, ship } => self.taken(object, ship),
            Event::ObjectMoved { object, advance } => self.advanced(object, &advance),
            Event::ObjectEscaped { object } => self.object_escaped(object),
            Event::Won { side, how } => {
                if how == Victory::Conceded {
                    self.side("xwing-victory-conceded", side.other());
                }
                self.side("xwing-log-wins", side);
                self.margins(event);
            }
            Event::Drawn { .. } => {
                self.line(Tone::Strong, tr!("xwing-log-drawn"));
                self.margins(event);
            }

            // Secret, routine, or told by the event that follows.
            Event::AsteroidPlaced { .. }
            | Event::ShipCalled { .. }
            | Event::CallDeclined { .. }
            | Event::DecloakOffered { .. }
            | Event::DecloakDeclined { .. }
            | Event::PushOffered { .. }
            | Event::PushDeclined { .. }
            | Event::RuleApplied { .. }
            | Event::LockHeldBack
            | Event::DialSet { .. }
            | Event::DialsLocked { .. }
            | Event::DialRevealed { .. }
            | Event::TurnEnded { .. }
            | Event::AsteroidHit { .. }
            | Event::BombTriggered { .. }
            | Event::BombRemoved { .. }
            | Event::Acted { .. }
            | Event::NoAction { why: NoAction::GivenUp | NoAction::NonePossible, .. }
            | Event::Tokens { .. }
            | Event::LockSpent { .. }
            | Event::DamageDrawn { .. }
            | Event::SwitchedOn { .. }
            | Event::NoAttack { why: NoAttack::NoTarget, .. }
            | Event::AttackEnded => {}
        }
    }

    pub(super) fn line(&mut self, tone: Tone, text: String) {
        if self.log.entries.is_empty() {
            self.log.heading(round_name(self.view.round));
        }
        self.log.line(tone, text);
    }

    pub(super) fn side(&mut self, id: &str, side: Side) {
        self.line(side_tone(side), tr!(id, side = side_tone(side).on(side_name(self.view, side))));
    }

    /// Adds a sentence to the last entry if that has the same topic. `sentence` is told whether it does.
    pub(super) fn on_topic(&mut self, topic: usize, tone: Tone, sentence: impl FnOnce(bool) -> String) {
        match self.log.entries.last_mut().filter(|_| self.log.topic == Some(topic)) {
            Some(entry) => entry.text = tr!("xwing-log-and", first = &entry.text, next = sentence(true)),
            None => self.line(tone, sentence(false)),
        }
        self.log.topic = Some(topic);
    }

    pub(super) fn ship(&mut self, id: &str, ship: ShipId) {
        self.ship_with(id, ship, FluentArgs::new());
    }

    pub(super) fn ship_with(&mut self, id: &str, ship: ShipId, mut values: FluentArgs) {
        let view = self.view;
        self.on_topic(ship.index(), ship_tone(view, ship), |goes_on| {
            values.set("ship", if goes_on { tr!("xwing-log-it") } else { toned_ship(view, ship) });
            let mut sentence = message(id, Some(&values));
            // A card's name may end its sentence itself.
            if plain(&sentence).ends_with("!.") {
                sentence.pop();
            }
            sentence
        });
    }

    fn moved(&mut self, ship: ShipId, how: MoveKind, flight: &Flight) {
        match how {
            MoveKind::Boost(bearing) => {
                self.ship_with("xwing-log-boosts", ship, values!(bearing = bearing_key(bearing)))
            }
            MoveKind::BarrelRoll(flank) => self.ship_with("xwing-log-rolls", ship, values!(flank = flank_key(flank))),
            MoveKind::Pushed(flank) => {
                self.ship_with("xwing-log-pushed", ship, values!(way = flank.map_or("ahead", flank_key)))
            }
            MoveKind::TurnAbout => self.ship("xwing-log-turns-about", ship),
            MoveKind::Decloak(flank) => {
                self.ship_with("xwing-log-decloaks", ship, values!(way = flank.map_or("ahead", flank_key)))
            }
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
            _ if self.view.bomb_of(card).is_some() => return,
            // A token's move is its only ability, and the move tells itself.
            (Card::Pilot, None) if self.view.ship(card.ship).is_some_and(|ship| !ship.has_a_dial()) => return,
            (Card::Damage(_), _) => "xwing-log-deals-with",
            (Card::Condition(_), None) => "xwing-log-condition-works",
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
            Ability::When { window, then, .. } => {
                *window == Window::Dealt || matches!(then[..], [Effect::Roll { .. }, ..])
            }
            _ => false,
        };
        if !self.view.damage_card(card).is_some_and(|card| card.abilities.iter().any(is_named_elsewhere)) {
            self.ship_with("xwing-log-suffers", ship, values!(card = damage_name(self.view, card)));
        }
    }

    fn condition(&mut self, id: &str, ship: ShipId, condition: ConditionId) {
        let card = card_name(self.view, CardRef { ship, card: Card::Condition(condition) });
        self.ship_with(id, ship, values!(card = card));
    }
}
