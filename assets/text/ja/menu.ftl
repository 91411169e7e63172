menu-back = もどる
menu-go-on = 次へ
menu-resume = 続ける
menu-leave = 退出する
menu-quit = 終了
menu-ends-run = タイムアタックを終了します。
menu-prompt-choose = { $control } 決定
menu-prompt-back = { $control } もどる

## The title, the saves and the credits

title-continue = つづきから
    .help = セーブ{ $number }：{ $level }
title-play = はじめる
slots-title = セーブを選ぶ
slots-erase = セーブを消す
slot-name = セーブ{ $number }
    .help = クリア数、音符、ミス、プレイ時間。
slot-unusable = 使用できません
slot-empty = はじめから
slot-time-played = { $hours }:{ $minutes }
erase-title = どのセーブを消しますか？
erase-question = セーブ{ $number }を消しますか？
erase-warning =
    クリアしたステージも音符も、
    元にはもどせません。
erase-no = 消さない
erase-yes = 消す
notice-title = お知らせ
credits-title = クレジット
credits-authorship = コード・絵・音楽・ステージ
credits-authors = Double Axelプロジェクト
credits-drawing = ウィンドウと描画
credits-maps = マップ
credits-collision = 当たり判定
credits-devices = 音とコントローラー
credits-font = 日中韓・キリル文字
credits-translations = 翻訳
    .help = 翻訳の修正や言語の追加は、docs/languages.mdをご覧ください。
credits-translators = 言語モデル（AI）による
credits-version = バージョン { $version }
credits-licence = MITライセンス
credits-thanks = 遊んでくれて、ありがとう。

## Choosing a level

chapter-see-ending = エンディングを見る

shelf = 思い出の品
shelf-title = { shelf } { $found }/{ $all }
shelf-found = 「{ $level }」で発見
shelf-unfound = 「{ $chapter }」のどこかに
keepsake-unnamed = 思い出の品
level-faulty = エラーあり
level-encore = アンコール
    .help = この章の音符{ $needed }個で開きます。いまは{ $gathered }個。
level-shut = 前のステージをクリアすると開きます。
level-resumes = 最後のランタンから再開
level-earlier-best = 旧版のベスト { $time }
level-skipped = スキップ済み
custom-title = カスタムステージ
custom-pack-size = { $count }ステージ
custom-how =
    パックのzipかTiledのマップを、このウィンドウに
    ドロップするか、次のフォルダに入れてください。
    { $folder }
custom-how-in-page = パックのzip、Tiledのマップ、リプレイをこのページにドロップするか、ここから開いてください。マップ専用のタイルセットや画像は、マップと一緒に選びます。
custom-open = ファイルを開く
custom-author = 作者：{ $author }
custom-version = バージョン { $version }
custom-not-kept = パックは今の場所から遊べますが、カスタムステージにはコピーできませんでした：{ $cause }
custom-add = 追加する
totals-title = おしまい
totals-levels = ステージ
totals-medals = メダル
totals-time-played = プレイ時間

## Timed runs

timed-chapter = この章をタイムアタック
timed-game = 全編をタイムアタック
timed-help = 全ステージを通しで計測します。途中で出ると終了です。
timed-how =
    メニューなしで、全ステージを通して計測。
    { $key } 長押しでリセットできます。
timed-level = カテゴリ
    .help = このステージに、音符コンプ、ノーミス、スケートで挑戦。
    .how = ベストはカテゴリごとに記録します。ステージは最初からになります。
category =
    { $category ->
        [all-notes] 音符コンプ
        [deathless] ノーミス
        [skates] スケート
       *[any] Any%
    }
category-rule =
    { $category ->
        [all-notes] 音符をすべて集めてゴールします。
        [deathless] ミス、リトライ、やり直しは禁止。した時点でAny%になります。
        [skates] ふだんは走るステージも、スケートですべります。
       *[any] 条件なし。タイムだけを競います。
    }
category-locked = 「鐘つき堂」をクリアすると、スケートが手に入ります。
category-no-best = 記録なし
category-attempts = 挑戦{ $count }回
run-reset = 計測をリセット
    .help = タイムを0にもどし、最初のステージから。
run-again = もう一度走る
    .help = { $key } でも同じことができます。
run-splits = スプリット
    .help = 各ステージのタイム、ベストとの差、通過タイム。
    .against-gold = 区間ベスト{ $best }との差：{ $gap }
run-watch = リプレイを見る
run-other-bests = 同時に更新

## Pause and results

pause-all-deaths = 通算
pause-retry = リトライ
    .help = 最後のランタンから。
    .help-no-lantern = ランタンをともしていないので、スタート地点から。
pause-restart = 最初から
    .help-taken-over = 交代したフレームにもどります。
    .help = タイムを0にもどして、やり直します。
    .help-in-run = このステージをやり直します。通しのタイムは止まりません。
restart-question = 最初からやり直しますか？
restart-warning = ともしたランタンは消えます。
restart-no = やめておく
pause-take-over = 交代する
    .help = ここから自分で操作します。新しいリプレイになります。
pause-hand-back = 保存して見る
    .help = 新しいリプレイを保存して、再生画面にもどります。
pause-practise = 練習する
    .help = ステート保存と巻きもどしが使えます。記録は残りません。
    .help-in-run = ステート保存と巻きもどしが使えます。計測は終了します。
pause-stop-practising = 練習をやめる
    .help = セーブされている場所にもどります。
fastest-title = 最速ルート
    .help = 見ることも、競争することもできます。
fastest-time = 自動探索の記録
fastest-yours = 自己ベスト
fastest-watch = リプレイを見る
    .help = 一時停止、スロー再生、途中での交代もできます。
fastest-race = 競争する
    .help = ゴーストと並んで、最初から。

results-time = タイム
results-new-best = ベスト更新！
results-former-best = 更新前
results-best = ベスト
results-earlier-best = 旧版のベスト
results-author-at = 作者メダル目標
results-gold-at = 金メダル目標
results-silver-at = 銀メダル目標
results-bronze-at = 銅メダル目標
results-practice = 練習
results-not-kept = 記録なし
results-not-timed = 途中から再開
results-notes = 音符
results-deaths = ミス
results-real-time = 実時間
results-pauses = ポーズ
results-made-by = 作成
results-maker =
    { $made_by ->
        [solver] ソルバー
        [improve] 自動探索
        [edited] 編集
       *[player] プレイヤー
    }
results-again = もう一度
results-coach = コーチ
    .help = ロスの大きかった場所と、もっと速いラインを教えます。
results-review = 入力猶予
    .help = それぞれの入力を、前後にどれだけずらせたかを見ます。
