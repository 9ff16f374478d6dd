//! The cards that a list mentions, each with what the text round it says of it.

use rangeband_core::{Cause, FAULT_LIMIT, Place};

use super::lines::{Key, Line, Piece};
use super::words::{Lexicon, Word};
use crate::catalogue::MOST_CHECKED;

use crate::{Cards, DamageDeck, Named, OWN_OBSTACLES, Slot, Squad, xws_id};

/// No pilot costs less than this, and a whole squad costs more than the dearest ship.
const SHIP_COSTS: std::ops::RangeInclusive<i32> = 12..=75;
const MOST_MENTIONS: usize = 400;
/// A line with one of these only says where the list was made. "Generator" alone could be a misspelt card.
const CREDITS: [&str; 7] =
    ["builder", "designer", "yasb", "squad generator", "squadron generator", "squadrons generator", "list generator"];

/// How a name is set out. A list sets its pilots out in one way, and most often its upgrades in another.
#[derive(Clone, PartialEq)]
pub enum Look {
    StartsLine { lead: String, after_blank: bool },
    Follows(char),
}

pub struct Mention {
    pub place: Place,
    pub word: String,
    /// Those that it could be. None, if we lack it.
    pub cards: Vec<Named>,
    /// It is a pilot that we lack, whose upgrades go with it.
    pub is_lost_ship: bool,
    pub look: Look,
    /// As the list gives it, which may be that of the whole ship.
    pub cost: Option<i32>,
    pub copies: usize,
    line: usize,
    /// Its place among the list's words.
    at: usize,
    depth: usize,
    has_ship: bool,
}

#[derive(Default)]
pub struct List {
    /// All but its ships.
    pub squad: Squad,
    pub mentions: Vec<Mention>,
    pub totals: Vec<i32>,
    pub faults: Vec<(Place, Cause)>,
    pub notes: Vec<Cause>,
}

/// A word where it stands, or with `None` a piece that is not understood.
struct Token<'a> {
    word: Option<Word<'a>>,
    line: usize,
    piece: &'a Piece<'a>,
}

impl Token<'_> {
    fn names_a_pilot(&self) -> bool {
        matches!(&self.word, Some(Word::Cards(cards)) if cards.iter().any(Named::is_pilot))
    }

    fn names_a_card(&self) -> bool {
        matches!(self.word, Some(Word::Cards(_)))
    }

    fn is_a_ships_cost(&self) -> bool {
        matches!(self.word, Some(Word::Number(cost)) if SHIP_COSTS.contains(&cost))
    }
}

impl Mention {
    /// Keeps only the cards that fit, unless none does.
    pub fn narrow(&mut self, fits: impl Fn(&Named) -> bool) -> bool {
        let any_fits = self.cards.iter().any(&fits);
        self.cards.retain(|card| !any_fits || fits(card));
        any_fits
    }
}

fn tokens<'a>(lines: &'a [Line<'a>], lexicon: &Lexicon<'a>) -> Vec<Token<'a>> {
    let pieces = lines.iter().enumerate().flat_map(|(nth, line)| line.pieces.iter().map(move |it| (nth, it)));
    let mut linked = pieces.clone().filter(|it| it.1.is_link_text).filter_map(|it| lexicon.words(it.1)).flatten();
    let are_cards_linked = linked.any(|word| matches!(word, Word::Cards(_)));
    let is_credit = |piece: &Piece| {
        piece.is_link_text && !are_cards_linked || CREDITS.iter().any(|it| piece.text.to_lowercase().contains(it))
    };
    let mut tokens = Vec::new();
    for (line, piece) in pieces {
        match lexicon.words(piece) {
            Some(words) => tokens.extend(words.into_iter().map(|word| Token { word: Some(word), line, piece })),
            None if is_credit(piece) => {}
            None => tokens.push(Token { word: None, line, piece }),
        }
    }
    tokens
}

fn unknown(word: &str, cards: &Cards) -> Cause {
    let names = cards.pilots.iter().map(|it| &*it.name).chain(cards.upgrades.iter().map(|it| &*it.name));
    Cause::unknown("xwing-list-unknown", word, names)
}

fn suggests_a_pilot(cause: &Cause, cards: &Cards) -> bool {
    cause.nearest.as_ref().is_some_and(|name| cards.pilots.iter().any(|pilot| pilot.name == *name))
}

impl List {
    pub fn of<'a>(lines: &'a [Line<'a>], lexicon: &Lexicon<'a>, cards: &Cards) -> Self {
        let (mut list, mut tokens) = (Self::default(), tokens(lines, lexicon));
        let entries = Vec::from_iter(lines.iter().filter_map(|line| line.entry));
        entries.iter().for_each(|&(key, value, place)| list.note_entry(key, value, place));
        let description = entries.iter().filter(|it| it.0 == Key::Description).map(|it| it.1);
        list.squad.description = Vec::from_iter(description).join("\n");
        list.take_heading(lines, &mut tokens, cards);
        for (at, token) in tokens.iter().enumerate() {
            if list.mentions.len() == MOST_MENTIONS {
                list.faults.push((token.piece.place, Cause::new("file-too-many-items").with("limit", MOST_MENTIONS)));
                break;
            }
            list.note_card(at, token, &tokens, &lines[token.line], cards);
        }
        let first = list.mentions.first().map_or(0, |it| it.at);
        let on_first_line = |it: &&Token| Some(it.line) == tokens.get(first).map(|first| first.line);
        let costs_lead = tokens[..first].iter().filter(on_first_line).any(Token::is_a_ships_cost);
        (0..tokens.len()).for_each(|at| list.note_detail(at, &tokens, lines, costs_lead));
        list
    }

