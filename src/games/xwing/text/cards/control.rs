//! The effects that leave a choice to a player: their words on a card, their questions, and their buttons.

use rangeband_text::{message, sentence_case, try_message, values};
use rangeband_xwing::{Card, Chooser, Count, Effect, Juncture, ShipId, Ships, View, Who};

use super::super::prompts::own_card;
use super::super::{ship_name, toned_ship};
use super::grammar::{Form, commas, either, together, yes_or_no};
use super::ships::{Name, Number, Scope};
use super::steps::{Link, Step, clauses};

impl Scope<'_> {
    fn chooser(&self, by: Chooser) -> String {
        match by {
            Chooser::Of(who) if self.name(who) != Name::You => say!("xwing-say-player-of", ship = self.name(who).key()),
            Chooser::Opponent => say!("xwing-say-opponent"),
            Chooser::You | Chooser::Of(_) => String::new(),
        }
    }

    /// One ship's own step, if that is all there is to these effects.
    fn only_step(&self, effects: &[Effect]) -> Option<Step> {
        let mut steps = self.effects(effects);
        steps.pop().filter(|step| steps.is_empty() && step.who == Some(Name::You) && step.sequel.is_empty())
    }

    pub fn one_of(&self, by: Chooser, branches: &[Vec<Effect>]) -> Step {
        let (chooser, own) =
            (self.chooser(by), branches.iter().map(|it| self.only_step(it)).collect::<Option<Vec<_>>>());
        if let Some(own) = own.filter(|own| chooser.is_empty() && !own.is_empty()) {
            let words =
                |step: &Step, form| if form == Form::Infinitive.key() { &step.infinitive } else { &step.words }.clone();
            return Step::by(Name::You, |form| either(own.iter().map(|step| words(step, form))));
        }
        let listed = either(branches.iter().map(|it| say!("xwing-say-brackets", words = self.branch(it))));
        match chooser.is_empty() {
            true => Step::by(Name::You, |form| say!("xwing-say-one-of", form = form, branches = &*listed)),
            false => Step::clause(say!("xwing-say-one-of-by", chooser = chooser, branches = listed)),
        }
    }

    pub fn pick(&self, by: Chooser, ships: &Ships, up_to: u8, may: bool, then: &[Effect]) -> Step {
        let outer = Self { other: self.chosen, ..*self };
        let what = say!("xwing-say-picked", count = up_to, ships = outer.ships(ships, Number::One));
        let step = match self.chooser(by) {
            chooser if chooser.is_empty() => Step {
                is_optional: may,
                ..Step::by(Name::You, |form| say!("xwing-say-pick", form = form, what = &*what))
            },
            chooser => Step::clause(say!("xwing-say-pick-by", chooser = chooser, may = yes_or_no(may), what = what)),
        };
        let each = if up_to > 1 { say!("xwing-say-each-time") } else { String::new() };
        let step = step.branching(vec![commas([each, self.choosing().branch(then)])]);
        Step { link: Link::Then, ..step }
    }

    pub fn may(&self, effects: &[Effect]) -> Step {
        Step::clause(together(clauses(self.effects(effects), true))).branching(Vec::new())
    }

    pub fn repeat(&self, count: &Count, effects: &[Effect]) -> Step {
        Step::clause(say!("xwing-say-repeat", count = self.count(count), clause = self.branch(effects)))
    }

    /// Each word is called by the part that its ship plays just now.
    fn at(view: &View, at: &Juncture) -> Scope<'static> {
        let ship = |who| view.ship_at(at, who);
        let name = |who| match ship(who) {
            it if it == ship(Who::You) => Name::You,
            it if it == ship(Who::Attacker) => Name::Attacker,
            it if it == ship(Who::Defender) => Name::Defender,
            _ => Name::That,
        };
        let [subject, other, chosen, attacker, defender] =
            [Who::Subject, Who::Other, Who::Chosen, Who::Attacker, Who::Defender].map(name);
        Scope { subject, other, chosen, attacker, defender, ..Scope::new(None) }
    }
}

/// The other ship that the choice is about.
fn that_ship(view: &View, at: &Juncture) -> Option<ShipId> {
    let named = [Who::Chosen, Who::Subject, Who::Other].into_iter().filter_map(|who| view.ship_at(at, who));
    named.into_iter().find(|&ship| ship != at.card().ship)
}

/// The message that the locale files give a shipped card, if they give it one.
fn written(
    view: &View,
    at: &Juncture,
    id: impl Fn(&str) -> String,
    name: impl Fn(&View, ShipId) -> String,
) -> Option<String> {
    let card = view.card(at.card()).filter(|_| !matches!(at.card().card, Card::Rule(_)))?;
    let chosen = that_ship(view, at).map(|ship| name(view, ship)).unwrap_or_default();
    try_message(&id(card.id), Some(&values!(ship = name(view, at.card().ship), chosen = chosen, left = at.picks_left)))
}

/// What the answer at this place does. An effect that is only taken or left has one.
pub fn branch_label(view: &View, at: &Juncture, nth: u8) -> String {
    let effects = match view.effect_at(at) {
        Some(Effect::OneOf { of, .. }) => of.get(usize::from(nth)).map(Vec::as_slice),
        effect => effect.and_then(|it| it.branches().next()),
    };
    let worded = || match effects.unwrap_or_default() {
        [] => say!("xwing-option-nothing"),
        effects => sentence_case(&Scope { mission: Some(&view.mission), ..Scope::at(view, at) }.branch(effects)),
    };
    match effects {
        Some([Effect::SetSkill(Who::You, Count::Number(skill))]) if view.round == 0 => {
            say!("xwing-option-placing-skill", skill = view.mission.amount(skill))
        }
        _ => written(view, at, |id| format!("xwing-branch-{id}-{}", u16::from(nth) + 1), ship_name)
            .unwrap_or_else(worded),
    }
}

pub fn juncture_prompt(view: &View, at: &Juncture) -> String {
    let (card, that) = (at.card(), that_ship(view, at));
    let sets_skill = |branch: &Vec<Effect>| view.round == 0 && matches!(branch[..], [Effect::SetSkill(Who::You, _)]);
    let id = match view.effect_at(at) {
        Some(Effect::OneOf { of, .. }) if of.iter().all(sets_skill) => {
            return rangeband_text::tr!("xwing-ask-placing-skill", ship = toned_ship(view, card.ship));
        }
        Some(Effect::Pick { .. }) => "xwing-ask-pick",
        Some(Effect::OneOf { .. }) if that.is_some() => "xwing-ask-branch-on",
        Some(Effect::OneOf { .. }) => "xwing-ask-branch",
        _ => "xwing-ask-go-on",
    };
    let values = values!(
        ship = toned_ship(view, card.ship),
        card = own_card(view, card),
        chosen = that.map(|ship| toned_ship(view, ship)).unwrap_or_default(),
        left = at.picks_left
    );
    written(view, at, |id| format!("xwing-ask-step-{id}"), toned_ship).unwrap_or_else(|| message(id, Some(&values)))
}
