//! Lays out the recap as boxes and text, for a canvas to paint.
//! The colours ignore the page's theme, since the picture is shared outside the app.

use super::{Highlight, PlayerLine, Recap, TableLine};

/// The picture's width in pixels. It is three times a phone's width, and no wider than chat apps keep.
pub const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 48.0;
const PADDING: f64 = 32.0;
const GAP: f64 = 24.0;
const LEFT: f64 = MARGIN + PADDING;
const RIGHT: f64 = WIDTH - LEFT;
const RADIUS: f64 = 28.0;

type Colour = &'static str;
pub const PAPER: Colour = "#f1f0ea";
const CARD: Colour = "#ffffff";
const INK: Colour = "#1b2220";
const MUTED: Colour = "#56615d";
const RULE: Colour = "#e6e7e1";
const GAIN: Colour = "#0f6b5c";
const LOSS: Colour = "#b02a22";
const MEDALS: [Colour; 3] = ["#f3cf5b", "#d3d8da", "#e5b48a"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub is_bold: bool,
}

const TITLE: Font = Font { size: 68.0, is_bold: true };
const LARGE: Font = Font { size: 48.0, is_bold: true };
const STRONG: Font = Font { size: 38.0, is_bold: true };
const BODY: Font = Font { size: 34.0, is_bold: false };
const SMALL: Font = Font { size: 30.0, is_bold: false };
const LABEL: Font = Font { size: 28.0, is_bold: true };

impl Font {
    fn line_height(self) -> f64 {
        (self.size * 1.3).round()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PictureElement {
    Box { left: f64, top: f64, width: f64, height: f64, radius: f64, colour: Colour },
    Text { left: f64, middle: f64, text: String, font: Font, colour: Colour },
}

/// A laid-out picture. Its `marks` are in the order in which they are painted.
pub struct Picture {
    pub height: f64,
    pub marks: Vec<PictureElement>,
}

/// Gives the width of a text in a font.
pub type MeasureText<'a> = &'a dyn Fn(&str, Font) -> f64;

impl Recap {
    pub fn picture(&self, address: Option<&str>, measure: MeasureText) -> Picture {
        let mut sheet = PictureLayout { measure, top: 0.0, marks: Vec::new() };
        sheet.heading(self);
        sheet.highlights(&self.highlights);
        let (leading, closing) = self.table.split_at(if self.table_leads { self.table.len() } else { 0 });
        sheet.card(self.table_heading, leading, PictureLayout::place, None);
        sheet.card("Who played", &self.players, PictureLayout::player, self.others.as_deref());
        sheet.card(self.results_heading(), &self.results, |sheet, game| sheet.result(game), None);
        sheet.card(self.table_heading, closing, PictureLayout::place, None);
        // An address that is cut short is of no use, and a live league's is too long to type anyway.
        let address = address.map(|address| address.split_once("://").map_or(address, |(_, rest)| rest));
        let footer = address.filter(|address| measure(address, SMALL) < 1.9 * (RIGHT - LEFT)).unwrap_or("Ladderbook");
        sheet.paragraph(footer, [LEFT, RIGHT], SMALL, MUTED, 2);
        Picture { height: sheet.top + PADDING, marks: sheet.marks }
    }
}

/// A picture that is filled from the top down.
struct PictureLayout<'a> {
    measure: MeasureText<'a>,
    top: f64,
    marks: Vec<PictureElement>,
}

impl PictureLayout<'_> {
    fn heading(&mut self, recap: &Recap) {
        self.top = 56.0;
        let title = format!("{} {}", recap.look.emoji, recap.league);
        let title = title.trim_start();
        let font = if (self.measure)(title, TITLE) <= RIGHT - LEFT { TITLE } else { LARGE };
        self.paragraph(title, [LEFT, RIGHT], font, CARD, 2);
        self.paragraph(&recap.period, [LEFT, RIGHT], STRONG, CARD, 2);
        self.paragraph(&recap.size, [LEFT, RIGHT], BODY, PAPER, 1);
        self.top += 44.0;
        // The heading's coloured band extends down behind the first cards.
        let band = PictureElement::Box {
            left: 0.0,
            top: 0.0,
            width: WIDTH,
            height: self.top + 72.0,
            radius: 0.0,
            colour: recap.look.colour.dark_shade(),
        };
        self.marks.insert(0, band);
    }

    /// Draws the highlights as cards of equal height, side by side.
    fn highlights(&mut self, highlights: &[Highlight]) {
        let top = self.top;
        let first_mark = self.marks.len();
        let count = highlights.len() as f64;
        let width = (WIDTH - 2.0 * MARGIN + GAP) / count - GAP;
        let lefts = || (0..highlights.len()).map(|position| MARGIN + position as f64 * (width + GAP));
        let mut bottom = top - GAP;
        for (Highlight { label, who, what }, left) in highlights.iter().zip(lefts()) {
            let span = [left + PADDING, left + width - PADDING];
            self.top = top + PADDING;
            self.paragraph(&label.to_uppercase(), span, LABEL, MUTED, 1);
            self.top += 6.0;
            self.paragraph(
                who,
                span,
                if (self.measure)(who, LARGE) <= span[1] - span[0] { LARGE } else { STRONG },
                INK,
                2,
            );
            let is_figure = what.starts_with('+');
            self.paragraph(what, span, if is_figure { TITLE } else { BODY }, if is_figure { GAIN } else { MUTED }, 4);
            bottom = bottom.max(self.top + PADDING - 8.0);
        }
        for left in lefts() {
            self.marks.insert(
                first_mark,
                PictureElement::Box { left, top, width, height: bottom - top, radius: RADIUS, colour: CARD },
            );
        }
        self.top = bottom + GAP;
    }

