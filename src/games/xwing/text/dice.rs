//! Die faces, and what tokens and cards do to them.

use rangeband_text::{DieFace, list, tr, values};
use rangeband_xwing::{Change, ContestRoll, Dice, DiceOption, Face, FaceSet, Shot, Source, Token, View};

use super::names::token_key;
use super::{about_rule, card_name, terms_of_change, token_name};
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
        Source::Lock => tr!("xwing-act-lock"),
        Source::Card(card) | Source::Alternative(card, _) => card_name(view, card),
    }
}

/// For a button: "Spend focus", "Use Howlrunner".
pub fn source_label(view: &View, source: Source) -> String {
    match source {
        Source::Focus => tr!("xwing-option-spend-focus"),
        Source::Evade => tr!("xwing-option-spend-evade"),
        Source::Lock => tr!("xwing-option-spend-lock"),
        Source::Card(card) | Source::Alternative(card, _) => tr!("xwing-option-use", card = card_name(view, card)),
    }
}

/// What the option costs, and what it does. The cost comes first, where a narrow button does not cut it off.
pub fn option_help(view: &View, option: &DiceOption) -> String {
    let [cost, rest] = option.source.card().map(|card| terms_of_change(view, card, option.ability)).unwrap_or_default();
    [cost, change_help(option.change), rest].join(" ").trim().to_owned()
}

/// "Turn every focus into a hit."
fn change_help(change: Change) -> String {
    let one = |face| tr!("xwing-face-one", face = face_key(face));
    let counted = |face, count: u8| tr!("xwing-face-counted", face = face_key(face), count = count);
    let every = |face| tr!("xwing-face-every", face = face_key(face));
    let any_of = |showing: FaceSet| {
        Vec::from(showing).into_iter().map(one).reduce(|first, last| tr!("xwing-face-or", first = first, last = last))
    };
    let some = |id, showing, count: Option<u8>, to: String| {
        let faces = any_of(showing);
        tr!(
            id,
            count = count.unwrap_or(0),
            limited = u8::from(faces.is_some()),
            faces = faces.unwrap_or_default(),
            to = to
        )
    };
    match change {
        Change::Turn { from, to, up_to, rest, .. } => {
            let (from, to) = (up_to.map_or_else(|| every(from), |count| counted(from, count)), one(to));
            match rest {
                Some(rest) => tr!("xwing-change-turn-rest", from = from, to = to, rest = one(rest)),
                None => tr!("xwing-change-turn", from = from, to = to),
            }
        }
        Change::TurnAny { showing, to, up_to } => some("xwing-change-turn-any", showing, up_to, one(to)),
        Change::TurnAside => tr!("xwing-change-turn-aside"),
        Change::Reroll { up_to, showing } => some("xwing-change-reroll", showing, up_to, String::new()),
        Change::AddMatching => tr!("xwing-change-add-matching"),
        Change::RollExtra => tr!("xwing-change-roll-extra"),
        Change::Replace(face, count) => tr!("xwing-change-replace", count = count, face = face_key(face)),
        Change::CancelOne(showing) => some("xwing-change-cancel-some", showing, Some(1), String::new()),
        Change::CancelEvery(showing) => some("xwing-change-cancel-some", showing, None, String::new()),
        Change::CancelAll => tr!("xwing-change-cancel-all"),
        Change::CritsFirst => tr!("xwing-change-crits-first"),
        Change::Deny(token) => tr!("xwing-change-deny", token = token_key(token)),
        Change::RerollAll => tr!("xwing-change-reroll-all"),
        Change::Cancel(face) => tr!("xwing-change-cancel", face = one(face)),
        Change::Fix(face) => tr!("xwing-change-fix", face = one(face)),
        Change::Add(face) => tr!("xwing-change-add", face = one(face)),
    }
}

/// What the defence left uncancelled: "2 hits and 1 crit get through."
fn attack_result(hits: u8, crits: u8) -> String {
    let parts = [(hits, "xwing-result-hits"), (crits, "xwing-result-crits")];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| tr!(id, count = count));
    tr!("xwing-result", count = u16::from(hits) + u16::from(crits), results = list(parts))
}

/// What the uncancelled dice come to with this weapon, which may deal the same damage however many they are.
pub fn shot_result(view: &View, shot: &Shot, hits: u8, crits: u8) -> String {
    let is_hit = view.is_hit(shot, (hits, crits));
    match view.fixed_damage(shot).filter(|_| is_hit) {
        Some(0) => tr!("xwing-result-no-damage"),
        None if is_hit && (hits, crits) == (0, 0) => tr!("xwing-result-no-damage"),
        Some(damage) => tr!("xwing-result-fixed", damage = damage),
        None => attack_result(hits, crits),
    }
}

/// How a contest adds up: "2 crits, counting 1 from tracking, against 1 evade."
pub fn contest_result(view: &View, roll: &ContestRoll) -> String {
    let count = u16::from(roll.attack.count(roll.counting)) + u16::from(roll.bonus);
    let values = values!(
        count = count,
        face = face_key(roll.counting),
        bonus = roll.bonus,
        evades = roll.defence.count(Face::Evade)
    );
    about_rule(view, "xwing-result-contest", roll.card.card, values)
}
