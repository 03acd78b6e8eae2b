//! Telling a lasting address from the tab that follows it.

/// What comes between the page's address and a file's.
pub const PREFIX: &str = "#/at/";
/// The table's own fields, which share a query with the options.
const TABLE_FIELDS: [&str; 2] = ["find=", "on="];

/// A fragment, in parts that are still percent-encoded.
#[derive(Debug, PartialEq, Eq)]
pub struct PublishedRoute<'a> {
    /// The file, and its options each after a `;`. So they stay with it from tab to tab, apart from a tab's fields.
    pub address: String,
    /// With its `/`, or empty.
    pub tab: &'a str,
    pub fields: Vec<&'a str>,
}

impl<'a> PublishedRoute<'a> {
    /// `rest` is what follows the [`PREFIX`].
    pub fn of(rest: &'a str) -> Self {
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut ends = path.match_indices('/').map(|(end, _)| end);
        let (file, tab) = path.split_at(ends.find(|&end| extension(&path[..end]).is_some()).unwrap_or(path.len()));
        let mut address = file.to_owned();
        let mut fields = query.split('&').filter(|pair| pair.contains('=')).collect::<Vec<_>>();
        // A backup needs no options, so on its tabs even `system` is a field.
        let may_have_options = !file.contains(';') && (tab.len() <= 1 || extension(file) != Some("json"));
        if may_have_options && fields.iter().any(|pair| pair.starts_with("system=")) {
            for option in fields.extract_if(.., |pair| !TABLE_FIELDS.iter().any(|field| pair.starts_with(field))) {
                address = format!("{address};{}", option.replace('/', "%2F").replace(';', "%3B"));
            }
        }
        Self { address, tab, fields }
    }

    pub fn fragment(&self) -> String {
        let mark = if self.fields.is_empty() { "" } else { "?" };
        format!("{PREFIX}{}{}{mark}{}", self.address, self.tab, self.fields.join("&"))
    }
}

/// The fragment of the first of this page's lasting addresses in a post or a recap.
pub fn fragment_in<'a>(pasted: &'a str, page: &str) -> Option<&'a str> {
    let (folder, own_name) = page.split_at(page.rfind('/')? + 1);
    let mut searched = 0;
    let (start, _) = pasted.match_indices(PREFIX).find(|&(start, _)| {
        let before = &pasted[std::mem::replace(&mut searched, start)..start];
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        // The page answers with or without its file's name, and with any query that a social site has added.
        let name = word.rsplit_once(folder).and_then(|(_, rest)| rest.split('?').next());
        name.is_some_and(|name| ["", "index.html", own_name].contains(&name))
    })?;
    let rest = &pasted[start..];
    Some(rest.split(|c: char| c.is_whitespace() || "[]()<>\"".contains(c)).next()?.trim_end_matches(['.', ',', '!']))
}

pub(super) fn extension(address: &str) -> Option<&str> {
    let (_, extension) = address.split(';').next()?.rsplit_once('.')?;
    let is_word = extension.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_word && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(extension)
}
