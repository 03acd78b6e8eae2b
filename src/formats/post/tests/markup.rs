//! Each format's markup, written out by hand. The browser tests put posts through real parsers.

use crate::formats::post::{self, Block, LabelledLink, Post, PostFormat, PostSize};

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn table(rows: &[[&str; 2]]) -> Block {
    let rows = rows.iter().map(|row| strings(row)).collect();
    Block::Table { head: strings(&["Name", "Score"]), rows, text_columns: vec![0] }
}

/// Renders one block, showing the zero-width space as ¦ and the left-to-right mark as →.
fn alone(block: Block, format: PostFormat) -> String {
    let post = Post { title: String::new(), blocks: vec![block], link: None };
    post.render(format).replace('\u{200b}', "¦").replace('\u{200e}', "→")
}

#[test]
fn a_whole_post_in_each_format() {
    let post = Post {
        title: "Club".to_owned(),
        blocks: vec![
            table(&[["Ann", "+7"]]),
            Block::List { heading: "News".to_owned(), items: strings(&["One", "Two"]) },
            Block::List { heading: "Nothing".to_owned(), items: Vec::new() },
        ],
        link: Some(LabelledLink { label: "Open", url: "https://example.org/a (1)/#/s/x_y".to_owned() }),
    };
    let padded = "Name  Score\nAnn      +7\n";
    let url = "https://example.org/a%20%281%29/#/s/x_y";
    let bbcode_end = format!("[b]News[/b]\n[list]\n[*]One\n[*]Two\n[/list]\n\n[url={url}]Open[/url]");
    let cells = "[tr][td][b]Name[/b][/td][td][b]Score[/b][/td][/tr]\n[tr][td]Ann[/td][td]+7[/td][/tr]";
    assert_eq!(
        PostFormat::ALL.map(|format| post.render(format)),
        [
            format!("[b]Club[/b]\n\n[code]\n{padded}[/code]\n\n{bbcode_end}"),
            format!("[b]Club[/b]\n\n[table]\n{cells}\n[/table]\n\n{bbcode_end}"),
            format!(
                "**Club**\n\n| Name | Score |\n|:--|--:|\n| Ann | +7 |\n\n**News**\n\n- One\n- Two\n\n[Open]({url})"
            ),
            format!("**Club**\n\n```\n{padded}```\n\n**News**\n- One\n- Two\n\n[Open]({url})"),
        ]
    );
}

#[test]
fn columns_line_up_for_accented_wide_and_escaped_names() {
    let rows = [["Zoe\u{308}", "1"], ["李小龍", "22"], ["🎲", "333"], ["@al", "4"], ["```", "5"], ["דן", "6"]];
    let lines = [
        "```",
        "Name    Score",
        "Zoë         1",
        "李小龍     22",
        "🎲        333",
        "＠al        4",
        "`¦`¦`¦         5",
        "דן→          6",
        "```",
    ];
    assert_eq!(alone(table(&rows), PostFormat::Discord), lines.join("\n"));
}

#[test]
fn no_name_closes_a_block_or_splits_a_cell() {
    let hostile = || table(&[["[/code]", "a|b\nc"]]);
    assert_eq!(alone(hostile(), PostFormat::Code), "[code]\nName     Score\n[¦/code]  a|b c\n[/code]");
    assert!(alone(hostile(), PostFormat::Markdown).ends_with("\n| &#91;/¦code&#93; | a&#124;b c |"));
}

