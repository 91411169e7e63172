chapter-deathless = ノーミス
chapter-bests = ベストタイム

wardrobe = 衣装だんす
    .help = 金メダルや、章のノーミスクリアで衣装が増えます。
wardrobe-own = 作られたときのままの色。
wardrobe-golds = { $count }ステージで金メダル以上を取る。
wardrobe-deathless = 「{ $chapter }」の各ステージを、アシストなしでノーミスクリア。
wardrobe-earned = 衣装だんすに「{ $costume }」が加わりました。

costume-music-box = オルゴール
costume-robin = コマドリ
costume-black-swan = 黒鳥
costume-gilt = こがね
costume-snowdrop = スノードロップ
costume-mouse = ネズミ
costume-tin = ブリキの兵隊
costume-evensong = 夕べの祈り
costume-rime = 樹氷
costume-kingfisher = カワセミ
costume-harlequin = アルルカン
costume-april = 四月
