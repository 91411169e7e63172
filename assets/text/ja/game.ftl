splits-exported =
    { $count ->
        [0] スプリットはまだありません。ステージを最初から通してクリアしてください。
       *[other]
            LiveSplit用のファイル{ $count }個を、次のフォルダに書き出しました。
            { $folder }
    }
splits-unwritable = { $file }に書きこめません：{ $cause }。フォルダの権限を確認してください

level-waiting = 何かキーを押すと再開
gamepad-lost = コントローラーの接続が切れました。
encore-opened = この章のアンコールが開きました。
stuck = 進めないときは { $key } でリトライ
stuck-at-checkpoint = 進めないときは { $key } 長押しで最初から
restart-hold = { $key } 長押しでステージの最初から
reset-hold = { $key } 長押しで計測をリセット

crash = ゲームの内部でエラーが起きました。進行状況はセーブされています。
crash-with-inputs = { crash }直前までの入力の記録：{ $file }
crash-without-inputs = { crash }{ $cause }

## Show me the way

guide-searching = 道を探しています…
guide-dancing = ついてきて
guide-stop = { $key } やめる
guide-no-way = 最後のランタンから先へ進む道は、見つかりませんでした。

## Timed runs

run-ended =
    { $scope ->
        [game] 全編の計測を、記録なしで終了しました。
       *[chapter] 章の計測を、記録なしで終了しました。
    }
run-best =
    { $scope ->
        [game] 全編ベスト更新！
       *[chapter] 章ベスト更新！
    }
run-done =
    { $scope ->
        [game] 全編を完走
       *[chapter] 章を完走
    }
run-go = スタート！
run-broken = ノーミスがとぎれました。ここからはAny%として続けます。
run-note-missed = 音符を取り残したので、このステージをもう一度。
category-broken =
    { $category ->
        [all-notes] 取り残しあり
       *[deathless] ミスあり
    }
skates-earned = スケートを手に入れた！ カテゴリで選べるようになりました。
run-sum-of-best = 区間ベスト合計
livesplit-connected = LiveSplitに接続しました。
livesplit-lost = LiveSplitとの接続が切れました。
livesplit-other-file = LiveSplitで「{ $category }」が開かれているため、この計測は送りません。「オプション」の「タイムアタック」で変更できます。
livesplit-silent = LiveSplitで開いているファイルがわかりません。「オプション」の「タイムアタック」で、送る計測を選んでください。
ghost-needs-level = このリプレイのステージが見つかりません。競争するには、先にステージを開いてからリプレイをドロップしてください。
ghost-best = ベスト
ghost-fastest = 最速
ghost-best-run = 通しベスト
ghost-rival = ライバル
ghost-elsewhere = { $file }には、このステージの記録がありません。記録のあるステージでゴーストになります。
ghost-standing = { $name }が、記録のある各ステージでゴーストになります。そのステージか、タイムアタックを始めてください。
ghost-added = { $file }をゴーストにしました。
ghost-added-with-warning = { $file }をゴーストにしました。注意：{ $warning }

## Input windows

review-measuring = すべての入力を測っています…
review-resumed = 途中から始めたプレイは再現できません。ふり返るには、ステージを最初からプレイしてください。
review-retuned = 途中でアシストかチューニングを変えたプレイは再現できません。ふり返るには、もう一度プレイしてください。
review-no-input = ボタンが一度も押されていないので、測るものがありません。
review-failed = このプレイは測定できませんでした。
review-back = { $key } もどる
review-in-order = { $keys } 時間順
review-by-tightness = { $keys } シビアな順

## Practice and the replay viewer

practice-mark = 練習中
state-saved = ステート{ $slot }：{ $time }
state-empty = ステート{ $slot }：空き
state-none = ステート{ $slot }は空です。{ $key } で保存できます。
transport-rewinding = 巻きもどし中
transport-frozen = 停止中
viewer-tick = { $tick }F
viewer-level = ステージ { $number }/{ $count }
viewer-author = プレイ：{ $name }
viewer-by-solver = ソルバーが発見
viewer-by-improve = 自動探索で短縮
viewer-edited = 編集あり
viewer-take-over = { $key } 交代
take-over-from = { $tick }Fから記録中
take-over-saved = { $file }に保存しました
take-over-unsaved = { $file }に書きこめません：{ $cause }。ステージを出ると、このプレイは失われます。
viewer-unwatched = 編集を検出できないおそれがあります：{ $cause }。編集のたびにリプレイを開き直してください。
viewer-no-input = { $file }：入力がありません。`30,R`のような行を追加してください
viewer-unplayable = この編集内容は再生できません。最後に再生できたリプレイを表示しています。

## Designing

place-while-recording = 記録中は位置を変えられません。ラークを置くには、--recordなしで起動してください。
place-no-room = そこには安全に立てる場所がありません。
place-start-lost = 開始位置が安全ではなくなったため、スタート地点にもどしました。
overview-keys = クリック/{ $place } 配置   ドラッグ/方向 移動   ホイール/{ $zoom } ズーム   { $close } 閉じる
route-searching = 探索中…
route-found = { $time }のルートを発見
route-none = ルートなし。最も近づいたマス：({ $x }, { $y })
route-cut-short = 制限内ではルートなし。最も近づいたマス：({ $x }, { $y })
route-failed = 探索に失敗しました
route-clear = { $key } 消す
reload-done = { $number }回目の保存を反映
reload-advice = チェックからの助言が{ $count }件
reload-warnings = マップはプレイできますが、警告があります。
reload-unplayable = この保存内容はプレイできません。最後にプレイできたものを表示しています。
reload-unwatched = 保存を検出できないおそれがあります：{ $cause }。保存のたびにステージを開き直してください。
reload-restarts-recording = 編集でここまでの動きが変わるため、最初から記録し直します。

## The list of the tools

tools-hint = { $key } ツール一覧
tools-click = クリック
tools-place = ラークを置く
tools-overview = 全体マップ（移動・ズーム）
tools-arcs = ジャンプの軌道
tools-solve = ここからのルートを探す
tools-playtest = テスト：詰み・抜け道・ミス
tools-hitboxes = 当たり判定と経路
tools-readout = 入力・位置・カウンター
tools-states = ステートの保存と読みこみ
tools-next-state = 次のステート
tools-freeze = 停止／再開
tools-step = 1Fもどす／進める
tools-rewind = 押している間、巻きもどす
tools-speed = おそく／速く
tools-seek = バーで再生位置を選ぶ
tools-second = 1秒もどす／進める
tools-ten-seconds = 10秒もどす／進める
tools-next-mark = 次の***の行かステージへ
tools-take-over = 交代して、続きを記録
tools-lines = リプレイの行を表示
tools-windows = コーチ、入力猶予
