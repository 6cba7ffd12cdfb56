//! Pages that work offline: fixed templates, and stories as JSON that their script draws.
//!
//! A page is written from top to bottom, one story at a time. The script reads a story only when
//! it is opened, and sets all that is in it as text.

mod blocks;
mod data;
mod html;
pub(crate) mod report;
mod sprites;
mod timeline;

use std::io::{self, Write};

use self::{
    html::{Escaped, copyable, json_script},
    sprites::Sprites,
};
use super::story::wrong_run::GuessWords;
use crate::{language::Lang, say, story::Walkthrough};

/// The page of `explain`: one story, or a chooser among several.
pub(crate) struct StoryPage {
    sprites: Sprites,
    lang: Lang,
}

impl StoryPage {
    /// Writes the top of a page that will have so many `cases`.
    pub(crate) fn begin(
        out: &mut impl Write,
        title: &str,
        heading: &str,
        cases: usize,
        lang: Lang,
    ) -> io::Result<Self> {
        write_top(out, title, heading, lang)?;
        if cases > 1 {
            let label = Escaped(lang.pick("Case", "케이스"));
            writeln!(
                out,
                r#"<select id="cases" aria-label="{label}" autocomplete="off">"#
            )?;
            for number in 1..=cases {
                let name = say!(
                    lang,
                    "Case {number} of {cases}",
                    "케이스 {number} / {cases}"
                );
                writeln!(out, "<option>{}</option>", Escaped(&name))?;
            }
            writeln!(out, "</select>")?;
        }
        write_player(out, lang)?;
        Ok(Self {
            sprites: Sprites::default(),
            lang,
        })
    }

    pub(crate) fn add(
        &mut self,
        out: &mut impl Write,
        walkthrough: &Walkthrough,
        guess: Option<&GuessWords<'_>>,
    ) -> io::Result<()> {
        let story = data::story(walkthrough, guess, &mut self.sprites, self.lang);
        json_script(out, "story", &story)
    }

    pub(crate) fn end(self, out: &mut impl Write) -> io::Result<()> {
        write_bottom(out, &self.sprites, include_str!("page/story.js"))
    }
}

fn write_top(out: &mut impl Write, title: &str, heading: &str, lang: Lang) -> io::Result<()> {
    write!(
        out,
        include_str!("page/top.html"),
        lang = lang.pick("en", "ko"),
        title = Escaped(title),
        heading = Escaped(heading),
        theme = Escaped(lang.pick("Light / dark", "밝게 / 어둡게")),
        style = concat!(
            include_str!("page/page.css"),
            include_str!("page/player.css"),
            include_str!("page/report.css"),
        ),
    )
}

/// The board, its controls and its captions, all empty. A page has one player.
fn write_player(out: &mut impl Write, lang: Lang) -> io::Result<()> {
    let pick = |english, korean| Escaped(lang.pick(english, korean));
    write!(
        out,
        include_str!("page/player.html"),
        no_script = pick(
            "The board is drawn only where JavaScript runs. Open this file in a browser.",
            "보드를 그리려면 JavaScript가 필요합니다. 이 파일을 브라우저에서 열어 주세요.",
        ),
        back = pick("Previous step", "이전 단계"),
        play = pick("Play", "재생"),
        pause = pick("Pause", "멈춤"),
        next = pick("Next step", "다음 단계"),
        step = pick("Step", "단계"),
        go_to = pick("Go to step", "단계로 이동"),
        speed = pick("Speed", "재생 속도"),
        legend = pick("Legend", "범례"),
        all_steps = pick("All steps", "전체 단계"),
        input = pick("The input", "입력 보기"),
        case = copyable("", lang),
        keys = pick(
            "Keys: Space plays and pauses; ← and → step; Home and End jump.",
            "단축키: Space는 재생과 멈춤, ←와 →는 한 단계씩 이동, Home과 End는 처음과 끝으로 이동",
        ),
    )
}

/// `start` is the script that decides which story the player shows.
fn write_bottom(out: &mut impl Write, sprites: &Sprites, start: &str) -> io::Result<()> {
    json_script(out, "sprites", sprites)?;
    writeln!(out, "<script>\n\"use strict\";")?;
    for script in [
        include_str!("page/page.js"),
        include_str!("page/shapes.js"),
        include_str!("page/board.js"),
        include_str!("page/panel.js"),
        include_str!("page/player.js"),
        start,
    ] {
        out.write_all(script.as_bytes())?;
    }
    writeln!(out, "</script>\n</body>\n</html>")
}
