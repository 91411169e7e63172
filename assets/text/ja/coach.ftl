## Why time was lost

cause-restarts = 最初から{ $count }回やり直した。
cause-deaths = { $count }回ミスした。
cause-late-start = 出だしが{ $seconds }秒おくれた。
cause-stood = { $seconds }秒立ち止まった。
cause-waited = 動くしかけを{ $seconds }秒待った。
cause-note = 音符を取りに行った。
cause-fell = ラインより{ $tiles }マス下に落ちた。
cause-turned-back = { $tiles }マス引き返した。
cause-longer-way = { $tiles }マス遠回りした。
cause-combinations = コンボを{ $count }回のがした。
cause-spring = バネを使わなかった。
cause-bounce = バウンドをのがした。
cause-ramp = ジャンプ台で飛べなかった。
cause-rail = レールに乗らなかった。
cause-belt = ベルトを{ $seconds }秒逆走した。
cause-bonk = 天井にぶつかった。
cause-wall = カベに{ $seconds }秒つかえた。
cause-let-go = 空中で{ $seconds }秒入力をはなした。
cause-extra-jumps = ジャンプが{ $count }回多かった。
cause-slower = 速さが{ $own }マス/秒（相手は{ $other }）。
cause-line = ライン取りが甘かった。

## What the faster line needs

need-jump = ジャンプ：{ $window }
need-air-jump = 空中ジャンプ：{ $window }
need-combination = コンボ：{ $window }
need-left = ジャンプは不要。そのまま左へ。
need-right = ジャンプは不要。そのまま右へ。
need-nothing = ジャンプは不要。ラインどおりに。
need-sooner = { $tiles }マス手前で押す。
need-later = { $tiles }マス先で押す。
need-held = 押す長さは{ $ticks }F。
need-full = 頂点まで押し続ける。
need-cycle = しかけの周期がちがう。
need-reset = リトライで周期をリセット。
need-wait = この先の待ちで{ $seconds }秒は帳消し。
need-razor = 紙一重。失敗して当たり前。

## In the game

coach-looking = もっと速いラインを探しています…
coach-found-nothing = まだ見つかりません。
coach-found = ここまでで{ $seconds }秒短縮。{ $key } 見る
coach-unfinished = ゴールしていないので、比べるタイムがありません。
coach-nothing-faster = みごとな踊りでした。これより速いラインは、コーチにも見つかりません。
coach-out-of-time = 時間内には、これより速いラインは見つかりませんでした。
coach-spread-thin = みごとな踊りでした。縮められるのは全体で{ $seconds }秒だけ。目立ったロスはありません。
coach-lost = { $seconds }秒のロス
coach-you = 自分
coach-faster = コーチ
coach-ghost = コーチ
coach-follow = { $keys } 視点
coach-race = { $key } 競争
