//! The league links that this browser opened recently, which the home screen lists.

use ladderbook::formats::{link, published};
use ladderbook::model::day::Day;

use super::published::copies;
use super::{address, clock, storage};

const MOST_LINKS: usize = 6;
/// The size limit of the stored list: a fiftieth of a browser's storage.
/// The list is deleted if a league needs the room.
const MOST_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct RecentLink {
    pub id: String,
    pub name: String,
    pub system: String,
    /// The date of the league data that the link shows.
    pub day: Day,
    pub fragment: String,
}

impl RecentLink {
    fn line(&self) -> String {
        let fields = [&self.id, &self.name, &self.system, &self.day.to_string()].map(|field| address::encode(field));
        format!("{} {}\n", fields.join(" "), self.fragment)
    }

    fn from_line(line: &str) -> Option<Self> {
        let [id, name, system, day, fragment] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let [id, name, system] = [id, name, system].map(address::decode);
        // Other apps can write to this origin's storage,
        // and the fragment becomes a link, so accept only known prefixes.
        let is_link = fragment.starts_with(link::PREFIX) || published::address_in(fragment).is_some();
        let fragment = is_link.then(|| fragment.to_owned())?;
        Some(Self { id, name, system, day: Day::from_iso(day)?, fragment })
    }
}

/// The recent links, the most recently opened first.
pub fn list() -> Vec<RecentLink> {
    storage::read(storage::RECENT).unwrap_or_default().lines().filter_map(RecentLink::from_line).collect()
}

/// Adds a link to the list, which keeps one link for each league. The link with the later day wins, and on the same day
/// a lasting address beats a snapshot. A link dated in the future never replaces one that is not.
pub fn remember(id: &str, name: &str, system: &str, day: Day, fragment: &str) {
    let opened = RecentLink { id: id.into(), name: name.into(), system: system.into(), day, fragment: fragment.into() };
    let (own, mut links): (Vec<_>, Vec<_>) = list().into_iter().partition(|link| link.id == id);
    let worth =
        |link: &RecentLink| (!clock::is_future(link.day), link.day, published::address_in(&link.fragment).is_some());
    links.insert(0, own.into_iter().find(|known| worth(known) > worth(&opened)).unwrap_or(opened));
    write(&links);
}

/// Removes a league's link from the list, and deletes the cached copy of its published file.
pub fn forget(id: &str) {
    let (own, others): (Vec<_>, Vec<_>) = list().into_iter().partition(|link| link.id == id);
    own.iter().filter_map(|link| published::address_in(&link.fragment)).for_each(copies::forget);
    write(&others);
}

fn write(links: &[RecentLink]) {
    let mut text = String::new();
    for line in links.iter().take(MOST_LINKS).map(RecentLink::line) {
        if text.len() + line.len() <= MOST_CHARACTERS {
            text += &line;
        }
    }
    // These links are only a convenience, so a failed write is not reported.
    let _ = storage::write(storage::RECENT, Some(&*text).filter(|text| !text.is_empty()));
}
