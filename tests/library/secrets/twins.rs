//! How each game's twin comes by other secrets from the seat that is `blind` to them.

use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{Game, PlayerRng, Seat, Viewer};
use rangeband_fuzz::Previewed;
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::{self as alert, Call, Card, Cards, Element, SpaceAlert};
use rangeband_xwing::{self as xwing, XWing};

pub trait HasSecrets: Previewed + rangeband_core::Computer {
    /// What another seat plays in the twin, the second of the games. With `None` it plays in neither.
    fn other_command(
        games: [&Self; 2],
        actor: Seat,
        command: &Self::Command,
        blind: Seat,
        rng: &mut PlayerRng,
    ) -> Option<Self::Command>;

    /// The twin's outcomes for a step, given its own events so far. `None` if it can no longer keep in step.
    fn other_chance(
        _so_far: &[Self::Event],
        _step: &[Self::Event],
        outcomes: &[u32],
        _blind: Seat,
        _: &mut PlayerRng,
    ) -> Option<Vec<u32>> {
        Some(outcomes.to_vec())
    }
}

impl HasSecrets for XWing {
    /// Half the dials are left alike, so that the twins stay in step past some reveals.
    fn other_command(
        [_, twin]: [&Self; 2],
        actor: Seat,
        command: &xwing::Command,
        _: Seat,
        rng: &mut PlayerRng,
    ) -> Option<xwing::Command> {
        let (&xwing::Command::SetDial { ship, manoeuvre }, Some(xwing::Decision::Plan { dials })) =
            (command, twin.decision(actor))
        else {
            return Some(command.clone());
        };
        let other = dials.iter().find(|dial| dial.ship == ship)?.options.choose(rng)?.manoeuvre;
        Some(xwing::Command::SetDial { ship, manoeuvre: *[manoeuvre, other].choose(rng)? })
    }
}

impl HasSecrets for Prisoners {
    fn other_command(
        _: [&Self; 2],
        _: Seat,
        command: &Self::Command,
        _: Seat,
        _: &mut PlayerRng,
    ) -> Option<Self::Command> {
        let mut command = command.clone();
        if let rangeband_prisoners::Command::Bid(points) = &mut command {
            points.rotate_left(1);
        }
        Some(command)
    }
}

impl HasSecrets for SpaceAlert {
    /// Players call out the actions that they lay (S-22), so those stay alike. The cards' other halves do not.
    fn other_command(
        [_, twin]: [&Self; 2],
        actor: Seat,
        command: &alert::Command,
        blind: Seat,
        rng: &mut PlayerRng,
    ) -> Option<alert::Command> {
        use alert::Command::{Give, Lay, Turn};
        let planning = twin.view(Viewer::Seat(actor)).planning?;
        let cards = Card::ALL.iter().copied();
        let choices = match *command {
            Lay { card, half, spot } if !planning.is_android(spot.member) => {
                let alike = cards.filter(|other| other.action(half) == card.action(half));
                Vec::from_iter(alike.map(|card| Lay { card, half, spot }))
            }
            Give { to, .. } if to != blind => cards.map(|card| Give { card, to }).collect(),
            Turn(_) | alert::Command::GoHome => Vec::new(),
            _ => vec![command.clone()],
        };
        choices.into_iter().filter(|choice| twin.check(actor, choice).is_ok()).choose(rng)
    }

    /// Deals the blind seat and the androids the same cards, and everyone else any others.
    fn other_chance(
        so_far: &[alert::Event],
        step: &[alert::Event],
        outcomes: &[u32],
        blind: Seat,
        rng: &mut PlayerRng,
    ) -> Option<Vec<u32>> {
        // For each outcome that an event took: the card and whether it is hidden, or `None` for a threat.
        let draws = |events: &[alert::Event]| {
            Vec::from_iter(events.iter().flat_map(|event| match *event {
                alert::Event::Drew { seat, ref cards, .. } => {
                    cards.iter().map(|it| Some(((*it)?, seat != blind))).collect()
                }
                alert::Event::AndroidGot(_, card) => vec![Some((card, false))],
                alert::Event::Announced(Call::Threat { .. }) => vec![None],
                _ => Vec::new(),
            }))
        };
        let (drawn, pile_of) = (draws(step), |card: Card| usize::from(card.is_heroic()));
        let mut piles = [Cards::DECK, Cards::HEROIC];
        // Each mission of a campaign is dealt from full piles.
        let is_new_deal = |event: &alert::Event| matches!(event, alert::Event::FlewOn(_));
        let so_far = so_far.rsplit(is_new_deal).next().filter(|_| !step.iter().any(is_new_deal)).unwrap_or_default();
        draws(so_far).into_iter().flatten().for_each(|(card, _)| piles[pile_of(card)].remove(card));
        let mut spare = piles;
        drawn.iter().flatten().filter(|(_, hidden)| !hidden).for_each(|&(card, _)| spare[pile_of(card)].remove(card));

        // Only the opening draws anything else, and it does so first.
        let mut varied = outcomes.to_vec();
        for (outcome, draw) in varied.iter_mut().skip(outcomes.len() - drawn.len()).zip(drawn) {
            let Some((mut card, hidden)) = draw else { continue };
            if hidden {
                card = spare[pile_of(card)].iter().choose(rng)?;
                spare[pile_of(card)].remove(card);
            }
            *outcome = piles[pile_of(card)].iter().position(|it| it == card)? as u32;
            piles[pile_of(card)].remove(card);
        }
        Some(varied)
    }
}
