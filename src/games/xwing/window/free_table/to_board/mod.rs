//! A free table of X-Wing's pieces as a position for the analysis board, in the planning of a first round.

#[cfg(test)]
mod tests;

use rangeband_free_table::{CardState, Dealt, Layout, Piece as Free, PieceId, Shape};
use rangeband_geometry::Pose;
use rangeband_text::tr;
use rangeband_xwing::{
    BombKind, DamageDeck, Faction, Force, Held, Library, Mission, OffTable, Piece, Pilot, ScenarioFile, Side, Squad,
    SquadShip, Start, Table, Token, Value, XWing,
};

use super::sheets::pilot_id;
use crate::games::xwing::text;
use crate::games::xwing::window::editor::position::{drop_bomb, usual_pilot};
use crate::games::xwing::window::scene::bombs;
use crate::table::GameStart;
use crate::table::editor::Origin;

pub fn open(layout: &Layout) -> Result<GameStart, String> {
    Ok(GameStart::of_editor::<XWing>(position(layout)?, Origin::Board))
}

/// What follows this kind in the piece's id, as "focus" does in "token/focus".
fn id_as<'a>(piece: &'a Free, kind: &str) -> Option<&'a str> {
    piece.stands_for.as_ref()?.id.strip_prefix(kind)
}

fn side_of(piece: &Free) -> Side {
    Side::BOTH[usize::from(piece.stands_for.as_ref().and_then(|it| it.side) == Some(1))]
}

/// X-Wing's table has its origin at the top right.
fn pose_of(layout: &Layout, piece: &Free) -> Pose {
    let Pose { x, y, heading } = Pose::new(layout.mat.width, layout.mat.depth, 180.0).then(piece.pose);
    let [x, y, heading] = [x, y, heading].map(|it| (it * 1e6).round() / 1e6);
    Pose::new(x, y, heading)
}

fn named_pilot(piece: &Free) -> Option<&'static Pilot> {
    let id = &piece.stands_for.as_ref()?.id;
    Library::shipped().cards.pilots.iter().find(|pilot| pilot_id(pilot) == *id).map(|pilot| &**pilot)
}

/// The first mission that has any of the pieces, or else the standard game.
fn mission_of(layout: &Layout) -> Option<&'static Mission> {
    let has_piece = |mission: &&Mission| {
        layout.pieces.iter().any(|piece| {
            id_as(piece, "object/").is_some_and(|id| mission.object_kind(id).is_some())
                || id_as(piece, "marker/").is_some_and(|id| mission.marker(id).is_some())
                || mission.token_ships.iter().any(|token| is_token_ship(piece, &token.id))
        })
    };
    Library::shipped().missions.iter().find(has_piece)
}

fn is_token_ship(piece: &Free, id: &str) -> bool {
    id_as(piece, "pilot/").is_some_and(|rest| rest.ends_with(&format!("/{id}/{id}")))
}

/// A ship that has no pilot gets the plainest one of a faction that flies all the side's ships.
fn squad_of(layout: &Layout, side: Side, ships: &[(PieceId, &Free)]) -> Result<Squad, String> {
    let listed = |faction, piece: &Free| {
        let pilot = named_pilot(piece).or_else(|| usual_pilot(id_as(piece, "ship/")?, faction))?;
        let upgrades = piece.sheet.cards.iter().filter_map(|card| card.id.strip_prefix("upgrade/"));
        (pilot.faction == faction)
            .then(|| SquadShip { upgrades: upgrades.map(String::from).collect(), ..SquadShip::new(pilot) })
    };
    let is_newer = |deck: &rangeband_free_table::Deck| {
        super::side_of(deck.colour) == side && deck.card(0).is_some_and(|card| card.id.starts_with("damage/2015/"))
    };
    let damage_deck = if layout.decks.iter().any(is_newer) { DamageDeck::Core2 } else { DamageDeck::Core };
    let squad = [Faction::usual_on(side)].into_iter().chain(Faction::ALL).find_map(|faction| {
        let ships = ships.iter().map(|it| listed(faction, it.1)).collect::<Option<_>>()?;
        Some(Squad { faction: Some(faction), ships, damage_deck, ..Squad::default() })
    });
    squad.ok_or_else(|| tr!("xw-position-mixed"))
}

/// `enemies` are in the order that a lock counts them.
fn start_of(layout: &Layout, (id, ship): (PieceId, &Free), enemies: &[(PieceId, &Free)]) -> Start {
    let mut start = Start::default();
    start.put(pose_of(layout, ship));
    for rider in layout.pieces.iter().filter(|piece| piece.rides == Some(id)) {
        let token = Token::ALL.into_iter().find(|&token| id_as(rider, "token/") == Some(text::token_key(token)));
        let count = match (token, id_as(rider, "marker/")) {
            (Some(token), _) => start.tokens_mut(token),
            (_, Some(marker)) => &mut start.others.entry(marker.to_owned()).or_insert(Held(0)).0,
            _ if rider.picture == "xwing/damage" => &mut start.facedown,
            _ if id_as(rider, "token/") == Some("lock") => {
                let target = enemies.iter().position(|it| !rider.label.is_empty() && it.1.label == rider.label);
                *if start.lock.is_none() { &mut start.lock } else { &mut start.second_lock } =
                    target.map(|it| it as u8);
                continue;
            }
            _ => continue,
        };
        *count = count.saturating_add(1);
    }
    for card in &ship.sheet.cards {
        let spent = card.id.strip_prefix("upgrade/").filter(|_| card.state != CardState::Ready);
        start.discarded.extend(spent.map(String::from));
        let condition = card.id.strip_prefix("condition/").filter(|_| card.state != CardState::Discarded);
        start.conditions.extend(condition.map(|id| (id.to_owned(), side_of(ship).other())));
    }
    for deck in &layout.decks {
        let turned_up = deck.dealt.iter().filter(|&&Dealt { piece, face_up, .. }| piece == id && face_up);
        start.faceup.extend(turned_up.filter_map(|it| Some(deck.card(it.card)?.id.rsplit('/').next()?.to_owned())));
    }
    start.shields_lost = ship.sheet.counter("shields").map_or(0, |it| it.full.saturating_sub(it.value));
    start.off_table = ship.sheet.counter("hull").filter(|it| it.value == 0).map(|_| OffTable::Destroyed);
    start
}

