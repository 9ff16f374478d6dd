//! Dropping bombs, and setting them off (X-52, X-L39 to X-L42).

use super::{Play, Question, RollFor, Task};
use crate::dice::roll;
use crate::{
    ATTACK_DIE, About, BombId, BombKind, BombState, CardRef, CardUse, Change, Choice, Cue, Decision, Delivered, Detail,
    DropWay, Event, Face, Flight, Landing, Phase, Resolving, RollCause, ShipId, ShipSet, View, Window,
};

impl View {
    /// Whether any card has a say while a token is going off, which then stays on the table meanwhile.
    pub(crate) fn are_bombs_watched(&self) -> bool {
        self.marks.windows & (Window::WouldExplode.bit() | Window::Exploded.bit()) != 0
    }

    /// The places of the blank and focus results of the latest roll that could be rerolled.
    pub(crate) fn misses(&self) -> Vec<u8> {
        let is_miss = |die: crate::Die| !die.pinned && matches!(die.face, Face::Blank | Face::Focus);
        self.loose_dice().map(|dice| dice.places(is_miss).to_vec()).unwrap_or_default()
    }
}

fn about(bomb: BombId) -> Cue {
    Cue::default().with(Detail::Bomb(bomb))
}

impl Play<'_> {
    pub fn drop_bomb(&mut self, landing @ Landing { card, way }: Landing) {
        let Some((kind, pose)) = self.view.lands_at(landing) else { return };
        let how = match way {
            DropWay::Launched(_) => Delivered::Launched,
            DropWay::At { .. } if self.view.phase == Phase::Setup => Delivered::Laid,
            DropWay::Rear(_) | DropWay::Front(_) | DropWay::At { .. } => Delivered::Dropped,
        };
        let before = self.view.bombs.len();
        self.emit(Event::BombDropped { card, kind, pose, how });
        if how == Delivered::Dropped {
            self.open(Window::DroppedBomb, Cue::about(card.ship));
        }
        let mines = self.view.bombs[before..].iter().filter(|bomb| bomb.kind.is_mine());
        self.then(Vec::from_iter(mines.map(|mine| Task::SetOff(mine.id(), self.view.caught_by(mine)))));
    }

    /// They all go off, even if the first destroys the ship.
    pub fn trip_mines(&mut self, ship: ShipId, flight: &Flight) {
        let before = self.tasks.len();
        self.tasks.extend(self.view.mines_under(ship, flight).map(|mine| Task::Trip(mine.id(), ship)));
        self.tasks[before..].reverse();
    }

    pub(super) fn set_off(&mut self, mine: BombId, ships: ShipSet) -> Option<Question> {
        let card = mine.card;
        let flying = ShipSet::from_iter(ships.iter().filter(|&ship| self.is_flying(ship)));
        if flying.len() > 1 {
            return self
                .ask(card.ship, Decision::UseCard { card, purpose: CardUse::Mine, ships: flying, optional: false });
        }
        ships.first()?;
        self.trigger(mine, flying);
        None
    }

    /// The charges go off one by one, those of the side with initiative first (X-L9).
    pub(super) fn ask_for_charge(&mut self) -> Option<Question> {
        let view = &*self.view;
        let charges = |side| {
            let due = view.bombs.iter().filter(|it| it.kind == BombKind::Charge && it.state == BombState::Armed);
            due.filter(move |it| view.side_of(it) == side).map(|it| Choice::Card(it.card))
        };
        let side = view.sides_in_order().into_iter().find(|&side| charges(side).next().is_some())?;
        let mut options = Vec::new();
        for card in charges(side) {
            options.extend((!options.contains(&card)).then_some(card));
        }
        if let [Choice::Card(only)] = options[..] {
            self.detonate(only);
            return None;
        }
        Some(Question {
            side,
            decision: Decision::Choose { card: None, about: About::Order, options, optional: false },
        })
    }

    /// Of several charges of one card, the oldest goes first.
    pub(super) fn detonate(&mut self, card: CardRef) {
        let mut due = self.view.bombs.iter().filter(|it| it.kind == BombKind::Charge && it.state == BombState::Armed);
        if let Some((bomb, ships)) = due.find(|it| it.card == card).map(|it| (it.id(), self.view.caught_by(it))) {
            self.then([Task::Detonate]);
            self.trigger(bomb, ships);
        }
    }

    pub(super) fn trigger(&mut self, bomb: BombId, ships: ShipSet) {
        if self.view.bomb(bomb).is_none_or(|it| it.state != BombState::Armed) {
            return;
        }
        if !self.view.are_bombs_watched() {
            return self.explode(bomb, ships);
        }
        self.emit(Event::BombTriggered { bomb, ships });
        self.then([Task::Explode(bomb, ships)]);
        self.open(Window::WouldExplode, about(bomb));
    }

    pub fn hold_bomb(&mut self, by: CardRef) {
        if let Some(Task::Explode(bomb, _)) = self.cancel(|task| matches!(task, Task::Explode(..))) {
            self.emit(Event::BombHeld { bomb, by });
        }
    }

    pub(super) fn explode(&mut self, bomb: BombId, ships: ShipSet) {
        let ships = ShipSet::from_iter(ships.iter().filter(|&ship| self.is_flying(ship)));
        self.emit(Event::BombExploded { card: bomb.card, nth: self.view.number_in_blast(bomb), ships });
        if self.view.bomb(bomb).is_some() {
            self.then([Task::AfterBlast(bomb), Task::RemoveBomb(bomb)]);
        }
        self.then([Task::Blast(bomb, ships)]);
        if self.view.marks.windows & Window::Caught.bit() != 0 {
            let cue = |ship| (Window::Caught, Cue::about(ship).with(Detail::Bomb(bomb)));
            self.open_together(&Vec::from_iter(ships.iter().map(cue)), None);
        }
    }

    /// The bomb that has caught the ship does nothing to it.
    pub fn spare_from_bomb(&mut self, ship: ShipId) {
        if let Some(Task::Blast(_, ships)) = self.tasks.iter_mut().rfind(|task| matches!(task, Task::Blast(..))) {
            ships.set(ship, false);
        }
    }

    /// The card works although it is discarded, and even if its ship is gone.
    pub(super) fn blast(&mut self, bomb @ BombId { card, .. }: BombId, ships: ShipSet) {
        if let Some(index) = self.view.abilities_of(card).iter().position(|it| it.window() == Some(Window::Explodes)) {
            let resolving = Resolving::new(&self.view[card.ship], card.card, index as u8, about(bomb));
            self.then([Task::Each(resolving.as_announced(), ships)]);
        }
    }

    pub(super) fn after_blast(&mut self, bomb: BombId) {
        self.open(Window::Exploded, about(bomb));
    }

    /// Has the ship roll attack dice for a card, and suffer the hits and crits. If `plain`, a crit is a hit.
    pub fn roll_for_damage(&mut self, resolving: &Resolving, ship: ShipId, count: u8, plain: bool) {
        let card = resolving.card;
        self.then([Task::SufferDice { ship, card, plain }]);
        if let Some(Detail::Bomb(bomb)) = resolving.scope.cue.detail.filter(|_| !self.view.blast_of(card).is_empty()) {
            self.then([Task::BombRolled(bomb, ship)]);
        }
        self.roll(ship, RollFor::Other(RollCause::Card(card)), count, false);
    }

    pub fn reroll_misses(&mut self, card: CardRef) {
        let (mut dice, picked) = (self.view.loose_dice().cloned().unwrap_or_default(), self.view.misses());
        let change = Change::Reroll { up_to: None, showing: Default::default() };
        dice.change(change, &picked, || roll(&ATTACK_DIE, self.chance));
        self.emit(Event::RollChanged { card, dice });
    }

    pub(super) fn suffer_dice(&mut self, ship: ShipId, card: CardRef, plain: bool) {
        if let Some((hits, crits)) = self.view.loose_dice().map(|it| (it.count(Face::Hit), it.count(Face::Crit))) {
            let (hits, crits) = if plain { (hits + crits, 0) } else { (hits, crits) };
            self.inflict_by(card, ship, hits, crits);
        }
    }
}
