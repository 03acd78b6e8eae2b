//! A season's table as a post.

use super::{Block, LabelledLink, Post, PostFormat};
use crate::analysis::seasons::SeasonTable;
use crate::league::League;
use crate::league::season::Season;
use crate::model::number::{self, counted};

/// The table may be cut to this many rows to make room for the link. If that is not enough, the link is dropped.
const LINES_BEFORE_LINK: usize = 20;

/// As much of a season's table as fits in one post. The top rows have priority, then the link, then the other rows.
pub fn of_season(league: &League, season: &Season, table: &SeasonTable, url: Option<&str>, format: PostFormat) -> Post {
    let whole = SeasonPost::of(league, season, table);
    let longest = |url: Option<&str>, least: usize| {
        let all = whole.rows.len();
        let lengths =
            [all, 200, 100, 50, 30, 20, 15, 10, 5].into_iter().filter(|top| (least.min(all)..=all).contains(top));
        lengths.map(|top| whole.post(top, url)).find(|post| post.fits(format))
    };
    longest(url, LINES_BEFORE_LINK).or_else(|| longest(None, 0)).unwrap_or_else(|| whole.post(3, None))
}

struct SeasonPost {
    title: String,
    method: String,
    head: Vec<String>,
    rows: Vec<Vec<String>>,
    lines_above: Option<usize>,
    best_countries: Vec<String>,
}

impl SeasonPost {
    fn of(league: &League, season: &Season, table: &SeasonTable) -> Self {
        let tops = Some(table.board_tops(league)).filter(|tops| tops.iter().any(|&tops| tops > 0.0));
        let rows = table.lines.iter().zip(table.describe_totals(league, season)).map(|(line, total)| {
            let rank = line.rank.map_or("-".to_owned(), |rank| rank.to_string());
            let tops = tops.as_ref().map(|tops| number::brief(tops[line.player], 2));
            [rank, league.name_of(line.player).to_owned(), total, line.scores.len().to_string()]
                .into_iter()
                .chain(tops)
                .collect()
        });
        let best_countries = table.best_countries(league, season).into_iter().map(|best| {
            let names: Vec<&str> = best.players.iter().map(|&player| league.name_of(player)).collect();
            format!("{}: {}, {}", best.power, names.join(" and "), best.summary_text())
        });
        let days = if season.name.is_empty() { String::new() } else { format!("{}. ", season.days()) };
        let method = format!("{days}{}. {}", counted(table.games.len(), "game"), season.method(league));
        let head = ["#", "Player", season.measure(), "Games"].into_iter().chain(tops.is_some().then_some("Tops"));
        Self {
            title: format!("{}: {}", league.name, season.title()),
            method: [method].into_iter().chain(table.caveat(league, season)).collect::<Vec<_>>().join(" "),
            head: head.map(String::from).collect(),
            rows: rows.collect(),
            lines_above: table.lines_above(season),
            best_countries: best_countries.collect(),
        }
    }

    fn post(&self, top: usize, url: Option<&str>) -> Post {
        let mut rows: Vec<_> = self.rows.iter().take(top).cloned().collect();
        let more = (self.rows.len() > top).then(|| format!("And {} more.", number::grouped(self.rows.len() - top)));
        if let Some(above) = self.lines_above.filter(|&above| above < rows.len()) {
            rows.insert(above, vec![String::new(), "──────".to_owned()]);
        }
        let mut blocks = vec![Block::Text(self.method.clone())];
        blocks.extend((!rows.is_empty()).then(|| Block::Table {
            head: self.head.clone(),
            rows,
            text_columns: vec![1],
        }));
        blocks.extend(more.map(Block::Text));
        blocks.push(Block::List { heading: "Best countries".to_owned(), items: self.best_countries.clone() });
        Post {
            title: self.title.clone(),
            blocks,
            link: url.map(|url| LabelledLink { label: "See the season", url: url.to_owned() }),
        }
    }
}
