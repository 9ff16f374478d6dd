//! Bidding for sectors in secret, and placing terrain in those that were won.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Rect, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Mat;
use rangeband_prisoners::{Command, Decision, Feature, SectorId, SectorOption, TerrainKind, TerrainKindId, View};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::floating::float;
use rangeband_ui::{Button, Panel, Picture, Text, layout, space};

use super::{MatPieces, PanelContext, explain};
use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::panels::widgets::{STEPPER_SIDE, STEPPER_WIDTH, stepper};
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::kit::terrain_picture;
use crate::games::prisoners::window::scene::pieces::on_table;
use crate::table::panels::{Dock, Floating};
use crate::table::{PerDecision, Undoable};

/// The size of a sector's stepper, with its surface.
const PLATE: Vec2 = vec2(STEPPER_WIDTH + 2.0 * space::TINY, STEPPER_SIDE + 2.0 * space::TINY);

pub type Bids = Undoable<Vec<u8>>;

pub fn price(kind: &TerrainKind) -> String {
    sentence_case(&tr!("pw-terrain-price", cost = kind.cost, traits = profile::traits(kind)))
}

fn show_prices(ui: &mut Ui, view: &View) {
    ui.add(Text::note(tr!("pw-bid-help")));
    for kind in view.terrain_kinds.iter() {
        layout::line(ui, 36.0, |ui| {
            ui.add(Picture { corners: 18.into(), ..Picture::new(terrain_picture(kind), Vec2::splat(36.0)) });
            layout::stack(ui, [Text::label(text::terrain_name(kind)), Text::small(price(kind))]);
        });
    }
}

fn show_bid(ui: &mut Ui, view: &View, bids: &mut [u8], sector: SectorId) {
    let (mut raised, name) = (bids.to_vec(), text::sector_name(view, sector));
    raised[sector.index()] += 1;
    let barred = view.check_bid(&raised).err().map(|refusal| explain(view, &refusal));
    let names = [tr!("pw-bid-less", sector = &name), tr!("pw-bid-more", sector = &name)];
    Panel::raised().margin(space::TINY).snug().show(ui, |ui| stepper(ui, &mut bids[sector.index()], names, barred));
}

pub fn bid(mut context: PanelContext, mat: Res<Mat>, mut bids: ResMut<PerDecision<Bids>>) {
    let Some((side, Decision::Bid { points, most })) = context.side_due() else { return };
    let (view, nothing) = (context.view().clone(), vec![0; SectorId::COUNT]);
    let bids = bids.get(&context.table, |_| match context.table.unconfirmed() {
        Some(Command::Bid(bids)) => Bids::new(bids.clone()),
        _ => Bids::new(nothing.clone()),
    });
    bids.serve_and_save(&mut context.table, |bids| Some(Command::Bid(bids.clone())));

    let (crowd, mut changed) = (Crowd::new(&mat, &view, on_table(&view)), bids.setup.clone());
    for sector in SectorId::all() {
        // In the middle of its sector, unless it would hide a cage there.
        let middle = Rect::from_center_size(mat.area(view.sector(sector)).center(), PLATE);
        let aside = || crowd.beside(Disc { centre: middle.center(), radius: 0.0 }, PLATE, &mut 0);
        let plate = Some(middle).filter(|&it| crowd.crowding(it) == 0).or_else(aside).unwrap_or(middle);
        if mat.clear.contains(middle.center()) {
            float(&context.canvas.ctx, &format!("bid-{}", sector.0), Align2::LEFT_TOP, plate, |ui| {
                show_bid(ui, &view, &mut changed, sector)
            });
        }
    }
    bids.change(changed);

    let spent: u8 = bids.setup.iter().sum();
    context.ask(side, tr!("pw-bid", points = points, most = most), tr!("pw-bid-left", left = points - spent));
    let prices = Floating::new("terrain", Dock::BottomLeft).titled(Text::caption(tr!("pw-bid-title"))).most(380.0);
    context.layout.show(prices, |ui| show_prices(ui, &view));
    let (lesser, primary) = match spent {
        0 => (Button::new(tr!("pw-bid-nothing")), Button::primary(tr!("pw-bid-auto")).icon(icon::MAGIC_WAND)),
        _ => (Button::new(tr!("pw-clear")), Button::primary(tr!("pw-bid-seal")).icon(icon::CHECK)),
    };
    match (context.layout.actions(lesser, primary), spent) {
        ((true, _), 0) | ((_, true), 1..) => context.play(Command::Bid(bids.setup.clone())),
        ((true, _), _) => bids.change(nothing),
        ((_, true), _) if points == 0 || most == 0 => context.play(Command::Bid(nothing)),
        ((_, true), _) => bids.change(view.suggest_bid(side)),
        _ => {}
    }
}

/// A sector, and what is to go in it.
pub type Site = Undoable<(SectorId, Option<Feature>)>;

/// The dearest piece that the bid pays for.
fn suggestion(view: &View, option: &SectorOption) -> (SectorId, Option<Feature>) {
    let legal = option.pieces.iter().filter(|piece| piece.barred.is_none());
    let placed =
        legal.filter_map(|it| Some(Feature { kind: it.kind, at: view.suggest_terrain(option.sector, it.kind)? }));
    (option.sector, placed.max_by_key(|feature| view.terrain_kinds[feature.kind.index()].cost))
}

