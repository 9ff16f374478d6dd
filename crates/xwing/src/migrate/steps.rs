//! The commands and events of an old save that have changed, and what each is called today.

use rangeband_core::{Seat, StoredStep};
use rangeband_geometry::{Point, Pose, Template};
use serde::Deserialize;

use super::variants::Variant::{self, Changed, Same};
use crate::{
    Action, Advance, Ban, Card, CardRef, Choice, Command, ContestRoll, Dice, Event, Face, MarkerId, ObjectId, Phase,
    Piece, RollCause, Rule, Setup, ShipId, ShipSet, Shot, Side, Token, TokenCause, Victory, View, Weapon,
};

pub(super) type OldCommand = Variant<ChangedCommand, Command>;
pub(super) type OldEvent = Variant<ChangedEvent, Event>;
type OldAction = Variant<ChangedAction, Action>;

#[derive(Deserialize)]
pub(super) enum ChangedCommand {
    Deploy(OldSetup),
    Act(OldAction),
    Discard(u8),
}

#[derive(Deserialize)]
pub(super) struct OldSetup {
    ships: Vec<(ShipId, Pose)>,
    containers: Vec<(ObjectId, Point)>,
    escorts: Vec<ShipId>,
    smuggler: Option<ShipId>,
}

#[derive(Deserialize)]
pub(super) enum ChangedAction {
    Steal(ObjectId),
}

#[derive(Deserialize)]
pub(super) enum ChangedEvent {
    ContainerPlaced {
        container: ObjectId,
        centre: Point,
    },
    ContainerMoved {
        container: ObjectId,
        advance: OldAdvance,
    },
    ContainerEscaped {
        container: ObjectId,
    },
    EscortGiven {
        ship: ShipId,
    },
    EscortRetired,
    SmugglerGiven {
        ship: ShipId,
    },
    StealRolled {
        ship: ShipId,
        container: ObjectId,
        attack: Dice,
        defence: Dice,
        tracking: u8,
        stolen: bool,
    },
    Acted {
        ship: ShipId,
        action: OldAction,
        free: bool,
    },
    Tokens {
        ship: ShipId,
        token: Variant<ChangedToken, Token>,
        change: i16,
        now: u8,
        why: Variant<ChangedCause, TokenCause>,
    },
    DieRolled {
        ship: ShipId,
        why: RollCause,
        face: Face,
    },
    CardRolled {
        ship: ShipId,
        card: CardRef,
        defence: bool,
        dice: Dice,
    },
    AttackDieAdded,
    Won {
        side: Side,
        how: OldVictory,
    },
    Drawn {
        how: OldVictory,
    },
}

#[derive(Deserialize)]
pub(super) struct OldAdvance {
    speed: u8,
    escorts: ShipSet,
    template: Template,
    from: Pose,
    to: Pose,
    escapes: bool,
}

#[derive(Deserialize)]
pub(super) enum ChangedToken {
    Tracking,
}

#[derive(Deserialize)]
pub(super) enum ChangedCause {
    Attack,
    FailedSteal,
}

#[derive(Deserialize)]
pub(super) enum OldVictory {
    Stolen,
    Escaped,
    WipeOut,
    Points,
}

/// A step of an old save, or a part of one, in today's words.
#[derive(Clone)]
pub(super) struct Played {
    /// Its place in the file, counted from 1.
    pub number: usize,
    /// The rest of a step has none.
    pub command: Option<(Seat, Command)>,
    pub chance: Vec<u32>,
    pub events: Vec<Event>,
}

/// Goes through a save in order, since today's events say some things that the old ones left to the table.
pub(super) struct Translator {
    table: View,
}

fn facing_down(centre: Point) -> Pose {
    Pose::new(centre.x, centre.y, 0.0)
}

impl Translator {
    pub fn new(table: View) -> Self {
        Self { table }
    }

    pub fn step(&mut self, step: StoredStep<OldCommand, OldEvent>, number: usize) -> Played {
        let command = Some((step.seat, self.command(step.command)));
        Played { number, command, chance: step.chance, events: self.events(step.events) }
    }

    pub fn command(&self, command: OldCommand) -> Command {
        match command {
            Same(command) => command,
            Changed(ChangedCommand::Act(action)) => Command::Act(self.action(action)),
            Changed(ChangedCommand::Discard(upgrade)) => Command::Choose(Choice::Upgrade(upgrade)),
            Changed(ChangedCommand::Deploy(OldSetup { ships, containers, escorts, smuggler })) => {
                let ships = ships.into_iter().map(|(ship, pose)| (Piece::Ship(ship), pose));
                let objects =
                    containers.into_iter().map(|(object, centre)| (Piece::Object(object), facing_down(centre)));
                let escorts = escorts.into_iter().map(|ship| (self.marker("escort"), ship));
                let markers = escorts.chain(smuggler.map(|ship| (self.marker("smuggler"), ship))).collect();
                Command::Deploy(Setup { pieces: ships.chain(objects).collect(), markers })
            }
        }
    }

    pub fn events(&mut self, old: Vec<OldEvent>) -> Vec<Event> {
        let mut events = Vec::with_capacity(old.len());
        for event in old {
            // An ion weapon was not named as it gave its token.
            if let Changed(ChangedEvent::Tokens { why: Changed(ChangedCause::Attack), .. }) = event {
                events.extend(self.weapon().map(|card| Event::CardUsed { card, target: None }));
            }
            let event = match event {
                Same(event) => event,
                Changed(event) => self.changed(event),
            };
            for event in [Some(event.clone()), self.implied_by(&event)].into_iter().flatten() {
                self.table.show(&event);
                events.push(event);
            }
        }
        events
    }

