//! The moves that have been tried from one position, as a tree.

use rangeband_coach::{Estimate, Question};
use rangeband_core::{Duel, Record, Seat};

use crate::playable::Coached;

/// A move's place among all that have been tried. `None` is the position that they start from.
pub type Node = Option<usize>;

pub struct Lines<G: Duel> {
    /// Its seed rolls the dice of every line, so going back to a move finds it as it was left.
    start: Record<G>,
    pub moves: Vec<Move<G>>,
    pub current: Node,
}

pub struct Move<G: Duel> {
    pub parent: Node,
    /// The obvious answers since the last move, and then the move itself.
    pub steps: Vec<(Seat, G::Command)>,
    /// What the mover knew.
    pub question: Question<G>,
    pub command: G::Command,
    pub says: String,
    /// The mover's chance, before any dice that the move rolled.
    pub estimate: Option<Estimate>,
}

impl<G: Duel + Coached> Lines<G> {
    pub fn new(start: Record<G>) -> Self {
        Self { start, moves: Vec::new(), current: None }
    }

    pub fn seed(&self) -> u64 {
        self.start.seed()
    }

    /// Finds the game in the tree, and adds whatever is new in it.
    pub fn follow(&mut self, record: &Record<G>) {
        let (mut node, mut steps) = (None, Vec::new());
        for (before, step) in record.history().steps().iter().enumerate() {
            steps.push((step.seat, step.command.clone()));
            if record.is_obvious(before) {
                continue;
            }
            let steps = std::mem::take(&mut steps);
            node = self.moves.iter().position(|it| it.parent == node && it.steps == steps).or_else(|| {
                let (question, command) = (Question::new(record.position(before), step.seat), step.command.clone());
                let says = question.known().choice_in_full(step.seat, &command);
                self.moves.push(Move { parent: node, steps, question, command, says, estimate: None });
                Some(self.moves.len() - 1)
            });
        }
        self.current = node;
    }

    pub fn reword(&mut self) {
        for it in &mut self.moves {
            it.says = it.question.known().choice_in_full(it.question.seat(), &it.command);
        }
    }

    /// From this move back to the first of its line.
    pub fn line_to(&self, node: Node) -> impl Iterator<Item = usize> {
        std::iter::successors(node, |&place| self.moves[place].parent)
    }

    /// The game just after this move.
    pub fn record_at(&self, node: Node) -> Record<G> {
        let mut record = self.start.clone();
        for place in Vec::from_iter(self.line_to(node)).into_iter().rev() {
            for (seat, command) in &self.moves[place].steps {
                record.play(*seat, command.clone()).expect("it was accepted before, with the same dice");
            }
        }
        record
    }

    /// Every move in the order of reading, with the number of forks above it and whether it is a branch of the last.
    pub fn outline(&self) -> Vec<Entry> {
        let mut children = vec![Vec::new(); self.moves.len() + 1];
        for (place, it) in self.moves.iter().enumerate() {
            children[it.parent.map_or(0, |parent| parent + 1)].push(place);
        }
        let below = |places: &[usize], depth: usize| {
            let is_branch = places.len() > 1;
            Vec::from_iter(places.iter().rev().map(|&place| Entry {
                place,
                depth: depth + usize::from(is_branch),
                is_branch,
            }))
        };
        let (mut outline, mut waiting) = (Vec::new(), below(&children[0], 0));
        while let Some(entry) = waiting.pop() {
            waiting.extend(below(&children[entry.place + 1], entry.depth));
            outline.push(entry);
        }
        outline
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub place: usize,
    pub depth: usize,
    pub is_branch: bool,
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Computer, Game, player_rng, random_command};
    use rangeband_prisoners::Prisoners;

    use super::*;
    use crate::playable::Playable;
    use crate::scenarios;

    fn start() -> Record<Prisoners> {
        Prisoners::start(&scenarios::find("prisoners".as_ref()).unwrap().document, 4).unwrap()
    }

    #[test]
    fn another_move_from_the_same_place_forks_the_line_and_the_same_move_does_not() {
        let (mut lines, mut record) = (Lines::new(start()), start());
        let play_on = |record: &mut Record<Prisoners>, seed| {
            let (seat, command) = random_command(record.game(), &mut player_rng(seed)).unwrap();
            record.play(seat, command).unwrap();
        };
        [0, 0, 0].into_iter().for_each(|seed| play_on(&mut record, seed));
        lines.follow(&record);
        let mut other = lines.record_at(Some(0));
        lines.follow(&other);
        assert_eq!((lines.moves.len(), lines.current), (3, Some(0)));

        let command_of = |seed| random_command(other.game(), &mut player_rng(seed));
        let another = (1..20).find(|&seed| command_of(seed) != command_of(0)).unwrap();
        [another, 0].into_iter().for_each(|seed| play_on(&mut other, seed));
        lines.follow(&other);
        lines.follow(&record);
        let shape = Vec::from_iter(lines.outline().into_iter().map(|it| (it.place, it.depth, it.is_branch)));
        assert_eq!(shape, [(0, 0, false), (1, 1, true), (2, 1, false), (3, 1, true), (4, 1, false)]);
        assert_eq!((lines.current, lines.record_at(Some(4)).history()), (Some(2), other.history()));
    }

    #[test]
    fn going_back_to_any_move_of_a_whole_game_finds_the_same_dice_and_words_for_it() {
        let (mut lines, mut record, rng) = (Lines::new(start()), start(), &mut player_rng(1));
        while let Some(seat) = record.game().due().first() {
            record.play(seat, record.game().quick(seat, rng).remove(0)).unwrap();
        }
        lines.follow(&record);
        for (place, it) in lines.moves.iter().enumerate().step_by(7) {
            let then = lines.record_at(Some(place));
            assert!(record.history().steps().starts_with(then.history().steps()) && !it.says.is_empty(), "{place}");
        }
        assert!(lines.moves.len() > 30);
    }
}
