# What is drawn over a level.

sign-page = { $page }/{ $pages }

## The tools' panels

problems-more = … 나머지는 터미널에 있습니다
readout-tick = 틱
readout-position = x y
readout-speed = 속도
readout-ground = 지상
readout-rise = 상승
readout-fall = 하강
readout-dead = 사망
readout-done = 완주
readout-air-jumps = 공중 점프 { $count }
readout-coyote = 코요테 { $ticks }/{ $most }
readout-buffer = 선입력 { $ticks }/{ $most }

## Pictures and videos

buttons-jump = 점프
buttons-retry = 재시도
route-unfinished = 미완주

## The timer

stopwatch-level = 스테이지 { $time }
stopwatch-chapter = 챕터 { $time }
stopwatch-game = 전체 { $time }
stopwatch-lantern = 등불 { $number }
stopwatch-exit = 출구
stopwatch-best = 최고 { $time }
stopwatch-sum-of-best = 구간 최고 합계 { $time }

## The playtest

playtest-running = 플레이 테스트 중… { $percent }%
playtest-done = 플레이 테스트
playtest-failed = 플레이 테스트 실패
playtest-no-route = 루트 없음
playtest-unsettled = 도중에 중단된 탐색 있음
playtest-trap = 갇힘 { $number }
playtest-skip = 스킵 { $number }
playtest-blind = 사각 { $number }
playtest-traps = 갇힘: { $count }
playtest-skips = 스킵: { $count }
playtest-blind-deaths = 사각지대 사망: { $count }
playtest-fared = { $player } 모델: { $time } 동안 { $deaths }회 사망
playtest-gave-up = { $player } 모델: { $deaths }회 사망 후 포기
playtest-heat = 지점별 한 판당 사망 수
