//! The deal and the planning round.

use rangeband_core::{Document, Game, Record, Seat, Viewer};
use rangeband_space_alert::*;

pub fn scenario(fields: &str) -> Scenario {
    let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
    Scenario::read(&Document::parse("test.ron", &text).unwrap()).unwrap()
}

/// Mission 1: threats at 0:10, 0:55 (unconfirmed) and 1:50, incoming data at 2:20, communications down from 2:50 to
/// 3:00, a transfer at 3:05, and phases that end at 3:45, 7:30 and 10:00.
struct Round(Record<SpaceAlert>);

fn round(fields: &str) -> Round {
    Round(Record::new(scenario(&format!(r#"soundtrack: "mission-1", {fields}"#)), 1).unwrap())
}

fn spot(member: u8, slot: Turn) -> BoardSlot {
    BoardSlot { member: MemberId(member), slot }
}

impl Round {
    fn view(&self) -> View {
        self.0.game().view(Viewer::Seat(Seat(0)))
    }

    fn planning(&self) -> Planning {
        self.view().planning.unwrap()
    }

    fn hands(&self) -> Vec<usize> {
        self.planning().players.iter().map(|player| player.hand.size()).collect()
    }

    fn card(&self, heroic: bool) -> Card {
        self.planning().players[0].hand.cards().kinds().find(|card| card.is_heroic() == heroic).unwrap()
    }

    fn play(&mut self, seat: u8, command: Command) -> Result<(), Refusal> {
        self.0.play(Seat(seat), command).map(drop)
    }

    fn lay(&mut self, spot: BoardSlot) -> Result<(), Refusal> {
        self.play(0, Command::Lay { card: self.card(false), half: Half::Movement, spot })
    }

    fn wait(&mut self, until: u16) -> &mut Self {
        self.play(0, Command::Wait(Seconds(until))).unwrap();
        self
    }
}

#[test]
fn s_9_s_10_the_deck_has_ninety_cards_and_six_heroic_ones() {
    let showing = |action: Action| Cards::DECK.iter().filter(|card| card.action(action.half()) == action).count();
    assert_eq!([Action::A, Action::B, Action::C, Action::Bots].map(showing), [30, 24, 21, 15]);
    assert_eq!([Action::Red, Action::Blue, Action::Lift].map(showing), [30; 3]);
    let halves = |card: Card| format!("{} {}", card.action(Half::Action).word(), card.action(Half::Movement).word());
    let heroic = [
        "heroic-B to:upper-red",
        "heroic-A to:lower-red",
        "heroic-bots to:upper-white",
        "heroic-bots to:lower-white",
        "heroic-B to:upper-blue",
        "heroic-A to:lower-blue",
    ];
    assert_eq!(Vec::from_iter(Cards::HEROIC.iter().map(halves)), heroic);
}

#[test]
fn s_f1_s_12_packets_go_by_the_number_of_players() {
    for (players, sizes) in [(5, [5, 5, 5]), (4, [5, 5, 5]), (3, [6, 6, 6]), (2, [9, 6, 6])] {
        let mut round = round(&format!("players: {players}"));
        assert_eq!(round.hands(), vec![sizes[0]; players]);
        assert_eq!(round.planning().players[0].hand.cards().iter().filter(|card| card.is_heroic()).count(), 1);
        for held in [sizes[0] + sizes[1], sizes.iter().sum()] {
            round.play(0, Command::MoveOn).unwrap();
            assert_eq!(round.hands()[0], held);
        }
    }
    assert_eq!(round("players: 3, crew: 5").hands(), [7; 3]);
}

#[test]
fn s_8_four_different_trajectories_are_drawn() {
    let drawn = |seed| Record::<SpaceAlert>::new(scenario(""), seed).unwrap().game().view(Viewer::Public).mission;
    let sets = Vec::from_iter((0..20).map(|seed| drawn(seed).trajectories));
    assert!(sets.iter().all(|set| (1..4).all(|lane| !set[..lane].contains(&set[lane]))));
    assert!(Trajectory::ALL.iter().all(|board| sets.iter().any(|set| set[0] == *board || set[3] == *board)));
}

#[test]
fn s_14_s_18_threats_come_from_their_decks_with_their_tokens() {
    let mission = round("common_threats: Yellow").wait(600).view().mission;
    let drawn = mission.threats().iter().map(|threat| (threat.turn, threat.lane, threat.card.code.split('-').next()));
    let wanted = [(2, Lane::White, "SE1"), (4, Lane::Blue, "E2"), (5, Lane::Internal, "I2"), (6, Lane::Blue, "E2")];
    assert_eq!(Vec::from_iter(drawn.take(4)), wanted.map(|(turn, lane, deck)| (turn, lane, Some(deck))));
    assert_ne!(mission.threats()[1].card, mission.threats()[3].card);
    assert_eq!([9, 10].map(|time| round("").wait(time).view().mission.threats().len()), [0, 1]);
}

#[test]
fn s_11_s_15_a_phase_locks_at_its_end_and_the_next_packet_arrives() {
    let mut round = round("");
    assert_eq!(round.lay(spot(0, 4)), Err(Refusal::WrongPhase { slot: 4, open: Phase::First }));
    round.wait(224).lay(spot(0, 3)).unwrap();
    let warned = round.planning().calls.into_iter().filter(|(_, call)| matches!(call, Call::PhaseEndsIn { .. }));
    assert_eq!(Vec::from_iter(warned.map(|(at, _)| at.0)), [165, 205, 220]);
    assert_eq!(round.wait(225).hands(), [10, 11, 11, 11]);
    assert_eq!(round.play(0, Command::TakeBack(spot(0, 3))), Err(Refusal::WrongPhase { slot: 3, open: Phase::Second }));
    assert_eq!([4, 7, 8].map(|slot| round.lay(spot(0, slot)).is_ok()), [true, true, false]);
    assert_eq!(
        [8, 12, 13].map(|slot| round.wait(449 + u16::from(slot)).lay(spot(0, slot)).is_ok()),
        [true, true, false]
    );
    assert_eq!(round.wait(600).lay(spot(0, 9)), Err(Refusal::NotPlanning));
}

#[test]
fn s_16_players_lay_turn_move_and_take_back_on_their_own_board() {
    let mut round = round("");
    let card = round.card(false);
    assert_eq!(round.lay(spot(1, 1)), Err(Refusal::NotYourBoard(MemberId(1))));
    round.lay(spot(0, 1)).unwrap();
    round.play(0, Command::Turn(spot(0, 1))).unwrap();
    round.play(0, Command::Move { from: spot(0, 1), to: spot(0, 3) }).unwrap();
    assert_eq!(Vec::from_iter(round.view().boards()[0].actions()), [(3, card.action(Half::Action))]);
    round.play(0, Command::TakeBack(spot(0, 3))).unwrap();
    assert_eq!((round.hands()[0], round.view().boards()[0]), (5, Board::default()));
}

#[test]
fn s_16_under_the_relaxed_clock_others_see_only_a_cards_back() {
    let mut round = round("clock: Relaxed");
    round.lay(spot(0, 1)).unwrap();
    let other = round.0.game().view(Viewer::Seat(Seat(1))).planning.unwrap();
    assert_eq!(other.at(spot(0, 1)), Some(Laid { card: None, half: Half::Movement }));
    assert_eq!(other.players[0].hand, Hand::Unseen(4));
    round.play(0, Command::Listen).unwrap();
    assert_eq!(round.planning().now, Seconds(10));
}

#[test]
fn s_17_a_player_may_move_on_alone_and_all_may_finish_early() {
    let mut round = round("players: 2");
    round.play(0, Command::MoveOn).unwrap();
    assert_eq!([3, 4].map(|slot| round.lay(spot(0, slot)).is_ok()), [false, true]);
    assert_eq!(round.planning().open_phase(MemberId(1)), Phase::First);
    assert_eq!(round.play(0, Command::Done), Err(Refusal::NotLastPhase));
    assert_eq!(round.wait(225).hands(), [15, 16], "the packet is not dealt twice");
    round.wait(450).play(0, Command::Done).unwrap();
    assert!(round.view().being_planned().is_some());
    round.play(1, Command::Done).unwrap();
    assert!(round.view().start.is_some());
}

#[test]
fn s_19_an_unconfirmed_report_counts_only_for_five() {
    let threats = |fields| round(fields).wait(55).view().mission.threats().len();
    assert_eq!(["players: 1", "players: 4", "players: 5", "players: 2, crew: 5"].map(threats), [1, 1, 2, 2]);
}

#[test]
fn s_20_incoming_data_gives_each_player_a_card() {
    assert_eq!([139, 140].map(|time| round("players: 3").wait(time).hands()), [[6; 3], [7; 3]]);
}

#[test]
fn s_21_a_transfer_passes_one_ordinary_card_for_five_seconds() {
    let mut round = round("");
    let give = |round: &mut Round, heroic| round.play(0, Command::Give { card: round.card(heroic), to: Seat(2) });
    assert_eq!(give(round.wait(184), false), Err(Refusal::NoTransfer));
    assert_eq!(give(round.wait(189), true), Err(Refusal::HeroicNotGiven));
    assert_eq!([(); 2].map(|()| give(&mut round, false)), [Ok(()), Err(Refusal::AlreadyGave)]);
    assert_eq!(round.hands(), [5, 6, 7, 6]);
    assert_eq!(give(round.wait(190), false), Err(Refusal::NoTransfer));
}

#[test]
fn s_22_cards_may_be_laid_while_communications_are_down() {
    let mut round = round("");
    assert!(round.wait(170).planning().communications_down);
    round.lay(spot(0, 1)).unwrap();
    assert!(!round.wait(180).planning().communications_down);
}

#[test]
fn s_f2_s_23_an_androids_card_is_public_and_stays() {
    let mut round = round("players: 2, clock: Relaxed");
    assert_eq!(Vec::from_iter(round.planning().heroic.iter().map(Option::is_some)), [false, false, true, true]);
    round.lay(spot(2, 1)).unwrap();
    assert!(round.0.game().view(Viewer::Public).boards()[2].get(1).is_some());
    for command in [Command::TakeBack(spot(2, 1)), Command::Turn(spot(2, 1))] {
        assert_eq!(round.play(0, command), Err(Refusal::AndroidCardStays));
    }
    assert_eq!(round.lay(spot(2, 1)), Err(Refusal::AndroidCardStays));
    let (own, its) = (round.card(true), round.planning().heroic[3].unwrap());
    let lay = |card| Command::Lay { card, half: Half::Action, spot: spot(3, 1) };
    assert_eq!([own, its].map(|card| round.play(0, lay(card))), [Err(Refusal::HeroicOfAnother), Ok(())]);
}

#[test]
fn s_f3_s_24_solo_has_four_androids_and_the_whole_deck() {
    let mut round = round("players: 1");
    assert_eq!((round.hands(), round.planning().heroic.iter().flatten().count()), (vec![90], 4));
    round.lay(spot(3, 1)).unwrap();
    round.play(0, Command::Move { from: spot(3, 1), to: spot(1, 2) }).unwrap();
    let lay = Command::Lay { card: round.planning().heroic[0].unwrap(), half: Half::Action, spot: spot(1, 1) };
    assert_eq!(round.play(0, lay), Err(Refusal::HeroicOfAnother));
    assert_eq!(round.play(0, Command::MoveOn), Err(Refusal::CannotMoveOn));
    let ignored = [Call::IncomingData, Call::DataTransfer, Call::CommunicationsDown];
    assert!(round.wait(225).planning().calls.iter().all(|(_, call)| !ignored.contains(call)));
    assert_eq!([3, 4].map(|slot| round.lay(spot(0, slot)).is_ok()), [false, true]);
}

#[test]
fn s_62_training_deals_no_heroic_card() {
    let record = Record::<SpaceAlert>::new(scenario(r#"soundtrack: "simulation-1""#), 0).unwrap();
    let hand = record.game().view(Viewer::Public).planning.unwrap().players[0].hand.cards();
    assert_eq!((hand.len(), hand.iter().any(Card::is_heroic)), (5, false));
}

#[test]
fn the_forecast_knows_only_what_has_been_announced() {
    let mut round = round("");
    let forecast = |view: &View| Forecast::of(&view.mission, &view.boards());
    assert_eq!(forecast(&round.view()).odds.mean(), Some(0.into()));
    let steps = forecast(&round.wait(10).view()).steps;
    assert_eq!(steps.last().unwrap().state.threats.len(), 1);
}

#[test]
fn resolving_through_a_turn_is_the_same_as_stepping() {
    let (mut stepped, mut leapt) = (round(""), round(""));
    leapt.wait(600).play(0, Command::ResolveThrough(13)).unwrap();
    stepped.wait(600);
    while stepped.play(0, Command::Resolve).is_ok() {}
    assert!(leapt.0.game().outcome().is_some());
    assert_eq!(stepped.view(), leapt.view());
}
