//! Twin games, with a phone at each. Every byte that the two are sent must be the same, refusals and headers included.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband::phones::{OnPhone, Sitting};
use rangeband_core::{Seat, Viewer, player_rng, random_command};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;
use serde_json::json;

use super::seats::{Twins, record};
use super::twins::HasSecrets;
use super::{relaxed_mission, scenario};
use crate::phones::phone::{Call, Phone, Reply};
use crate::phones::{UNHURRIED, sitting};

const MOVES: usize = 40;

struct TwinPhones<G: HasSecrets + OnPhone> {
    twins: Twins<G>,
    ends: [(Sitting<G>, Phone); 2],
}

/// What was compared while the twins differed.
#[derive(Debug, Default)]
struct Compared {
    pages: usize,
    refusals: usize,
}

impl<G: HasSecrets + OnPhone> TwinPhones<G> {
    fn new(mut twins: Twins<G>, seat: Seat, language: &'static str) -> Self {
        let ends = twins.hosts.each_mut().map(|host| {
            let mut sitting = sitting::<G>(UNHURRIED);
            sitting.serve(host);
            let phone = Phone::joining(&sitting.link(seat).unwrap());
            (sitting, Phone { language, ..phone })
        });
        Self { twins, ends }
    }

    fn ask(&mut self, request: impl Fn(&Phone) -> Call) -> [Reply; 2] {
        [0, 1].map(|twin| {
            let ((sitting, phone), host) = (&mut self.ends[twin], &mut self.twins.hosts[twin]);
            sitting.serve(host);
            request(phone).served(|| sitting.serve(host))
        })
    }

    /// They part when something is revealed, or is dealt from piles that differ.
    fn are_in_step(&self, blind: Seat) -> bool {
        let seen = |host| Vec::from_iter(record(host).history().witnessed(Viewer::Seat(blind), usize::MAX));
        seen(&self.twins.hosts[0]) == seen(&self.twins.hosts[1])
    }
}

/// The twins keep their secrets from `blind`, and the phone is at `seat`.
fn check_run<G: HasSecrets + OnPhone>(
    scenario: &G::Scenario,
    [blind, seat]: [Seat; 2],
    seed: u64,
    count: &mut Compared,
) {
    let rng = &mut player_rng(seed);
    let twins = Twins::<G>::new(scenario, blind, seed, rng);

    if !twins.hosts[0].people().contains(seat) {
        return;
    }
    let (mut pair, mut tries) = (TwinPhones::new(twins, seat, ["en", "fr", "it"][seed as usize % 3]), Vec::new());
    for _ in 0..MOVES {
        let differ = usize::from(pair.twins.differ());
        let [page, twins] = pair.ask(Phone::look);
        assert_eq!(page.whole, twins.whole, "seed {seed}: a secret shows in the page");
        assert_eq!(page.status, 200);
        count.pages += differ;

        // The phone tries its own moves, those of the others, those that are long past, and a bid that no game allows.
        tries.extend(random_command(record(&pair.twins.hosts[0]).game(), rng).map(|(_, command)| command));
        let kind = if rng.random_ratio(1, 4) { "draft" } else { "command" };
        let command = if rng.random() { tries.last() } else { tries.choose(rng) };
        let attempts = [("command", json!({ "Bid": [200, 0, 0, 0, 0, 0, 0, 0, 0] })), (kind, json!(command))];
        for (kind, command) in attempts.into_iter().filter(|_| differ > 0) {
            let [answer, twins] = pair.ask(|phone| phone.tap(&page, kind, &command));
            if !pair.are_in_step(blind) {
                return;
            }
            assert_eq!(answer.whole, twins.whole, "seed {seed}: a secret shows in the answer to {command}");
            count.refusals += usize::from(answer.status != 200);
        }
        if !pair.twins.play(false, rng) {
            return;
        }
    }
}

fn check_runs<G: HasSecrets + OnPhone>(scenario: &G::Scenario, runs: u64) -> Compared {
    let mut count = Compared::default();
    (0..runs).for_each(|seed| check_run::<G>(scenario, [Seat((seed % 2) as u8); 2], seed, &mut count));
    count
}

#[test]
fn the_other_sides_dials_change_no_byte_that_a_phone_gets() {
    let count = check_runs::<XWing>(&scenario::<XWing>("den-of-thieves"), 8);
    assert!(count.pages >= 40 && count.refusals >= count.pages + 15, "{count:?}");
}

#[test]
fn the_other_sides_bid_changes_no_byte_that_a_phone_gets() {
    let count = check_runs::<Prisoners>(&scenario::<Prisoners>("prisoners-terraforming"), 40);
    assert!(count.pages >= 10 && count.refusals >= 10, "{count:?}");
}

#[test]
fn the_others_hands_change_no_byte_that_a_phone_gets() {
    for players in [2, 5] {
        let count = check_runs::<SpaceAlert>(&relaxed_mission(players), 8);
        assert!(count.pages >= 20 && count.refusals >= count.pages + 8, "{count:?}");
    }
}

/// The check itself is checked: at the seat whose secrets differ, the bytes must be seen to.
#[test]
fn a_secret_that_reaches_a_phone_is_caught() {
    fn is_caught<G: HasSecrets + OnPhone>(scenario: G::Scenario) -> bool {
        (0..60).any(|seed| {
            let check = || check_run::<G>(&scenario, [Seat(0), Seat(1)], seed, &mut Compared::default());
            let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(check));
            panic.is_err_and(|it| it.downcast::<String>().is_ok_and(|it| it.contains("a secret")))
        })
    }
    assert!(is_caught::<XWing>(scenario::<XWing>("den-of-thieves")));
    assert!(is_caught::<Prisoners>(scenario::<Prisoners>("prisoners-terraforming")));
    assert!(is_caught::<SpaceAlert>(relaxed_mission(2)));
}
