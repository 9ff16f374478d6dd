//! One ship's dial, laid out so that every manoeuvre is wide enough for a thumb.

use std::cmp::Reverse;

use rangeband_text::{plain, sentence_case, tr};
use rangeband_xwing::{Bearing, Colour, Command, DialChoice, DialOption, Manoeuvre, ShipId, Token, View};
use serde::Serialize;

use super::map::{Ghost, Miniature};
use super::nicknames::Nicknames;
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::games::xwing::window::planning::friends::{PlannedMove, Warning};
use crate::games::xwing::window::planning::{dialled, unhindered};
use crate::games::xwing::window::{bearing_art, move_warning};

/// The five plain bearings, and one at each side for those that turn the ship about.
const COLUMNS: usize = 7;

#[derive(Serialize)]
pub struct Dial {
    ship: Miniature,
    name: String,
    pilot: String,
    /// The picture of each kind of token that the ship holds.
    tokens: Vec<&'static str>,
    rows: Vec<Row<Move>>,
    /// The manoeuvre that it is turned to.
    set: Option<String>,
    ghost: Option<Ghost>,
    warning: Option<String>,
}

#[derive(Serialize)]
pub struct Row<T> {
    pub speed: u8,
    pub moves: Vec<Option<T>>,
}

#[derive(Serialize)]
struct Move {
    command: Command,
    label: String,
    art: &'static str,
    colour: &'static str,
    is_set: bool,
    /// It flies off the table, or is red under stress.
    is_harmful: bool,
}

pub fn look(colour: Colour) -> &'static str {
    match colour {
        Colour::Green => "green",
        Colour::White => "white",
        Colour::Red => "red",
    }
}

impl Dial {
    pub fn of(
        view: &View,
        dial: &DialChoice,
        planned: Option<&PlannedMove>,
        can_measure: bool,
        nicknames: &Nicknames,
    ) -> Option<Self> {
        let ship = &view[dial.ship];
        let moves = dial.options.iter().map(|option| (option.manoeuvre, Move::of(view, ship.id, option, can_measure)));
        let warning = |planned: &PlannedMove| {
            let on_its_way = move_warning(view, ship.id, &planned.forecast).filter(|_| can_measure);
            on_its_way.or(match planned.warning {
                Some(Warning::Meets(friend)) => Some(tr!("xw-warn-friend", friend = text::ship_name(view, friend))),
                Some(Warning::Stressed) => Some(tr!("xw-warn-stressed")),
                Some(Warning::Flees) | None => None,
            })
        };
        Some(Self {
            ship: Miniature::of(view, ship)?,
            name: text::ship_name(view, ship.id),
            pilot: nicknames.of(&ship.pilot.name),
            tokens: Token::ALL.into_iter().filter(|&it| ship.tokens[it] > 0).map(pictures::of_token).collect(),
            rows: lay_out(moves.collect()),
            set: dialled(ship).map(|it| sentence_case(&text::manoeuvre_name(it))),
            ghost: planned.filter(|_| can_measure).map(|it| Ghost::of(ship, &it.forecast.flight)),
            warning: planned.and_then(warning).map(|it| plain(&it)),
        })
    }
}

impl Move {
    fn of(view: &View, ship: ShipId, option: &DialOption, can_measure: bool) -> Self {
        let DialOption { manoeuvre, colour, too_stressed } = *option;
        Self {
            command: Command::SetDial { ship, manoeuvre },
            label: tr!(
                "list-comma",
                first = sentence_case(&text::manoeuvre_name(manoeuvre)),
                next = text::colour_help(colour)
            ),
            art: bearing_art(manoeuvre.bearing),
            colour: look(colour),
            is_set: dialled(&view[ship]) == Some(manoeuvre),
            is_harmful: too_stressed || can_measure && unhindered(view, ship, manoeuvre).is_some_and(|it| it.flees),
        }
    }
}

fn column(bearing: Bearing) -> usize {
    match bearing {
        Bearing::SegnorLeft | Bearing::TallonLeft | Bearing::TightSegnorLeft | Bearing::WideTallonLeft => 0,
        Bearing::TurnLeft => 1,
        Bearing::BankLeft | Bearing::ReverseLeft => 2,
        Bearing::Straight | Bearing::Stop | Bearing::Reverse => 3,
        Bearing::BankRight | Bearing::ReverseRight => 4,
        Bearing::TurnRight => 5,
        Bearing::SegnorRight
        | Bearing::TallonRight
        | Bearing::TightSegnorRight
        | Bearing::WideTallonRight
        | Bearing::Koiogran => 6,
    }
}

/// The fastest first, and those that back up last. A speed gets a second row if two of its manoeuvres share a column.
pub fn lay_out<T>(mut moves: Vec<(Manoeuvre, T)>) -> Vec<Row<T>> {
    let rank = |it: Manoeuvre| Reverse(i16::from(it.speed) * if it.bearing.is_reversed() { -1 } else { 1 });
    moves.sort_by_key(|(manoeuvre, _)| rank(*manoeuvre));
    let skipped = usize::from(moves.iter().all(|(it, _)| column(it.bearing) > 0));
    let mut rows: Vec<(_, Row<T>)> = Vec::new();
    for (manoeuvre, item) in moves {
        let column = column(manoeuvre.bearing) - skipped;
        let free = rows.iter().position(|(its_rank, row)| *its_rank == rank(manoeuvre) && row.moves[column].is_none());
        let row = free.unwrap_or_else(|| {
            let moves = (skipped..COLUMNS).map(|_| None).collect();
            rows.push((rank(manoeuvre), Row { speed: manoeuvre.speed, moves }));
            rows.len() - 1
        });
        rows[row].1.moves[column] = Some(item);
    }
    rows.into_iter().map(|(_, row)| row).collect()
}
