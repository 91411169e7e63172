sign-page = { $page }/{ $pages }

## The tools' panels

problems-more = …続きはターミナルに
readout-tick = F
readout-position = x y
readout-speed = 速度
readout-ground = 接地
readout-rise = 上昇
readout-fall = 落下
readout-dead = ミス
readout-done = ゴール
readout-air-jumps = 空中ジャンプ { $count }
readout-coyote = コヨーテ { $ticks }/{ $most }
readout-buffer = 先行入力 { $ticks }/{ $most }

## Pictures and videos

buttons-jump = ジャンプ
buttons-retry = リトライ
route-unfinished = 未完走

## The timer

stopwatch-level = ステージ { $time }
stopwatch-chapter = 章 { $time }
stopwatch-game = 全編 { $time }
stopwatch-lantern = ランタン{ $number }
stopwatch-exit = ゴール
stopwatch-best = ベスト { $time }
stopwatch-sum-of-best = 区間ベスト合計 { $time }

## The playtest

playtest-running = テストプレイ中… { $percent }%
playtest-done = テストプレイ
playtest-failed = テストプレイに失敗しました
playtest-no-route = ルートなし
playtest-unsettled = 打ち切った探索あり
playtest-trap = 詰み{ $number }
playtest-skip = 抜け道{ $number }
playtest-blind = 初見殺し{ $number }
playtest-traps = 詰み：{ $count }
playtest-skips = 抜け道：{ $count }
playtest-blind-deaths = 初見殺し：{ $count }
playtest-fared = モデル{ $player }：{ $time }、ミス{ $deaths }回
playtest-gave-up = モデル{ $player }：ミス{ $deaths }回で断念
playtest-heat = 地点別のミス数（1プレイ）
