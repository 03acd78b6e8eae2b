//! The backup, written straight into bytes: every save of a league waits for this.

use std::collections::HashMap;
use std::sync::Arc;

use super::{FORMAT, VERSION};
use crate::league::{Cutoff, League, Player};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, Kind, Seat};
use crate::model::number;
use crate::systems::Rules;

pub(super) fn league(league: &League, not_backed_up: Option<u32>) -> String {
    let mut json = Json(Vec::with_capacity(1024 + 32 * league.players.len() + 96 * league.log.len()));
    json.raw("{\"format\":");
    json.string(FORMAT);
    json.key("version").number(VERSION.into());
    json.key("id").string(&league.id);
    json.key("name").string(&league.name);
    json.key("system").string(league.rules.key());
    json.key("settings").settings(&league.rules);
    json.optional_number("notBackedUp", not_backed_up.map(f64::from));
    if let Some(post) = league.last_post {
        json.key("postedOn").day(post.day);
        json.optional_number("postedEntries", (post != Cutoff::end_of(post.day)).then_some(post.entries as f64));
    }
    json.key("players").lines(league.players.len(), &mut |json, id| json.player(&league.players[id]));
    let mut boards = Boards::new();
    json.key("log").lines(league.log.len(), &mut |json, index| json.entry(&league.log[index], &mut boards));
    if !boards.listed.is_empty() {
        json.key("boards").lines(boards.listed.len(), &mut |json, position| {
            json.raw(&boards.listed[position]);
        });
    }
    json.raw("}\n");
    json.into_text()
}

/// The distinct boards met so far, as JSON.
struct Boards {
    listed: Vec<String>,
    positions: HashMap<String, usize>,
    /// Games share their boards, so most are known by their address alone.
    by_address: Vec<(usize, usize)>,
}

impl Boards {
    const SLOTS: usize = 1021;

    fn new() -> Self {
        Self { listed: Vec::new(), positions: HashMap::new(), by_address: vec![(0, 0); Self::SLOTS] }
    }

    fn position(&mut self, board: &Arc<Board>) -> usize {
        let address = Arc::as_ptr(board).addr();
        let slot = &mut self.by_address[address % Self::SLOTS];
        if slot.0 != address {
            let mut json = Json(Vec::new());
            json.board(board);
            let text = json.into_text();
            let position = self.positions.get(text.as_str()).copied().unwrap_or(self.listed.len());
            if position == self.listed.len() {
                self.positions.insert(text.clone(), position);
                self.listed.push(text);
            }
            *slot = (address, position);
        }
        slot.1
    }
}

struct Json(Vec<u8>);

impl Json {
    /// Defaults are written too, so that changing one later rewrites nobody's history.
    fn settings(&mut self, rules: &Rules) {
        match rules {
            Rules::Jdpr(jdpr) => {
                self.raw("{\"edition\":").string(jdpr.edition.key());
                self.key("yars").string(jdpr.yars.key());
            }
            Rules::Ladder(ladder) => {
                let cells = ladder.chart.cells();
                self.raw("{\"chart\":").list(cells.len(), &mut |json, cell| json.number(cells[cell].into()));
            }
            Rules::Zone(room) => {
                self.raw("{\"start\":").number(room.start);
                self.optional_number("k", room.k);
                self.key("wholeNumbers").boolean(room.whole_numbers);
                self.key("forgiveEvery").number(room.forgive_every.into());
            }
            Rules::Backgammon(backgammon) => {
                self.raw("{\"start\":").number(backgammon.start);
                self.key("ramp").boolean(backgammon.ramp);
                self.key("forgiveEvery").number(backgammon.forgive_every.into());
            }
        }
        self.raw("}");
    }

    fn player(&mut self, player: &Player) {
        self.raw("{\"name\":").string(player.name.text());
        if !player.is_only_a_name() {
            self.optional_number("rating", player.rating);
            self.optional_number("games", (player.games > 0).then_some(player.games.into()));
            self.optional_number("experience", (player.experience > 0).then_some(player.experience.into()));
            for (key, day) in [("lastPlayed", player.last_played), ("joined", player.joined)] {
                if let Some(day) = day {
                    self.key(key).day(day);
                }
            }
            self.flag("retired", player.retired);
        }
        self.raw("}");
    }

    fn board(&mut self, board: &Board) {
        self.raw("{\"variant\":").string(&board.variant);
        self.optional_number("factor", board.factor);
        self.key("press").string(board.press.key());
        self.key("powers").list(board.powers.len(), &mut |json, power| json.string(&board.powers[power]));
        self.raw("}");
    }

