//! The log's entries for attacks and other rolls, which open on their dice.

use rangeband_text::{DieFace, Entry, FluentArgs, RollDetail, list, message, tr, values};
use rangeband_xwing::{Ability, CardRef, Dice, DiceStep, Face, RollCause, Rule, ShipId, Shot, Source, View, Weapon};

use super::choices::own_card;
use super::dice::face_key;
use super::narration::EventNarration;
use super::*;

pub(super) fn shot_facts(view: &View, shot: Shot) -> String {
    let weapon = weapon_name(view, shot.attacker, shot.weapon);
    tr!("xwing-roll-shot", weapon = weapon, range = shot.range, obstructed = u8::from(shot.obstructed))
}

impl EventNarration<'_> {
    /// Makes the last entry the roll that later details belong to.
    pub(super) fn open_roll(&mut self, text: String, dice: Vec<DieFace>) {
        if let Some(entry) = self.log.entries.last_mut() {
            entry.details.push(RollDetail { text, dice });
        }
    }

    /// The entry of the attack in progress, even if a card has rolled since, or else the latest roll.
    fn current_roll(&mut self) -> Option<&mut Entry> {
        let Some(attack) = &self.view.attack else { return self.log.last_roll() };
        let opening = shot_facts(self.view, attack.shot);
        self.log.entries.iter_mut().rfind(|entry| entry.details.first().is_some_and(|first| first.text == opening))
    }

    pub(super) fn detail(&mut self, text: String, dice: Vec<DieFace>) {
        if let Some(entry) = self.current_roll() {
            entry.details.push(RollDetail { text, dice });
        }
    }

    pub(super) fn die(&mut self, ship: ShipId, why: RollCause, face: Face) {
        let mut values = values!(face = tr!("xwing-face-one", face = face_key(face)));
        self.log.topic = None;
        let id = match why {
            RollCause::Asteroid => "xwing-log-asteroid-roll",
            RollCause::Card(card) => {
                values.set("card", own_card(self.view, card));
                "xwing-log-card-roll"
            }
        };
        self.ship_with(id, ship, values);
        self.open_roll(tr!("xwing-roll-attack", count = 1), vec![attack_face(face)]);
    }

    pub(super) fn card_roll(&mut self, ship: ShipId, card: CardRef, defence: bool, dice: &Dice) {
        let faces = list(dice.faces().map(|face| tr!("xwing-face-one", face = face_key(face))));
        self.log.topic = None;
        self.ship_with("xwing-log-card-roll", ship, values!(face = faces, card = own_card(self.view, card)));
        match defence {
            true => self.open_roll(tr!("xwing-roll-defence", count = dice.len()), defence_faces(dice)),
            false => self.open_roll(tr!("xwing-roll-attack", count = dice.len()), attack_faces(dice)),
        }
        // What the ship does next must not read as the roll's doing.
        self.log.topic.take_if(|_| !defence && dice.faces().all(|face| matches!(face, Face::Blank | Face::Focus)));
    }

    /// A sentence about a shot, which names the weapon unless it is the primary one.
    pub(super) fn shot(&self, id: &str, shot: Shot, mut values: FluentArgs) -> String {
        values.set("ship", toned_ship(self.view, shot.attacker));
        values.set("target", toned_ship(self.view, shot.target));
        values.set("weapon", weapon_name(self.view, shot.attacker, shot.weapon));
        values.set("secondary", u8::from(shot.weapon != Weapon::Primary));
        message(id, Some(&values))
    }

    pub(super) fn modified(&mut self, ship: ShipId, step: DiceStep, source: Source, after: &Dice) {
        let name = toned_ship(self.view, ship);
        let text = match source {
            Source::Focus => tr!("xwing-roll-focus", ship = name),
            Source::Evade => tr!("xwing-roll-evade", ship = name),
            Source::Lock => tr!("xwing-roll-lock", ship = name),
            Source::Card(card) if card.ship == ship => {
                tr!("xwing-roll-card", ship = name, card = own_card(self.view, card))
            }
            Source::Card(card) => tr!("xwing-roll-friend", ship = name, card = card_name(self.view, card)),
        };
        self.detail(text, if step == DiceStep::Defence { defence_faces(after) } else { attack_faces(after) });
    }

    pub(super) fn resolved(&mut self, hits: u8, crits: u8) {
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
        if let Some(entry) = self.current_roll() {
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
    pub(super) fn damage(&mut self, id: &str, ship: ShipId, left: u8) {
        let is_target = self.view.attack.as_ref().is_some_and(|attack| attack.shot.target == ship);
        if is_target && self.log.topic != Some(ship.index()) {
            self.detail(tr!(id, ship = toned_ship(self.view, ship), left = left), Vec::new());
        } else {
            self.ship_with(id, ship, values!(left = left));
        }
    }
}
