//! The tables that an attack can come to, apart from its dice. The referee plays from each to the next.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use rangeband_core::Chance;

use super::Ending;
use crate::dice::Uncancellable;
use crate::modifiers::Call;
use crate::referee::{Part, Rehearsed};
use crate::work::{Work, cost};
use crate::{
    ATTACK_DIE, Attack, AttackStage, Ban, CardUse, Change, Command, DEFENCE_DIE, Decision, Dice, DiceStep, Effect,
    Event, Face, MAX_DICE, Modifier, Rule, ShipId, ShipSet, Shot, Source, TokenTerms, Tokens, View, Window,
};

/// The outcome of a blank on both kinds of die. The referee rolls those in place of the dice that are searched.
const BLANK: u32 = 7;
/// The most that the referee may work out for one part of an attack.
const FOR_A_PART: u32 = 1_000_000;

/// What is taken as given.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    /// If the attacker has the choice.
    pub pays_with_focus: bool,
    /// Both sides play for the damage of this attack alone, whatever that takes from them.
    pub ignores_prices: bool,
    /// The evades that are guessed, in place of the best guess.
    pub guess: Option<u8>,
}

pub(super) type TableId = usize;

/// All that the search goes by. Tables that agree in it are taken as one.
#[derive(PartialEq)]
pub(super) struct Facts {
    pub is_defence: bool,
    /// Whether no second roll follows.
    pub is_last: bool,
    /// How many dice the latest roll began with, and how many a defence would.
    pub dice: [u8; 2],
    /// By ship: its tokens, its locks, those on the defender, and its shields if a card could spend them.
    held: Vec<(Tokens, ShipSet, u8, u8)>,
    token_terms: TokenTerms,
    /// By step: those that are not barred, each with a bit that it shares with those that are used up with it.
    pub modifiers: [Vec<(Modifier, u64)>; 8],
    /// For the attack dice, and for the defence dice.
    pub calls: [Vec<Call>; 2],
    pub owes_focus: [bool; 2],
    pub sure: Uncancellable,
    pub crits_are_hits: bool,
    pub fixed_damage: Option<u8>,
    /// Whether a card of either ship acts on a hit, and so could add to its damage.
    pub acts_on_a_hit: bool,
}

impl Facts {
    pub fn has(&self, wanted: impl Fn(&Modifier) -> bool) -> bool {
        self.modifiers.iter().flatten().any(|it| wanted(&it.0))
    }
}

/// One way that a part of the attack can go.
#[derive(Clone, Copy)]
pub(super) struct Sequel {
    /// There is none once the attack has made its last roll.
    pub table: Option<TableId>,
    pub ending: Ending,
    pub chance: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Passage {
    /// The call at this place.
    Call(usize),
    /// The modifier at this place, on this many dice. It says whether its effects follow.
    Modify(DiceStep, usize, u8, bool),
    RollDefence,
    /// With these hits and crits left, and whether a crit was cancelled.
    Compare(u8, u8, bool),
}

pub(super) struct Tables {
    pub work: Work,
    pub terms: Terms,
    views: Vec<View>,
    facts: Vec<Rc<Facts>>,
    known: HashMap<(TableId, Passage), Rc<[Sequel]>>,
    /// By bit: a token or a card, and whether it is used on the other player's dice.
    sources: Vec<(Source, bool)>,
}

impl Tables {
    pub fn new(work: u32, terms: Terms) -> Self {
        Self {
            work: Work::of(work),
            terms,
            views: Vec::new(),
            facts: Vec::new(),
            known: HashMap::new(),
            sources: Vec::new(),
        }
    }

    pub fn facts(&self, table: TableId) -> Rc<Facts> {
        self.facts[table].clone()
    }

    pub fn bit_of(&mut self, source: Source, step: DiceStep) -> u64 {
        let used = (source.shared(), step.is_hostile());
        let place = self.sources.iter().position(|it| *it == used).unwrap_or_else(|| {
            self.sources.push(used);
            self.sources.len() - 1
        });
        1_u64.checked_shl(place as u32).unwrap_or_else(|| u64::from(self.work.spend(u32::MAX)))
    }