    fn entry(&mut self, entry: &Entry, boards: &mut Boards) {
        self.raw("{\"date\":").day(entry.date);
        match &entry.kind {
            Kind::Match(terms) => {
                self.optional_number("length", (terms.length != 1).then_some(terms.length.into()));
                self.flag("decisive", terms.decisive);
                self.flag("onTime", terms.on_time);
            }
            Kind::Diplomacy(board) => self.raw(",\"board\":").number(boards.position(board) as f64),
            Kind::Adjustment(points) => self.key("adjustment").number(*points),
        }
        self.raw(",\"seats\":").list(entry.seats.len(), &mut |json, position| json.seat(&entry.seats[position]));
        if entry.is_incomplete() {
            let leavers: Vec<usize> = (0..entry.seats.len()).filter(|&position| entry.seats[position].left).collect();
            self.key("left").list(leavers.len(), &mut |json, leaver| json.number(leavers[leaver] as f64));
        }
        if let Some(reason) = &entry.unrated {
            self.key("unrated").string(reason);
        }
        if !entry.note.is_empty() {
            self.key("note").string(&entry.note);
        }
        self.optional_number("receipt", (entry.receipt != 0).then_some(entry.receipt.into()));
        self.0.push(b'}');
    }

    fn seat(&mut self, seat: &Seat) {
        let mut text = Backwards::new();
        text.byte(b']');
        if seat.played != 1.0 {
            text.decimal(seat.played);
            text.byte(b',');
        }
        text.digits(seat.place.into(), 1);
        text.byte(b',');
        text.digits(seat.side.into(), 1);
        text.byte(b',');
        text.digits(seat.player as u32, 1);
        text.byte(b'[');
        self.0.extend_from_slice(text.written());
    }

    fn list(&mut self, count: usize, item: &mut dyn FnMut(&mut Self, usize)) {
        self.0.push(b'[');
        for position in 0..count {
            if position > 0 {
                self.0.push(b',');
            }
            item(self, position);
        }
        self.0.push(b']');
    }

    /// A list with a line for each item, so that two backups can be compared with `diff`.
    fn lines(&mut self, count: usize, item: &mut dyn FnMut(&mut Self, usize)) {
        self.list(count, &mut |json, position| {
            json.0.push(b'\n');
            item(json, position);
        });
    }

    /// Any key but an object's first.
    fn key(&mut self, key: &str) -> &mut Self {
        self.raw(",\"").raw(key).raw("\":")
    }

    fn flag(&mut self, key: &str, set: bool) {
        if set {
            self.key(key).boolean(true);
        }
    }

    fn optional_number(&mut self, key: &str, value: Option<f64>) {
        if let Some(value) = value {
            self.key(key).number(value);
        }
    }

    fn boolean(&mut self, value: bool) {
        self.raw(if value { "true" } else { "false" });
    }

    fn number(&mut self, value: f64) {
        let mut text = Backwards::new();
        text.decimal(value);
        self.0.extend_from_slice(text.written());
    }

    fn day(&mut self, day: Day) {
        let ((year, month, day), mut text) = (day.parts(), Backwards::new());
        text.byte(b'"');
        for part in [day, month] {
            text.digits(part.into(), 2);
            text.byte(b'-');
        }
        text.digits(year.unsigned_abs(), 4);
        text.byte(b'"');
        self.0.extend_from_slice(text.written());
    }

    fn string(&mut self, text: &str) {
        self.0.push(b'"');
        for byte in text.bytes() {
            match byte {
                b'"' | b'\\' => self.0.extend_from_slice(&[b'\\', byte]),
                b'\n' => self.0.extend_from_slice(b"\\n"),
                ..b' ' => self.0.extend_from_slice(format!("\\u{byte:04x}").as_bytes()),
                _ => self.0.push(byte),
            }
        }
        self.0.push(b'"');
    }

    fn raw(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn into_text(self) -> String {
        String::from_utf8(self.0).expect("only whole strings and ASCII are written")
    }
}

/// A few numbers written last digit first, the order in which division finds them.
struct Backwards {
    bytes: [u8; Self::SIZE],
    start: usize,
}

// The page is optimised for size, which would otherwise make a call of every digit.
impl Backwards {
    /// The longest seat: `[4294967295,255,255,-4294967295.999999]`.
    const SIZE: usize = 40;

    #[inline(always)]
    fn new() -> Self {
        Self { bytes: [0; Self::SIZE], start: Self::SIZE }
    }

    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self.start -= 1;
        self.bytes[self.start] = byte;
    }

    #[inline(always)]
    fn digits(&mut self, mut value: u32, at_least: usize) {
        let end = self.start;
        while value > 0 || end - self.start < at_least {
            self.byte(b'0' + (value % 10) as u8);
            value /= 10;
        }
    }

    /// To six decimals, without trailing zeros.
    fn decimal(&mut self, value: f64) {
        let millionths = number::to_millionths(value);
        let size = millionths.unsigned_abs();
        let (mut fraction, mut decimals) = ((size % 1_000_000) as u32, 6);
        if fraction > 0 {
            while fraction.is_multiple_of(10) {
                (fraction, decimals) = (fraction / 10, decimals - 1);
            }
            self.digits(fraction, decimals);
            self.byte(b'.');
        }
        self.digits((size / 1_000_000) as u32, 1);
        if millionths < 0 {
            self.byte(b'-');
        }
    }

    fn written(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}
