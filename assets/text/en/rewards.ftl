# A chapter's end, and the wardrobe.

chapter-deathless = Deathless
chapter-bests = Best times

wardrobe = Wardrobe
    .help = Gold medals and deathless chapters earn costumes.
wardrobe-own = What she was painted in.
wardrobe-golds = For a gold medal, or better, in { $count } levels.
wardrobe-deathless = { $chapter }: each level once with no death and no assists.
wardrobe-earned = A new costume is in the wardrobe: { $costume }.

costume-music-box = Music Box
costume-robin = Redbreast
costume-black-swan = Black Swan
costume-gilt = Gilt
costume-snowdrop = Snowdrop
costume-mouse = Mouse
costume-tin = Tin Soldier
costume-evensong = Evensong
costume-rime = Rime
costume-kingfisher = Kingfisher
costume-harlequin = Harlequin
costume-april = April