    /// Takes in a table whose attack is under way, with this many dice in its latest roll.
    pub fn add(&mut self, mut view: View, is_defence: bool, dice: u8) -> Option<TableId> {
        view.work = Work::of(FOR_A_PART);
        let &Attack { ref shot, nth_of_two, token_terms, .. } = view.attack.as_ref()?;
        let is_last = nth_of_two != Some(1);
        let is_to_come = |defence: bool| defence || !(is_defence && is_last);
        let modifiers = DiceStep::ALL.map(|step| {
            let found = if is_to_come(step.is_defence()) { view.modifiers(shot, step) } else { Vec::new() };
            let usable = found.into_iter().filter(|it| it.barred.is_none());
            Vec::from_iter(usable.map(|it| (it, self.bit_of(it.source, step))))
        });
        let any = |wanted: &dyn Fn(DiceStep, &Modifier) -> bool| {
            DiceStep::ALL.into_iter().any(|step| modifiers[step as usize].iter().any(|it| wanted(step, &it.0)))
        };
        // What the attacker has spent no longer matters once it has nothing left to spend on.
        let attacker_counts = is_to_come(false) || any(&|step, it| step.is_the_attackers() && it.is_trade);
        let shields_count = any(&|_, it| it.price.harm > 0);
        let ships = view.ships.iter().filter(|it| attacker_counts || it.side == view[shot.target].side);
        let dice = [dice, if is_defence { dice } else { shot.defence_dice }];
        let facts = Facts {
            is_defence,
            is_last,
            dice,
            held: ships
                .map(|it| (it.tokens, it.locks, it.locks_on(shot.target), if shields_count { it.shields } else { 0 }))
                .collect(),
            token_terms: if attacker_counts {
                token_terms
            } else {
                TokenTerms { denied: token_terms.denied, ..Default::default() }
            },
            calls: [false, true]
                .map(|it| if is_to_come(it) { view.calls(shot, it, dice[usize::from(it)]) } else { Vec::new() }),
            owes_focus: [DiceStep::Attack, DiceStep::Defence]
                .map(|step| is_to_come(step.is_defence()) && view.demands_focus(step).is_some()),
            sure: view.sure(shot),
            crits_are_hits: view.has(&view[shot.target], &Rule::Cannot(Ban::SufferCrits)),
            fixed_damage: view.fixed_damage(shot),
            acts_on_a_hit: view[shot.target].reacts_to(Window::WasHit)
                || [Window::Hitting, Window::AfterDamage].into_iter().any(|it| view[shot.attacker].reacts_to(it)),
            modifiers,
        };
        self.charge(&view);
        self.work.spend(self.facts.len() as u32);
        Some(self.facts.iter().position(|it| **it == facts).unwrap_or_else(|| {
            self.views.push(view);
            self.facts.push(facts.into());
            self.facts.len() - 1
        }))
    }

    fn charge(&self, view: &View) {
        self.work.spend(if view.work.is_spent() { u32::MAX } else { FOR_A_PART - view.work.left() });
    }

    pub fn declared(&mut self, view: &View, shot: &Shot) -> Vec<Sequel> {
        self.play(view, Part::Declare(*shot), shot.target, None)
    }

    /// `lay` puts down the dice that the passage goes by, the first time that it is played.
    pub fn after(&mut self, table: TableId, passage: Passage, lay: impl FnOnce(&mut Attack)) -> Rc<[Sequel]> {
        let facts = self.facts(table);
        // The damage of a last roll does not depend on what was spent on it.
        let is_shared = facts.is_last && matches!(passage, Passage::Compare(..));
        let key = (if is_shared { TableId::MAX } else { table }, passage);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let mut view = self.views[table].clone();
        let Some(attack) = &mut view.attack else { return Rc::default() };
        (attack.attack, attack.defence, attack.dice_terms) = Default::default();
        attack.stage = if facts.is_defence { AttackStage::DefenceRolled } else { AttackStage::AttackRolled };
        lay(attack);
        let (target, picked) = (attack.shot.target, Vec::from_iter(0..MAX_DICE));
        let part = match passage {
            Passage::Call(nth) => {
                let Call { card, ability, .. } = facts.calls[usize::from(facts.is_defence)][nth];
                Part::Call(card, ability)
            }
            Passage::Modify(step, nth, dice, _) => {
                let Modifier { source, change, .. } = facts.modifiers[step as usize][nth].0;
                // The search makes the change to the dice, so the referee is given one that rolls none.
                let change = if matches!(change, Change::Deny(_)) { change } else { Change::Cancel(Face::Blank) };
                Part::Modify(step, source, change, &picked[..picked.len().min(dice.into())])
            }
            Passage::RollDefence => Part::RollDefence,
            Passage::Compare(..) => Part::Compare,
        };
        let stays = (!matches!(passage, Passage::Compare(..))).then_some((facts.is_defence, facts.dice[0]));
        let sequels: Rc<[Sequel]> = self.play(&view, part, target, stays).into();
        self.known.insert(key, sequels.clone());
        sequels
    }

