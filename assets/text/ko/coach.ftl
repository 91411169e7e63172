# The coach, and what `compare` shares with it.

## Why time was lost. Two of these may stand side by side on one line.

cause-restarts = { $count }번 처음부터 했어요.
cause-deaths = { $count }번 죽었어요.
cause-late-start = { $seconds }초 늦게 출발했어요.
cause-stood = { $seconds }초 멈춰 있었어요.
cause-waited = 장치 앞에서 { $seconds }초 기다렸어요.
cause-note = 음표를 가지러 갔어요.
cause-fell = 라인보다 { $tiles }칸 떨어졌어요.
cause-turned-back = { $tiles }칸 되돌아갔어요.
cause-longer-way = { $tiles }칸 더 먼 길로 갔어요.
cause-combinations = 콤비네이션을 { $count }번 놓쳤어요.
cause-spring = 스프링을 쓰지 않았어요.
cause-bounce = 바운드를 놓쳤어요.
cause-ramp = 도약대에서 뜨지 못했어요.
cause-rail = 레일을 타지 않았어요.
cause-belt = 벨트를 { $seconds }초 거슬렀어요.
cause-bonk = 천장에 부딪혔어요.
cause-wall = 벽에 { $seconds }초 막혔어요.
cause-let-go = 공중에서 { $seconds }초 손을 뗐어요.
cause-extra-jumps = 점프를 { $count }번 더 했어요.
cause-slower = 초속 { $other }칸 구간을 { $own }칸으로 갔어요.
cause-line = 라인이 느슨했어요.

## What the faster line needs

need-jump = 점프, { $window }
need-air-jump = 공중 점프, { $window }
need-combination = 콤비네이션, { $window }
need-left = 맞출 점프는 없어요. 계속 왼쪽으로 가세요.
need-right = 맞출 점프는 없어요. 계속 오른쪽으로 가세요.
need-nothing = 맞출 점프는 없어요. 라인을 따라가세요.
need-sooner = { $tiles }칸 일찍 누르세요.
need-later = { $tiles }칸 더 가서 누르세요.
need-held = { $ticks }틱 동안 누르세요.
need-full = 정점까지 꾹 누르세요.
need-cycle = 장치의 주기가 다를 때 도착해요.
need-reset = 재시도로 주기를 초기화해요.
need-wait = 그 뒤 기다리느라 { $seconds }초를 도로 잃어요.
need-razor = 극한의 타이밍이라 자주 놓칠 거예요.

## In the game

coach-looking = 더 빠른 라인을 찾는 중…
coach-found-nothing = 아직은 없어요.
coach-found = 지금까지 { $seconds }초 단축. { $key } 보기
coach-unfinished = 출구까지 가지 않아서 줄일 기록이 없어요.
coach-nothing-faster = 아름다운 춤이었어요. 코치도 더 빠른 길은 못 찾겠네요.
coach-out-of-time = 주어진 시간 안에는 더 빠른 길을 찾지 못했어요.
coach-spread-thin = 아름다운 춤이었어요. 여기저기서 조금씩, 다 합쳐 { $seconds }초밖에 못 줄이겠네요.
coach-lost = { $seconds }초 손해
coach-you = 나
coach-faster = 코치
coach-ghost = 코치
coach-follow = { $keys } 따라가기
coach-race = { $key } 대결