    fn note_entry(&mut self, key: Key, value: &str, place: Place) {
        match key {
            Key::Name => self.squad.name = value.trim().to_owned(),
            Key::Description => {}
            Key::Obstacles => {
                self.squad.obstacles = value.split(',').map(xws_id).filter(|id| !id.is_empty()).collect();
                let found = self.squad.obstacles.len();
                let cause = Cause::new("file-wrong-length").with("wanted", OWN_OBSTACLES).with("found", found);
                self.faults.extend((found > OWN_OBSTACLES).then_some((place, cause)));
            }
            Key::DamageDeck => match &*xws_id(value) {
                "2012" | "core" | "original" => self.squad.damage_deck = DamageDeck::Core,
                "2015" | "core2" | "tfa" => self.squad.damage_deck = DamageDeck::Core2,
                _ => self.faults.push((place, Cause::new("xwing-list-deck").with("word", value))),
            },
        }
    }

    /// The lines above the first pilot are the squad's name and its description, unless they may be a misspelt ship.
    fn take_heading(&mut self, lines: &[Line], tokens: &mut Vec<Token>, cards: &Cards) {
        let Some(first) = tokens.iter().find(|it| it.names_a_pilot()).map(|it| it.line) else { return };
        let has_costs = tokens.iter().any(|it| it.line == first && it.is_a_ships_cost());
        let above = tokens.chunk_by(|a, b| a.line == b.line).take_while(|line| line[0].line < first);
        let above = Vec::from_iter(above.filter(|line| line.iter().any(|it| it.word.is_none() || it.names_a_card())));
        let may_be_a_ship = |(nth, line): (usize, &&[Token])| {
            let mut strange = line.iter().filter(|it| it.word.is_none());
            line.iter().any(Token::is_a_ships_cost)
                || line.iter().any(Token::names_a_card) && (nth > 0 || strange.clone().next().is_some())
                || !has_costs && strange.any(|it| suggests_a_pilot(&unknown(it.piece.text, cards), cards))
        };
        if above.iter().map(|line| line.len()).sum::<usize>() > FAULT_LIMIT
            || above.iter().enumerate().any(may_be_a_ship)
        {
            return;
        }
        for line in &above {
            let worded = || line.iter().filter(|it| !matches!(it.word, Some(Word::Number(_) | Word::Total)));
            let Some((from, to)) = worded().next().zip(worded().next_back()) else { continue };
            let text = &lines[from.line].source[from.piece.start..to.piece.start + to.piece.text.len()];
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            let Squad { name, description, .. } = &mut self.squad;
            match name.is_empty() {
                true => *name = text,
                false => *description = format!("{description}\n{text}").trim().to_owned(),
            }
        }
        let taken = Vec::from_iter(above.iter().map(|line| line[0].line));
        tokens.retain(|it| !taken.contains(&it.line));
    }

    fn note_card(&mut self, at: usize, token: &Token, tokens: &[Token], line: &Line, cards: &Cards) {
        let Piece { text, place, after, depth, .. } = *token.piece;
        let before = self.mentions.last().filter(|it| it.line == token.line);
        let (named, is_lost_ship) = match &token.word {
            _ if self.faults.len() > FAULT_LIMIT => return,
            Some(Word::Cards(named)) => (named.clone(), false),
            Some(_) => return,
            None => {
                let cause = unknown(text, cards);
                let is_dear = tokens.get(at + 1).is_some_and(|it| it.line == token.line && it.is_a_ships_cost());
                let is_ship =
                    before.is_none() && (is_dear || self.mentions.is_empty() || suggests_a_pilot(&cause, cards));
                self.faults.push((place, cause));
                (Vec::new(), is_ship)
            }
        };
        let look = match before {
            Some(_) => Look::Follows(after),
            None => Look::StartsLine { lead: line.lead.to_owned(), after_blank: line.after_blank },
        };
        let (word, line) = (text.to_owned(), token.line);
        let (cost, copies, has_ship) = (None, 1, false);
        let mut mention =
            Mention { place, word, cards: named, is_lost_ship, look, cost, copies, line, at, depth, has_ship };
        let opener = self.mentions.iter().find(|it| it.line == line);
        if self.mentions.is_empty() {
            mention.narrow(Named::is_pilot);
        } else if opener.is_some_and(|opener| opener.depth < depth) {
            mention.narrow(|card| !card.is_pilot());
        }
        // One builder calls the second Ghost title "Ghost (Phantom II)".
        match self.mentions.last_mut().filter(|last| last.line == line && last.depth < depth) {
            Some(last) if last.cards.len() > 1 && is_title(last) && is_title(&mention) => {
                last.narrow(Named::has_code);
            }
            _ => self.mentions.push(mention),
        }
    }

