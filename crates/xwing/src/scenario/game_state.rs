//! Lays out what a game that is under way has besides its ships: its turn, score, bombs and damage decks.

use rangeband_core::{Cause, FieldPath};
use rangeband_geometry::{Pose, Rect};

use super::fields;
use super::fixing::Fixing;
use super::ship_state::at_most;
use crate::ids::MAX_SHIPS;
use crate::table::MOST_BOMBS;
use crate::{Bomb, BombId, BombKind, Dropped, Phase, Piece, Role, Ship, ShipId, Side, Start, UnderWay, View};

/// A ship at the table's edge can launch a bomb this far beyond it, at most.
const BOMB_REACH: f64 = 300.0;

fn field(name: &str) -> FieldPath {
    FieldPath::of("positions.under_way", &[]).field(name)
}

impl View {
    /// The cost of the side's destroyed ships.
    pub(super) fn wrecks_cost(&self, side: Side) -> u32 {
        let lost = |ship: &Ship| u32::from(ship.forerunners) + u32::from(ship.is_destroyed());
        self.ships.iter().filter(|ship| ship.side == side).map(|ship| ship.cost() * lost(ship)).sum()
    }

    /// How many cards the side's deck has left, if none has gone unseen.
    pub(super) fn usual_deck(&self, side: Side, discards: usize) -> usize {
        let held = self.ships.iter().filter(|ship| ship.side == side && !ship.is_destroyed());
        let held: usize =
            held.map(|ship| ship.faceup.len() + usize::from(ship.facedown) + ship.held_damage().count()).sum();
        self.deck_of(side).count().saturating_sub(held + discards)
    }
}

impl<'a> Fixing<'a> {
    /// Adds the reinforcements, and gives each with its entry.
    pub fn call_reinforcements(&mut self, under_way: &'a UnderWay) -> Vec<(Piece, &'a Start, FieldPath)> {
        let (at, room) = (field("reinforcements"), MAX_SHIPS - self.view.ships.len());
        self.note(None, &at, at_most(&under_way.reinforcements, room).map(drop));
        let mut called = Vec::new();
        for (nth, &(side, ref start)) in under_way.reinforcements.iter().enumerate().take(room) {
            let id = ShipId(self.view.ships.len() as u8);
            match self.cards_of_newcomer(side, start) {
                Ok((role, cards)) => {
                    self.view.add_ship(Ship::new(id, side, role, cards, []));
                    called.push((Piece::Ship(id), start, at.item(nth)));
                }
                Err(cause) => self.note(None, &at.item(nth), Err(cause)),
            }
        }
        called
    }

    fn cards_of_newcomer(&self, side: Side, start: &Start) -> Result<(Role, crate::table::Reserve), Cause> {
        let view = &self.view;
        let Some(id) = &start.summoned_as else {
            let cards = view.recruits[side.index()].clone().ok_or(Cause::new("xwing-start-no-reinforcements"))?;
            return Ok((Role::Reinforcement, cards));
        };
        let place =
            view.reserve_for(side, id).ok_or_else(|| Cause::new("xwing-start-no-reserve").with("word", id.as_str()))?;
        Ok((Role::Summoned, view.reserves[usize::from(place)].clone()))
    }

    pub fn fix_phase(&mut self, under_way: &UnderWay) {
        self.view.initiative = Some(self.view.sides_in_order()[0]);
        if under_way.phase != Phase::Setup {
            let last = self.view.mission.round_limit().max(1);
            let fault = fields::ROUND.within(1.0, last.into()).check(&field("round"), under_way.round);
            self.faults.extend(fault.map(|fault| (None, fault)));
            (self.view.round, self.view.phase) = (under_way.round.clamp(1, last), under_way.phase);
        }
    }

