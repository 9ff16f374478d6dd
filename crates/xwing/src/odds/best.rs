//! The best answers to the questions on an attack's dice. Each is `None` if there is too much to search.

use super::moves::{Move, Outcome, State, places_in};
use super::pool::Pool;
use super::search::{Search, Worth};
use super::tables::Terms;
use super::{FOR_A_PLAYER, Odds};
use crate::{AttackStage, Command, Dice, DiceOption, DiceStep, View};

/// A search that starts from the attack as it stands.
struct Start {
    search: Search,
    state: State,
    step: DiceStep,
    /// In their true order.
    dice: [Dice; 2],
}

impl Start {
    fn new(view: &View, step: DiceStep) -> Option<Self> {
        let (attack, mut search) = (view.attack.as_ref()?, Search::new(view, FOR_A_PLAYER, Terms::default())?);
        let table = search.tables.add(view.clone(), step.is_defence(), 0)?;
        let dice = view.with_rolls(attack, step, |rolls| [rolls.attack.clone(), rolls.defence.clone()]);
        let is_begun = !step.is_defence() || attack.stage >= AttackStage::DefenceRolled;
        let used = attack.used.iter().filter(|_| is_begun).fold(0, |bits, &(source, is_hostile)| {
            bits | search.tables.bit_of(source, if is_hostile { DiceStep::Disrupt } else { DiceStep::Attack })
        });
        let state = State {
            step: Some(step),
            table,
            used,
            pools: dice.each_ref().map(Pool::of),
            terms: if is_begun { attack.dice_terms } else { Default::default() },
            falling: (0, false),
            may_call: false,
            guessed: None,
            named: view.named.map(|it| it.1).filter(|_| step.is_compulsory()),
        };
        Some(Self { search, state, step, dice })
    }

    /// The legal moves that use one of these options, or none.
    fn moves_among(&self, options: &[DiceOption]) -> Vec<Move> {
        let mut moves = self.search.moves(&self.state, self.step, &self.dice);
        moves.retain(|&it| match self.command(it) {
            Command::Modify { source, .. } => options.iter().any(|option| option.source == source),
            _ => true,
        });
        moves
    }

    fn command(&self, chosen: Move) -> Command {
        let Move::Use { nth, picked, .. } = chosen else { return Command::Pass };
        let source = self.search.tables.facts(self.state.table).modifiers[self.step as usize][nth].0.source;
        Command::Modify { source, dice: places_in(picked).to_vec() }
    }

    fn move_of(&self, command: &Command, options: &[DiceOption]) -> Option<Move> {
        let Command::Modify { source, dice } = command else {
            return self.moves_among(&[]).into_iter().next();
        };
        let facts = self.search.tables.facts(self.state.table);
        Some(Move::Use {
            nth: facts.modifiers[self.step as usize].iter().position(|it| it.0.source == *source)?,
            change: options.iter().find(|it| it.source == *source)?.change,
            picked: dice
                .iter()
                .filter(|&&place| usize::from(place) < self.dice[usize::from(self.step.is_defence())].len())
                .fold(0, |bits, place| bits | 1 << place),
        })
    }

    fn best_of(&mut self, moves: Vec<Move>) -> Option<(Worth, Move)> {
        self.search.best_of(&self.state, self.step, &self.dice, moves).filter(|_| self.search.is_whole())
    }
}

impl View {
    /// It is the `usual` answer, unless another is better.
    pub(crate) fn best_change(&self, step: DiceStep, options: &[DiceOption], usual: &Command) -> Option<Command> {
        let mut start = Start::new(self, step)?;
        let usual_move = start.move_of(usual, options);
        let (_, best) = start.best_of(usual_move.into_iter().chain(start.moves_among(options)).collect())?;
        Some(if Some(best) == usual_move { usual.clone() } else { start.command(best) })
    }

    /// How much worse an answer on dice is than the best, in mean damage and the price of what it takes.
    pub fn shortfall(&self, step: DiceStep, options: &[DiceOption], answer: &Command) -> Option<f64> {
        let mut start = Start::new(self, step)?;
        let given = start.best_of(vec![start.move_of(answer, options)?])?.0;
        Some((start.best_of(start.moves_among(options))?.0.damage - given.damage).abs())
    }

    /// The place of the die that is best turned to the named face.
    pub(crate) fn best_die_to_fix(&self, is_defence: bool) -> Option<u8> {
        let mut start = Start::new(self, DiceStep::as_rolled(is_defence))?;
        let (_, best) = start.best_of(start.moves_among(&[]))?;
        if let Move::Fix(place) = best { Some(place) } else { None }
    }

    /// For a defence of this many dice that is about to be rolled.
    pub(crate) fn best_number_of_evades(&self, dice: u8) -> Option<u8> {
        let Start { mut search, state, step, .. } = Start::new(self, DiceStep::DefenceRoll)?;
        let mut worth = |guess| (search.worth(&State { falling: (dice, false), guessed: Some(guess), ..state }), guess);
        let best =
            (0..=dice).map(&mut worth).reduce(|best, next| if next.0.is_better(best.0, step) { next } else { best });
        best.map(|it| it.1).filter(|_| search.is_whole())
    }

    /// The mean damage of the roll under way, if this option is kept and if it is used on the picked dice.
    pub(crate) fn damage_around(&self, step: DiceStep, option: &DiceOption, picked: &[u8]) -> Option<[f64; 2]> {
        let start = Start::new(self, step)?;
        let command = Command::Modify { source: option.source, dice: picked.into() };
        let chosen = start.move_of(&command, std::slice::from_ref(option))?;
        let Start { mut search, state, dice, .. } = start;
        let without = State { used: state.used | search.tables.bit_of(option.source, step), ..state };
        let kept = vec![Outcome { state: without, damage: 0, chance: 1.0 }];
        let used = search.outcomes(&state, step, &dice, chosen);
        Some([kept, used].map(|from| Odds::of(search.endings_from(from, false), 0).expected))
            .filter(|_| search.is_whole())
    }
}
