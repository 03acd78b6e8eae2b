//! A league's post with its link, and the ways to fit one that is too long for its place.

use super::{AttachedLink, Post, PostFormat, PostLinks, StandingsReport};

/// The lengths of table that are offered.
const TOPS: [usize; 14] = [1000, 500, 200, 100, 75, 50, 40, 30, 25, 20, 15, 10, 5, 3];
/// No line of a table is shorter in any format, so a long table is ruled out unwritten.
const SHORTEST_LINE: usize = "| 1 | A | 0 | 0 |".len();

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PostPlan {
    /// Only this many lines of the table, and of each list of news.
    pub top: Option<usize>,
    pub list_games: bool,
    pub link: AttachedLink,
    /// As several messages, if one will not hold it.
    pub several: bool,
}

/// A plan that fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FittingPlan {
    pub plan: PostPlan,
    pub messages: usize,
}

#[derive(Clone, Copy)]
pub struct PostBuilder<'a> {
    pub report: &'a StandingsReport,
    pub links: &'a PostLinks,
    pub format: PostFormat,
}

impl PostBuilder<'_> {
    /// One message, which may be too long, unless the plan is for several and they fit.
    pub fn messages(self, plan: PostPlan) -> Vec<Post> {
        let post = self.post(plan);
        plan.several.then(|| post.in_messages(self.format)).flatten().unwrap_or_else(|| vec![post])
    }

    /// Those that lose least come first. Players are the last thing to go.
    pub fn offers(self, plan: PostPlan) -> Vec<FittingPlan> {
        let one = PostPlan { several: false, ..plan };
        let bare = PostPlan { list_games: plan.list_games && !self.report.has_new_games(), ..one };
        let mut whole_tables =
            plan.link.or_shorter().iter().flat_map(|&link| [PostPlan { link, ..one }, PostPlan { link, ..bare }]);
        let in_one = |plan: PostPlan| FittingPlan { plan, messages: 1 };
        if let Some(whole) = whole_tables.find(|&plan| self.fits(plan)) {
            return [in_one(whole)].into_iter().chain(self.several(plan)).collect();
        }
        let unlinked = PostPlan { link: AttachedLink::Nothing, ..bare };
        let top = self.longest_top(bare).or_else(|| self.longest_top(unlinked));
        let shorter = self.fits(unlinked).then_some(unlinked).into_iter().chain(top);
        self.several(plan).into_iter().chain(shorter.map(in_one)).collect()
    }

    /// With the fullest link that a message holds.
    fn several(self, plan: PostPlan) -> Option<FittingPlan> {
        if !self.has_room(plan, Post::MOST_MESSAGES) {
            return None;
        }
        let links = plan.link.or_shorter().iter().copied().chain([AttachedLink::Nothing]);
        let plan = links.map(|link| PostPlan { link, several: true, ..plan }).find(|&plan| self.link_fits(plan))?;
        let messages = self.post(plan).in_messages(self.format)?.len();
        (messages > 1).then_some(FittingPlan { plan, messages })
    }

    fn post(self, plan: PostPlan) -> Post {
        Post { link: self.links.labelled(plan.link, plan.top), ..self.report.post(plan.top, plan.list_games) }
    }

    fn longest_top(self, plan: PostPlan) -> Option<PostPlan> {
        let tops = TOPS.into_iter().filter(|&top| top < self.lines(plan));
        let with_each_link =
            |top| plan.link.or_shorter().iter().map(move |&link| PostPlan { top: Some(top), link, ..plan });
        tops.flat_map(with_each_link).find(|&plan| self.fits(plan))
    }

    /// The cheapest tests come first.
    fn fits(self, plan: PostPlan) -> bool {
        self.has_room(plan, 1) && self.link_fits(plan) && self.post(plan).fits(self.format)
    }

    fn has_room(self, plan: PostPlan, messages: usize) -> bool {
        self.lines(plan) * SHORTEST_LINE <= messages * self.format.limit()
    }

    /// Whether the plan's link, if it wants one, exists and would fit a message of its own.
    fn link_fits(self, plan: PostPlan) -> bool {
        let alone = Post { title: String::new(), blocks: Vec::new(), link: self.links.labelled(plan.link, plan.top) };
        (alone.link.is_some() || plan.link == AttachedLink::Nothing) && alone.fits(self.format)
    }

    fn lines(self, plan: PostPlan) -> usize {
        plan.top.unwrap_or(usize::MAX).min(self.report.ranked())
    }
}
