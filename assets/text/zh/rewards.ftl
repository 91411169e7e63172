chapter-deathless = 无死亡
chapter-bests = 最佳用时

wardrobe = 衣橱
    .help = 赢得金牌、无死亡通过章节，都能获得新舞衣。
wardrobe-own = 她最初漆上的那一身。
wardrobe-golds = 在{ $count }个关卡取得金牌或更好的成绩。
wardrobe-deathless = { $chapter }：不开辅助，每关各无死亡通过一次。
wardrobe-earned = 衣橱里添了一件新舞衣：{ $costume }。

costume-music-box = 八音盒
costume-robin = 知更鸟
costume-black-swan = 黑天鹅
costume-gilt = 描金
costume-snowdrop = 雪滴花
costume-mouse = 小灰鼠
costume-tin = 锡兵
costume-evensong = 晚祷
costume-rime = 雾凇
costume-kingfisher = 翠鸟
costume-harlequin = 花衣小丑
costume-april = 四月天
