## The panel

lab-title = ラボ
lab-station = 課題
    .help = 部屋の左右から歩いて出ても、切りかわります。
lab-preset = プリセット
    .help = コヨーテタイム、先行入力、2つの補正をまとめて設定。
lab-preset-custom = カスタム
preset-standard = 標準
preset-strict = きびしめ
preset-raw = 補助なし
lab-tune = 細かくチューニング
    .help =
        { $changed ->
            [0] すべて本編と同じ値です。
           *[other] { $changed }項目を変更中。ラボの中だけで有効です。
        }
lab-reset = 標準にもどす
    .help = 変更をすべて取り消します。
lab-save = チューニングを保存
    .help = --tuningで読みこめるファイルを新しく作ります。
lab-load = チューニングを読みこむ
lab-clear = グラフを消す
    .help = この課題の記録を消します。
lab-values-title = チューニング
lab-value-changed = { $meaning }標準は{ $standard }。
lab-saved-title = 保存しました
lab-saved-how = --tuningに指定すると、この設定でマップを遊べます。
lab-no-files = { $folder }には、まだチューニングのファイルがありません

## What each tuning key means

tuning-run_speed = 走りの最高速度（マス/秒）。
tuning-run_ticks = 地上で最高速度になるまでのフレーム数。
tuning-air_run_ticks = 空中で最高速度になるまでのフレーム数。
tuning-stop_ticks = 最高速度から止まるまでのフレーム数。
tuning-ice_grip = 氷のグリップ（ふつうの床に対する割合）。
tuning-stick_speed = 接地中の下向きの速度（マス/秒）。
tuning-step_height = 歩いて上れる段差の高さ（マス）。
tuning-curve = 上昇と落下のカーブの形。
tuning-jump_height = 押し続けたときのジャンプの高さ（マス）。
tuning-min_jump_time = ボタンをはなす操作が効き始めるまでの秒数。
tuning-gravity = quadraticカーブのg。速度はg t^2だけ変化。
tuning-ballistic_gravity = ballisticカーブのg。速度はg tだけ変化。
tuning-max_fall_speed = 落下の最高速度（マス/秒）。
tuning-air_jumps = 着地までに使える空中ジャンプの回数。
tuning-air_jump_ratio = 空中ジャンプの高さ（jump_heightに対する割合）。
tuning-coyote_ticks = 足場を出たあとも地上ジャンプができるフレーム数。
tuning-buffer_ticks = 着地前の入力を、着地まで覚えておくフレーム数。
tuning-ledge_nudge = 足が届かなくても段差に乗せてもらえる高さ（マス）。
tuning-corner_nudge = 天井の角に当たっても横へよけてもらえる幅（マス）。
tuning-invincible = 障害物や穴でミスにならず、空中ジャンプがもらえる。
tuning-skates = 走りより速いスピードを出し、保てるようになる。
tuning-skate_speed = スケートの最高速度（マス/秒）。
tuning-glide_drag = 氷以外の床をすべるとき、1秒ごとに失う速度。
tuning-brake_ticks = skate_speedから止まるまでのフレーム数。
tuning-combination_ticks = スピンの着地の前後で、コンボになるフレーム数。
tuning-combination_pace = コンボに必要な速度（run_speedに対する割合）。
tuning-combination_gain = コンボで増える速度（マス/秒）。
tuning-slope_gain = スケートで1マス下るごとに、速度の2乗に加わる量。
tuning-ramp_lift = ジャンプ台を飛び出すときに残る、上向きの速度の割合。

## The stations

station-height = ジャンプの高さ
    .measure = 押した長さ（F）
station-coyote = コヨーテタイム
    .measure = おくれ（F）
station-buffer = 先行入力
    .measure = 着地との差（F）
station-keylock = キーロック
    .measure = 着地との差（F）
station-ledge = 段差補正
    .measure = 高さの不足（マス）
station-corner = 角補正
    .measure = 重なり（マス）
station-spin = スピン
    .measure = 高さ（マス）
station-combination = コンボ
    .measure = 着地との差（F）
