//! What a hint leaves to do, and which pieces its words are about.

use rangeband_xwing::{Command, Dial, Motive, Piece, Purpose, Reason, View};

/// Following a hint sets the dials that differ from it, and leaves it to the player to lock them.
pub fn rest(view: &View, mut plan: Vec<Command>) -> Vec<Command> {
    plan.retain(|command| match *command {
        Command::SetDial { ship, manoeuvre } => view[ship].dial != Dial::Known(manoeuvre),
        Command::LockDials => false,
        _ => true,
    });
    plan
}

/// The ships that it gives a dial, and whatever its reasons name.
pub fn named_pieces(plan: &[Command], motive: &Motive) -> Vec<Piece> {
    let dialled = plan
        .iter()
        .filter_map(|it| if let Command::SetDial { ship, .. } = *it { Some(Piece::Ship(ship)) } else { None });
    dialled.chain(motive.reasons.iter().filter_map(named_by)).collect()
}

fn named_by(reason: &Reason) -> Option<Piece> {
    match *reason {
        Reason::Dial { purpose, .. } | Reason::Shift(purpose) => match purpose {
            Purpose::Reaches(it) | Purpose::Chases(it) | Purpose::Shadows(it) | Purpose::Speeds(it, _) => {
                Some(Piece::Object(it))
            }
            Purpose::Blocks(ship)
            | Purpose::Aims { target: ship, .. }
            | Purpose::Covers(ship)
            | Purpose::Pursues(ship)
            | Purpose::ComesRound(ship) => Some(Piece::Ship(ship)),
            Purpose::Guards(piece) => Some(piece),
            _ => None,
        },
        Reason::Guard(piece) | Reason::Hunt(piece) => Some(piece),
        Reason::Hinders(ship) => Some(Piece::Ship(ship)),
        Reason::Focus { target, .. } | Reason::Arc { target } => target.map(Piece::Ship),
        Reason::Ambush { reaches, .. } | Reason::Role { reaches, .. } => reaches.map(Piece::Object),
        Reason::Helper(object) | Reason::Object { object, .. } => Some(Piece::Object(object)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Computer, player_rng};
    use rangeband_xwing::{ShipId, Side};

    use super::*;
    use crate::games::xwing::window::planning::tests::{duel, view};

    #[test]
    fn a_hint_for_the_dials_names_the_enemy_and_never_locks() {
        let (mut game, seat) = (duel(""), Side::First.seat());
        let plan = game.game().quick(seat, &mut player_rng(1));
        assert_eq!(named_pieces(&plan, &game.game().motive(seat, &plan)), [0, 1].map(|it| Piece::Ship(ShipId(it))));
        assert_eq!((rest(&view(&game), plan.clone()), &plan[1]), (plan[..1].to_vec(), &Command::LockDials));
        game.play(seat, plan[0].clone()).unwrap();
        assert_eq!(rest(&view(&game), plan), []);
    }
}