#[test]
fn text_is_neither_markup_nor_mention_nor_emoji_nor_link() {
    for (text, bbcode, markdown, discord) in [
        ("Ann + Bo won (2.5).", "Ann + Bo won (2.5).", "Ann + Bo won (2.5).", "Ann + Bo won (2.5)."),
        ("[b]", "[¦b]", "&#91;b&#93;", "\\[b\\]"),
        ("*a_", "*a_", "&#42;a&#95;", "\\*a\\_"),
        ("@here", "@¦here", "&#64;¦here", "＠here"),
        ("<@1>", "<@¦1>", "&#60;&#64;¦1&#62;", "\\<＠1\\>"),
        ("u/spez", "u/¦spez", "u/¦spez", "u/¦spez"),
        (":smile:", ":¦smile:", ":¦smile:", ":¦smile:"),
        ("www.a.org", "www¦.¦a.¦org", "www¦.¦a.¦org", "www¦.¦a.¦org"),
        ("WWW.1.2", "WWW¦.1.2", "WWW¦.1.2", "WWW¦.1.2"),
        ("Bo (c) (TM)", "Bo (¦c) (¦TM)", "Bo (¦c) (¦TM)", "Bo (¦c) (¦TM)"),
        ("Di 8-) 8)", "Di 8-¦) 8¦)", "Di 8-¦) 8¦)", "Di 8-¦) 8¦)"),
        ("&lt;", "&¦lt;", "&#38;lt;", "&lt;"),
        ("1. Ann", "1. Ann", "1&#46; Ann", "1\\. Ann"),
        ("- Ann", "- Ann", "&#45; Ann", "\\- Ann"),
        ("a\n\n# b", "a # b", "a &#35; b", "a \\# b"),
    ] {
        let rendered = PostFormat::ALL.map(|format| alone(Block::Text(text.to_owned()), format));
        assert_eq!(rendered, [bbcode, bbcode, markdown, discord]);
    }
}

#[test]
fn a_chat_gets_lookalikes_for_its_markup() {
    for (text, plain) in [
        ("Ann + Bo beat jo_ann 11–7 (+2.5)", "Ann + Bo beat jo_ann 11–7 (+2.5)"),
        ("*a* _b_ ~c~ `d` ||e||", "∗a∗ ＿b＿ ∼c∼ ˋdˋ ∣∣e∣∣"),
        ("@everyone <@1>", "＠everyone <¦＠1>"),
        ("[x](http://a.org)", "[x]¦(http:¦/¦/¦a.¦org)"),
        ("> a\nb", "¦> a b"),
        ("1. Di 8-)", "¦1. Di 8-¦)"),
    ] {
        assert_eq!(post::plain(text).replace('\u{200b}', "¦"), plain);
    }
}

#[test]
fn length_counts_an_emoji_as_two() {
    assert_eq!(PostFormat::Discord.measure("é李🎲").used, 4);
}

#[test]
fn mybb_counts_bytes() {
    // Each of these is three bytes, and 21,845 × 3 is 65,535.
    assert!(PostFormat::Code.measure(&"李".repeat(21_845)).fits());
    assert_eq!(PostFormat::Code.measure(&"李".repeat(21_846)), PostSize { used: 65_538, limit: 65_535, unit: "bytes" });
    assert!(!PostFormat::Code.measure(&"a".repeat(60_001)).fits());
}

#[test]
fn an_address_too_long_for_phpbb_s_attribute_goes_between_the_tags() {
    let address = format!("https://example.org/#/s/{}", "a".repeat(8_192 - 24));
    let post = Post {
        title: String::new(),
        blocks: Vec::new(),
        link: Some(LabelledLink { label: "Open", url: address.clone() }),
    };
    for format in [PostFormat::Code, PostFormat::BbTable] {
        assert_eq!(post.render(format), format!("Open:\n[url]{address}[/url]"));
    }
}

#[test]
fn no_line_of_a_code_block_starts_with_a_space_for_mybb_to_drop() {
    let rows = vec![strings(&["9", "Ann"]), strings(&["10", "&#91;"])];
    let ranks = Block::Table { head: strings(&["#", "Name"]), rows, text_columns: vec![1] };
    assert_eq!(alone(ranks, PostFormat::Code), "[code]\n¦ #  Name\n¦ 9  Ann\n10  &¦#91;\n[/code]");
}

#[test]
fn a_score_after_a_hebrew_name_stays_to_its_right() {
    let post = Post {
        title: String::new(), blocks: vec![Block::Text("Ann beat דוד לוי 11–7".to_owned())], link: None
    };
    assert_eq!(post.render(PostFormat::Discord), "Ann beat דוד לוי\u{200e} 11–7");
}
