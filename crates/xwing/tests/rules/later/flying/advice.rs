//! What is suggested for these cards, and what is played for the player.

use rangeband_core::{Game, Viewer};

use super::*;

/// The suggestion for the first ship's first upgrade, to a player who knows their own dials.
fn advised<const N: usize>(scene: Scene<N>, dialled: Manoeuvre) -> Command {
    let (mut play, ships) = flying(scene, dialled);
    let (side, decision) = play.until(offer_of(upgrade_of(ships[0]))).due().unwrap();
    play.game.view(Viewer::Seat(side.seat())).suggestion(&decision)
}

#[test]
fn a_card_that_is_discarded_to_ease_a_dial_is_kept_until_a_dial_needs_it() {
    for cards in ["outerrimsmuggler leiaorgana", "contractedscout contrabandcybernetics"] {
        let answers = [straight(1), koiogran(4)].map(|dialled| advised(alone(cards, rebel()), dialled));
        assert_eq!(answers, [Command::Pass, Command::UseCard], "{cards}");
    }
}

#[test]
fn a_turn_on_the_spot_is_suggested_when_the_enemy_is_behind() {
    let answers =
        [700.0, 200.0].map(|y| advised(blocked("blacksunace lightningreflexes", rebel(), 400.0, y), straight(2)));
    assert_eq!(answers, [Command::Pass, Command::UseCard]);
}

#[test]
fn a_free_tractor_beam_is_put_on_the_only_enemy_and_never_on_a_friend() {
    for (other, held) in [("academypilot", 1), ("cartelspacer", 0)] {
        let (mut play, [_, other, _]) = start([("ketsuonyo", rebel()), (other, at_range(1)), far_tie()]);
        assert!(!play.reaches(is_card_choice));
        assert_eq!(gained(&play, other).len(), held);
    }
}