    /// What an old event did besides, which is now an event of its own.
    fn implied_by(&self, event: &Event) -> Option<Event> {
        match *event {
            Event::ContestRolled { roll: ContestRoll { card, object, won: true, .. } } => {
                Some(Event::ObjectTaken { object: object?, ship: card.ship })
            }
            // Each extra attack was the ship's last of the round.
            Event::AttackDeclared { shot: Shot { attacker: ship, granted_by: Some(card), .. } } => {
                let (card, rule) = (CardRef { ship, card }, Rule::Cannot(Ban::Attack));
                Some(Event::RuleApplied { ship, card, rule, last_round: self.table.round, until: None })
            }
            Event::Locked { ship, .. } => self
                .table
                .attack
                .as_ref()
                .filter(|it| it.shot.attacker == ship && it.result.is_none())
                .map(|_| Event::LockHeldBack),
            _ => None,
        }
    }

    fn changed(&self, event: ChangedEvent) -> Event {
        match event {
            ChangedEvent::ContainerPlaced { container, centre } => {
                Event::ObjectPlaced { object: container, pose: facing_down(centre) }
            }
            ChangedEvent::ContainerMoved {
                container,
                advance: OldAdvance { speed, escorts, template, from, to, escapes },
            } => Event::ObjectMoved {
                object: container,
                advance: Advance { speed, helpers: escorts, template, from, to, escapes },
            },
            ChangedEvent::ContainerEscaped { container } => Event::ObjectEscaped { object: container },
            ChangedEvent::EscortGiven { ship } => self.role_passed("escort", Some(ship), true),
            ChangedEvent::EscortRetired => self.role_passed("escort", None, true),
            ChangedEvent::SmugglerGiven { ship } => self.role_passed("smuggler", Some(ship), false),
            ChangedEvent::StealRolled { ship, container, attack, defence, tracking: bonus, stolen: won } => {
                let (card, object) = (CardRef { ship, card: self.steal() }, Some(container));
                Event::ContestRolled {
                    roll: ContestRoll { card, object, attack, defence, counting: Face::Crit, bonus, won },
                }
            }
            ChangedEvent::Acted { ship, action, free } => Event::Acted { ship, action: self.action(action), free },
            ChangedEvent::Tokens { ship, token: Changed(ChangedToken::Tracking), now, .. } => {
                Event::Marked { ship, marker: self.marker("tracking"), now }
            }
            ChangedEvent::Tokens { ship, token: Same(token), change, now, why } => {
                let why =
                    if let Same(why) = why { why } else { self.weapon().map_or(TokenCause::Action, TokenCause::Card) };
                Event::Tokens { ship, token, change, now, why }
            }
            ChangedEvent::DieRolled { ship, why, face } => {
                Event::Rolled { ship, why, defence: false, dice: Dice::from_iter([face]) }
            }
            ChangedEvent::CardRolled { ship, card, defence, dice } => {
                Event::Rolled { ship, why: RollCause::Card(card), defence, dice }
            }
            ChangedEvent::AttackDieAdded => Event::AttackDiceAdded { count: 1 },
            ChangedEvent::Won { side, how } => Event::Won { side, how: self.victory(side, how) },
            ChangedEvent::Drawn { how } => Event::Drawn { how: self.victory(Side::First, how) },
        }
    }

    fn action(&self, action: OldAction) -> Action {
        match action {
            Same(action) => action,
            Changed(ChangedAction::Steal(object)) => Action::Object { card: self.steal(), object },
        }
    }

    fn role_passed(&self, id: &str, to: Option<ShipId>, only_when_lost: bool) -> Event {
        let (marker, ships) = (self.marker(id), self.table.ships.iter().filter(|_| self.table.phase != Phase::Setup));
        let from = ships.filter(|it| it.has_marker(marker)).find(|it| it.is_destroyed() || !only_when_lost);
        Event::RolePassed { marker, from: from.map(|it| it.id), to }
    }

    /// Like the two below, it names nothing that exists if a damaged dogfight speaks of Den of Thieves.
    fn marker(&self, id: &str) -> MarkerId {
        self.table.mission.marker(id).unwrap_or(MarkerId(u8::MAX))
    }

    fn steal(&self) -> Card {
        Card::Rule(
            self.table
                .mission
                .special_rules
                .iter()
                .position(|it| it.id == "steal")
                .map_or(u8::MAX, |place| place as u8),
        )
    }

    fn victory(&self, side: Side, how: OldVictory) -> Victory {
        let id = match how {
            OldVictory::Stolen => "stolen",
            OldVictory::Escaped => "escaped",
            OldVictory::WipeOut => "wipe-out",
            OldVictory::Points => return Victory::Points,
        };
        let place = self.table.mission.victories.iter().position(|it| it.side == side && it.id == id);
        Victory::Objective(place.map_or(u8::MAX, |place| place as u8))
    }

    /// The card of the secondary weapon that is attacking.
    fn weapon(&self) -> Option<CardRef> {
        let shot = self.table.attack.as_ref()?.shot;
        let Weapon::Secondary(slot) = shot.weapon else { return None };
        Some(CardRef { ship: shot.attacker, card: Card::Upgrade(slot) })
    }
}
