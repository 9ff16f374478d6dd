//! Die faces, and what tokens and cards do to them.

use rangeband_text::{DieFace, tr};
use rangeband_xwing::{Change, Dice, Face, Source, Token, View};

use super::{Marker, card_name, token_name};
use crate::games::dice;

pub(super) fn face_key(face: Face) -> &'static str {
    match face {
        Face::Hit => "hit",
        Face::Crit => "crit",
        Face::Evade => "evade",
        Face::Focus => "focus",
        Face::Blank => "blank",
    }
}

pub fn attack_face(face: Face) -> DieFace {
    dice::showing(dice::ATTACK, face_key(face))
}

pub fn defence_face(face: Face) -> DieFace {
    dice::showing(dice::DEFENCE, face_key(face))
}

pub fn attack_faces(dice: &Dice) -> Vec<DieFace> {
    dice.faces().map(attack_face).collect()
}

pub fn defence_faces(dice: &Dice) -> Vec<DieFace> {
    dice.faces().map(defence_face).collect()
}

/// The token or card: "Focus", "Howlrunner".
pub fn source_name(view: &View, source: Source) -> String {
    match source {
        Source::Focus => token_name(Token::Focus),
        Source::Evade => token_name(Token::Evade),
        Source::Lock => token_name(Marker::Lock),
        Source::Card(card) => card_name(view, card),
    }
}

/// For a button: "Spend focus", "Use Howlrunner".
pub fn source_label(view: &View, source: Source) -> String {
    match source {
        Source::Focus => tr!("xwing-option-spend-focus"),
        Source::Evade => tr!("xwing-option-spend-evade"),
        Source::Lock => tr!("xwing-option-spend-lock"),
        Source::Card(card) => tr!("xwing-option-use", card = card_name(view, card)),
    }
}

/// "Turn every focus into a hit."
pub fn change_help(change: Change) -> String {
    let one = |face| tr!("xwing-face-one", face = face_key(face));
    let counted = |face, count: u8| tr!("xwing-face-counted", face = face_key(face), count = count);
    let every = |face| tr!("xwing-face-every", face = face_key(face));
    match change {
        Change::Turn { from, to, up_to, rest, .. } => {
            let (from, to) = (up_to.map_or_else(|| every(from), |count| counted(from, count)), one(to));
            match rest {
                Some(rest) => tr!("xwing-change-turn-rest", from = from, to = to, rest = one(rest)),
                None => tr!("xwing-change-turn", from = from, to = to),
            }
        }
        Change::Reroll { up_to, showing } => {
            tr!("xwing-change-reroll", count = up_to.unwrap_or(0), face = showing.map_or("any", face_key))
        }
        Change::RerollAll => tr!("xwing-change-reroll-all"),
        Change::Add(face) => tr!("xwing-change-add", face = one(face)),
    }
}

/// What the defence left uncancelled: "2 hits and 1 crit get through."
pub fn attack_result(hits: u8, crits: u8) -> String {
    let parts = [(hits, "xwing-result-hits"), (crits, "xwing-result-crits")];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| tr!(id, count = count));
    tr!("xwing-result", count = u16::from(hits) + u16::from(crits), results = rangeband_text::list(parts))
}

/// How a steal roll adds up: "2 crits, counting 1 from tracking, against 1 evade."
pub fn steal_result(attack: &Dice, defence: &Dice, tracking: u8) -> String {
    let crits = u16::from(attack.count(Face::Crit)) + u16::from(tracking);
    tr!("xwing-result-steal", crits = crits, tracking = tracking, evades = defence.count(Face::Evade))
}