    /// Gives a word that is no card to the card that it speaks of.
    fn note_detail(&mut self, at: usize, tokens: &[Token], lines: &[Line], costs_lead: bool) {
        let (Token { word: Some(word), line, piece }, next) =
            (&tokens[at], self.mentions.partition_point(|it| it.at < at))
        else {
            return;
        };
        let (earlier, later) = (next.checked_sub(1), Some(next).filter(|&it| it < self.mentions.len()));
        let [before, after] = [earlier, later].map(|nth| nth.filter(|&nth| self.mentions[nth].line == *line));
        let in_piece = |nth: &usize| std::ptr::eq(tokens[self.mentions[*nth].at].piece, *piece);
        let leads = after.filter(in_piece).filter(|_| before.filter(in_piece).is_none());
        let opener = self.mentions.iter().position(|it| it.line == *line);
        // What comes after a ship's bracket of upgrades is about the whole ship.
        let subject = before.map(|nth| {
            if !in_piece(&nth) && is_closed(&self.mentions[nth], piece) { opener.unwrap_or(nth) } else { nth }
        });
        let mut narrow = |among: &[Option<usize>], fits: &dyn Fn(&Named) -> bool| {
            among.iter().flatten().copied().find(|&nth| self.mentions[nth].narrow(fits))
        };
        match *word {
            Word::Cards(_) | Word::Filler => {}
            Word::Faction(faction) => self.squad.faction = Some(faction),
            Word::Casual => self.squad.casual = true,
            Word::Total if opener.is_none() => {
                let number = tokens.get(at + 1).filter(|it| it.line == *line).and_then(|it| it.word.as_ref());
                self.totals.extend(if let Some(Word::Number(total)) = number { Some(*total) } else { None });
            }
            Word::Total => {}
            Word::Version(is_later) => _ = narrow(&[leads, before, after], &|card| card.has_code() == is_later),
            Word::Skill(skill) => {
                narrow(&[before, after], &|card| matches!(card, Named::Pilot(it) if i32::from(it.skill) == skill));
            }
            Word::Slot(slot) => {
                let among = if piece.is_label { [after, None] } else { [before, after] };
                narrow(&among, &|card| matches!(card, Named::Upgrade(it) if it.slot == slot));
            }
            Word::Ship(ship) => {
                let heads = opener.is_none() && lines[*line].after_blank;
                let free = |nth: Option<usize>| nth.filter(|&nth| !self.mentions[nth].has_ship);
                let above = free(earlier).filter(|_| !heads);
                let among =
                    if piece.is_label { [after, before, later, None] } else { [free(before), above, after, later] };
                let flies = |card: &Named| matches!(card, Named::Pilot(it) if it.ship == ship.id);
                match among.into_iter().flatten().find(|&nth| self.mentions[nth].narrow(flies)) {
                    Some(nth) => self.mentions[nth].has_ship = true,
                    None if among.iter().flatten().any(|&nth| self.mentions[nth].cards.is_empty()) => {}
                    None => {
                        self.faults.push((piece.place, Cause::new("xwing-list-no-pilot").with("ship", &*ship.name)))
                    }
                }
            }
            Word::Number(cost) if costs_lead && after.is_some() => {
                after.into_iter().for_each(|nth| self.price(nth, cost))
            }
            Word::Number(count) if leads.is_some() => self.repeat(leads, count, piece.place),
            Word::Number(cost) => subject.into_iter().for_each(|nth| self.price(nth, cost)),
            Word::Times(count) => self.repeat(leads.or(subject).or(after).or(later), count, piece.place),
        }
    }

    fn price(&mut self, nth: usize, cost: i32) {
        if let [Named::Pilot(pilot)] = &self.mentions[nth].cards[..]
            && !pilot.unique
            && i32::from(pilot.skill) != cost
            && (2..*SHIP_COSTS.start()).contains(&cost)
        {
            self.notes.push(Cause::new("xwing-list-number").with("card", &*pilot.name).with("count", cost));
        }
        self.mentions[nth].cost.get_or_insert(cost);
    }

    fn repeat(&mut self, nth: Option<usize>, count: i32, place: Place) {
        match nth.zip(usize::try_from(count).ok().filter(|count| (1..=MOST_CHECKED).contains(count))) {
            Some((nth, count)) => self.mentions[nth].copies = count,
            None => self.faults.push((place, Cause::new("xwing-list-count").with("count", count))),
        }
    }
}

/// Whether the bracket that a card stood in has been closed before this piece.
fn is_closed(mention: &Mention, piece: &Piece) -> bool {
    mention.depth > piece.depth - usize::from(piece.depth > 0 && matches!(piece.after, '(' | '[' | '{'))
}

/// Whether every card that it could be is a title.
fn is_title(mention: &Mention) -> bool {
    let is_title = |card: &Named| matches!(card, Named::Upgrade(card) if card.slot == Slot::Title);
    !mention.cards.is_empty() && mention.cards.iter().all(is_title)
}
