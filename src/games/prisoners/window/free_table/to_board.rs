//! A free table of Prisoners' pieces, as a position for the analysis board.

use rangeband_free_table::{CardState, FATHOM, Layout, Piece};
use rangeband_geometry::{Circle, Point};
use rangeband_prisoners::{
    CageSpot, Company, Force, Ground, Library, MAX_COMPANY, MOST_CAGES, MOST_PIECES, Prisoners, Profile, ScenarioFile,
    Side, Start, TerrainSpot, UnderWay,
};
use rangeband_text::tr;

use super::{profile_of, side_of};
use crate::games::prisoners::companies;
use crate::games::prisoners::window::editor::{adopt, cage_name};
use crate::games::prisoners::window::scene::kit::terrain_picture;
use crate::table::GameStart;
use crate::table::editor::Origin;

pub fn open(layout: &Layout) -> Result<GameStart, String> {
    Ok(GameStart::of_editor::<Prisoners>(position_of(layout, &companies::library().0)?, Origin::Board))
}

fn fathoms(length: f64) -> f64 {
    (length / FATHOM * 1e4).round() / 1e4
}

fn spot(piece: &Piece) -> Point {
    Point::new(fathoms(piece.pose.x), fathoms(piece.pose.y))
}

fn position_of(layout: &Layout, library: &Library) -> Result<ScenarioFile, String> {
    let mut file = ScenarioFile { name: layout.name.clone(), ..ScenarioFile::empty_board() };
    let (rules, mut under_way) = (&library.rules, UnderWay::first_turn());
    let side = |length: f64, usual: f64| Some(fathoms(length).clamp(10.0, 100.0)).filter(|&it| it != usual);
    file.rules.table_width = side(layout.mat.width, rules.table_width);
    file.rules.table_depth = side(layout.mat.depth, rules.table_depth);
    let of_kind = |kind: &'static str| layout.pieces.iter().filter(move |piece| piece.picture.starts_with(kind));
    let models = Vec::from_iter(of_kind("prisoners/role-").filter_map(|piece| Some((piece, profile_of(piece)?))));
    let mut cages = Vec::new();
    for piece in of_kind("prisoners/cage-") {
        // An empty cage is for the side whose enemy has that half, as on the shipped map.
        let (at, by_half) =
            (spot(piece), if piece.pose.y > layout.mat.depth / 2.0 { Side::South } else { Side::North });
        let inside = models.iter().find(|it| Circle::new(at, rules.cage_diameter / 2.0).contains(spot(it.0)));
        let holds = inside.map_or(by_half, |it| side_of(it.0.colour));
        let name = cage_name(holds, &cages);
        under_way.opened.extend(piece.picture.ends_with("open").then(|| name.clone()));
        cages.push(CageSpot { name, holds, x: at.x, y: at.y });
    }
    let terrain = Vec::from_iter(of_kind("prisoners/terrain-").filter_map(|piece| {
        let kind = library.terrain.iter().find(|kind| terrain_picture(kind) == piece.picture)?;
        Some(TerrainSpot { kind: kind.id.clone(), x: spot(piece).x, y: spot(piece).y })
    }));
    for side in Side::BOTH {
        let own = Vec::from_iter(models.iter().filter(|it| side_of(it.0.colour) == side));
        if own.len() > MAX_COMPANY.into() || cages.len() > MOST_CAGES || terrain.len() > MOST_PIECES {
            return Err(tr!("pe-too-many-pieces", models = MAX_COMPANY, cages = MOST_CAGES, terrain = MOST_PIECES));
        }
        let mut command = 0_u8;
        for (piece, profile) in &own {
            let holds_it = |it: &&CageSpot| Point::new(it.x, it.y).distance(spot(piece)) < rules.cage_diameter / 2.0;
            let start = start_of(piece, profile, cages.iter().find(holds_it), &under_way);
            let is_free = !matches!(start, Start::Caged(_) | Start::Eliminated { .. });
            command = command.saturating_add(if is_free { profile.command } else { 0 });
            file.positions.of_mut(side).push(start);
            adopt(&mut file, library, &profile.id);
        }
        let left = own.iter().find_map(|it| it.0.sheet.counter("command")).map_or(command, |it| it.value);
        under_way.of_mut(side).spent = command.saturating_sub(left);
        let name = own.first().and_then(|it| library.company(&it.1.list)).map(|ready| ready.company.name.clone());
        let company =
            Company { name: name.unwrap_or_default(), models: own.iter().map(|it| it.1.id.clone()).collect() };
        *file.force_mut(side) = Force::of(company, library);
    }
    (file.cages, file.terrain, file.positions.under_way) = (Some(cages), Ground::Fixed(terrain), Some(under_way));
    Ok(file)
}

fn start_of(piece: &Piece, profile: &Profile, cage: Option<&CageSpot>, under_way: &UnderWay) -> Start {
    let (Point { x, y }, life) = (spot(piece), piece.sheet.counter("life").map_or(profile.life, |it| it.value));
    let is_slow = profile.ranged.as_ref().is_some_and(|weapon| weapon.slow);
    let unloaded = is_slow && piece.sheet.cards.iter().any(|card| card.state == CardState::Flipped);
    match (cage, profile.life.saturating_sub(life)) {
        _ if life == 0 => Start::Eliminated { x, y, acted: false },
        (Some(cage), _) if under_way.opened.contains(&cage.name) => {
            Start::OnCage { cage: cage.name.clone(), acted: false }
        }
        (Some(cage), _) => Start::Caged(cage.name.clone()),
        (None, 0) if !unloaded => Start::At(x, y),
        (None, wounds) => Start::Standing { x, y, wounds, acted: false, unloaded, freed: false },
    }
}

#[cfg(test)]
mod tests {
    use rangeband_free_table::{Ground, MatSurface};
    use rangeband_geometry::Pose;

    use super::super::{cage, count_command, model_in_play, terrain};
    use super::*;
    use crate::games::prisoners::window::tests::melee_view;

    #[test]
    fn a_table_keeps_its_wounds_its_prisoners_and_its_command_points() {
        let (mut view, library) = (melee_view(), Library::shipped());
        (view.models[3].life, view.models[3].loaded) = (2, false);
        let put = |piece, at: Point| Piece { pose: Pose::new(at.x * FATHOM, at.y * FATHOM, 0.0), ..piece };
        let mut pieces = Vec::from_iter(view.models.iter().map(|it| put(model_in_play(it, &view.rules), it.at)));
        pieces.push(put(cage(true, &view.rules), view.cages[0].circle.centre));
        pieces.push(put(terrain(&library.terrain[4]), Point::new(15.0, 22.0)));
        count_command(&mut pieces, Side::South, 1);
        let mat = MatSurface { ground: Ground::Earth, width: 30.0 * FATHOM, depth: 30.0 * FATHOM };
        let file = position_of(&Layout { mat, pieces, ..Layout::default() }, library).unwrap();
        let board = file.resolve(library).map(|_| file.sketch(library).unwrap()).unwrap();
        assert_eq!((&board.models, &board.cages), (&view.models, &view.cages));
        assert_eq!((board.companies[0].command.current, &*board.terrain[0].kind.id), (1, "boulder"));
    }
}
