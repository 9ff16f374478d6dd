//! The sealed bid on a phone. `assets/phone/prisoners` draws it.

use rangeband_prisoners::{Bid, Command, Decision, Phase, Prisoners, SectorId, Side, View};
use rangeband_text::{sentence_case, tr};
use serde::Serialize;

use super::text;
use super::window::{terrain_picture, terrain_price};
use crate::games::phone::{Head, Notice, Player};
use crate::narration::Narrator;
use crate::phones::{OnPhone, SeatView};

#[derive(Serialize)]
pub struct Page {
    head: Head,
    bidding: Option<Bidding>,
    notice: Notice,
}

/// Its map has the side's own edge at the foot.
#[derive(Serialize)]
struct Bidding {
    /// By sector.
    bids: Vec<u8>,
    points: u8,
    most: u8,
    /// In words, for each number of them.
    points_left: Vec<String>,
    range: String,
    /// From the top left.
    sectors: Vec<Sector>,
    cages: Vec<Cage>,
    /// As a share of the map.
    zone_depth: f64,
    pieces: Vec<Piece>,
    opponent: Player,
    opponent_news: String,
    opponent_has_bid: bool,
}

#[derive(Serialize)]
struct Sector {
    id: u8,
    name: String,
    less: String,
    more: String,
}

#[derive(Serialize)]
struct Cage {
    /// Across and down, as shares of the map.
    at: [f64; 2],
    holds: Player,
    label: String,
}

#[derive(Serialize)]
struct Piece {
    name: String,
    art: &'static str,
    cost: u8,
    label: String,
}

impl OnPhone for Prisoners {
    type Page = Page;

    fn is_for_phone(decision: &Decision) -> bool {
        matches!(decision, Decision::Bid { .. })
    }

    fn allows(command: &Command) -> bool {
        matches!(command, Command::Bid(_))
    }

    fn page(seen: &SeatView<Self>) -> Page {
        let (view, side) = (&seen.view, Side::of(seen.seat).unwrap_or(Side::South));
        let bids = match &seen.draft {
            Some(Command::Bid(bids)) => bids.clone(),
            _ => vec![0; SectorId::COUNT],
        };
        let bidding = match seen.decision {
            Some(Decision::Bid { points, most }) => Some(Bidding::of(view, side, bids, points, most)),
            _ => None,
        };
        let (if_waiting, sealed) = match &view.companies[side.seat().index()].bid {
            Bid::Known(bids) if view.phase == Phase::Bidding => ("phone-pw-sealed", &bids[..]),
            _ if view.phase > Phase::Bidding => ("phone-pw-over", &[][..]),
            _ => ("phone-at-desk", &[][..]),
        };
        let lines = SectorId::all().zip(sealed).filter(|(_, bid)| **bid > 0);
        let lines = lines.map(|(sector, bid)| (sector_title(sector), bid.to_string()));
        let note = if bidding.is_some() { tr!("phone-pw-bid") } else { Self::progress(view) };
        Page {
            head: Head { player: Player::of_duel::<Self>(view, seen.seat), note },
            bidding,
            notice: Notice::of_duel(seen, if_waiting, lines.collect())
                .sparing_the_desk(seen, view.phase == Phase::Bidding),
        }
    }
}

fn sector_title(sector: SectorId) -> String {
    tr!("phone-pw-sector", sector = sector.0)
}

impl Bidding {
    fn of(view: &View, side: Side, bids: Vec<u8>, points: u8, most: u8) -> Self {
        let (table, player) = (view.rules.table().max, |side: Side| Player::of_duel::<Prisoners>(view, side.seat()));
        let mut sectors = Vec::from_iter(SectorId::all());
        sectors.sort_by(|&one, &other| view.sector(other).min.y.total_cmp(&view.sector(one).min.y));
        if side == Side::North {
            sectors.reverse();
        }
        let sector = |id: SectorId| {
            let [less, more] = ["pw-bid-less", "pw-bid-more"].map(|it| tr!(it, sector = text::sector_name(view, id)));
            Sector { id: id.0, name: sector_title(id), less, more }
        };
        let cages = view.cages.iter().map(|cage| {
            let at = [cage.circle.centre.x / table.x, 1.0 - cage.circle.centre.y / table.y];
            let label = tr!("phone-pw-cage", cage = text::cage_name(view, cage.id), side = text::side_name(cage.holds));
            let at = if side == Side::North { at.map(|share| 1.0 - share) } else { at };
            Cage { at, holds: player(cage.holds), label: sentence_case(&label) }
        });
        let pieces = view.terrain_kinds.iter().map(|kind| {
            let name = text::terrain_name(kind);
            let label = format!("{name}. {}", terrain_price(kind));
            Piece { name, art: terrain_picture(kind), cost: kind.cost, label }
        });
        let opponent_has_bid = view.companies[side.other().seat().index()].bid != Bid::Unmade;
        let news = if opponent_has_bid { "phone-pw-has-bid" } else { "phone-pw-is-bidding" };
        Self {
            bids,
            points,
            most,
            points_left: (0..=points).map(|left| tr!("phone-pw-left", left = left, points = points)).collect(),
            range: tr!("phone-pw-range", most = most),
            sectors: sectors.into_iter().map(sector).collect(),
            cages: cages.collect(),
            zone_depth: view.rules.deployment_depth / table.y,
            pieces: pieces.collect(),
            opponent: player(side.other()),
            opponent_news: tr!(news, side = text::side_name(side.other())),
            opponent_has_bid,
        }
    }
}