fn pick_piece(ui: &mut Ui, view: &View, option: &SectorOption, chosen: Option<Feature>) -> Option<TerrainKindId> {
    ui.add(
        Text::label(tr!("pw-terrain-sector", sector = text::sector_name(view, option.sector), bid = option.bid))
            .rows(2),
    );
    let buttons = option.pieces.iter().map(|piece| {
        let kind = &view.terrain_kinds[piece.kind.index()];
        let button = Button::new(text::terrain_name(kind)).art(terrain_picture(kind)).note(price(kind));
        let is_chosen = chosen.is_some_and(|feature| feature.kind == piece.kind);
        (piece.kind, button.chosen(is_chosen).barred(piece.barred.map(|refusal| explain(view, &refusal))))
    });
    layout::button_column(ui, buttons)
}

pub fn place_terrain(mut context: PanelContext, mut mat_pieces: MatPieces, mut site: ResMut<PerDecision<Site>>) {
    let Some((side, Decision::Terraform { sectors })) = context.side_due() else { return };
    let (view, Some(first)) = (context.view().clone(), sectors.first()) else { return };
    let site = site.get(&context.table, |_| match context.table.unconfirmed() {
        Some(&Command::Terraform { sector, feature }) => Site::new((sector, feature)),
        _ => Site::new(suggestion(&view, first)),
    });
    site.serve_and_save(&mut context.table, |&(sector, feature)| Some(Command::Terraform { sector, feature }));
    let won = |sector| sectors.iter().find(|option| Some(option.sector) == sector);

    if let Some(option) = context.pointer.clicked_at.and_then(|at| won(view.sector_at(at)))
        && option.sector != site.setup.0
    {
        site.change(suggestion(&view, option));
    }
    let mut shown = site.setup.0;
    if let Some(&held) = mat_pieces.held(&view).first()
        && let Piece::Feature(kind) = held.piece
    {
        shown = won(view.sector_at(held.at)).map_or(shown, |option| option.sector);
        let feature = Feature { kind, at: held.at };
        match view.check_terrain(shown, feature) {
            Err(refusal) => mat_pieces.object(&mut context, held, &refusal),
            Ok(()) if held.dropped => site.change((shown, Some(feature))),
            Ok(()) => {}
        }
    }

    let (sector, feature) = site.setup;
    let option = won(Some(sector)).unwrap_or(first);
    let hint = if sectors.len() > 1 { tr!("pw-terrain-hint") } else { String::new() };
    context.ask(side, tr!(if feature.is_some() { "pw-terrain" } else { "pw-terrain-none" }), hint);
    let pieces = Floating::new("terrain-choice", Dock::BottomLeft).most(380.0);
    if let Some(kind) = context.layout.show(pieces, |ui| pick_piece(ui, &view, option, feature)).flatten() {
        let in_place = feature.map(|old| Feature { kind, ..old }).filter(|&it| view.check_terrain(sector, it).is_ok());
        site.change((sector, in_place.or_else(|| Some(Feature { kind, at: view.suggest_terrain(sector, kind)? }))));
    }

    context.preview.sector = Some(shown);
    context.preview.zones = vec![view.sector(shown)];
    let others = view.cages.iter().map(|cage| cage.circle).chain(view.terrain.iter().map(|piece| piece.circle));
    context.preview.keep_out = others.map(|circle| circle.grown(view.rules.terrain_gap)).collect();
    context.preview.loose = Vec::from_iter(feature.map(|feature| (Piece::Feature(feature.kind), feature.at)));
    let (emptied, placed) = match feature.map(|feature| &view.terrain_kinds[feature.kind.index()]) {
        Some(kind) => {
            let place = Button::primary(tr!("pw-terrain-place", piece = text::terrain_name(kind))).icon(icon::CHECK);
            context.layout.actions(Button::new(tr!("pw-terrain-empty")), place)
        }
        None => (context.layout.primary(Button::primary(tr!("pw-terrain-empty"))), false),
    };
    if emptied || placed {
        context.play(Command::Terraform { sector, feature: feature.filter(|_| placed) });
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Record, Viewer};
    use rangeband_prisoners::{Prisoners, Scenario, Side};

    use super::*;
    use crate::games::prisoners::window::tests::shipped;
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn a_bid_stops_at_its_limit_and_pays_only_for_what_it_can_afford() {
        let mut record = Record::<Prisoners>::new(Scenario { terrain: None, ..shipped() }, 1).unwrap();
        let (view, sector) = (record.game().view(Viewer::Public), SectorId(6));
        let plate = &mut harness(vec![0; SectorId::COUNT], |ui, bids| show_bid(ui, &view, bids, sector));
        let [less, more] = ["less", "more"].map(|way| format!("Bid {way}: the north-west sector"));
        (0..4).for_each(|_| click(plate, &more));
        assert!(!can_press(plate, &more));
        (0..3).for_each(|_| click(plate, &less));

        record.play(Side::South.seat(), Command::Bid(plate.state().clone())).unwrap();
        record.play(Side::North.seat(), Command::Bid(vec![0; SectorId::COUNT])).unwrap();
        let Some(Decision::Terraform { sectors }) = record.game().decision(Side::South.seat()) else { panic!() };
        let pieces = &mut harness(None, |ui, picked| *picked = pick_piece(ui, &view, &sectors[0], None).or(*picked));
        click(pieces, "Mire");
        assert!(*pieces.state() == Some(TerrainKindId(1)) && !can_press(pieces, "Boulder"));
    }
}
