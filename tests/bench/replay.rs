//! The replay benchmark's WebAssembly half, built with the page's own profile and flags.

#![cfg(target_arch = "wasm32")]

use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Log(ladderbook::League);

#[wasm_bindgen]
impl Log {
    #[wasm_bindgen(constructor)]
    pub fn new(csv: &str, system: &str) -> Self {
        let reading = ladderbook::read(csv.as_bytes(), &ladderbook::Options::new(system), "2030-01-01").unwrap();
        assert!(reading.problems.is_empty());
        Self(reading.league)
    }

    /// Orders the log, replays it with every seat's history kept, and ranks the players.
    pub fn standings(&self) -> f64 {
        ladderbook::standings(&self.0, None).unwrap()[0].rating
    }
}

/// The peer's bare loop over the same games: winners and losers, by number.
#[wasm_bindgen]
pub struct PeerLog {
    games: Vec<(usize, usize)>,
    players: usize,
}

#[wasm_bindgen]
impl PeerLog {
    #[wasm_bindgen(constructor)]
    pub fn new(pairs: &[u32], players: usize) -> Self {
        Self { games: pairs.chunks(2).map(|pair| (pair[0] as usize, pair[1] as usize)).collect(), players }
    }

    pub fn replay(&self) -> f64 {
        let mut ratings = vec![EloRating { rating: 1600.0 }; self.players];
        let config = EloConfig::new();
        for &(winner, loser) in &self.games {
            (ratings[winner], ratings[loser]) = elo(&ratings[winner], &ratings[loser], &Outcomes::WIN, &config);
        }
        ratings[0].rating
    }

    pub fn glicko(&self) -> f64 {
        let mut ratings = vec![GlickoRating::new(); self.players];
        let config = GlickoConfig::new();
        for &(winner, loser) in &self.games {
            (ratings[winner], ratings[loser]) = glicko(&ratings[winner], &ratings[loser], &Outcomes::WIN, &config);
        }
        ratings[0].rating
    }
}
