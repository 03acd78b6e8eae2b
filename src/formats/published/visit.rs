//! Splits a `#/at/` fragment into the lasting address and the app tab that follows it.

/// What comes between the page's URL and the published file's path.
pub const PREFIX: &str = "#/at/";
/// The query parameters that belong to the standings screen, and so are not options for reading the file.
const TABLE_FIELDS: [&str; 3] = ["find=", "on=", "kind="];

/// A `#/at/` fragment, split into parts that are still percent-encoded.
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
    /// `rest` is what follows the [`PREFIX`].
    pub fn of(rest: &'a str) -> Self {
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut ends = path.match_indices('/').map(|(end, _)| end);
        let (file, tab) = path.split_at(ends.find(|&end| extension(&path[..end]).is_some()).unwrap_or(path.len()));
        let mut address = file.to_owned();
        let mut fields = query.split('&').filter(|pair| pair.contains('=')).collect::<Vec<_>>();
        // A backup needs no options, so on its tabs even `system=` is one of the tab's own fields.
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

/// Finds the first lasting address for this page in a pasted post or recap, and returns its fragment.
pub fn fragment_in<'a>(pasted: &'a str, page: &str) -> Option<&'a str> {
    let (folder, own_name) = page.split_at(page.rfind('/')? + 1);
    let mut searched = 0;
    let (start, _) = pasted.match_indices(PREFIX).find(|&(start, _)| {
        let before = &pasted[std::mem::replace(&mut searched, start)..start];
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        // The page's URL may appear with or without its file name, and with any query that a social site has added.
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