station-ramp = ジャンプ台
    .measure = 先端との差（F）

## In the room

lab-prompt-panel = { $control } 課題・チューニング
lab-no-attempt = 看板のとおりにやってみよう。
lab-window = { $low }～{ $high }
lab-window-from = { $low }以上
lab-window-up-to = { $high }以下
lab-score = 成功 { $hits }/{ $attempts }
lab-arcs-title = 走りながらのジャンプ
lab-arcs-height = 高さ
lab-arcs-length = 距離
lab-arcs-time = フレーム
lab-arcs-standard = 標準
lab-arcs-tuned = 現在

## How an attempt went

lab-ticks = { $count }F
lab-tiles = { $length }マス
height-attempt =
    { $button ->
       *[released] { $ticks }押した
        [held] { $ticks }以上押した
    }：{ $outcome ->
       *[hit] 高さ{ $tiles }
        [low] 高さ{ $tiles }、{ $margin }低い
        [high] 高さ{ $tiles }、{ $margin }高い
    }
height-cut-short = 頂点の前で中断：ノーカウント
coyote-early = { $ticks }早い：まだ足場の上
coyote-last-tick = 足場の最後のフレーム：猶予はあと{ $margin }F
coyote-hit = { $ticks }おくれ：猶予はあと{ $margin }F
coyote-air-jump = { $ticks }おそすぎ：空中ジャンプになった
coyote-fell = { $ticks }おそすぎ：落ちた
buffer-air-jump = { $ticks }早すぎ：空中ジャンプになった
buffer-forgotten = { $ticks }早すぎ：入力が消えた
buffer-hit = { $ticks }前：猶予はあと{ $margin }F
buffer-on-landing = 着地ぴったり
buffer-unused = 着地の{ $ticks }後：先行入力なし
keylock-hit = 着地の{ $ticks }前にはなした：ジャンプできる
keylock-late = はなすのが{ $ticks }おそい：その間はロック
keylock-held = 押したまま着地：ロックされてジャンプできない
ledge-hit = { $tiles }不足：余裕はあと{ $margin }
ledge-too-low = { $tiles }不足：{ $margin }低すぎ
ledge-not-reaching = { $tiles }不足：ジャンプも上も押していない
ledge-cleared = そのまま乗れた：補正なし
ledge-flew-past = 飛びこえた：補正なし
corner-hit = 重なり{ $tiles }：余裕はあと{ $margin }
corner-too-far = 重なり{ $tiles }：{ $margin }深すぎて頭をぶつけた
corner-no-room = 重なり{ $tiles }：よけるすき間がない
spin-attempt =
    { $when ->
        [before] 頂点の{ $ticks }前にスピン
       *[top] 頂点ぴったりでスピン
        [after] 頂点の{ $ticks }後にスピン
    }：{ $outcome ->
       *[hit] { $turns }回転、{ $tiles }、余裕{ $margin }
        [low] { $turns }回転、{ $tiles }、{ $margin }低い
    }
spin-none = 空中ジャンプをしていない：ノーカウント
combination-hit =
    { $when ->
        [early] { $ticks }前、猶予はあと{ $margin }F
       *[landing] 着地ぴったり
        [late] { $ticks }後、猶予はあと{ $margin }F
    }：{ $speed }マス/秒
combination-early = コンボには{ $ticks }早すぎ
combination-late = コンボには{ $ticks }おそすぎ
combination-slow = タイミングは合ったが速さが不足：ノーカウント
combination-no-spin = 着地前のスピンなし：ノーカウント
ramp-early = { $ticks }早すぎ：まだ台の手前
ramp-before-lip = 先端の{ $ticks }前：長押しなら高さ{ $tiles }
ramp-on-lip = 先端ぴったり：長押しなら高さ{ $tiles }
ramp-after-lip =
    { $ticks }おくれ：猶予はあと{ $margin }F
    長押しなら高さ{ $tiles }
ramp-no-jump = ジャンプせずに飛び出した：ノーカウント
ramp-slow = 速さが足りない：坂の上からすべってこよう