    fn card<T>(&mut self, heading: &str, rows: &[T], draw: impl Fn(&mut Self, &T), note: Option<&str>) {
        if rows.is_empty() {
            return;
        }
        let top = self.top;
        let first_mark = self.marks.len();
        self.top += PADDING;
        self.paragraph(&heading.to_uppercase(), [LEFT, RIGHT], LABEL, MUTED, 1);
        for (position, row) in rows.iter().enumerate() {
            self.rule(position > 0);
            draw(self, row);
        }
        if let Some(note) = note {
            self.rule(true);
            self.paragraph(note, [LEFT, RIGHT], SMALL, MUTED, 6);
        }
        self.top += PADDING - 8.0;
        let width = WIDTH - 2.0 * MARGIN;
        let height = self.top - top;
        self.marks
            .insert(first_mark, PictureElement::Box { left: MARGIN, top, width, height, radius: RADIUS, colour: CARD });
        self.top += GAP;
    }

    /// Adds the space above a row, with a dividing line if `is_drawn`.
    fn rule(&mut self, is_drawn: bool) {
        let line = PictureElement::Box {
            left: LEFT,
            top: self.top + 9.0,
            width: RIGHT - LEFT,
            height: 2.0,
            radius: 0.0,
            colour: RULE,
        };
        self.marks.extend(is_drawn.then_some(line));
        self.top += if is_drawn { 20.0 } else { 10.0 };
    }

    fn player(&mut self, PlayerLine { name, tally, change, wins }: &PlayerLine) {
        let change_starts = self.figure(change, RIGHT, STRONG, colour_of(change));
        let tally_starts = self.figure(tally, change_starts.min(RIGHT - 160.0) - GAP, BODY, MUTED);
        self.paragraph(name, [LEFT, tally_starts - GAP], STRONG, INK, 1);
        if let Some(wins) = wins {
            self.paragraph(wins, [LEFT, RIGHT], SMALL, MUTED, 3);
        }
    }

    fn result(&mut self, game: &str) {
        self.paragraph(game, [LEFT, RIGHT], BODY, INK, 6);
    }

    fn place(&mut self, TableLine { rank, name, figure, movement }: &TableLine) {
        let side = STRONG.line_height();
        let colour = MEDALS.get(rank.wrapping_sub(1)).copied().unwrap_or(PAPER);
        self.marks.push(PictureElement::Box {
            left: LEFT,
            top: self.top,
            width: side,
            height: side,
            radius: side / 2.0,
            colour,
        });
        let rank = rank.to_string();
        self.figure(&rank, LEFT + (side + (self.measure)(&rank, LABEL)) / 2.0, LABEL, INK);
        let figure_starts = self.figure(figure, RIGHT, STRONG, INK);
        let movement_starts = self.figure(movement, figure_starts.min(RIGHT - 160.0) - GAP, SMALL, colour_of(movement));
        self.paragraph(name, [LEFT + side + GAP, movement_starts - GAP], STRONG, INK, 1);
    }

    /// Draws text on the current row, right-aligned at `right`, and returns the x of its left edge.
    fn figure(&mut self, text: &str, right: f64, font: Font, colour: Colour) -> f64 {
        let left = right - (self.measure)(text, font);
        let middle = self.top + STRONG.line_height() / 2.0;
        self.marks.push(PictureElement::Text { left, middle, text: text.to_owned(), font, colour });
        left
    }

    /// Wraps at spaces where it can, and ends in an ellipsis if the text needs more lines.
    fn paragraph(&mut self, text: &str, [left, right]: [f64; 2], font: Font, colour: Colour, lines: usize) {
        let measure = self.measure;
        let mut rest = text;
        let fits = |text: &str| measure(text, font) <= right - left;
        for line in 1..=lines {
            let text = if fits(rest) {
                std::mem::take(&mut rest).to_owned()
            } else if line == lines {
                format!("{}…", longest_start(rest, |start| fits(&format!("{start}…"))).trim_end())
            } else {
                let start = longest_start(rest, fits);
                let at_word_end = rest[start.len()..].starts_with(' ');
                let words = start.rsplit_once(' ').filter(|_| !at_word_end).map_or(start, |(words, _)| words);
                rest = rest[words.len()..].trim_start();
                words.to_owned()
            };
            self.marks.push(PictureElement::Text {
                left,
                middle: self.top + font.line_height() / 2.0,
                text,
                font,
                colour,
            });
            self.top += font.line_height();
            if rest.is_empty() {
                break;
            }
        }
    }
}

fn longest_start(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    &text[..ends[ends.partition_point(|&end| fits(&text[..end])).saturating_sub(1)]]
}

fn colour_of(change: &str) -> Colour {
    match change.chars().next() {
        Some('+' | '▲') => GAIN,
        Some('−' | '▼') => LOSS,
        _ => MUTED,
    }
}
