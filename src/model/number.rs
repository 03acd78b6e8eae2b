//! Numbers as people type and read them.

const MILLION: f64 = 1_000_000.0;

/// Reads a plain decimal, with a point or a comma. Exponents and words such as "inf" are not numbers here.
pub fn parse(text: &str) -> Option<f64> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['-', '−', '–']);
    let digits = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let all_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if !all_digits || whole.len() + fraction.len() == 0 || whole.len() > 30 {
        return None;
    }
    let fraction = &fraction[..fraction.len().min(9)];
    let scaled = whole.bytes().chain(fraction.bytes()).fold(0.0, |sum, byte| sum * 10.0 + f64::from(byte - b'0'));
    let size = kept(scaled / power_of_ten(fraction.len()));
    Some(if unsigned.is_some() { 0.0 - size } else { size })
}

/// Rounds to a whole number. Halves go away from zero, and the result is never −0.
pub fn round(value: f64) -> f64 {
    (value.abs() + 0.5).floor().copysign(value) + 0.0
}

/// Rounds an entered number to six decimals, so that JSON, CSV and links all give back the same bits.
pub fn kept(value: f64) -> f64 {
    round(value * MILLION) / MILLION
}

pub fn to_millionths(value: f64) -> i64 {
    round(value * MILLION) as i64
}

pub fn from_millionths(millionths: i64) -> f64 {
    millionths as f64 / MILLION
}

pub fn is_whole(value: f64) -> bool {
    value == value.floor()
}

/// Formats a number with exactly this many decimals, and a Unicode minus sign.
pub fn fixed(value: f64, decimals: usize) -> String {
    let scale = power_of_ten(decimals);
    // Huge values would overflow the `u64` below. A mistyped rating of 18,000 has such a JDPR strength.
    if value.is_finite() && value.abs() * scale >= 1e18 {
        let mut leading = value;
        let mut exponent = 0_usize;
        while leading.abs() >= 10.0 {
            leading /= 10.0;
            exponent += 1;
        }
        return format!("({} × 10^{exponent})", fixed(leading, 4));
    }
    // Adding 1e-9 makes a half that binary stores slightly low, such as 6.95, round up as it does on paper.
    let units = round(value.abs() * scale + 1e-9) as u64;
    let sign = if value < 0.0 && units > 0 { "−" } else { "" };
    let whole = units / scale as u64;
    let fraction = units % scale as u64;
    if decimals == 0 { format!("{sign}{whole}") } else { format!("{sign}{whole}.{fraction:0decimals$}") }
}

/// Formats a change with a + or − sign, unless it rounds to zero.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if value > 0.0 && text != fixed(0.0, decimals) { format!("+{text}") } else { text }
}

/// Formats a number with up to this many decimals, and no trailing zeros.
pub fn brief(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// Formats a number for files and form fields, with up to six decimals and an ASCII minus that other programs read.
pub fn plain(value: f64) -> String {
    match value as i32 {
        whole if f64::from(whole) == value => whole.to_string(),
        _ => brief(value, 6).replace('−', "-"),
    }
}

/// As in "1st", "12th" and "22nd".
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// Formats a count with its noun, as in "1 game" and "2,802 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Formats an amount with its noun and up to this many decimals, as in "1 point" and "2.5 points".
pub fn quantity(value: f64, decimals: usize, noun: &str) -> String {
    let figure = brief(value, decimals);
    format!("{figure} {noun}{}", if figure == "1" { "" } else { "s" })
}

/// Formats a count with commas between the thousands.
pub fn grouped(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A chance as a whole percentage. It never claims that something is certain or impossible.
pub fn percent(chance: f64) -> String {
    match fixed(100.0 * chance, 0) {
        all if all == "100" => "over 99%".to_owned(),
        none if none == "0" => "under 1%".to_owned(),
        percent => percent + "%",
    }
}

fn power_of_ten(exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |power, _| power * 10.0)
}
