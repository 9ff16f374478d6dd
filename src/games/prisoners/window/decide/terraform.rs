//! Bidding for sectors in secret, and placing terrain in those that were won.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Command, Decision, Feature, SectorId, SectorOption, TerrainKind, View};

use super::{Ask, Desk, Grasp, stepper};
use crate::games::prisoners::window::miniature::terrain_art;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::profile;
use crate::games::prisoners::words;
use crate::mat::Mat;
use crate::overlay::dock::{clicked, grid_height};
use crate::overlay::theme::{self, MUTED};
use crate::overlay::{Button, art, paint};
use crate::table::{Fresh, Undoable};
use crate::words::{Tone, say};

const PRICE_ROW: f32 = 32.0;

pub type Bids = Undoable<Vec<u8>>;

fn price(kind: &TerrainKind) -> String {
    say!("pw-terrain-price", cost = kind.cost, traits = profile::traits(kind))
}

pub fn bid(mut desk: Desk, mat: Res<Mat>, mut bids: ResMut<Fresh<Bids>>) {
    let Some((side, Decision::Bid { points, most })) = desk.side_due() else { return };
    let (view, nothing) = (desk.view().clone(), vec![0; SectorId::COUNT]);
    let bids = bids.get(&desk.table, |_| match desk.table.unconfirmed() {
        Some(Command::Bid(bids)) => Bids::new(bids.clone()),
        _ => Bids::new(nothing.clone()),
    });
    bids.serve_and_save(&mut desk.table, |bids| Some(Command::Bid(bids.clone())));

    let (mut ui, mut changed) = (desk.canvas.ui("bids"), bids.setup.clone());
    ui.set_clip_rect(mat.rect);
    for (sector, bid) in SectorId::all().zip(&mut changed) {
        let (mut raised, name) = (bids.setup.clone(), words::sector_name(&view, sector));
        raised[sector.index()] += 1;
        let barred = view.check_bid(&raised).err().map(|refusal| desk.explain(&refusal));
        let plate = Rect::from_center_size(mat.area(view.sector(sector)).center(), vec2(128.0, 44.0));
        paint::panel(ui.painter(), plate);
        let names = [say!("pw-bid-less", sector = &name), say!("pw-bid-more", sector = &name)];
        stepper(&ui, plate.shrink(5.0), bid, names, barred);
    }
    bids.change(changed);

    let spent: u8 = bids.setup.iter().sum();
    let ask = Ask {
        prompt: say!("pw-bid", points = points, most = most),
        title: say!("pw-bid-title"),
        byline: say!("pw-bid-left", left = points - spent),
        text: say!("pw-bid-help"),
        ..Ask::default()
    };
    let mut dock = desk.open_dock(side, ask, PRICE_ROW * view.terrain_kinds.len() as f32 + 6.0);
    for kind in view.terrain_kinds.iter() {
        let row = paint::cut_top(&mut dock.room, PRICE_ROW, 0.0);
        art::draw(dock.ui.painter(), terrain_art(kind), row.left_center() + vec2(18.0, 0.0), 29.0);
        let line = say!("pw-detail", name = Tone::Strong.on(words::terrain_name(kind)), text = price(kind));
        let at = row.left_center() + vec2(42.0, 0.0);
        paint::text_within(dock.ui.painter(), at, row.right() - at.x, &line, theme::regular(13.5), MUTED);
    }
    let (lesser, primary) = match spent {
        0 => (Button::new(say!("pw-bid-nothing")), Button::primary(say!("pw-bid-auto")).icon(icon::MAGIC_WAND)),
        _ => (Button::new(say!("pw-clear")), Button::primary(say!("pw-bid-seal")).icon(icon::CHECK)),
    };
    match (desk.frame.actions(&dock.ui, lesser, primary), spent) {
        ((true, _), 0) | ((_, true), 1..) => desk.play(Command::Bid(bids.setup.clone())),
        ((true, _), _) => bids.change(nothing),
        ((_, true), _) if points == 0 || most == 0 => desk.play(Command::Bid(nothing)),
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

pub fn place_terrain(mut desk: Desk, mut grasp: Grasp, mut site: ResMut<Fresh<Site>>) {
    let Some((side, Decision::Terraform { sectors })) = desk.side_due() else { return };
    let (view, Some(first)) = (desk.view().clone(), sectors.first()) else { return };
    let site = site.get(&desk.table, |_| match desk.table.unconfirmed() {
        Some(&Command::Terraform { sector, feature }) => Site::new((sector, feature)),
        _ => Site::new(suggestion(&view, first)),
    });
    site.serve_and_save(&mut desk.table, |&(sector, feature)| Some(Command::Terraform { sector, feature }));
    let won = |sector| sectors.iter().find(|option| Some(option.sector) == sector);

    if let Some(option) = desk.pointer.clicked_at.and_then(|at| won(view.sector_at(at)))
        && option.sector != site.setup.0
    {
        site.change(suggestion(&view, option));
    }
    let mut shown = site.setup.0;
    if let Some(&held) = grasp.held(&view).first()
        && let Piece::Feature(kind) = held.piece
    {
        shown = won(view.sector_at(held.at)).map_or(shown, |option| option.sector);
        let feature = Feature { kind, at: held.at };
        match view.check_terrain(shown, feature) {
            Err(refusal) => grasp.object(&desk, held, &refusal),
            Ok(()) if held.dropped => site.change((shown, Some(feature))),
            Ok(()) => {}
        }
    }

    let (sector, feature) = site.setup;
    let option = won(Some(sector)).unwrap_or(first);
    let ask = Ask {
        prompt: say!(if feature.is_some() { "pw-terrain" } else { "pw-terrain-none" }),
        hint: if sectors.len() > 1 { say!("pw-terrain-hint") } else { String::new() },
        title: say!("pw-step-terrain"),
        byline: say!("pw-terrain-sector", sector = words::sector_name(&view, sector), bid = option.bid),
        ..Ask::default()
    };
    let mut dock = desk.open_dock(side, ask, grid_height(option.pieces.len(), 2));
    let buttons = option.pieces.iter().map(|piece| {
        let kind = &view.terrain_kinds[piece.kind.index()];
        let button = Button::new(words::terrain_name(kind)).art(terrain_art(kind)).note(profile::traits(kind));
        let chosen = feature.is_some_and(|feature| feature.kind == piece.kind);
        button.help(price(kind)).chosen(chosen).barred(piece.barred.map(|refusal| desk.explain(&refusal)))
    });
    if let Some(kind) = clicked(&dock.grid(2, buttons)).map(|index| option.pieces[index].kind) {
        let in_place = feature.map(|old| Feature { kind, ..old }).filter(|&it| view.check_terrain(sector, it).is_ok());
        site.change((sector, in_place.or_else(|| Some(Feature { kind, at: view.suggest_terrain(sector, kind)? }))));
    }

    desk.preview.sector = Some(shown);
    desk.preview.zones = vec![view.sector(shown)];
    let others = view.cages.iter().map(|cage| cage.circle).chain(view.terrain.iter().map(|piece| piece.circle));
    desk.preview.keep_out = others.map(|circle| circle.grown(view.rules.terrain_gap)).collect();
    desk.preview.loose = Vec::from_iter(feature.map(|feature| (Piece::Feature(feature.kind), feature.at)));
    let (emptied, placed) = match feature.map(|feature| &view.terrain_kinds[feature.kind.index()]) {
        Some(kind) => {
            let place = Button::primary(say!("pw-terrain-place", piece = words::terrain_name(kind))).icon(icon::CHECK);
            desk.frame.actions(&dock.ui, Button::new(say!("pw-terrain-empty")), place)
        }
        None => (desk.frame.primary(&dock.ui, Button::primary(say!("pw-terrain-empty"))), false),
    };
    if emptied || placed {
        desk.play(Command::Terraform { sector, feature: feature.filter(|_| placed) });
    }
}
