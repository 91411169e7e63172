# The campaign's lines are in levels/scenes.txt, and those of other languages in levels/translations.

cast-lark = Lark
cast-tock = Tock
cast-button = Corporal Button
cast-frost = The Frost

story-skip = { $key } Skip
story-tally =
    { $gathered ->
        [one] { $gathered } of { $all } notes is home.
       *[other] { $gathered } of { $all } notes are home.
    }
