//! Reads the address of a Google Sheet or a GitHub file, in the forms in which people copy it.

use super::location::{self, Location};
use super::visit::{GITHUB, PUBLISHED_SHEET, SHEET};
use super::{Address, PublishedError};

/// The parts of a pasted URL, whose scheme may be missing.
pub(super) struct PastedUrl<'a> {
    pub host: String,
    pub segments: Vec<&'a str>,
    /// The pairs of its query and of its fragment, where Google also puts a tab's number.
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> PastedUrl<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim().trim_matches(['<', '>', '"']);
        let text = text.split_once("://").filter(|(scheme, _)| scheme.len() <= 5).map_or(text, |(_, rest)| rest);
        let (path, rest) = text.split_once(['?', '#']).unwrap_or((text, ""));
        let mut segments = path.split('/').filter(|segment| !segment.is_empty());
        let host = segments.next().unwrap_or_default().to_lowercase();
        let pairs = rest.split(['&', '#', '?']).filter_map(|pair| pair.split_once('=')).collect();
        Self { host: host.trim_start_matches("www.").to_owned(), segments: segments.collect(), pairs }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().rfind(|(known, _)| *known == key).map(|&(_, value)| value)
    }

    /// The segments after `/d/`, which may follow an account's `/u/1` or a company's `/a/example.org`.
    pub fn document(&self) -> &[&'a str] {
        self.segments.iter().position(|&segment| segment == "d").map_or(&[], |at| &self.segments[at + 1..])
    }
}

impl Address {
    /// Reads what a keeper pastes to set up a live league. A live league's own link keeps its options.
    pub fn of_pasted(text: &str) -> Result<Self, PublishedError> {
        let text = text.trim();
        if let Some(start) = text.find(SHEET).or(text.find(GITHUB)) {
            return Self::parse(&text[start..]);
        }
        let url = PastedUrl::new(text);
        let on_github = |[owner, repository]: [&str; 2], rest: &[&str]| {
            if url.get("token").is_some() {
                return Err(PublishedError::PrivateRepository);
            }
            let rest = rest.strip_prefix(&["refs", "heads"]).unwrap_or(rest).join("/");
            Ok(format!("{GITHUB}{owner}/{repository}/{rest}").replace(' ', "%20").replace(';', "%3B"))
        };
        let path = match (url.host.as_str(), &url.segments[..]) {
            ("forms.gle", _) => return Err(PublishedError::FormForSheet),
            ("docs.google.com", segments) if segments.contains(&"forms") => return Err(PublishedError::FormForSheet),
            ("docs.google.com", ["document" | "presentation", ..]) => return Err(PublishedError::UnknownAddress),
            ("docs.google.com" | "drive.google.com", _) => match (url.document(), url.get("id").or(url.get("key"))) {
                (["e", id, ..], _) => format!("{PUBLISHED_SHEET}{id}"),
                (&[id, ..], _) | (_, Some(id)) => format!("{SHEET}{id}"),
                _ => return Err(PublishedError::NotASheet),
            },
            ("github.com", &[owner, repository, "blob" | "raw" | "edit", ref rest @ ..])
            | ("raw.githubusercontent.com", &[owner, repository, ref rest @ ..]) => {
                on_github([owner, repository], rest)?
            }
            ("github.com" | "raw.githubusercontent.com", _) => return Err(PublishedError::NotAGitHubFile),
            _ if location::is_id(text) && text.starts_with("2PACX") => format!("{PUBLISHED_SHEET}{text}"),
            _ if location::is_id(text) => format!("{SHEET}{text}"),
            _ => return Err(PublishedError::UnknownAddress),
        };
        Ok(Self::new(Location::new(&path, url.get("gid"))?, Vec::new()))
    }
}