    /// Plays a part with every fall of the dice that cards roll in it. It `stays` in a roll, unless it begins one.
    fn play(&mut self, view: &View, part: Part, target: ShipId, stays: Option<(bool, u8)>) -> Vec<Sequel> {
        let (mut sequels, mut scripts, terms) = (Vec::new(), vec![(Vec::new(), 1.0)], self.terms);
        while let Some((script, chance)) = scripts.pop().filter(|_| self.work.spend(cost::DICE_CHANGES)) {
            let mut dice = Chance::scripted(script.iter().copied().chain([BLANK; 2 * MAX_DICE as usize]));
            let Rehearsed { view, events } =
                part.play(limited(view), &mut dice, |view, it| answer(view, it, terms, false));
            self.charge(&view);
            if let Some((place, defence)) = first_unsettled(&events, script.len()) {
                let die = if defence { DEFENCE_DIE } else { ATTACK_DIE };
                for outcome in (0..die.len()).filter(|&it| it == 0 || die[it] != die[it - 1]) {
                    let before = script.iter().copied().chain(std::iter::repeat(BLANK)).take(place);
                    let share = super::plain::share(&die, |face| face == die[outcome]);
                    scripts.push((before.chain([outcome as u32]).collect(), chance * share));
                }
                continue;
            }
            let rolled = events.iter().rev().find_map(|event| match event {
                Event::AttackRolled { dice } => Some((false, dice.len() as u8)),
                Event::DefenceRolled { dice } => Some((true, dice.len() as u8)),
                _ => None,
            });
            let ending = ending_of(&view, &events, target);
            let table = rolled.or(stays).and_then(|(is_defence, dice)| self.add(view, is_defence, dice));
            sequels.push(Sequel { table, ending, chance });
        }
        sequels
    }
}

fn limited(view: &View) -> View {
    let mut copy = view.clone();
    copy.work = Work::of(FOR_A_PART);
    copy
}

/// The first die that a card rolled beyond those that were scripted: its place among all, and its kind.
fn first_unsettled(events: &[Event], scripted: usize) -> Option<(usize, bool)> {
    let mut taken = 0;
    events.iter().find_map(|event| {
        let (dice, defence): (&Dice, _) = match event {
            Event::AttackRolled { dice } | Event::DefenceRolled { dice } => (dice, None),
            Event::Rolled { dice, defence, .. } => (dice, Some(*defence)),
            _ => return None,
        };
        let first = taken.max(scripted);
        taken += dice.len();
        defence.filter(|_| first < taken).map(|defence| (first, defence))
    })
}

fn ending_of(view: &View, events: &[Event], target: ShipId) -> Ending {
    let is_damage = |event: &&Event| matches!(**event, Event::ShieldLost { ship, .. } | Event::DamageDealt { ship, .. } if ship == target);
    let has_hit = |event: &Event| matches!(*event, Event::AttackResolved { hits, crits, .. } if hits > 0 || crits > 0);
    let hit = events.iter().any(has_hit) || view.fight().is_some_and(|fight| fight.hit);
    Ending { damage: events.iter().filter(is_damage).count().min(u8::MAX.into()) as u8, hit }
}

/// The answer that the game suggests. Unless the referee `has_dice`, the cards that call a roll are left to the search.
fn answer(view: &View, decision: &Decision, terms: Terms, has_dice: bool) -> Command {
    match *decision {
        Decision::UseCard { purpose: CardUse::Payment, .. } if terms.pays_with_focus => Command::UseCard,
        Decision::UseCard { purpose: CardUse::Payment, .. } => Command::Pass,
        Decision::UseCard { card, purpose: CardUse::Ability { index, .. }, .. }
            if !has_dice
                && matches!(
                    view.abilities_of(card)[usize::from(index)].effects(),
                    [Effect::NameResult | Effect::GuessEvades, ..]
                ) =>
        {
            Command::Pass
        }
        _ => {
            view.quick_on_dice(decision).or_else(|| view.obvious(decision)).unwrap_or_else(|| view.suggestion(decision))
        }
    }
}

/// How the attack ends in as many trials, with quick answers, as this much work allows. They are the same each time.
pub(super) fn sampled(view: &View, shot: &Shot, terms: Terms, work: u32) -> Vec<(Ending, f64)> {
    let (mut found, mut trials, work) = (BTreeMap::<Ending, f64>::new(), 0, Work::of(work));
    while !work.is_spent() {
        let mut dice = Chance::seeded(trials);
        let Rehearsed { view, events } =
            Part::Whole(*shot).play(limited(view), &mut dice, |view, it| answer(view, it, terms, true));
        *found.entry(ending_of(&view, &events, shot.target)).or_default() += 1.0;
        work.spend(cost::DICE_CHANGES + (FOR_A_PART - view.work.left()));
        trials += 1;
    }
    found.into_iter().map(|(ending, count)| (ending, count / trials as f64)).collect()
}
