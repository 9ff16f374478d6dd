//! The solver and its hints.

use rangeband_core::{Document, FieldPath};
use rangeband_space_alert::{
    Action, Board, BoardSlot, Card, Deck, MemberId, Mode, Odds, Puzzle, Solution, Solver, TableGame, ThreatCard,
};

const EXAMPLE: &str = include_str!("../../../../docs/examples/space-alert-game.ron");

fn table() -> TableGame {
    TableGame::read(&Document::parse("example", EXAMPLE).unwrap()).unwrap().0
}

fn puzzle(crew: usize, deck: Deck) -> Puzzle {
    Puzzle::new(table().mission(ThreatCard::base_game()), crew, deck)
}

fn solved(puzzle: &Puzzle) -> Solution {
    let mut solver = Solver::new(puzzle.clone(), 1);
    solver.run(30_000);
    solver.best()
}

fn heroic(board: &Board) -> Vec<Action> {
    board.actions().map(|(_, action)| action).filter(|action| action.is_heroic()).collect()
}

#[test]
fn a_plan_has_the_odds_that_it_claims_and_one_box_can_lay_it() {
    for (crew, deck) in [(4, Deck::Any), (4, Deck::Legal), (5, Deck::Legal)] {
        let puzzle = puzzle(crew, deck);
        let best = solved(&puzzle);
        assert_eq!(best.odds, Odds::of(&puzzle.mission, &best.boards));
        assert!(best.score() > 10.0, "{best:?}");
        if puzzle.deck == Deck::Any {
            assert_eq!(best.boards.iter().flat_map(heroic).count(), 0);
        } else {
            let laid = TableGame { crew: best.boards, ..table() };
            assert_eq!(laid.irregularities(ThreatCard::base_game(), &FieldPath::top()), []);
        }
    }
}

#[test]
fn slices_do_not_change_the_result() {
    let puzzle = puzzle(4, Deck::Legal);
    let mut sliced = Solver::new(puzzle.clone(), 1);
    for _ in 0..6 {
        sliced.run(5_000);
        sliced.best();
    }
    assert_eq!(sliced.best(), solved(&puzzle));
}

#[test]
fn fixed_slots_stay_and_the_start_is_never_beaten_by_something_worse() {
    let fixed = Vec::from_iter((1..=7).map(|slot| BoardSlot { member: MemberId(1), slot }));
    let puzzle = Puzzle { boards: table().crew, fixed, ..puzzle(4, Deck::Legal) };
    let (start, best) = (Solver::new(puzzle.clone(), 1).best(), solved(&puzzle));
    assert!(best.beats(&start));
    assert!(start.odds.mean() >= Odds::of(&puzzle.mission, &puzzle.boards).mean());
    assert!((1..=7).all(|slot| best.boards[1].get(slot) == puzzle.boards[1].get(slot)));
}

#[test]
fn cards_that_the_deck_lacks_are_dropped_from_the_start() {
    let greedy: Board = "heroic-A heroic-A A A A A A A A A A A".parse().unwrap();
    let start = |deck| Solver::new(Puzzle { boards: vec![greedy; 4], ..puzzle(4, deck) }, 1).best().boards;
    let laid = TableGame { crew: start(Deck::Legal), ..table() };
    assert_eq!(laid.irregularities(ThreatCard::base_game(), &FieldPath::top()), []);
    assert_eq!(start(Deck::Any).iter().flat_map(heroic).count(), 0);
}

#[test]
fn each_member_keeps_to_the_heroic_card_dealt() {
    let dealt = vec![Some(Card::HeroicLowerWhite), None, Some(Card::HeroicLowerRed), None];
    let best = solved(&puzzle(4, Deck::Dealt(dealt.clone())));
    for (board, card) in best.boards.iter().zip(dealt) {
        assert!(heroic(board).len() <= 1);
        assert!(heroic(board).into_iter().all(|action| card.map(|card| card.action(action.half())) == Some(action)));
    }
}

#[test]
fn a_training_mode_gets_only_its_own_actions_and_slots() {
    let mut puzzle = puzzle(4, Deck::Legal);
    puzzle.mission.mode = Mode::TestRun;
    let best = solved(&puzzle);
    let cards = Vec::from_iter(best.boards.iter().flat_map(Board::actions));
    assert!(!cards.is_empty() && cards.iter().all(|&(slot, action)| slot <= 7 && Mode::TestRun.allows(action)));
}

#[test]
fn hints_lead_card_by_card_to_the_best_score() {
    let mut puzzle = Puzzle { boards: table().crew, ..puzzle(4, Deck::Legal) };
    let best = solved(&puzzle);
    for _ in 0..=48 {
        let Some(hint) = puzzle.hint(&best) else { break };
        assert_eq!(hint.before, Odds::of(&puzzle.mission, &puzzle.boards));
        puzzle.boards[hint.spot.member.index()].set(hint.spot.slot, hint.action, false);
        assert_eq!(hint.after, Odds::of(&puzzle.mission, &puzzle.boards));
    }
    assert!(Odds::of(&puzzle.mission, &puzzle.boards).mean() >= best.odds.mean());
}
