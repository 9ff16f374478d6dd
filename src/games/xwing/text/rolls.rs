//! The log's entries for attacks and other rolls, which open on their dice.

use rangeband_text::{DieFace, Entry, FluentArgs, RollDetail, list, message, tr, values};
use rangeband_xwing::{
    Ability, AttackStage, Card, CardRef, Dice, DiceStep, DiceTerm, Face, RollCause, ShipId, Shot, Source, View, Weapon,
    Window,
};

use super::dice::face_key;
use super::narration::EventNarration;
use super::prompts::own_card;
use super::*;

pub(super) fn shot_facts(view: &View, shot: Shot) -> String {
    let weapon = weapon_name(view, shot.attacker, shot.weapon);
    tr!("xwing-roll-shot", weapon = weapon, range = shot.range, obstructed = u8::from(shot.obstructed))
}

fn faces(dice: &Dice) -> String {
    list(dice.faces().map(|face| tr!("xwing-face-one", face = face_key(face))))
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

    /// An attack's entry comes to give its result, so what leads up to its dice has to be among its details.
    fn awaits_dice(&self) -> bool {
        self.view.attack.as_ref().is_some_and(|attack| attack.stage < AttackStage::DefenceRolled)
    }

    pub(super) fn comes_before_an_attacks_dice(&self, card: CardRef) -> bool {
        let is_before =
            |it: &Ability| matches!(it.window(), Some(Window::BeforeAttackDice | Window::BeforeDefenceDice));
        self.awaits_dice() && self.view.abilities_of(card).iter().any(is_before)
    }

    pub(super) fn card_before_roll(&mut self, card: CardRef) {
        let text = tr!("xwing-roll-card", ship = toned_ship(self.view, card.ship), card = own_card(self.view, card));
        self.detail(text, Vec::new());
    }

    /// A guess at the coming roll, or a result that is named for it.
    pub(super) fn before_roll(&mut self, id: &str, ship: ShipId, mut values: FluentArgs) {
        if !self.awaits_dice() {
            return self.ship_with(id, ship, values);
        }
        values.set("ship", toned_ship(self.view, ship));
        self.detail(message(id, Some(&values)), Vec::new());
    }

    /// A card has changed a roll that is not an attack's.
    pub(super) fn roll_changed(&mut self, card: CardRef, dice: &Dice) {
        let is_defence = self.view.latest_dice().is_some_and(|(_, is_defence)| is_defence);
        self.ship_with(
            "xwing-log-roll-changed",
            card.ship,
            values!(card = own_card(self.view, card), face = faces(dice)),
        );
        self.open_roll(card_name(self.view, card), if is_defence { defence_faces(dice) } else { attack_faces(dice) });
    }

    pub(super) fn loose_roll(&mut self, ship: ShipId, why: RollCause, defence: bool, dice: &Dice) {
        self.log.topic = None;
        match why {
            RollCause::Asteroid => self.ship_with("xwing-log-asteroid-roll", ship, values!(face = faces(dice))),
            RollCause::Debris => self.ship_with("xwing-log-debris-roll", ship, values!(face = faces(dice))),
            RollCause::Card(card) => self.ship_with(
                "xwing-log-card-roll",
                ship,
                values!(face = faces(dice), card = own_card(self.view, card)),
            ),
        }
        match defence {
            true => self.open_roll(tr!("xwing-roll-defence", count = dice.len()), defence_faces(dice)),
            false => self.open_roll(tr!("xwing-roll-attack", count = dice.len()), attack_faces(dice)),
        }
        // What the ship does next must not read as the roll's doing.
        self.log.topic.take_if(|_| {
            !defence
                && matches!(why, RollCause::Card(_))
                && dice.faces().all(|face| matches!(face, Face::Blank | Face::Focus))
        });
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
            Source::Card(CardRef { card: Card::Token(_), .. }) => tr!("xwing-roll-reinforced", ship = name),
            Source::Card(card) | Source::Alternative(card, _) if card.ship == ship => {
                tr!("xwing-roll-card", ship = name, card = own_card(self.view, card))
            }
            Source::Card(card) | Source::Alternative(card, _) => {
                tr!("xwing-roll-friend", ship = name, card = card_name(self.view, card))
            }
        };
        self.detail(text, if step.is_defence() { defence_faces(after) } else { attack_faces(after) });
    }

    /// What other ships have suffered in the target's place does not count.
    pub(super) fn results_changed(&mut self, hits: u8, crits: u8) {
        let taken = self.view.attack.as_ref().map_or((0, 0), |it| (it.hits_taken, it.crits_taken));
        self.resolved(hits.saturating_sub(taken.0), crits.saturating_sub(taken.1));
    }

    pub(super) fn settled(&mut self, term: DiceTerm) {
        let text = match term {
            DiceTerm::Sealed => tr!("xwing-roll-sealed"),
            DiceTerm::CritsFirst => tr!("xwing-roll-crits-first"),
            DiceTerm::AllCancelled => tr!("xwing-roll-all-cancelled"),
            DiceTerm::Denied(token) => tr!("xwing-roll-denied", token = super::names::token_key(token), count = 1),
        };
        self.detail(text, Vec::new());
    }

    pub(super) fn resolved(&mut self, hits: u8, crits: u8) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        let is_hit = self.view.is_hit(&shot, (hits, crits));
        let (damage, crits_dealt) = match hits.saturating_add(crits) {
            _ if !is_hit => (0, 0),
            damage => self.view.fixed_damage(&shot).map_or((damage, crits), |fixed| (fixed, 0)),
        };
        // Shields take the hits first, and a crit that they take is no worse than a hit.
        let past_shields = damage.saturating_sub(self.view.ship(shot.target).map_or(0, |target| target.shields));
        let crits_dealt = crits_dealt.min(past_shields);
        let id = match (damage, crits_dealt) {
            (0, _) if is_hit => "xwing-log-hits-only",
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
        self.detail(shot_result(self.view, &shot, hits, crits), Vec::new());
        // The damage is this entry's, even if a card of the target has one of its own since.
        self.log.topic = None;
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

#[cfg(test)]
mod tests {
    use rangeband_core::{Document, Game, Viewer};
    use rangeband_text::plain;
    use rangeband_xwing::{Event, Library, ScenarioFile, XWing};

    use super::*;
    use crate::narration::NarratedView;

    #[test]
    fn an_attacks_entry_has_a_guess_before_its_result_and_its_true_damage_once() {
        let file = r#"(game: "xwing", name: "", dogfight: Some(()), asteroids: 0,
            rebel: Squad((ships: [(pilot: "goldsquadronpilot", upgrades: ["twinlaserturret"])])),
            imperial: Squad((ships: [(pilot: "chewbacca", upgrades: ["c3po"])])),
            positions: (rebel: [(x: 450, y: 600, heading: 180)], imperial: [(x: 450, y: 400, heading: 0)]))"#;
        let file: ScenarioFile = Document::parse("test.ron", file).unwrap().read().unwrap();
        let view = XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap().view(Viewer::Public);
        let [attacker, target] = [0, 1].map(|nth| view.ships[nth].id);
        let shot = view.offered_shot(attacker, None, Weapon::Secondary(0), target).unwrap();
        let mut narrated = NarratedView::<XWing>::starting_at(view);
        for event in [
            Event::AttackDeclared { shot },
            Event::CardUsed { card: CardRef { ship: target, card: Card::Upgrade(0) }, target: None },
            Event::EvadesGuessed { card: CardRef { ship: target, card: Card::Upgrade(0) }, count: 0 },
            Event::CardUsed { card: CardRef { ship: target, card: Card::Pilot }, target: None },
            Event::AttackResolved { attacker, target, hits: 2, crits: 0 },
            Event::ShieldLost { ship: target, left: 4 },
        ] {
            narrated.tell(&event);
        }
        let [_heading, attack, _card] = &narrated.log.entries[..] else { panic!("{:?}", narrated.log) };
        let details = Vec::from_iter(attack.details[1..4].iter().map(|it| plain(&it.text)));
        assert_eq!(details, ["Chewbacca uses C-3PO", "Chewbacca guesses 0 evades.", "It hits, for 1 damage."]);
    }
}
