# The campaign's lines are in levels/scenes.txt. Another language gives each as `scene-NAME-NUMBER`.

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
