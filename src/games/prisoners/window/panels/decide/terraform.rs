//! Bidding for sectors in secret, and placing terrain in those that were won.

use bevy::prelude::{Res, ResMut};
use egui::{Rect, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Mat;
use rangeband_prisoners::{Command, Decision, Feature, SectorId, SectorOption, TerrainKind, View};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{Button, art, paint};

use super::{MatPieces, PanelContext, PanelText, stepper};
use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::miniature::terrain_art;
use crate::table::panels::decision_panel::{clicked, grid_height};
use crate::table::{PerDecision, Undoable};

const PRICE_ROW: f32 = 32.0;

pub type Bids = Undoable<Vec<u8>>;

fn price(kind: &TerrainKind) -> String {
    tr!("pw-terrain-price", cost = kind.cost, traits = profile::traits(kind))
}

pub fn bid(mut context: PanelContext, mat: Res<Mat>, mut bids: ResMut<PerDecision<Bids>>) {
    let Some((side, Decision::Bid { points, most })) = context.side_due() else { return };
    let (view, nothing) = (context.view().clone(), vec![0; SectorId::COUNT]);
    let bids = bids.get(&context.table, |_| match context.table.unconfirmed() {
        Some(Command::Bid(bids)) => Bids::new(bids.clone()),
        _ => Bids::new(nothing.clone()),
    });
    bids.serve_and_save(&mut context.table, |bids| Some(Command::Bid(bids.clone())));

    let (mut ui, mut changed) = (context.canvas.ui("bids"), bids.setup.clone());
    ui.set_clip_rect(mat.rect);
    for (sector, bid) in SectorId::all().zip(&mut changed) {
        let (mut raised, name) = (bids.setup.clone(), text::sector_name(&view, sector));
        raised[sector.index()] += 1;
        let barred = view.check_bid(&raised).err().map(|refusal| context.explain(&refusal));
        let plate = Rect::from_center_size(mat.area(view.sector(sector)).center(), vec2(128.0, 44.0));
        paint::panel(ui.painter(), plate);
        let names = [tr!("pw-bid-less", sector = &name), tr!("pw-bid-more", sector = &name)];
        stepper(&ui, plate.shrink(5.0), bid, names, barred);
    }
    bids.change(changed);

    let spent: u8 = bids.setup.iter().sum();
    let ask = PanelText {
        prompt: tr!("pw-bid", points = points, most = most),
        title: tr!("pw-bid-title"),
        byline: tr!("pw-bid-left", left = points - spent),
        text: tr!("pw-bid-help"),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(side, ask, PRICE_ROW * view.terrain_kinds.len() as f32 + 6.0);
    for kind in view.terrain_kinds.iter() {
        let row = paint::cut_top(&mut panel.room, PRICE_ROW, 0.0);
        art::draw(panel.ui.painter(), terrain_art(kind), row.left_center() + vec2(18.0, 0.0), 29.0);
        let line = tr!("pw-detail", name = Tone::Strong.on(text::terrain_name(kind)), text = price(kind));
        let at = row.left_center() + vec2(42.0, 0.0);
        paint::text_within(panel.ui.painter(), at, row.right() - at.x, &line, theme::regular(13.5), MUTED);
    }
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
            Err(refusal) => mat_pieces.object(&context, held, &refusal),
            Ok(()) if held.dropped => site.change((shown, Some(feature))),
            Ok(()) => {}
        }
    }

    let (sector, feature) = site.setup;
    let option = won(Some(sector)).unwrap_or(first);
    let ask = PanelText {
        prompt: tr!(if feature.is_some() { "pw-terrain" } else { "pw-terrain-none" }),
        hint: if sectors.len() > 1 { tr!("pw-terrain-hint") } else { String::new() },
        title: tr!("pw-step-terrain"),
        byline: tr!("pw-terrain-sector", sector = text::sector_name(&view, sector), bid = option.bid),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(side, ask, grid_height(option.pieces.len(), 2));
    let buttons = option.pieces.iter().map(|piece| {
        let kind = &view.terrain_kinds[piece.kind.index()];
        let button = Button::new(text::terrain_name(kind)).art(terrain_art(kind)).note(profile::traits(kind));
        let chosen = feature.is_some_and(|feature| feature.kind == piece.kind);
        button.help(price(kind)).chosen(chosen).barred(piece.barred.map(|refusal| context.explain(&refusal)))
    });
    if let Some(kind) = clicked(&panel.grid(2, buttons)).map(|index| option.pieces[index].kind) {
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
