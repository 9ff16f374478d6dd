//! The log's entries for what a mission adds: deployment, roles, markers, objects and contests.

use rangeband_text::{FluentArgs, Tone, percent, shortened, tr, values};
use rangeband_xwing::{
    Ability, Advance, CardRef, Contest, ContestRoll, MarkerId, ObjectId, ObjectState, Piece, Role, Roll, ShipId, View,
};

use super::narration::EventNarration;
use super::*;

/// A ship's topic is its id, so this is past them all.
const OBJECTS: usize = usize::MAX;

fn contest_of(view: &View, card: CardRef) -> Option<Contest> {
    view.abilities_of(card).iter().flat_map(Ability::all_effects).find_map(|effect| Contest::of(effect, &view.mission))
}

pub(super) fn is_contest(view: &View, card: CardRef) -> bool {
    contest_of(view, card).is_some()
}

impl EventNarration<'_> {
    pub(super) fn deployed(&mut self, id: ShipId) {
        let (view, Some(ship)) = (self.view, self.view.ship(id)) else { return };
        if ship.role == Role::Reinforcement {
            self.ship("xwing-log-reinforcement", id);
        } else if view.mission.deploys_by_skill() {
            self.ship("xwing-log-ship-deploys", id);
        } else if view.flying(ship.side).next().is_none() {
            self.side("xwing-log-deploys", ship.side);
        }
    }

    /// Tells of each exit that was waiting for this round.
    pub(super) fn exits_opened(&mut self, round: u16) {
        let view = self.view;
        for exit in view.mission.exits.iter().filter(|exit| round > 1 && !view.is_open(exit)) {
            let mut now = view.clone();
            now.round = round;
            if now.is_open(exit) {
                self.line(Tone::Objective, exit_opened(view, exit.side));
            }
        }
    }

    /// Only the last is told.
    pub(super) fn object_placed(&mut self, object: ObjectId) {
        if self.view.objects.iter().all(|it| it.id == object || it.state != ObjectState::Waiting) {
            let text =
                tr!("xwing-log-objects", object = object_label(self.view, object), count = self.view.objects.len());
            self.line(Tone::Objective, text);
        }
    }

    /// A sentence whose subject is the ship, which `words` is given.
    fn of_ship(&mut self, ship: ShipId, words: impl FnOnce(String) -> String) {
        let view = self.view;
        self.on_topic(ship.index(), ship_tone(view, ship), |goes_on| {
            words(if goes_on { tr!("xwing-log-it") } else { toned_ship(view, ship) })
        });
    }

    pub(super) fn role_passed(&mut self, marker: MarkerId, from: Option<ShipId>, to: Option<ShipId>) {
        let (view, from) = (self.view, from.and_then(|from| self.view.ship(from)));
        let Some(to) = to else {
            let tone = from.map_or(Tone::Plain, |from| side_tone(from.side));
            return self.line(tone, about_marker(view, "xwing-log-role-retired", marker, FluentArgs::new()));
        };
        let loser = from.filter(|from| view.mission.markers_with(marker).any(|it| from.has_marker(it)));
        let (id, from) =
            loser.map_or(("xwing-log-role", String::new()), |from| ("xwing-log-role-moved", toned_ship(view, from.id)));
        self.of_ship(to, |ship| about_marker(view, id, marker, values!(ship = ship, from = from)));
    }

    /// The contest that this ship has just rolled, whose entry says what came of it.
    fn own_contest(&self, ship: ShipId) -> Option<&ContestRoll> {
        match &self.view.last_roll {
            Some(Roll::Contest(roll)) if roll.card.ship == ship => Some(roll),
            _ => None,
        }
    }

    pub(super) fn marked(&mut self, ship: ShipId, marker: MarkerId, now: u8) {
        let (view, bonus) =
            (self.view, self.own_contest(ship).and_then(|roll| contest_of(self.view, roll.card)?.bonus));
        if bonus != Some(marker) {
            self.of_ship(ship, |ship| {
                about_marker(view, "xwing-log-marked", marker, values!(ship = ship, count = now))
            });
        }
    }

    pub(super) fn counted(&mut self, counter: u8, now: u16) {
        let name = self.view.mission.counters.get(usize::from(counter)).map_or_else(unknown, |name| shortened(name));
        self.line(Tone::Objective, tr!("xwing-log-counted", counter = name, count = now));
    }

    pub(super) fn contest(&mut self, roll: &ContestRoll) {
        let (view, ship) = (self.view, roll.card.ship);
        let object = roll.object.map(|object| Tone::Objective.on(piece_name(view, Piece::Object(object))));
        let next = contest_of(view, roll.card).map_or(0.0, |it| it.chance(roll.bonus.saturating_add(1)));
        let values =
            values!(ship = toned_ship(view, ship), object = object.unwrap_or_default(), chance = percent(next));
        let id = if roll.won { "xwing-log-contest-won" } else { "xwing-log-contest-lost" };
        self.line(ship_tone(view, ship), about_rule(view, id, roll.card.card, values));
        self.open_roll(tr!("xwing-roll-attack", count = roll.attack.len()), attack_faces(&roll.attack));
        self.detail(tr!("xwing-roll-defence", count = roll.defence.len()), defence_faces(&roll.defence));
        self.detail(contest_result(view, roll), Vec::new());
    }

    pub(super) fn taken(&mut self, object: ObjectId, ship: ShipId) {
        if self.own_contest(ship).is_none_or(|roll| roll.object != Some(object) || !roll.won) {
            let object = Tone::Objective.on(piece_name(self.view, Piece::Object(object)));
            self.ship_with("xwing-log-takes", ship, values!(object = object));
        }
    }

    pub(super) fn advanced(&mut self, object: ObjectId, advance: &Advance) {
        let view = self.view;
        self.on_topic(OBJECTS, Tone::Objective, |goes_on| {
            let name = Tone::Objective.on(if goes_on { object_letter(object) } else { object_label(view, object) });
            about_object(
                view,
                "xwing-log-advances",
                object,
                values!(name = name, helpers = advance.helpers.len(), speed = advance.speed),
            )
        });
    }

    pub(super) fn object_escaped(&mut self, object: ObjectId) {
        let name = Tone::Objective.on(object_label(self.view, object));
        self.line(Tone::Objective, tr!("xwing-log-escapes", object = name));
    }
}
