//! A league's post with its link, and the ways to fit one that is too long for its place.

use super::{Attached, Format, Links, Post, Report};

/// The lengths of table that are offered.
const TOPS: [usize; 14] = [1000, 500, 200, 100, 75, 50, 40, 30, 25, 20, 15, 10, 5, 3];
/// No line of a table is shorter in any format, so a long table is ruled out unwritten.
const SHORTEST_LINE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// Only this many lines of the table, and of each list of news.
    pub top: Option<usize>,
    pub list_games: bool,
    pub link: Attached,
    /// As several messages, if one will not hold it.
    pub several: bool,
}

#[derive(Clone, Copy)]
pub struct Drafter<'a> {
    pub report: &'a Report,
    pub links: &'a Links,
    pub format: Format,
}

impl Drafter<'_> {
    /// One message, which may be too long, unless the plan is for several and they fit.
    pub fn messages(self, plan: Plan) -> Vec<Post> {
        let post = self.post(plan);
        plan.several.then(|| post.in_messages(self.format)).flatten().unwrap_or_else(|| vec![post])
    }

    /// Plans that fit, those that lose least first. Players are the last thing to go.
    pub fn offers(self, plan: Plan) -> Vec<Plan> {
        let one = Plan { several: false, ..plan };
        let bare = Plan { list_games: plan.list_games && !self.report.has_new_games(), ..one };
        let links = || plan.link.or_shorter().iter().copied();
        let whole =
            links().flat_map(|link| [Plan { link, ..one }, Plan { link, ..bare }]).find(|&plan| self.fits(plan));
        let unlinked = Plan { link: Attached::Nothing, ..bare };
        let several =
            links().chain([Attached::Nothing]).map(|link| Plan { link, several: true, ..plan }).find(|&plan| {
                self.has_room(plan, Post::MOST_MESSAGES) && self.has_link(plan) && self.messages(plan).len() > 1
            });
        if whole.is_some() {
            return [whole, several].into_iter().flatten().collect();
        }
        let top = self.longest_top(bare).or_else(|| self.longest_top(unlinked));
        [several, self.fits(unlinked).then_some(unlinked), top].into_iter().flatten().collect()
    }

    fn post(self, plan: Plan) -> Post {
        Post { link: self.links.labelled(plan.link, plan.top), ..self.report.post(plan.top, plan.list_games) }
    }

    fn longest_top(self, plan: Plan) -> Option<Plan> {
        let tops = TOPS.into_iter().filter(|&top| top < self.lines(plan));
        let with_each_link =
            |top| plan.link.or_shorter().iter().map(move |&link| Plan { top: Some(top), link, ..plan });
        tops.flat_map(with_each_link).find(|&plan| self.fits(plan))
    }

    /// The cheapest tests come first: a link may take a whole league to pack.
    fn fits(self, plan: Plan) -> bool {
        if !self.has_room(plan, 1) || !self.report.post(plan.top, plan.list_games).fits(self.format) {
            return false;
        }
        self.has_link(plan) && self.post(plan).fits(self.format)
    }

    fn has_room(self, plan: Plan, messages: usize) -> bool {
        self.lines(plan) * SHORTEST_LINE <= messages * self.format.limit()
    }

    /// Whether the plan's link, if it wants one, exists and could fit a message of its own.
    fn has_link(self, plan: Plan) -> bool {
        plan.link == Attached::Nothing
            || self.links.labelled(plan.link, plan.top).is_some_and(|(_, url)| url.len() < self.format.limit())
    }

    fn lines(self, plan: Plan) -> usize {
        plan.top.unwrap_or(usize::MAX).min(self.report.ranked())
    }
}
