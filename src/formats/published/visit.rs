//! Splits a fragment into the lasting address and the app tab that follows it.
//!
//! The address of a file on the page's own host is what follows `#/at/`, as in `club.json`. Any other address is its
//! whole fragment, as in `#/sheet/<id>`. Leagues store their address in that form.

const OWN: &str = "#/at/";
pub(super) const SHEET: &str = "#/sheet/";
pub(super) const PUBLISHED_SHEET: &str = "#/sheet/e/";
pub(super) const GITHUB: &str = "#/github/";
/// The query parameters that belong to the standings screen, and so are not options for reading the file.
const TABLE_FIELDS: [&str; 3] = ["find=", "on=", "kind="];

/// The lasting address that a fragment opens, with any tab that follows it.
pub fn address_in(fragment: &str) -> Option<&str> {
    match fragment.strip_prefix(OWN) {
        Some(path) => (!path.starts_with('#')).then_some(path),
        None => is_elsewhere(fragment).then_some(fragment),
    }
}

/// The fragment that opens a lasting address.
pub fn fragment_of(address: &str) -> String {
    format!("{}{address}", if is_elsewhere(address) { "" } else { OWN })
}

fn is_elsewhere(address: &str) -> bool {
    address.starts_with(SHEET) || address.starts_with(GITHUB)
}

/// A lasting address with its tab, split into parts that are still percent-encoded.
#[derive(Debug, PartialEq, Eq)]
pub struct PublishedRoute<'a> {
    /// The file's path, followed by its options, each after a `;`. In that form the options stay with the file when the
    /// user changes tab, and stay separate from the tab's own query fields.
    pub address: String,
    /// The tab's path, including its leading `/`. Empty if there is none.
    pub tab: &'a str,
    pub fields: Vec<&'a str>,
}

impl<'a> PublishedRoute<'a> {
    /// `rest` is what [`address_in`] gives.
    pub fn of(rest: &'a str) -> Self {
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let is_sheet = path.starts_with(SHEET);
        // The slashes before the file's own part, whose folders may have dots in their names, as `ann.github.io` has.
        let leading = match path {
            _ if path.starts_with(PUBLISHED_SHEET) => 3,
            _ if is_sheet => 2,
            _ if path.starts_with(GITHUB) => 5,
            _ => 0,
        };
        let mut ends = path.match_indices('/').map(|(end, _)| end).skip(leading);
        let end = ends.find(|&end| is_sheet || extension(&path[..end]).is_some());
        let (file, tab) = path.split_at(end.unwrap_or(path.len()));
        let mut address = file.to_owned();
        let mut fields = query.split('&').filter(|pair| pair.contains('=')).collect::<Vec<_>>();
        // A backup needs no options, so on its tabs even `system=` is one of the tab's own fields.
        let may_have_options = !file.contains(';') && (tab.len() <= 1 || extension(file) != Some("json"));
        if may_have_options && fields.iter().any(|pair| pair.starts_with("system=") || pair.starts_with("gid=")) {
            for option in fields.extract_if(.., |pair| !TABLE_FIELDS.iter().any(|field| pair.starts_with(field))) {
                address = format!("{address};{}", option.replace('/', "%2F").replace(';', "%3B"));
            }
        }
        Self { address, tab, fields }
    }

    pub fn fragment(&self) -> String {
        let mark = if self.fields.is_empty() { "" } else { "?" };
        format!("{}{}{mark}{}", fragment_of(&self.address), self.tab, self.fields.join("&"))
    }
}

/// Finds the first lasting address for this page in a pasted post or recap, and returns its fragment.
pub fn fragment_in<'a>(pasted: &'a str, page: &str) -> Option<&'a str> {
    let (folder, own_name) = page.split_at(page.rfind('/')? + 1);
    let mut searched = 0;
    let (start, _) = pasted.match_indices("#/").filter(|&(start, _)| address_in(&pasted[start..]).is_some()).find(
        |&(start, _)| {
            let before = &pasted[std::mem::replace(&mut searched, start)..start];
            let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
            // The page's URL may appear with or without its file name, and with any query that a social site has added.
            let name = word.rsplit_once(folder).and_then(|(_, rest)| rest.split('?').next());
            name.is_some_and(|name| ["", "index.html", own_name].contains(&name))
        },
    )?;
    let rest = &pasted[start..];
    Some(rest.split(|c: char| c.is_whitespace() || "[]()<>\"".contains(c)).next()?.trim_end_matches(['.', ',', '!']))
}

pub(super) fn extension(address: &str) -> Option<&str> {
    let (_, extension) = address.split(';').next()?.rsplit_once('.')?;
    let is_word = extension.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_word && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(extension)
}