fn place_objects(file: &mut ScenarioFile, layout: &Layout, mission: &Mission) {
    for kind in &mission.objects {
        let poses =
            layout.pieces.iter().filter(|it| id_as(it, "object/") == Some(&kind.id)).map(|it| pose_of(layout, it));
        let mut starts = Vec::from_iter(poses.map(|at| Start::at(at.x, at.y, at.heading)));
        let usual = usize::from(mission.whole(&kind.count));
        if let (rangeband_xwing::Amount::Named(number), true) = (&kind.count, starts.len() > usual) {
            file.mission.insert(number.clone(), Value::One(starts.len() as f64));
        }
        // The table does not say what became of the others, so neither side is given more than it must be.
        let fates = [OffTable::Taken, if kind.drifts.is_some() { OffTable::Escaped } else { OffTable::Taken }];
        let missing = if starts.is_empty() { 0 } else { usual.saturating_sub(starts.len()) };
        starts.extend(fates.into_iter().cycle().take(missing).map(Start::off));
        file.positions.others.insert(kind.id.clone(), starts);
    }
}

fn position(layout: &Layout) -> Result<ScenarioFile, String> {
    let (library, table) = (Library::shipped(), Table { width: layout.mat.width, depth: layout.mat.depth });
    let mut file = ScenarioFile { name: layout.name.clone(), table, ..ScenarioFile::empty_board() };
    let (mission, pieces) = (mission_of(layout), || (0..).map(PieceId).zip(&layout.pieces));
    if let Some(mission) = mission {
        file.choose_mission(library, mission);
        place_objects(&mut file, layout, mission);
    }
    file.asteroids = Some(0);
    let tokens = mission.iter().flat_map(|it| &it.token_ships);
    let tokens =
        Vec::from_iter(tokens.filter_map(|token| Some((token, pieces().find(|it| is_token_ship(it.1, &token.id))?))));
    let is_ship = |piece: &Free| id_as(piece, "pilot/").or(id_as(piece, "ship/")).is_some();
    let squads = Side::BOTH.map(|side| {
        let ships = pieces()
            .filter(|it| is_ship(it.1) && side_of(it.1) == side && tokens.iter().all(|token| token.1.0 != it.0));
        let mut ships = Vec::from_iter(ships);
        ships.sort_by_key(|it| it.1.label.parse::<u16>().unwrap_or(u16::MAX));
        ships
    });
    let enemies = |side: Side| {
        let tokens = tokens.iter().filter(|it| it.0.side != side).map(|it| it.1);
        Vec::from_iter(squads[side.other().index()].iter().copied().chain(tokens))
    };
    for (side, ships) in Side::BOTH.into_iter().zip(&squads) {
        file.set_force(side, Force::Squad(squad_of(layout, side, ships)?));
        *file.positions.squad_mut(side) = ships.iter().map(|&ship| start_of(layout, ship, &enemies(side))).collect();
    }
    for &(token, piece) in &tokens {
        file.positions.others.insert(token.id.clone(), vec![start_of(layout, piece, &enemies(token.side))]);
    }
    let figures = Vec::from_iter(squads.iter().flatten().chain(tokens.iter().map(|it| &it.1)).map(|it| it.1));
    let finished = file.rearrange(library, |it| {
        for (ship, figure) in it.view.ships.clone().iter().zip(&figures) {
            // What its faceup cards do not account for is facedown.
            let lost = figure.sheet.counter("hull").map_or(0, |hull| ship.hull.saturating_sub(hull.value));
            it.start(Piece::Ship(ship.id))?.facedown += lost;
        }
        for piece in &layout.pieces {
            if let Shape::Outline(corners) = &piece.shape
                && bombs::PICTURES.iter().all(|it| it.1 != piece.picture)
            {
                let shape = library.place_of_outline(corners).unwrap_or(0);
                it.add_asteroid(shape, Some(pose_of(layout, piece)))?;
            }
        }
        Some(())
    });
    finished.ok_or_else(|| tr!("xw-position-too-much"))?;
    for piece in &layout.pieces {
        let drops_it = |card: &&std::sync::Arc<rangeband_xwing::Upgrade>| {
            BombKind::dropped_by(&card.abilities)
                .is_some_and(|kind| bombs::picture_of(kind, &card.id).0 == piece.picture)
        };
        if let Some(card) = library.cards.upgrades.iter().find(drops_it) {
            let dropped = file.rearrange(library, |it| drop_bomb(it, card, pose_of(layout, piece)));
            dropped.ok_or_else(|| tr!("xw-position-no-bomber", card = &piece.name))?;
        }
    }
    Ok(file)
}
