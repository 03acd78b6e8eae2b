//! Builds a league's post with its link, and finds ways to shorten a post that is too long for its forum.

use super::{AttachedLink, Post, PostFormat, PostLinks, StandingsReport};

/// The table lengths to try when shortening a post, longest first.
const TOPS: [usize; 14] = [1000, 500, 200, 100, 75, 50, 40, 30, 25, 20, 15, 10, 5, 3];
/// A lower bound on a table row's length in any format. It rules out a long table without rendering it.
const SHORTEST_LINE: usize = "| 1 | A | 0 | 0 |".len();

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PostPlan {
    /// The most rows to show in the table, and in each list of news. `None` shows the whole table.
    pub top: Option<usize>,
    pub list_games: bool,
    pub link: AttachedLink,
    /// Whether to split the post into several messages if it does not fit in one.
    pub several: bool,
}

/// A plan that fits the format's length limit, and how many messages it takes.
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
    /// The post's messages. If the plan allows no split or the split fails, this is one message, which may be too long.
    pub fn messages(self, plan: PostPlan) -> Vec<Post> {
        let post = self.post(plan);
        plan.several.then(|| post.in_messages(self.format)).flatten().unwrap_or_else(|| vec![post])
    }

    /// Variations of `plan` that fit, starting with the one that omits least. Players are cut only as a last resort.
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

    /// A plan that splits the post into several messages, with the most complete link that fits in one message.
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

    /// Whether the plan fits in one message. The cheapest checks come first.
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
