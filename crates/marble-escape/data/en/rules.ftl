# The problem, its rules and its checklist, in English. A `.case` is a clause that follows "where".
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    { $problem ->
        [boj13459] This is problem 13459 of the Baekjoon Online Judge (BOJ), Marble Escape (구슬 탈출). BOJ closed in April 2026.
       *[boj13460] This is problem 13460 of the Baekjoon Online Judge (BOJ), Marble Escape 2 (구슬 탈출 2). BOJ closed in April 2026.
        [boj15644] This is problem 15644 of the Baekjoon Online Judge (BOJ), Marble Escape 3 (구슬 탈출 3). BOJ closed in April 2026.
        [boj15653] This is problem 15653 of the Baekjoon Online Judge (BOJ), Marble Escape 4 (구슬 탈출 4). BOJ closed in April 2026.
    }
    Codetree has BOJ's problem 13460 with another story, as 2개의 사탕 (two-candies). What we say of Codetree comes from learners' posts, not from the site itself.

problem-story = A red marble and a blue marble lie on a board with walls and one hole. Tilt the board so that red drops into the hole and blue does not.

problem-rules =
    { rule-tilt }
    { rule-together }
    { rule-one-cell }
    { rule-next-tilt }
    { rule-goal }
    { rule-both-drop }
    { rule-blue-drops }
    { rule-other-lines }
    { rule-only-blue }
    { rule-position }
    { rule-fewest }
    { rule-cap }
    { rule-no-way }

problem-input =
    The first line has N and M, the numbers of rows and of columns.
    Each of the next N lines has M characters without spaces: # is wall, . is floor, O (the letter) is the hole, R is the red marble and B is the blue one.

problem-output =
    { $problem ->
        [boj13459] Print 1 if red can get out within 10 tilts, and 0 if it cannot.
       *[boj13460] Print the fewest tilts that get red out, or -1 if 10 tilts are not enough.
        [boj15644] Print the fewest tilts that get red out. On a second line, print those tilts as the letters U (up), D (down), L (left) and R (right), without spaces. Any shortest sequence is right. If 10 tilts are not enough, print only -1.
        [boj15653] Print the fewest tilts that get red out, or -1 if there is no way.
    }

problem-limits =
    { rule-board-size }
    { rule-board-shape }
    The border is all wall, and there is exactly one each of O, R and B.
    On BOJ a program had 2 seconds and 512 MB.

## The rules

rule-tilt = A tilt goes left, right, up or down. A marble rolls that way until something stops it, or until it drops into the hole.

rule-together = Both marbles roll at once, so the one behind rolls on over the cell that the other has left.

rule-one-cell = The marbles never share a cell: the one behind stops next to the one in front.

rule-next-tilt = A tilt ends when neither marble can move, and the next one starts from there.

rule-goal = Red gets out when it drops into the hole while blue stays on the board.

rule-both-drop = A marble that has dropped blocks nothing. If both drop in the same tilt, in either order, that sequence of tilts has failed.

rule-blue-drops = Once blue has dropped, that sequence of tilts has failed, whatever red does later.

rule-other-lines = When one sequence of tilts fails, another may still succeed.

rule-only-blue = A tilt that moves only blue counts like any other, and may be needed.

rule-position = A position is the pair of the marbles' cells. Red may have to come back to a cell, with blue elsewhere.

rule-fewest = If there are several ways, the one with the fewest tilts counts.

rule-cap =
    { $problem ->
       *[boj13460] Up to 10 tilts are allowed. A way that needs more does not count.
        [boj15653] There is no cap on the tilts. A board can need more than 40.
    }

rule-no-way =
    { $problem ->
        [boj13459] If no sequence of tilts gets red out, the answer is 0.
       *[boj13460] If no sequence of tilts gets red out, the answer is -1.
    }

rule-board-size = N and M are each from 3 to 10. There may be no walls inside the border.

rule-board-shape = The board has N rows and M columns, and the two may differ.

## The situations

situation-one-tilt = One tilt
    .case = one tilt is enough
    .rule = { rule-tilt }

situation-several-tilts = Several tilts
    .case = more than one tilt is needed
    .rule = { rule-next-tilt }

situation-no-way = No way out
    .case = red cannot get out at all
    .rule = { rule-no-way }

situation-shortest-of-several = Shortest of several ways
    .case = there is a longer way as well as the shortest
    .rule = { rule-fewest }

situation-not-square = Oblong board
    .case = the board is not square
    .rule = { rule-board-shape }

situation-blue-drops-on-another-line = Another tilt sinks blue
    .case = one tilt would sink blue, while another leads on to the goal
    .rule = { rule-other-lines }

situation-both-drop-red-first = Both drop, red first
    .case = both marbles drop in one tilt, red first
    .rule = { rule-both-drop }

situation-both-drop-blue-first = Both drop, blue first
    .case = both marbles drop in one tilt, blue first
    .rule = { rule-both-drop }

situation-blue-drops-first = Blue drops too soon
    .case = red could get out sooner after blue has dropped
    .rule = { rule-blue-drops }

situation-one-stops-the-other = One marble stops the other
    .case = one marble stops behind the other
    .rule = { rule-one-cell }

situation-front-rolls-first = One marble follows the other
    .case = one marble follows the other along a line
    .rule = { rule-together }

situation-red-comes-back = Red comes back
    .case = red must come back to a cell, with blue elsewhere
    .rule = { rule-position }

situation-only-blue-moves = Only blue moves
    .case = a tilt that moves only blue is needed
    .rule = { rule-only-blue }

situation-largest-board = Large board
    .case = the board has 10 rows or 10 columns
    .rule = { rule-board-size }

situation-ten-tilts = Exactly 10 tilts
    .case = exactly 10 tilts are needed
    .rule = { rule-cap }

situation-eleven-tilts = Exactly 11 tilts
    .case = exactly 11 tilts are needed
    .rule = { rule-cap }

situation-twelve-or-more = 12 or more tilts
    .case = 12 or more tilts are needed
    .rule = { rule-cap }

situation-over-twenty-tilts = More than 20 tilts
    .case = more than 20 tilts are needed
    .rule = { rule-cap }

situation-hole-before-the-wall = Hole before the wall
    .case = red drops into the hole before it reaches a wall
    .rule = { rule-tilt }

situation-wall-between = Wall between the marbles
    .case = the marbles are in one line, with a wall between them
    .rule = { rule-tilt }

situation-way-on-from-both-dropping = Both drop, just short of a way
    .case = both marbles drop, and red could get out if they stopped before the hole instead
    .rule = { rule-both-drop }

situation-positions-look-alike = Positions that look alike
    .case = the board is oblong, and two positions get the same numbers if N and M are mixed up
    .rule = { rule-board-shape }

situation-eleven-without-a-dead-end = 11 tilts, and no dead end
    .case = exactly 11 tilts are needed, and only one position needs 10
    .rule = { rule-cap }

## What all failures may share

measure-tilts = the number of tilts