    /// It comes after the ships' own state.
    pub fn fix_game(&mut self, under_way: &UnderWay) {
        self.fix_turn(under_way);
        for (id, &now) in &under_way.counters {
            let Some(place) = self.view.mission.counter(id) else {
                let cause = Cause::unknown("file-unknown-field", id, self.view.mission.counters.iter().map(|it| &**it));
                self.note(None, &field("counters").field(id), Err(cause));
                break;
            };
            self.view.counters[place] = now;
        }
        for side in Side::BOTH {
            let (points, due) = (under_way.points_scored[side], under_way.reinforcements_due[side]);
            for (limits, value) in [(fields::POINTS_SCORED, points), (fields::REINFORCEMENTS_DUE, due.into())] {
                let fault = limits.check(&limits.field_path(&[]).field(side.field()), value);
                self.faults.extend(fault.map(|fault| (None, fault)));
            }
            self.view.losses[side.other().index()] = self.view.wrecks_cost(side.other()) + u32::from(points);
            self.view.calls[side.index()] = due;
            let (pile, at) = (&under_way.decks[side], field("decks").field(side.field()));
            let discarded = pile.discards.iter().try_for_each(|word| self.draw(side, word, None).map(drop));
            self.note(None, &at.field("discards"), discarded);
            let size = self.view.deck_of(side).count();
            if pile.left.is_some_and(|left| usize::from(left) > size) {
                self.note(
                    None,
                    &at.field("left"),
                    Err(Cause::new("file-out-of-range").with("min", 0).with("max", size)),
                );
            }
        }
        self.note(None, &field("bombs"), at_most(&under_way.bombs, MOST_BOMBS).map(drop));
        for (nth, bomb) in under_way.bombs.iter().enumerate().take(MOST_BOMBS) {
            let dropped = self.drop_bomb(bomb);
            self.note(None, &field("bombs").item(nth), dropped);
        }
    }

    fn fix_turn(&mut self, under_way: &UnderWay) {
        let (view, phase) = (&mut self.view, under_way.phase);
        view.dials_locked = Side::BOTH.map(|side| match phase {
            Phase::Setup => false,
            Phase::Planning => under_way.to_act == Some(side.other()) || !view.flying(side).any(Ship::takes_a_dial),
            Phase::Activation | Phase::Combat | Phase::End => true,
        });
        view.is_time_called = under_way.time_called && phase != Phase::Setup;
        let has_turns = matches!(phase, Phase::Activation | Phase::Combat);
        let can_act = |ship: &Ship| has_turns && ship.pose.is_some() && !ship.had_turn && view.takes_turns(ship);
        let active = under_way.active.filter(|&id| view.ship(id).is_some_and(can_act));
        view.active = active;
        if active != under_way.active {
            self.note(None, &field("active"), Err(Cause::new("xwing-start-active")));
        }
        let early = [
            ("to_act", under_way.to_act.is_some() && phase != Phase::Planning),
            ("has_flown", under_way.has_flown && (phase != Phase::Activation || under_way.active.is_none())),
        ];
        for (name, _) in early.into_iter().filter(|it| it.1) {
            self.note(None, &field(name), Err(Cause::new("xwing-start-phase")));
        }
    }

    fn drop_bomb(&mut self, &Dropped { ship, ref card, x, y, heading, nth }: &Dropped) -> Result<(), Cause> {
        let (view, pose) = (&mut self.view, Pose::new(x, y, heading));
        let card = view.card_named(ship, card)?;
        let kind = BombKind::dropped_by(view.abilities_of(card)).ok_or(Cause::new("xwing-start-no-bomb"))?;
        let reach = Rect::new(-BOMB_REACH, -BOMB_REACH, view.table.width + BOMB_REACH, view.table.depth + BOMB_REACH);
        let is_near = pose.is_finite() && reach.contains(&Rect::new(x, y, x, y));
        is_near.then_some(()).ok_or(Cause::new("xwing-start-off-table"))?;
        view.bombs.push(Bomb::new(view.free_bomb_id(BombId { card, nth }), kind, pose.turned(0.0)));
        Ok(())
    }
}
